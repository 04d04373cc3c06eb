"""Browsers and networks that are not the newest or the simplest."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tableside.app import build_app
from tableside.settings import Settings
from tests.browser.pages.phone import Phone
from tests.support.in_process import served


@pytest.mark.parametrize("missing", ["window.HTMLDialogElement", "Object.hasOwn"])
def test_a_browser_that_is_too_old_is_told_so(phone, missing):
    phone.context.add_init_script(f"delete {missing}")
    phone.open().sees("This browser is too old")
    phone.sees("iOS 15.4")
    expect(phone.page.get_by_role("button").or_(phone.page.get_by_role("link"))).to_have_count(0)


def test_on_plain_http_a_silent_video_plays_on_and_on_while_a_game_is_shown(phone):
    phone.open().sees("Start a game")
    expect(phone.page.get_by_text("This browser is too old")).to_be_hidden()
    video = phone.page.locator("video")
    expect(video).to_have_count(0)
    phone.begin("solver", ["Ana", "Ben"])
    video.evaluate(
        "video => { video.playbackRate = 2; video.onseeked = () => (video.dataset.rewound = 'yes') }"
    )
    expect(video).to_have_attribute("data-rewound", "yes")
    assert video.evaluate("video => [video.paused, video.muted, video.videoWidth > 0]") == [False, True, True]
    video.evaluate("video => video.pause()")
    phone.tap("Menu")
    expect(video).to_have_js_property("paused", False)
    phone.close_sheet()
    phone.open()
    expect(video).to_have_count(0)


def test_the_host_picks_another_address_for_the_qr_code_and_it_is_remembered(chromium, tmp_path):
    # Only shown, never opened.
    app = build_app(Settings(tmp_path, phone_urls=("http://192.0.2.1:8000", "http://192.0.2.20:8000")))
    with served(app) as server, closing(Phone(chromium, server, "127.0.0.1")) as phone:
        phone.begin("solver", ["Ana", "Ben"]).claim("Ana").tap("Invite phones")
        link, qr = phone.field("Link for joining"), phone.page.locator(".qr path")
        expect(link).to_have_value(re.compile(r"^http://192.0.2.1:8000/#/join/"))
        first = qr.get_attribute("d")
        phone.field("If a phone can’t open it, try another address").select_option(label="192.0.2.20:8000")
        expect(link).to_have_value(re.compile(r"^http://192.0.2.20:8000/#/join/"))
        assert qr.get_attribute("d") != first

        phone.page.get_by_text("Links and new codes").click()
        phone.tap("Renew the code")
        phone.sees("The old code no longer works.")
        expect(link).to_have_value(
            f"http://192.0.2.20:8000/#/join/{phone.api('GET', '/invitation')['join_code']}"
        )
        phone.close_sheet()
        phone.begin("solver", ["Cai", "Dee"]).claim("Cai").tap("Invite phones")
        expect(link).to_have_value(re.compile(r"^http://192.0.2.20:8000/#/join/"))
        assert phone.errors == []
