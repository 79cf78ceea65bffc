"""How to play, and a move to practise on. Both work with no table, and store nothing."""

import secrets
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from playbooks import catalogue
from playbooks.game import GrayCity
from playbooks.learning.rehearsal import Rehearsal
from playbooks.learning.terms import glossary_of
from playbooks.pages.access import seated_in_the_city
from playbooks.rules.cats.assigning import Assign
from playbooks.rules.cats.keys import Key
from playbooks.rules.cats.library import built_in, playbook_in, shipped
from playbooks.rules.cats.making import EditCat
from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.cats.recovery import BOXES_A_REST, Rest
from playbooks.rules.cats.tossing import Toss
from playbooks.screens import sheet_panels
from sessions.engine import View
from sessions.pages.access import page
from sessions.pages.posted import form_fields
from sessions.screens.regions import Canvas

# The introduction and the example of play are about a cat of this playbook.
EXAMPLE = "shadow"
OWN_IN_PRACTICE = ("name", "talents", "keys")


@dataclass(frozen=True)
class Learner:
    """At a table, `cat` is their own, and the practice is with a fresh copy of it."""

    playbook: Playbook
    cat: View | None = None
    table_url: str = ""

    def context(self) -> dict[str, Any]:
        own = {"cat": self.cat["id"]} if self.cat else {}
        learn = f"{self.table_url}learn/" if self.table_url else reverse("learn")
        rules = reverse("rules", args=[GrayCity.slug])
        return {
            "game": GrayCity,
            "table_url": self.table_url,
            "rules": f"{self.table_url}rules/" if self.table_url else rules,
            "learn_url": f"{learn}?{urlencode(own)}".rstrip("?"),
            "practice_url": f"{learn}practice/?{urlencode(own)}".rstrip("?"),
            "own_cat": self.cat,
        }


def _learner(request: HttpRequest, code: str | None) -> Learner:
    catalogue.refresh()
    example = built_in().get(EXAMPLE) or shipped()[EXAMPLE]
    if code is None:
        return Learner(example)
    snapshot, seat = seated_in_the_city(request, code)
    view, url = snapshot.position.view(seat.viewer), snapshot.url
    mine = [cat for cat in view["cats"] if cat["mine"] and not cat["retired"]]
    cat = min(mine, key=lambda cat: cat["id"] != request.GET.get("cat"), default=None)
    return Learner(playbook_in(view, cat["playbook"]) if cat else example, cat, url)


@page
def introduction(request: HttpRequest, code: str | None = None) -> HttpResponse:
    context = _learner(request, code).context() | {"glossary": glossary_of(shipped()[EXAMPLE])}
    return render(request, "gray-city/learn/introduction.html", context)


@page
def practice(request: HttpRequest, code: str | None = None) -> HttpResponse:
    """The address holds every step so far, and each visit plays them again from the start."""
    learner, fields = _learner(request, code), form_fields(request.GET)
    rehearsal = Rehearsal(GrayCity(), learner.playbook, str(fields.get("try", "")))
    if learner.cat:
        rehearsal.do(EditCat, {name: learner.cat[name] for name in OWN_IN_PRACTICE})
    before, step = rehearsal.cat, "toss"
    if "coins" in fields:
        heads = rehearsal.do(Toss, fields)["heads"]
        if "try" not in fields or "heads" not in fields:
            # A reload must not toss again.
            query = request.GET.copy()
            query["heads"], query["try"] = heads, secrets.token_hex(4)
            return redirect(f"{request.path}?{query.urlencode()}")
        step = "assign"
    options = rehearsal.cat["sheet"]["options"]
    if "prevail" in fields:
        rehearsal.do(Assign, fields)
        step = "outcome"
    if "key" in fields:
        before, step = rehearsal.cat, "key"
        rehearsal.do(Key, fields)
    if "rest" in fields:
        before, step = rehearsal.cat, "rest"
        rehearsal.do(Rest, {"erase": _all_that_a_rest_erases(before)})

    cat = rehearsal.cat
    context = learner.context() | {
        "step": step,
        "cat": cat,
        "before": before,
        "options": options,
        "playbook": learner.playbook,
        "glossary": glossary_of(learner.playbook),
        "so_far": [(name, value) for name, values in request.GET.lists() for value in values],
    }
    if step in ("toss", "assign"):
        move = sheet_panels.move(cat, learner.playbook, "")
        form = move._replace(
            template="gray-city/learn/move.html", inputs={**context, **move.inputs}
        )
        context["move_form"] = Canvas().paint(form)
    return render(request, "gray-city/learn/practice.html", context)


def _all_that_a_rest_erases(cat: View) -> dict[str, int]:
    erase: dict[str, int] = {}
    for track, marked in cat["tracks"].items():
        erase[track] = min(marked, BOXES_A_REST - sum(erase.values()))
    return erase
