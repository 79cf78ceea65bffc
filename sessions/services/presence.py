"""Which seats have a page or a program connected. The live hub keeps this up to date."""

from collections.abc import Iterable

_seats: dict[int, tuple[int, ...]] = {}


def seats_here(table_id: int) -> tuple[int, ...]:
    return _seats.get(table_id, ())


def set_seats_here(table_id: int, seats: Iterable[int]) -> None:
    if ordered := tuple(sorted(seats)):
        _seats[table_id] = ordered
    else:
        _seats.pop(table_id, None)
