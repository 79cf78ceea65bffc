"""The MC's private tools: notes, and drawing from a list."""

from pydantic import Field

from playbooks.rules.city import City
from playbooks.rules.story.command import PrivateCommand
from playbooks.rules.story.lists import mc_lists
from sessions.engine import Facts, NotFound, Play, Slug, msg
from sessions.engine.text import TextCommand


class McNotes(PrivateCommand, TextCommand[City]):
    """Write the MC's private notes."""

    says = msg("{who} wrote in the private notes")
    label = msg("Notes")

    def apply(self, play: Play[City]) -> Facts:
        play.state.story.notes = self.written_over(play.state.story.notes, play)
        return {}


class GiveMeOne(PrivateCommand):
    """Draw from one of the MC's lists. `result` has the `entry`, its `group` and its `index`."""

    list: Slug = Field(description="Such as `worse-outcomes`, `moves`, `openers` or `menace`.")
    group: int | None = Field(None, ge=0, le=9, description="Draw from this part of it alone.")

    def apply(self, play: Play[City]) -> Facts:
        play.keep_silent()
        choices = [
            {"entry": entry, "group": number, "index": index}
            for number, group in enumerate(mc_lists().named(self.list).groups)
            for index, entry in enumerate(group.entries)
            if self.group in (None, number)
        ]
        if not choices:
            raise NotFound(msg("That list has no such group."))
        play.result.update(play.suggestion.choice(choices))
        return {}
