"""Templates are indented for their readers. Pages are sent without that."""

import re

from django.template import Origin
from django.template.loaders import filesystem

_KEPT_AS_WRITTEN = re.compile(
    r"(<(?:pre|script|textarea)\b.*?</(?:pre|script|textarea)>)", re.DOTALL
)
_LINE_BREAK = re.compile(r"\n\s*")
# The line break before such a line already separates whatever is on either side of it.
_SILENT_LINE = re.compile(
    r"(?<=\n)(\{#[^#]*#\}|\{% (?:(?:end)?(?:if|for|with)|elif|else|empty|load)\b[^%]*%\})\n"
)


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        parts = _KEPT_AS_WRITTEN.split(super().get_contents(origin))
        parts[::2] = map(_compact, parts[::2])
        return "".join(parts)


def _compact(source: str) -> str:
    # A space, since accessibility checkers tell a lone line break from the one in a label.
    return _SILENT_LINE.sub(r"\1", _LINE_BREAK.sub("\n", source)).replace("\n", " ")
