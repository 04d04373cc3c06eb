"""An evening of Unsolved for two, with another box, an answer that is half right, and the best score."""

import re

from playwright.sync_api import expect

from tests.browser.pages import unsolved
from tests.browser.pages.phone import SMALL
from tests.browser.pages.unsolved import Unsolved

OWN = ["4", "6", "7", "8", "9", "10"]


def test_a_couple_get_nine_of_a_possible_sixteen(new_phone):
    phone = new_phone(viewport=SMALL)
    case = Unsolved(phone)
    _they_enter_the_box(case)
    _their_clues_show_who_was_with_whom(case)
    _one_answer_is_half_right(case)
    phone.tap("Compare with the solution")
    case.count_solution(1, 2, 1, 1, 3)
    expect(phone.sheet.locator(".row-text small")).to_have_text(
        ["None missed", "Missed 1", "None missed", "None missed", "Missed 2"]
    )
    phone.tap("Save")
    result = phone.page.get_by_role("region", name="Chapter 1")
    expect(result).to_contain_text(re.compile(r"5 right, 1 wrong\s*9\s*of a possible 16"))
    expect(case.card_numbers("Take these out")).to_have_text(OWN)
    assert not phone.holds_anywhere("×")
    watcher = new_phone().scan(phone.api("GET", "/invitation")["watch_url"])
    watcher.sees("5 right")
    assert not watcher.holds_anywhere("possible")

    phone.open("cards")
    expect(case.card_numbers("Chapter 1 only")).to_have_text(OWN)
    phone.open()
    with phone.counting_taps() as starting:
        phone.tap(re.compile("^Unsolved Study"))
        phone.field("Player 1").fill("Ida")
        phone.tap("Start the game")
        phone.tap("Start chapter 1")
        phone.is_prompted("Round 1")
    assert (starting.count, phone.api("GET")["chapter"]["setup"]["own"]) == (3, OWN)
    phone.open("new/solver")
    phone.sees("Deck (optional)")
    assert not phone.holds_anywhere("The second box")


def _they_enter_the_box(case):
    phone = case.phone
    phone.set_up("Unsolved", ["Ida", "Jo"])
    case.type_box("The second box", "4 6 7 8 9 10", "11, 12, 13, 14, 15, 10", "21.22.23.24.25.26")
    phone.tap("Start the game")  # Not with the wrong box.
    phone.sees("Card 10 is in both chapter 1 and chapter 2.")
    phone.field("Chapter 2 only").fill("11, 12, 13, 14, 15, #16")
    phone.tap("Use this box")
    expect(phone.field("Box").locator("option:checked")).to_have_text("The second box")
    phone.tap("Start the game")
    left_out = [str(card) for card in (*range(11, 17), *range(21, 27))]
    expect(case.card_numbers("Leave out these 12")).to_have_text(left_out)
    phone.tap("Start chapter 1")
    with phone.counting_taps() as one_round:
        case.display(1)
        phone.is_prompted("Round 2")
    assert one_round.count == 1


def _their_clues_show_who_was_with_whom(case):
    phone = case.phone
    phone.fast_forward(
        unsolved.clue("a", "Limps", subject="Paul"), unsolved.clue("a", "Owns a boat", subject="Greta")
    )
    with phone.counting_taps() as writing:
        phone.tap("Write a clue")
        case.add_clue("paul rows GRETA ashore", card="2")  # In the built-in box, a card of chapter 2.
    assert writing.count == 3
    phone.tap("Subject")
    expect(case.clues("Greta")).to_have_text(["Owns a boat", "paul rows GRETA ashore"])
    phone.tap("Cast")
    phone.tap(re.compile("^with .?Greta"), phone.sheet.get_by_role("region", name="Paul"))
    expect(case.clues("Paul")).to_have_text(["paul rows GRETA ashore"])
    phone.tap("Put away")


def _one_answer_is_half_right(case):
    phone = case.phone
    typed = {1: "The vet", 2: "Paul and Greta", 3: "Poison for money", 5: "A glove"}
    answers = [unsolved.answer("a", *each) for each in typed.items()]
    phone.fast_forward(
        unsolved.TO_THE_QUESTIONS, *answers, unsolved.answer("a", 4, "Greed"), unsolved.lock("a")
    )
    phone.tap("Cut…", phone.page.get_by_role("group", name="Poison for money"))
    phone.tap("money")
    phone.tap("Split: Poison for | money")
    expect(phone.page.get_by_role("group", name="3: money").get_by_role("button").first).to_be_enabled()
    phone.undo()
    with phone.cut_off():
        with phone.counting_taps() as splitting:
            phone.tap("Split: Paul | Greta")
        assert splitting.count == 1
        case.judge("Paul", "Right")
        case.judge("Greta", "Wrong")
    for text in ("The vet", "Poison for money", "Greed", "A glove"):
        case.judge(text, "Right")
    expect(phone.control("Finish marking")).to_be_enabled()
    phone.tap("Finish marking")


def test_just_score_keeps_the_best_score(phone):
    case = Unsolved(phone.open("score"))
    case.mark_paper("right", 1, 2)
    phone.tap("Compare with the solution")
    case.count_solution(1, 2, 1, 1, 1)
    expect(case.tally).to_contain_text(re.compile(r"4\s*of a possible 12.*2 × 2 = 4", re.S))
    phone.tap("Keep the result")
    phone.sees("Take these out")
    assert phone.api("GET", "/chapters/1")["right_answers"] == [1, 2, 1, 1, 1]


def test_the_cast_spans_chapters_and_shows_no_rivals_new_subject_on_a_shared_phone(phone):
    phone.begin("unsolved", ["Ida", "Jo"], mode="teams").fast_forward(
        unsolved.START,
        unsolved.clue("a", "Seen with Greta", subject="Paul"),
        unsolved.TO_THE_QUESTIONS,
        *(unsolved.lock(team, on_paper=True) for team in "ab"),
        unsolved.FINISH,
        ("POST", "/chapters", {"number": 2}),
        unsolved.clue("a", "Lies", chapter=2, subject="Greta"),
    )
    for team, cast in (("A", ["Greta", "Paul"]), ("B", ["Paul"])):
        phone.tap(f"Team {team}’s clues")
        phone.tap("Lift the cover")
        phone.tap("Cast")
        expect(phone.sheet.locator(".cast-member h3 bdi")).to_have_text(cast)
        expect(phone.control(re.compile("^with "))).to_have_count(2 if team == "A" else 0)
        phone.tap("Put away")


def test_a_box_is_typed_in_ranges_and_removed_again(phone):
    case = Unsolved(phone.open("cards"))
    case.type_box("Box 2", "11-16", "1 – 3, 4-5 6", "26-21")
    phone.tap("Use this box")
    expect(phone.notices).to_contain_text("26-21")
    case.box_list(3).fill("21-26")
    phone.tap("Use this box")
    expect(case.card_numbers("Chapter 1 only")).to_have_text(["11", "12", "13", "14", "15", "16"])
    expect(case.card_numbers("Chapter 2 only")).to_have_text(["1", "2", "3", "4", "5", "6"])
    phone.tap("Remove this box from the list")
    phone.page.reload()
    expect(case.card_numbers("Chapter 1 only")).to_have_text(["1", "13", "18", "33", "36", "44"])
    assert not phone.holds_anywhere("Box 2")


def test_start_uses_a_box_that_is_only_typed_and_refuses_one_that_is_half_typed(phone):
    case = Unsolved(phone)
    phone.set_up("Unsolved", ["Ana", "Ben"])
    case.type_box("Box 2", "1-6", "7-12")
    phone.tap("Start the game")
    expect(phone.notices).to_contain_text(re.compile("[Cc]hapter"))
    case.box_list(3).fill("13-18")
    phone.tap("Start the game")
    expect(case.card_numbers("Leave out")).to_have_text([str(card) for card in range(7, 19)])


def test_the_solution_starts_with_as_many_answers_as_were_marked_right(phone):
    phone.begin("unsolved", ["Ana"]).fast_forward(*unsolved.scored_chapter(1, a=["right", "right", "wrong"]))
    phone.tap("Compare with the solution")
    phone.tap("Save")
    phone.sees("of a possible 12", phone.page.get_by_role("region", name="Chapter 1"))
