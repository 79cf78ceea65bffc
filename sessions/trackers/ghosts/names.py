"""What the two players are called, on screens and in the log.

A player goes by their typed name. Their side is shown instead when there is no name, and beside it
when both have the same. Log facts hold the typed name, or else a `NameWithSide`.
"""

from typing import TypedDict

from sessions.engine import Facts, Party, Play, msg

from .board import SIDES, Side
from .state import Series, SideSeats

DEFAULT_NAMES = {"south": msg("South"), "north": msg("North")}
SIDE_NAMES = {"south": msg("south"), "north": msg("north")}
# The keys of facts that hold a player.
PLAYER_KEYS = ("name", "winner", "first")


class NameWithSide(TypedDict):
    name: str
    side: Side


def typed_names(series: Series, party: Party, seats: SideSeats) -> dict[Side, str]:
    """Empty for a side that has neither a seat nor a name in the settings."""
    names = {side: "" if seat is None else party.seats[seat].name for side, seat in seats.items()}
    if series.settings.opponent and not series.on_phones:
        names["north"] = series.settings.opponent
    return names


def names_of(series: Series, party: Party, seats: SideSeats | None = None) -> dict[Side, str]:
    players = _players(series, party, seats or series.rivals)
    return {side: _shown(players[side]) for side in SIDES}


def player_fact(play: Play[Series], side: Side) -> str | NameWithSide:
    return _players(play.state, play.party, play.state.rivals)[side]


def with_names(facts: Facts) -> Facts:
    """The facts, with each player as a sentence shows them."""
    return facts | {key: _shown(facts[key]) for key in PLAYER_KEYS if key in facts}


def _players(series: Series, party: Party, seats: SideSeats) -> dict[Side, str | NameWithSide]:
    names = typed_names(series, party, seats)
    are_alike = len({name or DEFAULT_NAMES[side] for side, name in names.items()}) == 1
    return {
        side: name if name and not are_alike else NameWithSide(name=name, side=side)
        for side, name in names.items()
    }


def _shown(player: str | NameWithSide) -> str:
    if isinstance(player, str):
        return player
    if not player["name"]:
        return DEFAULT_NAMES[player["side"]]
    return msg("{name} ({side})", name=player["name"], side=SIDE_NAMES[player["side"]])
