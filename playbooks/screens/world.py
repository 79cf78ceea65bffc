"""The screens that the whole table shares."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

from playbooks.rules.cats.library import built_in, playbook_in
from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.world.faces import FACE_NAMES, Face
from playbooks.rules.world.part import COMMANDS
from playbooks.rules.world.questions import questions
from playbooks.rules.world.state import SYMBOL
from sessions.engine import Screen, View, Viewer, msg

SCREENS = {
    "prologue": msg("Prologue"),
    "map": msg("Map"),
    "web": msg("Relationships"),
    "draw": msg("Portraits"),
    "rules": msg("Rules"),
    "print": msg("Print"),
}
_OWN_COMMANDS = frozenset(command.type_name() for command in COMMANDS)


def screen(name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen | None:
    """None leaves the page to another part."""
    template = f"gray-city/world/{name}.html"
    workshop = partial(Screen, template, wide=True, undoes=_OWN_COMMANDS)
    match name:
        case "prologue":
            return workshop(_prologue(view))
        case "map" | "web":
            return workshop()
        case "draw":
            return workshop(_easel(view, query.get("on", "")))
        case "print":
            return Screen(template, {"playbooks": playbooks_at(view)})
    return None


def playbooks_at(view: View) -> list[Playbook]:
    return [playbook_in(view, slug) for slug in (*built_in(), *view["homebrew"])]


def _prologue(view: View) -> View:
    prologue = view["world"]["prologue"]
    seats = [player["seat"] for player in prologue["round"]]
    return {
        "prologue": prologue,
        "questions": list(questions().values()),
        "cards": [(it, prologue["answers"].get(str(number))) for number, it in questions().items()],
        "runs_it": view["is_mc"] or view["mc"] is None,
        "seating": [
            (player, [*seats[: at - 1], seats[at], seats[at - 1], *seats[at + 1 :]] if at else None)
            for at, player in enumerate(prologue["round"])
        ],
    }


def _easel(view: View, asked: str) -> View:
    """The picture asked for, or else the first that this viewer may draw on."""
    world = view["world"]
    pictures = []
    for cat in view["cats"]:
        if cat["mine"] and not cat["retired"]:
            playbook = playbook_in(view, cat["playbook"])
            pictures.append(_picture(cat["id"], cat["name"], playbook.look, cat["drawing"]))
            if playbook.signature.effect == "hide":
                key = SYMBOL + cat["id"]
                prompt = msg(
                    "{name} wears it on the coat, and so does the bond ({bond}).",
                    name=cat["name"],
                    bond=playbook.bond.name,
                )
                drawing = {"face": "symbol", "strokes": world["symbols"][cat["id"]]}
                pictures.append(
                    _picture(key, msg("{name}’s symbol", name=cat["name"]), prompt, drawing)
                )
    own = {picture["id"] for picture in pictures}
    for figure in world["web"]["figures"]:
        if not figure["is_cat"]:
            prompt = (
                # Translators: Of a character that the players have not met, of any gender.
                msg("Hidden: only you see this.")
                if figure["hidden"]
                else msg("Anyone may add to this.")
            )
            drawing = world["drawings"][figure["id"]]
            pictures.append(_picture(figure["id"], figure["name"], prompt, drawing))
    found = [picture for picture in pictures if picture["id"] == asked]
    return {
        # A picture that has gone must not turn into another under someone's finger.
        "picture": next(iter(found if asked else pictures), None),
        "pictures": pictures,
        "own": own,
        "faces": [(face, FACE_NAMES[face]) for face in get_args(Face)],
    }


def _picture(key: str, name: str, prompt: str, drawing: View) -> View:
    ink = "gold" if key.startswith(SYMBOL) else "red"
    return {"id": key, "name": name, "prompt": prompt, "drawing": drawing, "ink": ink}
