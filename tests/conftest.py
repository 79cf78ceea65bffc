import gc
from random import Random

import pytest
from django.core.cache import cache
from django.utils import translation
from filelock import FileLock
from hypothesis import settings

from companion import cli
from sessions.services import saving
from tests.browser.sweep.stage import Stage
from tests.languages import made_up
from tests.languages.bare_english import Typed
from tests.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spares the garbage collector from walking every imported module again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    """The chance that in-process commands draw from."""
    seeded = Random(1)
    monkeypatch.setattr(saving, "dice", seeded)
    return seeded


@pytest.fixture(autouse=True)
def _rates_start_afresh():
    cache.clear()


@pytest.fixture(autouse=True)
def _english_again():
    """A request in this process leaves its language active."""
    yield
    translation.deactivate()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real `companion serve`, shared by every test that neither stops nor fills it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def made_up_server(tmp_path_factory):
    """It also speaks the made-up language. Its dice are seeded, so each run sees the same words."""
    with made_up.teach(Stage(tmp_path_factory.mktemp("made-up"))) as running:
        yield running


@pytest.fixture
def typed(monkeypatch):
    return Typed(monkeypatch)


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory, worker_id):
    """Shared by the run's processes. Each xdist worker has a folder inside it."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def pocket_site(run_folder):
    folder = run_folder / "pocket-site"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            cli.main(["pocket", str(folder)])
    return folder
