from datetime import date
from typing import Annotated, Literal

import pytest
from pydantic import Field, model_validator

from sessions.engine import Model, Refusal
from sessions.engine.first_faults import FEW_VALUES
from sessions.engine.parsing import parse


class Fish(Model):
    type: Literal["fish"]
    caught: date
    at: tuple[int, int] = (0, 0)

    @model_validator(mode="after")
    def _is_wet(self):
        if self.is_ashore:
            raise ValueError("it is ashore")
        return self

    @property
    def is_ashore(self):
        return self.at[0] < 0


class Net(Model):
    type: Literal["net"] = "net"
    default: list[Annotated["Fish | Net", Field(discriminator="type")]] = []


FISH = {"type": "fish", "caught": "2026-03-01", "at": [1, 2]}


def test_a_large_sound_value_is_read_as_ever():
    net = parse(Net, {"default": [FISH, {"type": "net", "default": [FISH]}] * FEW_VALUES})
    assert net.default[-1].default == [Fish(type="fish", caught=date(2026, 3, 1), at=(1, 2))]


@pytest.mark.parametrize(
    "spoilt", [{"at": [-1, 0]}, {"at": ["1", 2]}, {"caught": None}, {"fins": 2}, {"type": "boot"}]
)
def test_a_large_value_is_refused_for_its_first_fault_in_the_usual_words(spoilt):
    def refusal(faults):
        with pytest.raises(Refusal) as raised:
            parse(Net, {"default": [FISH] + [FISH | spoilt] * faults})
        return raised.value.message

    assert refusal(FEW_VALUES) == refusal(1)
