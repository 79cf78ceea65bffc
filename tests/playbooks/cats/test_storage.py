import re

import pytest
from django.db import IntegrityError, connection, transaction
from django.test.utils import CaptureQueriesContext

from playbooks.models.cats import Cat, CoinPool, Track
from playbooks.models.playbooks import Key, Playbook
from playbooks.store.city import CityStore
from playbooks.store.playbooks import install_built_in
from sessions import snapshots
from sessions.pages.regions import Painter
from sessions.pages.screens import Address, live_context
from tests.playbooks.litter import make_cat


def queries(work):
    with CaptureQueriesContext(connection) as captured:
        work()
    return [query["sql"] for query in captured]


def writes(work):
    return [sql for sql in queries(work) if "playbooks_" in sql and not sql.startswith("SELECT")]


def test_the_built_in_playbooks_are_installed_and_then_left_alone(db):
    assert Playbook.objects.count() == 7
    assert writes(install_built_in) == []
    Key.objects.filter(slug="explorer").update(coins=1)
    assert len(writes(install_built_in)) == 1
    assert Key.objects.get(playbook__slug="acrocat", slug="explorer").coins == 5


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (CoinPool, {"pool": -1}),
        (CoinPool, {"hidden": 1000}),
        (Track, {"marked": 6}),
        (Track, {"marked": -1}),
    ],
)
def test_the_database_keeps_pools_and_boxes_in_range(ana, model, change):
    make_cat(ana, "dandy")
    with pytest.raises(IntegrityError), transaction.atomic():
        model.objects.update(**change)


def test_more_cats_add_no_queries_and_a_coin_writes_two_rows(ana):
    cat = make_cat(ana, "dandy")
    table_id = Cat.objects.get().table_id
    few = queries(lambda: CityStore().load(table_id))
    for _ in range(5):
        make_cat(ana, "gremlin").move()
    assert len(queries(lambda: CityStore().load(table_id))) == len(few)
    assert len(writes(lambda: cat.do("adjust", pool=1))) == 2


def test_another_cats_tap_sends_a_sheet_next_to_nothing(ana, ben):
    make_cat(ana, "magus")
    other, painter = make_cat(ben, "acrocat"), Painter()

    def update():
        snapshot = snapshots.current(ana.code)
        address = Address("http://table.test", "play", {})
        return painter.repaint(live_context(snapshot, snapshot.seat_of(ana.token), address))

    whole = update()
    other.do("key", key="moonstruck")
    change = update()
    assert re.findall(r'id="([^"]+)" class="region"', change) == ["bar-latest"]
    assert len(change) < len(whole) / 10
