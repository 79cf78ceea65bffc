"""What the world gives the game."""

from playbooks.rules.city import City
from playbooks.rules.world.state import World
from sessions.engine import Command, Party, Seat, View, Viewer

COMMANDS: tuple[type[Command[City]], ...] = ()


def view(city: City, party: Party, viewer: Viewer) -> View:
    """Becomes `view.world`."""
    return {}


def check(city: City, party: Party) -> None:
    return


def left(city: City, party: Party, seat: Seat) -> None:
    return


def exported(city: City, party: Party, viewer: Viewer) -> World:
    return city.world
