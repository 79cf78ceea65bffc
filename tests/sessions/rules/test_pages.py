"""The rules pages, with a table and with none."""

import json
import re
from collections import Counter
from html import unescape
from itertools import product

import pytest
from django.template import Engine

from sessions import games
from sessions.engine import Game
from sessions.paths import FIXTURES, STATIC
from sessions.trackers.ghosts import Ghosts
from tests.cast import call, new_client, open_table
from tests.games.examples import EXAMPLES

pytestmark = pytest.mark.django_db

BOARD_GAMES = ["ghost-and-catsle", "ghostland", "ghosts", "isle-of-cats"]
every_game = pytest.mark.parametrize("slug", ["gray-city", *BOARD_GAMES])
MARKUP = '"><zz>'


def page(path):
    response = new_client().get(path)
    assert response.status_code == 200
    return response.text


def ids_in(html):
    return re.findall(r'\sid="([^"]+)"', html)


def steps_in(html):
    shown = re.findall(r'<li data-when="[^"]*">(.*?)</li>', html)
    return unescape(" ".join(re.sub(r"<.*?>", "", step) for step in shown))


@every_game
def test_the_home_page_leads_to_the_rules_and_they_lead_to_a_new_table(slug):
    assert f'href="/rules/{slug}/"' in page("/")
    assert f'href="/rules/{slug}/"' in page(f"/new/{slug}/")
    assert f'href="/new/{slug}/"' in page(f"/rules/{slug}/")


@every_game
def test_every_topic_has_rules_and_an_id_of_its_own_at_a_table_and_with_none(slug):
    topics = call(None, "GET", f"/api/v1/rules/{slug}").json()["topics"]
    host = open_table(slug, EXAMPLES[slug].SETTINGS[0])
    assert topics and all(topic["rules"] for topic in topics)
    for html in (page(f"/rules/{slug}/"), host.page("rules/")):
        ids = Counter(ids_in(html))
        assert {ids[topic["id"]] for topic in topics} == {1}
        assert "Our ruling</span>" in html
        for file, symbol in re.findall(r'<use href="/static/[^/]+/([^"#]+)#([^"]+)"', html):
            assert symbol in ids_in((STATIC / file).read_text())


def test_gray_city_keeps_the_ids_that_other_pages_link_to():
    linked = """
        moves harms-way bonus-coins coins keys talents boxes fighting rest conditions last-box
        dying bonds prologue mc playbooks playbook-acrocat playbook-bruiser playbook-dandy
        playbook-gremlin playbook-magus playbook-shadow playbook-wildcat
    """
    html = page("/rules/gray-city/")
    assert set(linked.split()) <= set(ids_in(html))
    assert '<a class="button" href="/learn/gray-city/">How to play</a>' in html


def test_a_tables_rules_cover_its_own_playbooks_as_text_and_no_other_tables_do():
    host, other = open_table("gray-city"), open_table("gray-city")
    playbook = json.loads((FIXTURES / "example-playbook.json").read_bytes())
    playbook["talents"][0]["text"] = f"You play the xylophone. {MARKUP}"
    host.do("add_playbook", playbook=playbook)
    topic = f"playbook-{playbook['slug']}"
    assert topic in ids_in(host.page("rules/"))
    for html in (host.page("rules/?q=xylophones"), host.page("rules/found/?q=xylophones")):
        assert f'data-topic="{topic}"' in html and "<zz>" not in html
    assert host.call("GET", "/rules?q=xylophone").json()["topics"][0]["id"] == topic
    assert other.call("GET", "/rules?q=xylophone").json()["topics"] == []
    assert topic not in page("/rules/gray-city/")


def test_a_plain_address_searches_and_keeps_the_question_as_text():
    html = page(f"/rules/gray-city/?q=heal {MARKUP}")
    assert re.findall(r'data-topic="(.*?)"', html)[0] == "rest"
    assert 'value="heal &quot;&gt;&lt;zz&gt;"' in html
    assert "No rule mentions that" in page("/rules/ghosts/found/?q=xylophone")
    assert page("/rules/ghosts/found/?q=+").strip() == ""
    assert "rules-question" in page(f"/rules/gray-city/?show=setup&q={'coin+' * 900}")
    assert new_client().get("/rules/chess/").status_code == 404


@pytest.mark.parametrize(
    ("slug", "settings", "wanted", "unwanted"),
    [
        ("ghost-and-catsle", {}, "put 3 cubes", "Deter Nyantention"),
        ("ghost-and-catsle", {}, "With four players, give each cat 2 Home Points", "With t"),
        ("ghost-and-catsle", {"cats": ["bard"]}, "take out Deter Nyantention", "2 Home Points"),
        ("ghostland", {"players": ["A"]}, "10 dice each", "7 dice"),
        ("ghostland", {"players": [*"ABC"]}, "7 dice each", "random item"),
        ("ghostland", {"players": [*"ABCD"]}, "random item", "10 dice"),
        ("ghosts", {"board": "phones", "best_of": 5}, "three matches win", "6 × 6"),
        ("isle-of-cats", {"players": [*"ABC"], "kittens": True}, "Draw 10 cats", "beasts"),
        ("isle-of-cats", {"players": [*"ABCDEF"], "beasts": True}, "Draw 24 cats", "kittens"),
    ],
)
def test_a_tables_checklist_follows_its_settings(slug, settings, wanted, unwanted):
    steps = steps_in(open_table(slug, settings).page("rules/?show=setup"))
    assert wanted in steps and unwanted not in steps


@pytest.mark.parametrize("slug", BOARD_GAMES)
def test_every_step_applies_to_some_choice_and_every_choice_has_steps(slug):
    book = games.game_at(slug).rulebook(None)
    values = [[(it.name, value) for value in it.choices or ("yes", "no")] for it in book.options]
    lists = [
        list(filter(book.choosing(**dict(chosen)).applies, book.checklist))
        for chosen in product(*values)
    ]
    assert all(len(steps) >= 3 for steps in lists)
    assert [step for step in book.checklist if not any(step in steps for steps in lists)] == []


@pytest.mark.parametrize("slug", BOARD_GAMES)
def test_a_step_that_depends_on_the_number_of_players_is_worded_for_one_number(slug):
    steps = games.game_at(slug).rulebook(None).checklist
    assert [step.text for step in steps if len(step.when.get("players", ())) > 1] == []


def test_the_isles_setup_panel_shows_the_checklists_steps():
    html = open_table("isle-of-cats", {"players": [*"AB"], "kittens": True}).page()
    assert "Draw 6 cats for the first day." in html and "With beasts" not in html


@pytest.mark.parametrize(
    ("slug", "settings"),
    [("ghost-and-catsle", {"timers_count": "any"}), ("ghostland", {"kills_add": True})],
)
def test_a_setting_that_changes_a_ruling_shows_at_that_table_alone(slug, settings):
    assert "At this table" in open_table(slug, settings).page("rules/")
    assert "At this table" not in open_table(slug).page("rules/")


@pytest.fixture
def plain_game(monkeypatch, tmp_path):
    """A game with no rulebook. Gives the folder for its templates."""

    class Plain(Ghosts):
        slug, rulebook = "plain", Game.rulebook

    monkeypatch.setitem(games._registered, "plain", Plain())
    (folder := tmp_path / "plain").mkdir()
    (folder / "emblem.svg").write_text("<svg></svg>")
    engine = Engine.get_default()
    monkeypatch.setattr(engine, "dirs", [*engine.dirs, tmp_path])
    engine.template_loaders[0].reset()
    return folder


def test_a_game_with_only_a_rules_template_shows_it_at_a_table_and_with_none(plain_game):
    (plain_game / "rules.html").write_text("<h1>Catch mice</h1> Best of {{ view.best_of }}")
    assert "Catch mice</h1> Best of 3" in open_table("plain").page("rules/")
    assert "Catch mice" in page("/rules/plain/")
    assert call(None, "GET", "/api/v1/rules/plain").status_code == 404


@pytest.mark.parametrize("template", [None, "{{ 1|add:view.best_of }}"])
def test_a_game_with_no_rules_to_show_says_so_and_leads_on(plain_game, template):
    if template:
        (plain_game / "rules.html").write_text(template)
    html = page("/rules/plain/")
    assert "only at a table" in html and 'href="/new/plain/"' in html
