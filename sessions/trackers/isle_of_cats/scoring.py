"""From pads to points, and from points to places."""

from collections.abc import Callable, Sequence

from sessions.engine import ranks

from .box import CARDS, ROOMS
from .state import Counted, HeldCard, Pad, Player, Voyage

POINTS_EACH: dict[Counted, int] = {"friendships": 5, "rats": -1, "rooms": -5}


def family_points(size: int) -> int:
    return {3: 8, 4: 11}.get(size, 15 + 5 * (size - 5))


def count_of(pad: Pad, line: Counted) -> int | None:
    """Without a count, it is worked out from any points that were written in."""
    if line not in pad.counts and line in pad.overrides:
        return pad.overrides[line] // POINTS_EACH[line]
    return pad.counts.get(line)


def filled_rooms(pad: Pad) -> int:
    unfilled = count_of(pad, "rooms")
    return 0 if unfilled is None else max(len(ROOMS) - unfilled, 0)


def _has_largest_family(pad: Pad, rivals: Sequence[Pad]) -> bool:
    largest = max(pad.families, default=0)
    return all(size <= largest for rival in rivals for size in rival.families)


def _third_family(pad: Pad) -> int:
    return family_points(sorted(pad.families)[-3]) if len(pad.families) >= 3 else 0


# The cards that need no boat. Their points are worked out from the pads each time.
ON_THE_PAD: dict[str, Callable[[Pad, Sequence[Pad]], int]] = {
    "no_rats": lambda pad, _: count_of(pad, "rats") == 0,
    "largest_family": _has_largest_family,
    "rats": lambda pad, _: count_of(pad, "rats") or 0,
    "filled_rooms": lambda pad, _: filled_rooms(pad),
    "third_family": lambda pad, _: _third_family(pad),
}


def rivals_of(player: Player, voyage: Voyage) -> list[Pad]:
    return [other.pad for other in voyage.players if other is not player]


def card_points(held: HeldCard, pad: Pad, rivals: Sequence[Pad]) -> int:
    if held.points is not None or held.number is None:
        return held.points or 0
    card = CARDS[held.number]
    return card.points * ON_THE_PAD[card.counts](pad, rivals)


def score(pad: Pad, rivals: Sequence[Pad]) -> dict[str, int]:
    lines: dict[str, int] = {"families": sum(map(family_points, pad.families))}
    for counted, each in POINTS_EACH.items():
        lines[counted] = each * pad.counts.get(counted, 0)
    lines["cards"] = sum(card_points(held, pad, rivals) for held in pad.cards)
    for line, points in pad.overrides.items():
        lines[line] = points
    return lines | {"total": sum(lines.values())}


def scores(voyage: Voyage) -> list[dict[str, int]]:
    return [score(player.pad, rivals_of(player, voyage)) for player in voyage.players]


def places(voyage: Voyage) -> list[int]:
    """Most points first, then most filled rooms. Players level on both share a place."""
    merits = [
        (lines["total"], filled_rooms(player.pad))
        for player, lines in zip(voyage.players, scores(voyage), strict=True)
    ]
    return ranks(merits)
