"""A cat's drawing, as its file carries it from one table to another."""

from typing import Annotated

from pydantic import Field

from playbooks.rules.city import City
from playbooks.rules.world.faces import Face
from playbooks.rules.world.state import (
    MOST_ON_A_PORTRAIT,
    MOST_STROKES,
    SYMBOL,
    Ink,
    Nib,
    Points,
    Stroke,
)
from sessions.engine import AgainstTheRules, Model, Play, msg


class FileStroke(Model):
    ink: Ink
    nib: Nib
    points: Points


FileStrokes = Annotated[list[FileStroke], Field(max_length=MOST_ON_A_PORTRAIT)]


class Likeness(Model):
    face: Face | None = Field(None, description="What lies under the strokes, if not `portrait`.")
    photo: str = Field("", description="A picture in base64, which takes the place of the face.")
    strokes: FileStrokes = []
    symbol: FileStrokes = []


def likeness_of(city: City, cat_id: str, photo: str) -> Likeness:
    in_order = sorted(city.world.strokes.items(), key=lambda pair: (pair[1].order, pair[0]))

    def strokes_on(picture: str) -> list[FileStroke]:
        drawn = [it for _, it in in_order if it.on == picture][-MOST_ON_A_PORTRAIT:]
        return [FileStroke(ink=it.ink, nib=it.nib, points=it.points) for it in drawn]

    return Likeness(
        face=city.world.faces.get(cat_id),
        photo=photo,
        strokes=strokes_on(cat_id),
        symbol=strokes_on(SYMBOL + cat_id),
    )


def draw_likeness(play: Play[City], cat_id: str, likeness: Likeness) -> None:
    world = play.state.world
    if likeness.face:
        world.faces[cat_id] = likeness.face
    drawn = [(cat_id, it) for it in likeness.strokes]
    drawn += [(SYMBOL + cat_id, it) for it in likeness.symbol]
    if drawn and len(world.strokes) + len(drawn) > MOST_STROKES:
        raise AgainstTheRules(
            msg(
                "A table holds {most:,} strokes, so this cat’s drawing does not fit. "
                "Erase some first.",
                most=MOST_STROKES,
            )
        )
    # Strokes of one version are drawn in the order of their ids.
    for stroke_id, (on, it) in zip(sorted(play.new_id() for _ in drawn), drawn, strict=True):
        world.strokes[stroke_id] = Stroke(on=on, seat=play.seat.id, order=play.version, **dict(it))


def redraw_likeness(play: Play[City], cat_id: str, likeness: Likeness, photo: str | None) -> None:
    """A file with no picture at all leaves the cat's own."""
    world, drawn = play.state.world, likeness.model_copy(update={"photo": ""})
    if photo:
        world.photos[cat_id] = photo
    elif drawn == Likeness():
        return
    elif not likeness.photo:
        world.photos.pop(cat_id, None)
    if drawn != likeness_of(play.state, cat_id, ""):
        world.faces.pop(cat_id, None)
        for key in [key for key, it in world.strokes.items() if it.on in (cat_id, SYMBOL + cat_id)]:
            del world.strokes[key]
        draw_likeness(play, cat_id, drawn)
