"""What the story gives the game."""

from playbooks.rules.city import City
from playbooks.rules.story.state import Story
from sessions.engine import Command, Party, Seat, View, Viewer

COMMANDS: tuple[type[Command[City]], ...] = ()


def view(city: City, party: Party, viewer: Viewer) -> View:
    """Becomes `view.story`."""
    return {}


def check(city: City, party: Party) -> None:
    return


def left(city: City, party: Party, seat: Seat) -> None:
    return


def exported(city: City, party: Party, viewer: Viewer) -> Story:
    return city.story
