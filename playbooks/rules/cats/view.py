"""The cats' part of the view. Nothing on a cat's sheet is secret."""

from typing import cast, get_args

from playbooks.rules.cats.assigning import LOST, where_lost
from playbooks.rules.cats.bonds import has_just_failed
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import INJURED
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.sheet_view import sheet_view
from playbooks.rules.cats.state import Cat, Condition, Move, Owed
from playbooks.rules.cats.view_types import (
    CallView,
    CatView,
    OutcomeView,
    OwedView,
    PublicCatView,
    SheetView,
    TossView,
)
from playbooks.rules.city import City
from sessions.engine import Party, Viewer, once, reused
from sessions.engine.messages import with_commas

CONDITIONS: tuple[Condition, ...] = get_args(Condition)


def cats_view(city: City, party: Party, viewer: Viewer) -> list[CatView]:
    inputs = (city.cats, party, city.homebrew, built_in())
    cats = reused(city, "cats", inputs, lambda: _cats(city, party))
    return [
        {**cat, "mine": True, "sheet": _sheet(city, cat["id"])}
        if viewer.seat is not None and viewer.seat in (cat["seat"], cat["lent_to"])
        else cat
        for cat in cats
    ]


def _cats(city: City, party: Party) -> list[CatView]:
    """As somebody who plays none of them sees them."""
    return [_cat(city, party, cat_id, cat) for cat_id, cat in city.cats_in_order()]


def _cat(city: City, party: Party, cat_id: str, cat: Cat) -> CatView:
    def build() -> CatView:
        holder = cat.lent_to or cat.seat
        player = party.name_of(party.seats[holder]) if holder else None
        public = _public(city, cat_id)
        owner = party.name_of(party.seats[cat.seat]) if cat.seat else None
        return {
            **public,
            "holder": holder,
            "player": player,
            "owner": owner,
            "mine": False,
            "sheet": None,
        }

    inputs = (cat, party, city.homebrew, built_in(), _ties(city))
    return reused(city, ("cat", cat_id), inputs, build)


def _sheet(city: City, cat_id: str) -> SheetView:
    inputs = (city.cats[cat_id], city.settings, city.homebrew, built_in(), _ties(city))
    return reused(city, ("sheet", cat_id), inputs, lambda: sheet_view(Sheet(city, cat_id)))


@once
def _ties(city: City) -> list[tuple[object, ...]]:
    """All that one cat's view reads of the other cats. A tap seldom changes any of it."""
    return [
        (
            key,
            cat.name,
            cat.playbook,
            cat.bond,
            cat.retired,
            cat.alpha and cat.in_play,
            has_just_failed(Sheet(city, key)),
        )
        for key, cat in city.cats_in_order()
    ]


def _public(city: City, cat_id: str) -> PublicCatView:
    cat = city.cats[cat_id]
    playbook = city.playbook_of(cat)
    steady, move, sheet = playbook.steady, cat.move, Sheet(city, cat_id)
    owed = sorted(cat.owed.items(), key=lambda pair: (pair[1].version, pair[1].kind))
    return {
        "id": cat_id,
        "seat": cat.seat,
        "lent_to": cat.lent_to,
        "away": cat.away,
        "retired": cat.retired,
        "fate": sheet.text(cat.fate),
        "acted_at": cat.acted_at.isoformat() if cat.acted_at else None,
        "name": cat.name,
        "playbook": cat.playbook,
        "playbook_name": playbook.name,
        "portrait": cat.portrait,
        "look": cat.look,
        "notes": cat.notes,
        "talents": [each.slug for each in playbook.talents if each.slug in cat.talents],
        "keys": [each.slug for each in playbook.keys if each.slug in cat.keys],
        "den": sheet.den,
        "bond": cat.bond,
        "bond_kind": playbook.bond.name,
        "bond_name": city.cats[cat.bond].name if cat.bond else cat.bond_name,
        "bond_retired": bool(cat.bond and city.cats[cat.bond].retired),
        "faith": cat.faith,
        "pool": cat.pool,
        "held": cat.held,
        "hidden": cat.hidden,
        "scars": cat.scars,
        "tracks": {track: cat.tracks[track] for track in playbook.tracks},
        "boxes": playbook.tracks,
        "last_box": steady.state if cat.tracks[steady.track] == steady.boxes else None,
        "lost": where_lost(sheet),
        "dying": cat.tracks[INJURED] == playbook.injured_boxes and not cat.retired,
        "conditions": [each for each in CONDITIONS if getattr(cat.conditions, each)],
        "move": {"tossed": move.tossed, "heads": move.heads, "harms_way": move.harms_way}
        if move
        else None,
        "last_toss": _toss(move or cat.last_move),
        "focus": cat.focus,
        "wary": cat.wary,
        "alpha": cat.alpha,
        "possessing": cat.possessing,
        "unsealed": cat.unsealed,
        "call": cast(CallView, cat.call.model_dump()) if cat.call else None,
        "rest_offered": cat.rest_offered,
        "owed": [_owed(sheet, owed_id, item) for owed_id, item in owed],
    }


def _owed_text(sheet: Sheet, owed: Owed) -> str:
    """What was copied from the playbook is translated, and a typed goal or question is not."""
    if owed.kind == "lost":
        return sheet.text(owed.text) or LOST
    if owed.kind == "backlash" and (services := with_commas(sheet.services)) == owed.text:
        return services
    if owed.kind == "question":
        playbook = sheet.playbook
        choices = (choice for talent in playbook.talents for choice in talent.choices)
        questions = (*playbook.signature.questions, *choices)
        return next((each for each in questions if each == owed.text), owed.text)
    return owed.text


def _owed(sheet: Sheet, owed_id: str, owed: Owed) -> OwedView:
    return {
        "id": owed_id,
        "kind": owed.kind,
        "text": _owed_text(sheet, owed),
        "injuries": owed.injuries,
        "version": owed.version,
    }


def _toss(move: Move | None) -> TossView | None:
    if move is None:
        return None
    return {
        "id": move.id,
        "version": move.version,
        "at": move.at.isoformat(),
        "goal": move.goal,
        "fight": list(move.fight),
        "tossed": move.tossed,
        "heads": move.heads,
        "harms_way": move.harms_way,
        "real_coins": move.real_coins,
        "outcome": cast(OutcomeView, move.outcome.model_dump()) if move.outcome else None,
    }
