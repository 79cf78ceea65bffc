"""What the dashboard's regions are given. Each gets only what it shows, so few are redrawn."""

from typing import Any

from playbooks.rules.cats.library import playbook_in
from playbooks.rules.story.duties import OWED
from playbooks.rules.story.lists import mc_lists
from playbooks.screens.sheet import CONDITIONS
from sessions.engine import View
from sessions.engine.data import NAME_LENGTH

IN_A_CATS_PANEL = (
    *("id", "name", "playbook_name", "look", "bond_kind", "bond_name", "bond_retired"),
    *("player", "seat", "lent_to", "holder", "mine", "away"),
)


def dashboard_context(view: View) -> dict[str, Any]:
    cats = [cat for cat in view["cats"] if not cat["retired"]]
    present = [cat for cat in cats if not cat["away"]]
    characters = view["story"]["characters"][::-1]
    owed = _owed(view)
    quietest = quiet_longest(present)
    return {
        "rows": [
            {"cat": cat, "quietest": cat is quietest}
            for cat in sorted(cats, key=lambda cat: cat["away"])
        ],
        "retired": [(cat["name"], cat["fate"]) for cat in view["cats"] if cat["retired"]],
        "panels": {
            "cats": [_panel(view, cat) for cat in cats],
            "present": [(cat["id"], cat["name"]) for cat in present],
            "rest_is_offered": any(cat["rest_offered"] for cat in cats),
            "is_host": view["is_host"],
            "lists": mc_lists(),
        },
        "owed": owed,
        "foes": _foes(characters) if any(item["kind"] == "injury" for item in owed) else [],
        "characters": characters,
        "sovereign": _sovereign_to_add(view),
        "conditions": CONDITIONS,
    }


def quiet_longest(present: list[View]) -> View | None:
    """Nobody, until there are two cats to compare and one of them has acted."""
    if len(present) < 2 or not any(cat["acted_at"] for cat in present):
        return None
    return min(present, key=lambda cat: cat["acted_at"] or "")


def _sovereign_to_add(view: View) -> View | None:
    """The prologue's sovereign, until a character has that name."""
    picks = view["world"]["prologue"]["answers"].get("1", {}).get("picks")
    if not picks:
        return None
    name = f"{picks['title'][0]} {picks['name'][0]}"[:NAME_LENGTH].strip()
    if any(character["name"] == name for character in view["story"]["characters"]):
        return None
    return {"name": name, "traits": [picks["feature"][0][:NAME_LENGTH]]}


def _panel(view: View, cat: View) -> View:
    playbook = playbook_in(view, cat["playbook"])
    return {
        **{field: cat[field] for field in IN_A_CATS_PANEL},
        "is_called": cat["call"] is not None,
        "track": playbook.steady.track,
        "bond_text": playbook.bond.text,
        "last_box": cat["last_box"] and playbook.steady.last_box,
        "hooks": [key for key in playbook.keys if key.slug in cat["keys"]],
        "talents": [talent for talent in playbook.talents if talent.slug in cat["talents"]],
    }


def _owed(view: View) -> list[View]:
    """Newest first."""
    items = [
        item | {"cat": cat["name"], "title": OWED[item["kind"]]}
        for cat in view["cats"]
        for item in cat["owed"]
    ]
    return sorted(items, key=lambda item: -item["version"])


def _foes(characters: list[View]) -> list[tuple[str, str]]:
    """Those who can still be hurt, the revealed ones first."""
    standing = [each for each in characters if each["injuries"] < each["capacity"]]
    return [
        (each["id"], each["name"]) for each in sorted(standing, key=lambda e: not e["revealed"])
    ]
