"""Schemathesis against live sessions, each at the stage where its operation is due.

The run is seeded. FUZZ_EXAMPLES=200 makes it a long one.
"""

import os
import threading
from functools import cached_property
from itertools import cycle

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks
from werkzeug.serving import make_server

from tableside import create_app
from tests.contract.callers import OWNER_KEY, Table
from tests.contract.rights import BOTH_GAMES, RIGHTS
from tests.support.client import Client
from tests.support.contract import document, operations

pytestmark = pytest.mark.long

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "6"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
RULES = ["red", "higher than the last card", "if the last card is red then even, otherwise odd"]


@pytest.fixture(scope="module")
def schema():
    loaded = schemathesis.openapi.from_dict(document())
    loaded.config.generation.update(with_security_parameters=False)  # Each request gets a real token.
    return loaded


@pytest.fixture(scope="module")
def live(server):
    return server.url, Client(server.url)


@pytest.fixture(scope="module")
def plain_wsgi(tmp_path_factory):
    """Here a stream ends after its first event, so that it can be read to its end."""
    app = create_app(data=tmp_path_factory.mktemp("wsgi"), owner_key=OWNER_KEY)
    plain = make_server("127.0.0.1", 0, app)
    threading.Thread(target=plain.serve_forever, args=[0.05], daemon=True).start()
    yield f"http://127.0.0.1:{plain.port}", Client(app)
    plain.shutdown()
    app.extensions["tableside"].close()


def real_values(table):
    """By field. Random text is never an id, so without these most bodies would stop at a 404."""
    players, cards = list(table.players.values()), ["2S", "7H", "QD"]
    return {
        **dict.fromkeys(("lead", "master"), players),
        **dict.fromkeys(("rule", "guess", "text"), RULES),
        **dict.fromkeys(("card", "main_track"), cards),
        "cards": ["4", "7", "2"],
        "deck": ["standard-52", "shapes"],
        "device": [table.spare.device, table.ben.device],
        "token": [table.host.client.token],
        "code": [table.join_code],
    }


def grounded(value, real, random, field=None):
    if isinstance(value, dict):
        return {key: grounded(item, real, random, key) for key, item in value.items()}
    if isinstance(value, list):
        return [grounded(item, real, random, field) for item in value]
    if isinstance(value, str) and field in real and random.random() < 0.8:
        return random.choice(real[field])
    return value


class Target:
    """One operation, and a table at which it is due. After a write lands, the table is restored."""

    def __init__(self, url, client, game, right):
        self._url, self._client, self._game, self._right = url, client, game, right
        self._caller = next(
            caller
            for caller in ("Ana", "Ben", "Cai", "host", "owner", "group key", "challenge key")
            if caller in right.allowed
        )

    @cached_property
    def table(self):
        table = Table(self._client, self._game, stranger=None)
        self._right.stage(table)
        table.parameters |= {key: value for key, value in self._right.where.items() if key != "query"}
        self._before = table.host.session
        return table

    def valid_case(self, operation):
        right = self._right
        body = right.body(self.table) if callable(right.body) else right.body
        content = {} if body is None else {"body": body, "media_type": "application/json"}
        ids = {key: value for key, value in self.table.parameters.items() if f"{{{key}}}" in operation.path}
        return operation.Case(path_parameters=ids, query=right.where.get("query"), **content)

    def ground(self, case, random):
        for key in case.path_parameters:
            if key == "session_id" or random.random() < 0.9:
                case.path_parameters[key] = self.table.parameters[key]
        case.body = grounded(case.body, real_values(self.table), random)
        case.query = grounded(case.query, real_values(self.table), random)
        return case

    def send(self, case):
        case.headers["Authorization"] = f"Bearer {self.table.bearers[self._caller]}"
        response = case.call(base_url=self._url, proxies={"no_proxy": "127.0.0.1"})
        case.validate_response(response, checks=CHECKS)
        landed = response.status_code < 300 and case.method != "GET" and "session_id" in case.path_parameters
        regrouped = response.status_code < 300 and self._right.operation in ("renewGroupKey", "deleteGroup")
        if regrouped or (
            landed and not self.table.took_back(self._caller, self._right.operation, self._before)
        ):
            del self.table
        return response.status_code


def targets():
    """A quick run takes each operation once, and a long one takes it at each of its stages."""
    every = [(game, right) for game, rights in RIGHTS.items() for right in rights]
    shared = list(zip(cycle(RIGHTS), BOTH_GAMES))
    once = {right.operation: (game, right) for game, right in reversed(shared + every)}
    chosen = every if "FUZZ_EXAMPLES" in os.environ else once.values()
    return [pytest.param(game, right, id=f"{game}-{right.operation}") for game, right in chosen]


@pytest.mark.parametrize(("game", "right"), targets())
def test_no_request_gets_a_5xx_or_an_answer_that_breaks_the_document(request, schema, game, right):
    url, client = request.getfixturevalue("plain_wsgi" if right.operation == "streamSession" else "live")
    method, path, _ = operations()[right.operation]
    operation, target = schema[path][method], Target(url, client, game, right)
    assert target.send(target.valid_case(operation)) < 300, "this table and token do not get through"

    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(
        st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode),
        st.randoms(use_true_random=True),
    )
    def send_generated(case, random):
        assert target.send(target.ground(case, random)) != 401

    send_generated()
