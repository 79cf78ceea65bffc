"""A sheet in Chromium, on a slow phone."""

import asyncio
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from playwright.async_api import CDPSession, Frame, Page, async_playwright

from benchmarks import games
from benchmarks.load import Figures
from benchmarks.servers import companion
from benchmarks.wire import HOST, Failed

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
SLOWDOWN = 4
DELAY_SECONDS = 0.1
# How long a finger rests on the glass in a quick tap.
FINGER_SECONDS = 0.05

MIDDLE = """(button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""

# From the finger's lifting until two frames have been drawn: the one with the new count, and the
# one with the server's own screen.
WATCH_A_TAP = """(count) => {
  const lifted = new Promise((resolve) =>
    addEventListener("pointerup", (event) => resolve(event.timeStamp), { once: true }));
  const drawn = (listen) => new Promise((resolve) => listen(() => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = async () => resolve((performance.now() - await lifted) / 1000);
    channel.port2.postMessage(null);
  })));
  const before = count.textContent;
  const whenChanged = (then) => new MutationObserver((_, observer) => {
    if (count.textContent !== before) observer.disconnect(), then();
  }).observe(count, { childList: true, characterData: true, subtree: true });
  window.watched = Promise.all([
    drawn(whenChanged),
    drawn((then) => addEventListener("screen:updated", then, { once: true })),
  ]);
}"""


@asynccontextmanager
async def _delayed(port: int) -> AsyncIterator[int]:
    """A relay that holds every byte back, since Chromium's own throttling passes sockets by."""
    loop = asyncio.get_running_loop()

    async def pass_on(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        line: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while (parcel := await line.get())[1]:
                await asyncio.sleep(parcel[0] - loop.time())
                writer.write(parcel[1])
            writer.close()

        async with asyncio.TaskGroup() as group:
            group.create_task(deliver())
            while data := await reader.read(65536):
                line.put_nowait((loop.time() + DELAY_SECONDS / 2, data))
            line.put_nowait((0, b""))

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection(HOST, port)
        both_ways = pass_on(reader, to_server), pass_on(from_server, writer)
        await asyncio.gather(*both_ways, return_exceptions=True)

    async with await asyncio.start_server(relay, HOST, 0) as server:
        yield server.sockets[0].getsockname()[1]


def chromium_path() -> str:
    if path := next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None):
        return path
    raise Failed("Measuring a phone needs Chromium on the PATH.")


@asynccontextmanager
async def _phone(locale: str = "en") -> AsyncIterator[tuple[Page, CDPSession, str]]:
    """A player's phone with an empty cache, and the address of their sheet."""
    path = chromium_path()
    with companion() as server:
        game = await games.gray_city(server.port)
        game.http.close()
        async with _delayed(server.port) as port, async_playwright() as playwright:
            # Under a name, as at a table: localhost would get a service worker's cache too.
            origin, rules = f"http://table.test:{port}", f"MAP table.test {HOST}, MAP * ~NOTFOUND"
            browser = await playwright.chromium.launch(
                executable_path=path, args=[f"--host-resolver-rules={rules}", "--no-proxy-server"]
            )
            context = await browser.new_context(
                viewport={"width": 390, "height": 664},
                has_touch=True,
                is_mobile=True,
                locale=locale,
            )
            await context.add_cookies(
                [{"name": "companion_device", "value": game.tokens[1], "url": origin}]
            )
            page = await context.new_page()
            yield page, await context.new_cdp_session(page), f"{origin}/t/{game.code}/"
            await browser.close()


async def _visit(page: Page, address: str) -> None:
    await page.goto(address, wait_until="networkidle")
    await page.wait_for_selector("body[data-connected]")


async def _tap(tools: CDPSession, spot: dict[str, float]) -> None:
    """Not Playwright's own tap, which runs its checks in the page, on the slowed CPU."""
    await tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
    await asyncio.sleep(FINGER_SECONDS)
    await tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


async def taps(number: int) -> tuple[Figures, Figures]:
    async with _phone() as (page, tools, address):
        await _visit(page, address)
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        return await tap_the_pool(page.main_frame, tools, number)


async def tap_the_pool(sheet: Frame, tools: CDPSession, number: int) -> tuple[Figures, Figures]:
    """Until the pool shows its new count, and until the server has confirmed it."""
    shown, confirmed = Figures(), Figures()
    await sheet.wait_for_selector("body[data-connected]")
    spots = [await sheet.locator(each).evaluate(MIDDLE) for each in ("#pool-more", "#pool-less")]
    for turn in range(number):
        await sheet.locator("#pool").evaluate(WATCH_A_TAP)
        await _tap(tools, spots[turn % 2])
        to_show, to_confirm = await asyncio.wait_for(sheet.evaluate("watched"), 30)
        shown.latencies.append(to_show)
        confirmed.latencies.append(to_confirm)
        await asyncio.sleep(0.2)
    return shown, confirmed


@dataclass
class Visit:
    kilobytes: float = 0
    assets: int = 0


async def visits(locale: str) -> tuple[Visit, Visit]:
    """What crossed the network, headers included, on a first visit and on the next."""
    made = Visit(), Visit()
    async with _phone(locale) as (page, _, address):
        for visit in made:
            await _visit(page, address)
            entries = await page.evaluate(
                "performance.getEntries().filter((e) => e.transferSize)"
                ".map((e) => [e.entryType, e.transferSize])"
            )
            visit.kilobytes = sum(size for _, size in entries) / 1000
            visit.assets = sum(kind == "resource" for kind, _ in entries)
            await page.goto("about:blank")
    return made
