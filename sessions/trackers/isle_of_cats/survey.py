"""What a painted boat holds: families, friendships, rats and rooms."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from .box import BOATS, COLOURS, EDGE, ROOMS, Colour
from .grid import Square, beside, clusters
from .state import Boat, Icon, Pad, Tile

SMALLEST_FAMILY = 3

Outcome = Literal["friends", "no_cat", "no_family", "colour_taken"]


def squares_of(tiles: Iterable[Tile]) -> set[Square]:
    return {square for tile in tiles for square in tile.cells}


@dataclass(frozen=True)
class Group:
    """Cats of one colour, joined side to side."""

    colour: Colour
    cats: list[Tile]

    @property
    def is_family(self) -> bool:
        return len(self.cats) >= SMALLEST_FAMILY


@dataclass(frozen=True)
class IconResult:
    """One of the beast's icons, the cats of its colour beside it, and whether it scores."""

    icon: Icon
    touching: list[Tile]
    outcome: Outcome


class Survey:
    def __init__(self, boat: Boat) -> None:
        self.tiles = boat.tiles
        self.covered = squares_of(boat.tiles)
        self.cats = [tile for tile in boat.tiles if tile.is_cat]
        self.edge_cats = [cat for cat in self.cats if not EDGE.isdisjoint(cat.cells)]
        self.treasures = [tile for tile in boat.tiles if tile.kind == "treasure"]
        self.groups = list(self._groups())
        self.icon_results = list(self._icon_results())
        self.rats = BOATS[boat.name].rats - self.covered
        self.gaps = {name: gap for name, room in ROOMS.items() if (gap := room - self.covered)}

    def pad(self) -> Pad:
        return Pad(
            families=[len(group.cats) for group in self.groups if group.is_family],
            counts={
                "friendships": sum(result.outcome == "friends" for result in self.icon_results),
                "rats": len(self.rats),
                "rooms": len(self.gaps),
            },
        )

    def _groups(self) -> Iterator[Group]:
        for colour in COLOURS:
            cats = of_colour(self.cats, colour)
            for cluster in clusters([cat.cells for cat in cats]):
                yield Group(colour, [cats[place] for place in cluster])

    def _icon_results(self) -> Iterator[IconResult]:
        in_a_family = squares_of(
            cat for group in self.groups if group.is_family for cat in group.cats
        )
        befriended: set[Colour] = set()
        for icon in (icon for tile in self.tiles for icon in tile.icons):
            sides = beside(icon.cell)
            touching = [cat for cat in of_colour(self.cats, icon.colour) if sides & set(cat.cells)]
            if not touching:
                yield IconResult(icon, touching, "no_cat")
            elif in_a_family.isdisjoint(squares_of(touching)):
                yield IconResult(icon, touching, "no_family")
            elif icon.colour in befriended:
                yield IconResult(icon, touching, "colour_taken")
            else:
                befriended.add(icon.colour)
                yield IconResult(icon, touching, "friends")


def of_colour(cats: Iterable[Tile], colour: Colour | None) -> list[Tile]:
    return [cat for cat in cats if cat.colour == colour]
