from collections.abc import Mapping

from sessions.engine import Screen, View, Viewer

SCREENS = {"sheet": "My cat"}


def menu(view: View, viewer: Viewer) -> Mapping[str, str]:
    return SCREENS


def screen(name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen | None:
    if name not in ("play", "sheet"):
        return None
    cat = next((cat for cat in view["cats"] if cat["mine"]), None)
    return Screen("gray-city/sheet.html", {"cat": cat})
