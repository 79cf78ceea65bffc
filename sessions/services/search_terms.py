"""From text to the terms that a search compares, by the lists in `fixtures/search-words.json`."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from sessions.engine.messages import from_fixture
from sessions.paths import FIXTURES

LONGEST_PHRASE = 5

_ACCENT_OR_APOSTROPHE = re.compile(r"[\u0300-\u036f'’]")
_POSSESSIVE = re.compile(r"['’]s\b")


def words_in(text: str) -> list[str]:
    """Without case, accents or apostrophes."""
    plain = unicodedata.normalize("NFKD", str(text)).casefold()
    return re.findall(r"[^\W_]+", _ACCENT_OR_APOSTROPHE.sub("", _POSSESSIVE.sub("", plain)))


def paired(first: str, second: str) -> str:
    """The term for two neighbours, in either order: "last box" is also "the box is my last"."""
    return "+".join(sorted((first, second)))


def stop_words() -> str:
    """Words that say nothing of what is looked for, between spaces."""
    return _translated(_lists()["stop_words"])


class Language:
    """The reader's stop words, stemmer and synonyms, with a game's own synonyms."""

    def __init__(self, synonyms: Iterable[str]) -> None:
        self._stemmer = _translated(_lists()["stemmer"])
        self._stop_words = set(stop_words().split())
        forms = (pair.split() for pair in _translated(_lists()["irregular_forms"]).split(","))
        self._regular = {form: word for word, *others in forms for form in others}
        self.vague = set(self.stems(_translated(_lists()["vague_words"])))
        self.synonyms: dict[str, set[str]] = {}
        for line in (*map(_translated, _lists()["synonyms"]), *synonyms):
            alike = set(self.phrases_between_commas(line))
            for term in alike:
                self.synonyms.setdefault(term, set()).update(alike - {term})

    def stem(self, word: str) -> str:
        return _stem(self._stemmer, self._regular.get(word, word))

    def telling_words(self, text: str) -> list[str]:
        return [word for word in words_in(text) if word not in self._stop_words]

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
        phrases = (" ".join(map(self.stem, words_in(part))) for part in str(text).split(","))
        return [phrase for phrase in phrases if phrase]


@cache
def _lists() -> Any:
    return json.loads((FIXTURES / "search-words.json").read_bytes())


def _translated(text: str) -> str:
    return str(from_fixture("search-words", text))


@lru_cache(maxsize=20_000)
def _stem(stemmer: str, word: str) -> str:
    # It loads every language, which would slow the server's start.
    import snowballstemmer

    # A stemmer holds the word that it is working on, so threads cannot share one.
    return str(snowballstemmer.stemmer(stemmer).stemWord(word))
