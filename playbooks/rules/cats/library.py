"""The built-in playbooks, which every table has.

On a server, `playbooks.catalogue` supplies them from the database. With no database, as in
`companion check`, they are the fixtures. Their text is messages, and a homebrew playbook's is not.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.cats.translatable import translatable
from sessions.engine import View
from sessions.paths import FIXTURES

Playbooks = dict[str, Playbook]

_in_use: Playbooks | None = None
_on_trial: ContextVar[Playbooks | None] = ContextVar("playbooks_on_trial", default=None)


def built_in() -> Playbooks:
    if (on_trial := _on_trial.get()) is not None:
        return on_trial
    return shipped() if _in_use is None else _in_use


@cache
def shipped() -> Playbooks:
    files = sorted((FIXTURES / "playbooks").glob("*.json"))
    playbooks = (Playbook.model_validate_json(file.read_bytes()) for file in files)
    return {playbook.slug: translatable(playbook) for playbook in playbooks}


def use(playbooks: Playbooks | None) -> None:
    global _in_use
    _in_use = playbooks and {slug: translatable(each) for slug, each in playbooks.items()}


@contextmanager
def trying(playbooks: Playbooks) -> Iterator[None]:
    """For checking a change before it is committed. Other threads do not see these."""
    token = _on_trial.set(playbooks)
    try:
        yield
    finally:
        _on_trial.reset(token)


def playbook_in(view: View, slug: str) -> Playbook:
    """For screens, which have a view and no state."""
    return built_in().get(slug) or Playbook.model_validate(view["homebrew"][slug])


def playbook_of(view: View, cat: View) -> Playbook:
    """As `City.playbook_of`, for screens."""
    return playbook_in(view, cat["playbook"]).with_boxes(cat["boxes"])
