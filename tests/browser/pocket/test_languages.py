"""The pocket edition with the shipped catalogues, which also give the words to expect."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from django.utils import translation
from playwright.sync_api import expect

from tests.browser.pocket.pocket import Pocket

STARTING = "Starting…"
BACKUPS = "Backups, and installing on this device"


def said(language, text, context=None):
    with translation.override(language):
        words = translation.pgettext(context, text) if context else translation.gettext(text)
    assert words != text, f"The catalogue {language} lacks “{text}”."
    return words


@pytest.fixture
def german(chromium, first_visit, host, passed_kinds, tmp_path):
    """The phone was last used in English, and its browser is now Austrian."""
    profile = shutil.copytree(first_visit[0].profile, tmp_path / "profile", symlinks=True)
    phone = Pocket(chromium, profile, host.url, passed_kinds, locale="de-AT")
    yield phone.open()
    phone.close()
    shutil.rmtree(profile, ignore_errors=True)
    assert not phone.faults, "\n".join(phone.faults)


def assert_at_home_in(phone, language):
    phone.sees("main", said(language, BACKUPS))
    expect(phone.tab.locator("html")).to_have_attribute("lang", language)
    expect(phone.tab.locator("[data-in=starting]")).to_contain_text(said(language, STARTING))


def choose(phone, language):
    phone.go("language/")
    phone.follow(phone.at(f"button[name=language][value='{language}']"))


def test_it_follows_the_browser_until_a_language_is_chosen(german):
    phone = german
    # In place of the last screen, which is in English.
    expect(phone.tab.get_by_text(said("de", STARTING))).to_be_visible(timeout=30_000)
    assert_at_home_in(phone.ready(), "de")

    phone.go("new/ghost-and-catsle/")
    phone.at("main input[maxlength]:visible").first.fill("Ana")
    phone.follow(phone.at("main button.primary[type=submit]"))
    expect(phone.connected().at("html")).to_have_attribute("lang", "de")
    phone.press("#act-move")
    phone.sees("#ap", "3")
    phone.shoot("pocket-german-game")

    phone.go("rules/gray-city/")
    title = said("de", "Making a move", "gray-city")
    phone.at("#rules-question").fill(title)
    phone.sees("#rules-found [data-topic=moves] h2", title)

    choose(phone, "fr")
    assert_at_home_in(phone, "fr")
    expect(phone.at(".entry .code")).to_have_count(0)
    phone.tab.reload()
    assert_at_home_in(phone, "fr")
    phone.ready().go("this-device/")
    backup = phone.download(phone.button(said("fr", "Save a backup file"))).path()

    # As a release without languages stored it.
    with closing(sqlite3.connect(backup)) as database:
        assert database.execute("SELECT language FROM pocket_device").fetchall() == [("fr",)]
        database.execute("ALTER TABLE pocket_device DROP language")
    phone.bring(backup.read_bytes(), "this-device/", said("fr", "Restore it"))
    phone.sees("main", said("de", "The backup is restored."))
    choose(phone, "en")
    phone.sees("main", BACKUPS)
    choose(phone, "")
    assert_at_home_in(phone, "de")
