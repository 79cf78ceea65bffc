"""The database's own guards, which hold even if two processes race."""

import pytest
from django.db import IntegrityError, transaction

from tests.factories import CredentialFactory, LogEntryFactory


@pytest.mark.parametrize(
    ("make", "same", "other"),
    [
        (LogEntryFactory, {"version": 7}, {}),
        (LogEntryFactory, {"order_key": "once"}, {}),
        (CredentialFactory, {"seat": 1}, {}),
        (CredentialFactory, {"token": "one phone"}, {"seat": 2}),
    ],
)
def test_what_is_unique_at_a_table_may_recur_at_another(db, make, same, other):
    first, elsewhere = make(**same), make(**same)
    assert first.table != elsewhere.table
    with pytest.raises(IntegrityError), transaction.atomic():
        make(table=first.table, **same, **other)
