"""The Ghost's way to win: scoldings, and cats thrown out."""

from pydantic import Field

from sessions.engine import Command, Facts, Play, Reader, refuse_if
from sessions.engine.words import count

from .state import TURN_PATHS, Castle, CatRole, path_of, subject, title, why_over


def why_not_scold(castle: Castle, role: CatRole, defended: bool = False) -> str | None:
    cat = castle.cat(role)
    if over := why_over(castle):
        return over
    if cat.homeless:
        return f"{subject(role)} is already out of the castle."
    if cat.scolded and not defended:
        return f"{subject(role)} has been scolded in this turn already. Once is the limit."
    return None


def throw_out(castle: Castle, role: CatRole) -> None:
    cat = castle.cats[role]
    castle.pool = min(castle.pool, len(castle.inside))
    castle.dropped += cat.parts
    castle.reminder.discards.pop(role, None)
    cat.hand = cat.parts = 0


class Scold(Command[Castle]):
    """A human scolds a cat, which loses a Home Point. At 0 it is homeless."""

    label = "Scold {name}"

    cat: CatRole
    defended: bool = Field(False, description="Its own human is there, so it loses nothing.")

    def apply(self, play: Play[Castle]) -> Facts:
        castle = play.state
        refuse_if(why_not_scold(castle, self.cat, self.defended))
        cat = castle.cats[self.cat]
        if not self.defended:
            cat.home_points -= 1
            cat.scolded = True
        if cat.homeless:
            throw_out(castle, self.cat)
        else:
            play.depend_on(*TURN_PATHS, path_of(self.cat, "home_points"))
        return {
            "cat": self.cat,
            "name": title(self.cat),
            "defended": self.defended,
            "left": cat.home_points,
            "won": castle.winner is not None,
        }

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Castle]) -> str:
        cat = subject(facts["cat"])
        if facts["defended"]:
            return f"{cat} was scolded, but its human defended it"
        if facts["left"]:
            return f"{cat} was scolded: {count(facts['left'], 'Home Point')} left"
        return f"{cat} was scolded and thrown out{'. The Ghost wins' if facts['won'] else ''}"
