"""The cards and spaces that take dice."""

from dataclasses import dataclass
from typing import Literal

from . import reasons
from .faces import still_open
from .state import EVENTS, HOUSE, Park

Kind = Literal["ghost", "generator", "event", "item"]


@dataclass(frozen=True)
class Target:
    kind: Kind
    # An attraction, an event's level or an item's id.
    number: int
    name: str
    # Empty while the table has not said what the card asks for.
    boxes: list[str]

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
    """Until the table says which die Event 1 adds, any die will do."""
    added = (park.events[0].needs.boxes or ["any"]) if park.events else []
    return park.settings.attractions[attraction - 1].cost.boxes + added


def targets(park: Park) -> dict[str, Target]:
    found = []
    for index, attraction in enumerate(park.attractions):
        place = park.place_name(index)
        if attraction.ghost:
            name = f"{park.ghost_name(index)} at {place}"
            found.append(Target("ghost", index, name, attraction.ghost.needs.boxes))
        elif index != HOUSE and not attraction.generator:
            cost = generator_cost(park, index)
            found.append(Target("generator", index, f"the generator at {place}", cost))
    found += [
        Target("event", level, f"Event {level}", park.events[level - 1].needs.boxes)
        for level in range(2, EVENTS + 1)
        if park.event_is_open(level)
    ]
    found += [Target("item", item.id, item.name, item.card.needs.boxes) for item in park.offer]
    return {target.key: target for target in found}
