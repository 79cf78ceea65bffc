"""Slugs made from names, for people who never see one."""

import hashlib
import re
import unicodedata
from collections.abc import Container
from itertools import count

from sessions.engine.data import NAME_LENGTH, SLUG_PATTERN

# Leaves room for a number.
LONGEST = NAME_LENGTH - 10


def unaccented(name: str) -> str:
    """In lower case, without accents or apostrophes."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")


def slug_of(name: str) -> str:
    """Empty for a name with no Latin letter or digit."""
    return "-".join(re.findall("[a-z0-9]+", unaccented(name)))


def free_slug(name: str, taken: Container[str]) -> str:
    stem = slug_of(name)[:LONGEST] or hashlib.sha256(name.encode()).hexdigest()[:8]
    numbered = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in numbered if slug not in taken)


def is_slug(text: str) -> bool:
    return bool(re.fullmatch(SLUG_PATTERN, text)) and len(text) <= NAME_LENGTH
