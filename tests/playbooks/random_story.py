from playbooks.rules.story.lists import mc_lists
from playbooks.rules.story.state import Character


def random_command(random, document):
    """None leaves the turn to another part."""
    view = document["view"]
    story = view["story"]

    def any_id(things):
        return random.choice([thing["id"] for thing in things] or ["nothing"])

    for_anyone = [
        {"type": "pause"},
        {"type": "resume"},
        {"type": "add_topic", "text": "Spiders", "treatment": "off_screen"},
        {"type": "remove_topic", "topic": any_id(story["topics"])},
        {"type": "new_scene", "title": random.choice(["", "On the <roof>"])},
        {"type": "end_evening"},
        {"type": "begin_evening"},
    ]
    if not view["is_mc"]:
        return random.choice([*for_anyone, {"type": "mc_notes", "text": "Mine now"}, *[None] * 8])
    cat, character = any_id(view["cats"]), any_id(story["characters"])
    owed = any_id([item for each in view["cats"] for item in each["owed"]])
    for_the_mc = [
        {"type": "mc_notes", "text": f"Plan {random.randrange(9)}"},
        {"type": "give_me_one", "list": random.choice(list(mc_lists().by_slug))},
        {"type": "call_move", "cat": cat, "harms_way": random.random() < 0.5},
        {"type": "withdraw_call", "cat": cat},
        {"type": "offer_rest", "cats": random.choice([None, [cat]])},
        {"type": "withdraw_rest"},
        {"type": "settle", "owed": owed},
        {"type": "settle", "owed": owed, "text": "The plank breaks"},
        {"type": "off_stage", "character": character, "on": random.random() < 0.5},
        {"type": "settle_all"},
        {"type": "create_character"},
        {"type": "create_character", "name": "Heron", "want": "Fish", "capacity": 5},
        {"type": "edit_character", "character": character, "capacity": random.randint(1, 4)},
        {"type": "reveal_character", "character": character},
        {"type": "hide_character", "character": character},
        {"type": "injure_character", "character": character, "owed": random.choice([None, owed])},
        {"type": "remove_character", "character": character},
    ]
    return random.choice(for_anyone + for_the_mc)


def change_secrets(state, seat):
    if seat is not None and seat == state.mc:
        return
    state.story.notes += " and more"
    for character in state.story.characters.values():
        character.want, character.capacity = "Something else", character.capacity + 1
        if not character.revealed:
            character.name, character.traits = "Another", ["odd"]
            character.spirit, character.injuries = not character.spirit, character.injuries + 1
    state.story.characters["unheard-of"] = Character(name="Unheard of", order=0)
