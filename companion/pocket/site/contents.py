"""Which files a phone gets, in parts. An update downloads only the parts that changed."""

import io
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import companion
import playbooks
import sessions
from companion.languages import compiling, finding
from companion.pocket import FIRST_DATABASE
from companion.pocket.site import packages
from companion.pocket.site.packages import Files
from sessions import paths

POCKET = Path(__file__).resolve().parent.parent
# In Pyodide's file system.
STANDARD_LIBRARY = "/lib/python3.14/"
SITE_PACKAGES = f"{STANDARD_LIBRARY}site-packages/"

FOR_THE_BROWSER = {
    "pyodide": ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"),
    "@jsquash/webp": ("meta.js", "codec/enc/webp_enc.js", "codec/enc/webp_enc.wasm"),
}
HTMX = "django_htmx/htmx-4.min.js"
UNUSED_IN_LIBRARIES = re.compile(
    r"\.(po|mo|pyi)$|\.dist-info/|^pydantic/v1/|^django_htmx/static/"
    r"|^django/(contrib|test|db/backends/(mysql|oracle|postgresql))/"
)
UNUSED_IN_PROJECT = re.compile(
    r"^(sessions/(api|live)|companion/(cli|locale|pocket/(site|shell)))/"
)
COMPILED = "locale/{}/LC_MESSAGES/django.mo"
LICENCE = re.compile(r"(^|/)(LICEN[CS]E|COPYING)[^/]*$")


class Contents:
    def __init__(self) -> None:
        self.packages = {pin: packages.files_of(pin) for pin in packages.pins()}
        self._named = {pin.name: files for pin, files in self.packages.items()}
        # Compiled, by their locales' names.
        self.catalogues = {
            locale: compiling.compiled(file)
            for locale, file in finding.catalogues_in(finding.SHIPPED).items()
        }

    def runtime(self) -> Files:
        """Static files, from other makers."""
        files = {
            f"vendor/{name.rpartition('/')[2]}/{path}": self._named[name][path]
            for name, wanted in FOR_THE_BROWSER.items()
            for path in wanted
        }
        # Pyodide asks for this. Its modules come as plain files, for which Python keeps bytecode.
        zipfile.ZipFile(empty := io.BytesIO(), "w").close()
        return files | {"vendor/pyodide/python_stdlib.zip": empty.getvalue()}

    def screens(self) -> Files:
        """The project's static files, and the shell's."""
        htmx = self._named["django-htmx"][f"django_htmx/static/{HTMX}"]
        shell = _under("pocket/", files_in(POCKET / "shell"))
        return files_in(paths.STATIC) | shell | {HTMX: htmx}

    def libraries(self) -> Files:
        files = _under(
            STANDARD_LIBRARY, packages.unzipped(self._named["pyodide"]["python_stdlib.zip"])
        )
        for pin, own in self.packages.items():
            if pin.is_wheel:
                files |= _under(SITE_PACKAGES, _without(UNUSED_IN_LIBRARIES, own))
        return files | _under(SITE_PACKAGES, self._djangos_catalogues())

    def _djangos_catalogues(self) -> Files:
        """They name the months. Without the English one, Django would never pick English."""
        locales = {"en", *self.catalogues, *(it.partition("_")[0] for it in self.catalogues)}
        wanted = {f"django/conf/{COMPILED.format(locale)}" for locale in locales}
        return {path: file for path, file in self._named["django"].items() if path in wanted}

    def project(self) -> Files:
        """Laid out as in the wheel."""
        files: Files = {}
        for package in (companion, playbooks, sessions):
            files |= _under(f"{package.__name__}/", files_in(Path(package.__path__[0])))
        for folder in (paths.TEMPLATES, paths.STATIC, paths.FIXTURES):
            files |= _under(f"sessions/{folder.name}/", files_in(folder))
        compiled = {COMPILED.format(locale): file for locale, file in self.catalogues.items()}
        files = _without(UNUSED_IN_PROJECT, files) | _under("companion/", compiled)
        return _under(SITE_PACKAGES, files)

    def database(self) -> Files:
        """Migrating from nothing would make a phone's first start half as long again."""
        with TemporaryDirectory() as folder:
            file = Path(folder) / "first"
            own = {"POCKET_PATH": "/", "POCKET_BUILD": "first", "POCKET_DATABASE": str(file)}
            migrate = ["migrate", "--settings=companion.pocket.phone.settings", "--verbosity=0"]
            subprocess.run(
                [sys.executable, "-m", "django", *migrate, "--skip-checks"],
                cwd=POCKET.parent.parent,
                env=os.environ | own,
                check=True,
            )
            return {FIRST_DATABASE: file.read_bytes()}

    def licences(self) -> bytes:
        """Whoever publishes the site hands these packages on."""
        sections = [b"This site includes these packages, from npm and PyPI."]
        for pin, files in self.packages.items():
            sections.append(f"==== {pin.name} {pin.version} ====".encode())
            texts = [text for path, text in files.items() if LICENCE.search(path)]
            sections += texts or [files["package.json"]]
        return b"\n\n".join(sections)


def files_in(folder: Path) -> Files:
    found = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in found
        if not any(part == "__pycache__" or part.startswith(".") for part in path.parts)
    }


def _under(prefix: str, files: Files) -> Files:
    return {prefix + path: content for path, content in files.items()}


def _without(unused: re.Pattern[str], files: Files) -> Files:
    return {path: content for path, content in files.items() if not unused.search(path)}
