"""The types that states, settings and commands are built from."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints

from sessions.engine.cleaning import one_line, printable
from sessions.engine.messages import plural

NAME_LENGTH = 60
LINE_LENGTH = 300
TEXT_LENGTH = 50_000
SLUG_PATTERN = r"^[a-z0-9][a-z0-9_-]*$"
DEEPEST = 32
TOO_DEEP = plural(
    "The JSON is nested too deeply: it can have up to {count} level.",
    "The JSON is nested too deeply: it can have up to {count} levels.",
    DEEPEST,
)

View = dict[str, Any]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LENGTH),
    AfterValidator(one_line),
]
Line = Annotated[str, StringConstraints(max_length=LINE_LENGTH), AfterValidator(one_line)]
NameOrBlank = Annotated[Line, StringConstraints(max_length=NAME_LENGTH)]
Text = Annotated[str, StringConstraints(max_length=TEXT_LENGTH), AfterValidator(printable)]
# Names a stored picture by a hash of its bytes, so only those who have seen one can name it.
PictureKey = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{32}$")]
PictureOrNone = Annotated[str, StringConstraints(pattern=r"^([0-9a-f]{32})?$")]
Slug = Annotated[str, StringConstraints(pattern=SLUG_PATTERN, max_length=NAME_LENGTH)]
