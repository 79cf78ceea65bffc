"""The regions that the dashboard and the shared display both show for a cat."""

from playbooks.screens.fields import only
from sessions.engine import View, msg
from sessions.screens.regions import Region, cached_region

CONDITIONS = {
    "hungry": msg("You lose a coin before each move, until you eat"),
    "wet": msg("You can neither see nor deal with spirits and the secret world"),
    "sick": msg("A rest brings no coins, until you get medicine"),
}


def summary_regions(cat: View) -> list[Region]:
    cat_id, move = cat["id"], cat["move"] or {}
    tracks = tuple((track, marked, cat["boxes"][track]) for track, marked in cat["tracks"].items())
    flags = only(cat, "away", "dying", "last_box", "lost", "rest_offered")
    flags |= {"heads": move.get("heads"), "tossed": move.get("tossed"), "called": bool(cat["call"])}
    coins = only(cat, "pool", "held", "hidden")
    pips = {"tracks": tracks, "playbook": cat["playbook"]}
    return [
        Region(f"face-{cat_id}", "gray-city/world/portrait.html", only(cat, "drawing")),
        cached_region(f"flags-{cat_id}", "gray-city/mc/flags.html", **flags),
        cached_region(f"coins-{cat_id}", "gray-city/mc/coins.html", **coins),
        cached_region(f"pips-{cat_id}", "gray-city/mc/pips.html", **pips),
    ]
