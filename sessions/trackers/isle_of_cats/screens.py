"""Which template a page gets, and what it needs beyond the view."""

from collections import Counter
from collections.abc import Mapping

from sessions.engine import NotFound, Screen, View, Viewer, msg, msg_in
from sessions.engine.effects import effect
from sessions.engine.messages import capitalised

from .box import BOATS, CARDS, Card
from .card_screen import BY_THE_PIECE, hand_context, pad_context
from .checks import MOST
from .colours import BOAT_NAMES, COLOUR_TITLES, THE_TILES, TILE_NAMES
from .day_screen import day_context
from .drawing import rows_of
from .effects import BY_HAND, PadEffects
from .hands import ForgetCards, KeepCard, ScoreSecretCard
from .scoring import ON_THE_PAD, POINTS_EACH, family_points
from .state import CARDS_KEPT
from .survey import SMALLEST_FAMILY
from .terms import LINE_NAMES, from_fixture

FAMILY_SIZES = [(size, family_points(size)) for size in range(SMALLEST_FAMILY, 18)]
TITLES = {
    "friendships": msg("Friendships"),
    "rats": msg("Rats showing"),
    "rooms": msg("Unfilled rooms"),
}
# The title of the panel that corrects a line, and the label of its field.
CORRECTING = {
    "families": (msg("Correct the families"), msg("Points for families")),
    "friendships": (msg("Correct the friendships"), msg("Points for friendships")),
    "rats": (msg("Correct the rats"), msg("Points for rats, 0 or less")),
    "rooms": (msg("Correct the rooms"), msg("Points for rooms, 0 or less")),
    "cards": (msg("Correct the cards"), msg("Points for cards")),
}
# For painter.js, by a tile's kind and colour.
PAINTED = {
    f"{kind}/{colour or ''}": {
        # Translators: A button. {tile} has no article, such as “blue cat”. It may follow a colon.
        "lay": msg_in("button", "Lay {tile}", tile=name),
        "name": capitalised(THE_TILES[kind, colour]),
    }
    for (kind, colour), name in TILE_NAMES.items()
}
HAND_COMMANDS = [command.type_name() for command in (KeepCard, ScoreSecretCard, ForgetCards)]


def screen_for(name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen:
    if name == "display":
        boats = [(each, rows_of(each["boat"])) for each in view["players"] if each["boat"]]
        return _screen("display", _table(view, viewer) | {"boats": boats}, wide=True)
    if name in ("pad", "boat"):
        player = _asked_for(view, query) or _own(view, viewer) or view["players"][0]
        if name == "pad":
            return _screen("pad", _pad(view, player))
        return _screen("boat", _boat(view, player), wide=player["boat"] is not None)
    if name == "cards":
        context = hand_context(view, _asked_for(view, query) or _own_hand(view, viewer))
        return Screen("isle-of-cats/hand.html", context, undoes=HAND_COMMANDS)
    if name == "days":
        shown = any(player["pad"]["cards"] for player in view["players"])
        return _screen("back_to_days", {"cards_were_shown": shown})
    if name != "play":
        raise NotFound(msg("This game has no such page."))
    if view["phase"] == "scoring" and (waiting := _next_to_score(view, viewer)):
        return _screen("pad", _pad(view, waiting))
    return _screen("play" if view["phase"] == "playing" else "standings", _table(view, viewer))


def _screen(template: str, context: View, wide: bool = False) -> Screen:
    return Screen(f"isle-of-cats/{template}.html", context, wide)


def _asked_for(view: View, query: Mapping[str, str]) -> View | None:
    return next((p for p in view["players"] if str(p["index"]) == query.get("player")), None)


def _own(view: View, viewer: Viewer) -> View | None:
    return next((p for p in view["players"] if p["seat"] == viewer.seat), None)


def _own_hand(view: View, viewer: Viewer) -> View | None:
    """Of the players whose cards this seat keeps, the one of its own name comes first."""
    own = _own(view, viewer)
    kept = [view["players"][hand["player"]] for hand in view["hands"] if hand["cards"]]
    return kept[0] if kept and own not in kept else own


def _next_to_score(view: View, viewer: Viewer) -> View | None:
    """One's own pad, and then those of the players who have no phone at the table."""
    open_pads = [player for player in view["players"] if not player["done"]]
    queue = [p for seat in (viewer.seat, None) for p in open_pads if p["seat"] == seat]
    return queue[0] if queue else None


def _table(view: View, viewer: Viewer) -> View:
    ranking = sorted(view["players"], key=lambda player: player["place"])
    return day_context(view, viewer.seat) | {"ranking": ranking, "line_names": LINE_NAMES}


def _pad(view: View, player: View) -> View:
    pad, index, does = player["pad"], player["index"], PadEffects(view, player)
    rows = [
        {
            "line": line,
            "title": TITLES[line],
            "each": each,
            "numbers": [(n, does.count(line, n, each)) for n in range(MOST[line] + 1)],
            "value": f"{index}/count/{line}",
            "count": pad["counts"].get(line, ""),
            "chosen": [pad["counts"][line]] if line in pad["counts"] else [],
        }
        for line, each in POINTS_EACH.items()
        if line in view["lines"]
    ]
    offered = [card for card in CARDS.values() if card.counts not in BY_THE_PIECE]
    return {
        "player": player,
        "tabs": [
            each | {"total_as": f"{each['index']}/total", "done_as": f"{each['index']}/done"}
            for each in view["players"]
        ],
        "names": {name: f"{index}/{name}" for name in ("total", "families", "cards")},
        "lines": {line: _line(line, player, does) for line in view["lines"]},
        "sizes": [(size, points, does.family(size, +1)) for size, points in FAMILY_SIZES],
        "families": _families(player, does),
        "larger_family": does.larger_family(),
        "rows": rows,
        "cards": _cards(player, does),
        "secret": view["secret_cards"] and pad_context(view, player, does),
        "any_card": does.card(+1),
        "hand_in": does.hand_in(),
        "spent": dict.fromkeys(pad["overridden"], BY_HAND),
        "card_count": len(pad["cards"]) + player["hidden_cards"],
        "most_cards": CARDS_KEPT,
        "offers": [_offer(card) | {"does": does.card(+1, card.number)} for card in offered],
    }


def _line(line: str, player: View, does: PadEffects) -> View:
    by_hand = line in player["pad"]["overridden"]
    noun, (title, field) = LINE_NAMES[line], CORRECTING[line]
    # The phone puts the points in place of `{}`.
    if by_hand:
        words = msg("{points} for {line}, written by hand: correct it", points="{}", line=noun)
    else:
        words = msg("{points} for {line}: correct it", points="{}", line=noun)
    return {
        "noun": noun,
        "title": title,
        "field": field,
        "words": words,
        "points_as": does.points(line),
        "by_hand_as": does.by_hand(line),
        "by_hand": int(by_hand),
        "is_open": [does.is_open(line)],
        "written": does.written(line),
        "worked_out": does.worked_out(line),
    }


def _families(player: View, does: PadEffects) -> list[View]:
    """A chip for each size that a waiting tap may add, as well as for those on the pad."""
    times = Counter(player["pad"]["families"])
    return [
        {
            "id": f"chip-{player['index']}-{size}",
            "size": size,
            "times": times[size],
            "name": f"{player['index']}/families/{size}",
            # Translators: Before a family's size: “2 of 5” is two families of five. “2 x” will do.
            "several": msg_in("isle-of-cats", "{times} of", times="{}"),
            "lone": {1: msg("Rub out the family of {size}", size=size)},
            # Translators: There are several families with {size} cats each.
            "one_of_several": msg("Rub out one of the {times} of {size}", times="{}", size=size),
            "rubs_out": does.family(size, -1),
        }
        for size in sorted({*times, *dict(FAMILY_SIZES)}, reverse=True)
    ]


def _cards(player: View, does: PadEffects) -> list[View]:
    cards, chips = player["pad"]["cards"], []
    for place, card in enumerate(cards):
        value = f"{player['index']}/cards/{card['number']}/{card['points']}"
        gone = effect(value, by=-1, least=0, why=msg("That card is no longer on the pad."))
        alike = {"value": value, "times": cards.count(card), "nth": cards[: place + 1].count(card)}
        chips.append(card | alike | {"does": [gone, *does.card(-1, card["number"])]})
    return chips


def _offer(card: Card) -> View:
    """`points` is None for a card that the app scores from the pads."""
    points = None if card.counts in ON_THE_PAD else card.points
    return {"number": card.number, "text": from_fixture(card.text), "points": points}


def _boat(view: View, player: View) -> View:
    boat = player["boat"]
    prints = [
        {
            "name": name,
            "title": BOAT_NAMES[name],
            "rats": sorted(printed.rats),
            "maps": list(printed.maps.items()),
        }
        for name, printed in BOATS.items()
    ]
    return {
        "player": player,
        "prints": prints,
        "boat_name": boat and BOAT_NAMES[boat["name"]],
        "colours": COLOUR_TITLES,
        "tile_names": PAINTED,
        "changes_the_pad": PadEffects(view, player).from_the_boat(),
        "rows": boat and rows_of(boat),
        "held": [card["number"] for card in player["pad"]["cards"]],
    }
