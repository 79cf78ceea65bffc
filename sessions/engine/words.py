"""Small helpers for sentences."""

from collections.abc import Iterable


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = [*items] or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final
