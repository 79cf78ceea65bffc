SLUG = "mouse-hunt"
SETTINGS = [{"players": ["Ana", "Ben"]}]


def random_command(random, document):
    return {"type": "catch", "player": random.randrange(len(document["view"]["players"]))}
