"""The shapes of the API's answers, for its OpenAPI file."""

from typing import Any

from pydantic import BaseModel, Field


class SeatAnswer(BaseModel):
    code: str
    seat: int
    token: str = Field(description="Shown once. Send it as `Authorization: Bearer TOKEN`.")


class SeatName(BaseModel):
    id: int
    name: str


class UndoOffer(BaseModel):
    entry: int
    label: str
    final: str = Field(description="Why it cannot be undone, or empty.")


class TableAnswer(BaseModel):
    code: str
    game: str
    version: int = Field(description="Grows with every accepted command.")
    seat: int
    seats: list[SeatName]
    host: int
    locked: bool
    undo: UndoOffer | None = Field(description="This seat's last standing action.")
    view: dict[str, Any] = Field(description="What this seat may see of the game.")


class CommandAnswer(TableAnswer):
    result: dict[str, Any]


class LogLine(BaseModel):
    version: int
    seat: int | None
    type: str
    text: str
    struck: bool = Field(description="It was undone or voided.")


class LogAnswer(BaseModel):
    entries: list[LogLine]


class PresenceAnswer(BaseModel):
    here: list[int] = Field(description="The seats with an open socket.")


class FreeSeatsAnswer(BaseModel):
    free: list[SeatName] = Field(description="The seats of an imported table that nobody holds.")


class LinkAnswer(BaseModel):
    key: str = Field(description="Shown once. Send it to the table's `claims`.")
    url: str = Field(description="The page that does the same for a browser.")
    expires_at: str


class DeletedAnswer(BaseModel):
    deleted: str = Field(description="The table's code.")


class Cause(BaseModel):
    code: str
    message: str


class RefusalAnswer(BaseModel):
    error: Cause
