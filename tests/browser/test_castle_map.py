import re

from playwright.sync_api import expect

from tests.browser import safe_area
from tests.browser.devices import LAPTOP
from tests.browser.fitting import SHORT_PHONE, assert_fits_in_german_too
from tests.browser.test_ghost_and_catsle import START, press, sees, taps
from tests.trackers.ghost_and_catsle.castles import STARTS, box, on_map, where
from tests.trackers.ghost_and_catsle.table import play, reach, start

FREE = dict.fromkeys(["knock-over-an-object", "ambush-cat", "musicat-ly", "you-cat-not-pass"], 0)
COSTS = {"costs": {"ghost": FREE, "cats": FREE | {"claw-the-carpet": 0, "curtain-climbing": 0}}}
SMALLEST_TARGET = """() => Math.min(...[...document.querySelectorAll("main :is(button, a, label)")]
    .filter((control) => control.checkVisibility())
    .map((control) => control.getBoundingClientRect())
    .flatMap(({ width, height }) => [width, height]))"""


def look(phone, name):
    assert_fits_in_german_too(phone)
    assert phone.page.evaluate(SMALLEST_TARGET) >= 43.9
    phone.shoot(f"castle-{name}")


def audit_panel(phone, name):
    """The walk in test_every_screen.py has no table with a map."""
    expect(phone.page.locator("dialog[open]")).to_be_visible()
    phone.shoot(f"castle-{name}")
    assert safe_area.faults(phone.page) == []
    phone.tap("Close")


def card(phone, slug):
    press(phone, "act-card", f"play-{slug}")


def test_tiles_are_entered_mended_kept_and_dealt_on_a_phone(device):
    phone, manor = device(size=SHORT_PHONE), box()
    phone.page.goto(START)
    phone.page.get_by_role("radio", name="Castle map").check()
    phone.tap("Start")
    look(phone.connected(), "unbuilt")
    phone.tap(phone.page.get_by_role("link", name="Build the castle"))
    table = phone.connected().player
    for number, (tile, at) in enumerate(zip(manor["tiles"], manor["layout"], strict=True), 1):
        if number not in (1, 9, 14):
            table.do("add_tile", **tile, at={"x": at["x"], "y": at["y"]})
            continue
        phone.catch_up()
        # The last tile is entered with a mistake, which cuts it off.
        blocked = ["north"] if number == 14 else tile["blocked"]
        for value in (tile["colour"], *blocked, *tile["holds"]):
            phone.tap(phone.page.locator(f"#enter-form label:has([value={value}])"))
        if number == 9:
            look(phone, "entering")
        press(phone, f"square-{at['x']}_{at['y']}")
    sees(phone, "#verdict", "No door leads to tile 14")
    expect(phone.page.locator(".cut-off")).to_have_count(1)
    look(phone, "illegal")

    press(phone, "laid-14")
    phone.page.locator("#tile-14 summary").tap()
    phone.shoot("castle-tile")
    phone.tap(re.compile("^The right side is blocked"))
    sees(phone, "#verdict", "legal")
    entered = table.view["map"]["tiles"]
    assert [(it["colour"], it["blocked"], it["holds"]) for it in entered[:13]] == [
        tuple(tile.values()) for tile in manor["tiles"][:13]
    ]
    phone.tap("Castles")
    phone.page.get_by_label("A name for this castle").fill("Manor")
    phone.tap("Keep")
    phone.tap("Castles")
    phone.shoot("castle-kept")
    phone.tap("Lift every tile")
    with taps(phone, 3):
        press(phone, "square-0_0", "hand-7", "square-1_0")
    assert [it["number"] for it in table.view["map"]["tiles"] if it["at"]] == [1, 7]
    look(phone, "laying")
    with taps(phone, 1):
        phone.tap("Deal")
        sees(phone, "#verdict", "legal")
    look(phone, "dealt")


def test_a_whole_game_is_played_on_the_map(device, server):
    unplaced = box() | {"starts": {}}
    table = start(server=server, map=True, box=unplaced, home_points=1, **COSTS)
    phone = device(size=SHORT_PHONE).sit(table)
    sees(phone, "#prompt", "Where is the Ghost?")
    press(phone, *(f"to-{tile}" for tile in (STARTS | {"druid": 13, "human_druid": 10}).values()))
    look(phone, "ghost")

    with taps(phone, 1):
        phone.tap("To room 7 (grey)")
        sees(phone, "#ap", "3")
    press(phone, "to-14")
    expect(phone.toast).to_contain_text("next to its own")
    press(phone, "to-8", "act-steal", "end-turn")
    sees(phone, "#bard .hand", "2")

    press(phone, "to-9")
    card(phone, "curtain-climbing")
    look(phone, "searching")
    press(phone, "find-part", "end-turn")
    card(phone, "curtain-climbing")
    press(phone, "find-part", "end-turn")
    card(phone, "claw-the-carpet")
    press(phone, "find-part", "end-turn", "to-9")

    card(phone, "knock-over-an-object")
    sees(phone, "#prompt", "It is a tie")
    look(phone, "tie")
    phone.tap("Human druid")
    sees(phone, "#prompt", "The Bard was scolded and thrown out")
    sees(phone, "#room-9", "1 part lies here")
    look(phone, "thrown-out")
    press(phone, "end-turn")
    look(phone, "homeless")
    phone.tap(re.compile(r"The wall .* room 5 \(green\)"))
    press(phone, "end-turn", "to-8", "to-9")
    with taps(phone, 1):
        phone.tap("Pick up")
    press(phone, "end-turn", "to-9")
    card(phone, "musicat-ly")
    sees(phone, "#result", "The cats win")
    assert table.log[0].endswith("The bagpipes reached the human bard. The cats win.")


def test_moves_show_offline_and_count_once_and_positions_are_corrected(device, server):
    table = on_map("bard", settings=COSTS, server=server, bard=3)
    phone = device(size=SHORT_PHONE).sit(table)
    display = device(size=LAPTOP).sit(table.join("TV", display=True))
    card(phone, "ambush-cat")
    look(phone, "doors")
    phone.tap("The door from room 3 (grey) to room 4 (blue)")
    expect(phone.page.locator("#map .barricade")).to_have_count(1)

    phone.context.set_offline(True)
    phone.rest_finger()
    phone.page.locator("#to-8").dblclick()
    phone.tap(phone.page.locator("#to-13"), wait=False)
    sees(phone, "#pool", "2")
    expect(phone.page.locator("#piece-bard")).to_have_attribute("transform", re.compile("50 146"))
    expect(phone.page.locator("#to-12")).not_to_have_attribute("aria-disabled", "true")
    expect(phone.page.locator("#to-1")).to_have_attribute("aria-disabled", "true")
    phone.context.set_offline(False)
    phone.settle()
    assert (where(table, "bard"), table.view["pool"]) == (13, 2)

    phone.page.set_viewport_size({"width": 750, "height": 342})
    assert_fits_in_german_too(phone)
    phone.page.set_viewport_size({"width": 390, "height": 664})

    phone.tap("Tokens")
    audit_panel(phone, "tokens")
    play(table, "you-cat-not-pass")
    phone.catch_up().tap("Correct")
    phone.tap(phone.page.get_by_role("radio", name="Human knight"))
    phone.shoot("castle-correct")
    press(phone, "put-12")
    assert where(table, "human_knight") == 12
    phone.tap("Undo")
    assert where(table, "human_knight") == 4

    reach(table, "druid")
    play(table, "miaou")
    sees(display, "#prompt", "The human druid came to room 11 (orange)")
    display.shoot("castle-display")
    assert display.page.locator(".plan").bounding_box()["width"] > 700
    assert display.overflow() == (0, 0)

    reach(table, "ghost")
    for cat in ("druid", "knight"):
        table.do("correct_position", piece=cat, to={"tile": 1})
    phone.catch_up().tap("Steal")
    audit_panel(phone, "steal")
