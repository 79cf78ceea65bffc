from typing import Annotated

from pydantic import Field

from sessions.engine import Model, Name

MICE_TO_WIN = 3


class Settings(Model):
    players: Annotated[list[Name], Field(min_length=2, max_length=4)]


class Hunt(Model):
    players: list[Name]
    # Who caught each mouse, in order.
    catches: list[int] = []

    @property
    def winner(self) -> str | None:
        for index, name in enumerate(self.players):
            if self.catches.count(index) >= MICE_TO_WIN:
                return name
        return None
