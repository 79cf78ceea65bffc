"""The commands and hooks of the MC's desk, for `GrayCity`."""

from typing_extensions import TypedDict

from playbooks.rules.city import City
from playbooks.rules.desk import cards
from playbooks.rules.desk.state import CardKind, Desk
from playbooks.rules.story.picked import title_text
from sessions.engine import Command, View, once

COMMANDS: tuple[type[Command[City]], ...] = (
    cards.AddCard,
    cards.EditCard,
    cards.MoveCard,
    cards.RemoveCard,
    cards.BeginCard,
    cards.RevealCard,
)


class CardView(TypedDict):
    """`evening` is when it was used, or 0. `scene` is the scene that it began, or 0."""

    id: str
    kind: CardKind
    title: str
    notes: str
    told: str
    picture: str
    ties: list[str]
    evening: int
    scene: int


@once
def view(desk: Desk) -> list[View]:
    """Becomes the MC's `view.cards`."""
    return [
        {"id": key, **card.model_dump(exclude={"order"}), "title": title_text(card.title)}
        for key, card in desk.in_order()
    ]
