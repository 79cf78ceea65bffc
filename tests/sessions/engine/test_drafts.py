import copy

import pytest
from pydantic import Field, ValidationError

from sessions.engine import Model, Parted, drafts, once


class Bowl(Model):
    fish: int = Field(ge=0)


class Kitchen(Parted):
    bowls: dict[str, Bowl]
    smells: list[str] = []


class House(Parted):
    kitchen: Kitchen
    attic: Kitchen
    name: str = "Home"


@pytest.fixture
def house():
    kitchen = Kitchen(bowls={"red": Bowl(fish=1), "blue": Bowl(fish=2)})
    house = House(kitchen=kitchen, attic=Kitchen(bowls={}))
    drafts.settle(house)
    return house


def after(house, change):
    document = house.model_dump(mode="json")
    untouched, draft = copy.deepcopy(document), drafts.draft_of(house, document)
    change(draft)
    assert house.model_dump(mode="json") == document == untouched
    changed = drafts.state_after(house, document, drafts.document_of_draft(draft))
    drafts.settle(changed)
    return changed


def test_a_draft_changes_nothing_before_it_and_shares_what_it_left_alone(house):
    def feed(draft):
        draft.kitchen.bowls["red"].fish += len(draft.attic.smells) + 1
        draft.kitchen.smells.append("fish")
        draft.name = "Den"

    fed = after(house, feed)
    assert (fed.kitchen.bowls["red"].fish, fed.kitchen.smells, fed.name) == (2, ["fish"], "Den")
    assert fed.attic is house.attic
    assert fed.kitchen.bowls["blue"] is house.kitchen.bowls["blue"]


def test_a_rule_that_breaks_the_states_bounds_fails(house):
    with pytest.raises(ValidationError):
        after(house, lambda draft: setattr(draft.kitchen.bowls["red"], "fish", -1))


def test_what_follows_from_a_part_is_worked_out_again_only_when_that_changes(house):
    @once
    def fish(kitchen):
        return [bowl.fish for bowl in kitchen.bowls.values()]

    def eat(draft):
        assert fish(draft.kitchen) == [1, 2]
        del draft.kitchen.bowls["red"]
        assert fish(draft.kitchen) == [2]

    assert fish(after(house, lambda it: setattr(it, "name", "Den")).kitchen) is fish(house.kitchen)
    assert fish(after(house, eat).kitchen) == [2]
