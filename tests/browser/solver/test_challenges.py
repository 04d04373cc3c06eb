"""A challenge for a class, and the daily puzzle."""

import re

from playwright.sync_api import expect

from tests.browser.pages.challenges import enter_by_api, rows
from tests.browser.pages.phone import SMALL
from tests.browser.pages.solver import Solver

RULE = "hearts or spades"
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
CUT_SHORT = """(names) => names
    .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 2)"""


def set_challenge(teacher):
    teacher.open().tap_row("Set a challenge")
    teacher.field("Title (optional)").fill("Year 8")
    teacher.tap("I do")
    teacher.field("The rule").fill(RULE)
    teacher.tap("Show the code")
    return teacher.page.locator(".join-code").text_content()


def enter(pupil, code, name):
    """By position, since the pupils' phones speak other languages."""
    pupil.open(f"challenge/{code}").page.locator(
        "#enter input[type=text], #enter input:not([type])"
    ).first.fill(name)
    pupil.page.locator("#enter").get_by_role("radio").last.click()
    pupil.page.locator("button[form=enter]").click()
    expect(pupil.page.locator(".dealt button")).to_have_count(8)
    return pupil


def play_a_card(pupil):
    cards = len(pupil.api("GET")["round"]["cards"])
    pupil.wait_for_buttons()
    pupil.page.locator(".dealt button").first.click()
    pupil.sees(f"#{cards + 1}", pupil.page.locator(".tracks"))


def guess_with_a_slip(pupil, typed, meant):
    pupil.wait_for_buttons()
    pupil.page.locator(".moves > .buttons > button").nth(1).click()  # Swap, Guess and Draw.
    Solver(pupil).guess_box.fill(typed)
    pupil.sheet.locator(".offer").filter(has_text=meant).click()
    pupil.sheet.locator(".sheet-foot .primary").click()


def test_the_class(new_phone):
    teacher = new_phone(**PROJECTOR)
    code = set_challenge(teacher)
    spanish, portuguese = (
        enter(new_phone(locale=locale, viewport=SMALL), code, name)
        for locale, name in (("es", "Sol"), ("pt", "Lua"))
    )
    quitter = new_phone()
    quitter.open("join").field("Code").fill(code.lower())
    quitter.tap("Join")
    quitter.field("Your name on the board").fill("Quitters")
    quitter.tap("Enter the challenge")
    quitter.is_prompted("Turn up the opening card")
    for number in range(4):
        enter_by_api(teacher, code, f"Table {number + 4}")
    expect(rows(teacher)).to_have_count(7)

    for pupil, cards, typed, meant in (
        (spanish, 1, "corazones o picsa", "corazones o picas"),
        (portuguese, 2, "copas ou espdas", "copas ou espadas"),
    ):
        for _ in range(cards):
            play_a_card(pupil)
        guess_with_a_slip(pupil, typed, meant)
        expect(pupil.page.locator(".outcome.solved")).to_be_visible()

    quitter.menu("Give up")
    quitter.confirm("Give up")
    quitter.is_prompted("The rule stays hidden")
    expect(quitter.page.locator(".outcome")).to_have_text(re.compile(r"^Round 1\s*Not solved$"))
    expect(quitter.page.locator(".dock .primary")).to_have_count(0)
    expect(rows(quitter)).to_have_count(7)
    expect(rows(quitter).filter(has_text="Your table").locator("bdi")).to_have_text("Quitters")
    expect(rows(teacher).last).to_contain_text("Not solved")
    for phone in (teacher, quitter):
        assert not phone.holds_anywhere(RULE)
    assert RULE not in teacher.page.evaluate("JSON.stringify(localStorage)")

    for number in range(5):
        enter_by_api(teacher, code, f"A table with a long name, {number + 8}")
    expect(rows(teacher)).to_have_count(12)
    assert rows(teacher).locator("bdi").evaluate_all(CUT_SHORT) == []
    for part in (rows(teacher).last, teacher.page.locator(".qr"), teacher.page.locator(".join-code")):
        expect(part).to_be_in_viewport(ratio=1)

    teacher.tap("Close the challenge")
    teacher.confirm("Close the challenge")
    for phone in (teacher, quitter, spanish, portuguese):
        phone.sees(RULE)
        expect(rows(phone).locator("bdi").first).to_have_text("Sol")
        expect(rows(phone).locator("bdi").nth(1)).to_have_text("Lua")
    spanish.sees("corazones o picas", spanish.page.locator(".outcome"))
    spanish.sees(re.compile(r"^Par: \d+ cartas$"), spanish.page.locator(".outcome"))
    saved = teacher.download(lambda: teacher.tap("Save as CSV"))
    assert saved.path().read_text("utf-8-sig").splitlines()[1] == "1,Sol,yes,yes,2,0,1"


def test_a_pupil_who_is_writing_a_guess_at_the_close_is_one_tap_from_the_rule(phone, new_phone):
    pupil = enter(new_phone(viewport=SMALL), set_challenge(phone), "Sol")
    play_a_card(pupil)
    pupil.tap("Guess")
    Solver(pupil).guess_box.fill("red")
    phone.tap("Close the challenge")
    phone.confirm("Close the challenge")
    pupil.tap("Back to the game")
    expect(pupil.sheet).to_have_count(0)
    pupil.sees(RULE)


def test_a_game_between_rounds_enters_by_the_code_and_a_second_scan_leads_back_to_it(phone):
    phone.begin("solver", ["Ana", "Ben"])
    code = phone.call("POST", "/challenges", {"deck": "shapes", "difficulty": "easy"})["challenge"]["code"]
    phone.menu("Enter a challenge")
    phone.field("Code").fill(code)
    phone.tap("Enter the challenge")
    phone.is_prompted("Turn up the opening card")
    game = phone.page.url
    phone.open(f"challenge/{code}")
    expect(phone.page).to_have_url(game)
    phone.menu("Give up")
    phone.confirm("Give up")
    phone.tap(re.compile("^Start round 2"))
    phone.is_prompted("Turn up the opening card")
    phone.open(f"challenge/{code}")
    expect(phone.page).to_have_url(game)


def test_an_organiser_on_a_small_phone_sees_the_offers_and_finds_the_challenge_again(new_phone):
    phone = new_phone(viewport=SMALL)
    set_challenge(phone)
    phone.page.go_back()
    phone.tap_row("Set a challenge")
    expect(phone.control(re.compile("^Year 8"))).to_be_in_viewport(ratio=1)
    phone.field("The rule").fill("harts or spades")
    for part in (phone.page.locator(".offer").first, phone.field("The rule")):
        expect(part).to_be_in_viewport(ratio=0.9)
    phone.page.locator(".offer").first.click()
    phone.sees("Read as: A heart or a spade.")


def test_undo_stops_at_the_puzzles_first_card_since_it_cannot_be_entered_twice(phone):
    phone.open("puzzle")
    expect(phone.page.locator(".dealt button")).to_have_count(8)
    expect(phone.control("Undo")).to_have_count(0)
    play_a_card(phone)
    phone.undo()
    phone.is_prompted("Play card 2")
    phone.tap("Undo")
    expect(phone.sheet.locator(".sheet-foot .move")).to_have_text([re.compile("^Redo: ")])


def test_todays_puzzle_is_one_tap_away_and_its_first_result_is_kept_and_shared(phone):
    phone.open()
    with phone.counting_taps() as taps:
        phone.tap_row("Today’s puzzle")
        expect(phone.page.locator(".dealt button")).to_have_count(8)
    assert taps.count == 1
    game = phone.page.url
    play_a_card(phone)
    phone.menu("Give up")
    phone.confirm("Give up")
    rule = phone.page.locator(".secret-rule .written").text_content()
    phone.undo()
    Solver(phone).ask_referee(rule)
    expect(phone.page.locator(".outcome.solved")).to_be_visible()

    for screen in ("history", ""):
        expect(phone.open(screen).page.locator(".session-link")).to_contain_text("Not solved")
    phone.tap_row("Today’s puzzle")
    expect(phone.page).to_have_url(game)
    par = phone.api("GET", "/rounds/1/recap")["par"]  # Some days have none.
    expect(phone.page.get_by_text("Par: ")).to_have_text([f"Par: {par} cards"] if par else [])
    played = phone.page.locator(".results tbody tr").filter(has_text=re.compile(r"1\s*0\s*–"))
    expect(played).to_have_count(1)
    phone.tap("Share your result")
    line = phone.field("Copy this line. It spoils nothing.")
    expect(line).to_have_value(
        re.compile(r"^Tableside puzzle \S+ \(\w+\): not solved. 2 cards, 0 hints, 0 guesses$")
    )
