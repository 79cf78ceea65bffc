"""The prologue, the map, portraits and the web, on real phones."""

import math
import re
import time

import pytest
from playwright.sync_api import expect

from playbooks.rules.cats.library import built_in
from tests.browser.devices import LAPTOP
from tests.languages import made_up
from tests.playbooks.world.table import make_cat, make_character, places, seat_table, strokes, world


@pytest.fixture
def table(server):
    return seat_table(server)


def visit(device, player, path):
    device.sit(player, path)
    expect(device.page.locator("body[data-world-ready]")).to_be_attached()
    return device


def on_screen(device, point):
    box = device.page.locator("#board").bounding_box()
    return box["x"] + point[0] * box["width"] / 1000, box["y"] + point[1] * box["height"] / 1000


class Finger:
    """A real touch, which can stay down while other things happen."""

    def __init__(self, device):
        self.device, self.session = device, device.context.new_cdp_session(device.page)

    def _send(self, kind, *points):
        touches = [dict(zip("xy", on_screen(self.device, it), strict=True)) for it in points]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, first, *rest):
        self.device.rest_finger()
        self._send("touchStart", first)
        for point in rest:
            self._send("touchMove", point)
        return self

    def lift(self, *, wait=True):
        self._send("touchEnd")
        if wait:
            settled(self.device)


def settled(device):
    expect(device.page.locator("[data-js-waiting]")).to_have_count(0)


def tap_board(device, point):
    device.rest_finger()
    device.page.touchscreen.tap(*on_screen(device, point))
    settled(device)


def tool(device, name, *, wait=True):
    device.tap(device.page.get_by_role("radio", name=name), wait=wait)


def near(spot, point):
    return math.dist((spot["x"], spot["y"]), point) < 8


def test_the_prologue_is_passed_round_the_table_live(device, table):
    ana, ben = visit(device(), table.ana, "prologue/"), visit(device(), table.ben, "prologue/")
    ana.shoot("prologue-empty")
    ben.tap(re.compile("The reign"))
    for option in ("rule is just", "health is strong", "not contested"):
        ben.tap(ben.page.get_by_role("checkbox", name=option))
    ben.page.get_by_role("textbox", name="How does the trouble show?").fill("Heavy taxes")

    ana.tap(re.compile("The sovereign"))
    for option in ("King", "Queen", "a glass eye"):
        ana.tap(ana.page.get_by_role("checkbox", name=option, exact=True))
    ana.page.get_by_label("Name: your own").fill("Mog")
    ana.shoot("prologue-sovereign")
    ana.tap(re.compile("^Answer$"))

    expect(ben.page.locator("#turn")).to_contain_text("Your turn")
    ben.shoot("prologue-reign")
    ben.tap(re.compile("^Answer$"))
    card = ana.page.locator(".setting")
    expect(card).to_contain_text("Queen Mog, with a glass eye")
    expect(card).to_contain_text("rule is unjustHeavy taxes")

    ana.tap(re.compile("The map ·|The map Which"))
    ana.shoot("prologue-places")
    ana.tap("At random")
    assert len(places(table.ben)) == 4

    ben.tap(re.compile("The sovereign ·"))
    expect(ben.page.get_by_label("Name: your own")).to_have_value("Mog")
    ben.tap(ben.page.get_by_role("checkbox", name="Lady"))
    ben.tap(re.compile("^Answer$"))
    expect(card).to_contain_text("Lady Mog, with a glass eye")

    mc = visit(device(size=LAPTOP), table.mc, "prologue/")
    for topic in ("The throne", "The borders", "The Menace"):
        mc.tap(re.compile(topic))
        mc.tap("At random")
    assert [world(table.mc)["prologue"]["answers"][key]["by"] for key in "34"] == ["Ben", "Ana"]
    mc.shoot("prologue-laptop")
    ana.catch_up().shoot("prologue")
    mc.tap(re.compile("^Order$"))
    mc.tap("Earlier: Ben")
    mc.shoot("prologue-order")
    assert [seat["name"] for seat in world(table.mc)["prologue"]["round"]] == ["Ben", "Ana"]


def test_two_fingers_draw_on_the_map_at_once_and_each_undoes_its_own(device, table):
    table.ana.do("answer", question=6, at_random=True, home="The Clock Tower")
    ana, ben = visit(device(), table.ana, "map/"), visit(device(), table.ben, "map/")
    border = [(500 + 440 * math.cos(at / 5), 480 + 400 * math.sin(at / 5)) for at in range(32)]
    drawing = Finger(ana).press(*border)
    tool(ben, "Blue")
    Finger(ben).press(*[(20 + 45 * at, 640) for at in range(20)]).lift()
    expect(ana.page.locator("[data-stroke]")).to_have_count(1)
    drawing.lift()
    for phone in (ana, ben):
        expect(phone.page.locator("[data-stroke]")).to_have_count(2)
    river, ring = (len(points.split()) for points in strokes(table.mc))
    assert river == 2, "a straight stroke needs only its ends"
    assert ring > 15
    ana.shoot("map")
    ben.tap(re.compile("^Undo"))
    expect(ana.page.locator("#board path.ink-blue")).to_have_count(0)
    expect(ana.page.locator("#board path.ink-black")).to_have_count(1)


@pytest.mark.parametrize("path", ["map/", "draw/"])
def test_the_tap_after_a_quick_stroke_is_not_swallowed(device, table, path):
    make_cat(table.ana, "magus", "Loki")
    ana = visit(device(), table.ana, path)
    blue = ana.page.get_by_role("radio", name="Blue")
    box, touch = blue.bounding_box(), ana.context.new_cdp_session(ana.page)
    x, y = on_screen(ana, (100, 500))
    stroke = [("touchMove" if step else "touchStart", x + 50 * step, y) for step in range(6)]
    tap = ("touchStart", box["x"] + 20, box["y"] + 20)
    began = time.time()
    # The events carry their own times, so the stroke is quick however slow the machine.
    for step, (kind, *at) in enumerate([*stroke, ("touchEnd",), tap, ("touchEnd",)]):
        points = [{"x": at[0], "y": at[1]}] if at else []
        event = {"type": kind, "touchPoints": points, "timestamp": began + step / 100}
        touch.send("Input.dispatchTouchEvent", event)
    expect(blue).to_be_checked()
    expect(ana.page.locator("[data-stroke]")).to_have_count(1)


def test_a_map_can_be_made_with_taps_alone_or_the_keyboard_alone(device, table):
    ana = visit(device(), table.ana, "map/")
    tool(ana, "By taps")
    for point in [(100, 100), (800, 150), (700, 800)]:
        tap_board(ana, point)
    ana.tap("End the line")
    assert [len(points.split()) for points in strokes(table.mc)] == [3]
    tool(ana, "Erase")
    tap_board(ana, (450, 130))
    assert strokes(table.mc) == []
    ana.tap("Add a place")
    ana.page.get_by_role("textbox", name="Name").fill("Docks")
    ana.shoot("map-new-place")
    ana.tap("Put it on the map")
    tap_board(ana, (200, 700))
    assert near(places(table.mc)["Docks"], (200, 700))
    Finger(ana).press((200, 700), (400, 500), (600, 300)).lift()
    assert near(places(table.mc)["Docks"], (600, 300))

    table.mc.do("add_place", name="The Well of Whispers", hidden=True)
    mc = visit(device(size=LAPTOP), table.mc, "map/")
    mc.page.locator("#board").focus()
    for key in ("Space", "ArrowRight", "ArrowDown", "Space", "Enter", "Tab", "ArrowLeft"):
        mc.page.keyboard.press(key)
    settled(mc)
    assert strokes(table.ana) == ["500,500 540,540"]
    assert near(places(table.ana)["Docks"], (560, 300))
    mc.shoot("map-laptop")


def test_a_place_revealed_and_hidden_again_comes_and_goes_on_an_open_phone(device, table):
    table.mc.do("add_place", name="The Well", hidden=True)
    ana, mc = visit(device(), table.ana, "map/"), visit(device(), table.mc, "map/")
    mc.tap("Reveal The Well")
    expect(ana.button("Move The Well")).to_be_visible()
    mc.tap("Change The Well")
    mc.shoot("map-place")
    mc.tap("Hide")
    assert "The Well" not in ana.catch_up().page.locator("#live").inner_html()


def test_a_magus_draws_a_portrait_and_a_symbol(device, table):
    cat = make_cat(table.ana, "magus", "Loki")
    make_character(table.mc, "Sly", revealed=True)
    ana = visit(device(), table.ana, "draw/")
    Finger(ana).press((330, 250), (500, 30), (670, 250), (330, 250)).lift()
    assert len(strokes(table.ben, cat)) == 1
    ana.shoot("draw")
    ana.tap("Face or photo")
    ana.shoot("draw-faces")
    ana.tap("Wipe the strokes")
    assert strokes(table.ben, cat) == []
    visit(ana, table.ana, f"draw/?on=symbol-{cat}")
    Finger(ana).press((250, 250), (750, 300), (500, 800)).lift()
    assert len(world(table.ben)["drawings"][cat]["symbols"][0]) == 1
    ana.shoot("draw-symbol")


def test_the_web_shows_bonds_and_takes_lines_and_moves(device, table):
    cats = [make_cat(table.ana, slug, book.names[3]) for slug, book in built_in().items()]
    for cat, to in zip(cats, [2, 0, 0, 5, 6, 1, 3], strict=True):
        table.ana.do("bond", cat=cat, to=cats[to])
    sly = make_character(table.mc, "Sly", revealed=True)
    spy = make_character(table.mc, "Commodore", revealed=False)
    table.mc.do("add_line", start=spy, end=sly, words="secretly pays")
    ben = visit(device(), table.ben, "web/")
    ben.tap("Add a line")
    ben.page.get_by_role("combobox", name="From").select_option(sly)
    ben.page.get_by_role("combobox", name="To").select_option(cats[1])
    ben.page.get_by_label("Label").fill("owes a fish to")
    ben.shoot("web-new-line")
    ben.tap("Draw the line")
    expect(ben.page.locator("#board rect")).to_have_count(8)
    ben.shoot("web")
    visit(device(size=LAPTOP), table.mc, "web/").shoot("web-laptop")
    ben.page.evaluate("scrollTo(0, 0)")
    ben.tap("Move Sly")
    tap_board(ben, (500, 500))
    assert near(world(table.ana)["web"]["figures"][-1]["pin"], (500, 500))


def test_the_shared_screens_fit_a_narrow_phone_with_large_text(device, table):
    make_cat(table.ana, "magus", "Leviathan")
    table.ana.do("answer", question=6, at_random=True)
    phone = device(size=(320, 640))
    for screen in ("prologue", "map", "draw", "web", "rules", "print"):
        visit(phone, table.ana, f"{screen}/")
        phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert phone.overflow()[0] == 0, screen


def test_a_stroke_that_ends_where_it_began_gives_the_browser_no_move_to_fling(device, table):
    ana = visit(device(), table.ana, "map/")
    ana.page.evaluate("""() => {
        window.cancelled = [];
        addEventListener("touchmove", (event) => cancelled.push(event.defaultPrevented));
    }""")
    Finger(ana).press((330, 250), (500, 30), (670, 250), (330, 250)).lift()
    assert set(ana.page.evaluate("cancelled")) == {True}


def test_an_offered_place_is_read_in_one_language_and_sent_in_english(device, made_up_server):
    table = seat_table(made_up_server)
    phone = visit(device(server=made_up_server, locale=made_up.CODE), table.ana, "prologue/")
    zoo, bars = map(made_up.made_up, ("a zoo", "The Thousand Bars"))
    form = phone.page.locator("#ask-6")
    kind, name = (form.locator(f'[name="{it}[]"]').first for it in ("picks.places", "names"))
    phone.tap(phone.page.locator("#question-6"))
    kind.fill(zoo)
    phone.tap(form.locator("[name=at_random]"))
    expect(phone.page.locator("#question-6.answered")).to_be_visible()

    phone.tap(phone.page.locator("#question-6"))
    expect(kind).to_have_value(zoo)
    expect(name).to_have_value(bars)
    form.locator("[name=home]").fill("The Clock Tower")
    phone.tap(form.locator("[type=submit]").first)
    visit(phone, table.ana, "map/")
    phone.tap(phone.page.locator('[data-open="edit-prologue-1"]'))
    phone.page.locator("#edit-prologue-1 [name=public_notes]").fill("Loud")
    phone.tap(phone.page.locator("#edit-prologue-1 [type=submit]"))
    expect(phone.page.locator("#listed-prologue-1 > p")).to_contain_text("Loud")
    phone.shoot("map-made-up")
    stored = {(it["name"], it["kind"]) for it in world(table.ben)["map"]["places"]}
    assert stored > {("The Thousand Bars", "a zoo"), ("The Clock Tower", "the sovereign’s home")}
