"""Whose turn it is in the prologue. Turns are only shown: anyone can answer at any time."""

from collections.abc import Iterable

from pydantic import Field

from playbooks.rules.city import City
from playbooks.rules.story.command import McOrAnyoneCommand
from playbooks.rules.world.questions import questions
from playbooks.rules.world.state import Answer, Pass
from sessions.engine import AgainstTheRules, Command, Facts, Party, Play, Seat, msg


def round_of(city: City, party: Party) -> list[Seat]:
    """The players, from the MC's left."""
    places = {seat: place for place, seat in enumerate(city.world.prologue.seating)}
    players = [seat for seat in party.players if seat.id != city.mc]
    return sorted(players, key=lambda seat: places.get(seat.id, len(places)))


def whose_turn(city: City, party: Party) -> Seat | None:
    """Whoever is here and sits after the last player to answer or pass."""
    prologue, seats = city.world.prologue, round_of(city, party)
    if prologue.skipped or len(prologue.answers) == len(questions()):
        return None
    ids = [seat.id for seat in seats]
    turns: list[Answer | Pass | None] = [*prologue.answers.values(), prologue.last_pass]
    taken = [(turn.order, ids.index(turn.seat)) for turn in turns if turn and turn.seat in ids]
    first = max(taken)[1] + 1 if taken else 0
    return next((seat for seat in seats[first:] + seats[:first] if not _is_away(city, seat)), None)


def _is_away(city: City, seat: Seat) -> bool:
    cats = [cat for cat in city.cats.values() if cat.seat == seat.id and not cat.retired]
    return bool(cats) and all(cat.away for cat in cats)


class BeginPrologue(McOrAnyoneCommand):
    """Tells the first player that it is their turn, or takes up a skipped prologue again."""

    says = msg("{who} opened the prologue")
    label = msg("Open the prologue")

    def apply(self, play: Play[City]) -> Facts:
        prologue = play.state.world.prologue
        prologue.begun, prologue.skipped = True, False
        return {}


class SkipPrologue(McOrAnyoneCommand):
    """Stops the turns. The answers stay, and the rest can be given later."""

    says = msg("{who} left the rest of the prologue for later")
    label = msg("Skip the prologue")

    def apply(self, play: Play[City]) -> Facts:
        play.state.world.prologue.skipped = True
        return {}


class SeatPlayers(McOrAnyoneCommand):
    """Says how the players sit, for the prologue's turns."""

    seats: list[int] = Field(max_length=200, description="Seat ids, from the MC's left.")

    says = msg("{who} changed the order of turns")
    label = msg("Order of turns")

    def apply(self, play: Play[City]) -> Facts:
        seats = [play.party.player(seat_id).id for seat_id in self.seats]
        if len(set(seats)) < len(seats):
            raise AgainstTheRules(msg("Name each seat once."))
        play.state.world.prologue.seating = seats
        return {}


class PassTurn(Command[City]):
    """Hands the prologue's turn to the next player. Anyone may, in case a phone has died."""

    says = msg("{name}’s turn in the prologue was passed on by {who}")
    # Translators: Hand the turn to the next player.
    label = msg("Pass the turn")

    def moment(self) -> Iterable[str]:
        return ["world/prologue"]

    def apply(self, play: Play[City]) -> Facts:
        seat = whose_turn(play.state, play.party)
        if seat is None:
            raise AgainstTheRules(msg("It is nobody’s turn in the prologue."))
        play.depend_on("world/prologue/last_pass")
        play.state.world.prologue.last_pass = Pass(seat=seat.id, order=play.version)
        return {"name": seat.name}
