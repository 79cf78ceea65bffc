"""The painted boat's commands. A painting leaves the pad alone until it is scored."""

from typing import Annotated

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Play
from sessions.engine.words import count

from . import state
from .box import BOATS, BoatName, Colour
from .cards import held_on
from .placement import check_joined, check_tiles, check_touches, where
from .player_command import PlayerCommand
from .scoring import scores
from .state import MOST_CARDS, Cell, HeldCard, Icon, Number, Player, Tile, Tiles, Voyage
from .survey import Survey


def _boat_of(player: Player) -> state.Boat:
    if player.boat is None:
        raise AgainstTheRules(f"Choose {player.name}’s boat first.")
    return player.boat


def _tile_at(player: Player, cell: Cell) -> Tile:
    for tile in _boat_of(player).tiles:
        if cell in tile.cells:
            return tile
    raise AgainstTheRules(f"No tile lies at {where(cell)}.")


class ScoreBoat(PlayerCommand):
    """Fill in the pad from the painted boat. The cards on the pad are scored afresh."""

    says = "{name}’s boat scores {points}"
    label = "Score {name}’s boat"

    def parts(self) -> tuple[str, ...]:
        return ("boat", "pad")

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        return self.fill_pad(player, player.pad.cards, play.state)

    def fill_pad(self, player: Player, cards: list[HeldCard], voyage: Voyage) -> Facts:
        boat = _boat_of(player)
        check_joined(boat.tiles)
        survey = Survey(boat)
        player.pad = survey.pad()
        player.pad.cards = [
            held if held.number is None else held_on(survey, held.number) for held in cards
        ]
        return {"points": count(scores(voyage)[self.player]["total"], "point")}


class Boat(ScoreBoat):
    """Replace a player's boat with these tiles, in any order, score it and hand the pad in."""

    boat: BoatName
    tiles: Tiles
    cards: Annotated[list[Number], Field(max_length=MOST_CARDS, description="Their numbers.")] = []

    def parts(self) -> tuple[str, ...]:
        return ("boat", "pad", "done")

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        check_tiles(self.tiles, play.state)
        player.boat, player.done = state.Boat(name=self.boat, tiles=self.tiles), True
        return self.fill_pad(player, [HeldCard(number=each) for each in self.cards], play.state)


class PaintCommand(PlayerCommand):
    def parts(self) -> tuple[str, ...]:
        return ("boat",)


class ChooseBoat(PaintCommand):
    """Say which boat a player has. Tiles already painted stay where they are."""

    says = "{name} sails the {boat} boat"
    label = "The {boat} boat"

    boat: BoatName

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        player.boat = state.Boat(name=self.boat, tiles=player.boat.tiles if player.boat else [])
        return {"boat": self.boat}


class LayTile(PaintCommand):
    """Paint one more tile. After the first, it must share a side with another."""

    says = "{name}’s {tile} is aboard{treasure}"
    label = "Lay the {tile}"

    tile: Tile

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        boat, tile = _boat_of(player), self.tile
        check_tiles([*boat.tiles, tile], play.state)
        check_touches(tile, boat.tiles)
        boat.tiles.append(tile)
        on_map = tile.colour and BOATS[boat.name].maps[tile.colour] in tile.cells
        return {"tile": tile.name, "treasure": ", and its map earns a treasure" if on_map else ""}


class LiftTile(PaintCommand):
    """Take the tile that covers this square off the painted boat."""

    says = "{who} lifted {name}’s {tile}"
    label = "Lift the {tile}"

    cell: Cell

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        tile = _tile_at(player, self.cell)
        _boat_of(player).tiles.remove(tile)
        return {"tile": tile.name}


class MarkIcon(PaintCommand):
    """Say which cat icon a square of the beast shows. Without `colour`, it shows none."""

    says = "{name}’s beast: {icon} at {where}"
    label = "Beast: {icon}"

    cell: Cell
    colour: Colour | None = None

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        beast = _tile_at(player, self.cell)
        if beast.kind != "beast":
            raise AgainstTheRules("Only a beast has cat icons.")
        beast.icons = [icon for icon in beast.icons if icon.cell != self.cell]
        if self.colour:
            beast.icons.append(Icon(cell=self.cell, colour=self.colour))
        return {"icon": f"{self.colour or 'no'} icon", "where": where(self.cell)}
