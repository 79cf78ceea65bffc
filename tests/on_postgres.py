"""Runs the tests that touch storage on a PostgreSQL of their own. Arguments go to pytest."""

import os
import subprocess
import sys

from tests.services import Postgres

CHOSEN = "not browser and not other_browsers and not services and not sqlite"

# Add a test here when it is about what is saved, loaded, locked or queried. Any test marked
# `odd_values` must be here: PostgreSQL refuses values that SQLite takes, such as a NUL.
STORAGE_TESTS = (
    "tests/companion/test_serve.py",
    "tests/formats",
    "tests/games/test_every_game.py::test_random_play_keeps_the_invariants_and_reaches_every_command",
    "tests/games/test_every_game.py::test_the_state_survives_the_database",
    "tests/games/test_every_game.py::test_undo_and_redo_restore_and_a_refusal_or_a_retry_changes_nothing",
    "tests/games/test_typed_text.py::test_long_text_is_saved_exported_and_imported_unchanged_and_shown_as_text",
    "tests/groups/test_groups.py",
    "tests/groups/test_recording.py",
    "tests/groups/test_statistics.py",
    "tests/playbooks/cats/test_files.py",
    "tests/playbooks/cats/test_storage.py",
    "tests/playbooks/editor/test_drafts.py",
    "tests/playbooks/story/test_campaign.py",
    "tests/playbooks/story/test_dashboard_cost.py",
    "tests/playbooks/story/test_pictures.py",
    "tests/playbooks/world/test_drawing.py",
    "tests/safekeeping/test_asking.py",
    "tests/safekeeping/test_devices.py",
    "tests/safekeeping/test_exports.py",
    "tests/safekeeping/test_fuzzed_api.py",
    "tests/safekeeping/test_homebrew_files.py",
    "tests/safekeeping/test_hosts_page.py",
    "tests/safekeeping/test_import_limits.py",
    "tests/safekeeping/test_seats.py",
    "tests/scaling",
    "tests/sessions",
)

# These store nothing that differs between the games whose state is one column of text.
ONE_BOARD_GAME_WILL_DO = (
    "test_a_file_holds_nothing_that_opens_a_seat",
    "test_a_game_stays_sound_when_a_player_leaves_in_mid_play",
    "test_a_line_that_only_the_host_could_read_stays_so",
    "test_a_secret_from_the_host_changes_nothing_in_the_file",
    "test_random_play_keeps_the_invariants_and_reaches_every_command",
    "test_undo_and_redo_restore_and_a_refusal_or_a_retry_changes_nothing",
)


def pytest_collection_modifyitems(config, items):
    from sessions.games import all_games  # Needs Django set up.

    _, *others = (slug for slug, game in all_games().items() if not game.store)
    alike = [
        item
        for item in items
        if item.originalname in ONE_BOARD_GAME_WILL_DO and item.callspec.params["slug"] in others
    ]
    config.hook.pytest_deselected(items=alike)
    items[:] = [item for item in items if item not in alike]


if __name__ == "__main__":
    with Postgres() as postgres:
        pytest = [sys.executable, "-m", "pytest", "-p", "tests.on_postgres"]
        status = subprocess.call(
            [*pytest, "-m", CHOSEN, *STORAGE_TESTS, *sys.argv[1:]],
            env=os.environ | {"TESTS_POSTGRES": postgres.url},
        )
    sys.exit(status)
