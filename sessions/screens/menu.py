"""A game's screens, under the menu's headings."""

from collections.abc import Mapping
from typing import NamedTuple

from sessions.engine.game import AnyGame
from sessions.engine.messages import msg

USUAL_ICONS = {"rules": "book"}
PLAIN_ICON = "note"


class Link(NamedTuple):
    screen: str
    title: str
    icon: str


def grouped(offered: Mapping[str, str], game: AnyGame) -> list[tuple[str, list[Link]]]:
    """Screens that the game puts in no group come first."""
    icons = {**USUAL_ICONS, **game.menu_icons}
    placed = {name for names in game.menu_groups.values() for name in names}
    others = [name for name in offered if name not in placed]
    groups: list[tuple[str, list[str]]] = [(msg("This game"), others)]
    groups += [
        (heading, [name for name in names if name in offered])
        for heading, names in game.menu_groups.items()
    ]
    return [
        (heading, [Link(name, offered[name], icons.get(name, PLAIN_ICON)) for name in names])
        for heading, names in groups
        if names
    ]
