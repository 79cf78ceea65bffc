"""A message from a file is checked in English, and then read in any language."""

import gettext
import io

import polib
import pytest

from companion.languages.catalogues import new_catalogue
from sessions.engine import languages
from sessions.engine.stored_messages import StoredMessage


@pytest.fixture(autouse=True)
def in_german(monkeypatch):
    catalogue = new_catalogue("de")
    forms = {0: "{name}: {count} Münze", 1: "{name}: {count} Münzen zu {worth:,}"}
    catalogue.append(polib.POEntry(msgid="A coin", msgid_plural="Coins", msgstr_plural=forms))
    german = gettext.GNUTranslations(io.BytesIO(catalogue.to_binary()))
    monkeypatch.setattr(languages, "translations", german)


@pytest.mark.parametrize(
    ("parameters", "shown"),
    [
        ({"count": 2, "name": "Ana", "worth": 5}, "Ana: 2 Münzen zu 5"),
        ({"count": 2}, "Coins"),
        ({"count": "two", "name": "Ana", "worth": 5}, "Coins"),
        ({"count": 2, "name": "Ana", "worth": "five"}, "Coins"),
    ],
)
def test_parameters_that_do_not_fit_the_translation_leave_it_in_english(parameters, shown):
    stored = StoredMessage(id="A coin", plural="Coins", parameters=parameters)
    assert str(stored.message) == shown
