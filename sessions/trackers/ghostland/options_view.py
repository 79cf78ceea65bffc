"""The parts of the view that are there only with characters or park checks on."""

from .characters import HINTS, known_characters
from .paying import payment, why_nobody_pays, why_not_pay
from .state import Park
from .targets import Target, targets
from .view_types import ParkCharacter, ParkOptions, ParkPayment


def options_of(park: Park) -> ParkOptions:
    options: ParkOptions = {}
    if park.settings.characters:
        options["known_characters"] = _characters(park)
    if park.is_checked:
        options["paths"] = [list(ends) for ends in park.settings.paths]
        options["payments"] = [
            _payment(park, target) for target in targets(park).values() if target.kind != "item"
        ]
    return options


def _characters(park: Park) -> list[ParkCharacter]:
    holders = {player.character: index for index, player in enumerate(park.players)}
    return [
        {
            "name": character.name,
            "ability": character.ability,
            "hint": HINTS.get(character.name, ""),
            "player": holders.get(character.name),
        }
        for character in known_characters(park)
    ]


def _payment(park: Park, target: Target) -> ParkPayment:
    why_nobody = why_nobody_pays(park, target)
    return {
        "key": target.key,
        "why_not": why_nobody,
        "payers": [
            {
                "player": player,
                "faces": [die.face for die in payment(park, player, target)],
                "why_not": why_nobody or why_not_pay(park, player, target),
            }
            for player in range(len(park.players))
        ],
    }
