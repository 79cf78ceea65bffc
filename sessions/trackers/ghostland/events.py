"""Says which card a revealed event is. Named cards are remembered."""

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Name, Play, Reader, msg
from sessions.engine.data import NameOrBlank

from .command import AnyTimeCommand, check_level, log_line
from .describing import FromForm
from .faces import Needs
from .library import find_card, learn, recall
from .settings import EventCard
from .state import Event, Park


def _revealed(park: Park, level: int) -> Event:
    check_level(level)
    if level > len(park.events):
        raise AgainstTheRules(msg("Event {level} has not been revealed.", level=level))
    return park.events[level - 1]


def _check_deck(card: EventCard, level: int) -> None:
    if card.level != level:
        raise AgainstTheRules(
            msg("{name} is remembered as an Event {level} card.", name=card.name, level=card.level)
        )


def _facts(level: int, event: Event) -> Facts:
    return {"level": level, "faces": event.needs.boxes, "name": event.name}


class EventCommand(AnyTimeCommand):
    label = msg("Describe Event {level}")

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        named = [msg("Event {level} is {name}")] if facts.get("name") else []
        if not facts["faces"]:
            return log_line(facts, *named, msg("Event {level} takes dice that the app is not told"))
        if facts["level"] == 1:
            return log_line(facts, *named, msg("Event {level} adds to each generator {faces}"))
        return log_line(facts, *named, msg("Event {level} takes {faces}"))


class DescribeEvent(EventCommand):
    """Say which die Event 1 adds to a generator, or which dice clear Event 2 or 3."""

    level: int
    needs: Needs
    name: NameOrBlank | None = Field(None, description="A named card is remembered.")
    from_form: FromForm = False

    def act(self, play: Play[Park], park: Park) -> Facts:
        event, needs = _revealed(park, self.level), self.needs
        name = (event.name if self.name is None else self.name).strip()
        if known := recall(park.settings.events, name):
            _check_deck(known, self.level)
            name = known.name
            if self.from_form and needs == event.needs:
                needs = known.needs
        if self.level == 1 and len(needs.boxes) != 1:
            raise AgainstTheRules(msg("Event 1 adds exactly one die to a generator."))
        event.name, event.needs = name, needs
        play.depend_on("events")
        if name:
            learn(park.settings.events, EventCard(name=name, level=self.level, needs=needs))
            play.depend_on("settings/events")
        return _facts(self.level, event)


class ChooseEvent(EventCommand):
    """Say that a revealed event is one of the view's `known_events`."""

    level: int
    name: Name

    def act(self, play: Play[Park], park: Park) -> Facts:
        event, card = _revealed(park, self.level), find_card(park.settings.events, self.name)
        _check_deck(card, self.level)
        event.name, event.needs = card.name, card.needs
        play.depend_on("events")
        return _facts(self.level, event)
