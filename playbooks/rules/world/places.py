"""Named places on the map. Anyone adds and moves them; the MC's may be hidden until revealed."""

from collections.abc import Iterable
from math import dist

from pydantic import Field

from playbooks.rules.access import is_mc, require_mc
from playbooks.rules.cats.state import Cat
from playbooks.rules.city import City
from playbooks.rules.desk.state import Card
from playbooks.rules.record import meetings
from playbooks.rules.texts import Notes
from playbooks.rules.world.place_names import DEN, den_name, shown_name
from playbooks.rules.world.state import MOST_PLACES, Coordinate, Place, Spot
from sessions.engine import (
    AgainstTheRules,
    Command,
    Facts,
    Line,
    Name,
    NotFound,
    Play,
    Reader,
    Slug,
    Viewer,
    msg,
    plural,
)
from sessions.engine.messages import english

_DEN_SPOTS = [(170, 860), (830, 110), (830, 860), (170, 110), (500, 900)]
_FREE_SPOTS = [(x, y) for y in range(230, 800, 125) for x in range(220, 800, 140)]


def has_den(city: City, cat: Cat) -> bool:
    talents = city.playbook_of(cat).talents
    return any(talent.effect == "den" and talent.slug in cat.talents for talent in talents)


def places_for(city: City, viewer: Viewer) -> dict[str, Place]:
    """The places that this viewer may know of. A den is there for as long as its talent is held."""
    stored = city.world.places
    places = {key: place for key, place in stored.items() if not key.startswith(DEN)}
    keepers = [(cat_id, cat) for cat_id, cat in city.cats_in_order() if has_den(city, cat)]
    for number, (cat_id, cat) in enumerate(keepers):
        x, y = _DEN_SPOTS[number % len(_DEN_SPOTS)]
        unmoved = Place(name=english(den_name(cat.name[:50])), at=Spot(x=x, y=y), order=0)
        places[DEN + cat_id] = stored.get(DEN + cat_id, unmoved)
    in_order = sorted(places.items(), key=lambda pair: (pair[1].order, pair[0]))
    return {key: place for key, place in in_order if not place.hidden or is_mc(city, viewer)}


def free_spot(places: Iterable[Place]) -> Spot:
    """The spot furthest from these. A label is wide, so distance across counts for half."""
    taken = [(place.at.x / 2, place.at.y) for place in places]
    if not taken:
        return Spot(x=500, y=480)
    x, y = max(_FREE_SPOTS, key=lambda at: min(dist((at[0] / 2, at[1]), it) for it in taken))
    return Spot(x=x, y=y)


def _facts(place_id: str, place: Place) -> Facts:
    return {"place": place_id, "name": place.name, "secret": place.hidden}


class PlaceCommand(Command[City]):
    """Players read a line only if its place was revealed at the time, and is not hidden now.

    Its arrival is part of the story, and outlasts that: see `meetings.py`.
    """

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        place = reader.state.world.places.get(facts["place"])
        if meetings.was_seen(facts):
            is_secret = not meetings.is_still_told(reader.state, facts["place"], facts)
        else:
            is_secret = facts["secret"] or (place is not None and place.hidden)
        if is_secret and not is_mc(reader.state, reader.viewer):
            return None
        return super().sentence(_with_name(facts, reader), reader)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return super().undo_label(_with_name(facts, reader), reader)


def readable_facts(facts: Facts, city: City, viewer: Viewer) -> Facts:
    """A removed place may have been hidden first, so players no longer get its name."""
    key = facts["place"]
    if (
        meetings.was_seen(facts)
        or key in city.world.places
        or key.startswith(DEN)
        or is_mc(city, viewer)
    ):
        return facts
    return facts | {"name": ""}


def _with_name(facts: Facts, reader: Reader[City]) -> Facts:
    name = readable_facts(facts, reader.state, reader.viewer)["name"]
    # Translators: In place of a name: “Ana took a place off the map”.
    return facts | {"name": shown_name(facts["place"], name) if name else msg("a place")}


class AddPlace(PlaceCommand):
    """Puts a named place on the map. `result.place` is its id."""

    name: Name
    kind: Line = ""
    x: Coordinate | None = Field(None, description="Left out, it comes from a free spot.")
    y: Coordinate | None = None
    hidden: bool = Field(False, description="The MC's alone, until it is revealed.")
    public_notes: Notes = ""
    notes: Notes = Field("", description="For the MC alone.")

    says = msg("{who} put {name} on the map")
    label = msg("Add {name}")

    def apply(self, play: Play[City]) -> Facts:
        play.depend_on()
        if self.hidden or self.notes:
            require_mc(play)
        if len(play.state.world.places) >= MOST_PLACES:
            raise AgainstTheRules(
                plural(
                    "The map holds {count} place. Remove one first.",
                    "The map holds {count} places. Remove one first.",
                    MOST_PLACES,
                )
            )
        others = places_for(play.state, play.seat.viewer).values()
        # A revealed place ignores hidden ones: avoiding them would show where they are.
        free = free_spot(other for other in others if self.hidden or not other.hidden)
        at = free.model_copy(update=self.model_dump(include={"x", "y"}, exclude_none=True))
        place = Place(at=at, order=play.version, **self.model_dump(exclude={"x", "y"}))
        play.result["place"] = place_id = play.new_id()
        play.state.world.places[place_id] = place
        arrival = {} if self.hidden else meetings.meet(play, place_id, place.name)
        return _facts(place_id, place) | arrival


class ChangePlace(PlaceCommand):
    place: Slug

    def apply(self, play: Play[City]) -> Facts:
        place = places_for(play.state, play.seat.viewer).get(self.place)
        if place is None:
            raise NotFound(msg("There is no such place on the map."))
        play.depend_on(f"world/places/{self.place}/hidden")
        # A den is not stored until it is first changed.
        place = play.state.world.places.setdefault(self.place, place)
        more = self.act(play, place)
        return _facts(self.place, place) | more

    def act(self, play: Play[City], place: Place) -> Facts:
        raise NotImplementedError

    def refuse_a_den(self) -> None:
        if self.place.startswith(DEN):
            raise AgainstTheRules(
                msg("A den stays on the map for as long as its cat has the talent.")
            )


class MovePlace(ChangePlace):
    """Moves a place to another spot on the map."""

    x: Coordinate
    y: Coordinate

    says = msg("{who} moved {name} on the map")
    label = msg("Move {name}")
    comes_in_runs = True

    def act(self, play: Play[City], place: Place) -> Facts:
        place.at = Spot(x=self.x, y=self.y)
        play.depend_on(f"world/places/{self.place}/at")
        return {}


class EditPlace(ChangePlace):
    """Changes a place's name, its kind or its notes. What is left out stays as it is."""

    name: Name | None = None
    kind: Line | None = None
    public_notes: Notes | None = None
    notes: Notes | None = Field(None, description="For the MC alone.")

    says = msg("{who} changed {name} on the map")
    label = msg("Change {name}")

    def authorise(self, play: Play[City]) -> None:
        if self.notes is not None:
            require_mc(play)

    def act(self, play: Play[City], place: Place) -> Facts:
        given = self.model_dump(exclude={"place"}, exclude_none=True)
        changed = [field for field, value in given.items() if getattr(place, field) != value]
        for field in changed:
            setattr(place, field, given[field])
        return {"secret": True} if changed == ["notes"] else {}


class RemovePlace(ChangePlace):
    """Takes a place off the map. If a player does, the MC's notes on it become a card."""

    says = msg("{who} took {name} off the map")
    label = msg("Remove {name}")

    def act(self, play: Play[City], place: Place) -> Facts:
        self.refuse_a_den()
        del play.state.world.places[self.place]
        meetings.forget(play.state, self.place)
        if place.notes and play.seat.id != play.state.mc:
            desk = play.state.desk
            card = Card(kind="clue", title=place.name, notes=place.notes, order=desk.next_order())
            desk.cards[play.new_id()] = card
        return {}


class McChangesPlace(ChangePlace):
    def authorise(self, play: Play[City]) -> None:
        require_mc(play)


class RevealPlace(McChangesPlace):
    """Shows a hidden place to the players."""

    says = msg("{who} revealed {name} on the map")
    label = msg("Reveal {name}")

    def act(self, play: Play[City], place: Place) -> Facts:
        self.refuse_a_den()
        if not place.hidden:
            name = shown_name(self.place, place.name)
            raise AgainstTheRules(msg("{name} is already revealed.", name=name))
        place.hidden = False
        play.make_final(msg("The players have seen it. You can hide it again from the map."))
        return meetings.meet(play, self.place, place.name)


class HidePlace(McChangesPlace):
    """Takes a place off the players' map. On the evening when they first saw it, this also takes
    it out of their log and that chapter."""

    says = msg("{who} hid {name} on the map")
    label = msg("Hide {name}")

    def act(self, play: Play[City], place: Place) -> Facts:
        self.refuse_a_den()
        if place.hidden:
            name = shown_name(self.place, place.name)
            raise AgainstTheRules(msg("{name} is already hidden.", name=name))
        place.hidden = True
        meetings.take_back(play.state, self.place)
        return {}
