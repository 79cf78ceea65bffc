import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.fitting import SHORT_PHONE, assert_fits, assert_fits_in_german_too
from tests.trackers.ghostland.park import face_rex, go_to, open_park


def start(phone, *names, choose=()):
    phone.page.goto("/new/ghostland/")
    for place, name in enumerate(names, 1):
        phone.page.get_by_label(f"Player {place}").fill(name)
    for choice in choose:
        phone.page.get_by_label(choice).check()
    phone.shoot("ghostland-start")
    phone.tap("Start")
    return phone.connected()


def one_tap(phone, target):
    """One tap is one accepted command, and the main screen still fits."""
    version = phone.catch_up().player.document["version"]
    phone.tap(phone.page.locator(target) if target.startswith("#") else target)
    assert phone.player.document["version"] == version + 1
    assert_fits(phone)


def health(phone):
    return expect(phone.page.locator("#health-now"))


@pytest.mark.parametrize("phones", [1, 2])
def test_a_game_is_played_from_setup_to_rematch_at_one_tap_an_action(device, phones):
    ana = start(device(size=SHORT_PHONE), "Ana", "Bartholomew", "Cy", "Di", choose=["Hard"])
    ben = device(size=SHORT_PHONE).join(ana.player.code, "Ben") if phones == 2 else ana
    ana.shoot("ghostland-populate")
    rounds = [
        (["#defeat-0", "#defeat-1", "#build-1", "#player-0 .who"], 15, 85),
        (["#defeat-2", "#build-2", "Ana heals", "Cy heals"], 30, 65),
        (["Clear Event 2", "#defeat-3", "#build-3", "#defeat-0"], 20, 45),
    ]
    for number, (taps, cost, left) in enumerate(rounds, 1):
        one_tap(ana, "#next-phase")
        one_tap(ben, "#next-phase")
        for index, target in enumerate(taps):
            one_tap((ana, ben)[index % 2], target)
        expect(ana.page.locator("#forecast")).to_contain_text(f"Cleanup will cost {cost}%")
        ana.shoot(f"ghostland-round-{number}")
        one_tap(ana, "#next-phase")
        health(ben).to_have_text(f"{left}%")
        one_tap(ben, "#next-phase")
    for target in ("#next-phase", "#next-phase", "Clear Event 3"):
        one_tap(ana, target)
    ana.shoot("ghostland-rex")
    one_tap(ben, "#defeat-0")
    one_tap(ana, "#defeat-4")
    expect(ben.page.locator("#result")).to_contain_text("Cy and Di saved Ghostland on Hard")
    expect(ben.page.get_by_role("img", name="100, 85, 65, 45, 45")).to_be_visible()
    ben.shoot("ghostland-won")
    one_tap(ben, "Rematch")
    health(ana).to_have_text("100%")
    ana.page.goto(f"/t/{ana.player.code}/log/plays/")
    expect(ana.page.locator("main")).to_contain_text("Cy and Di saved Ghostland on Hard")


def test_the_devices_next_table_knows_the_names_and_cards_that_it_was_taught(device):
    phone = start(device(size=SHORT_PHONE), "Ana", "Ben")
    panel = phone.page.locator("#card-1")
    phone.tap("Its card at Attraction 1")
    panel.get_by_label("new card").fill("<b>Lady</b> Grey")
    panel.get_by_label("Printed kill").select_option("15%")
    phone.tap(panel.get_by_role("button", name="One more Keeper Suit"))
    phone.player.do("ghost", attraction=2, name="The Barker", kills=5, when="populate")
    phone.catch_up().shoot("ghostland-card")
    phone.tap("Save the card")
    phone.tap("Its card at Attraction 1")
    phone.tap(panel.get_by_text("Name this attraction"))
    panel.get_by_label("Attraction’s name").fill("The Big Dipper")
    phone.tap("Save the attraction")
    phone.tap(phone.page.locator("#forecast"))
    expect(phone.page.get_by_role("row", name="The Big Dipper")).to_contain_text("15%")
    phone.shoot("ghostland-forecast")

    first = phone.player.code
    start(phone)
    assert phone.player.code != first
    phone.tap("Its card at The Big Dipper")
    phone.tap("<b>Lady</b> Grey")
    expect(phone.page.locator("#forecast")).to_contain_text("Cleanup will cost 40%")
    assert phone.player.view["attractions"][1]["ghost"]["needs"]["suit"] == 1


def test_a_round_is_played_with_real_dice_and_the_apps(device):
    phone = start(device(size=SHORT_PHONE), "Ana", "Ben", "Cy", choose=["In the app"])
    tray = phone.page.locator("#tray-0")

    def in_tray(name, role="button"):
        phone.tap(tray.get_by_role(role, name=name).first)

    phone.tap("Its card at Garrote House")
    phone.tap("Harry Winslow")
    one_tap(phone, "#next-phase")
    phone.shoot("ghostland-rolling")
    phone.tap(phone.page.locator("#player-0 .who"))
    in_tray("Roll 7 dice")
    in_tray("Reroll real dice")
    phone.shoot("ghostland-real-dice")
    for face in ("Shock Stick", "Shock Stick", "Keeper Suit", "Tram", "Tram", "Hammer"):
        in_tray(face)
    expect(tray.get_by_role("listitem").filter(has_text="Harry")).to_contain_text("Keep")
    expect(tray.get_by_role("listitem").filter(has_text="generator")).to_contain_text("Reroll")
    phone.shoot("ghostland-advice")
    in_tray("Close")
    one_tap(phone, "Roll all")
    one_tap(phone, "#next-phase")

    phone.tap(phone.page.locator("#player-0 .who"))
    in_tray("Tram", "checkbox")
    phone.player.do("adjust", health=-5)
    phone.catch_up().shoot("ghostland-tray")
    in_tray("Pass to Ben")
    in_tray("Harry Winslow")
    in_tray("Undo: Dice on Harry")
    in_tray("Harry Winslow")
    in_tray("Move to Attraction 2")
    in_tray("Hammer", "checkbox")
    in_tray("The ghost at Attraction 2")
    in_tray("End the Activation")
    assert_fits_in_german_too(phone)
    phone.shoot("ghostland-dice-on")
    one_tap(phone, "#next-phase")
    phone.tap(phone.page.locator("#player-2 .who"))
    phone.tap(phone.page.locator("#tray-2").get_by_role("checkbox").first)
    phone.tap("Bank the picked die")
    go_to(phone.player, "populate")
    players = phone.player.view["players"]
    assert [(each["dice"], each["unrolled"]) for each in players] == [(6, 6), (7, 7), (7, 6)]


def test_the_calculator_answers_each_tap_without_a_reload(device, server):
    table = open_park(server=server)
    table.do("ghost", attraction=1, name="Harry Winslow")
    phone = device(size=SHORT_PHONE).sit(table, "odds/?dice=4")
    phone.tap("One die fewer")
    expect(phone.page.locator("#chance-now")).to_have_text("1.4%")
    phone.tap(phone.page.locator("#calculator").get_by_role("link", name="Harry Winslow"))
    table.do("next_phase")
    phone.catch_up()
    expect(phone.page.locator("#chance-now")).to_have_text("5.6%")
    for _ in range(4):
        phone.tap("One more die")
    expect(phone.page.locator("#answer")).to_contain_text("on 7 dice")
    expect(phone.page.locator("#verdict")).to_contain_text("fewer than 3 of the 3")
    phone.shoot("ghostland-odds")
    assert phone.loads == 1


def test_two_phones_tap_together_and_the_one_that_misses_the_last_ghost_is_told(device, server):
    table = open_park(server=server)
    go_to(table, "activation")
    ana, ben = device(size=SHORT_PHONE).sit(table), device(size=SHORT_PHONE).sit(table.join("Ben"))
    ana.catch_up()
    # Held back, Ben's taps reach the server after Ana's, from the screen that both saw.
    held = []
    ben.page.route("**/commands", lambda route: held.append(route), times=1)
    with ben.page.expect_request("**/commands"):
        ben.tap("Health −5%", wait=False)
    ben.tap("Defeat at Attraction 1", wait=False)
    ana.tap("Health −5%")
    ana.tap("Defeat at Attraction 1")
    held[0].continue_()
    expect(ben.toast).to_contain_text("Too late")
    health(ana).to_have_text("90%")


def test_five_fast_taps_amid_updates_count_five_and_a_swipe_marks_nothing(device, server):
    table = open_park(server=server)
    table.do("adjust", health=-50)
    go_to(table, "activation")
    phone, other = device(size=SHORT_PHONE).sit(table), table.join("Ben")
    box = phone.page.locator("#health-up").bounding_box()
    for attraction in range(5):
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        other.do("ghost", attraction=attraction, kills=10)
    health(phone).to_have_text("75%")
    version = phone.settle().player.document["version"]
    box = phone.page.locator("#defeat-3").bounding_box()
    swipe = {"x": box["x"] + 40, "y": box["y"] + 20, "yDistance": -250}
    phone.context.new_cdp_session(phone.page).send(
        "Input.synthesizeScrollGesture", {**swipe, "gestureSourceType": "touch"}
    )
    phone.tap("Health −5%")
    assert (table.document["version"], table.view["health"]) == (version + 1, 70)
    assert phone.page.evaluate("visualViewport.scale") == 1


# Whether the button that an update brings would catch a tap in that same instant.
def test_a_doubled_last_tap_counts_once_and_can_be_undone(device, server):
    table = open_park(server=server)
    table.do("adjust", health=-80)
    go_to(table, "activation")
    phone = device(reduced_motion="reduce").sit(table)
    expect(phone.button("Cleanup loses the park")).to_be_visible()
    phone.shoot("ghostland-doomed")
    phone.page.locator("#next-phase").evaluate("button => { button.click(); button.click() }")
    expect(phone.page.locator("#result")).to_contain_text("The ghosts took Ghostland")
    phone.shoot("ghostland-lost")
    phone.tap(re.compile("^Undo"))
    health(phone).to_have_text("20%")
    phone.tap(phone.page.locator("#next-phase"))
    phone.tap("Rematch")
    phone.page.goto(f"/t/{table.code}/log/plays/")
    expect(phone.page.get_by_text("The ghosts took Ghostland")).to_have_count(1)


def test_the_display_follows_what_the_other_screens_teach_and_correct(device, server):
    table = face_rex(open_park(["Ana", "Ben", "Cy"], server=server, dice=True))
    table.do("roll")
    screen = device(size=LAPTOP).sit(table.join("TV", display=True))
    phone = device(size=SHORT_PHONE).sit(table)
    phone.tap("Which die?")
    phone.shoot("ghostland-event-1")
    phone.tap("Keeper Suit")
    expect(screen.page.locator("#event-1")).to_contain_text("+1 Keeper Suit")
    phone.sit(table, "cards/")
    phone.tap(phone.page.get_by_text("Item 1", exact=False).first)
    item = phone.page.locator("#item-1")
    item.get_by_label("Item’s name").fill("Torch")
    phone.tap(item.get_by_role("button", name="One more Swirl"))
    phone.tap("Save the item")
    assert table.view["offer"][0]["card"]["needs"]["any"] == 1
    phone.shoot("ghostland-cards")
    phone.sit(table, "pencil/").tap("Health −1")
    phone.shoot("ghostland-pencil")
    health(screen).to_have_text("79%")
    screen.shoot("ghostland-display")
    assert screen.overflow() == (0, 0)
    phone.sit(table, "rules/").shoot("ghostland-rules")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("size", "text"), [((320, 568), 100), ((390, 844), 200), ((690, 360), 100)]
)
def test_no_screen_scrolls_sideways_when_narrow_turned_or_enlarged(device, server, size, text):
    table = face_rex(open_park(["W" * 60, "Ben", "Cy", "Di"], server=server, dice=True))
    table.do("describe_attraction", attraction=4, name="W" * 60)
    table.do("roll")
    phone = device(size=size)
    for path in ("odds/", "cards/", "pencil/", "rules/", "display/", ""):
        phone.sit(table, path)
        phone.page.evaluate("size => document.documentElement.style.fontSize = size", f"{text}%")
        assert phone.overflow()[0] == 0, path
    phone.shoot(f"ghostland-{size[0]}-{text}")


def test_the_busiest_main_screen_needs_no_scrolling(device, server):
    table = open_park(["Ana", "Ben", "Cy", "Di"], server=server, dice=True)
    for attraction in range(5):
        card = {"kills": 5, "when": "populate", "needs": {"any": 12}}
        table.do("ghost", attraction=attraction, name="The Headless Conductor", **card)
    phone = device(size=SHORT_PHONE).sit(table)
    assert_fits_in_german_too(phone)
    go_to(table, "activation")
    table.do("roll")
    for player, attraction in enumerate((0, 1, 3)):
        table.do("correct_player", player=player, at=attraction)
        dice = [die["id"] for die in table.view["players"][player]["pool"]]
        table.do("place", player=player, on="ghost", number=attraction, dice=dice)
        table.do("end_activation", player=player)
    phone.catch_up().shoot("ghostland-busy")
    assert_fits_in_german_too(phone)
