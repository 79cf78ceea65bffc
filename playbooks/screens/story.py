from collections.abc import Mapping

from playbooks.rules.story.lists import mc_lists
from playbooks.screens.dashboard import dashboard_screen
from playbooks.screens.display import display_screen
from sessions.engine import Screen, View, Viewer, msg

SCREENS = {"story": msg("The story so far"), "care": msg("Care for the table")}


def menu(view: View, viewer: Viewer) -> Mapping[str, str]:
    # The chronicle reads the log, so it is a page of its own and not a live screen.
    return SCREENS | {"chronicle": msg("Chronicle")}


def bar(view: View) -> Screen:
    shown = ("pause", "evening", "between_evenings", "is_late", "known")
    return Screen("gray-city/mc/bar.html", {name: view["story"][name] for name in shown})


def screen(name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen | None:
    """None leaves the page to another part."""
    if name == "display":
        return display_screen(view)
    if name == "play" and view["is_mc"]:
        return dashboard_screen(view)
    if name == "story":
        met = [each for each in view["story"]["characters"] if each["revealed"]]
        return Screen("gray-city/mc/story.html", {"met": met})
    if name == "care":
        return Screen("gray-city/mc/care.html", {"principles": mc_lists().named("principles")})
    return None
