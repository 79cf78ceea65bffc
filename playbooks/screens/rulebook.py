"""Gray City's rules as text, joined with the playbooks, the prologue and the MC's lists."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from pydantic import TypeAdapter

from playbooks.rules.cats import terms
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import INJURED, Playbook
from playbooks.rules.story.lists import PromptList, mc_lists
from playbooks.rules.wording import fixture_text
from playbooks.rules.world.questions import questions
from playbooks.screens.reference import in_full
from sessions.engine import Model, Rule, Rulebook, Topic, listed, msg, plural, sentences
from sessions.engine.rulebook import Words
from sessions.paths import FIXTURES

# Any other of the MC's lists joins the topic that has its slug.
TOPIC_OF_LIST = {"moves": "mc-moves", "agenda": "mc", "fights": "fighting", "names": "characters"}
# These topics say in their own words, to everyone, what the list's lead says to the MC.
WITHOUT_LEAD = ("worse-outcomes", "agenda", "fights", "names")


class EverydayWords(Model):
    """What should find a built-in playbook, and each part of it."""

    playbook: Words = ""
    bond: Words = ""
    signature: Words = ""
    steady: Words = ""
    # By the slug of a talent or a key.
    picks: dict[str, Words] = {}


@cache
def _all_words() -> dict[str, EverydayWords]:
    file = FIXTURES / "gray-city" / "playbook-words.json"
    return TypeAdapter(dict[str, EverydayWords]).validate_json(
        file.read_bytes(), context="gray-city"
    )


def _words(playbook: Playbook) -> EverydayWords:
    return _all_words().get(playbook.slug) or EverydayWords()


def rulebook_with(playbooks: Sequence[Playbook]) -> Rulebook:
    book = _without_playbooks().adding("last-box", map(_last_box, playbooks))
    topics = list(book.topics)
    place = [topic.id for topic in topics].index("playbooks")
    topics[place + 1 : place + 1] = [_topic(each, topics[place].section) for each in playbooks]
    return replace(book, topics=tuple(topics))


@cache
def _without_playbooks() -> Rulebook:
    book = Rulebook.read(FIXTURES / "gray-city" / "rules.json")
    for each in mc_lists().prompts:
        lead = [] if each.slug in WITHOUT_LEAD else [Rule(fixture_text(each.lead))]
        book = book.adding(TOPIC_OF_LIST.get(each.slug, each.slug), [*lead, *_groups(each)])
    for danger in mc_lists().dangers:
        book = book.adding(danger.slug, _groups(danger))
    asked = tuple(fixture_text(question.asks) for question in questions().values())
    return book.adding("prologue", [Rule(name=msg("The questions"), items=asked)])


def _groups(prompts: PromptList) -> Iterator[Rule]:
    for group in prompts.groups:
        name, entries = fixture_text(group.title), tuple(map(fixture_text, group.entries))
        yield Rule(listed(entries), name) if prompts.is_in_parts else Rule("", name, items=entries)


def _last_box(playbook: Playbook) -> Rule:
    is_built_in = playbook.slug in built_in()
    text, steady = partial(fixture_text, built_in=is_built_in), playbook.steady
    kind = msg("{playbook}: {state}", playbook=text(playbook.name), state=text(steady.state))
    track = terms.track(steady.track, is_built_in)
    return Rule(text(steady.last_box), track, kind, words=_words(playbook).steady)


def _topic(playbook: Playbook, section: str) -> Topic:
    is_built_in = playbook.slug in built_in()
    return Topic(
        f"playbook-{playbook.slug}",
        fixture_text(playbook.name, is_built_in),
        (*_sheet(playbook, is_built_in), *_picks(playbook, is_built_in)),
        section,
        _words(playbook).playbook,
        picture=f"gray-city/world/faces/{playbook.portrait}.svg#face",
    )


def _sheet(playbook: Playbook, is_built_in: bool) -> Iterator[Rule]:
    text = partial(fixture_text, built_in=is_built_in)
    signature, steady, bond = playbook.signature, playbook.steady, playbook.bond
    track = terms.track(steady.track, is_built_in)
    # Translators: “It” is a playbook. Such as “9 coins”, “5 Wired boxes” and “5 Injured boxes”.
    start = msg(
        "It starts with {coins}, and has {own} and {injured}.",
        coins=terms.coins(playbook.pool),
        own=terms.boxes(steady.boxes, track),
        injured=terms.boxes(playbook.injured_boxes, terms.track(INJURED, is_built_in)),
    )
    # Translators: “It” is a playbook.
    scars = plural("It has {count} scar already.", "It has {count} scars already.", playbook.scars)
    yield Rule(sentences(text(playbook.blurb), start, scars if playbook.scars else None))
    yield Rule(text(bond.text), text(bond.name), msg("Bond"), words=_words(playbook).bond)
    # Translators: a head is a coin that landed heads up. The price is a whole sentence.
    otherwise = msg("With no head here: {price}", price=text(signature.otherwise))
    yield Rule(
        sentences(text(signature.text), otherwise if signature.otherwise else None),
        text(signature.name),
        msg("Option"),
        tuple(map(text, signature.questions)),
        words=_words(playbook).signature,
    )
    # Translators: a head is a coin that landed heads up. The box is such as “1 Wired box”.
    marks = msg("With no head here, mark {box}.", box=terms.boxes(1, track))
    yield Rule(marks, text(steady.name), msg("Option"))
    # Translators: the track is a name, such as “Wired”.
    last = msg("Last {track} box", track=track)
    yield Rule(text(steady.last_box), last, text(steady.state), words=_words(playbook).steady)
    fates = tuple(text(fate.name) for fate in playbook.fates)
    yield Rule(msg("When dying, choose one of these."), items=fates)


def _picks(playbook: Playbook, is_built_in: bool) -> Iterator[Rule]:
    text = partial(fixture_text, built_in=is_built_in)
    words = _words(playbook).picks
    for talent in playbook.talents:
        kind = msg("Talent, always yours") if talent.starred else msg("Talent")
        told = talent.model_copy(update={"text": text(talent.text)})
        yield Rule(
            in_full(told, playbook.steady.track),
            text(talent.name),
            kind,
            words=words.get(talent.slug, ""),
        )
    for key in playbook.keys:
        if key.starred:
            kind = msg("Key, {coins:+}, always yours", coins=key.coins)
        else:
            # Translators: a key is a way of behaving that earns a cat this many coins.
            kind = msg("Key, {coins:+}", coins=key.coins)
        yield Rule(text(key.text), text(key.name), kind, words=words.get(key.slug, ""))
