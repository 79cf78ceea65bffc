"""The prologue's answers in words, and the setting card made of them."""

from playbooks.rules.wording import fixture_text
from playbooks.rules.world.questions import MAP_QUESTION, Part, Question, questions
from playbooks.rules.world.state import Picks, Prologue
from playbooks.rules.world.view_types import SettingEntryView
from sessions.engine import listed, msg, sentences
from sessions.engine.messages import capitalised

# The card's name for each question's answer.
CARD = {
    "sovereign": 1,
    "reign": 2,
    "throne": 3,
    "borders": 4,
    "streets": 5,
    "rumours": 7,
    "origin": 8,
}


def picks_in_words(question: Question, picks: Picks) -> str:
    """Where two of three good things are picked, this names the trouble that the third leaves."""
    if not picks:
        return ""
    first, *others = question.parts
    if others:
        title, name, feature = (option_text(part, picks[part.slug][0]) for part in question.parts)
        # Translators: “Queen Ivy, with no tail”. Brackets may suit the features better than “with”.
        return msg("{title} {name}, with {feature}", title=title, name=name, feature=feature)
    chosen = picks[first.slug]
    if first.troubles:
        flaws = zip(first.options, first.troubles, strict=True)
        troubles = [trouble for option, trouble in flaws if option not in chosen]
        return fixture_text(troubles[0])
    opening, *rest = (option_text(first, pick) for pick in chosen)
    texts = [capitalised(opening), *rest]
    return sentences(*texts) if first.or_more else listed(texts)


def option_text(part: Part, pick: str) -> str:
    """A pick is one of the list's options, or the player's own words."""
    return fixture_text(pick, pick in part.options)


def setting_of(prologue: Prologue) -> dict[str, SettingEntryView]:
    """Only what has been answered: each entry has the picks as `text`, and the free `words`."""
    setting: dict[str, SettingEntryView] = {
        name: {"text": picks_in_words(questions()[number], answer.picks), "words": answer.words}
        for name, number in CARD.items()
        if (answer := prologue.answers.get(str(number)))
    }
    # This question's picks are on the map.
    if (answer := prologue.answers.get(str(MAP_QUESTION))) and answer.words:
        setting["places"] = {"text": "", "words": answer.words}
    return setting
