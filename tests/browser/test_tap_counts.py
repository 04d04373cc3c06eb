"""The table must never wait for the phone. Taps are counted in the page, as pointer presses."""

import pytest
from playwright.sync_api import expect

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


def test_a_solver_turn_is_one_tap_two_with_a_swap_and_three_with_a_guess(phone):
    game = Solver(phone.begin("solver", NAMES))
    phone.fast_forward(solver.start(), solver.card("main"), solver.card("main"))
    phone.sees("Or Ben draws, and Cai plays card 3")
    with phone.counting_taps() as plain:
        phone.tap("Main track")
        phone.is_prompted("Cai: guess")
    with phone.counting_taps() as undo:
        phone.undo()
        phone.is_prompted("Ben: guess")
    with phone.counting_taps() as swapping:
        game.turn(then="Swap hand")
        phone.is_prompted("Ben: play card 4")
    with phone.counting_taps() as guessing:
        phone.tap("Error track")
        game.guess("1")
        phone.is_prompted("Cai: play card 5")
    assert (plain.count, undo.count, swapping.count, guessing.count) == (1, 2, 2, 3)


def test_a_round_of_25_cards_with_no_guess_is_25_taps(phone):
    game = Solver(phone.begin("solver", NAMES))
    phone.fast_forward(solver.start())
    errors = range(3, 26, 3)
    with phone.counting_taps() as taps:
        for number in range(1, 26):
            phone.tap("Error track" if number in errors else "Main track")
            expect(phone.page.locator(".tracks .played")).to_have_count(number)
        phone.is_prompted("Ben: your final guess")
    assert taps.count == 25
    game.shows_tracks(main=[number for number in range(1, 26) if number not in errors], error=errors)
    assert [one["hand"] for one in phone.api("GET")["round"]["investigators"]] == [8, 7]


def test_a_turn_with_dealt_cards_is_one_tap(phone):
    phone.open().tap_row("Practise")
    hand = phone.page.get_by_role("group", name="Your hand").get_by_role("button")
    with phone.counting_taps() as taps:
        for number in (2, 3, 4):
            phone.tap(hand.first.locator(".unseen").text_content())
            expect(phone.page.locator(".tracks .caption").get_by_text(f"#{number}")).to_be_visible()
    assert taps.count == 3
    expect(hand).to_have_count(7)


@pytest.mark.parametrize(
    ("deck", "values"), [("standard-52", ["Q", "hearts"]), ("shapes", ["red", "star", "3"])]
)
@pytest.mark.parametrize("referee", ["master", "computer"])
def test_naming_the_card_adds_one_tap_for_each_attribute(phone, deck, values, referee):
    game = Solver(phone.begin("solver", NAMES, deck=deck))
    down = [card["id"] for card in phone.call("GET", f"/decks/{deck}")["cards"][:2]]
    track = "main" if referee == "master" else None
    phone.fast_forward(solver.start(referee=referee), *(solver.card(track, card=card) for card in down))
    with phone.counting_taps() as taps:
        game.name_card(*values)
        phone.tap("Main track" if track else f"Play {' '.join(values)}")
        expect(phone.control(f"Card 3, {' '.join(values)}, {'Cai' if track else 'Ben'}")).to_be_visible()
    assert taps.count == 1 + len(values)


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
