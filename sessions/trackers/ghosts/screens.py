"""A view laid out for the templates. It sees no state, so it cannot give anything away."""

from collections.abc import Mapping
from functools import lru_cache

from sessions.engine import View, filled, msg, msg_in

from . import effects
from .board import (
    COLOURS,
    CORNERS,
    FILES,
    OF_EACH_COLOUR,
    RANKS,
    SQUARES,
    STARTING_SQUARES,
    Side,
    other,
    set_up,
)
from .labels import ghost_label, left_label
from .real_board import LOSS_LABELS, Escape
from .state import COMPUTERS_SIDE

LEVEL_NAMES = {
    "easy": msg_in("the computer’s level", "easy"),
    "hard": msg_in("the computer’s level", "hard"),
}
NEXT_GUESS = {"": "blue", "blue": "red", "red": ""}
HINT_ON_TURN = msg("Tap a ghost, then where it goes.")
HINT_WHILE_WAITING = msg("Tap one of their ghosts to pin a guess.")
COUNTER_LABELS = {
    "blue": msg("Blue ghosts lost"),
    "red": msg("Red ghosts lost"),
    "score": msg("Matches won"),
}
LOSS_BUTTON_NAMES = {
    # Translators: {left} is such as “3 blue left”.
    "blue": msg("{name} lost a blue ghost: {left}"),
    # Translators: {left} is such as “3 red left”.
    "red": msg("{name} lost a red ghost: {left}"),
}


def play_context(view: View) -> View:
    near: Side = (view["board"] == "phones" and view["side"]) or "south"
    ending = view["finished"][-1] if view["phase"] == "over" else None
    winning_seat = ending["seats"].get(ending["winner"]) if ending else None
    return {
        "near": _player(view, near),
        "far": _player(view, other(near)),
        "squares": [_square(view, name) for name in _seen_from(near)],
        "wins_needed": view["best_of"] // 2 + 1,
        "ending": ending,
        "is_winner": bool(view["side"]) and winning_seat == view["seats"][view["side"]],
        "is_setting_up": bool(view["side"]) and not view["placed"][near],
        "ends_the_match": effects.ENDS_THE_MATCH,
        "hints": {near: HINT_ON_TURN, other(near): HINT_WHILE_WAITING},
        "over": effects.MATCH_IS_OVER if view["phase"] == "over" else "",
    }


def replay_context(view: View, query: Mapping[str, str]) -> View:
    """The match that the query names by its place in the list, or else the latest."""
    by_place = {str(place): match for place, match in enumerate(view["finished"], 1)}
    place = query.get("match", "")
    place = place if place in by_place else str(len(by_place))
    match = by_place.get(place)
    if not match or not match["blue"]:
        return {"shown": None}
    board = set_up("south", match["blue"]["south"]) | set_up("north", match["blue"]["north"])
    pieces = {at: {"side": ghost.side, "colour": ghost.colour} for at, ghost in board.items()}
    start = view | {"pieces": pieces, "guesses": {}, "legal_moves": {}, "last_move": None}
    start["names"] = match["names"]
    return play_context(start) | {"shown": match, "place": int(place)}


def _seen_from(side: Side) -> list[str]:
    """The squares in reading order, for someone who sits on this side."""
    from_south = sorted(SQUARES, key=lambda name: (-RANKS.index(name[1]), FILES.index(name[0])))
    return from_south if side == "south" else from_south[::-1]


def _player(view: View, side: Side) -> View:
    lost, theirs = view["lost"][side], view["lost"][other(side)]
    is_on = view["phase"] == "playing"
    is_computer = bool(view["computer"]) and side == COMPUTERS_SIDE
    named = {"name": view["names"][side]}
    left = {colour: OF_EACH_COLOUR - lost[colour] for colour in COLOURS}
    return {
        "side": side,
        "name": view["names"][side],
        "seat": view["seats"][side],
        "level": LEVEL_NAMES[view["computer"]] if is_computer else "",
        "is_free": view["seats"][side] is None and not is_computer,
        "score": view["score"][side],
        "lost": lost,
        "left": left,
        "left_labels": {colour: left_label(colour, left[colour]) for colour in COLOURS},
        "left_as": {colour: f"{side}/{colour}" for colour in COLOURS},
        "loss_names": {colour: _loss_names(view["names"][side], colour) for colour in COLOURS},
        "loss_labels": {colour: filled(LOSS_LABELS[colour], named) for colour in COLOURS},
        "escape_label": filled(Escape.label, named),
        "captures": {colour: effects.capture(side, colour) for colour in COLOURS},
        "dials": [
            _dial(side, "blue", lost["blue"]),
            _dial(side, "red", lost["red"]),
            _dial(side, "score", view["score"][side]),
        ],
        "frames": {side: "player on-turn"},
        "is_on_turn": is_on and view["turn"] == side,
        "has_won": view["match_winner"] == side,
        "one_more_red_loses": is_on and theirs["red"] == OF_EACH_COLOUR - 1,
        "is_on_last_blue": is_on and lost["blue"] == OF_EACH_COLOUR - 1,
    }


@lru_cache(maxsize=256, typed=True)
def _loss_names(name: str, colour: str) -> dict[int, str]:
    lefts = range(OF_EACH_COLOUR + 1)
    return {
        left: filled(LOSS_BUTTON_NAMES[colour], {"name": name, "left": left_label(colour, left)})
        for left in lefts
    }


def _dial(side: Side, what: str, value: int) -> View:
    return {
        "what": what,
        "label": COUNTER_LABELS[what],
        "value": value,
        "name": f"{side}/score" if what == "score" else f"{side}/lost/{what}",
        "why_not_less": "" if value else effects.NOT_BELOW_0,
        "less": effects.adjust(side, what, -1),
        "more": effects.adjust(side, what, +1),
    }


def _square(view: View, name: str) -> View:
    side, piece = view["side"], view["pieces"].get(name)
    guess = view["guesses"].get(name, "")
    reachable = {end for ends in view["legal_moves"].values() for end in ends}
    start, _, end = (view["last_move"] or "").partition("-")
    return {
        "name": name,
        "is_dark": sum(map(ord, name)) % 2 == 0,
        "is_corner": name in CORNERS,
        "is_home": bool(side) and name in STARTING_SQUARES[side],
        "piece": piece,
        **(_ghost_labels(view, piece, guess) if piece else {}),
        "is_mine": bool(piece) and piece["side"] == side,
        "is_far": bool(piece) and piece["side"] != (side or "south"),
        "guess": guess,
        "guess_as": f"guess/{name}",
        "next_guesses": NEXT_GUESS,
        "arrival": effects.arrival(view, name) if name in reachable else [],
        "targets": " ".join(view["legal_moves"].get(name, [])),
        "was_left": name == start,
        "came": _direction(start, end, side or "south") if name == end else "",
    }


def _ghost_labels(view: View, piece: View, guess: str) -> View:
    """`covered` is read out in place of `ghost` while the viewer hides their colours."""
    owner = None if piece["side"] == view["side"] else view["names"][piece["side"]]
    return {"ghost": ghost_label(owner, piece["colour"], guess), "covered": ghost_label(owner)}


def _direction(start: str, end: str, near: Side) -> str:
    order = _seen_from(near)
    step = order.index(end) - order.index(start)
    return {1: "right", -1: "left", len(FILES): "down", -len(FILES): "up"}[step]
