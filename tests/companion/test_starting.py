"""Starting without typing, and installing. Windows and macOS are only simulated here."""

import json
import os
import re
import shlex
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest
from packaging.requirements import Requirement

from companion.hosting import database
from tests.cast import open_table
from tests.safekeeping.running import succeeds
from tests.server import PROJECT, Server, clean_environment, wait_until


def script(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


@pytest.mark.sqlite
def test_a_start_opens_the_hosts_page_and_a_second_start_opens_the_same(tmp_path):
    opened = tmp_path / "opened"
    browser = {"BROWSER": str(script(tmp_path / "browser", f'echo "$1" >> {opened}'))}
    # The tests may themselves run under `nohup`.
    hears_hangups = "import signal as s; s.signal(s.SIGHUP, s.SIG_DFL); import companion.__main__"
    command = [sys.executable, "-c", hears_hangups, "serve"]
    with Server(tmp_path, command=command, env=browser) as server:
        wait_until(opened.exists)
        for port in (server.port, 0):
            told = succeeds("serve", *server.place(), "--port", port, **browser)
            assert "already running" in told and server.hosts_link in told
        assert opened.read_text().split() == [server.hosts_link] * 3

        host = open_table("ghosts", server=server)
        link = succeeds("recover", host.code, "--data", server.data, PYTHONIOENCODING="cp1252")
        assert f"{server.url}/t/{host.code}/claim/" in link and "??" not in link

        server.process.send_signal(signal.SIGHUP)
        server.process.wait(30)
        assert list(server.data.glob("backups/auto-*"))


def test_a_busy_port_is_passed_over_on_request_and_no_compiled_extra_is_needed(tmp_path):
    without = (
        "import sys; sys.modules.update(uvloop=None, httptools=None); import companion.__main__"
    )
    server = Server(tmp_path, command=[sys.executable, "-c", without, "serve"])
    with socket.create_server(("127.0.0.1", server.port)):
        command = [*server.command, *server.place(), "--next-free-port"]
        with server.output.open("w") as output:
            server.process = subprocess.Popen(
                command, cwd=PROJECT, env=clean_environment(), stdout=output, stderr=output
            )
        try:
            wait_until(lambda: "Ctrl+C" in server.output.read_text(), 120)
            port = int(re.search(r"127.0.0.1:(\d+)/host/", server.hosts_link)[1])
            assert port > server.port
            server.port = port
            server.http.base_url = server.url
            with open_table("ghosts", server=server).socket() as live:
                assert '"version"' in live.recv(30)
        finally:
            server.__exit__()


@pytest.fixture
def folder(tmp_path):
    """The launchers in a folder with a space in its name, and a PATH with no Python."""
    scripts = shutil.copytree(PROJECT / "scripts", tmp_path / "my games")
    (scripts / "run").write_text("import sys; print('started with', *sys.argv[1:])")
    (tmp_path / "bin").mkdir()
    for tool in ("dirname", "sh"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    return scripts


def launch(launcher, **variables):
    variables["PATH"] = str(launcher.parent.parent / "bin")
    return subprocess.run(
        [launcher], cwd="/", env=variables, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )


def test_a_launcher_passes_over_an_old_python_or_says_where_to_get_one(folder):
    programs = folder.parent / "bin"
    script(programs / "python3.11", "exit 1")
    done = launch(folder / "start-linux.sh")
    assert done.returncode == 1 and "https://www.python.org/downloads/" in done.stdout
    script(programs / "python3", f'exec {sys.executable} "$@"')
    for name in ("start-linux.sh", "start-macos.command"):
        assert launch(folder / name).stdout == "started with --browser --next-free-port\n"


def test_from_a_file_manager_the_linux_launcher_opens_a_terminal(folder):
    programs = folder.parent / "bin"
    script(programs / "python3", f'exec {sys.executable} "$@"')
    script(programs / "konsole", 'echo in a terminal; shift; exec "$@"')
    assert launch(folder / "start-linux.sh", DISPLAY=":9").stdout.startswith(
        "in a terminal\nstarted"
    )


def test_on_windows_ctrl_c_lets_the_server_finish_and_prints_no_traceback(tmp_path):
    (tmp_path / "slow_to_stop.py").write_text(
        "import time\ntry:\n print('up', flush=True); time.sleep(60)\n"
        "except KeyboardInterrupt:\n time.sleep(0.5); print('saved')"
    )
    as_windows = (
        "import sys, environment as it; it.IS_WINDOWS, it.PYTHON = True, sys.executable; "
        "it.hand_over('slow_to_stop')"
    )
    with subprocess.Popen(
        [sys.executable, "-c", as_windows],
        cwd=tmp_path,
        env=clean_environment(PYTHONPATH=str(PROJECT / "scripts")),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        # A test run in the background may have it ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        text=True,
    ) as process:
        assert process.stdout.readline() == "up\n"
        os.killpg(process.pid, signal.SIGINT)
        assert (process.stdout.read(), process.wait()) == ("saved\n", 0)


def test_a_network_share_is_named_to_sqlite_without_a_host(tmp_path):
    share = PureWindowsPath(r"\\nas\games\my backup.sqlite3")
    assert database.uri_of(share) == "file:////nas/games/my%20backup.sqlite3"
    assert database.uri_of(PureWindowsPath(r"C:\a.sqlite3")) == "file:///C:/a.sqlite3"
    # Here two slashes lead to the root, so this share is a real folder.
    uri = database.uri_of(PureWindowsPath(f"/{tmp_path}/file"))
    with closing(sqlite3.connect(uri, uri=True)) as file:
        file.execute("CREATE TABLE anything (a)")
    assert (tmp_path / "file").exists()


@pytest.mark.parametrize("machine", ["armv6l", "armv7l", "aarch64", "x86_64"])
def test_a_raspberry_pi_is_spared_the_compiled_extras(machine):
    lines = (PROJECT / "scripts/requirements/run.txt").read_text().splitlines()
    system = {"platform_machine": machine, "sys_platform": "linux"}
    needs = (Requirement(line) for line in lines)
    names = {need.name for need in needs if not need.marker or need.marker.evaluate(system)}
    compiled = names & {"httptools", "pyyaml", "uvloop", "watchfiles"}
    assert compiled == ({"httptools", "uvloop"} if machine == "x86_64" else set())


def test_the_dockerfile_copies_all_that_a_wheel_needs_and_its_commands_work(tmp_path):
    recipe, source = (PROJECT / "deploy/Dockerfile").read_text(), tmp_path / "source"
    source.mkdir()
    for line in re.findall(r"(?m)^COPY (?!--)(.*)", recipe):
        *origins, target = shlex.split(line)
        for origin in (PROJECT / name for name in origins):
            (shutil.copytree if origin.is_dir() else shutil.copy)(origin, source / target)
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True
    )
    shutil.unpack_archive(next(source.glob("dist/*.whl")), tmp_path / "site", "zip")

    health, start = (json.loads(found) for found in re.findall(r"CMD (.*)", recipe))
    public = {"COMPANION_PUBLIC_URL": "https://cats.test"}
    command = [sys.executable, "-m", *start]
    with Server(tmp_path, command=command, cwd=tmp_path / "site", env=public) as server:
        check = health[2].replace(":8000", f":{server.port}")
        subprocess.run([sys.executable, "-c", check], env={}, check=True)
        assert open_table("gray-city", server=server).view["is_mc"]
