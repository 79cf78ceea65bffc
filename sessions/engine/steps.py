"""One step from a position to the next. Nothing is stored here."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Any

from sessions.engine import changes
from sessions.engine.changes import Change, Document
from sessions.engine.command import Command, Play
from sessions.engine.drafts import document_of_draft, draft_of, state_after
from sessions.engine.messages import msg
from sessions.engine.party import Party, Seat
from sessions.engine.position import Entry, Position, Status, recent_with
from sessions.engine.refusals import NotYours

EVERYTHING = "game"


@dataclass(frozen=True)
class Context:
    now: datetime
    dice: Random
    salt: str = ""
    here: Collection[int] = ()
    order_id: str = ""


@dataclass(frozen=True)
class Step:
    position: Position
    entry: Entry
    changes: list[Change]
    result: dict[str, Any]
    # Earlier entries that no longer stand, by version.
    settled: Mapping[int, Status]


def check_can_act(seat: Seat) -> None:
    if seat.display:
        raise NotYours(msg("The shared display only watches."))


def run(
    position: Position, seat: Seat, command: Command[Any], context: Context, **known: Any
) -> Step:
    """`known` adds facts to the entry that the rules have no way to know."""
    state = draft_of(position.state, position.document["game"])
    party = Party.model_validate(position.document["party"])
    version = position.version + 1
    play = Play(
        position.game,
        state,
        party,
        seat,
        version,
        context.now,
        context.dice,
        context.salt,
        context.here,
    )
    command.authorise(play)
    facts = command.apply(play) | known
    who = (position.party if seat.id in position.party.seats else play.party).name_of(seat)
    document = {"game": document_of_draft(play.state), "party": play.party.model_dump(mode="json")}
    made = list(changes.between(position.document, document))
    entry = Entry(
        version=version,
        seat=None if command.anonymous else seat.id,
        type=command.type_name(),
        facts=facts if command.anonymous else {"who": who, **facts},
        at=context.now,
        changed=changes.keys_of(made),
        depends=[EVERYTHING] if play.depends is None else in_game(sorted(play.depends)),
        final=play.final,
        status=_status(play, command),
        order_id=context.order_id,
    )
    settled = dict.fromkeys(play.struck, Status.STRUCK)
    return Step(advance(position, document, entry, settled), entry, made, play.result, settled)


def _status(play: Play[Any], command: Command[Any]) -> Status:
    if play.silent:
        return Status.SILENT
    return Status.ASIDE if play.aside or command.anonymous else Status.STANDING


def in_game(keys: list[str]) -> list[str]:
    return [f"{EVERYTHING}/{key}" for key in keys]


def advance(
    position: Position, document: Document, entry: Entry, settled: Mapping[int, Status]
) -> Position:
    state = state_after(position.state, position.document["game"], document["game"])
    is_same_party = document["party"] == position.document["party"]
    party = position.party if is_same_party else Party.model_validate(document["party"])
    earlier = position.recent
    if settled:
        earlier = tuple(
            replace(old, status=settled[old.version]) if old.version in settled else old
            for old in earlier
        )
    recent = recent_with(earlier, entry)
    return Position(position.game, entry.version, state, party, document, recent)
