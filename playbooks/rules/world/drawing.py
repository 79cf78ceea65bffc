"""Strokes on the map, on a portrait, or on a Magus's symbol."""

from collections.abc import Collection
from typing import Any, ClassVar, cast, get_args

from pydantic import Field, field_validator

from playbooks.rules.access import require_holder
from playbooks.rules.cats.playbook import Portrait
from playbooks.rules.cats.state import Cat
from playbooks.rules.city import City
from playbooks.rules.world.faces import Face
from playbooks.rules.world.figures import FigureCommand, about, figure_in, may_read
from playbooks.rules.world.state import (
    MOST_FIGURES,
    MOST_ON_A_PORTRAIT,
    MOST_ON_THE_MAP,
    MOST_POINTS,
    MOST_STROKES,
    SYMBOL,
    Ink,
    Nib,
    Points,
    Stroke,
)
from sessions.engine import (
    AgainstTheRules,
    Facts,
    NotFound,
    NotYours,
    Play,
    Reader,
    Slug,
    filled,
    msg,
    plural,
)
from sessions.engine.data import PictureOrNone

MAP = "map"

FIGURE = "The id of a cat or character."  # not translated
PICTURE = (
    "`map`, the id of a cat or character, or `symbol-` and the id of a Magus."  # not translated
)


def has_symbol(city: City, cat: Cat) -> bool:
    """Only a cat that can hide coins, such as a Magus, has a symbol to draw."""
    return city.playbook_of(cat).signature.effect == "hide"


def _open_picture(play: Play[City], on: str) -> Facts:
    """Anyone draws on the map and on characters; only its player draws on a cat."""
    if on == MAP:
        play.depend_on()
        return {"picture": "map", **about({})}
    figure_id = on.removeprefix(SYMBOL)
    figure = figure_in(play, figure_id)
    cat = require_holder(play, figure_id) if figure.is_cat else None
    if on != figure_id and not (cat and has_symbol(play.state, cat)):
        raise AgainstTheRules(msg("{name} has no symbol of their own.", name=figure.name))
    picture = "portrait" if on == figure_id else "symbol"
    return {"picture": picture, "name": figure.name, **about({figure_id: figure})}


def _may_erase(play: Play[City], stroke: Stroke) -> bool:
    is_own_cat = stroke.on.removeprefix(SYMBOL) in play.state.cats
    return is_own_cat or play.seat.id in (stroke.seat, play.state.mc)


class PictureCommand(FigureCommand):
    """Each kind of picture has a whole sentence, since its grammar varies with the verb."""

    says_by_picture: ClassVar[dict[str, str]]

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        line = cls.says_by_picture[facts["picture"]]
        return filled(line, facts) if may_read(facts, reader) else None


class Draw(PictureCommand):
    """Adds one stroke to a picture. `result.stroke` is its id."""

    on: Slug = Field(MAP, description=PICTURE)
    points: Points = Field(description="Up to 200 points from 0 to 999, such as `10,20 35,40`.")
    ink: Ink = "black"
    nib: Nib = "fine"

    says_by_picture = {
        "map": msg("{who} drew on the map"),
        "portrait": msg("{who} drew on {name}’s portrait"),
        "symbol": msg("{who} drew on {name}’s symbol"),
    }
    # Translators: One line drawn with a pen.
    label = msg("A stroke")
    comes_in_runs = True

    @field_validator("points", mode="before")
    @classmethod
    def _is_short_enough(cls, points: Any) -> Any:
        if isinstance(points, str) and points.count(",") > MOST_POINTS:
            raise ValueError(
                plural(
                    "a stroke has up to {count} point. Draw it in parts",
                    "a stroke has up to {count} points. Draw it in parts",
                    MOST_POINTS,
                )
            )
        return points

    def apply(self, play: Play[City]) -> Facts:
        facts = _open_picture(play, self.on)
        strokes = play.state.world.strokes
        most = MOST_ON_THE_MAP if self.on == MAP else MOST_ON_A_PORTRAIT
        if sum(stroke.on == self.on for stroke in strokes.values()) >= most:
            raise AgainstTheRules(
                plural(
                    "This picture holds {count} stroke. Erase some to draw more.",
                    "This picture holds {count} strokes. Erase some to draw more.",
                    most,
                )
            )
        if len(strokes) >= MOST_STROKES:
            raise AgainstTheRules(
                plural(
                    "A table holds {count:,} stroke. Erase some first.",
                    "A table holds {count:,} strokes. Erase some first.",
                    MOST_STROKES,
                )
            )
        play.result["stroke"] = stroke_id = play.new_id()
        strokes[stroke_id] = Stroke(seat=play.seat.id, order=play.version, **self.model_dump())
        return facts


class Erase(PictureCommand):
    """Erases one stroke: your own, any on your cat, or as the MC any on the map or a character."""

    on: Slug = Field(MAP, description=PICTURE)
    stroke: Slug

    says_by_picture = {
        "map": msg("{who} erased from the map"),
        "portrait": msg("{who} erased from {name}’s portrait"),
        "symbol": msg("{who} erased from {name}’s symbol"),
    }
    label = msg("Erase a stroke")
    comes_in_runs = True

    def apply(self, play: Play[City]) -> Facts:
        facts = _open_picture(play, self.on)
        stroke = play.state.world.strokes.get(self.stroke)
        if stroke is None or stroke.on != self.on:
            raise NotFound(msg("That stroke is not on this picture."))
        if not _may_erase(play, stroke):
            raise NotYours(msg("Only whoever drew that stroke, or the MC, can erase it."))
        del play.state.world.strokes[self.stroke]
        return facts


class Wipe(PictureCommand):
    """Erases every stroke on a picture that you could erase one by one."""

    on: Slug = Field(description=PICTURE)

    says_by_picture = {
        "map": msg("{who} wiped the map"),
        "portrait": msg("{who} wiped {name}’s portrait"),
        "symbol": msg("{who} wiped {name}’s symbol"),
    }
    labels: ClassVar[dict[str, str]] = {
        "map": msg("Wipe the map"),
        "portrait": msg("Wipe {name}’s portrait"),
        "symbol": msg("Wipe {name}’s symbol"),
    }

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return filled(cls.labels[facts["picture"]], facts)

    def apply(self, play: Play[City]) -> Facts:
        facts = _open_picture(play, self.on)
        strokes = play.state.world.strokes
        gone = [key for key, it in strokes.items() if it.on == self.on and _may_erase(play, it)]
        if not gone:
            raise AgainstTheRules(msg("There are no strokes of yours on this picture."))
        for stroke_id in gone:
            del strokes[stroke_id]
        return facts


class PickFace(FigureCommand):
    """Chooses what lies under a portrait's strokes: a ready-made face, or blank paper."""

    on: Slug = Field(description=FIGURE)
    face: Face

    says = msg("{who} chose a new face for {name}’s portrait")
    label = msg("New face")

    def apply(self, play: Play[City]) -> Facts:
        facts, faces = _open_portrait(play, self.on), play.state.world.faces
        play.state.world.photos.pop(self.on, None)
        if self.on in play.state.cats and self.face in get_args(Portrait):
            play.state.cats[self.on].portrait = cast(Portrait, self.face)
            faces.pop(self.on, None)
        else:
            _require_room(faces, self.on)
            faces[self.on] = self.face
        return facts


class PickPhoto(FigureCommand):
    """Puts an uploaded picture under a portrait's strokes, in place of its face."""

    on: Slug = Field(description=FIGURE)
    photo: PictureOrNone = Field(description="The picture's key. Empty: go back to the face.")

    says = PickFace.says
    label = msg("New photo")

    def apply(self, play: Play[City]) -> Facts:
        facts, photos = _open_portrait(play, self.on), play.state.world.photos
        if self.photo:
            _require_room(photos, self.on)
            photos[self.on] = self.photo
        else:
            photos.pop(self.on, None)
        return facts


def _open_portrait(play: Play[City], figure_id: str) -> Facts:
    figure_in(play, figure_id)
    play.depend_on(f"world/faces/{figure_id}", f"world/photos/{figure_id}")
    return _open_picture(play, figure_id)


def _require_room(by_figure: Collection[str], figure_id: str) -> None:
    if figure_id not in by_figure and len(by_figure) >= MOST_FIGURES:
        raise AgainstTheRules(msg("This table has no room for another face."))
