"""Whole evenings, as a table would play them."""

import re

from playwright.sync_api import expect

from tests.browser.pages import solver as moves
from tests.browser.pages.solver import Solver
from tests.browser.pages.unsolved import Unsolved

ANSWERS = ["The beekeeper", "Her brother", "A loose ladder", "The orchard", "A torn glove"]
LATER_CHAPTERS = (2, 3, 5, 14, 17, 19, 23, 26, 37, 38, 42, 47)


def test_five_people_play_unsolved_in_two_teams_on_one_phone(phone):
    case = Unsolved(phone)
    _investigate(phone, case)
    _answer(phone, case)
    _mark_to_a_tie(phone, case)
    _resume_for_chapter_two(phone)


def _investigate(phone, case):
    phone.set_up("Unsolved", ["Ana", "Ben", "Cai", "Dee", "Eve"], mode="Two teams")
    phone.tap("Start the game")
    expect(case.card_numbers("Leave out")).to_have_text([str(card) for card in LATER_CHAPTERS])
    phone.tap("Start chapter 1")
    phone.is_prompted("Round 1 of 8, Ana leads, deal 5, display 0 of 12.")

    case.write_note("Team B", "mud on the stairs")
    assert not phone.holds_anywhere("mud on the stairs")

    case.display(3)
    phone.is_prompted("display 3 of 12")
    phone.undo()
    case.display(1, 3, 3, 3)
    phone.sees("2 slots left")
    for count in (3, 4, 5):
        expect(phone.control(f"Display {count}")).to_be_disabled()
    expect(phone.page.locator(".reason")).to_have_text("The display holds 12 cards and has 2 slots left.")
    case.display(0, 1, 0)
    phone.is_prompted("Round 8 of 8, Dee leads, deal 1, display 11 of 12.")
    case.display(1)


def _answer(phone, case):
    phone.tap("Team A: type answers")
    phone.sees("Only for Ana, Cai and Eve")
    phone.tap("Lift the cover")
    for question, text in enumerate(ANSWERS[:-1], start=1):
        case.type_answer(question, text)
    case.answer_box(5).fill(ANSWERS[-1])
    phone.tap("Team A: lock answers")
    expect(phone.sheet).to_be_hidden()

    phone.page.go_back()
    phone.sees("Carry on")
    phone.page.go_forward()
    phone.tap("Team B: type answers")
    phone.tap("Lift the cover")
    expect(case.answer_box(1)).to_have_attribute("autocomplete", "off")
    assert not any(map(phone.holds_anywhere, ANSWERS))
    phone.tap("Put away")

    assert not phone.holds_anywhere("Open envelope")
    phone.tap("Team B: answered on paper")
    case.agree()
    phone.is_prompted("Open envelope 1")


def _mark_to_a_tie(phone, case):
    for text in ANSWERS:
        case.judge(text, "Right")
    case.mark_paper("right", 1, 2, 3, 4, 5, 5, team="Team B")
    case.mark_paper("wrong", 2, 3, team="Team B")
    phone.tap("Finish marking")
    phone.shows_scores("Chapter 1", {"Team A": 10, "Team B": 10})
    phone.sees("Team A and Team B share the win")
    expect(case.card_numbers("Take these out")).to_have_text(["1", "13", "18", "33", "36", "44"])


def _resume_for_chapter_two(phone):
    phone.open().page.reload()
    phone.tap(re.compile("Ana, Ben"))
    phone.menu("Players and phones")
    phone.tap("Change Eve")
    phone.tap("Team B", phone.page.get_by_role("group", name="Team", exact=True))
    phone.tap("Change Dee")
    phone.tap("Dee leaves the game")
    phone.sees("Has left")
    phone.close_sheet()
    phone.tap("Set up chapter 2")
    expect(phone.page.get_by_text("Leave the solution sheet inside")).to_be_in_viewport(ratio=1)
    phone.tap("Start chapter 2")
    phone.is_prompted("Round 1 of 9")
    expect(phone.sheet).to_be_hidden()

    phone.menu("Scores and history")
    phone.shows_scores("Chapter 1", {"Team A": 10, "Team B": 10})
    phone.sees("Team A: Ana, Cai and Eve")
    assert not phone.holds_anywhere(ANSWERS[0])
    phone.tap("Show the answers (spoilers)")
    phone.sees(ANSWERS[0])


def test_four_phones_play_competitive_solver(new_phone):
    ana = new_phone()
    ana.set_up("SOLVER", ["Ana", "Ben", "Cai", "Dee"], mode="Competitive")
    ana.sees("the solver gets 26 − N")
    ana.tap("Start the game")
    ana.is_prompted("Ana is due to be Master")
    assert not ana.page.evaluate("isSecureContext")
    ben, cai, dee = (new_phone().join(ana, name) for name in ("Ben", "Cai", "Dee"))

    _cai_solves_at_card_15(ana, ben, cai, dee)
    _dee_solves_with_a_final_guess(ana, ben, cai, dee)
    _ben_solves_after_dee_leaves(ana, cai)
    for player in (ana, cai, dee):
        player.shows_scores("Points", {"Cai": 16, "Ana": 11, "Ben": 6, "Dee": 1})


def _cai_solves_at_card_15(ana, ben, cai, dee):
    ana.tap("Start round 1")
    ana.tap("Write the rule down (optional)")
    ana.field("The rule").fill("only round things")
    ana.tap("Save and cover")
    Solver(ana).peek_button.hover()
    assert not ana.holds_anywhere("only round things")
    ana.page.mouse.down()
    expect(Solver(ana).glimpse).to_have_text("only round things")
    ana.page.mouse.up()
    expect(Solver(ana).glimpse).to_be_hidden()
    ana.tap("Main track")

    for player in (ben, dee):
        player.is_prompted("Ben: play card 2")
    with dee.cut_off():
        dee.tap("Main track")
        ben.tap("Main track")
        ben.is_prompted("Ben: guess, draw or swap")
    dee.sees("The game had moved on, so that tap was not counted")
    Solver(dee).shows_tracks(main=[1, 2], error=[])
    ben.tap("Draw")

    cai.is_prompted("Cai: play card 3")
    cai.tap("Error track")
    Solver(cai).guess("1")
    expect(Solver(dee).latest_answer).to_have_text("Cai’s guess gets 1: one part matches.")
    cai.tap("Change guess 1")
    cai.field("The guess").fill("anything blue")
    cai.tap("Save")
    ben.sees("anything blue")

    ana.fast_forward(*moves.turns(8))
    Solver(ana).open_card(8)
    ana.tap("Move to the error track")
    for player in (ben, cai, dee):
        expect(player.notices.last).to_contain_text("ard 8")
    assert not any(player.holds_anywhere("only round things") for player in (ben, cai, dee))

    ana.fast_forward(*moves.turns(3))
    expect(Solver(ana).peek_button).to_be_in_viewport(ratio=1)
    ana.tap("Main track")
    Solver(ana).guess("Solver!")
    ana.confirm("Answer “Solver!”")
    dee.sees("Cai solved it at card 15")
    dee.sees("only round things")
    dee.shows_scores("Points", {"Ana": 11, "Cai": 11, "Ben": 0, "Dee": 0})


def _dee_solves_with_a_final_guess(ana, ben, cai, dee):
    ben.is_prompted("Ben is due")
    ben.tap("Start round 2")
    ben.tap("Main track")
    ben.is_prompted("Cai: play card 2")
    ben.close()

    ana.menu("Players and phones")
    ana.tap("Change Ben")
    ana.field("Seat is on").select_option(label="Phone 3")
    ana.close_sheet()
    cai.sees("You are Ben and Cai")
    expect(dee.notices.last).to_contain_text("Ben")

    cai.is_prompted("Cai: play card 2")
    with cai.cut_off():
        cai.tap("Main track")
        cai.sees("Not saved, retrying")
        Solver(cai).shows_tracks(main=[1], error=[])
    Solver(cai).shows_tracks(main=[1, 2], error=[])

    dee.fast_forward(moves.action("draw", 2), *moves.turns(22, round=2))
    dee.is_prompted("Ana: play card 25")
    dee.tap("Error track")
    dee.is_prompted("Cai: your final guess")
    Solver(dee).guess("2+")
    dee.is_prompted("Dee: your final guess")
    Solver(dee).guess("Solver!")
    ana.shows_scores("Points", {"Ana": 11, "Cai": 11, "Ben": 1, "Dee": 1})


def _ben_solves_after_dee_leaves(ana, cai):
    def turn(then):
        return [moves.card("main", 3), moves.guess("none", 3) if then == "guess" else moves.action("draw", 3)]

    # Dee, Ana and Ben take turns. Ana guesses every time, so her hand runs down.
    ana.tap("Start round 3")
    ana.tap("Main track")
    ana.is_prompted("Dee: play card 2")
    ana.fast_forward(*(turn("draw") + turn("guess") + turn("draw")) * 3)
    ana.menu("Players and phones")
    ana.tap("Change Dee")
    ana.tap("Dee leaves the game")
    ana.close_sheet()
    ana.is_prompted("Ana: play card 11")
    ana.fast_forward(*(turn("guess") + turn("draw")) * 5)
    ana.is_prompted("Ana has no cards, and draws, by a house rule.")
    ana.tap("Draw")
    cai.is_prompted("Ben: play card 21")
    cai.tap("Main track")
    Solver(cai).guess("Solver!")


def test_a_couple_only_want_a_score(phone):
    sheet = Unsolved(phone)
    phone.open().tap_row("Just score")
    sheet.mark_paper("right", 1, 2, 3, 4, 5, 5)
    sheet.mark_paper("wrong", 2, 4)
    expect(sheet.tally).to_contain_text("6 right, 2 wrong: 6 × 2 − 2 × 1 = 10")
    phone.tap("Question 4: take back a wrong answer")
    expect(sheet.tally.locator(".points")).to_have_text("11")
    expect(phone.page.get_by_role("textbox")).to_have_count(0)

    phone.tap("Add a team")
    sheet.mark_paper("right", 1, team="Team B")
    expect(sheet.tally.locator(".points")).to_have_text(["11", "2"])
    phone.tap("Keep the result")
    phone.shows_scores("Chapter 1", {"Team A": 11, "Team B": 2})


def test_marks_outlast_a_reload_and_are_offered_for_clearing(phone):
    sheet = Unsolved(phone.open("score"))
    sheet.mark_paper("right", 1)
    phone.page.reload()
    expect(sheet.tally.locator(".points")).to_have_text("2")
    expect(phone.control("Start afresh")).to_be_in_viewport()
    phone.tap("Start afresh")
    sheet.agree()
    expect(sheet.tally.locator(".points")).to_have_text("0")


def test_a_whole_competitive_match_on_one_phone(phone):
    game = Solver(phone)
    phone.set_up("SOLVER", ["Ana", "Ben", "Cai"], mode="Competitive")
    phone.tap("Start the game")

    phone.tap("Start round 1")
    phone.tap("Error track")
    game.turn("Main track", "Swap hand")
    game.turn("Error track", "Draw")
    phone.tap("Main track")
    game.guess("Solver!")
    game.shows_tracks(main=[2, 4], error=[1, 3])
    phone.shows_scores("Points", {"Ben": 22, "Ana": 4, "Cai": 0})

    phone.tap("Start round 2")
    phone.tap("Main track")
    phone.is_prompted("Cai: play card 2")
    phone.menu("Give up")
    phone.confirm("Give up")
    phone.sees("No points")

    phone.tap("Start round 3")
    phone.tap("Main track")
    phone.tap("Main track")
    game.guess("Solver!")
    expect(phone.page.locator(".winners")).to_have_text(re.compile("Ana.? wins.*28 points"))
    phone.sees("Ana wins the match with 28 points", phone.page.locator(".dock [aria-live]"))
    phone.shows_scores("Points", {"Ana": 28, "Ben": 22, "Cai": 2})
    expect(phone.control(re.compile("^Start round"))).to_have_count(0)
