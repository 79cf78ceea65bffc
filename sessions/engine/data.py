"""The types that states, settings and commands are built from."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints

NAME_LENGTH = 60
LINE_LENGTH = 300
TEXT_LENGTH = 50_000
SLUG_PATTERN = r"^[a-z0-9][a-z0-9_-]*$"
DEEPEST = 32
TOO_DEEP = f"The JSON is nested too deeply: it can have up to {DEEPEST} levels."

View = dict[str, Any]

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufffe\uffff]")


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


def _printable(text: str) -> str:
    if found := _CONTROL.search(text):
        raise ValueError(f"it holds a control character (U+{ord(found[0]):04X})")
    return text


def _one_line(text: str) -> str:
    return " ".join(_printable(text).split())


Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LENGTH),
    AfterValidator(_one_line),
]
Line = Annotated[str, StringConstraints(max_length=LINE_LENGTH), AfterValidator(_one_line)]
NameOrBlank = Annotated[Line, StringConstraints(max_length=NAME_LENGTH)]
Text = Annotated[str, StringConstraints(max_length=TEXT_LENGTH), AfterValidator(_printable)]
Slug = Annotated[str, StringConstraints(pattern=SLUG_PATTERN, max_length=NAME_LENGTH)]
