import pytest

from sessions.trackers.ghostland import game
from tests.safekeeping.tables import exported, imported
from tests.trackers.buttons import commands_on, press
from tests.trackers.ghostland.park import open_park

pytestmark = pytest.mark.django_db


def cast(table):
    return {player["name"]: player["character"] for player in table.view["players"]}


def abilities(table):
    return {each["name"]: each["ability"] for each in table.view["known_characters"]}


@pytest.fixture
def table():
    """Ana plays Stan, and Ben plays Mo, whom the table entered."""
    table = open_park(characters=True)
    table.do("describe_character", name="Mo", ability="Moves for free.")
    table.do("choose_character", player=0, name="stan")
    table.do("choose_character", player=1, name="Mo")
    return table


def test_the_app_knows_the_rulebooks_four_names_and_no_ability():
    assert abilities(open_park(characters=True)) == dict.fromkeys(
        ["Demont", "Lillian", "Sarah Jane", "Stan"], ""
    )


def test_a_character_is_known_and_has_one_player(table):
    assert table.log[0] == "Ben plays Mo"
    taken = table.refused("choose_character", player=1, name="Stan")
    assert taken.message == "Ana already plays Stan."
    assert table.refused("choose_character", player=1, name="Nobody").status == 404
    table.do("choose_character", player=0, name="")
    table.do("choose_character", player=1, name="Stan")
    assert cast(table) == {"Ana": "", "Ben": "Stan"}


def test_switched_off_characters_are_hidden_and_kept(table):
    table.do("configure", characters=False)
    assert cast(table) == {"Ana": "", "Ben": ""}
    assert "Moves for free" not in table.page()
    assert "Switch them on" in table.refused("choose_character", player=0, name="Demont").message
    table.do("configure", characters=True)
    assert cast(table) == {"Ana": "Stan", "Ben": "Mo"}


def test_an_ability_shows_on_phones_and_on_the_display(table):
    form = commands_on(table.page("characters/"), "form", "describe_character")[-2]
    press(table, form, ability="Lends\ntwo dice.")
    for page in (table.page(), table.join("TV", display=True).page()):
        assert "Lends two dice." in page
        assert "Moves for free." in page


def test_a_mistyped_name_is_corrected_for_its_player_too(table):
    table.do("describe_character", name="Moe", was="Mo")
    assert (cast(table)["Ben"], abilities(table)["Moe"]) == ("Moe", "Moves for free.")
    assert "Mo" not in abilities(table)
    assert "Another" in table.refused("describe_character", name="stan", was="Moe").message
    assert "keeps" in table.refused("describe_character", name="Stanley", was="Stan").message


def test_forgetting_drops_an_entered_character_and_only_the_ability_of_a_printed_one(table):
    table.do("describe_character", name="Stan", ability="Lends two dice.")
    for name in ("Stan", "Mo"):
        table.do("forget_card", kind="character", name=name)
    assert (cast(table), abilities(table)["Stan"]) == ({"Ana": "Stan", "Ben": ""}, "")
    table.do("undo")
    assert cast(table)["Ben"] == "Mo"


def test_undo_never_gives_two_players_one_character(table):
    ben = table.join("Ben")
    table.do("choose_character", player=0, name="Demont")
    ben.do("adjust", health=-5)
    table.do("undo")
    table.do("redo")
    ben.do("choose_character", player=1, name="Stan")
    assert table.refused("undo").status == 409


@pytest.mark.parametrize("rotate", [False, True])
def test_players_keep_their_characters_in_a_rematch(table, rotate):
    table.do("adjust", health=-100)
    table.do("rematch", rotate=rotate)
    assert cast(table) == {"Ana": "Stan", "Ben": "Mo"}
    assert table.view["players"][0]["name"] == ("Ben" if rotate else "Ana")


def test_an_export_carries_characters_and_their_log(table):
    copy = imported(exported(table))
    assert copy.view == table.view
    assert "Ben plays Mo" in copy.log


@pytest.mark.parametrize(("name", "cause"), [("Stan", "same character"), ("Zed", "unknown")])
def test_a_cast_that_play_cannot_reach_fails_its_check(table, name, cause):
    park = table.position.state.model_copy(deep=True)
    park.players[1].character = name
    with pytest.raises(ValueError, match=cause):
        game.check(park, table.position.party)
