"""From a spreadsheet's text to its headings and rows, whatever separates the cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from sessions.engine.messages import msg
from sessions.engine.refusals import Malformed, TooLarge
from sessions.files.decoding import MOST_VALUES
from sessions.files.places import quoted
from sessions.files.plays.formulas import unguarded
from sessions.files.plays.headings import field_of

SEPARATORS = ",;\t|"
# Titles and blank rows may come before the headings.
ROWS_SEARCHED = 30
MOST_COLUMNS = 300
MOST_ROWS = 300_000

# How some programs keep a cell as text.
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


@dataclass
class Row:
    # As a spreadsheet counts them, from 1.
    number: int
    cells: list[str]

    @property
    def place(self) -> str:
        return msg("Row {number}", number=self.number)


@dataclass
class Sheet:
    separator: str
    headings: list[str]
    # Each is as long as the headings, and none is blank.
    rows: list[Row]


def sheet_in(text: str) -> Sheet:
    if not text.strip():
        raise Malformed(msg("The file is empty."))
    separator, first = _headings(text)
    lines = max(text.count("\n"), text.count("\r"))
    if text.count(separator) > MOST_VALUES or lines * len(first.cells) > 2 * MOST_VALUES:
        raise TooLarge(
            msg("The file is too large: it can hold up to {most:,} values.", most=MOST_VALUES)
        )
    headings, rows = first.cells, []
    if len(headings) > MOST_COLUMNS:
        raise TooLarge(msg("The file can have up to {most} columns.", most=MOST_COLUMNS))
    for row in islice(_rows(text, separator), first.number, None):
        if stray := next(filter(None, row.cells[len(headings) :]), None):
            raise Malformed(
                msg(
                    "{place}: {cell} has no heading. Put quotes around a cell that holds {mark}.",
                    place=row.place,
                    cell=quoted(stray),
                    mark=quoted(separator),
                )
            )
        row.cells = (row.cells + [""] * len(headings))[: len(headings)]
        if any(row.cells) and row.cells != headings:
            rows.append(row)
        if len(rows) > MOST_ROWS:
            raise TooLarge(msg("The file can have up to {most:,} rows. Split it.", most=MOST_ROWS))
    return Sheet(separator, headings, rows)


def _headings(text: str) -> tuple[str, Row]:
    """The row that names the most fields, of those that name a date and a game."""
    found = []
    for separator in SEPARATORS:
        with suppress(Malformed):
            for row in islice(_rows(text[:100_000], separator), ROWS_SEARCHED):
                fields = set(map(field_of, row.cells))
                if fields & {"day", "ended_at"} and fields & {"game", "title"}:
                    found.append((len(fields), separator, row))
    if not found:
        raise Malformed(
            # Translators: Keep the columns' names in English, which the import reads.
            msg(
                "No row of headings was found. A spreadsheet of plays needs the columns "
                "“Date” and “Game”, and then “Player” or a column for each player."
            )
        )
    return max(found, key=lambda each: each[0])[1:]


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines, number = io.StringIO(text, newline=""), 0
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(number, [cell and _text(cell.strip()) for cell in cells])
    except csv.Error:
        raise Malformed(
            msg(
                'Row {number}: a cell opens with a quote (") and does not end with one, '
                "or is far too long.",
                number=number + 1,
            )
        ) from None


def _text(cell: str) -> str:
    if cell.startswith("=") and (found := _TEXT_FORMULA.fullmatch(cell)):
        return found[1]
    return unguarded(cell)
