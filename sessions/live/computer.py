"""The server's way to do `play_due_moves`: in the background, with the thinking done elsewhere."""

import asyncio
import logging
import time
from typing import Any, NamedTuple

from sessions.engine.refusals import NoRoom, NoSuchTable, Refusal, Unavailable
from sessions.live.db_threads import in_database
from sessions.live.thinker import NoAnswer, Thinker
from sessions.services import computer
from sessions.services.saving import step_saved
from sessions.services.snapshots import Snapshot

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2
LONGEST_PAUSE_SECONDS = 600


class Pause(NamedTuple):
    """After a failed move. It doubles each time, since the same turn mostly fails again."""

    seconds: float = SWEEP_SECONDS
    until: float = 0

    def longer(self) -> "Pause":
        seconds = min(2 * self.seconds, LONGEST_PAUSE_SECONDS)
        return Pause(seconds, time.monotonic() + seconds)


class ComputerPlayers:
    def __init__(self) -> None:
        self._thinker = Thinker()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._sweeper: asyncio.Task[None] | None = None
        # By table code: its one task, and whether that must look at the table again.
        self._playing: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._pauses: dict[str, Pause] = {}

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        step_saved.connect(self._on_step_saved)
        self._sweeper = asyncio.create_task(self._sweep())

    def stop(self) -> None:
        step_saved.disconnect(self._on_step_saved)
        self._loop = None
        for task in filter(None, (self._sweeper, *self._playing.values())):
            task.cancel()
        self._thinker.stop()

    def _on_step_saved(self, snapshot: Snapshot, **_: Any) -> None:
        """Called from the thread that committed."""
        position = snapshot.position
        if self._loop and position.game.computer_is_due(position.state):
            self._loop.call_soon_threadsafe(self._wake, snapshot.code)

    def _wake(self, code: str) -> None:
        self._woken.add(code)
        if self._loop and code not in self._playing:
            self._playing[code] = asyncio.create_task(self._play(code))

    async def _play(self, code: str) -> None:
        """After a failure the move is still due, so the sweep tries again."""
        pause = self._pauses.pop(code, Pause())
        try:
            while code in self._woken:
                self._woken.discard(code)
                if turn := await in_database(computer.turn_at, code):
                    command = await self._thinker.think(turn)
                    await in_database(computer.play, code, turn, command)
        except (NoSuchTable, NoRoom, Unavailable):
            pass  # The table was deleted, or the database's fault is already logged.
        except NoAnswer as why:
            logger.warning("The computer could not move, and will try again. %s", why)
            self._pauses[code] = pause.longer()
        except Exception:
            logger.exception("The computer could not move")
            self._pauses[code] = pause.longer()
        finally:
            del self._playing[code]

    async def _sweep(self) -> None:
        """Finds moves that are due after a restart, a restore, an import or a process's death.

        It asks the database once. From then on, any table that somebody looks at is in the cache.
        """
        has_read_all = False
        idle: set[str] = set()
        while True:
            try:
                waiting, idle = computer.find_waiting_in_cache(idle)
                self._wake_unless_paused(waiting)
                if not has_read_all:
                    self._wake_unless_paused(await in_database(computer.find_waiting))
                    has_read_all = True
            except Refusal:
                pass  # The database is down, which is already logged.
            except Exception:
                logger.exception("The tables could not be checked for a computer’s turn")
            await asyncio.sleep(SWEEP_SECONDS)

    def _wake_unless_paused(self, codes: list[str]) -> None:
        now = time.monotonic()
        for code in codes:
            if code not in self._playing and self._pauses.get(code, Pause()).until <= now:
                self._wake(code)


computer_players = ComputerPlayers()
