"""The toll: how many guests the ghosts kill, as a percentage of the park's health."""

from .settings import GhostCard
from .state import EVENTS, HOUSE, Kill, KillCause, Park

USUAL_KILL = 5
HOUSE_KILL = 10
EVENT_2_KILL = 10
WITH_CARD: dict[KillCause, KillCause] = {
    "usual": "usual_and_card",
    "house": "house_and_card",
    "event_2": "event_2_and_card",
}


def populate_kills(park: Park) -> list[Kill]:
    return [
        Kill(attraction=index, percent=ghost.kills, why="card")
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
    why: KillCause
    percent, why = (HOUSE_KILL, "house") if attraction == HOUSE else (USUAL_KILL, "usual")
    printed = ghost.kills if ghost.when == "cleanup" else None
    if printed is not None and not adds:
        percent, why = printed, "card"
    if after_event_2 and percent < EVENT_2_KILL:
        percent, why = EVENT_2_KILL, "event_2"
    if printed and adds:
        percent, why = percent + printed, WITH_CARD[why]
    return Kill(attraction=attraction, percent=percent, why=why)


def total(kills: list[Kill]) -> int:
    return sum(kill.percent for kill in kills)
