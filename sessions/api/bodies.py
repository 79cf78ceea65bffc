"""The request bodies that are not commands."""

from typing import Any

from pydantic import Field

from sessions.engine.data import Model, Name


class NewTable(Model):
    game: str
    name: Name = Field(description="The creator's name.")
    settings: dict[str, Any] | None = None


class NewSeat(Model):
    name: Name
    display: bool = Field(False, description="A seat that only watches, and sees no secret.")
