"""Searching in another language, with nothing but its catalogue."""

import json

import pytest

from sessions.engine import Rule, Rulebook, Topic, languages, msg
from sessions.paths import FIXTURES
from sessions.services.rule_search import search
from sessions.services.search_terms import stop_words
from tests.games.made_up_language import Catalogue

LISTS = json.loads((FIXTURES / "search-words.json").read_bytes())
TEXTS = {
    "bonus": "Bonus coins add up.",
    "street": "Cross the street.",
    "rest": "It is how you heal a wound.",
    "dice": "Roll a die.",
}
BOOK = Rulebook(tuple(Topic(id, "", (Rule(msg(text)),)) for id, text in TEXTS.items()))
GERMAN = {
    "english": "German",
    LISTS["stop_words"]: "Wie ich die über eine",
    LISTS["irregular_forms"]: "werfen wirf warf,, ",
    "help, assist, aid": "Straße, Gasse",
    TEXTS["bonus"]: "Bonusmünzen zählen zusammen.",
    TEXTS["street"]: "Geh über die Straße.",
    TEXTS["dice"]: "Wirf eine Münze.",
}
FRENCH = {
    "english": "french",
    LISTS["stop_words"]: "de des un le où qu’est-ce",
    TEXTS["bonus"]: "Le cœur de la pièce.",
    TEXTS["street"]: "Traverse pendant l’été.",
    TEXTS["rest"]: "Une patte blessée guérit.",
    TEXTS["dice"]: "Lance un dé.",
}
SPANISH = {
    "english": "spanish",
    TEXTS["rest"]: "La preparación.",
    TEXTS["dice"]: "Lanzarás uno.",
}


@pytest.mark.parametrize(
    ("entries", "question", "topics"),
    [
        (GERMAN, "STRASSEN", ["street"]),
        (GERMAN, "Gassen", ["street"]),
        (GERMAN, "Wie werfe ich?", ["dice"]),
        (GERMAN, "Muenzen", ["dice", "bonus"]),
        (GERMAN, "Nebenstraßen", ["street"]),
        (GERMAN, "uber die", []),
        (GERMAN, "how do I heal wounds", ["rest"]),
        (GERMAN, "how is it", []),
        (FRENCH, "ete", ["street"]),
        (FRENCH, "d'été", ["street"]),
        (FRENCH, "blesser le", ["rest"]),
        (FRENCH, "blessee le", ["rest"]),
        (FRENCH, "coeur", ["bonus"]),
        (FRENCH, "un dé", ["dice"]),
        (FRENCH, "Qu'est-ce ou de", []),
        (SPANISH, "preparar", ["rest"]),
        (SPANISH, "lanzo", ["dice"]),
        (FRENCH | {"english": "no such stemmer"}, "piece", ["bonus"]),
        (FRENCH | {"english": "english"}, "pièces", ["bonus"]),
    ],
)
def test_a_question_finds_its_topics(monkeypatch, entries, question, topics):
    monkeypatch.setattr(languages, "translations", Catalogue(entries))
    assert [found.topic.id for found in search(BOOK, question)] == topics


def test_each_language_has_its_own_index_and_stop_words(monkeypatch):
    assert search(BOOK, "street") and not search(BOOK, "Gasse")
    monkeypatch.setattr(languages, "translations", Catalogue(GERMAN))
    assert search(BOOK, "Gasse") and not search(BOOK, "cross")
    assert stop_words() == "wie ich die uber eine"
