"""The API of one server: the routes that all games share, and those that its games bring."""

import json
import threading
from collections.abc import Sequence
from pathlib import Path

import flask_smorest
from flask import Flask
from werkzeug.exceptions import HTTPException

from tableside.core.errors import Refusal
from tableside.core.table import Json
from tableside.groups.routes import groups, standings
from tableside.sessions.routes import decks, devices, records, sessions
from tableside.sessions.services.games import Games
from tableside.web import about, problems
from tableside.web.openapi.components import add_components
from tableside.web.openapi.operations import OperationsPlugin
from tableside.web.openapi.schemas import SchemasPlugin
from tableside.web.routing import Blueprint
from tableside.web.served_game import ServedGame
from tableside_schemas.contract import Contract
from tableside_schemas.problems import Problem
from tableside_schemas.sessions import Session

_OPENAPI = Path(__file__).parent / "web" / "openapi"


def _blueprints(games: Sequence[ServedGame]) -> list[Blueprint]:
    """In the order in which the OpenAPI document lists them."""
    own = [blueprint for game in games for blueprint in game.blueprints]
    return [
        sessions.blueprint,
        devices.blueprint,
        *own,
        records.blueprint,
        groups.blueprint,
        standings.blueprint,
        decks.blueprint,
        about.blueprint,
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
        self._flask = app
        self._blueprints = _blueprints(games)
        self._examples: Json = {}
        self._document_json = b""
        self._documenting = threading.Lock()
        super().__init__(
            app,
            spec_kwargs={
                "title": "Tableside",
                "version": about.VERSION,
                "openapi_version": "3.1.0",
                "info": {"description": (_OPENAPI / "introduction.md").read_text(encoding="utf-8")},
                "servers": [{"url": "/", "description": "Your own server."}],
                "marshmallow_plugin": SchemasPlugin(self.contract),
                "extra_plugins": [OperationsPlugin(app, self.contract, self._examples)],
            },
        )
        app.register_error_handler(Refusal, problems.refused)
        app.register_error_handler(HTTPException, problems.http_error)
        app.register_error_handler(Exception, problems.crashed)
        for blueprint in self._blueprints:
            app.register_blueprint(blueprint)

    def document(self) -> Json:
        whole: Json = json.loads(self.document_json)
        return whole

    @property
    def document_json(self) -> bytes:
        """Written when it is first asked for, since that takes megabytes and most servers never are."""
        with self._documenting:
            self._document_json = self._document_json or self._write_document()
        return self._document_json

    def _write_document(self) -> bytes:
        self._examples.update(json.loads((_OPENAPI / "examples.json").read_bytes()))
        add_components(self.spec.components, self.contract, self._examples)
        for blueprint in self._blueprints:
            blueprint.register_views_in_doc(
                self, self._flask, self.spec, name=blueprint.name, parameters=None
            )
            if blueprint.description:
                self.spec.tag({"name": blueprint.name, "description": blueprint.description})
        whole = self.spec.to_dict()
        parts = ("openapi", "info", "servers", "tags", "paths", "components")
        return json.dumps({part: whole[part] for part in parts}).encode()
