"""What helps an Investigator think: ordered tracks, the scratchpad, the composer, hints and practice."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.pages import solver
from tests.browser.pages.phone import SMALL
from tests.browser.pages.solver import Solver
from tests.support.server import Server

# Under "same colour as the last card" the red ones fit. Card 9 is the only red 5.
SEVENTEEN_CARDS = """red-star-1 red-circle-2 blue-star-3 red-square-4 red-triangle-1 green-circle-5
    yellow-star-2 red-star-3 red-circle-5 red-square-2 blue-triangle-4 red-triangle-3 red-circle-1
    green-square-1 red-star-4 red-square-3 yellow-circle-4"""
COMPUTER_PICKS_A_KNOWN_RULE = """
import runpy
from tableside.games.solver import referee
referee.suggest = lambda deck, *_: [referee.read_rule(deck, "red or even")]
runpy.run_module("tableside", run_name="__main__")
"""


def laid(cards, round=1):
    """Moves that lay these cards, the red ones on the main track. The last player has yet to act."""
    moves = []
    for card in cards:
        moves += [solver.action("draw", round)] * (len(moves) > 1)
        moves.append(solver.card("main" if card.startswith("red") else "error", round, card=card))
    return moves


def thinking(phone, *cards, **settings):
    phone.begin("solver", ["Ana", "Ben"], deck="shapes", **settings)
    phone.fast_forward(solver.start(), *laid(cards))
    return Solver(phone)


def test_an_evening_of_thinking_hard(new_phone):
    ana = new_phone(viewport=SMALL).begin("solver", ["Ana", "Ben", "Cai"])
    ben, cai = (new_phone(viewport=SMALL).join(ana, name) for name in ("Ben", "Cai"))
    game = Solver(cai)
    ana.fast_forward(*solver.solved_round(1))
    ana.page.get_by_text("Add a deck").click()
    expect(ana.field("Deck (optional)")).to_be_in_viewport(ratio=1)
    ana.field("Deck (optional)").select_option(label="Shapes")
    ana.sees("Deck: Shapes")
    ben.fast_forward(solver.start())
    ben.page.reload()
    expect(ben.page.locator(".dock .picker")).to_be_visible()
    expect(ben.control("Write the rule down (optional)")).to_be_in_viewport(ratio=1)
    ben.fast_forward(solver.rule("same colour as the last card", 2))
    ben.fast_forward(*laid(SEVENTEEN_CARDS.split(), 2), solver.action("draw", 2))

    cai.is_prompted("Cai: play card 18")
    cai.page.reload()  # The notices of this hurried set-up would long have faded.
    expect(cai.page.locator(".dock .picker")).to_be_in_viewport(ratio=1)
    for main, errors in ((2, [3]), (5, [6, 7]), (10, [11]), (13, [14]), (16, [17])):
        hanging = game.errors_after(main)
        expect(hanging.locator(".caption")).to_have_text([f"#{number}" for number in errors])
        card = cai.control(re.compile(f"^Card {main},"))
        for part in (card, hanging):
            expect(part).to_be_in_viewport(ratio=0.9)
        above, below = card.bounding_box(), hanging.bounding_box()
        assert (below["x"], below["y"]) == pytest.approx((above["x"], above["y"] + above["height"]), abs=2)
    game.name_card("blue", "circle", "2")
    cai.tap("Error track")
    cai.is_prompted("Cai: guess")

    before = ana.api("GET")["revision"]
    cai.tap("Ideas")
    cai.field("Your idea").fill("red and below 5")
    expect(game.verdict).to_have_text("Fits 17 of 18. It fails on card 9.")
    expect(cai.sheet.locator(".marked")).to_contain_text("Card 9, red circle 5")
    expect(cai.sheet.locator(".marked")).to_be_in_viewport(ratio=1)
    cai.tap("Another idea")
    cai.close_sheet()
    with cai.counting_taps() as trying:
        cai.tap("Ideas")
        game.compose("Compared with the last card", "same colour")
        expect(game.verdict).to_have_text("Fits 18 of 18.")
    assert ana.api("GET")["revision"] == before
    with cai.counting_taps() as guessing:
        cai.tap("Guess this")
        ben.is_prompted("Ben: answer Cai")
    assert (trying.count, guessing.count) == (3, 1)

    ben.sees("same colour as the last card", ben.page.locator(".dock"))
    assert not ben.holds_anywhere("below 5")
    ana.catch_up()
    ana.tap(re.compile("^Solver! "))
    cai.sees("Cai solved it at card 18")
    expect(cai.page.locator(".outcome")).to_be_in_viewport(ratio=1)
    expect(ben.prompt).to_have_text("Ben: reveal the rule. Cai is due to be Master.")
    ben.tap("Reveal the rule")
    ben.confirm("Reveal the rule")
    cai.sees("same colour as the last card", cai.page.locator(".outcome"))

    cai.menu("Scores and history")
    cai.tap_row("Round 1")
    game.open_card(1)
    expect(cai.field("What is on it? (optional)")).to_be_visible()


def test_an_evening_alone_with_no_cards(new_phone, tmp_path):
    with Server(tmp_path, command=(sys.executable, "-c", COMPUTER_PICKS_A_KNOWN_RULE)) as server:
        phone = new_phone(server, viewport=SMALL).open()
        game, hand = Solver(phone), phone.page.get_by_role("group", name="Your hand").get_by_role("button")
        phone.tap_row("Practise")
        expect(hand).to_have_count(8)
        with phone.counting_taps() as turn:
            played = hand.first.locator(".unseen").text_content()
            phone.tap(played)
            phone.tap("Draw")
            phone.is_prompted("Play card 3")
        assert turn.count == 2
        expect(hand).to_have_count(8)
        expect(phone.control(played)).to_have_count(0)

        phone.tap("Hint")
        for label in ("Take a hint", "Take a stronger hint", "Take a stronger hint"):
            phone.tap(label)
        expect(phone.sheet.get_by_role("listitem")).to_have_count(3)
        expect(phone.control("Take a stronger hint")).to_have_count(0)
        phone.close_sheet()
        phone.tap("Hint")  # A long round pushes the hints under the tracks off the screen.
        expect(phone.sheet.get_by_role("listitem")).to_have_count(3)
        phone.close_sheet()

        phone.tap(hand.last.locator(".unseen").text_content())
        phone.tap("Guess")
        game.compose("Colour", "red", "… or …", "Number", "even")
        game.reads_as("even")
        phone.tap("Guess the rule")
        phone.sees("You solved it at card 3")
        expect(phone.control("See the recap")).to_be_in_viewport(ratio=1)
        hints = [hint["text"] for hint in phone.api("GET")["round"]["hints"]]
        expect(phone.page.locator(".outcome").get_by_role("listitem")).to_have_text(hints)
        phone.tap("See the recap")
        expect(phone.sheet.locator(".par")).to_contain_text(re.compile(r"Par: \d+ cards\s*Par is ours"))
        phone.close_sheet()
        phone.tap(re.compile("^Start round 2"))
        expect(hand).to_have_count(8)
        phone.open().tap_row("Practise")
        phone.sees("Round 2")


def test_ideas_are_kept_and_tried_again_as_cards_land(phone):
    game = thinking(phone, "red-star-1", "red-star-2")
    phone.tap("Ideas")
    phone.sees("is a house rule")
    game.compose("Shape", "star")
    expect(game.verdict).to_have_text("Fits 2 of 2.")
    phone.tap("Another idea")
    game.compose("Colour", "red")
    expect(game.verdict).to_have_text("Fits 2 of 2.")
    phone.page.reload()
    phone.tap("Ideas")
    phone.fast_forward(solver.action("draw"), solver.card("error", card="blue-star-3"))
    phone.fast_forward(solver.action("draw"), solver.card("main"))
    expect(game.verdict).to_have_text("Fits 3 of 3. Unnamed cards leave 1 untried.")
    kept = phone.page.get_by_role("list", name="Kept ideas").get_by_role("listitem")
    expect(kept).to_contain_text("Fits 2 of 3. It fails on card 3.")
    phone.tap("Guess", kept)
    expect(game.guesses).to_contain_text("star")


def test_any_part_of_a_typed_rule_is_changed_or_removed_by_tapping(phone):
    game = thinking(phone, "red-star-1", "red-star-2")
    phone.tap("Ideas")
    expect(phone.page.get_by_role("group", name="Choices").get_by_role("button")).to_have_count(7)
    phone.field("Your idea").fill("red and even")
    phone.tap("Change it by tapping")
    game.tap_part("a red card")
    game.tap_part("red")
    game.compose("blue")
    game.reads_as(re.compile("blue.*even|even.*blue"))
    game.tap_part("a blue card")
    game.compose("Replace", "Shape", "star")
    game.reads_as("star")
    game.tap_part(re.compile("even"))
    game.compose("Remove")
    expect(game.verdict).to_have_text("Fits 2 of 2.")
    game.compose("not …")
    expect(game.verdict).to_contain_text("Fits 0 of 2.")
    phone.tap("Put back “red and even”")
    expect(phone.field("Your idea")).to_have_value("red and even")


def test_the_newest_cards_stay_in_view_and_can_be_highlighted(new_phone):
    phone = new_phone(viewport=SMALL)
    more = [f"{colour}-triangle-{number}" for colour in ("green", "yellow") for number in (1, 2, 3)]
    game = thinking(phone, *SEVENTEEN_CARDS.split(), *more, "red-star-2")
    phone.tap("Guess")
    game.guess_box.fill("red and not a 5")
    expect(game.verdict).to_have_text("Fits 23 of 24. It fails on card 9.")
    phone.page.set_viewport_size({"width": 360, "height": 350})  # The keyboard is up.
    for part in (phone.sheet.locator(".latest"), game.guess_box):
        expect(part).to_be_in_viewport(ratio=0.95)
    phone.page.set_viewport_size(SMALL)
    phone.close_sheet()
    phone.tap("Draw")
    expect(phone.page.locator(".dock .picker")).to_be_visible()
    expect(phone.control(re.compile("^Card 24,"))).to_be_in_viewport(ratio=1)

    phone.field("Highlight").select_option(label="blue")
    expect(phone.page.locator(".tracks .played:not(.dimmed) .caption")).to_have_text(["#3", "#11"])
    phone.field("Highlight").select_option(label="Only number")
    expect(game.track("Main track").locator(".card").first).to_have_text("1")


def test_unnamed_cards_come_into_view_only_once_a_guess_is_written(new_phone):
    phone = new_phone(viewport=SMALL).begin("solver", ["Ana", "Ben"])
    phone.fast_forward(solver.start(), solver.card("main"), *solver.turns(10), solver.card("error"))
    game = Solver(phone)
    phone.tap("Guess")
    expect(game.guess_box).to_be_visible()
    expect(phone.sheet.locator(".played")).to_have_count(0)
    game.guess_box.click()
    for height in (640, 350):  # The keyboard comes up.
        phone.page.set_viewport_size({"width": 360, "height": height})
        for part in (phone.sheet.locator(".latest"), game.guess_box):
            expect(part).to_be_in_viewport(ratio=0.95)
    expect(phone.sheet.locator(".latest")).to_contain_text("Card 12")


def test_with_no_deck_there_are_labels_and_notes_and_the_dock_stays_plain(phone):
    game = Solver(phone.begin("solver", ["Ana", "Ben"]))
    phone.fast_forward(solver.start(), solver.card("main", label="blue moon"), solver.card("main"))
    phone.fast_forward(solver.guess("solver"), solver.start(), solver.card("main", 2))
    expect(phone.page.locator(".dock").get_by_role("button")).to_have_text(
        ["Undo", "Main track", "Error track"]
    )
    expect(game.track("Main track").locator(".card")).to_have_text("")
    phone.tap("Label the cards")
    phone.field("What is on the card?").fill("red star")
    game.turn("Error track")
    for word in ("red", "moon"):
        phone.tap(word)
    phone.tap("Main track")
    expect(phone.page.locator(".tracks .card")).to_have_text(["", "red star", "red moon"])

    phone.tap("Your notes")
    phone.field("Notes").fill("moons?")
    phone.page.reload()
    phone.tap("Your notes")
    expect(phone.field("Notes")).to_have_value("moons?")


def test_without_aids_ideas_are_plain_notes(phone):
    phone.set_up("SOLVER", ["Ana", "Ben"], mode="Competitive")
    phone.field("Deck (optional)").select_option(label="Shapes")
    phone.tap("Start the game")
    phone.tap("Start round 1")
    phone.tap("Main track")
    phone.is_prompted("Ben: play card 2")
    expect(phone.control("Ideas")).to_have_count(0)
    phone.tap("Your notes")
    phone.sees("By a house rule")
    phone.close_sheet()
    Solver(phone).name_card("red", "star", "1")
    phone.tap("Main track")
    phone.tap("Guess")
    Solver(phone).guess_box.fill("blue")
    phone.page.wait_for_timeout(600)
    assert not [url for url in phone.requests if "/rules/trial" in url]


def test_pass_waits_in_the_menu_until_the_deck_has_run_out(phone, new_phone):
    phone.begin("solver", ["Ana", "Ben"])
    phone.fast_forward(solver.start(), solver.card("main"), solver.card("main"))
    ben, moves = new_phone().join(phone, "Ben"), ["Swap", "Guess", "Draw"]
    expect(ben.page.locator(".moves").get_by_role("button")).to_have_text(
        [*moves, "Main track", "Error track"]
    )
    phone.menu("Pass")
    phone.tap("Error track")
    expect(ben.page.locator(".moves").get_by_role("button")).to_contain_text(["Pass", *moves])
    expect(ben.control("Main track")).to_have_count(0)
    ben.tap_row("Pass")
    phone.is_prompted("Ben: play card 4")


def test_the_recap_leads_with_the_card_that_ruled_a_guess_out(phone):
    phone.begin("solver", ["Ana", "Ben"], deck="shapes")
    phone.fast_forward(solver.start(), solver.rule("red"), *laid(["red-star-1", "blue-star-3"]))
    phone.fast_forward(solver.guess("none", text="stars"), solver.card("main", card="red-star-5"))
    phone.fast_forward(solver.guess("one", text="red and odd"), ("PATCH", "/rounds/1", {"concede": True}))
    phone.tap("See the recap")
    expect(phone.sheet.locator(".explained")).to_contain_text(
        ["Card 2 had already ruled it out", "No card on the table had ruled it out"]
    )
    expect(phone.sheet.locator(".explained .prose")).to_contain_text(["red"])
