"""An update arrives whole or not at all, and only when it is asked for."""

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from companion.pocket.site import writing
from companion.pocket.site.contents import SITE_PACKAGES, Contents
from tests.server import wait_until

pytestmark = pytest.mark.sweep

MIGRATION = """
from django.db import migrations

class Migration(migrations.Migration):
    dependencies = [("tables", {last!r})]
    operations = [
        migrations.RunSQL("UPDATE tables_table SET title = 'Migrated'"),
        migrations.RunSQL({then!r}),
    ]
"""
KEPT_BUILDS = "async () => (await caches.keys()).length"


class NextRelease(Contents):
    """Has one more migration, which renames every table and then runs `then`."""

    def __init__(self, then):
        super().__init__()
        self.then = then

    def project(self):
        files, folder = super().project(), f"{SITE_PACKAGES}sessions/migrations/"
        last = max(it for it in files if it.startswith(f"{folder}0"))[len(folder) : -3]
        return files | {
            f"{folder}9999_next.py": MIGRATION.format(last=last, then=self.then).encode()
        }

    def database(self):
        return {"/data/unused": b""}


def published(host, folder, then):
    writing.write(writing.made_of(NextRelease(then)), folder)
    host.serve(folder)
    return json.loads((folder / "pocket.json").read_text())


def build_of(phone):
    return phone.tab.get_attribute("body", "data-build")


def update(phone):
    with phone.tab.expect_navigation(url=lambda it: "build=" in it):
        phone.tap("Update now", wait=False)


def test_only_a_whole_update_that_starts_takes_over_and_it_keeps_a_copy(sheet, host, tmp_path):
    first, table = build_of(sheet), sheet.table
    sheet.press("#pool-more")

    # Its download is damaged.
    listing = published(host, tmp_path / "broken", "SELECT nothing FROM nowhere")
    project = f"parts/{listing['parts']['project']['sha256']}.bin"
    whole = (host.site / project).read_bytes()
    (host.site / project).write_bytes(whole[:-9])
    sheet.go("")
    sheet.tab.evaluate("pocket.device.lookForUpdate()")
    assert any(project in it for it in host.asked)
    assert not sheet.tab.evaluate("pocket.device.facts()")["has-an-update"]

    # It arrives, and its migration fails half way.
    (host.site / project).write_bytes(whole)
    sheet.go("")
    update(sheet)
    sheet.tab.wait_for_selector(f"body[data-build='{first}'][data-ready]", timeout=120_000)
    sheet.sees("main", "The new version did not start")
    assert sheet.stored("SELECT title FROM tables_table") == [("",)]

    # A good one waits, through a restart in mid-game too.
    listing = published(host, tmp_path / "good", "SELECT 1")
    sheet.go("")
    sheet.tab.evaluate("pocket.device.lookForUpdate()")
    assert not any(listing["parts"]["runtime"]["sha256"] in it for it in host.asked)
    sheet.go(table)
    sheet.connected().press("#pool-more")
    sheet.close()
    # Nor does a link start it.
    sheet.open(f"?build={listing['build']}").tab.wait_for_selector("body[data-ready]")
    assert build_of(sheet) == first
    sheet.sees(".purse-count", "11")

    host.stop()
    sheet.go("")
    expect(sheet.button("Update now")).to_be_visible()
    sheet.shoot("pocket-update")
    update(sheet)
    assert build_of(sheet.ready()) == listing["build"]
    sheet.follow("Migrated")
    sheet.connected().sees(".purse-count", "11")
    sheet.close()
    assert build_of(sheet.open().ready()) == listing["build"]
    wait_until(lambda: sheet.tab.evaluate(KEPT_BUILDS) == 1)
    sheet.go("this-device/")
    with closing(sqlite3.connect(sheet.download("Save the copy from before").path())) as copy:
        assert copy.execute("SELECT title FROM tables_table").fetchall() == [("",)]
