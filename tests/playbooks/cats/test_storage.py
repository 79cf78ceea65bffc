import re

import pytest
from django.db import IntegrityError, connection, transaction
from django.test.utils import CaptureQueriesContext

from playbooks.models.cats import Cat, CoinPool, Track
from playbooks.store.city import CityStore
from playbooks.store.seeding import seed
from sessions.screens.context import Address, live_page
from sessions.screens.regions import Painter
from sessions.services import snapshots
from tests.playbooks.litter import make_cat


def queries(work):
    with CaptureQueriesContext(connection) as captured:
        work()
    return [query["sql"] for query in captured]


def writes(work):
    return [sql for sql in queries(work) if "playbooks_" in sql and not sql.startswith("SELECT")]


def test_seeding_again_writes_nothing(db):
    assert writes(seed) == []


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


def test_a_stroke_writes_one_row_however_many_there_are(ana):
    for _ in range(3):
        assert len(writes(lambda: ana.do("draw", points="1,1 2,2"))) == 1


def test_another_cats_tap_sends_a_sheet_next_to_nothing(ana, ben):
    make_cat(ana, "magus")
    other, painter = make_cat(ben, "acrocat"), Painter()

    def update():
        snapshot = snapshots.current(ana.code)
        address = Address("http://table.test", "play", {})
        return painter.repaint(live_page(snapshot, snapshot.seat_of(ana.token), address))

    whole = update()
    other.do("key", key="moonstruck")
    change = update()
    assert re.findall(r'id="([^"]+)" class="region"', change) == ["bar-latest"]
    assert len(change) < len(whole) / 10
