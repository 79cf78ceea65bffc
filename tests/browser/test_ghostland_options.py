"""Ghostland with characters and park checks on. The cards' names and figures are made up."""

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.fitting import SHORT_PHONE, assert_fits_in_german_too
from tests.browser.test_ghostland import one_tap, start
from tests.trackers.ghostland.park import go_to, open_park

ABILITY = "Once in each Activation, move to any attraction without spending a die."


def test_a_round_is_played_with_characters_paths_and_spent_dice(device):
    choose = ["In the app", "Characters"]
    phone = start(device(size=SHORT_PHONE), "Ana", "Ben", "Cy", "Di", choose=choose)
    page, table = phone.page, phone.player

    def tap_in(holder, name):
        phone.tap(page.locator(holder).get_by_role("button", name=name))

    phone.sit(table, "characters/")
    page.locator("#new-character").get_by_label("Name").fill("Pip")
    page.locator("#new-character").get_by_label("Special ability").fill(ABILITY)
    phone.tap("Add the character")
    phone.tap(page.get_by_text("Lillian"))
    phone.shoot("ghostland-characters")
    phone.sit(table, "paths/")
    for path in ("0-1", "0-2", "1-4", "0-4", "2-3", "0-4"):
        phone.tap(page.locator(f"#path-{path}"))
    page.evaluate("scrollTo(0, 0)")
    phone.shoot("ghostland-paths")
    assert table.view["paths"] == [[0, 1], [0, 2], [1, 4], [2, 3]]

    phone.sit(table).tap("Characters")
    tap_in("#role-0", "Pip")
    tap_in("#role-1", "Stan")
    phone.shoot("ghostland-cast")
    tap_in("#cast", "Close")
    phone.tap("Its card at Garrote House")
    tap_in("#card-0", "Harry Winslow")
    table.do("ghost", attraction=1, name="Lady Grey", needs={"shock": 1})
    go_to(table, "activation")
    table.do("roll", player=0, faces=["shock", "shock", "suit", "tram", "hand"])
    table.do("roll", player=1, faces=["shock", "shock", "suit", "tram", "hammer"])
    table.do("roll", player=2, faces=["tram", "shock", "hammer", "hammer", "hand"])
    phone.catch_up().shoot("ghostland-checked")

    # Ana and Ben both have the dice, so the app asks.
    phone.tap("Defeat at Garrote House")
    expect(page.locator("#pay-ghost-0")).to_contain_text("Cy still needs 1 Shock Stick and")
    phone.shoot("ghostland-who-pays")
    phone.tap(page.locator("#pay-ghost-0-0"))
    phone.tap(page.locator("#player-0 .who"))
    expect(page.locator("#tray-0")).to_contain_text(ABILITY)
    expect(page.locator("#moves-0 button")).to_have_text(["Attraction 1", "Attraction 2"])
    phone.shoot("ghostland-checked-tray")
    phone.tap(page.locator("#overrule-0 summary"))
    tap_in("#tray-0", "Go anyway to Attraction 4")
    tap_in("#tray-0", "End the Activation")

    phone.tap(page.locator("#player-2 .who"))
    tap_in("#tray-2", "Move to Attraction 1")
    tap_in("#tray-2", "Close")
    one_tap(phone, "#defeat-1")
    one_tap(phone, "#build-1")
    one_tap(phone, "#defeat-4")
    players = table.view["players"]
    assert [(each["at"], each["dice"]) for each in players] == [(4, 2), (0, 5), (1, 0), (0, 5)]
    one_tap(phone, "#next-phase")
    expect(page.locator("#health-now")).to_have_text("85%")


def test_abilities_fit_without_dice_and_the_display_follows(device, server):
    events = [{"name": "Power Cut", "level": 2, "needs": {"hammer": 2, "hand": 1}}]
    paths = [[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [3, 4], [1, 3], [2, 4]]
    table = open_park(
        ["Ana", "Ben", "Cy", "Di"], server=server, characters=True, events=events, paths=paths
    )
    for player, name in enumerate(["Sarah Jane", "Lillian", "Demont", "Stan"]):
        table.do("describe_character", name=name, ability=ABILITY)
        table.do("choose_character", player=player, name=name)
    for level in (1, 2):
        table.do("correct_event", level=level, status="open")
    phone = device(size=SHORT_PHONE).sit(table)
    phone.tap("Which card?")
    phone.shoot("ghostland-which-event")
    phone.tap("Power Cut")
    table.do("ghost", attraction=1, name="Harry Winslow")
    table.do("adjust", round=9)
    go_to(table, "activation")
    one_tap(phone, "Ana Sarah Jane")
    phone.shoot("ghostland-with-characters")

    table.do("configure", dice=True, park_checks=True)
    table.do("roll")
    assert_fits_in_german_too(phone.catch_up())
    screen = device(size=LAPTOP).sit(table.join("TV", display=True))
    expect(screen.page.locator("#player-1")).to_contain_text(ABILITY)
    expect(screen.page.locator("#tile-1")).to_contain_text("Next to Garrote House, Attraction 2")
    screen.shoot("ghostland-checked-display")
    assert screen.overflow() == (0, 0)
