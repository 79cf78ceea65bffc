"""The Ghost's way to win: scoldings, and cats thrown out."""

from pydantic import Field

from sessions.engine import Command, Facts, Play, Reader, msg, plural, refuse_if

from .board.parts import land_outside
from .board.scene import play_goes_on, scene_of
from .names import AT_START
from .state import CAT_ROLES, TURN_PATHS, Castle, CatRole, path_of, why_over

SCOLD_LABELS = {
    "bard": msg("Scold the Bard"),
    "druid": msg("Scold the Druid"),
    "knight": msg("Scold the Knight"),
}
ALREADY_OUT: dict[str, str] = {
    role: msg("{cat} is already out of the castle.", cat=AT_START[role]) for role in CAT_ROLES
}
ALREADY_SCOLDED: dict[str, str] = {
    role: msg("{cat} has been scolded in this turn already. Once is the limit.", cat=AT_START[role])
    for role in CAT_ROLES
}


def why_not_scold(castle: Castle, role: CatRole, defended: bool = False) -> str | None:
    cat = castle.cat(role)
    if over := why_over(castle):
        return over
    if cat.homeless:
        return ALREADY_OUT[role]
    if cat.scolded and not defended:
        return ALREADY_SCOLDED[role]
    return None


def lose_home_point(castle: Castle, role: CatRole) -> None:
    cat = castle.cats[role]
    cat.home_points -= 1
    cat.scolded = True
    if cat.homeless:
        throw_out(castle, role)


def throw_out(castle: Castle, role: CatRole) -> None:
    cat = castle.cats[role]
    if scene := scene_of(castle):
        land_outside(scene, role)
    castle.pool = min(castle.pool, len(castle.inside))
    castle.dropped += cat.parts
    castle.reminder.discards.pop(role, None)
    cat.hand = cat.parts = 0


class Scold(Command[Castle]):
    """A human scolds a cat, which loses a Home Point. At 0 it is homeless."""

    cat: CatRole
    defended: bool = Field(False, description="Its own human is there, so it loses nothing.")

    def apply(self, play: Play[Castle]) -> Facts:
        castle = play.state
        refuse_if(why_not_scold(castle, self.cat, self.defended))
        play_goes_on(castle)
        cat = castle.cats[self.cat]
        if (asked := castle.reminder.question) and asked.kind == "who_is_scolded":
            castle.reminder.question = None
        if not self.defended:
            lose_home_point(castle, self.cat)
        if not cat.homeless:
            play.depend_on(*TURN_PATHS, path_of(self.cat, "home_points"))
        return {
            "cat": self.cat,
            "defended": self.defended,
            "left": cat.home_points,
            "won": castle.winner is not None,
        }

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Castle]) -> str:
        cat = AT_START[facts["cat"]]
        if facts["defended"]:
            return msg("{cat} was scolded, but its human defended it", cat=cat)
        if facts["left"]:
            return plural(
                "{cat} was scolded: {count} Home Point left",
                "{cat} was scolded: {count} Home Points left",
                facts["left"],
                cat=cat,
            )
        if facts["won"]:
            return msg("{cat} was scolded and thrown out. The Ghost wins", cat=cat)
        return msg("{cat} was scolded and thrown out", cat=cat)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Castle]) -> str:
        return SCOLD_LABELS[facts["cat"]]
