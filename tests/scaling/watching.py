import json


def shown(socket, version):
    """The first message that has reached this version."""
    while (message := json.loads(socket.recv(30))).get("version", 0) < version:
        pass
    return message


def until_here(socket, seats):
    """Waits until a page is told that just these seats are here."""
    while json.loads(socket.recv(30)).get("here") != seats:
        pass
