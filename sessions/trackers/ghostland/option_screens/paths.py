"""Which attractions adjoin."""

from itertools import combinations

from sessions.engine import View, listed, msg

from . import Context

# Each path's line, in a 100 x 100 picture. The two long ones bend around Garrote House.
LINES = {
    (0, 1): "M50 50 17 12",
    (0, 2): "M50 50 83 12",
    (0, 3): "M50 50 17 88",
    (0, 4): "M50 50 83 88",
    (1, 2): "M17 12H83",
    (1, 3): "M10 12V88",
    (1, 4): "M17 12Q92 14 83 88",
    (2, 3): "M83 12Q8 14 17 88",
    (2, 4): "M90 12V88",
    (3, 4): "M17 88H83",
}


def neighbours(view: View, attraction: int) -> dict[int, str]:
    return {
        each["number"]: each["name"]
        for each in view["attractions"]
        if sorted([attraction, each["number"]]) in view.get("paths", [])
    }


def next_to(view: View, attraction: int) -> str:
    names = neighbours(view, attraction).values()
    return msg("Next to {places}", places=listed(names)) if names else ""


def paths_context(view: View) -> Context:
    entered, places = view.get("paths", []), view["attractions"]
    pairs = [
        {
            "start": places[start],
            "end": places[end],
            "value": f"path/{start}/{end}",
            "adjoin": int([start, end] in entered),
            "other_way": [start, end] not in entered,
            "line": LINES[start, end],
        }
        for start, end in combinations(range(len(places)), 2)
    ]
    cut_off = [each["name"] for each in places if entered and not neighbours(view, each["number"])]
    warning = msg("No path leads to {places} yet.", places=listed(cut_off)) if cut_off else ""
    return {"pairs": pairs, "warning": warning}
