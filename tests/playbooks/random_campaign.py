from playbooks.rules.desk.state import Card
from playbooks.rules.record.state import Meeting
from playbooks.rules.whispers.state import Letter

SECRET_PICTURE = "5" * 32


def random_command(random, document):
    view = document["view"]

    def any_id(things):
        return random.choice([thing["id"] for thing in things] or ["nothing"])

    line = any_id(view["record"]["journal"])
    commands = [
        {"type": "journal", "text": "It rained on the <roofs>"},
        {"type": "edit_journal", "line": line, "text": f"It rained {random.randrange(9)} days"},
        {"type": "remove_journal", "line": line},
        {"type": "edit_recap", "evening": 1, "text": random.choice(["", "A wet night"])},
        {"type": "strike", "entry": random.randint(1, document["version"]), "on": True},
        {"type": "whisper", "text": "I hide the key"},
        {"type": "remove_whisper", "whisper": any_id(view["whispers"])},
    ]
    if random.random() < 0.2:
        commands.append({"type": "delete_cat", "cat": any_id(view["cats"])})
    if view["is_mc"]:
        card, ties = any_id(view["cards"]), [any_id(view["story"]["characters"])]
        commands += [
            {"type": "whisper", "text": "You smell smoke", "to": [random.choice([2, 3])]},
            {"type": "whisper", "text": "A bell rings", "everyone": True},
            {"type": "add_card", "title": "The flood", "notes": "Who opened the sluice?"},
            {"type": "add_card", "title": "The ferry", "told": "It is empty", "ties": ties},
            {"type": "edit_card", "card": card, "notes": "The heron", "used": False},
            {"type": "move_card", "card": card, "to": random.choice(["up", "top", "bottom"])},
            {"type": "remove_card", "card": card},
            {"type": "begin_card", "card": card},
            {"type": "reveal_card", "card": card},
        ]
    return random.choice(commands)


def change_secrets(state, seat):
    if seat is not None and seat == state.mc:
        return
    for card in state.desk.cards.values():
        card.title, card.notes, card.told, card.picture = "Other", "Other", "Other", SECRET_PICTURE
    state.desk.cards["another"] = Card(kind="clue", title="Another", order=0)
    other = 3 if seat == 2 else 2
    for letter in state.whispers.values():
        if not letter.is_for(seat):
            letter.text, letter.picture = "Other", SECRET_PICTURE
        elif letter.seats and letter.sender != seat:
            letter.seats = sorted({*letter.seats} ^ {other})
    state.whispers["another"] = Letter(sender=1, seats=[other], picture=SECRET_PICTURE, order=10**6)
    for place in state.world.places.values():
        place.notes += " and more"
        if place.hidden:
            place.public_notes = "Other"
    for key, character in state.story.characters.items():
        character.notes += " and more"
        if not character.revealed:
            character.public_notes, character.off_stage = "Other", not character.off_stage
            state.world.photos[key] = SECRET_PICTURE
    state.record.meetings["unheard-of"] = Meeting(evening=1, name="Unheard of", taken_back=[1])
