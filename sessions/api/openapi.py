"""The OpenAPI file: django-ninja's description of the routes, plus every game's types."""

import json
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from sessions.api.answers import RefusalAnswer
from sessions.api.app import api
from sessions.engine.command_types import sendable
from sessions.engine.game import AnyGame
from sessions.engine.messages import english
from sessions.engine.parsing import Envelope
from sessions.games import all_games
from sessions.web.bodies import NewTable

Schema = dict[str, Any]

ANY_NEW_TABLE, ANY_COMMAND, TABLE_FILE_SCHEMA = "AnyNewTable", "AnyCommand", "TableFile"


def takes(name: str) -> Schema:
    """For a route that reads its own body, whose type depends on the game."""
    return {"requestBody": {"required": True, "content": _content(_reference(name))}}


class Schemas(dict[str, Schema]):
    """The file's named schemas. Games reuse names such as Move, so each has its own prefix."""

    def of(self, shape: Any, prefix: str = "") -> Schema:
        template = f"#/components/schemas/{prefix}{{model}}"
        schema = TypeAdapter(shape).json_schema(ref_template=template)
        for name, part in schema.pop("$defs", {}).items():
            self[prefix + name] = part
        return schema

    def name(self, name: str, schema: Schema) -> Schema:
        self[name] = schema
        return _reference(name)


@cache
def description() -> Schema:
    file: Schema = json.loads(json.dumps(api.get_openapi_schema()))
    schemas, games = Schemas(file["components"]["schemas"]), all_games().values()
    schemas[ANY_NEW_TABLE] = {"anyOf": [_new_table(game, schemas) for game in games]}
    schemas[ANY_COMMAND] = {"anyOf": [_commands(game, schemas) for game in games]}
    views = [_view(game, schemas) for game in games]
    for answer in ("TableAnswer", "CommandAnswer"):
        schemas[answer]["properties"]["view"]["anyOf"] = views
    refusal = {
        "description": "Refused. Nothing has changed.",
        "content": _content(schemas.name("RefusalAnswer", schemas.of(RefusalAnswer))),
    }
    for operations in file["paths"].values():
        for operation in operations.values():
            operation["responses"]["4XX"] = refusal
    seat = {"type": "http", "scheme": "bearer"}
    return file | {"components": {"schemas": schemas, "securitySchemes": {"seat": seat}}}


def _new_table(game: AnyGame, schemas: Schemas) -> Schema:
    schema: Schema = schemas.of(NewTable) | {"title": english(game.title)}
    settings = schemas.of(game.settings_type, f"{game.slug}.")
    schema["properties"] |= {"game": {"const": game.slug}, "settings": settings}
    if settings.get("required"):
        schema["required"].append("settings")
    return schemas.name(f"{game.slug}.new-table", schema)


def _commands(game: AnyGame, schemas: Schemas) -> Schema:
    envelope, each = schemas.of(Envelope), []
    for name, command in sendable(game).items():
        schema = schemas.of(command, f"{game.slug}.") | {"title": name}
        schema["properties"] = (
            envelope["properties"] | {"type": {"const": name}} | schema["properties"]
        )
        schema["required"] = envelope["required"] + schema.get("required", [])
        each.append(schemas.name(f"{game.slug}.command.{name}", schema))
    return schemas.name(f"{game.slug}.any-command", {"title": english(game.title), "oneOf": each})


def _view(game: AnyGame, schemas: Schemas) -> Schema:
    schema = schemas.of(game.view_type or dict[str, Any], f"{game.slug}.view.")
    return schemas.name(f"{game.slug}.view", schema | {"title": english(game.title)})


def _reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _content(schema: Schema) -> Schema:
    return {"application/json": {"schema": schema}}
