"""The cards and spaces that take dice."""

from dataclasses import dataclass
from typing import Literal

from sessions.engine import Facts

from . import reasons
from .faces import still_open
from .state import EVENTS, HOUSE, Park
from .terms import target_name

Kind = Literal["ghost", "generator", "event", "item"]


@dataclass(frozen=True)
class Target:
    kind: Kind
    # An attraction, an event's level or an item's id.
    number: int
    # Empty until the players say which dice the card takes.
    boxes: list[str]
    # The names that the players gave to the card and to its attraction, if any.
    card: str = ""
    site: str = ""

    @property
    def facts(self) -> Facts:
        return {"kind": self.kind, "number": self.number, "card": self.card, "site": self.site}

    @property
    def name(self) -> str:
        return target_name(**self.facts)

    @property
    def key(self) -> str:
        return f"{self.kind}-{self.number}"

    @property
    def attraction(self) -> int | None:
        return self.number if self.kind in ("ghost", "generator") else None

    def open_boxes(self, park: Park) -> list[str]:
        return still_open(self.boxes, (die.face for die in park.dice_on(self.key)))

    def closed(self, park: Park) -> str:
        return reasons.why_not_build(park, self.number) if self.kind == "generator" else ""


def generator_cost(park: Park, attraction: int) -> list[str]:
    """Until the players say which die Event 1 adds, any die will do."""
    added = (park.events[0].needs.boxes or ["any"]) if park.events else []
    return park.settings.attractions[attraction - 1].cost.boxes + added


def targets(park: Park) -> dict[str, Target]:
    found = []
    for index, attraction in enumerate(park.attractions):
        site = park.site_name(index)
        if attraction.ghost:
            boxes = attraction.ghost.needs.boxes
            found.append(Target("ghost", index, boxes, park.ghost_name(index), site))
        elif index != HOUSE and not attraction.generator:
            found.append(Target("generator", index, generator_cost(park, index), site=site))
    found += [
        Target("event", level, park.events[level - 1].needs.boxes)
        for level in range(2, EVENTS + 1)
        if park.event_is_open(level)
    ]
    found += [Target("item", item.id, item.card.needs.boxes, item.card.name) for item in park.offer]
    return {target.key: target for target in found}
