"""The lobby's forms, as the values that the API would take."""

import json
from typing import Any

from django.http import HttpRequest, QueryDict

from sessions.engine.cleaning import as_typed
from sessions.engine.messages import msg
from sessions.engine.parsing import read_object
from sessions.engine.refusals import Malformed


def typed_name(request: HttpRequest) -> str:
    return str(as_typed(request.POST.get("name", ""))).strip()


def settings_from(form: QueryDict) -> dict[str, Any]:
    """`settings.x` is one value (the last wins) and `settings.x[]` a list, blanks left out.

    A field named `remembered` carries JSON settings that the screen has no field for.
    """
    settings = read_object(form.get("remembered") or "{}")
    try:  # A refused form is shown again, so it must be fit for a page.
        json.dumps(settings, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise Malformed(msg("The form holds half of a character. Reload the page.")) from None
    for field in form:
        if (name := field.removeprefix("settings.")) == field:
            continue
        values = [value for value in as_typed(form.getlist(field)) if value.strip()]
        if name.endswith("[]"):
            settings[name.removesuffix("[]")] = values
        elif values:
            settings[name] = values[-1]
    return settings
