"""Terms, ready-made cats, the practice move and the menu."""

import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from playbooks.learning.suggestions import favourites, suggested_cat
from playbooks.learning.terms import glossary_of
from playbooks.rules.cats.library import shipped
from playbooks.rules.cats.playbook import Playbook
from playbooks.screens.reference import in_full
from playbooks.templatetags.terms import with_terms
from sessions.games import all_games
from sessions.paths import FIXTURES, STATIC
from sessions.screens.menu import grouped
from tests.cast import open_table
from tests.memory import open_in_memory
from tests.playbooks.litter import make_cat

EXAMPLE = json.loads((FIXTURES / "example-playbook.json").read_text("utf-8"))
PRACTICE = "/learn/gray-city/practice/"
every_playbook = pytest.mark.parametrize("playbook", shipped().values(), ids=shipped())


def linked(html):
    return dict(re.findall(r'href="#term-(\w+)">(.*?)</a>', html))


def words_of(response):
    main = re.search(r"<main.*</main>", response.content.decode(), re.DOTALL)[0]
    return " ".join(strip_tags(main).split())


def test_each_term_is_linked_the_first_time_and_as_it_was_written():
    text = "The MC sees a Wisp. Its tether has keys, a key and a FADING box, but is not fading."
    html = with_terms(text, glossary_of(shipped()["shadow"]))
    assert linked(html) == {
        "mc": "MC",
        "state": "Wisp",
        "bonded": "tether",
        "key": "keys",
        "track": "FADING",
        "box": "box",
    }
    assert html.count("<a") == 6 and strip_tags(html) == text


@pytest.mark.parametrize("name", ["amp", "class", "<b>", "a & b", "(", "x27"])
def test_a_homebrew_term_and_the_text_around_it_stay_text(name):
    playbook = Playbook.model_validate(EXAMPLE | {"bond": EXAMPLE["bond"] | {"name": name}})
    html = with_terms(f"<i>'&' key</i> {name} .", glossary_of(playbook))
    assert html.startswith("&lt;i&gt;&#x27;&amp;&#x27; <a") and "<b>" not in html
    assert linked(html).keys() == {"key", "bonded"}


@every_playbook
def test_every_term_on_a_sheet_and_in_the_maker_has_its_meaning_there(db, playbook):
    player = open_table("gray-city").join("Ana")
    make_cat(player, playbook.slug)
    for html in (player.page(""), player.page(f"new-cat/?playbook={playbook.slug}")):
        assert {"track", "bonded", "key", "talent", "mc"} <= linked(html).keys()
        assert set(re.findall(r'"#term-(\w+)', html)) <= set(re.findall(r'id="term-(\w+)', html))


def test_a_talent_says_what_it_needs_before_it_is_picked(db):
    maker = open_table("gray-city").join("Ana").page("new-cat/?playbook=shadow")
    assert "Needs every FADING box marked." in maker
    for playbook in shipped().values():
        for talent in playbook.talents:
            assert ("Needs" in in_full(talent, playbook.steady.track)) == bool(talent.needs)


@every_playbook
def test_a_ready_made_cat_is_legal_and_has_the_picks_meant_for_it(playbook):
    player, best = open_in_memory("gray-city", {"solo": True}), favourites()[playbook.slug]
    player.do("create_cat", **suggested_cat(playbook).model_dump())
    cat = player.view["cats"][0]
    assert cat["name"] == best.name and best.talent in cat["talents"]
    assert set(best.keys) <= set(cat["keys"])
    assert suggested_cat(playbook, {best.name}).name in set(playbook.names) - {best.name}


def test_a_homebrew_playbook_gets_a_ready_made_cat_whose_talent_works_at_once():
    den = {"slug": "den", "name": "Den", "text": "", "effect": "den", "choices": ["a", "b", "c"]}
    late = {"slug": "late", "name": "Late", "text": "", "needs": "last_box"}
    playbook = Playbook.model_validate(EXAMPLE | {"names": [], "talents": [late, den]})
    player = open_in_memory("gray-city", {"solo": True})
    player.do("add_playbook", playbook=playbook.model_dump())
    player.do("create_cat", **suggested_cat(playbook).model_dump())
    cat = player.view["cats"][0]
    assert (cat["name"], cat["talents"], cat["den"]) == (playbook.name, ["den"], ["a", "b"])


def test_the_introduction_can_be_read_in_a_minute(db, client):
    minute = re.search(r'id="minute">.*?</ol>', client.get("/learn/gray-city/").text, re.DOTALL)[0]
    assert 100 < len(strip_tags(minute).split()) <= 180


def test_a_practice_move_follows_the_real_rules_and_writes_nothing(db, client):
    move = "?coins=4&heads=2&try=x&harms_way=on&prevail=1&unscathed=1"
    with CaptureQueriesContext(connection) as queries:
        outcome = words_of(client.get(PRACTICE + move))
        paid = words_of(client.get(PRACTICE + move + "&key=eavesdropper"))
        rested = words_of(client.get(PRACTICE + move + "&key=eavesdropper&rest=on"))
    assert "You had 9, and have 5." in outcome and "Marks FADING box 1." in outcome
    assert "from 5 to 8" in paid and "sets your pool to 9" in rested
    assert all(query["sql"].startswith("SELECT") for query in queries)


def test_a_practice_toss_falls_by_chance_and_stays_through_a_reload(db, client):
    addresses = [client.get(PRACTICE + "?coins=9").url for _ in range(20)]
    assert len({re.search(r"heads=(\d)", address)[1] for address in addresses}) > 1
    assert words_of(client.get(addresses[0])) == words_of(client.get(addresses[0]))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("coins=12", "has 9 coins to toss"),
        ("coins=many", "coins"),
        ("coins=2&heads=1&try=x&prevail=2", "the toss showed 1 head"),
        ("prevail=1", "Toss first"),
        ("key=none", "none"),
    ],
)
def test_a_spoilt_practice_address_names_its_fault(db, client, query, cause):
    response = client.get(f"{PRACTICE}?{query}")
    assert 400 <= response.status_code < 500 and cause in words_of(response)


def test_at_a_table_the_practice_is_with_a_fresh_copy_of_ones_own_cat(db):
    host = open_table("gray-city", {"solo": True})
    host.do("add_playbook", playbook=EXAMPLE)
    pick = suggested_cat(Playbook.model_validate(EXAMPLE)).model_dump()
    cat = host.do("create_cat", **pick | {"name": "<Kipper>"})["cat"]
    host.do("adjust", cat=cat, pool=-5)
    html = host.page("learn/practice/?coins=1&heads=1&try=x")
    assert "Practice, as &lt;Kipper&gt;" in html and EXAMPLE["prevail"] in html
    assert f'id="stake-{Playbook.model_validate(EXAMPLE).pool}"' in host.page("learn/practice/")


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_each_screen_in_a_menu_has_an_icon_of_its_own(game):
    drawn = set(re.findall(r'id="(\w+)"', (STATIC / "icons.svg").read_text()))
    names = [name for names in game.menu_groups.values() for name in names] or game.screens
    icons = [it.icon for _, links in grouped(dict.fromkeys(names, ""), game) for it in links]
    assert len(set(icons)) == len(names) and set(icons) <= drawn


def test_a_playbook_named_with_the_does_not_get_a_second_one(db):
    mc = open_table("gray-city")
    mc.do("add_playbook", playbook=EXAMPLE | {"name": "The Thief"})
    ana = mc.join("Ana")
    ana.do("create_cat", **suggested_cat(Playbook.model_validate(EXAMPLE)).model_dump())
    for html in (mc.page(), ana.page(f"new-cat/?playbook={EXAMPLE['slug']}")):
        assert "Thief" in html and "the the" not in html.lower()


def test_every_term_leads_to_a_topic_of_the_rules(db, client):
    rules = client.get("/rules/gray-city/").text
    for playbook in shipped().values():
        assert [it.rule for it in glossary_of(playbook) if f'id="{it.rule}"' not in rules] == []
