"""Conditions, and corrections by hand (“the pencil”), which trigger no other rule."""

from typing import Annotated

from pydantic import Field

from playbooks.rules.access import cat_of, depend_on_cat
from playbooks.rules.cats import state, terms
from playbooks.rules.cats.command import AboutCat, CatAction
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.city import City
from sessions.engine import (
    AgainstTheRules,
    Counter,
    CounterCommand,
    Facts,
    Play,
    Reader,
    Slug,
    filled,
    msg,
    msg_in,
    plural,
)

Change = Annotated[int, Field(ge=-(10**6), le=10**6)]

# Each counter's name inside a sentence, and on the Undo button.
COUNTERS = {
    "pool": (msg("{name}’s pool"), msg_in("gray-city", "Pool")),
    "held": (msg("{name}’s held coins"), msg("Held coins")),
    "hidden": (msg("{name}’s hidden coins"), msg("Hidden coins")),
    "scars": (msg("{name}’s scars"), msg("Scars")),
}
NO_SUCH_COUNTER = {
    "held": msg("{name}’s playbook has no held coins."),
    "hidden": msg("{name}’s playbook has no hidden coins."),
    "scars": msg("{name}’s playbook has no scars."),
}
# The log line and the undo label, by condition and whether it was set.
CONDITION_CHANGES = {
    ("hungry", True): (msg("{name} is hungry"), msg("{name} hungry")),
    ("hungry", False): (msg("{name} is no longer hungry"), msg("{name} no longer hungry")),
    ("wet", True): (msg("{name} is wet"), msg("{name} wet")),
    ("wet", False): (msg("{name} is no longer wet"), msg("{name} no longer wet")),
    ("sick", True): (msg("{name} is sick"), msg("{name} sick")),
    ("sick", False): (msg("{name} is no longer sick"), msg("{name} no longer sick")),
}


def counters_of(sheet: Sheet) -> list[str]:
    playbook = sheet.playbook
    has = {
        "pool": True,
        "held": playbook.signature.effect == "hold",
        "hidden": playbook.signature.effect == "hide",
        "scars": playbook.scars > 0,
    }
    return [counter for counter in COUNTERS if has[counter] or getattr(sheet.cat, counter)]


class Adjust(CatAction, CounterCommand[City]):
    """The pencil: change the pool, the held or hidden coins, or the scars, by so many."""

    pool: Change = 0
    held: Change = 0
    hidden: Change = 0
    scars: Change = 0

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat = sheet.cat
        changes = []
        for slug in [slug for slug in COUNTERS if getattr(self, slug)] or ["pool"]:
            if slug not in counters_of(sheet):
                raise AgainstTheRules(filled(NO_SUCH_COUNTER[slug], {"name": cat.name}))
            counter = Counter.of(cat, slug, most=state.MOST_COINS, owner=cat.name)
            changes.append((counter, getattr(self, slug)))
        return self.adjust(*changes)

    @classmethod
    def counter_name(cls, slug: str, owner: str) -> str:
        name, _ = COUNTERS[slug]
        return filled(name, {"name": owner})

    @classmethod
    def counter_label(cls, slug: str, owner: str) -> str:
        _, label = COUNTERS[slug]
        return label


class Mark(CatAction):
    """The pencil: set how many of a track's boxes are marked."""

    says = msg("{who} corrected {name}’s {track} from {before} to {boxes}")
    # Translators: On the Undo button, such as “INJURED 2”.
    label = msg("{track} {boxes}")
    depends_on = ("tracks",)

    track: Slug
    boxes: int = Field(ge=0, le=10**6)

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        sheet.require_track(self.track)
        if self.boxes > (most := sheet.playbook.tracks[self.track]):
            raise AgainstTheRules(
                plural(
                    "{track} has only {count} box.",
                    "{track} has only {count} boxes.",
                    most,
                    track=sheet.track_name(self.track),
                )
            )
        before = sheet.cat.tracks[self.track]
        sheet.set_boxes(self.track, self.boxes)
        return {"track": self.track, "before": before, "boxes": self.boxes}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        return filled(cls.says, facts | {"track": terms.logged_track(facts, facts["track"])})

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return filled(cls.label, facts | {"track": terms.logged_track(facts, facts["track"])})


class SharedWithMc(AboutCat):
    def authorise(self, play: Play[City]) -> None:
        if play.seat.id != play.state.mc:
            super().authorise(play)
        elif play.seat.id not in cat_of(play.state, self.cat).holders:
            play.depend_on("mc")


class Condition(SharedWithMc):
    """Set or clear a condition, as the cat's player or the MC."""

    condition: state.Condition
    on: bool

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        if cat.retired:
            raise AgainstTheRules(msg("{name} has left the story.", name=cat.name))
        depend_on_cat(play, self.cat, f"conditions/{self.condition}")
        setattr(cat.conditions, self.condition, self.on)
        return {"cat": self.cat, "name": cat.name, "condition": self.condition, "on": self.on}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        line, _ = CONDITION_CHANGES[facts["condition"], facts["on"]]
        return filled(line, facts)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        _, label = CONDITION_CHANGES[facts["condition"], facts["on"]]
        return filled(label, facts)
