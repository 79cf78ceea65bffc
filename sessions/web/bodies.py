"""The request bodies that are not commands."""

from typing import Any, Self

from pydantic import Field, model_validator

from sessions.engine.data import Line, Model, Name
from sessions.engine.messages import msg


class NewTable(Model):
    game: str
    name: Name = Field(description="The creator's name.")
    settings: dict[str, Any] | None = None
    group: Line | None = Field(
        None,
        description="A group that your Bearer token is in. With none, the table starts its own.",
    )


class NewSeat(Model):
    name: Name
    display: bool = Field(False, description="A seat that only watches, and sees no secret.")


class SeatWanted(Model):
    name: Line = Field(min_length=1, description="A seated player's. A twin's ends in “ (2)”.")


class SeatChoice(Model):
    seat: int


class Claim(Model):
    """Give one of the two."""

    seat: int | None = Field(None, description="A seat that nobody holds, after an import.")
    key: str | None = Field(None, max_length=100, description="The key of a one-use link.")

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.seat is None) == (self.key is None):
            raise ValueError(msg("Give either “seat” or “key”"))
        return self
