"""The API's routes for reading and searching a game's rules."""

from typing import Annotated

from django.http import HttpRequest
from ninja import Query, Router
from pydantic import BaseModel, Field

from sessions.api.access import NEEDS_SEAT, seated
from sessions.engine.rulebook import Rule, Rulebook
from sessions.games import game_at, rulebook_of
from sessions.services.rule_search import LONGEST_QUESTION, search

router = Router()

Question = Annotated[
    str, Query(max_length=LONGEST_QUESTION, description="A word, or a question in plain words.")
]


class RuleAnswer(BaseModel):
    name: str
    kind: str
    text: str
    items: list[str]
    ruling: bool = Field(description="The rulebook leaves it open, and the app settles it.")
    when: dict[str, list[str]] = Field(description="The options' values with which it applies.")


class TopicAnswer(BaseModel):
    id: str
    title: str
    rules: list[RuleAnswer]


class OptionAnswer(BaseModel):
    name: str
    label: str
    choices: dict[str, str] = Field(description="Empty for a switch, which is `yes` or `no`.")
    chosen: str


class RulesAnswer(BaseModel):
    topics: list[TopicAnswer] = Field(
        description="With `q`, the best few, best first, each with only the rules that answer."
    )
    options: list[OptionAnswer]
    checklist: list[RuleAnswer]
    teaching: list[RuleAnswer]


@router.get("/rules/{slug}", response=RulesAnswer)
def read_rules(request: HttpRequest, slug: str, q: Question = "") -> RulesAnswer:
    """A game's rules, or those that answer a question."""
    return _answer(rulebook_of(game_at(slug), None), q)


@router.get("/tables/{code}/rules", response=RulesAnswer, openapi_extra=NEEDS_SEAT)
def read_table_rules(request: HttpRequest, code: str, q: Question = "") -> RulesAnswer:
    """The same, with this table's settings and its own playbooks."""
    snapshot, seat = seated(request, code)
    position = snapshot.position
    return _answer(rulebook_of(position.game, position.view(seat.viewer)), q)


def _answer(book: Rulebook, question: str) -> RulesAnswer:
    if question.strip():
        topics = [(found.topic, found.rules) for found in search(book, question)]
    else:
        topics = [(topic, topic.rules) for topic in book.topics]
    return RulesAnswer(
        topics=[
            TopicAnswer(id=topic.id, title=str(topic.title), rules=_rules(rules))
            for topic, rules in topics
        ],
        options=[
            OptionAnswer(
                name=option.name,
                label=str(option.label),
                choices={value: str(label) for value, label in option.choices.items()},
                chosen=option.chosen,
            )
            for option in book.options
        ],
        checklist=_rules(book.checklist),
        teaching=_rules(book.teaching),
    )


def _rules(rules: tuple[Rule, ...]) -> list[RuleAnswer]:
    return [
        RuleAnswer(
            name=str(rule.name),
            kind=str(rule.kind),
            text=str(rule.text),
            items=[str(item) for item in rule.items],
            ruling=rule.ruling,
            when={name: list(values) for name, values in rule.when.items()},
        )
        for rule in rules
    ]
