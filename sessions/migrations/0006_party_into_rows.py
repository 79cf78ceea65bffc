"""Copies each table's `party` JSON into Seat and PastGame rows."""

import json
from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery

from sessions.engine.stored_messages import message_from


def managers(apps: Any, editor: Any) -> list[Any]:
    names = ("Table", "Seat", "PastGame", "Standing", "Credential", "SeatLink")
    return [
        apps.get_model("tables", it).objects.db_manager(editor.connection.alias) for it in names
    ]


def into_rows(apps: Any, editor: Any) -> None:
    tables, seats, past_games, standings, credentials, links = managers(apps, editor)
    for table_id, text in list(tables.values_list("pk", "party")):
        party = json.loads(text)
        for seat in party["seats"].values():
            seats.create(table_id=table_id, number=seat.pop("id"), **seat)
        for key, game in party["past_games"].items():
            row = past_games.create(
                table_id=table_id,
                key=key,
                day=game["day"],
                headline=game["headline"],
                message=message_from(game["message"]) if "message" in game else "",
            )
            for player in game.get("players", []):
                standings.create(game=row, **player | {"role": player["role"] or ""})
        host = seats.get(table_id=table_id, number=party["host"])
        tables.filter(pk=table_id).update(host=host, locked=party["locked"])

    def seat_by(column: str) -> Subquery:
        return Subquery(seats.filter(table=OuterRef("table"), number=OuterRef(column)).values("pk"))

    credentials.update(seat=seat_by("seat_number"))
    links.update(seat=seat_by("seat_number"), maker=seat_by("maker_number"))


def into_json(apps: Any, editor: Any) -> None:
    """In the shape of version 0.1.0, whose past games have only a day and a headline."""
    tables, seats, past_games, _, credentials, links = managers(apps, editor)
    for table in tables.select_related("host"):
        party = {
            "seats": {
                it.number: {
                    "id": it.number,
                    "name": it.name,
                    "display": it.display,
                    "removed": it.removed,
                }
                for it in seats.filter(table=table)
            },
            "host": table.host.number,
            "locked": table.locked,
            "past_games": {
                it.key: {"day": it.day.isoformat(), "headline": it.headline}
                for it in past_games.filter(table=table)
            },
        }
        tables.filter(pk=table.pk).update(party=json.dumps(party), host=None)

    def column_of(link: str, column: str) -> Subquery:
        return Subquery(seats.filter(pk=OuterRef(link)).values(column))

    credentials.update(seat_number=column_of("seat", "number"), seat=None)
    links.update(
        table=column_of("seat", "table"),
        seat_number=column_of("seat", "number"),
        maker_number=column_of("maker", "number"),
        seat=None,
        maker=None,
    )
    past_games.all().delete()
    seats.all().delete()


class Migration(migrations.Migration):
    dependencies = [("tables", "0005_seats_and_past_games")]

    operations = [migrations.RunPython(into_rows, into_json)]
