"""All that one device can do, with no network."""

import io
import json
import re
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from sessions.games import all_games
from tests.browser.test_ghosts import arrange
from tests.cast import Player
from tests.server import wait_until
from tests.trackers.ghosts.duel import SOUTH_BLUE

pytestmark = pytest.mark.sweep

BG_STATS = "https://app.bgstatsapp.com/"
NAMES = {"ghosts": ["Ana"], "gray-city": ["Ana"], "score-pad": ["Skull", "Ana", "Ben"]}
PICTURE_SIZE = """async (drawn) => {
    const picture = Object.assign(new Image(), { src: drawn.href.baseVal });
    await picture.decode();
    return [picture.naturalWidth, picture.naturalHeight];
}"""
# Every page that links lead to from here, once for each kind, with what it names.
CRAWL = """async (app) => {
    const [queue, kinds, pages] = [[app], new Set(), []];
    for (const address of queue) {
        const kind = address.replace(/[?].*|[0-9a-f]{32}/g, "");
        if (kinds.has(kind)) continue;
        kinds.add(kind);
        const answer = await fetch(address);
        const isPage = answer.headers.get("Content-Type").startsWith("text/html");
        const html = isPage ? await answer.text() : "";
        const page = new DOMParser().parseFromString(html, "text/html");
        const named = ["href", "src", "action", "hx-get", "hx-post"].flatMap((name) =>
            [...page.querySelectorAll(`[${name}]`)].map((it) => it.getAttribute(name)));
        const invites = page.querySelector(".qr, [data-link]")
            || /Invite|the code|own phone/.test(html);
        pages.push({ address, status: answer.status, named, invites: Boolean(invites) });
        for (const link of page.querySelectorAll("a[href]")) {
            const { href } = new URL(link.getAttribute("href").split("#")[0], address);
            if (href.startsWith(app)) queue.push(href);
        }
    }
    return pages;
}"""


def test_the_first_visit_shows_its_progress_and_asks_no_other_host(first_visit):
    phone, host = first_visit
    assert phone.progress == 1
    assert any(".bin" in url for url in phone.asked)
    assert [url for url in phone.asked if not url.startswith(host.url)] == []


def test_a_game_is_played_to_its_result_and_found_in_the_statistics(pocket):
    [worker] = pocket.tab.workers
    pocket.start("ghost-and-catsle", "Ana")
    pocket.press("#act-move")
    pocket.sees("#ap", "3")
    pocket.tap("End turn")
    pocket.sees("h1", "Bard’s turn")
    pocket.press("#act-card", "#play-curtain-climbing")
    pocket.tap("Found a part")
    pocket.press("#find-part", "#find-part")
    pocket.tap("Reached the bard")
    pocket.sees("#result", "The cats win")
    pocket.shoot("pocket-result")
    pocket.tap("Menu")
    pocket.follow("Home")
    pocket.sees("main", "This browser may clear your games")
    pocket.shoot("pocket-home-later")
    pocket.follow("People, plays and statistics")
    pocket.follow("Statistics")
    pocket.sees("main", "Ghost & Catsle")
    assert (pocket.tab.workers, pocket.loads) == ([worker], 1)
    pocket.tab.reload()
    pocket.ready().sees("main", "Ghost & Catsle")
    pocket.tab.evaluate("history.back()")
    pocket.sees("#people", "Ana")

    for slug in all_games():
        pocket.start(slug, *NAMES.get(slug, ["Ana", "Ben"]))
    app = f"{pocket.url}app/"
    pages = pocket.page.evaluate(CRAWL, app)
    assert len(pages) > 60
    assert [it["address"] for it in pages if it["status"] != 200 or it["invites"]] == []
    named = {
        urljoin(it["address"], name.replace(" ", "%20")) for it in pages for name in it["named"]
    }
    strays = {it for it in named if not it.startswith((pocket.url, BG_STATS))}
    assert strays == set()


def test_a_cat_is_made_with_a_photo_and_goes_home_in_its_table(pocket, server):
    pocket.start("gray-city", "Ana")
    pocket.follow("Acrocat")
    pocket.connected().tap("Kite")
    pocket.press("[value=great-leap]", "[value=explorer]")
    pocket.follow(pocket.button("Make this cat"))
    pocket.connected().press("#key-explorer", "#is-wet", "#undo")
    expect(pocket.at("#is-wet")).to_have_attribute("aria-pressed", "false")
    pocket.shoot("pocket-sheet")

    Image.new("RGB", (2000, 1000), "teal").save(photo := io.BytesIO(), "JPEG")
    table = pocket.table
    pocket.go(f"{table}draw/")
    pocket.connected().tap("Face or photo")
    picker = pocket.page.get_by_label("A photo or a picture file")
    picker.set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"%PDF"})
    pocket.sees("dialog[open]", "This is a PDF")
    picker.set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()})
    assert pocket.at("#board image").evaluate(PICTURE_SIZE) == [512, 256]

    pocket.go(f"{table}seats/")
    pocket.connected().shoot("pocket-seats")
    file = pocket.download(pocket.page.get_by_text("Download the table as a file"))
    assert re.fullmatch(r"gray-city-\w{6}-[\d-]+\.json", file.suggested_filename)
    content = file.path().read_bytes()
    answer = server.http.post("/api/v1/imports", json=json.loads(content))
    home = Player(**answer.json(), server=server)
    [kite] = home.view["cats"]
    assert (
        kite["name"],
        kite["pool"],
    ) == ("Kite", 14)

    home.do("adjust", cat=kite["id"], pool=2)
    pocket.bring(home.call("GET", "/export").content)
    pocket.follow(pocket.at("main a[href*='/t/']").first)
    pocket.sees("#pool", "16")
    assert pocket.at("#sheet-head image").evaluate(PICTURE_SIZE) == [512, 256]
    assert pocket.stored("SELECT count(*) FROM tables_table") == [(1,)]


def test_the_computer_plays_ghosts(pocket):
    pocket.go("new/ghosts/")
    pocket.shoot("pocket-ghosts")
    expect(pocket.page.get_by_label("A friend")).to_have_count(0)
    pocket.page.get_by_label("Hard computer").check()
    pocket.page.get_by_label("Your name").fill("Ana")
    pocket.follow(pocket.button("Start"))
    arrange(pocket.connected(), SOUTH_BLUE)
    pocket.sees("#prompt", "Your move")
    pocket.press("#b2", "#b3")
    pocket.sees("#bar-latest", "Computer moved")
    pocket.tap(re.compile("^Undo: b2 to b3"))
    expect(pocket.at("#board .last")).to_have_count(0)


def test_a_playbook_is_written_plays_are_imported_and_the_rules_are_searched(sheet):
    table = sheet.table
    sheet.go(f"{table}playbooks/")
    sheet.follow("Start blank")
    sheet.connected()
    # It opens the parts that must be filled in.
    sheet.press("#save")
    names = {"name": "The Librarian", "blurb": "Naps.", "talents-0-name": "Footnote"}
    for field, value in (names | {"keys-0-name": "Reader", "keys-1-name": "Napper"}).items():
        sheet.at(f"#id_{field}").fill(value)
    sheet.press("#save")
    sheet.follow(sheet.at("#confirm"))
    book = sheet.download(sheet.at("#homebrew-the-librarian").get_by_text("Download"))
    assert "The Librarian" in book.path().read_text()

    # A page for paper has none of the app's scripts.
    sheet.go(f"{table}print/blank/acrocat/")
    sheet.follow("Back")
    sheet.go("")
    sheet.follow("People, plays and statistics")
    sheet.follow("Import and export")
    plays = b"Date,Game,Player,Score\n2030-01-02,Skull,Ana,3\n2030-01-02,Skull,Ben,1\n"
    file = {"name": "plays.csv", "mimeType": "text/csv", "buffer": plays}
    sheet.at("input[type=file]").set_input_files(file)
    sheet.follow(sheet.at("[name=confirm]"))
    sheet.sees("#added", "New plays: 1")

    sheet.go("rules/ghosts/")
    sheet.at("input[type=search]").fill("can I move diagonaly")
    sheet.sees("#rules-found", "step")


def test_a_file_is_shared_where_the_browser_can(sheet):
    sheet.tab.evaluate("""() => Object.assign(navigator, {
        canShare: () => true,
        share: async ({ files: [file] }) => (window.shared = JSON.parse(await file.text()).format),
    }) && null""")
    sheet.tap("Menu")
    sheet.follow("Seats")
    sheet.tap(sheet.page.get_by_text("Download the table as a file"))
    sheet.tab.get_by_role("button", name="Share").wait_for()
    sheet.shoot("pocket-share")
    sheet.tab.get_by_role("button", name="Share").click()
    wait_until(lambda: sheet.tab.evaluate("window.shared") == "companion-table")
