"""The OpenAPI file tells the truth about each game's view."""

import json
from random import Random

import jsonschema_rs
import pytest

from sessions.api import openapi
from tests.games.examples import EXAMPLES, play_at_random, seat_party_in_memory


def closed(schema):
    """So that a field which the type does not name fails too."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    is_record = schema.get("type") == "object" and "properties" in schema
    parts = {key: closed(part) for key, part in schema.items()}
    return {"additionalProperties": False} | parts if is_record else parts


@pytest.mark.parametrize("slug", EXAMPLES)
def test_every_view_fits_its_schema(slug):
    components = closed(openapi.description()["components"])
    assert components["schemas"][f"{slug}.view"].get("properties")
    reference = f"#/components/schemas/{slug}.view"
    schema = jsonschema_rs.validator_for({"$ref": reference, "components": components})
    for seed, settings in enumerate(EXAMPLES[slug].SETTINGS):
        players, display = seat_party_in_memory(slug, settings)
        for turn in play_at_random(slug, players, Random(seed), 200):
            position = turn.player.position
            for seat in (turn.player.seat, display.seat):
                view = position.view_as_json(position.party.seats[seat].viewer)
                schema.validate(json.loads(view))
