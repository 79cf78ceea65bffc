"""The process in which computer players think. On a thread, they would hold the server's GIL.

It is a plain subprocess, which ends quietly when its input closes, however the server ends. A
`ProcessPoolExecutor` would outlive a killed server, and import the server's main module again.
"""

# Not translated: its words go to the server's log.

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from sessions.engine.computer import Turn

BROKEN_PIPE = (EOFError, OSError, pickle.UnpicklingError)
# A move takes well under a second. This also covers the process's start on a slow, busy machine.
ANSWER_SECONDS = 60
IDLE_SECONDS = 300

# A command, or the traceback of the game's fault.
Answer = dict[str, Any] | str


class NoAnswer(Exception):
    """Its text says why."""


class Thinker:
    """Its process starts with a turn and ends when idle, so most servers have none."""

    def __init__(
        self, answer_seconds: float = ANSWER_SECONDS, idle_seconds: float = IDLE_SECONDS
    ) -> None:
        self.answer_seconds, self.idle_seconds = answer_seconds, idle_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._idle_timer: asyncio.TimerHandle | None = None
        self._one_turn = asyncio.Lock()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="thinker")

    async def think(self, turn: Turn) -> dict[str, Any]:
        async with self._one_turn:
            try:
                answer = await self._answer(turn)
            except BaseException:
                # Or a late answer would be taken for that of the next turn.
                self.stop()
                raise
            self._idle_timer = asyncio.get_running_loop().call_later(self.idle_seconds, self.stop)
        if isinstance(answer, str):
            raise NoAnswer(answer)
        return answer

    def stop(self) -> None:
        """Ends the process at once, even in mid-turn. The next turn starts another."""
        if process := self._process:
            self._process = None
            process.kill()
            self._thread.submit(_close, process)

    async def _answer(self, turn: Turn) -> Answer:
        if self._idle_timer:
            self._idle_timer.cancel()
        process = self._process = self._process or _start()
        asking = asyncio.get_running_loop().run_in_executor(self._thread, _ask, process, turn)
        try:
            return await asyncio.wait_for(asking, self.answer_seconds)
        except TimeoutError:
            raise NoAnswer("Its process took too long.") from None
        except BROKEN_PIPE:
            raise NoAnswer("Its process ended.") from None


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,
    )


def _ask(process: subprocess.Popen[bytes], turn: Turn) -> Answer:
    assert process.stdin
    assert process.stdout
    # Pickled twice, so that a turn that cannot be loaded leaves nothing in the pipe.
    pickle.dump(pickle.dumps(turn), process.stdin)
    process.stdin.flush()
    answer: Answer = pickle.load(process.stdout)
    return answer


def _close(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.wait()


def _thought(turn: bytes) -> bytes:
    try:
        return pickle.dumps(pickle.loads(turn).think())
    except Exception:
        return pickle.dumps(traceback.format_exc())


def _serve() -> None:
    # On Windows, Ctrl+C reaches this process too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(*BROKEN_PIPE), os.fdopen(os.dup(sys.stdout.fileno()), "wb") as answers:
        # Whatever a game prints goes to the server's log, and not among the answers.
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        sys.stdout = sys.stderr
        while True:
            answers.write(_thought(pickle.load(sys.stdin.buffer)))
            answers.flush()


if __name__ == "__main__":
    _serve()
