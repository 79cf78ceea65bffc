import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sessions.models import LogEntry, Table
from sessions.screens.context import Address, live_page
from sessions.screens.regions import Painter
from sessions.services import snapshots
from tests.factories import LogEntryFactory
from tests.playbooks.story.party import seat_party

pytestmark = pytest.mark.django_db


def forget(seat):
    Table.objects.filter(code=seat.code).mark_changed()


def lengthen_log(seat, length):
    table = Table.objects.get(code=seat.code)
    LogEntry.objects.bulk_create(
        LogEntryFactory.build(table=table, version=version)
        for version in range(table.version + 1, length + 1)
    )
    Table.objects.filter(pk=table.pk).update(version=length)
    forget(seat)


def queries(seat, path=""):
    with CaptureQueriesContext(connection) as captured:
        seat.page(path)
    return len(captured)


def cold_and_warm(seat):
    forget(seat)
    return queries(seat), queries(seat)


def test_the_dashboards_queries_are_the_same_for_two_cats_and_seven():
    small, large = seat_party(2), seat_party(7)
    for cat in large.cats:
        cat.move(steady=1)
        large.character()
    assert cold_and_warm(small.mc) == cold_and_warm(large.mc)
    assert queries(large.mc) == 1


def test_the_dashboards_queries_are_the_same_for_ten_log_entries_and_ten_thousand():
    short, long = seat_party(2), seat_party(2)
    lengthen_log(short.mc, 10)
    lengthen_log(long.mc, 10_000)
    assert cold_and_warm(short.mc) == cold_and_warm(long.mc)


def test_a_recap_and_a_chapter_read_only_their_own_evenings():
    short, long = seat_party(2), seat_party(2)
    lengthen_log(long.mc, 10_000)
    for party in (short, long):
        for command in ("end_evening", "begin_evening", "end_evening"):
            party.mc.do(command)
    for path in ("recap", "chronicle/"):
        assert queries(short.mc, path) == queries(long.mc, path)


def test_a_players_tap_redraws_part_of_one_row_and_the_log():
    party, painter = seat_party(7), Painter()
    party.character()

    def update():
        snapshot = snapshots.current(party.mc.code)
        address = Address("http://table.test", "play", {})
        return painter.repaint(live_page(snapshot, snapshot.seat_of(party.mc.token), address))

    party["Lynx"].do("key", key="hunter")
    update()
    party["Lynx"].do("key", key="hunter")
    redrawn = re.findall(r'<div id="([^"]+)" class="region">', update())
    lynx = party["Lynx"].id
    assert redrawn == ["bar-latest", f"coins-{lynx}", f"idle-{lynx}", "mc-log"]
