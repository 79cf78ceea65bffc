"""What a key or a talent needs before it can be used.

Needs are data, so that a phone can check them against taps that it has not sent yet.
"""

from playbooks.rules.cats import terms
from playbooks.rules.cats.playbook import INJURED, Key, Talent
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.view_types import Need
from sessions.engine import msg


def of_key(sheet: Sheet, key: Key) -> list[Need]:
    if not key.injures:
        return []
    why = msg("{key} needs an empty INJURED box to mark.", key=key.name)
    return [Need(of=f"boxes/{INJURED}", most=sheet.playbook.injured_boxes - 1, why=why)]


def of_talent(sheet: Sheet, talent: Talent) -> list[Need]:
    playbook, name, cost = sheet.playbook, talent.name, talent.cost
    steady, boxes = f"boxes/{sheet.steady}", playbook.steady.boxes
    track = sheet.track_name(sheet.steady)
    needs = []
    if playbook.steady.effect == "talents_off":
        needs.append(Need(of=steady, most=boxes - 1, why=sheet.why_off_by_boxes))
    if playbook.bond.effect == "faith":
        needs.append(Need(of="faith", least=1, why=sheet.why_off_without_faith))
    if talent.radio and playbook.steady.effect == "jammed":
        why = msg("The radio is dead until a {track} box is erased.", track=track)
        needs.append(Need(of=steady, most=boxes - 1, why=why))
    if talent.needs == "marked_box":
        why = msg("{talent} needs a {track} box marked.", talent=name, track=track)
        needs.append(Need(of=steady, least=1, why=why))
    if talent.needs == "last_box":
        why = msg("{talent} needs every {track} box marked.", talent=name, track=track)
        needs.append(Need(of=steady, least=boxes, why=why))
    if talent.needs == "hidden_coin":
        why = msg("{talent} works only while a coin is hidden.", talent=name)
        needs.append(Need(of="hidden", least=1, why=why))
    if talent.effect == "once_a_scene":
        why = msg("{talent} has been used in this scene.", talent=name)
        needs.append(Need(of=f"used/{talent.slug}", most=0, why=why))
    if cost.coins:
        why = msg(
            "{talent} costs {coins}, and the pool has too few.",
            talent=name,
            coins=terms.coins(cost.coins),
        )
        needs.append(Need(of="pool", least=cost.coins, why=why))
    if cost.hidden:
        why = msg(
            "{talent} costs {coins}. On a move, put heads on “{option}” to hide some.",
            talent=name,
            coins=terms.hidden_coins(cost.hidden),
            option=playbook.signature.name,
        )
        needs.append(Need(of="hidden", least=cost.hidden, why=why))
    if cost.boxes:
        why = msg("{talent} needs an empty {track} box to mark.", talent=name, track=track)
        needs.append(Need(of=steady, most=boxes - cost.boxes, why=why))
    return needs


def first_unmet(sheet: Sheet, needs: list[Need]) -> str | None:
    for need in needs:
        number = _number(sheet, need["of"])
        if not need.get("least", number) <= number <= need.get("most", number):
            return need["why"]
    return None


def _number(sheet: Sheet, name: str) -> int:
    kind, _, which = name.partition("/")
    if kind == "boxes":
        return sheet.cat.tracks[which]
    if kind == "used":
        return which in sheet.cat.used_this_scene
    return int(getattr(sheet.cat, kind))
