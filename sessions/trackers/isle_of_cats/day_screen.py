"""What the templates of the days need beyond the view."""

from sessions.engine import View, filled, msg, msg_in
from sessions.engine.direction import in_order

from .day_effects import NONE_LEFT, DayEffects
from .days import order_on
from .state import DAYS

LEFT_TITLES = {
    "cats": msg_in("isle-of-cats", "Cats left"),
    "kitten_pairs": msg("Kitten pairs left"),
}


def day_context(view: View, seat: int | None) -> View:
    names, days = [player["name"] for player in view["players"]], range(1, DAYS + 1)
    orders, does = {day: order_on(day, len(names)) for day in days}, DayEffects(view)
    context = {
        # For each place in the turn order, who has it on each day.
        "order": [{day: names[orders[day][place]] for day in days} for place in range(len(names))],
        "next_day": does.next_day(),
        "go_to": {day: does.go_to(day) for day in days},
        "skip": does.go_to(DAYS, scoring=True),
        "options": _options(view),
        "tips": {1: msg("Your first cat must touch your beast.")} if view["beasts"] else {},
        "onward": {DAYS: msg("Score boats")},
    }
    return context | _picks(view, seat, does) if view["today"] else context


def _options(view: View) -> list[View]:
    return [
        {
            "name": "picks",
            "title": msg_in("isle-of-cats", "Every pick"),
            "on": view["today"] is not None,
        },
        {"name": "secret_cards", "title": msg("Secret cards"), "on": view["secret_cards"]},
    ]


def _picks(view: View, seat: int | None, does: DayEffects) -> View:
    today, players = view["today"], view["players"]
    kinds = [kind for kind in LEFT_TITLES if view["kittens"] or kind == "cats"]
    tomorrow = {
        day: in_order(msg("{name} goes first tomorrow.", name=players[first]["name"]))
        for day in range(1, DAYS)
        for first in [does.first_on(day + 1)]
    }
    return {
        "whose_pick": {each["index"]: _whose_pick(each, seat) for each in players},
        "tomorrow": tomorrow | {DAYS: msg("That was the last day. Score the boats.")},
        "full_draw": view["cats_per_day"] + view["kittens_per_day"] // 2,
        "held": {
            "turn": today["turn"],
            "over": int(today["over"]),
            "left": today["cats"] + today["kitten_pairs"],
            "passes": sum(1 << player for player in today["passed"]),
            "passers": len(today["passed"]),
        },
        "crew": [
            {
                "index": index,
                "name": each["name"],
                "passed": int(index in today["passed"]),
                "passed_as": f"passed/{index}",
                "gets_turn": does.gets_turn(index),
                "has_passed": does.has_passed(index),
                "back_in": does.back_in(index),
            }
            for index, each in enumerate(players)
        ],
        "counters": [
            {
                "name": kind,
                "title": LEFT_TITLES[kind],
                "less": {kind: -1},
                "more": {kind: 1},
                "less_does": does.fewer(kind),
                "more_does": does.more(kind),
            }
            for kind in kinds
        ],
        "takes": {kind: does.take(kind) for kind in kinds},
        "none_left": {kind: NONE_LEFT[kind] for kind in kinds if not today[kind]},
        "passing": does.pass_turn(),
    }


def _whose_pick(player: View, seat: int | None) -> str:
    is_own = seat is not None and player["seat"] == seat
    # Translators: A pick is a player's turn to take a cat.
    words = msg("Your pick, {name}") if is_own else msg("{name}’s pick")
    return in_order(filled(words, {"name": player["name"]}))
