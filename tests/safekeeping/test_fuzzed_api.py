"""Requests made up from the OpenAPI file, sound and unsound, against real tables."""

import copy
import functools
import json
import re
from urllib.parse import urlencode

import jsonschema_rs
import pytest
import schemathesis
from django.core.cache import cache
from django.test import Client
from hypothesis import HealthCheck, Phase, given, reject, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.errors import InvalidSchema

from sessions.api import openapi
from sessions.api.openapi import ANY_COMMAND
from sessions.api.views import api
from sessions.models import Group
from sessions.services import plays
from tests.games.examples import EXAMPLES
from tests.games.trials import trial
from tests.groups.club import a_play
from tests.safekeeping.tables import every_game, in_mid_play

pytestmark = [pytest.mark.django_db, pytest.mark.odd_values]

ROUTES = {
    operation["operationId"]: (path, method)
    for path, operations in api.get_openapi_schema(path_prefix="api/v1/")["paths"].items()
    for method, operation in operations.items()
}


@functools.cache
def shape_of(reference):
    return jsonschema_rs.validator_for({"$ref": reference, **openapi.description()})


@st.composite
def if_possible(draw, cases):
    """An unsound request comes from a schema that was spoilt at random, which nothing may fit."""
    try:
        return draw(cases)
    except InvalidSchema:
        reject()


def fuzz(description, route, host, examples, **blanks):
    """Every answer is below 500 and has the shape that the file promises."""
    path, method = ROUTES[route]
    operation = schemathesis.openapi.from_dict(description)[path][method]
    client = Client(headers={"Authorization": f"Bearer {host.token}"})
    statuses = set()
    # Or most of the time would go into making up addresses that are not used.
    given_parts = {name: blanks.get(name, host.code) for name in re.findall(r"{(\w+)}", path)}
    sound, unsound = (
        operation.as_strategy(generation_mode=mode, path_parameters=given_parts)
        for mode in (GenerationMode.POSITIVE, GenerationMode.NEGATIVE)
    )

    @settings(
        max_examples=examples, suppress_health_check=list(HealthCheck), phases=[Phase.generate]
    )
    @given(sound | if_possible(unsound))
    def send(case):
        cache.clear()
        body = case.body if isinstance(case.body, bytes) else json.dumps(case.body, default=str)
        address = path.format(**given_parts)
        if isinstance(case.query, dict):
            address += "?" + urlencode(case.query, doseq=True, errors="replace")
        response = trial(client, method.upper(), address, body)
        assert response.status_code < 500
        statuses.add(response.status_code)
        responses = description["paths"][path][method]["responses"]
        promised = responses["4XX" if response.status_code >= 400 else str(response.status_code)]
        kind = response["Content-Type"].partition(";")[0]
        schema = promised["content"][kind]["schema"]
        if kind != "text/csv":
            shape_of(schema["$ref"]).validate(response.json())

    send()
    return statuses


@pytest.mark.parametrize("route", ROUTES)
def test_no_made_up_request_meets_a_server_error(route):
    host = in_mid_play(next(iter(EXAMPLES)), turns=3)[0]
    group = Group.objects.get(tables__code=host.code)
    play = plays.save(group, a_play())
    own = {"group": group.key, "person": group.people.last().uid, "play": play.uid, "year": "2026"}
    assert fuzz(openapi.description(), route, host, 20, slug="ghosts", **own)


@every_game
def test_no_made_up_command_meets_a_server_error_in_mid_play(slug):
    host, statuses = in_mid_play(slug)[0], set()
    description = copy.deepcopy(openapi.description())
    schemas = description["components"]["schemas"]
    for command in schemas[f"{slug}.any-command"]["oneOf"]:
        schemas[ANY_COMMAND] = command
        statuses |= fuzz(description, "send_command", host, 8)
    assert {200, 400} <= statuses
