"""How many guests the ghosts kill."""

from .settings import GhostCard
from .state import EVENTS, HOUSE, Kill, Park

USUAL_KILL = 5
HOUSE_KILL = 10
EVENT_2_KILL = 10


def populate_kills(park: Park) -> list[Kill]:
    return [
        Kill(attraction=index, percent=ghost.kills, why="its card")
        for index, attraction in enumerate(park.attractions)
        if (ghost := attraction.ghost) and ghost.when == "populate" and ghost.kills
    ]


def events_due(park: Park) -> list[int]:
    """The levels that the next Cleanup reveals. A fourth generator has no event."""
    return list(range(len(park.events) + 1, min(park.generators, EVENTS) + 1))


def cleanup_kills(park: Park) -> list[Kill]:
    """Events come before kills, so those that are due already count."""
    due = events_due(park)
    after_event_2 = len(park.events) + len(due) >= 2
    ghosts = [attraction.ghost for attraction in park.attractions]
    if EVENTS in due:
        ghosts[HOUSE] = park.rex_card()
    return [
        _cleanup_kill(index, ghost, after_event_2, park.settings.kills_add)
        for index, ghost in enumerate(ghosts)
        if ghost
    ]


def _cleanup_kill(attraction: int, ghost: GhostCard, after_event_2: bool, adds: bool) -> Kill:
    percent, why = (HOUSE_KILL, "the House") if attraction == HOUSE else (USUAL_KILL, "the usual")
    printed = ghost.kills if ghost.when == "cleanup" else None
    if printed is not None and not adds:
        percent, why = printed, "its card"
    if after_event_2 and percent < EVENT_2_KILL:
        percent, why = EVENT_2_KILL, "Event 2"
    if printed and adds:
        percent, why = percent + printed, f"{why} and its card"
    return Kill(attraction=attraction, percent=percent, why=why)


def total(kills: list[Kill]) -> int:
    return sum(kill.percent for kill in kills)
