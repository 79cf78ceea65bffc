"""What the shared display shows beyond the view."""

from typing import Any

from sessions.engine import View

MOST_COINS_DRAWN = 24


def display_context(view: View) -> dict[str, Any]:
    cats = [cat for cat in view["cats"] if not cat["retired"]]
    return {"cats": sorted(cats, key=lambda cat: cat["away"]), "toss": _last_toss(view["cats"])}


def _last_toss(cats: list[View]) -> View | None:
    tosses = [cat["last_toss"] | {"cat": cat["name"]} for cat in cats if cat["last_toss"]]
    if not tosses:
        return None
    toss: View = max(tosses, key=lambda toss: toss["version"])
    drawn = toss["tossed"] if toss["tossed"] <= MOST_COINS_DRAWN else 0
    return toss | {"coins": [place < toss["heads"] for place in range(drawn)]}
