"""How the statistics pages' cost grows with a group's plays."""

import json
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass

from benchmarks.servers import PROJECT, Server, companion, without_settings
from benchmarks.wire import Http

FEW, MANY = 100, 10_000


@dataclass(frozen=True)
class Costs:
    """By page."""

    milliseconds: dict[str, float]
    queries: dict[str, int]


async def measure(seconds: float) -> tuple[Costs, Costs]:
    with companion() as server:
        return await _costs(server, FEW, seconds / 4), await _costs(server, MANY, seconds)


async def _costs(server: Server, plays: int, seconds: float) -> Costs:
    filled = subprocess.check_output(
        [sys.executable, "-m", "benchmarks.fill_group", str(plays)],
        cwd=PROJECT,
        env=without_settings() | {"COMPANION_DATA": str(server.data)},
    )
    group, http = json.loads(filled), Http(server.port)
    headers = {"Cookie": group["cookie"], "Accept-Encoding": "gzip"}
    times: dict[str, list[float]] = {page: [] for page in group["paths"]}
    until = time.perf_counter() + seconds
    while not all(times.values()) or time.perf_counter() < until:
        for page, path in group["paths"].items():
            began = time.perf_counter()
            await http.request("GET", path, headers)
            times[page].append(1000 * (time.perf_counter() - began))
    http.close()
    return Costs({page: statistics.median(it) for page, it in times.items()}, group["queries"])
