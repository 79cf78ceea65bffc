import re
import socket
import stat
import subprocess
import sys

import pytest
from django.db import connection

from tests.cast import open_table
from tests.safekeeping.running import succeeds
from tests.server import PROJECT, Server, clean_environment


def failure_of(*arguments):
    command = [sys.executable, "-m", "companion", "serve", "--host", "127.0.0.1", *arguments]
    done = subprocess.run(
        command, cwd=PROJECT, env=clean_environment(), capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_a_busy_port_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port} is already in use" in failure_of("--port", port, "--data", tmp_path)


@pytest.mark.parametrize("folder", ["file", "file/below"])
def test_a_folder_that_cannot_be_written_gets_one_clear_line(tmp_path, folder):
    (tmp_path / "file").touch()
    assert "cannot write to" in failure_of("--port", "0", "--data", tmp_path / folder)


def test_a_file_that_is_no_database_gets_one_clear_line_and_is_left_alone(tmp_path):
    database = tmp_path / "companion.sqlite3"
    database.write_text("a shopping list" * 100)
    assert "not a database" in failure_of("--port", "0", "--data", tmp_path)
    assert database.read_text() == "a shopping list" * 100


def test_start_up_prints_the_address_and_its_qr_code(server):
    output = server.output.read_text()
    assert f"{server.url}/" in output
    assert "█" in output


def test_the_manifest_is_served_as_one(server):
    address = re.search(r'href="([^"]+\.webmanifest)"', server.http.get("/").text)[1]
    assert server.http.get(address).headers["content-type"] == "application/manifest+json"


@pytest.mark.sqlite
def test_a_commit_is_synced_past_the_drives_cache(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_debug_is_off(server):
    assert "There is no page at this address" in server.http.get("/no/such/page").text


def test_the_key_and_the_tables_outlast_a_restart(own_server):
    key = own_server.data / "secret-key"
    first_key, host = key.read_text(), open_table("gray-city", server=own_server)
    before = host.document
    own_server.stop()
    own_server.start()
    assert (key.read_text(), host.document) == (first_key, before)
    assert stat.S_IMODE(key.stat().st_mode) == 0o600


def test_manage_py_migrates_and_serves_with_sockets(tmp_path):
    class DevelopmentServer(Server):
        def place(self):
            return [f"127.0.0.1:{self.port}", "--noreload"]

    data, manage = {"COMPANION_DATA": str(tmp_path / "data")}, [sys.executable, "manage.py"]
    server = DevelopmentServer(tmp_path, command=[*manage, "runserver"], env=data)
    variables = clean_environment(**server.env)
    subprocess.run([*manage, "migrate"], cwd=PROJECT, env=variables, check=True)
    with server:
        host = open_table("gray-city", server=server)
        with host.socket() as live:
            assert host.code in live.recv(15)


def test_a_terminal_that_knows_only_ascii_gets_the_words_and_no_broken_qr_code(tmp_path):
    ascii_only = {"PYTHONIOENCODING": "ascii"}
    with Server(tmp_path, env=ascii_only) as server:
        output = server.output.read_text()
    assert server.url in output and "??" not in output
    assert "Ship?s Cat" in succeeds("check", "fixtures/example-playbook.json", **ascii_only)
