"""Reading, searching, setting up and teaching from the rules, on a small phone."""

import json

import pytest
from playwright.sync_api import expect

from sessions.paths import FIXTURES
from tests.cast import open_table
from tests.games.examples import EXAMPLES

SMALL = (390, 664)


def answers(phone):
    return phone.page.locator(".rules-answer")


def test_a_newcomer_goes_from_home_to_an_answer_and_still_searches_offline(device):
    phone = device(size=SMALL)
    page = phone.page
    page.goto("/")
    phone.shoot("rules-home")
    phone.tap(page.get_by_role("link", name="Rules", exact=True).first)
    phone.shoot("rules-topics")
    search, lines = page.get_by_role("searchbox"), page.locator(".rules-line:visible")
    search.press_sequentially("heal")
    expect(answers(phone).first).to_contain_text("erase as many as three")
    expect(page.locator("#rest")).to_be_hidden()
    phone.shoot("rules-answers")
    search.fill("xylophone")
    expect(page.locator(".notice:visible")).to_contain_text("No rule mentions that")

    phone.context.set_offline(True)
    search.fill("What is the Great leap?")
    search.press("Enter")
    expect(lines).to_contain_text(["daring jump"])
    expect(page.locator(".notice:visible")).to_contain_text("out of reach")
    phone.shoot("rules-offline")
    search.fill("xylophone")
    expect(page.locator("#rules-none")).to_be_visible()
    search.fill("")
    expect(page.locator("#rest")).to_be_visible()
    expect(lines).to_have_count(0)

    phone.context.set_offline(False)
    search.fill("I died")
    expect(answers(phone).first).to_contain_text("you are dying")
    page.evaluate("location.hash = 'playbook-magus'")
    expect(page.locator("#playbook-magus .rules-line").first).to_be_in_viewport()
    expect(search).to_have_value("")
    phone.shoot("rules-playbook")


def test_a_table_opens_on_a_topic_and_its_updates_spare_the_search(device, server):
    host = open_table("gray-city", server=server)
    phone = device(size=SMALL).sit(host, "rules/#dying")
    expect(phone.page.locator("#dying .rules-line").first).to_be_in_viewport()
    phone.shoot("rules-at-a-topic")
    search = phone.page.get_by_role("searchbox")
    search.fill("how do I get more coins")
    search.blur()
    expect(answers(phone).first).to_contain_text("one of your keys")
    # A new playbook makes the server send the whole of the rules again.
    playbook = json.loads((FIXTURES / "example-playbook.json").read_bytes())
    host.do("add_playbook", playbook=playbook)
    expect(phone.page.locator(f"#playbook-{playbook['slug']}")).to_be_attached()
    expect(search).to_have_value("how do I get more coins")
    expect(answers(phone).first).to_contain_text("one of your keys")
    search.fill(playbook["name"])
    expect(answers(phone).first.locator("h2")).to_have_text(playbook["name"])


def test_the_checklist_follows_the_choices_and_keeps_its_ticks(device, server):
    phone = device(size=SMALL)
    page = phone.page
    page.goto("/rules/isle-of-cats/?show=setup")
    steps, ticked = page.locator(".rules-steps li:visible"), page.locator(".rules-steps :checked")
    expect(steps.last).to_contain_text("Draw 8 cats")
    phone.tap(page.get_by_label("5", exact=True))
    phone.tap(page.get_by_label("Kittens", exact=True))
    phone.tap(steps.first.locator("label"))
    page.reload()
    expect(steps).to_contain_text(["island", "With kittens", "Deal 3", "18 cats", "4 kittens"])
    expect(ticked).to_have_count(1)
    phone.shoot("rules-checklist")
    phone.tap("Clear the ticks")
    page.reload()
    expect(ticked).to_have_count(0)

    host = open_table("ghosts", {"board": "phones"}, server=server)
    phone.sit(host, "rules/?show=setup")
    for step in steps.all():
        expect(page.get_by_text("All set")).to_be_hidden()
        phone.tap(step.locator("label"))
    host.join("Ben")
    phone.catch_up()
    expect(page.get_by_text("All set")).to_be_visible()
    phone.shoot("rules-checklist-done")


@pytest.mark.parametrize("slug", ["ghost-and-catsle", "ghostland", "ghosts", "isle-of-cats"])
def test_the_teaching_summary_fits_one_screen(device, server, slug):
    phone = device(size=SMALL)
    phone.page.goto(f"/rules/{slug}/?show=teach")
    expect(phone.page.locator(".rules-teaching dd").last).to_be_in_viewport(ratio=1)
    assert phone.overflow() == (0, 0)
    phone.shoot(f"rules-teach-{slug}")
    phone.sit(open_table(slug, EXAMPLES[slug].SETTINGS[0], server=server), "rules/?show=teach")
    assert phone.overflow() == (0, 0)
