"""One table's story, read in two languages."""

import html

import pytest

from tests.cast import open_table
from tests.languages.made_up import CODE, get, made_up
from tests.playbooks.story.party import seat_party

QUESTION = "Who is chasing you?"


def read(player, path, language):
    response = get(player.server, f"/t/{player.code}/{path}", player.token, language)
    assert response.status_code == 200
    return html.unescape(response.text)


@pytest.fixture(scope="module")
def mc(made_up_server):
    party = seat_party(2, made_up_server)
    mc = party.mc
    mc.do("begin_card", card=mc.do("add_card", title=QUESTION)["card"])
    mc.do("new_scene", title=f"{QUESTION} Dogs")
    rat = party.character(name="Rat", traits=["loyal", "loyal to Kite"], revealed=True)
    mc.do("injure_character", character=rat, injuries=2)
    party["Kite"].move(goal="Reach the weathervane", prevail=1)
    mc.do("journal", text="It rained")
    mc.do("end_evening", title="The flood")
    return mc


@pytest.mark.parametrize("path", ["recap", "chronicle/", "chronicle.md"])
def test_an_ended_evening_reads_in_each_language_and_keeps_what_was_typed(mc, path):
    for language, worded in (("en", str), (CODE, made_up), ("en", str)):
        text = read(mc, path, language)
        assert f"{worded('Scene')} 1: {worded(QUESTION)}" in text
        assert f"{worded('Scene')} 2: {QUESTION} Dogs" in text
        assert f"{worded('Evening')} 1: The flood" in text
        assert f"Kite {worded('succeeded')}: Reach the weathervane" in text
        assert worded(" made 1 move and won 1") in text
        assert "It rained" in text


@pytest.mark.parametrize("path", ["", "story/", "chronicle/", "chronicle.md"])
def test_a_trait_is_translated_only_while_it_is_the_lists_own(mc, path):
    assert "loyal, loyal to Kite" in read(mc, path, "en")
    text = read(mc, path, CODE).replace("\u2068", "").replace("\u2069", "")
    assert f"{made_up('loyal')}, loyal to Kite" in text


def test_the_log_counts_injuries_in_one_sentence(mc):
    assert "Rat took 2 injuries" in read(mc, "log/", "en")
    assert f"Rat {made_up('took 2 injuries')}" in read(mc, "log/", CODE)


def test_a_dashboard_with_no_cats_names_those_at_the_table(made_up_server):
    mc = open_table("gray-city", name="Hana", server=made_up_server)
    mc.join("Ben")
    assert "At the table: Hana, Ben" in read(mc, "", "en")
    assert f"{made_up('At the table')}: Hana, Ben" in read(mc, "", CODE)
