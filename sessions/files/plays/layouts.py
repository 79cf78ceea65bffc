"""Finds the plays in a sheet: it has a row for each player, or a row for each play."""

import re
from collections import defaultdict
from collections.abc import Iterator

from sessions.engine.messages import listed, msg, plural
from sessions.engine.party import name_key
from sessions.engine.plays import MOST_PLAYERS
from sessions.engine.refusals import Malformed
from sessions.files.places import quoted
from sessions.files.plays import dates, numbers
from sessions.files.plays.cells import Cells, Written
from sessions.files.plays.headings import field_of, player_field_of, says_nothing, truth_of
from sessions.files.plays.sheet import Row, Sheet

_OWN = {"id", "game", "title", "ended_at", "name", "rank", "winner"}
_SAYS_WHICH_PLAY = ("id", "ended_at", "day", "time", "game", "title")
_SUMMARY = re.compile(r"(grand |sub)?(totals?|sum|average|mean|wins)\b", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r"[,;/&+\n|]| and ")
COLUMNS_NAMED = 8
ROWS_NAMED = 20
PLAYS_SEARCHED = 20


def names_in(cell: str) -> list[str]:
    return [name.strip() for name in _BETWEEN_NAMES.split(cell) if name.strip()]


class Layout:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.notes: list[str] = []
        self.columns = _columns(sheet)
        # Whether the app wrote the file.
        self.is_own = self.columns.keys() >= _OWN
        self._rows = self._without_summaries(sheet.rows)
        self._used = {at for name, at in self.columns.items() if name != "unused"}

    def plays(self) -> list[Written]:
        plays = self._row_for_each_player() if "name" in self.columns else self._row_for_each_play()
        unused = [
            quoted(heading or at + 1)
            for at, heading in enumerate(self.sheet.headings)
            if at not in self._used and any(row.cells[at] for row in self._rows)
        ]
        if unused:
            self.notes.append(
                plural(
                    "{count} column is not read: {names}.",
                    "{count} columns are not read: {names}.",
                    len(unused),
                    names=listed(unused[:COLUMNS_NAMED]),
                )
            )
        return plays

    def _without_summaries(self, rows: list[Row]) -> list[Row]:
        """Totals, and remarks in the first column, are no plays."""
        dated = [self.columns[name] for name in ("ended_at", "day") if name in self.columns]

        def is_summary(row: Row) -> bool:
            if any(dates.readings_of(row.cells[at]) for at in dated):
                return False
            first = next(filter(None, row.cells))
            is_remark = not any(row.cells[1:]) and self.columns.get("name") != 0
            return is_remark or bool(_SUMMARY.fullmatch(first.rstrip(":")))

        left_out = [row.number for row in rows if is_summary(row)]
        if left_out:
            self.notes.append(
                plural(
                    "Row {first} is a total or a remark, and is left out.",
                    "{count:,} rows are totals or remarks, and are left out. "
                    "The first is row {first}.",
                    len(left_out),
                    first=left_out[0],
                )
            )
        skipped = set(left_out)
        return [row for row in rows if row.number not in skipped]

    def _cells(self) -> Iterator[tuple[Row, Cells]]:
        """A blank date is the one above it, as under merged cells."""
        day, headings, undated = "", self._headings(self.columns), []
        for row in self._rows:
            texts = {name: row.cells[at] for name, at in self.columns.items()}
            if not texts.get("ended_at"):
                if not texts.get("day"):
                    undated.append(row.number)
                day = texts["day"] = texts.get("day") or day
            yield row, Cells(row.place, texts, headings)
        if undated:
            self.notes.append(_undated_note(undated))

    def _headings(self, columns: dict[str, int]) -> dict[str, str]:
        return {name: self.sheet.headings[at] for name, at in columns.items()}

    def _row_for_each_player(self) -> list[Written]:
        rows = [cells for _, cells in self._cells()]
        if not self.is_own and len({cells["id"] for cells in rows}) == len(rows):
            for cells in rows:  # It numbers the rows, not the plays.
                cells.texts.pop("id", None)
        runs = _runs(rows)
        plays: list[Written] = []
        alike: dict[tuple[str, ...], list[Written]] = defaultdict(list)
        for run in runs:
            # A sheet that is sorted by player has a play's rows far apart.
            earlier = alike[_key(run.cells)]
            may_join = run.cells["id"] or len(run.players) == 1
            fitting = (it for it in earlier[-PLAYS_SEARCHED:] if _has_room(it, run.cells))
            if may_join and (play := next(fitting, None)):
                play.players += run.players
            else:
                earlier.append(run)
                plays.append(run)
        for same in alike.values():
            if len({frozenset(name_key(it["name"]) for it in play.players) for play in same}) > 1:
                self.notes.append(
                    # Translators: Keep the column's name in English, which the import reads.
                    msg(
                        "{place}: this game was played more than once that day, by different "
                        "people. To be sure who was in which play, number them in a column “Play”.",
                        place=same[0].cells.place,
                    )
                )
                break
        for play in plays:
            play.players = [it for it in play.players if it["name"] or it["rank"] or it["score"]]
        return plays

    def _row_for_each_play(self) -> list[Written]:
        numbered: dict[int, dict[str, int]] = defaultdict(dict)
        for at, heading in enumerate(self.sheet.headings):
            if found := player_field_of(heading):
                numbered[found[0]][found[1]] = at
                self._used.add(at)
        people = [] if numbered else self._columns_of_people()
        self._used.update(people)
        self._used -= {self.columns.get(name) for name in ("role", "score", "rank")}
        plays = []
        for row, cells in self._cells():
            players = [
                Cells(
                    cells.place,
                    {name: row.cells[at] for name, at in columns.items()},
                    self._headings(columns),
                )
                for columns in numbered.values()
                if not all(says_nothing(row.cells[at]) for at in columns.values())
            ]
            players += [
                Cells(cells.place, texts, dict.fromkeys(texts, self.sheet.headings[at]))
                for at in people
                if not says_nothing(row.cells[at])
                for texts in [_in_a_column(self.sheet.headings[at], row.cells[at])]
            ]
            if not players and not cells["names"].isdigit():
                players = [Cells(cells.place, {"name": it}, {}) for it in names_in(cells["names"])]
            plays.append(Written(cells, players))
        return plays

    def _columns_of_people(self) -> list[int]:
        """Mostly scores or marks. A slip among them is then refused, and does not hide a player."""
        found = []
        for at, heading in enumerate(self.sheet.headings):
            cells = [row.cells[at] for row in self._rows if not says_nothing(row.cells[at])]
            if heading and cells and not field_of(heading):
                fit = sum(truth_of(it) is not None or any(map(str.isdigit, it[:2])) for it in cells)
                if 2 * fit >= len(cells):
                    found.append(at)
        return found


def _undated_note(rows: list[int]) -> str:
    named = listed(map(str, rows[:ROWS_NAMED]))
    if len(rows) > ROWS_NAMED:
        return msg(
            "{count:,} rows have no date, and take the one above. The first are rows {rows}.",
            count=len(rows),
            rows=named,
        )
    return plural(
        "Row {rows} has no date, and takes the one above.",
        "Rows {rows} have no date, and take the one above.",
        len(rows),
        rows=named,
    )


def _columns(sheet: Sheet) -> dict[str, int]:
    columns: dict[str, int] = {}
    for at, heading in enumerate(sheet.headings):
        if not (name := field_of(heading)):
            continue
        cells = [row.cells[at] for row in sheet.rows if not says_nothing(row.cells[at])]
        if not _is_as_headed(name, heading.casefold(), cells):
            continue
        if name in columns and name not in ("id", "unused", "notes"):
            raise Malformed(
                msg(
                    "The columns {one} and {other} mean the same. Delete or rename one.",
                    one=quoted(sheet.headings[columns[name]]),
                    other=quoted(heading),
                )
            )
        columns[name] = at
    return columns


def _is_as_headed(name: str, heading: str, cells: list[str]) -> bool:
    """“Place” may be where they played, “Day” a weekday, and “Time” how long it took."""
    if not cells:
        return True
    if heading == "place":
        return any(cell[0].isdigit() for cell in cells)
    if heading == "day":
        return any(map(dates.readings_of, cells))
    return name != "time" or any(":" in cell for cell in cells)


def _in_a_column(heading: str, cell: str) -> dict[str, str]:
    name = re.sub(r"('s|’s)? (score|points)$", "", heading, flags=re.IGNORECASE)
    if cell.casefold() in ("x", "✓", "✔", "y", "yes", "true"):  # They took part.
        return {"name": name}
    is_result = truth_of(cell) is not None and not numbers.readings_of(cell)
    return {"name": name, "winner" if is_result else "score": cell}


def _key(cells: Cells) -> tuple[str, ...]:
    return tuple(name_key(cells[name]).rstrip(".") for name in _SAYS_WHICH_PLAY)


def _has_room(play: Written, row: Cells) -> bool:
    """Without an id, a name that comes again starts the next play."""
    if row["id"] or not row["name"]:
        return True
    name = name_key(row["name"])
    return all(name_key(it["name"]) != name for it in play.players[:MOST_PLAYERS])


def _runs(rows: list[Cells]) -> list[Written]:
    """Neighbouring rows of one play. Those after its first may leave the game blank."""
    runs: list[Written] = []
    is_sparse = not all(cells["game"] or cells["title"] for cells in rows)
    for cells in rows:
        last = runs[-1] if runs else None
        is_titled = bool(cells["game"] or cells["title"])
        if last and not is_titled:
            cells.texts |= {it: cells[it] or last.cells[it] for it in _SAYS_WHICH_PLAY}
        is_same = last and _key(last.cells) == _key(cells) and not (is_sparse and is_titled)
        if last and is_same and _has_room(last, cells):
            last.players.append(cells)
        else:
            runs.append(Written(cells, [cells]))
    return runs
