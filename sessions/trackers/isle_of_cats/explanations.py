"""Why each thing on a painted boat scores, with the squares that show it."""

from collections.abc import Iterable, Iterator, Sequence

from sessions.engine import View
from sessions.engine.words import count

from .box import CARDS
from .cards import held_on, look_for
from .grid import Square
from .placement import adrift, is_odd_shape, named
from .scoring import ON_THE_PAD, POINTS_EACH, card_points, family_points
from .state import Pad
from .survey import Outcome, Survey, squares_of

WISHES: dict[Outcome, str] = {
    "friends": "friends with the {colour} family",
    "no_cat": "no {colour} cat touches its square",
    "no_family": "the cat beside it is in no family",
    "colour_taken": "the beast already has {colour} friends",
}


def _reason(line: str, text: str, points: int, squares: Iterable[Square], **more: object) -> View:
    cells = [list(square) for square in sorted(squares)]
    return {"line": line, "text": text, "points": points, "cells": cells, **more}


def reasons(boat: Survey) -> Iterator[View]:
    """`at` is the square on which the boat shows the points."""
    for group in boat.groups:
        size, squares = len(group.cats), squares_of(group.cats)
        if group.is_family:
            text = f"A family of {size} {group.colour} cats"
            yield _reason("families", text, family_points(size), squares, at=_middle(squares))
    if lone := [cat for group in boat.groups if not group.is_family for cat in group.cats]:
        yield _reason("families", f"{count(len(lone), 'cat')} in no family", 0, squares_of(lone))
    for wish in boat.wishes:
        colour, cell = wish.icon.colour, wish.icon.cell
        text = f"{colour.capitalize()} icon: {WISHES[wish.outcome].format(colour=colour)}"
        points = POINTS_EACH["friendships"] if wish.outcome == "friends" else 0
        yield _reason("friendships", text, points, {cell} | squares_of(wish.touching), at=[*cell])
    if rats := len(boat.rats):
        yield _reason(
            "rats", f"{count(rats, 'rat')} in sight", POINTS_EACH["rats"] * rats, boat.rats
        )
    for room, gap in boat.gaps.items():
        text = f"The {room} has {count(len(gap), 'bare square')}"
        yield _reason("rooms", text, POINTS_EACH["rooms"], gap, at=_middle(gap - boat.rats or gap))


def _middle(squares: Iterable[Square]) -> list[int]:
    ordered = sorted(squares)
    return list(ordered[len(ordered) // 2])


def card_reasons(boat: Survey, rivals: Sequence[Pad]) -> Iterator[View]:
    """What every known card would score, whoever holds it."""
    pad = boat.pad()
    for number, card in CARDS.items():
        points = card_points(held_on(boat, number), pad, rivals)
        squares = () if card.counts in ON_THE_PAD else look_for(card, boat)[1]
        yield _reason("cards", card.text, points, squares, number=number)


def doubts(boat: Survey) -> Iterator[View]:
    """Signs of a slip of the brush."""
    if stray := adrift(boat.tiles):
        text = f"{count(len(stray), 'tile')} cut off from the rest"
        yield _reason("doubts", text, 0, squares_of(stray))
    for tile in boat.tiles:
        if is_odd_shape(tile):
            yield _reason(
                "doubts", f"{named(tile)} has a shape that is not in the box", 0, tile.cells
            )
        if tile.kind == "beast" and len(tile.icons) < 3:
            text = "A beast has 3 or 4 icons: tap its squares to mark them"
            yield _reason("doubts", text, 0, tile.cells)
