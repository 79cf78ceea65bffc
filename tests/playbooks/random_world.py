from playbooks.rules.world.state import Place, Spot, Stroke, WebLine


def random_command(random, document):
    """None leaves the turn to another part."""
    world = document["view"]["world"]

    def one_of(things):
        return random.choice([thing["id"] for thing in things if thing["id"]] or ["nothing"])

    def figure():
        return one_of(world["web"]["figures"])

    on = random.choice(["map", figure()])
    strokes = world["drawings"].get(on, world["map"])["strokes"]
    place = one_of(world["map"]["places"])
    is_hidden = any(each["hidden"] for each in world["map"]["places"] if each["id"] == place)
    hides = document["view"]["is_mc"] and random.random() < 0.5
    spot = {"x": random.randrange(1000), "y": random.randrange(1000)}
    seats = [seat["id"] for seat in document["seats"]]
    answer = {"question": random.randint(1, 8), "replace": random.random() < 0.5}
    kind, arguments = random.choice(
        [
            ("answer", answer | {"at_random": True}),
            ("answer", answer | {"words": "Nobody knows"}),
            ("begin_prologue", {}),
            ("skip_prologue", {}),
            ("pass_turn", {}),
            ("seat_players", {"seats": random.sample(seats, 2)}),
            ("draw", {"on": on, "points": "{x},{y} 5,5".format(**spot)}),
            ("draw", {"on": on, "points": "1,1", "ink": "red", "nib": "broad"}),
            ("erase", {"on": on, "stroke": one_of(strokes)}),
            ("wipe", {"on": on}),
            ("pick_face", {"on": figure(), "face": random.choice(["blank", "dandy"])}),
            ("pick_photo", {"on": figure(), "photo": ""}),
            ("add_place", {"name": "The Docks", "hidden": hides}),
            ("add_place", {"name": "The Well", **spot}),
            ("move_place", {"place": place, **spot}),
            ("edit_place", {"place": place, "name": f"Pier {spot['x']}"}),
            ("remove_place", {"place": place}),
            ("reveal_place" if is_hidden else "hide_place", {"place": place}),
            ("add_line", {"start": figure(), "end": figure(), "words": "is afraid of"}),
            ("remove_line", {"line": one_of(world["web"]["lines"])}),
            ("move_figure", {"figure": figure(), **spot}),
            ("tidy_web", {}),
        ]
    )
    return {"type": kind, **arguments}


def change_secrets(state, seat):
    if seat is not None and seat == state.mc:
        return
    world, spot = state.world, Spot(x=7, y=7)
    for place in world.places.values():
        if place.hidden:
            place.name, place.kind, place.at = "Changed", "changed", spot
    world.places["another"] = Place(name="Another", at=spot, hidden=True, order=0)
    for key, character in state.story.characters.items():
        if not character.revealed:
            world.pins[key], world.faces[key] = spot, "magus"
            world.strokes[key] = Stroke(
                on=key, seat=1, order=0, ink="red", nib="fine", points="1,1"
            )
            for other in [*state.cats][:1]:
                world.lines[key] = WebLine(start=other, end=key, words="secretly serves", order=0)
