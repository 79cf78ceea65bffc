"""What a translation must keep of its English."""

import re
from collections import Counter

from polib import POEntry

PLACEHOLDER = re.compile(r"\{\w*(?::.)?\}|%\(\w+\)s")
# A template puts its text into the page as it is, and often into an attribute.
MARKUP = re.compile(r"""<[^<>]*>|&\w+;|[<>"']""")
_COUNT = {"{count}", "{count:,}", "%(count)s"}


def forms_of(entry: POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def fault_in(entry: POEntry) -> str | None:
    english = entry.msgid_plural or entry.msgid
    wanted = set(PLACEHOLDER.findall(f"{entry.msgid} {entry.msgid_plural}"))
    # A form may say its number in a word.
    optional = _COUNT if entry.msgid_plural else set()
    for form in forms_of(entry):
        found = set(PLACEHOLDER.findall(form))
        if differing := (found - wanted) | (wanted - found - optional):
            return f"its placeholders differ: {' '.join(sorted(differing))}"
        if added := Counter(MARKUP.findall(form)) - Counter(MARKUP.findall(english)):
            return f"it adds markup or straight quotes: {' '.join(added)}"
        if form.count("<") != english.count("<"):
            return "it leaves out a tag"
        if "python-format" in entry.flags and "%" in PLACEHOLDER.sub("", form).replace("%%", ""):
            return "a percent sign must be doubled"
    return None
