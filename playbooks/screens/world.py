from collections.abc import Mapping

from sessions.engine import Screen, View, Viewer

SCREENS: dict[str, str] = {}


def menu(view: View, viewer: Viewer) -> Mapping[str, str]:
    return SCREENS


def screen(name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen | None:
    """None leaves the page to another part."""
    return None
