"""The part of the view that is there only with dice on."""

from typing import cast

from . import reasons
from .faces import FACES, Needs
from .items import why_not_use
from .rolling import why_not_reroll
from .settings import ItemCard
from .state import Die, Item, Park
from .targets import Target, targets
from .terms import item_name
from .view_types import (
    ParkDice,
    ParkDie,
    ParkItem,
    ParkItemCard,
    ParkNeeds,
    ParkPlayerDice,
    ParkPoolDie,
    ParkTarget,
)


def needs_of(needs: Needs) -> ParkNeeds:
    return cast(ParkNeeds, needs.model_dump())


def dice_of(park: Park) -> ParkDice:
    if not park.settings.dice:
        return {}
    known = sorted(park.settings.items, key=lambda card: card.name)
    return {
        "dice": [_die(index, die) for index, die in enumerate(park.dice)],
        "targets": [_target(park, target) for target in targets(park).values()],
        "offer": [_item(item) for item in park.offer],
        "known_items": [_item_card(card) for card in known],
    }


def player_dice_of(park: Park, index: int) -> ParkPlayerDice:
    if not park.settings.dice:
        return {}
    player = park.players[index]
    pool: list[ParkPoolDie] = [
        {"id": number, "face": die.face, "banked": die.banked, "lent": die.owner != index}
        for number, die in enumerate(park.dice)
        if die.at == "pool" and die.holder == index
    ]
    return {
        "at": player.at,
        "pool": sorted(pool, key=lambda die: (*FACES, None).index(die["face"])),
        "unrolled": sum(die["face"] is None for die in pool),
        "on_cards": sum(die.owner == index and "-" in die.at for die in park.dice),
        "passed": player.passed,
        "items": [
            {**_item(item), "why_not_use": why_not_use(park, index, item)} for item in player.items
        ],
        "too_many_items": reasons.too_many_items(park, index),
        "why_not_act": reasons.why_not_act(park, index),
        "why_not_reroll": why_not_reroll(park, index),
    }


def _die(index: int, die: Die) -> ParkDie:
    return cast(ParkDie, {"id": index, **die.model_dump()})


def _item_card(card: ItemCard) -> ParkItemCard:
    return cast(ParkItemCard, card.model_dump())


def _item(item: Item) -> ParkItem:
    card = _item_card(item.card)
    return {"id": item.id, "name": item_name(item), "card": card, "used": item.used}


def _target(park: Park, target: Target) -> ParkTarget:
    return {
        "key": target.key,
        "on": target.kind,
        "number": target.number,
        "name": target.name,
        "attraction": target.attraction,
        "known": bool(target.boxes),
        "placed": [die.face for die in park.dice_on(target.key)],
        "open": target.open_boxes(park),
        "closed": target.closed(park),
    }
