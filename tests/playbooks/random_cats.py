def random_command(random, document):
    return {"type": "rename_seat", "name": "Someone"}
