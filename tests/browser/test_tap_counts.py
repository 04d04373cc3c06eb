"""The table must never wait for the phone. Taps are counted in the page, as pointer presses."""

import pytest

from tests.browser.pages import solver, unsolved
from tests.browser.pages.solver import Solver
from tests.browser.pages.unsolved import Unsolved

NAMES = ["Ana", "Ben", "Cai"]


@pytest.mark.parametrize(
    ("game", "start", "prompt"),
    [("Unsolved", "Start chapter 1", "Round 1 of 12"), ("SOLVER", "Start round 1", "opening card")],
)
def test_the_first_round_is_three_taps_from_the_first_screen(phone, game, start, prompt):
    with phone.open().counting_taps() as taps:
        phone.set_up(game, NAMES)
        phone.tap("Start the game")
        phone.tap(start)
        phone.is_prompted(prompt)
    assert taps.count == 3


def test_an_unsolved_round_is_one_tap_and_undoing_it_two(phone):
    phone.begin("unsolved", NAMES).fast_forward(unsolved.START)
    with phone.counting_taps() as round:
        Unsolved(phone).display(2)
        phone.is_prompted("Round 2 of 12")
    with phone.counting_taps() as undo:
        phone.undo()
        phone.is_prompted("Round 1 of 12")
    assert (round.count, undo.count) == (1, 2)


def test_a_solver_turn_is_two_taps_and_three_with_a_guess(phone):
    game = Solver(phone.begin("solver", NAMES))
    phone.fast_forward(solver.start(), solver.card("main"))
    with phone.counting_taps() as plain:
        game.turn()
        phone.is_prompted("Cai: play card 3")
    with phone.counting_taps() as guessing:
        phone.tap("Error track")
        game.guess("1")
        phone.is_prompted("Ben: play card 4")
    assert (plain.count, guessing.count) == (2, 3)


@pytest.mark.parametrize(
    ("deck", "values"), [("standard-52", ["Q", "hearts"]), ("shapes", ["red", "star", "3"])]
)
def test_naming_the_card_adds_one_tap_for_each_attribute(phone, deck, values):
    game = Solver(phone.begin("solver", NAMES, deck=deck))
    phone.fast_forward(solver.start(), solver.card("main"))
    with phone.counting_taps() as taps:
        game.name_card(*values)
        game.turn()
        phone.is_prompted("Cai: play card 3")
    assert taps.count == 2 + len(values)
    assert phone.control(f"Card 2, {' '.join(values)}, Ben").is_visible()


def test_scoring_eight_answers_on_paper_and_keeping_them_is_ten_taps(phone):
    with phone.open().counting_taps() as taps:
        phone.tap_row("Just score")
        Unsolved(phone).mark_paper("right", 1, 2, 3, 4, 5, 5)
        Unsolved(phone).mark_paper("wrong", 1, 2)
        phone.tap("Keep the result")
        phone.shows_scores("Chapter 1", {"The team": 10})
    assert taps.count == 10


def test_moving_an_old_card_to_the_other_track_is_two_taps(phone):
    game = Solver(phone.begin("solver", NAMES))
    phone.fast_forward(solver.start(), solver.card("main"), *solver.turns(3))
    with phone.counting_taps() as taps:
        game.open_card(2)
        phone.tap("Move to the error track")
        game.shows_tracks(main=[1, 3], error=[2, 4])
    assert taps.count == 2


def test_joining_is_a_scan_and_one_tap(phone, new_phone):
    phone.begin("solver", NAMES)
    guest = new_phone().scan(phone.api("GET", "/invitation")["join_url"])
    with guest.counting_taps() as taps:
        guest.tap("Ben")
        guest.sees("You are Ben")
    assert taps.count == 1


def test_how_to_play_and_the_house_rules_in_force_are_one_tap_away(phone):
    phone.begin("solver", NAMES, house_rules={"guess_cost": "discard"})
    with phone.counting_taps() as taps:
        phone.tap("How to play")
        phone.sees("The Master thinks of a secret rule", phone.sheet)
        phone.sees("Cost of a guess: Discard", phone.sheet)
    assert taps.count == 1
