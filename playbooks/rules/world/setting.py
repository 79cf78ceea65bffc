"""The prologue's answers in words, and the setting card made of them."""

from playbooks.rules.world.questions import Question, questions
from playbooks.rules.world.state import Answer, Prologue
from sessions.engine import View
from sessions.engine.words import listed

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


def told(question: Question, answer: Answer) -> str:
    """The picks as a phrase. Where two of three are chosen, it is the third that matters."""
    if not answer.picks:
        return ""
    first, *others = question.parts
    chosen = answer.picks[first.slug]
    if others:
        title, name, feature = (answer.picks[part.slug][0] for part in question.parts)
        return f"{title} {name}, with {feature}"
    if first.troubles:
        flaws = zip(first.options, first.troubles, strict=True)
        return next(trouble for option, trouble in flaws if option not in chosen)
    phrase = ". ".join(chosen) if first.or_more else listed(chosen)
    return phrase[0].upper() + phrase[1:]


def setting_of(prologue: Prologue) -> View:
    """Only what has been answered: each entry has the picks as `text`, and the free `words`."""
    return {
        name: {"text": told(questions()[number], answer), "words": answer.words}
        for name, number in CARD.items()
        if (answer := prologue.answers.get(str(number)))
    }
