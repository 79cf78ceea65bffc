"""What the table sees. The game is cooperative, so everyone sees the same."""

from sessions.engine import Chart, Result, View
from sessions.engine.words import count, listed

from . import reasons, tolls
from .describing import ability
from .dice_view import dice_of, hand_of
from .settings import GhostCard
from .state import ALL_GENERATORS, EVENTS, FULL_HEALTH, HOUSE, Kill, Park
from .targets import generator_cost


def view_of(park: Park) -> View:
    settings = park.settings
    return {
        "round": park.round,
        "phase": park.phase,
        "health": park.health,
        "generators": park.generators,
        "events": list(range(1, len(park.events) + 1)),
        "attractions": [_attraction(park, index) for index in range(len(park.attractions))],
        "players": [_player(park, index) for index in range(len(park.players))],
        "outcome": park.outcome,
        "mode": settings.mode,
        "dice_on": settings.dice,
        "kills_add": settings.kills_add,
        "rex": park.rex,
        "goals": _goals(park),
        "event_cards": [_event(park, level) for level in range(1, EVENTS + 1)],
        "forecast": None if park.phase == "cleanup" else _forecast(park),
        "last_cleanup": _itemised(park, park.last_cleanup),
        "known_ghosts": [_card(card) for card in sorted(settings.ghosts, key=lambda c: c.name)],
        **dice_of(park),
    }


def _card(card: GhostCard) -> View:
    return {**card.model_dump(), "ability": ability(card)}


def _attraction(park: Park, index: int) -> View:
    attraction = park.attractions[index]
    site = None if index == HOUSE else park.settings.attractions[index - 1]
    return {
        "number": index,
        "name": park.place_name(index),
        "ghost": attraction.ghost and {**_card(attraction.ghost), "rex": park.is_rex(index)},
        "generator": attraction.generator,
        "site": site and site.model_dump(),
        "cost": generator_cost(park, index) if site else [],
        "why_not_defeat": reasons.why_not_defeat(park, index),
        "why_not_build": reasons.why_not_build(park, index),
    }


def _player(park: Park, index: int) -> View:
    player = park.players[index]
    return {
        "number": index,
        "name": player.name,
        "dice": len(park.pool(index)),
        "activated": player.activated,
        "active": park.active == index,
        "healed": player.healed,
        "why_not_heal": reasons.why_not_heal(park, index),
        **(hand_of(park, index) if park.settings.dice else {}),
    }


def _event(park: Park, level: int) -> View:
    event = park.events[level - 1] if level <= len(park.events) else None
    return {
        "level": level,
        "status": "hidden" if event is None else "cleared" if event.cleared else "open",
        "due": level in tolls.events_due(park),
        "needs": event and event.needs.model_dump(),
        "boxes": event.needs.boxes if event else [],
        "why_not_clear": reasons.why_not_clear(park, level),
    }


def _itemised(park: Park, kills: list[Kill]) -> View:
    lines = [{**kill.model_dump(), "place": park.place_name(kill.attraction)} for kill in kills]
    return {"lines": lines, "total": tolls.total(kills)}


def _forecast(park: Park) -> View:
    """What this round's Cleanup costs if nothing changes, after any Populate kills still due."""
    first = tolls.populate_kills(park) if park.phase == "populate" else []
    kills = tolls.cleanup_kills(park)
    return {
        **_itemised(park, kills),
        "populate": _itemised(park, first),
        "reveals": tolls.events_due(park),
        "health_after": max(park.health - tolls.total(first + kills), 0),
    }


def _goals(park: Park) -> list[View]:
    mode = park.settings.mode
    generators = ALL_GENERATORS if mode == "impossible" else EVENTS
    goals = {
        f"Build {generators} generators": park.generators >= generators,
        "Clear Event 3": park.rex != "waiting" and not park.event_is_open(EVENTS),
        "Defeat Rex": park.rex == "beaten",
    }
    if mode != "normal":
        goals["Leave no ghost"] = park.ghosts_left == 0
    return [{"goal": goal, "met": met} for goal, met in goals.items()]


def result_of(park: Park) -> Result | None:
    if park.outcome is None:
        return None
    mode, rounds = park.settings.mode.title(), count(park.round, "round")
    labels = ["Start", *(str(number) for number in range(1, park.round + 1))]
    course = {"Guests alive, %": [FULL_HEALTH, *park.history, park.health]}
    chart = Chart("Park health, round by round", labels, course)
    if park.outcome == "won":
        detail = f"Rex Garrote fell after {rounds}."
        return Result(f"{listed(park.settings.players)} saved Ghostland on {mode}", chart, detail)
    detail = f"{listed(park.settings.players)} held out for {rounds}."
    return Result(f"The ghosts took Ghostland on {mode}", chart, detail)
