"""The faces of a die, and the boxes on a card that ask for them."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from sessions.engine import Model, listed, msg, msg_in, plural

Face = Literal["shock", "suit", "hammer", "hand", "tram"]

SIDES: tuple[Face, ...] = ("shock", "shock", "suit", "hammer", "hand", "tram")
FACES: tuple[Face, ...] = ("shock", "suit", "hammer", "hand", "tram")
BOX_NAMES = {
    "shock": msg_in("ghostland", "Shock Stick"),
    "suit": msg_in("ghostland", "Keeper Suit"),
    "hammer": msg_in("ghostland", "Hammer"),
    # Translators: A die's face, which shows a hand.
    "hand": msg_in("ghostland", "Hand"),
    "tram": msg_in("ghostland", "Tram"),
    # Translators: The spiral on a card's box that takes any face.
    "any": msg_in("ghostland", "Swirl"),
}
_COUNTED: dict[str | None, Callable[[int], str]] = {
    "shock": lambda n: plural("{count} Shock Stick", "{count} Shock Sticks", n),
    "suit": lambda n: plural("{count} Keeper Suit", "{count} Keeper Suits", n),
    "hammer": lambda n: plural("{count} Hammer", "{count} Hammers", n),
    "hand": lambda n: plural("{count} Hand", "{count} Hands", n),
    "tram": lambda n: plural("{count} Tram", "{count} Trams", n),
    "any": lambda n: plural("{count} Swirl", "{count} Swirls", n),
}
# What a screen reader calls the buttons and the field that count a face.
STEPPERS = {
    "shock": {
        "more": msg("One more Shock Stick"),
        "count": msg_in("ghostland", "Shock Sticks"),
        "fewer": msg("One Shock Stick fewer"),
    },
    "suit": {
        "more": msg("One more Keeper Suit"),
        "count": msg_in("ghostland", "Keeper Suits"),
        "fewer": msg("One Keeper Suit fewer"),
    },
    "hammer": {
        "more": msg("One more Hammer"),
        "count": msg_in("ghostland", "Hammers"),
        "fewer": msg("One Hammer fewer"),
    },
    "hand": {
        "more": msg("One more Hand"),
        "count": msg_in("ghostland", "Hands"),
        "fewer": msg("One Hand fewer"),
    },
    "tram": {
        "more": msg("One more Tram"),
        "count": msg_in("ghostland", "Trams"),
        "fewer": msg("One Tram fewer"),
    },
    "any": {
        "more": msg("One more Swirl"),
        "count": msg_in("ghostland", "Swirls"),
        "fewer": msg("One Swirl fewer"),
    },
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
            raise ValueError(
                plural(
                    "it asks for more than {count} die",
                    "it asks for more than {count} dice",
                    MOST_BOXES,
                )
            )
        return self

    @classmethod
    def of(cls, boxes: Iterable[str]) -> Self:
        return cls(**Counter(boxes))

    @property
    def boxes(self) -> list[str]:
        return [box for box in BOX_NAMES for _ in range(getattr(self, box))]


def fill(boxes: list[str], face: Face | None) -> bool:
    """Removes a box of this face, or else a swirl. Returns False if there is neither."""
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
    """Such as "2 Hammers and 1 Hand"."""
    tally = Counter(sorted(boxes, key=list(_COUNTED).index))
    return listed(_COUNTED[box](number) for box, number in tally.items())
