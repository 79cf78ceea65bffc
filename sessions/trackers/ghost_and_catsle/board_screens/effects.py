"""What a tap on the map shows before the server answers.

`room/ROLE` is a player's room, and `at/ROLE` is where their pawn is drawn.
"""

from sessions.engine import View
from sessions.engine.effects import Effect, effect, refusal, unknown
from sessions.trackers.ghost_and_catsle.board.moving import (
    ALONG_THE_WALL,
    CLOSED,
    NO_DOOR,
    NOT_ADJACENT,
)
from sessions.trackers.ghost_and_catsle.cards import CARDS

# What can be done in the new room is the server's to say, so a spent button may be tried.
NEW_SURROUNDINGS = unknown("surroundings")


def why_not_into(room: View, mover: str) -> str:
    """The reason for a room that is out of reach."""
    if mover == "ghost":
        return CLOSED if room["closed_to_ghost"] else NOT_ADJACENT
    return ALONG_THE_WALL if mover == "homeless" else NO_DOOR


def move_into(room: View, drawn_at: str, order: list[str], pay: list[Effect]) -> list[Effect]:
    effects = [refusal(ALONG_THE_WALL, when="mover=homeless")]
    for role in order:
        ways_in = room["doors_to"]
        if role == "ghost":
            ways_in = [] if room["closed_to_ghost"] else room["touches"]
        on_turn, near = f"turn={role}", " ".join(f"room/{role}={other}" for other in ways_in)
        effects += [
            refusal(why_not_into(room, role), when=on_turn, unless=near),
            effect(f"room/{role}", to=room["number"], when=on_turn),
            effect(f"at/{role}", to=drawn_at, when=on_turn),
        ]
    return [*effects, *pay, *NEW_SURROUNDINGS]


def of_card(slug: str, order: list[str]) -> list[Effect]:
    cats = order[1:]
    if CARDS[slug].does == "knock_over":
        return unknown(*(f"{cat}/home_points" for cat in cats))
    moved = {"gather-the-catcil": cats, "nyan-guard": ["ghost"]}.get(slug, [])
    return [*unknown(*(f"room/{role}" for role in moved)), *NEW_SURROUNDINGS]


def steal(order: list[str], pay: list[Effect]) -> list[Effect]:
    """The server knows which cat is in the Ghost's room."""
    return [*pay, *unknown(*(f"{role}/hand" for role in order))]
