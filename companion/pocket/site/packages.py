"""The pinned packages, from PyPI and npm by way of a cache."""

import hashlib
import io
import json
import os
import tarfile
import urllib.request
import zipfile
from dataclasses import dataclass
from html.parser import HTMLParser
from http.client import HTTPException
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from platformdirs import user_cache_path

PINS = Path(__file__).with_name("pins.json")
CACHE = user_cache_path("gray-city-companion", False) / "pocket"
TIMEOUT_SECONDS = 60

# By their paths.
Files = dict[str, bytes]


class Unobtainable(Exception):
    """A package that could not be had, and why."""


@dataclass(frozen=True)
class Pin:
    name: str
    version: str
    file: str
    sha256: str = ""

    @property
    def is_wheel(self) -> bool:
        return self.file.endswith(".whl")


def pins() -> list[Pin]:
    return [Pin(**each) for each in json.loads(PINS.read_text("utf-8"))]


def files_of(pin: Pin) -> Files:
    archive = io.BytesIO(cached(pin))
    if pin.is_wheel:
        return unzipped(archive.getvalue())
    with tarfile.open(fileobj=archive) as tar:
        opened = ((member.name, tar.extractfile(member)) for member in tar)
        return {name.removeprefix("package/"): file.read() for name, file in opened if file}


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {it.filename: archive.read(it) for it in archive.infolist() if not it.is_dir()}


def cached(pin: Pin) -> bytes:
    path = CACHE / pin.file
    if path.is_file() and sha256(content := path.read_bytes()) == pin.sha256:
        return content
    content = download(pin)
    if sha256(content) != pin.sha256:
        raise Unobtainable(f"{pin.file} is not the file that was pinned: its hash differs")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return content


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def download(pin: Pin) -> bytes:
    if not pin.is_wheel:
        registry = os.environ.get("NPM_CONFIG_REGISTRY") or "https://registry.npmjs.org"
        return _read(f"{registry.rstrip('/')}/{pin.name}/-/{pin.file}", pin.name)
    if address := wheels_of(pin.name).get(pin.file):
        return _read(address, pin.name)
    raise Unobtainable(f"the package index has no {pin.file}")


def wheels_of(name: str) -> dict[str, str]:
    """Their addresses, by their file names."""
    index = os.environ.get("PIP_INDEX_URL") or "https://pypi.org/simple"
    page, links = f"{index.rstrip('/')}/{name}/", _Links()
    links.feed(_read(page, name).decode(errors="replace"))
    return {unquote(urlsplit(it).path.rpartition("/")[2]): urljoin(page, it) for it in links.found}


class _Links(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a" and (address := dict(attrs).get("href")):
            self.found.append(address)


def _read(address: str, package: str) -> bytes:
    try:
        with urllib.request.urlopen(address, timeout=TIMEOUT_SECONDS) as response:
            return bytes(response.read())
    except (OSError, HTTPException, ValueError) as error:
        # Not the whole address, which may hold a password.
        host, cause = urlsplit(address).hostname, getattr(error, "reason", error)
        raise Unobtainable(f"{host} did not give {package} ({cause})") from None
