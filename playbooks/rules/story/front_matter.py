"""What opens a chronicle: the setting, the cats, and those whom they met."""

from dataclasses import dataclass

from sessions.engine import View

SETTING = {
    "sovereign": "The sovereign",
    "reign": "The trouble at court",
    "throne": "The way to the throne",
    "borders": "Beyond the borders",
    "streets": "The trouble in the streets",
    "rumours": "Rumours of the Menace",
    "origin": "Our cats",
}


@dataclass(frozen=True)
class Section:
    heading: str
    # A name, and what there is to say of it.
    entries: list[tuple[str, str]]


def front_matter(view: View) -> list[Section]:
    characters = view["story"]["characters"]
    setting, places = view["world"]["setting"], view["world"]["map"]["places"]
    sections = [
        Section("The setting", [(SETTING[key], _answer(setting[key])) for key in setting]),
        Section("Places", [(place["name"], _kind(place)) for place in places]),
        Section("The cats", [(cat["name"], _cat(cat)) for cat in view["cats"]]),
        Section("Those they met", [(each["name"], _character(each)) for each in characters]),
    ]
    return [section for section in sections if section.entries]


def _answer(answer: View) -> str:
    return ". ".join(part for part in (answer["text"], answer["words"]) if part)


def _kind(place: View) -> str:
    kind: str = place["kind"]
    return "" if kind.casefold() == place["name"].casefold() else kind


def _cat(cat: View) -> str:
    told = [
        f"The {cat['playbook_name']}" + (f", played by {cat['player']}" if cat["player"] else "")
    ]
    if cat["bond_name"]:
        told.append(f"{cat['bond_kind'].capitalize()}: {cat['bond_name']}")
    if cat["look"]:
        told.append(cat["look"].rstrip("."))
    if cat["retired"]:
        told.append("Has left the story" + (f" (chose “{cat['fate']}”)" if cat["fate"] else ""))
    return ". ".join(told) + "."


def _character(character: View) -> str:
    return ", ".join([*(["a spirit"] if character["spirit"] else []), *character["traits"]])
