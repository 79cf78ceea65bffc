"""Size checks for an imported file.

A command stops at a collection's limit, but undo can pass it: one player removes a thing, another
fills its place, and the first undoes the removal. These checks allow for that.
"""

from collections.abc import Iterable

from sessions.engine import msg
from sessions.engine.position import RECENT_ENTRIES

# Each extra thing takes a removal and an addition, both still within undo's reach.
UNDO_ROOM = RECENT_ENTRIES // 2


def check_count(count: int, most: int, things: str) -> None:
    """For things that are removed one at a time."""
    if count > most + UNDO_ROOM:
        raise ValueError(
            # Translators: “It” is a file. The things are a plural noun, such as “cats”.
            msg(
                "it has {count:,} {things}, and a table holds {most:,}",
                count=count,
                things=things,
                most=most,
            )
        )


def check_run(versions: Iterable[int], most: int, where: str, things: str) -> None:
    """For things that are removed many at once, so that one undo brings back any number.

    Each one past the limit was still added shortly before such an undo, so the versions at which
    they were added never make a long unbroken run.
    """
    extra = sorted(versions)[most:]
    spans = (last - first for first, last in zip(extra, extra[RECENT_ENTRIES:], strict=False))
    if any(span <= RECENT_ENTRIES for span in spans):
        raise ValueError(
            # Translators: Such as “the map has 9,000 strokes, and holds 5,000” at most.
            msg(
                "{where} has {count:,} {things}, and holds {most:,}",
                where=where,
                count=most + len(extra),
                things=things,
                most=most,
            )
        )
