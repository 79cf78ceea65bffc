"""The commands and hooks of the prologue, the map, the portraits and the web, for `GrayCity`."""

from collections import defaultdict

from playbooks.rules.access import is_mc
from playbooks.rules.city import City
from playbooks.rules.limits import check_count, check_run
from playbooks.rules.world import drawing, places, prologue, turns, web
from playbooks.rules.world.figures import figures_for
from playbooks.rules.world.place_names import FROM_THE_PROLOGUE, HOME
from playbooks.rules.world.questions import questions
from playbooks.rules.world.state import (
    MOST_LINES,
    MOST_ON_A_PORTRAIT,
    MOST_ON_THE_MAP,
    MOST_PLACES,
    MOST_STROKES,
    SYMBOL,
    World,
)
from playbooks.rules.world.view import world_view
from sessions.engine import Command, Party, Seat, View, Viewer, msg, reused

COMMANDS: tuple[type[Command[City]], ...] = (
    prologue.Answer,
    turns.BeginPrologue,
    turns.SkipPrologue,
    turns.SeatPlayers,
    turns.PassTurn,
    drawing.Draw,
    drawing.Erase,
    drawing.Wipe,
    drawing.PickFace,
    drawing.PickPhoto,
    places.AddPlace,
    places.MovePlace,
    places.EditPlace,
    places.RemovePlace,
    places.RevealPlace,
    places.HidePlace,
    web.AddLine,
    web.RemoveLine,
    web.MoveFigure,
    web.TidyWeb,
)


def view(city: City, party: Party, viewer: Viewer) -> View:
    """Becomes `view.world`."""
    return world_view(city, party, viewer)


def with_drawings(city: City, view: View) -> View:
    """Adds a `drawing` to each cat and character, so that a portrait needs nothing else."""
    drawings = view["world"]["drawings"]

    def drawn(figures: list[View]) -> list[View]:
        return [figure | {"drawing": drawings[figure["id"]]} for figure in figures]

    plain = view["story"]["characters"]
    key = ("drawn-characters", view["is_mc"])
    story = view["story"] | {
        "characters": reused(city, key, (plain, drawings), lambda: drawn(plain))
    }
    return view | {"cats": drawn(view["cats"]), "story": story}


def merged(city: City, seat: Seat, into: Seat) -> None:
    world = city.world
    for answer in world.prologue.answers.values():
        if answer.seat == seat.id:
            answer.seat = into.id
    for key in [key for key, stroke in world.strokes.items() if stroke.seat == seat.id]:
        world.strokes[key] = world.strokes[key].model_copy(update={"seat": into.id})


def check(city: City, party: Party) -> None:
    by_key = {str(number): question for number, question in questions().items()}
    for key, answer in city.world.prologue.answers.items():
        if key not in by_key:
            raise ValueError(msg("the prologue has no question “{key}”", key=key))
        if answer.seat not in party.seats:
            raise ValueError(
                msg("question {key} was answered by a seat that is not at the table", key=key)
            )
        if not all(chosen and all(chosen) for chosen in answer.picks.values()):
            raise ValueError(msg("the answer to question {key} has an empty pick", key=key))
        if fault := prologue.fault_in(by_key[key], answer.picks, answer.words):
            raise ValueError(
                msg("the answer to question {key} does not fit it ({fault})", key=key, fault=fault)
            )
    if any(line.start == line.end for line in city.world.lines.values()):
        raise ValueError(msg("a line in the web ends where it starts"))
    _check_limits(city.world)


def _check_limits(world: World) -> None:
    check_run(
        (line.order for line in world.lines.values()), MOST_LINES, msg("the web"), msg("lines")
    )
    # The prologue puts its places on a full map too.
    added = [key for key in world.places if not key.startswith((FROM_THE_PROLOGUE, HOME))]
    check_count(len(added), MOST_PLACES, msg("places"))
    pictures = defaultdict(list)
    for stroke in world.strokes.values():
        pictures[stroke.on].append(stroke.order)
    check_run(pictures.pop(drawing.MAP, []), MOST_ON_THE_MAP, msg("the map"), msg("strokes"))
    for versions in pictures.values():
        check_run(versions, MOST_ON_A_PORTRAIT, msg("a portrait"), msg("strokes"))
    check_run(
        (each.order for each in world.strokes.values()),
        MOST_STROKES,
        msg("the table"),
        msg("strokes"),
    )


def exported(city: City, viewer: Viewer) -> World:
    world, known = city.world, figures_for(city, viewer)
    pictures = {drawing.MAP, *known, *(SYMBOL + key for key in known)}
    open_places = {
        key: it.model_copy(update={"notes": ""})
        for key, it in world.places.items()
        if not it.hidden
    }
    return World(
        prologue=world.prologue,
        strokes={key: it for key, it in world.strokes.items() if it.on in pictures},
        places=world.places if is_mc(city, viewer) else open_places,
        lines=web.lines_for(city, viewer),
        pins={key: spot for key, spot in world.pins.items() if key in known},
        faces={key: face for key, face in world.faces.items() if key in known},
        photos={key: photo for key, photo in world.photos.items() if key in known},
    )
