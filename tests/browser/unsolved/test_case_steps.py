"""The steps of an Unsolved case: what they ask first, what they show, and what can be put right later."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import unsolved
from tests.browser.pages.phone import SMALL
from tests.browser.pages.unsolved import Unsolved

SIX = ["Ana", "Ben", "Cai", "Dee", "Eve", "Fay"]
KEYS_IN_EACH_ROW = """keys =>
    Object.values(Object.groupBy(keys, (key) => key.offsetTop)).map((row) => row.length)"""


def asks_first(phone, warning):
    phone.sees(warning, phone.page.get_by_role("dialog", name="Are you sure?"))
    Unsolved(phone).agree()


def test_skipping_locking_an_empty_sheet_and_finishing_with_no_marks_ask_first(phone):
    phone.begin("unsolved", ["Ana", "Ben"], mode="teams").fast_forward(unsolved.START)
    phone.menu("Skip to the questions")
    asks_first(phone, re.compile("cards|rounds"))
    phone.tap("Team A: type answers")
    phone.tap("Lift the cover")
    expect(phone.page.locator(".loading")).to_have_count(0)
    phone.tap("Team A: lock answers")
    asks_first(phone, "This sheet has no answers")
    expect(phone.sheet).to_be_hidden()
    phone.fast_forward(unsolved.lock("b", on_paper=True))
    phone.tap("Finish marking")
    asks_first(phone, "Team B")
    phone.shows_scores("Chapter 1", {"Team A": 0, "Team B": 0})


def test_clearing_marks_asks_first(phone):
    sheet = Unsolved(phone.open("score"))
    sheet.mark_paper("right", 1, 2)
    phone.tap("Clear the marks")
    phone.confirm("Cancel")
    expect(sheet.tally.locator(".points")).to_have_text("4")
    phone.tap("Clear the marks")
    asks_first(phone, "This clears 2 marks")
    expect(sheet.tally.locator(".points")).to_have_text("0")


def test_a_forgotten_paper_answer_is_added_after_the_score(phone):
    case = Unsolved(phone.begin("unsolved", ["Ana"]))
    phone.fast_forward(*unsolved.scored_chapter(1, a=["right", "wrong"]))
    phone.tap("Show the answers (spoilers)")
    case.mark_paper("right", 4)
    expect(case.tally.locator(".points")).to_have_text("3")
    phone.tap("Question 1: take back a wrong answer")
    expect(case.tally.locator(".points")).to_have_text("4")
    phone.close_sheet()
    phone.shows_scores("Chapter 1", {"The team": 4})


def test_setting_up_a_chapter_shows_the_teams_and_lets_the_host_change_them(phone):
    phone.begin("unsolved", SIX[:4], mode="teams").fast_forward(*unsolved.scored_chapter(1, a=["right"]))
    phone.tap("Set up chapter 2")
    teams = phone.sheet.get_by_role("region", name="Teams").get_by_role("definition")
    expect(teams).to_have_text(["Ana and Cai", "Ben and Dee"])
    phone.tap("Change the teams")
    phone.tap("Move Cai to Team B")
    phone.tap("Keep these teams")
    expect(teams).to_have_text(["Ana", "Ben, Cai and Dee"])
    phone.tap("Start chapter 2")
    phone.is_prompted("Round 1")
    assert [len(team["players"]) for team in phone.api("GET")["chapter"]["teams"]] == [1, 3]


def test_chapters_scored_from_paper_join_one_case(new_phone):
    phone = new_phone(viewport=SMALL)
    sheet = Unsolved(phone)
    for chapter in (1, 2):
        with phone.open().counting_taps() as taps:
            phone.tap_row("Just score")
            expect(phone.control(f"Chapter {chapter}")).to_be_checked()
            expect(phone.page.get_by_text("Keep it as")).to_be_in_viewport()
            sheet.mark_paper("right", 1, 2, 3, 4, 5, 5)
            sheet.mark_paper("wrong", 1, 2)
            phone.tap("Keep the result")
            phone.shows_scores(f"Chapter {chapter}", {"The team": 10})
        assert taps.count == 10
    phone.shows_scores("Case total", {"The team": 20})
    expect(phone.open("history").page.locator(".session-link")).to_have_text([re.compile("[Cc]hapter 2")])

    phone.open("score").field("In the case").select_option(label="A new case")
    sheet.mark_paper("right", 1)
    phone.tap("Keep the result")
    phone.shows_scores("Chapter 3", {"The team": 2})
    expect(phone.open("history").page.locator(".session-link")).to_have_count(2)


def test_marks_stay_when_their_case_has_moved_on_elsewhere(phone):
    phone.begin("unsolved", []).fast_forward(*unsolved.scored_chapter(1, a=["right"]))
    saved = phone.saved
    sheet = Unsolved(phone.open("score"))
    sheet.mark_paper("wrong", 1)
    for method, path, body in unsolved.scored_chapter(2, a=["right"]):
        phone.call(method, f"/sessions/{saved['id']}{path}", body, saved["token"])
    phone.tap("Keep the result")
    phone.sees("chapter 2 has begun")
    phone.tap("Put its marks back on the sheet")
    expect(sheet.tally).to_contain_text("1 wrong")
    scores = phone.call("GET", f"/sessions/{saved['id']}/scores", token=saved["token"])
    assert scores["standings"][0]["points"] == 4


def test_the_prompt_does_not_name_another_chapter_than_the_one_chosen(phone):
    phone.begin("unsolved", ["Ana"]).tap("3")
    expect(phone.control("Start chapter 3")).to_be_visible()
    expect(phone.prompt).not_to_contain_text("chapter 1")


def test_the_winner_of_the_case_is_the_first_thing_shown(new_phone):
    phone = new_phone(viewport=SMALL).begin("unsolved", ["Ana", "Ben"], mode="teams")
    phone.fast_forward(
        *unsolved.scored_chapter(1, b=["right"] * 3), *unsolved.scored_chapter(3, a=["right"], b=["wrong"])
    )
    winners = phone.page.locator(".winners")
    expect(winners.locator("p")).to_have_text(["Team B wins", "Ben"])
    expect(winners).to_be_in_viewport(ratio=1)
    expect(phone.prompt).to_have_text("That was the last chapter.")


def test_the_cards_to_leave_out_and_to_take_out_are_in_view_and_listed_once(new_phone):
    phone = new_phone(viewport=SMALL).begin("unsolved", SIX, mode="teams")
    expect(Unsolved(phone).card_numbers("Leave out these 12").last).to_be_in_viewport(ratio=1)
    phone.fast_forward(*unsolved.scored_chapter(1, a=["right"], b=["wrong"]))
    expect(Unsolved(phone).card_numbers("Take these out").last).to_be_in_viewport(ratio=1)
    expect(phone.prompt).to_have_text("Play on now, or on another day.")


def test_a_taken_seat_is_news_to_the_table_but_not_to_its_taker(phone, new_phone):
    ben = new_phone().join(phone.begin("unsolved", ["Ana", "Ben"]), "Ben")
    expect(phone.notices).to_contain_text("Ben's seat moved")
    expect(ben.notices).to_have_count(0, timeout=10_000)  # Sooner than news fades by itself.


def test_a_card_number_may_have_a_leading_zero(phone):
    phone.begin("unsolved", ["Ana", "Ben"])
    phone.fast_forward(unsolved.START, ("POST", "/chapters/1/rounds", {"displayed": 2}))
    phone.menu("Rounds so far")
    phone.tap("Correct round 1")
    phone.field("Their numbers (optional)").fill("04, 12")
    phone.tap("Save the correction")
    phone.sees("Cards 4, 12", phone.sheet)


@pytest.mark.parametrize(("width", "rows"), [(360, [7]), (320, [3, 4])])
def test_no_key_is_alone_in_its_row_and_no_label_breaks_in_a_word(new_phone, width, rows):
    phone = new_phone(viewport={"width": width, "height": 640}).begin("unsolved", SIX, mode="teams")
    phone.fast_forward(unsolved.START)
    assert phone.page.locator(".keypad button").evaluate_all(KEYS_IN_EACH_ROW) == rows

    def broken_words():
        expect(phone.page.locator(".loading")).to_have_count(0)
        found = []
        for size in ("200%", "130%", ""):
            phone.page.evaluate("(size) => { document.documentElement.style.fontSize = size }", size)
            found += phone.broken_words()
        return found

    assert broken_words() == []
    for moves in (
        [unsolved.TO_THE_QUESTIONS, unsolved.answer("a", 1, "the miller")],
        [unsolved.lock("a"), unsolved.lock("b", on_paper=True)],
    ):
        phone.fast_forward(*moves)
        assert broken_words() == []
    phone.open("score").tap("Add a team")
    assert broken_words() == []
