"""The engine's `Party`, to and from the rows of a table's seats and past games."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Subquery

from sessions import models
from sessions.engine.messages import Message
from sessions.engine.party import Party, PastGame, Seat
from sessions.engine.result import Standing
from sessions.engine.stored_messages import StoredMessage, as_data


def load(table: models.Table) -> Party:
    seats = list(table.seats.all())
    past_games = table.past_games.prefetch_related("standings")
    return Party(
        seats={row.number: seat_from(row) for row in seats},
        host=next(row.number for row in seats if row.pk == table.host_id),
        locked=table.locked,
        title=table.title,
        past_games={row.key: _past_game_from(row) for row in past_games},
    )


def seat_from(row: models.Seat) -> Seat:
    return Seat(id=row.number, name=row.name, display=row.display, removed=row.removed)


def _past_game_from(row: models.PastGame) -> PastGame:
    message = row.message
    return PastGame(
        day=row.day,
        headline=row.headline,
        message=StoredMessage(**as_data(message)) if isinstance(message, Message) else None,
        players=[_standing_from(standing) for standing in row.standings.all()],
    )


def _standing_from(row: models.Standing) -> Standing:
    score = int(row.score) if row.score is not None and row.score.is_integer() else row.score
    return Standing(
        name=row.name, role=row.role or None, score=score, rank=row.rank, winner=row.winner
    )


def save(table_id: int, before: Party | None, after: Party) -> None:
    """Writes only what differs."""
    if before is after:
        return
    _save_seats(table_id, before.seats if before else {}, after.seats)
    _save_past_games(table_id, before.past_games if before else {}, after.past_games)
    columns = {"host", "locked", "title"}
    if before is None or before.model_dump(include=columns) != after.model_dump(include=columns):
        host = models.Seat.objects.filter(table_id=table_id, number=after.host).values("pk")
        models.Table.objects.filter(pk=table_id).update(
            host=Subquery(host), locked=after.locked, title=after.title
        )


def _save_seats(table_id: int, before: Mapping[int, Seat], after: Mapping[int, Seat]) -> None:
    new = []
    for number, seat in after.items():
        columns: dict[str, Any] = seat.model_dump(exclude={"id"})
        if number not in before:
            new.append(models.Seat(table_id=table_id, number=number, **columns))
        elif seat != before[number]:
            models.Seat.objects.filter(table_id=table_id, number=number).update(**columns)
    models.Seat.objects.bulk_create(new)


def _save_past_games(
    table_id: int, before: Mapping[str, PastGame], after: Mapping[str, PastGame]
) -> None:
    if gone := [key for key, game in before.items() if after.get(key) != game]:
        models.PastGame.objects.filter(table_id=table_id, key__in=gone).delete()
    new = {key: game for key, game in after.items() if before.get(key) != game}
    rows = models.PastGame.objects.bulk_create(
        models.PastGame(
            table_id=table_id,
            key=key,
            day=game.day,
            headline=game.headline,
            message=game.message.message if game.message else "",
        )
        for key, game in new.items()
    )
    models.Standing.objects.bulk_create(
        models.Standing(game=row, **player.model_dump(exclude_none=True))
        for row in rows
        for player in new[row.key].players
    )
