"""Gives one of the group's plays the result that a file has for it."""

from sessions.engine.entered_plays import kept_lines
from sessions.files.plays.twins import Change
from sessions.models import Group
from sessions.services import plays


def replace(group: Group, change: Change) -> None:
    """It keeps its id, its seating, and whatever the file neither says nor contradicts."""
    old, new = plays.data_of(plays.with_uid(group, change.had.uid)), change.play
    waiting = list(zip(change.players, new.players, strict=True))
    players = []
    for had, before in zip(change.had.players, old.players, strict=True):
        at = next(at for at, (it, _) in enumerate(waiting) if it.person == had.person)
        _, now = waiting.pop(at)
        players.append(now.model_copy(update={"name": had.name, "role": now.role or before.role}))
    stands = [now.score == before.score for now, before in zip(players, old.players, strict=True)]
    lines = kept_lines(old, [at if kept else None for at, kept in enumerate(stands)])
    gone = {it.name: None for it, kept in zip(players, stands, strict=True) if not kept}
    fields = {
        "players": players,
        "is_contest": new.is_contest,
        # They tell of the old result.
        "headline": "",
        "detail": "",
        "lines": lines,
        "chart": old.chart and old.chart.renamed(gone),
        "mode": new.mode or old.mode,
        "minutes": new.minutes or old.minutes,
        "notes": new.notes or old.notes,
    }
    plays.save(group, old.model_copy(update=fields))
