def random_command(random, document):
    """None leaves the turn to another part."""


def change_secrets(state, seat):
    pass
