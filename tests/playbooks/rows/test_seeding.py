"""The fixtures fill the built-in playbooks' rows, and then leave them alone."""

import subprocess
import sys

from playbooks.models.entries import Key
from playbooks.models.playbooks import Playbook
from playbooks.rules.cats import library
from playbooks.store import playbooks
from playbooks.store.seeding import seed
from tests.cast import open_table
from tests.playbooks.litter import make_cat
from tests.server import PROJECT, Server, clean_environment


def ship(monkeypatch, slug, **changes):
    """Stands for a new release, with another fixture for that playbook."""
    shipped = library.shipped() | {slug: library.shipped()[slug].model_copy(update=changes)}
    monkeypatch.setattr(library, "shipped", lambda: shipped)


def test_the_rows_say_all_that_the_fixtures_do(db):
    assert playbooks.load(None) == library.shipped() and len(library.shipped()) == 7


def test_only_a_playbook_whose_fixture_changed_is_seeded_again(ana, monkeypatch):
    cat = make_cat(ana, "dandy")
    Key.objects.update(coins=1)
    Playbook.objects.filter(slug="magus").delete()
    ship(monkeypatch, "dandy", injured_boxes=6)
    seed()
    assert set(Key.objects.exclude(coins=1).values_list("playbook__slug", flat=True)) == {"dandy"}
    assert not Playbook.objects.filter(slug="magus").exists()
    assert cat["boxes"]["injured"] == 6


def test_a_new_fixture_that_does_not_fit_a_cat_waits_until_it_does(ana, monkeypatch, caplog):
    cat = make_cat(ana, "dandy")
    cat.do("mark", track="injured", boxes=4)
    ship(monkeypatch, "dandy", injured_boxes=3)
    seed()
    assert cat["boxes"]["injured"] == 5 and "does not fit" in caplog.text
    cat.do("mark", track="injured", boxes=1)
    seed()
    assert cat["boxes"]["injured"] == 3


def test_a_key_changed_by_another_process_pays_at_once_and_after_a_restart(tmp_path):
    edit = (
        "from playbooks.models.entries import Key; from django.core.management import call_command;"
        "Key.objects.filter(slug='explorer').update(coins=1); call_command('migrate')"
    )
    with Server(tmp_path) as server:
        cat = make_cat(open_table("gray-city", server=server).join("Ana"), "acrocat", "explorer")
        subprocess.run(
            [sys.executable, "manage.py", "shell", "--command", edit],
            cwd=PROJECT,
            env=clean_environment(COMPANION_DATA=str(server.data), **server.env),
            check=True,
        )
        cat.do("key", key="explorer")
        assert cat["pool"] == 10
    with Server(tmp_path, env=server.env) as cat.player.server:
        cat.do("key", key="explorer")
        assert cat["pool"] == 11
