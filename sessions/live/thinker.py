"""The process in which computer players think. On a thread, they would hold the server's GIL.

It is a plain subprocess, which ends quietly when its input closes, however the server ends. A
`ProcessPoolExecutor` would outlive a killed server, and import the server's main module again.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from sessions.engine.computer import Turn

BROKEN_PIPE = (EOFError, OSError, pickle.UnpicklingError)


class ThinkerEnded(Exception):
    pass


class Thinker:
    """Its process starts with the first turn, so a server with no computer player has none."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        # One thread, so turns go through the pipe one at a time.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="thinker")

    async def think(self, turn: Turn) -> dict[str, Any]:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._ask, turn)

    def stop(self) -> None:
        self._thread.submit(self._end)

    def _ask(self, turn: Turn) -> dict[str, Any]:
        process = self._process = self._process or subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )
        assert process.stdin
        assert process.stdout
        try:
            pickle.dump(turn, process.stdin)
            process.stdin.flush()
            command: dict[str, Any] = pickle.load(process.stdout)
        except BROKEN_PIPE:
            self._end()
            raise ThinkerEnded from None
        return command

    def _end(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()


def _serve() -> None:
    # On Windows, Ctrl+C reaches this process too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    while True:
        try:
            turn = pickle.load(sys.stdin.buffer)
            os.write(sys.stdout.fileno(), pickle.dumps(turn.think()))
        except BROKEN_PIPE:
            return


if __name__ == "__main__":
    _serve()
