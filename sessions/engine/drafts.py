"""The copy of a state that a command changes.

A small state is simply validated afresh from its document. A large one is `Parted`, so that a
coin costs the same on the fiftieth evening as on the first.
"""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from sessions.engine.changes import Document
from sessions.engine.data import Model

M = TypeVar("M", bound=Model)
F = TypeVar("F", bound=Callable[..., Any])


class Parted(Model):
    """In a draft, each field is copied when it is first read. The next position shares whatever
    did not change, so a rule must not rely on the order of a dict, or dump a draft whole.
    """

    __slots__ = ("_origin", "_worked_out")

    if not TYPE_CHECKING:  # Or mypy would accept any attribute.

        def __getattr__(self, name):
            if name not in type(self).__pydantic_fields__:
                return super().__getattr__(name)
            vars(self)[name] = part = _draft_of_part(*self._origin, name)
            return part


def settle(state: Model) -> None:
    """Promises that the state will not change, which lets `once` remember what follows from it."""
    if isinstance(state, Parted) and not hasattr(state, "_worked_out"):
        object.__setattr__(state, "_worked_out", {})
        for part in vars(state).values():
            settle(part)


def once(work: F) -> F:
    """For a function of a `Parted` state and hashable arguments, whose result nobody changes.

    Viewers share the result, and so do later positions for as long as they share that state.
    """

    @wraps(work)
    def remembering(state: Parted, *arguments: Any) -> Any:
        if (known := getattr(state, "_worked_out", None)) is None:
            return work(state, *arguments)
        if (key := (work, *arguments)) not in known:
            known[key] = work(state, *arguments)
        return known[key]

    return cast(F, remembering)


def draft_of(state: M, document: Document) -> M:
    if not isinstance(state, Parted):
        return state.model_validate(document)
    draft = state.model_copy()
    vars(draft).clear()
    object.__setattr__(draft, "_origin", (state, document))
    return draft


def _draft_of_part(state: Parted, document: Document, name: str) -> Any:
    if isinstance(part := getattr(state, name), Model):
        return draft_of(part, document[name])
    holder = state.model_copy()
    state.__pydantic_validator__.validate_assignment(holder, name, document[name])
    return getattr(holder, name)


def document_of_draft(draft: Model) -> Document:
    if (origin := getattr(draft, "_origin", None)) is None:
        return draft.model_dump(mode="json")
    state, document = origin
    read = vars(draft)
    models = {name: document_of_draft(it) for name, it in read.items() if isinstance(it, Model)}
    others = state.model_copy(update=read).model_dump(mode="json", include=set(read) - set(models))
    return {**document, **models, **others}


def state_after(state: M, before: Document, after: Document) -> M:
    """Validated, so that a faulty rule fails its command instead of spoiling the table."""
    if not isinstance(state, Parted):
        return state.model_validate(after)
    changed = state.model_copy()
    fresh: Any
    for name, part in vars(state).items():
        if before[name] is after[name] or before[name] == after[name]:
            continue
        if isinstance(part, Model) and after[name] is not None:
            fresh = state_after(part, before[name], after[name])
        elif isinstance(part, dict):
            old = before[name]
            fresh = {
                key: part[key] if key in part and old[key] == entry else entry
                for key, entry in after[name].items()
            }
        else:
            fresh = after[name]
        state.__pydantic_validator__.validate_assignment(changed, name, fresh)
    return changed
