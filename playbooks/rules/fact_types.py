"""The type of each fact that a Gray City log entry can hold. Imported entries are held to it."""

from typing import Annotated

from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from playbooks.rules.city import MOST_WITH_RETIRED

# An entry of facts version 1 can hold the names of all the cats as one text.
Text = Annotated[str, StringConstraints(max_length=5000)]
Texts = Annotated[list[Text], Field(max_length=12)]
Names = Annotated[list[Text], Field(max_length=MOST_WITH_RETIRED)]
Number = Annotated[int, Field(ge=0, le=10**6)]
Numbers = Annotated[dict[Text, Number], Field(max_length=12)]


class CounterFacts(TypedDict):
    slug: Text
    owner: Text
    before: Number
    after: Number


class CatNews(TypedDict):
    """What a new edition of its playbook did to a cat."""

    name: Text
    lost_talents: Texts
    lost_keys: Texts
    gained: Names
    changed: Names
    marks: Number
    coins: Number
    filled: Texts


class CityFacts(TypedDict, total=False):
    # Names, and other text that was typed.
    who: Text
    name: Text
    names: Names
    mentors: Names
    alpha: Text
    borrower: Text
    mc: Text
    other: Text
    owner: Text
    rival: Text
    start: Text
    end: Text
    goal: Text
    question: Text
    title: Text
    words: Text
    picks: Annotated[dict[Text, Texts], Field(max_length=3)]

    # Text from a playbook, which `built_in` says can be translated.
    built_in: bool
    playbook: Text
    fate: Text
    key: Text
    kind: Text
    lost: Text | None
    option: Text
    paid: Texts
    price: Text
    prices: Texts
    talent: Text

    # Ids and slugs.
    cat: Text
    character: Text
    place: Text
    line: Text
    whisper: Text
    figures: Texts
    answer: Text
    changed: Texts
    condition: Text
    picture: Text
    track: Text
    marked: Texts
    filled: Texts

    before: Number
    after: Number
    boxes: Number
    coins: Number
    heads: Number
    hunger: Number
    injures: Number
    injuries: Number
    number: Number
    pool: Number
    prevail: Number
    since: Annotated[int, Field(ge=0)]
    sender: Annotated[int, Field(ge=0)]
    signature: Number
    tossed: Number
    cost: Numbers
    erased: Numbers
    counters: Annotated[list[CounterFacts], Field(max_length=12)]
    news: Annotated[list[CatNews], Field(max_length=MOST_WITH_RETIRED)]

    advantage: bool
    again: bool
    everyone: bool
    harms_way: bool
    is_change: bool
    on: bool
    prepared: bool
    real_coins: bool
    returns: bool
    secret: bool
