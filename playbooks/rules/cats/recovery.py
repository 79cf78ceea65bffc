"""Resting, dying, and leaving the story."""

from typing import Annotated

from pydantic import Field

from playbooks.rules.access import cat_of, depend_on_cat
from playbooks.rules.cats import terms
from playbooks.rules.cats.command import AboutCat, CatAction
from playbooks.rules.cats.keys import payouts
from playbooks.rules.cats.making import require_room
from playbooks.rules.cats.playbook import INJURED
from playbooks.rules.cats.sheet import Sheet, added
from playbooks.rules.cats.state import Cat
from playbooks.rules.city import City
from playbooks.rules.wording import one_of, playbook_text
from sessions.engine import (
    AgainstTheRules,
    Facts,
    Play,
    Reader,
    Slug,
    listed,
    msg,
    msg_in,
    refuse_if,
    sentences,
)
from sessions.engine.messages import english

BOXES_A_REST = 3


def pool_after_rest(sheet: Sheet) -> int:
    pool, rested = sheet.cat.pool, sheet.full_pool
    if pool > rested:
        return pool if sheet.city.settings.keep_surplus else rested
    return pool if sheet.cat.conditions.sick else rested


def why_not_rest(sheet: Sheet) -> str | None:
    if sheet.cat.move:
        return msg("Finish {name}’s move before resting.", name=sheet.cat.name)
    if sheet.is_full(INJURED):
        return msg("{name} is dying. Choose a fate before resting.", name=sheet.cat.name)
    return None


class Rest(CatAction):
    """Reset the pool, and erase up to three boxes in all."""

    label = msg_in("gray-city", "Rest")
    depends_on = ("pool", "tracks", "conditions/sick", "faith")

    erase: dict[Slug, Annotated[int, Field(ge=0, le=10**6)]] = Field({}, max_length=10)

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat = sheet.cat
        refuse_if(why_not_rest(sheet))
        if sum(self.erase.values()) > BOXES_A_REST:
            raise AgainstTheRules(msg("A rest erases up to three boxes in all."))
        erased = {track: boxes for track, boxes in self.erase.items() if boxes}
        for track in self.erase:
            sheet.require_track(track)
        for track, boxes in erased.items():
            if boxes > (marked := cat.tracks[track]):
                have = terms.boxes(marked, sheet.track_name(track))
                raise AgainstTheRules(
                    msg("{name} has {boxes} to erase.", name=cat.name, boxes=have)
                )
            sheet.set_boxes(track, marked - boxes)
        play.depend_on("settings/keep_surplus")
        cat.pool = pool_after_rest(sheet)
        cat.rest_offered, cat.used_this_scene = False, []
        return {"pool": cat.pool, "erased": erased}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        name, coins = facts["name"], terms.coins(facts["pool"])
        erased = listed(
            # Translators: A number of boxes and their track, such as “2 INJURED”.
            msg("{boxes} {track}", boxes=boxes, track=terms.logged_track(facts, track))
            for track, boxes in facts["erased"].items()
        )
        if not erased:
            return msg("{name} rested, with {coins}", name=name, coins=coins)
        return msg(
            "{name} rested, with {coins}, and erased {erased}",
            name=name,
            coins=coins,
            erased=erased,
        )


class DeclineRest(CatAction):
    """Pass up the rest that the MC has offered."""

    says = msg("{name} went without a rest")
    label = msg("No rest")

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        if not sheet.cat.rest_offered:
            raise AgainstTheRules(msg("{name} has not been offered a rest.", name=sheet.cat.name))
        sheet.cat.rest_offered = False
        return {}


class ChooseFate(CatAction):
    """A dying cat picks a fate: `human-hands`, `retire`, `expire`, `dark-pact`, `recede` or
    `crawl-off`, as its playbook allows. Coming back erases one INJURED box."""

    label = msg("{name}’s fate")
    depends_on = ("tracks", "faith")

    fate: Slug

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        if not sheet.is_full(INJURED):
            raise AgainstTheRules(msg("{name} is not dying.", name=sheet.cat.name))
        fates = {fate.slug: fate for fate in sheet.fates}
        if self.fate not in fates:
            raise AgainstTheRules(
                msg("{name} can choose {fates}.", name=sheet.cat.name, fates=one_of(fates))
            )
        fate = fates[self.fate]
        paying = [key for key in sheet.keys if key.pays_on_fate == fate.slug]
        sheet.gain(sum(key.coins for key in paying))
        if fate.returns:
            _come_back(sheet)
        else:
            _retire(sheet.cat, english(fate.name))
        return {"fate": fate.name, "returns": fate.returns, "paid": [key.name for key in paying]}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        name, fate = facts["name"], playbook_text(facts, facts["fate"])
        if facts["returns"]:
            chose = msg("{name} chose “{fate}” and came back", name=name, fate=fate)
        else:
            chose = msg("{name} chose “{fate}” and left the story", name=name, fate=fate)
        return sentences(chose, *payouts(facts))


def _come_back(sheet: Sheet) -> None:
    sheet.set_boxes(INJURED, sheet.cat.tracks[INJURED] - 1)
    if sheet.playbook.scars:
        sheet.cat.scars = added(sheet.cat.scars, 1)


def _retire(cat: Cat, fate: str) -> None:
    cat.retired, cat.fate = True, fate
    cat.move = cat.call = None
    cat.alpha = cat.rest_offered = False


class Retire(AboutCat):
    """Take a cat out of the story, dying or not. With `on` false, bring it back as it was."""

    on: bool = True

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        if self.on and cat.retired:
            raise AgainstTheRules(msg("{name} is already retired.", name=cat.name))
        if not self.on and not cat.retired:
            raise AgainstTheRules(msg("{name} is not retired.", name=cat.name))
        depend_on_cat(play, self.cat, "move", "call", "rest_offered")
        if self.on:
            _retire(cat, "")
        else:
            require_room(play.state)
            cat.retired, cat.fate = False, ""
        return {"cat": self.cat, "name": cat.name, "on": self.on}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        if facts["on"]:
            return msg("{name} left the story", name=facts["name"])
        return msg("{name} returned to the story", name=facts["name"])

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return cls.sentence(facts, reader)
