"""Which languages there are: one for each catalogue."""

from collections.abc import Iterable
from pathlib import Path

from django.conf.locale import LANG_INFO

SHIPPED = Path(__file__).resolve().parent.parent / "locale"
CATALOGUE = "LC_MESSAGES/django.po"


def catalogues_in(folder: Path) -> dict[str, Path]:
    """By locale name, such as "pt_BR"."""
    return {file.parent.parent.name: file for file in sorted(folder.glob(f"*/{CATALOGUE}"))}


def compiled_in(folders: Iterable[Path]) -> list[Path]:
    return [file for folder in folders for file in sorted(folder.glob("*/LC_MESSAGES/django.mo"))]


def languages_in(folders: Iterable[Path]) -> list[tuple[str, str]]:
    """Each one's code, and its name in itself."""
    locales = {file.parent.parent.name for file in compiled_in(folders)}
    codes = sorted({code_of(locale) for locale in locales} - {"en"})
    return [(code, _own_name(code)) for code in ("en", *codes)]


def code_of(locale: str) -> str:
    """Such as "pt-br" for "pt_BR"."""
    return locale.lower().replace("_", "-")


def _own_name(code: str) -> str:
    name = str(LANG_INFO.get(code, {}).get("name_local", code))
    return name[0].upper() + name[1:]
