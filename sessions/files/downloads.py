"""Answers that a browser saves as a file."""

from django.http import HttpResponse
from django.utils.text import slugify

from sessions.models import Group


def attachment(name: str, content_type: str, content: str = "") -> HttpResponse:
    """`name` must be plain ASCII."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return HttpResponse(content, content_type, headers=headers)


def file_name_of(group: Group) -> str:
    return slugify(group.name) or "group"
