"""History, exports and import, the owner's page and the table view."""

import json
import re
from urllib.parse import parse_qs, urlparse

import pytest
from playwright.sync_api import expect

from tests.browser.pages import solver, unsolved
from tests.browser.pages.solver import Solver
from tests.support.server import Server

NAMES = ["Ana", "Ben", "Cai"]


@pytest.fixture
def match(phone):
    phone.begin("solver", NAMES, mode="competitive", title="Friday")
    phone.fast_forward(*solver.solved_round(1, plain_turns=2), *solver.solved_round(2))
    phone.menu("Scores and history")
    return Solver(phone)


def test_history_has_a_chart_a_table_and_each_round_card_by_card(phone, match):
    expect(phone.page.get_by_role("figure").locator("> svg polyline")).to_have_count(3)
    expect(phone.page.get_by_role("row", name="Ben").get_by_role("cell")).to_have_text(["22", "2", "24"])
    phone.tap_row("Round 1: Ben solved it at card 4")
    match.shows_tracks(main=[1], error=[])
    for _ in range(3):
        phone.tap("Next card")
    match.shows_tracks(main=[1, 2, 3], error=[4])
    phone.tap("Previous card")
    match.shows_tracks(main=[1, 2, 3], error=[])


def test_an_earlier_round_is_revealed_and_corrected_from_the_history(phone, new_phone):
    ben = new_phone().join(phone.begin("solver", NAMES), "Ben")
    phone.fast_forward(solver.start(), solver.rule("only stars"), solver.card("main"))
    ben.fast_forward(("PATCH", "/rounds/1", {"concede": True}), solver.start())
    phone.menu("Scores and history")
    phone.tap_row("Round 1: Nobody solved it")
    phone.tap("Reveal the rule of round 1", phone.sheet)
    phone.confirm("Reveal the rule")
    phone.sees("only stars")
    Solver(phone).open_card(1)
    phone.tap("Move to the error track")
    expect(ben.notices.last).to_contain_text("Card 1 moved to the error track")


def test_the_computers_rule_of_a_void_round_is_revealed_later(phone):
    phone.begin("solver", ["Ana"], deck="shapes")
    against = solver.start(referee="computer")
    phone.fast_forward(against, ("PATCH", "/rounds/1", {"void": True}), against)
    phone.menu("Scores and history")
    phone.tap_row("Round 1: Void")
    phone.tap("Reveal the rule of round 1", phone.sheet)
    phone.confirm("Reveal the rule")
    expect(phone.sheet.locator(".secret-rule")).to_be_visible()


def test_the_printed_sheet_has_the_results_and_no_controls(phone, match):
    phone.page.emulate_media(media="print")
    phone.shows_scores("Points", {"Ben": 24, "Cai": 24, "Ana": 4})
    expect(phone.page.get_by_role("table")).to_be_visible()
    expect(phone.page.get_by_text("Keep a copy")).to_be_hidden()
    expect(phone.page.get_by_role("banner")).to_be_hidden()


def test_a_saved_game_is_imported_on_another_phone(phone, match, new_phone):
    other = new_phone().open("history")
    other.field("Import a saved game").set_input_files(
        phone.download(lambda: phone.tap_row("Save the whole game")).path()
    )
    other.shows_scores("Points", {"Ben": 24, "Cai": 24, "Ana": 4})
    other.tap("Start round 3")
    other.is_prompted("Cai: think of a rule")


def test_scores_go_to_a_spreadsheet_and_to_bg_stats(phone, match):
    scores = phone.download(lambda: phone.tap_row("Save the scores")).path()
    assert len(scores.read_text().splitlines()) == 1 + 2 * len(NAMES)
    link = phone.page.get_by_role("link", name="Log in BG Stats").get_attribute("href")
    play = json.loads(parse_qs(urlparse(link).query)["data"][0])
    assert {player["name"]: player["score"] for player in play["players"]} == {"Ana": 4, "Ben": 24, "Cai": 24}


def test_a_broken_file_gets_a_message_and_changes_nothing(phone):
    broken = {"name": "game.json", "mimeType": "application/json", "buffer": b'{"format_version": 1, "ga'}
    phone.open("history").field("Import a saved game").set_input_files(broken)
    expect(phone.notices).to_contain_text("JSON")
    phone.sees("No games yet")


def test_past_games_lists_each_result(phone, match):
    phone.begin("unsolved", ["Ana", "Ben"], mode="teams").fast_forward(
        *unsolved.scored_chapter(1, b=["right"])
    )
    phone.open().tap_row("Past games")
    expect(phone.page.locator(".session-link")).to_contain_text(
        ["Team B leads", "Ben and Cai share the lead"]
    )


def test_the_owner_shares_resumes_and_deletes_a_session(own_server, phone, new_phone):
    phone.begin("solver", NAMES, title="Friday")
    owner = new_phone().open(f"owner/{own_server.owner_key}")
    owner.sees("Friday")
    assert own_server.owner_key not in owner.page.url
    owner.tap("Share")
    owner.sees(phone.api("GET", "/invitation")["join_code"])
    owner.close_sheet()
    owner.tap("Resume as host")
    owner.sees("You host, with no seat")
    owner.tap("Move every seat to this phone")
    owner.sees("Everyone’s phone")
    owner.open().tap_row("Owner’s page")
    owner.tap("Delete")
    owner.confirm("Delete for good")
    owner.sees("No games on this server yet")
    phone.sees("This game was deleted")


def test_a_private_server_starts_games_only_for_its_owner(tmp_path, new_phone):
    with Server(tmp_path / "private", "--private") as server:
        phone = new_phone(server)
        phone.set_up("SOLVER", NAMES)
        phone.tap("Start the game")
        expect(phone.notices).to_contain_text("owner")
        phone.open(f"owner/{server.owner_key}").sees("No games on this server yet")
        phone.open("new/solver").tap("Start the game")
        phone.is_prompted("Ana is due")


def test_a_wrong_owners_key_is_named_as_such(phone):
    phone.open("owner/not-the-key").sees("That key is not this server’s")


def test_the_table_view_follows_play_and_shows_no_answers(phone, new_phone):
    phone.begin("unsolved", NAMES)
    tv = new_phone(viewport={"width": 1280, "height": 720}).scan(phone.api("GET", "/invitation")["watch_url"])
    phone.fast_forward(unsolved.START, ("POST", "/chapters/1/rounds", {"displayed": 2}))
    expect(tv.page.get_by_role("img", name="2 of 12 slots used")).to_be_visible()
    phone.fast_forward(unsolved.TO_THE_QUESTIONS, unsolved.answer("a", 1, "the miller"), unsolved.lock("a"))
    unsolved.Unsolved(phone).judge("the miller", "Right")
    tv.shows_scores("Chapter 1", {"The team": 2})
    assert not tv.holds_anywhere("the miller")
    expect(tv.page.get_by_role("button")).to_have_accessible_name("Language")  # Its only one.
    phone.api("POST", "/invitation", {"watch_key": True})
    tv.sees("This link no longer works")


def test_practice_pushes_neither_an_open_case_nor_its_players_aside(phone):
    phone.begin("unsolved", ["Ana", "Ben"], title="The mill")
    for path in ("practise", "puzzle"):
        expect(phone.open().page.locator(".box")).to_have_count(2)
        expect(phone.open(path).page.locator(".dealt button")).to_have_count(8)
    phone.open("new/solver").sees(re.compile("Again: .?Ana"))
    expect(phone.open().page.locator(".session-link b")).to_have_text(
        ["Daily puzzle", "Practice", "The mill"]
    )
    phone.open("history").tap_row("The mill")
    phone.tap("Carry on")
    expect(phone.control("Start chapter 1")).to_be_visible()


def test_a_backup_that_is_imported_as_a_game_is_named(phone):
    backup = {"name": "games.db", "mimeType": "application/octet-stream", "buffer": b"SQLite format 3\0\xff"}
    phone.open("history").field("Import a saved game").set_input_files(backup)
    expect(phone.notices).to_contain_text("That is a backup")
