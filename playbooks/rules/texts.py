"""The lengths of what people write about the story."""

from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from sessions.engine.cleaning import printable

PARAGRAPH_LENGTH = 2000
NOTES_LENGTH = 10_000


def _tidy(text: str) -> str:
    return printable(text).strip()


Paragraph = Annotated[str, StringConstraints(max_length=PARAGRAPH_LENGTH), AfterValidator(_tidy)]
Notes = Annotated[str, StringConstraints(max_length=NOTES_LENGTH), AfterValidator(_tidy)]
