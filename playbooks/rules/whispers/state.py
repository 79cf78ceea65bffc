from typing import Annotated

from pydantic import Field

from playbooks.rules.cats.state import Serial
from playbooks.rules.texts import Paragraph
from sessions.engine import Model
from sessions.engine.data import PictureOrNone
from sessions.engine.table_commands import MOST_SEATS

MOST_WHISPERS = 2000

Seats = Annotated[list[Serial], Field(max_length=MOST_SEATS)]


class Letter(Model):
    """A whisper, or with no `seats` a handout for everyone. Whoever is the MC reads them all."""

    sender: Serial
    # The players who share it with the MC: those it was sent to, or the one who sent it.
    seats: Seats = []
    text: Paragraph = ""
    picture: PictureOrNone = ""
    # The version of the log entry that sent it.
    order: Serial

    def is_for(self, seat: int | None) -> bool:
        return not self.seats or seat in self.seats
