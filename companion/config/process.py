"""Settings that let one process serve hundreds of tables."""

import gc
import sys
from contextlib import suppress

MOST_OPEN_FILES = 10_240


def raise_open_file_limit() -> None:
    """A shell's usual limit is 1,024 open files, or 256 on macOS, and each phone takes a few."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS refuses more than the first, whatever its hard limit says.
        for wanted in (MOST_OPEN_FILES, hard):
            if 0 <= soft < wanted:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def tune_gc() -> None:
    """A full collection pauses every table, so skip start-up's objects and collect less often."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
