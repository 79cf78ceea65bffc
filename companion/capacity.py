"""What one process needs in order to serve a convention."""

import gc
import sys
from contextlib import suppress

MOST_OPEN_FILES = 10_240


def allow_many_sockets() -> None:
    """A shell's usual limit is 1,024 open files, or 256 on macOS, and each phone takes a few."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS refuses more than the first, whatever its hard limit says.
        for wanted in (MOST_OPEN_FILES, hard):
            if 0 <= soft < wanted:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def spare_the_collector() -> None:
    """A full collection stops every table. It need not look at what start-up made, nor often."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
