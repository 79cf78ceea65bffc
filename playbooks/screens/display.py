"""The shared display, as regions. A wide screen shows the same beside a player's sheet."""

from collections.abc import Iterator

from playbooks.screens.cat_summary import summary_regions
from playbooks.screens.dashboard import scene_of
from playbooks.screens.fields import only
from sessions.engine import Screen, View
from sessions.screens.context import Common, ScreenOfRegions
from sessions.screens.regions import Lazy, Region

MOST_COINS_DRAWN = 24


def display_screen(view: View) -> Screen:
    def regions(common: Common) -> Iterator[Region]:
        yield from stage_regions(view, common.table["url"])
        yield Region("stage-invite", "shared/invite.html", {"table": common.table})

    return ScreenOfRegions(
        "gray-city/mc/display.html", stage_context(view), wide=True, regions=regions
    )


def stage_context(view: View) -> View:
    story, toss, handout = view["story"], _last_toss(view), _last_handout(view)
    if story["pause"]:
        now = "pause"
    elif handout and handout["version"] > (toss["version"] if toss else 0):
        now = "handout"
    elif toss:
        now = "toss"
    elif story["between_evenings"]:
        now = "recap"
    else:
        now = "setting" if view["world"]["setting"] else ""
    return scene_of(story) | {"cat_ids": [cat["id"] for cat in _cats(view)], "now": now}


def stage_regions(view: View, url: str) -> Iterator[Region]:
    world, recap = view["world"], {"as_of": recap_as_of(view), "url": url}
    yield Region("stage-recap", "gray-city/mc/recap_slot.html", recap)
    yield Region("stage-toss", "gray-city/mc/last_toss.html", {"toss": _last_toss(view)})
    handout = {"handout": _last_handout(view)}
    yield Region("stage-handout", "gray-city/whispers/handout.html", handout)
    yield Region("stage-setting", "gray-city/world/setting_card.html", only(world, "setting"))
    yield Region("stage-map", "gray-city/world/map_picture.html", only(world, "map"))
    for cat in _cats(view):
        shown = {"cat": only(cat, "id", "name", "away", "conditions", "lent_to", "player")}
        inner = Lazy(summary_regions, (cat,))
        yield Region(f"stage-{cat['id']}", "gray-city/mc/display_cat.html", shown, inner)


def ended_at(story: View) -> int:
    """The version at which the last evening ended, or 0."""
    return story["evenings"][-1]["last_version"] if story["evenings"] else 0


def recap_as_of(view: View) -> str:
    """It changes when a recap that is showing should be fetched again."""
    story = view["story"]
    parts = (ended_at(story), story["between_evenings"], len(story["known"]))
    return " ".join(map(str, (*parts, view["record"]["stamp"])))


def _cats(view: View) -> list[View]:
    return sorted((cat for cat in view["cats"] if not cat["retired"]), key=lambda cat: cat["away"])


def _last_handout(view: View) -> View | None:
    handout = next((it for it in reversed(view["whispers"]) if not it["seats"]), None)
    return handout if handout and handout["version"] > ended_at(view["story"]) else None


def _last_toss(view: View) -> View | None:
    """Of this evening."""
    since = ended_at(view["story"])
    tosses = [
        cat["last_toss"] | {"cat": cat["name"]}
        for cat in view["cats"]
        if cat["last_toss"] and cat["last_toss"]["version"] > since
    ]
    if not tosses:
        return None
    toss: View = max(tosses, key=lambda toss: toss["version"])
    drawn = toss["tossed"] if toss["tossed"] <= MOST_COINS_DRAWN else 0
    return toss | {"coins": [place < toss["heads"] for place in range(drawn)]}
