"""Version 1 of the log's facts held English phrases. This reads the data back out of them.

A list of names or a prologue answer cannot be split safely, so it stays as one text.
"""

# Not translated: these phrases are read from old files, and never shown.

import re

from sessions.engine import Facts

_TRACK = "([A-Z0-9_-]+)"
_MARK_A_BOX = f"Mark a {_TRACK} box"
_OWED = {
    "a worse outcome": "worse_outcome",
    "where curiosity leads": "curiosity",
    "a grim backlash": "backlash",
    "an answer": "question",
    "an injury": "injury",
    "what becomes of them": "lost",
}


def upgraded(type_name: str, old: Facts) -> Facts:
    facts = dict(old)
    _upgrade_cats(type_name, facts)
    _upgrade_story(type_name, facts)
    _upgrade_world(type_name, facts)
    return facts


def _upgrade_cats(type_name: str, facts: Facts) -> None:
    match type_name:
        case "adjust":
            now = facts.pop("now")
            facts["counters"] = [
                {"slug": slug, "owner": facts["name"], "before": now[slug] - by, "after": now[slug]}
                for slug, by in facts.pop("changes").items()
            ]
        case "answer_alpha":
            did = facts.pop("did")
            facts["answer"] = "enemy" if did.startswith("is now") else "permitted"
            facts["alpha"] = _first("^(?:is now|has) (.*)’s (?:enemy|permission)", did)
        case "ask" if facts["question"] == "a question":
            facts["question"] = ""
        case "assign":
            facts["lost"] = {"": None, "lost": ""}.get(facts["lost"], facts["lost"])
        case "away":
            facts["on"] = facts.pop("now") == "away"
        case "condition":
            *no_longer, facts["condition"] = facts.pop("now").split()
            facts["on"] = not no_longer
        case "edit_cat":
            facts["changed"] = re.findall("name|look|portrait|talents|keys|den", facts.pop("what"))
        case "faith":
            facts["on"] = facts.pop("has") == "has"
        case "follow_advice":
            facts["mentors"] = [facts.pop("mentor")]
        case "keep_surplus":
            facts["on"] = facts.pop("does") == "keeps"
        case "mark":
            facts["track"] = facts["track"].lower()
        case "pay_spirits" if re.fullmatch(_MARK_A_BOX, facts["price"]):
            facts["track"] = _first(_MARK_A_BOX, facts.pop("price")).lower()
        case "retire":
            facts["on"] = facts.pop("did") == "left the story"
        case "talent":
            _upgrade_talent(facts)
        case "unseal":
            facts["coins"] = _number(r"(\d+)", facts["coins"])
        case "void_toss":
            facts["heads"] = _number(r"(\d+)", facts["heads"])


def _upgrade_talent(facts: Facts) -> None:
    price = facts.pop("price")
    facts["cost"] = {
        "coins": _number(r"(\d+) coin", price),
        "hidden": _number(r"(\d+) hidden coin", price),
        "boxes": _number(r"(\d+) \S+ box", price),
    }
    facts["track"] = _first(f" {_TRACK} box", price).lower()
    if "heads" in facts:
        *facts["prices"], box = facts["prices"]
        facts["heads"], facts["track"] = int(facts["heads"]), _first(_MARK_A_BOX, box).lower()


def _upgrade_story(type_name: str, facts: Facts) -> None:
    match type_name:
        case "call_move":
            how = facts.pop("how")
            facts["harms_way"] = "harm" in how
            facts["advantage"] = "advantage" in how
            facts["prepared"] = "prepared" in how
        case "edit_character":
            facts["before"], facts["after"] = facts.pop("from"), facts.pop("to")
        case "injure_character":
            facts["injuries"] = _number(r"(\d+)", facts["injuries"]) or 1
        case "new_scene":
            facts["number"] = _number(r"(\d+)", facts.pop("heading"))
        case "offer_rest":
            facts["everyone"] = facts["names"] == "everyone"
            facts["names"] = [] if facts["everyone"] else [facts["names"]]
        case "settle":
            facts["kind"] = _OWED[facts.pop("what")]


def _upgrade_world(type_name: str, facts: Facts) -> None:
    match type_name:
        case "answer":
            del facts["topic"]
            facts["is_change"] = facts.pop("did") == "changed"
            facts["picks"], facts["words"] = {}, facts.pop("answer")
        case "draw" | "erase" | "wipe" | "pick_face":
            if facts["picture"] == "the map":
                facts["picture"] = "map"
            else:
                facts["name"], _, facts["picture"] = facts["picture"].rpartition("’s ")


def _first(pattern: str, text: str) -> str:
    found = re.search(pattern, text)
    return found[1] if found else ""


def _number(pattern: str, text: str) -> int:
    return int(_first(pattern, text) or 0)
