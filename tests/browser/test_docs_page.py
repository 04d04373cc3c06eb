"""The API's own page, /docs."""

import pytest
from playwright.sync_api import expect

from tests.support.contract import operations

PATIENCE_MS = 60_000


@pytest.fixture
def page(chromium):
    opened = chromium.new_page()
    opened.set_default_timeout(PATIENCE_MS)
    yield opened
    opened.close()


def test_the_docs_page_works_with_no_other_host(shared_server, page):
    errors, asked = [], []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{shared_server.url}/docs")
    expect(page.locator(".opblock")).to_have_count(len(operations()), timeout=PATIENCE_MS)
    expect(page.get_by_role("heading", name="Glossary")).to_be_visible()

    creation = page.locator("#operations-sessions-createSession")
    creation.locator(".opblock-summary-control").click()
    creation.get_by_role("button", name="Try it out").click()
    with page.expect_response(f"{shared_server.url}/api/v1/sessions") as answer:
        creation.get_by_role("button", name="Execute").click()
    assert answer.value.status == 201
    expect(creation.locator(".live-responses-table")).to_contain_text("join_code", timeout=PATIENCE_MS)
    assert errors == []
    assert [url for url in asked if not url.startswith((f"{shared_server.url}/", "data:", "blob:"))] == []
