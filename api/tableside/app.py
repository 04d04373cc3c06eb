"""The Flask app: wiring only."""

from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from flask import Flask, Request
from werkzeug.routing import MapAdapter, Rule

from tableside.api import Api, for_services
from tableside.registry import GAMES
from tableside.services import Tableside
from tableside.settings import Settings
from tableside.web import pages
from tableside.web.headers import with_headers
from tableside.web.replies import SentenceJson
from tableside.web.served_game import ServedGame


class _Rule(Rule):
    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        """Nothing calls url_for, and compiling what it would need is a tenth of the app's start."""

        def refuse(*_: object, **__: object) -> NoReturn:
            raise NotImplementedError("Routes here cannot build addresses.")

        return refuse


class _App(Flask):
    url_rule_class = _Rule
    json_provider_class = SentenceJson

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view is async, which Flask would otherwise check at each of a route's decorators."""
        return func

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """No route depends on the host or the query, which Flask would otherwise parse for each request."""
        if request is None:
            return None
        return self.url_map.bind("", path_info=request.path, default_method=request.method)


def build_services(settings: Settings, games: Sequence[ServedGame] = GAMES) -> Tableside:
    return Tableside(settings, for_services(games))


def build_app(settings: Settings, games: Sequence[ServedGame] = GAMES) -> Flask:
    app = _App("tableside", static_folder=None)
    app.url_map.merge_slashes = False  # It would answer with a redirect, which no operation has.
    app.extensions["tableside"] = build_services(settings, games)
    app.extensions["tableside.api"] = Api(app, games)
    app.register_blueprint(pages.blueprint)
    app.wsgi_app = with_headers(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app
