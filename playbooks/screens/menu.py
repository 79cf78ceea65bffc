"""The menu. Other screens are reached from these: the chronicle from the story, for one."""

from collections.abc import Mapping

from sessions.engine import View, msg

# Under each heading, a screen's name with its title and its icon.
_LAYOUT = {
    msg("Tonight"): {
        "sheet": (msg("My cat"), "cat"),
        "desk": (msg("MC’s desk"), "cards"),
        "whispers": (msg("Whispers"), "letter"),
        "journal": (msg("Journal"), "pencil"),
        "care": (msg("Comfort and limits"), "heart"),
    },
    msg("The city"): {
        "story": (msg("Our story"), "scroll"),
        "map": (msg("Map"), "map"),
        "web": (msg("Relationships"), "web"),
        "prologue": (msg("Prologue"), "flag"),
    },
    msg("Learn and prepare"): {
        "learn": (msg("How to play"), "help"),
        "rules": (msg("Rules"), "book"),
        "new-cat": (msg("New cat"), "plus"),
        "playbooks": (msg("Playbook editor"), "note"),
        "print": (msg("Print"), "print"),
        "house-rules": (msg("House rules"), "sliders"),
    },
}
_LINKS = {name: link for links in _LAYOUT.values() for name, link in links.items()}

GROUPS: Mapping[str, tuple[str, ...]] = {
    heading: tuple(links) for heading, links in _LAYOUT.items()
}
ICONS = {name: icon for name, (_, icon) in _LINKS.items()}


def offered(view: View) -> Mapping[str, str]:
    only_if = {
        "sheet": any(cat["mine"] for cat in view["cats"]),
        "desk": view["is_mc"],
        "whispers": view["mc"] is not None,
        "house-rules": view["is_host"] or view["is_mc"],
    }
    return {name: title for name, (title, _) in _LINKS.items() if only_if.get(name, True)}
