"""What opens a chronicle: the setting, the cats, and those whom they met."""

from dataclasses import dataclass
from typing import NamedTuple

from playbooks.rules.wording import the_playbook
from sessions.engine import View, msg, sentences
from sessions.engine.direction import in_order, isolate
from sessions.engine.messages import as_sentence, capitalised, with_commas

SETTING = {
    "sovereign": msg("The sovereign"),
    "reign": msg("The trouble at court"),
    "throne": msg("The way to the throne"),
    "borders": msg("Beyond the borders"),
    "streets": msg("The trouble in the streets"),
    "places": msg("Around the City"),
    "rumours": msg("Rumours of the Menace"),
    "origin": msg("Our cats"),
}


class Item(NamedTuple):
    name: str
    text: str
    # For a cat or a character.
    drawing: View | None = None


@dataclass(frozen=True)
class Section:
    slug: str
    heading: str
    entries: list[Item]


def front_matter(view: View) -> list[Section]:
    setting, places = view["world"]["setting"], view["world"]["map"]["places"]
    answers = [Item(name, _answer(setting[key])) for key, name in SETTING.items() if key in setting]
    cats = [Item(cat["name"], _cat(cat), cat["drawing"]) for cat in view["cats"]]
    met = [
        Item(each["name"], _with_notes(_character(each), each), each["drawing"])
        for each in view["story"]["characters"]
    ]
    sites = [Item(place["name"], _with_notes(_kind(place), place)) for place in places]
    sections = [
        Section("setting", msg("The setting"), answers),
        Section("places", msg("Places"), sites),
        Section("cats", msg("The cats"), cats),
        # Translators: The characters whom the cats met.
        Section("met", msg("Those they met"), met),
    ]
    return [section for section in sections if section.entries]


def _with_notes(text: str, thing: View) -> str:
    return sentences(text, isolate(thing["public_notes"]))


def _answer(answer: View) -> str:
    text, words = in_order(answer["text"]), isolate(answer["words"])
    return sentences(text, words) if text else words


def _kind(place: View) -> str:
    kind: str = place["kind"]
    if kind.casefold() == place["name"].casefold():
        return ""
    return isolate(kind)


def _cat(cat: View) -> str:
    playbook = in_order(capitalised(the_playbook(cat["playbook_name"])))
    parts = [as_sentence(playbook)]
    if player := cat["owner"]:
        # Translators: {playbook} is “The Bruiser”.
        parts = [msg("{playbook}, played by {player}.", playbook=playbook, player=isolate(player))]
    if cat["bond_name"]:
        kind = capitalised(cat["bond_kind"])
        parts.append(msg("{bond}: {name}.", bond=kind, name=isolate(cat["bond_name"])))
    if cat["look"]:
        parts.append(msg("{text}.", text=isolate(str(cat["look"]).rstrip("."))))
    if cat["retired"] and cat["fate"]:
        parts.append(msg("Has left the story (chose “{fate}”).", fate=cat["fate"]))
    elif cat["retired"]:
        parts.append(msg("Has left the story."))
    return sentences(*parts)


def _character(character: View) -> str:
    traits = [isolate(trait) for trait in character["traits"]]
    if character["spirit"]:
        traits.insert(0, msg("a spirit"))
    return with_commas(traits) if traits else ""
