"""Coins from keys, and coins that were put by."""

from playbooks.rules.cats.command import CatAction
from playbooks.rules.cats.playbook import INJURED
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.state import Owed
from playbooks.rules.city import City
from sessions.engine import AgainstTheRules, Facts, Line, Play, Reader, Slug
from sessions.engine.words import count, listed


class Key(CatAction):
    """Take what one of the cat's keys pays."""

    label = "{key} +{coins}"

    key: Slug

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        key = next((key for key in sheet.keys if key.slug == self.key), None)
        if key is None:
            raise AgainstTheRules(f"{sheet.cat.name} has no key “{self.key}”.")
        sheet.gain(key.coins)
        injures = 0 if sheet.is_full(INJURED) else key.injures
        paid = sheet.mark(INJURED, injures)
        return {"key": key.name, "coins": key.coins, "injures": injures, "paid": paid}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        told = [f"took {count(facts['coins'], 'coin')} for {facts['key']}"]
        if facts["injures"]:
            told.append("marked INJURED")
        told += [f"was paid by {key}" for key in facts["paid"]]
        return f"{facts['name']} {listed(told)}"


class Ask(CatAction):
    """Spend a held coin on a question for the MC."""

    says = "{name} spent a held coin to ask: {question}"
    label = "Ask"

    question: Line = ""

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        if not sheet.cat.held:
            raise AgainstTheRules(f"{sheet.cat.name} holds no coin for a question.")
        sheet.cat.held -= 1
        sheet.ask_mc(play, Owed(kind="question", text=self.question))
        return {"question": self.question or "a question"}


class Unseal(CatAction):
    """Once a game, move all the hidden coins to the pool."""

    says = "{name} broke the seal and took back {coins}"
    label = "Unseal"

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat = sheet.cat
        if why := why_not_unseal(sheet):
            raise AgainstTheRules(why)
        coins = cat.hidden
        sheet.gain(coins)
        cat.hidden, cat.unsealed = 0, True
        return {"coins": count(coins, "hidden coin")}


def why_not_unseal(sheet: Sheet) -> str | None:
    if sheet.cat.unsealed:
        return "The seal breaks only once a game."
    return None if sheet.cat.hidden else f"{sheet.cat.name} has no hidden coins."
