"""A real server in a process of its own."""

import atexit
import functools
import getpass
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psycopg
from filelock import FileLock

PROJECT = Path(__file__).resolve().parent.parent
# Below the ports of outgoing connections, and with room for `--next-free-port` after each.
PORTS = range(20_000, 32_000, 20)
# The server closes an idle connection after 5 seconds, which would reset a request sent just then.
BRIEF_REUSE = httpx.Limits(keepalive_expiry=2)


def free_port():
    """Every test process counts on from one file, so a stopped server keeps its port."""
    counter = Path(tempfile.gettempdir()) / f"companion-test-port-{getpass.getuser()}"
    with FileLock(f"{counter}.lock"):
        counter.touch()
        last = int(counter.read_text() or PORTS[-1])
        port = next(filter(_is_free, [*range(last + PORTS.step, PORTS.stop, PORTS.step), *PORTS]))
        counter.write_text(str(port))
    return port


def _is_free(port):
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def clean_environment(**extra):
    """The tests' own Django settings must not reach a server."""
    ours = ("DJANGO_", "COMPANION_", "DATABASE_URL", "REDIS_URL", "BROWSER")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)} | extra


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "Waited too long."
        time.sleep(0.05)
    return found


def new_database(postgres, copy_of="template1"):
    """Given the address of a database, gives that of a new one beside it."""
    name = f"companion_{secrets.token_hex(4)}"
    with psycopg.connect(postgres, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of}")
    return f"{postgres.rpartition('/')[0]}/{name}"


@functools.cache
def _after_a_first_start():
    """A data folder to copy, since migrating and collecting the static files take seconds."""
    folder = tempfile.mkdtemp(prefix="companion-first-start-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    with Server(folder, env={"DATABASE_URL": ""}, from_nothing=True) as server:
        return server.data


@functools.cache
def _migrated(postgres):
    url = new_database(postgres)
    with tempfile.TemporaryDirectory() as folder, Server(folder, env={"DATABASE_URL": url}):
        return url.rpartition("/")[2]


def ready_database(postgres):
    """As after a first start, since migrating takes seconds."""
    return new_database(postgres, _migrated(postgres))


class Server:
    def __init__(
        self, folder, *, command=None, arguments=(), cwd=PROJECT, env=None, from_nothing=None
    ):
        """Unless `from_nothing` says which, only another command or project starts with no data."""
        self.data = Path(folder) / "data"
        self.output = Path(folder) / "server.log"
        self.port = free_port()
        self.host = "127.0.0.1"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30, limits=BRIEF_REUSE)
        self.command = [*(command or [sys.executable, "-m", "companion", "serve"]), *arguments]
        self.cwd, self.env = cwd, env or {}
        self._from_nothing = (command or cwd != PROJECT) if from_nothing is None else from_nothing
        if (postgres := os.environ.get("TESTS_POSTGRES")) and "DATABASE_URL" not in self.env:
            database = new_database if self._from_nothing else ready_database
            self.env = {"DATABASE_URL": database(postgres)} | self.env
        if self.env.get("DATABASE_URL"):  # There, the backup on stopping takes seconds.
            self.env = {"COMPANION_AUTO_BACKUPS": "off"} | self.env

    @property
    def url(self):
        return f"http://{self.host}:{self.port}"

    @property
    def hosts_link(self):
        """As the last start printed it."""
        return re.findall(r"(?m)^    (\S+/host/\S+)$", self.output.read_text())[-1]

    def move_to(self, host):
        """Starts again at another loopback address, as after a new lease from the router."""
        self.stop()
        self.host = host
        self.http.base_url = self.url
        self.start()

    def place(self):
        return ["--host", self.host, "--port", str(self.port), "--data", str(self.data)]

    def lay_out_data(self):
        if not self._from_nothing and not self.data.exists():
            unwanted = [
                "secret-key",
                "server.*",
                *(["*.sqlite3*"] if self.env.get("DATABASE_URL") else []),
            ]
            shutil.copytree(
                _after_a_first_start(), self.data, ignore=shutil.ignore_patterns(*unwanted)
            )

    def start(self, health=200):
        self.lay_out_data()
        with self.output.open("a") as output:
            self.process = subprocess.Popen(
                [*self.command, *self.place()],
                cwd=self.cwd,
                env=clean_environment(**self.env),
                stdout=output,
                stderr=output,
            )
        wait_until(lambda: self._answers(health), 120)

    def _answers(self, health):
        assert self.process.poll() is None, self.output.read_text()
        try:
            return self.http.get("/healthz").status_code == health
        except httpx.TransportError:
            return False

    def stop(self):
        self.process.terminate()
        self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait(30)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *failure):
        self.stop()
        self.http.close()
        assert "Traceback" not in self.output.read_text(), self.output.read_text()[-6000:]
