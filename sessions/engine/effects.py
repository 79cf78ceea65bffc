"""Shorthand for the effects that the games' controls declare: see docs/instant-results.md."""

from typing import Any

Effect = dict[str, Any]


def effect(of: str, **fields: Any) -> Effect:
    return {"of": of, **fields}


def refusal(why: str, **conditions: str) -> Effect:
    """While the conditions hold, the server would refuse the tap."""
    return {"why": why, **conditions}


def unknown(*names: str, **conditions: str) -> list[Effect]:
    return [effect(name, unknown=True, **conditions) for name in names]
