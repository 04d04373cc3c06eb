"""SOLVER's screens say what the table needs, and keep it in view on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import solver
from tests.browser.pages.phone import SMALL
from tests.browser.pages.solver import Solver

NAMES = ["Ana", "Ben", "Cai"]
SIX_ATTRIBUTES = {
    "colour": ["red", "blue"],
    "shape": ["star", "circle"],
    "size": ["big", "small"],
    "fill": ["solid", "striped"],
    "animal": ["cat", "dog"],
    "season": ["summer", "winter"],
}


@pytest.fixture
def phone(new_phone):
    return new_phone(viewport=SMALL)


def test_blank_cards_show_who_played_them_and_the_guess_that_followed(phone):
    game = Solver(phone.begin("solver", NAMES))
    phone.fast_forward(solver.start(), solver.card("main"), *solver.turns(1), solver.card("error"))
    phone.fast_forward(solver.guess("two_plus", text="round things"))
    expect(phone.page.locator(".tracks .who")).to_have_text(["Ben", "Cai"])
    expect(game.track("Error track").locator(".guessed")).to_have_text("2+")
    expect(game.latest_answer).to_contain_text("two or more parts match")
    game.open_card(3)
    phone.sees("round things", phone.sheet)


def test_the_cards_are_described_in_mid_round_and_the_next_game_has_them(phone):
    game = Solver(phone.begin("solver", NAMES))
    phone.fast_forward(solver.start(), solver.card("main"))
    with phone.counting_taps() as taps:
        for name in ("Describe your cards", "red", "blue", "green", "1-9", "Show the cards", "Use this deck"):
            phone.tap(name)
        expect(phone.page.locator(".dock .picker")).to_be_visible()
    assert taps.count == 7
    game.name_card("blue", "7")
    phone.tap("Error track")
    expect(phone.control("Card 2, blue 7, Ben")).to_be_visible()

    chosen = phone.field("Deck (optional)").locator("option:checked")
    phone.open("new/solver")
    expect(chosen).to_contain_text("27 cards")
    phone.field("Deck (optional)").select_option(index=0)
    phone.page.reload()
    expect(chosen).to_contain_text("None")


def test_practice_says_nothing_of_other_players(phone):
    phone.open().tap_row("Practise")
    phone.tap("How to play")
    phone.sees("one swap a round", phone.sheet)
    expect(phone.sheet).not_to_contain_text(re.compile("twelve|Competitive ends|Master's left"))
    phone.close_sheet()
    phone.tap("Menu")
    rows = ["Scores and history", "Give up", "Language", "Delete this game"]
    expect(phone.sheet.get_by_role("listitem")).to_contain_text(rows)
    expect(phone.sheet.get_by_role("listitem")).to_have_count(len(rows))
    phone.tap("Give up")
    phone.confirm("Give up")
    expect(phone.prompt).to_have_text("Another round?")


def test_the_master_sees_the_warnings_about_a_rule_before_it_is_saved(phone):
    phone.begin("solver", NAMES, deck="standard-52").fast_forward(solver.start(referee="assisted"))
    phone.tap("Choose the rule")
    phone.tap("Lift the cover")
    phone.field("The rule").fill("the king of hearts")
    phone.sees("accepts almost nothing", phone.sheet)
    phone.field("The rule").fill("higher than the last card")
    phone.sheet.get_by_role("button", name="Save and cover").click()
    phone.sees(re.compile("no card can follow K (clubs|diamonds|hearts|spades)"), phone.sheet)


def test_the_result_counts_hints_that_were_undone(phone):
    phone.begin("solver", ["Ana"], deck="shapes")
    hint, undo = ("POST", "/rounds/1/hints", None), ("POST", "/undo", None)
    phone.fast_forward(solver.start(dealt=True), hint, hint, undo, undo)
    phone.menu("Give up")
    phone.confirm("Give up")
    phone.sees("2 hints were taken", phone.page.locator(".outcome"))


def test_points_can_be_entered_after_the_next_round_has_begun(phone):
    phone.begin("solver", NAMES, mode="competitive", house_rules={"points": "manual"})
    phone.fast_forward(*solver.solved_round(1), solver.start())
    phone.tap("Enter the points of round 1")
    phone.field("Ben").fill("7")
    phone.tap("Save the points")
    expect(phone.control("Enter the points of round 1")).to_have_count(0)
    assert phone.api("GET")["scores"]["standings"][0]["points"] == 7


def test_giving_up_asks_first_and_leaves_no_guess_waiting(phone):
    phone.begin("solver", NAMES)
    phone.fast_forward(solver.start(), solver.card("main"), solver.card("main"), solver.guess(text="blue"))
    phone.menu("Give up")
    phone.sees("guess has not been answered yet")
    phone.confirm("Give up")
    expect(Solver(phone).guesses).to_contain_text("not answered")


def test_a_tall_keypad_hides_nothing_and_moves_on_by_itself(phone):
    attributes = [{"name": name, "values": values} for name, values in SIX_ATTRIBUTES.items()]
    deck = phone.call("POST", "/decks", {"attributes": attributes})
    game = Solver(phone.begin("solver", NAMES, deck=deck["id"]))
    phone.fast_forward(
        solver.start(referee="computer"), *(solver.card(card=one["id"]) for one in deck["cards"][:2])
    )
    for _, value in SIX_ATTRIBUTES.values():
        for part in (game.latest_answer, phone.prompt, phone.control("Guess"), phone.control(value)):
            expect(part).to_be_in_viewport(ratio=0.95)
        game.name_card(value)
    phone.tap(re.compile("^Play "))
    expect(phone.control("red")).to_be_in_viewport(ratio=0.95)


def test_the_rule_being_built_stays_clear_of_the_cards(phone):
    game = Solver(phone.begin("solver", NAMES[:2], deck="shapes"))
    phone.fast_forward(solver.start(), solver.card("main", card="red-star-1"), solver.card("error"))
    phone.tap("Ideas")
    game.compose("if …, then …")
    for steps in ((), ("The last card's colour", "red")):
        game.compose(*steps)
        parts = phone.page.locator(".composer > .parts:not([inert])")
        expect(phone.control("Still to choose").first).to_be_in_viewport(ratio=1)
        strip = phone.sheet.locator(".strip").bounding_box()
        assert parts.bounding_box()["y"] >= strip["y"] + strip["height"]


def test_the_tv_shows_long_guesses_whole(phone, new_phone):
    text = "if the last card on the main track is red then an even number, and otherwise any shape but a star"
    moves = [solver.card("main"), solver.guess("one", text=text)] * 3
    phone.begin("solver", NAMES).fast_forward(solver.start(), solver.card("main"), *moves)
    tv = new_phone(viewport={"width": 1280, "height": 720}).scan(phone.api("GET", "/invitation")["watch_url"])
    guesses = tv.page.locator(".watch-guesses .written")
    expect(guesses).to_have_count(3)
    expect(guesses.last).to_be_in_viewport(ratio=1)
    assert not guesses.evaluate_all("all => all.some((one) => one.scrollHeight > one.clientHeight + 2)")
