"""What is measured, and against which target."""

from functools import partial

from benchmarks import (
    games,
    ghosts_matches,
    load,
    long_log,
    many_plays,
    page_sizes,
    phone,
    start_up,
)
from benchmarks import pocket as pocket_edition
from benchmarks.load import Figures, Manner
from benchmarks.run import Run, Workload

PACE = 40
# The targets for `--against` are set against this commit, version 0.1.0.
RELEASE = "4ba718b"

CITY_PAGES = Workload("Pages", games.gray_city)
CAMPAIGN_PAGES = Workload("Pages", partial(games.gray_city, campaign=games.FIFTIETH_EVENING))
BY_SOCKET = Workload("ApiBySocket", games.ghost_and_catsle)
BY_HTTP = Workload("ApiByHttp", games.ghost_and_catsle)


def _report_page_cpu(run: Run, name: str) -> None:
    if run.against is None:
        return
    ratio = run.loads[name].cpu / run.other_loads[name].cpu
    what, measured = f"{name}, against {run.against.name}", f"{ratio:.2f}x the CPU a command"
    if run.against.name.startswith(RELEASE):
        run.report(what, "at most 0.7x", measured, ratio <= 0.7)
    else:
        run.report(what, "none", measured, None)


async def _play_api(run: Run, name: str, manner: Manner) -> tuple[Figures, list[Figures]]:
    """Commands by socket are compared with the peer, since that is how it takes its moves."""
    peers = run.peers(name)
    ours = await run.play(f"{name}, API by socket", BY_SOCKET, manner, peers)
    await run.play(f"{name}, API by HTTP", BY_HTTP, manner)
    return ours, [run.loads[peer.name] for peer in peers]


def _report_peers(run: Run, name: str, target: str, ratios: list[float], is_met: bool) -> None:
    what = f"{name}, API, against boardgame.io synced"
    if ratios:
        unsynced, synced = ratios
        run.report(what, target, f"{synced:.2f}x; unsynced, {unsynced:.2f}x", is_met)
    else:
        run.report(what, target, "needs `--peer`", None)


async def tap(run: Run) -> None:
    shown, confirmed = await phone.taps(max(2, round(6 * run.seconds)))
    for what, target, figures, is_met in (
        ("a tap’s result shows on a slow phone", "p95 under 50 ms", shown, shown.p95 < 50),
        ("the server’s confirmation shows", "p50 under 170 ms", confirmed, confirmed.p50 < 170),
    ):
        run.report(what, target, f"p50 {figures.p50:.0f} ms, p95 {figures.p95:.0f} ms", is_met)


async def pages(run: Run) -> None:
    for evening, workload in (("first", CITY_PAGES), ("fiftieth", CAMPAIGN_PAGES)):
        name = f"one table, Gray City pages, {evening} evening"
        figures = await run.play(name, workload, load.one_at_a_time)
        is_met = figures.p95 < 30 and not figures.errors
        run.report(name, "p95 under 30 ms", f"{figures.p95:.1f} ms", is_met)
        _report_page_cpu(run, name)


async def api(run: Run) -> None:
    ours, peers = await _play_api(run, "one table", load.one_at_a_time)
    ratios = [ours.p50 / theirs.p50 for theirs in peers]
    is_met = bool(ratios) and ratios[-1] <= 1 and not ours.errors
    _report_peers(run, "one table", "p50 at most 1.0x", ratios, is_met)


async def convention(run: Run) -> None:
    for route, workload in (("Gray City pages", CITY_PAGES), ("API by HTTP", BY_HTTP)):
        name = f"{run.tables} tables at {PACE} commands a second, {route}"
        figures = await run.play(name, workload, load.paced(PACE))
        measured = f"{figures.p95:.0f} ms, {figures.errors} errors, {figures.megabytes:.0f} MB"
        is_met = figures.p95 < 75 and not figures.errors and figures.megabytes < 250
        run.report(name, "p95 under 75 ms, no errors, under 250 MB", measured, is_met)
        if workload is CITY_PAGES:
            _report_page_cpu(run, name)


async def saturated(run: Run) -> None:
    name = f"{run.tables} saturated tables"
    await run.play(f"{name}, Gray City pages", CITY_PAGES, load.saturated)
    _report_page_cpu(run, f"{name}, Gray City pages")
    ours, peers = await _play_api(run, name, load.saturated)
    ratios = [ours.rate / theirs.rate for theirs in peers]
    is_met = bool(ratios) and ratios[-1] >= 1 and not ours.errors
    _report_peers(run, name, "at least 1.0x its commands a second, no errors", ratios, is_met)


async def log(run: Run) -> None:
    times = await long_log.measure(run.seconds / 2)
    measured = ", ".join(
        f"{action} {long / short:.2f}x ({long:.1f} ms)" for action, (short, long) in times.items()
    )
    is_met = all(long <= 1.2 * short for short, long in times.values())
    run.report("50,000 log entries against 500", "at most 1.2x", measured, is_met)


async def visit(run: Run) -> None:
    first, later = await phone.visits("en")
    german, _ = await phone.visits("de")
    run.report(
        "first visit to a sheet, compressed",
        "under 100 KB; no asset fetched again",
        f"{first.kilobytes:.1f} KB, or {german.kilobytes:.1f} in German; "
        f"then {later.assets} of {first.assets} assets",
        max(first.kilobytes, german.kilobytes) < 100 and not later.assets,
    )


async def sizes(run: Run) -> None:
    measured = await page_sizes.measure()
    kilobytes = measured.dashboard_kilobytes
    run.report("a usual dashboard’s HTML", "under 100 KB", f"{kilobytes:.0f} KB", kilobytes < 100)
    growth, page = measured.worst_growth
    what = f"any Gray City page, at a table {page_sizes.FACTOR} times the size"
    target = f"at most {page_sizes.FACTOR}x the bytes and the time"
    run.report(what, target, f"{growth:.1f}x at worst ({page})", growth <= page_sizes.FACTOR)


async def statistics(run: Run) -> None:
    few, many = await many_plays.measure(run.seconds / 2)
    slowest = max(many.milliseconds, key=many.milliseconds.__getitem__)
    run.report(
        f"the slowest statistics page, at {many_plays.MANY:,} plays",
        f"under 200 ms, with as many queries as at {many_plays.FEW}",
        f"{many.milliseconds[slowest]:.0f} ms ({slowest}), {many.queries[slowest]} queries; "
        f"at {many_plays.FEW}, {few.milliseconds[slowest]:.0f} ms, {few.queries[slowest]} queries",
        many.milliseconds[slowest] < 200 and many.queries == few.queries,
    )


async def start(run: Run) -> None:
    first, later = start_up.measure()
    measured = f"{first:.2f} s the first time, then {later:.2f} s"
    what = "an installed `companion serve` to its first page"
    run.report(what, "under 2 s", measured, max(first, later) < 2)


async def computer(run: Run) -> None:
    ghosts_matches.report(run)


async def pocket(run: Run) -> None:
    measured = await pocket_edition.measure(max(2, round(10 * run.seconds)))
    short, long = measured.sizes.values()
    megabytes = measured.download_bytes / 1e6
    first = f"{megabytes:.1f} MB; ready in {measured.first_start:.1f} s"
    run.report("the pocket edition’s first visit", "at most 14 MB", first, megabytes <= 14)
    run.report(
        "its later starts",
        "last screen under 0.5 s, Python under 5 s",
        f"{short.screen:.2f} s (it takes taps at {short.takes_taps:.2f} s), {short.ready:.1f} s",
        short.screen < 0.5 and short.ready < 5,
    )
    taps = f"p50 {short.taps.p50:.0f} ms, p95 {short.taps.p95:.0f} ms"
    run.report("a tap stored and confirmed there", "p95 under 50 ms", taps, short.taps.p95 < 50)
    ratios = {
        "tap": long.taps.p50 / short.taps.p50,
        "last screen": long.screen / short.screen,
        "Python": long.ready / short.ready,
    }
    run.report(
        f"{pocket_edition.LONG:,} log entries there, against {pocket_edition.SHORT}",
        "at most 1.2x",
        ", ".join(f"{name} {ratio:.2f}x" for name, ratio in ratios.items()),
        max(ratios.values()) <= 1.2,
    )


ROWS = {
    row.__name__: row
    for row in (
        tap,
        pages,
        api,
        convention,
        saturated,
        log,
        visit,
        sizes,
        statistics,
        start,
        computer,
        pocket,
    )
}
