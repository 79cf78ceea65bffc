"""Fields and constraints that take their limits from the rules' own types."""

from typing import Any, get_args

from django.db import models

from sessions.engine.data import LINE_LENGTH, NAME_LENGTH, Model

CHOICE_LENGTH = 30


def name_field(**options: Any) -> "models.CharField[str, str]":
    return models.CharField(max_length=NAME_LENGTH, **options)


def line_field() -> "models.CharField[str, str]":
    return models.CharField(max_length=LINE_LENGTH, blank=True)


def slug_field(**options: Any) -> "models.SlugField[Any, Any]":
    return models.SlugField(max_length=NAME_LENGTH, db_index=False, **options)


def list_field() -> "models.JSONField[Any, Any]":
    return models.JSONField(default=list, blank=True)


def choice_field(literal: Any, **options: Any) -> "models.CharField[Any, Any]":
    """One of a `Literal`'s values."""
    choices = [(value, value) for value in get_args(literal)]
    return models.CharField(max_length=CHOICE_LENGTH, choices=choices, **options)


def optional_choice_field(rules_type: type[Model], name: str) -> "models.CharField[Any, Any]":
    """For a field that the rules declare as `Literal[...] | None`."""
    literal, _none = get_args(rules_type.model_fields[name].annotation)
    return choice_field(literal, null=True, blank=True)


def in_range(field: str, least: int, most: int) -> models.CheckConstraint:
    return models.CheckConstraint(
        condition=models.Q(**{f"{field}__range": (least, most)}),
        name=f"%(class)s_{field}_from_{least}_to_{most}",
        violation_error_message=f"“{field}” must be from {least} to {most}.",  # not translated
    )
