import base64
import gzip
import hashlib
import re

import pytest

from tableside import create_app, translation


@pytest.fixture
def browser(tmp_path):
    return create_app(data=tmp_path).test_client()


@pytest.mark.parametrize("path", ["/", "/docs", "/api/v1/health", "/nothing"])
def test_every_response_forbids_inline_script_and_referrers(browser, path):
    headers = browser.get(path).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert (headers["Referrer-Policy"], headers["X-Content-Type-Options"]) == ("no-referrer", "nosniff")


def test_the_policy_allows_the_one_script_in_the_page_by_its_hash(browser):
    page = browser.get("/")
    (script,) = filter(None, re.findall(rb"<script[^>]*>(.*?)</script>", page.data, re.DOTALL))
    allowed = re.findall(r"'sha256-(\S+)'", page.headers["Content-Security-Policy"])
    assert allowed == [base64.b64encode(hashlib.sha256(script).digest()).decode()]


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


def test_only_addresses_with_the_version_are_cached_for_good(browser):
    addresses = re.findall(r'"(v/\w+/[^"]+)"', browser.get("/").text)
    assert len(addresses) >= 4
    for address in addresses:
        assert browser.get(address).headers["Cache-Control"] == "public, max-age=31536000, immutable"
    for address in ("/", "/index.html", "/sw.js"):
        assert browser.get(address).headers["Cache-Control"] == "no-cache"
        assert "{{ " not in browser.get(address).text
    for address in ("/v/0123456789ab/first.js", f"{addresses[0]}x", f"{addresses[0]}/../../../README.md"):
        refused = browser.get(address)
        assert (refused.status_code, "immutable" in str(refused.headers)) == (404, False)


def test_each_language_but_english_has_a_catalogue(browser):
    version = re.search(r'name="version" content="(\w+)"', browser.get("/").text)[1]
    for code in translation.codes()[1:]:
        assert browser.get(f"/v/{version}/locales/{code}.json").data == translation.page_messages(code)
    for code in ("en", "xx", "../translation"):
        assert browser.get(f"/v/{version}/locales/{code}.json").status_code == 404


def test_under_a_plain_wsgi_server_the_stream_is_one_event(browser):
    made = browser.post("/api/v1/sessions", json={"game": "unsolved", "players": []}).json
    response = browser.get(f"/api/v1/sessions/{made['session']['id']}/stream?key={made['watch_key']}")
    assert response.headers["Stream-Mode"] == "snapshot"
    assert response.text.startswith("retry: 1000\nevent: session\nid: 1\ndata: {")
