"""The outside of the castle, where homeless cats walk.

A stop is one tile's unbroken stretch of the outer wall. An enclosed courtyard is not outside.
"""

from functools import lru_cache

from .floor_plan import Edge, FloorPlan, steps_from
from .tiles import beside, turned


def _next_clockwise(plan: FloorPlan, edge: Edge) -> Edge:
    heading = turned(edge.side, 1)
    ahead = beside(plan.tiles[edge.tile].square, heading)
    if round_an_inner_corner := plan.at.get(beside(ahead, edge.side)):
        return Edge(round_an_inner_corner.number, turned(edge.side, -1))
    if straight_on := plan.at.get(ahead):
        return Edge(straight_on.number, edge.side)
    return Edge(edge.tile, heading)


@lru_cache(maxsize=128)
def _stretches(plan: FloorPlan) -> dict[Edge, list[Edge]]:
    """In clockwise order, each under its middle edge."""
    edges = [Edge(plan.at[min(plan.at)].number, "west")]
    while (following := _next_clockwise(plan, edges[-1])) != edges[0]:
        edges.append(following)
    runs: list[list[Edge]] = []
    for edge in edges:
        if not runs or runs[-1][0].tile != edge.tile:
            runs.append([])
        runs[-1].append(edge)
    if len(runs) > 1 and runs[0][0].tile == runs[-1][0].tile:
        runs[0] = runs.pop() + runs[0]
    return {run[len(run) // 2]: run for run in runs}


def stops(plan: FloorPlan) -> list[Edge]:
    return list(_stretches(plan))


def stop_at(plan: FloorPlan, edge: Edge) -> Edge | None:
    return next((stop for stop, edges in _stretches(plan).items() if edge in edges), None)


def stops_beside(plan: FloorPlan, stop: Edge) -> list[Edge]:
    """A homeless cat moves to the next tile's wall, either way round."""
    ring = stops(plan)
    at = ring.index(stop)
    return [ring[at - 1], ring[(at + 1) % len(ring)]]


def landings(plan: FloorPlan, room: int) -> list[Edge]:
    """A cat lands outside its room or, from an inner room, at the nearest outer wall."""
    tiles_away = steps_from(plan.rooms[room], plan.touching_tiles)
    nearest = min(tiles_away[stop.tile] for stop in stops(plan))
    return [stop for stop in stops(plan) if tiles_away[stop.tile] == nearest]
