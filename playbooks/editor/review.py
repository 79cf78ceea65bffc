"""What saving a playbook at a table would do, and the command that does just that."""

from dataclasses import dataclass, field
from typing import Any

from playbooks.editor.starting import Origin
from playbooks.rules.cats import editions, homebrew
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.city import City
from sessions.engine import msg
from sessions.engine.party import name_key


@dataclass
class Review:
    playbook: Playbook
    command: dict[str, Any]
    replaces: Playbook | None = None
    effects: list[str] = field(default_factory=list)
    why_not: str | None = None
    warning: str = ""
    # The command that adds it beside the playbook that it would replace.
    beside: dict[str, Any] | None = None


def review_of(city: City, playbook: Playbook, replacing: str | None) -> Review:
    if (old := city.homebrew.get(replacing or "")) is None:
        return _addition(city, playbook)
    new = homebrew.with_slug(playbook, old.slug)
    review = Review(new, _command(new), old, editions.foreseen(city, new))
    review.command |= {"adapt_cats": True, "reviewed": homebrew.review_of(city, new)}
    if new == old:
        review.why_not = homebrew.ALREADY_HERE
    elif not (addition := _addition(city, playbook)).why_not:
        review.beside = addition.command
    return review


def review_of_draft(city: City, playbook: Playbook, origin: Origin | None) -> Review:
    if origin is None:
        return _addition(city, playbook)
    review = review_of(city, playbook, origin.slug)
    if review.replaces is None:
        review.warning = msg("Its playbook has left the table since this draft began.")
    elif editions.fingerprint(review.replaces) != origin.edition and not review.why_not:
        review.warning = msg(
            "“{name}” has been changed at the table since this draft began. "
            "Saving replaces those changes.",
            name=review.replaces.name,
        )
    return review


def _addition(city: City, playbook: Playbook) -> Review:
    review = Review(playbook, _command(playbook) | {"keep_both": True})
    review.why_not = homebrew.why_not_beside(city, playbook)
    names = (name_key(it.name) for it in (built_in() | city.homebrew).values())
    if name_key(playbook.name) in names and not review.why_not:
        review.warning = msg(
            "Another playbook here is called “{name}”. It stays, so players will see both.",
            name=playbook.name,
        )
    return review


def _command(playbook: Playbook) -> dict[str, Any]:
    return {"type": "add_playbook", "playbook": playbook.model_dump()}
