"""Named places on the map. Anyone adds and moves them; the MC's may be hidden until revealed."""

from collections.abc import Iterable
from math import dist

from pydantic import Field

from playbooks.rules.access import is_mc, require_mc
from playbooks.rules.cats.state import Cat
from playbooks.rules.city import City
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
)

HOME = "home"
DEN = "den-"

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
        unmoved = Place(name=f"{cat.name[:50]}’s den", at=Spot(x=x, y=y), order=0)
        places[DEN + cat_id] = stored.get(DEN + cat_id, unmoved)
    in_order = sorted(places.items(), key=lambda pair: (pair[1].order, pair[0]))
    return {key: place for key, place in in_order if not place.hidden or is_mc(city, viewer)}


def free_spot(places: Iterable[Place]) -> Spot:
    """As far from these as can be. A name is wider than it is tall, so width counts for less."""
    taken = [(place.at.x / 2, place.at.y) for place in places]
    if not taken:
        return Spot(x=500, y=480)
    x, y = max(_FREE_SPOTS, key=lambda at: min(dist((at[0] / 2, at[1]), it) for it in taken))
    return Spot(x=x, y=y)


def _facts(place_id: str, place: Place) -> Facts:
    return {"place": place_id, "name": place.name, "secret": place.hidden}


class PlaceCommand(Command[City]):
    """Players read of a place that was in the open at the time, and is not hidden now."""

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        place = reader.state.world.places.get(facts["place"])
        is_secret = facts["secret"] or (place is not None and place.hidden)
        if is_secret and not is_mc(reader.state, reader.viewer):
            return None
        return super().sentence(_as_read(facts, reader), reader)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return super().undo_label(_as_read(facts, reader), reader)


def _as_read(facts: Facts, reader: Reader[City]) -> Facts:
    """A place that is gone may have been hidden first, so players no longer read its name."""
    city, key = reader.state, facts["place"]
    if key in city.world.places or key.startswith(DEN) or is_mc(city, reader.viewer):
        return facts
    return facts | {"name": "a place"}


class AddPlace(PlaceCommand):
    """Puts a named place on the map. `result.place` is its id."""

    name: Name
    kind: Line = ""
    x: Coordinate | None = Field(None, description="Left out, it comes from a free spot.")
    y: Coordinate | None = None
    hidden: bool = Field(False, description="The MC's alone, until it is revealed.")

    says = "{who} put {name} on the map"
    label = "Add {name}"

    def apply(self, play: Play[City]) -> Facts:
        play.depend_on()
        if self.hidden:
            require_mc(play)
        if len(play.state.world.places) >= MOST_PLACES:
            raise AgainstTheRules(f"The map holds {MOST_PLACES} places. Remove one first.")
        others = places_for(play.state, play.seat.viewer).values()
        # A place in the open does not shy from hidden ones, which would give them away.
        free = free_spot(other for other in others if self.hidden or not other.hidden)
        at = free.model_copy(update=self.model_dump(include={"x", "y"}, exclude_none=True))
        place = Place(name=self.name, kind=self.kind, at=at, hidden=self.hidden, order=play.version)
        play.result["place"] = place_id = play.new_id()
        play.state.world.places[place_id] = place
        return _facts(place_id, place)


class ChangePlace(PlaceCommand):
    place: Slug

    def found(self, play: Play[City]) -> Place:
        place = places_for(play.state, play.seat.viewer).get(self.place)
        if place is None:
            raise NotFound("There is no such place on the map.")
        play.depend_on(f"world/places/{self.place}/hidden")
        return play.state.world.places.setdefault(self.place, place)

    def refuse_a_den(self) -> None:
        if self.place.startswith(DEN):
            raise AgainstTheRules("A den stays on the map for as long as its cat has the talent.")


class MovePlace(ChangePlace):
    """Moves a place to another spot on the map."""

    x: Coordinate
    y: Coordinate

    says = "{who} moved {name} on the map"
    label = "Move {name}"
    comes_in_runs = True

    def apply(self, play: Play[City]) -> Facts:
        place = self.found(play)
        place.at = Spot(x=self.x, y=self.y)
        play.depend_on(f"world/places/{self.place}/at")
        return _facts(self.place, place)


class EditPlace(ChangePlace):
    """Changes a place's name, or what kind of place it is. What is left out stays as it is."""

    name: Name | None = None
    kind: Line | None = None

    says = "{who} changed {name} on the map"
    label = "Change {name}"

    def apply(self, play: Play[City]) -> Facts:
        place = self.found(play)
        place.name = self.name or place.name
        place.kind = place.kind if self.kind is None else self.kind
        return _facts(self.place, place)


class RemovePlace(ChangePlace):
    """Takes a place off the map."""

    says = "{who} took {name} off the map"
    label = "Remove {name}"

    def apply(self, play: Play[City]) -> Facts:
        place = self.found(play)
        self.refuse_a_den()
        del play.state.world.places[self.place]
        return _facts(self.place, place)


class McChangesPlace(ChangePlace):
    def authorise(self, play: Play[City]) -> None:
        require_mc(play)

    def set_hidden(self, play: Play[City], hidden: bool) -> Facts:
        place = self.found(play)
        self.refuse_a_den()
        if place.hidden == hidden:
            raise AgainstTheRules(f"{place.name} is already {'hidden' if hidden else 'revealed'}.")
        place.hidden = hidden
        return _facts(self.place, place)


class RevealPlace(McChangesPlace):
    """Shows a hidden place to the players."""

    says = "{who} revealed {name} on the map"
    label = "Reveal {name}"

    def apply(self, play: Play[City]) -> Facts:
        play.make_final("The players have seen it. You can hide it again from the map.")
        return self.set_hidden(play, False)


class HidePlace(McChangesPlace):
    """Takes a place off the players' map, and out of their log."""

    says = "{who} hid {name} on the map"
    label = "Hide {name}"

    def apply(self, play: Play[City]) -> Facts:
        return self.set_hidden(play, True)
