"""What the cats give the game."""

from playbooks.rules.city import City
from sessions.engine import Command, Party, Seat

COMMANDS: tuple[type[Command[City]], ...] = ()


def check(city: City, party: Party) -> None:
    return


def left(city: City, party: Party, seat: Seat) -> None:
    return
