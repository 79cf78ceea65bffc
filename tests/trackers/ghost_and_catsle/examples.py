SLUG = "ghost-and-catsle"
SETTINGS = [
    {"cats": ["bard", "druid", "knight"], "home_points": 3},
    {"cats": ["knight", "druid"], "timers_count": "any", "ghost_name": "<b>Ana</b>"},
    {"cats": ["bard"], "costs": {"cats": {"ambush-cat": 0}}},
]


def random_command(random, document):
    view = document["view"]
    if view["winner"]:
        return {"type": "rematch"}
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
