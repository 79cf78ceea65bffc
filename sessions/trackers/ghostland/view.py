"""The view. The game is cooperative, so everyone sees the same."""

from sessions.engine import msg, plural

from . import reasons, tolls
from .dice_view import dice_of, needs_of, player_dice_of
from .options_view import options_of
from .settings import GhostCard
from .state import ALL_GENERATORS, EVENTS, HOUSE, Kill, Park
from .targets import generator_cost
from .terms import KILL_CAUSES, ability, place_name
from .view_types import (
    GhostlandView,
    ParkAttraction,
    ParkEvent,
    ParkForecast,
    ParkGhostCard,
    ParkGoal,
    ParkKill,
    ParkPlayer,
    ParkToll,
)


def view_of(park: Park) -> GhostlandView:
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
        "characters_on": settings.characters,
        "park_checks": park.is_checked,
        "rex": park.rex,
        "goals": _goals(park),
        "event_cards": [_event(park, level) for level in range(1, EVENTS + 1)],
        "forecast": None if park.phase == "cleanup" else _forecast(park),
        "last_cleanup": _itemised(park, park.last_cleanup),
        "known_ghosts": [_card(card) for card in sorted(settings.ghosts, key=lambda c: c.name)],
        "known_events": [
            {"name": card.name, "level": card.level, "boxes": card.needs.boxes}
            for card in sorted(settings.events, key=lambda card: (card.level, card.name))
        ],
        **dice_of(park),
        **options_of(park),
    }


def _card(card: GhostCard) -> ParkGhostCard:
    return {
        "name": card.name,
        "kills": card.kills,
        "when": card.when,
        "needs": needs_of(card.needs),
        "ability": ability(card),
    }


def _attraction(park: Park, index: int) -> ParkAttraction:
    attraction = park.attractions[index]
    ghost = attraction.ghost
    site = None if index == HOUSE else park.settings.attractions[index - 1]
    return {
        "number": index,
        "name": place_name(park, index),
        "ghost": {**_card(ghost), "rex": park.is_rex(index)} if ghost else None,
        "generator": attraction.generator,
        "site": {"name": site.name, "cost": needs_of(site.cost)} if site else None,
        "cost": generator_cost(park, index) if site else [],
        "why_not_defeat": reasons.why_not_defeat(park, index),
        "why_not_build": reasons.why_not_build(park, index),
    }


def _player(park: Park, index: int) -> ParkPlayer:
    player = park.players[index]
    return {
        "number": index,
        "name": player.name,
        "dice": len(park.pool(index)),
        "activated": player.activated,
        "active": park.active == index,
        "healed": player.healed,
        "why_not_heal": reasons.why_not_heal(park, index),
        "character": player.character if park.settings.characters else "",
        **player_dice_of(park, index),
    }


def _event(park: Park, level: int) -> ParkEvent:
    event = park.events[level - 1] if level <= len(park.events) else None
    return {
        "level": level,
        "status": "hidden" if event is None else "cleared" if event.cleared else "open",
        "due": level in tolls.events_due(park),
        "needs": needs_of(event.needs) if event else None,
        "boxes": event.needs.boxes if event else [],
        "why_not_clear": reasons.why_not_clear(park, level),
        "name": event.name if event else "",
    }


def _itemised(park: Park, kills: list[Kill]) -> ParkToll:
    lines: list[ParkKill] = [
        {
            "attraction": kill.attraction,
            "percent": kill.percent,
            "why": KILL_CAUSES[kill.why],
            "place": place_name(park, kill.attraction),
        }
        for kill in kills
    ]
    return {"lines": lines, "total": tolls.total(kills)}


def _forecast(park: Park) -> ParkForecast:
    first = tolls.populate_kills(park) if park.phase == "populate" else []
    kills = tolls.cleanup_kills(park)
    return {
        **_itemised(park, kills),
        "populate": _itemised(park, first),
        "reveals": tolls.events_due(park),
        "health_after": max(park.health - tolls.total(first + kills), 0),
    }


def _goals(park: Park) -> list[ParkGoal]:
    mode = park.settings.mode
    generators = ALL_GENERATORS if mode == "impossible" else EVENTS
    build = plural("Build {count} generator", "Build {count} generators", generators)
    goals = {
        build: park.generators >= generators,
        msg("Clear Event 3"): park.rex != "waiting" and not park.event_is_open(EVENTS),
        msg("Defeat Rex"): park.rex == "beaten",
    }
    if mode != "normal":
        goals[msg("Leave no ghost")] = park.ghosts_left == 0
    return [{"goal": goal, "met": met} for goal, met in goals.items()]
