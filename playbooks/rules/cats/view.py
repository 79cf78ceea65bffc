"""The cats as everyone sees them: a sheet lies open on the table."""

from playbooks.rules.cats.assigning import where_lost
from playbooks.rules.cats.playbook import INJURED
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.sheet_view import sheet_view
from playbooks.rules.cats.state import Cat, Move
from playbooks.rules.city import City
from sessions.engine import Party, View, Viewer, once


def cats_view(city: City, party: Party, viewer: Viewer) -> list[View]:
    return [_cat(city, party, viewer, cat_id, cat) for cat_id, cat in city.cats_in_order()]


def _cat(city: City, party: Party, viewer: Viewer, cat_id: str, cat: Cat) -> View:
    holder, is_mine = cat.lent_to or cat.seat, viewer.seat in cat.holders
    return _in_the_open(city, cat_id) | {
        "holder": holder,
        "player": party.seats[holder].name if holder else None,
        "mine": is_mine,
        "sheet": sheet_view(Sheet(city, cat_id)) if is_mine else None,
    }


@once
def _in_the_open(city: City, cat_id: str) -> View:
    cat = city.cats[cat_id]
    playbook = city.playbook_of(cat)
    steady, move = playbook.steady, cat.move
    owed = sorted(cat.owed.items(), key=lambda pair: (pair[1].version, pair[1].kind))
    return {
        "id": cat_id,
        "seat": cat.seat,
        "lent_to": cat.lent_to,
        "away": cat.away,
        "retired": cat.retired,
        "fate": cat.fate,
        "acted_at": cat.acted_at and cat.acted_at.isoformat(),
        "name": cat.name,
        "playbook": cat.playbook,
        "playbook_name": playbook.name,
        "portrait": cat.portrait,
        "look": cat.look,
        "notes": cat.notes,
        "talents": [each.slug for each in playbook.talents if each.slug in cat.talents],
        "keys": [each.slug for each in playbook.keys if each.slug in cat.keys],
        "den": list(cat.den),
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
        "lost": where_lost(Sheet(city, cat_id)),
        "dying": cat.tracks[INJURED] == playbook.injured_boxes and not cat.retired,
        "conditions": [condition for condition, on in cat.conditions if on],
        "move": move and {"tossed": move.tossed, "heads": move.heads, "harms_way": move.harms_way},
        "last_toss": _toss(move or cat.last_move),
        "focus": cat.focus,
        "wary": cat.wary,
        "alpha": cat.alpha,
        "possessing": cat.possessing,
        "unsealed": cat.unsealed,
        "call": cat.call and cat.call.model_dump(),
        "rest_offered": cat.rest_offered,
        "owed": [{"id": owed_id, **item.model_dump()} for owed_id, item in owed],
    }


def _toss(move: Move | None) -> View | None:
    """The newest toss. Its `outcome` is null until the heads are assigned."""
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
        "outcome": move.outcome and move.outcome.model_dump(),
    }
