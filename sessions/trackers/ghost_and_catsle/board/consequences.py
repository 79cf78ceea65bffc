"""What follows from a noise or a card, step by step. It asks only where there is a choice."""

from sessions.trackers.ghost_and_catsle.scolding import lose_home_point

from .answers import Option, options_of
from .floor_plan import Edge
from .humans import cats_caught, cats_to_scold, is_defended, ways_to_come
from .parts import are_with_the_bard
from .scene import Scene
from .state import Pawn, Question


def ask(scene: Scene, question: Question) -> None:
    options = options_of(scene, question)
    if len(options) == 1:
        answer(scene, question, options[0])
    elif options:
        scene.castle.reminder.question = question


def answer(scene: Scene, question: Question, option: Option) -> None:
    castle = scene.castle
    castle.reminder.question = None
    pawn, tile = option.pawn or question.pawn, option.tile or question.tile
    match question.kind:
        case "who_comes":
            _walk(scene, pawn, tile, is_drawn=True)
            if question.falls and not are_with_the_bard(scene):
                _blame(scene, scene.plan.room_of[question.tile])
        case "who_is_scolded":
            _scold(scene, pawn)
        case "where_cat_lands":
            assert option.side
            scene.put_outside(pawn, Edge(tile, option.side))
            scene.tell("landed", pawn, tile)
        case "which_door":
            door = option.side and scene.plan.door_at(Edge(tile, option.side))
            assert door and question.timer
            castle.timers[question.timer].tiles = list(door)
            scene.tell("door_blocked", pawn, question.tile)
            make_noise(scene, scene.plan.room_of[question.tile])
        case "where_it_falls":
            scene.tell("fell", pawn, tile)
            make_noise(scene, tile, falls=True)
        case "where_ghost_goes" | "where_human_goes":
            _walk(scene, pawn, tile)
        case "which_human" | "which_nearest_human":
            ask(scene, question.model_copy(update={"kind": "where_human_goes", "pawn": pawn}))


def make_noise(scene: Scene, room: int, *, falls: bool = False) -> None:
    maker = scene.castle.turn
    scene.tell("noise", maker, room)
    if ways_to_come(scene, room):
        ask(scene, Question(kind="who_comes", tile=room, pawn=maker, falls=falls))
    elif there := scene.humans_in(room):
        scene.tell("stayed", there[0], room)
        if falls:
            _blame(scene, room)
    else:
        scene.tell("unheard", maker, room)


def _walk(scene: Scene, pawn: Pawn, room: int, *, is_drawn: bool = False) -> None:
    scene.tell("came" if is_drawn else "went", pawn, room, scene.castle.board.pawns[pawn])
    scene.put(pawn, room)


def _blame(scene: Scene, room: int) -> None:
    """One cat is scolded for a fallen object. Among several, the Ghost picks."""
    if cats_to_scold(scene, room):
        ask(scene, Question(kind="who_is_scolded", tile=room, pawn="ghost"))
        return
    for cat in cats_caught(scene, room):
        scene.tell("defended" if is_defended(scene, cat) else "spared", cat, room)


def _scold(scene: Scene, pawn: Pawn) -> None:
    castle, room = scene.castle, scene.room_of(pawn)
    cat = next(role for role in castle.order if role == pawn)
    scene.tell("scolded" if castle.cats[cat].home_points > 1 else "thrown_out", cat, room)
    lose_home_point(castle, cat)
    if castle.winner:
        scene.tell("ghost_won", "ghost", room)
