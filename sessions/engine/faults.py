"""Pydantic's faults as messages, for commands and files alike."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from sessions.engine.data import SLUG_PATTERN
from sessions.engine.messages import Message, as_sentence, msg, plural

Fault = Mapping[str, Any]

_AN_OBJECT = msg("an object, in curly brackets")
_A_LIST = msg("a list, in square brackets")
# By the first word of pydantic's name for the fault.
_TYPES = {
    "dict": _AN_OBJECT,
    "model": _AN_OBJECT,
    "list": _A_LIST,
    "tuple": _A_LIST,
    "string": msg("a text, in quotes"),
    "int": msg("a whole number"),
    "float": msg("a number"),
    "finite": msg("an ordinary number"),
    "bool": msg("true or false"),
    "date": msg("a date like 2026-03-01"),
    "datetime": msg("a time like 2026-03-01T19:30:00+00:00"),
    "timezone": msg("a time like 2026-03-01T19:30:00+00:00"),
}


def cause_of(error: Exception) -> str:
    """The message that an error was raised with, or else its plain text."""
    first = error.args[0] if error.args else ""
    return first if isinstance(first, Message) else str(error)[:400]


def did_you_mean(typed: str, known: Iterable[str]) -> str | None:
    guesses = get_close_matches(typed, list(known), n=1)
    return msg("Did you mean “{name}”?", name=guesses[0]) if guesses else None


def describe_fault(fault: Fault, place: str, found: str = "") -> str:
    """`place` names the faulty value, and `found` quotes it. Either may be empty."""
    kind, limits = fault["type"], fault.get("ctx", {})
    if isinstance(error := limits.get("error"), Exception):
        return _with_cause(place, cause_of(error))
    place = place or msg("The value")
    if kind == "missing":
        # Translators: {place} names a field, in quotes, here and in what follows.
        return msg("{place} is missing.", place=place)
    if kind == "union_tag_not_found":
        return msg(
            "{place} should have {key}.", place=place, key=_requoted(limits["discriminator"])
        )
    if kind == "union_tag_invalid":
        return msg(
            "{place} should have {key} set to one of {choices}.",
            place=place,
            key=_requoted(limits["discriminator"]),
            choices=tuple(map(_requoted, limits["expected_tags"].split(", "))),
        )
    if kind == "extra_forbidden":
        return msg("{place} is not known here.", place=place)
    if kind == "string_pattern_mismatch":
        if limits["pattern"] != SLUG_PATTERN:
            return msg("{place} is not written in a form that is known here.", place=place)
        return msg("{place} should hold only lower-case letters, digits and hyphens.", place=place)
    if kind.endswith(("too_short", "too_long")):
        return _wrong_length(kind, limits, place)
    if wanted := _wanted(kind, limits):
        if not found:
            # Translators: {wanted} is such as “a whole number” or “less than 5”.
            return msg("{place} should be {wanted}.", place=place, wanted=wanted)
        return msg(
            "{place} should be {wanted}, not {found}.", place=place, wanted=wanted, found=found
        )
    return _with_cause(place, fault["msg"][:400])


def _with_cause(place: str, cause: str) -> str:
    return as_sentence(msg("{place}: {cause}", place=place, cause=cause) if place else cause)


def _wanted(kind: str, limits: Fault) -> str | None:
    match kind:
        case "greater_than":
            return msg("greater than {limit}", limit=str(limits["gt"]))
        case "greater_than_equal":
            return msg("greater than or equal to {limit}", limit=str(limits["ge"]))
        case "less_than":
            return msg("less than {limit}", limit=str(limits["lt"]))
        case "less_than_equal":
            return msg("less than or equal to {limit}", limit=str(limits["le"]))
        case "literal_error" | "enum":
            choices = limits["expected"].replace("' or '", "', '").split(", ")
            return msg("one of {choices}", choices=tuple(map(_requoted, choices)))
    return _TYPES.get(kind.partition("_")[0])


def _requoted(choice: str) -> str:
    return f"“{choice[1:-1]}”" if choice.startswith("'") and choice.endswith("'") else choice


def _wrong_length(kind: str, limits: Fault, place: str) -> str:
    match kind:
        case "string_too_short" if limits["min_length"] == 1:
            return msg("{place} cannot be empty.", place=place)
        case "string_too_short":
            return plural(
                "{place} should have at least {count} character.",
                "{place} should have at least {count} characters.",
                limits["min_length"],
                place=place,
            )
        case "string_too_long":
            return plural(
                "{place} should have at most {count} character.",
                "{place} should have at most {count} characters.",
                limits["max_length"],
                place=place,
            )
        case "too_short":
            return plural(
                "{place} should have at least {count} item.",
                "{place} should have at least {count} items.",
                limits["min_length"],
                place=place,
            )
    return plural(
        "{place} should have at most {count} item.",
        "{place} should have at most {count} items.",
        limits["max_length"],
        place=place,
    )
