"""The player's screens: the sheet, the cat maker, and the table's own rules."""

from collections.abc import Mapping

from playbooks.learning.suggestions import suggested_cat
from playbooks.learning.terms import glossary_of
from playbooks.rules.cats.library import built_in, playbook_in
from playbooks.rules.cats.making import STARTING_KEYS
from playbooks.rules.cats.terms import CONDITION_NAMES
from playbooks.screens.sheet import sheet_screen
from playbooks.screens.world import playbooks_at
from sessions.engine import Screen, View, Viewer, msg, plural

SCREENS = {"sheet": msg("My cat"), "new-cat": msg("New cat"), "house-rules": msg("House rules")}


def screen(name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen | None:
    if name == "house-rules":
        return Screen("gray-city/house_rules.html")
    if name not in ("play", "sheet", "new-cat"):
        return None
    prologue = view["world"]["prologue"]
    common = {
        # The MC's first screen is the dashboard, so their sheets have an address of their own.
        "sheets": "sheet/" if view["is_mc"] else "",
        "is_late": view["story"]["is_late"],
        "prologue_waits": prologue["status"] == "open"
        and (prologue["turn"] or {}).get("seat") == viewer.seat,
    }
    mine = [cat for cat in view["cats"] if cat["mine"] and not cat["retired"]]
    mine.sort(key=lambda cat: (cat["away"], cat["seat"] != viewer.seat))
    asked = [cat for cat in view["cats"] if cat["id"] == query.get("cat")]
    cat = next(iter(asked or mine), None)
    if name == "new-cat" or cat is None:
        return _maker(view, query.get("playbook", ""), common)
    if cat not in mine:
        playbook = playbook_in(view, cat["playbook"])
        context = {"cat": cat, "playbook": playbook, "glossary": glossary_of(playbook)}
        conditions = [CONDITION_NAMES[each] for each in cat["conditions"]]
        context |= {"coins": _coins(cat), "conditions": conditions}
        return Screen("gray-city/glance.html", context | common)
    return sheet_screen(view, cat, common, is_wide="wide" in query)


def _coins(cat: View) -> str:
    coins = str(cat["pool"])
    if held := cat["held"]:
        # Translators: After the number of coins in a pool, as in “7, and 2 held”.
        coins = plural("{coins}, and {count} held", "{coins}, and {count} held", held, coins=coins)
    if hidden := cat["hidden"]:
        # Translators: After the number of coins in a pool, as in “7, and 2 hidden”.
        coins = plural(
            "{coins}, and {count} hidden", "{coins}, and {count} hidden", hidden, coins=coins
        )
    return coins


def _maker(view: View, picked: str, common: View) -> Screen:
    slugs = [*built_in(), *view["homebrew"]]
    if picked in slugs:
        playbook = playbook_in(view, picked)
        keys_to_pick = STARTING_KEYS - sum(key.starred for key in playbook.keys)
        glossary = glossary_of(playbook)
        context = {"playbook": playbook, "keys_to_pick": keys_to_pick, "glossary": glossary}
        return Screen("gray-city/maker/cat.html", context | common)
    living = [cat for cat in view["cats"] if not cat["retired"]]
    names = {cat["name"] for cat in view["cats"]}
    shelf = [
        (
            playbook,
            [cat["name"] for cat in living if cat["playbook"] == playbook.slug],
            suggested_cat(playbook, names).model_dump(exclude_defaults=True),
        )
        for playbook in playbooks_at(view)
    ]
    context = {
        "shelf": shelf,
        "strays": [cat for cat in living if cat["seat"] is None],
        "gone": [cat for cat in view["cats"] if cat["mine"] and cat["retired"]],
    }
    return Screen("gray-city/maker/playbooks.html", context | common)
