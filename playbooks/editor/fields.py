"""The form field for each kind of column. Limits come from the models, and mistakes are plain."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db import models

from playbooks.editor import options
from playbooks.rules.cats import playbook as rules
from playbooks.rules.cats.slugs import slug_of, unaccented
from sessions.engine import msg, plural
from sessions.engine.cleaning import as_typed, one_line, printable
from sessions.engine.data import LINE_LENGTH, NAME_LENGTH, SLUG_PATTERN

# The code of a mistake that only says that something is yet to be written.
MISSING = "required"


class TextField(forms.CharField):
    """Cleans what is pasted. No `maxlength`, with which a browser would cut a paste short."""

    default_error_messages = {MISSING: msg("Fill this in.")}

    def __init__(self, most: int, **others: Any) -> None:
        super().__init__(strip=False, **others)
        self.most = most

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"dir": "auto"}

    def to_python(self, value: Any) -> Any:
        text = self.tidied(value or "")
        if (extra := len(text) - self.most) > 0:
            raise ValidationError(
                plural(
                    "This is {count:,} character too long.",
                    "This is {count:,} characters too long.",
                    extra,
                )
            )
        return text

    def tidied(self, text: str) -> str:
        return printable(re.sub(r"\r\n?", "\n", text))


class LineField(TextField):
    def tidied(self, text: str) -> str:
        return one_line(as_typed(text))


def is_latin(name: str) -> bool:
    return all(c.isascii() for c in unaccented(name) if c.isalnum())


class TrackField(LineField):
    """A file has only a slug for the track, which sheets show in capitals."""

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"autocapitalize": "characters"}

    def to_python(self, value: Any) -> str:
        name: str = super().to_python(value).lower()
        slug = name if re.fullmatch(SLUG_PATTERN, name) else slug_of(name)
        if name and not (slug and is_latin(name)):
            raise ValidationError(
                msg("A track’s name can have only the letters A to Z, and digits.")
            )
        if slug == rules.INJURED:
            raise ValidationError(msg("Every cat has an INJURED track already. Pick another name."))
        if slug in rules.RESERVED_SLUGS:
            raise ValidationError(msg("The app keeps this word for itself. Pick another name."))
        return slug[:NAME_LENGTH]


class ListField(forms.Field):
    """An item on each line, so an item can have commas."""

    def __init__(self, most: int, longest: int, **others: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": 3, "dir": "auto"}), **others)
        self.most, self.longest = most, longest

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> list[str]:
        lines = [one_line(as_typed(line)) for line in (value or "").splitlines()]
        for number, line in enumerate(lines, 1):
            if len(line) > self.longest:
                raise ValidationError(
                    plural(
                        "Line {number} is too long. A line has room for {count} character.",
                        "Line {number} is too long. A line has room for {count} characters.",
                        self.longest,
                        number=number,
                    )
                )
        if len(items := [line for line in lines if line]) > self.most:
            raise ValidationError(
                plural(
                    "There is room for {count} line, not {lines}.",
                    "There is room for {count} lines, not {lines}.",
                    self.most,
                    lines=len(items),
                )
            )
        return items


class NumberField(forms.IntegerField):
    def __init__(self, least: int, most: int, empty: int | None, **others: Any) -> None:
        widget = forms.NumberInput({"inputmode": "numeric"})
        super().__init__(min_value=least, max_value=most, widget=widget, **others)
        self.empty = empty
        self.mistake = msg("Give a whole number from {least} to {most}.", least=least, most=most)

    def clean(self, value: Any) -> Any:
        try:
            number = super().clean(value)
        except ValidationError:
            raise ValidationError(self.mistake, None if value else MISSING) from None
        return self.empty if number is None else number


def _range_of(column: "models.Field[Any, Any]") -> tuple[int, int]:
    checks = (getattr(it, "condition", None) for it in column.model._meta.constraints)
    ranges: dict[str, tuple[int, int]] = dict(it.children[0] for it in checks if it)
    return ranges[f"{column.name}__range"]


def field_for(column: "models.Field[Any, Any]", **given: Any) -> forms.Field:
    """A model form's `formfield_callback`."""
    name, required = column.name, not column.blank
    if name in ("slug", "fate_slug"):
        return forms.Field(required=False, widget=forms.HiddenInput)
    if name == "pays_on_fate":
        return forms.Field(required=False, widget=forms.Select)
    if name == "steady_track":
        return TrackField(NAME_LENGTH)
    if name in options.BY_COLUMN:
        return forms.TypedChoiceField(
            choices=[(value, words) for value, (words, _) in options.BY_COLUMN[name].items()],
            required=required,
            empty_value=None,
            error_messages=dict.fromkeys(("invalid_choice", MISSING), msg("Pick one of these.")),
        )
    if isinstance(column, models.JSONField):
        if name == "names":
            return ListField(rules.MOST_NAMES, NAME_LENGTH, required=False)
        return ListField(rules.MOST_CHOICES, LINE_LENGTH, required=False)
    if isinstance(column, models.IntegerField):
        empty = 0 if column.default == 0 else None
        return NumberField(*_range_of(column), empty, required=required and empty is None)
    if isinstance(column, models.TextField):
        return TextField(rules.RULE_LENGTH, required=False, widget=forms.Textarea({"rows": 3}))
    if isinstance(column, models.CharField):
        return LineField(column.max_length or LINE_LENGTH, required=required)
    return forms.BooleanField(required=False)
