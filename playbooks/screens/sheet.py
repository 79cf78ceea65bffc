"""The sheet, cut into regions. Each gets only what it shows, so that it is seldom sent again."""

from playbooks.rules.cats.library import playbook_in
from playbooks.rules.cats.playbook import INJURED, Playbook
from playbooks.rules.cats.recovery import BOXES_A_REST
from sessions.engine import View

MOST_COINS_DRAWN = 21
MOST_STAKES = 60

CONDITIONS = {
    "hungry": "you lose a coin before each move, until you eat",
    "wet": "you can neither see nor deal with spirits and the secret world",
    "sick": "a rest brings no coins, until you get medicine",
}
FIGHTING_GOALS = {
    "position": "Move them",
    "injure": "Injure",
    "escape": "Escape",
    "frighten": "Scare or shame",
}


def sheet_context(view: View, cat: View, seat: int | None) -> View:
    playbook, sheet = playbook_in(view, cat["playbook"]), cat["sheet"]
    living = [other for other in view["cats"] if not other["retired"]]
    others = [other for other in living if other is not cat]
    bond = _only(cat, "bond", "bond_name")
    if cat["bond_retired"]:
        bond = {"bond": None, "bond_name": ""}
    return {
        "cat": cat,
        "playbook": playbook,
        "tabs": [_tab(each) for each in living if each["mine"]],
        "head": _only(cat, "id", "name", "playbook_name", "scars", "alpha", "focus", "wary", "away")
        | _only(cat, "lent_to", "player"),
        "coins_drawn": min(cat["pool"], MOST_COINS_DRAWN),
        "conditions": CONDITIONS,
        "extras": _only(cat, "id", "held", "hidden", "faith", "dying", "possessing", "unsealed")
        | _only(cat, "lost")
        | _only(sheet, "counters", "why_not_unseal", "spirit_prices", "mentors", "step_in")
        | _only(sheet, "named_by")
        | bond
        | {"can_bond": bool(others), "is_full": bool(cat["last_box"])}
        | {"borrower": "" if cat["holder"] == seat else cat["player"]},
        "bond": bond,
        "others": [_only(other, "id", "name", "playbook_name") for other in others],
        "move": _toss(cat, playbook) if sheet["next_move"] else _assign(cat, playbook),
        "rest": _rest(cat),
        "counters": {counter: cat[counter] for counter in sheet["counters"]},
        "identity": _only(cat, "id", "name", "look", "portrait", "talents", "keys", "den"),
        "keeping": _only(cat, "id", "name", "seat", "lent_to", "player", "away"),
    }


def _only(view: View, *fields: str) -> View:
    return {field: view[field] for field in fields}


def _tab(cat: View) -> View:
    wanted = cat["call"] or cat["move"] or cat["rest_offered"]
    return _only(cat, "id", "name") | {"wanted": bool(wanted)}


def _toss(cat: View, playbook: Playbook) -> View:
    move: View = cat["sheet"]["next_move"]
    stakes = sorted({*range(min(move["most"], MOST_STAKES)), move["most"]})
    return move | {
        "stakes": stakes,
        "goals": FIGHTING_GOALS,
        "alpha": cat["sheet"]["alpha"],
        "signature": playbook.signature.name,
    }


def _assign(cat: View, playbook: Playbook) -> View:
    toss, options = cat["last_toss"], cat["sheet"]["options"]
    empty = {track: boxes - cat["tracks"][track] for track, boxes in cat["boxes"].items()}
    # Which of the two options, if left empty, would end with both tracks full.
    filling = {"steady": empty[playbook.steady.track], "unscathed": empty[INJURED]}
    reachable = max(filling.values()) == 1 and (toss["harms_way"] or not filling["unscathed"])
    doomed = playbook.steady.effect == "no_human_help" and reachable
    return {
        "toss": toss,
        "options": options,
        "heads": range(min(toss["heads"], MOST_STAKES)),
        "tails": range(min(toss["tossed"] - toss["heads"], MOST_STAKES)),
        "fight": [FIGHTING_GOALS[goal] for goal in toss["fight"]],
        "doom": " ".join(option for option, left in filling.items() if left and doomed),
        "state": playbook.steady.state.lower(),
    }


def _rest(cat: View) -> View:
    marked = cat["tracks"]
    # The panel opens with all that a rest can erase, injuries first.
    healed = min(marked[INJURED], BOXES_A_REST)
    after = cat["sheet"]["pool_after_rest"]
    return {
        "pool": cat["pool"],
        "after": after,
        "lost": max(cat["pool"] - after, 0),
        "is_sick": "sick" in cat["conditions"] and after < cat["sheet"]["full_pool"],
        "offered": cat["rest_offered"],
        "tracks": [
            {
                "slug": track,
                "marked": boxes,
                "choices": range(min(boxes, BOXES_A_REST) + 1),
                "erase": healed if track == INJURED else min(boxes, BOXES_A_REST - healed),
            }
            for track, boxes in marked.items()
            if boxes
        ],
    }
