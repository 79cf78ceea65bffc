import re
import sys

import httpx
import pytest

from tests.server import Server

DEMO = [sys.executable, "-m", "companion", "demo"]


class WithoutData(Server):
    def place(self):
        return super().place()[:-2]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("demo"), command=DEMO) as running:
        yield running


def visit(server, seat, cookies=None):
    with httpx.Client(base_url=server.url, trust_env=False, cookies=cookies) as browser:
        door = browser.get("/demo/").text
        csrf = re.search(r'name="csrfmiddlewaretoken" value="(.*?)"', door)[1]
        form = {"csrfmiddlewaretoken": csrf, "seat": seat}
        return browser.post("/demo/", data=form, follow_redirects=True)


def test_the_printed_link_offers_the_mc_and_four_cats(demo):
    assert f"{demo.url}/demo/" in demo.output.read_text()
    seats = re.findall(r'name="seat" value="(\w+)"', demo.http.get("/demo/").text)
    assert seats == ["mc", "2", "3", "4", "5", "display"]


def test_a_visitor_sees_the_table_in_mid_play_from_the_chosen_seat(demo):
    dashboard, sheet = visit(demo, "mc").text, visit(demo, "3").text
    assert dashboard.count('<article class="cat-row') == 4
    assert "Queen Foxglove" in dashboard and "A worse outcome" in dashboard and "Opal" in dashboard
    assert "Skunkbuster" in sheet and "Opal" not in sheet
    assert visit(demo, "99").status_code == 404


def test_the_demo_leaves_a_devices_real_token_alone(demo):
    response = visit(demo, "mc", {"companion_device": "x" * 43})
    for answer in (*response.history, response):
        assert "companion_demo" in answer.cookies and "companion_device" not in answer.cookies


def test_an_ordinary_server_has_no_such_door(server):
    assert server.http.get("/demo/").status_code == 404


def test_without_a_data_folder_the_demo_leaves_nothing_behind(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    real = tmp_path / "real"
    with WithoutData(
        tmp_path, command=DEMO, env={"TMPDIR": str(scratch), "COMPANION_DATA": str(real)}
    ):
        assert list(scratch.glob("*/*.sqlite3"))
    assert not list(scratch.iterdir()) and not real.exists()
