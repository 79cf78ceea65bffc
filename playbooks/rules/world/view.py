"""The world as one viewer may know it."""

from collections import defaultdict
from operator import attrgetter
from typing import Literal

from playbooks.rules.access import is_mc
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.state import Cat
from playbooks.rules.city import City
from playbooks.rules.wording import with_semicolons
from playbooks.rules.world.drawing import MAP, has_symbol
from playbooks.rules.world.faces import unchosen_face
from playbooks.rules.world.figures import figures_for
from playbooks.rules.world.place_names import DEN, HOME, shown_kind, shown_name
from playbooks.rules.world.places import places_for
from playbooks.rules.world.questions import questions, sample_places
from playbooks.rules.world.setting import picks_in_words, setting_of
from playbooks.rules.world.state import SYMBOL, Place, World
from playbooks.rules.world.turns import round_of, whose_turn
from playbooks.rules.world.view_types import PlaceView, PrologueView
from playbooks.rules.world.web import lines_for
from sessions.engine import Party, View, Viewer, msg, once, reused

Strokes = dict[str, list[View]]

_READ_OF_A_CAT = attrgetter(
    *("name", "playbook", "seat", "away", "retired", "bond"),
    *("portrait", "scars", "unsealed", "talents", "den"),
)


def world_view(city: City, party: Party, viewer: Viewer) -> View:
    def build() -> View:
        return {"prologue": _prologue(city, party), **_pictures(city, viewer)}

    parts = (city.world, city.story.characters, city.mc, city.homebrew, built_in(), party)
    return reused(city, ("world", is_mc(city, viewer)), (*parts, _cats_in_the_world(city)), build)


@once
def _cats_in_the_world(city: City) -> list[tuple[object, ...]]:
    """All that this part of the view reads of the cats. A tap seldom changes any of it."""
    return [(key, *_READ_OF_A_CAT(cat)) for key, cat in city.cats_in_order()]


def _pictures(city: City, viewer: Viewer) -> View:
    strokes = _strokes(city.world)
    for_mc = is_mc(city, viewer)
    places = [_place(city, key, place, for_mc) for key, place in places_for(city, viewer).items()]
    return {
        "setting": setting_of(city.world.prologue),
        "map": {"strokes": strokes[MAP], "places": places},
        "web": _web(city, viewer),
        "symbols": {key: strokes[SYMBOL + key] for key, _ in _magi(city)},
        "drawings": {key: _drawing(city, key, strokes) for key in figures_for(city, viewer)},
    }


def _prologue(city: City, party: Party) -> PrologueView:
    prologue, turn = city.world.prologue, whose_turn(city, party)
    status: Literal["waiting", "open", "skipped", "done"]
    if len(prologue.answers) == len(questions()):
        status = "done"
    elif prologue.skipped:
        status = "skipped"
    else:
        status = "open" if prologue.begun or prologue.answers or prologue.last_pass else "waiting"
    return {
        "status": status,
        "turn": {"seat": turn.id, "name": party.name_of(turn)} if turn else None,
        "round": [{"seat": seat.id, "name": party.name_of(seat)} for seat in round_of(city, party)],
        "answers": {
            number: {
                "picks": {slug: list(chosen) for slug, chosen in sorted(answer.picks.items())},
                "words": answer.words,
                "text": picks_in_words(questions()[int(number)], answer.picks),
                "seat": answer.seat,
                "by": party.seats[answer.seat].name,
            }
            for number, answer in sorted(prologue.answers.items())
        },
    }


@once
def _strokes(world: World) -> Strokes:
    """By picture, oldest first."""
    pictures: Strokes = defaultdict(list)
    for key, it in sorted(world.strokes.items(), key=lambda pair: (pair[1].order, pair[0])):
        pictures[it.on].append(
            {"id": key, "seat": it.seat, "ink": it.ink, "nib": it.nib, "points": it.points}
        )
    return pictures


def _place(city: City, place_id: str, place: Place, for_mc: bool) -> PlaceView:
    kind, sample = shown_kind(place.kind), sample_places().get(place.kind)
    mark = "crown" if place_id == HOME else sample.mark if sample else "pin"
    if place_id.startswith(DEN):
        features = _features(city, city.cats[place_id.removeprefix(DEN)])
        kind, mark = features if kind in ("", features) else kind, "paw"
    shown: PlaceView = {
        "id": place_id,
        "name": shown_name(place_id, place.name),
        "kind": kind,
        "mark": mark,
        "x": place.at.x,
        "y": place.at.y,
        "hidden": place.hidden,
        "public_notes": place.public_notes,
    }
    if for_mc:
        shown["notes"] = place.notes
    return shown


def _features(city: City, cat: Cat) -> str:
    offered = {it: it for talent in city.playbook_of(cat).talents for it in talent.choices}
    return with_semicolons(offered.get(it, it) for it in cat.den) or msg("a secret den")


@once
def _magi(city: City) -> list[tuple[str, Cat]]:
    return [(key, cat) for key, cat in city.cats_in_order() if has_symbol(city, cat)]


def _drawing(city: City, figure_id: str, strokes: Strokes) -> View:
    """`symbols` has the strokes of each symbol that it wears. An empty one shows a default."""
    cat = city.cats.get(figure_id)
    marked_by = [
        magus_id
        for magus_id, magus in _magi(city)
        if magus.bond == figure_id or (magus is cat and not magus.unsealed)
    ]
    face = (
        cat.portrait if cat else unchosen_face(figure_id, city.story.characters[figure_id].spirit)
    )
    return {
        "face": city.world.faces.get(figure_id, face),
        "photo": city.world.photos.get(figure_id, ""),
        "strokes": strokes[figure_id],
        "scars": cat.scars if cat else city.story.characters[figure_id].injuries,
        "symbols": [strokes[SYMBOL + magus_id] for magus_id in marked_by],
    }


def _web(city: City, viewer: Viewer) -> View:
    pins = city.world.pins
    retired = {cat_id for cat_id, cat in city.cats.items() if cat.retired}
    lines: list[View] = [
        {"id": None, "start": key, "end": cat.bond, "words": city.playbook_of(cat).bond.name}
        for key, cat in city.cats_in_order()
        if cat.bond and not cat.retired
    ]
    lines += [
        {"id": key, "start": line.start, "end": line.end, "words": line.words}
        for key, line in lines_for(city, viewer).items()
    ]
    known = figures_for(city, viewer)
    for line in lines:
        line.update(start_name=known[line["start"]].name, end_name=known[line["end"]].name)
    tied = {line[end] for line in lines for end in ("start", "end")}
    figures = [
        {
            "id": key,
            "name": figure.name,
            "is_cat": figure.is_cat,
            "hidden": figure.hidden,
            "pin": pins[key].model_dump() if key in pins else None,
        }
        for key, figure in known.items()
        if key in tied or key not in retired
    ]
    return {"figures": figures, "lines": lines}
