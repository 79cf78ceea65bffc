"""A sheet shows each tap's result at once, and is still right when the network comes back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import SHORT_PHONE, assert_fits
from tests.browser.sheets import at, option, tap, tap_offline
from tests.cast import open_table
from tests.playbooks.litter import make_cat
from tests.server import wait_until


@pytest.fixture
def mc(server):
    return open_table("gray-city", name="Mira", server=server)


@pytest.fixture
def seated(mc, device, wifi):
    def seat(playbook, *picks):
        cat = make_cat(mc.join("Ana"), playbook, *picks)
        return device(server=wifi, size=SHORT_PHONE).sit(cat.player), cat

    return seat


def boxes(phone, track):
    return at(phone, f'#track-{track} [aria-pressed="true"]').count()


def test_waiting_taps_show_their_results_and_are_listed_by_name(seated, wifi):
    phone, cat = seated("gremlin", "battery-powered", "signal-booster")
    wifi.cut()
    tap_offline(phone, "#key-battery-powered", "#talent-signal-booster", "#is-wet")
    tap_offline(phone, "#pool-more", "#pool-more")
    pool = at(phone, "#pool").inner_text()
    assert (boxes(phone, "injured"), boxes(phone, "haywire"), cat["pool"]) == (1, 1, 9)
    expect(at(phone, ".purse-coins .coin:visible")).to_have_count(int(pool))
    expect(at(phone, "#status")).to_contain_text("Offline · 5 taps waiting")
    assert_fits(phone)
    phone.shoot("offline-sheet")
    tap_offline(phone, "#status button")
    names = ["Battery-powered +5", "Signal booster", "Wet", "One coin more ×2"]
    expect(at(phone, "#waiting-taps li")).to_have_text(names)
    phone.shoot("waiting-taps")
    wifi.mend()
    phone.settle()
    assert (pool, cat["pool"], cat["conditions"]) == ("15", 15, ["wet"])
    assert cat["tracks"] == {"haywire": 1, "injured": 1}


def test_a_finger_that_slides_off_a_box_marks_nothing_and_a_long_press_marks_it_once(seated):
    phone, cat = seated("acrocat")
    touch = phone.context.new_cdp_session(phone.page)

    def press(box, *, slide, milliseconds):
        spot = at(phone, box).bounding_box()
        x, y = spot["x"] + 22, spot["y"] + 22
        for kind, points in (
            ("touchStart", [{"x": x, "y": y}]),
            ("touchMove", [{"x": x + slide, "y": y}]),
            ("touchEnd", []),
        ):
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            phone.page.wait_for_timeout(milliseconds / 2)

    press("#box-wired-1", slide=60, milliseconds=100)
    press("#box-injured-1", slide=1, milliseconds=330)
    phone.settle()
    assert cat["tracks"] == {"wired": 0, "injured": 1}


def test_a_first_box_can_be_drawn_with_no_network(seated):
    phone, _ = seated("acrocat")
    fetched = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
    wait_until(lambda: "cross.svg" in phone.page.evaluate(fetched))


def test_a_second_tap_takes_back_the_first(seated, wifi):
    phone, cat = seated("acrocat")
    tap(phone, "#is-wet")
    wifi.cut()
    tap_offline(phone, "#box-wired-1", "#is-wet", "#box-wired-1", "#is-wet")
    wifi.mend()
    phone.settle()
    assert (cat["tracks"]["wired"], cat["conditions"]) == (0, ["wet"])


def test_a_button_is_spent_or_freed_by_waiting_taps(seated, wifi):
    phone, cat = seated("shadow", "shadow-step")
    cat.do("adjust", pool=-8)
    step = at(phone.catch_up(), "#talent-shadow-step")
    expect(step).to_have_attribute("data-why", "Shadow step needs a FADING box marked.")
    wifi.cut()
    tap_offline(phone, "#box-fading-1", "#talent-shadow-step", "#talent-shadow-step")
    expect(phone.toast).to_contain_text("the pool has too few")
    expect(at(phone, "#pool-less")).to_have_attribute("data-why", "The pool is empty.")
    expect(at(phone, "#status")).to_contain_text("2 taps waiting")
    wifi.mend()
    phone.settle()
    assert cat["pool"] == 0


@pytest.mark.parametrize("fault", ["is_up", "answers_arrive", "loses_tap_answers"])
def test_undo_takes_back_a_waiting_tap_whether_or_not_it_arrived(seated, wifi, fault):
    phone, cat = seated("acrocat", "explorer")
    tap(phone, "#pool-more")
    wifi.cut() if fault == "is_up" else setattr(wifi, fault, not getattr(wifi, fault))
    tap_offline(phone, "#key-explorer")
    wait_until(lambda: cat["pool"] == (10 if fault == "is_up" else 15))
    expect(at(phone, "#undo")).to_contain_text("Explorer +5")
    expect(at(phone, "#pool")).to_have_text("15")
    tap_offline(phone, "#undo")
    assert at(phone, "#pool").inner_text() == "10"
    wifi.mend()
    phone.settle()
    assert (at(phone, "#pool").inner_text(), cat["pool"]) == ("10", 10)
    expect(phone.toast).to_be_hidden()


def test_redo_is_offered_after_an_undo_until_the_next_tap(seated):
    phone, cat = seated("acrocat", "explorer")
    redo = at(phone, "main [data-redo]")
    tap(phone, "#key-explorer")
    expect(redo).to_be_hidden()
    tap(phone, "#undo")
    phone.page.reload()
    expect(redo).to_have_accessible_name("Redo: Explorer +5")
    assert_fits(phone.connected())
    phone.shoot("redo")
    phone.tap(redo)
    assert cat["pool"] == 14
    tap(phone, "#undo", "#pool-less")
    expect(redo).to_be_hidden()


def test_redo_of_a_tap_that_could_not_be_undone_does_not_count_it_twice(seated, wifi):
    phone, cat = seated("shadow", "ghost-talker")
    wifi.answers_arrive = False
    tap_offline(phone, "#talent-ghost-talker")
    wait_until(lambda: cat["pool"] == 8)
    tap_offline(phone, "#undo", "main [data-redo]")
    wifi.mend()
    expect(phone.toast).to_contain_text("cannot be undone")
    phone.settle()
    assert (at(phone, "#pool").inner_text(), cat["pool"]) == ("8", 8)


def test_a_toss_from_a_page_that_lost_its_cookie_blocks_nothing(seated):
    phone, cat = seated("acrocat")
    phone.context.clear_cookies(name="companion_csrf")
    tap_offline(phone, "#open-move", "#stake-2")
    expect(at(phone, "#confirm-move")).to_be_visible()
    assert (cat["pool"], phone.loads) == (7, 2)


def test_a_page_whose_socket_skipped_its_screen_catches_up_at_a_busy_table(mc, device):
    cat, other = (make_cat(mc.join(name), "acrocat") for name in ("Ana", "Ben"))
    phone = device()
    # Drops one update, as a socket does when a tap's answer brought a version that it skips.
    phone.context.add_init_script("""
        const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
        Object.defineProperty(WebSocket.prototype, "onmessage", { set(work) {
            set.call(this, work && ((event) => {
                if (!window.hasDropped && event.data.includes('"since"')) window.hasDropped = true;
                else work(event);
            }));
        } });
    """)
    phone.sit(cat.player)
    mc.do("condition", cat=cat.id, condition="wet", on=True)
    wait_until(lambda: phone.page.evaluate("window.hasDropped"))

    def is_wet_while_play_goes_on():
        other.do("adjust", pool=1)
        return at(phone, "#is-wet").get_attribute("aria-pressed") == "true"

    wait_until(is_wet_while_play_goes_on)


def test_a_new_cat_that_was_undone_can_be_redone(seated):
    phone, cat = seated("acrocat")
    tap(phone, "#undo")
    expect(at(phone, "#pool")).to_have_count(0)
    phone.tap("Redo: Make Acrocat")
    expect(at(phone, "h1")).to_have_text(cat["name"])


def test_a_refusal_takes_the_result_back_and_says_why(seated, wifi):
    phone, cat = seated("acrocat")
    wifi.cut()
    tap_offline(phone, "#box-wired-2")
    assert boxes(phone, "wired") == 2
    cat.do("mark", track="injured", boxes=1)
    phone.page.route(
        "**/commands",
        times=1,
        handler=lambda route: route.continue_(
            post_data=route.request.post_data.replace('"boxes":2', '"boxes":9')
        ),
    )
    wifi.mend()
    expect(phone.toast).to_have_text("WIRED box 2: WIRED has only 5 boxes.")
    phone.settle()
    assert (boxes(phone, "wired"), boxes(phone, "injured")) == (0, 1)


def test_a_corrected_confirm_replaces_the_waiting_one(seated, wifi):
    phone, cat = seated("acrocat")
    cat.do("toss", coins=2, heads=2)
    expect(at(phone, "#confirm-move")).to_be_visible()
    wifi.cut()
    tap_offline(phone, option("prevail"), option("signature"), "#confirm-move")
    assert (boxes(phone, "wired"), at(phone, "#held .coin").inner_text()) == (1, "1")
    tap_offline(phone, "#open-move", "#option-signature .move-option-take", option("steady"))
    tap_offline(phone, "#confirm-move")
    assert (boxes(phone, "wired"), at(phone, "#held .coin").inner_text()) == (0, "0")
    wifi.mend()
    phone.settle()
    assert (cat["move"], cat["held"], cat["tracks"]["wired"]) == (None, 0, 0)


def test_a_rest_erases_boxes_that_were_marked_offline(seated, wifi):
    phone, cat = seated("acrocat", "explorer")
    wifi.cut()
    tap_offline(phone, "#key-explorer", "#box-injured-2", "#box-wired-2", "#open-rest")
    expect(at(phone, ".rest-pool .coin:visible")).to_have_text(["14", "9"])
    expect(at(phone, "#rest .notice:visible")).to_have_text("Resting now loses 5 coins.")
    tap_offline(phone, "#take-rest")
    shown = (at(phone, "#pool").inner_text(), boxes(phone, "injured"), boxes(phone, "wired"))
    wifi.mend()
    phone.settle()
    assert (shown, cat["pool"], cat["tracks"]) == (("9", 0, 1), 9, {"wired": 1, "injured": 0})


def test_with_a_socket_that_hangs_answers_and_polling_keep_the_page_live(mc, device, wifi):
    cat = make_cat(mc.join("Ana"), "acrocat", "explorer")
    wifi.stalls_sockets = True
    phone = device(server=wifi)
    phone.sit(cat.player, waits_for_socket=False)
    with phone.page.expect_response("**/commands") as answer:
        tap(phone, "#key-explorer")
    assert "Explorer" in answer.value.json()["screen"]["html"]
    expect(at(phone, "#latest")).to_contain_text("took 5 coins")
    mc.do("condition", cat=cat.id, condition="wet", on=True)
    expect(at(phone, "#is-wet")).to_have_attribute("aria-pressed", "true")
    expect(at(phone, "body[data-connected]")).to_have_count(0)
    expect(at(phone, "#status")).to_be_empty()


def test_a_tap_that_version_0_1_0_left_waiting_is_delivered(seated):
    phone, cat = seated("acrocat")
    order = {"seen": 3, "type": "adjust", "cat": cat.id, "pool": 2, "id": "old"}
    key = f"outbox:{cat.player.code}:{cat.player.seat}:1700000000000-old"
    phone.page.evaluate("([key, it]) => (localStorage[key] = JSON.stringify(it))", [key, order])
    phone.page.reload()
    phone.settle()
    assert cat["pool"] == 11


def test_the_mcs_call_reaches_a_move_whose_advantage_was_touched(mc, seated):
    phone, cat = seated("acrocat")
    tap(phone, "#open-move", "#toss-more summary", "#with-advantage", "#with-advantage")
    mc.do("call_move", cat=cat.id, advantage=True)
    expect(at(phone, "#with-advantage input")).to_be_checked()
    tap(phone, "#stake-2")
    assert cat["move"]["tossed"] == 3


def test_ghost_talker_asks_how_a_real_coin_fell(seated):
    phone, cat = seated("shadow", "ghost-talker")
    tap(phone, "#open-move", "#with-real-coins", "#move [data-close]", "#talent-ghost-talker")
    assert cat["pool"] == 9
    phone.tap(re.compile("^Heads$"))
    assert "heads, so one price" in cat.player.log[0]
    assert cat.player.document["undo"]["final"] == ""


@pytest.mark.parametrize("path", ["", "sheet/"])
def test_move_is_within_five_tabs_of_the_top(seated, path):
    phone, cat = seated("acrocat")
    phone.sit(cat.player, path)
    reached = []
    for _ in range(5):
        phone.page.keyboard.press("Tab")
        reached.append(phone.page.evaluate("document.activeElement.id"))
    assert "open-move" in reached


def test_the_open_cats_tab_is_in_view_among_many(seated):
    phone, cat = seated("acrocat")
    *_, last = (make_cat(cat.player, book) for book in ("dandy", "magus", "shadow", "gremlin"))
    phone.sit(cat.player, f"?cat={last.id}")
    expect(at(phone, ".cat-tabs > [aria-current]")).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("vibrates", [True, False])
def test_the_vibration_switch_shows_only_where_it_works(mc, device, vibrates):
    phone = device()
    if not vibrates:
        phone.context.add_init_script("delete Navigator.prototype.vibrate")
    tap(phone.sit(make_cat(mc.join("Ana"), "acrocat").player), "[data-open=pencil]")
    expect(at(phone, "#with-vibration")).to_be_visible(visible=vibrates)


def test_a_message_shows_above_a_panel_in_a_browser_without_popovers(mc, device):
    phone = device()
    phone.context.add_init_script(
        "delete HTMLElement.prototype.showPopover; delete HTMLElement.prototype.hidePopover"
    )
    cat = make_cat(mc.join("Ana"), "acrocat")
    phone.sit(cat.player).toast.evaluate("toast => toast.removeAttribute('popover')")
    tap(phone, "[data-open=pencil]", "[aria-label='Held −1']")
    cat.do("adjust", pool=1)
    expect(at(phone.catch_up(), "#pencil > #toast")).to_have_text("That is at zero already.")
