from collections.abc import Mapping

from playbooks.rules.record import part as record
from playbooks.rules.story.lists import mc_lists
from playbooks.rules.story.markdown import TITLE
from playbooks.screens.dashboard import dashboard_screen
from playbooks.screens.display import display_screen, ended_at, recap_as_of
from playbooks.screens.fields import only
from sessions.engine import Screen, View, Viewer, msg

SCREENS = {
    "story": msg("Our story"),
    "chronicle": msg("Chronicle"),
    "care": msg("Comfort and limits"),
}
_EDITS = frozenset(command.type_name() for command in record.COMMANDS)


def bar(view: View, viewer: Viewer) -> Screen:
    story = view["story"]
    from_others = (it for it in reversed(view["whispers"]) if it["sender"] != viewer.seat)
    context = only(story, "pause", "evening", "between_evenings", "is_late") | {
        "has_mc": view["mc"] is not None,
        "ended_at": ended_at(story),
        "as_of": recap_as_of(view),
        "whisper": next((it["version"] for it in from_others), 0),
    }
    return Screen("gray-city/mc/bar.html", context)


def screen(name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen | None:
    """None leaves the page to another part."""
    if name == "display":
        return display_screen(view)
    if name == "play" and view["is_mc"]:
        return dashboard_screen(view)
    if name == "story":
        met = [each for each in view["story"]["characters"] if each["revealed"]]
        return Screen("gray-city/mc/story.html", {"met": met})
    if name == "chronicle":
        context = {"title": TITLE, "as_of": recap_as_of(view), "is_editing": "edit" in query}
        template = "gray-city/record/chronicle_head.html"
        return Screen(template, context, undoes=_EDITS, shows_latest=False)
    if name == "care":
        return Screen("gray-city/mc/care.html", {"principles": mc_lists().named("principles")})
    return None
