"""The page against servers that a test has to reach into: one with a clock to turn, and a plain WSGI one."""

import threading
import time
from contextlib import closing
from types import SimpleNamespace

from werkzeug.serving import make_server

from tableside import create_app
from tests.browser.pages import unsolved
from tests.browser.pages.phone import Phone
from tests.support.in_process import served

NAMES = ["Ana", "Ben", "Cai"]


def test_a_player_takes_over_from_a_host_whose_phone_died(chromium, tmp_path):
    app = create_app(data=tmp_path)
    with served(app) as server, closing(Phone(chromium, server)) as ben:
        with closing(Phone(chromium, server)) as ana:
            ben.join(ana.begin("unsolved", NAMES), "Ben")
        ben.menu("Players and phones")
        ben.tap("Take over as host")
        ben.sees("once the host has been away for two minutes")
        app.extensions["tableside"].last_seen.clock = lambda: time.time() + 121
        ben.tap("Take over as host")
        ben.sees("The host is now Phone 2 (with Ben).")
        ben.sees("Make host")
        ben.close_sheet()
        ben.tap("Menu")
        ben.sees("Players and phones")
        assert ben.page.get_by_text("Make a group of these players").count() == 0
        assert ben.errors == []


def test_a_stream_that_ran_its_course_is_followed_by_the_next_with_no_pause(chromium, tmp_path):
    with served(create_app(data=tmp_path)) as server, closing(Phone(chromium, server)) as phone:
        phone.page.clock.install(time=0)
        phone.begin("unsolved", NAMES).fast_forward(unsolved.START)
        # With the clock stopped, a page that paused would never ask again.
        phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 12)
        with phone.page.expect_request("**/stream"):
            server.streams.publish(phone.saved["id"], None)
        phone.fast_forward(("POST", "/chapters/1/rounds", {"displayed": 1}))
        phone.is_prompted("Round 2")


def test_under_a_plain_wsgi_server_the_page_polls(chromium, tmp_path):
    wsgi = make_server("127.0.0.1", 0, create_app(data=tmp_path), threaded=True)
    threading.Thread(target=wsgi.serve_forever).start()
    server = SimpleNamespace(port=wsgi.port, url=f"http://127.0.0.1:{wsgi.port}")
    try:
        with closing(Phone(chromium, server)) as phone:
            with phone.page.expect_response(
                lambda response: response.status == 304 and "/api/" in response.url
            ):
                phone.begin("unsolved", NAMES)
            phone.fast_forward(unsolved.START)
            phone.is_prompted("Round 1")
            assert phone.errors == []
    finally:
        wsgi.shutdown()
