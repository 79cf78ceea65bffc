"""Rejects an imported state that play could not have reached."""

from collections import Counter

from sessions.engine import msg

from .characters import known_characters
from .state import DICE_EACH, HOUSE, ITEMS_ON_OFFER, Park
from .targets import targets


def check(park: Park) -> None:
    seats = range(len(park.players))
    items = [*park.offer, *(item for player in park.players for item in player.items)]
    places = {"pool", "discard", "aside", *targets(park)}
    banked = [die for die in park.dice if die.banked]
    cast = [player.character for player in park.players if player.character]
    characters = {character.name for character in known_characters(park)}
    faults = {
        msg("the setup names no player"): not park.settings.players,
        msg("the players are not those of the setup"): len(seats)
        != max(len(park.settings.players), 2),
        msg("Garrote House has a generator"): park.attractions[HOUSE].generator,
        msg("a ghost shares an attraction with a generator"): any(
            each.ghost and each.generator for each in park.attractions
        ),
        msg("Event 1 adds more than one die"): any(len(e.needs.boxes) > 1 for e in park.events[:1]),
        msg("two players have the same character"): len(set(cast)) != len(cast),
        msg("a player’s character is unknown"): not characters.issuperset(cast),
        msg("the active player is not there"): park.active not in (None, *seats),
        msg("dice were made or lost"): Counter(die.owner for die in park.dice)
        != dict.fromkeys(seats, DICE_EACH[len(seats)]),
        msg("a die is held by nobody"): any(die.holder not in seats for die in park.dice),
        msg("a die lies on a card that is not there"): any(
            die.at not in places for die in park.dice
        ),
        msg("a die on a card shows no face"): any(
            "-" in die.at and not die.face for die in park.dice
        ),
        msg("a player has banked two dice"): len({die.owner for die in banked}) != len(banked),
        msg("a banked die shows no face"): any(not die.face for die in banked),
        msg("the offer is short of items"): len(park.offer) != ITEMS_ON_OFFER,
        msg("an item is in two places"): len({item.id for item in items}) != len(items),
        msg("an item was never drawn"): any(item.id > park.items_drawn for item in items),
    }
    for fault, found in faults.items():
        if found:
            raise ValueError(fault)
