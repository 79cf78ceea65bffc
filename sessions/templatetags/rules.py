"""For showing a part of a game's rules on another screen."""

from typing import Any

from django import template

from sessions.games import game_at, rulebook_of

register = template.Library()


@register.inclusion_tag("rules/list.html")
def rules_of(slug: str, topic_id: str) -> dict[str, Any]:
    return {"rules": rulebook_of(game_at(slug), None).rules_of(topic_id)}


@register.inclusion_tag("rules/list.html")
def setup_steps(slug: str, **chosen: str | int | bool) -> dict[str, Any]:
    book = rulebook_of(game_at(slug), None).choosing(**chosen)
    return {"rules": [step for step in book.checklist if book.applies(step)]}
