"""A play as it is written in a sheet."""

from dataclasses import dataclass, field

from sessions.engine.messages import msg
from sessions.files.places import quoted


@dataclass
class Cells:
    """Some of a row's cells, by their fields. One that is not there reads as blank."""

    place: str
    texts: dict[str, str]
    headings: dict[str, str]

    def __getitem__(self, name: str) -> str:
        return self.texts.get(name, "")

    def place_of(self, name: str) -> str:
        if not (heading := self.headings.get(name)):
            return self.place
        return msg("{row}, column {heading}", row=self.place, heading=quoted(heading))


@dataclass
class Written:
    """One play, still as text."""

    cells: Cells
    players: list[Cells] = field(default_factory=list)
