SLUG = "score-pad"
SETTINGS = [
    {
        "title": "Harbour Lights",
        "players": ["Hana", "Ana", "Ben", "Cy", "Ana"],
        "wins": "low",
        "teams": [1, 2, 1, 2, 0],
        "target": 30,
        "counters": [{"name": "Life", "start": 2, "most": 20}],
    },
    {
        "players": ["Ana", "Ben"],
        "wins": "together",
        "rows": ["Birds", "Eggs", "Bonus"],
        "counters": [{"name": "Health", "per": "table", "start": 1, "least": -1, "most": 3}],
    },
]


def random_command(random, document):
    view = document["view"]
    player = random.randrange(len(view["players"]))
    if view["finished"] and random.random() < 0.6:
        tie_break = {"type": "break_tie", "player": random.choice([player, None])}
        return random.choice([{"type": "rematch"}, {"type": "reopen"}, tie_break])
    if random.random() < 0.12:
        return {"type": "finish", "outcome": random.choice([None, None, None, "won", "lost"])}
    if random.random() < 0.2:
        whose = random.choice([player, None])
        return {"type": "adjust", "counter": 0, "player": whose, "change": random.randint(-3, 3)}
    score = {
        "type": "score",
        "player": player,
        "row": random.randint(0, len(view["rows"])),
        "points": random.choice([None, 0, 0, 1, 1, -2, 2.5, 12]),
    }
    return score | random.choice([{}, {}, {"over": []}])
