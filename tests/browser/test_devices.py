"""Browsers and networks that are not the newest or the simplest."""


import pytest
from playwright.sync_api import expect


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
