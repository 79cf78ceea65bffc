"""What a script or a style sheet imports, so that a page can ask for it all at once."""

import posixpath
import re
from pathlib import Path

from sessions.paths import STATIC

_IMPORT = re.compile(r'^@?import [^";]*"([^"]+)";', re.MULTILINE)
_IMPORT_NOW_OR_LATER = re.compile(r'(?:^import [^";]*|\bimport\()"([^"]+)"', re.MULTILINE)


def imported_by(name: str, folder: Path = STATIC, *, later_too: bool = False) -> list[str]:
    """All that a script or a style sheet brings in with it, at any depth."""
    imports = _IMPORT_NOW_OR_LATER if later_too else _IMPORT
    found = [name]
    for each in found:
        for path in imports.findall((folder / each).read_text("utf-8")):
            if (other := posixpath.normpath(f"{each}/../{path}")) not in found:
                found.append(other)
    return found[1:]
