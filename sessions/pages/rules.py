"""A game's rules with no table, and the answers to a search as it is typed."""

import logging

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template import TemplateDoesNotExist
from django.template.loader import render_to_string
from django.urls import reverse

from sessions.engine.game import AnyGame
from sessions.engine.rulebook import Rulebook
from sessions.games import game_at, rulebook_of
from sessions.pages.access import page, seated
from sessions.screens.rules import page_inputs, search_inputs

logger = logging.getLogger(__name__)


@page
def read(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_at(slug)
    if (book := game.rulebook(None)) is None:
        return render(request, "rules/own_page.html", {"game": game, "own": _own_screen(game)})
    inputs = page_inputs(game, book, request.path, request.GET.dict())
    return render(request, "rules/page.html", inputs)


def _own_screen(game: AnyGame) -> str:
    """A game without a rulebook may have a rules screen, which was written for a table."""
    table = {"game": game, "url": reverse("start", args=[game.slug])}
    try:
        return render_to_string(f"{game.slug}/rules.html", {"table": table})
    except TemplateDoesNotExist:
        return ""
    except Exception:
        logger.info("The rules screen of %s needs a table", game.slug, exc_info=True)
        return ""


@page
def found(request: HttpRequest, slug: str) -> HttpResponse:
    return _found(request, rulebook_of(game_at(slug), None))


@page
def found_at_table(request: HttpRequest, code: str) -> HttpResponse:
    snapshot, seat = seated(request, code)
    position = snapshot.position
    return _found(request, rulebook_of(position.game, position.view(seat.viewer)))


def _found(request: HttpRequest, book: Rulebook) -> HttpResponse:
    return render(request, "rules/found.html", search_inputs(book, request.GET.dict()))
