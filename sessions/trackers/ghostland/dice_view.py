"""The part of the view that exists while dice are followed."""

from sessions.engine import View

from . import reasons
from .faces import FACES
from .items import why_not_use
from .rolling import why_not_reroll
from .state import Item, Park
from .targets import Target, targets


def dice_of(park: Park) -> View:
    if not park.settings.dice:
        return {}
    known = sorted(park.settings.items, key=lambda card: card.name)
    return {
        "dice": [{"id": index, **die.model_dump()} for index, die in enumerate(park.dice)],
        "targets": [_target(park, target) for target in targets(park).values()],
        "offer": [_item(item) for item in park.offer],
        "known_items": [card.model_dump() for card in known],
    }


def hand_of(park: Park, index: int) -> View:
    player = park.players[index]
    pool = [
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


def _item(item: Item) -> View:
    return {"id": item.id, "name": item.name, "card": item.card.model_dump(), "used": item.used}


def _target(park: Park, target: Target) -> View:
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
