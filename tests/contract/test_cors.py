"""CORS, for a page on another origin."""

import re

import httpx

from tests.contract.search import values_of
from tests.support.client import Client
from tests.support.contract import document, operations
from tests.support.tables import solver

ORIGIN = {"Origin": "https://overlay.example"}


def names_in(header):
    return {name.strip().lower() for name in header.split(",")}


def test_a_preflight_needs_no_token_and_allows_every_documented_method_and_header(server):
    wanted = {"authorization", "content-type"} | {
        parameter["name"].lower() for parameter in document()["components"]["parameters"].values()
    }
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        for name, (method, path, _) in operations().items():
            asking = {
                "Access-Control-Request-Method": method,
                "Access-Control-Request-Headers": ",".join(wanted),
            }
            response = http.options(re.sub(r"\{\w+\}", "1", path), headers=ORIGIN | asking)
            assert response.is_success, name
            assert response.headers["Access-Control-Allow-Origin"] == "*"
            assert method.lower() in names_in(response.headers["Access-Control-Allow-Methods"])
            assert wanted <= names_in(response.headers["Access-Control-Allow-Headers"])
            assert "Access-Control-Allow-Credentials" not in response.headers


def test_another_origin_can_read_answers_errors_and_every_documented_header(server):
    documented = {name.lower() for headers in values_of("headers") for name in headers}
    assert {"etag", "retry-after", "stream-mode", "content-disposition"} <= documented
    table = solver(Client(server.url))
    etag = table.send("GET").headers["ETag"]
    replies = [
        table.send("GET", "/export", headers=ORIGIN),
        table.send("GET", headers=ORIGIN | {"If-None-Match": etag}),
        table.client.using(None).send("GET", f"/sessions/{table.id}", headers=ORIGIN),
        table.send("GET", "/nowhere", headers=ORIGIN),
        table.send("POST", "/rounds", {}, headers=ORIGIN),
    ]
    assert [reply.status for reply in replies] == [200, 304, 401, 404, 409]
    seen = [reply.headers for reply in replies]
    stream = f"{server.url}/api/v1/sessions/{table.id}/stream?key={table.admitted['watch_key']}"
    with httpx.stream("GET", stream, headers=ORIGIN, trust_env=False) as response:
        assert response.status_code == 200
        seen.append(response.headers)
    for headers in seen:
        assert headers["Access-Control-Allow-Origin"] == "*"
        assert documented <= names_in(headers["Access-Control-Expose-Headers"])
