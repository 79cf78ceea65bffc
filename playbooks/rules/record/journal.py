"""Lines of story in the table's own words. Anyone writes them, and changes their own."""

from pydantic import Field

from playbooks.rules.city import City
from playbooks.rules.record.state import MOST_JOURNAL_LINES, EveningNumber, JournalLine
from playbooks.rules.texts import Paragraph
from sessions.engine import (
    AgainstTheRules,
    Command,
    Facts,
    NotFound,
    NotYours,
    Play,
    Reader,
    Slug,
    msg,
    msg_in,
)
from sessions.engine.direction import isolate


def _require_words(text: str) -> None:
    if not text:
        raise AgainstTheRules(msg("Write a word or two for the journal."))


class Journal(Command[City]):
    """Add a line of story, for the recap and the chronicle. `result.line` is its id."""

    says = msg("{who} wrote in the journal")
    label = msg("Journal line")

    text: Paragraph
    evening: EveningNumber | None = Field(
        None, description="An evening that has ended. Left out, the one under way or next."
    )

    def apply(self, play: Play[City]) -> Facts:
        journal, tonight = play.state.record.journal, play.state.story.open_chapter
        _require_words(self.text)
        if (evening := self.evening or tonight) > tonight:
            raise NotFound(msg("Evening {number} has not begun.", number=evening))
        if len(journal) >= MOST_JOURNAL_LINES:
            raise AgainstTheRules(
                msg("The journal holds {most:,} lines. Remove one first.", most=MOST_JOURNAL_LINES)
            )
        # Or the last evening could be opened again, and leave this line in none.
        play.depend_on("story/evenings")
        play.result["line"] = line_id = play.new_id()
        journal[line_id] = JournalLine(
            seat=play.seat.id, text=self.text, evening=evening, order=play.version
        )
        return {"line": line_id}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        """The words come from the state, so that an edit or a strike reaches the log too."""
        record = reader.state.record
        if (line := record.journal.get(facts["line"])) and str(line.order) not in record.struck:
            return msg("{who} wrote: {text}", who=facts["who"], text=isolate(line.text))
        return super().sentence(facts, reader)


class ChangeJournalLine(Command[City]):
    line: Slug

    def authorise(self, play: Play[City]) -> None:
        line = play.state.record.journal.get(self.line)
        if line is None:
            raise NotFound(msg("There is no such line in the journal."))
        if line.seat != play.seat.id:
            raise NotYours(msg("Only whoever wrote a line can change it."))
        play.depend_on(f"record/journal/{self.line}")


class EditJournal(ChangeJournalLine):
    """Change one of your own journal lines."""

    says = msg("{who} changed a line of the journal")
    label = msg_in("journal", "Change a line")

    text: Paragraph

    def apply(self, play: Play[City]) -> Facts:
        _require_words(self.text)
        play.state.record.journal[self.line].text = self.text
        return {}


class RemoveJournal(ChangeJournalLine):
    """Remove one of your own journal lines."""

    says = msg("{who} took a line out of the journal")
    label = msg_in("journal", "Remove a line")

    def apply(self, play: Play[City]) -> Facts:
        del play.state.record.journal[self.line]
        return {}
