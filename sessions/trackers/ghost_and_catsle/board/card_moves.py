"""What each card does on the map."""

from .consequences import ask, make_noise
from .scene import Scene
from .state import HUMANS, Question

KYARY_ROOMS = 3


def play_on_the_map(scene: Scene, slug: str, timer: str | None) -> None:
    """`timer` is the countdown that the card has just started."""
    player, here = scene.castle.turn, scene.here
    match slug:
        case "miaou":
            make_noise(scene, here)
        case "knock-over-an-object":
            make_noise(scene, here, falls=True)
        case "winguardium-levionia":
            ask(scene, Question(kind="where_it_falls", tile=here, pawn=player))
        case "ambush-cat" if scene.plan.doors_of(here):
            ask(scene, Question(kind="which_door", tile=here, pawn=player, timer=timer))
        case "ambush-cat":
            make_noise(scene, here)
        case "you-cat-not-pass" if timer:
            scene.castle.timers[timer].tiles = [here]
            scene.tell("room_closed", player, here)
        case "gather-the-catcil":
            for cat in scene.castle.inside:
                scene.put(cat, here)
            scene.tell("cats_gathered", player, here)
        case "musicat-ly":
            for human in HUMANS:
                scene.put(human, here)
            scene.tell("humans_gathered", player, here)
        case "nyan-guard":
            ask(scene, Question(kind="where_ghost_goes", tile=here, pawn="ghost"))
        case "paw-ssetion":
            ask(scene, Question(kind="which_human", tile=here, pawn=player))
        case "kyary-nyanyu-nyanyu":
            sent = Question(kind="which_nearest_human", tile=here, pawn=player, steps=KYARY_ROOMS)
            ask(scene, sent)
