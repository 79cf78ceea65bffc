"""How large the dashboard is, and how each Gray City page's cost grows with its table."""

import time
from dataclasses import astuple, dataclass

from benchmarks import games
from benchmarks.games import Campaign, Game
from benchmarks.servers import companion

# Ten times this is about all that the rules allow.
USUAL = Campaign(strokes=110, characters=30, places=10, sentences=25, evenings=5, cards=20)
FACTOR = 10
TIMES_FETCHED = 5

MC, PLAYER, DISPLAY = 0, 1, games.DEVICES - 1
SHARED_PAGES = (
    *("new-cat/", "house-rules/", "story/", "care/", "recap", "chronicle/", "prologue/"),
    *("map/", "web/", "draw/", "rules/", "log/", "seats/", "print/", "print/mc/", "print/blank/"),
    *("desk/", "journal/", "whispers/", "playbooks/"),
)
PAGES = {
    "dashboard": (MC, ""),
    "sheet": (PLAYER, ""),
    "display": (DISPLAY, ""),
    "glance": (MC, "sheet/?cat={cat}"),
    "print/cat": (PLAYER, "print/cat/{cat}/"),
    **{path.rstrip("/"): (MC, path) for path in SHARED_PAGES},
}


@dataclass(frozen=True)
class Cost:
    kilobytes: float
    milliseconds: float


@dataclass(frozen=True)
class Sizes:
    """By page, at a usual table and at one `FACTOR` times its size."""

    usual: dict[str, Cost]
    large: dict[str, Cost]

    @property
    def dashboard_kilobytes(self) -> float:
        return self.usual["dashboard"].kilobytes

    @property
    def worst_growth(self) -> tuple[float, str]:
        """The largest factor, in bytes or in time, and its page."""
        return max(
            (large / usual, page)
            for page in PAGES
            for usual, large in zip(
                astuple(self.usual[page]), astuple(self.large[page]), strict=True
            )
        )


async def measure() -> Sizes:
    with companion() as server:
        return await _measure_on(server.port)


async def _measure_on(port: int) -> Sizes:
    usual = await games.gray_city(port, USUAL)
    large = await games.gray_city(port, Campaign(*(FACTOR * size for size in astuple(USUAL))))
    sizes = Sizes({}, {})
    for page in PAGES:
        sizes.usual[page], sizes.large[page] = await _cost(usual, page), await _cost(large, page)
    usual.http.close()
    large.http.close()
    return sizes


async def _cost(game: Game, page: str) -> Cost:
    """Uncompressed, and the quickest of several fetches."""
    device, path = PAGES[page]
    # Any tap of the game's names a cat.
    player, tap = next(game.taps)
    address = f"/t/{game.code}/{path.format(cat=tap['cat'])}"
    seconds = []
    for _ in range(TIMES_FETCHED):
        # A new version, so that the server cannot reuse its last rendering.
        await game.do(player, "adjust", cat=tap["cat"], pool=1)
        began = time.perf_counter()
        html = await game.http.request("GET", address, game.cookies(device))
        seconds.append(time.perf_counter() - began)
    return Cost(len(html) / 1000, min(seconds) * 1000)
