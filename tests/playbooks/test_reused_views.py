from dataclasses import replace
from random import Random

import pytest

from sessions.engine.log_lines import sentence_of
from sessions.engine.position import Position, parts_of
from tests.games.examples import EXAMPLES, play_at_random, seat_party


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(2))
def test_what_is_kept_from_earlier_versions_equals_what_is_worked_out_afresh(seed):
    players, _ = seat_party("gray-city", EXAMPLES["gray-city"].SETTINGS[0])
    for turn in play_at_random("gray-city", players, Random(seed), 200):
        kept = turn.player.position
        state, party = parts_of(kept.game, kept.document)
        fresh = Position(kept.game, kept.version, state, party, kept.document)
        for seat in party.seats.values():
            assert kept.view(seat.viewer) == fresh.view(seat.viewer), turn.command
            for entry in kept.recent[-5:]:
                line = sentence_of(fresh, replace(entry), seat.viewer)
                assert sentence_of(kept, entry, seat.viewer) == line
