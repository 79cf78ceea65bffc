"""The predicted effects of each tap, so that a phone can show them before the server answers.

Each effect must be right on any player's turn, since a waiting tap may have ended this one.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

from sessions.engine import View, msg
from sessions.engine.effects import Effect, effect, refusal, unknown

from .bagpipes import ALL_OTHERS_FOUND, ALL_PARTS_FOUND
from .cards import Card
from .reasons import NO_PARTNER, NOT_FOR_YOU, NOT_WHILE_HOMELESS, NOTHING_DROPPED
from .scolding import ALREADY_OUT, ALREADY_SCOLDED
from .state import CAT_ROLES, HAND_LIMIT, MOST, MOST_ROUNDS, OTHER_TOKENS, PARTS

Roles = Sequence[str]

POOL_SIZES = range(1, len(CAT_ROLES) + 1)
TOO_COSTLY = msg("There are not enough points left for that.")
NO_CARD = msg("By the count, that hand has no card. If that is wrong, correct it.")
ONLY_INSIDE = refusal(
    msg("Only a cat inside the castle can do that, on its turn."), when="mover=ghost"
)
NOT_HOMELESS = refusal(NOT_WHILE_HOMELESS, when="mover=homeless")
# Clears the banner's advice, which the tap makes out of date.
NO_PROMPT = effect("prompt", to="")


def turn_values(view: View) -> list[View]:
    """The values of this turn, and of each turn ahead. `moment` names the turn."""
    turns, values = view["turns_ahead"], []
    homeless = [role for role, cat in view["cats"].items() if cat["homeless"]]
    skippers = [role for role in view["order"] if turns[0]["skips"][role]]
    for turn, following in zip(turns, [*turns[1:], turns[-1]], strict=True):
        role, due = turn["turn"], turn["skips"]
        # The name includes all that decides the turn order, so an outdated list never matches.
        skips = [f"{each}{due[each]}" for each in view["order"] if due[each]]
        values.append(
            {
                "moment": "-".join([f"{role}{turn['round']}", *skips, *homeless]),
                "turn": role,
                "round": turn["round"],
                "ap": turn["ap"],
                "free": turn["free_action"] or "none",
                "mover": "ghost" if role == "ghost" else "homeless" if role in homeless else "cat",
                "ends-round": int(following["round"] != turn["round"]),
                **{f"{each}/skips": due[each] for each in skippers},
            }
        )
    return values


def end_turn(view: View, turns: list[View]) -> list[Effect]:
    # The last turn is left out: without the one after it, `ends-round` is not known.
    steps = list(pairwise(turns[:-1]))
    return [
        *(
            effect(name, at="moment", to={now["moment"]: then[name] for now, then in steps})
            for name in turns[0]
        ),
        effect("pool", to=1, per="pool-size", when="ends-round moment"),
        *_turn_begins(view["order"]),
        *unknown(*(f"timer/{timer['id']}" for timer in view["timers"]), when="moment"),
    ]


def _turn_begins(order: Roles) -> list[Effect]:
    return [NO_PROMPT, *(effect(f"{cat}/scolded", to=0) for cat in order[1:])]


def correct_turn(order: Roles) -> list[Effect]:
    return [
        effect("turn", at="@player", to={role: role for role in order}),
        *unknown("moment", "ap", "free", "mover", "ends-round"),
        *_turn_begins(order),
    ]


def _pay(price: int, **fields: str) -> list[Effect]:
    """The player's own points first, then the pool if it is theirs to use."""
    if not price:
        return []
    spend = {**fields, "by": -price, "least": 0}
    without_pool = f"mover=cat {fields.get('unless', '')}".strip()
    return [
        effect("ap", **spend | {"unless": without_pool}, why=TOO_COSTLY),
        effect("ap", **spend, when="mover=cat", rest="pool"),
        effect("pool", least=0, why=TOO_COSTLY),
    ]


def _act(action: str, *more: Effect) -> list[Effect]:
    is_free = f"free={action}"
    used = [effect("free", to="none", when=is_free), NO_PROMPT | {"when": is_free}]
    return [*more, *_pay(1, unless=is_free), *used]


def _own_hand(order: Roles, **fields: int | str) -> list[Effect]:
    return [effect(f"{role}/hand", when=f"turn={role}", **fields) for role in order]


def _own_part(order: Roles) -> list[Effect]:
    gains = [effect(f"{cat}/parts", by=1, when=f"turn={cat}") for cat in order[1:]]
    return [*gains, effect("held", by=1)]


def _by_a_cat(*effects: Effect) -> list[Effect]:
    """Refused to anyone else, and unknown while it is not known who moves."""
    checked = [each | {"when": f"mover=cat {each.get('when', '')}".strip()} for each in effects]
    return [ONLY_INSIDE, NOT_HOMELESS, *checked]


def actions(order: Roles) -> dict[str, list[Effect]]:
    cats = order[1:]
    has_card = _own_hand(cats, least=1, why=msg("An exchange needs a card in hand."))
    has_partner = [
        refusal(
            NO_PARTNER["exchange"],
            when=f"turn={cat}",
            unless=" ".join(f"{other}/hand" for other in cats if other != cat),
        )
        for cat in cats
    ]
    picked_up = effect("dropped", by=-1, least=0, why=NOTHING_DROPPED)
    return {
        "move": _act("move"),
        "spend": _pay(1),
        "noise": _pay(1),
        "draw": _act("draw", NOT_HOMELESS, *_own_hand(order, by=1, most=HAND_LIMIT)),
        "exchange": _act("exchange", *_by_a_cat(*has_card, *has_partner)),
        "pick_up": [*_by_a_cat(picked_up, *_own_part(order)), *_pay(1)],
        "find_bagpipe": [*_by_a_cat(_hidden(-1), *_own_part(order)), NO_PROMPT],
        "find_other": [*_by_a_cat(_others(+1, ALL_OTHERS_FOUND)), NO_PROMPT],
    }


def _hidden(change: int) -> Effect:
    return effect("hidden", by=change, least=0, why=ALL_PARTS_FOUND, moves={"tokens": 1})


def _others(change: int, why: str) -> Effect:
    moves = {"tokens": -1}
    return effect("others_found", by=change, least=0, most=OTHER_TOKENS, why=why, moves=moves)


@cache
def steal(cat: str) -> list[Effect]:
    return [
        refusal(NOT_FOR_YOU["steal"], unless="turn=ghost"),
        effect(f"{cat}/hand", by=-1, least=1, why=msg("A steal needs a hand of two or more.")),
        effect("ghost/hand", by=1, most=HAND_LIMIT),
        *_pay(1),
    ]


@cache
def scold(cat: str) -> list[Effect]:
    return [
        effect(f"{cat}/home_points", by=-1, least=0, why=ALREADY_OUT[cat]),
        effect(f"{cat}/scolded", by=1, most=1, why=ALREADY_SCOLDED[cat]),
        *_thrown_out(cat),
    ]


def _thrown_out(cat: str) -> list[Effect]:
    last = f"{cat}/home_points=1"
    return [
        effect(f"{cat}/hand", to=0, when=last),
        effect(f"{cat}/parts", to=0, when=last, moves={"held": 1, "dropped": -1}),
        *unknown("pool", when=last),
        *_cats_inside_change(cat, last),
    ]


def _cats_inside_change(cat: str, when: str) -> list[Effect]:
    return [
        *unknown("moment", "pool-size", when=when),
        *unknown("mover", "free", when=f"{when} turn={cat}"),
    ]


def play_card(card: Card, cost: int | None, order: Roles) -> list[Effect]:
    """With `cost` None, the price is read from the tap's own `cost` argument."""
    return [
        NOT_HOMELESS,
        *_own_hand(order, by=-1, least=0, why=NO_CARD),
        *(_pay(1, per="@cost") if cost is None else _pay(cost)),
        *_what_it_does(card, order),
    ]


def _what_it_does(card: Card, order: Roles) -> list[Effect]:
    inside = {f"{cat}/hand": f"{cat}/home_points" for cat in order[1:]}
    match card.does:
        case "extra_point":
            return [effect("ap", by=1, most=MOST)]
        case "draw":
            return _own_hand(order, by=card.cards, most=HAND_LIMIT)
        case "cats_draw":
            return [effect(of, by=card.cards, most=HAND_LIMIT, when=inside[of]) for of in inside]
        case "new_hands":
            hands = [effect(of, to=card.cards, when=inside[of]) for of in inside]
            return [effect("ghost/hand", to=card.cards), *hands]
        case "skip":
            skips = [effect(f"{role}/skips", by=1, when=f"@target={role}") for role in order]
            return [*skips, *unknown("moment")]
    return []


@lru_cache(maxsize=256)
def adjust(number: str, change: int, role: str | None = None) -> list[Effect]:
    """A correction by 1. `number` is a `what` of `adjust`, or `timer/` and a timer's id."""
    name = f"{role}/{number}" if role else number
    least = 1 if number == "round" else 0
    most = {"hand": HAND_LIMIT, "round": MOST_ROUNDS, "parts": PARTS}.get(number, MOST)
    if change < 0:
        why = msg("That cannot go below {least}.", least=least)
    else:
        why = msg("That cannot go any higher.")
    step = effect(name, by=change, least=least, most=most, why=why)
    match number:
        case "pool" if change > 0:
            full = [refusal(why, when=f"pool={size} pool-size={size}") for size in POOL_SIZES]
            return [*full, step | {"when": "pool-size"}]
        case "others_found":
            return [_others(change, why)]
        case "dropped":
            return [step, _hidden(-change)]
        case "parts":
            return [step | {"moves": {"held": 1}}, _hidden(-change)]
        case "round" | "skips":
            return [step, *unknown("moment")]
        case "home_points" if role:
            back_in = _cats_inside_change(role, f"{name}=0")
            return [step, *(_thrown_out(role) if change < 0 else back_in)]
    return [step]
