"""The table says what its cards and its board print. Whatever has a name is remembered."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Name, NotFound, Play, refuse_if
from sessions.engine.data import NameOrBlank

from . import reasons
from .command import (
    AnyTimeCommand,
    AttractionNumber,
    ParkCommand,
    check_level,
    find_attraction,
)
from .faces import Needs, in_words
from .settings import MOST_CARDS, GhostCard, ItemCard, Percent, When
from .state import HOUSE, REX, Park

Card = TypeVar("Card", GhostCard, ItemCard)


def recall(cards: Iterable[Card], name: str) -> Card | None:
    return next((card for card in cards if name and card.name.casefold() == name.casefold()), None)


def learn(cards: list[Card], card: Card) -> None:
    if known := recall(cards, card.name):
        cards[cards.index(known)] = card.model_copy()
    elif card.name:
        if len(cards) == MOST_CARDS:
            raise AgainstTheRules(f"The app remembers {MOST_CARDS} such cards. Forget one first.")
        cards.append(card.model_copy())


def ability(card: GhostCard) -> str:
    return "" if card.kills is None else f"kills {card.kills}% in {card.when.title()}"


class Ghost(ParkCommand):
    """Say what the ghost card at an attraction does. It can be told a part at a time.

    A known name brings the rest of its card. A new name on a named ghost starts a blank card.
    """

    says = "{ghost} at {place} {ability}"
    label = "Card at {place}"

    attraction: AttractionNumber
    name: NameOrBlank | None = None
    kills: Percent | None = Field(None, description="The printed kill. Null says it has none.")
    when: When | None = Field(None, description="With `kills`, it is `cleanup` unless told.")
    needs: Needs | None = Field(None, description="The dice that defeat it.")

    def act(self, park: Park, play: Play[Park]) -> Facts:
        attraction = find_attraction(park, self.attraction)
        refuse_if(reasons.no_ghost(park, self.attraction))
        assert attraction.ghost
        card = self._card_meant(park, attraction.ghost).model_copy()
        if "kills" in self.model_fields_set:
            card.kills, card.when = self.kills, "cleanup"
        card.when = self.when or card.when
        card.needs = self.needs or card.needs
        attraction.ghost = card
        learn(park.settings.ghosts, card)
        play.depend_on("phase", "events", "settings/ghosts", f"attractions/{self.attraction}")
        return {
            "ghost": card.name or "The ghost",
            "place": park.place_name(self.attraction),
            "ability": ability(card) or "has no printed kill",
        }

    def _card_meant(self, park: Park, there: GhostCard) -> GhostCard:
        name = REX if park.is_rex(self.attraction) else self.name
        if name is None:
            return there
        if known := recall(park.settings.ghosts, name):
            return known
        return GhostCard(name=name) if there.name else there.model_copy(update={"name": name})


class DescribeAttraction(AnyTimeCommand):
    """Name an attraction, or say which dice its generator costs before Event 1."""

    says = "Attraction {attraction} is {place}, and its generator costs {cost}"
    label = "Describe {place}"

    attraction: AttractionNumber
    name: NameOrBlank | None = None
    cost: Needs | None = None

    def act(self, park: Park, play: Play[Park]) -> Facts:
        find_attraction(park, self.attraction)
        if self.attraction == HOUSE:
            raise AgainstTheRules("Garrote House keeps its name, and takes no generator.")
        if self.cost and not self.cost.boxes:
            raise AgainstTheRules("A generator costs at least one die.")
        site = park.settings.attractions[self.attraction - 1]
        site.name = site.name if self.name is None else self.name
        site.cost = self.cost or site.cost
        play.depend_on(f"settings/attractions/{self.attraction - 1}")
        place = park.place_name(self.attraction)
        return {"attraction": self.attraction, "place": place, "cost": in_words(site.cost.boxes)}


class DescribeEvent(AnyTimeCommand):
    """Say which die Event 1 adds to a generator, or which dice clear Event 2 or 3."""

    says = "Event {level} {does} {dice}"
    label = "Describe Event {level}"

    level: int
    needs: Needs

    def act(self, park: Park, play: Play[Park]) -> Facts:
        check_level(self.level)
        if self.level > len(park.events):
            raise AgainstTheRules(f"Event {self.level} has not been revealed.")
        if self.level == 1 and len(self.needs.boxes) != 1:
            raise AgainstTheRules("Event 1 adds exactly one die to a generator.")
        park.events[self.level - 1].needs = self.needs
        play.depend_on("events")
        return {
            "level": self.level,
            "does": "adds to each generator" if self.level == 1 else "takes",
            "dice": in_words(self.needs.boxes) or "dice that the app is not told",
        }


class ForgetCard(AnyTimeCommand):
    """Drop a remembered card. Any copy in play stays as it is."""

    says = "{who} had the app forget {name}"
    label = "Forget {name}"

    kind: Literal["ghost", "item"]
    name: Name

    def act(self, park: Park, play: Play[Park]) -> Facts:
        if self.kind == "ghost":
            _forget(park.settings.ghosts, self.name)
        else:
            _forget(park.settings.items, self.name)
        return {"name": self.name}


def _forget(cards: list[Card], name: str) -> None:
    if (card := recall(cards, name)) is None:
        raise NotFound("The app remembers no card of that name.")
    cards.remove(card)
