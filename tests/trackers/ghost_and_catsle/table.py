"""Shorthand for playing Ghost & Catsle through the API."""

from tests.cast import open_table

SLUG = "ghost-and-catsle"


def start(turn="ghost", server=None, **settings):
    table = open_table(SLUG, settings, server=server)
    reach(table, turn)
    return table


def reach(table, turn):
    while table.view["turn"] != turn:
        table.do("end_turn")


def act(table, action, **arguments):
    table.do("act", action=action, **arguments)


def play(table, card, **arguments):
    act(table, "card", card=card, **arguments)


def points(table):
    view = table.view
    return view["ap"], view["pool"]


def hands(table):
    """The Ghost's, then each cat's in turn order."""
    view = table.view
    return [view["ghost"]["hand"], *(cat["hand"] for cat in view["cats"].values())]


def countdowns(table):
    return [timer["turns_left"] for timer in table.view["timers"]]


def forbidden(table, type, /, **arguments):
    """The reason that the rules give for refusing a command."""
    refusal = table.refused(type, **arguments)
    assert refusal.status == 422, refusal
    return refusal.message
