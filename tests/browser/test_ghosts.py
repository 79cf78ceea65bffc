import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.fitting import SHORT_PHONE, assert_fits_in_german_too
from tests.trackers.ghosts.duel import (
    ESCAPE,
    RAID,
    RAIDED,
    SOUTH_BLUE,
    SPARED,
    play,
    set_up,
    sit_down,
    walk,
)


def at(phone, element_id):
    return phone.page.locator(f"#{element_id}")


def fits(phone, name):
    assert_fits_in_german_too(phone)
    phone.shoot(f"ghosts-{name}")


def arrange(phone, blue):
    for square in blue:
        phone.tap(phone.page.get_by_label(f"{square} is blue"))
    phone.tap("Ready")


def move_in_turn(south, north, moves):
    for move in moves.split():
        phone = north if move in ("e5-f5", "f5-e5") else south
        expect(at(phone, "prompt")).to_contain_text("Your move", use_inner_text=True)
        for square in move.split("-"):
            phone.tap(at(phone, square))


def test_a_best_of_three_is_played_on_two_phones_with_each_way_of_winning(device):
    ana, ben = device(size=SHORT_PHONE), device(size=SHORT_PHONE)
    ana.page.goto("/")
    ana.tap(ana.page.get_by_role("link", name=re.compile("^Ghosts")))
    ana.page.get_by_label("Your name").fill("Ana")
    ana.tap("Start")
    expect(at(ana.connected(), "ghosts-invite")).to_be_visible()
    ana.shoot("ghosts-invite")
    ben.join(ana.player.code, "Ben")
    expect(at(ana, "ghosts-invite")).to_have_count(0)
    loads = (ana.loads, ben.loads)

    ana.tap(ana.page.get_by_label("b1 is blue"))
    ana.tap("1 of 4 blue")
    expect(ana.toast).to_contain_text("Make four ghosts blue")
    arrange(ben, RAIDED)
    fits(ana.catch_up(), "setup")
    arrange(ana, SOUTH_BLUE[1:])
    taps = ana.taps
    move_in_turn(ana, ben, walk(ESCAPE))
    assert ana.taps - taps == 2 * 5
    expect(at(ben, "prompt")).to_contain_text("Ana wins match 1")
    expect(at(ben, "board").locator(".ghost.blue")).to_have_count(8)
    fits(ben, "revealed")

    ben.tap("Next match")
    arrange(ana, SOUTH_BLUE)
    arrange(ben, SPARED)
    *moves, last = walk(RAID, first="north").split()
    move_in_turn(ana, ben, " ".join(moves))
    expect(at(ana, "prompt")).to_contain_text("Take one more red and you lose")
    ana.tap(at(ana, "d6"))
    ana.tap(at(ana, "c6"))
    expect(ana.page.locator("[data-js-target]")).to_have_count(3)
    fits(ana, "move")
    ana.tap(at(ana, "c6"))
    move_in_turn(ana, ben, last)
    expect(at(ben, "prompt")).to_contain_text("You win match 2")

    ana.tap("Next match")
    arrange(ana, SOUTH_BLUE)
    arrange(ben, RAIDED)
    move_in_turn(ana, ben, walk(RAID))
    expect(at(ben, "result")).to_contain_text("Ana wins 2–1")
    expect(ben.page.get_by_role("img", name="Ben: 8, 4, 4")).to_be_visible()
    fits(ben, "result")
    ana.tap("Rematch")
    ben.tap("On to the new game")
    ben.tap("Random")
    expect(at(ben, "board").locator(".ghost.blue:visible")).to_have_count(4)
    assert (ana.loads, ben.loads) == loads


def test_a_real_board_is_scored_at_one_tap_a_capture_and_the_setup_is_remembered(device):
    phone, second = device(size=SHORT_PHONE), device(size=SHORT_PHONE)
    phone.page.goto("/")
    phone.tap(phone.page.get_by_role("link", name=re.compile("^Ghosts")))
    start = phone.page.url
    phone.rest_finger()
    phone.page.get_by_label("Your name").fill("Ana")
    phone.page.get_by_label("A real board").check()
    phone.page.get_by_label("Your opponent").fill("Ben")
    fits(phone, "start")
    phone.tap("Start")
    second.join(phone.connected().player.code, "Cy")

    phone.taps = 0
    for button in ("south-blue", "north-red", "north-red", "north-red"):
        phone.tap(at(phone, button))
    expect(at(second, "half-south")).to_contain_text("Take one more red and you lose")
    expect(at(phone, "half-north")).to_have_css("rotate", "180deg")
    fits(phone, "real-board")
    phone.tap(at(phone, "north-escape"))
    expect(at(phone, "half-north")).to_contain_text("You win match 1")
    assert phone.taps == 5
    fits(phone, "real-board-won")
    second.tap("Next match")

    phone.catch_up().tap("More")
    phone.shoot("ghosts-real-board-more")
    phone.tap("Ben resigns")
    phone.tap("Next match")
    phone.tap("Correct the score")
    phone.tap("Blue ghosts lost +1 (Ben)")
    phone.shoot("ghosts-pencil")
    phone.tap("Close")
    expect(at(second, "north-blue")).to_contain_text("3 blue left")
    phone.tap(at(phone, "south-escape"))
    expect(at(second, "result")).to_contain_text("Ana wins 2–1")
    fits(phone, "real-board-result")

    phone.page.goto(start)
    expect(phone.page.get_by_label("A real board")).to_be_checked()
    expect(phone.page.get_by_label("Your opponent")).to_have_value("Ben")


def test_five_fast_taps_count_five_while_updates_arrive_and_a_scroll_marks_nothing(device, server):
    host, other = sit_down(server, board="table")
    phone = device(size=SHORT_PHONE).sit(host)
    for button in ("south-blue", "south-blue", "south-blue", "south-red", "south-red"):
        other.do("rename_seat", name=f"Ben {phone.taps}")
        phone.tap(at(phone, button), wait=False)
    box = at(phone, "north-red").bounding_box()
    swipe = {"x": box["x"] + 20, "y": box["y"] + 80, "yDistance": -60, "gestureSourceType": "touch"}
    phone.context.new_cdp_session(phone.page).send("Input.synthesizeScrollGesture", swipe)
    expect(phone.page.locator("[data-js-waiting]")).to_have_count(0)
    assert host.view["lost"] == {"south": {"blue": 3, "red": 2}, "north": {"blue": 0, "red": 0}}
    assert phone.page.evaluate("visualViewport.scale") == 1


def test_hidden_colours_show_only_while_a_finger_or_a_key_is_held(device, server):
    south, north = set_up(*sit_down(server))
    play(south, north, walk(ESCAPE[:-1]) + " f5-e5")
    phone = device(size=SHORT_PHONE).sit(south)
    showing = at(phone, "board").locator(".ghost:is(.blue, .red):visible")
    expect(showing).to_have_count(8)
    phone.tap("Hide colours")
    phone.page.reload()
    expect(phone.connected().button("Hold to peek")).to_be_visible()
    expect(showing).to_have_count(0)
    phone.tap(at(phone, "a5"))
    goal_hint = "getComputedStyle(document.getElementById('a6'), '::after').display"
    assert phone.page.evaluate(goal_hint) == "none"
    fits(phone, "hidden")

    phone.rest_finger()
    box, touch = at(phone, "peek").bounding_box(), phone.context.new_cdp_session(phone.page)
    finger = {"x": box["x"] + 20, "y": box["y"] + 20}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(showing).to_have_count(8)
    assert phone.page.evaluate(goal_hint) == "block"
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(showing).to_have_count(0)

    at(phone, "peek").focus()
    phone.page.keyboard.down("Space")
    expect(showing).to_have_count(8)
    phone.page.keyboard.up("Space")
    assert showing.count() == 0

    phone.tap("More")
    phone.shoot("ghosts-more")
    phone.tap("Keep my colours showing")
    expect(showing).to_have_count(8)


def test_a_move_a_guess_and_an_agreed_replay_need_only_the_keyboard(device, server):
    south, north = set_up(*sit_down(server))
    phone = device(size=SHORT_PHONE).sit(south)
    at(phone, "b2").focus()
    for key in ("Enter", "ArrowUp", "Enter"):
        phone.page.keyboard.press(key)
    expect(at(phone, "b3")).to_have_accessible_name("b3, your blue ghost")
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        phone.page.keyboard.press(key)
    expect(at(phone, "b5")).to_have_accessible_name("b5, Ben’s ghost (guessed blue)")
    north.do("agree_replay")
    fits(phone.catch_up(), "offer")
    phone.button(re.compile("^Agree$")).press("Enter")
    expect(phone.button("Play it again")).to_be_visible()


def test_a_finished_match_is_watched_again_move_by_move(device, server):
    south, north = set_up(*sit_down(server))
    play(south, north, walk(RAID))
    phone = device(size=SHORT_PHONE).sit(south)
    phone.tap(phone.page.get_by_role("link", name="Watch it"))
    pieces = phone.connected().page.locator(".piece")
    expect(at(phone, "replay-caption")).to_have_text("Move 11 of 11: c6 takes c5")
    expect(phone.page.locator("#a6 .unseen")).to_have_text("a6, goal post")
    expect(phone.page.locator("#c5 .unseen")).to_contain_text("c5, your")
    expect(pieces).to_have_count(12)
    phone.tap("Start")
    expect(pieces).to_have_count(16)
    phone.tap("Next move")
    north.do("next_match")
    expect(at(phone.catch_up(), "b3").locator(".ghost.blue")).to_be_visible()
    fits(phone, "replay")
    phone.sit(south, "rules/").shoot("ghosts-rules")


def test_the_shared_display_follows_both_kinds_of_board_and_shows_no_hidden_colour(device, server):
    south, north = set_up(*sit_down(server))
    screen = device(size=LAPTOP).sit(south, "display/")
    play(south, north, walk(RAID[:5]))
    expect(at(screen, "player-north").get_by_role("img", name="2 blue left")).to_be_visible()
    expect(at(screen, "board").locator(".ghost:is(.blue, .red)")).to_have_count(0)
    fits(screen, "display")

    scorer, _ = sit_down(server, board="table")
    screen.sit(scorer, "display/")
    scorer.do("adjust", side="north", what="red", change=3)
    expect(screen.page.get_by_text("Ana loses by taking one more red")).to_be_visible()
    fits(screen, "display-real-board")


def test_both_kinds_of_board_fit_a_narrow_phone_and_one_on_its_side(device, server):
    tables = {"phones": set_up(*sit_down(server))[0], "table": sit_down(server, board="table")[0]}
    for size in ((320, 640), (844, 390)):
        phone = device(size=size)
        for board, player in tables.items():
            fits(phone.sit(player), f"{board}-{size[0]}")
            expect(at(phone, "c3" if board == "phones" else "south-red")).to_be_in_viewport()


def test_the_result_of_a_full_best_of_five_has_its_ranking_in_sight(device, server):
    south, north = sit_down(server, best_of=5)
    for loser in (north, south, north, south, north):
        south.send("next_match")
        set_up(south, north)
        loser.do("resign")
    phone = device(size=SHORT_PHONE).sit(north)
    expect(at(phone, "result")).to_contain_text("Ana wins 3–2")
    fits(phone, "result-of-five")
