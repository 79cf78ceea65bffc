"""Players enter what is printed on their cards and board. Named cards are remembered."""

from typing import Annotated, Literal

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Name, Play, Reader, msg, refuse_if
from sessions.engine.data import NameOrBlank

from . import reasons
from .characters import forget_character
from .command import (
    AnyTimeCommand,
    AttractionNumber,
    ParkCommand,
    find_attraction,
    log_line,
)
from .faces import Needs
from .library import forget, learn, recall
from .settings import GhostCard, ItemCard, Percent, When
from .state import HOUSE, REX, Park
from .terms import place_facts

FromForm = Annotated[
    bool,
    Field(
        description="For a form that sends every field. With a known name, a figure that is the "
        "same as on the card in play counts as left out, so the remembered one stands."
    ),
]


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


class ForgetCard(AnyTimeCommand):
    """Drop a remembered card or character. Any copy of a card in play stays as it is."""

    says = msg("{who} had the app forget {name}")
    label = msg("Forget {name}")

    kind: Literal["ghost", "item", "event", "character"]
    name: Name

    def act(self, play: Play[Park], park: Park) -> Facts:
        match self.kind:
            case "ghost":
                forget(park.settings.ghosts, self.name)
            case "item":
                forget(park.settings.items, self.name)
            case "event":
                forget(park.settings.events, self.name)
            case "character":
                forget_character(park, self.name)
        return {"name": self.name}
