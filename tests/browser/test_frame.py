"""What surrounds every game: the home page, joining, the menu, the log and the back button."""

import re

from playwright.sync_api import expect

from sessions.games import all_games
from sessions.services.log import PAGE_SIZE
from tests.sessions.evening import Evening


def test_a_phone_on_plain_http_joins_by_a_sloppily_typed_code(device, server):
    code, phone = Evening(server).mc.code, device()
    phone.page.goto("/")
    assert phone.page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    for game in all_games().values():
        expect(phone.page.get_by_role("link", name=game.blurb)).to_be_visible()
    phone.shoot("home")
    phone.page.get_by_label("Join a table").fill(f" {code[:3].lower()} {code[3:]} ")
    phone.tap(phone.page.get_by_role("button", name="Join", exact=True))
    phone.page.get_by_label("Your name").fill("Cleo")
    phone.shoot("join")
    phone.tap("Take a seat")
    phone.connected().page.goto("/")
    expect(phone.page.get_by_role("link", name=code)).to_contain_text("Cleo")
    phone.shoot("home-with-a-table")


def test_back_closes_a_panel_and_then_leaves_the_page(device, server):
    phone = device()
    phone.page.goto("/")
    phone.sit(Evening(server).ana)
    phone.tap("invite others")
    phone.shoot("invite")
    phone.page.go_back()
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    expect(phone.page.locator("#pool")).to_be_visible()
    phone.tap("Menu")
    phone.shoot("menu")
    phone.tap("Close")
    phone.page.evaluate("history.back()")
    expect(phone.page).to_have_url(f"{phone.origin}/")


def test_the_theme_follows_the_phone_until_one_is_chosen(device, server):
    phone = device(theme="light").sit(Evening(server).ana)
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "light")
    phone.tap("Menu")
    phone.tap("Dark or light")
    phone.page.reload()
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_an_update_waits_for_a_finger_on_a_button(device, server):
    evening = Evening(server)
    laptop = device(size=(740, 900))
    laptop.page.clock.install()
    with laptop.page.expect_websocket() as socket:
        laptop.sit(evening.ana)
    laptop.page.locator("#key-explorer").hover()
    laptop.page.clock.pause_at(laptop.page.evaluate("Date.now()") / 1000 + 2)
    laptop.page.mouse.down()
    with socket.value.expect_event("framereceived", lambda frame: "html" in frame):
        evening.ana.do("adjust", cat=evening.kite, pool=1)
    assert laptop.page.locator("#pool").inner_text() == "9"
    laptop.page.mouse.up()
    laptop.page.clock.resume()
    expect(laptop.page.locator("#pool")).to_have_text("15")


def test_a_long_log_is_read_to_its_first_line_by_scrolling(device, server):
    evening = Evening(server)
    for _ in range(2 * PAGE_SIZE + 5):
        evening.ben.do("adjust", cat=evening.moxie, pool=1)
    phone = device().sit(evening.ana, "log/")
    phone.shoot("log")
    phone.tap(phone.page.get_by_role("link", name="Earlier"))
    expect(phone.page).to_have_url(re.compile(r"/log/\d+/"))
    phone.page.wait_for_load_state()
    phone.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(phone.page.get_by_text("Mara opened the table")).to_be_attached()


def test_the_manifest_names_icons_that_exist(device):
    page = device().page
    page.goto("/")
    sizes = page.evaluate("""async () => {
        const address = document.querySelector("link[rel=manifest]").href;
        const { icons } = await (await fetch(address)).json();
        return Promise.all(icons.filter(({ type }) => type === "image/png").map(async ({ src }) => {
            const image = Object.assign(new Image(), { src: new URL(src, address) });
            await image.decode();
            return image.naturalWidth;
        }));
    }""")
    assert sizes == [192, 512]


def test_where_the_browser_allows_it_the_screen_is_kept_awake(device, server):
    phone = device(host="127.0.0.1")
    phone.page.add_init_script("""
        window.locks = [];
        const request = WakeLock.prototype.request;
        WakeLock.prototype.request = function (kind) {
            locks.push(kind);
            return request.call(this, kind);
        };
    """)
    phone.sit(Evening(server).ana)
    assert phone.page.evaluate("locks") == ["screen"]
    # A browser drops the lock when the page is hidden, so coming back must ask again.
    for hidden in (True, False):
        phone.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
    assert phone.page.evaluate("locks") == ["screen", "screen"]
