"""Keeps each language's `.po` file in step with the English."""

from pathlib import Path

import django.conf
import polib

from companion.languages.checking import PLACEHOLDER
from companion.languages.extracting import source_files, texts_in
from sessions.paths import ROOT

Key = tuple[str, str]

MOST_PLACES = 3
USUAL_PLURALS = "nplurals=2; plural=(n != 1);"


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt or "", entry.msgid


def english_entries() -> dict[Key, polib.POEntry]:
    """In the order of the source. Places have no line numbers, which every edit would change."""
    entries: dict[Key, polib.POEntry] = {}
    for file in source_files():
        place = (file.relative_to(ROOT).as_posix(), "")
        for context, text, plural, note in texts_in(file):
            entry = entries.setdefault(
                (context, text),
                polib.POEntry(msgctxt=context or None, msgid=text, msgid_plural=plural),
            )
            if entry.msgid_plural != plural:
                raise ValueError(
                    f"“{text}” has one plural in {entry.occurrences[0][0]}, and another or none "
                    f"in {place[0]}. Reword one, or give it a context."
                )
            if found := PLACEHOLDER.search(text + plural):
                entry.flags = ["python-format" if found[0][0] == "%" else "python-brace-format"]
            entry.comment = entry.comment or note
            if place not in entry.occurrences and len(entry.occurrences) < MOST_PLACES:
                entry.occurrences.append(place)
    return entries


def new_catalogue(locale: str) -> polib.POFile:
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Project-Id-Version": "gray-city-companion",
        "Language": locale,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": _plural_rule(locale),
    }
    return catalogue


def updated(old: polib.POFile, english: dict[Key, polib.POEntry]) -> polib.POFile:
    """With an entry for each English text, and the translations that still apply."""
    new = polib.POFile(wrapwidth=0)
    new.header, new.metadata = old.header, old.metadata
    forms = int(old.metadata["Plural-Forms"].partition("=")[2].partition(";")[0])
    known = {(key_of(entry), entry.msgid_plural): entry for entry in old if not entry.obsolete}
    for key, source in english.items():
        was = known.get((key, source.msgid_plural), polib.POEntry())
        entry = polib.POEntry(
            msgctxt=source.msgctxt,
            msgid=source.msgid,
            msgid_plural=source.msgid_plural,
            msgstr=was.msgstr,
            comment=source.comment,
            tcomment=was.tcomment,
            occurrences=source.occurrences,
            flags=["fuzzy"] * was.fuzzy + source.flags,
        )
        if source.msgid_plural:
            entry.msgstr_plural = was.msgstr_plural or dict.fromkeys(range(forms), "")
        new.append(entry)
    return new


def _plural_rule(locale: str) -> str:
    """Django's own catalogues know it for about a hundred languages."""
    file = Path(django.conf.__file__).parent / "locale" / locale / "LC_MESSAGES/django.mo"
    known = polib.mofile(str(file)).metadata if file.exists() else {}
    return known.get("Plural-Forms", USUAL_PLURALS)
