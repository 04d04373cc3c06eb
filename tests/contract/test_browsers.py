"""What a browser needs: /docs with no other host, and CORS for a page on another origin."""

import shutil

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.contract.search import values_of
from tests.support.client import Client
from tests.support.contract import document, operations
from tests.support.tables import solver

ORIGIN = {"Origin": "https://overlay.example"}
PATIENCE_MS = 60_000


def names_in(header):
    return {name.strip().lower() for name in header.split(",")}


@pytest.fixture
def page():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        pytest.skip("This test needs chromium on PATH.")
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=path, args=[only_loopback, "--no-proxy-server"])
        opened = browser.new_page()
        opened.set_default_timeout(PATIENCE_MS)
        yield opened
        browser.close()


def test_the_docs_page_works_with_no_other_host(server, page):
    errors, asked = [], []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{server.url}/docs")
    expect(page.locator(".opblock")).to_have_count(len(operations()), timeout=PATIENCE_MS)
    expect(page.get_by_role("heading", name="Glossary")).to_be_visible()

    creation = page.locator("#operations-sessions-createSession")
    creation.locator(".opblock-summary-control").click()
    creation.get_by_role("button", name="Try it out").click()
    with page.expect_response(f"{server.url}/api/v1/sessions") as answer:
        creation.get_by_role("button", name="Execute").click()
    assert answer.value.status == 201
    expect(creation.locator(".live-responses-table")).to_contain_text("join_code", timeout=PATIENCE_MS)
    assert errors == []
    assert [url for url in asked if not url.startswith((f"{server.url}/", "data:", "blob:"))] == []


def test_a_preflight_needs_no_token_and_allows_every_documented_method_and_header(server):
    wanted = {"authorization", "content-type"} | {
        parameter["name"].lower() for parameter in document()["components"]["parameters"].values()
    }
    somewhere = dict.fromkeys(("session_id", "player_id", "device_id", "guess_id", "deck_id", "game"), "x")
    somewhere |= {"number": 1, "round_number": 1, "position": 1, "team": "a"}
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        for name, (method, path, _) in operations().items():
            asking = {
                "Access-Control-Request-Method": method,
                "Access-Control-Request-Headers": ",".join(wanted),
            }
            response = http.options(path.format_map(somewhere), headers=ORIGIN | asking)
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
