import json
import re

import pytest
import schemathesis

from sessions.engine.command_types import sendable
from sessions.games import all_games
from tests.cast import call


@pytest.fixture
def description(client):
    return client.get("/api/v1/openapi.json").json()


def test_the_file_is_valid_openapi_and_every_reference_leads_somewhere(description):
    schemathesis.openapi.from_dict(description).validate()
    named = re.findall(r"#/components/schemas/([^\"]+)", json.dumps(description))
    assert set(named) <= set(description["components"]["schemas"])


def test_every_command_is_described_in_words(description):
    schemas = description["components"]["schemas"]
    wordless = [
        f"{slug} {name}"
        for slug, game in all_games().items()
        for name in sendable(game)
        if not schemas[f"{slug}.command.{name}"].get("description")
    ]
    assert wordless == []


@pytest.mark.parametrize(
    ("method", "path", "status", "told"),
    [
        ("PUT", "/tables/BCDFGH", 405, "This address takes DELETE or GET, not PUT."),
        ("POST", "/openapi.json", 405, "This address takes GET, not POST."),
        ("GET", "/", 404, "The API has no such address."),
        ("POST", "/table", 404, "The API has no such address."),
        ("GET", "/tables/BCDFGH/log?before=x", 400, "“before” should be a whole number."),
        ("POST", "/tables/BCDFGH/seats", 400, "“body” is missing."),
    ],
)
def test_a_wrong_request_is_refused_in_json(db, method, path, status, told):
    response = call(None, method, f"/api/v1{path}")
    assert (response.status_code, response["Content-Type"]) == (status, "application/json")
    assert told in response.json()["error"]["message"]
