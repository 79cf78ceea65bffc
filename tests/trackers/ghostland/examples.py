from sessions.trackers.ghostland.characters import HINTS

SLUG = "ghostland"
SETTINGS = [
    {"players": ["Ana", "Ben"], "mode": "normal"},
    {"players": ["Ana", "Ben", "Cy", "Di"], "mode": "impossible", "dice": True},
    {"players": ["Ana"], "mode": "hard", "dice": True, "kills_add": True},
    {"players": ["Ana", "Ben", "Cy"], "dice": True, "characters": True, "park_checks": True},
]
FACES = ["shock", "suit", "hammer", "hand", "tram"]


def random_command(random, document):
    view = document["view"]
    if view["outcome"]:
        return {"type": "rematch"}
    options = park_commands(random, view)
    if random.random() < 0.25:
        options = correction_commands(random, view)
    elif view["characters_on"] and random.random() < 0.2:
        options = option_commands(random, view)
    elif view["dice_on"] and random.random() < 0.7:
        options = dice_commands(random, view)
    type, arguments = random.choice(options)
    return {"type": type, **arguments}


def drawn_names(state):
    return ["Rex Garrote", "Harry Winslow", *HINTS, *(player.name for player in state.players)]


def some_needs(random):
    return {random.choice([*FACES, "any"]): random.choice([1, 1, 2])}


def park_commands(random, view):
    attraction, player = random.randrange(5), random.randrange(len(view["players"]))
    card = {
        "name": random.choice(["", "Lady Grey", "The Barker"]),
        "kills": random.choice([None, 0, 5, 15]),
        "when": random.choice(["populate", "cleanup"]),
        "needs": some_needs(random),
    }
    anytime = [("next_phase", {}), ("ghost", {"attraction": attraction, **card})]
    if view["phase"] != "activation":
        return [*anytime, ("next_phase", {})]
    haunted = view["attractions"][attraction]["ghost"]
    return [
        *anytime,
        *[("defeat" if haunted else "build", {"attraction": attraction})] * 6,
        ("heal", {"player": player}),
        ("clear_event", {"level": random.choice([2, 3])}),
        ("end_activation", {"player": player}),
    ]


def correction_commands(random, view):
    attraction, player = random.randrange(5), random.randrange(len(view["players"]))
    level = random.randint(1, 3)
    holds = random.choice(["ghost", "generator", "nothing"])
    status = random.choice(["hidden", "open", "cleared"])
    return [
        ("adjust", {"health": random.choice([-5, 20, 40])}),
        ("adjust", {"round": random.choice([-1, 1])}),
        ("correct_attraction", {"attraction": attraction, "holds": holds}),
        ("correct_event", {"level": level, "status": status}),
        ("adjust", {"player": player, "dice": random.choice([-1, 1])}),
        ("correct_player", {"player": player, "at": attraction, "activated": False}),
        ("correct_die", {"die": random.randrange(20), "face": random.choice([None, *FACES])}),
        ("configure", {"dice": random.random() < 0.8, "kills_add": random.random() < 0.5}),
        ("describe_attraction", {"attraction": attraction, "name": "The Big Dipper"}),
        ("describe_event", {"level": level, "needs": some_needs(random)}),
        ("forget_card", {"kind": "ghost", "name": random.choice(["Lady Grey", "Harry Winslow"])}),
        ("odds", {"dice": random.randint(1, 10), "needs": some_needs(random)}),
    ]


def option_commands(random, view):
    player, level = random.randrange(len(view["players"])), random.randint(1, 3)
    name, other = (random.choice(["Stan", "Lillian", "Mo", "MO", "Pip"]) for _ in range(2))
    start, end = random.sample(range(5), 2)
    event = {"level": level, "name": f"Storm {level}"}
    return [
        *[("choose_character", {"player": player, "name": random.choice([name, name, ""])})] * 2,
        ("describe_character", {"name": name, "ability": "Moves for free."}),
        ("describe_character", {"name": name, "was": other}),
        ("describe_path", {"attraction": start, "to": end, "adjoin": random.random() < 0.8}),
        ("correct_event", {"level": level, "status": "open"}),
        ("describe_event", {**event, "needs": {random.choice(FACES): 1}}),
        ("choose_event", event),
        (
            "forget_card",
            random.choice(
                [{"kind": "character", "name": name}, {"kind": "event", "name": event["name"]}]
            ),
        ),
    ]


def dice_commands(random, view):
    active = [player for player in view["players"] if player["active"]]
    player = random.choice(active or view["players"])
    who = {"player": player["number"]}
    ids = [die["id"] for die in player["pool"]]
    one, two = (random.sample(ids, min(number, len(ids))) for number in (1, 2))
    offered = random.choice(view["offer"])["id"]
    if view["phase"] == "populate":
        card = {"name": "Torch", "needs": some_needs(random), "single_use": random.random() < 0.5}
        return [("describe_item", {"item": offered, **card}), ("next_phase", {})]
    if view["phase"] == "cleanup":
        return [("bank", {**who, "dice": one})]
    if player["unrolled"]:
        return [("roll", {}), ("roll", {**who, "faces": [random.choice(FACES)]})]
    if view["phase"] == "rolling":
        return [("reroll", who), ("reroll", {**who, "faces": []}), ("next_phase", {})]
    target = random.choice([t for t in view["targets"] if t["attraction"] in (None, player["at"])])
    place = {**who, "on": target["on"], "number": target["number"]}
    owned = random.choice(player["items"])["id"] if player["items"] else 0
    return [
        *(checked_commands(random, player, one) if view["park_checks"] else []),
        ("place", place),
        *[("place", {**place, "dice": one})] * 2,
        ("move", {**who, "to": random.randrange(5), "dice": random.choice([[], two])}),
        ("pass_die", {**who, "to": random.randrange(len(view["players"])), "dice": one}),
        ("discard", {**who, "dice": one}),
        ("buy_item", {**who, "item": offered}),
        ("use_item", {**who, "item": owned}),
        ("discard_item", {**who, "item": owned}),
        ("end_activation", who),
    ]


def checked_commands(random, player, one):
    who = {"player": player["number"]}
    return [
        ("resolve", {"on": random.choice(["ghost", "generator"]), "number": player["at"]}),
        ("resolve", {**who, "on": "event", "number": 2}),
        ("move", {**who, "to": random.randrange(5), "anyway": True}),
        ("pass_die", {**who, "to": 0, "dice": one, "anyway": True}),
    ]
