"""Corrections and conditions. The pencil changes a number, and sets nothing else off."""

from typing import Annotated

from pydantic import Field

from playbooks.rules.access import cat_of, depend_on_cat
from playbooks.rules.cats import state
from playbooks.rules.cats.command import AboutCat, CatAction
from playbooks.rules.cats.sheet import Sheet, added
from playbooks.rules.city import City
from sessions.engine import AgainstTheRules, Facts, Play, Reader, Slug
from sessions.engine.words import listed, signed

Change = Annotated[int, Field(ge=-(10**6), le=10**6)]

COUNTERS = {"pool": "pool", "held": "held coins", "hidden": "hidden coins", "scars": "scars"}


def counters_of(sheet: Sheet) -> list[str]:
    playbook = sheet.playbook
    has = {
        "pool": True,
        "held": playbook.signature.effect == "hold",
        "hidden": playbook.signature.effect == "hide",
        "scars": playbook.scars > 0,
    }
    return [counter for counter in COUNTERS if has[counter] or getattr(sheet.cat, counter)]


class Adjust(CatAction):
    """The pencil: change the pool, the held or hidden coins, or the scars, by so many."""

    pool: Change = 0
    held: Change = 0
    hidden: Change = 0
    scars: Change = 0

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat = sheet.cat
        changes = {each: getattr(self, each) for each in COUNTERS if getattr(self, each)}
        for counter, change in changes.items():
            if counter not in counters_of(sheet):
                raise AgainstTheRules(f"{cat.name}’s playbook has no {COUNTERS[counter]}.")
            if (have := getattr(cat, counter)) + change < 0:
                raise AgainstTheRules(
                    f"{cat.name}’s {COUNTERS[counter]} cannot go from {have} to below zero."
                )
            setattr(cat, counter, added(have, change))
        changes = changes or {"pool": 0}
        return {"changes": changes, "now": {each: getattr(cat, each) for each in changes}}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        told = (
            f"{COUNTERS[counter]} by {signed(change)}, to {facts['now'][counter]}"
            for counter, change in facts["changes"].items()
        )
        return f"{facts['who']} corrected {facts['name']}’s {listed(told)}"

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        changes = facts["changes"].items()
        return listed(f"{COUNTERS[each]} {signed(by)}" for each, by in changes).capitalize()


class Mark(CatAction):
    """The pencil: set how many of a track's boxes are marked."""

    says = "{who} corrected {name}’s {track} from {before} to {boxes}"
    label = "{track} {boxes}"
    rests_on = ("tracks",)

    track: Slug
    boxes: int = Field(ge=0, le=10**6)

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        sheet.require_track(self.track)
        if self.boxes > (most := sheet.playbook.tracks[self.track]):
            raise AgainstTheRules(f"{self.track.upper()} has only {most} boxes.")
        before = sheet.cat.tracks[self.track]
        sheet.set_boxes(self.track, self.boxes)
        return {"track": self.track.upper(), "before": before, "boxes": self.boxes}


class SharedWithMc(AboutCat):
    def authorise(self, play: Play[City]) -> None:
        if play.seat.id != play.state.mc:
            super().authorise(play)
        elif play.seat.id not in cat_of(play.state, self.cat).holders:
            play.depend_on("mc")


class Condition(SharedWithMc):
    """Set or clear a condition, as the cat's player or the MC."""

    says = "{name} is {now}"
    label = "{name} {now}"

    condition: state.Condition
    on: bool

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        if cat.retired:
            raise AgainstTheRules(f"{cat.name} has left the story.")
        depend_on_cat(play, self.cat, f"conditions/{self.condition}")
        setattr(cat.conditions, self.condition, self.on)
        now = self.condition if self.on else f"no longer {self.condition}"
        return {"cat": self.cat, "name": cat.name, "now": now}
