"""Retakes the README's pictures from a real server. `scripts/screenshots` runs it."""

import base64
import sys
import tempfile

from playwright.sync_api import sync_playwright

from tests.browser.devices import LAPTOP, PHONE, Device, launch_chromium
from tests.cast import open_table
from tests.server import PROJECT, Server

FOLDER = PROJECT / "docs" / "screenshots"


def picture(device):
    return device.page.screenshot(animations="disabled")


def demo_seat(chromium, server, seat, **options):
    device = Device(chromium, server, **options)
    device.page.goto("/demo/")
    device.tap(device.page.locator(f'button[value="{seat}"]'))
    return device.connected()


def gray_city(chromium, server):
    phones = [demo_seat(chromium, server, seat) for seat in (2, 3, 4, 5)]
    dashboard = picture(demo_seat(chromium, server, "mc", size=LAPTOP))
    sheet = picture(phones[0])
    phones[0].tap(phones[0].page.locator("#open-move"))
    return dashboard, [sheet, picture(phones[0])]


def board_games(chromium, server):
    park = open_table("ghostland", {"players": ["Ana", "Ben", "Cleo"]}, name="Ana", server=server)
    for _ in range(2):
        park.do("next_phase")
    park.do("defeat", attraction=1)
    park.do("build", attraction=1)
    castle = open_table("ghost-and-catsle", name="Ana", server=server)
    castle.do("scold", cat="druid")
    castle.do("end_turn")
    tables = ((park, "dark"), (castle, "light"))
    return [picture(Device(chromium, server, theme=theme).sit(seat)) for seat, theme in tables]


def side_by_side(chromium, pictures):
    gap = 20
    width = len(pictures) * (PHONE[0] + gap) - gap
    page = chromium.new_page(viewport={"width": width, "height": PHONE[1]})
    sources = (f"data:image/png;base64,{base64.b64encode(png).decode()}" for png in pictures)
    images = "".join(f'<img style="border-radius:24px" src="{source}">' for source in sources)
    page.set_content(f'<body style="margin:0;display:flex;gap:{gap}px">{images}')
    return page.screenshot(omit_background=True)


def retake():
    demo = [sys.executable, "-m", "companion", "demo"]
    with (
        tempfile.TemporaryDirectory() as demo_data,
        tempfile.TemporaryDirectory() as data,
        Server(demo_data, command=demo) as demo_server,
        Server(data) as server,
        sync_playwright() as playwright,
    ):
        chromium = launch_chromium(playwright)
        dashboard, phones = gray_city(chromium, demo_server)
        phones += board_games(chromium, server)
        FOLDER.mkdir(exist_ok=True)
        (FOLDER / "dashboard.png").write_bytes(dashboard)
        (FOLDER / "phones.png").write_bytes(side_by_side(chromium, phones))
