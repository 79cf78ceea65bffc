"""What a script or a style sheet imports, so that a page can ask for it all at once."""

import posixpath
import re
from pathlib import Path

from sessions.paths import STATIC

_IMPORT = re.compile(r'^@?import [^";]*"([^"]+)";', re.MULTILINE)


def imported_by(name: str, folder: Path = STATIC) -> list[str]:
    """All that a script or a style sheet brings in with it, at any depth."""
    found = [name]
    for each in found:
        for path in _IMPORT.findall((folder / each).read_text("utf-8")):
            if (other := posixpath.normpath(f"{each}/../{path}")) not in found:
                found.append(other)
    return found[1:]
