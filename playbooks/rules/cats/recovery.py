"""Resting, dying, and leaving the story."""

from typing import Annotated

from pydantic import Field

from playbooks.rules.access import cat_of, depend_on_cat
from playbooks.rules.cats.command import AboutCat, CatAction
from playbooks.rules.cats.playbook import INJURED
from playbooks.rules.cats.sheet import Sheet, added
from playbooks.rules.cats.state import Cat
from playbooks.rules.city import City
from sessions.engine import AgainstTheRules, Facts, Play, Reader, Slug
from sessions.engine.words import count, listed

BOXES_A_REST = 3


def pool_after_rest(sheet: Sheet) -> int:
    pool, rested = sheet.cat.pool, sheet.full_pool
    if pool > rested:
        return pool if sheet.city.settings.keep_surplus else rested
    return pool if sheet.cat.conditions.sick else rested


def _erase(sheet: Sheet, track: str, boxes: int) -> None:
    comes_back = track == INJURED and sheet.is_full(INJURED)
    sheet.set_boxes(track, sheet.cat.tracks[track] - boxes)
    if comes_back and sheet.playbook.scars:
        sheet.cat.scars = added(sheet.cat.scars, 1)


class Rest(CatAction):
    """Reset the pool, and erase up to three boxes in all."""

    label = "Rest"
    rests_on = ("pool", "tracks", "conditions/sick", "faith")

    erase: dict[Slug, Annotated[int, Field(ge=0, le=10**6)]] = Field({}, max_length=10)

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat = sheet.cat
        if cat.move:
            raise AgainstTheRules(f"Finish {cat.name}’s move before resting.")
        if sum(self.erase.values()) > BOXES_A_REST:
            raise AgainstTheRules("A rest erases up to three boxes in all.")
        erased = {track: boxes for track, boxes in self.erase.items() if boxes}
        for track in self.erase:
            sheet.require_track(track)
        for track, boxes in erased.items():
            if boxes > (marked := cat.tracks[track]):
                have = count(marked, f"{track.upper()} box", f"{track.upper()} boxes")
                raise AgainstTheRules(f"{cat.name} has {have} to erase.")
            _erase(sheet, track, boxes)
        play.depend_on("settings/keep_surplus")
        cat.pool = pool_after_rest(sheet)
        cat.rest_offered, cat.used_this_scene = False, []
        return {"pool": cat.pool, "erased": erased}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        erased = listed(f"{boxes} {track.upper()}" for track, boxes in facts["erased"].items())
        rested = f"{facts['name']} rested, with {count(facts['pool'], 'coin')}"
        return f"{rested}, and erased {erased}" if erased else rested


class DeclineRest(CatAction):
    """Pass up the rest that the MC has offered."""

    says = "{name} went without a rest"
    label = "No rest"

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        if not sheet.cat.rest_offered:
            raise AgainstTheRules(f"{sheet.cat.name} has not been offered a rest.")
        sheet.cat.rest_offered = False
        return {}


class ChooseFate(CatAction):
    """A dying cat picks a fate: `human-hands`, `retire`, `expire`, `dark-pact`, `recede` or
    `crawl-off`, as its playbook allows. Coming back erases one INJURED box."""

    label = "{name}’s fate"
    rests_on = ("tracks", "faith")

    fate: Slug

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        if not sheet.is_full(INJURED):
            raise AgainstTheRules(f"{sheet.cat.name} is not dying.")
        fates = {fate.slug: fate for fate in sheet.fates}
        if self.fate not in fates:
            raise AgainstTheRules(f"{sheet.cat.name} can choose {listed(fates, 'or')}.")
        fate = fates[self.fate]
        paying = [key for key in sheet.keys if key.pays_on_fate == fate.slug]
        sheet.gain(sum(key.coins for key in paying))
        if fate.returns:
            _erase(sheet, INJURED, 1)
        else:
            _retire(sheet.cat, fate.name)
        return {"fate": fate.name, "returns": fate.returns, "paid": [key.name for key in paying]}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        told = [f"chose “{facts['fate']}”", *(f"was paid by {key}" for key in facts["paid"])]
        told.append("came back" if facts["returns"] else "left the story")
        return f"{facts['name']} {listed(told)}"


def _retire(cat: Cat, fate: str) -> None:
    cat.retired, cat.fate = True, fate
    cat.move = cat.call = None
    cat.alpha = cat.rest_offered = False


class Retire(AboutCat):
    """Take a cat out of the story, dying or not. With `on` false, bring it back as it was."""

    says = "{name} {did}"
    label = "{name} {did}"

    on: bool = True

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        if cat.retired == self.on:
            raise AgainstTheRules(f"{cat.name} is {'already' if self.on else 'not'} retired.")
        depend_on_cat(play, self.cat, "move", "call", "rest_offered")
        if self.on:
            _retire(cat, "")
        else:
            cat.retired, cat.fate = False, ""
        did = "left the story" if self.on else "returned to the story"
        return {"cat": self.cat, "name": cat.name, "did": did}
