import gzip

import pytest

from tableside import create_app


@pytest.fixture
def browser(tmp_path):
    return create_app(data=tmp_path).test_client()


@pytest.mark.parametrize("path", ["/", "/docs", "/api/v1/health", "/nothing"])
def test_every_response_forbids_inline_script_and_referrers(browser, path):
    headers = browser.get(path).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert (headers["Referrer-Policy"], headers["X-Content-Type-Options"]) == ("no-referrer", "nosniff")


def test_the_page_is_compressed_for_who_asks_and_revalidated(browser):
    plain, packed = browser.get("/"), browser.get("/", headers={"Accept-Encoding": "gzip, br"})
    assert b"<title>Tableside" in plain.data
    assert gzip.decompress(packed.data) == plain.data
    assert browser.get("/", headers={"If-None-Match": plain.headers["ETag"]}).status_code == 304


@pytest.mark.parametrize(
    "path",
    ["/../pyproject.toml", "/lib/%2e%2e/%2e%2e/README.md", "/lib", "/a%00b", "/docs/..", "/" + "x" * 5000],
)
def test_only_the_pages_own_files_are_served(browser, path):
    assert browser.get(path).status_code == 404


def test_under_a_plain_wsgi_server_the_stream_is_one_event(browser):
    made = browser.post("/api/v1/sessions", json={"game": "unsolved", "players": []}).json
    response = browser.get(f"/api/v1/sessions/{made['session']['id']}/stream?key={made['watch_key']}")
    assert response.headers["Stream-Mode"] == "snapshot"
    assert response.text.startswith("retry: 1000\nevent: session\nid: 1\ndata: {")
