"""Which seats are present: by a socket, which the live hub reports, or by recent requests."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from django.core.cache import cache

# How long a request counts. A page with no socket asks every 1.5 seconds; a program sets its pace.
PAGE_SECONDS, PROGRAM_SECONDS = 6, 60

# A table's id and a seat's number.
Place = tuple[int, int]

_seats: dict[int, tuple[int, ...]] = {}


def seats_here(table_id: int) -> tuple[int, ...]:
    """Those with an open socket."""
    return _seats.get(table_id, ())


def set_seats_here(table_id: int, seats: Iterable[int]) -> None:
    if ordered := tuple(sorted(seats)):
        _seats[table_id] = ordered
    else:
        _seats.pop(table_id, None)


def _key(place: Place) -> str:
    return "heard:{}:{}".format(*place)


def note_request(place: Place, seconds: int) -> None:
    """In Django's cache, which processes share. For a seat with a socket, only that counts."""
    table_id, seat = place
    if seat not in seats_here(table_id):
        cache.set(_key(place), True, seconds)


def forget_requests(place: Place) -> None:
    cache.delete(_key(place))


def lately_heard(places: Iterable[Place]) -> list[Place]:
    by_key = {_key(place): place for place in places}
    return [by_key[key] for key in cache.get_many(by_key)] if by_key else []


@dataclass(frozen=True)
class ActiveSeats(Collection[int]):
    """Present in either way. Looked up only when read, since few commands ask."""

    table_id: int
    among: Collection[int]

    def __iter__(self) -> Iterator[int]:
        heard = lately_heard((self.table_id, seat) for seat in self.among)
        return iter(sorted({*seats_here(self.table_id), *(seat for _, seat in heard)}))

    def __contains__(self, seat: object) -> bool:
        return seat in set(iter(self))

    def __len__(self) -> int:
        return len(set(iter(self)))
