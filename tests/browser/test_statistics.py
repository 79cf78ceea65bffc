"""The statistics pages on a phone."""

from playwright.sync_api import expect

from sessions.pages.devices import COOKIE
from tests.groups.club import new_club


def test_from_no_plays_to_a_game_a_person_and_a_year_in_review(device, server):
    club, phone = new_club("Thursdays", server), device(size=(390, 664))
    phone.context.add_cookies([{"name": COOKIE, "value": club.token, "url": phone.origin}])
    page = phone.page
    page.goto(f"/g/{club.key}/statistics/")
    phone.shoot("statistics-empty")

    table = club.open("ghosts", {"board": "table", "opponent": "Bartholomew" * 5}, name="Ana")
    for _ in range(2):
        table.do("escape", side="south")
        table.do("next_match")
        table.do("escape", side="south")
        table.do("rematch")
    page.reload()
    phone.shoot("statistics")
    for name, link in (("game", "Ghosts"), ("person", "Ana"), ("review", "in review")):
        phone.tap(page.get_by_role("link", name=link).first)
        expect(page.get_by_role("heading", level=1)).to_contain_text(link)
        phone.shoot(f"statistics-{name}")
        phone.tap(page.get_by_role("link", name="Statistics"))
