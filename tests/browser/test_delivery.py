"""What the page loads, and what it does with and without a secure origin."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tableside import translation
from tests.browser.pages import solver
from tests.support.contract import ROOT

TRANSFERRED = """() => ['navigation', 'resource']
    .flatMap((type) => performance.getEntriesByType(type))
    .reduce((bytes, entry) => bytes + entry.transferSize, 0)"""
SPY_ON_WAKE_LOCK = """
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = (type) => ((window.awake = type), request(type));"""


def longest_language():
    return max(translation.codes()[1:], key=lambda code: len(gzip.compress(translation.page_messages(code))))


@pytest.mark.parametrize("translated", [False, True])
def test_the_first_screen_transfers_at_most_60_kb(new_phone, translated):
    code = longest_language() if translated else "en"
    phone = new_phone(locale=code).open()
    expect(phone.page.locator(".box")).to_have_count(2)
    phone.page.wait_for_load_state("networkidle")
    assert 10_000 < phone.page.evaluate(TRANSFERRED) <= 60_000
    catalogues = [url.rpartition("/")[2] for url in phone.requests if "/locales/" in url]
    assert catalogues == ([f"{code}.json"] if translated else [])


def test_a_phone_that_joins_loads_three_scripts_and_nothing_again_on_a_reload(phone, new_phone):
    ben = new_phone().join(phone.begin("solver", ["Ana", "Ben"]), "Ben")
    scripts = {url.rpartition("/")[2] for url in ben.requests if url.endswith(".js")}
    assert scripts == {"first.js", "screens.js", "too-old.js"}
    ben.page.reload()
    ben.sees("You are Ben")
    fetched = "performance.getEntriesByType('resource').filter((it) => it.transferSize).map((it) => it.name)"
    assert [url for url in ben.page.evaluate(fetched) if url.endswith((".js", ".css"))] == []


def test_a_game_on_plain_http_needs_nothing_from_another_host(phone):
    phone.begin("solver", ["Ana", "Ben"], deck="shapes").fast_forward(*solver.solved_round(1))
    phone.menu("Scores and history")
    phone.sees("Log in BG Stats")
    assert phone.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    assert [url for url in phone.requests if not url.startswith(phone.origin)] == []


def test_an_open_game_loads_no_more_code(phone):
    phone.begin("solver", ["Ana", "Ben"]).fast_forward(*solver.solved_round(1))
    with phone.cut_off():
        phone.menu("Scores and history")
        phone.shows_scores("Wins", {"Ana": 1, "Ben": 1})
        phone.sees("Can’t reach the server")
    phone.sees("Round 1: Ben solved it")


def test_a_screen_that_cannot_load_says_so_and_tries_again(phone):
    phone.open().sees("Start a game")
    with phone.cut_off():
        phone.tap_row("Just score")
        phone.sees("Can’t reach the server")
    phone.open().tap_row("Just score")
    phone.sees("Who is the victim?")


@pytest.mark.parametrize(("vendor", "sound"), [("Apple Computer, Inc.", "ambient"), ("Google Inc.", "muted")])
def test_with_no_wake_lock_a_video_plays_and_an_iphone_unmutes_it_at_a_tap(phone, vendor, sound):
    pretended = f"{{vendor: {{value: '{vendor}'}}, audioSession: {{value: {{}}}}}}"
    phone.context.add_init_script(f"Object.defineProperties(navigator, {pretended})")
    phone.begin("solver", ["Ana", "Ben"]).tap("Menu")
    video = phone.page.locator("video")
    assert video.evaluate("(it) => it.muted ? 'muted' : navigator.audioSession.type") == sound
    expect(video).to_have_js_property("paused", False)


def test_on_a_secure_origin_it_is_installable_stays_awake_and_opens_without_the_server(own_server, new_phone):
    phone = new_phone(host="127.0.0.1")
    phone.context.add_init_script(SPY_ON_WAKE_LOCK)
    phone.begin("solver", ["Ana", "Ben"])
    phone.page.wait_for_function("() => window.awake === 'screen' && navigator.serviceWorker.controller")
    devtools = phone.context.new_cdp_session(phone.page)
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}

    phone.page.reload()
    expect(phone.prompt).to_be_visible()
    own_server.stop()
    phone.page.reload()
    phone.is_prompted("Ana is due to be Master")
    phone.sees("Offline")


def test_the_styles_need_nothing_that_the_oldest_browsers_lack_and_the_build_cannot_replace():
    styles = (ROOT / "spa/dist/page.css").read_text(encoding="utf-8")
    assert re.findall(r":has\(|@container|[{;](?:translate|rotate|scale):", styles) == []
