"""Runs the tests that touch storage on a PostgreSQL of their own. Arguments go to pytest."""

import os
import subprocess
import sys

from tests.services import Postgres

CHOSEN = "not browser and not other_browsers and not services and not sqlite"

# Add a test here when it is about what is saved, loaded, locked or queried.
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
    # PostgreSQL refuses some values that SQLite takes, such as a NUL or a huge number.
    "tests/safekeeping/test_fuzzed_api.py",
    "tests/safekeeping/test_homebrew_files.py",
    "tests/safekeeping/test_hosts_page.py",
    "tests/safekeeping/test_import_limits.py",
    "tests/safekeeping/test_seats.py",
    "tests/scaling",
    "tests/sessions",
)

if __name__ == "__main__":
    with Postgres() as postgres:
        status = subprocess.call(
            [sys.executable, "-m", "pytest", "-m", CHOSEN, *STORAGE_TESTS, *sys.argv[1:]],
            env=os.environ | {"TESTS_POSTGRES": postgres.url},
        )
    sys.exit(status)
