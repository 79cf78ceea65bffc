"""Pictures without Pillow, which no package index has for Pyodide.

The shell shrinks an upload to a WebP before it comes here. A file's pictures are WebPs already.
"""

from sessions.files.picture_formats import HANDOUT, check_webp, checked_format, damaged


def shrunk(content: bytes, longest: int) -> bytes:
    """Anything else than a WebP is a file that the browser could not read."""
    if checked_format(content) != "WEBP":
        raise damaged()
    check_stored(content)
    return content


def check_stored(content: bytes) -> None:
    check_webp(content, HANDOUT)
