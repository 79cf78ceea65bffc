"""Plays from a spreadsheet: one that the app wrote, or one made by hand."""

import re
from collections import Counter
from datetime import date, time, timedelta
from itertools import takewhile
from typing import Any

from sessions.engine.data import LINE_LENGTH
from sessions.engine.messages import msg, plural
from sessions.engine.party import name_key
from sessions.engine.plays import MOST_PLAYERS, PlayData
from sessions.engine.refusals import Malformed
from sessions.files.places import quoted
from sessions.files.plays import dates, numbers
from sessions.files.plays.building import Player, as_name, check_size, moment, play_data, rank
from sessions.files.plays.cells import Cells, Written
from sessions.files.plays.faults import Faults
from sessions.files.plays.found import DecimalMark, Found, Reading, check_count
from sessions.files.plays.headings import says_nothing, truth_of
from sessions.files.plays.layouts import Layout, names_in
from sessions.files.plays.sheet import sheet_in
from sessions.services.tokens import digest

_EVERYBODY = ("all", "everyone", "everybody", "us", "we", "players", "team")
_NOBODY = ("nobody", "no one", "game", "the game")  # not translated
_TIE = ("tie", "draw")
_DURATION = re.compile(r"(?:([0-9]{1,4}) ?(?::|h[a-z]*) ?)?(?:([0-9]{1,6}) ?(?:m[a-z]*\.?|:00)?)?")


def plays_in(text: str, reading: Reading) -> Found:
    layout = Layout(sheet_in(text))
    written = layout.plays()
    check_count(len(written))
    reader = _Reader(layout, written, reading)
    unread = takewhile(lambda _: not reader.faults.are_too_many, written)
    plays = [play for each in unread if (play := reader.play(each))]
    reader.faults.refuse_if_any()
    if reader.won_by_score:
        layout.notes.append(
            plural(
                "{count:,} play names no winner, so its scores decide.",
                "{count:,} plays name no winner, so their scores decide.",
                len(reader.won_by_score),
            )
        )
    if layout.is_own:
        return Found("companion-csv", plays[::-1], layout.notes, reader.won_by_score, reader.ranked)
    return Found("spreadsheet", plays, layout.notes, reader.won_by_score, reader.ranked)


class _Reader:
    def __init__(self, layout: Layout, written: list[Written], reading: Reading) -> None:
        self.layout, self.time_zone = layout, reading.time_zone
        self.faults = Faults()
        self.won_by_score: set[str] = set()
        self.ranked: set[str] = set()
        self._ids: set[str] = set()
        self._seen: Counter[object] = Counter()
        days = ((it.cells.place, it.cells["ended_at"] or it.cells["day"]) for it in written)
        self.order = dates.order_of(days, reading.date_order)
        scores = [(it.place, it["score"]) for play in written for it in play.players]
        mark = reading.decimal_mark or _own_mark(layout, "".join(text for _, text in scores))
        self.mark = numbers.mark_of(scores, mark)

    def play(self, written: Written) -> PlayData | None:
        """None if it has faults."""
        cells, faults = written.cells, self.faults
        before, fields = len(faults.found), {}
        with faults.at(cells.place_of("ended_at" if cells["ended_at"] else "day")):
            fields = self._when(cells)
        if not (cells["title"] or cells["game"]):
            with faults.at(cells.place_of("title" if "title" in cells.texts else "game")):
                raise Malformed(msg("The game is missing."))
        players = [self._player(each) for each in written.players]
        with faults.at(cells.place_of("minutes")):
            fields["minutes"] = self._minutes(cells["minutes"])
        with faults.at(cells.place):
            check_size(players)
        if len(players) <= MOST_PLAYERS:
            _mark_winners(written, players, faults)
        if len(faults.found) == before:
            with faults.at(cells.place):
                return self._data(written, players, fields)
        return None

    def _data(self, written: Written, players: list[Player], fields: dict[str, Any]) -> PlayData:
        cells = written.cells
        title, has_ranks = cells["title"] or cells["game"], any(it.rank for it in players)
        is_tie = cells["winner"].casefold() in _TIE and "name" not in cells.texts
        is_open = not has_ranks and (is_tie or all(it.winner is None for it in players))
        is_own = self.layout.is_own and cells["id"] and all(it.rank for it in players)
        is_contest = True if is_own else self._decide(players)
        if self.layout.is_own and cells["game"] and cells["title"]:
            fields["game"] = cells["game"]
        uid = self._id(cells, title, fields, players)
        if has_ranks:
            self.ranked.add(uid)
        elif is_open and any(it.winner and it.score is not None for it in players):
            self.won_by_score.add(uid)
        return play_data(
            title,
            players,
            cells["mode"],
            id=uid,
            is_contest=_truth(cells["is_contest"], is_contest),
            headline=cells["headline"][:LINE_LENGTH],
            notes=cells["notes"],
            **fields,
        )

    def _player(self, cells: Cells) -> Player:
        player = Player(as_name(cells["name"]), cells["role"])
        with self.faults.at(cells.place_of("score")):
            if not says_nothing(cells["score"]):
                player.score = numbers.number(cells["score"], self.mark)
        with self.faults.at(cells.place_of("rank")):
            if not says_nothing(text := cells["rank"]):
                place = re.fullmatch(r"[=#]?([1-9][0-9]{0,2})(st|nd|rd|th|[.,]0*)?=?", text.lower())
                if not place:
                    raise Malformed(msg("{text} is not a rank, such as 1 or 2.", text=quoted(text)))
                player.rank = int(place[1])
        return player

    def _when(self, cells: Cells) -> dict[str, Any]:
        if not (text := cells["ended_at"] or cells["day"]):
            raise Malformed(msg("The date is missing."))
        day, at = dates.when(text, self.order)
        if not says_nothing(cells["time"]):
            with self.faults.at(cells.place_of("time")):
                at = dates.clock(cells["time"])
        elif at == time() and not cells["ended_at"]:  # How a spreadsheet spells a plain date.
            at = None
        ended_at = moment(day, at, self.time_zone)
        if cells["ended_at"] and cells["day"]:
            with self.faults.at(cells.place_of("day")):
                day = _day_near(cells["day"], day)
        if at is None:
            # Seconds keep one day's plays in their order.
            ended_at += timedelta(seconds=self._count(day))
        has_time = _truth(cells["has_time"], at is not None)
        return {"ended_at": ended_at, "day": day, "has_time": has_time}

    def _minutes(self, text: str) -> int | None:
        if says_nothing(text):
            return None
        if found := _DURATION.fullmatch(text.lower()):
            return 60 * int(found[1] or 0) + int(found[2] or 0)
        if numbers.readings_of(text):
            return round(numbers.number(text, self.mark))
        raise Malformed(msg("{text} is not a number of minutes.", text=quoted(text)))

    def _decide(self, players: list[Player]) -> bool:
        """Fills in the ranks and the winners. False if nothing says how the play came out."""
        is_said = any(it.winner is not None for it in players)
        has_ranks = any(it.rank for it in players)
        scores = [it.score for it in players if it.score is not None]
        rank(players)
        if is_said:
            return True
        if not has_ranks and len(scores) < 2:
            return False
        # Where winners are marked, no mark on equal scores is a loss that all shared.
        is_lost = "winner" in self.layout.columns and all(it.rank == 1 for it in players)
        for player in players:
            player.winner = player.rank == 1 and not is_lost
        return True

    def _id(self, cells: Cells, title: str, fields: dict[str, Any], players: list[Player]) -> str:
        if self.layout.is_own and cells["id"]:
            if cells["id"] in self._ids:
                raise Malformed(
                    msg("A play with another game or date has the id {id}.", id=quoted(cells["id"]))
                )
            self._ids.add(cells["id"])
            return cells["id"]
        results = sorted(f"{name_key(it.name)}/{it.score}/{bool(it.winner)}" for it in players)
        content = f"{fields['day']}/{name_key(title)}/{results}"
        # Counted, so that two plays that came out alike are both kept.
        return digest(f"{content}/{self._count(content)}")[:32]

    def _count(self, thing: object) -> int:
        """How often it came before."""
        self._seen[thing] += 1
        return self._seen[thing] - 1


def _own_mark(layout: Layout, scores: str) -> DecimalMark | None:
    """The one that the app wrote, unless the numbers have since been given the other."""
    if not layout.is_own:
        return None
    if layout.sheet.separator == ";":
        return None if "." in scores else "comma"
    return None if "," in scores else "point"


def _truth(cell: str, otherwise: bool) -> bool:
    said = truth_of(cell)
    return otherwise if said is None else said


def _day_near(text: str, ended_on: date) -> date:
    """A spreadsheet saves the day in its own spelling, and `ended_at` tells which that is."""
    days = [day for day, _ in dates.readings_of(text).values()] or [
        dates.when(text, "day-first")[0]
    ]
    return min(days, key=lambda day: abs(day - ended_on))


def _mark_winners(written: Written, players: list[Player], faults: Faults) -> None:
    """A cell says yes or no of its player, or of all, or it names the winners."""
    for cells, player in zip(written.players, players, strict=True):
        text = cells["winner"] if "winner" in cells.texts else written.cells["winner"]
        is_own_cell = "winner" in cells.texts
        if says_nothing(text):
            continue
        if (said := truth_of(text)) is not None and (is_own_cell or not _named(text, players)):
            player.winner = said
        elif winners := _named(text, players):
            for each in players:
                each.winner = each.winner or name_key(each.name) in winners
        elif text.casefold() in (*_EVERYBODY, *_NOBODY):
            player.winner = text.casefold() in _EVERYBODY
        elif text.casefold() in _TIE:
            scores = [it.score for it in players if it.score is not None]
            player.winner = is_own_cell or player.score == max(scores, default=None)
        else:
            with faults.at((cells if is_own_cell else written.cells).place_of("winner")):
                raise Malformed(
                    msg(
                        "The winner {text} is neither a player here, nor yes or no.",
                        text=quoted(text),
                    )
                )
            return
    if not players and not says_nothing(text := written.cells["winner"]) and truth_of(text) is None:
        players += [Player(as_name(name), winner=True) for name in names_in(text)]


def _named(text: str, players: list[Player]) -> set[str]:
    """The keys of the names in the text, if all of them played."""
    playing = {name_key(it.name) for it in players}
    if name_key(text) in playing:
        return {name_key(text)}
    names = set(map(name_key, names_in(text)))
    return names if names <= playing else set()
