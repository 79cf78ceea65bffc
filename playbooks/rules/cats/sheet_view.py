"""What a cat can do just now, and why not: the part of the view that only its player needs."""

from typing import NamedTuple, cast

from playbooks.rules.cats import assigning, bonds, needs, talents, tossing
from playbooks.rules.cats.keys import why_not_unseal
from playbooks.rules.cats.pencil import counters_of
from playbooks.rules.cats.playbook import INJURED, Entry, Key, Talent
from playbooks.rules.cats.recovery import pool_after_rest, why_not_rest
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.state import Move
from playbooks.rules.cats.view_types import (
    BondView,
    CallView,
    EntryView,
    FateView,
    KeyView,
    Need,
    NextMoveView,
    OptionView,
    SheetView,
    TalentView,
)
from sessions.engine import listed, msg

# The first option of every move. The editor's preview and the printed sheet say the same.
PREVAIL = {
    "gain": msg("You reach your goal. A second head lets you tell how."),
    "price": msg("The MC gives you a worse outcome."),
}


def sheet_view(sheet: Sheet) -> SheetView:
    cat = sheet.cat
    alphas = [] if cat.alpha_answer or cat.move else bonds.alphas_over(sheet)
    failed = filter(bonds.has_just_failed, bonds.rivals(sheet))
    return {
        "keys": [_key(sheet, key) for key in sheet.keys],
        "talents": [_talent(sheet, talent) for talent in sheet.talents],
        "counters": counters_of(sheet),
        "why_not_unseal": why_not_unseal(sheet),
        "spirit_prices": talents.spirit_prices(sheet) if cat.spirit_debts else [],
        "fates": [cast(FateView, dict(fate)) for fate in sheet.fates],
        "why_not_rest": why_not_rest(sheet),
        "pool_after_rest": pool_after_rest(sheet),
        "full_pool": sheet.full_pool,
        "named_by": [_bond(other) for other in sheet.others() if other.cat.bond == sheet.id],
        "mentors": listed(other.cat.name for other in sheet.named_by("advice")),
        "step_in": [{"id": other.id, "name": other.cat.name} for other in failed],
        "alpha": listed(other.cat.name for other in alphas),
        "next_move": None if cat.move else _next_move(sheet),
        "options": _options(sheet, cat.move) if cat.move else None,
    }


def _entry(sheet: Sheet, entry: Entry, its_needs: list[Need]) -> EntryView:
    warning = ""
    if entry.spirits and sheet.cat.conditions.wet:
        warning = msg("Wet: spirits are out of reach.")
    elif entry.radio and sheet.suffers("jammed"):
        warning = msg("The radio is dead.")
    return {
        "slug": entry.slug,
        "name": entry.name,
        "text": entry.text,
        "warning": warning,
        "why_not": needs.first_unmet(sheet, its_needs),
        "needs": its_needs,
    }


def _key(sheet: Sheet, key: Key) -> KeyView:
    return {**_entry(sheet, key, needs.of_key(sheet, key)), "coins": key.coins}


def _talent(sheet: Sheet, talent: Talent) -> TalentView:
    entry = _entry(sheet, talent, needs.of_talent(sheet, talent))
    lists = {"summons": sheet.services, "more_summons": talent.choices, "den": sheet.den}
    return {
        **entry,
        "price": talents.price_of(talent, sheet.steady, sheet.is_built_in),
        "list": list(lists.get(talent.effect or "", [])),
        "flips_coin": talent.effect == "spirit_flip",
        "for_a_move": tossing.helps_a_move(talent),
        # It only adds to another talent or to the map, so there is nothing to use.
        "is_read_only": talent.effect in ("more_summons", "den"),
        "lacks_features": talent.effect == "den" and not sheet.cat.den,
        "active": talent.needs == "hidden_coin" and not entry["why_not"],
        "used": talent.slug in sheet.cat.used_this_scene,
    }


def _bond(other: Sheet) -> BondView:
    bond = other.playbook.bond
    return {"name": other.cat.name, "kind": bond.name, "text": bond.their_text}


def _next_move(sheet: Sheet) -> NextMoveView:
    hunger, hold = tossing.upkeep(sheet)
    helpful = filter(tossing.helps_a_move, sheet.working_talents)
    return {
        **cast(CallView, tossing.presets(sheet).model_dump()),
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


def _options(sheet: Sheet, move: Move) -> list[OptionView]:
    """The four options, each with what a head on it gains and the price of leaving it empty."""
    signature, room = sheet.playbook.signature, assigning.room(sheet, move)
    free = assigning.free_options(sheet, move)
    gains = {
        "prevail": PREVAIL["gain"],
        "signature": signature.text,
        "steady": msg("You hold steady: no {track} box.", track=sheet.track_name(sheet.steady)),
        "unscathed": msg("You stay unhurt."),
    }
    prices = {
        "prevail": Price(PREVAIL["price"]),
        "signature": Price(signature.otherwise),
        "steady": _steady_price(sheet, move),
        "unscathed": _box_price(sheet, INJURED),
    }
    return [
        {
            "slug": option,
            "name": name,
            "room": room[option],
            "free": option in free,
            "grave": prices[option].grave,
            "gain": gains[option],
            "price": prices[option].text,
        }
        for option, name in assigning.option_names(sheet).items()
        if option != "unscathed" or move.harms_way
    ]


class Price(NamedTuple):
    text: str
    grave: bool = False


def _steady_price(sheet: Sheet, move: Move) -> Price:
    if assigning.last_box_effect(sheet, move) != "lost":
        return _box_price(sheet, sheet.steady)
    if lost := sheet.playbook.steady.lost:
        # Translators: Such as “lost in the spirit lands”, with no subject.
        return Price(msg("You are {lost}.", lost=lost), grave=True)
    return Price(msg("You are lost."), grave=True)


def _box_price(sheet: Sheet, track: str) -> Price:
    name, marked = sheet.track_name(track), sheet.cat.tracks[track]
    empty = sheet.playbook.tracks[track] - marked
    if empty == 0:
        return Price(msg("{track} is full already.", track=name))
    if empty > 1:
        # Translators: What an option does if it gets no coin.
        return Price(msg("Marks {track} box {number}.", track=name, number=marked + 1))
    if track == INJURED:
        return Price(msg("Marks your last INJURED box, and you are dying."), grave=True)
    return Price(msg("Marks your last {track} box.", track=name), grave=True)
