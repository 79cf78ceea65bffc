"""A table's file holds what its exporter may know, and nothing that opens a seat."""

import json
from typing import Any

from django.http import HttpResponse
from django.utils import timezone, translation

from sessions.engine.messages import msg
from sessions.engine.party import Seat
from sessions.engine.refusals import NotYours
from sessions.files.downloads import attachment
from sessions.files.file_log import line_of
from sessions.files.pictures import encoded
from sessions.files.table_file import TABLE_FILE
from sessions.models import Alias, TablePlay
from sessions.services import log, pictures, plays, tables_in_groups
from sessions.services.rate_limits import Client
from sessions.services.snapshots import Snapshot


def download(snapshot: Snapshot, seat: Seat, client: Client) -> HttpResponse:
    _check_exporter(snapshot, seat)
    client.spend("files")
    name = f"{snapshot.position.game.slug}-{snapshot.code}-{timezone.now():%Y-%m-%d}.json"
    return attachment(name, "application/json", table_text(snapshot, seat))


def _check_exporter(snapshot: Snapshot, seat: Seat) -> None:
    position = snapshot.position
    if not position.game.may_export(position.state, position.party, seat.viewer):
        host = position.party.seats[position.party.host].name
        raise NotYours(msg("Only the host, {host}, can export the table.", host=host))


def exported_state(snapshot: Snapshot, seat: Seat) -> Any:
    """Refuses if this seat may not export the table now."""
    _check_exporter(snapshot, seat)
    position = snapshot.position
    return position.game.exported(position.state.model_copy(deep=True), position.party, seat.viewer)


def table_text(snapshot: Snapshot, seat: Seat) -> str:
    """The same in every language. An import words the log again from its facts."""
    with translation.override("en"):
        return _table_text(snapshot, seat)


def _table_text(snapshot: Snapshot, seat: Seat) -> str:
    position, game = snapshot.position, snapshot.position.game
    state = exported_state(snapshot, seat)
    content = {
        "format": TABLE_FILE.format,
        "format_version": TABLE_FILE.version,
        "game": game.slug,
        "version": position.version,
        # The importer takes the host's seat, and must get the secrets of no other.
        "party": position.document["party"] | {"host": seat.id},
        "state_version": game.state_version,
        "facts_version": game.facts_version,
        "state": state.model_dump(mode="json"),
    }
    if records := _plays(snapshot):
        content["plays"] = records
    if stored := pictures.contents(snapshot.table_id, game.pictures(state)):
        content["pictures"] = {key: encoded(picture) for key, picture in stored.items()}
    # A line for each part and for each entry: easy to find one's way in, and small.
    parts = "".join(f' "{name}": {dump(value)},\n' for name, value in content.items())
    told = filter(None, (line_of(position, it, seat.viewer) for it in log.history(snapshot)))
    lines = ",".join(reversed([f"\n  {dump(line)}" for line in told]))
    return f'{{\n{parts} "log": [{lines}\n ]\n}}\n'


def _plays(snapshot: Snapshot) -> list[dict[str, Any] | None]:
    found = tables_in_groups.plays_at(snapshot).with_players()
    aliases = Alias.objects.filter(person__plays__play__ties__table=snapshot.table_id)
    names = set(aliases.values_list("person", "name"))
    data = {play.pk: plays.as_typed(play, names).model_dump(mode="json") for play in found}
    ties = dict(TablePlay.objects.filter(table=snapshot.table_id).values_list("number", "play"))
    return [data.get(ties.get(number, 0)) for number in range(snapshot.position.plays_ended)]


def dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
