"""The checkout's own virtual environment, made on first use and kept to the locked versions."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

PROJECT = Path(__file__).resolve().parent.parent
FOLDER = PROJECT / ".venv"
IS_WINDOWS = os.name == "nt"
PYTHON = FOLDER / ("Scripts/python.exe" if IS_WINDOWS else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(requirements_name: str) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"This needs Python 3.11 or newer, and {sys.executable} is older.")
    requirements = PROJECT / "scripts" / "requirements" / f"{requirements_name}.txt"
    wanted = requirements.read_bytes() + (PROJECT / "pyproject.toml").read_bytes() + bytes(PROJECT)
    receipt = FOLDER / f"installed-{requirements_name}"
    checksum = hashlib.sha256(wanted).hexdigest()
    if PYTHON.exists() and receipt.exists() and receipt.read_text() == checksum:
        return
    print("Installing into .venv. This happens once, and takes a minute.", flush=True)
    if not _succeeds("-c", "import pip"):
        _make_environment()
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not _succeeds(*pip, "--requirement", str(requirements), "--editable", str(PROJECT)):
        sys.exit("The install failed, for the reason above. It needs to reach PyPI once.")
    receipt.write_text(checksum)


def _make_environment() -> None:
    try:
        venv.create(FOLDER, with_pip=True, clear=True, symlinks=not IS_WINDOWS)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot make {FOLDER}: {error}. On Debian or Ubuntu, install python3-venv.")


def _succeeds(*arguments: str) -> bool:
    return PYTHON.exists() and subprocess.call([PYTHON, *arguments]) == 0


def hand_over(module: str, *arguments: str) -> NoReturn:
    command = [str(PYTHON), "-m", module, *arguments]
    if IS_WINDOWS:
        # It has no `exec`. Ctrl+C reaches the child too, which is left to stop in its own time.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
