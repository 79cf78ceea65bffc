"""Making a backup without losing anything that an earlier backup holds."""

# Not translated: only the command line shows these words.

import sqlite3
from pathlib import Path

from companion.hosting import database
from companion.hosting.database import Unfit

Versions = dict[str, int]

# The salt tells a table from one with the same code on another server. The JSON is checked here,
# since damage inside a text passes SQLite's own check.
READABLE_TABLES = """
    SELECT code || salt, version FROM tables_table WHERE (state = '' OR json_valid(state))
"""
# Version 0.1.0 kept a table's seats as JSON too.
HAS_PARTY_COLUMN = "SELECT 1 FROM pragma_table_info('tables_table') WHERE name = 'party'"


def save(target: Path) -> Path | None:
    """If the backup at `target` holds play that the new one lacks, renames it and returns that.

    A deleted table or a restore looks just like a loss, so both files are kept.
    """
    kept = None
    with database.staged_copy(database.live_file(), target, must_be_sound=True) as draft:
        earlier, now = versions_in(target), versions_in(draft)
        if earlier and not now:
            raise Unfit(
                f"there are no tables in {database.whereabouts()}, and {target} has some. "
                "It was left as it was. Check which database is meant, or choose another name."
            )
        if earlier is None or holds_more(earlier, now):
            kept = target.rename(database.unused_name(target.parent, f"{target.stem}-until"))
    return kept


def holds_more(earlier: Versions | None, later: Versions | None) -> bool:
    """Whether the earlier has a table, or play at one, that the later lacks."""
    return any((later or {}).get(key, -1) < at for key, at in (earlier or {}).items())


def versions_in(path: Path) -> Versions | None:
    """How far each table was played, or None if the file is too damaged to tell."""
    if not path.exists() or not path.stat().st_size:
        return {}
    try:
        with database.open_file(path, "ro") as file:
            also = "AND json_valid(party)" if file.execute(HAS_PARTY_COLUMN).fetchone() else ""
            return dict(file.execute(READABLE_TABLES + also))
    except sqlite3.DatabaseError:
        return None
