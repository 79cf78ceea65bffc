"""Writing, ordering and playing the MC's cards. The log holds none of their private words."""

from typing import Literal

from pydantic import Field

from playbooks.rules.city import City
from playbooks.rules.desk.state import MOST_CARDS, Card, CardKind, Desk, Ties
from playbooks.rules.story.command import McCommand, PrivateCommand
from playbooks.rules.story.evenings import NewScene, begin_scene
from playbooks.rules.texts import Notes, Paragraph
from playbooks.rules.whispers.sending import Whisper, send
from playbooks.rules.whispers.state import Letter
from playbooks.rules.world.figures import figures_for
from playbooks.rules.world.places import places_for
from sessions.engine import AgainstTheRules, Facts, Line, NotFound, Play, Reader, Slug, msg
from sessions.engine.data import PictureOrNone

TIES = "The ids of cats, characters and places."  # not translated
TOLD = "What revealing it tells the players. Empty: the title."  # not translated
PICTURE = "The key of an uploaded picture, which revealing shows."  # not translated


def _require_title(title: str) -> None:
    if not title:
        raise AgainstTheRules(msg("Give the card a title."))


def _checked_ties(play: Play[City], ties: list[str]) -> list[str]:
    viewer = play.seat.viewer
    if set(ties) - {*figures_for(play.state, viewer), *places_for(play.state, viewer)}:
        raise NotFound(msg("A card is tied to cats, characters and places at this table."))
    return list(dict.fromkeys(ties))


class AddCard(PrivateCommand):
    """Write a private card: a `scene`, a `clue`, the `menace`, or the sovereign's `plan`.
    `result.card` is its id."""

    says = msg("{who} wrote a card")
    label = msg("New card")

    kind: CardKind = "scene"
    title: Line
    notes: Notes = ""
    told: Paragraph = Field("", description=TOLD)
    picture: PictureOrNone = Field("", description=PICTURE)
    ties: Ties = Field([], description=TIES)

    def apply(self, play: Play[City]) -> Facts:
        desk = play.state.desk
        _require_title(self.title)
        if len(desk.cards) >= MOST_CARDS:
            raise AgainstTheRules(
                msg("The desk holds {most:,} cards. Remove one first.", most=MOST_CARDS)
            )
        fields = self.model_dump() | {"ties": _checked_ties(play, self.ties)}
        play.result["card"] = card_id = play.new_id()
        desk.cards[card_id] = Card(order=desk.next_order(), **fields)
        return {}


class AboutCard(McCommand):
    card: Slug

    def apply(self, play: Play[City]) -> Facts:
        if self.card not in play.state.desk.cards:
            raise NotFound(msg("There is no such card on the desk."))
        play.depend_on(f"desk/cards/{self.card}")
        return self.act(play, play.state.desk.cards[self.card])

    def act(self, play: Play[City], card: Card) -> Facts:
        raise NotImplementedError


class EditCard(PrivateCommand, AboutCard):
    """Change a card. What is left out stays as it is."""

    says = msg("{who} changed a card")
    label = msg("Change a card")

    kind: CardKind | None = None
    title: Line | None = None
    notes: Notes | None = None
    told: Paragraph | None = Field(None, description=TOLD)
    picture: PictureOrNone | None = Field(None, description=PICTURE)
    ties: Ties | None = Field(None, description=TIES)
    used: bool | None = Field(None, description="Puts it among the used cards, or back.")

    def act(self, play: Play[City], card: Card) -> Facts:
        for field, value in self.model_dump(exclude={"card", "used"}, exclude_none=True).items():
            setattr(card, field, _checked_ties(play, value) if field == "ties" else value)
        _require_title(card.title)
        if self.used is not None and self.used != bool(card.evening):
            card.evening, card.scene = play.state.story.open_chapter if self.used else 0, 0
        return {}


class MoveCard(PrivateCommand, AboutCard):
    """Move a card among the waiting ones of its kind."""

    says = msg("{who} put the cards in order")
    label = msg("Move a card")
    comes_in_runs = True

    to: Literal["up", "down", "top", "bottom"]

    def act(self, play: Play[City], card: Card) -> Facts:
        desk = play.state.desk
        if self.to == "top":
            card.order = min(it.order for it in desk.cards.values()) - 1
        elif self.to == "bottom":
            card.order = desk.next_order()
        else:
            other = self._neighbour(desk, card)
            card.order, other.order = other.order, card.order
        return {}

    def _neighbour(self, desk: Desk, card: Card) -> Card:
        pile = [it for _, it in desk.in_order() if it.kind == card.kind and not it.evening]
        if self.to == "up":
            passed = [it for it in reversed(pile) if it.order < card.order]
        else:
            passed = [it for it in pile if it.order > card.order]
        if not passed:
            raise AgainstTheRules(msg("That card can go no further."))
        return passed[0]


class RemoveCard(PrivateCommand, AboutCard):
    """Throw a card away."""

    says = msg("{who} threw a card away")
    label = msg("Remove a card")

    def act(self, play: Play[City], card: Card) -> Facts:
        del play.state.desk.cards[self.card]
        return {}


class BeginCard(AboutCard):
    """Begin a scene under a card's title. The dashboard shows the card while the scene lasts."""

    label = NewScene.label

    def act(self, play: Play[City], card: Card) -> Facts:
        facts = begin_scene(play, card.title)
        card.evening, card.scene = play.state.story.evening, play.state.story.scene
        return facts

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        return NewScene.sentence(facts, reader)


class RevealCard(AboutCard):
    """Hand everyone a card's `told` and its picture. `result.whisper` is the handout's id."""

    label = msg("Reveal a card")

    def act(self, play: Play[City], card: Card) -> Facts:
        card.evening = card.evening or play.state.story.open_chapter
        letter = Letter(
            sender=play.seat.id,
            text=card.told or card.title,
            picture=card.picture,
            order=play.version,
        )
        return send(play, letter)

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        return Whisper.sentence(facts, reader)
