"""A process that missed some commands brings its snapshot up to date."""

from random import Random

import pytest

from sessions import snapshots
from sessions.models import LogEntry
from tests.games.examples import play_at_random, seat_party
from tests.sessions.evening import Evening

pytestmark = pytest.mark.django_db


def as_a_process_that_kept(old):
    snapshots._known.clear()
    snapshots.keep(old)
    return snapshots.current(old.code)


def test_it_reaches_the_state_that_the_commands_made():
    players, _ = seat_party("gray-city", {})
    old = snapshots.current(players[0].code)
    for number, turn in enumerate(play_at_random("gray-city", players, Random(5), 120)):
        if number % 3:
            truth = turn.player.position
            old = as_a_process_that_kept(old)
            assert (old.position.document, old.position.recent) == (truth.document, truth.recent)


def test_it_reads_the_games_own_rows_only_if_the_log_cannot_tell(django_assert_max_num_queries):
    evening = Evening()
    old, pool = snapshots.current(evening.mc.code), evening.pool(evening.kite)
    evening.ana.do("adjust", cat=evening.kite, pool=1)
    with django_assert_max_num_queries(8):
        assert as_a_process_that_kept(old).position.state.cats[evening.kite].pool == pool + 1

    # As if a backup had been restored, and play had gone another way since.
    entries = LogEntry.objects.filter(table_id=old.table_id)
    entries.update(at="2020-01-01T00:00Z", changed="[]", changes="[]")
    assert as_a_process_that_kept(old).position.state.cats[evening.kite].pool == pool + 1
