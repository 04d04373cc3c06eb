"""The Flask app: wiring only."""

from flask import Flask

from tableside.resources import pages
from tableside.resources.document import Api
from tableside.resources.headers import add_headers
from tableside.resources.replies import SentenceJson
from tableside.services.tableside import Tableside
from tableside.settings import Settings


def build_app(settings: Settings) -> Flask:
    app = Flask("tableside", static_folder=None)
    app.json = SentenceJson(app)
    app.url_map.merge_slashes = False  # It would answer with a redirect, which no operation has.
    app.extensions["tableside"] = Tableside(settings)
    app.extensions["tableside.api"] = Api(app)
    app.register_blueprint(pages.blueprint)
    app.after_request(add_headers)
    return app
