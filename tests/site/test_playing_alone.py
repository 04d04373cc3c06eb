"""One phone, no laptop and no signal."""

import json
import re
import subprocess
import sys
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser.pages.phone import Phone
from tests.browser.pages.solver import Solver
from tests.browser.pages.unsolved import Unsolved
from tests.support.client import Client
from tests.support.contract import ROOT
from tests.support.server import Server

NEEDS_A_SERVER = re.compile(r"Invite|Join|\bTV\b|server|[Ll]ink|challenge")


def test_the_pub(phone, new_phone, host, chromium, tmp_path):
    host.lost_once = {"de.json"}  # Only the service worker asks for it, so its first download fails.
    phone.open().sees("Add Tableside to the Home Screen first")
    phone.wait_until_kept()
    assert not host.lost_once
    expect(phone.page.get_by_text("Still downloading")).to_have_count(0)
    assert [url for url in phone.requests if not url.startswith((phone.origin, "data:", "blob:"))] == []
    host.stop()

    phone.switch_on().open().tap_row("Just score")
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    Unsolved(phone).mark_paper("right", 1, 2, 3)
    first_backup = phone.download(lambda: phone.tap("Keep the result"))
    assert re.fullmatch(r"tableside-\d{4}-\d\d-\d\d-\d{4}\.db", first_backup.suggested_filename)
    phone.shows_scores("Chapter 1", {"The team": 6})
    case = phone.saved

    game = Solver(phone.start_game("SOLVER", deck="Playing cards"))
    phone.tap("The app")
    for label in ("Start round 1, judged by the app", "Choose the rule", "Lift the cover"):
        phone.tap(label)
    phone.field("The rule").fill("red")
    phone.sees("Read as:")
    phone.tap("Save and cover")
    game.play_named("7", "hearts")
    phone.is_prompted("Ben: play card 2")

    phone.kill()
    phone.switch_on().open().tap(re.compile("^SOLVER.*Ana"))
    game.play_named("K", "spades")
    game.shows_tracks(main=[1], error=[2])
    phone.download(lambda: game.ask_referee("hearts or diamonds"))  # A Casual game has no end to wait for.
    phone.sees("Ben solved it at card 2")

    phone.switch_on().open("score")
    expect(phone.control("Chapter 2")).to_be_checked()
    Unsolved(phone).mark_paper("right", 1)
    backup = tmp_path / "backup.db"
    phone.download(lambda: phone.tap("Keep the result")).save_as(backup)
    phone.shows_scores("Chapter 2", {"The team": 2})
    phone.open(f"play/{case['id']}/history")
    export = phone.download(lambda: phone.tap_row("Save the whole game")).path()

    subprocess.run(
        [sys.executable, "-m", "tableside", "restore", backup, "--data", tmp_path / "club"], check=True
    )
    with Server(tmp_path / "club") as club:
        scores = Client(club.url, case["token"]).send("GET", f"/sessions/{case['id']}/scores").ok()
        assert [chapter["standings"][0]["points"] for chapter in scores["breakdown"]] == [6, 2]
        at_the_club = Phone(chromium, club).open("history")
        at_the_club.field("Import a saved game").set_input_files(export)
        at_the_club.shows_scores("Chapter 2", {"The team": 2})
        and_back = json.dumps(at_the_club.api("GET", "/export")).encode()
        at_the_club.close()

    host.start()
    other = new_phone().open("backups")
    other.field("Restore a backup").set_input_files(backup)
    other.tap(re.compile("^SOLVER.*Ana"))
    other.tap("Start round 2, judged by the app")
    other.is_prompted("Ben:")
    file = {"name": "case.json", "mimeType": "application/json", "buffer": and_back}
    other.open("history").field("Import a saved game").set_input_files(file)
    other.shows_scores("Chapter 2", {"The team": 2})


def test_names_are_typed_while_the_engine_loads_and_a_plain_game_needs_at_most_9_mb(new_phone, host):
    host.held_back = (".pack",)
    phone = new_phone(service_workers="block")
    phone.set_up("SOLVER", ["Ana", "Ben"])
    expect(phone.page.locator(".engine-progress")).to_be_visible()
    phone.tap("Start the game")
    host.let_through.set()
    for label in ("Start round 1", "Main track"):
        phone.tap(label)
    phone.is_prompted("Ben: play card 2")
    phone.start_game("Unsolved").tap("Start chapter 1")
    Unsolved(phone).display(2)
    phone.is_prompted("Round 2 of 18")
    expect(phone.page.locator(".engine-progress")).to_have_count(0)
    assert sum(host.sent.values()) <= 9_000_000


def test_the_daily_puzzle_and_its_pile_are_the_same_as_on_a_server(new_phone, quick_client):
    def puzzle(call, day):
        code, deck = map(call("GET", f"/challenges/daily?date={day}").get, ("code", "deck"))
        made = call("POST", "/sessions", {"game": "solver", "players": [{"name": "Ana"}], "deck": deck})
        rounds, token = f"/sessions/{made['session']['id']}/rounds", made["token"]
        hands = [call("POST", rounds, {"challenge": code, "dealt": True}, token)["round"]["hand"]]
        call("POST", f"{rounds}/1/cards", {"card": hands[0][0]}, token)
        ended = call("PATCH", f"{rounds}/1", {"concede": True}, token)["round"]
        return (
            code,
            deck,
            hands,
            ended["hand"],
            [card["card"] for card in ended["cards"]],
            ended["outcome"]["rule"],
        )

    def on_a_server(method, path, body=None, token=None):
        return quick_client.using(token).send(method, path, body).ok()

    phone = new_phone(service_workers="block").open().wait_for_engine()
    for day in (date(2027, 1, 1) + timedelta(days) for days in range(30)):
        assert puzzle(phone.call, day) == puzzle(on_a_server, day)


def test_all_else_works_offline_and_nothing_asks_for_a_server(phone, host):
    def shows_nothing_of_a_server():
        expect(phone.page.locator(".loading")).to_have_count(0)
        labels = phone.page.locator("[aria-label]").evaluate_all("all => all.map((one) => one.ariaLabel)")
        assert NEEDS_A_SERVER.findall(" ".join([phone.page.inner_text("body"), *labels])) == []

    phone.open().wait_until_kept()
    host.stop()
    shows_nothing_of_a_server()
    phone.tap_row("Practise")
    hand = phone.page.get_by_role("group", name="Your hand").get_by_role("button")
    phone.tap(hand.first.locator(".unseen").text_content())
    expect(phone.page.locator(".tracks .caption").get_by_text("#2")).to_be_visible()

    phone.open().tap_row("Today’s puzzle")
    expect(hand).to_have_count(8)

    phone.open("deck").page.locator("input[type=file]").set_input_files(
        ROOT / "tests/games/solver/decks/files/plain.xlsx"
    )
    phone.sees(re.compile(r"\d+ cards"))

    phone.start_game("Unsolved")
    shows_nothing_of_a_server()
    phone.menu("Players")
    shows_nothing_of_a_server()
    phone.close_sheet()
    phone.tap("Menu")
    shows_nothing_of_a_server()
    phone.tap_row("Make a group of these players")
    phone.sees("2 members")
    shows_nothing_of_a_server()
    group = phone.page.url.split("/#/")[1]
    phone.tap("Standings")
    shows_nothing_of_a_server()

    phone.open().tap("Language")
    phone.tap("Deutsch")
    expect(phone.page.locator("html")).to_have_attribute("lang", "de")
    phone.open(group).sees("2 Mitglieder")
    prompts = {
        phone.page.evaluate(
            """async (code) => {
                const request = {method: 'GET', headers: {'Accept-Language': code}};
                return (await (await tablesideEngine.fetch('/api/v1/none', request)).json()).detail;
            }""",
            code,
        )
        for code in ("en", "de", "es", "fr", "pt")
    }
    assert len(prompts) == 5


def test_a_phone_that_has_only_part_of_the_site_says_so_and_no_move_is_held_up(new_phone, host):
    phone = new_phone(service_workers="block")
    phone.open().sees("Still downloading")
    phone.start_game("SOLVER", deck="Playing cards").tap("The app")
    phone.page.evaluate("tablesideEngine.records.saved()")

    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    host.held_back = (".pack",)
    phone.page.reload()
    phone.tap("Start round 1, judged by the app")
    phone.sees("Starting. Your move is kept.")
    host.let_through.set()
    for label in ("Choose the rule", "Lift the cover"):
        phone.tap(label)

    host.stop()
    phone.field("The rule").fill("red")
    phone.tap("Save and cover")
    expect(phone.notices).to_contain_text("not on this phone yet")
    expect(phone.field("The rule")).to_have_value("red")
    phone.close_sheet()
    phone.menu("Void")
    Unsolved(phone).agree()
    expect(phone.page.locator(".outcome.void")).to_be_visible()
