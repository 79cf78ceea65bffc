"""The commands and hooks of whispers and handouts, for `GrayCity`."""

from typing_extensions import TypedDict

from playbooks.rules.access import is_mc
from playbooks.rules.city import City
from playbooks.rules.limits import check_count
from playbooks.rules.story.picked import title_text
from playbooks.rules.whispers import sending
from playbooks.rules.whispers.state import MOST_WHISPERS, Letter
from sessions.engine import Command, Party, Seat, Viewer, msg, reused

COMMANDS: tuple[type[Command[City]], ...] = (sending.Whisper, sending.RemoveWhisper)


class WhisperView(TypedDict):
    """`seats` is empty for a handout to everyone. A player finds only their own seat there."""

    id: str
    sender: int
    by: str
    seats: list[int]
    text: str
    picture: str
    version: int


def known_to(city: City, viewer: Viewer) -> dict[str, Letter]:
    """A player does not learn who else got a whisper."""
    if is_mc(city, viewer):
        return city.whispers
    return {
        key: it.model_copy(update={"seats": [viewer.seat]}) if len(it.seats) > 1 else it
        for key, it in city.whispers.items()
        if it.is_for(viewer.seat)
    }


def view(city: City, party: Party, viewer: Viewer) -> list[WhisperView]:
    """Becomes `view.whispers`, oldest first."""

    def build() -> list[WhisperView]:
        letters = sorted(known_to(city, viewer).items(), key=lambda pair: (pair[1].order, pair[0]))
        return [
            {
                "id": key,
                "sender": it.sender,
                "by": party.name_of(party.seats[it.sender]),
                "seats": list(it.seats),
                "text": title_text(it.text),
                "picture": it.picture,
                "version": it.order,
            }
            for key, it in letters
        ]

    return reused(city, ("whispers", viewer), (city.whispers, city.mc, party), build)


def merged(city: City, seat: Seat, into: Seat) -> None:
    for letter in city.whispers.values():
        letter.sender = into.id if letter.sender == seat.id else letter.sender
        letter.seats = sorted({into.id if it == seat.id else it for it in letter.seats})


def check(city: City, party: Party) -> None:
    check_count(len(city.whispers), MOST_WHISPERS, msg("whispers"))
    if any({it.sender, *it.seats} - party.seats.keys() for it in city.whispers.values()):
        raise ValueError(msg("a whisper names a seat that is not at the table"))
