"""Nothing that a release's OpenAPI file offered may go, or take less than it did."""

import copy
import gzip
import json
from pathlib import Path

import pytest

from sessions.api import openapi

RELEASED = sorted(Path(__file__).parent.glob("openapi-*.json.gz"))
PROSE = {"description", "summary", "title"}
UPPER_LIMITS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"}
LOWER_LIMITS = {"minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"}


def losses(old, new, place=""):
    if isinstance(old, dict) and isinstance(new, dict):
        yield from losses_in_object(old, new, place)
    elif isinstance(old, list) and isinstance(new, list):
        for item in old:
            if all(any(losses(item, other, place)) for other in new):
                yield f"{place}: {item}"
    elif old != new:
        yield f"{place}: {old} became {new}"


def losses_in_object(old, new, place):
    are_fields = place.endswith("/properties")
    # The old type may now stand first among several, as in "a number, or null".
    for wrapper in ("allOf", "anyOf"):
        if wrapper in new and wrapper not in old and "type" not in new:
            new = new | new[wrapper][0]
    for key, value in old.items():
        if not are_fields and (key in PROSE | UPPER_LIMITS | LOWER_LIMITS or value in (None, [])):
            continue
        yield from losses(value, new[key], f"{place}/{key}") if key in new else [f"{place}/{key}"]
    if are_fields:
        return
    for key in new.keys() & (UPPER_LIMITS | LOWER_LIMITS):
        sign = 1 if key in UPPER_LIMITS else -1
        if key not in old or sign * new[key] < sign * old[key]:
            yield f"{place}/{key} is tighter"
    # An answer may promise more fields, but a request may not need more.
    needed = new.get("required")
    if isinstance(needed, list) and not place.endswith("Answer"):
        yield from (f"{place} now needs {n}" for n in needed if n not in old.get("required", []))


def released(path):
    return json.loads(gzip.decompress(path.read_bytes()))


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_all_that_a_release_described_is_still_offered(path):
    old = released(path)
    assert list(losses(old, openapi.description())) == []


def toss(file):
    return file["components"]["schemas"]["gray-city.command.toss"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda file: file["paths"].pop("/api/v1/imports"),
        lambda file: file["paths"]["/api/v1/tables/{code}"].pop("delete"),
        lambda file: file["paths"]["/api/v1/tables/{code}/log"]["get"]["parameters"].pop(),
        lambda file: file["components"]["schemas"]["ghosts.any-command"]["oneOf"].pop(),
        lambda file: file["components"]["schemas"]["TableAnswer"]["properties"].pop("host"),
        lambda file: toss(file)["properties"].pop("goal"),
        lambda file: toss(file)["properties"]["fight"]["items"]["enum"].pop(),
        lambda file: toss(file)["properties"]["coins"].update(maximum=5),
        lambda file: toss(file)["required"].append("goal"),
    ],
)
def test_the_comparison_notices_a_loss(spoil):
    old = released(RELEASED[0])
    new = copy.deepcopy(old)
    spoil(new)
    assert list(losses(old, new))
