"""SOLVER with a careless table: typing is kept, secrets stay so, and every phone says the same."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import solver
from tests.browser.pages.phone import SMALL
from tests.browser.pages.solver import Solver

RULE = "only zanzibar"
SPY_ON_GLIMPSES = """new MutationObserver(() => (window.glimpsed ||= !!document.querySelector('.glimpse')))
    .observe(document.body, {childList: true, subtree: true})"""
KEYS_IN_ROWS = """(keys) => Object.values(Object.groupBy(keys, (key) => key.getBoundingClientRect().top))
    .map((row) => row.length)"""


@pytest.fixture
def ana(phone):
    """The Master. Ben has played card 2, and may guess."""
    phone.begin("solver", ["Ana", "Ben"])
    phone.fast_forward(solver.start(), solver.card("main"), solver.card("main"))
    return phone


@pytest.fixture
def ben(ana, new_phone):
    return new_phone().join(ana, "Ben")


def types_a_guess(phone, text):
    phone.tap("Guess")
    Solver(phone).guess_box.fill(text)


def is_recorded_once(ana, ben, text, face):
    expect(Solver(ana).guesses).to_have_text([re.compile(f"{re.escape(face)}.*{text}", re.DOTALL)])
    ana.fast_forward(solver.card("main"))
    ben.catch_up()
    ben.tap("Guess")
    expect(Solver(ben).guess_box).to_have_value("")


def test_only_a_still_hold_shows_the_rule(new_phone):
    phone = new_phone(has_touch=True, viewport=SMALL)
    game = Solver(phone.begin("solver", ["Ana", "Ben"]))
    phone.fast_forward(solver.start(), solver.rule(RULE), solver.card("main"), *solver.turns(20))
    phone.page.evaluate(SPY_ON_GLIMPSES)
    devtools = phone.context.new_cdp_session(phone.page)

    def touch(kind, down=None):
        points = [] if down is None else [{"x": box["x"] + 60, "y": box["y"] + 20 + down}]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    phone.page.locator("main").evaluate("main => main.scrollTo(0, 0)")
    box = game.peek_button.bounding_box()
    touch("touchStart", 0)
    for down in range(-20, -140, -20):
        touch("touchMove", down)
    phone.page.wait_for_timeout(600)
    touch("touchEnd")
    assert not phone.page.evaluate("window.glimpsed")
    assert phone.page.locator("main").evaluate("main => main.scrollTop") > 0

    box = game.peek_button.bounding_box()
    touch("touchStart", 0)
    touch("touchMove", 3)
    expect(game.glimpse).to_have_text(RULE)
    touch("touchEnd")
    expect(game.glimpse).to_be_hidden()


def test_the_master_writes_and_peeks_without_the_wifi(ana):
    def peeks(text):
        Solver(ana).peek_button.focus()
        ana.page.keyboard.down("Space")
        expect(Solver(ana).glimpse).to_contain_text(text)
        ana.page.keyboard.up("Space")

    ana.tap("Write the rule down (optional)")
    ana.tap("Lift the cover")
    ana.field("The rule").fill(RULE)
    with ana.cut_off():
        ana.tap("Save and cover")
        expect(ana.sheet).to_be_hidden()
        assert not ana.holds_anywhere(RULE)
        peeks(RULE)
    expect(ana.page.get_by_text("Not saved")).to_be_hidden()
    with ana.cut_off():
        peeks(RULE)
    ana.page.reload()
    expect(Solver(ana).peek_button).to_be_visible()
    with ana.cut_off():
        peeks("Can’t reach the server")


def test_a_guess_that_is_sent_first_is_shown_to_the_master(ana, ben):
    ana.tap("Guess")
    types_a_guess(ben, "anything blue")
    ben.tap("Send to the Master")
    ana.is_prompted("Ana: answer Ben")
    expect(ana.sheet).to_be_hidden()
    ana.sees("anything blue", ana.page.locator(".dock"))
    ana.tap(re.compile("^1 "))
    is_recorded_once(ana, ben, "anything blue", "1")


@pytest.mark.parametrize("button", ["Save the text", "Close"])
def test_a_guess_that_is_answered_while_it_is_typed_keeps_its_text(ana, ben, button):
    types_a_guess(ben, "anything")
    Solver(ana).guess("2+")
    ben.sees("The Master has answered: 2+")
    ben.page.keyboard.type(" blue")
    ben.tap(button, ben.sheet)
    is_recorded_once(ana, ben, "anything blue", "2+")


def test_a_half_typed_guess_is_asked_about_after_a_reload(ana, ben):
    types_a_guess(ben, "anything bl")
    ben.page.reload()
    Solver(ana).guess("0")
    ben.sees("recorded without this text")
    assert ana.api("GET")["round"]["guesses"][0]["text"] is None
    ben.tap("Add it to the guess")
    is_recorded_once(ana, ben, "anything bl", "0")


@pytest.mark.parametrize("master_answers_too", [False, True])
def test_a_guess_made_offline_shows_as_pending_and_outlasts_a_reload(ana, ben, master_answers_too):
    types_a_guess(ben, "anything blue")
    ben.page.route("**/guesses", lambda route: route.abort())
    ben.tap(re.compile("^1 "), ben.sheet)
    expect(Solver(ben).latest_answer).to_contain_text(re.compile("1.*anything blue.*Not saved yet"))
    ben.page.reload()
    ben.sees("Not saved yet")
    if master_answers_too:
        Solver(ana).guess("1")
        ana.is_prompted("play card 3")
    ben.page.unroute("**/guesses")
    is_recorded_once(ana, ben, "anything blue", "1")


def test_a_label_or_a_name_goes_along_when_its_card_is_moved(ana):
    game = Solver(ana)
    game.open_card(2)
    ana.field("What is on it? (optional)").fill("blue star")
    ana.close_sheet()
    game.open_card(2)
    ana.tap("Move to the error track")
    expect(game.track("Error track")).to_contain_text("blue star")

    ana.begin("solver", ["Ana", "Ben"], deck="standard-52").fast_forward(solver.start(), solver.card("main"))
    game.open_card(1)
    game.name_card("7", "clubs")
    ana.tap("Move to the error track")
    expect(game.track("Error track")).to_contain_text("7 clubs")


def test_typed_text_that_a_tap_replaces_can_be_put_back(phone):
    typed = "red and even or spades"
    phone.begin("solver", ["Ana", "Ben"], deck="standard-52").fast_forward(solver.start(referee="assisted"))
    phone.tap("Choose the rule")
    phone.tap("Lift the cover")
    phone.field("The rule").fill(typed)
    for replace in (
        lambda: phone.tap("An even red card, or a spade."),
        lambda: (phone.tap("Build it by tapping"), Solver(phone).compose("Suit", "hearts")),
        lambda: (phone.tap("Suggest one"), phone.sheet.locator("button.row").first.click()),
    ):
        replace()
        phone.tap(f"Put back “{typed}”")
        expect(phone.field("The rule")).to_have_value(typed)


def test_points_are_asked_for_before_a_winner_is_named_and_then_kept(phone):
    phone.begin("solver", ["Ana", "Ben"], mode="competitive", house_rules={"points": "manual"})
    first = ("PATCH", "/rounds/1", {"points": {phone.api("GET")["players"][0]["id"]: 3}})
    phone.fast_forward(*solver.solved_round(1), first, *solver.solved_round(2))
    phone.is_prompted("Enter the points of round 2")
    expect(phone.page.get_by_text(re.compile("wins"))).to_have_count(0)
    phone.tap("Enter points", phone.page.locator(".dock"))
    phone.field("Ben").fill("9")
    phone.page.reload()
    phone.tap("Enter points")
    phone.tap("Save the points")
    expect(phone.page.locator(".winners")).to_have_text(re.compile("Ben.? wins"))
    expect(phone.page.locator(".winners")).to_be_in_viewport(ratio=1)
    phone.sees("Ben wins the match", phone.page.locator(".dock [aria-live]"))
    for face in ("1", "Solver!"):
        phone.tap("Change guess 1")
        phone.tap(face, phone.sheet)
        phone.tap("Save")
        expect(phone.sheet).to_be_hidden()
    phone.shows_scores("Points", {"Ben": 9, "Ana": 3})


def test_the_master_is_asked_for_the_rule_and_a_late_reveal_is_announced(ana, ben):
    ana.fast_forward(solver.rule(RULE))
    Solver(ben).guess("Solver!")
    for player in (ana, ben):
        player.is_prompted("Ana: reveal the rule")
    expect(ben.control("Reveal the rule")).to_have_count(0)
    ben.fast_forward(*solver.solved_round(2))
    ana.is_prompted("Ben: tell everyone the rule")
    ana.menu("Scores and history")
    ana.tap_row("Round 1")
    ben.sees("Ana has yet to reveal the rule of round 1")
    ana.tap("Reveal the rule of round 1", ana.sheet)
    ana.confirm("Reveal the rule")
    ana.sees(RULE, ana.sheet)
    ben.sees(RULE, ben.page.locator(".dock"))


def test_the_winner_of_a_match_is_named_first_and_once(phone):
    phone.begin("solver", ["Ana", "Ben"], mode="competitive")
    phone.fast_forward(*solver.solved_round(1), *solver.solved_round(2, plain_turns=2))
    expect(phone.page.locator("main .column > *").first).to_have_text(re.compile("Ben.? wins"))
    expect(phone.page.locator("main").get_by_text("wins")).to_have_count(1)
    phone.sees("Ana solved it", phone.page.locator(".outcome"))
    expect(phone.prompt).to_have_text("Ben: tell everyone the rule.")


def test_a_watching_phone_is_told_a_rounds_result_once(ana, new_phone):
    watcher = new_phone().scan(ana.api("GET", "/invitation")["join_url"])
    watcher.sees("Who are you?")
    expect(watcher.page.locator(".dock")).to_be_hidden()
    watcher.tap("Just watch")
    Solver(ana).guess("Solver!")
    watcher.sees("Ben solved it", watcher.page.locator(".outcome"))
    expect(watcher.prompt).to_have_text("Ana: tell everyone the rule. Ben is due to be Master.")


def test_the_number_of_each_seat_stays_on_one_line(phone):
    phone.set_up("SOLVER", "ABCDEFGHIJK")
    heights = phone.page.locator(".names li").evaluate_all(
        "(seats) => seats.map((seat) => getComputedStyle(seat, '::before').height)"
    )
    assert heights == heights[:1] * 12


def test_a_win_after_the_rule_was_shown_is_marked(phone):
    phone.begin("solver", ["Ana"], deck="standard-52")
    phone.fast_forward(solver.start(referee="computer"), solver.card(card="7H"), solver.card(card="2D"))
    rule = phone.api("PATCH", "/rounds/1", {"concede": True})["round"]["outcome"]["rule"]
    phone.sees("Nobody solved it")
    expect(phone.page.locator("main")).not_to_contain_text("Unsolved")
    phone.fast_forward(("POST", "/undo", None), solver.guess(text=rule))
    phone.sees("Ana solved it at card 2, after the rule was shown", phone.page.locator(".outcome"))
    phone.menu("Scores and history")
    phone.sees("Round 1: Ana solved it at card 2, after the rule was shown")


def test_a_changed_rule_shows_the_cards_against_it_before_it_is_saved(phone):
    phone.begin("solver", ["Ana", "Ben"], deck="standard-52")
    phone.fast_forward(solver.start(referee="assisted"), solver.rule("red"))
    phone.fast_forward(solver.card(card="8H"), solver.card(card="3D"))
    phone.tap("Edit the rule")
    phone.tap("Lift the cover")
    phone.field("The rule").fill("even")
    phone.sheet.get_by_role("button", name=re.compile("^Save")).click()
    phone.sees("This rule contradicts card 2")
    expect(phone.sheet.locator(".marked")).to_contain_text("3 diamonds")
    assert phone.api("GET", "/rounds/1/secret")["rule"] == "red"
    phone.tap("Save it anyway")
    expect(phone.sheet).to_be_hidden()
    assert phone.api("GET", "/rounds/1/secret")["rule"] == "even"


def test_every_phone_plans_the_next_round_alike(phone, new_phone):
    phone.begin("solver", ["Ana", "Ben", "Cai"], mode="competitive", deck="shapes")
    ben = new_phone().join(phone, "Ben")
    phone.tap("The app")
    phone.tap("Start round 1, judged by the app")
    phone.menu("Give up")
    phone.confirm("Give up")
    expect(ben.control("Start round 2, judged by the app")).to_be_visible()
    expect(ben.field("Next Master").get_by_role("option")).to_have_text(["Ben", "Cai"])


def test_the_prompt_follows_the_choice_of_master(phone):
    phone.begin("solver", ["Ana", "Ben"], deck="shapes")
    phone.field("Next Master").select_option(label="Ben")
    expect(phone.prompt).to_contain_text("Ben")
    phone.tap("Computer Master")
    expect(phone.prompt).to_contain_text("computer")
    expect(phone.prompt).not_to_contain_text(re.compile("Ana|Ben"))


def test_cards_have_one_number_when_the_opening_card_does_not_count(phone):
    game = Solver(phone.begin("solver", ["Ana", "Ben"], house_rules={"opening_card_counts": False}))
    phone.fast_forward(solver.start(), solver.card("main"), solver.card("error"), solver.guess("one"))
    expect(phone.prompt).to_have_text("Ben: play card 2 of 25.")
    game.shows_tracks(main=[0], error=[1])
    expect(game.guesses).to_contain_text("after card 1")
    game.open_card(1)
    expect(phone.sheet).to_have_accessible_name("Card 1")
    phone.tap("Move to the main track")
    expect(phone.notices).to_contain_text("ard 1 moved")


def test_no_key_is_left_alone_and_no_word_is_broken(phone):
    colours = ["crimson", "turquoise", "lavender", "chartreuse", "aquamarine", "goldenrod"]
    attributes = [{"name": "colour", "values": colours}, {"name": "size", "values": list(range(1, 9))}]
    deck = phone.call("POST", "/decks", {"attributes": attributes})
    phone.begin("solver", ["Ana", "Christopher", "Maximiliane", "Ben"], deck=deck["id"])
    phone.fast_forward(solver.start())
    phone.fast_forward(solver.card("main", label="hippopotamus in a waistcoat"))
    for name, rows in (("Colour", [3, 3]), ("Size", [4, 4])):
        keys = phone.page.get_by_role("group", name=name).get_by_role("button")
        assert keys.evaluate_all(KEYS_IN_ROWS) == rows
    assert phone.broken_words() == []
