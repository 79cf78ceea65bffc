import copy

import pytest
from pydantic import Field, ValidationError

from sessions.engine import CopyOnRead, Model, Parted, drafts, once


class Bowl(Model):
    fish: int = Field(ge=0)


class Kitchen(Parted):
    bowls: dict[str, Bowl]
    smells: list[str] = []


class House(CopyOnRead):
    kitchen: Kitchen
    attic: Kitchen
    name: str = "Home"


@pytest.fixture
def house():
    kitchen = Kitchen(bowls={"red": Bowl(fish=1), "blue": Bowl(fish=2)})
    house = House(kitchen=kitchen, attic=Kitchen(bowls={}))
    drafts.freeze(house)
    return house


def after(house, change):
    document = house.model_dump(mode="json")
    untouched, draft = copy.deepcopy(document), drafts.draft_of(house, document)
    change(draft)
    assert house.model_dump(mode="json") == document == untouched
    changed = drafts.state_after(house, document, drafts.document_of_draft(draft))
    drafts.freeze(changed)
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


def test_pydantic_still_keeps_fields_in_the_instance_dict_and_copies_none_of_our_slots(house):
    assert vars(house).keys() == House.__pydantic_fields__.keys() == {"kitchen", "attic", "name"}
    copied = house.model_copy()
    assert copied.kitchen is house.kitchen and vars(copied) is not vars(house)
    assert hasattr(house, "_results") and not hasattr(copied, "_results")
    draft = drafts.draft_of(house, house.model_dump(mode="json"))
    assert vars(draft) == {}
    assert draft.name == "Home" and vars(draft) == {"name": "Home"}


def test_pydantic_still_validates_one_field_in_place_and_keeps_instances_as_they_are(house):
    kitchen, red = house.kitchen.model_copy(), house.kitchen.bowls["red"]
    validate = Kitchen.__pydantic_validator__.validate_assignment
    validate(kitchen, "bowls", {"red": red, "new": {"fish": 3}})
    assert kitchen.bowls["red"] is red and kitchen.bowls["new"] == Bowl(fish=3)
    assert kitchen.smells is house.kitchen.smells and "new" not in house.kitchen.bowls
    with pytest.raises(ValidationError):
        validate(kitchen, "bowls", {"new": {"fish": -1}})
