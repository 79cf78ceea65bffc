"""The shared display, as regions. A wide screen shows the same beside a player's sheet."""

from collections.abc import Iterator

from playbooks.screens.cat_summary import summary_regions
from playbooks.screens.dashboard import scene_of
from playbooks.screens.fields import only
from sessions.engine import Screen, View
from sessions.screens.context import Common, ScreenOfRegions
from sessions.screens.regions import Lazy, Region

MOST_COINS_DRAWN = 24


class Stage:
    """The scene, the party, the map, and whatever is happening now."""

    def __init__(self, view: View) -> None:
        self.view, self.toss, self.handout = view, _last_toss(view), _last_handout(view)
        living = (cat for cat in view["cats"] if not cat["retired"])
        self.cats = sorted(living, key=lambda cat: cat["away"])

    def context(self) -> View:
        cat_ids = [cat["id"] for cat in self.cats]
        return scene_of(self.view["story"]) | {"cat_ids": cat_ids, "now": self._now()}

    def _now(self) -> str:
        story, toss, handout = self.view["story"], self.toss, self.handout
        if story["pause"]:
            return "pause"
        if handout and handout["version"] > (toss["version"] if toss else 0):
            return "handout"
        if toss:
            return "toss"
        if story["between_evenings"]:
            return "recap"
        return "setting" if self.view["world"]["setting"] else ""

    def regions(self, url: str) -> Iterator[Region]:
        world, recap = self.view["world"], {"as_of": recap_as_of(self.view), "url": url}
        yield Region("stage-recap", "gray-city/mc/recap_slot.html", recap)
        yield Region("stage-toss", "gray-city/mc/last_toss.html", {"toss": self.toss})
        yield Region("stage-handout", "gray-city/whispers/handout.html", {"handout": self.handout})
        yield Region("stage-setting", "gray-city/world/setting_card.html", only(world, "setting"))
        yield Region("stage-map", "gray-city/world/map_picture.html", only(world, "map"))
        for cat in self.cats:
            shown = {"cat": only(cat, "id", "name", "away", "conditions", "lent_to", "player")}
            inner = Lazy(summary_regions, (cat,))
            yield Region(f"stage-{cat['id']}", "gray-city/mc/display_cat.html", shown, inner)


def display_screen(view: View) -> Screen:
    stage = Stage(view)

    def regions(common: Common) -> Iterator[Region]:
        yield from stage.regions(common.table["url"])
        yield Region("stage-invite", "shared/invite.html", {"table": common.table})

    return ScreenOfRegions("gray-city/mc/display.html", stage.context(), wide=True, regions=regions)


def ended_at(story: View) -> int:
    """The version at which the last evening ended, or 0."""
    return story["evenings"][-1]["last_version"] if story["evenings"] else 0


def recap_as_of(view: View) -> str:
    """It changes when a recap that is showing should be fetched again."""
    story = view["story"]
    parts = (ended_at(story), story["between_evenings"], len(story["known"]))
    return " ".join(map(str, (*parts, view["record"]["stamp"])))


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
