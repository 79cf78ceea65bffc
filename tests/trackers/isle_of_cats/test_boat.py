import pytest
from hypothesis import given
from hypothesis import strategies as st

from sessions.trackers.isle_of_cats.box import BOATS, DECK, EDGE, MIDDLE_ROW, ROOMS, SHAPES
from sessions.trackers.isle_of_cats.grid import shape_of
from tests.cast import Player, call
from tests.trackers.buttons import commands_on, press
from tests.trackers.isle_of_cats.boats import (
    BLUE_BOAT,
    PURPLE_BOAT,
    beast_boat,
    drawn,
    sail,
    score,
    tile,
)

KNOWN_CARDS = [*range(151, 157), *range(158, 169)]
COLOURS = ["blue", "green", "purple", "red", "orange"]


@pytest.fixture
def ana(db):
    return sail()


def boat_of(seat):
    return seat.view["players"][0]["boat"]


def card_scores(seat, tiles, card):
    seat.do("boat", player=0, boat="blue", tiles=tiles, cards=[card])
    return score(seat)["cards"]


def test_the_box_holds_what_is_printed():
    assert (len(ROOMS), len(EDGE), len(MIDDLE_ROW)) == (7, 44, 22)
    assert sum(map(len, ROOMS.values())) == len(DECK)
    assert (len(SHAPES["cat"]), len(SHAPES["treasure"])) == (17, 9)
    for boat in BOATS.values():
        assert (len(boat.rats), set(boat.maps)) == (19, set(COLOURS))
        assert {*boat.rats, *boat.maps.values()} <= DECK


@given(st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1), st.integers(-9, 9))
def test_a_shape_is_the_same_turned_flipped_and_moved(squares, shift):
    assert shape_of(squares) == shape_of([(y + shift, -x) for x, y in squares])
    assert shape_of(squares) == shape_of([(-x, y + shift) for x, y in squares])


@pytest.mark.parametrize(
    ("boat", "tiles", "lines", "cards"),
    [
        ("blue", BLUE_BOAT, (19, -9, -25, -15), {151: 3, 153: 3, 164: 4, 166: 18, 167: 4}),
        (
            "purple",
            PURPLE_BOAT,
            (65, -5, -15, 45),
            {151: 9, 153: 6, 162: 9, 164: 2, 166: 10, 167: 8},
        ),
    ],
)
def test_the_two_scored_boats_come_out_line_by_line_and_card_by_card(
    ana, boat, tiles, lines, cards
):
    ana.do("boat", player=0, boat=boat, tiles=tiles)
    assert tuple(score(ana)[line] for line in ("families", "rats", "rooms", "total")) == lines
    assert sum(reason["points"] for reason in boat_of(ana)["reasons"]) == lines[-1]
    assert boat_of(ana)["doubts"] == []
    for card in set(KNOWN_CARDS) - {165}:
        ana.do("boat", player=0, boat=boat, tiles=tiles[::-1], cards=[card])
        assert (card, score(ana)["cards"]) == (card, cards.get(card, 0))


@pytest.mark.parametrize(
    ("icon", "points", "why"),
    [
        (0, 5, "Orange icon: friends with the orange family"),
        (1, 0, "Red icon: the cat beside it is in no family"),
        (2, 0, "Blue icon: no blue cat touches its square"),
        (3, 0, "Orange icon: the beast already has orange friends"),
    ],
)
def test_the_four_cases_of_the_beast_example(ana, icon, points, why):
    ana.do("boat", player=0, boat="green", tiles=beast_boat())
    wish = [each for each in boat_of(ana)["reasons"] if each["line"] == "friendships"][icon]
    assert (wish["points"], wish["text"]) == (points, why)
    assert (score(ana)["friendships"], score(ana)["families"]) == (5, 24)


def test_a_beast_has_a_friendship_for_each_colour(ana):
    tiles = beast_boat()
    tiles[-1]["icons"][2]["cell"] = [9, 4]
    ana.do("boat", player=0, boat="green", tiles=tiles)
    assert score(ana)["friendships"] == 10


def test_a_kitten_is_a_cat_but_neither_a_beast_nor_a_corner_joins_a_family(ana):
    tiles = drawn("ABC.. ..ZD. ..EF.", at=(8, 3), red="ABCD", blue="EF", beast="Z")
    tiles[0]["kind"] = "kitten"
    ana.do("boat", player=0, boat="red", tiles=tiles)
    assert ana.view["players"][0]["pad"]["families"] == [3]


@pytest.mark.parametrize(
    ("card", "squares", "points"),
    [(154, DECK, 10), (155, MIDDLE_ROW, 10), (156, DECK, 12), (167, DECK, 14)],
)
def test_a_covering_card_needs_every_square(ana, card, squares, points):
    assert card_scores(ana, [tile("treasure", *squares)], card) == points
    last = (0, 5) if card == 154 else (21, 4)
    assert card_scores(ana, [tile("treasure", *squares - {last})], card) < points


@pytest.mark.parametrize(("card", "colour"), list(enumerate(COLOURS, 159)))
def test_exactly_five_means_neither_four_nor_six(ana, card, colour):
    cats = [tile(colour, (x, 4)) for x in range(6)]
    assert [card_scores(ana, cats[:many], card) for many in (4, 5, 6)] == [0, 9, 0]


def test_the_cards_for_every_colour_need_all_five(ana):
    cats = [tile(colour, (x, y)) for x, colour in enumerate(COLOURS, 8) for y in range(3)]
    assert [card_scores(ana, some, 158) for some in (cats, cats[:-1])] == [15, 0]
    assert [card_scores(ana, some, 152) for some in (cats, cats[1:])] == [9, 0]


def test_the_largest_family_is_judged_against_pads_filled_in_later(ana):
    assert card_scores(ana, BLUE_BOAT, 165) == 10
    ana.do("tally", player=1, families=[5])
    assert score(ana)["cards"] == 0


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [(154, 0, 10), (165, 10, 0), (166, 18, 0), (167, 4, 14), (168, 0, 8)],
)
def test_a_card_held_from_the_boats_panel_follows_the_pads(ana, card, before, after):
    ana.do("boat", player=0, boat="blue", tiles=BLUE_BOAT)
    buttons = commands_on(ana.page("boat/?player=0"), "button", "add_card")
    press(ana, next(button for button in buttons if button["card"] == card))
    assert score(ana)["cards"] == before
    ana.do("tally", player=1, families=[5])
    ana.do("add_family", player=0, size=3)
    for line in ("rats", "rooms"):
        ana.do("count", player=0, line=line, number=0)
    assert score(ana)["cards"] == after


FIRST = tile("blue", (8, 4), (9, 4))
ICONS = [{"cell": [x, 5], "colour": "red"} for x in range(5, 10)]


@pytest.mark.parametrize("command", ["boat", "lay_tile"])
@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (tile("red", (6, 0), (7, 0)), "off the boat at (6, 0)"),
        (tile("red", (-1, 4)), "off the boat"),
        (tile("red", (9, 4), (10, 4)), "overlaps the blue cat at (9, 4)"),
        (tile("red", (10, 4), (10, 4)), "overlaps itself"),
        (tile("red", (10, 4), (11, 5)), "in pieces"),
        (tile("red", (10, 5)), "does not touch"),
        (tile("red", (10, 4), colour=None), "needs a colour"),
        (tile("beast", (10, 4), colour="red"), "has no colour"),
        (tile("red", (9, 5), icons=ICONS[-1:]), "Only a beast"),
        (tile("beast", (10, 4), icons=ICONS[:1]), "not on the beast"),
        (tile("beast", (9, 5), icons=ICONS[-1:] * 2), "only one icon"),
        (tile("beast", *(icon["cell"] for icon in ICONS), icons=ICONS), "at most 4"),
    ],
)
def test_a_tile_that_cannot_lie_there_is_refused_with_the_reason(ana, command, second, cause):
    ana.do("boat", player=0, boat="blue", tiles=[FIRST])
    sent = {"boat": "blue", "tiles": [FIRST, second]} if command == "boat" else {"tile": second}
    refusal = ana.refused(command, player=0, **sent)
    assert refusal.status == 422
    assert cause in refusal.message


def test_a_boat_holds_only_what_the_game_has(ana):
    plain = sail(kittens=False, beasts=False)
    for seat, sent, cause in [
        (plain, {"tiles": [FIRST | {"kind": "kitten"}]}, "without kittens"),
        (plain, {"tiles": [tile("beast", (8, 4))]}, "without beasts"),
        (ana, {"tiles": [tile("beast", (8, 4)), tile("beast", (9, 4))]}, "one beast"),
        (ana, {"tiles": [], "cards": [157]}, "withdrawn"),
        (ana, {"tiles": [], "cards": [170]}, "does not know card 170"),
        (ana, {"tiles": [], "cards": [151, 151]}, "only once"),
    ]:
        assert cause in seat.refused("boat", player=0, boat="blue", **sent).message


def test_a_painting_leaves_the_pad_alone_until_it_is_scored(ana):
    ana.do("tally", player=0, families=[9], cards=[7])
    ana.do("add_card", player=0, card=164, points=2)
    ana.do("choose_boat", player=0, boat="blue")
    for each in BLUE_BOAT:
        ana.do("lay_tile", player=0, tile=each)
    assert (score(ana)["total"], boat_of(ana)["before_cards"]["total"]) == (44, -15)
    ana.do("score_boat", player=0)
    assert score(ana)["total"] == -15 + 7 + 4


def test_any_tile_can_be_lifted_but_a_boat_in_two_parts_is_not_scored(ana):
    ana.do("boat", player=0, boat="blue", tiles=drawn("ABC", at=(8, 4), red="ABC"))
    assert "not in the box" in boat_of(ana)["doubts"][0]["text"]
    ana.do("lift_tile", player=0, cell=[9, 4])
    assert boat_of(ana)["doubts"][0]["text"] == "1 tile cut off from the rest"
    assert "does not touch" in ana.refused("score_boat", player=0).message


@pytest.mark.parametrize(("colour", "earns"), [("green", True), ("red", False)])
def test_a_cat_on_the_map_of_its_colour_earns_a_treasure(ana, colour, earns):
    ana.do("choose_boat", player=0, boat="blue")
    ana.do("lay_tile", player=0, tile=tile(colour, (7, 0)))
    assert ("treasure" in ana.log[0]) == earns


def test_a_painted_table_is_imported_whole_unless_a_tile_has_left_the_boat(ana):
    ana.do("boat", player=0, boat="green", tiles=beast_boat(), cards=[153, 165])
    ana.do("count", player=1, line="rats", number=3)
    exported = ana.call("GET", "/export").json()
    copy = Player(**call(None, "POST", "/api/v1/imports", exported).json())
    assert (score(copy), boat_of(copy)) == (score(ana), boat_of(ana))
    exported["state"]["players"][0]["boat"]["tiles"][0]["cells"] = [[0, 0]]
    refused = call(None, "POST", "/api/v1/imports", exported)
    assert refused.status_code in (400, 422)
    assert "off the boat" in refused.json()["error"]["message"]
