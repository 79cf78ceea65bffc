"""Gray City's shared screens, editor, lessons and printed pages, in another language."""

import html
import json
import re
from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.utils.html import strip_tags

from playbooks.learning import forms
from playbooks.learning.terms import glossary_of
from playbooks.rules.cats.library import shipped
from playbooks.templatetags.terms import with_terms
from sessions.engine import Message, languages
from sessions.pages.devices import COOKIE
from tests.browser.sweep.states import party
from tests.games.made_up_language import Catalogue
from tests.languages import made_up
from tests.languages.bare_english import Shown
from tests.languages.test_no_bare_english import Reader
from tests.playbooks.editor.writer import Page
from tests.playbooks.litter import make_cat
from tests.playbooks.random_cats import EXAMPLE


@pytest.fixture
def reader(made_up_server, typed):
    return Reader(made_up_server, typed)


@pytest.fixture
def players(reader):
    return party(reader.stage, "gray-city")


def page(reader, player, path):
    return reader.read(f"/t/{player.code}/{path}", player.token)


def post(reader, player, path, fields):
    csrf = "x" * 32
    headers = {
        "Cookie": f"{COOKIE}={player.token}; {settings.CSRF_COOKIE_NAME}={csrf}",
        "X-CSRFToken": csrf,
        "Accept-Language": made_up.CODE,
        "Content-Type": "application/x-www-form-urlencoded",
    }
    address = f"/t/{player.code}/playbook-editor/{path}"
    response = reader.stage.http.post(address, content=urlencode(fields), headers=headers)
    assert response.status_code == 200, response.text
    text = response.json()["html"] if path.startswith("form") else response.text
    for english in reader.typed.english_in(Shown(text).texts):
        reader.found[english].add(path)
    return Page(text) if path.startswith("form") else text


def test_picked_answers_are_stored_in_english_and_typed_ones_stay(reader, players):
    mc, ana, _ = players
    picks = {"title": ["Queen"], "name": ["Mog"], "feature": ["no tail"]}
    ana.do("answer", question=1, picks=picks)
    for number in range(2, 9):
        ana.do("answer", question=number, at_random=True)
    reader.typed.texts -= {"Queen", "no tail"}
    mc.do("add_place", name="Number Nine", kind="a zoo")
    wildcat = make_cat(ana, "wildcat", "safehaven")
    features = next(it.choices for it in shipped()["wildcat"].talents if it.effect == "den")[:2]
    wildcat.do("edit_cat", den=features)
    reader.typed.texts -= set(features)
    wildcat.do("bond", to=make_cat(mc, "magus").id)

    prologue = page(reader, ana, "prologue/")
    assert 'value="Queen"' in prologue
    assert f"{made_up.made_up('Queen')} Mog" in prologue
    assert ana.view["world"]["setting"]["sovereign"]["text"] == "Queen Mog, with no tail"
    the_map = page(reader, ana, "map/")
    assert 'value="Number Nine"' in the_map
    offered = json.loads(html.unescape(re.search('data-pairs="(.*?)"', the_map)[1]))
    assert ["a zoo", made_up.made_up("a zoo")] in offered["kind"]
    assert "The sovereign’s home" in dict(offered["name"])
    for path in ("web/", "draw/", f"draw/?on=symbol-{mc.view['cats'][-1]['id']}", "print/mc/"):
        page(reader, mc, path)
    reader.assert_no_english()


def test_the_sovereign_is_added_under_the_name_that_the_mc_read(reader, players):
    mc, *_ = players
    mc.do("begin_prologue")
    mc.do("answer", question=1, picks={"title": ["Queen"], "name": ["Ivy"], "feature": ["no tail"]})
    name = made_up.made_up("Queen Ivy")
    assert name in page(reader, mc, "").partition('id="add-sovereign"')[2].partition("</button>")[0]
    mc.do("create_character", name=name)
    assert 'id="add-sovereign"' not in page(reader, mc, "")


def test_the_printed_pages(reader, players):
    mc, ana, _ = players
    cats = [make_cat(ana, slug) for slug in shipped()]
    for cat in cats[1:]:
        cat.do("bond", to=cats[0].id)
    for path in ("", "mc/", "blank/", *(f"cat/{cat.id}/" for cat in cats)):
        assert 'lang="he" dir="rtl"' in page(reader, mc, f"print/{path}")
    reader.assert_no_english()


def test_the_lessons(reader):
    assert reader.read("/learn/gray-city/").count('class="term"') > 20
    steps = "coins=3&harms_way=on", "heads=2&try=a", "prevail=1&steady=1", "key=bad-luck", "rest=on"
    reader.read("/learn/gray-city/practice/")
    for count in range(2, len(steps) + 1):
        text = reader.read(f"/learn/gray-city/practice/?{'&'.join(steps[:count])}")
        assert ('id="lesson"' if count > 2 else "data-assign") in text
    reader.assert_no_english()


@pytest.mark.parametrize("slug", shipped())
def test_a_copy_of_a_built_in_playbook_starts_in_its_authors_language(reader, players, slug):
    playbook, mc = shipped()[slug], players[0]
    # A track's name can hold no Hebrew letter.
    reader.typed.codes.add(playbook.steady.track.upper())
    values = Page(page(reader, mc, f"playbook-editor/?playbook={slug}")).values
    assert values["blurb"] == made_up.made_up(playbook.blurb)
    assert values["keys-0-text"] == made_up.made_up(playbook.keys[0].text)
    assert values["steady_track"] == playbook.steady.track.upper()
    post(reader, mc, "form?review", values | {"reached": "*"})
    post(reader, mc, "print", values)
    reader.assert_no_english()


def test_the_editor(reader, players):
    mc, ana, _ = players
    reader.typed.codes |= {"RATTLED", EXAMPLE["steady"]["track"].upper(), EXAMPLE["bond"]["name"]}
    blank = Page(page(reader, mc, "playbook-editor/")).values | {"reached": "*"}
    assert post(reader, mc, "form?version=a.1", blank | {"pool": "0"}).mistakes
    names = ("name", "talents-0-name", "keys-0-name", "keys-1-name")
    assert post(reader, mc, "form?review", blank | dict.fromkeys(names, "אב")).texts["doubts"]
    mc.do("add_playbook", playbook=EXAMPLE)
    own = Page(page(reader, mc, f"playbook-editor/?playbook={EXAMPLE['slug']}")).values
    assert own["name"] == EXAMPLE["name"]
    for player in (mc, ana):
        post(reader, player, "form?review", own | {"pool": "5"})
        for path in ("", "drafts", "elsewhere"):
            page(reader, player, f"playbooks/{path}")
    reader.assert_no_english()


def test_a_term_is_found_in_any_form_that_its_language_lists(monkeypatch):
    german = Catalogue({"move, moves": "Zug, Züge, Zügen", "rival": "Rivale,Rivalen"})
    monkeypatch.setattr(languages, "translations", german)
    linked = with_terms("Zugluft in den Zügen des Rivalen", glossary_of(shipped()["bruiser"]))
    assert re.findall(r'#term-(\w+)">(\w+)', linked) == [("move", "Zügen"), ("bonded", "Rivalen")]
    assert strip_tags(linked) == "Zugluft in den Zügen des Rivalen"


def test_every_built_in_term_has_its_forms():
    terms = [term for playbook in shipped().values() for term in glossary_of(playbook)]
    assert all(isinstance(term.words, Message) for term in terms)
    assert {term.words for term in terms} >= set(forms.OF_PLAYBOOKS.values())
