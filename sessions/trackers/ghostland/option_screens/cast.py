"""Who plays which character."""

from sessions.engine import View
from sessions.trackers.ghostland.characters import CHARACTERS_IN_THE_BOX, already_plays

from . import Context


def character_of(view: View, player: View) -> View | None:
    known = view.get("known_characters", [])
    return next((each for each in known if each["player"] == player["number"]), None)


def cast(view: View) -> Context:
    if not view["characters_on"]:
        return {}
    names = [player["name"] for player in view["players"]]
    choices = {
        each["name"]: ""
        if (at := each["player"]) is None
        else already_plays(names[at], each["name"])
        for each in view["known_characters"]
    }
    return {
        "cast": [
            {"number": each["number"], "name": each["name"], "character": character_of(view, each)}
            for each in view["players"]
        ],
        "choices": choices,
        "boards_missing": max(CHARACTERS_IN_THE_BOX - len(choices), 0),
    }
