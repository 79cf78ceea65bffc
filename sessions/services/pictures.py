"""A table's stored pictures. Its game says which are in use, and who may see each."""

import hashlib
from collections.abc import Collection, Iterable

from sessions.engine.messages import msg
from sessions.engine.party import Seat
from sessions.engine.refusals import NotFound, TooLarge
from sessions.models import Picture
from sessions.services import snapshots
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest
from sessions.services.transactions import writing

# In base64 and beside a long log, this still fits in a table's file.
MOST_BYTES = 16_000_000
MOST_PICTURES = 1000

NO_SUCH_PICTURE = msg("There is no such picture at this table.")


def key_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def add(code: str, seat: Seat, content: bytes) -> str:
    """Gives its key. Unused pictures stay for undo's sake, until their room is needed."""
    with writing():
        snapshot = snapshots.locked(code)
        same = Picture.objects.filter(table=snapshot.table_id, key=key_of(content))
        if not same.exists():
            _make_room(snapshot, len(content))
            save_all(snapshot.table_id, [content])
        same.update(seat=seat.id)
    return key_of(content)


def save_all(table_id: int, contents: Iterable[bytes]) -> None:
    rows = (Picture(table_id=table_id, key=key_of(it), size=len(it), content=it) for it in contents)
    Picture.objects.bulk_create(rows)


def _make_room(snapshot: Snapshot, wanted: int) -> None:
    rows = Picture.objects.filter(table=snapshot.table_id)
    sizes = dict(rows.order_by("id").values_list("key", "size"))
    in_use = snapshot.position.game.pictures(snapshot.position.state)
    spare, dropped = [key for key in sizes if key not in in_use], []
    while sum(sizes.values()) + wanted > MOST_BYTES or len(sizes) >= MOST_PICTURES:
        if not spare:
            raise TooLarge(
                msg(
                    "A table holds {most:,} pictures or {megabytes} MB of them, and this one is "
                    "full. Remove a handout or a photo first.",
                    most=MOST_PICTURES,
                    megabytes=MOST_BYTES // 1_000_000,
                )
            )
        dropped.append(spare.pop(0))
        del sizes[dropped[-1]]
    rows.filter(key__in=dropped).delete()


def require(table_id: int, keys: Collection[str]) -> None:
    """For a game's store, when a command names pictures that its state did not."""
    if keys and Picture.objects.filter(table=table_id, key__in=keys).count() < len(keys):
        raise NotFound(msg("That picture is not stored at this table. Upload it again."))


def contents(table_id: int, keys: Collection[str]) -> dict[str, bytes]:
    rows = Picture.objects.filter(table=table_id, key__in=keys).order_by("key")
    return {key: bytes(content) for key, content in rows.values_list("key", "content")}


def _seen_by(snapshot: Snapshot, seat: Seat, key: str) -> bytes | None:
    """One that the game shows this seat, or that the seat uploaded."""
    rows = Picture.objects.filter(table=snapshot.table_id, key=key)
    if key not in snapshot.position.game.pictures(snapshot.position.state, seat.viewer):
        rows = rows.filter(seat=seat.id)
    content = rows.values_list("content", flat=True).first()
    return None if content is None else bytes(content)


def for_seat(snapshot: Snapshot, seat: Seat, key: str) -> bytes:
    """A hidden picture is no different from one that does not exist."""
    if content := _seen_by(snapshot, seat, key):
        return content
    raise NotFound(NO_SUCH_PICTURE)


def for_device(token: str | None, key: str) -> bytes:
    """From any table where this device's seat may see it."""
    rows = Picture.objects.filter(key=key, table__credentials__token_hash=digest(token or ""))
    for code in rows.values_list("table__code", flat=True):
        snapshot = snapshots.current(code)
        if (seat := snapshot.find_seat(token)) and (content := _seen_by(snapshot, seat, key)):
            return content
    raise NotFound(NO_SUCH_PICTURE)
