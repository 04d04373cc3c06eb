"""Reloads, restarts, sleeping phones and lost Wi-Fi lose nothing and count nothing twice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import solver, unsolved
from tests.browser.pages.unsolved import Unsolved

NAMES = ["Ana", "Ben", "Cai"]
ROUNDS = "**/chapters/1/rounds"


@pytest.fixture
def case(phone):
    phone.begin("unsolved", NAMES).fast_forward(unsolved.START)
    return Unsolved(phone)


def rounds_played(phone):
    return [round["displayed"] for round in phone.api("GET", "/chapters/1/rounds")["items"]]


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("unsolved", [unsolved.START, unsolved.TO_THE_QUESTIONS, unsolved.lock("a"), unsolved.FINISH]),
        ("solver", solver.solved_round(1)),
    ],
)
def test_a_reload_in_any_phase_keeps_the_state_the_seat_and_the_link(phone, new_phone, game, moves):
    new_phone().join(phone.begin(game, ["Ana", "Ben"]), "Ben").close()
    address = phone.page.url
    for move in moves:
        phone.fast_forward(move)
        prompt = phone.prompt.inner_text()
        phone.page.reload()
        expect(phone.prompt).to_have_text(prompt)
        phone.sees("You are Ana (host)")
        assert phone.page.url == address


def test_play_goes_on_after_the_server_is_killed_and_started_again(own_server, phone, case):
    case.display(1)
    phone.is_prompted("Round 2")
    own_server.kill()
    case.display(2)
    phone.sees("Not saved, retrying")
    own_server.start()
    phone.is_prompted("Round 3")
    assert rounds_played(phone) == [1, 2]


def test_an_unsent_move_survives_a_reload(phone, case):
    phone.page.route(ROUNDS, lambda route: route.abort())
    case.display(2)
    phone.sees("Not saved, retrying")
    phone.page.reload()
    phone.sees("Not saved, retrying")
    phone.is_prompted("Round 1")
    phone.page.unroute(ROUNDS)
    phone.is_prompted("Round 2")
    expect(phone.page.get_by_text("Not saved")).to_be_hidden()
    assert rounds_played(phone) == [2]


def test_a_move_whose_answer_was_lost_counts_once(phone, case):
    def lose_the_answer(route):
        route.fetch(url=route.request.url.replace(phone.origin, phone.server.url))
        route.abort()

    phone.page.route(ROUNDS, lose_the_answer, times=2)
    case.display(2)
    phone.is_prompted("Round 2")
    case.display(1)
    phone.is_prompted("Round 3")
    expect(phone.notices).to_have_count(0)
    assert rounds_played(phone) == [2, 1]


def test_a_pending_move_goes_only_to_its_own_session(phone, case):
    first = phone.page.url
    phone.page.route(ROUNDS, lambda route: route.abort())
    case.display(3)
    phone.sees("Not saved, retrying")
    phone.begin("unsolved", ["Dee", "Eve", "Fay"]).fast_forward(unsolved.START)
    with phone.page.expect_response(ROUNDS):
        phone.page.unroute(ROUNDS)
    assert rounds_played(phone) == []
    phone.page.goto(first)
    phone.is_prompted("Round 2 of 12, Ben leads, deal 3, display 3 of 12.")


def test_marks_made_without_wifi_all_arrive(phone):
    phone.begin("unsolved", NAMES).tap("Just score chapter 1")
    expect(phone.control("Question 1: add a right answer")).to_be_visible()
    with phone.cut_off():
        Unsolved(phone).mark_paper("right", 1, 1, 2)
        expect(phone.control(re.compile("take back a right answer"))).to_have_count(3)
        phone.tap("Finish marking")
    phone.shows_scores("Chapter 1", {"The team": 6})


def test_a_hidden_tab_closes_its_stream_and_catches_up_silently(phone, case):
    with phone.page.expect_event("requestfailed", lambda request: request.url.endswith("/stream")):
        phone.sleep()
    phone.api("POST", "/chapters/1/rounds", {"displayed": 2})
    phone.is_prompted("Round 1")
    phone.wake()
    phone.is_prompted("Round 2")
    expect(phone.page.locator("dialog, .notice, .link-status p")).to_have_count(0)


def test_a_phone_without_wifi_keeps_the_last_state_and_its_help(phone, case):
    with phone.cut_off():
        phone.sees("Offline")
        phone.api("POST", "/chapters/1/rounds", {"displayed": 2})
        phone.tap("How to play")
        phone.sees("House rules in force")
        phone.close_sheet()
    phone.is_prompted("Round 2")
    expect(phone.page.get_by_text("Offline")).to_be_hidden()


@pytest.mark.parametrize(
    "proxy", [lambda route: route.abort(), lambda route: None], ids=["refuses", "buffers"]
)
def test_the_page_polls_with_etags_behind_a_proxy_that_breaks_streams(phone, proxy):
    phone.page.route("**/stream", proxy)
    with phone.page.expect_response(lambda response: response.status == 304 and "/api/" in response.url):
        phone.begin("unsolved", NAMES)
    phone.fast_forward(unsolved.START)
    phone.is_prompted("Round 1")
    expect(phone.page.get_by_text("Offline")).to_be_hidden()


def test_a_double_tap_advances_once(phone, case):
    phone.double_tap("Display 1")
    phone.is_prompted("Round 2")
    case.display(2)
    phone.is_prompted("Round 3")
    assert rounds_played(phone) == [1, 2]


def test_a_tap_just_after_someone_elses_move_is_ignored(phone, case):
    phone.wait_for_buttons()
    phone.stop_the_clock()
    phone.api("POST", "/chapters/1/rounds", {"displayed": 1})
    phone.is_prompted("Round 2")
    phone.control("Display 1").click(force=True)
    phone.sees("The game had just moved on")
    assert rounds_played(phone) == [1]
