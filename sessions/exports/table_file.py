"""The format of a table's file, and all that must hold before one is let in."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any

from django.conf import settings
from pydantic import AwareDatetime, Field

from sessions import files
from sessions.engine.data import TEXT_LENGTH, Model, Slug
from sessions.engine.game import AnyGame
from sessions.engine.party import Party
from sessions.engine.position import Position, document_of, parts_of
from sessions.engine.refusals import AgainstTheRules, Malformed, Refusal
from sessions.engine.table_commands import LAST_SEAT, MOST_SEATS
from sessions.engine.words import count
from sessions.games import game_named
from sessions.pages.screens import render_every_screen

Version = Annotated[int, Field(ge=1, le=1_000_000_000)]
Sentence = Annotated[str, Field(max_length=2 * TEXT_LENGTH)]
Moment = Annotated[
    AwareDatetime, Field(ge=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))
]


class FileLine(Model):
    """A sentence, not the facts behind it: those may be secret, and a stranger's may be false."""

    version: Version
    seat: int | None = None
    type: Slug
    at: Moment
    text: Sentence = Field(min_length=1, description="As the host read it.")
    public: Sentence | None = Field(
        None, description="What everyone else reads, if that differs. Empty: nothing."
    )
    struck: bool = False


class TableFile(Model):
    format: str = Field(json_schema_extra={"const": "companion-table"})
    format_version: int = 1
    game: Slug
    version: Version
    party: Party
    state_version: int = Field(ge=1)
    state: dict[str, Any]
    log: list[FileLine] = []


@dataclass(frozen=True)
class SoundTable:
    position: Position
    log: list[FileLine]


def checked(file: TableFile) -> SoundTable:
    game = game_named(file.game)
    _check_party(file.party)
    _check_log(file)
    try:
        return SoundTable(_position(game, file), file.log)
    except Refusal:
        raise
    except Exception as error:
        # A game's code may assume whatever play keeps true, so any failure here is the file's.
        cause = str(error)[:300] if type(error) is ValueError else "its parts do not fit together"
        raise AgainstTheRules(
            f"“state” is not one that {game.title} can reach: {cause.rstrip('.')}."
        ) from None


def _position(game: AnyGame, file: TableFile) -> Position:
    if file.state_version > game.state_version:
        raise Malformed(
            f"This file is from a newer release: its “state_version” is {file.state_version}, "
            f"and this one reads up to {game.state_version}. Upgrade the companion."
        )
    stored = file.state
    for version in range(file.state_version, game.state_version):
        stored = game.upgrade(stored, version)
    document = document_of(files.fit(game.state_type, stored, ("state",)), file.party)
    state, party = parts_of(game, document)
    position = Position(game, file.version, state, party, document)
    try:
        game.check(state, party)
        game.summary(state, party)
        render_every_screen(position)
    except Refusal as refusal:
        raise ValueError(refusal.message) from None
    return position


def _check_party(party: Party) -> None:
    for number, seat in party.seats.items():
        if seat.id != number or not 1 <= number <= LAST_SEAT:
            raise Malformed(
                f"“party.seats.{number}.id” should equal its key, and be from 1 to {LAST_SEAT}."
            )
    if sum(not seat.removed for seat in party.seats.values()) > MOST_SEATS:
        raise AgainstTheRules(f"“party.seats” has more than a table’s {MOST_SEATS} seats.")
    if party.host not in (seat.id for seat in party.players):
        raise AgainstTheRules(f"“party.host” is {party.host}, but no player has that seat.")


def _check_log(file: TableFile) -> None:
    earlier = 0
    for index, line in enumerate(file.log):
        if not earlier < line.version <= file.version:
            raise AgainstTheRules(
                f"“log[{index}].version” should be above the line before it, "
                f"and no more than the table’s, {file.version}."
            )
        if line.seat is not None and line.seat not in file.party.seats:
            raise AgainstTheRules(f"“log[{index}].seat” is {line.seat}, which is not a seat here.")
        earlier = line.version


def _describe(file: TableFile) -> str:
    position = checked(file).position
    game, party = position.game, position.party
    return (
        f"{game.title} ({game.summary(position.state, party)}), with "
        f"{count(len(party.players), 'seat')} and {count(len(file.log), 'log line')}"
    )


TABLE_FILE = files.Kind(
    "companion-table",
    "a table’s export",
    TableFile,
    most_bytes=settings.MOST_IMPORT_BYTES,
    describe=_describe,
)
