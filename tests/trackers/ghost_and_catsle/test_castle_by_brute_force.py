"""Seeded random castles, against a check that shares no code or method with the rules.

The check paints each castle's obstacles on a fine grid, and finds the distance between every two
tiles by trying each third one. A room is the tiles at distance 0.
"""

from itertools import product
from random import Random

import pytest

from tests.memory import open_in_memory
from tests.trackers.ghost_and_catsle.castles import SLUG, STARTS, options, where

CLOCKWISE = ["north", "east", "south", "west"]
OFFSETS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
HUMANS = ["human_bard", "human_druid", "human_knight"]
FAR = 99


def random_box(random):
    """A clump of tiles that is as often illegal as legal."""
    squares = [(0, 0)]
    while len(squares) < 14:
        (x, y), (east, south) = random.choice(squares), random.choice(OFFSETS)
        if (x + east, y + south) not in squares:
            squares.append((x + east, y + south))
    random.shuffle(squares)
    colours = ["grey", "grey", "red", "blue", "green", "yellow"]
    return {
        "tiles": [
            {
                "colour": random.choice(colours),
                "blocked": [side for side in CLOCKWISE if random.random() < 0.1],
                "holds": ["armour"],
            }
            for _ in squares
        ],
        "layout": [
            {"tile": number, "x": x, "y": y, "turns": random.randrange(4)}
            for number, (x, y) in enumerate(squares, 1)
        ],
        "starts": {pawn: random.randint(1, 14) for pawn in STARTS},
    }


def paint(box):
    """Each tile is 3 x 3 points. Gives the tiles' middles, and the points that are stone."""
    middles, stone = {}, set()
    for placed in box["layout"]:
        x, y = middles[placed["tile"]] = 3 * placed["x"], 3 * placed["y"]
        for side in box["tiles"][placed["tile"] - 1]["blocked"]:
            east, south = OFFSETS[CLOCKWISE.index(side)]
            for _ in range(placed["turns"]):
                east, south = -south, east
            stone.add((x + east, y + south))
    return middles, stone


def crossings(box):
    """For each pair of touching tiles: 0 within a room, 1 through a door, FAR at a wall."""
    (middles, stone), costs = paint(box), {}
    for one, other in product(middles, repeat=2):
        (x, y), (far_x, far_y) = middles[one], middles[other]
        if abs(x - far_x) + abs(y - far_y) == 3:
            between = {(x + (far_x - x) // 3 * n, y + (far_y - y) // 3 * n) for n in (1, 2)}
            colours = {box["tiles"][tile - 1]["colour"] for tile in (one, other)}
            is_one_room = len(colours) == 1 and colours != {"grey"}
            costs[one, other] = 0 if is_one_room else FAR if between & stone else 1
    return costs


def distances(costs):
    tiles = range(1, 15)
    far = {(a, b): 0 if a == b else costs.get((a, b), FAR) for a, b in product(tiles, repeat=2)}
    for via, a, b in product(tiles, repeat=3):
        far[a, b] = min(far[a, b], far[a, via] + far[via, b])
    return far


def room_of(far, tile):
    return min(other for other in range(1, 15) if far[tile, other] == 0)


def comers(far, starts, noise):
    """Every (human, room) that a noise may bring about."""
    least = min(far[starts[human], noise] for human in HUMANS)
    return {
        (human, room_of(far, tile))
        for human, tile in product(HUMANS, range(1, 15))
        if 0 < far[starts[human], noise] == least < FAR
        and (far[starts[human], tile], far[tile, noise]) == (1, least - 1)
    }


def comers_at(table, far, starts):
    moved = {
        (it, room_of(far, where(table, it))) for it in HUMANS if where(table, it) != starts[it]
    }
    asked = set(options(table))
    assert len(asked) != 1 and len(moved) <= (0 if asked else 1), "It asks only on a tie."
    return asked or moved


def test_doors_rooms_and_the_nearest_human_agree_with_brute_force():
    seen = dict.fromkeys(["illegal", "nobody", "one", "tie", "changed by a blocked door"], 0)
    for seed in range(200):
        random = Random(seed)
        box = random_box(random)
        table, costs = open_in_memory(SLUG, {"map": True, "box": box}), crossings(box)
        board, far, starts = table.view["map"], distances(costs), box["starts"]

        rooms = {tile: room["number"] for room in board["rooms"] for tile in room["tiles"]}
        assert rooms == {tile: room_of(far, tile) for tile in range(1, 15)}, seed
        doors = {(a, b) for (a, b), cost in costs.items() if cost == 1 and a < b and far[a, b]}
        assert {tuple(door["tiles"]) for door in board["doors"]} == doors, seed
        assert bool(board["fault"]) == (FAR in far.values()), seed
        if board["fault"]:
            seen["illegal"] += 1
            kept = set(range(1, 15)) - set(board["fault"]["tiles"])
            assert kept == {tile for tile in range(1, 15) if far[min(kept), tile] < FAR}, seed
            continue

        table.do("act", action="card", card="miaou")
        expected = comers(far, starts, starts["ghost"])
        assert comers_at(table, far, starts) == expected, seed
        seen[["nobody", "one", "tie"][min(len(expected), 2)]] += 1

        table.do("undo")
        table.do("act", action="card", card="ambush-cat", cost=0)
        if not table.view["timers"][0]["tiles"]:
            table.do("choose", **random.choice(table.view["map"]["question"]["options"]))
        a, b = table.view["timers"][0]["tiles"]
        assert (a, b) in doors and 0 in (far[a, starts["ghost"]], far[b, starts["ghost"]]), seed
        after = comers(distances(costs | {(a, b): FAR, (b, a): FAR}), starts, starts["ghost"])
        assert comers_at(table, far, starts) == after, seed
        seen["changed by a blocked door"] += after != expected
    assert min(seen.values()) >= 10, seen


@pytest.mark.parametrize("most_blocked", [1, 2, 3])
def test_a_dealt_castle_is_legal_by_brute_force_and_fits_a_phone(most_blocked):
    layouts = set()
    for seed in range(8):
        random = Random(seed)
        tiles = [
            tile | {"blocked": random.sample(CLOCKWISE, random.randint(0, most_blocked))}
            for tile in random_box(random)["tiles"]
        ]
        table = open_in_memory(SLUG, {"map": True, "box": {"tiles": tiles}})
        table.do("deal_castle")
        layout = table.position.document["game"]["board"]["layout"]
        assert len(layout) == 14
        assert FAR not in distances(crossings({"tiles": tiles, "layout": layout})).values()
        assert len({it["x"] for it in layout}) <= 6 and len({it["y"] for it in layout}) <= 5
        layouts.add(str(layout))
    assert len(layouts) == 8
