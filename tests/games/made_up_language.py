"""A language that brackets every message and has no ASCII letter, so bare English stands out."""

import re

_PLACEHOLDER_OR_LETTER = re.compile(r"\{[^{}]*\}|[A-Za-z]")
_SLUG = re.compile(r"[a-z0-9_-]+")
OPENS = "⟦"


class Bracketed:
    def gettext(self, message):
        def widened(found):
            return found[0] if len(found[0]) > 1 else chr(ord(found[0]) + 0xFEE0)

        return f"{OPENS}{_PLACEHOLDER_OR_LETTER.sub(widened, message)}⟧"

    def pgettext(self, context, message):
        return self.gettext(message) if re.search("[A-Za-z]", message) else message

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


class Catalogue:
    def __init__(self, entries):
        self.entries = entries

    def gettext(self, message):
        return self.entries.get(message, message)

    def pgettext(self, context, message):
        return self.gettext(message)


class TypedWords:
    """What people typed, which no language changes. A slug counts only where it is quoted back."""

    def __init__(self):
        self.words = set()

    def note(self, value):
        if isinstance(value, dict):
            value = list(value.values())
        if isinstance(value, list):
            for item in value:
                self.note(item)
        elif isinstance(value, str) and value.strip():
            self.words.add(f"“{value}”" if _SLUG.fullmatch(value) else value.strip())

    def english_in(self, text):
        for word in sorted((word for word in self.words if word in text), key=len, reverse=True):
            text = text.replace(word, "")
        return re.findall("[A-Za-z]+", text)
