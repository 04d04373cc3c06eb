"""A game that only the tests know plays through the API, held to its own server's document."""

import re
from contextlib import closing
from pathlib import Path

import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator

from tableside import games, registry
from tableside.app import build_app
from tableside.core.table_log import TABLE_LOG
from tableside.registry import GAMES
from tableside.settings import settings_from
from tableside_schemas.contract import Contract
from tableside_schemas.log import LOG_DATA
from tableside_schemas.problems import codes_of
from tests.support import contract
from tests.support.client import Client
from tests.support.in_process import served
from tests.support.streams import following
from tests.support.tables import Phone, solver

WISH = {"game": "nim", "players": [{"name": "Ana"}, {"name": "Ben"}], "house_rules": {"heap": 5}}


@pytest.fixture
def with_nim(monkeypatch):
    """The registry's games, once the folder `nim` is beside theirs and the registry has one more line."""
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(contract.ROOT / "tests" / "games")])
    *lines, last = Path(registry.__file__).read_text(encoding="utf-8").splitlines()
    edited = {}
    exec("\n".join([*lines, '    resolve_name("tableside.games.nim.game:NIM"),', last]), edited)
    return edited["GAMES"]


@pytest.fixture
def open_app(tmp_path, monkeypatch, with_nim):
    apps = [build_app(settings_from(tmp_path), with_nim) for _ in range(2)]
    document = apps[0].extensions["tableside.api"].document()
    monkeypatch.setattr(contract, "document", lambda: document)
    monkeypatch.setattr(contract, "CODES", codes_of(Contract([game.contract for game in with_nim])))
    contract.forget_document()
    with closing(apps[0].extensions["tableside"]), closing(apps[1].extensions["tableside"]):
        yield apps.copy().pop
    contract.forget_document()


def test_it_is_played_followed_exported_and_imported(open_app):
    with served(open_app()) as server:
        client = Client(server.url)
        ana = Phone(client, client.post("/sessions", WISH))
        ben = ana.join("Ben")
        with following(server, ben) as stream:
            first = stream.next()
            assert (first["stones_left"], first["round"], first["chapter"]) == (5, None, None)
            assert ana.tap(ana.actions("take")[2]).ok()["prompt"]["text"] == "Ben: take some stones."
            assert stream.next()["stones_left"] == 2
        ben.refuses("POST /takes", {"stones": 3}, "too_few_stones", "N1")
        ben.post("/takes", stones=1)
        assert ben.undo()["stones_left"] == 2
        assert ben.post("/takes", stones=2)["prompt"]["code"] == "heap_empty"
        takes = [item for item in ana.get("/log")["items"] if item["type"] == "stones_taken"]
        assert [(item["text"], item["data"]["stones"], item["undone"]) for item in takes] == [
            ("Ana took 3.", 3, False),
            ("Ben took 1.", 1, True),
            ("Ben took 2.", 2, False),
        ]
        copy = Phone(client, client.post("/imports", ana.get("/export")))
        assert copy.points() == ana.points() == {"Ana": 0, "Ben": 1}
        assert "Ben,player,over,1,1,yes" in ana.get("/export?format=csv")
        assert copy.undo()["stones_left"] == 2
        last = ana.session
    assert ana.through(Client(open_app())).session == last


def test_it_stands_beside_the_other_games_and_is_in_the_document(open_app):
    client = Client(open_app())
    assert [game["id"] for game in client.get("/games")["items"]] == ["unsolved", "solver", "nim"]
    assert client.get("/decks/stones")["game"] == "nim"
    other = solver(client)
    assert other.session["stones_left"] is None
    other.refuses("POST /takes", {"stones": 1}, "wrong_game")
    Phone(client, client.post("/sessions", WISH)).refuses("POST /rounds", {}, "wrong_game")
    document = client.get("/openapi.json")
    OpenAPIV31SpecValidator(document).validate()
    assert document["paths"]["/api/v1/sessions/{session_id}/takes"]["post"]["operationId"] == "takeStones"
    assert "heap" in document["components"]["schemas"]["NewHouseRules"]["properties"]


def test_a_server_without_it_knows_nothing_of_it(quick_client):
    errors = quick_client.send("POST", "/sessions", WISH).refused(422, "invalid_request")["errors"]
    assert set(errors) == {"game", "house_rules.heap"}
    assert "stones_left" not in solver(quick_client).session


@pytest.mark.parametrize("id", [*(game.contract.id for game in GAMES), "nim"])
def test_a_games_contract_agrees_with_its_rules(with_nim, id):
    (game,) = (game for game in with_nim if game.contract.id == id)
    guide = game.rules.guide
    assert (game.contract.id, set(game.contract.modes)) == (guide.id, {mode.id for mode in guide.modes})
    assert {*game.contract.log, *LOG_DATA} == {*game.rules.log, *TABLE_LOG}


def test_shared_code_names_no_game():
    may_name_one = {"tableside/registry.py"}
    names = [game.contract.id for game in GAMES]
    folders = ("api", "schemas")
    files = [file.relative_to(contract.ROOT) for at in folders for file in (contract.ROOT / at).rglob("*.py")]
    assert Path("api/tableside/sessions/services/cache.py") in files
    assert [
        file
        for file in files
        if not set(names) & set(file.parts)
        and "/".join(file.parts[-2:]) not in may_name_one
        and re.search(
            f"(?<![a-z])({'|'.join(names)})",
            (contract.ROOT / file).read_text(encoding="utf-8"),
            re.IGNORECASE,
        )
    ] == []
