"""The Flask app: wiring only."""

from collections.abc import Sequence

from flask import Flask

from tableside.registry import GAMES
from tableside.resources import pages
from tableside.resources.api import Api, for_services
from tableside.resources.headers import add_headers
from tableside.resources.replies import SentenceJson
from tableside.resources.served_game import ServedGame
from tableside.services.tableside import Tableside
from tableside.settings import Settings


def build_services(settings: Settings, games: Sequence[ServedGame] = GAMES) -> Tableside:
    return Tableside(settings, for_services(games))


def build_app(settings: Settings, games: Sequence[ServedGame] = GAMES) -> Flask:
    app = Flask("tableside", static_folder=None)
    app.json = SentenceJson(app)
    app.url_map.merge_slashes = False  # It would answer with a redirect, which no operation has.
    app.extensions["tableside"] = build_services(settings, games)
    app.extensions["tableside.api"] = Api(app, games)
    app.register_blueprint(pages.blueprint)
    app.after_request(add_headers)
    return app
