"""The table as the API gives it, by HTTP and by socket."""

from typing import Any

from pydantic_core import to_json

from sessions.engine import undo
from sessions.engine.direction import in_order
from sessions.engine.party import Seat
from sessions.engine.result import Result
from sessions.services.snapshots import Snapshot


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
        "title": position.party.title,
        "undo": undo.offer(position, seat),
        "redo": undo.redo_offer(position, seat),
        "outcome": position.result and _outcome(position.result),
        **more,
    }
    return b'%b,"view":%b}' % (to_json(document)[:-1], position.view_as_json(seat.viewer))


def _outcome(result: Result) -> dict[str, Any]:
    headline, detail = in_order(result.headline), in_order(result.detail)
    return {"headline": headline, "detail": detail, "players": result.players}
