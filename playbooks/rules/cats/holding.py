"""Who plays which cat."""

from typing import Annotated

from pydantic import Field

from playbooks.rules.access import cat_of, depend_on_cat
from playbooks.rules.cats.command import AboutCat
from playbooks.rules.cats.pencil import SharedWithMc
from playbooks.rules.city import City
from sessions.engine import AgainstTheRules, Facts, NotYours, Party, Play, Seat

SeatId = Annotated[int, Field(ge=0, le=2**31 - 1, description="A seat's id.")]


class ByOwner(AboutCat):
    def authorise(self, play: Play[City]) -> None:
        cat = cat_of(play.state, self.cat)
        if play.seat.id != cat.seat:
            raise NotYours(f"Only {cat.name}’s own player can pass them on.")


class LendCat(ByOwner):
    """Let another seat play your cat too, until either of you ends the loan."""

    says = "{who} lent {name} to {borrower}"
    label = "Lend {name}"

    seat: SeatId

    def apply(self, play: Play[City]) -> Facts:
        cat, borrower = cat_of(play.state, self.cat), play.party.player(self.seat)
        if borrower.id == cat.seat:
            raise AgainstTheRules(f"{cat.name} is yours already.")
        if cat.lent_to:
            raise AgainstTheRules(f"{cat.name} is on loan. Take them back first.")
        depend_on_cat(play, self.cat)
        cat.lent_to = borrower.id
        return {"cat": self.cat, "name": cat.name, "borrower": borrower.name}


class LendOfflineCat(AboutCat):
    """As the host, lend a cat that no connected device can play, as when a phone has died. Its
    player is told, and can end the loan."""

    says = "{who} lent {name} to {borrower}, since {owner}’s phone is offline"
    label = "Lend {name}"

    seat: SeatId

    def authorise(self, play: Play[City]) -> None:
        cat = cat_of(play.state, self.cat)
        if play.seat.id != play.party.host:
            raise NotYours("Only the host can lend a cat for its player.")
        if connected := sorted(cat.holders.intersection(play.here)):
            player = play.party.seats[connected[0]].name
            raise NotYours(f"{player}’s phone is connected, so {cat.name} is theirs to play.")

    def apply(self, play: Play[City]) -> Facts:
        cat, borrower = cat_of(play.state, self.cat), play.party.player(self.seat)
        if cat.seat is None:
            raise AgainstTheRules(f"{cat.name} has no player, so anyone can adopt them.")
        if borrower.id in cat.holders:
            raise AgainstTheRules(f"{borrower.name} can play {cat.name} already.")
        depend_on_cat(play, self.cat)
        cat.lent_to = borrower.id
        owner = play.party.seats[cat.seat].name
        return {"cat": self.cat, "name": cat.name, "borrower": borrower.name, "owner": owner}


class ReturnCat(AboutCat):
    """End a loan, as the borrower or the owner."""

    says = "{name} is back with {owner}"
    label = "Return {name}"

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        if cat.lent_to is None or cat.seat is None:
            raise AgainstTheRules(f"{cat.name} is not on loan.")
        depend_on_cat(play, self.cat)
        # Undoing it would let a borrower help themselves to the cat.
        play.make_final("The loan is over. The cat’s player can lend it again.")
        cat.lent_to = None
        return {"cat": self.cat, "name": cat.name, "owner": play.party.seats[cat.seat].name}


class GiveUpCat(ByOwner):
    """Part with your cat for good. It stays with its borrower, or waits to be adopted."""

    says = "{who} gave up {name}"
    label = "Give up {name}"

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        depend_on_cat(play, self.cat)
        cat.seat, cat.lent_to = cat.lent_to, None
        return {"cat": self.cat, "name": cat.name}


class AdoptCat(AboutCat):
    """Take on a cat that has no player."""

    says = "{who} adopted {name}"
    label = "Adopt {name}"

    def authorise(self, play: Play[City]) -> None:
        cat = cat_of(play.state, self.cat)
        if cat.seat is not None:
            raise NotYours(f"{cat.name} has a player.")

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        depend_on_cat(play, self.cat)
        cat.seat = play.seat.id
        return {"cat": self.cat, "name": cat.name}


class Away(SharedWithMc):
    """Mark a cat as away, or back, as its player or the MC. An away cat is left out of rests and
    prompts, and is back as soon as it acts."""

    says = "{name} is {now}"
    label = "{name} {now}"

    on: bool

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        depend_on_cat(play, self.cat, "away")
        cat.away = self.on
        if self.on:
            cat.call, cat.rest_offered = None, False
        return {"cat": self.cat, "name": cat.name, "now": "away" if self.on else "back"}


def left(city: City, party: Party, seat: Seat) -> None:
    """A borrower keeps the cat. Any other waits for someone to adopt it."""
    if city.mc == seat.id:
        city.mc = None if party.host == seat.id else party.host
    for cat in city.cats.values():
        if cat.seat == seat.id:
            cat.seat, cat.lent_to = cat.lent_to, None
        elif cat.lent_to == seat.id:
            cat.lent_to = None
