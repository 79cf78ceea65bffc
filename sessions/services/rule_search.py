"""Ranks a game's rules against a question.

A rule scores for each of the question's words that it holds: more for a rare word, and more in a
title or among its everyday words than in its text. A topic is as good as its best rule.
"""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from itertools import chain, pairwise, product

from sessions.engine.languages import language
from sessions.engine.rulebook import Rule, Rulebook, Topic
from sessions.services.search_terms import Language, between_commas, paired, plain, words_in

LONGEST_QUESTION = 300
MOST_TOPICS, MOST_RULES = 5, 3

# What a word is worth, by where it stands.
TITLE, NAME, EVERYDAY, TEXT = 2.0, 1.6, 1.3, 1.0
# What a match is worth beside the same word.
SYNONYM, GUESS, PAIR, PHRASE = 0.8, 0.7, 0.4, 0.7
# What a part of a compound is worth beside the whole, and its fewest letters.
PART, SHORTEST_PART = 0.6, 4
# What is left of a word such as "take", which may be rare in the rules and still say little.
VAGUE = 0.5
# What a word is worth to a topic when only another of its rules holds it.
ELSEWHERE = 0.4
# What a word adds when both the topic's heading and its best rule hold it.
TWICE = 0.2
# Topics and rules that score less than this share of the best are left out.
WEAKEST_TOPIC, WEAKEST_RULE = 0.3, 0.65

# A term, and what it is worth.
Terms = dict[str, float]


@dataclass(frozen=True)
class Found:
    topic: Topic
    # Those that answer, best first.
    rules: tuple[Rule, ...]

    @property
    def others(self) -> list[Rule]:
        return [rule for rule in self.topic.rules if rule not in self.rules]


def search(book: Rulebook, question: str) -> list[Found]:
    """The best few topics, best first."""
    return _index(book.topics, book.synonyms, language()).search(question[:LONGEST_QUESTION])


class Index:
    def __init__(self, topics: tuple[Topic, ...], synonyms: tuple[str, ...]) -> None:
        self.language = Language(synonyms, _texts_in(topics))
        self.topics = [topic for topic in topics if topic.rules]
        # What a compound may be made of, and the stem of each.
        self.parts: dict[str, str] = {}
        # The stem of each word as it is written, for guessing at misspelt and unfinished ones.
        self.spellings = {term: term for term in self.language.synonyms if " " not in term}
        self.headings = [self._terms((it.title, TITLE), everyday=it.words) for it in self.topics]
        self.rules = [[self._rule_terms(rule) for rule in it.rules] for it in self.topics]
        if self.language.has_compounds:
            self._add_parts()
        self.names = [
            [set(self.language.stems(rule.name)) for rule in it.rules] for it in self.topics
        ]
        held = Counter(
            term
            for heading, rules in zip(self.headings, self.rules, strict=True)
            for term in set(heading).union(*rules)
        )
        self.rarity = {term: math.log(1 + len(self.topics) / n) for term, n in held.items()}
        for term in self.language.vague & held.keys():
            self.rarity[term] *= VAGUE

    def _rule_terms(self, rule: Rule) -> Terms:
        texts = [(text, TEXT) for text in (rule.kind, rule.text, *rule.items)]
        return self._terms((rule.name, NAME), *texts, everyday=rule.words)

    def _terms(self, *texts: tuple[str, float], everyday: str) -> Terms:
        terms: Terms = {}
        phrases = [(phrase, EVERYDAY) for phrase in between_commas(everyday)]
        for text, worth in (*texts, *phrases):
            words = self.language.telling_words(text)
            spellings = {plain(word): self.language.stem(word) for word in words}
            self.spellings |= spellings
            known_runs = (run for run in self.language.runs(text) if run in self.language.synonyms)
            for term in (*spellings.values(), *self.language.pairs(text), *known_runs):
                terms[term] = max(terms.get(term, 0), worth)
        for phrase in self.language.phrases_between_commas(everyday):
            if " " in phrase:
                terms[phrase] = EVERYDAY
        return terms

    def _add_parts(self) -> None:
        """So that "Münze" finds "Bonusmünzen"."""
        self.parts = {stem: stem for stem in self.spellings.values()} | self.spellings
        parts = {stem: self._parts_of(stem) for stem in set(self.spellings.values())}
        for terms in chain(self.headings, *self.rules):
            for term, worth in list(terms.items()):
                for part in parts.get(term, ()):
                    terms[part] = max(terms.get(part, 0), PART * worth)

    def _parts_of(self, stem: str) -> list[str]:
        """The known words with which it starts or ends."""
        cuts = range(SHORTEST_PART, len(stem) - SHORTEST_PART + 1)
        ends = (end for at in cuts for end in (stem[:at], stem[at:]))
        return [self.parts[end] for end in ends if end in self.parts]

    def search(self, question: str) -> list[Found]:
        asked = list(self._asked(self._respaced(question)))
        scored = [self._score(place, asked) for place in range(len(self.topics))]
        scored.sort(key=lambda each: -each[0])
        return [
            found
            for score, found in scored[:MOST_TOPICS]
            if score and score >= WEAKEST_TOPIC * scored[0][0]
        ]

    def _respaced(self, question: str) -> str:
        """With the rules' own spaces: "play book" is "playbook", and "harmsway" two words."""
        words: list[str] = []
        for word in words_in(question):
            if words and self._is_one_word(words[-1], word):
                words[-1] += word
            else:
                words += self._split(word)
        return " ".join(words)

    def _is_one_word(self, first: str, second: str) -> bool:
        return plain(first + second) in self.spellings and not (
            self._is_known(first) and self._is_known(second)
        )

    def _split(self, word: str) -> tuple[str, ...]:
        if self._is_known(word) or self._guesses(word, is_last=True):
            return (word,)
        halves = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
        return next((both for both in halves if all(map(self._is_known, both))), (word,))

    def _is_known(self, word: str) -> bool:
        """A stop word is known too."""
        stems = self.language.stems(word)
        return all(stem in self.rarity or stem in self.language.synonyms for stem in stems)

    def _asked(self, question: str) -> Iterator[Terms]:
        """For each word, pair and phrase of the question, the terms that would answer it."""
        words = self.language.telling_words(question)
        last = words_in(question)[-1:]
        senses = {word: self._senses(word, is_last=[word] == last) for word in words}
        yield from map(self._weighed, senses.values())
        for first, second in dict.fromkeys(pairwise(words)):
            both = product(senses[first].items(), senses[second].items())
            yield self._weighed({paired(a, b): PAIR * x * y for (a, x), (b, y) in both})
        for run in dict.fromkeys(self.language.runs(question)):
            reworded = dict.fromkeys(self.language.rewordings(run), PHRASE * SYNONYM)
            if phrases := self._weighed(reworded | self._with_synonyms({run: PHRASE})):
                yield phrases

    def _senses(self, word: str, is_last: bool) -> Terms:
        if self._is_known(word):
            return self._with_synonyms({self.language.stem(word): 1})
        guesses = self._guesses(word, is_last) or self._parts_of(self.language.stem(word))
        return self._with_synonyms(dict.fromkeys(guesses, GUESS))

    def _guesses(self, word: str, is_last: bool) -> list[str]:
        """An unknown word may be misspelt, or the last one not yet typed out."""
        stem, word = self.language.stem(word), plain(word)
        alike = [known for known in self.spellings if known[0] == word[0]]
        begun = [known for known in alike if is_last and known.startswith(word)]
        swapped = [it for it in alike if len(word) > 3 and sorted(it) == sorted(word)]
        guesses = (
            begun
            or swapped
            or get_close_matches(word, alike, n=2, cutoff=0.8)
            or get_close_matches(stem, alike, n=2, cutoff=0.8)
        )
        return [self.spellings[guess] for guess in guesses]

    def _with_synonyms(self, terms: Terms) -> Terms:
        synonyms = {
            other: worth * SYNONYM
            for term, worth in terms.items()
            for other in self.language.synonyms.get(term, ())
        }
        return synonyms | terms

    def _weighed(self, terms: Terms) -> Terms:
        """By rarity. A rare synonym says no more than the common word that was typed."""
        known = {term: worth for term, worth in terms.items() if term in self.rarity}
        if not known:
            return {}
        best = max(known.values())
        most = max(self.rarity[term] for term, worth in known.items() if worth == best)
        return {term: worth * min(self.rarity[term], most) for term, worth in known.items()}

    def _score(self, place: int, asked: list[Terms]) -> tuple[float, Found]:
        topic = self.topics[place]
        heading = [_match(wanted, self.headings[place]) for wanted in asked]
        own = [[_match(wanted, terms) for wanted in asked] for terms in self.rules[place]]
        rows = [list(map(max, heading, row)) for row in own]
        totals = [sum(row) for row in rows]
        best, anywhere = max(totals), sum(map(max, zip(*rows, strict=True)))
        # A heading lifts all its rules alike. Among equals, one that the question names leads.
        terms = set().union(*asked)
        named = [bool(name) and name <= terms for name in self.names[place]]
        order = sorted(range(len(totals)), key=lambda at: (-totals[at], not named[at]))[:MOST_RULES]
        weakest = WEAKEST_RULE * best if len(totals) > MOST_RULES else 0
        rules = tuple(topic.rules[at] for at in order if totals[at] >= weakest)
        twice = sum(map(min, heading, own[order[0]]))
        return best + ELSEWHERE * (anywhere - best) + TWICE * twice, Found(topic, rules)


def _texts_in(topics: tuple[Topic, ...]) -> Iterator[str]:
    for topic in topics:
        yield from (topic.title, topic.words)
        for rule in topic.rules:
            yield from (rule.name, rule.kind, rule.text, rule.words, *rule.items)


def _match(wanted: Terms, held: Terms) -> float:
    return max((worth * held.get(term, 0) for term, worth in wanted.items()), default=0)


@lru_cache(maxsize=32)
def _index(topics: tuple[Topic, ...], synonyms: tuple[str, ...], language: object) -> Index:
    return Index(topics, synonyms)
