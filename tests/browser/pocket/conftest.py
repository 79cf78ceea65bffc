import shutil

import pytest

from tests.browser.pocket.pocket import Pocket
from tests.cast import open_table
from tests.playbooks.litter import make_cat
from tests.static_host import StaticHost


@pytest.fixture(scope="session")
def first_visit(chromium, pocket_site, passed_kinds, tmp_path_factory):
    """A phone that has opened the site once. It is closed, and so is the site's host."""
    host = StaticHost()
    host.serve(pocket_site)
    phone = Pocket(chromium, tmp_path_factory.mktemp("first-visit"), host.url, passed_kinds).open()
    phone.tab.wait_for_selector("[data-in=preparing]")
    phone.progress = phone.tab.locator("#downloaded").evaluate("bar => bar.value")
    phone.ready().shoot("pocket-home")
    phone.close()
    host.stop()
    assert not phone.faults
    return phone, host


@pytest.fixture
def host(first_visit):
    yield first_visit[1]
    first_visit[1].stop()


@pytest.fixture
def pocket(chromium, first_visit, host, passed_kinds, tmp_path):
    """A copy of that phone, opened again with no network. It may see no console error."""
    profile = shutil.copytree(first_visit[0].profile, tmp_path / "profile", symlinks=True)
    phone = Pocket(chromium, profile, host.url, passed_kinds)
    yield phone.open().ready()
    phone.close()
    shutil.rmtree(profile, ignore_errors=True)
    assert not phone.faults, "\n".join(phone.faults)


@pytest.fixture
def sheet(pocket, server):
    """That phone at Moxie's sheet, which came from a server as a table's file."""
    ana = open_table("gray-city", {"solo": True}, name="Ana", server=server)
    make_cat(ana, "acrocat", name="Moxie")
    pocket.bring(ana.call("GET", "/export").content)
    pocket.follow("Back to the game")
    return pocket.connected()
