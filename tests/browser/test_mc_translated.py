"""What the MC picks from a list in another language is stored in English."""

from playwright.sync_api import expect

from tests.languages.made_up import CODE, made_up
from tests.playbooks.story.party import seat_party


def panel(device):
    return device.page.locator("dialog[open]")


def test_a_trait_stays_the_lists_own_until_it_is_edited(device, made_up_server):
    party = seat_party(2, made_up_server)
    party.character(name="Rat", traits=["loyal", "greedy"])
    mc = device(server=made_up_server, locale=CODE).sit(party.mc)
    mc.page.locator("[data-open=edit-character]").click()
    first, second = panel(mc).locator("[name='traits[]']").all()
    expect(first).to_have_value(made_up("loyal"))
    second.fill(made_up("greedy at night"))
    mc.tap(made_up("Save"))
    (rat,) = party.mc.view["story"]["characters"]
    assert rat["traits"] == ["loyal", made_up("greedy at night")]

    mc.page.keyboard.press("w")
    expect(panel(mc)).to_contain_text(made_up("The plan goes wrong"))


def test_a_card_from_a_question_keeps_the_question(device, made_up_server):
    party, question = seat_party(1, made_up_server), "Who is chasing you?"
    mc = device(server=made_up_server, locale=CODE).sit(party.mc, "desk/")
    mc.tap(made_up(question))
    expect(panel(mc).locator("[name=title]")).to_have_value(made_up(question))
    mc.tap(made_up("Put it on the desk"))
    assert [card["title"] for card in party.mc.view["cards"]] == [question]
    expect(mc.page.locator(".index-card h3")).to_have_text(made_up(question))
