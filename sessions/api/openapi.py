"""The OpenAPI file, generated from the routes and from every game's types."""

from functools import cache
from typing import Any

from pydantic import BaseModel

from sessions.api.answers import RefusalAnswer
from sessions.api.bodies import NewTable
from sessions.api.routes import ANY_COMMAND, ANY_NEW_TABLE, ROUTES, Route
from sessions.engine.catalogue import sendable
from sessions.engine.game import AnyGame
from sessions.engine.parsing import Envelope
from sessions.games import all_games

Schema = dict[str, Any]

CODE = {"name": "code", "in": "path", "required": True, "schema": {"type": "string"}}


class Schemas(dict[str, Schema]):
    """The file's named schemas. Games reuse names such as Move, so each has its own prefix."""

    def of(self, model: type[BaseModel], prefix: str = "") -> Schema:
        schema = model.model_json_schema(ref_template=f"#/components/schemas/{prefix}{{model}}")
        for name, part in schema.pop("$defs", {}).items():
            self[prefix + name] = part
        return schema

    def name(self, name: str, schema: Schema) -> Schema:
        self[name] = schema
        return _reference(name)

    def content(self, body: type[BaseModel] | str) -> Schema:
        named = (
            _reference(body) if isinstance(body, str) else self.name(body.__name__, self.of(body))
        )
        return {"application/json": {"schema": named}}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


@cache
def description() -> Schema:
    schemas, games = Schemas(), all_games().values()
    schemas[ANY_NEW_TABLE] = {"anyOf": [_new_table(game, schemas) for game in games]}
    schemas[ANY_COMMAND] = {"anyOf": [_commands(game, schemas) for game in games]}
    paths: dict[str, Schema] = {}
    for route in ROUTES:
        paths.setdefault(f"/api/v1{route.path}", {})[route.method] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Gray City Companion",
            "version": "1",
            "description": "The WebSocket at /api/v1/tables/{code}/live takes the same token. It "
            "sends the table on connecting and after every change, and accepts commands.",
        },
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {"seat": {"type": "http", "scheme": "bearer"}},
        },
    }


def _new_table(game: AnyGame, schemas: Schemas) -> Schema:
    schema: Schema = schemas.of(NewTable) | {"title": game.title}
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
    return schemas.name(f"{game.slug}.any-command", {"title": game.title, "oneOf": each})


def _operation(route: Route, schemas: Schemas) -> Schema:
    operation = {
        "operationId": route.name,
        "summary": route.summary,
        "parameters": [*([CODE] if "{code}" in route.path else []), *route.parameters],
        "security": [{"seat": []}] if route.needs_seat else [],
        "responses": {
            str(route.status): {"description": "Done.", "content": schemas.content(route.answer)},
            "4XX": {
                "description": "Refused. Nothing has changed.",
                "content": schemas.content(RefusalAnswer),
            },
        },
    }
    if route.body:
        operation["requestBody"] = {"required": True, "content": schemas.content(route.body)}
    return operation
