"""What opens a chronicle: the setting, the cats, and those whom they met."""

from dataclasses import dataclass

from playbooks.rules.wording import fixture_text
from playbooks.rules.world.places import HOME_KIND
from playbooks.rules.world.questions import sample_places
from sessions.engine import View, msg, sentences
from sessions.engine.direction import in_order, isolate

SETTING = {
    "sovereign": msg("The sovereign"),
    "reign": msg("The trouble at court"),
    "throne": msg("The way to the throne"),
    "borders": msg("Beyond the borders"),
    "streets": msg("The trouble in the streets"),
    "rumours": msg("Rumours of the Menace"),
    "origin": msg("Our cats"),
}


@dataclass(frozen=True)
class Section:
    heading: str
    # A name and its description.
    entries: list[tuple[str, str]]


def front_matter(view: View) -> list[Section]:
    characters = view["story"]["characters"]
    setting, places = view["world"]["setting"], view["world"]["map"]["places"]
    sections = [
        Section(msg("The setting"), [(SETTING[key], _answer(setting[key])) for key in setting]),
        Section(msg("Places"), [(place["name"], _kind(place)) for place in places]),
        Section(
            msg("The cats"),
            [
                (cat["name"], _cat(cat, cat["playbook"] not in view["homebrew"]))
                for cat in view["cats"]
            ],
        ),
        Section(msg("Those they met"), [(each["name"], _character(each)) for each in characters]),
    ]
    return [section for section in sections if section.entries]


def _answer(answer: View) -> str:
    text, words = in_order(answer["text"]), isolate(answer["words"])
    return sentences(text, words) if text else words


def _kind(place: View) -> str:
    kind: str = place["kind"]
    if kind.casefold() == place["name"].casefold():
        return ""
    return isolate(fixture_text(kind) if kind in (HOME_KIND, *sample_places()) else kind)


def _cat(cat: View, built_in: bool) -> str:
    playbook = isolate(fixture_text(cat["playbook_name"], built_in))
    parts = [msg("The {playbook}.", playbook=playbook)]
    if player := cat["player"]:
        parts = [
            msg("The {playbook}, played by {player}.", playbook=playbook, player=isolate(player))
        ]
    if cat["bond_name"]:
        kind = fixture_text(cat["bond_kind"].capitalize(), built_in)
        parts.append(msg("{bond}: {name}.", bond=kind, name=isolate(cat["bond_name"])))
    if cat["look"]:
        parts.append(msg("{look}.", look=isolate(cat["look"].rstrip("."))))
    if cat["retired"] and cat["fate"]:
        fate = fixture_text(cat["fate"], built_in)
        parts.append(msg("Has left the story (chose “{fate}”).", fate=fate))
    elif cat["retired"]:
        parts.append(msg("Has left the story."))
    return sentences(*parts)


def _character(character: View) -> str:
    traits = [isolate(trait) for trait in character["traits"]]
    if character["spirit"]:
        traits.insert(0, msg("a spirit"))
    return msg("{traits}", traits=tuple(traits)) if traits else ""
