"""The database's own guards, which hold even if two processes race."""

import pytest
from django.core import serializers
from django.db import IntegrityError, transaction
from django.db.models import RestrictedError

from sessions.engine.messages import msg
from sessions.models import SeatLink
from tests.factories import (
    CredentialFactory,
    LogEntryFactory,
    PastGameFactory,
    SeatFactory,
    SeatLinkFactory,
    TableFactory,
)


@pytest.mark.parametrize(
    ("make", "same"),
    [
        (LogEntryFactory, {"version": 7}),
        (LogEntryFactory, {"order_key": "once"}),
        (SeatFactory, {"number": 5}),
        (PastGameFactory, {"key": "first"}),
        (CredentialFactory, {"token": "one phone"}),
    ],
)
def test_what_is_unique_at_a_table_may_recur_at_another(db, make, same):
    first, elsewhere = make(**same), make(**same)
    assert first.table != elsewhere.table
    with pytest.raises(IntegrityError), transaction.atomic():
        make(table=first.table, **same)


def test_a_seat_has_one_link(db):
    first = SeatLinkFactory()
    with pytest.raises(IntegrityError), transaction.atomic():
        SeatLinkFactory(seat=first.seat)


def test_the_hosts_seat_is_deleted_only_with_its_table(db):
    table = TableFactory()
    with pytest.raises(RestrictedError):
        table.host.delete()
    assert table.delete()[1] == {"tables.Table": 1, "tables.Seat": 1}


def test_a_link_to_another_seat_is_usable_only_if_the_host_made_it(db):
    table = TableFactory()
    ben, cy, dee = SeatFactory.create_batch(3, table=table)
    usable = {SeatLinkFactory(seat=ben), SeatLinkFactory(seat=cy, maker=table.host)}
    SeatLinkFactory(seat=dee, maker=ben)
    assert set(SeatLink.objects.usable()) == usable


def test_a_message_survives_dumpdata(db):
    table = TableFactory(summary=msg("Round {round}", round=3))
    [loaded] = serializers.deserialize("json", serializers.serialize("json", [table]))
    summary = loaded.object.summary
    assert (summary.id, summary.parameters) == ("Round {round}", {"round": 3})
