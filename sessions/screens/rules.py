"""The rules page, which is the same at a table and away from one."""

from collections.abc import Mapping
from typing import Any

from sessions.engine.data import View
from sessions.engine.game import AnyGame, Screen
from sessions.engine.rulebook import Rulebook
from sessions.services.rule_search import LONGEST_QUESTION, search
from sessions.services.search_terms import stop_words


def screen_at_table(game: AnyGame, view: View, url: str, query: Mapping[str, str]) -> Screen | None:
    """None for a game that has no rulebook, and so draws its own screen."""
    if (book := game.rulebook(view)) is None:
        return None
    return Screen("rules/screen.html", {"inputs": page_inputs(game, book, f"{url}rules/", query)})


def page_inputs(
    game: AnyGame, book: Rulebook, url: str, query: Mapping[str, str]
) -> dict[str, Any]:
    offered = {"setup": book.checklist, "teach": book.teaching}
    show = query.get("show", "")
    return {
        "game": game,
        "book": book,
        "url": url,
        "show": show if offered.get(show) else "topics",
        "steps": [(step, book.applies(step)) for step in book.checklist],
        "longest_question": LONGEST_QUESTION,
        "stop_words": stop_words(),
        **search_inputs(book, query),
    }


def search_inputs(book: Rulebook, query: Mapping[str, str]) -> dict[str, Any]:
    question = query.get("q", "").strip()[:LONGEST_QUESTION]
    return {"question": question, "found": search(book, question) if question else []}
