"""Adding somebody to a group, and their own page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from sessions.engine.parsing import parse
from sessions.engine.refusals import Refusal
from sessions.models import Group, Person
from sessions.models.groups import COLOURS
from sessions.pages.access import status_of
from sessions.pages.forms import typed_name
from sessions.pages.groups.access import group_page
from sessions.pages.groups.home import show_overview
from sessions.services import people
from sessions.web.group_bodies import NewPerson, PersonChange


@group_page
def add(request: HttpRequest, group: Group) -> HttpResponse:
    if request.method == "POST":
        try:
            people.add(group, parse(NewPerson, {"name": typed_name(request)}).name)
        except Refusal as refusal:
            return show_overview(request, group, refusal)
    return redirect(group.url)


@group_page
def person(request: HttpRequest, group: Group, person: str) -> HttpResponse:
    them, refusal = people.with_uid(group, person), None
    if request.method == "POST":
        try:
            return _act(request, group, them)
        except Refusal as error:
            refusal = error
    context = {
        "group": group,
        "person": them,
        "name": request.POST.get("name", them.name),
        "colours": range(COLOURS),
        "other_names": people.other_names(them),
        "others": group.people.exclude(pk=them.pk),
        "plays": them.plays.filter(play__is_deleted=False).count(),
        "refusal": refusal,
    }
    return render(request, "groups/person.html", context, status=status_of(refusal))


def _act(request: HttpRequest, group: Group, person: Person) -> HttpResponse:
    form = request.POST
    if "into" in form:
        into = people.with_uid(group, form["into"])
        people.merge(person, into)
        return redirect("person", group=group.key, person=into.uid)
    if "separate" in form:
        people.separate(person, form["separate"])
    elif "remove" in form:
        people.remove(person)
    else:
        fields = {
            "name": typed_name(request),
            "colour": form.get("colour"),
            "guest": "guest" in form,
        }
        change = parse(PersonChange, fields, strict=False)
        people.change(person, name=change.name, colour=change.colour, is_guest=change.guest)
    return redirect(group.url)
