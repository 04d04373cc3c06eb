"""Rounds that the app judges, and the decks that it needs."""

import re

from playwright.sync_api import expect

from tests.browser.pages import solver
from tests.browser.pages.solver import Solver
from tests.languages import pseudo


def assisted(phone, rule):
    phone.begin("solver", ["Ana", "Ben"], deck="standard-52")
    phone.fast_forward(solver.start(referee="assisted"), solver.rule(rule))
    return Solver(phone)


def test_one_person_plays_a_round_against_the_computer(phone):
    game = Solver(phone)
    phone.set_up("SOLVER", ["Ana"])
    phone.field("Deck (optional)").select_option(label="Shapes")
    phone.tap("Start the game")
    phone.tap("Medium")
    phone.tap("Start round 1 against the computer")
    game.play_named("red", "star", "3")
    phone.is_prompted("Ana: play card 2")
    game.play_named("blue", "circle", "1")

    game.ask_referee("wibbly cards")
    expect(phone.notices).to_contain_text("wibbly")
    phone.is_prompted("Ana: guess, draw or swap")
    phone.field("The guess").fill("(red) and (a star) and (3)")
    phone.tap("Guess the rule")
    phone.is_prompted("Ana: play card 3")
    expect(phone.control("Change guess 1")).to_have_count(0)

    phone.menu("Give up")
    phone.confirm("Give up")
    phone.tap("See the recap")
    round = phone.api("GET")["round"]
    phone.sees(round["outcome"]["rule"], phone.sheet)
    assert round["difficulty"] == "medium"
    phone.sees("ruled it out", phone.sheet)


def test_an_assisted_round_with_an_overruled_card(phone):
    game = Solver(phone.begin("solver", ["Ana", "Ben"], deck="standard-52"))
    phone.tap("The app")
    phone.tap("Start round 1, judged by the app")
    phone.tap("Choose the rule")
    phone.tap("Lift the cover")
    phone.field("The rule").fill("red")
    phone.sees("Read as:")
    phone.tap("Save and cover")
    game.play_named("7", "hearts")
    phone.is_prompted("Ben: play card 2")
    expect(game.latest_answer).to_have_text("7 hearts: main track")
    game.play_named("K", "spades")
    expect(game.latest_answer).to_have_text("K spades: error track")
    game.shows_tracks(main=[1], error=[2])

    game.open_card(2)
    phone.tap("Move to the main track")
    phone.confirm("Overrule the referee")
    game.shows_tracks(main=[1, 2], error=[])

    game.ask_referee("hearts or diamonds")
    phone.sees("Ben solved it at card 2")
    phone.tap("See the recap")
    phone.sees("Placed against the rule: card 2")


def test_correcting_a_card_judges_the_later_ones_again(phone):
    game = assisted(phone, "same colour as the last card")
    phone.fast_forward(solver.card(card="7H"), solver.card(card="2D"))
    game.open_card(1)
    game.name_card("7", "clubs")
    phone.tap("It was 7 clubs")
    game.shows_tracks(main=[1], error=[2])
    expect(phone.notices).to_contain_text("2")


def test_a_spoken_guess_waits_for_the_master(phone):
    assisted(phone, "red")
    phone.fast_forward(solver.card(card="7H"), solver.card(card="2D"))
    phone.tap("Guess")
    phone.tap("Guess aloud")
    phone.is_prompted("Ana: answer Ben")
    phone.tap(re.compile(r"^2\+ "))
    phone.is_prompted("Ben: play card 3")
    expect(phone.page.get_by_role("region", name="Guesses")).to_contain_text("2+")


def test_a_guess_is_built_without_typing(phone):
    assisted(phone, "red and even")
    phone.fast_forward(solver.card(card="8H"), solver.card(card="2D"))
    phone.tap("Guess")
    Solver(phone).compose("Suit", "red")
    Solver(phone).compose("… and …")
    expect(phone.control("Guess the rule")).to_be_disabled()
    Solver(phone).compose("Rank", "even")
    phone.sees("Read as:")
    phone.tap("Guess the rule")
    phone.sees("Ben solved it")


def test_a_built_rule_leaves_the_browsers_storage_once_saved_and_can_be_changed_again(phone):
    game = Solver(phone.begin("solver", ["Ana", "Ben"], deck="standard-52"))
    phone.fast_forward(solver.start(referee="assisted"))
    phone.tap("Choose the rule")
    phone.tap("Lift the cover")
    game.compose("Rank", "prime")
    game.reads_as("prime")
    phone.tap("Save and cover")
    expect(phone.sheet).to_be_hidden()
    stored = phone.page.evaluate("({...localStorage})")
    assert [key for key, value in stored.items() if "prime" in value and "reference:" not in key] == []

    for name in ("Edit the rule", "Lift the cover", "Change it by tapping"):
        phone.tap(name)
    game.compose("… and …", "Suit", "red")
    game.reads_as(re.compile("prime.*red|red.*prime"))
    assert not [url for url in phone.requests if url.endswith("/rules/readings")]


def test_a_built_rule_leaves_the_browsers_storage_if_it_is_delivered_after_a_reload(phone):
    game = Solver(phone.begin("solver", ["Ana", "Ben"], deck="standard-52"))
    phone.fast_forward(solver.start(referee="assisted"))
    phone.tap("Choose the rule")
    phone.tap("Lift the cover")
    game.compose("Rank", "prime")
    game.reads_as("prime")
    phone.page.route("**/secret", lambda route: route.abort())
    phone.tap("Save and cover")
    expect(phone.sheet).to_be_hidden()
    phone.page.reload()
    phone.sees("Not saved")
    phone.page.unroute("**/secret")
    expect(game.peek_button).to_be_visible()
    phone.page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('outbox:'))")
    stored = phone.page.evaluate("({...localStorage})")
    assert [key for key, value in stored.items() if "prime" in value and "reference:" not in key] == []
    assert "prime" in phone.api("GET", "/rounds/1/secret")["rule"]


def test_a_misspelt_rule_stays_secret_and_unsaved_until_a_tap_mends_it(phone):
    assisted(phone, "red")
    phone.tap("Edit the rule")
    phone.tap("Lift the cover")
    expect(phone.field("The rule")).to_have_value("red")
    phone.field("The rule").fill("even and haerts")
    expect(phone.sheet.locator(".offer").first).to_have_text("An even heart.")
    phone.tap("Save and cover")
    expect(phone.notices).to_contain_text("Not saved. Pick the reading")
    phone.close_sheet()
    assert not phone.holds_anywhere("haerts")

    phone.tap("Edit the rule")
    phone.tap("Lift the cover")
    phone.sees("This change is not saved. The rule in force is: red")
    phone.tap("An even heart.", phone.sheet.locator(".read-back"))
    expect(phone.field("The rule")).to_have_value("An even heart.")
    phone.tap("Drop the change")
    expect(phone.field("The rule")).to_have_value("red")


def test_a_human_master_with_no_deck_takes_a_suggested_rule(phone):
    phone.begin("solver", ["Ana", "Ben"]).fast_forward(solver.start())
    phone.tap("Write the rule down (optional)")
    phone.tap("Lift the cover")
    idea = phone.page.get_by_role("region", name="Suggested rules").get_by_role("listitem").first
    text = idea.inner_text()
    idea.click()
    phone.tap("Save and cover")
    expect(phone.sheet).to_be_hidden()
    assert phone.api("GET", "/rounds/1/secret")["rule"] == text


def test_in_another_language_a_rule_is_picked_changed_and_guessed_without_english(new_phone, tmp_path):
    said = pseudo.disguised

    def tap(*names):
        for name in names:
            phone.tap(said(name))

    with pseudo.server(tmp_path) as server:
        phone = new_phone(server, locale=pseudo.CODE).begin("solver", ["Аня", "Боря"], deck="shapes")
        game = Solver(phone)
        tap("The app", "Start round 1, judged by the app", "Choose the rule", "Lift the cover", "Suggest one")
        phone.sheet.locator("button.row").first.click()
        expect(phone.sheet.locator(".composer .parts.panel")).to_be_visible()
        tap("Save and cover", "Edit the rule", "Lift the cover", "Change it by tapping", "Start again")
        game.compose(said("Colour"), said("red"))
        game.reads_as(said("Red"))
        tap("Save and cover")
        for card in (("red", "star", "1"), ("blue", "circle", "3")):
            game.name_card(*map(said, card))
            phone.tap(said(f"Play {' '.join(card)}"))
        tap("Guess")
        game.guess_box.fill("жук")
        phone.sees(said("The referee finds no rule in this."))
        assert pseudo.english_in(phone.page.locator("#app").inner_text(), but=["SOLVER"]) == []
        tap("Build it by tapping")
        game.compose(said("Colour"), said("red"))
        game.reads_as(said("Red"))
        tap("Guess the rule")
        expect(phone.page.locator(".outcome.solved")).to_contain_text(said("Red"))


def test_picking_a_reading_takes_down_the_refusal(phone):
    assisted(phone, "red")
    phone.tap("Edit the rule")
    phone.tap("Lift the cover")
    expect(phone.field("The rule")).to_have_value("red")
    phone.field("The rule").fill("haerts")
    phone.tap("Save and cover")
    expect(phone.notices).to_contain_text("Not saved")
    phone.sheet.locator(".offer").first.click()
    expect(phone.notices).to_have_count(0)
