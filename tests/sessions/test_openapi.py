import json
import re

import pytest
import schemathesis

from sessions.api import urls
from sessions.engine.catalogue import sendable
from sessions.games import all_games


@pytest.fixture
def description(client):
    return client.get("/api/v1/openapi.json").json()


def test_the_file_is_valid_openapi_and_every_reference_leads_somewhere(description):
    schemathesis.openapi.from_dict(description).validate()
    named = re.findall(r"#/components/schemas/([^\"]+)", json.dumps(description))
    assert set(named) <= set(description["components"]["schemas"])


def test_every_route_is_described(description):
    routes = {str(url.pattern) for url in urls.urlpatterns} - {"", "v1/openapi.json"}
    served = {"/api/" + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", route) for route in routes}
    assert served == set(description["paths"])


def test_every_command_is_described_in_words(description):
    schemas = description["components"]["schemas"]
    wordless = [
        f"{slug} {name}"
        for slug, game in all_games().items()
        for name in sendable(game)
        if not schemas[f"{slug}.command.{name}"].get("description")
    ]
    assert wordless == []
