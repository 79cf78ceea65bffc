"""A group's evening, on real phones."""

import re

from playwright.sync_api import expect

from tests.browser.fitting import SHORT_PHONE
from tests.browser.sheets import at
from tests.browser.test_score_pad import key_in

REGULARS = ["Ana", "Ben", "Cleo", "Dev", "Eli"]
VALUES = "(fields) => fields.map((field) => field.value)"


def link(phone, name):
    phone.tap(phone.page.get_by_role("link", name=name).first)


def typed(phone):
    return [name for name in at(phone, "[data-player]").evaluate_all(VALUES) if name]


def start(phone, game, *faces):
    phone.page.goto("/")
    phone.tap(at(phone, "#games .entry").filter(has_text=game).first)
    for face in faces:
        phone.tap(at(phone, f'[data-face="{face}"]'))


def test_five_regulars_play_three_games_in_a_night_and_no_name_is_typed_twice(device):
    phone = device(size=SHORT_PHONE, timezone_id="Pacific/Honolulu")
    page = phone.page
    start(phone, "The Isle of Cats")
    for place, name in enumerate(REGULARS, 1):
        page.get_by_label(f"Player {place}").fill(name)
    phone.tap(re.compile("^Start"))
    isle = phone.connected().player
    isle.do("start_scoring")
    for player in range(len(REGULARS)):
        isle.do("tally", player=player, families=[3 + player])
    expect(at(phone, "#result")).to_contain_text("Eli wins")

    start(phone, "Score pad", *REGULARS)
    page.get_by_label("The game’s name").fill("Skull")
    phone.shoot("night-pad")
    phone.tap(re.compile("^Start"))
    phone.connected().rest_finger()
    key_in(phone, "1 2 0 0 1 ")
    phone.settle().tap("Finish")
    expect(at(phone, "#result")).to_contain_text("Ben wins")

    start(phone, "Ghosts", "Dev")
    phone.tap(page.get_by_label("A real board"))
    phone.tap(at(phone, '[data-face="Cleo"]'))
    phone.tap(re.compile("^Start"))
    duel = phone.connected().player
    for command in ("escape", "next_match", "escape"):
        duel.do(command, **{"side": "north"} if command == "escape" else {})
    expect(at(phone, "#result")).to_contain_text("Cleo wins")

    page.goto("/")
    link(phone, "Our group")
    expect(at(phone, "#people .clipped")).to_have_text(REGULARS)
    link(phone, "Plays")
    for headline in ("Eli wins", "Ben wins", "Cleo wins"):
        expect(at(phone, "main")).to_contain_text(headline)
    phone.shoot("night-plays")
    link(phone, "Ben wins")
    send = page.get_by_role("link", name="Send to BG Stats")
    expect(send).to_have_attribute("href", re.compile("^https://app.bgstatsapp.com/.*Skull"))
    phone.shoot("night-play")
    page.go_back()
    link(phone, "Statistics")
    phone.shoot("night-statistics")

    # Next week: from the home page to the first tap of a game that was played before.
    page.goto("/")
    before = phone.taps
    link(phone, "Start a table")
    phone.tap(at(phone, "#games").get_by_role("link", name="The Isle of Cats").first)
    assert typed(phone) == REGULARS
    phone.tap(re.compile("^Start"))
    phone.connected().tap("Next day")
    expect(at(phone, "h1")).to_have_text("Day 2 of 5")
    assert phone.taps - before == 4


def test_a_group_is_picked_by_faces_and_looked_after_from_two_phones(device):
    phone = device(size=SHORT_PHONE)
    phone.page.goto("/new/isle-of-cats/")
    phone.shoot("start-first-game")
    for place, name in enumerate([*REGULARS, "Anna"], 1):
        phone.page.get_by_label(f"Player {place}").fill(name)
    phone.tap("Start")

    phone.connected().page.goto("/new/ghosts/")
    for name in ("Ben", "Dev", "Cleo"):
        phone.tap(name)
    assert typed(phone) == ["Cleo"]
    phone.tap(phone.page.get_by_label("A real board"))
    assert typed(phone) == ["Dev", "Cleo"]

    phone.page.goto("/new/ghostland/")
    for name in REGULARS:
        phone.tap(name)
    expect(at(phone, "#faces-told")).to_contain_text("Every place is taken")
    phone.tap("Ben")
    assert typed(phone) == ["Ana", "Cleo", "Dev"]
    phone.tap("Draw who goes first")
    drawn = typed(phone)
    assert " ".join(drawn) in "Ana Cleo Dev Ana Cleo"
    expect(at(phone, "#faces-told")).to_have_text(f"{drawn[0]} goes first.")
    phone.page.get_by_label("Player 4").fill("Zed")
    phone.tap(phone.page.get_by_label("New names are guests"))
    phone.shoot("start-faces")
    phone.tap(re.compile("^Start"))

    phone.connected().page.goto("/")
    phone.shoot("home-with-group")
    link(phone, "Our group")
    expect(at(phone, "#people li").last).to_contain_text("guest")
    phone.shoot("group")
    link(phone, "Invite friends")
    phone.shoot("group-invite")
    friend = device(size=SHORT_PHONE)
    friend.page.goto(re.search("/invitation/.*", at(phone, "#group-link").inner_text())[0])
    friend.shoot("group-invitation")
    friend.tap("Join the group")
    link(friend, "Anna")
    friend.tap(at(friend, "#merge summary"))
    friend.shoot("group-person")
    friend.tap(re.compile("^\\s*Ana"))
    expect(friend.button("Somebody else: Anna")).to_be_visible()

    phone.page.goto("/new/isle-of-cats/")
    expect(phone.page.get_by_label("Player 6")).to_have_value("")
    assert typed(phone) == REGULARS

    phone.page.goto("/")
    link(phone, "Our group")
    link(phone, "Name and settings")
    phone.shoot("group-settings")
    link(phone, "Start another group")
    phone.page.get_by_label("The group’s name").fill("Family")
    phone.shoot("group-new")
    phone.tap("Start the group")
    phone.page.goto("/new/ghost-and-catsle/")
    expect(at(phone, "[data-face]")).to_have_count(0)
    link(phone, "Our group")
    expect(at(phone, "[data-face]")).to_have_count(5)
    phone.shoot("start-two-groups")
