"""The API of one server: the routes that all games share, and those that its games bring."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import flask_smorest
from flask import Flask
from werkzeug.exceptions import HTTPException

from tableside.core.errors import Refusal
from tableside.core.table import Json
from tableside.resources import decks, devices, groups, problems, records, season, service, sessions
from tableside.resources.openapi.components import add_components
from tableside.resources.openapi.operations import OperationsPlugin
from tableside.resources.openapi.schemas import SchemasPlugin
from tableside.resources.routing import Blueprint
from tableside.resources.served_game import ServedGame
from tableside.services.games import Games
from tableside_schemas.contract import Contract
from tableside_schemas.problems import Problem
from tableside_schemas.sessions import Session

_HERE = Path(__file__).parent


def _blueprints(games: Sequence[ServedGame]) -> list[Blueprint]:
    """In the order of the document."""
    own = [blueprint for game in games for blueprint in game.blueprints]
    return [
        sessions.blueprint,
        devices.blueprint,
        *own,
        records.blueprint,
        groups.blueprint,
        season.blueprint,
        decks.blueprint,
        service.blueprint,
    ]


def for_services(games: Sequence[ServedGame]) -> Games:
    """The games as the services know them, without Flask or marshmallow."""
    return Games(
        rules={game.rules.guide.id: game.rules for game in games},
        decks={deck.id: deck for game in games for deck in game.decks},
        addresses={name: at for blueprint in _blueprints(games) for name, at in blueprint.addresses.items()},
        null_members=Contract([game.contract for game in games]).null_members(Session),
    )


class Api(flask_smorest.Api):  # type: ignore[misc]
    ERROR_SCHEMA = Problem
    DEFAULT_ERROR_RESPONSE_NAME = None

    def __init__(self, app: Flask, games: Sequence[ServedGame]) -> None:
        self.contract = Contract([game.contract for game in games])
        examples = json.loads((_HERE / "examples.json").read_bytes())
        super().__init__(
            app,
            spec_kwargs={
                "title": "Tableside",
                "version": service.VERSION,
                "openapi_version": "3.1.0",
                "info": {"description": (_HERE / "introduction.md").read_text(encoding="utf-8")},
                "servers": [{"url": "/", "description": "Your own server."}],
                "marshmallow_plugin": SchemasPlugin(self.contract),
                "extra_plugins": [OperationsPlugin(app, self.contract, examples)],
            },
        )
        app.register_error_handler(Refusal, problems.refused)
        app.register_error_handler(HTTPException, problems.http_error)
        app.register_error_handler(Exception, problems.crashed)
        add_components(self.spec.components, self.contract, examples)
        for blueprint in _blueprints(games):
            self.register_blueprint(blueprint)

    def document(self) -> Json:
        whole: Json = json.loads(json.dumps(self.spec.to_dict()))
        whole["tags"] = [tag for tag in whole["tags"] if tag["description"]]
        return {key: whole[key] for key in ("openapi", "info", "servers", "tags", "paths", "components")}

    @cached_property
    def document_json(self) -> bytes:
        return json.dumps(self.document()).encode()
