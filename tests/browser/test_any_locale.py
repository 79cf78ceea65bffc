"""What depends on the reader's script, keyboard or time zone."""

from datetime import UTC, datetime, timedelta, timezone

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.cast import open_table
from tests.playbooks.litter import make_cat
from tests.playbooks.story.party import seat_party
from tests.safekeeping.running import succeeds

DAN, RUTH = "דן", "רות"

LEFT_EDGES = """(element, words) => {
  const nodes = [], walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return words.map((word) => {
    const node = nodes.find((each) => each.data.includes(word)), range = new Range();
    range.setStart(node, node.data.indexOf(word));
    range.setEnd(node, node.data.indexOf(word) + word.length);
    return range.getBoundingClientRect().left;
  });
}"""


def assert_left_to_right(locator, *words):
    edges = locator.evaluate(LEFT_EDGES, words)
    assert edges == sorted(edges), words


def test_right_to_left_text_reads_in_its_own_order(device, server):
    mc = open_table("gray-city", name=DAN, server=server)
    cat = make_cat(mc.join(RUTH), "dandy", name="מיצי")
    cat.do("cat_notes", text="أين Moxie الآن")
    mc.do("new_scene", title="أين Moxie الآن")
    phone = device(size=(390, 664)).sit(mc)
    for place in (".scene-title", "#latest"):
        assert_left_to_right(phone.page.locator(place), "الآن", "Moxie", "أين")
    phone.shoot("right-to-left")
    phone.sit(mc, f"sheet/?cat={cat.id}")
    assert_left_to_right(phone.page.locator(".typed"), "الآن", "Moxie", "أين")
    phone.page.goto("/")
    assert_left_to_right(phone.page.locator(".entry").filter(has_text=mc.code), DAN, RUTH)


def test_every_date_is_the_readers_own(device, server):
    # A zone that is on another day than UTC just now, and not near its own midnight.
    zone, hours = ("Etc/GMT+12", -12) if datetime.now(UTC).hour < 11 else ("Etc/GMT-14", 14)
    settings = {"best_of": 3, "board": "table", "opponent": "Ben"}
    host = open_table("ghosts", settings, name=DAN, server=server)
    host.do("escape", side="south")
    host.do("next_match")
    host.do("escape", side="south")
    phone = device(timezone_id=zone, locale="en-US").sit(host)
    expect(phone.page.locator("#result h2")).to_contain_text(f"\u2068{DAN}\u2069")
    phone.tap("Rematch")
    then = datetime.now(timezone(timedelta(hours=hours)))
    day = f"{then:%b} {then.day}"

    phone.page.goto(f"/t/{host.code}/seats/")
    with phone.page.expect_download() as download:
        phone.tap(phone.page.get_by_role("link", name="Download the table"))
    assert download.value.suggested_filename.endswith(f"{then.date()}.json")

    listed = succeeds("recover", "--data", server.data, TZ=zone, **server.env)
    assert f"{host.code}  {then.date()}" in listed

    phone.page.clock.set_fixed_time(then + timedelta(days=3))
    phone.page.goto("/")
    expect(phone.page.locator("time")).to_have_text([day])
    phone.page.goto(f"/t/{host.code}/log/1000/")
    expect(phone.page.locator("time").first).to_have_text(day)


def test_shortcuts_work_on_russian_hebrew_and_azerty_keyboards(device, server):
    mc = device(size=LAPTOP).sit(seat_party(2, server).mc)
    panel = mc.page.locator("dialog[open]")
    for key, code, title in [
        ("ц", "KeyW", "Worse outcomes"),
        ("'", "KeyW", "Worse outcomes"),
        ("w", "KeyZ", "Worse outcomes"),
        ("é", "Digit2", "Call on Moxie"),
        ("z", "KeyW", None),
        (",", "KeyM", None),
    ]:
        mc.page.locator("body").dispatch_event("keydown", {"key": key, "code": code})
        expect(panel.locator("h2")).to_have_text([title] if title else [])
        mc.page.keyboard.press("Escape")
        expect(panel).to_have_count(0)


def test_a_click_on_new_scene_is_followed_by_typing(device, server):
    party = seat_party(2, server)
    mc = device(size=LAPTOP).sit(party.mc)
    mc.tap("New scene")
    mc.page.keyboard.type("The court\n")
    expect(mc.page.locator(".scene-title")).to_contain_text("The court")
    assert party.mc.view["story"]["characters"] == []
