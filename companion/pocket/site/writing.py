"""The site's folder. docs/pocket-design.md describes its files."""

import gzip
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from django.template import Context, Engine

from companion.pocket.site import shell_words
from companion.pocket.site.contents import POCKET, Contents
from companion.pocket.site.packages import Files, sha256
from sessions import paths
from sessions.screens.preloads import imported_by

LISTING = "pocket.json"


@dataclass(frozen=True)
class Site:
    build: str
    files: Files
    download_bytes: int


def packed(files: Files) -> bytes:
    """A line of JSON with each file's path and length, and then the files. See shell/parts.js."""
    index = json.dumps([[path, len(content)] for path, content in files.items()])
    # Compressed here, since a plain host may compress nothing.
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), 6, mtime=0)


def made_of(contents: Contents) -> Site:
    screens = contents.screens()
    parts = {
        "runtime": packed(contents.runtime()),
        "screens": packed(screens),
        "libraries": packed(contents.libraries()),
        "project": packed(contents.project()),
    }
    build = sha256(b"".join(parts.values()))[:10]
    front = _front_files(build, screens, contents.catalogues)
    # These follow from the others. The database holds the time at which it was made.
    parts |= {"front": packed(front), "database": packed(contents.database())}
    listed = {name: {"sha256": sha256(part), "bytes": len(part)} for name, part in parts.items()}
    files = {
        **{f"parts/{sha256(part)}.bin": part for part in parts.values()},
        # A first visit needs some of these before it can unpack any part.
        **{f"static/{build}/{path}": content for path, content in screens.items()},
        **front,
        "service-worker.js": screens["pocket/service-worker.js"],
        "licences.txt": contents.licences(),
        LISTING: json.dumps({"build": build, "parts": listed}, indent=2).encode(),
    }
    return Site(build, files, sum(map(len, parts.values())))


def _front_files(build: str, screens: Files, catalogues: Files) -> Files:
    """Those whose addresses stay the same from build to build."""
    engine = Engine(
        dirs=[str(POCKET / "templates"), str(paths.TEMPLATES)], builtins=[shell_words.__name__]
    )
    modules = imported_by("shell.js", POCKET / "shell")
    context = Context(
        {
            "build": build,
            "static": f"static/{build}/",
            "modules": modules,
            "languages": shell_words.languages_of(catalogues),
        }
    )
    manifest = json.loads(screens["app.webmanifest"]) | {"start_url": "./", "scope": "./"}
    # It would be the host's root. Without one, it is `start_url`.
    del manifest["id"]
    icons = ["icons/180.png", *(icon["src"] for icon in manifest["icons"])]
    return {
        "index.html": engine.get_template("pocket/shell.html").render(context).encode(),
        "app.webmanifest": json.dumps(manifest, indent=2).encode(),
        **{path: screens[path] for path in icons},
    }


def is_a_site(folder: Path) -> bool:
    return (folder / LISTING).is_file()


def write(site: Site, folder: Path) -> None:
    """Over an earlier site too. Files of the folder's own, such as CNAME, stay."""
    for path, content in site.files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    for older in (folder / "parts").glob("*.bin"):
        if f"parts/{older.name}" not in site.files:
            older.unlink()
    for older in (folder / "static").glob("*/pocket"):
        if older.parent.name != site.build:
            shutil.rmtree(older.parent)
