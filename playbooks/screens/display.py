"""The shared display, as regions."""

from collections.abc import Iterator

from playbooks.screens.cat_summary import summary_regions
from playbooks.screens.dashboard import scene_of
from playbooks.screens.fields import only
from sessions.engine import Screen, View
from sessions.screens.context import Common, ScreenOfRegions
from sessions.screens.regions import Lazy, Region

MOST_COINS_DRAWN = 24


def display_screen(view: View) -> Screen:
    story, world = view["story"], view["world"]
    cats = sorted((cat for cat in view["cats"] if not cat["retired"]), key=lambda cat: cat["away"])
    toss = _last_toss(view["cats"])

    def regions(common: Common) -> Iterator[Region]:
        recap = scene_of(story) | {"known": story["known"], "url": common.table["url"]}
        yield Region("stage-recap", "gray-city/mc/recap_slot.html", recap)
        yield Region("stage-toss", "gray-city/mc/last_toss.html", {"toss": toss})
        yield Region("stage-setting", "gray-city/world/setting_card.html", only(world, "setting"))
        yield Region("stage-map", "gray-city/world/map_picture.html", only(world, "map"))
        yield Region("stage-invite", "shared/invite.html", {"table": common.table})
        for cat in cats:
            shown = {"cat": only(cat, "id", "name", "away", "conditions", "lent_to", "player")}
            inner = Lazy(summary_regions, (cat,))
            yield Region(f"stage-{cat['id']}", "gray-city/mc/display_cat.html", shown, inner)

    context = scene_of(story) | {
        "cat_ids": [cat["id"] for cat in cats],
        "pause": story["pause"],
        "has_toss": bool(toss),
        "has_setting": bool(world["setting"]),
    }
    return ScreenOfRegions("gray-city/mc/display.html", context, wide=True, regions=regions)


def _last_toss(cats: list[View]) -> View | None:
    tosses = [cat["last_toss"] | {"cat": cat["name"]} for cat in cats if cat["last_toss"]]
    if not tosses:
        return None
    toss: View = max(tosses, key=lambda toss: toss["version"])
    drawn = toss["tossed"] if toss["tossed"] <= MOST_COINS_DRAWN else 0
    return toss | {"coins": [place < toss["heads"] for place in range(drawn)]}
