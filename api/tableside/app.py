"""The Flask app: wiring only."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NoReturn

from flask import Flask, Request
from werkzeug.routing import Map, MapAdapter, Rule

from tableside.api import Api, for_services
from tableside.registry import GAMES
from tableside.services import Tableside
from tableside.settings import Settings
from tableside.web import pages
from tableside.web.headers import with_headers
from tableside.web.replies import SentenceJson
from tableside.web.served_game import ServedGame

_LONGEST_PATH_KEPT = 120


class _Rule(Rule):
    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        """Nothing calls url_for, and compiling what it would need is a tenth of the app's start."""

        def refuse(*_: object, **__: object) -> NoReturn:
            raise NotImplementedError("Routes here cannot build addresses.")

        return refuse


class _Routes(MapAdapter):
    def match(self, path_info: str | None = None, method: str | None = None, **_: object) -> Any:  # type: ignore[override]
        """A table sends move after move to the same few addresses."""
        path = path_info or self.path_info
        find = _route if len(path) <= _LONGEST_PATH_KEPT else _route.__wrapped__
        rule, parameters = find(self.map, path, method or self.default_method)
        return rule, {**parameters}


@lru_cache(1024)
def _route(routes: Map, path: str, method: str) -> tuple[Rule, Mapping[str, Any]]:
    return routes.bind("").match(path, method, return_rule=True)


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
        return _Routes(self.url_map, "", "/", "", "http", request.path, request.method)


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
