"""Why each thing on a painted boat scores, with the squares that show it."""

from collections.abc import Iterable, Iterator, Sequence

from sessions.engine import msg, plural
from sessions.engine.messages import capitalised

from .box import CARDS
from .cards import held_on, look_for
from .colours import FAMILIES, ICON_OUTCOMES
from .grid import Square
from .placement import about, disconnected, is_odd_shape
from .scoring import ON_THE_PAD, POINTS_EACH, card_points, family_points
from .state import Pad
from .survey import IconResult, Survey, squares_of
from .terms import THE_ROOMS, from_fixture
from .view_types import IsleCardReason, IsleReason, ReasonLine


def _reason(line: ReasonLine, text: str, points: int, squares: Iterable[Square]) -> IsleReason:
    cells = [list(square) for square in sorted(squares)]
    return {"line": line, "text": text, "points": points, "cells": cells}


def reasons(boat: Survey) -> Iterator[IsleReason]:
    for group in boat.groups:
        size, squares = len(group.cats), squares_of(group.cats)
        if group.is_family:
            text = FAMILIES[group.colour](size)
            yield {
                **_reason("families", text, family_points(size), squares),
                "at": _middle(squares),
            }
    if lone := [cat for group in boat.groups if not group.is_family for cat in group.cats]:
        text = plural("{count} cat in no family", "{count} cats in no family", len(lone))
        yield _reason("families", text, 0, squares_of(lone))
    yield from map(_icon_reason, boat.icon_results)
    if rats := len(boat.rats):
        text = plural("{count} rat in sight", "{count} rats in sight", rats)
        yield _reason("rats", text, POINTS_EACH["rats"] * rats, boat.rats)
    for room, gap in boat.gaps.items():
        # Translators: {room} has its article, such as “the bow”. Bare squares have no tile.
        text = plural(
            "{room} has {count} bare square",
            "{room} has {count} bare squares",
            len(gap),
            room=THE_ROOMS[room],
        )
        at = _middle(gap - boat.rats or gap)
        yield {**_reason("rooms", capitalised(text), POINTS_EACH["rooms"], gap), "at": at}


def _icon_reason(result: IconResult) -> IsleReason:
    colour, cell = result.icon.colour, result.icon.cell
    text = ICON_OUTCOMES[result.outcome, colour]
    points = POINTS_EACH["friendships"] if result.outcome == "friends" else 0
    squares = {cell} | squares_of(result.touching)
    return {**_reason("friendships", text, points, squares), "at": list(cell)}


def _middle(squares: Iterable[Square]) -> list[int]:
    ordered = sorted(squares)
    return list(ordered[len(ordered) // 2])


def card_reasons(boat: Survey, rivals: Sequence[Pad]) -> Iterator[IsleCardReason]:
    """What every known card would score, whoever holds it."""
    pad = boat.pad()
    for number, card in CARDS.items():
        points = card_points(held_on(boat, number), pad, rivals)
        follows_pads = card.counts in ON_THE_PAD
        squares = () if follows_pads else look_for(card, boat)[1]
        reason = _reason("cards", from_fixture(card.text), points, squares)
        yield {**reason, "number": number, "follows_pads": follows_pads}


def doubts(boat: Survey) -> Iterator[IsleReason]:
    """Likely mistakes in the painting, which are pointed out but allowed."""
    if stray := disconnected(boat.tiles):
        text: str = plural(
            "{count} tile cut off from the rest", "{count} tiles cut off from the rest", len(stray)
        )
        yield _reason("doubts", text, 0, squares_of(stray))
    for tile in boat.tiles:
        if is_odd_shape(tile):
            # Translators: {tile} is such as “the blue cat”, of any gender. {cell} is a square.
            text = about(tile, msg("{tile} at {cell} has a shape that is not in the box"))
            yield _reason("doubts", text, 0, tile.cells)
        if tile.kind == "beast" and len(tile.icons) < 3:
            text = msg("A beast has 3 or 4 icons: tap its squares to mark them")
            yield _reason("doubts", text, 0, tile.cells)
