"""A command as a page posts it: JSON from a button, or the fields of an `hx-post` form."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, QueryDict

from sessions.engine.cleaning import as_typed
from sessions.engine.parsing import FormFields
from sessions.web.requests import body_of

FORM = "application/x-www-form-urlencoded"


def command_in(request: HttpRequest) -> Mapping[str, Any]:
    return form_fields(request.POST) if request.content_type == FORM else body_of(request)


def form_fields(form: QueryDict) -> FormFields:
    """`x[]` is a list. Of other fields the last wins, and an empty one is left out."""
    fields: dict[str, Any] = {}
    for name, values in form.lists():
        if name.endswith("[]"):
            fields[name.removesuffix("[]")] = values
        elif values[-1]:
            fields[name] = values[-1]
    return FormFields(as_typed(fields))
