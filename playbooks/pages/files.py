"""Files, to and from a device. Nothing here changes a table's state."""

import unicodedata

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.csrf import csrf_exempt

from playbooks.editor.draft import Draft
from playbooks.editor.review import review_of
from playbooks.editor.starting import Origin, fields_of
from playbooks.pages.access import player_at
from playbooks.rules.cats import homebrew
from playbooks.rules.cats.files import CAT, file_of
from playbooks.rules.cats.homebrew import PLAYBOOK
from playbooks.rules.cats.making import playbook_named
from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.city import City
from sessions import files
from sessions.engine import msg, sentences
from sessions.engine.refusals import Malformed
from sessions.files import pictures
from sessions.files.decoding import OtherFile
from sessions.pages.access import json_route
from sessions.paths import FIXTURES
from sessions.services.pictures import contents
from sessions.services.rate_limits import client_of
from sessions.web.responses import answer

PICK_THE_DOWNLOAD = msg("Pick the file that you got from a playbook’s Download button.")


def _download(content: str | bytes, name: str) -> HttpResponse:
    headers = {
        "Content-Disposition": content_disposition_header(True, f"{name}.json"),
        "Cache-Control": "no-store",
    }
    return HttpResponse(content, content_type="application/json", headers=headers)


def _file_name(name: str) -> str:
    """`slugify` alone drops other scripts, or with `allow_unicode` their vowel signs and emoji."""
    name = name.replace("’", "")
    if name.isascii():
        return slugify(name)
    kept = ("L", "M", "N", "So", "Cf")  # not translated
    spaced = "".join(c if unicodedata.category(c).startswith(kept) else " " for c in name)
    return "-".join(spaced.split())


@json_route("GET")
def example_playbook(request: HttpRequest) -> HttpResponse:
    return _download((FIXTURES / "example-playbook.json").read_bytes(), "example-playbook")


@json_route("GET")
def export_cat(request: HttpRequest, code: str, cat_id: str) -> HttpResponse:
    snapshot, _ = player_at(request, code)
    city: City = snapshot.position.state
    key = city.world.photos.get(cat_id, "")
    photo = contents(snapshot.table_id, [key]).get(key, b"")
    file = file_of(Sheet(city, cat_id), pictures.encoded(photo))
    return _download(file.model_dump_json(indent=2), _file_name(file.name) or "cat")


@json_route("POST")
def read_cat(request: HttpRequest, code: str) -> HttpResponse:
    """Answers a file, however it was saved, with the command that brings it in."""
    snapshot, seat = player_at(request, code)
    file = files.read(request.read(CAT.most_bytes + 1), CAT)
    command: dict[str, object] = {"type": "import_cat", "by_name": True}
    if file.drawing.photo:
        client_of(request).spend("files")
        photo = pictures.decoded(file.drawing.photo, "drawing.photo")
        command["photo"] = pictures.store(snapshot, seat, photo, "portrait")
        file.drawing.photo = ""
    return answer({"command": command | {"file": file.model_dump(mode="json")}})


@json_route("GET")
def export_playbook(request: HttpRequest, code: str, slug: str) -> HttpResponse:
    snapshot, _ = player_at(request, code)
    return playbook_download(playbook_named(snapshot.position.state, slug))


def playbook_download(playbook: Playbook) -> HttpResponse:
    return _download(playbook.model_dump_json(indent=2), _file_name(playbook.name) or "playbook")


def _playbook_in(content: bytes) -> Playbook:
    try:
        file = files.read_either(content, PLAYBOOK, CAT)
    except OtherFile as other:
        mistake = msg("This is {kind}, not a playbook.", kind=other.kind)
        raise Malformed(sentences(mistake, PICK_THE_DOWNLOAD)) from None
    except Malformed as refusal:
        # A playbook with a mistake in it is the right file. UTF-16 pads its letters with zeros.
        if PLAYBOOK.format.encode() in content.replace(b"\0", b""):
            raise
        raise Malformed(sentences(refusal.message, PICK_THE_DOWNLOAD)) from None
    playbook = file if isinstance(file, Playbook) else file.homebrew
    if playbook is None:
        raise Malformed(sentences(msg("This is a cat, not a playbook."), PICK_THE_DOWNLOAD))
    return playbook


# It changes nothing, and programs have no cookie to check.
@csrf_exempt
@json_route("POST")
def read_playbook(request: HttpRequest, code: str) -> HttpResponse:
    """Answers a file with the command that adds it, and with what that would do to the cats."""
    snapshot, seat = player_at(request, code)
    playbook = _playbook_in(request.read(PLAYBOOK.most_bytes + 1))
    city: City = snapshot.position.state
    old = homebrew.namesake(city, playbook)
    review = review_of(city, playbook, old.slug if old else None)
    reply: dict[str, object] = {
        "command": review.command,
        "effects": [str(line) for line in review.effects],
        "warnings": [str(line) for line in Draft(fields_of(playbook), ()).doubts],
    }
    # The page opens these in the editor, which says what saving would do.
    if not homebrew.may_add(city, snapshot.position.party, seat) or (old and not review.why_not):
        origin = Origin.of(old) if old else None
        reply["draft"] = fields_of(playbook, origin).urlencode()
    return answer(reply)
