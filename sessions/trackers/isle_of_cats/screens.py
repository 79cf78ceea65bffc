"""Which template a page gets, and what it needs beyond the view."""

from collections import Counter
from collections.abc import Mapping

from sessions.engine import NotFound, Screen, View, Viewer

from .box import BOATS, CARDS, COLOURS, Card
from .cards import CARDS_KEPT
from .checks import MOST
from .drawing import rows_of
from .scoring import ON_THE_PAD, POINTS_EACH, family_points
from .survey import SMALLEST_FAMILY

FAMILY_SIZES = [(size, family_points(size)) for size in range(SMALLEST_FAMILY, 18)]
TITLES = {"friendships": "Friendships", "rats": "Rats showing", "rooms": "Unfilled rooms"}
# No pad tells how many pieces these count, so the player enters their points, or paints the boat.
BY_THE_PIECE = ("edge_colour", "edge_pairs", "treasures")


def screen_for(name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen:
    if name == "display":
        boats = [(each, rows_of(each["boat"])) for each in view["players"] if each["boat"]]
        return _screen("display", _table(view) | {"boats": boats}, wide=True)
    if name == "rules":
        return _screen("rules", {"sizes": FAMILY_SIZES[:5], "cards": list(CARDS.values())})
    if name in ("pad", "boat"):
        player = _asked_for(view, query) or _own(view, viewer) or view["players"][0]
        if name == "pad":
            return _screen("pad", _pad(view, player))
        return _screen("boat", _boat(player), wide=player["boat"] is not None)
    if name != "play":
        raise NotFound("This game has no such page.")
    if view["phase"] == "scoring" and (waiting := _next_to_score(view, viewer)):
        return _screen("pad", _pad(view, waiting))
    return _screen("play" if view["phase"] == "playing" else "standings", _table(view))


def _screen(template: str, context: View, wide: bool = False) -> Screen:
    return Screen(f"isle-of-cats/{template}.html", context, wide)


def _asked_for(view: View, query: Mapping[str, str]) -> View | None:
    return next((p for p in view["players"] if str(p["index"]) == query.get("player")), None)


def _own(view: View, viewer: Viewer) -> View | None:
    return next((p for p in view["players"] if p["seat"] == viewer.seat), None)


def _next_to_score(view: View, viewer: Viewer) -> View | None:
    """One's own pad, and then those of the players who have no phone at the table."""
    open_pads = [player for player in view["players"] if not player["done"]]
    queue = [p for seat in (viewer.seat, None) for p in open_pads if p["seat"] == seat]
    return queue[0] if queue else None


def _table(view: View) -> View:
    return {
        "order": [view["players"][index]["name"] for index in view["turn_order"]],
        "ranking": sorted(view["players"], key=lambda player: player["place"]),
    }


def _pad(view: View, player: View) -> View:
    pad = player["pad"]
    rows = [
        {
            "line": line,
            "title": TITLES[line],
            "each": each,
            "numbers": range(MOST[line] + 1),
            "chosen": [pad["counts"][line]] if line in pad["counts"] else [],
        }
        for line, each in POINTS_EACH.items()
        if line in view["lines"]
    ]
    return {
        "player": player,
        "sizes": FAMILY_SIZES,
        "families": list(Counter(pad["families"]).items()),
        "rows": rows,
        "spent": dict.fromkeys(
            pad["overridden"], "This line is written in by hand. Tap its points."
        ),
        "hand_is_full": len(pad["cards"]) >= CARDS_KEPT,
        "offers": [_offer(card) for card in CARDS.values() if card.counts not in BY_THE_PIECE],
    }


def _offer(card: Card) -> View:
    """No points: the app works them out from the pads."""
    points = None if card.counts in ON_THE_PAD else card.points
    return {"number": card.number, "text": card.text, "points": points}


def _boat(player: View) -> View:
    boat = player["boat"]
    prints = [
        {"name": name, "rats": sorted(printed.rats), "maps": list(printed.maps.items())}
        for name, printed in BOATS.items()
    ]
    return {
        "player": player,
        "prints": prints,
        "colours": COLOURS,
        "rows": boat and rows_of(boat),
        "held": [card["number"] for card in player["pad"]["cards"]],
    }
