"""Nothing that a player has typed, picked or built is lost when the game moves on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import solver
from tests.browser.pages.phone import SMALL
from tests.browser.pages.solver import Solver

NAMES = ["Ana", "Ben", "Cai"]


def with_shapes(phone, names=NAMES[:2]):
    phone.begin("solver", names, deck="shapes")
    phone.fast_forward(solver.start(), *(solver.card("main", card=f"red-star-{n}") for n in (1, 2)))
    return Solver(phone)


def names_of_cards(phone):
    return phone.page.locator(".tracks .played > .unseen")


def pressed(phone):
    return phone.page.locator(".picker [aria-pressed=true]")


def send_a_card_that_a_move_overtakes(phone, move, then_picks=()):
    """Blue circle 4 waits for the Wi-Fi, and will be refused."""
    game = with_shapes(phone)
    with phone.cut_off():
        game.name_card("blue", "circle", "4")
        phone.tap("Error track")
        phone.sees("“blue circle 4” is being saved.")
        game.name_card(*then_picks)
        phone.api(*move)
    return game


def test_a_label_joins_the_card_that_another_phone_places(phone):
    phone.begin("solver", NAMES).fast_forward(solver.start(), solver.card("main"))
    phone.tap("Label the cards")
    box = phone.field("What is on the card?")
    box.fill("red star")
    phone.fast_forward(solver.card("error"))
    expect(names_of_cards(phone).last).to_have_text("Card 2, red star, Ben")
    expect(box).to_have_value("")

    box.fill("blue moon")
    phone.fast_forward(solver.card("error", label="moon", draw_first=True))
    phone.sees("Card 3 is “moon”. You entered “blue moon”.")
    phone.tap("Use it")
    expect(names_of_cards(phone).last).to_have_text("Card 3, blue moon, Cai")


@pytest.mark.parametrize("tapped", [3, 1])
def test_a_picked_card_joins_the_card_that_another_phone_places(phone, tapped):
    game, values = with_shapes(phone), ["blue", "circle", "4"]
    game.name_card(*values[:tapped])
    phone.fast_forward(solver.card("error", draw_first=True))
    game.name_card(*values[tapped:])
    expect(names_of_cards(phone).last).to_have_text("Card 3, blue circle 4, Ben")
    expect(pressed(phone)).to_have_count(0)


@pytest.mark.parametrize("reloads", [False, True])
def test_a_card_that_is_picked_while_the_last_is_being_saved_is_the_next_card(phone, reloads):
    game = with_shapes(phone)
    phone.page.route("**/cards", lambda route: route.abort())
    game.name_card("blue", "circle", "4")
    phone.tap("Error track")
    if reloads:
        phone.page.reload()
    game.name_card("blue", "star", "1")
    phone.page.unroute("**/cards")
    expect(names_of_cards(phone).last).to_have_text("Card 3, blue circle 4, Ben")
    expect(pressed(phone)).to_have_text(["blue", "star", "1"])


def test_a_label_that_is_typed_while_the_last_card_is_being_saved_is_the_next_cards(phone):
    phone.begin("solver", NAMES).fast_forward(solver.start(), solver.card("main"))
    phone.tap("Label the cards")
    phone.page.route("**/cards", lambda route: route.abort())
    box = phone.field("What is on the card?")
    box.fill("red star")
    phone.tap("Error track")
    box.press_sequentially("blue moon")
    phone.page.unroute("**/cards")
    expect(names_of_cards(phone).last).to_have_text("Card 2, red star, Ben")
    expect(box).to_have_value("blue moon")


def test_a_refused_card_returns_to_an_empty_keypad(phone):
    send_a_card_that_a_move_overtakes(phone, solver.action("draw"))
    phone.sees("that tap was not counted")
    expect(pressed(phone)).to_have_text(["blue", "circle", "4"])


@pytest.mark.parametrize("again", [True, False])
def test_a_refused_card_is_asked_about_and_never_mixed_with_the_next(phone, again):
    game = send_a_card_that_a_move_overtakes(phone, solver.action("draw"), then_picks=["green"])
    phone.sees("“blue circle 4” was not saved.")
    game.name_card("green", "green", "star", "1")  # The keypad is empty for a moment.
    expect(phone.control("Main track")).to_have_count(0)
    phone.tap("Send it again" if again else "Drop it")
    if not again:
        phone.sees("“green star 1” was for card 4. Use it for card 3?")
        phone.tap("Use it")
    phone.tap("Main track")
    cards = ["Card 3, blue circle 4, Ben"] * again + [f"Card {3 + again}, green star 1, Ben"]
    for name in cards:
        expect(names_of_cards(phone).filter(has_text=name)).to_have_count(1)
    tracks = [card["track"] for card in phone.api("GET")["round"]["cards"][2:]]
    assert tracks == ["error"] * again + ["main"]


def test_after_an_undo_a_refused_card_and_the_next_are_each_asked_about(phone):
    send_a_card_that_a_move_overtakes(phone, ("POST", "/undo"), then_picks=["green", "star", "1"])
    phone.is_prompted("play card 2")
    phone.sees("“blue circle 4” was not saved.")
    expect(phone.control("Send it again")).to_be_disabled()
    phone.tap("Drop it")
    phone.sees("“green star 1” was for card 4. Use it for card 2?")


def test_a_sent_label_joins_the_card_that_another_phone_placed_and_the_box_stays_with_the_next(phone):
    phone.begin("solver", NAMES).fast_forward(solver.start(), solver.card("main"))
    phone.tap("Label the cards")
    box = phone.field("What is on the card?")
    phone.page.route("**/cards", lambda route: route.abort())
    box.fill("red star")
    phone.tap("Error track")
    box.press_sequentially("blue ")
    phone.fast_forward(solver.card("error"))
    phone.page.keyboard.type("moon")
    phone.page.unroute("**/cards")
    expect(names_of_cards(phone).last).to_have_text("Card 2, red star, Ben")
    expect(box).to_have_value("blue moon")


def test_a_name_that_an_undo_leaves_behind_is_asked_about(phone):
    game = with_shapes(phone)
    game.name_card("green", "star")
    phone.undo()
    game.name_card("1")
    phone.sees("“green star 1” was for card 3. Use it for card 2?")
    phone.page.reload()
    phone.tap("Use it")
    phone.tap("Main track")
    expect(names_of_cards(phone).last).to_have_text("Card 2, green star 1, Ben")
    expect(phone.control("Drop it")).to_have_count(0)


def test_the_longest_label_leaves_a_questions_buttons_on_a_small_screen(new_phone):
    phone = new_phone(viewport=SMALL).begin("solver", NAMES)
    phone.fast_forward(solver.start(), solver.card("main"))
    phone.tap("Label the cards")
    phone.field("What is on the card?").fill("x" * 200)
    phone.fast_forward(solver.card("error", label="y" * 200))
    expect(phone.control("Use it")).to_be_in_viewport(ratio=1)


def test_a_half_named_card_takes_no_taps_once_the_next_is_placed(phone):
    game = with_shapes(phone)
    game.name_card("blue")
    phone.fast_forward(solver.card("main", draw_first=True))
    phone.sees("Card 3 has been placed.")
    phone.tap("Main track")
    game.name_card("green", "star", "1")
    phone.tap("Main track")
    expect(names_of_cards(phone).last).to_have_text("Card 5, green star 1, Ben")
    assert [card["card"] for card in phone.api("GET")["round"]["cards"][2:4]] == [None, None]


def test_a_picked_card_that_another_phone_names_differently_is_asked_about(phone):
    with_shapes(phone).name_card("blue", "circle", "4")
    phone.fast_forward(solver.card("error", card="blue-circle-3", draw_first=True))
    phone.sees("Card 3 is “blue circle 3”. You entered “blue circle 4”.")
    phone.tap("Use it")
    expect(names_of_cards(phone).last).to_have_text("Card 3, blue circle 4, Ben, corrected")
    expect(phone.control("Drop it")).to_have_count(0)


def test_a_label_that_two_phones_type_alike_is_not_split(phone):
    phone.begin("solver", NAMES).fast_forward(solver.start(), solver.card("main"))
    phone.tap("Label the cards")
    box = phone.field("What is on the card?")
    box.press_sequentially("red s")
    phone.fast_forward(solver.card("error", label="red star"))
    phone.page.keyboard.type("tar")
    expect(box).to_have_value("")
    expect(names_of_cards(phone).last).to_have_text("Card 2, red star, Ben")
    expect(phone.control("Drop it")).to_have_count(0)


def test_a_card_that_two_phones_pick_alike_is_not_split(phone):
    game = with_shapes(phone)
    game.name_card("green", "star")
    phone.fast_forward(solver.card("error", card="green-star-1", draw_first=True))
    game.name_card("1")
    expect(pressed(phone)).to_have_count(0)
    expect(names_of_cards(phone).last).to_have_text("Card 3, green star 1, Ben")


def test_an_undone_guess_returns_to_its_box(phone):
    game = with_shapes(phone)
    phone.tap("Guess")
    game.guess_box.fill("red things")
    phone.tap(re.compile("^1 "), phone.sheet)
    expect(game.guesses).to_contain_text("red things")
    phone.undo()
    phone.is_prompted("Ben: guess")
    phone.tap("Guess")
    expect(game.guess_box).to_have_value("red things")


def test_guessing_an_idea_leaves_a_half_typed_guess_alone(phone):
    game = with_shapes(phone)
    phone.tap("Guess")
    game.guess_box.fill("stars that are")
    phone.close_sheet()
    phone.tap("Ideas")
    phone.field("Your idea").fill("red")
    phone.tap("Guess this")
    phone.tap(re.compile("^1 "))
    phone.tap("Main track")
    phone.tap("Guess")
    expect(game.guess_box).to_have_value("stars that are")
    assert [guess["text"] for guess in phone.api("GET")["round"]["guesses"]] == ["red"]


def test_an_idea_that_is_half_built_is_kept_when_another_is_opened(phone):
    game = with_shapes(phone)
    phone.tap("Ideas")
    phone.field("Your idea").fill("even")
    phone.tap("Another idea")
    game.compose("Colour", "blue", "… or …")
    expect(phone.control("Still to choose")).to_be_visible()
    phone.tap_row("even")
    phone.tap_row("An unfinished idea")
    game.compose("Shape", "star")
    game.reads_as(re.compile("blue.*star"))


def test_investigators_who_share_a_phone_have_ideas_of_their_own(phone):
    with_shapes(phone, NAMES)
    for name, before, typed in (("Cai", "", "stars"), ("Ben", "", "red"), ("Cai", "stars", "odd")):
        phone.tap("Ideas")
        phone.tap(name, phone.sheet)
        expect(phone.field("Your idea")).to_have_value(before)
        phone.field("Your idea").fill(typed)
        expect(phone.control("Guess this")).to_have_count(int(name == "Ben"))
        phone.close_sheet()
