SLUG = "isle-of-cats"
SETTINGS = [
    {"players": ["Ana", "Ben"], "kittens": True, "beasts": True},
    {"players": ["Hana", "Ana", "Ben", "Cy", "Di", "Ana"]},
    {"players": ["Hana", "Ana", "Cy"], "kittens": True, "picks": True, "secret_cards": True},
]

COLOURS = ["blue", "green", "red", "purple", "orange"]
BOATS = ["blue", "green", "red", "purple", "fifth", "sixth"]
COUNTED = ["friendships", "rats", "rooms"]


def random_command(random, document):
    view = document["view"]
    if view["phase"] == "over" and random.random() < 0.3:
        return {"type": "rematch"}
    if random.random() < 0.15:
        correct_day = {"type": "correct_day", "day": random.randint(0, 5)}
        return random.choice([{"type": "next_day"}] * 4 + [{"type": "start_scoring"}, correct_day])
    if random.random() < 0.03:
        option = random.choice(["picks", "secret_cards"])
        return {"type": "set_option", "option": option, "on": random.random() < 0.7}
    if view["phase"] != "playing" and random.random() < 0.05:
        return {"type": "back_to_days", "day": random.randint(3, 6)}
    player = random.choice(view["players"])
    if view["today"] and view["phase"] == "playing" and random.random() < 0.4:
        return random_pick(random, player["index"])
    if view["secret_cards"] and random.random() < 0.4:
        return random_secret(random, player["index"])
    size, colour = random.randint(2, 5), random.choice(COLOURS)
    cell = [random.randint(8, 11), random.randint(3, 5)]
    kind = random.choice(["cat", "cat", "kitten", "beast", "treasure"])
    tile = {"kind": kind, "cells": [cell, [cell[0] + 1, cell[1]]]}
    if kind in ("cat", "kitten"):
        tile["colour"] = colour
    card = random.choice([{"card": 165}, {"card": 155, "points": 10}, {"points": 7}, {"card": 157}])
    commands = {
        "tally": {"families": [size, 3], "rats": random.randint(0, 20), "cards": [4]},
        "add_family": {"size": size},
        "remove_family": {"size": size},
        "count": {"line": random.choice(COUNTED), "number": random.randint(0, 5)},
        "add_card": card,
        "remove_card": card,
        "correct_line": {
            "line": random.choice(view["lines"]),
            "points": random.choice([None, -3, 9]),
        },
        "hand_in": {},
        "boat": {"boat": random.choice(BOATS), "tiles": [tile], "cards": [153, 166]},
        "choose_boat": {"boat": random.choice(BOATS)},
        "lay_tile": {"tile": tile},
        "lift_tile": {"cell": cell},
        "mark_icon": {"cell": cell, "colour": colour},
        "score_boat": {},
    }
    name = random.choice(list(commands))
    return {"type": name, "player": player["index"], **commands[name]}


def random_pick(random, player):
    return random.choice(
        [
            *({"type": name} for name in ("take_cat", "take_cat", "take_kittens", "pass")),
            {"type": "adjust", random.choice(["cats", "kitten_pairs"]): random.choice([-1, 1])},
            {"type": "correct_turn", "player": player},
            {"type": "correct_pass", "player": player, "passed": random.random() < 0.5},
        ]
    )


def random_secret(random, player):
    slot, points = random.randint(0, 1), random.randint(0, 12)
    keep = {"type": "keep_card", "slot": slot, "card": random.choice([None, 151, 155, 157, 165])}
    command = random.choice(
        [
            *[keep] * 3,
            {"type": "score_secret_card", "slot": slot, "points": random.choice([None, points])},
            {"type": "forget_cards", "slot": random.choice([None, slot])},
            {"type": "show_cards"},
            {"type": "score_card", "place": slot, "points": points},
        ]
    )
    return command | {"player": player}


def change_secrets(state, seat):
    for player in state.players:
        if player.hand and player.hand.seat != seat:
            for slot, card in player.hand.cards.items():
                card.number, card.points = 159 + slot, (card.points or 0) + 1
