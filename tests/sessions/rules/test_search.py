"""Searching the rules, through the API."""

import json
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlencode

import pytest

from tests.cast import call
from tests.server import PROJECT, clean_environment

pytestmark = pytest.mark.django_db


def ask(question, game="gray-city"):
    return call(None, "GET", f"/api/v1/rules/{game}?{urlencode({'q': question})}")


def found(question, game="gray-city"):
    return ask(question, game).json()["topics"]


def is_answered(game, question, answers):
    """One of the first three topics is a right one, and shows the rule that answers."""
    return any(
        answers[topic["id"]] in text
        for topic in found(question, game)[:3]
        if topic["id"] in answers
        for rule in topic["rules"]
        for text in (rule["text"], *rule["items"])
    )


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("questions-*.json")), ids=lambda file: file.stem
)
def test_27_of_30_newcomers_questions_find_their_rule_among_the_first_three(file):
    questions = json.loads(file.read_bytes())["questions"]
    missed = [each["question"] for each in questions if not is_answered(**each)]
    assert len(questions) == 30
    assert len(missed) <= 3, missed


@pytest.mark.parametrize(
    ("question", "topic", "words"),
    [
        ("heal", "rest", "erase as many as three"),
        ("how do I get more coins", "coins", "one of your keys"),
        ("I died", "dying", "you are dying"),
        ("What’s a KEY?", "keys", "A key is"),
        ("wisp", "last-box", "Only your tether"),
        ("hael", "rest", "erase as many as three"),
        ("condtions", "conditions", "A condition is"),
        ("need to throw", "moves", "at stake"),
        ("sleaping", "rest", "time to rest"),
        ("harmsway", "harms-way", "could hurt"),
        ("play book", "playbooks", "a kind of cat"),
        ("can i reroll", "moves", "no way to toss again"),
        ("great le", "playbook-acrocat", "daring jump"),
        ("protege advice", "playbook-magus", "Following your advice"),
        ("can I help another cat", "helping", "no general rule for helping"),
        ("can I attack another cat", "fighting", "A fight is"),
        ("can my cat die", "dying", "you are dying"),
        ("can a dying cat rest", "rest", "cannot rest until"),
        ("how do I get hidden coins", "held-coins", "I seal away my power"),
        ("how do I get held coins", "held-coins", "put heads aside"),
        ("how do I get coins", "coins", "one of your keys"),
        ("cancel toss", "moves", "tap Cancel toss"),
        ("void toss", "moves", "tap Cancel toss"),
        ("undo a roll", "moves", "tap Cancel toss"),
        ("what do i need to do before we start playing as gm", "preparation", "Before the first"),
        ("what do we do before we start", "prologue", "invent the city"),
    ],
)
def test_the_answering_rule_comes_first(question, topic, words):
    best = found(question)[0]
    assert best["id"] == topic
    assert words in best["rules"][0]["text"]


@pytest.mark.parametrize(
    ("game", "question", "name"),
    [("ghost-and-catsle", "catvoiyance", "Catvoiyance"), ("isle-of-cats", "164", "Card 164")],
)
def test_a_card_is_found_without_the_rest_of_its_list(game, question, name):
    assert [rule["name"] for rule in found(question, game)[0]["rules"]] == [name]


@pytest.mark.parametrize(
    ("game", "question", "name"),
    [
        ("ghost-and-catsle", "possess someone", "Paw-ssetion"),
        ("isle-of-cats", "rainbow", "Card 152"),
    ],
)
def test_a_card_is_found_by_its_everyday_words(game, question, name):
    assert name in [rule["name"] for topic in found(question, game) for rule in topic["rules"]]


def test_a_common_word_gives_a_few_short_answers():
    assert [len(topic["rules"]) <= 3 for topic in found("coin")] == [True] * 5


@pytest.mark.parametrize("question", ["xylophone", "the", "?!", "\x00", "🐈", "שלום", "(((["])
def test_a_question_about_nothing_in_the_rules_finds_nothing(question):
    assert found(question) == []


def test_a_question_too_long_and_an_unknown_game_are_refused():
    long, unknown = ask("coin " * 100), ask("rest", "chess")
    assert (long.status_code, unknown.status_code) == (400, 404)
    assert "300" in long.json()["error"]["message"]


def test_the_server_starts_without_the_stemmer(tmp_path):
    script = "import sys, companion.asgi, companion.urls; print('snowballstemmer' in sys.modules)"
    environment = clean_environment(COMPANION_DATA=str(tmp_path))
    command = [sys.executable, "-c", script]
    assert subprocess.check_output(command, env=environment, cwd=PROJECT, text=True) == "False\n"
