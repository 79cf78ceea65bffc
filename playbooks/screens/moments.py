"""The card that every screen shows for a reveal, a new scene, an outcome, a fate or a whisper."""

from playbooks.rules.story.duties import OWED
from playbooks.rules.wording import playbook_text
from sessions.engine import Facts, Screen, View, Viewer, msg
from sessions.engine.position import Entry

TYPES = frozenset(
    {
        *("new_scene", "begin_card", "reveal_character", "reveal_place", "assign", "settle"),
        *("choose_fate", "whisper", "reveal_card"),
    }
)


def card(entry: Entry, view: View, viewer: Viewer) -> Screen | None:
    # The MC knows what they have just done, and the dashboard shows each outcome already.
    if view["is_mc"] and (entry.seat == viewer.seat or entry.type == "assign"):
        return None
    words = _words(entry.type, entry.facts, view, viewer)
    if words is None:
        return None
    figure = entry.facts.get("cat") or entry.facts.get("character")
    drawing = view["world"]["drawings"].get(figure)
    return Screen("gray-city/moment.html", words | {"drawing": drawing})


def _words(kind: str, facts: Facts, view: View, viewer: Viewer) -> View | None:
    match kind:
        case "new_scene" | "begin_card":
            scene = msg("Scene {number}", number=facts["number"])
            if facts["title"]:
                return {"caption": scene, "title": facts["title"]}
            return {"caption": msg("A new scene"), "title": scene}
        case "reveal_character" | "reveal_place" if "name" in facts:
            is_place = kind == "reveal_place"
            # Translators: A character has entered the story.
            caption = msg("On the map") if is_place else msg("On the stage")
            return {"caption": caption, "title": facts["name"]}
        case "assign":
            won = bool(facts["prevail"])
            title = msg("Success") if won else msg("A worse outcome")
            text = facts.get("goal", "")
            return {"caption": facts["name"], "title": title, "text": text, "is_bad": not won}
        case "settle" if "words" in facts:
            told = {"text": facts["words"], "is_bad": facts["kind"] == "worse_outcome"}
            return {"caption": facts["name"], "title": OWED[facts["kind"]], **told}
        case "choose_fate":
            return {
                "caption": msg("{name}’s fate", name=facts["name"]),
                "title": playbook_text(facts, facts["fate"]),
                "is_bad": not facts["returns"],
            }
        # The display shows a handout large, and for longer.
        case "whisper" | "reveal_card" if viewer.seat not in (None, facts["sender"]):
            return _whisper(facts["whisper"], view)
    return None


def _whisper(whisper_id: str, view: View) -> View | None:
    whisper = next((it for it in reversed(view["whispers"]) if it["id"] == whisper_id), None)
    if whisper is None:
        return None
    if whisper["seats"]:
        # Not its words, which a neighbour could read.
        return {"caption": whisper["by"], "title": msg("A whisper for you")}
    shown = {"text": whisper["text"], "picture": whisper["picture"]}
    # Translators: A text or picture that the MC shows to everyone.
    return {"caption": whisper["by"], "title": msg("A handout"), **shown}
