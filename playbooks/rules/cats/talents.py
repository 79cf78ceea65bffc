"""Using a talent, and paying for it."""

from pydantic import Field

from playbooks.rules.cats import playbook
from playbooks.rules.cats.command import CatAction
from playbooks.rules.cats.sheet import Sheet, added
from playbooks.rules.cats.state import Owed
from playbooks.rules.city import City
from sessions.engine import AgainstTheRules, Facts, Play, Reader, Slug
from sessions.engine.words import count, listed


def why_not(sheet: Sheet, talent: playbook.Talent) -> str | None:
    cat, cost, track = sheet.cat, talent.cost, sheet.steady.upper()
    marked, boxes = cat.tracks[sheet.steady], sheet.playbook.steady.boxes
    if why := sheet.why_talents_are_off:
        return why
    if talent.radio and sheet.suffers("jammed"):
        return f"The radio is dead until a {track} box is erased."
    if talent.needs == "marked_box" and not marked:
        return f"{talent.name} needs a {track} box marked."
    if talent.needs == "last_box" and marked < boxes:
        return f"{talent.name} needs every {track} box marked."
    if talent.needs == "hidden_coin" and not cat.hidden:
        return f"{talent.name} works only while a coin is hidden."
    if talent.slug in cat.used_this_scene:
        return f"{talent.name} has been used in this scene."
    if cost.coins > cat.pool:
        return f"{talent.name} costs {count(cost.coins, 'coin')}, and the pool has {cat.pool}."
    if cost.hidden > cat.hidden:
        return f"{talent.name} costs {count(cost.hidden, 'hidden coin')}."
    if marked + cost.boxes > boxes:
        return f"{talent.name} needs an empty {track} box to mark."
    return None


def price_of(talent: playbook.Talent, track: str) -> str:
    cost, box = talent.cost, f"{track.upper()} box"
    parts = {
        count(cost.coins, "coin"): cost.coins,
        count(cost.hidden, "hidden coin"): cost.hidden,
        count(cost.boxes, box, f"{box}es"): cost.boxes,
    }
    return listed(words for words, amount in parts.items() if amount)


def choices_of(talent: playbook.Talent, track: str) -> list[str]:
    """The last of the spirits' prices is a box."""
    box = [f"Mark a {track.upper()} box"] if talent.effect == "spirit_flip" else []
    return [*talent.choices, *box]


def spirit_prices(sheet: Sheet) -> list[str]:
    flips = [talent for talent in sheet.talents if talent.effect == "spirit_flip"]
    return choices_of(flips[0], sheet.steady) if flips else []


class Talent(CatAction):
    """Use a talent, and pay whatever it costs."""

    label = "{talent}"
    rests_on = ("faith", "tracks", "hidden", "used_this_scene")

    talent: Slug
    heads: bool | None = Field(None, description="For Ghost talker: how a real coin fell.")

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat = sheet.cat
        talent = next((talent for talent in sheet.talents if talent.slug == self.talent), None)
        if talent is None:
            raise AgainstTheRules(f"{cat.name} has no talent “{self.talent}”.")
        if why := why_not(sheet, talent):
            raise AgainstTheRules(why)
        sheet.pay(talent.cost.coins)
        cat.hidden -= talent.cost.hidden
        sheet.mark(sheet.steady, talent.cost.boxes)
        facts: Facts = {"talent": talent.name, "price": price_of(talent, sheet.steady)}

        if talent.effect == "once_a_scene":
            cat.used_this_scene.append(talent.slug)
        if talent.effect in ("asks_mc", "once_a_scene") and talent.choices:
            sheet.ask_mc(play, Owed(kind="question", text=talent.choices[0]))
        if talent.effect == "possession":
            cat.possessing = True
        if talent.effect == "spirit_flip":
            heads = bool(play.random.getrandbits(1)) if self.heads is None else self.heads
            if heads:
                cat.spirit_debts = added(cat.spirit_debts, 1)
            else:
                sheet.mark(sheet.steady)
                play.result["prices"] = spirit_prices(sheet)
            play.result["heads"] = heads
            facts |= {"heads": heads, "prices": spirit_prices(sheet)}
        return facts

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        used = f"{facts['name']} used {facts['talent']}"
        if "heads" not in facts:
            return f"{used} for {facts['price']}" if facts["price"] else used
        if facts["heads"]:
            return f"{used}: heads, so one price"
        return f"{used}: tails, so every price. {'. '.join(facts['prices'])}"


class PaySpirits(CatAction):
    """After heads on Ghost talker, pick the price: 0 a favour, 1 surprising help, 2 a box."""

    says = "{name} chose the spirits’ price: {price}"
    label = "The spirits’ price"

    price: int = Field(ge=0, le=100)

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        prices = spirit_prices(sheet)
        if not sheet.cat.spirit_debts:
            raise AgainstTheRules(f"{sheet.cat.name} owes the spirits nothing.")
        if self.price >= len(prices):
            raise AgainstTheRules(f"The spirits name only {count(len(prices), 'price')}.")
        sheet.cat.spirit_debts -= 1
        if self.price == len(prices) - 1:
            sheet.mark(sheet.steady)
        return {"price": prices[self.price]}


class RenewTalents(CatAction):
    """A new scene has begun, so once-a-scene talents can be used again."""

    says = "{name} is ready for a new scene"
    label = "New scene"

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        if not sheet.cat.used_this_scene:
            raise AgainstTheRules(f"{sheet.cat.name} has used nothing up in this scene.")
        sheet.cat.used_this_scene = []
        return {}


class EndPossession(CatAction):
    """Let go of whoever the cat is haunting."""

    says = "{name} let go of the possessed"
    label = "Let go"

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        if not sheet.cat.possessing:
            raise AgainstTheRules(f"{sheet.cat.name} is possessing nobody.")
        sheet.cat.possessing = False
        return {}
