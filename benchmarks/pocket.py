"""The pocket edition in Chromium, from a plain web server."""

import asyncio
import os
import statistics
import subprocess
import sys
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.async_api import Frame, Page, Playwright, async_playwright

from benchmarks import phone
from benchmarks.load import Figures
from benchmarks.servers import free_port
from benchmarks.wire import HOST

SHORT, LONG = 500, 5000
STARTS = 5

# For the browser's own start to end, and for the app's.
BROWSER_SECONDS, APP_SECONDS = 2, 6

# Seconds from the shell's navigation: the frame is drawn, its scripts have run, Python is ready.
START_SECONDS = """() => {
  const { timeOrigin } = frames[0].performance;
  const [paint] = frames[0].performance.getEntriesByName("first-contentful-paint");
  const marks = ["shown", "ready"].map((name) => performance.getEntriesByName(name)[0].startTime);
  return [timeOrigin - performance.timeOrigin + paint.startTime, ...marks].map((ms) => ms / 1000);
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
    takes_taps: float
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
) -> AsyncIterator[tuple[Page, Frame, list[float]]]:
    """A new browser on the same profile, once Python is ready.

    Playwright joins it late, since watching every request slows a start.
    """
    port = free_port()
    flags = [
        "--headless",
        "--no-proxy-server",
        f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}",
        f"--user-data-dir={profile}",
        f"--remote-debugging-port={port}",
        "--screen-info={390x664}",
        "--window-size=390,664",
        *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
    ]
    command = [phone.chromium_path(), *flags, "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            await asyncio.sleep(BROWSER_SECONDS)
            with closing(HTTPConnection(HOST, port)) as tools:
                tools.request("PUT", f"/json/new?{address}")
                tools.getresponse().read()
            await asyncio.sleep(APP_SECONDS)
            browser = await playwright.chromium.connect_over_cdp(f"http://{HOST}:{port}")
            page = next(it for it in browser.contexts[0].pages if it.url == address)
            await page.wait_for_selector("body[data-ready][data-shown]", timeout=120_000)
            await page.set_viewport_size({"width": 390, "height": 664})
            await asyncio.sleep(0.5)
            yield page, page.frames[1], await page.evaluate(START_SECONDS)
            await (await browser.new_browser_cdp_session()).send("Browser.close")
            process.wait(30)
        finally:
            process.terminate()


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
                    measured.first_start = seconds[-1]
                    await frame.locator("a[href$='/new/gray-city/']").click()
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
                screen, takes_taps, ready = map(statistics.median, zip(*starts, strict=True))
                measured.sizes[entries] = AtOneSize(screen, takes_taps, ready, confirmed)
    return measured
