"""A player's sheet, as regions."""

from collections.abc import Iterator

from playbooks.learning.terms import glossary_of
from playbooks.rules.cats.library import playbook_of
from playbooks.rules.cats.making import STARTING_KEYS, starting_talents
from playbooks.rules.cats.playbook import Playbook
from playbooks.screens import sheet_panels
from playbooks.screens.cat_summary import CONDITIONS
from playbooks.screens.display import Stage
from playbooks.screens.fields import only
from playbooks.screens.sheet_effects import SheetEffects
from sessions.engine import Screen, View, msg
from sessions.screens.context import Common, ScreenOfRegions
from sessions.screens.regions import Lazy, Region, cached_region

MOST_COINS_DRAWN = 21


def sheet_screen(view: View, cat: View, notices: View, *, is_wide: bool = False) -> Screen:
    """`is_wide` adds the rest of the table, which a phone is spared."""
    playbook = playbook_of(view, cat)
    living = [each for each in view["cats"] if not each["retired"]]
    others = [only(each, "id", "name", "playbook_name") for each in living if each is not cat]
    tabs = [_tab(each) for each in living if each["mine"]]

    def regions(common: Common) -> Iterator[Region]:
        assert common.me is not None
        url = common.table["url"]
        body = {"id": cat["id"], "tracks": list(cat["tracks"]), "tabs": len(tabs) > 1 and tabs}
        seating = {"seat": common.me.id, "seats": common.table["seats"], "url": url}
        # Most taps at a table are for another cat, and leave all of these equal.
        arguments = (cat, playbook, others, view["settings"], seating, common.undo)
        inputs = {**body, **notices, "url": url}
        yield Region("sheet", "gray-city/sheet/body.html", inputs, Lazy(_regions, arguments))
        if is_wide:
            stage = Stage(view)
            side = stage.context(), list(stage.regions(url))
            yield Region("table-side", "gray-city/sheet/table_side.html", *side)

    context = {"is_wide": is_wide}
    return ScreenOfRegions("gray-city/sheet.html", context, wide=is_wide, regions=regions)


def _regions(
    cat: View,
    playbook: Playbook,
    others: list[View],
    settings: View,
    seating: View,
    undo: View | None,
) -> Iterator[Region]:
    sheet, cat_id = cat["sheet"], cat["id"]
    effects, glossary = SheetEffects(cat, playbook), glossary_of(playbook)
    keys = [key | {"effects": effects.key(key)} for key in sheet["keys"]]
    talents = [talent | {"effects": effects.talent(talent)} for talent in sheet["talents"]]
    bond = only(cat, "bond", "bond_name")
    if cat["bond_retired"]:
        bond = {"bond": None, "bond_name": ""}

    yield cached_region(
        "sheet-actions",
        "gray-city/sheet/actions.html",
        heads=cat["move"] and cat["move"]["heads"],
        is_called=bool(cat["call"]),
        offered=cat["rest_offered"],
        why_not_rest=sheet["why_not_rest"],
    )
    yield Region("sheet-undo", "shared/undo.html", {"undo": undo})
    yield Region("sheet-face", "gray-city/world/portrait.html", only(cat, "drawing"))
    head = only(cat, "name", "playbook_name", "scars", "alpha", "focus", "wary", "away", "lent_to")
    yield Region("sheet-name", "gray-city/sheet/head.html", {"cat": head, "seat": seating["seat"]})
    yield cached_region(
        "sheet-pool",
        "gray-city/sheet/pool.html",
        id=cat_id,
        pool=cat["pool"],
        drawn=min(cat["pool"], MOST_COINS_DRAWN),
        most=MOST_COINS_DRAWN,
    )
    for track, marked in cat["tracks"].items():
        boxes = {"id": cat_id, "track": track, "marked": marked, "length": cat["boxes"][track]}
        boxes["title"] = sheet_panels.track_name(cat, track)
        yield cached_region(f"boxes-{track}", "gray-city/sheet/track.html", **boxes)
    conditions = {"id": cat_id, "has": cat["conditions"], "conditions": CONDITIONS}
    yield Region("sheet-conditions", "gray-city/sheet/conditions.html", conditions)
    extras = _extras(cat, playbook, seating["seat"]) | bond | {"can_bond": bool(others)}
    explained = {"playbook": playbook, "glossary": glossary}
    yield Region("sheet-extras", "gray-city/sheet/extras.html", {"cat": extras, **explained})
    abilities = {"id": cat_id, "keys": keys, "talents": talents}
    yield Region("sheet-abilities", "gray-city/sheet/abilities.html", abilities)

    yield sheet_panels.move(cat, playbook, seating["url"])
    yield sheet_panels.rest(cat, playbook, keeps_surplus=settings["keep_surplus"])
    yield sheet_panels.prompts(cat, playbook, talents)
    yield sheet_panels.pencil(cat, playbook, seating)
    bonds = {"id": cat_id, "bond": playbook.bond, "tied": bond, "others": others}
    yield Region("panel-bond", "gray-city/sheet/bond.html", bonds | only(sheet, "named_by"))
    in_full = {**explained, "conditions": CONDITIONS, "others": others}
    in_full |= only(cat, "id", "talents", "keys", "den") | only(seating, "url")
    yield Region("panel-in-full", "gray-city/sheet/in_full.html", in_full)
    yield Region("panel-notes", "gray-city/sheet/notes.html", only(cat, "id", "name", "notes"))
    rules = f"{seating['url']}rules/"
    yield cached_region("panel-terms", "gray-city/learn/terms.html", glossary=glossary, rules=rules)


def _tab(cat: View) -> View:
    wanted = cat["call"] or cat["move"] or cat["rest_offered"]
    return only(cat, "id", "name") | {"wanted": bool(wanted)}


def _extras(cat: View, playbook: Playbook, seat: int) -> View:
    return {
        **only(cat, "id", "held", "hidden", "faith", "dying", "possessing", "unsealed", "lost"),
        **only(cat["sheet"], "counters", "why_not_unseal", "spirit_prices"),
        **only(cat["sheet"], "mentors", "step_in", "named_by"),
        "steady_boxes": cat["tracks"][playbook.steady.track],
        "why_none_held": "held" in cat["sheet"]["counters"]
        and msg(
            "Put heads on “{option}” to hold coins for questions.", option=playbook.signature.name
        ),
        "lacks_talent": len(cat["talents"]) < starting_talents(playbook),
        "lacks_key": len(cat["keys"]) < STARTING_KEYS,
        "borrower": "" if cat["holder"] == seat else cat["player"],
    }
