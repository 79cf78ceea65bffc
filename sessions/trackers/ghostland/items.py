"""Items: four on offer, and up to three for each player."""

from typing import Annotated

from pydantic import Field

from sessions.engine import Facts, NotFound, Play, Reader, msg, msg_in, refuse_if
from sessions.engine.data import NameOrBlank

from . import reasons
from .command import (
    AnyTimeCommand,
    ParkCommand,
    PlayerNumber,
    find_player,
    log_line,
    need_dice_on,
    take_turn,
)
from .describing import FromForm, untouched
from .faces import Needs
from .library import learn, recall
from .settings import ItemCard
from .state import Item, Park, Player
from .terms import item_facts, item_name, name_or_number

ItemId = Annotated[int, Field(description="An `id` from the view's `offer` or a player's `items`.")]


def find_item(items: list[Item], item_id: int, if_missing: str) -> Item:
    for item in items:
        if item.id == item_id:
            return item
    raise NotFound(if_missing)


def find_owned(park: Park, owner: int, item_id: int) -> tuple[Player, Item]:
    player = find_player(park, owner)
    need_dice_on(park)
    not_owned = msg("There is no such item among {name}’s.", name=player.name)
    return player, find_item(player.items, item_id, not_owned)


def buy(park: Park, player: int, item_id: int) -> Item:
    item = find_item(park.offer, item_id, msg("There is no such item on offer."))
    park.offer[park.offer.index(item)] = park.draw_item()
    park.players[player].items.append(item)
    park.discard_dice_on(f"item-{item.id}")
    return item


class DescribeItem(AnyTimeCommand):
    """Say what an item's card prints. A known name brings the rest of its card."""

    label = msg("Describe {item}")

    item: ItemId
    name: NameOrBlank = ""
    needs: Needs | None = Field(None, description="Its price.")
    single_use: bool | None = None
    any_phase: bool | None = Field(None, description="It works outside its owner's Activation.")
    from_form: FromForm = False

    def act(self, play: Play[Park], park: Park) -> Facts:
        owned = [item for player in park.players for item in player.items]
        item = find_item(park.offer + owned, self.item, msg("There is no such item in play."))
        was, known = item.card.name, recall(park.settings.items, self.name)
        told = {"needs": self.needs, "single_use": self.single_use, "any_phase": self.any_phase}
        if self.from_form and known:
            told |= dict.fromkeys(untouched(self, item.card))
        item.card = (known or ItemCard(name=self.name)).model_copy(
            update={field: value for field, value in told.items() if value is not None}
        )
        learn(park.settings.items, item.card)
        return {"was": was, **item_facts(item), "single_use": item.card.single_use}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        facts = facts | {"was": name_or_number(facts["was"], facts["item"])}
        if facts["single_use"]:
            return log_line(facts, msg("{was} is {item}, for a single use"))
        return log_line(facts, msg("{was} is {item}, a permanent item"))


class BuyItem(ParkCommand):
    """Take an item whose price is paid, or that a card gives. A new one takes its place."""

    says = msg("{player} took {item}")
    label = msg_in("ghostland", "Take {item}")

    player: PlayerNumber
    item: ItemId

    def act(self, play: Play[Park], park: Park) -> Facts:
        player = take_turn(park, self.player)
        return {"player": player.name, **item_facts(buy(park, self.player, self.item))}


class UseItem(ParkCommand):
    """Use an item: a single-use one is discarded, and a permanent one works once a round."""

    says = msg("{player} used {item}")
    label = msg("Use {item}")

    player: PlayerNumber
    item: ItemId

    def act(self, play: Play[Park], park: Park) -> Facts:
        player, item = find_owned(park, self.player, self.item)
        refuse_if(why_not_use(park, self.player, item))
        if not item.card.any_phase:
            take_turn(park, self.player)
        if item.card.single_use:
            player.items.remove(item)
        item.used = True
        return {"player": player.name, **item_facts(item)}


def why_not_use(park: Park, player: int, item: Item) -> str:
    if item.used:
        return msg("{item} has been used this round.", item=item_name(item))
    return (reasons.too_many_items if item.card.any_phase else reasons.why_not_act)(park, player)


class DiscardItem(ParkCommand):
    """Give up an item, as a player must on buying a fourth."""

    says = msg("{player} gave up {item}")
    label = msg_in("ghostland", "Give up {item}")

    player: PlayerNumber
    item: ItemId

    def act(self, play: Play[Park], park: Park) -> Facts:
        player, item = find_owned(park, self.player, self.item)
        player.items.remove(item)
        return {"player": player.name, **item_facts(item)}
