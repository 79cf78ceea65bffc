"""docs/scaling.md, followed as written. Only its name, ports and certificate are exchanged."""

import json
import re
import shlex
import socket
import ssl
import subprocess

import httpx
import pytest
from websockets.sync.client import connect

from tests.scaling.watching import shown
from tests.server import PROJECT, Server, free_port
from tests.services import Nginx, program

pytestmark = pytest.mark.services

PAGE = (PROJECT / "docs" / "scaling.md").read_text("utf-8")
NAME = "cats.test"


def block(language, holding="", **exchanges):
    blocks = re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)
    (text,) = (each for each in blocks if holding in each)
    for written, ours in exchanges.items():
        assert written in text
        text = text.replace(written, str(ours))
    return text


class Site:
    """A browser's view of the server: everything goes through nginx, and checks its certificate."""

    def __init__(self, nginx, plain_port):
        self.port, self.plain_port = nginx.port, plain_port
        self.origin = f"https://{NAME}:{self.port}"
        self.tls = ssl.create_default_context(cafile=nginx.folder / "fullchain.pem")
        self.http = httpx.Client(verify=self.tls, trust_env=False, timeout=60)

    def request(self, method, path, headers=(), **options):
        headers = {"Host": f"{NAME}:{self.port}", "Origin": self.origin, **dict(headers)}
        address, named = f"https://127.0.0.1:{self.port}{path}", {"sni_hostname": NAME}
        return self.http.request(method, address, headers=headers, extensions=named, **options)

    def socket(self, path, **headers):
        line = socket.create_connection(("127.0.0.1", self.port))
        address = f"wss://{NAME}:{self.port}{path}"
        return connect(
            address, sock=line, ssl=self.tls, origin=self.origin, additional_headers=headers
        )


@pytest.fixture
def site(postgres, redis, tmp_path):
    nginx, plain_port = Nginx(), free_port()
    with postgres.connect() as database:
        for statement in block("sql").splitlines():
            database.execute(statement)

    places = {"cats.example.org": f"{NAME}:{nginx.port}", "5432": postgres.port, "6379": redis.port}
    *exports, command = block("sh", "companion serve", **places).splitlines()
    variables = dict(line.removeprefix("export ").split("=", 1) for line in exports)
    server = Server(tmp_path, arguments=shlex.split(command)[2:], env=variables)

    key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem"
    request = (
        f"req -x509 {key} -out fullchain.pem -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    )
    subprocess.run([program("openssl"), *request.split()], cwd=nginx.folder, check=True)
    places = {
        "/etc/letsencrypt/live/cats.example.org": nginx.folder,
        "cats.example.org": NAME,
        "127.0.0.1:8000": f"127.0.0.1:{server.port}",
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        "listen 443": f"listen 127.0.0.1:{nginx.port}",
    }
    nginx.site = block("nginx", **places)
    with server, nginx:
        yield Site(nginx, plain_port)


def test_a_table_is_played_through_nginx_and_tls(site):
    plain = httpx.get(
        f"http://127.0.0.1:{site.plain_port}/join", headers={"Host": NAME}, trust_env=False
    )
    assert plain.headers["Location"] == f"https://{NAME}/join"

    body = {"game": "ghost-and-catsle", "name": "Host", "settings": {"cats": ["bard"]}}
    host = site.request("POST", "/api/v1/tables", json=body).json()
    table = f"/t/{host['code']}/"
    door = site.request("GET", table)
    assert "Strict-Transport-Security" in door.headers
    csrf = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', door.text)[1]
    joined = site.request("POST", table, data={"name": "Ana", "csrfmiddlewaretoken": csrf})
    assert joined.status_code == 302, joined.text
    page = site.request("GET", table).text
    assert site.origin + table in page
    script = site.request("GET", re.search(r'src="(/static/[^"]+)"', page)[1])
    assert "immutable" in script.headers["Cache-Control"]

    cookies = "; ".join(f"{name}={value}" for name, value in site.http.cookies.items())
    api = f"/api/v1/tables/{host['code']}/live"
    with (
        site.socket(f"{table}play/live", Cookie=cookies) as phone,
        site.socket(api, Authorization=f"Bearer {host['token']}") as bot,
    ):
        tap = {"id": "a", "type": "end_turn"}
        answer = site.request("POST", f"{table}commands", {"X-CSRFToken": csrf}, json=tap).json()
        assert shown(bot, answer["version"])["view"]["turn"] == "bard"
        bot.send(json.dumps({"id": "b", "type": "end_turn"}))
        assert "round 2" in shown(phone, answer["version"] + 1)["html"]

    # It is the companion that turns down a large file, and not nginx.
    large = site.request("POST", "/api/v1/imports", content=b" " * 31_000_000)
    assert large.status_code == 400 and "error" in large.json()
