"""The draft, which is the copy of a state that a command changes, and the state that results.

A small state is validated afresh from its document. A large one subclasses `CopyOnRead`, so that
a command's cost does not grow with the state.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from sessions.engine.changes import Document
from sessions.engine.data import Model

M = TypeVar("M", bound=Model)
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


# Measured in CPU time, one step of Gray City on the benchmark's fiftieth evening takes 0.5 ms this
# way. A plain copy takes 11.5 ms, or 2.2 ms with strokes shared rather than copied, or 1.4 ms if
# also only the changed parts are validated again. test_drafts.py checks the private parts of
# pydantic that this uses.
class CopyOnRead(Model):
    """In a draft, each field is copied when it is first read. The next position shares whatever
    did not change, so a rule must not rely on the order of a dict, or dump a draft whole.
    """

    __slots__ = ("_origin", "_results", "_reusable")

    if not TYPE_CHECKING:  # Or mypy would accept any attribute.

        def __getattr__(self, name):
            if name not in type(self).__pydantic_fields__:
                return super().__getattr__(name)
            vars(self)[name] = part = _draft_of_part(*self._origin, name)
            return part


# Its name in version 0.1.0, which games may still use.
Parted = CopyOnRead


def freeze(state: Model) -> None:
    """Declares that the state will not change, which lets `once` cache results on it."""
    if isinstance(state, CopyOnRead) and not hasattr(state, "_results"):
        object.__setattr__(state, "_results", {})
        object.__setattr__(state, "_reusable", getattr(state, "_reusable", {}))
        for part in vars(state).values():
            freeze(part)


def once(work: F) -> F:
    """Caches a function of a `CopyOnRead` state and hashable arguments, on that state.

    Viewers share the result, and so do later positions for as long as they share that state.
    """

    @wraps(work)
    def cached(state: CopyOnRead, *arguments: Any) -> Any:
        if (known := getattr(state, "_results", None)) is None:
            return work(state, *arguments)
        if (key := (work, *arguments)) not in known:
            known[key] = work(state, *arguments)
        return known[key]

    return cast(F, cached)


def reused(state: CopyOnRead, key: Hashable, inputs: tuple[Any, ...], work: Callable[[], T]) -> T:
    """The result that `work` last gave under this key at this table, if `inputs` are still equal.

    Unlike `once`, it outlasts a change to the state, so `inputs` must hold all that `work` reads.
    """
    if (known := getattr(state, "_reusable", None)) is None:
        return work()
    last = known.get(key)
    result: T = last[1] if last and last[0] == inputs else work()
    known[key] = inputs, result
    return result


def draft_of(state: M, document: Document) -> M:
    if not isinstance(state, CopyOnRead):
        return state.model_validate(document)
    draft = state.model_copy()
    vars(draft).clear()
    object.__setattr__(draft, "_origin", (state, document))
    return draft


def _draft_of_part(state: CopyOnRead, document: Document, name: str) -> Any:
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
    """Validated, so that a faulty rule fails its command instead of storing a bad state."""
    if not isinstance(state, CopyOnRead):
        return state.model_validate(after)
    changed = state.model_copy()
    object.__setattr__(changed, "_reusable", getattr(state, "_reusable", {}))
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
