"""The form for a play, between what was typed and the values that the API would take."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from django.http import QueryDict

from sessions.engine.cleaning import as_typed
from sessions.engine.entered_plays import LARGEST_SCORE, as_entered
from sessions.engine.game import AnyGame
from sessions.engine.messages import msg
from sessions.engine.plays import MOST_PLAYERS, PlayData
from sessions.engine.refusals import Malformed
from sessions.screens.results import role_name
from sessions.services.naming import mode_called, role_called

FEWEST_ROWS = 2


@dataclass(frozen=True)
class Row:
    name: str = ""
    score: str = ""
    role: str = ""
    won: bool = False


@dataclass(frozen=True)
class Typed:
    """All text, so that a refused form comes back exactly as it was."""

    # Tells one showing of the form from another.
    once: str = ""
    title: str = ""
    day: str = ""
    wins: str = "high"
    minutes: str = ""
    mode: str = ""
    notes: str = ""
    all_won: bool = False
    guests: bool = False
    rows: list[Row] = field(default_factory=list)

    @property
    def has_roles(self) -> bool:
        return any(row.role for row in self.rows)

    def rows_to_show(self) -> list[Row]:
        spare = min(max(FEWEST_ROWS - len(self.rows), 1), MOST_PLAYERS - len(self.rows))
        return self.rows + [Row()] * spare


def typed_in(form: QueryDict) -> Typed:
    def texts(name: str) -> list[str]:
        return [text.strip() for text in as_typed(form.getlist(name))]

    won = form.getlist("won")
    columns = zip_longest(texts("name"), texts("score"), texts("role"), fillvalue="")
    rows = [Row(*cells, won=str(place) in won) for place, cells in enumerate(columns)]
    names = ("once", "title", "day", "wins", "minutes", "mode", "notes")
    once, title, day, wins, minutes, mode, notes = ("".join(texts(it)[-1:]) for it in names)
    return Typed(
        *(once, title, day, wins or "high", minutes, mode, notes.replace("\r\n", "\n")),
        all_won="all_won" in form,
        guests="guests" in form,
        rows=[row for row in rows if row != Row()],
    )


def filled_from(play: PlayData, game: AnyGame | None) -> Typed:
    players, wins = as_entered(play)
    return Typed(
        title=play.title,
        day=play.day.isoformat(),
        wins=wins,
        minutes="" if play.minutes is None else str(play.minutes),
        mode=(game.mode_names if game else {}).get(play.mode, play.mode),
        notes=play.notes,
        all_won=wins == "together" and any(player.winner for player in players),
        rows=[
            Row(
                name=player.name,
                score="" if player.score is None else str(player.score),
                role=role_name(player.role, game),
                won=player.winner and wins != "together",
            )
            for player in players
        ],
    )


def fields_of(typed: Typed, game: AnyGame | None) -> dict[str, Any]:
    if not typed.title:
        raise Malformed(msg("Say which game you played."))
    if typed.minutes and not re.fullmatch(r"\d{1,9}", typed.minutes):
        raise Malformed(msg("Write how long it took in whole minutes, such as 45."))
    is_together, has_winners = typed.wins == "together", typed.wins in ("high", "low")
    players = [
        {
            "name": row.name,
            "score": _score(row),
            "role": _role(row.role, game),
            "winner": typed.all_won if is_together else row.won and has_winners,
        }
        for row in typed.rows
    ]
    return {
        "title": typed.title,
        "day": typed.day or None,
        "wins": typed.wins,
        "players": players,
        "minutes": int(typed.minutes) if typed.minutes else None,
        "mode": mode_called(typed.mode, game),
        "notes": typed.notes,
        "guests": typed.guests,
    }


def _score(row: Row) -> float | None:
    """Takes 12, -3, 7.5, 7,5 and 7½, in any script's digits."""
    if not row.score:
        return None
    text = unicodedata.normalize("NFKC", row.score.replace("½", ".5"))
    text = re.sub("[−–—]", "-", "".join(text.split()))
    quoted = row.score[:30]
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text):
        raise Malformed(
            msg(
                "The score “{score}” can be read in two ways. Write {whole} or {fraction}.",
                score=quoted,
                whole=text.replace(",", ""),
                fraction=text.replace(",", "."),
            )
        )
    if not re.fullmatch(r"[+-]?(\d+[.,٫]?|\d*[.,٫]\d+)", text):
        raise Malformed(
            msg("The score “{score}” is not a number. Write it like 12, −3 or 7.5.", score=quoted)
        )
    if abs(score := float(re.sub("[,٫]", ".", text))) > LARGEST_SCORE:
        raise Malformed(msg("The score “{score}” has too many digits.", score=quoted))
    return score


def _role(name: str, game: AnyGame | None) -> str | None:
    slug = role_called(name, game)
    if name and not slug:
        raise Malformed(
            msg("The role “{role}” cannot be kept: write it in Latin letters.", role=name[:60])
        )
    return slug or None
