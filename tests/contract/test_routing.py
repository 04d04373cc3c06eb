"""What a route's decorators promise: its lane, and access before the body."""

import ast
import inspect
import threading

import flask_smorest
import pytest

from tableside import create_app
from tableside.games.solver import referee
from tableside.sessions.services import views
from tableside.translation import ENGLISH, language
from tableside.web.routing import Blueprint
from tests.support.client import Client
from tests.support.contract import ROOT, operation_at
from tests.support.in_process import served
from tests.support.tables import solver

QUICK = ("accepts", "stored_meaning")


@pytest.fixture
def app(tmp_path):
    app = create_app(data=tmp_path)
    yield app
    app.extensions["tableside"].close()


def test_only_judging_by_a_stored_formula_shares_the_threads_of_moves(app, monkeypatch):
    asked, lanes = [], {}

    def watched(name, function):
        def call(*arguments, **named):
            asked.append((name, threading.current_thread().name))
            return function(*arguments, **named)

        return call

    def note(method, path, *_):
        lanes.setdefault(operation_at(method, path.partition("?")[0]), set()).update(asked)
        asked.clear()

    for name in referee.__all__:
        if inspect.isfunction(function := getattr(referee, name)):
            monkeypatch.setattr(referee, name, watched(name, function))
    with served(app) as server:
        client = Client(server.url, observer=note)
        table = solver(client, 2, referee="assisted", rule="red")
        table.get("/rounds/1/secret")
        table.post("/rounds/1/secret/previews", rule="black")
        table.play("7H 4S")
        table.patch("/rounds/1/cards/2", card="4C")
        table.patch(f"/rounds/1/guesses/{table.guess('odd')['guesses'][0]['id']}", text="even")
        table.patch("/rounds/1", concede=True)
        table.get("/rounds/1/recap")
        table.post("/rounds", referee="computer", difficulty="easy")
        rule = {"deck": "standard-52", "rule": "red"}
        client.post("/rules/readings", rule)
        client.post("/rules/verdicts", {**rule, "main_track": []})
        client.post("/rules/comparisons", {**rule, "guess": "odd"})
        client.get("/rules/suggestions?deck=standard-52&difficulty=easy&seed=1")
        client.get("/rules/composer?deck=standard-52")
    assert "loop" not in {lane for calls in lanes.values() for _, lane in calls}
    among_moves = {(route, name) for route, calls in lanes.items() for name, lane in calls if lane == "moves"}
    assert among_moves == {(route, name) for route in ("playCard", "correctCard") for name in QUICK}
    assert {route for route, calls in lanes.items() if calls} >= {
        *("getSecretRule", "writeSecretRule", "previewSecretRule", "makeGuess", "correctRoundGuess"),
        *("getRecap", "startRound", "readRule", "judgeCards", "compareRules", "suggestRules"),
    }


def test_access_is_checked_before_the_body_is_read(quick_client):
    table = solver(quick_client)
    quick_client.send("POST", f"/sessions/{table.id}/players", content=b"{").refused(401, "token_needed")
    table.join().send("POST", "/players", content=b"{").refused(403, "host_only")
    table.send("POST", "/players", content=b"{").refused(400, "invalid_json")


def test_a_route_that_does_not_say_who_may_call_cannot_be_added():
    with pytest.raises(TypeError, match="@access"):
        Blueprint("careless").get("/open-door", endpoint="openDoor")(lambda call: {})


def test_a_revision_is_serialised_once_for_each_language(app, monkeypatch):
    table, built, session_view = solver(Client(app)), [], views.session_view
    monkeypatch.setattr(views, "session_view", lambda *given: built.append(1) or session_view(*given))
    table.post("/rounds/1/cards", track="main")
    table.get()
    table.get("/stream")
    assert len(built) == 1
    latest = app.extensions["tableside"].sessions.get(table.id).latest
    for one in (language("de"), ENGLISH, language("de")):
        latest.json(one)
    assert len(built) == 2


def underscored(package):
    """Each name with one leading underscore that the package's code defines or uses on an object."""
    nodes = (node for file in package.rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes())))
    names = set()
    for node in nodes:
        if isinstance(node, ast.Attribute):
            names.add(node.attr)
        elif isinstance(node, ast.FunctionDef | ast.alias):
            names.add(node.name)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.isidentifier():
            names.add(node.value)
    return {name for name in names if name.startswith("_") and not name.startswith("__")}


def test_no_private_member_of_flask_smorest_is_used_or_overridden():
    private = underscored(ROOT / flask_smorest.__path__[0])
    assert {"_apidoc", "_register_responses"} <= private
    assert underscored(ROOT / "api/tableside/web") & private == set()
