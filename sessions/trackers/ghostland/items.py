"""Items: four on offer, and up to three for each player."""

from typing import Annotated

from pydantic import Field

from sessions.engine import Facts, NotFound, Play, refuse_if
from sessions.engine.data import NameOrBlank

from . import reasons
from .command import (
    AnyTimeCommand,
    ParkCommand,
    PlayerNumber,
    find_player,
    need_dice_on,
    take_turn,
)
from .describing import learn, recall
from .faces import Needs
from .settings import ItemCard
from .state import Item, Park, Player

ItemId = Annotated[int, Field(description="An `id` from the view's `offer` or a player's `items`.")]


def find_item(items: list[Item], item_id: int, where: str) -> Item:
    for item in items:
        if item.id == item_id:
            return item
    raise NotFound(f"There is no such item {where}.")


def find_owned(park: Park, owner: int, item_id: int) -> tuple[Player, Item]:
    player = find_player(park, owner)
    need_dice_on(park)
    return player, find_item(player.items, item_id, f"among {player.name}’s")


def buy(park: Park, player: int, item_id: int) -> Item:
    item = find_item(park.offer, item_id, "on offer")
    park.offer[park.offer.index(item)] = park.draw_item()
    park.players[player].items.append(item)
    park.discard_dice_on(f"item-{item.id}")
    return item


class DescribeItem(AnyTimeCommand):
    """Say what an item's card prints. A known name brings the rest of its card."""

    says = "{was} is {name}, {kind}"
    label = "Describe {name}"

    item: ItemId
    name: NameOrBlank = ""
    needs: Needs | None = Field(None, description="Its price.")
    single_use: bool | None = None
    any_phase: bool | None = Field(None, description="It works outside its owner's Activation.")

    def act(self, park: Park, play: Play[Park]) -> Facts:
        owned = [item for player in park.players for item in player.items]
        item = find_item(park.offer + owned, self.item, "in play")
        was, known = item.name, recall(park.settings.items, self.name)
        told = {"needs": self.needs, "single_use": self.single_use, "any_phase": self.any_phase}
        item.card = (known or ItemCard(name=self.name)).model_copy(
            update={field: value for field, value in told.items() if value is not None}
        )
        learn(park.settings.items, item.card)
        kind = "for a single use" if item.card.single_use else "a permanent item"
        return {"was": was, "name": item.name, "kind": kind}


class BuyItem(ParkCommand):
    """Take an item whose price is paid, or that a card gives. A new one takes its place."""

    says = "{player} took {item}"
    label = "Take {item}"

    player: PlayerNumber
    item: ItemId

    def act(self, park: Park, play: Play[Park]) -> Facts:
        player = take_turn(park, self.player)
        return {"player": player.name, "item": buy(park, self.player, self.item).name}


class UseItem(ParkCommand):
    """Use an item: a single-use one is discarded, and a permanent one rests for the round."""

    says = "{player} used {item}"
    label = "Use {item}"

    player: PlayerNumber
    item: ItemId

    def act(self, park: Park, play: Play[Park]) -> Facts:
        player, item = find_owned(park, self.player, self.item)
        refuse_if(why_not_use(park, self.player, item))
        if not item.card.any_phase:
            take_turn(park, self.player)
        if item.card.single_use:
            player.items.remove(item)
        item.used = True
        return {"player": player.name, "item": item.name}


def why_not_use(park: Park, player: int, item: Item) -> str:
    if item.used:
        return f"{item.name} has been used this round."
    return (reasons.too_many_items if item.card.any_phase else reasons.why_not_act)(park, player)


class DiscardItem(ParkCommand):
    """Give up an item, as a player must on buying a fourth."""

    says = "{player} gave up {item}"
    label = "Give up {item}"

    player: PlayerNumber
    item: ItemId

    def act(self, park: Park, play: Play[Park]) -> Facts:
        player, item = find_owned(park, self.player, self.item)
        player.items.remove(item)
        return {"player": player.name, "item": item.name}
