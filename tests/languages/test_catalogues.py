"""The shipped `.po` files, and what becomes of a host's own."""

import gettext
import io
import os
import re

import polib
import pytest
from django.core.exceptions import ImproperlyConfigured

from companion.languages import catalogues, compiling
from companion.languages.checking import fault_in
from companion.languages.finding import CATALOGUE, SHIPPED, catalogues_in, languages_in
from tests.server import Server

HEADER = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"""


def own_catalogue(data, locale, text, encoding="utf-8"):
    (file := data / "locale" / locale / CATALOGUE).parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding)
    return file


def test_each_catalogue_is_up_to_date_complete_and_keeps_its_placeholders():
    english, files = catalogues.english_entries(), catalogues_in(SHIPPED)
    assert {"de", "es", "fr"} <= set(files)
    for locale, file in files.items():
        catalogue = polib.pofile(str(file))
        held = {(*catalogues.key_of(entry), entry.msgid_plural) for entry in catalogue}
        wanted = {(*key, entry.msgid_plural) for key, entry in english.items()}
        assert held ^ wanted == set(), f"{locale} is stale. Run manage.py update_catalogues."
        assert [entry.msgid for entry in catalogue if not entry.translated()] == [], locale
        assert [(it.msgid, fault_in(it)) for it in catalogue if fault_in(it)] == [], locale
    # A template is sent without its line breaks, so such an entry would never be found.
    in_templates = (it for it in english.values() if it.occurrences[0][0].endswith(".html"))
    assert [it.msgid for it in in_templates if re.search(r"^\s|\s$|\n", it.msgid)] == []


@pytest.mark.parametrize(
    ("english", "translation", "cause"),
    [
        ("{name} rests.", "{nom} se repose.", "placeholders differ: {name} {nom}"),
        ("%(name)s rests.", "Repos.", "placeholders differ: %(name)s"),
        ("Gain {n:+}", "Gagne {n}", "placeholders differ"),
        ("Close", '" onclick="go()', "adds markup"),
        ("<b>Close</b>", "<b>Fermer</b><script>", "adds markup"),
        ("<b>Close</b>", "<b>Fermer", "leaves out a tag"),
        ("%(n)s%% won", "%(n)s % gagné", "percent sign"),
    ],
)
def test_a_faulty_translation_is_named(english, translation, cause):
    flags = ["python-format"] * ("%(" in english)
    assert cause in fault_in(polib.POEntry(msgid=english, msgstr=translation, flags=flags))


def test_an_update_keeps_translations_and_drops_what_is_gone():
    old = catalogues.new_catalogue("pl")
    old.extend(polib.POEntry(msgid=text, msgstr="Tak") for text in ("Yes", "Gone"))
    english = [polib.POEntry(msgid="Yes"), polib.POEntry(msgid="A cat", msgid_plural="Cats")]
    kept, added = catalogues.updated(old, {catalogues.key_of(it): it for it in english})
    assert (kept.msgstr, added.msgstr_plural) == ("Tak", dict.fromkeys(range(4), ""))


def test_one_file_adds_a_language_and_what_it_lacks_is_in_english(tmp_path):
    server = Server(tmp_path)
    server.lay_out_data()
    entries = """
        msgid "Language"
        msgstr "Língua"

        msgid "The same as the browser"
        msgstr "<script>"
    """
    own_catalogue(server.data, "pt_BR", HEADER + entries)
    own_catalogue(server.data, "de", HEADER + '\nmsgid "Language"\nmsgstr "Mundart"')
    with server:
        page = server.http.get("/language/", headers={"Accept-Language": "pt"}).text
        german = server.http.get("/language/", headers={"Accept-Language": "de"}).text
    assert '<html lang="pt-br">' in page and "<h1>Língua</h1>" in page
    assert "Português Brasileiro" in page and "For this device alone" in page
    assert "The same as the browser" in page
    assert "stays in English: it adds markup" in server.output.read_text()
    assert "<h1>Mundart</h1>" in german and "For this device alone" not in german


def test_a_changed_file_is_compiled_again_and_a_removed_one_is_gone(tmp_path):
    def word():
        own, _ = compiling.compile_all(tmp_path)
        with (own / "it" / CATALOGUE).with_suffix(".mo").open("rb") as compiled:
            return gettext.GNUTranslations(compiled).gettext("Yes")

    file = own_catalogue(tmp_path, "it", HEADER + '\nmsgid "Yes"\nmsgstr "Si"')
    assert word() == "Si"
    latin = HEADER.replace("UTF-8", "ISO-8859-1")
    own_catalogue(tmp_path, "it", latin + '\nmsgid "Yes"\nmsgstr "Sì"', "latin-1")
    os.utime(file, (0, 0))
    assert word() == "Sì"
    file.unlink()
    assert "it" not in dict(languages_in(compiling.compile_all(tmp_path)))


def test_an_install_that_cannot_be_written_to_compiles_into_the_data_folder(tmp_path, monkeypatch):
    file = own_catalogue(tmp_path / "program", "it", HEADER)
    # Permissions do not stop root, but a folder in the way does.
    file.with_suffix(".mo").mkdir()
    os.utime(file, (0, 0))
    monkeypatch.setattr(compiling, "SHIPPED", tmp_path / "program/locale")
    folders = compiling.compile_all(tmp_path / "data")
    assert all(folder.is_relative_to(tmp_path / "data") for folder in folders)
    assert languages_in(folders) == [("en", "English"), ("it", "Italiano")]


@pytest.mark.parametrize("text", ["Not a catalogue", HEADER.replace("n != 1", "import os")])
def test_an_unreadable_file_is_named(tmp_path, text):
    with pytest.raises(ImproperlyConfigured, match=r"django\.po cannot be read as a \.po file"):
        compiling.compiled(own_catalogue(tmp_path, "it", text))


def test_an_unsure_translation_is_left_out(tmp_path):
    file = own_catalogue(tmp_path, "it", HEADER + '\n#, fuzzy\nmsgid "Yes"\nmsgstr "No"')
    assert gettext.GNUTranslations(io.BytesIO(compiling.compiled(file))).gettext("Yes") == "Yes"
