"""A group's own page, its settings, and joining one."""

from django.conf import settings as server
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from sessions.engine.parsing import parse
from sessions.engine.refusals import Refusal
from sessions.games import all_games
from sessions.models import Group
from sessions.pages import devices
from sessions.pages.access import admit, page, status_of
from sessions.pages.forms import typed_name
from sessions.pages.groups.access import group_page
from sessions.services import groups, listing, tables_in_groups
from sessions.services.addresses import origins_for_phones
from sessions.services.rate_limits import client_of
from sessions.services.tokens import digest
from sessions.web.group_bodies import NewGroup
from sessions.web.requests import origin_of

MOST_TABLES_LISTED = 50


@group_page
def overview(request: HttpRequest, group: Group) -> HttpResponse:
    if request.method == "POST":
        groups.enter(group, devices.token_of(request))
        return redirect(f"{reverse('home')}#new")
    return show_overview(request, group)


def show_overview(
    request: HttpRequest, group: Group, refusal: Refusal | None = None
) -> HttpResponse:
    games = all_games()
    tables = group.tables.filter(game__in=games, archived=False).defer("state")
    latest = list(tables.order_by("finished", "-played_at")[:MOST_TABLES_LISTED])
    listing.fill_in_finished(latest)
    context = {
        "group": group,
        "tab": "group",
        "people": group.people.order_by("is_guest", "id"),
        "in_play": [(it, games[it.game]) for it in latest if not it.finished],
        "finished": [(it, games[it.game]) for it in latest if it.finished],
        "refusal": refusal,
        "name": typed_name(request),
    }
    return render(request, "groups/overview.html", context, status=status_of(refusal))


@group_page
def invite(request: HttpRequest, group: Group) -> HttpResponse:
    origin = server.PUBLIC_URL or origins_for_phones(origin_of(request))[0]
    link = group.invitation_url(origin)
    return render(request, "groups/invite.html", {"group": group, "link": link})


@group_page
def settings(request: HttpRequest, group: Group) -> HttpResponse:
    refusal, token, form = None, devices.token_of(request), request.POST
    if request.method == "POST":
        try:
            if "leave" in form:
                groups.leave(group, token)
                return redirect("home")
            if "delete" in form:
                groups.delete(group)
                return redirect("home")
            if "replace" in form:
                groups.replace_invitation(group, token, sign_out_others="sign_out" in form)
                return redirect("invite", group=group.key)
            groups.change(group, name=parse(NewGroup, {"name": typed_name(request)}).name)
            return redirect(group.url)
        except Refusal as error:
            refusal = error
    context = {"group": group, "refusal": refusal, "other_devices": group.members.count() - 1}
    return render(request, "groups/settings.html", context, status=status_of(refusal))


@page
def new(request: HttpRequest) -> HttpResponse:
    refusal, name = None, typed_name(request)
    if request.method == "POST":
        try:
            name = parse(NewGroup, {"name": name}).name
            admit(request, "tables")
            return redirect(groups.create([digest(devices.token_of(request))], name).url)
        except Refusal as error:
            refusal = error
    context = {"refusal": refusal, "name": name, "needs_passphrase": bool(server.PASSPHRASE)}
    return render(request, "groups/new.html", context, status=status_of(refusal))


@page
def invitation(request: HttpRequest, invitation: str) -> HttpResponse:
    """Joining takes a tap, since chat apps open a link to show a preview of it."""
    group, token = groups.with_invitation(invitation), devices.token_of(request)
    if request.method == "POST":
        client_of(request).spend("seats")
        # First, so that the group which is joined is the one used last.
        tables_in_groups.gather_old_tables(token)
        groups.enter(group, token)
    if group in groups.of_device(token):
        return redirect(group.url)
    return render(request, "groups/invitation.html", {"group": group})
