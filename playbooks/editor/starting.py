"""The fields that a draft starts with: a playbook's, or a blank one's."""

from dataclasses import dataclass
from typing import Any, Self

from django.http import QueryDict
from pydantic import BaseModel

from playbooks.editor.fields import is_latin
from playbooks.models.file_parts import Data
from playbooks.models.playbooks import Playbook as PlaybookRow
from playbooks.rules.cats import terms
from playbooks.rules.cats.editions import fingerprint
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.cats.slugs import is_slug
from playbooks.store.playbooks import LISTS
from sessions.engine import msg, msg_in
from sessions.engine.messages import english

# Only the names of the playbook, a talent and two keys are left to write.
BLANK: Data = {
    "prevail": msg("My luck prevails"),
    "signature": {
        "name": msg("I seize the moment"),
        "text": msg("Something else goes your way too. Say what."),
    },
    "steady": {
        "name": msg("I keep my nerve"),
        # Translators: A track of boxes, in one short word: nervous, shaken.
        "track": msg_in("gray-city", "RATTLED"),
        "boxes": 5,
        "state": msg("Panicked"),
        "last_box": msg("You jump at every shadow, and think only of getting away."),
    },
    "bond": {
        "name": msg("friend"),
        "text": msg("You would cross the whole city for them."),
        "their_text": msg("They would cross the whole city for you."),
    },
    "talents": [{}],
    "keys": [{"coins": 3}, {"coins": 3}],
    "fates": [
        {"name": msg("Trust your life to humans"), "returns": True, "human": True},
        {"name": msg("Slip away among the spirits"), "returns": False},
    ],
}


@dataclass(frozen=True)
class Origin:
    """The table's playbook that a draft edits, as it was when the draft began."""

    slug: str
    edition: str

    @classmethod
    def of(cls, playbook: Playbook) -> Self:
        return cls(playbook.slug, fingerprint(playbook))

    @classmethod
    def read(cls, text: str) -> Self | None:
        slug, _, edition = text.partition("/")
        return cls(slug, edition) if is_slug(slug) and edition else None

    def __str__(self) -> str:
        return f"{self.slug}/{self.edition}"


def blank_fields() -> QueryDict:
    return _fields(BLANK)


def fields_of(playbook: Playbook, origin: Origin | None = None) -> QueryDict:
    """Without an origin, the draft is a new playbook. A built-in one's text is translated."""
    file = _with_its_messages(playbook)
    is_built_in = playbook is built_in().get(playbook.slug)
    file["steady"]["track"] = terms.track(playbook.steady.track, is_built_in)
    fields = _fields(file)
    fields["origin"] = str(origin or "")
    return fields


def _with_its_messages(part: Any) -> Any:
    """As `model_dump`, which would give their English."""
    if isinstance(part, BaseModel):
        return {name: _with_its_messages(value) for name, value in part}
    return [_with_its_messages(it) for it in part] if isinstance(part, list) else part


def _fields(file: Data) -> QueryDict:
    values = PlaybookRow.columns_of(file)
    if not is_latin(str(track := values["steady_track"])):
        # A file can hold no such name.
        values["steady_track"] = english(track)
    fates = {it.get("slug"): f"fates-{at}" for at, it in enumerate(file["fates"])} | {
        it["fate"]["slug"]: f"talents-{at}"
        for at, it in enumerate(file["talents"])
        if it.get("fate")
    }
    for name, model in LISTS.items():
        values |= {f"{name}-TOTAL_FORMS": len(file[name]), f"{name}-INITIAL_FORMS": 0}
        for at, entry in enumerate(file[name]):
            columns = model.columns_of(entry) | {"ORDER": at}
            if columns.get("pays_on_fate"):
                columns["pays_on_fate"] = fates[columns["pays_on_fate"]]
            values |= {f"{name}-{at}-{column}": value for column, value in columns.items()}
    fields = QueryDict(mutable=True)
    fields.update({name: _as_typed(value) for name, value in values.items()})
    return fields


def _as_typed(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(map(str, value))
    if value is None or isinstance(value, bool):
        return "on" if value else ""
    return str(value)
