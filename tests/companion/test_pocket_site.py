"""`companion pocket`, and serving what it writes."""

import json
import re
from dataclasses import replace

import pytest
from django.core.exceptions import ImproperlyConfigured

from companion import cli
from companion.config import environment
from companion.pocket.site import packages, writing
from tests.server import PROJECT, Server
from tests.static_host import StaticHost


def failure_of(folder):
    with pytest.raises(SystemExit) as exit:
        cli.main(["pocket", str(folder)])
    return str(exit.value)


@pytest.fixture
def index(tmp_path, monkeypatch):
    """A package index with one wheel, and an empty cache. Gives the wheel's pin and its file."""
    pin = next(it for it in packages.pins() if it.name == "sqlparse")
    content = packages.cached(pin)
    (page := tmp_path / "index" / pin.name).mkdir(parents=True)
    (page / "index.html").write_text(f'<a href="../{pin.file}#sha256=0">{pin.file}</a>')
    (wheel := page.parent / pin.file).write_bytes(content)
    host = StaticHost()
    host.serve(page.parent)
    monkeypatch.setenv("PIP_INDEX_URL", host.url)
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", host.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(packages, "CACHE", tmp_path / "cache")
    yield pin, wheel
    host.stop()


def test_the_pinned_wheels_are_the_versions_that_a_server_runs():
    locked = (PROJECT / "scripts/requirements/run.txt").read_text()
    versions = dict(re.findall(r"(?m)^([\w-]+)==(\S+)", locked))
    wheels = {pin.name: pin.version for pin in packages.pins() if pin.is_wheel}
    assert "django" in wheels
    assert wheels.items() <= versions.items(), "Run scripts/lock."


def test_a_package_is_fetched_once_and_again_if_the_cache_is_damaged(index):
    pin, wheel = index
    content = wheel.read_bytes()
    assert "sqlparse/__init__.py" in packages.files_of(pin)
    (packages.CACHE / pin.file).write_bytes(b"cut")
    assert packages.cached(pin) == content
    wheel.unlink()
    assert packages.cached(pin) == content


def test_a_package_with_another_hash_is_refused_and_not_cached(index):
    pin, wheel = index
    wheel.write_bytes(wheel.read_bytes() + b"!")
    with pytest.raises(packages.Unobtainable, match="its hash differs"):
        packages.files_of(pin)
    with pytest.raises(packages.Unobtainable, match="has no other"):
        packages.files_of(replace(pin, file="other.whl"))
    assert not packages.CACHE.exists()


def test_a_registry_that_fails_is_named_and_nothing_is_written(index, tmp_path):
    assert "127.0.0.1 did not give pyodide" in failure_of(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (file := tmp_path / "index.html").write_text("mine")
    assert "holds other files" in failure_of(tmp_path)
    assert "is a file" in failure_of(file)
    assert list(tmp_path.iterdir()) == [file]


def test_a_site_is_written_over_an_earlier_one_whose_own_files_stay(tmp_path):
    def site(build):
        names = (f"parts/{build}.bin", f"static/{build}/pocket/shell.js", writing.LISTING)
        return writing.Site(build, dict.fromkeys(names, build.encode()), 0)

    writing.write(site("old"), tmp_path)
    (tmp_path / "CNAME").touch()
    writing.write(site("new"), tmp_path)
    files = {it.relative_to(tmp_path).as_posix() for it in tmp_path.rglob("*") if it.is_file()}
    assert files == {"CNAME", *site("new").files}


def test_a_server_serves_the_site_and_its_own_pages_load_none_of_it(pocket_site, tmp_path):
    with Server(tmp_path, env={"COMPANION_POCKET": str(pocket_site)}) as server:
        home = server.http.get("/").text
        assert re.findall(r'="([^"]*pocket[^"]*)"', home) == ["/pocket/"]
        assert server.http.get("/pocket/").text == (pocket_site / "index.html").read_text()
        assert "javascript" in server.http.get("/pocket/service-worker.js").headers["content-type"]
        part = server.http.get("/pocket/pocket.json").json()["parts"]["project"]["sha256"]
        assert packages.sha256(server.http.get(f"/pocket/parts/{part}.bin").content) == part
    manifest = json.loads((pocket_site / "app.webmanifest").read_text())
    assert all((pocket_site / icon["src"]).is_file() for icon in manifest["icons"])


def test_a_server_refuses_a_folder_that_is_no_site(tmp_path, monkeypatch):
    monkeypatch.setenv("COMPANION_POCKET", str(tmp_path))
    with pytest.raises(ImproperlyConfigured, match="companion pocket DIR"):
        environment.pocket_site("COMPANION_POCKET")
