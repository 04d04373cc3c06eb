"""Claiming and asking for seats. No tap leads to a rival's secret without a question that names it."""

import re
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tableside.app import build_app
from tableside.settings import Settings
from tests.browser.pages import solver, unsolved
from tests.browser.pages.crawler import Crawler
from tests.browser.pages.phone import Phone
from tests.support.in_process import served
from tests.support.server import eventually

FOUR = ["Ana", "Ben", "Cleo", "Dev"]
SECRETS = {"a": "aardvark", "b": "bilberry"}
TAP_EACH_NEW_YES = """() => {
    window.tapped = new Set();
    new MutationObserver(() => {
        for (const yes of document.querySelectorAll(".request .chip:last-child")) {
            if (!tapped.has(yes.textContent)) yes.click();
            tapped.add(yes.textContent);
        }
    }).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""


def note(team):
    return "PUT", f"/chapters/1/notes/{team}", {"text": SECRETS[team]}


def seats(phone):
    return [
        player["name"] for player in phone.api("GET")["players"] if player["device"] == phone.saved["device"]
    ]


def arrive(new_phone, host):
    return new_phone().scan(host.api("GET", "/invitation")["join_url"])


def two_teams(phone, new_phone):
    ben = new_phone().join(phone.begin("unsolved", FOUR, mode="teams"), "Ben")
    phone.fast_forward(unsolved.START, note("a"))
    ben.fast_forward(note("b"))
    return ben


def test_joining_takes_one_tap_and_a_late_team_mate_asks_for_his_seat(phone, new_phone):
    ben = arrive(new_phone, phone.begin("unsolved", FOUR, mode="teams"))
    team_b = ben.page.get_by_role("group", name="Team B")
    expect(team_b.get_by_role("button")).to_have_text(["Ben", "Dev"])
    with ben.counting_taps() as taps:
        ben.tap("Ben")
        ben.sees("You are Ben")
    assert taps.count == 1
    phone.sees("Holds the seats of Ana and Cleo")
    phone.tap("I am Ana")
    phone.sees("You are Ana (host)")
    ben.menu("Players and phones")
    expect(ben.control(re.compile("(Ana|Cleo)$"), ben.sheet)).to_have_count(0)
    ben.close_sheet()

    ben.fast_forward(unsolved.START, note("b"))
    ben.tap("Team B’s clues")
    dev = arrive(new_phone, phone)
    dev.tap("Ask for Dev’s seat")
    dev.sees("This is Phone 3")
    ben.sees("It would open the clues, notes and answers of Team B.", ben.sheet)
    ben.tap("Give it to Phone 3")
    dev.sees("You are Dev")
    assert [seats(each) for each in (phone, ben, dev)] == [["Ana"], ["Ben"], ["Dev"]]
    expect(phone.page.get_by_text("asks for")).to_have_count(0)


def test_two_teams_on_two_phones_cannot_reach_each_others_secrets_by_any_tap(phone, new_phone):
    ben = two_teams(phone, new_phone)
    phones = {"a": phone, "b": ben}

    def crawl(own, rival, but=()):
        device, team = phones[own], FOUR["ab".index(own) :: 2]
        crawler = Crawler(device)
        for _ in crawler.every_tap(but):
            assert not device.holds_anywhere(SECRETS[rival]), crawler.trail
        assert SECRETS[own] in crawler.received
        assert SECRETS[rival] not in crawler.received
        assert crawler.seats_asked_for <= set(team)
        return crawler.tapped

    # The menu is the same in both phases, and is crawled in the one with more to hide.
    for team, rival in ("ab", "ba"):
        assert {"Undo", "Put away"} <= crawl(team, rival, but=["Menu"])
    phone.fast_forward(unsolved.TO_THE_QUESTIONS, unsolved.answer("a", 1, SECRETS["a"]))
    ben.fast_forward(unsolved.answer("b", 1, SECRETS["b"]))
    for team, rival in ("ab", "ba"):
        reached = {f"Team {team.upper()}: type answers", "Players and phones", "Save the whole game"}
        assert reached <= crawl(team, rival)


def test_the_host_takes_a_rival_teams_seats_only_after_a_question_and_the_table_is_told(phone, new_phone):
    ben = two_teams(phone, new_phone)
    phone.menu("Players and phones")
    phone.tap("Move every seat to this phone")
    phone.sees("Phone 1 would be able to read the clues, notes and answers of Team B")
    assert seats(phone) == ["Ana"]
    phone.confirm("Open it")
    ben.sees("This opened the clues, notes and answers of Team B.")


def test_a_phone_that_lost_its_storage_gets_back_into_a_game_that_nobody_else_is_in(chromium, tmp_path):
    app = build_app(Settings(tmp_path))
    with served(app) as server, closing(Phone(chromium, server)) as phone:
        phone.begin("unsolved", FOUR, mode="teams").fast_forward(unsolved.START, note("a"), note("b"))
        link = phone.api("GET", "/invitation")["join_url"]
        phone.page.evaluate("localStorage.clear()")
        phone.page.goto("about:blank")
        phone.scan(link).tap("Ask for Ana’s seat")
        phone.tap("Take over")
        phone.sees("once the host has been away for two minutes")
        app.extensions["tableside"].last_seen.clock = lambda: time.time() + 130
        phone.tap("Take over")
        phone.tap("Give it to Phone 2")
        phone.sees("You are Ana (host)")
        assert phone.api("GET", "/chapters/1/notes/a")["text"] == SECRETS["a"]
        assert phone.errors == []


def test_requests_come_one_at_a_time_and_ignore_a_tap_that_was_already_on_its_way(phone, new_phone):
    phone.begin("unsolved", FOUR, mode="teams").claim("Ana").fast_forward(unsolved.START, note("b"))
    phone.page.evaluate(TAP_EACH_NEW_YES)
    ben, dev = arrive(new_phone, phone), arrive(new_phone, phone)
    for asker, name in ((ben, "Ben"), (dev, "Dev")):
        asker.tap(f"Ask for {name}’s seat")
        asker.sees(f"has asked for {name}’s seat")
    phone.catch_up()
    assert phone.page.locator(".request").count() == 1
    phone.sees("asks for Ben's seat")
    phone.tap("Decline")
    phone.sees("asks for Dev's seat")
    phone.tap("Decline")
    dev.sees("was declined")
    assert phone.page.evaluate("window.tapped.size") == 2
    assert seats(ben) == seats(dev) == []


def test_of_several_undos_only_the_last_is_shown(phone, new_phone):
    ben = new_phone().join(phone.begin("unsolved", FOUR), "Ben")
    phone.fast_forward(unsolved.START, *[("POST", "/chapters/1/rounds", {"displayed": n}) for n in (1, 2, 3)])
    for round in (3, 2, 1):
        phone.fast_forward(("POST", "/undo", {}))
        ben.sees(f"Took back: Round {round}")
    expect(ben.notices.filter(has_text="Took back")).to_have_count(1)


def test_a_replacement_phone_asks_for_the_masters_seat_and_stays_one_phone(phone, new_phone):
    ben = new_phone().join(phone.begin("solver", FOUR), "Ben")
    ben.fast_forward(solver.start(master=ben.api("GET")["players"][1]["id"]), solver.rule("only stars"))
    spare = arrive(new_phone, phone)
    spare.sees("This is Phone 3")
    spare.scan(phone.api("POST", "/invitation", {})["join_url"])
    spare.tap("Ask for Ben’s seat")
    phone.tap("Decline")
    spare.sees("Your request for Ben’s seat was declined.")
    spare.tap("Ask for Ben’s seat")
    phone.tap("Give it to Phone 3")
    spare.sees("You are Ben")
    spare.sees("old to peek")
    assert len(phone.api("GET", "/devices")["items"]) == 3


def test_a_name_picked_offline_is_pending_and_a_wrong_one_is_given_back(phone, new_phone):
    guest = arrive(new_phone, phone.begin("unsolved", FOUR, mode="teams"))
    guest.sees("Who are you?")
    with guest.cut_off():
        guest.tap("Ben")
        guest.sees("Not saved yet")
        expect(guest.control("Ana")).to_be_disabled()
    guest.sees("You are Ben")
    guest.menu("Give the seat back")
    phone.sees("Everyone’s phone")
    guest.tap("Cleo")
    guest.sees("You are Cleo")


def test_no_change_to_the_roster_or_its_undo_opens_a_rivals_notes_to_the_host(phone, new_phone):
    ben = two_teams(phone, new_phone)

    def change(name, *taps):
        phone.menu("Players and phones")
        phone.tap(f"Change {name}")
        phone.tap(*taps)
        phone.close_sheet()

    def add_eve():
        phone.menu("Players and phones")
        phone.field("New player").fill("Eve")
        phone.tap("Team B", phone.page.get_by_role("group", name="New player’s team"))
        phone.tap("Add")
        phone.close_sheet()

    team = phone.page.get_by_role("group", name="Team", exact=True)
    steps = [
        lambda: change("Cleo", "Team B", team),
        lambda: change("Dev", "Team A", team),
        phone.undo,
        add_eve,
        lambda: change("Dev", "Dev leaves the game"),
        lambda: change("Dev", "Dev comes back"),
        phone.undo,
        phone.undo,
        phone.undo,
    ]
    for step in steps:
        revision = phone.api("GET")["revision"]
        step()
        eventually(lambda before=revision: phone.api("GET")["revision"] > before)
        phone.catch_up()
        for device, rival in ((phone, "b"), (ben, "a")):
            with pytest.raises(AssertionError, match=r'"status": ?403'):
                device.api("GET", f"/chapters/1/notes/{rival}")
