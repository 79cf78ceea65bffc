from tests.trackers.ghost_and_catsle.castles import COLOURS, THINGS, box

SLUG = "ghost-and-catsle"
SIDES = ["north", "east", "south", "west"]
MANOR = box()
ONE_TILE_SHORT = {
    "tiles": MANOR["tiles"][:-1],
    "layout": MANOR["layout"][:-1],
    "starts": {pawn: tile for pawn, tile in MANOR["starts"].items() if pawn != "knight"},
    "castles": [{"name": "Manor", "layout": MANOR["layout"]}],
}
SETTINGS = [
    {"cats": ["bard", "druid", "knight"], "home_points": 3},
    {"cats": ["knight", "druid"], "timers_count": "any", "ghost_name": "<b>Ana</b>"},
    {"cats": ["bard"], "costs": {"cats": {"ambush-cat": 0}}},
    {"map": True, "box": ONE_TILE_SHORT, "home_points": 2},
]


def random_command(random, document):
    view = document["view"]
    if view["winner"]:
        return {"type": "rematch"}
    if view["map"] and (command := on_the_map(random, view)):
        return command
    player, cat = random.choice(view["order"]), random.choice(view["order"][1:])
    card, change = random.choice([*view["cards"], "ambush-cat"]), random.choice([-1, 1])
    play = {"type": "act", "action": "card", "card": card, "cost": random.randrange(3)}
    timer = random.choice([each["id"] for each in view["timers"]] or ["none"])
    own = random.choice(["hand", "skips", "home_points", "parts"])
    shared = random.choice(["ap", "pool", "round", "dropped", "others_found"])
    weighted = [
        (5, {"type": "end_turn"}),
        (
            4,
            {"type": "act", "action": random.choice(["move", "draw", "pick_up", "noise", "spend"])},
        ),
        (2, {"type": "act", "action": random.choice(["steal", "exchange"]), "target": cat}),
        (5, play | {"target": player}),
        (2, {"type": "find", "token": random.choice(["bagpipe", "other"])}),
        (2, {"type": "scold", "cat": cat, "defended": random.random() < 0.2}),
        (1, {"type": "deliver"}),
        (2, {"type": "adjust", "what": own, "player": player, "change": change}),
        (1, {"type": "adjust", "what": shared, "change": change}),
        (1, {"type": "adjust_timer", "timer": timer, "change": change}),
        (
            1,
            {
                "type": "describe_card",
                "card": card,
                "side": "cats",
                "cost": random.choice([None, 1]),
            },
        ),
        (1, {"type": "correct_turn", "player": player}),
    ]
    weights, commands = zip(*weighted, strict=True)
    return random.choices(commands, weights)[0]


def on_the_map(random, view):
    """None leaves the choice to the commands that every table has."""
    board = view["map"]
    if random.random() < (0.8 if board["fault"] else 0.08):
        return building(random, board)
    if board["question"] and random.random() < 0.8:
        return {"type": "choose", **random.choice([*board["question"]["options"], {"skip": True}])}
    if board["unplaced"] or random.random() < 0.12:
        pieces = board["unplaced"] or [
            *board["pawns"],
            "part-1",
            *(it["id"] for it in view["timers"]),
        ]
        to = {
            "tile": random.randint(1, 14),
            "side": random.choice([None, None, random.choice(SIDES)]),
        }
        return {"type": "correct_position", "piece": random.choice(pieces), "to": to}
    if board["moves"] and random.random() < 0.2:
        return {"type": "act", "action": "move", "to": random.choice(board["moves"])}
    return None


def building(random, board):
    tile, name = random.randint(1, 14), random.choice([*board["castles"], "<b>Keep</b>"])
    at = {"x": random.randint(-3, 3), "y": random.randint(-2, 2)}
    face = {
        "colour": random.choice([*COLOURS.values()]),
        "blocked": random.sample(SIDES, random.randrange(2)),
        "holds": random.sample([*THINGS.values()], random.randrange(5)),
    }
    return random.choice(
        [
            {"type": "use_map", "on": random.random() < 0.95},
            {"type": "add_tile", "at": at, **face},
            {"type": "describe_tile", "tile": tile, **face},
            {"type": "lay_tile", "tile": tile, "at": at, "turns": random.choice([None, 1, 2])},
            {"type": "lift_tile", "tile": tile},
            {"type": "clear_castle"},
            {"type": "deal_castle"},
            {"type": "deal_castle"},
            {"type": "keep_castle", "name": name},
            {"type": "lay_castle", "name": name},
            {"type": "forget_castle", "name": name},
        ]
    )
