"""The painted boat's commands. A painting leaves the pad alone until it is scored."""

from typing import Annotated

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Play, Reader, filled, msg, refuse_if
from sessions.engine.messages import capitalised

from . import state
from .box import BOATS, BoatName, Colour
from .cards import held_on, still_hidden
from .colours import THE_BOATS, THE_TILES
from .placement import check_joined, check_tiles, check_touches
from .player_command import PlayerCommand
from .scoring import scores
from .state import MOST_CARDS, Cell, HeldCard, Icon, Number, Player, Tile, Tiles, Voyage
from .survey import Survey
from .terms import where, with_nouns


def _boat_of(player: Player) -> state.Boat:
    if player.boat is None:
        raise AgainstTheRules(msg("Choose {name}’s boat first.", name=player.name))
    return player.boat


def _tile_at(player: Player, cell: Cell) -> Tile:
    for tile in _boat_of(player).tiles:
        if cell in tile.cells:
            return tile
    raise AgainstTheRules(msg("No tile lies at {cell}.", cell=where(cell)))


def _tile_facts(tile: Tile) -> Facts:
    return {"tile": {"kind": tile.kind, "colour": tile.colour}}


def _the_tile(facts: Facts) -> str:
    return THE_TILES[facts["tile"]["kind"], facts["tile"]["colour"]]


class ScoreBoat(PlayerCommand):
    """Fill in the pad from the painted boat. The cards on the pad are scored afresh."""

    says = msg("{name}’s boat scores {points}")
    label = msg("Score {name}’s boat")

    def paths(self) -> tuple[str, ...]:
        return ("boat", "pad")

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        return self.fill_pad(player, player.pad.cards, play.state)

    def fill_pad(self, player: Player, cards: list[HeldCard], voyage: Voyage) -> Facts:
        boat = _boat_of(player)
        check_joined(boat.tiles)
        survey = Survey(boat)
        player.pad = survey.pad()
        player.pad.cards = [
            held if held.number is None else held_on(survey, held.number) for held in cards
        ]
        return {"points": scores(voyage)[self.player]["total"]}


class Boat(ScoreBoat):
    """Replace a player's boat with these tiles, in any order, score it and hand the pad in."""

    boat: BoatName
    tiles: Tiles
    cards: Annotated[list[Number], Field(max_length=MOST_CARDS, description="Their numbers.")] = []

    def paths(self) -> tuple[str, ...]:
        return ("boat", "pad", "done", "hand")

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        refuse_if(still_hidden(player))
        check_tiles(self.tiles, play.state)
        player.boat, player.done = state.Boat(name=self.boat, tiles=self.tiles), True
        return self.fill_pad(player, [HeldCard(number=each) for each in self.cards], play.state)


class PaintCommand(PlayerCommand):
    def paths(self) -> tuple[str, ...]:
        return ("boat",)


class ChooseBoat(PaintCommand):
    """Say which boat a player has. Tiles already painted stay where they are."""

    # Translators: {boat} has its article, such as “the blue boat”.
    says = msg("{name} sails {boat}")

    boat: BoatName

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        player.boat = state.Boat(name=self.boat, tiles=player.boat.tiles if player.boat else [])
        return {"boat": self.boat}

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        return capitalised(THE_BOATS[facts["boat"]])


class LayTile(PaintCommand):
    """Paint one more tile. After the first, it must share a side with another."""

    # Translators: {tile} has no article, such as “blue cat”. It may follow a colon.
    says = msg("{name}’s {tile} is aboard")

    tile: Tile

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        boat, tile = _boat_of(player), self.tile
        check_tiles([*boat.tiles, tile], play.state)
        check_touches(tile, boat.tiles)
        boat.tiles.append(tile)
        on_map = tile.colour and BOATS[boat.name].maps[tile.colour] in tile.cells
        return {**_tile_facts(tile), "on_map": bool(on_map)}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Voyage]) -> str | None:
        if not facts["on_map"]:
            return super().sentence(facts, reader)
        # Translators: {tile} has no article, such as “blue cat”. It may follow a colon.
        with_treasure = msg("{name}’s {tile} is aboard, and its map earns a treasure")
        return filled(with_treasure, with_nouns(facts))

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        # Translators: {tile} has its article, such as “the blue cat”.
        return msg("Lay {tile}", tile=_the_tile(facts))


class LiftTile(PaintCommand):
    """Take the tile that covers this square off the painted boat."""

    # Translators: {tile} has no article, such as “blue cat”. It may follow a colon.
    says = msg("{who} lifted {name}’s {tile}")

    cell: Cell

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        tile = _tile_at(player, self.cell)
        _boat_of(player).tiles.remove(tile)
        return _tile_facts(tile)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        # Translators: Take it off the boat. {tile} has its article, such as “the blue cat”.
        return msg("Lift {tile}", tile=_the_tile(facts))


class MarkIcon(PaintCommand):
    """Say which cat icon a square of the beast shows. Without `colour`, it shows none."""

    says = msg("{name}’s beast: {icon} at {cell}")
    label = msg("Beast: {icon}")

    cell: Cell
    colour: Colour | None = None

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        beast = _tile_at(player, self.cell)
        if beast.kind != "beast":
            raise AgainstTheRules(msg("Only a beast has cat icons."))
        beast.icons = [icon for icon in beast.icons if icon.cell != self.cell]
        if self.colour:
            beast.icons.append(Icon(cell=self.cell, colour=self.colour))
        return {"icon": self.colour, "cell": list(self.cell)}
