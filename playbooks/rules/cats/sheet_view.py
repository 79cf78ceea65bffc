"""What a cat can do just now, and why not: the part of the view that only its player needs."""

from playbooks.rules.cats import assigning, bonds, talents, tossing
from playbooks.rules.cats.keys import why_not_unseal
from playbooks.rules.cats.pencil import counters_of
from playbooks.rules.cats.playbook import INJURED, Entry, Talent
from playbooks.rules.cats.recovery import pool_after_rest
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.state import Move
from sessions.engine import View
from sessions.engine.words import listed


def sheet_view(sheet: Sheet) -> View:
    cat = sheet.cat
    alphas = [] if cat.alpha_answer or cat.move else bonds.alphas_over(sheet)
    failed = filter(bonds.has_just_failed, bonds.rivals(sheet))
    return {
        "keys": [_entry(sheet, key) | {"coins": key.coins} for key in sheet.keys],
        "talents": [_talent(sheet, talent) for talent in sheet.talents],
        "counters": counters_of(sheet),
        "why_not_unseal": why_not_unseal(sheet),
        "spirit_prices": talents.spirit_prices(sheet) if cat.spirit_debts else [],
        "fates": [fate.model_dump() for fate in sheet.fates],
        "pool_after_rest": pool_after_rest(sheet),
        "full_pool": sheet.full_pool,
        "named_by": [_bond(other) for other in sheet.others() if other.cat.bond == sheet.id],
        "mentors": listed(other.cat.name for other in sheet.named_by("advice")),
        "step_in": [{"id": other.id, "name": other.cat.name} for other in failed],
        "alpha": listed(other.cat.name for other in alphas),
        "next_move": None if cat.move else _next_move(sheet),
        "options": _options(sheet, cat.move) if cat.move else None,
    }


def _entry(sheet: Sheet, entry: Entry) -> View:
    warning = ""
    if entry.spirits and sheet.cat.conditions.wet:
        warning = "Wet: spirits are out of reach."
    elif entry.radio and sheet.suffers("jammed"):
        warning = "The radio is dead."
    return {"slug": entry.slug, "name": entry.name, "text": entry.text, "warning": warning}


def _talent(sheet: Sheet, talent: Talent) -> View:
    why = talents.why_not(sheet, talent)
    lists = {"summons": sheet.services, "more_summons": talent.choices, "den": sheet.cat.den}
    return _entry(sheet, talent) | {
        "why_not": why,
        "price": talents.price_of(talent, sheet.steady),
        "list": list(lists.get(talent.effect or "", [])),
        "for_a_move": tossing.helps_a_move(talent),
        # It only adds to another talent or to the map, so there is nothing to use.
        "is_read_only": talent.effect in ("more_summons", "den"),
        "lacks_features": talent.effect == "den" and not sheet.cat.den,
        "active": talent.needs == "hidden_coin" and not why,
        "used": talent.slug in sheet.cat.used_this_scene,
    }


def _bond(other: Sheet) -> View:
    bond = other.playbook.bond
    return {"name": other.cat.name, "kind": bond.name, "text": bond.their_text}


def _next_move(sheet: Sheet) -> View:
    hunger, hold = tossing.upkeep(sheet)
    helpful = filter(tossing.helps_a_move, sheet.working_talents)
    return {
        **tossing.presets(sheet).model_dump(),
        "most": sheet.cat.pool - hunger - hold,
        "hunger": hunger,
        "hold": hold,
        "focus": sheet.cat.focus,
        "always_in_harm": sheet.suffers("always_in_harm"),
        "admires": listed((other.cat.name for other in sheet.named_by("suggestion")), "or"),
        "fighting_goals": 1 + sheet.can("two_fighting_goals"),
        "talents": [
            {
                "slug": talent.slug,
                "name": talent.name,
                "bonus": tossing.bonus_of(sheet, talent),
                "free": tossing.FREE_OPTIONS.get(talent.effect or ""),
            }
            for talent in helpful
        ],
    }


def _options(sheet: Sheet, move: Move) -> list[View]:
    """The four options, each with its price if it is left empty. `grave` warns of a last box."""
    playbook, room = sheet.playbook, assigning.room(sheet, move)
    free = assigning.free_options(sheet, move)
    steady = _box_price(sheet, sheet.steady)
    if assigning.last_box_effect(sheet, move) == "lost":
        steady = {"price": f"You are {playbook.steady.lost or 'lost'}.", "grave": True}
    details = {
        "prevail": {
            "gain": "You succeed. With two coins, you tell how.",
            "price": "The MC gives you a worse outcome.",
        },
        "signature": {"gain": playbook.signature.text, "price": playbook.signature.otherwise},
        "steady": {"gain": f"No {sheet.steady.upper()} box.", **steady},
        "unscathed": {"gain": "No INJURED box.", **_box_price(sheet, INJURED)},
    }
    return [
        {"slug": option, "name": name, "room": room[option], "free": option in free, "grave": False}
        | details[option]
        for option, name in assigning.option_names(sheet).items()
        if option != "unscathed" or move.harms_way
    ]


def _box_price(sheet: Sheet, track: str) -> View:
    empty = sheet.playbook.tracks[track] - sheet.cat.tracks[track]
    if empty == 0:
        return {"price": f"{track.upper()} is full already."}
    if empty == 1:
        then = ", and you are dying" if track == INJURED else ""
        return {"price": f"Marks your last {track.upper()} box{then}.", "grave": True}
    return {"price": f"Marks {track.upper()} box {sheet.cat.tracks[track] + 1}."}
