"""An MC, three phones and the display play an evening by hand, and begin the next."""

import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP


def at(device, selector):
    return device.page.locator(selector)


def tap(device, *selectors):
    for selector in selectors:
        device.tap(at(device, selector))


def follow(device, name):
    with device.page.expect_navigation():
        device.tap(device.page.get_by_role("link", name=name), wait=False)
    return device.connected()


def row(device, name):
    return device.page.get_by_role("article", name=name)


def make_cat(phone, playbook, name, *picks):
    follow(phone, re.compile(f"^{playbook}"))
    phone.tap(phone.page.get_by_role("button", name=name, exact=True))
    for pick in picks:
        phone.tap(phone.page.get_by_label(re.compile(rf"^\s*{pick}")))
    phone.tap("Make this cat", wait=False)
    phone.page.wait_for_url(re.compile(r"\?cat="))
    phone.connected()


def move(phone, goal, stake, heads, *ticks):
    """With real coins. `heads` names an option for each."""
    tap(phone, "#open-move")
    if at(phone, "#goal").is_hidden():
        phone.tap(at(phone, "#toss-more summary"))
    at(phone, "#goal").fill(goal)
    at(phone, "#real-coins").check()
    tap(phone, *ticks, f"#stake-{stake}", f"#real-heads button >> nth={len(heads)}")
    tap(phone, *(f"#option-{option} .move-option-add" for option in heads), "#confirm-move")


def gather(device):
    mc, tv = device(size=LAPTOP), device(size=(1920, 1080))
    mc.page.goto("/new/gray-city/")
    mc.page.get_by_label("Your name").fill("Mara")
    mc.tap("Start")
    code = mc.connected().player.code
    tv.page.goto(f"/t/{code}/")
    tv.tap("Use this screen as the shared display")
    return mc, tv.connected(), [device().join(code, name) for name in ("Ana", "Ben", "Cleo")]


def play_the_prologue(mc, tv, phones):
    follow(mc, "Play the prologue").tap("Begin")
    for number in range(1, 9):
        phone = phones[(number - 1) % 3]
        if number <= 3:
            follow(phone, "Your turn in the prologue")
        expect(at(phone, "#turn")).to_contain_text("Your turn")
        tap(phone, f"#question-{number}")
        if number == 1:
            for pick in ("Queen", "Foxglove", "a glass eye"):
                phone.tap(phone.page.get_by_role("checkbox", name=pick, exact=True))
        phone.tap(re.compile("^Answer$") if number == 1 else "At random")
    expect(at(tv, "#stage-now")).to_contain_text("Queen Foxglove, with a glass eye")
    tv.shoot("evening-setting")
    expect(at(follow(mc, re.compile("^Play$")), ".mc-setting")).to_contain_text("Queen Foxglove")


def draw_the_border(phone, tv):
    follow(phone, "Draw the borders on the map")
    expect(at(phone, "body[data-world-ready]")).to_be_attached()
    board, pointer = at(phone, "#board").bounding_box(), phone.page.mouse
    for step, (x, y) in enumerate([(0.1, 0.1), (0.9, 0.08), (0.94, 0.9), (0.08, 0.93), (0.1, 0.1)]):
        pointer.move(board["x"] + x * board["width"], board["y"] + y * board["height"])
        if step == 0:
            pointer.down()
    pointer.up()
    expect(at(tv, ".city-map .strokes path")).to_have_count(1)


def test_an_evening_from_the_prologue_to_the_next_ones_late_joiner(device):
    mc, tv, phones = gather(device)
    ana, ben, cleo = phones
    play_the_prologue(mc, tv, phones)
    draw_the_border(ana, tv)

    for phone in phones:
        follow(phone, "Back to the game")
    make_cat(ana, "Acrocat", "Kite", "Great leap", "Explorer")
    make_cat(ben, "Wildcat", "Lynx", "Longclaw", "Hunter", "Rebellious")
    make_cat(cleo, "Bruiser", "Moxie", "Pin down", "Grudgeholder")
    expect(at(mc, ".cat-row")).to_have_count(3)
    expect(at(tv, ".stage-cat")).to_have_count(3)
    loads = [each.loads for each in (mc, tv, *phones)]

    # A called move, which ends in a worse outcome.
    mc.tap("New scene")
    mc.page.get_by_label("Scene’s title").fill("Over the rooftops")
    mc.tap("Begin the scene")
    mc.tap("Call on Kite")
    mc.tap(at(mc, "dialog[open]").get_by_label("In harm’s way"))
    mc.tap("Call for a move")
    expect(at(ana, "#open-move")).to_contain_text("The MC calls")
    move(ana, "Leap to the bell tower", 3, ["unscathed"])
    expect(at(tv, "#stage-now")).to_contain_text("Kite tossed 3 in harm’s way")
    expect(at(tv, "#stage-now")).to_contain_text("A worse outcome")
    mc.tap(re.compile("^A worse outcome"))
    mc.tap("Give me one")
    expect(at(mc, "[data-js-drawn]")).to_be_visible()
    mc.tap("Close")
    mc.tap("Wet: Kite")
    mc.tap("Done: a worse outcome for Kite")
    expect(at(ana, "#is-wet")).to_have_attribute("aria-pressed", "true")

    # A fight with a supporting character.
    mc.tap("New character")
    foe = at(mc, ".mc-character .name").inner_text()
    mc.tap(f"Reveal {foe}")
    move(ben, "See them off", 4, ["prevail", "steady"], '#fight input[value="injure"]')
    mc.tap(f"Give it to {foe}")
    expect(row(mc, foe)).to_contain_text("flees or submits")
    expect(at(cleo, "#latest")).to_have_text(f"{foe} took 2 injuries")

    # A rest.
    mc.tap("Offer rest")
    mc.tap("Let them rest")
    for phone in phones:
        expect(at(phone, "#open-rest")).to_contain_text("offered")
        tap(phone, "#open-rest", "#take-rest")
    expect(at(mc, ".vitals-pool .number")).to_have_text(["9", "9", "9"])
    expect(at(mc, ".pips .marked")).to_have_count(0)

    # A cat dies, and comes back with a new scar.
    tap(cleo, "#box-injured-4")
    move(cleo, "Hold the bridge", 2, ["prevail", "steady"], "#with-harm input")
    expect(row(mc, "Moxie")).to_contain_text("dying")
    expect(row(tv, "Moxie")).to_contain_text("dying")
    mc.shoot("evening-dashboard")
    tap(cleo, "#dying")
    cleo.tap("Trust your life to humans")
    expect(row(mc, "Moxie").get_by_role("img", name="injured: 4 of 5")).to_be_visible()
    assert cleo.player.view["cats"][2]["scars"] == 2

    # The evening's end.
    mc.tap("End evening")
    mc.page.get_by_label("Chapter’s title").fill("The bell tower")
    mc.tap("Close the chapter")
    expect(at(tv, "#stage-now")).to_contain_text("Evening 1: The bell tower")
    expect(at(ana, "#recap")).to_contain_text("Moxie succeeded: Hold the bridge")
    ana.shoot("evening-recap")
    for each in (mc, *phones):
        each.tap("Good night")

    # The second evening, with a late joiner.
    mc.tap("Begin evening 2")
    mc.tap("Play on")
    dev = device().join(mc.player.code, "Dev")
    for phone in (dev, *phones):
        expect(at(phone, "#recap")).to_contain_text(f"{foe} entered the story")
        phone.tap("Play on")
    make_cat(dev, "Shadow", "Luna", "Haunt", "Imposter")
    expect(at(mc, ".vitals-pool .number")).to_have_text(["9", "9", "7", "9"])
    assert [each.loads for each in (mc, tv, *phones)] == loads

    dev.tap("Menu")
    dev.tap(dev.page.get_by_role("link", name="Our story"))
    dev.tap(dev.page.get_by_role("link", name="Chronicle"))
    dev.tap(dev.page.get_by_role("link", name="Evening 1"))
    expect(at(dev, "#book")).to_contain_text("Scene 1: Over the rooftops")
    dev.shoot("chronicle")
    with dev.page.expect_download() as download:
        dev.tap(dev.page.get_by_role("link", name="Save as Markdown"))
    assert "## Evening 1: The bell tower" in download.value.path().read_text("utf-8")
    dev.page.emulate_media(media="print")
    expect(at(dev, ".dock")).to_be_hidden()
    expect(at(dev, "h1")).to_have_css("color", "rgb(0, 0, 0)")
