"""A built-in playbook whose text is messages, so that each reader sees it in their language."""

from typing import Any, TypeVar

from playbooks.rules.wording import fixture_text
from sessions.engine import Model

M = TypeVar("M", bound=Model)

# Wherever in a playbook they occur. Suggested cats' names are the same in every language.
TEXT_FIELDS = {
    *("name", "blurb", "look", "prevail", "text", "their_text", "otherwise", "questions"),
    *("state", "last_box", "lost", "choices"),
}


def translatable(part: M) -> M:
    """The copy equals the original, and is dumped as the same English."""
    return part.model_copy(update={key: _marked(value, key in TEXT_FIELDS) for key, value in part})


def _marked(value: Any, is_text: bool) -> Any:
    if isinstance(value, Model):
        return translatable(value)
    if isinstance(value, list):
        return [_marked(item, is_text) for item in value]
    return fixture_text(value) if is_text and value else value
