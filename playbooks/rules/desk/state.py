from typing import Annotated, Literal

from pydantic import Field

from playbooks.rules.story.state import MOST_EVENINGS, MOST_SCENES, Words
from playbooks.rules.texts import Notes, Paragraph
from sessions.engine import CopyOnRead, Model, Slug
from sessions.engine.data import PictureOrNone

MOST_CARDS = 1000
MOST_TIES = 30

CardKind = Literal["scene", "clue", "menace", "plan"]
Ties = Annotated[list[Slug], Field(max_length=MOST_TIES)]


class Card(Model):
    kind: CardKind
    title: Words
    # The players never get the notes. Beginning gives them the title, and revealing gives them
    # `told` (or else the title) and the picture.
    notes: Notes = ""
    told: Paragraph = ""
    picture: PictureOrNone = ""
    # The ids of cats, characters and places. One that is removed stays here, unseen, for undo.
    ties: Ties = []
    # Cards are listed by this, lowest first.
    order: int = Field(ge=-(10**9), le=10**9)
    # The evening on which it was used, or 0. If it was begun, also the number of its scene.
    evening: int = Field(0, ge=0, le=MOST_EVENINGS + 1)
    scene: int = Field(0, ge=0, le=MOST_SCENES)


class Desk(CopyOnRead):
    # Undo can take a collection past the limit that commands keep: see `limits.py`.
    cards: dict[Slug, Card] = Field({}, max_length=2 * MOST_CARDS)

    def in_order(self) -> list[tuple[str, Card]]:
        return sorted(self.cards.items(), key=lambda pair: (pair[1].order, pair[0]))

    def next_order(self) -> int:
        return max((card.order for card in self.cards.values()), default=0) + 1
