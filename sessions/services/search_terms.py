"""From text to the terms that a search compares, by the lists in `fixtures/search-words.json`."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from sessions.engine.messages import Message, english, from_fixture
from sessions.paths import FIXTURES

LONGEST_PHRASE = 5
# Their languages write a compound as one word.
COMPOUNDING = {"danish", "dutch", "estonian", "finnish", "german", "norwegian", "swedish"}

_ACCENT = re.compile(r"[\u0300-\u036f]")
# As in "l'été", "cat's" and "don't". No English contraction goes on with a vowel.
_ELISION_OR_APOSTROPHE = re.compile(r"\b\w+['’](?=[aeiouhyà-æè-ïò-öù-ü])|['’]s\b|['’]")
_COMMA = re.compile("[,،、，]")


class _Untranslated(str):
    """A piece of an entry that the reader's catalogue lacks."""


def words_in(text: str) -> list[str]:
    """Without case or apostrophes. Accents stay, since a stemmer needs them."""
    folded = unicodedata.normalize("NFKC", str(text).casefold()).casefold().replace("œ", "oe")
    return re.findall(r"[^\W_]+", _ACCENT.sub("", _ELISION_OR_APOSTROPHE.sub("", folded)))


def plain(word: str) -> str:
    """Without accents."""
    return word if word.isascii() else _ACCENT.sub("", unicodedata.normalize("NFD", word))


def between_commas(text: str) -> list[str]:
    parts = _COMMA.split(str(text))
    return [*map(_Untranslated, parts)] if _is_untranslated(text) else parts


def paired(first: str, second: str) -> str:
    """The term for two neighbours, in either order: "last box" is also "the box is my last"."""
    return "+".join(sorted((first, second)))


def stop_words() -> str:
    """Words that say nothing of what is looked for, between spaces."""
    return " ".join(map(plain, words_in(_translated(_lists()["stop_words"]))))


class Language:
    """The reader's stop words, stemmer and synonyms, with a game's own synonyms and spellings."""

    def __init__(self, synonyms: Iterable[str], texts: Iterable[str]) -> None:
        lines = (*map(_translated, _lists()["synonyms"]), *synonyms)
        self._stemmer = _translated(_lists()["stemmer"]).strip().lower()
        self.has_compounds = self._stemmer in COMPOUNDING
        # "ou" may be "où" typed in haste, but "dé" is not "de".
        stops = words_in(_translated(_lists()["stop_words"]))
        self._stop_words = {*stops, *map(plain, stops)}
        self._english_stop_words = set(_lists()["stop_words"].split())
        # Gives a word the accents that the rules write it with.
        written = (word for text in (*lines, *texts) for word in words_in(text))
        self._regular = {plain(word): word for word in written if not word.isascii()}
        for forms in map(words_in, between_commas(_translated(_lists()["irregular_forms"]))):
            for form in forms[1:]:
                self._regular[plain(form)] = self._regular.get(plain(forms[0]), forms[0])
        self.vague = set(self.stems(_translated(_lists()["vague_words"])))
        self.synonyms: dict[str, set[str]] = {}
        for line in lines:
            alike = set(self.phrases_between_commas(line))
            for term in alike:
                self.synonyms.setdefault(term, set()).update(alike - {term})

    def stem(self, word: str) -> str:
        return _stem(self._stemmer, self._regular.get(plain(word), word))

    def telling_words(self, text: str) -> list[str]:
        stops = self._english_stop_words if _is_untranslated(text) else self._stop_words
        return [word for word in words_in(text) if word not in stops]

    def stems(self, text: str) -> list[str]:
        return [self.stem(word) for word in self.telling_words(text)]

    def pairs(self, text: str) -> list[str]:
        return [paired(*pair) for pair in pairwise(self.stems(text))]

    def runs(self, text: str) -> Iterator[str]:
        """Every few words in a row, stop words included, to compare with set phrases."""
        stems = [self.stem(word) for word in words_in(text)]
        for length in range(2, LONGEST_PHRASE + 1):
            for start in range(len(stems) - length + 1):
                yield " ".join(stems[start : start + length])

    def rewordings(self, run: str) -> Iterator[str]:
        """With one word swapped for a synonym: "need to flip" is also "need to toss"."""
        stems = run.split()
        for at, stem in enumerate(stems):
            for other in self.synonyms.get(stem, ()):
                yield " ".join((*stems[:at], other, *stems[at + 1 :]))

    def phrases_between_commas(self, text: str) -> list[str]:
        phrases = (" ".join(map(self.stem, words_in(part))) for part in between_commas(text))
        return [phrase for phrase in phrases if phrase]


def _is_untranslated(text: str) -> bool:
    if isinstance(text, Message):
        return str(text) == english(text)
    return isinstance(text, _Untranslated)


@cache
def _lists() -> Any:
    return json.loads((FIXTURES / "search-words.json").read_bytes())


def _translated(text: str) -> str:
    return str(from_fixture("search-words", text))


@lru_cache(maxsize=50_000)
def _stem(stemmer: str, word: str) -> str:
    # It loads every language, which would slow the server's start.
    import snowballstemmer

    try:
        # A stemmer holds the word that it is working on, so threads cannot share one.
        known = snowballstemmer.stemmer(stemmer)
    except KeyError:  # A catalogue may name any.
        return plain(word)
    return plain(known.stemWord(word) or word)
