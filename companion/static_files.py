"""Runs `collectstatic` on start-up, so that a host has no build step."""

import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

from django.contrib.staticfiles.management.commands import collectstatic
from django.core.files.base import ContentFile
from django.core.management import call_command
from servestatic.storage import CompressedStaticFilesStorage

# The builds of htmx that no page loads.
UNUSED = ["htmax*", "htmx-2*", "htmx-4.js", "ext"]
_COMMENTS_AND_INDENTS = {
    ".js": re.compile(rb"^ *(//.*$)?", re.MULTILINE),
    ".css": re.compile(rb"(^|(?<=[;{}])\n) *(/\*[^*]*\*/$)?| (?={$)", re.MULTILINE),
}


class StorageWithoutComments(CompressedStaticFilesStorage):  # type: ignore[misc]
    """Comments and indents would add 12 KB to a first visit. Scripts keep their line numbers."""

    def save(self, name: str, content: Any, max_length: int | None = None) -> str:
        if unwanted := _COMMENTS_AND_INDENTS.get(Path(name).suffix):
            content = ContentFile(unwanted.sub(b"", content.read()))
        return str(super().save(name, content, max_length))


def collect(folder: Path) -> Path:
    """Once for each build. The folder appears whole, since several workers may start together."""
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix="."))
    command = collectstatic.Command()
    command.storage = StorageWithoutComments(location=draft)
    call_command(command, interactive=False, verbosity=0, ignore_patterns=UNUSED)
    try:
        draft.rename(folder)
    except OSError:  # Another worker got there first.
        shutil.rmtree(draft)
    for older in folder.parent.glob("[!.]*"):
        if older != folder:
            shutil.rmtree(older, ignore_errors=True)
    return folder
