SLUG = "isle-of-cats"
SETTINGS = [
    {"players": ["Ana", "Ben"], "kittens": True, "beasts": True},
    {"players": ["Hana", "Ana", "Ben", "Cy", "Di", "Ana"]},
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
    player = random.choice(view["players"])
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
