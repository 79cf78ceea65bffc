"""A group's plays, between their rows and `PlayData`."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import Any

from django.db.models import QuerySet

from sessions.engine.messages import msg
from sessions.engine.plays import PlayData, stored, worded
from sessions.engine.refusals import NotFound
from sessions.engine.result import Standing
from sessions.models import Group, Participant, Person, PlayRecord
from sessions.models.plays import PlayRecordQuerySet
from sessions.services import groups, people


def of_group(group: Group) -> PlayRecordQuerySet:
    return PlayRecord.objects.filter(group=group).counted().newest_first()


def with_uid(group: Group, uid: str) -> PlayRecord:
    """A deleted one too, so that it can be brought back."""
    if uid.isprintable() and (play := group.plays.filter(uid=uid).with_players().first()):
        return play
    raise NotFound(msg("This group has no such play. An undo may have taken it back."))


def data_of(play: PlayRecord) -> PlayData:
    """Each player has today's name. For many plays, fetch them `with_players`."""
    return PlayData(
        id=play.uid,
        game=play.game or None,
        title=play.title,
        mode=play.mode,
        ended_at=play.ended_at,
        day=play.day,
        has_time=play.has_time,
        minutes=play.minutes,
        is_contest=play.is_contest,
        headline=stored(play.headline),
        detail=stored(play.detail),
        notes=play.notes,
        players=[standing_of(player) for player in play.players.all()],
        lines=play.lines,
        chart=play.chart,
    )


def as_typed(play: PlayRecord, other_names: Container[tuple[int | None, str]]) -> PlayData:
    """For a file. A name stays as it was typed while it means that person.

    So it is the name that the table uses, and a merge can be taken back.
    """
    data = data_of(play)
    for standing, player in zip(data.players, play.players.all(), strict=True):
        if (player.person_id, player.name) in other_names:
            standing.name = player.name
    return data


def as_shown(play: PlayRecord) -> PlayData:
    """Like `data_of`, with today's names in the chart too."""
    data = data_of(play)
    names = {player.name: player.shown_name for player in reversed(play.players.all())}
    data.chart = data.chart and data.chart.renamed(names)
    return data


def standing_of(player: Participant) -> Standing:
    score = player.score
    return Standing(
        name=player.shown_name,
        role=player.role or None,
        score=int(score) if score is not None and score.is_integer() else score,
        rank=player.rank,
        winner=player.winner,
    )


def save(group: Group, data: PlayData) -> PlayRecord:
    """Adds the play, or replaces the one with its id. A new name adds a person."""
    with groups.changing(group):
        play, _ = group.plays.update_or_create(uid=data.id, defaults=_columns(data))
        # Whoever a name meant when it was first recorded, it still means.
        meant = {people.key_of(it.name): it.person for it in play.players.all() if it.person}
        names = (it.name for it in data.players if people.key_of(it.name) not in meant)
        known = people.called(group, names) | meant
        play.players.all().delete()
        Participant.objects.bulk_create(_participants(play, data.players, known))
        return play


def add_new(
    group: Group, plays: Iterable[PlayData], known: Mapping[str, Person] | None = None
) -> list[PlayRecord]:
    """Skips those whose ids the group has, or had and deleted. Gives the added ones.

    `known` says who each name's key is. Without it, a new name adds a person.
    """
    with groups.changing(group):
        had = set(group.plays.values_list("uid", flat=True))
        new = list({data.id: data for data in plays if data.id not in had}.values())
        if known is None:
            known = people.called(group, (it.name for data in new for it in data.players))
        rows = PlayRecord.objects.bulk_create(
            PlayRecord(group=group, uid=data.id, **_columns(data)) for data in new
        )
        Participant.objects.bulk_create(
            player
            for row, data in zip(rows, new, strict=True)
            for player in _participants(row, data.players, known)
        )
        return rows


def fill_notes(among: QuerySet[PlayRecord], plays: Iterable[PlayData | None]) -> None:
    """Each row with no note gets that of the play with its id. Call it inside `changing`."""
    notes = {data.id: data.notes for data in plays if data and data.notes}
    for pk, uid in among.filter(notes="").values_list("pk", "uid") if notes else ():
        if uid in notes:
            PlayRecord.objects.filter(pk=pk, notes="").update(notes=notes[uid])


def set_deleted(play: PlayRecord, *, is_deleted: bool) -> None:
    with groups.changing(play.group):
        play.is_deleted = is_deleted
        play.save(update_fields=["is_deleted"])


def _columns(data: PlayData) -> dict[str, Any]:
    plain = {"title", "mode", "ended_at", "day", "has_time", "minutes", "is_contest", "notes"}
    return {
        **data.model_dump(include=plain),
        **data.model_dump(include={"lines", "chart"}, mode="json"),
        "game": data.game or "",
        "title_key": people.key_of(data.title),
        "headline": worded(data.headline),
        "detail": worded(data.detail),
    }


def _participants(
    play: PlayRecord, players: Sequence[Standing], known: Mapping[str, Person]
) -> Iterator[Participant]:
    seen = set()
    for place, player in enumerate(players):
        person = known.get(people.key_of(player.name))
        yield Participant(
            play=play,
            place=place,
            person=None if person in seen else person,
            **player.model_dump(exclude_none=True),
        )
        seen.add(person)
