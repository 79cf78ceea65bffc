"""The shapes of the API's answers."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from sessions.engine.result import Standing
from sessions.files import updating


class SeatAnswer(BaseModel):
    code: str
    seat: int
    token: str = Field(description="Shown once. Send it as `Authorization: Bearer TOKEN`.")


class ImportAnswer(SeatAnswer):
    outcome: updating.Outcome
    other: str = Field(description="The code of the other table that it is about, or empty.")


class SeatName(BaseModel):
    id: int
    name: str


class UndoOffer(BaseModel):
    entry: int
    label: str
    final: str = Field(description="Why it cannot be undone, or empty.")


class RedoOffer(BaseModel):
    entry: int
    label: str


class Outcome(BaseModel):
    headline: str
    detail: str
    players: list[Standing] = Field(description="In seating order.")


class TableAnswer(BaseModel):
    code: str
    game: str
    version: int = Field(description="Grows with every accepted command.")
    seat: int
    seats: list[SeatName]
    host: int
    locked: bool
    title: str
    undo: UndoOffer | None = Field(description="This seat's last standing action.")
    redo: RedoOffer | None = Field(description="What this seat has just undone, and can redo.")
    outcome: Outcome | None = Field(description="How a board game came out, once it is over.")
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


class AskAnswer(BaseModel):
    word: str = Field(description="Whoever answers the ask sees it too.")
    token: str = Field(description="Shown once. It opens the seat when the ask is granted.")
    expires_at: datetime


class AskStateAnswer(BaseModel):
    state: Literal["waiting", "seated", "ended"]
    seat: int | None = Field(description="Once it is `seated`.")


class OwnDevice(BaseModel):
    id: int
    label: str
    added_at: datetime | None
    is_given: bool = Field(description="It got the seat on the word of somebody else.")


class OpenAsk(BaseModel):
    id: int
    seat: int
    word: str
    label: str
    expires_at: datetime


class DevicesAnswer(BaseModel):
    device: int = Field(description="The one that sent this request.")
    devices: list[OwnDevice] = Field(description="Your seat's, oldest first.")
    asks: list[OpenAsk] = Field(description="Those that you may answer.")


class FreeSeatsAnswer(BaseModel):
    free: list[SeatName] = Field(description="The seats of an imported table that nobody holds.")


class LinkAnswer(BaseModel):
    key: str = Field(description="Shown once. Send it to the table's `claims`.")
    url: str = Field(description="The page that does the same for a browser.")
    expires_at: datetime


class DeletedAnswer(BaseModel):
    deleted: str = Field(description="The table's code.")


class Cause(BaseModel):
    code: str
    message: str


class RefusalAnswer(BaseModel):
    error: Cause
