"""The MC's dashboard, as regions."""

from collections.abc import Iterator

from django.conf import settings

from playbooks.rules.cats.library import playbook_in
from playbooks.rules.story.duties import OWED
from playbooks.rules.story.lists import mc_lists
from playbooks.rules.story.picked import listed_traits
from playbooks.rules.wording import fixture_text, the_playbook
from playbooks.rules.world.questions import questions
from playbooks.screens.campaign import tied_things, with_ties
from playbooks.screens.cat_summary import CONDITIONS, summary_regions
from playbooks.screens.fields import only
from sessions.engine import Screen, View, filled, msg
from sessions.engine.data import NAME_LENGTH
from sessions.engine.direction import isolate
from sessions.engine.messages import english
from sessions.screens.context import Common, ScreenOfRegions
from sessions.screens.regions import Lazy, Region

CHARACTERS_IN_SIGHT = 10
IN_A_CATS_ROW = (
    *("id", "name", "playbook_name", "bond_kind", "bond_name", "bond_retired"),
    *("player", "lent_to", "holder", "away", "dying"),
)
IN_A_CATS_PANEL = (*IN_A_CATS_ROW, "look", "seat", "mine", "last_box", "keys", "talents")
DONE = {
    "worse_outcome": msg("Done: a worse outcome for {name}"),
    "curiosity": msg("Done: where curiosity leads for {name}"),
    "backlash": msg("Done: a grim backlash for {name}"),
    "question": msg("Done: an answer for {name}"),
    "injury": msg("Done: an injury for {name}"),
    "lost": msg("Done: what becomes of them for {name}"),
}


def dashboard_screen(view: View) -> Screen:
    cats = [cat for cat in view["cats"] if not cat["retired"]]
    context = {
        "cat_ids": [cat["id"] for cat in sorted(cats, key=lambda cat: cat["away"])],
        "has_characters": bool(view["story"]["characters"]),
        "evening_began": view["story"]["evening_began"],
        "picks": listed_traits(),
    }
    return ScreenOfRegions(
        "gray-city/mc/dashboard.html",
        context,
        wide=True,
        regions=lambda common: _regions(view, cats, common),
    )


def _regions(view: View, cats: list[View], common: Common) -> Iterator[Region]:
    story, table, url = view["story"], common.table, common.table["url"]
    heading = scene_of(story) | {"topics": story["topics"], "url": url}
    yield Region("mc-heading", "gray-city/mc/heading.html", heading)
    yield Region("mc-scene", "gray-city/desk/in_play.html", _cards_in_play(view))
    owed = _owed(view)
    foes = _foes(story["characters"]) if any(item["kind"] == "injury" for item in owed) else []
    yield Region("mc-owed", "gray-city/mc/owed.html", {"owed": owed, "foes": foes})
    yield Region("mc-empty", "gray-city/mc/empty.html", {"table": table})

    present = [cat for cat in cats if not cat["away"]]
    quietest = quiet_longest(present)
    for cat in cats:
        inner = Lazy(_in_a_row, (cat, cat is quietest))
        row = {"cat": only(cat, *IN_A_CATS_ROW)}
        yield Region(f"row-{cat['id']}", "gray-city/mc/row.html", row, inner)
        panels = {
            "cat": only(cat, *IN_A_CATS_PANEL),
            "playbook": playbook_in(view, cat["playbook"]),
            "title": msg(
                "{name}, {playbook}", name=cat["name"], playbook=the_playbook(cat["playbook_name"])
            ),
            "is_called": cat["call"] is not None,
            "is_host": view["is_host"],
            "table": table,
        }
        yield Region(f"panels-{cat['id']}", "gray-city/mc/cat_panels.html", panels)

    retired = [_with_fate(cat) for cat in view["cats"] if cat["retired"]]
    yield Region("mc-log", "gray-city/mc/log.html", {"log": common.log(), "retired": retired})
    setting = {"setting": view["world"]["setting"], "url": url}
    yield Region("mc-setting", "gray-city/mc/setting.html", setting)
    yield from _character_regions(view, url)
    yield Region("mc-desk", "gray-city/mc/notes.html", only(story, "notes"))
    yield Region("mc-undo", "shared/undo.html", {"undo": common.undo})
    yield Region("mc-tools", "gray-city/mc/tools.html", {})
    rest = {
        "present": [(cat["id"], cat["name"]) for cat in present],
        "is_offered": any(cat["rest_offered"] for cat in cats),
    }
    yield Region("mc-rest", "gray-city/mc/rest.html", rest)
    lists = {"lists": mc_lists(), "build": settings.BUILD}
    yield Region("mc-lists", "gray-city/mc/lists.html", lists)


def _with_fate(cat: View) -> str:
    name: str = isolate(cat["name"])
    return msg("{name} (chose “{fate}”)", name=name, fate=cat["fate"]) if cat["fate"] else name


def _character_regions(view: View, url: str) -> Iterator[Region]:
    cast, cards = view["story"]["characters"], "gray-city/mc/character_cards.html"
    characters = [each for each in cast if not each["off_stage"]]
    off_stage = [each for each in cast if each["off_stage"]]
    old, new = characters[:-CHARACTERS_IN_SIGHT], characters[-CHARACTERS_IN_SIGHT:]
    yield Region("mc-new-characters", cards, {"characters": new})
    yield Region("mc-old-characters", cards, {"characters": old}, is_deferred=bool(old))
    wings = {"characters": off_stage}
    is_long = len(off_stage) > CHARACTERS_IN_SIGHT
    yield Region("mc-off-stage", "gray-city/mc/off_stage.html", wings, is_deferred=is_long)
    sovereign = {"sovereign": _sovereign_to_add(view)}
    yield Region("mc-sovereign", "gray-city/mc/add_sovereign.html", sovereign)
    yield Region("character-form", "gray-city/mc/edit_character.html", {"url": url})


def _cards_in_play(view: View) -> View:
    """The card of the scene under way, and the scene that is next on the desk."""
    story, cards = view["story"], view["cards"]
    now = (story["evening"], story["scene"])
    is_in_a_scene = story["scene"] and not story["between_evenings"]
    begun = [it for it in cards if (it["evening"], it["scene"]) == now] if is_in_a_scene else []
    current = begun[-1] if begun else None
    following = next((it for it in cards if it["kind"] == "scene" and not it["evening"]), None)
    return {
        "card": current and with_ties(current, tied_things(view) if current["ties"] else {}),
        "next": following and only(following, "id", "title"),
    }


def _in_a_row(cat: View, is_quietest: bool) -> Iterator[Region]:
    yield from summary_regions(cat)
    idle = {"since": cat["acted_at"], "quietest": is_quietest}
    yield Region(f"idle-{cat['id']}", "gray-city/mc/idle.html", idle)
    buttons = only(cat, "id", "name", "away") | {"has": cat["conditions"], "conditions": CONDITIONS}
    yield Region(f"buttons-{cat['id']}", "gray-city/mc/row_buttons.html", buttons)


def scene_of(story: View) -> View:
    """For `scene_title.html`."""
    named = {"between": story["between_evenings"], "title": story["scene_title"]}
    return only(story, "evening", "scene") | named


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
    (title, *_), (name, *_) = picks["title"], picks["name"]
    titles, names, *_ = (part.options for part in questions()[1].parts)
    title, name = fixture_text(title, title in titles), fixture_text(name, name in names)
    # Translators: The sovereign, such as “Queen Opal”.
    full_name = msg("{title} {name}", title=title, name=name)
    # A name is stored as the MC read it, so its title may be in any language.
    taken = (character["name"] for character in view["story"]["characters"])
    endings = (f" {english(name)}", f" {name!s}")
    if any(it == full_name[:NAME_LENGTH].strip() or it.endswith(endings) for it in taken):
        return None
    return {"name": full_name, "traits": [picks["feature"][0][:NAME_LENGTH]]}


def _owed(view: View) -> list[View]:
    """Newest first."""
    items = [
        item
        | {"cat": cat["name"], "title": OWED[item["kind"]], "done": filled(DONE[item["kind"]], cat)}
        for cat in view["cats"]
        for item in cat["owed"]
    ]
    return sorted(items, key=lambda item: -item["version"])


def _foes(characters: list[View]) -> list[tuple[str, str, int]]:
    """Those who can still be hurt, the revealed ones first, then the newest."""
    standing = [
        each
        for each in characters[::-1]
        if each["injuries"] < each["capacity"] and not each["off_stage"]
    ]
    standing.sort(key=lambda each: not each["revealed"])
    return [(each["id"], each["name"], each["capacity"]) for each in standing]
