"""What a team enters counts once, or stays on its phone as an item that every screen leads to."""

import re
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.pages import unsolved
from tests.browser.pages.phone import SMALL
from tests.browser.pages.unsolved import Unsolved, clue
from tests.support.server import eventually

API = re.compile("/api/v1/")
STORED = "JSON.stringify(localStorage)"
NOT_SAVED = re.compile("entr(y was|ies were) not saved")
FILL_STORAGE = """(prefix) => {
    for (let size = 1 << 20, count = 0; size; count++) {
        try { localStorage.setItem(prefix + count, JSON.stringify("x".repeat(size))); } catch { size >>= 1; }
    }
}"""


def test_refused_clues_stay_apart_with_their_tags_and_are_edited_or_dropped(new_phone):
    phone = new_phone(viewport=SMALL).begin("unsolved", ["Ana"])
    phone.fast_forward(unsolved.START)
    board, game = Unsolved(phone), phone.page.url
    with phone.cut_off():
        phone.tap("Write a clue")
        board.add_clue("Mud", card="4", tags=["Motive"])
        board.add_clue("Bees", card="6")
        phone.page.keyboard.insert_text("Two cu")
        phone.api("POST", "/undo")
    phone.sees("2 entries were not saved")
    phone.tap("Start chapter 1")
    phone.is_prompted("Round 1")
    phone.open().page.reload()
    phone.tap(NOT_SAVED)
    mud, bees = (phone.page.get_by_role("region", name="Our clues").nth(place) for place in (0, 1))
    expect(bees.get_by_label("Clue", exact=True)).to_have_value("Bees")
    phone.tap("Drop it", bees)
    mud.get_by_label("Clue", exact=True).fill("Red mud")
    phone.tap("Send it again")
    phone.sees("Nothing is left to save")
    phone.page.goto(game)
    (saved,) = phone.api("GET", "/clues")["items"]
    assert (saved["text"], saved["card"], saved["questions"]) == ("Red mud", "4", [4])
    phone.tap("Write a clue")
    expect(phone.field("Clue")).to_have_value("Two cu")


def test_only_an_answer_that_really_missed_the_last_lock_is_shown_as_not_saved(phone):
    sheet = Unsolved(phone.begin("unsolved", ["Ana", "Ben"], mode="teams"))
    phone.fast_forward(unsolved.START, unsolved.TO_THE_QUESTIONS, unsolved.answer("a", 1, "the mill"))
    for offline in (False, True):
        phone.context.set_offline(offline)
        phone.tap("Team A: type answers")
        phone.tap("Lift the cover")
        expect(phone.field("Answer 1 to question 1")).to_have_value("the mill")
        if offline:
            sheet.type_answer(2, "the baker")
            sheet.answer_box(3).press_sequentially("a spade")
        phone.tap("Put away")
    for move in (unsolved.answer("a", 2, "The baker"), unsolved.lock("a"), unsolved.lock("b")):
        phone.api(*move)
    phone.context.set_offline(False)
    phone.tap("1 entry was not saved")
    assert not phone.holds_anywhere("a spade")
    phone.tap("Lift the cover")
    phone.sees("The last lock froze the answers")
    expect(phone.field("Question 3")).to_have_value("a spade")
    expect(phone.control("Drop it")).to_have_count(1)
    expect(phone.control("Send it again")).to_have_count(0)


def test_a_teams_refused_clues_share_a_cover_which_stays_off_when_one_is_refused_again(phone):
    board = Unsolved(phone.begin("unsolved", ["Ana", "Ben"], mode="teams"))
    phone.fast_forward(unsolved.START)
    with phone.cut_off():
        for team, texts in {"A": ["Mud", "Bees"], "B": ["Ladder"]}.items():
            phone.tap(f"Team {team}: write a clue")
            phone.tap("Lift the cover")
            for text in texts:
                board.add_clue(text)
            phone.close_sheet()
        phone.api("POST", "/undo")
    phone.tap("3 entries were not saved")
    ours, theirs = (phone.page.get_by_role("region", name=f"Team {team}’s clues") for team in "AB")
    phone.tap("Lift the cover", ours.first)
    assert [phone.holds_anywhere(text) for text in ("Mud", "Bees", "Ladder")] == [True, True, False]
    with phone.page.expect_response(re.compile("/clues$")):
        phone.tap("Send it again", ours.first)
    expect(ours.get_by_text("has not been started")).to_have_count(2)
    phone.tap("Lift the cover", theirs)
    assert [phone.holds_anywhere(text) for text in ("Mud", "Bees", "Ladder")] == [False, False, True]


def test_a_clue_that_was_never_added_is_in_the_next_chapters_box_once(phone):
    phone.begin("unsolved", ["Ana"]).fast_forward(unsolved.START)
    phone.tap("Write a clue")
    phone.field("Clue").fill("Two cups")
    phone.close_sheet()
    phone.fast_forward(
        unsolved.TO_THE_QUESTIONS, unsolved.lock("a"), unsolved.FINISH, ("POST", "/chapters", {"number": 2})
    )
    phone.tap("Write a clue")
    assert phone.field("Clue").input_value() == "Two cups"
    phone.tap("Add")
    phone.close_sheet()
    phone.tap("Write a clue")
    assert phone.field("Clue").input_value() == ""


def test_notes_typed_offline_are_sent_whole_from_the_first_screen(phone):
    phone.begin("unsolved", ["Ana"]).fast_forward(unsolved.START)
    saved = phone.saved
    notes = f"/sessions/{saved['id']}/chapters/1/notes/a"
    Unsolved(phone).open_notes()
    with phone.cut_off():
        phone.field("Notes").press_sequentially("a wet")
        phone.sees("Not saved, retrying")
        phone.field("Notes").press_sequentially(" floor\ntwo cups")
        phone.call("PUT", notes, {"text": "bees"}, saved["token"])
        phone.page.goto("about:blank")
    phone.open()
    eventually(
        lambda: phone.call("GET", notes, token=saved["token"])["text"] == "bees\na wet floor\ntwo cups"
    )


def test_marks_count_at_once_offline_and_once_for_a_double_tap(new_phone):
    phone = new_phone(viewport=SMALL).begin("unsolved", ["Ana", "Ben"], mode="teams")
    phone.tap("Just score chapter 1")
    sheet, right = Unsolved(phone), "Team A, question 1: add a right answer"
    points = sheet.tally.locator(".points")
    expect(phone.control(right)).to_be_visible()
    with phone.cut_off():
        phone.double_tap(right)
        expect(points).to_have_text(["2", "0"])
        phone.sees("Not saved yet", sheet.tally)
        phone.double_tap(right, gap_ms=340)
        expect(points).to_have_text(["6", "0"])
        phone.api(*unsolved.paper_mark("b", 1, "right"))
    expect(points).to_have_text(["6", "2"])
    expect(phone.page.get_by_text("Not saved")).to_have_count(0)


def test_changing_the_teams_asks_before_it_opens_an_undone_chapters_clues(phone, new_phone):
    ben = new_phone().join(phone.begin("unsolved", ["Ana", "Ben", "Cai", "Dev"], mode="teams"), "Ben")
    phone.fast_forward(unsolved.START, clue("a", "Mud"), ("POST", "/undo", None))
    phone.tap("Change the teams")
    phone.tap("Move Ben to Team A")
    phone.sees("would be able to read")
    phone.confirm("Open it")
    expect(phone.control("Move Ben to Team B")).to_be_visible()
    phone.fast_forward(unsolved.START)
    assert [each["text"] for each in ben.api("GET", "/clues")["items"]] == ["Mud"]


def test_a_full_storage_drops_its_copies_or_says_that_it_is_full(phone, new_phone):
    phone.begin("unsolved", ["Ana", "Ben", "Cai"])
    ben, cai = new_phone().open(), new_phone().open()
    ben.page.evaluate(FILL_STORAGE, "tableside:reference:deck/")
    ben.join(phone, "Ben").page.reload()
    ben.sees("You are Ben")
    expect(ben.page.get_by_text("storage is full")).to_have_count(0)
    cai.page.evaluate(FILL_STORAGE, "another app ")
    cai.join(phone, "Cai").sees("storage is full")


def test_a_later_chapters_board_shows_the_earlier_clues_and_its_tabs_work_while_writing(phone):
    phone.begin("unsolved", ["Ana"]).fast_forward(
        *(unsolved.START, clue("a", "Mud"), unsolved.TO_THE_QUESTIONS, unsolved.lock("a"), unsolved.FINISH),
        ("POST", "/chapters", {"number": 2}),
    )
    phone.tap("Write a clue")
    expect(Unsolved(phone).clues("In chapter 1")).to_have_text(["Mud"])
    assert not phone.holds_anywhere("No clues yet")
    expect(phone.field("Clue")).to_be_focused()
    box = phone.control("Subject").bounding_box()
    phone.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, time.time())
    expect(phone.control("Subject")).to_be_checked()
    phone.fast_forward(clue("a", "Bees", chapter=2))
    phone.sheet.get_by_text("Earlier clues (1)").click()
    expect(Unsolved(phone).clues("In chapter 1")).to_have_text(["Mud"])


def mark_right_offline_while_it_is_marked_wrong(phone, *later_moves):
    phone.begin("unsolved", ["Ana"]).fast_forward(
        unsolved.START, unsolved.TO_THE_QUESTIONS, unsolved.answer("a", 1, "Paul"), unsolved.lock("a")
    )
    phone.sees("Paul")
    (given,) = phone.api("GET", "/chapters/1/guesses")["items"]
    with phone.cut_off():
        Unsolved(phone).judge("Paul", "Right")
        phone.api("PATCH", f"/chapters/1/guesses/{given['id']}", {"verdict": "wrong"})
        for move in later_moves:
            phone.api(*move)


def test_a_mark_that_waited_offline_does_not_change_a_result_that_was_finished_meanwhile(phone):
    mark_right_offline_while_it_is_marked_wrong(phone, unsolved.FINISH)
    phone.sees(NOT_SAVED)
    assert phone.api("GET", "/chapters/1/guesses")["items"][0]["verdict"] == "wrong"
    phone.tap("1 entry was not saved")
    expect(phone.control("Drop it")).to_be_visible()
    expect(phone.control("Send it again")).to_have_count(0)


def test_a_mark_that_another_phone_overtook_counts_when_it_is_sent_again(phone):
    mark_right_offline_while_it_is_marked_wrong(phone)
    phone.sees("1 entry was not saved")
    assert phone.api("GET", "/chapters/1/guesses")["items"][0]["verdict"] == "wrong"
    phone.tap("1 entry was not saved")
    phone.tap("Send it again")
    phone.sees("Nothing is left to save")
    phone.tap("Back to the game")
    assert phone.api("GET", "/chapters/1/guesses")["items"][0]["verdict"] == "right"


def test_a_refused_mark_is_no_longer_offered_once_the_marking_ends_on_another_phone(phone, new_phone):
    ben = new_phone().join(phone.begin("unsolved", ["Ana", "Ben"]), "Ben")
    phone.fast_forward(
        unsolved.START, unsolved.TO_THE_QUESTIONS, unsolved.answer("a", 1, "Paul"), unsolved.lock("a")
    )
    ben.sees("Paul")
    with ben.cut_off():
        Unsolved(ben).judge("Paul", "Right")
        Unsolved(phone).judge("Paul", "Wrong")
        eventually(lambda: phone.api("GET", "/chapters/1/guesses")["items"][0]["verdict"] == "wrong")
    ben.tap("1 entry was not saved")
    expect(ben.control("Send it again")).to_be_visible()
    phone.api(*unsolved.FINISH)
    expect(ben.control("Send it again")).to_have_count(0)


def test_clues_that_were_being_typed_when_the_case_ended_can_still_be_saved(phone):
    phone.begin("unsolved", ["Ana"]).fast_forward(("POST", "/chapters", {"number": 3}), clue("a", "Mud", 3))
    phone.tap("Write a clue")
    phone.field("Clue").fill("Two cups")
    phone.tap(re.compile("^Change: Mud"))
    phone.field("Clue").fill("Red mud")
    phone.close_sheet()
    phone.fast_forward(
        ("PATCH", "/chapters/3", {"phase": "answering"}),
        ("PUT", "/chapters/3/locks/a", {}),
        ("PATCH", "/chapters/3", {"phase": "scored"}),
    )
    phone.sees("2 entries were not saved")
    phone.page.reload()
    phone.tap("2 entries were not saved")
    phone.sees("when the chapter ended")
    for left in (1, 0):
        phone.tap("Send it again", phone.page.get_by_role("region", name="Our clues").first)
        expect(phone.control("Drop it")).to_have_count(left)
    phone.sees("Nothing is left to save")
    phone.tap("Back to the game")
    assert sorted(each["text"] for each in phone.api("GET", "/clues")["items"]) == ["Red mud", "Two cups"]


@pytest.mark.parametrize("loses", ["its seat", "the game"])
def test_a_clue_that_was_being_typed_when_the_phone_left_its_team_is_kept_behind_a_cover(
    phone, new_phone, loses
):
    ben = new_phone().join(phone.begin("unsolved", ["Ana", "Ben"], mode="teams"), "Ben")
    ben.fast_forward(unsolved.START)
    ben.tap("Write a clue")
    ben.field("Clue").fill("Two cups")
    if loses == "its seat":
        phone.claim("Ben")
    else:
        phone.api("DELETE", f"/devices/{ben.saved['device']}")
    ben.tap("1 entry was not saved")
    assert not ben.holds_anywhere("Two cups")
    ben.tap("Lift the cover")
    ben.sees("when this phone left the team")
    expect(ben.field("Clue")).to_have_value("Two cups")


@contextmanager
def no_server(phone):
    """The page itself still loads."""
    phone.page.route(API, lambda route: route.abort())
    yield
    phone.page.unroute(API)


def test_a_sheet_that_is_filled_in_offline_is_whole_after_a_reload_and_is_then_not_stored(phone):
    sheet = Unsolved(phone.begin("unsolved", ["Ana"]))
    phone.fast_forward(unsolved.START, unsolved.TO_THE_QUESTIONS)
    phone.fast_forward(unsolved.answer("a", 1, "Paul"), unsolved.answer("a", 2, "the baker"))
    phone.tap("The team: type answers")
    expect(phone.field("Answer 1 to question 1")).to_have_value("Paul")
    assert "baker" not in phone.page.evaluate(STORED)
    with no_server(phone):
        phone.field("Answer 1 to question 1").fill("Paula")
        sheet.type_answer(3, "a spade")
        phone.page.reload()
        phone.tap("The team: type answers")
        for question, text in enumerate(["Paula", "the baker", "a spade"], 1):
            expect(phone.field(f"Answer 1 to question {question}")).to_have_value(text)
    phone.page.wait_for_function(f"() => !{STORED}.includes('baker')")


def test_marking_offline_leaves_half_the_screen_and_outlasts_a_reload(new_phone):
    phone = new_phone(viewport=SMALL).begin("unsolved", ["Ana", "Ben"], mode="teams")
    sheet = Unsolved(phone)
    phone.fast_forward(unsolved.START, unsolved.TO_THE_QUESTIONS, unsolved.answer("a", 1, "Paul"))
    phone.fast_forward(unsolved.lock("a"), unsolved.lock("b", on_paper=True))
    phone.sees("Paul")
    with no_server(phone):
        sheet.judge("Paul", "Right")
        sheet.mark_paper("right", 1, 2, 3, team="Team B")
        phone.page.reload()
        phone.sees("Not saved, retrying")
        expect(sheet.tally.locator(".points")).to_have_text(["2", "6"])
        expect(phone.control("Right", phone.page.get_by_role("group", name="Paul"))).to_have_attribute(
            "aria-pressed", "true"
        )
        assert phone.page.locator(".dock").bounding_box()["height"] <= SMALL["height"] / 2


def test_the_solutions_counts_that_wait_offline_are_shown_again_after_a_reload(phone):
    phone.begin("unsolved", ["Ana"]).fast_forward(*unsolved.scored_chapter(1, a=["right"]))
    phone.tap("Compare with the solution")
    Unsolved(phone).count_solution(1, 4)
    with no_server(phone):
        phone.tap("Save")
        phone.page.reload()
        phone.tap("Compare with the solution")
        phone.sees("of a possible 16", phone.sheet)
