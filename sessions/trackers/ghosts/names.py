"""What the two players are called, on screens and in the log.

A player goes by their typed name. Their side is shown instead when there is no name, and beside it
when both have the same. Log facts hold the typed name, or else a `NameWithSide`.
"""

from typing import NotRequired, TypedDict

from sessions.engine import COMPUTER_NAME, Facts, Party, Play, msg, msg_in

from .board import SIDES, Side
from .state import COMPUTERS_SIDE, Series, SideSeats

# Translators: South and North stand in for the names of players, with no article.
DEFAULT_NAMES = {"south": msg_in("ghosts", "South"), "north": msg_in("ghosts", "North")}
SIDE_NAMES = {
    "south": msg_in("side of the board", "south"),
    "north": msg_in("side of the board", "north"),
}
# The keys of facts that hold a player.
PLAYER_KEYS = ("name", "winner", "first")


class NameWithSide(TypedDict):
    name: str
    side: Side
    is_computer: NotRequired[bool]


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
    players = {side: NameWithSide(name=name, side=side) for side, name in names.items()}
    if series.settings.computer:
        players[COMPUTERS_SIDE]["is_computer"] = True
    are_alike = len({it["name"] or _shown(it) for it in players.values()}) == 1
    return {side: it if are_alike else it["name"] or it for side, it in players.items()}


def _shown(player: str | NameWithSide) -> str:
    if isinstance(player, str):
        return player
    if player.get("is_computer"):
        return COMPUTER_NAME
    if not player["name"]:
        return DEFAULT_NAMES[player["side"]]
    return msg("{name} ({side})", name=player["name"], side=SIDE_NAMES[player["side"]])
