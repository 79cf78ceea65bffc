"""Files, to and from a device. Nothing here changes a table."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from companion.paths import FIXTURES
from playbooks.game import GrayCity
from playbooks.rules.cats.files import CAT, PLAYBOOK, file_of
from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.city import City
from sessions import files, snapshots
from sessions.api import endpoints
from sessions.api.endpoints import answer, json_route
from sessions.engine import NotFound, Refusal
from sessions.engine.steps import check_can_act
from sessions.pages import devices


def _city(request: HttpRequest, code: str) -> City:
    snapshot = snapshots.current(code)
    check_can_act(snapshot.seat_of(endpoints.token_of(request) or devices.token_of(request)))
    if snapshot.position.game.slug != GrayCity.slug:
        raise NotFound("This table plays another game.")
    city: City = snapshot.position.state
    return city


def _download(content: str | bytes, name: str) -> HttpResponse:
    headers = {
        "Content-Disposition": content_disposition_header(True, f"{name}.json"),
        "Cache-Control": "no-store",
    }
    return HttpResponse(content, content_type="application/json", headers=headers)


@json_route("GET")
def example_playbook(request: HttpRequest) -> HttpResponse:
    return _download((FIXTURES / "example-playbook.json").read_bytes(), "example-playbook")


@json_route("GET")
def export_cat(request: HttpRequest, code: str, cat_id: str) -> HttpResponse:
    file = file_of(Sheet(_city(request, code), cat_id))
    return _download(file.model_dump_json(indent=2), slugify(file.name) or "cat")


@json_route("POST")
def read_cat(request: HttpRequest, code: str) -> HttpResponse:
    """Answers a file, however it was saved, with the command that brings it in."""
    _city(request, code)
    file = files.read(request.read(CAT.most_bytes + 1), CAT)
    return answer({"command": {"type": "import_cat", "file": file.model_dump(mode="json")}})


@json_route("POST")
def read_playbook(request: HttpRequest, code: str) -> HttpResponse:
    _city(request, code)
    content = request.read(PLAYBOOK.most_bytes + 1)
    playbook = _carried_by_a_cat(content) or files.read(content, PLAYBOOK)
    return answer({"command": {"type": "add_playbook", "playbook": playbook.model_dump()}})


def _carried_by_a_cat(content: bytes) -> Playbook | None:
    try:
        return files.read(content, CAT).homebrew
    except Refusal:
        return None
