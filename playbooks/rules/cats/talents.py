"""Using a talent, and paying for it."""

from pydantic import Field

from playbooks.rules.cats import needs, playbook, terms
from playbooks.rules.cats.command import CatAction
from playbooks.rules.cats.sheet import Sheet, added
from playbooks.rules.cats.state import Owed
from playbooks.rules.city import City
from playbooks.rules.wording import playbook_text
from sessions.engine import (
    AgainstTheRules,
    Facts,
    Play,
    Reader,
    Slug,
    listed,
    msg,
    msg_in,
    plural,
    refuse_if,
    sentences,
)


def why_not(sheet: Sheet, talent: playbook.Talent) -> str | None:
    return needs.first_unmet(sheet, needs.of_talent(sheet, talent))


def price_of(talent: playbook.Talent, track: str, built_in: bool = False) -> str:
    return _price(talent.cost, terms.track(track, built_in))


def _price(cost: playbook.Cost, track_name: str) -> str:
    parts = (
        cost.coins and terms.coins(cost.coins),
        cost.hidden and terms.hidden_coins(cost.hidden),
        cost.boxes and terms.boxes(cost.boxes, track_name),
    )
    return listed(part for part in parts if part)


def _mark_a_box(track_name: str) -> str:
    return msg("Mark a {track} box", track=track_name)


def choices_of(talent: playbook.Talent, track: str, built_in: bool = False) -> list[str]:
    """A talent that flips for the spirits has one more price to choose: marking a box."""
    choices = list(talent.choices)
    if talent.effect == "spirit_flip":
        choices.append(_mark_a_box(terms.track(track, built_in)))
    return choices


def _spirit_talent(sheet: Sheet) -> playbook.Talent | None:
    return next((talent for talent in sheet.talents if talent.effect == "spirit_flip"), None)


def spirit_prices(sheet: Sheet) -> list[str]:
    talent = _spirit_talent(sheet)
    return choices_of(talent, sheet.steady, sheet.is_built_in) if talent else []


def _spirit_choices(sheet: Sheet) -> list[str]:
    """The prices that the playbook lists, which are all but the box."""
    talent = _spirit_talent(sheet)
    return list(talent.choices) if talent else []


class Talent(CatAction):
    """Use a talent, and pay whatever it costs."""

    depends_on = ("faith", "tracks", "hidden", "used_this_scene")

    talent: Slug
    heads: bool | None = Field(None, description="For Ghost talker: how a real coin fell.")

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat = sheet.cat
        talent = next((talent for talent in sheet.talents if talent.slug == self.talent), None)
        if talent is None:
            raise AgainstTheRules(
                msg("{name} has no talent “{talent}”.", name=cat.name, talent=self.talent)
            )
        refuse_if(why_not(sheet, talent))
        sheet.pay(talent.cost.coins)
        cat.hidden -= talent.cost.hidden
        sheet.mark(sheet.steady, talent.cost.boxes)
        facts: Facts = {
            "talent": talent.name,
            "cost": talent.cost.model_dump(),
            "track": sheet.steady,
        }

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
            facts |= {"heads": int(heads), "prices": _spirit_choices(sheet)}
        return facts

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        track = terms.logged_track(facts, facts["track"])
        price = _price(playbook.Cost(**facts["cost"]), track)
        named = {"name": facts["name"], "talent": playbook_text(facts, facts["talent"])}
        if "heads" not in facts:
            if price:
                return msg("{name} used {talent} for {price}", price=price, **named)
            return msg("{name} used {talent}", **named)
        if facts["heads"]:
            # Translators: A coin fell heads up, so the spirits ask one of their prices.
            return msg("{name} used {talent}: heads, so one price", **named)
        return sentences(
            msg("{name} used {talent}: tails, so every price", **named),
            *(playbook_text(facts, each) for each in facts["prices"]),
            _mark_a_box(track),
        )

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return playbook_text(facts, facts["talent"])


class PaySpirits(CatAction):
    """After heads on Ghost talker, pick the price: 0 a favour, 1 surprising help, 2 a box."""

    label = msg("The spirits’ price")

    price: int = Field(ge=0, le=100)

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        prices = spirit_prices(sheet)
        if not sheet.cat.spirit_debts:
            raise AgainstTheRules(msg("{name} owes the spirits nothing.", name=sheet.cat.name))
        if self.price >= len(prices):
            raise AgainstTheRules(
                plural(
                    "The spirits name only {count} price.",
                    "The spirits name only {count} prices.",
                    len(prices),
                )
            )
        sheet.cat.spirit_debts -= 1
        if self.price == len(prices) - 1:
            sheet.mark(sheet.steady)
            return {"track": sheet.steady}
        return {"price": _spirit_choices(sheet)[self.price]}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        if "track" in facts:
            price = _mark_a_box(terms.logged_track(facts, facts["track"]))
        else:
            price = playbook_text(facts, facts["price"])
        return msg("{name} chose the spirits’ price: {price}", name=facts["name"], price=price)


class RenewTalents(CatAction):
    """A new scene has begun, so once-a-scene talents can be used again."""

    says = msg("{name} is ready for a new scene")
    label = msg("New scene")

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        if not sheet.cat.used_this_scene:
            raise AgainstTheRules(
                msg("{name} has used nothing up in this scene.", name=sheet.cat.name)
            )
        sheet.cat.used_this_scene = []
        return {}


class EndPossession(CatAction):
    """Let go of whoever the cat is haunting."""

    says = msg("{name} let go of the possessed")
    label = msg_in("gray-city", "Let go")

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        if not sheet.cat.possessing:
            raise AgainstTheRules(msg("{name} is possessing nobody.", name=sheet.cat.name))
        sheet.cat.possessing = False
        return {}
