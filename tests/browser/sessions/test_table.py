"""Several people, several phones: the roster, seats, hosting, and moves that cross."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import solver, unsolved
from tests.browser.pages.solver import Solver
from tests.browser.pages.unsolved import Unsolved

NAMES = ["Ana", "Ben", "Cai"]


def test_joining_by_a_typed_code_after_a_wrong_one(phone, new_phone):
    phone.begin("solver", NAMES).tap("Invite phones")
    phone.sees("Who are you?")
    expect(phone.page.locator(".join-code")).to_have_count(0)
    phone.tap("I am Ana")
    expect(phone.page.get_by_role("img", name="QR code")).to_be_visible()
    code = phone.page.locator(".join-code").inner_text()
    guest = new_phone().open()
    guest.tap_row("Join a game")
    guest.field("Code").fill("000000")
    guest.tap("Join")
    expect(guest.notices).to_contain_text("code")
    guest.field("Code").fill(f"{code[:3]} {code[3:]}".lower())
    guest.tap("Join")
    expect(guest.control("Ask for Ana’s seat")).to_be_visible()
    expect(guest.control("Ana")).to_have_count(0)
    guest.tap("Cai")
    phone.sees("On other phones: Cai")


def test_the_host_is_told_when_phones_cannot_reach_the_address(new_phone):
    phone = new_phone(host="127.0.0.1").begin("solver", NAMES)
    phone.tap("Invite phones")
    phone.sees("Other phones can’t reach this address")


def test_scanning_the_code_again_keeps_the_seat(phone, new_phone):
    guest = new_phone().join(phone.begin("solver", NAMES), "Ben")
    device = guest.saved["device"]
    guest.scan(phone.api("POST", "/invitation", {})["join_url"])
    guest.sees("You are Ben")
    assert guest.saved["device"] == device


def test_the_host_hands_over_and_is_then_dropped(phone, new_phone):
    ben = new_phone().join(phone.begin("solver", NAMES), "Ben")
    phone.menu("Players and phones")
    phone.tap("Make host: Phone 2")
    ben.sees("You are Ben (host)")
    ben.menu("Players and phones")
    ben.tap("Drop Phone 1")
    ben.confirm("Drop Phone 1")
    phone.sees("This phone is out of the game")
    ben.tap("Change Ana")
    ben.field("Seat is on").select_option(label="This phone")
    ben.sees("You are Ana and Ben (host)")


def test_deleting_asks_first_and_tells_the_other_phones(phone, new_phone):
    ben = new_phone().join(phone.begin("solver", NAMES), "Ben")
    phone.menu("Delete this game")
    phone.confirm("Delete for good")
    phone.sees("Start a game")
    expect(phone.page.get_by_text("Carry on")).to_be_hidden()
    ben.sees("This game was deleted")


def test_a_draft_its_focus_and_its_sheet_outlast_other_moves_and_a_reload(phone):
    phone.begin("solver", NAMES).fast_forward(solver.start(), solver.card("main"), solver.card("main"))
    phone.tap("Guess")
    phone.field("The guess (optional, or add it later)").fill("only od")
    phone.fast_forward(
        ("PATCH", "/rounds/1/cards/1", {"track": "error"}), ("POST", "/players", {"name": "Dee"})
    )
    phone.page.keyboard.type("d ones")
    expect(phone.sheet.get_by_role("textbox")).to_have_value("only odd ones")
    phone.page.reload()
    Solver(phone).guess("0")
    phone.sees("only odd ones", phone.page.get_by_role("region", name="Guesses"))


def test_an_open_guess_does_not_go_to_the_next_player(phone):
    phone.begin("solver", NAMES).fast_forward(solver.start(), solver.card("main"), solver.card("main"))
    phone.tap("Guess")
    phone.fast_forward(solver.action("draw"), solver.card("main"))
    phone.sees("The game has moved on", phone.sheet)
    expect(phone.control(re.compile("^Solver!"))).to_have_count(0)


def test_two_teams_type_their_answers_at_the_same_time(phone, new_phone):
    ben = new_phone().join(phone.begin("unsolved", ["Ana", "Ben"], mode="teams"), "Ben")
    phone.fast_forward(unsolved.START, unsolved.TO_THE_QUESTIONS)
    ben.tap("Team B: type answers")
    Unsolved(ben).answer_box(2).fill("the gard")
    phone.tap("Team A: type answers")
    Unsolved(phone).type_answer(1, "the miller")
    phone.tap("Team A: lock answers")
    ben.is_prompted(re.compile("^Team B: answer"))
    ben.page.keyboard.type("ener")
    assert not ben.holds_anywhere("the miller")
    ben.tap("Team B: lock answers")
    Unsolved(ben).agree()
    phone.sees("the gardener")
    ben.sees("the miller")

    ben.undo()
    ben.sees("by house rule they can’t change")
    ben.tap("Team B: see answers")
    expect(ben.field("Answer 1 to question 2")).not_to_be_editable()


@pytest.mark.parametrize(
    ("game", "before", "move"),
    [
        ("solver", [solver.start(), solver.card("main"), *solver.turns(23)], "Main track"),
        ("solver", [solver.start(), solver.card("main"), solver.card("main")], "Swap hand"),
        ("unsolved", unsolved.scored_chapter(1, a=["right"])[:-1], "Finish marking"),
    ],
    ids=["card 25", "a swap", "the end of a chapter"],
)
def test_undo_brings_back_the_same_screen_and_redo_the_next(phone, game, before, move):
    phone.begin(game, NAMES).fast_forward(*before)
    expect(phone.page.locator(".loading")).to_have_count(0)
    table = phone.page.get_by_role("main")
    earlier, prompt = table.text_content(), phone.prompt.text_content()
    phone.tap(move)
    expect(phone.prompt).not_to_have_text(prompt)
    later = phone.prompt.text_content()
    phone.undo()
    expect(table).to_have_text(earlier)
    phone.tap("Undo")
    phone.tap(re.compile("^Redo: "))
    expect(phone.prompt).to_have_text(later)


def test_points_follow_a_player_who_is_renamed_or_leaves(phone):
    phone.begin("solver", NAMES, mode="competitive").fast_forward(*solver.solved_round(1))
    phone.menu("Players and phones")
    phone.tap("Change Ben")
    phone.field("Name").fill("Benedikt")
    phone.tap("Rename")
    phone.tap("Change Ana")
    phone.tap("Ana leaves the game")
    phone.field("New player").fill("Dee")
    phone.tap("Add")
    phone.close_sheet()
    phone.shows_scores("Points", {"Benedikt": 24, "Ana": 2, "Cai": 0, "Dee": 0})


def test_a_refused_change_of_team_does_not_look_made(phone):
    phone.begin("unsolved", NAMES, mode="teams").menu("Players and phones")
    teams = phone.page.get_by_role("group", name="Team", exact=True)
    phone.tap("Change Ben")
    phone.tap("Team A", teams)
    expect(phone.notices).to_have_text("That would leave a team with no player. (House rule)")
    expect(phone.control("Team B", teams)).to_be_checked()
    phone.tap("Change Cai")
    phone.tap("Team B", teams)
    expect(phone.control("Team B", teams)).to_be_checked()
    expect(phone.page.locator(".notice.problem")).to_have_count(0)


@pytest.mark.parametrize("names", [["Ana", "ana "], ["Zo\u00eb", "Zoe\u0308"]])
def test_the_same_name_twice_is_refused_and_the_form_kept(phone, names):
    phone.set_up("SOLVER", names)
    phone.tap("Start the game")
    expect(phone.notices).to_contain_text("already")
    expect(phone.field("Player 2")).to_have_value(names[1])


def test_unscored_zero_and_negative_scores_all_look_different(phone):
    phone.begin("unsolved", ["Ana", "Ben"], mode="teams").menu("Scores and history")
    phone.shows_scores("Case total", {"Team A": "–", "Team B": "–"})
    phone.tap("Back to the game")
    phone.fast_forward(*unsolved.scored_chapter(1, a=["wrong"] * 5))
    phone.shows_scores("Chapter 1", {"Team B": 0, "Team A": -5})


def test_the_table_enters_its_own_points(phone):
    phone.begin("solver", NAMES, mode="competitive", house_rules={"points": "manual"})
    phone.fast_forward(*solver.solved_round(1))
    phone.tap("Enter points")
    phone.field("Ben").fill("7")
    phone.field("Ana").fill("-2")
    phone.tap("Save the points")
    phone.shows_scores("Points", {"Ben": 7, "Cai": 0, "Ana": -2})


def test_an_earlier_round_is_corrected_and_the_lead_changed(phone):
    phone.begin("unsolved", NAMES).fast_forward(
        unsolved.START, ("POST", "/chapters/1/rounds", {"displayed": 3})
    )
    phone.menu("Rounds so far")
    phone.tap("Correct round 1")
    phone.tap("1", phone.sheet)
    phone.field("Their numbers (optional)").fill("13")
    phone.tap("Save the correction")
    phone.sees("Round 1: 1 of 3 displayed")
    phone.close_sheet()
    phone.menu("Change the lead")
    phone.tap("Cai leads")
    phone.is_prompted("Round 2 of 12, Cai leads, deal 3, display 1 of 12.")
    expect(phone.control("Slot 1: card 13")).to_be_visible()


def test_what_players_write_stays_text(phone, new_phone):
    markup = '<img src=x onerror="alert(1)"><b>&amp;'
    phone.begin("solver", [markup, "Ben"], title=markup)
    phone.fast_forward(
        solver.start(), solver.rule(markup), solver.card("main", label=markup), solver.card("main"),
        solver.guess("none", text=markup),
    )  # fmt: skip
    tv = new_phone().scan(phone.api("GET", "/invitation")["watch_url"])
    expect(tv.page.locator(".watch-guesses")).to_contain_text(markup)  # The rule will take its place.
    phone.fast_forward(solver.card("main"), solver.guess("solver"))
    for screen, places in ((phone, (".standings", "[aria-label=Guesses]")), (tv, (".watch-players",))):
        for place in ("#app h1", ".secret-rule", ".card", *places):
            expect(screen.page.locator(place).first).to_contain_text(markup)
        expect(screen.page.locator("img")).to_have_count(0)
