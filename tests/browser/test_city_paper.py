"""Printing, from a device in dark mode, through Chromium's own PDF."""

import os
import re
from pathlib import Path

import pytest

from playbooks.rules.cats.library import built_in
from tests.languages import made_up
from tests.playbooks.world.table import make_cat, seat_table

# The paper's width inside its margins, in CSS pixels.
WIDTHS = {"A4": 710, "Letter": 732}

FAULTS = """() => [...document.querySelectorAll("main :not(svg, svg *)")].filter((element) => {
  const style = getComputedStyle(element);
  return style.color !== "rgb(0, 0, 0)" || parseFloat(style.fontSize) < 11
    || style.overflow !== "visible" || element.getBoundingClientRect().right > innerWidth + 1;
}).map((element) => element.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize("paper", WIDTHS)
def test_each_sheet_prints_from_dark_mode_on_one_page_black_and_unclipped(device, server, paper):
    table = seat_table(server)
    cats = [make_cat(table.ana, slug, book.names[0]) for slug, book in built_in().items()]
    for cat in cats:
        table.ana.do("bond", cat=cat, to=cats[0] if cat == cats[4] else cats[4])
        table.ana.do("cat_notes", cat=cat, text="A long and winding note.\n" * 200)
        table.ana.do("mark", cat=cat, track="injured", boxes=2)
    for number in range(1, 9):
        table.ana.do("answer", question=number, at_random=True)
    laptop = device(size=(WIDTHS[paper], 1000), theme="dark").sit(table.ana, "print/")
    laptop.shoot("print")
    laptop.page.emulate_media(media="print")
    pages = {"blank": 7, "mc": 2} | {f"cat/{cat}": 1 for cat in cats}
    for number, (path, expected) in enumerate(pages.items()):
        laptop.page.goto(f"/t/{table.ana.code}/print/{path}/")
        pdf = laptop.page.pdf(format=paper)
        if folder := os.environ.get("SCREENSHOTS"):
            (Path(folder) / f"paper-{paper}-{number}.pdf").write_bytes(pdf)
        assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == expected, path
        assert laptop.page.evaluate(FAULTS) == []


def test_a_sheet_takes_one_page_in_a_longer_language(device, made_up_server):
    table = seat_table(made_up_server)
    laptop = device(server=made_up_server, size=(WIDTHS["A4"], 1000), locale=made_up.CODE)
    laptop.sit(table.ana, "print/").page.emulate_media(media="print")
    for path, expected in (("blank", 7), ("mc", 2)):
        laptop.page.goto(f"/t/{table.ana.code}/print/{path}/")
        pdf = laptop.page.pdf(format="Letter")
        assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == expected, path
