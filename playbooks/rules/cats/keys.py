"""Gaining coins from keys, and using held and hidden coins."""

from playbooks.rules.cats import needs, playbook, terms
from playbooks.rules.cats.command import CatAction
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import INJURED
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.state import Owed
from playbooks.rules.city import City
from playbooks.rules.wording import playbook_text
from sessions.engine import (
    AgainstTheRules,
    Facts,
    Line,
    Play,
    Reader,
    Slug,
    filled,
    msg,
    msg_in,
    refuse_if,
    sentences,
)


def why_not_key(sheet: Sheet, key: playbook.Key) -> str | None:
    return needs.first_unmet(sheet, needs.of_key(sheet, key))


def payouts(facts: Facts) -> list[str]:
    """A sentence for each key that paid by itself."""
    keys = (playbook_text(facts, key) for key in facts["paid"])
    # Translators: A key is a way to earn coins, such as “Scrapper”.
    return [msg("{name} was paid by {key}", name=facts["name"], key=key) for key in keys]


class Key(CatAction):
    """Take what one of the cat's keys pays."""

    key: Slug

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        key = next((key for key in sheet.keys if key.slug == self.key), None)
        if key is None:
            raise AgainstTheRules(
                msg("{name} has no key “{key}”.", name=sheet.cat.name, key=self.key)
            )
        refuse_if(why_not_key(sheet, key))
        sheet.gain(key.coins)
        paid = sheet.mark(INJURED, key.injures)
        return {"key": key.name, "coins": key.coins, "injures": key.injures, "paid": paid}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        if facts["injures"]:
            took = msg("{name} took {coins} for {key} and marked INJURED")
        else:
            took = msg("{name} took {coins} for {key}")
        nouns = {"coins": terms.coins(facts["coins"]), "key": playbook_text(facts, facts["key"])}
        return sentences(filled(took, facts | nouns), *payouts(facts))

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return msg("{key} {coins:+}", key=playbook_text(facts, facts["key"]), coins=facts["coins"])


def _question(facts: Facts) -> str:
    """A built-in playbook's own is translated, and a typed one is not."""
    is_listed = any(facts["question"] in it.signature.questions for it in built_in().values())
    return playbook_text(facts, facts["question"]) if is_listed else str(facts["question"])


class Ask(CatAction):
    """Spend a held coin on a question for the MC."""

    label = msg_in("gray-city", "Ask")

    question: Line = ""

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        if not sheet.cat.held:
            raise AgainstTheRules(msg("{name} holds no coin for a question.", name=sheet.cat.name))
        sheet.cat.held -= 1
        sheet.ask_mc(play, Owed(kind="question", text=self.question))
        return {"question": self.question}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        if facts["question"]:
            asked = facts | {"question": _question(facts)}
            return filled(msg("{name} spent a held coin to ask: {question}"), asked)
        return msg("{name} spent a held coin to ask a question", name=facts["name"])


class Unseal(CatAction):
    """Once a game, move all the hidden coins to the pool."""

    label = msg("Unseal")

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat = sheet.cat
        refuse_if(why_not_unseal(sheet))
        coins = cat.hidden
        sheet.gain(coins)
        cat.hidden, cat.unsealed = 0, True
        return {"coins": coins}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        coins = terms.hidden_coins(facts["coins"])
        return msg("{name} broke the seal and took back {coins}", name=facts["name"], coins=coins)


def why_not_unseal(sheet: Sheet) -> str | None:
    if sheet.cat.unsealed:
        return msg("The seal breaks only once a game.")
    return None if sheet.cat.hidden else msg("{name} has no hidden coins.", name=sheet.cat.name)
