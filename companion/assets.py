"""Styles and scripts, served under an address that changes whenever they do."""

import gzip
import hashlib
import posixpath
import re
import shutil
import tempfile
from importlib.resources import files
from pathlib import Path

from companion.paths import STATIC, TEMPLATES

HTMX = "django_htmx/htmx-4.min.js"
COMPRESSIBLE = {".css", ".js", ".svg", ".json", ".webmanifest"}
_IMPORT = re.compile(r'^@?import [^";]*"([^"]+)";', re.MULTILINE)


def _sources() -> dict[str, Path]:
    own = {path.relative_to(STATIC).as_posix(): path for path in _files_in(STATIC)}
    return own | {HTMX: Path(str(files("django_htmx"))) / "static" / HTMX}


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def build_id() -> str:
    """Names this set of assets and templates. An open page reloads when it changes."""
    digest = hashlib.sha256()
    for path in [*_sources().values(), *_files_in(TEMPLATES)]:
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def imported_by(name: str) -> list[str]:
    """All that a script or a style sheet brings in with it, at any depth."""
    found = [name]
    for each in found:
        for path in _IMPORT.findall((STATIC / each).read_text("utf-8")):
            if (other := posixpath.normpath(f"{each}/../{path}")) not in found:
                found.append(other)
    return found[1:]


def collect(folder: Path) -> Path:
    """Gathers the assets, with compressed copies, unless this build has been gathered before."""
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix="."))
    for name, source in _sources().items():
        target = draft / name
        target.parent.mkdir(parents=True, exist_ok=True)
        content = source.read_bytes()
        target.write_bytes(content)
        if target.suffix in COMPRESSIBLE:
            Path(f"{target}.gz").write_bytes(gzip.compress(content))
    try:
        draft.rename(folder)
    except OSError:  # Another worker got there first.
        shutil.rmtree(draft)
    for older in folder.parent.glob("[!.]*"):
        if older != folder:
            shutil.rmtree(older, ignore_errors=True)
    return folder
