"""The MC's pen: a recap in their own words, and striking a line from the chronicle."""

from pydantic import Field

from playbooks.rules.cats.state import Serial
from playbooks.rules.city import City
from playbooks.rules.record.state import EveningNumber
from playbooks.rules.story.command import McOrAnyoneCommand
from playbooks.rules.texts import Notes
from sessions.engine import Facts, Line, NotFound, Play, Reader, filled, msg


class EditRecap(McOrAnyoneCommand):
    """Write the recap of an evening that has ended, in place of the one made from the log, or
    change its title. What is left out stays as it is."""

    says = msg("{who} edited the recap of evening {number}")
    label = msg("Edit the recap")

    evening: EveningNumber
    text: Notes | None = Field(None, description="Empty: go back to the recap made from the log.")
    title: Line | None = Field(None, description="A new title for the chapter.")

    def apply(self, play: Play[City]) -> Facts:
        evenings, recaps = play.state.story.evenings, play.state.record.recaps
        if self.evening > len(evenings):
            raise NotFound(msg("Evening {number} has not ended.", number=self.evening))
        play.depend_on("story/evenings")
        if self.title is not None:
            evenings[self.evening - 1].title = self.title
        if self.text:
            recaps[str(self.evening)] = self.text
        elif self.text is not None:
            recaps.pop(str(self.evening), None)
        return {"number": self.evening}


class Strike(McOrAnyoneCommand):
    """Leave a line out of the chronicle and the recap, or put it back. The log keeps it, less a
    journal line's words."""

    entry: Serial = Field(description="The line's `version` in the log.")
    on: bool = True

    def apply(self, play: Play[City]) -> Facts:
        if not 0 < self.entry < play.version:
            raise NotFound(msg("The log has no such line."))
        if self.on:
            play.state.record.struck[str(self.entry)] = True
        else:
            play.state.record.struck.pop(str(self.entry), None)
        play.depend_on(f"record/struck/{self.entry}")
        return {"on": self.on}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        if facts["on"]:
            return filled(msg("{who} struck a line from the chronicle"), facts)
        return filled(msg("{who} put a line back in the chronicle"), facts)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return msg("Strike a line") if facts["on"] else msg("Put a line back")
