"""The page and the guide's EventSource, while a proxy answers 502 for a server that is down."""

import re
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import unsolved
from tests.browser.pages.phone import Phone
from tests.support.client import Client
from tests.support.nginx import nginx_before
from tests.support.tables import solver

GUIDE = Path(__file__).parents[2] / "api/tableside/web/openapi/introduction.md"


def test_the_page_opens_from_its_copy_and_a_waiting_move_counts_once(chromium, own_server, tmp_path):
    with (
        nginx_before(own_server, tmp_path, tls=False) as proxy,
        closing(Phone(chromium, proxy, "127.0.0.1")) as phone,
    ):
        phone.begin("unsolved", ["Ana", "Ben"]).fast_forward(unsolved.START)
        phone.page.wait_for_function("() => navigator.serviceWorker.controller")
        phone.page.reload()
        phone.is_prompted("Round 1")
        own_server.kill()
        with phone.page.expect_response(lambda reply: reply.status == 502 and reply.request.method == "POST"):
            phone.tap("Display 1")
        assert phone.page.reload().status == 200
        phone.sees("Not saved")
        own_server.start()
        phone.is_prompted("Round 2")
        phone.fast_forward(("POST", "/chapters/1/rounds", {"displayed": 0}))
        phone.is_prompted("Round 3")


def test_the_guides_event_source_outlives_a_502_and_ends_with_the_session(chromium, own_server, tmp_path):
    example = re.search(r"```js\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]
    table = solver(Client(own_server.url))
    with (
        nginx_before(own_server, tmp_path, tls=False) as proxy,
        closing(chromium.new_context(bypass_csp=True)) as context,
    ):
        page = context.new_page()
        page.goto(f"{own_server.url}/api/v1/health")  # Not the proxy's origin, just as an overlay's is not.
        page.evaluate(
            f"""([address, key]) => {{
                {example}
                follow(address, key, (session) => (document.body.textContent = session.prompt.text));
            }}""",
            [f"{proxy.url}/api/v1/sessions/{table.id}", table.admitted["watch_key"]],
        )
        expect(page.locator("body")).to_have_text(table.session["prompt"]["text"])
        with page.expect_request(lambda request: "/stream" not in request.url):
            own_server.kill()
        own_server.start()
        table.play("main")
        expect(page.locator("body")).to_have_text(table.session["prompt"]["text"])
        with page.expect_response(lambda reply: reply.status == 404 and "/stream" not in reply.url):
            table.send("DELETE").ok()
