"""The table's playbooks, and the live frame around the editor in `playbooks.pages.editor`."""

from collections.abc import Mapping

from playbooks.rules.cats.library import built_in
from sessions.engine import Screen, View, Viewer, listed, msg, plural

SCREENS = {"playbooks": msg("Playbook editor")}
EDITOR = "playbook-editor"
_OWN_COMMANDS = ("add_playbook", "remove_playbook")


def screen(name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen | None:
    if name == EDITOR:
        return Screen("gray-city/editor/heading.html", wide=True)
    if name not in SCREENS:
        return None
    context = {
        "own": [(playbook, _use_of(view, slug)) for slug, playbook in view["homebrew"].items()],
        "built_in": list(built_in().values()),
        "may_add": view["is_host"] or view["is_mc"],
    }
    return Screen("gray-city/editor/playbooks.html", context, undoes=_OWN_COMMANDS)


def _use_of(view: View, slug: str) -> str:
    names = [cat["name"] for cat in view["cats"] if cat["playbook"] == slug]
    if not names:
        return ""
    # Translators: The names of cats. “It” is a playbook.
    return plural(
        "{names} is made from it.", "{names} are made from it.", len(names), names=listed(names)
    )
