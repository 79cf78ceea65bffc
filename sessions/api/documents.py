"""The JSON that the API answers with."""

from typing import Any

from pydantic_core import to_json

from sessions.engine import undo
from sessions.engine.party import Seat
from sessions.log import Line
from sessions.snapshots import Snapshot


def table_json(snapshot: Snapshot, seat: Seat, **more: Any) -> bytes:
    """The view is spliced in, so that seats with the same one share its encoding."""
    position = snapshot.position
    document = {
        "code": snapshot.code,
        "game": position.game.slug,
        "version": position.version,
        "seat": seat.id,
        "seats": [{"id": player.id, "name": player.name} for player in position.party.players],
        "host": position.party.host,
        "locked": position.party.locked,
        "undo": undo.offer(position, seat),
        **more,
    }
    return b'%b,"view":%b}' % (to_json(document)[:-1], position.view_as_json(seat.viewer))


def seat_document(snapshot: Snapshot, seat: Seat, token: str) -> dict[str, Any]:
    return {"code": snapshot.code, "seat": seat.id, "token": token}


def line_document(line: Line) -> dict[str, Any]:
    return {
        "version": line.version,
        "seat": line.seat,
        "type": line.type,
        "text": line.text,
        "struck": line.struck,
    }
