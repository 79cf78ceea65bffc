"""The code that is measured: this checkout, or another commit."""

import importlib.util
import io
import subprocess
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from benchmarks import tables
from benchmarks.servers import PROJECT, scratch
from benchmarks.wire import Failed


@dataclass(frozen=True)
class Version:
    name: str
    folder: Path
    # Its own `benchmarks/tables.py`, which sends what its own pages send.
    clients: ModuleType


CHECKOUT = Version("this checkout", PROJECT, tables)


@contextmanager
def checked_out(commit: str) -> Iterator[Version]:
    """It runs with the packages that are installed here."""
    command = ["git", "archive", "--format=zip", "--end-of-options", commit]
    archive = subprocess.run(command, cwd=PROJECT, capture_output=True)
    if archive.returncode:
        raise Failed(f"git cannot read the commit “{commit}”. {archive.stderr.decode().strip()}")
    with scratch() as folder:
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
        yield version_in(folder, commit)


def version_in(folder: Path, name: str) -> Version:
    path = folder / "benchmarks" / "tables.py"
    spec = importlib.util.spec_from_file_location("other_tables", path)
    if not (path.exists() and spec and spec.loader):
        raise Failed(f"{name} is older than the benchmark.")
    clients = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(clients)
    return Version(name, folder, clients)
