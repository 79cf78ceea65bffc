"""The state of the prologue, the map, the portraits and the web of relationships.

Each stroke, place and line has its own key, so one can be undone while other people add theirs.
"""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from playbooks.rules.cats.playbook import Rule
from playbooks.rules.cats.state import Serial
from playbooks.rules.texts import Notes
from playbooks.rules.world.faces import Face
from sessions.engine import CopyOnRead, Line, Model, Name, Slug
from sessions.engine.data import PictureKey

EDGE = 999
MOST_POINTS = 200
MOST_STROKES = 2500
MOST_PLACES = 100
MOST_LINES = 150
MOST_FIGURES = 2000
MOST_ON_THE_MAP = 800
MOST_ON_A_PORTRAIT = 200
# A Magus's symbol is the picture with this and the cat's id.
SYMBOL = "symbol-"

_POINT = "[0-9]{1,3},[0-9]{1,3}"

Coordinate = Annotated[int, Field(ge=0, le=EDGE)]
Points = Annotated[str, StringConstraints(pattern=f"^{_POINT}( {_POINT}){{0,{MOST_POINTS - 1}}}$")]
Ink = Literal["black", "white", "red", "gold", "green", "blue"]
Nib = Literal["fine", "broad"]
Picks = Annotated[dict[Slug, Annotated[list[Line], Field(max_length=8)]], Field(max_length=3)]


class Stroke(Model):
    on: Slug
    seat: Serial
    order: Serial
    ink: Ink
    nib: Nib
    points: Points


class Spot(Model):
    x: Coordinate
    y: Coordinate


class Place(Model):
    name: Name
    kind: Line = ""
    at: Spot
    hidden: bool = False
    order: Serial
    public_notes: Notes = ""
    # For the MC alone.
    notes: Notes = ""


class WebLine(Model):
    """A labelled line in the web, between two cats or characters."""

    start: Slug
    end: Slug
    words: Name
    order: Serial


class Answer(Model):
    picks: Picks
    words: Rule = ""
    seat: Serial
    order: Serial


class Pass(Model):
    seat: Serial
    order: Serial


class Prologue(Model):
    begun: bool = False
    skipped: bool = False
    # Seats from the MC's left. Whoever is missing follows, in the order of joining.
    seating: list[Serial] = Field([], max_length=200)
    last_pass: Pass | None = None
    answers: dict[Slug, Answer] = Field({}, max_length=8)


class World(CopyOnRead):
    prologue: Prologue = Field(default_factory=Prologue)
    # Undo can take a collection past the limit that commands keep: see `limits.py`.
    strokes: dict[Slug, Stroke] = Field({}, max_length=2 * MOST_STROKES)
    places: dict[Slug, Place] = Field({}, max_length=4 * MOST_PLACES)
    lines: dict[Slug, WebLine] = Field({}, max_length=2 * MOST_LINES)
    # By cat or character: where it was put in the web, and what its portrait starts from.
    pins: dict[Slug, Spot] = Field({}, max_length=MOST_FIGURES)
    faces: dict[Slug, Face] = Field({}, max_length=MOST_FIGURES)
    # A photo takes the place of the face.
    photos: dict[Slug, PictureKey] = Field({}, max_length=MOST_FIGURES)
