import pytest

from tests.browser.sweep.presses import PHONE
from tests.browser.sweep.stage import Stage
from tests.browser.sweep.thumb import Thumb


@pytest.fixture(scope="session")
def stage(tmp_path_factory):
    with Stage(tmp_path_factory.mktemp("stage")) as running:
        yield running


@pytest.fixture
def server(stage):
    """In place of the shared server, which other tests need as they left it."""
    return stage


@pytest.fixture
def thumb(device):
    return Thumb(device(size=(PHONE["width"], PHONE["height"]), reduced_motion="reduce"))
