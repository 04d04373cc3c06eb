"""Scoring from paper with the server stopped, on an origin that is secure."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages.unsolved import Unsolved
from tests.support.server import eventually

ADD_UP = "({addUp}, [worth, cases]) => cases.map(({teams, marks}) => addUp(worth, teams, marks))"
STOCKED = "() => navigator.serviceWorker.controller && Object.keys(localStorage).filter((key) => \
/^tableside:version:.*chapter/.test(key)).length === 3"


@pytest.fixture
def away(own_server, new_phone):
    """A phone that has seen only the first screen, and then has no server."""
    phone = new_phone(host="127.0.0.1").open()
    eventually(lambda: phone.page.evaluate(STOCKED))
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    own_server.stop()
    phone.page.reload()
    return phone


def cases_on(phone):
    """The points of each chapter of each case that the server has."""
    key = phone.server.owner_key
    scores = (
        phone.call("GET", f"/sessions/{session['id']}/scores", token=key)
        for session in phone.call("GET", "/sessions", token=key)["items"]
    )
    return [[chapter["standings"][0]["points"] for chapter in each["breakdown"]] for each in scores]


def waiting(phone, chapter):
    return phone.page.get_by_role("region", name=f"Chapter {chapter}").filter(has_text="Score")


def test_the_pages_total_agrees_with_the_servers(phone):
    dice, cases, expected = random.Random(1), [], []
    for _ in range(60):
        ids = dice.choice(["a", "ab"])
        marks = [
            {"team": dice.choice(ids), "question": 1, "verdict": dice.choice(["right", "wrong", "void"])}
            for _ in range(dice.randrange(9))
        ]
        sheets = [
            {
                "team": id,
                "guesses": [{"question": 1, "verdict": m["verdict"]} for m in marks if m["team"] == id],
            }
            for id in ids
        ]
        scores = phone.call("POST", "/scores", {"sheets": sheets})
        rows = sorted(scores["standings"], key=lambda row: row["id"])
        for row in rows:
            del row["void"]  # Paper has no void marks to show.
        cases.append({"teams": [{"id": row["id"], "name": row["name"]} for row in rows], "marks": marks})
        expected.append(
            {"standings": rows} | {key: scores[key] for key in ("winners", "final", "best_score")}
        )
    assert {len(each["winners"]) for each in expected} == {1, 2}
    worth = phone.call("GET", "/games/unsolved")["verdict_points"]
    assert (
        phone.open().with_module("games/unsolved/marking/paper-result.js", ADD_UP, [worth, cases]) == expected
    )


def test_a_case_is_sorted_and_scored_with_no_server_and_sent_later(away, own_server):
    away.tap_row("Sort the cards")
    away.tap("Chapter 3")
    away.sees("Take 3, 5, 14, 26, 37 and 47 from envelope 3")
    away.sees("Chapter 2 only")

    sheet = Unsolved(away.open("score"))
    away.tap("How to play")
    away.sees("House rules in force")
    away.close_sheet()
    for chapter, right, points in ((1, (1, 2, 3), "5"), (2, (1,), "1")):
        expect(away.control(f"Chapter {chapter}")).to_be_checked()
        sheet.mark_paper("right", *right)
        sheet.mark_paper("wrong", 5)
        expect(sheet.tally.last.locator(".points")).to_have_text(points)
        away.tap("Keep the result")
        expect(waiting(away, chapter)).to_contain_text("Kept on this phone")
    away.open().page.reload()
    away.sees("2 results are only on this phone")

    own_server.start()
    away.sees("Unsolved, played on paper")
    away.sees("The result of chapter 2 is saved")
    assert cases_on(away) == [[5, 1]]


@pytest.mark.parametrize("step", ["/guesses", "/sessions", "/chapters/1"])
def test_a_result_whose_answer_is_lost_counts_once_when_another_tab_sends_it(own_server, phone, step):
    def lose_the_answer(route):
        route.fetch(url=route.request.url.replace(phone.origin, own_server.url))
        route.abort()

    phone.page.route(re.compile(f"{step}$"), lose_the_answer)
    Unsolved(phone.open("score")).mark_paper("right", 1, 2)
    phone.tap("Keep the result")
    phone.sees("Kept on this phone")
    other_tab = phone.context.new_page()
    other_tab.goto(phone.origin)
    expect(waiting(phone, 1)).to_have_count(0)
    assert cases_on(phone) == [[4]]


def test_a_result_that_is_refused_later_keeps_its_marks(own_server, phone):
    sheet = Unsolved(phone.open("score"))
    sheet.mark_paper("right", 1)
    phone.tap("Keep the result")
    phone.shows_scores("Chapter 1", {"The team": 2})
    case = phone.saved
    phone.open("score")
    sheet.mark_paper("wrong", 1)
    with phone.cut_off():
        phone.tap("Keep the result")
        phone.sees("Kept on this phone")
        phone.call("DELETE", f"/sessions/{case['id']}", token=case["token"])
    phone.sees("1 entry was not saved")
    phone.page.reload()
    expect(waiting(phone, 2)).to_contain_text("Not saved.")
    phone.tap("Put its marks back on the sheet")
    phone.tap("Keep the result")
    phone.shows_scores("Chapter 2", {"The team": -1})
    assert cases_on(phone) == [[-1]]
