"""Who plays which cat."""

from typing import Annotated

from pydantic import Field

from playbooks.rules.access import cat_of, depend_on_cat
from playbooks.rules.cats.command import AboutCat
from playbooks.rules.cats.pencil import SharedWithMc
from playbooks.rules.city import City
from playbooks.rules.world.figures import remove_figure
from sessions.engine import AgainstTheRules, Facts, NotYours, Party, Play, Reader, Seat, filled, msg

SeatId = Annotated[int, Field(ge=0, le=2**31 - 1, description="A seat's id.")]


class ByOwner(AboutCat):
    def authorise(self, play: Play[City]) -> None:
        cat = cat_of(play.state, self.cat)
        if play.seat.id != cat.seat:
            raise NotYours(msg("Only {name}’s own player can pass them on.", name=cat.name))


class LendCat(ByOwner):
    """Let another seat play your cat too, until either of you ends the loan."""

    says = msg("{who} lent {name} to {borrower}")
    label = msg("Lend {name}")

    seat: SeatId

    def apply(self, play: Play[City]) -> Facts:
        cat, borrower = cat_of(play.state, self.cat), play.party.player(self.seat)
        if borrower.id == cat.seat:
            raise AgainstTheRules(msg("{name} is yours already.", name=cat.name))
        if cat.lent_to:
            raise AgainstTheRules(msg("{name} is on loan. Take them back first.", name=cat.name))
        depend_on_cat(play, self.cat)
        cat.lent_to = borrower.id
        return {"cat": self.cat, "name": cat.name, "borrower": play.party.name_of(borrower)}


class LendOfflineCat(AboutCat):
    """As the host, lend a cat that no connected device can play, as when a phone has died. Its
    player is told, and can end the loan."""

    says = msg("{who} lent {name} to {borrower} without asking {owner}, who is offline")
    label = msg("Lend {name}")

    seat: SeatId

    def authorise(self, play: Play[City]) -> None:
        cat = cat_of(play.state, self.cat)
        if play.seat.id != play.party.host:
            raise NotYours(msg("Only the host can lend a cat for its player."))
        if connected := sorted(cat.holders.intersection(play.here)):
            player = play.party.seats[connected[0]].name
            raise NotYours(
                msg(
                    "{player}’s phone is connected, so {name} is theirs to play.",
                    player=player,
                    name=cat.name,
                )
            )

    def apply(self, play: Play[City]) -> Facts:
        cat, borrower = cat_of(play.state, self.cat), play.party.player(self.seat)
        if cat.seat is None:
            raise AgainstTheRules(
                msg("{name} has no player, so anyone can adopt them.", name=cat.name)
            )
        if borrower.id in cat.holders:
            raise AgainstTheRules(
                msg("{name} can play {cat} already.", name=borrower.name, cat=cat.name)
            )
        depend_on_cat(play, self.cat)
        cat.lent_to = borrower.id
        owner = play.party.name_of(play.party.seats[cat.seat])
        lent_to = play.party.name_of(borrower)
        return {"cat": self.cat, "name": cat.name, "borrower": lent_to, "owner": owner}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        if facts["borrower"] == facts["who"]:
            took = msg("{who} took over {name} without asking {owner}, who is offline")
            return filled(took, facts)
        return filled(cls.says, facts)


class ReturnCat(AboutCat):
    """End a loan, as the borrower or the owner."""

    says = msg("{name} is back with {owner}")
    label = msg("Return {name}")

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        if cat.lent_to is None or cat.seat is None:
            raise AgainstTheRules(msg("{name} is not on loan.", name=cat.name))
        depend_on_cat(play, self.cat)
        # By undoing it, a borrower could take the cat again without its player's consent.
        play.make_final(msg("The loan is over. The cat’s player can lend it again."))
        cat.lent_to = None
        return {"cat": self.cat, "name": cat.name, "owner": play.party.seats[cat.seat].name}


class GiveUpCat(ByOwner):
    """Part with your cat for good. It stays with its borrower, or waits to be adopted."""

    says = msg("{who} gave up {name}")
    label = msg("Give up {name}")

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        depend_on_cat(play, self.cat)
        cat.seat, cat.lent_to = cat.lent_to, None
        return {"cat": self.cat, "name": cat.name}


class DeleteCat(AboutCat):
    """Remove a cat for good, as its own player. The MC or the host can remove one that has no
    player. The chronicle keeps what it did, and a bond to it keeps its name."""

    says = msg("{who} deleted {name}")
    label = msg("Delete {name}")

    def authorise(self, play: Play[City]) -> None:
        cat = cat_of(play.state, self.cat)
        if cat.seat is not None and play.seat.id != cat.seat:
            raise NotYours(msg("Only {name}’s own player can delete them.", name=cat.name))
        if cat.seat is None and play.seat.id not in (play.state.mc, play.party.host):
            raise NotYours(msg("Only the MC or the host can delete a cat that has no player."))

    def apply(self, play: Play[City]) -> Facts:
        cat = play.state.cats.pop(self.cat)
        play.depend_on("mc", f"homebrew/{cat.playbook}")
        for other_id, other in play.state.cats.items():
            # Or undoing an earlier change of bond could tie it to this cat again.
            play.depend_on(f"cats/{other_id}/bond")
            if other.bond == self.cat:
                other.bond, other.bond_name = None, cat.name
        remove_figure(play.state, self.cat)
        return {"cat": self.cat, "name": cat.name}


class AdoptCat(AboutCat):
    """Take on a cat that has no player."""

    says = msg("{who} adopted {name}")
    label = msg("Adopt {name}")

    def authorise(self, play: Play[City]) -> None:
        cat = cat_of(play.state, self.cat)
        if cat.seat is not None:
            raise NotYours(msg("{name} has a player.", name=cat.name))

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        depend_on_cat(play, self.cat)
        cat.seat = play.seat.id
        return {"cat": self.cat, "name": cat.name}


class Away(SharedWithMc):
    """Mark a cat as away, or back, as its player or the MC. An away cat is left out of rests and
    prompts, and is back as soon as it acts, or the evening ends."""

    on: bool

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        depend_on_cat(play, self.cat, "away")
        cat.away = self.on
        if self.on:
            cat.call, cat.rest_offered = None, False
        return {"cat": self.cat, "name": cat.name, "on": self.on}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        return filled(msg("{name} is away") if facts["on"] else msg("{name} is back"), facts)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        # Translators: On the Undo button: a cat was marked as absent, or as present again.
        return filled(msg("{name} away") if facts["on"] else msg("{name} back"), facts)


def left(city: City, party: Party, seat: Seat) -> None:
    """When a seat leaves, each of its cats goes to the borrower, or else waits to be adopted."""
    if city.mc == seat.id:
        city.mc = None if party.host == seat.id else party.host
    for cat in city.cats.values():
        if cat.seat == seat.id:
            cat.seat, cat.lent_to = cat.lent_to, None
        elif cat.lent_to == seat.id:
            cat.lent_to = None


def merged(city: City, seat: Seat, into: Seat) -> None:
    if city.mc == seat.id:
        city.mc = into.id
    for cat in city.cats.values():
        owner, borrower = (into.id if it == seat.id else it for it in (cat.seat, cat.lent_to))
        cat.seat, cat.lent_to = owner, None if borrower == owner else borrower
