"""Players enter what is printed on their cards and board. Named cards are remembered."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Name, NotFound, Play, Reader, msg, refuse_if
from sessions.engine.data import NameOrBlank

from . import reasons
from .command import (
    AnyTimeCommand,
    AttractionNumber,
    ParkCommand,
    check_level,
    find_attraction,
    log_line,
)
from .faces import Needs
from .settings import MOST_CARDS, GhostCard, ItemCard, Percent, When
from .state import HOUSE, REX, Park
from .terms import place_facts

Card = TypeVar("Card", GhostCard, ItemCard)
FromForm = Annotated[
    bool,
    Field(
        description="For a form that sends every field. With a known name, a figure that is the "
        "same as on the card in play counts as left out, so the remembered one stands."
    ),
]


def recall(cards: Iterable[Card], name: str) -> Card | None:
    return next((card for card in cards if name and card.name.casefold() == name.casefold()), None)


def learn(cards: list[Card], card: Card) -> None:
    if known := recall(cards, card.name):
        cards[cards.index(known)] = card.model_copy()
    elif card.name:
        if len(cards) == MOST_CARDS:
            raise AgainstTheRules(
                msg("The app remembers {most} such cards. Forget one first.", most=MOST_CARDS)
            )
        cards.append(card.model_copy())


def untouched(command: ParkCommand, shown: GhostCard | ItemCard) -> set[str]:
    """The fields that a form sent back just as it showed them."""
    return {field for field, value in shown if getattr(command, field) == value}


class Ghost(ParkCommand):
    """Say what the ghost card at an attraction does. It can be told a part at a time.

    A known name brings the rest of its card. A new name on a named ghost starts a blank card.
    """

    label = msg("Card at {place}")

    attraction: AttractionNumber
    name: NameOrBlank | None = None
    kills: Percent | None = Field(None, description="The printed kill. Null says it has none.")
    when: When | None = Field(None, description="With `kills`, it is `cleanup` unless told.")
    needs: Needs | None = Field(None, description="The dice that defeat it.")
    from_form: FromForm = False

    def act(self, play: Play[Park], park: Park) -> Facts:
        attraction = find_attraction(park, self.attraction)
        refuse_if(reasons.no_ghost(park, self.attraction))
        assert attraction.ghost
        there = attraction.ghost
        card = self._card_meant(park, there).model_copy()
        told = set(self.model_fields_set)
        if self.from_form and recall(park.settings.ghosts, card.name):
            told -= untouched(self, there)
        if "kills" in told:
            card.kills, card.when = self.kills, self.when or "cleanup"
        if "when" in told:
            card.when = self.when or card.when
        if "needs" in told:
            card.needs = self.needs or card.needs
        attraction.ghost = card
        learn(park.settings.ghosts, card)
        play.depend_on("phase", "events", "settings/ghosts", f"attractions/{self.attraction}")
        return {
            "ghost": card.name,
            **place_facts(park, self.attraction),
            "kills": card.kills,
            "phase": card.when,
        }

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        facts = facts | {"ghost": facts["ghost"] or msg("The ghost")}
        if facts["kills"] is None:
            return log_line(facts, msg("{ghost} at {place} has no printed kill"))
        return log_line(facts, msg("{ghost} at {place} kills {kills}% in {phase}"))

    def _card_meant(self, park: Park, there: GhostCard) -> GhostCard:
        name = REX if park.is_rex(self.attraction) else self.name
        if name is None:
            return there
        if known := recall(park.settings.ghosts, name):
            return known
        return GhostCard(name=name) if there.name else there.model_copy(update={"name": name})


class DescribeAttraction(AnyTimeCommand):
    """Name an attraction, or say which dice its generator costs before Event 1."""

    says = msg("Attraction {attraction} is {place}, and its generator costs {faces}")
    label = msg("Describe {place}")

    attraction: AttractionNumber
    name: NameOrBlank | None = None
    cost: Needs | None = None

    def act(self, play: Play[Park], park: Park) -> Facts:
        find_attraction(park, self.attraction)
        if self.attraction == HOUSE:
            raise AgainstTheRules(msg("Garrote House keeps its name, and takes no generator."))
        if self.cost and not self.cost.boxes:
            raise AgainstTheRules(msg("A generator costs at least one die."))
        site = park.settings.attractions[self.attraction - 1]
        site.name = site.name if self.name is None else self.name
        site.cost = self.cost or site.cost
        play.depend_on(f"settings/attractions/{self.attraction - 1}")
        return {**place_facts(park, self.attraction), "faces": site.cost.boxes}


class DescribeEvent(AnyTimeCommand):
    """Say which die Event 1 adds to a generator, or which dice clear Event 2 or 3."""

    label = msg("Describe Event {level}")

    level: int
    needs: Needs

    def act(self, play: Play[Park], park: Park) -> Facts:
        check_level(self.level)
        if self.level > len(park.events):
            raise AgainstTheRules(msg("Event {level} has not been revealed.", level=self.level))
        if self.level == 1 and len(self.needs.boxes) != 1:
            raise AgainstTheRules(msg("Event 1 adds exactly one die to a generator."))
        park.events[self.level - 1].needs = self.needs
        play.depend_on("events")
        return {"level": self.level, "faces": self.needs.boxes}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        if not facts["faces"]:
            return log_line(facts, msg("Event {level} takes dice that the app is not told"))
        if facts["level"] == 1:
            return log_line(facts, msg("Event {level} adds to each generator {faces}"))
        return log_line(facts, msg("Event {level} takes {faces}"))


class ForgetCard(AnyTimeCommand):
    """Drop a remembered card. Any copy in play stays as it is."""

    says = msg("{who} had the app forget {name}")
    label = msg("Forget {name}")

    kind: Literal["ghost", "item"]
    name: Name

    def act(self, play: Play[Park], park: Park) -> Facts:
        if self.kind == "ghost":
            _forget(park.settings.ghosts, self.name)
        else:
            _forget(park.settings.items, self.name)
        return {"name": self.name}


def _forget(cards: list[Card], name: str) -> None:
    if (card := recall(cards, name)) is None:
        raise NotFound(msg("The app remembers no card of that name."))
    cards.remove(card)
