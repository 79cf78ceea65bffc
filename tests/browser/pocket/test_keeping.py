"""Nothing that was answered is lost."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.server import wait_until

pytestmark = pytest.mark.sweep

# Adds one coin after another, and tells the test of each tap that is answered.
KEEP_TAPPING = """() => {
    const plain = window.fetch;
    window.fetch = async (address, options) => {
        const answer = await plain(address, options);
        if (options.method === "POST" && answer.ok) console.info(JSON.parse(options.body).id);
        return answer;
    };
    const tap = () => {
        if (!Object.keys(localStorage).some((key) => key.startsWith("outbox:")))
            document.getElementById("pool-more").click();
        setTimeout(tap, 4);
    };
    tap();
}"""
FORGET_TAPS = """(ids) => {
    for (const key of Object.keys(localStorage))
        if (ids.some((id) => key.endsWith(id))) localStorage.removeItem(key);
}"""
# The next writes fail, as when a phone cuts off the database of a page in the background.
FAIL_WRITES = """(left) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
        if (left-- > 0) throw new DOMException("Connection lost", "UnknownError");
        return put.apply(this, values);
    };
}"""
COINS = "SELECT order_id FROM tables_logentry WHERE type = 'adjust'"


def expect_pool(phone, coins):
    expect(phone.at("#pool")).to_have_text(str(coins))


def until_answered(phone):
    wait_until(lambda: phone.page.evaluate("!/outbox:/.test(Object.keys(localStorage))"), 120)


# Four kills go once through each way of killing.
@pytest.mark.parametrize("kills", [4, pytest.param(20, marks=pytest.mark.thorough)])
def test_no_answered_tap_is_lost_or_doubled_when_the_page_is_killed(sheet, kills):
    random, answered = Random(17), []
    for kill in range(kills):
        before = len(answered)
        sheet.tab.on("console", lambda it: it.type == "info" and answered.append(it.text))
        sheet.page.evaluate(KEEP_TAPPING)
        wait_until(lambda least=before + 2: sheet.tab.wait_for_timeout(5) or len(answered) > least)
        sheet.tab.wait_for_timeout(random.uniform(0, 150))
        sheet.kill(["renderer", "browser"] if kill % 2 else ["renderer"])
        # Or a tap whose answer the outbox had not yet noted would be sent again, and hide a loss.
        if kill % 4 < 2:
            sheet.launch().context.add_init_script(f"({FORGET_TAPS})({json.dumps(answered)})")
        sheet.open().ready()

    until_answered(sheet.connected())
    shown = int(sheet.at("#pool").text_content())
    counted = [order for (order,) in sheet.stored(COINS)]
    assert len(counted) == len(set(counted)) == shown - 9
    assert set(answered) <= set(counted)
    assert len(set(answered)) > 2 * kills


def test_a_later_start_shows_the_last_screen_and_takes_taps_while_python_wakes(sheet):
    sheet.press("#pool-more")
    expect_pool(sheet, 10)
    sheet.close()
    # The worker is held back, so that all this happens before Python has started.
    sheet.launch().context.add_init_script("""
        const [Plain, held] = [Worker, []];
        window.Worker = class {
            constructor(...source) {
                window.release = () => {
                    const worker = new Plain(...source);
                    worker.onmessage = this.onmessage;
                    this.postMessage = (message) => worker.postMessage(message);
                    held.forEach(this.postMessage);
                };
            }
            postMessage(message) { held.push(message); }
        };
    """)
    sheet.open()
    expect_pool(sheet, 10)
    for _ in range(2):
        sheet.tap(sheet.at("#pool-more"), wait=False)
    expect_pool(sheet, 12)
    sheet.sees("#status", "2 taps waiting")
    sheet.context.set_offline(True)
    sheet.shoot("pocket-waking")
    assert "Offline" not in sheet.at("#status").text_content()
    sheet.tab.evaluate("release()")
    until_answered(sheet.ready())
    expect_pool(sheet, 12)
    assert len(sheet.stored(COINS)) == 3


def test_a_second_tab_takes_over_and_the_first_can_take_it_back(sheet):
    first, address = sheet.tab, sheet.page.url
    sheet.press("#pool-more")
    # As from "Open in new tab".
    sheet.open(address.removeprefix(sheet.url)).ready().connected().press("#pool-more")
    expect_pool(sheet, 11)
    second, sheet.tab = sheet.tab, first
    expect(first.get_by_text("open in another tab")).to_be_visible()
    sheet.shoot("pocket-elsewhere")
    with first.expect_navigation():
        first.get_by_role("button", name="Use it here").click()
    expect(second.get_by_text("open in another tab")).to_be_visible()
    sheet.ready().connected()
    expect_pool(sheet, 11)

    # A write that the other tab had begun as it lost the lock.
    second.evaluate("""async () => {
        const { src } = document.querySelector("[type=module]");
        const storage = await import(new URL("storage.js", src));
        const head = await storage.readHead();
        await storage.write({ ...head, revision: head.revision + 1 }, []);
    }""")
    sheet.tap(sheet.at("#pool-more"), wait=False)
    with first.expect_navigation():
        first.get_by_role("button", name="Use it here").click()
    until_answered(sheet.ready().connected())
    assert len(sheet.stored(COINS)) == 3


def test_a_tap_outlasts_storage_that_fails_and_a_damaged_copy_of_the_app(sheet, host, pocket_site):
    table = sheet.table
    sheet.tab.workers[0].evaluate(FAIL_WRITES, 1)
    sheet.press("#pool-more")
    until_answered(sheet)
    sheet.tab.workers[0].evaluate(FAIL_WRITES, 2)
    sheet.tap(sheet.at("#pool-more"), wait=False)
    expect(sheet.tab.get_by_text("The app stopped.")).to_be_visible()
    expect(sheet.tab.get_by_role("button", name="Save a backup file")).to_be_visible()
    sheet.shoot("pocket-stopped")

    sheet.tab.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        for (const request of await cache.keys())
            if (request.url.endsWith(".bin")) await cache.put(request, new Response("damaged"));
    }""")
    sheet.tab.reload()
    host.serve(pocket_site)
    with sheet.tab.expect_navigation(url=lambda it: "build=" in it):
        sheet.tab.get_by_role("button", name="Download it again").click()
    sheet.ready().go(table)
    until_answered(sheet.connected())
    assert len(sheet.stored(COINS)) == 2
    sheet.faults.clear()


def test_a_full_quota_refuses_the_tap_and_keeps_the_rest(sheet):
    sheet.press("#pool-more")
    sheet.close()
    # Chromium remembers for a while that there was room, so it starts afresh.
    origin = sheet.url.rsplit("/", 2)[0]
    tools = sheet.launch().context.new_cdp_session(sheet.context.pages[0])
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    sheet.open().ready().connected().press("#pool-more")
    sheet.sees("#toast", "This browser would not store that, so nothing was changed.")
    expect_pool(sheet, 10)
    table = sheet.table
    assert len(sheet.stored(COINS)) == 1

    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    sheet.go(table)
    sheet.connected().press("#pool-more")
    expect_pool(sheet, 11)
    assert len(sheet.stored(COINS)) == 2
    sheet.faults = [it for it in sheet.faults if "status of 507" not in it]


def test_a_backup_is_restored_and_what_it_replaced_is_kept(sheet):
    table = sheet.table
    backup = sheet.backup().read_bytes()
    sheet.sees("main", "The browser may clear them")
    sheet.shoot("pocket-this-device")
    sheet.go(table)
    sheet.connected().press("#pool-more")

    for content, cause in (
        (json.dumps({"format": "companion-table"}).encode(), "This is not a backup"),
        (backup[: len(backup) // 2], "damaged or cut short"),
        (backup.replace(b"pocket_device", b"pocket_devise"), "a server’s backup"),
        (backup.replace(b"0001_initial", b"0999_initial"), "from a newer version"),
    ):
        sheet.bring(content, "this-device/", "Restore it")
        sheet.sees("[role=alert]", cause)
    assert len(sheet.stored(COINS)) == 1

    sheet.bring(backup, "this-device/", "Restore it")
    sheet.sees("main", "The backup is restored.")
    replaced = sheet.download("Save the copy from before").path().read_bytes()
    sheet.go(table)
    expect_pool(sheet.connected(), 9)
    sheet.bring(replaced, "this-device/", "Restore it")
    sheet.go(table)
    expect_pool(sheet.connected(), 10)
    sheet.faults = [it for it in sheet.faults if "status of 400" not in it]
