"""Whether a table slows down as its log grows."""

import sqlite3
import statistics
import time
from collections.abc import Awaitable
from contextlib import closing

from benchmarks import games
from benchmarks.servers import Server, companion

SHORT, LONG = 500, 50_000
ACTIONS = ("command", "page", "undo")


async def measure(seconds: float) -> dict[str, tuple[float, float]]:
    """Each action's median milliseconds, with the short log and the long one, taken in turns."""
    with companion() as first, companion() as second:
        short, long = await _played(first), await _played(second)
        _lengthen(second, LONG - SHORT)
        times: dict[str, list[float]] = {action: [] for action in ACTIONS}
        until = time.perf_counter() + seconds
        while not times["undo"] or time.perf_counter() < until:
            for game in (short, long):
                device, command = next(game.taps)
                coin = game.do(device, "adjust", cat=command["cat"], pool=1)
                times["command"].append(await _timed(coin))
                page = game.http.request("GET", f"/t/{game.code}/", game.cookies(device))
                times["page"].append(await _timed(page))
                times["undo"].append(await _timed(game.do(device, "undo")))
        short.http.close()
        long.http.close()
    median = statistics.median
    return {action: (median(taken[::2]), median(taken[1::2])) for action, taken in times.items()}


async def _timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


async def _played(server: Server) -> games.Game:
    game = await games.gray_city(server.port)
    for _ in range(SHORT - await game.version()):
        device, command = next(game.taps)
        await game.http.post(
            f"/t/{game.code}/commands", games.with_id(command), game.cookies(device)
        )
    return game


def _lengthen(server: Server, more: int) -> None:
    """Repeats the entries that were played, since playing them all would take minutes."""
    copied = (
        "table_id, seat, type, facts, facts_version, at, status, final, changed, depends, "
        "changes, result"
    )
    with closing(sqlite3.connect(server.data / "companion.sqlite3")) as database, database:
        for shift in range(SHORT, more + 1, SHORT):
            database.execute(
                f"INSERT INTO tables_logentry (version, order_key, fingerprint, {copied}) "
                f"SELECT version + ?, hex(randomblob(16)), fingerprint, {copied} "
                "FROM tables_logentry WHERE version <= ?",
                (shift, SHORT),
            )
        database.execute("UPDATE tables_table SET version = version + ?, stamp = 'long'", (more,))
