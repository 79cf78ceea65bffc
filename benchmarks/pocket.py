"""The pocket edition in Chromium, from a plain web server."""

import asyncio
import statistics
import subprocess
import sys
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.async_api import Frame, Page, Playwright, async_playwright

from benchmarks import phone
from benchmarks.load import Figures
from benchmarks.wire import HOST

SHORT, LONG = 500, 5000
STARTS = 5

# Seconds from the shell's navigation until each has been drawn.
WATCH_THE_START = """
if (window === top) {
  window.seconds = {};
  const marks = { screen: "iframe:not([hidden])", ready: "body[data-ready]" };
  new MutationObserver(() => {
    for (const [name, mark] of Object.entries(marks))
      if (document.querySelector(mark))
        requestAnimationFrame(() => (seconds[name] ??= performance.now() / 1000));
  }).observe(document, { attributes: true, subtree: true });
}"""
PLAY_UNTIL = """async (entries) => {
  const { url, csrf } = document.body.dataset;
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrf };
  const send = async (command) => {
    const body = JSON.stringify({ id: crypto.randomUUID(), ...command });
    return (await fetch(`${url}commands`, { method: "POST", headers, body })).json();
  };
  const picks = { playbook: "acrocat", talents: ["great-leap"], keys: ["explorer"] };
  const more = document.getElementById("pool-more");
  const { cat } = more
    ? JSON.parse(more.dataset.command)
    : (await send({ type: "create_cat", name: "Moxie", ...picks })).result;
  for (let version = 0; version < entries; )
    ({ version } = await send({ type: "adjust", cat, pool: version % 2 ? 1 : -1 }));
}"""


@dataclass
class AtOneSize:
    screen: float
    ready: float
    taps: Figures


@dataclass
class Measured:
    download_bytes: int = 0
    first_start: float = 0
    # By the entries in the table's log.
    sizes: dict[int, AtOneSize] = field(default_factory=dict)


@contextmanager
def _hosted(site: Path, measured: Measured) -> Iterator[str]:
    class Handler(SimpleHTTPRequestHandler):
        def send_header(self, keyword: str, value: str) -> None:
            measured.download_bytes += int(value) if keyword == "Content-Length" else 0
            super().send_header(keyword, value)

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer((HOST, 0), partial(Handler, directory=str(site))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{HOST}:{server.server_port}/"
        server.shutdown()


@asynccontextmanager
async def _started(
    playwright: Playwright, profile: Path, address: str
) -> AsyncIterator[tuple[Page, Frame, dict[str, float]]]:
    """A new browser on the same profile, once Python is ready."""
    context = await playwright.chromium.launch_persistent_context(
        profile,
        executable_path=phone.chromium_path(),
        args=[f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}", "--no-proxy-server"],
        viewport={"width": 390, "height": 664},
        has_touch=True,
    )
    await context.add_init_script(WATCH_THE_START)
    page = context.pages[0]
    # The browser's own start is not the app's.
    await asyncio.sleep(2)
    await page.goto(address)
    while len(seconds := await page.evaluate("seconds")) < 2:
        await asyncio.sleep(0.25)
    yield page, page.frames[1], seconds
    await context.close()


async def measure(taps: int) -> Measured:
    measured = Measured()
    with TemporaryDirectory() as folder:
        site, profile = Path(folder) / "site", Path(folder) / "profile"
        command = [sys.executable, "-m", "companion", "pocket", str(site)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        async with async_playwright() as playwright:
            with _hosted(site, measured) as address:
                start = partial(_started, playwright, profile, address)
                async with start() as (_, frame, seconds):
                    measured.first_start = seconds["ready"]
                    await frame.get_by_role("link", name="Just a sheet").click()
                    await frame.get_by_label("Your name").fill("Ana")
                    await frame.get_by_role("button", name="Start").click()
                    await frame.wait_for_selector("body[data-connected]")
            for entries in (SHORT, LONG):
                async with start() as (_, frame, _):
                    await frame.evaluate(PLAY_UNTIL, entries)
                    await frame.evaluate("location.assign(document.body.dataset.url)")
                    # Until the last screen has been kept.
                    await asyncio.sleep(3)
                starts, confirmed = [], Figures()
                for turn in range(STARTS):
                    async with start() as (page, frame, seconds):
                        starts.append(seconds)
                        if turn == STARTS - 1:
                            tools = await page.context.new_cdp_session(page)
                            _, confirmed = await phone.tap_the_pool(frame, tools, taps)
                screen, ready = (
                    statistics.median(it[name] for it in starts) for name in ("screen", "ready")
                )
                measured.sizes[entries] = AtOneSize(screen, ready, confirmed)
    return measured
