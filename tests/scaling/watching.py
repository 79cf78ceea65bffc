import json

HOST = 1


def shown(socket, version):
    """The first message that has reached this version."""
    while (message := json.loads(socket.recv(30))).get("version", 0) < version:
        pass
    return message


def until_here(socket, players):
    """Waits until a page is told that just these players are here.

    The host is left out, who comes and goes with the requests that set a test up.
    """
    while True:
        here = json.loads(socket.recv(30)).get("here")
        if here is not None and [seat for seat in here if seat != HOST] == players:
            return
