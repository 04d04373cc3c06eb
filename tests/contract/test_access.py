"""Every operation, for every kind of caller, in both games."""

import pytest

from tableside import create_app
from tests.contract import stages
from tests.contract.callers import EVERYONE, OWNER_KEY, SEATED, UNKNOWN, VIEWERS, Table
from tests.contract.rights import RIGHTS, SOLVER, UNSOLVED, example
from tests.support.client import Client
from tests.support.contract import operations
from tests.support.tables import solver

SCHEMES = {
    "watch key": "watchKey",
    "watch key in the query": "watchKeyInQuery",
    "owner": "ownerKey",
    "challenge key": "challengeKey",
    "group key": "groupKey",
    "member key": "groupKey",
}


def serve(data, **options):
    app = create_app(data=data, owner_key=OWNER_KEY, rate_limit=10**6, **options)
    yield Client(app)
    app.extensions["tableside"].close()


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    yield from serve(tmp_path_factory.mktemp("access"))


@pytest.fixture
def private_api(tmp_path):
    yield from serve(tmp_path, private=True)


@pytest.fixture(scope="module")
def set_table(api):
    stranger = solver(api).client.token

    def at_stage(game, stage):
        table = Table(api, game, stranger)
        stage(table)
        return table

    return at_stage


def attempt(table, caller, right):
    body = right.body(table) if callable(right.body) else right.body
    return table.call(caller, right.operation, body, **right.where)


def test_every_operation_has_an_entry():
    assert {right.operation for rights in RIGHTS.values() for right in rights} == set(operations())


@pytest.mark.parametrize("name", operations())
def test_the_documented_security_is_who_gets_in(name):
    allowed = set().union(*(r.allowed for rights in RIGHTS.values() for r in rights if r.operation == name))
    ways = operations()[name][2]["security"]
    if allowed == EVERYONE:
        assert ways == [] or {} in ways
    else:
        assert {s for way in ways for s in way} == {SCHEMES.get(caller, "deviceToken") for caller in allowed}


@pytest.mark.parametrize(
    ("game", "right"),
    [
        pytest.param(game, right, id=f"{game}-{right.operation}-{right.stage.__name__}")
        for game, rights in RIGHTS.items()
        for right in rights
    ],
)
def test_who_may(set_table, game, right):
    table = set_table(game, right.stage)
    before = table.host.session
    for caller in sorted(EVERYONE - right.allowed):
        reply = attempt(table, caller, right)
        if "{session_id}" not in operations()[right.operation][1]:  # There, a watch key is no key at all.
            assert reply.status in (401, 403), caller
        else:
            assert reply.status == (401 if caller in UNKNOWN else 403), caller
    assert table.host.session == before, "a refused request changed something"

    method, path, _ = operations()[right.operation]
    for caller in sorted(right.allowed):
        if table is None:
            table = set_table(game, right.stage)
            before = table.host.session
        if right.reveals:
            stages.publish(table, table.rule, right.reveals)
        reply = attempt(table, caller, right)
        assert reply.status < 300, (caller, reply.body)
        if method != "GET" and "{group_id}" in path:
            table = None
        if method != "GET" and "{session_id}" in path:
            for name in ("getSession", "getLog"):
                table.call("watch key", name)
            if not table.took_back(caller, right.operation, before):
                table = None


@pytest.mark.parametrize(
    ("game", "others"), [("unsolved", SOLVER), ("solver", UNSOLVED)], ids=["unsolved", "solver"]
)
def test_the_other_games_routes_do_nothing(set_table, game, others):
    table = set_table(game, stages.in_play)
    before = table.host.session
    for right in {
        right.operation: right for right in others if right.operation not in ("undo", "redo")
    }.values():
        for caller in EVERYONE:
            reply = attempt(table, caller, right)
            if caller in SEATED or (caller in VIEWERS and reply.status != 403):
                # Both games have this route. What it refuses is the other game's deck.
                shared = right.operation == "updateSession"
                reply.refused(*((422, "invalid_request") if shared else (409, "wrong_game")))
            else:
                assert reply.status == (401 if caller in UNKNOWN else 403), (right.operation, caller)
    assert table.host.session == before


@pytest.mark.parametrize(
    "name", ["createSession", "importSession", "createDeck", "createGroup", "createChallenge"]
)
def test_on_a_private_server_only_the_owner_creates(private_api, name):
    table = solver(private_api.using(OWNER_KEY), start=False)
    path = operations()[name][1]
    for token in (None, "0" * 48, table.admitted["watch_key"]):
        private_api.using(token).send("POST", path, example(name)).refused(401, "owner_key_needed")
    private_api.send("POST", f"{path}?key={OWNER_KEY}", example(name)).refused(401, "owner_key_needed")
    table.client.send("POST", path, example(name)).refused(403, "not_allowed")
    assert private_api.using(OWNER_KEY).send("POST", path, example(name)).status == 201
    assert table.join().session["id"] == table.id


def test_only_the_owner_lists_stored_decks(set_table, api):
    table, deck = set_table("solver", stages.before_play), api.post("/decks", example("createDeck"))
    listers = {c for c in EVERYONE if deck in table.call(c, "listDecks").ok()["items"]}
    assert listers == {"owner"}
