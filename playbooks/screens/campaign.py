"""The screens of the MC's desk, the journal and whispers."""

from collections.abc import Mapping

from playbooks.rules.story.lists import mc_lists
from playbooks.rules.story.picked import card_prompts, title_text
from playbooks.screens.fields import only
from sessions.engine import Screen, View, Viewer, msg

SCREENS = {
    # Translators: Where the MC keeps private cards of preparation.
    "desk": msg("Desk"),
    "journal": msg("Journal"),
    "whispers": msg("Whispers"),
}

PILES = {
    "scene": msg("Scenes"),
    "clue": msg("Clues"),
    "menace": msg("The Menace"),
    "plan": msg("The sovereign’s plans"),
}
IN_A_CARDS_FORM = ("kind", "title", "notes", "told", "picture")


def screen(name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen | None:
    """None leaves the page to another part."""
    match name:
        case "desk" if view["is_mc"]:
            return Screen("gray-city/desk/desk.html", _desk(view), wide=True)
        case "desk":
            return Screen("gray-city/desk/not_yours.html")
        case "journal":
            return Screen("gray-city/record/journal.html")
        case "whispers":
            return Screen("gray-city/whispers/whispers.html", {"to": query.get("to", "")})
    return None


def tied_things(view: View) -> dict[str, View]:
    """By id, whatever a card can be tied to. `reveal` names the argument that reveals it."""
    things = {it["id"]: {"name": it["name"]} for it in view["cats"] if not it["retired"]}
    for it in view["story"]["characters"]:
        things[it["id"]] = {"name": it["name"], "reveal": "" if it["revealed"] else "character"}
    for it in view["world"]["map"]["places"]:
        things[it["id"]] = {"name": it["name"], "reveal": "place" if it["hidden"] else ""}
    return things


def with_ties(card: View, things: dict[str, View]) -> View:
    return card | {"tied": [things[key] | {"id": key} for key in card["ties"] if key in things]}


def _desk(view: View) -> View:
    things = tied_things(view)
    cards = [with_ties(card, things) for card in view["cards"]]
    for card in cards:
        ties = [thing["id"] for thing in card["tied"]]
        card["values"] = only(card, *IN_A_CARDS_FORM) | {"ties": ties}
    piles = [
        {
            "kind": kind,
            "title": title,
            "waiting": [it for it in cards if it["kind"] == kind and not it["evening"]],
            "used": [it for it in cards if it["kind"] == kind and it["evening"]],
            "prompts": [
                {"kind": kind, "title": title_text(it)} for it in mc_lists().card_prompts[kind]
            ],
        }
        for kind, title in PILES.items()
    ]
    choices = [(key, thing["name"]) for key, thing in things.items()]
    return {"piles": piles, "kinds": PILES, "choices": choices, "picks": card_prompts()}
