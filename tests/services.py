"""PostgreSQL, Redis, nginx and Caddy, each on a free loopback port, with a temporary folder."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.server import PROJECT, free_port, wait_until


def program(name):
    """Debian keeps some off the PATH."""
    folders = [
        os.environ["PATH"],
        "/usr/sbin",
        *map(str, Path("/usr/lib").glob("postgresql/*/bin")),
    ]
    found = shutil.which(name, path=os.pathsep.join(folders))
    assert found, f"These tests need {name}. `.ci/run` shows how to install it on Debian."
    return found


class Service:
    user = None
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="companion-service-"))
        self.output = self.folder / "output.log"

    def start(self):
        with self.output.open("a") as output:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, user=self.user, stdout=output, stderr=output
            )
        wait_until(self._is_ready, 60)

    def _is_ready(self):
        assert self.process.poll() is None, self.output.read_text()
        try:
            self.connect().close()
        except (OSError, psycopg.OperationalError):
            return False
        return True

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port))

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(60)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *failure):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Service):
    # Without waiting for clients to leave.
    stop_signal = signal.SIGINT

    def __init__(self):
        super().__init__()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        if os.geteuid() == 0:  # It refuses to run as root.
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        options = ["--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale", "-N"]
        subprocess.run(
            [program("initdb"), *options, "data"],
            cwd=self.folder,
            user=self.user,
            stdout=subprocess.DEVNULL,
            check=True,
        )

    def command(self):
        place = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [program("postgres"), "-D", "data", *place, "-c", "fsync=off"]

    def connect(self):
        return psycopg.connect(self.url, autocommit=True)


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        place = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return [program("redis-server"), *place, "--save", ""]


class Nginx(Service):
    site = ""

    def command(self):
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {self.folder / kind};" for kind in kinds)
        self.folder.chmod(0o755)  # Its workers may run as another user.
        settings = self.folder / "nginx.conf"
        settings.write_text(
            "daemon off; pid nginx.pid; error_log stderr; events {}\n"
            f"http {{ access_log off; {folders}\n{self.site} }}"
        )
        return [program("nginx"), "-p", self.folder, "-c", settings, "-e", "stderr"]


class Caddy(Service):
    """The shipped Caddyfile, kept to this machine: its own certificates, and no other port."""

    OFFLINE = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n"

    def __init__(self, name):
        super().__init__()
        self.address = f"{name}:{self.port}"
        self.upstream_port = None

    def command(self):
        shipped = (PROJECT / "deploy" / "Caddyfile").read_text()
        own = f"{{\n{self.OFFLINE}default_bind 127.0.0.1\n"
        (self.folder / "Caddyfile").write_text(shipped.replace("{\n", own, 1))
        variables = {
            "DOMAIN": self.address,
            "UPSTREAM": f"127.0.0.1:{self.upstream_port}",
            "XDG_DATA_HOME": self.folder,
            "XDG_CONFIG_HOME": self.folder,
        }
        return ["env", *(f"{k}={v}" for k, v in variables.items()), program("caddy"), "run"]
