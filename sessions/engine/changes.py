"""The before and after of a command, as paths into the table's JSON document."""

import copy
from collections.abc import Iterable, Iterator
from typing import Any, NotRequired, TypedDict

Document = dict[str, Any]


class Change(TypedDict):
    """`before` is missing for a new value, `after` for a removed one; `added` ends a list."""

    path: list[str | int]
    before: NotRequired[Any]
    after: NotRequired[Any]
    added: NotRequired[list[Any]]


def between(before: Any, after: Any, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key, value in before.items():
            if key not in after:
                yield {"path": [*path, key], "before": value}
        for key, value in after.items():
            if key not in before:
                yield {"path": [*path, key], "after": value}
            elif before[key] != value:
                yield from between(before[key], value, (*path, key))
    elif _both_lists(before, after) and len(before) == len(after) and isinstance(after[0], dict):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from between(*pair, (*path, index))
    elif _both_lists(before, after) and after[: len(before)] == before:
        yield {"path": [*path], "added": after[len(before) :]}
    else:
        yield {"path": [*path], "before": before, "after": after}


def _both_lists(one: Any, other: Any) -> bool:
    return isinstance(one, list) and isinstance(other, list)


def reverted(document: Document, changes: Iterable[Change]) -> Document:
    """The document without these changes."""
    document = dict(document)
    for change in changes:
        holder, last = _own_holder(document, change)
        if "added" in change:
            holder[last] = holder[last][: -len(change["added"])]
        elif "before" in change:
            holder[last] = change["before"]
        else:
            del holder[last]
    return document


def applied(document: Document, changes: Iterable[Change]) -> Document:
    """The document with these changes."""
    document = dict(document)
    for change in changes:
        holder, last = _own_holder(document, change)
        if "added" in change:
            holder[last] = holder[last] + change["added"]
        elif "after" in change:
            holder[last] = change["after"]
        else:
            del holder[last]
    return document


def _own_holder(document: Document, change: Change) -> tuple[Any, str | int]:
    """Where the change goes. Only what lies along its path is copied."""
    *parents, last = change["path"]
    holder: Any = document
    for step in parents:
        holder[step] = copy.copy(holder[step])
        holder = holder[step]
    return holder, last


def keys_of(changes: Iterable[Change]) -> list[str]:
    return ["/".join(map(str, change["path"])) for change in changes]


def overlap(some: Iterable[str], others: Iterable[str]) -> bool:
    """Whether any path on one side is, or lies inside, a path on the other."""
    ours, theirs = tuple(f"{key}/" for key in some), tuple(f"{key}/" for key in others)
    return any(key.startswith(theirs) for key in ours) or any(
        key.startswith(ours) for key in theirs
    )
