"""Double taps, reloads, lost Wi-Fi, Back and an IME: each intended move is recorded once, and no other."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import solver, unsolved

NAMES = ["Ana", "Ben", "Cai"]
MISHAPS = ["none", "double tap", "reload", "cut", "cut, double tap and reload", "lost answer"]
API = re.compile("/api/v1/sessions/")


def log(phone):
    return [item["type"] for item in phone.api("GET", "/log")["items"]]


def carelessly(phone, name, mishap, dice):
    """Makes one move, with one thing going wrong around it."""
    gap = dice.choice([60, 150, 280, 400, 520])
    revision = phone.api("GET")["revision"]

    def lose_the_answer(route):
        route.fetch(url=route.request.url.replace(phone.origin, phone.server.url))
        route.abort()

    if mishap == "double tap":
        phone.double_tap(name, gap_ms=gap)
    elif mishap == "cut":
        with phone.cut_off():
            phone.tap(name)
            phone.sees("Not saved")
    elif mishap == "cut, double tap and reload":
        phone.page.route(API, lambda route: route.abort())
        phone.double_tap(name, gap_ms=gap)
        phone.page.reload()
        phone.sees("Not saved")
        phone.page.unroute(API)
    elif mishap == "lost answer":
        phone.page.route(re.compile("/(rounds|cards|actions)$"), lose_the_answer, times=1)
        phone.tap(name)
    else:
        phone.tap(name)
        if mishap == "reload":
            phone.page.reload()
    phone.page.wait_for_function(
        """([id, revision]) => !localStorage[`tableside:outbox:${id}`]
            && JSON.parse(localStorage[`tableside:session:${id}`]).session.revision > revision""",
        arg=[phone.saved["id"], revision],
    )


def play(phones, taps, dice):
    mishaps = MISHAPS * (len(taps) // len(MISHAPS))
    for name, mishap in zip(taps, dice.sample(mishaps, len(mishaps)), strict=True):
        phone = dice.choice(phones)
        phone.catch_up()
        carelessly(phone, name, mishap, dice)


def test_a_random_careless_chapter_records_each_round_once(phone, new_phone):
    dice = random.Random(1)
    ben = new_phone().join(phone.begin("unsolved", NAMES), "Ben")
    phone.fast_forward(unsolved.START)
    shown = dice.sample([0, 1, 2] * 3 + [0, 1, 1], 12)
    play([phone, ben], [f"Display {count or 'none'}" for count in shown], dice)
    assert [round["displayed"] for round in phone.api("GET", "/chapters/1/rounds")["items"]] == shown
    assert phone.api("GET")["chapter"]["locked"] == []


def test_a_random_careless_round_records_each_card_and_action_once(phone, new_phone):
    dice = random.Random(2)
    ben = new_phone().join(phone.begin("solver", NAMES), "Ben")
    phone.fast_forward(solver.start(), solver.card("main"))
    before = len(log(phone))
    tracks = [dice.choice(["main", "error"]) for _ in range(6)]
    play([phone, ben], [tap for track in tracks for tap in (f"{track.title()} track", "Draw")], dice)
    assert [card["track"] for card in phone.api("GET")["round"]["cards"][1:]] == tracks
    moves = log(phone)[before:]
    assert moves == moves[:2] * 6


@pytest.mark.parametrize("gap_ms", [280, 550])
def test_a_double_tap_does_not_press_what_appears_under_the_finger(phone, gap_ms):
    phone.set_up("SOLVER", NAMES)
    phone.double_tap("Start the game", gap_ms=gap_ms)
    phone.is_prompted("Ana is due")
    assert phone.api("GET")["round"] is None
    phone.fast_forward(solver.start(), solver.card("main"))
    for track in ("Main track", "Error track"):
        before = len(log(phone))
        phone.double_tap(track, gap_ms=gap_ms)
        phone.double_tap("Guess", gap_ms=gap_ms)
        phone.close_sheet()
        phone.double_tap("Draw", gap_ms=gap_ms)
        phone.is_prompted("play card")
        assert len(log(phone)) == before + 2

    phone.double_tap("Undo", gap_ms=gap_ms)
    assert len(log(phone)) == before + 2
    phone.double_tap(re.compile("^Undo: "), gap_ms=gap_ms)
    phone.is_prompted("draw")
    assert log(phone)[before + 2 :] == ["undo"]
    phone.tap("Menu")
    phone.double_tap("Delete this game", gap_ms=gap_ms)
    phone.double_tap("Cancel", gap_ms=gap_ms)
    expect(phone.sheet).to_have_accessible_name("Menu")


def test_a_quick_turn_on_two_different_buttons_counts_both(phone):
    phone.begin("solver", NAMES).fast_forward(solver.start(), solver.card("main"))
    phone.wait_for_buttons()
    start = phone.page.evaluate("Date.now() / 1000")
    for name, delay in (("Main track", 0), ("Draw", 0.2)):
        phone.page.wait_for_timeout(delay * 1000)
        expect(phone.control(name)).to_be_enabled()
        box = phone.control(name).bounding_box()
        phone.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, start + delay)
    phone.is_prompted("Cai: play card 3")


def test_a_tally_counts_taps_as_fast_as_people_count_and_drops_only_a_double_tap(phone):
    button = phone.open("score").control("Question 1: add a right answer")
    button.click(trial=True)
    box, start = button.bounding_box(), phone.page.evaluate("Date.now() / 1000")
    for delay in (0, 0.33, 0.6, 0.7, 1.03):
        phone.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, start + delay)
    expect(phone.control("Question 1: take back a right answer")).to_have_count(4)
    expect(phone.notices).to_have_count(0)


def test_back_closes_one_sheet_at_a_time_and_then_leaves_the_game(phone):
    phone.begin("solver", NAMES, title="Friday").menu("Delete this game")
    phone.sees(re.compile("This deletes “Friday” .*Ana, Ben and Cai"))
    phone.page.go_back()
    expect(phone.sheet).to_have_accessible_name("Menu")
    phone.page.go_back()
    expect(phone.sheet).to_be_hidden()
    expect(phone.prompt).to_be_visible()
    phone.tap("Menu")
    phone.close_sheet()
    phone.page.go_back()
    phone.sees("Start a game")


def test_the_enter_that_picks_a_word_submits_nothing(phone):
    def pick_a_word():
        """As Safari sends it: after the composition has ended, with the key code 229."""
        enter = {"key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
        phone.context.new_cdp_session(phone.page).send("Input.dispatchKeyEvent", {"type": "keyDown", **enter})

    phone.open("new/solver").field("Player 1").fill("さくら")
    pick_a_word()
    expect(phone.field("Player 1")).to_be_focused()
    phone.begin("solver", NAMES).menu("Players and phones")
    phone.field("New player").fill("はな")
    pick_a_word()
    phone.page.keyboard.insert_text("こ")
    phone.page.keyboard.press("Enter")
    phone.sees("はなこ")
    expect(phone.control("Change はなこ")).to_be_visible()
    assert len(phone.api("GET")["players"]) == 4


def test_a_queued_name_is_pending_and_returns_to_its_box_if_refused_after_a_reload(phone):
    phone.begin("solver", NAMES).menu("Players and phones")
    phone.page.route(API, lambda route: route.abort())
    phone.field("New player").fill("ben")
    phone.tap("Add")
    phone.page.reload()
    phone.menu("Players and phones")
    expect(phone.sheet.get_by_role("listitem").filter(has_text="Not saved yet")).to_contain_text("ben")
    expect(phone.field("New player")).to_have_value("")
    phone.sees("Can’t reach the server", phone.sheet)
    phone.page.unroute(API)
    expect(phone.field("New player")).to_have_value("ben")
    phone.sees("Phone 1 (this one)")
