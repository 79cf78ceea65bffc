"""The format of a table's file, and all that must hold before one is let in."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from pydantic import Field

from sessions import files
from sessions.engine.data import Model, PictureKey, Slug
from sessions.engine.faults import cause_of
from sessions.engine.game import AnyGame
from sessions.engine.messages import as_sentence, msg, plural
from sessions.engine.party import Party
from sessions.engine.plays import PlayData
from sessions.engine.position import Entry, Position, document_of, parts_of
from sessions.engine.refusals import AgainstTheRules, Malformed, Refusal
from sessions.engine.rematch import Rematch
from sessions.engine.table_commands import LAST_SEAT, MOST_SEATS
from sessions.files import pictures
from sessions.files.file_log import FileLine, Version, entries_of
from sessions.files.kinds import check_version
from sessions.games import game_named
from sessions.screens.context import render_every_screen

# Play sets no limit on past games, so a file with more must show them in its log.
PAST_GAMES_ON_TRUST = 1000


class TableFile(Model):
    format: str = Field(json_schema_extra={"const": "companion-table"})
    format_version: int = 1
    game: Slug
    version: Version
    party: Party
    state_version: int = Field(ge=1)
    facts_version: int = Field(1, ge=1)
    state: dict[str, Any]
    plays: list[PlayData | None] = Field(
        [], description="The record of each finished game, oldest first. Null if it was deleted."
    )
    log: list[FileLine] = []
    pictures: dict[PictureKey, str] = Field({}, description="WebP files in base64, by their keys.")


@dataclass(frozen=True)
class CheckedTable:
    position: Position
    entries: list[Entry]
    pictures: list[bytes]


def checked(file: TableFile) -> CheckedTable:
    game = game_named(file.game)
    check_version("state_version", file.state_version, game.state_version)
    check_version("facts_version", file.facts_version, game.facts_version)
    _check_party(file.party)
    _check_log(file)
    _check_past_games(file)
    with failures_blamed_on("state", game):
        position = _position(game, file)
    if len(file.plays) > position.plays_ended:
        raise AgainstTheRules(msg("“plays” has more than the games that this table has finished."))
    entries = entries_of(file.log, file.facts_version, position)
    with failures_blamed_on("log", game):
        game.check_log(position, entries[::-1])
    if missing := sorted(set(game.pictures(position.state)) - file.pictures.keys()):
        raise Malformed(msg("“pictures.{key}” is missing.", key=missing[0]))
    return CheckedTable(position, entries, pictures.checked(file.pictures))


@contextmanager
def failures_blamed_on(part: str, game: AnyGame) -> Iterator[None]:
    """A game's code may assume whatever play keeps true, so any failure in it is the file's."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        cause = (
            cause_of(error) if type(error) is ValueError else msg("its parts do not fit together")
        )
        message = msg(
            "“{part}” is not one that {game} can reach: {cause}",
            part=part,
            game=game.title,
            cause=cause,
        )
        raise AgainstTheRules(as_sentence(message)) from None


def _position(game: AnyGame, file: TableFile) -> Position:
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
                msg(
                    "“party.seats.{number}.id” should equal its key, and be from 1 to {last}.",
                    number=number,
                    last=LAST_SEAT,
                )
            )
    if sum(not seat.removed for seat in party.seats.values()) > MOST_SEATS:
        raise AgainstTheRules(
            plural(
                "“party.seats” has more than a table’s {count} seat.",
                "“party.seats” has more than a table’s {count} seats.",
                MOST_SEATS,
            )
        )
    if party.host not in (seat.id for seat in party.players):
        raise AgainstTheRules(
            msg("“party.host” is {host}, but no player has that seat.", host=party.host)
        )


def _check_log(file: TableFile) -> None:
    earlier = 0
    for index, line in enumerate(file.log):
        if not earlier < line.version <= file.version:
            raise AgainstTheRules(
                msg(
                    "“log[{index}].version” should be above the line before it, "
                    "and no more than the table’s, {version}.",
                    index=index,
                    version=file.version,
                )
            )
        if line.seat is not None and line.seat not in file.party.seats:
            raise AgainstTheRules(
                msg(
                    "“log[{index}].seat” is {seat}, which is not a seat here.",
                    index=index,
                    seat=line.seat,
                )
            )
        earlier = line.version


def _check_past_games(file: TableFile) -> None:
    if (games := len(file.party.past_games)) <= PAST_GAMES_ON_TRUST:
        return
    rematch = Rematch.type_name()
    if games > (logged := sum(line.type == rematch for line in file.log)):
        raise AgainstTheRules(
            msg(
                "“party.past_games” has {games:,} games, but the log tells of only {logged:,}.",
                games=games,
                logged=logged,
            )
        )


def _describe(file: TableFile) -> str:
    position = checked(file).position
    game, party = position.game, position.party
    return msg(
        "{game} ({summary}), with {seats} and {lines}",
        game=game.title,
        summary=game.summary(position.state, party),
        seats=plural("{count} seat", "{count} seats", len(party.players)),
        lines=plural("{count} log line", "{count} log lines", len(file.log)),
    )


TABLE_FILE = files.Kind(
    "companion-table",
    msg("a table’s export"),
    TableFile,
    version=2,
    most_bytes=settings.MOST_IMPORT_BYTES,
    describe=_describe,
    belongs=msg("It opens with “Import a table or a group”, on the home page."),
)
