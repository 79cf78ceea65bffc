"""Names this set of static files, templates and translations.

It is part of every static address, so browsers may keep the files for good, and modules import
each other by their plain names. An open page reloads when it changes.
"""

import hashlib
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from sessions.paths import STATIC, TEMPLATES


def build_id(catalogues: Iterable[Path] = ()) -> str:
    digest = hashlib.sha256(version("django-htmx").encode())
    for path in [*sorted(STATIC.rglob("*")), *sorted(TEMPLATES.rglob("*")), *catalogues]:
        if path.is_file():
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]
