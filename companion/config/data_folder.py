"""The folder that holds the database and the secret key."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path

FOLDER_VARIABLE = "COMPANION_DATA"
DATABASE_FILE = "companion.sqlite3"


def data_folder() -> Path:
    chosen = os.environ.get(FOLDER_VARIABLE)
    return Path(chosen).expanduser() if chosen else user_data_path("gray-city-companion", False)


def secret_key(folder: Path) -> str:
    """Made on first use, readable by its owner alone."""
    path = folder / "secret-key"
    if not path.exists() or not path.read_text().strip():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text().strip()
