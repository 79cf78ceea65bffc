"""A made-up language: Hebrew letters, right to left, and half as long again as the English.

It is one `.po` file in a server's data folder, as a host's own language would be.
"""

import re

from companion.languages import catalogues
from companion.languages.checking import PLACEHOLDER
from companion.languages.finding import CATALOGUE
from sessions.pages.devices import COOKIE

CODE = "he"
LETTERS = dict(zip("abcdefghijklmnopqrstuvwxyz", "אבגדהפגחיזכלמנספקרשטעבםצץז", strict=True))
KEPT_OR_WORD = re.compile(rf"{PLACEHOLDER.pattern}|<[^<>]*>|&\w+;|([A-Za-z]+)")
# These entries are settings, not sentences.
SETTINGS = ("date format",)


def made_up(text):
    def longer(found):
        if not (word := found[1]):
            return found[0]
        return "".join(LETTERS[letter] for letter in (word + word[: len(word) // 2]).lower())

    return KEPT_OR_WORD.sub(longer, text)


def _catalogue():
    empty = catalogues.new_catalogue(CODE)
    empty.metadata["Plural-Forms"] = catalogues.USUAL_PLURALS
    catalogue = catalogues.updated(empty, catalogues.english_entries())
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: made_up(entry.msgid), 1: made_up(entry.msgid_plural)}
        elif entry.msgctxt not in SETTINGS and entry.comment != "stemmer":
            entry.msgstr = made_up(entry.msgid)
    return catalogue


def teach(server):
    """Before it starts."""
    server.lay_out_data()
    (file := server.data / "locale" / CODE / CATALOGUE).parent.mkdir(parents=True)
    _catalogue().save(str(file))
    return server


def get(server, address, token="", language=CODE):
    """As a browser in that language would."""
    headers = {"Cookie": f"{COOKIE}={token}", "Accept-Language": language}
    return server.http.get(address, headers=headers)
