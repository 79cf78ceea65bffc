"""The faces of a die, and the boxes on a card that ask for them."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from sessions.engine import Model
from sessions.engine.words import count, listed

Face = Literal["shock", "suit", "hammer", "hand", "tram"]

SIDES: tuple[Face, ...] = ("shock", "shock", "suit", "hammer", "hand", "tram")
FACES: tuple[Face, ...] = ("shock", "suit", "hammer", "hand", "tram")
BOX_NAMES = {
    "shock": "Shock Stick",
    "suit": "Keeper Suit",
    "hammer": "Hammer",
    "hand": "Hand",
    "tram": "Tram",
    "any": "Swirl",
}
MOST_BOXES = 20

Boxes = Annotated[int, Field(ge=0, le=MOST_BOXES)]


class Needs(Model):
    """How many dice of each face a card asks for. `any` counts swirls, which take any face."""

    model_config = ConfigDict(frozen=True)

    shock: Boxes = 0
    suit: Boxes = 0
    hammer: Boxes = 0
    hand: Boxes = 0
    tram: Boxes = 0
    any: Boxes = 0

    @model_validator(mode="after")
    def _fits_on_a_card(self) -> Self:
        if len(self.boxes) > MOST_BOXES:
            raise ValueError(f"it asks for more than {MOST_BOXES} dice")
        return self

    @classmethod
    def of(cls, boxes: Iterable[str]) -> Self:
        return cls(**Counter(boxes))

    @property
    def boxes(self) -> list[str]:
        return [box for box in BOX_NAMES for _ in range(getattr(self, box))]


def fill(boxes: list[str], face: Face | None) -> bool:
    """Crosses off the box that this face fills, its own before a swirl. False if there is none."""
    for box in (face, "any"):
        if face and box in boxes:
            boxes.remove(box)
            return True
    return False


def still_open(boxes: Iterable[str], faces: Iterable[Face | None]) -> list[str]:
    left = list(boxes)
    for face in faces:
        fill(left, face)
    return left


def in_words(boxes: Iterable[str | None]) -> str:
    tally = Counter(boxes)
    return listed(count(tally[box], name) for box, name in BOX_NAMES.items() if tally[box])
