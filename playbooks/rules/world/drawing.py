"""Strokes on the map, on a portrait, or on a Magus's symbol."""

from pydantic import Field

from playbooks.rules.access import require_holder
from playbooks.rules.cats.state import Cat
from playbooks.rules.city import City
from playbooks.rules.world.figures import about, figure_in, may_read
from playbooks.rules.world.state import MOST_FIGURES, MOST_STROKES, Face, Ink, Nib, Points, Stroke
from sessions.engine import AgainstTheRules, Command, Facts, NotFound, NotYours, Play, Reader, Slug

MAP = "map"
SYMBOL = "symbol-"
MOST_ON_THE_MAP = 800
MOST_ON_A_PORTRAIT = 200

PICTURE = "`map`, the id of a cat or character, or `symbol-` and the id of a Magus."


def has_symbol(city: City, cat: Cat) -> bool:
    """A cat that seals coins away does so under a symbol."""
    return city.playbook_of(cat).signature.effect == "hide"


def _open_picture(play: Play[City], on: str) -> Facts:
    """Anyone draws on the map and on characters; only its player draws on a cat."""
    if on == MAP:
        play.depend_on()
        return {"picture": "the map", **about({})}
    figure_id = on.removeprefix(SYMBOL)
    figure = figure_in(play, figure_id)
    cat = require_holder(play, figure_id) if figure.is_cat else None
    if on != figure_id and not (cat and has_symbol(play.state, cat)):
        raise AgainstTheRules(f"{figure.name} has no symbol of their own.")
    picture = f"{figure.name}’s {'portrait' if on == figure_id else 'symbol'}"
    return {"picture": picture, **about({figure_id: figure})}


def _may_erase(play: Play[City], stroke: Stroke) -> bool:
    is_own_cat = stroke.on.removeprefix(SYMBOL) in play.state.cats
    return is_own_cat or play.seat.id in (stroke.seat, play.state.mc)


class FigureCommand(Command[City]):
    """Left out of a player's log while it concerns a hidden character."""

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        return super().sentence(facts, reader) if may_read(facts, reader) else None


class Draw(FigureCommand):
    """Adds one stroke to a picture. `result.stroke` is its id."""

    on: Slug = Field(MAP, description=PICTURE)
    points: Points = Field(description="Up to 200 points from 0 to 999, such as `10,20 35,40`.")
    ink: Ink = "black"
    nib: Nib = "fine"

    says = "{who} drew on {picture}"
    label = "A stroke"
    comes_in_runs = True

    def apply(self, play: Play[City]) -> Facts:
        facts = _open_picture(play, self.on)
        strokes = play.state.world.strokes
        most = MOST_ON_THE_MAP if self.on == MAP else MOST_ON_A_PORTRAIT
        if sum(stroke.on == self.on for stroke in strokes.values()) >= most:
            raise AgainstTheRules(f"This picture holds {most} strokes. Erase some to draw more.")
        if len(strokes) >= MOST_STROKES:
            raise AgainstTheRules(f"A table holds {MOST_STROKES:,} strokes. Erase some first.")
        play.result["stroke"] = stroke_id = play.new_id()
        strokes[stroke_id] = Stroke(seat=play.seat.id, order=play.version, **self.model_dump())
        return facts


class Erase(FigureCommand):
    """Erases one stroke: your own, any on your cat, or as the MC any on the map or a character."""

    on: Slug = Field(MAP, description=PICTURE)
    stroke: Slug

    says = "{who} erased from {picture}"
    label = "Erase a stroke"
    comes_in_runs = True

    def apply(self, play: Play[City]) -> Facts:
        facts = _open_picture(play, self.on)
        stroke = play.state.world.strokes.get(self.stroke)
        if stroke is None or stroke.on != self.on:
            raise NotFound("That stroke is not on this picture.")
        if not _may_erase(play, stroke):
            raise NotYours("Only whoever drew that stroke, or the MC, can erase it.")
        del play.state.world.strokes[self.stroke]
        return facts


class Wipe(FigureCommand):
    """Erases every stroke on a picture that you could erase one by one."""

    on: Slug = Field(description=PICTURE)

    says = "{who} wiped {picture}"
    label = "Wipe {picture}"

    def apply(self, play: Play[City]) -> Facts:
        facts = _open_picture(play, self.on)
        strokes = play.state.world.strokes
        gone = [key for key, it in strokes.items() if it.on == self.on and _may_erase(play, it)]
        if not gone:
            raise AgainstTheRules("There are no strokes of yours on this picture.")
        for stroke_id in gone:
            del strokes[stroke_id]
        return facts


class PickFace(FigureCommand):
    """Chooses what lies under a portrait's strokes: one of the cats, or blank paper."""

    on: Slug = Field(description="The id of a cat or character.")
    face: Face

    says = "{who} chose a new face for {picture}"
    label = "New face"

    def apply(self, play: Play[City]) -> Facts:
        figure_in(play, self.on)
        facts = _open_picture(play, self.on)
        faces = play.state.world.faces
        if self.on in play.state.cats and self.face != "blank":
            play.state.cats[self.on].portrait = self.face
            faces.pop(self.on, None)
        elif self.on in faces or len(faces) < MOST_FIGURES:
            faces[self.on] = self.face
        else:
            raise AgainstTheRules("This table has no room for another face.")
        play.depend_on(f"world/faces/{self.on}")
        return facts
