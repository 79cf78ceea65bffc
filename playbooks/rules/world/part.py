"""What the world gives the game."""

from playbooks.rules.access import is_mc
from playbooks.rules.city import City
from playbooks.rules.world import drawing, places, prologue, turns, web
from playbooks.rules.world.figures import figures_for
from playbooks.rules.world.questions import questions
from playbooks.rules.world.state import World
from playbooks.rules.world.view import world_view
from sessions.engine import Command, Party, View, Viewer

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


def with_drawings(view: View) -> View:
    """Hands each cat and character its `drawing`, so that a portrait needs nothing else."""
    drawings = view["world"]["drawings"]

    def drawn(figures: list[View]) -> list[View]:
        return [figure | {"drawing": drawings[figure["id"]]} for figure in figures]

    story = view["story"] | {"characters": drawn(view["story"]["characters"])}
    return view | {"cats": drawn(view["cats"]), "story": story}


def check(city: City, party: Party) -> None:
    by_key = {str(number): question for number, question in questions().items()}
    for key, answer in city.world.prologue.answers.items():
        if key not in by_key:
            raise ValueError(f"the prologue has no question “{key}”")
        if answer.seat not in party.seats:
            raise ValueError(f"question {key} was answered by a seat that is not at the table")
        if not all(chosen and all(chosen) for chosen in answer.picks.values()):
            raise ValueError(f"the answer to question {key} has an empty pick")
        if fault := prologue.fault_in(by_key[key], answer.picks, answer.words):
            raise ValueError(f"the answer to question {key} does not fit it ({fault})")
    if any(line.start == line.end for line in city.world.lines.values()):
        raise ValueError("a line in the web ends where it starts")


def exported(city: City, party: Party, viewer: Viewer) -> World:
    world, known = city.world, figures_for(city, viewer)
    pictures = {drawing.MAP, *known, *(drawing.SYMBOL + key for key in known)}
    sees_all = is_mc(city, viewer)
    return World(
        prologue=world.prologue,
        strokes={key: it for key, it in world.strokes.items() if it.on in pictures},
        places={key: it for key, it in world.places.items() if sees_all or not it.hidden},
        lines=web.lines_for(city, viewer),
        pins={key: spot for key, spot in world.pins.items() if key in known},
        faces={key: face for key, face in world.faces.items() if key in known},
    )
