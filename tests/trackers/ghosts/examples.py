from sessions.trackers.ghosts.board import COLOURS, SIDES, SQUARES, STARTING_SQUARES, other

SLUG = "ghosts"
SETTINGS = [{"best_of": 3, "board": "phones"}, {"best_of": 5, "board": "table", "opponent": "Ana"}]


def random_command(random, document):
    view = document["view"]
    if view["phase"] == "over" and not view["revealed"] and random.random() < 0.3:
        return {"type": "show_colours"}
    if view["winner"]:
        return {"type": "rematch"}
    if not view["side"] and None in view["seats"].values():
        return {"type": "take_side"}
    if view["phase"] == "over" and random.random() < 0.7:
        return {"type": "next_match"}
    if view["replay_offered_by"] and random.random() < 0.5:
        return {"type": random.choice(["agree_replay", "decline_replay"])}
    if random.random() < 0.05:
        return {"type": random.choice(["resign", "agree_replay", "agree_replay", "leave_side"])}
    return (_on_phones if view["board"] == "phones" else _on_real_board)(random, view)


def _on_phones(random, view):
    if view["phase"] == "placing":
        blue = random.sample(STARTING_SQUARES[view["side"] or "south"], 4)
        return random.choice([{"type": "place", "blue": blue}, {"type": "place_at_random"}])
    moves = [(start, end) for start, ends in view["legal_moves"].items() for end in ends]
    if moves:
        captures = [move for move in moves if move[1] in view["pieces"]]
        start, end = random.choice(captures or moves)
        return {"type": "move", "from": start, "to": end}
    square = random.choice(list(view["pieces"]))
    if random.random() < 0.5:
        return {"type": "move", "from": square, "to": random.choice(SQUARES)}
    return {"type": "guess", "square": square, "colour": random.choice([*COLOURS, None])}


def _on_real_board(random, view):
    side, luck = random.choice(SIDES), random.random()
    if luck < 0.05:
        return {"type": "escape", "side": side}
    if luck < 0.3:
        what = random.choice([*COLOURS, "score"])
        return {"type": "adjust", "side": side, "what": what, "change": random.choice([-2, -1, 1])}
    return {"type": "capture", "side": side, "colour": random.choice(COLOURS)}


def change_secrets(state, seat):
    """Passes the colours of the ghosts still in play along by one, and changes every guess."""
    match = state.match
    for side in set(SIDES) - {state.side_of(seat)}:
        for each in state.matches:
            for home in STARTING_SQUARES[other(side)]:
                each.guesses[home] = "red" if each.guesses.get(home) == "blue" else "blue"
        if side in match.blue and not match.is_revealed:
            homes = sorted(ghost.home for ghost in match.board.values() if ghost.side == side)
            passed = dict(zip(homes, homes[1:] + homes[:1], strict=True))
            match.blue[side] = [passed.get(home, home) for home in match.blue[side]]
