"""The host's page. It must work while the database does not."""

from functools import wraps
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from companion.hosting import auto_backups, backup_files, database, health
from companion.hosting.page import access, actions
from playbooks import demo
from sessions.engine.messages import msg
from sessions.engine.refusals import Damaged, Malformed, Refusal
from sessions.games import all_games
from sessions.models import Table
from sessions.pages import devices
from sessions.pages.access import Page, problem, status_of
from sessions.services import addresses, groups, listing, seating, tables_in_groups
from sessions.services.db_errors import refusing_storage_faults
from sessions.web.requests import origin_of

BACKUPS_UNFOLDED = 3
# By the query of the redirect that follows an action.
DONE = {
    "backed-up": msg("The backup is made."),
    "restored": msg("The backup is restored. Open phones follow within seconds."),
    "deleted": msg("The table is deleted."),
}


class _Row(NamedTuple):
    table: Table
    title: str
    emblem: str


def _row(table: Table) -> _Row:
    """Its game may have been removed from the server."""
    if game := all_games().get(table.game):
        return _Row(table, table.title or game.title, f"{game.slug}/emblem.svg")
    return _Row(table, table.title or table.game, "")


def host_page(view: Page) -> Page:
    @wraps(view)
    def serve(request: HttpRequest, **path: Any) -> HttpResponse:
        if not access.has_cookie(request.COOKIES):
            return _unshared(problem(request, access.refusal().message, 403))
        try:
            response = view(request, **path)
        except Refusal as refusal:
            response = _overview(request, refusal)
        devices.remember(request, response)
        return _unshared(response)

    return serve


def _unshared(response: HttpResponse) -> HttpResponse:
    response["Cache-Control"] = "no-store"
    response["Cross-Origin-Resource-Policy"] = "same-origin"
    return response


def enter(request: HttpRequest, secret: str) -> HttpResponse:
    """Trades the secret for a cookie and moves on, so that no page has it in its address."""
    if not access.is_secret(secret):
        return _unshared(problem(request, access.refusal().message, 403))
    response = redirect("host:overview")
    response["Referrer-Policy"] = "no-referrer"
    access.let_in(request, response)
    return _unshared(response)


@host_page
def overview(request: HttpRequest) -> HttpResponse:
    return _overview(request)


def _overview(request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    fault = health.fault()
    tables = [] if fault else [_row(table) for table in actions.every_table()]
    backups = backup_files.newest_first()
    is_lost = isinstance(fault, Damaged) or not (fault or tables)
    context = {
        "refusal": None if fault and refusal and refusal.message == fault.message else refusal,
        "done": DONE.get(request.GET.get("done", "")),
        "fault": fault,
        "offered": backup_files.newest_good() if is_lost else None,
        "in_play": [row for row in tables if row.table.is_in_play],
        "folded": [row for row in tables if not row.table.is_in_play],
        "groups": [] if fault else groups.with_plays(),
        "addresses": addresses.to_choose_from(origin_of(request)),
        "backups": backups[:BACKUPS_UNFOLDED],
        "older_backups": backups[BACKUPS_UNFOLDED:],
        "most_kept": auto_backups.MOST_KEPT if settings.AUTO_BACKUPS else 0,
        "backups_folder": database.backups_folder(),
    }
    return render(request, "host/overview.html", context, status=status_of(refusal))


def _done(what: str) -> HttpResponse:
    return redirect(f"{access.PATH}?done={what}")


@host_page
@require_POST
def take_seat(request: HttpRequest, code: str) -> HttpResponse:
    snapshot, _ = seating.take_hosts_seat(
        code, devices.token_of(request), devices.label_of(request)
    )
    # Or their next game, at a new address, would start a second group.
    groups.enter(tables_in_groups.group_of(snapshot), devices.token_of(request))
    return redirect("table", code=snapshot.code)


@host_page
@require_POST
def open_group(request: HttpRequest, key: str) -> HttpResponse:
    group = groups.any_with_key(key)
    groups.enter(group, devices.token_of(request))
    return redirect(group.url)


@host_page
def export(request: HttpRequest, code: str) -> HttpResponse:
    return actions.export(request, code)


@host_page
@require_POST
def archive(request: HttpRequest, code: str) -> HttpResponse:
    listing.archive(code, archived="archived" in request.POST)
    return redirect("host:overview")


@host_page
def delete(request: HttpRequest, code: str) -> HttpResponse:
    if request.method == "POST":
        listing.delete(code)
        return _done("deleted")
    with refusing_storage_faults():
        table = listing.table_with(code)
    return render(request, "host/delete.html", _row(table)._asdict())


@host_page
@require_POST
def choose_address(request: HttpRequest) -> HttpResponse:
    addresses.choose(request.POST.get("address", ""), origin_of(request))
    return redirect("host:overview")


@host_page
@require_POST
def open_demo(request: HttpRequest) -> HttpResponse:
    snapshot, _ = demo.open_as_mc(devices.token_of(request), devices.label_of(request))
    return redirect("table", code=snapshot.code)


@host_page
@require_POST
def back_up(request: HttpRequest) -> HttpResponse:
    actions.back_up()
    return _done("backed-up")


@host_page
@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    if not (files := request.FILES.getlist("file")):
        raise Malformed(msg("Choose a backup’s file."))
    return redirect("host:restore", name=actions.upload(files[0].chunks()).name)


@host_page
def download(request: HttpRequest, name: str) -> HttpResponse:
    return actions.download(backup_files.named(name))


@host_page
def restore(request: HttpRequest, name: str) -> HttpResponse:
    backup = backup_files.named(name)
    if request.method != "POST":
        return render(request, "host/restore.html", {"backup": backup})
    actions.restore(backup)
    return _done("restored")
