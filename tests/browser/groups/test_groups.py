"""Groups: the same people, week after week."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import solver, unsolved
from tests.browser.pages.groups import card, evening, past_season, table_rows
from tests.support.client import Client
from tests.support.groups import Group


@pytest.fixture
def group(shared_server):
    made = Group(Client(shared_server.url), "Ana", "Ben", "Cai", "Dee")
    made.path = f"group/{made.id}/{made.client.token}"
    return made


def seats(phone):
    return [(one["name"], one["member"] is not None) for one in phone.api("GET")["players"]]


def counted(group, query=""):
    return {name: list(totals) for name, totals in group.standings(query).items()}


def test_the_thursday_group(own_server, phone, new_phone):
    group = past_season(own_server, typo="Ana")
    anna = phone.open(group.path)
    anna.tap("Standings")
    anna.tap("SOLVER")
    expect(anna.page.get_by_role("columnheader", name="Rounds")).to_be_visible()
    before = table_rows(anna, "Standings")
    assert (before["Anna"][0], before["Ana"][0]) == (8, 2)
    anna.tap("Ana")
    anna.page.get_by_text("Rename or merge").click()
    anna.field("The same person as").select_option(label="Anna")
    anna.tap("Merge")
    anna.confirm("Merge them")
    expect(anna.page.get_by_role("heading", level=1)).to_have_text("Anna")
    merged = [one + other for one, other in zip(before["Anna"], before["Ana"], strict=True)]
    assert table_rows(anna, "In all") == {"SOLVER": merged}
    assert len(table_rows(anna, "Latest games")) == 5
    anna.tap("Back to the group")
    anna.sees("9 members")

    # The sixth week. The first table has last time's mode and deck, and a guest.
    anna.tap("Tonight")
    anna.tap("Share the group’s link")
    link = anna.field("The group’s link").input_value()
    anna.close_sheet()
    with anna.counting_taps() as taps:
        anna.tap("SOLVER")
        for name in ("Cleo", "Anna", "Ben", "Eve", "Dev"):
            anna.tap(name)
        anna.field("Someone else").fill("Jonas")
        anna.tap("Start the game")
        anna.sees("Before round 1")
    assert taps.count == 7
    assert seats(anna) == [
        *((name, True) for name in ("Cleo", "Anna", "Ben", "Eve", "Dev")),
        ("Jonas", False),
    ]
    assert (anna.api("GET")["mode"], anna.api("GET")["deck"]) == ("competitive", group.deck)

    # Farid's browser has forgotten everything, and the link brings back the deck and the open case.
    farid = new_phone().open()
    assert not farid.holds_anywhere("Thursdays")
    farid.scan(link).tap("Decks")
    farid.sees("Orchard")
    farid.open("new/solver")
    expect(farid.field("Deck (optional)")).to_contain_text("Orchard")
    farid.open().tap_row("Thursdays")
    expect(card(farid, "Farid")).to_have_text([re.compile("The lighthouse.*Chapter 3 is next")])
    farid.tap("Carry on", card(farid, "The lighthouse"))
    farid.tap("Move every seat to this phone")
    farid.sees("Everyone’s phone")
    farid.tap("Set up chapter 3")
    farid.tap("Start chapter 3")
    farid.is_prompted("Round 1 of 9")

    # A third phone shows both tables as they play, and then the whole season.
    board = new_phone().scan(link)
    expect(card(board, "The lighthouse")).to_contain_text("Chapter 3 is in play")
    anna.fast_forward(*solver.solved_round(1))
    expect(card(board, "Jonas")).to_contain_text("Round 2 is next")
    board.tap("Standings")
    everything = table_rows(board, "Standings")
    assert everything == counted(group)
    assert (len(everything), everything["Anna"][0], everything["Farid"][0]) == (9, 11, 5)
    expect(board.page.get_by_role("figure").locator("> svg polyline")).to_have_count(9)
    board.tap("Dates")
    board.field("First day").fill(f"{evening(2.5):%Y-%m-%d}")
    board.field("Last day").fill(f"{evening(0.5):%Y-%m-%d}")
    expect(board.page.get_by_role("row", name="Anna").get_by_role("cell").first).to_have_text("4")
    download = board.download(lambda: board.tap("Save for a spreadsheet"))
    saved = csv.DictReader(download.path().read_text("utf-8-sig").splitlines())
    figures = {row["name"]: [int(row[key]) for key in ("played", "won", "points")] for row in saved}
    assert figures == table_rows(board, "Standings")


def test_a_finished_game_becomes_a_group_in_a_tap_and_its_host_adds_an_earlier_one(phone):
    phone.begin("unsolved", ["ben", "Anna", "Zoe", "Max"], mode="teams", title="Old case")
    phone.fast_forward(*unsolved.scored_chapter(1, a=["right"]))
    phone.begin("solver", ["Ana", "Ben"], mode="competitive")
    phone.fast_forward(*solver.solved_round(1), *solver.solved_round(2))
    assert not [url for url in phone.requests if "/groups" in url]
    with phone.counting_taps() as taps:
        phone.tap_row("Make a group of these players")
        phone.sees("Keep the organiser’s link safe")
    assert taps.count == 1
    expect(card(phone, "SOLVER")).to_contain_text("Ana and Ben share the win")
    phone.tap("Games")
    phone.tap("Add an earlier game")
    phone.tap_row("Old case")
    phone.field("Anna").select_option(label="Ana")
    phone.field("Max").select_option(label="A guest")
    phone.tap("Add it to Ana and Ben")
    phone.sees("Chapter 2 is next")
    phone.tap("Standings")
    played = {name: totals[0] for name, totals in table_rows(phone, "Standings").items()}
    assert played == {"Ana": 3, "Ben": 3, "Zoe": 1}
    expect(phone.open().page.get_by_role("link", name="Your group")).to_have_count(1)


def test_a_new_group_seats_newcomers_latecomers_and_last_times_table(phone):
    phone.open("history").tap_row("Make a group")
    phone.field("Name of the group").fill("<b>Club")
    phone.field("Members, one on each line").fill("Ana\n\n Ben \nCai\nDee")
    phone.tap("Make the group")
    phone.tap("Unsolved")
    phone.tap("Two teams")
    for name in ("Ben", "Dee", "Ana", "Dee, seat 2"):
        phone.tap(name)
    phone.field("Someone else").fill("Eve")
    phone.tap("Add as a member")
    phone.tap("Team A: change for Eve")
    phone.page.reload()
    phone.tap("Start the game")
    phone.menu("Players and phones")
    phone.page.get_by_text("Add a member of the group").click()
    phone.tap("Add Cai")
    expect(phone.control("Change Cai")).to_be_visible()
    phone.close_sheet()
    table = [(one["name"], one["team"]) for one in phone.api("GET")["players"]]
    assert table == [("Ben", "a"), ("Ana", "b"), ("Eve", "b"), ("Cai", "a")]
    phone.menu("<b>Club")
    phone.tap("Unsolved")
    phone.tap("Again: Ben, Ana, Eve and Cai")
    phone.tap("Start the game")
    phone.sees("Chapter 1")
    assert [(one["name"], one["team"]) for one in phone.api("GET")["players"] if one["member"]] == table


def test_a_guest_turns_out_to_be_a_member_who_is_then_renamed(phone, group):
    phone.open(f"{group.path}/new/solver").tap("Ben")
    phone.field("Someone else").fill("Annie")
    phone.tap("Add as a guest")
    phone.tap("Start the game")
    phone.sees("Before round 1")
    phone.fast_forward(*solver.solved_round(1))
    assert list(group.standings()) == ["Ben"]
    phone.menu("Who is who")
    phone.field("Annie").select_option(label="Ana")
    phone.tap("Save who is who")
    phone.sees("This game counts for Thursdays")
    phone.open(f"{group.path}/members").tap("Ana")
    phone.page.get_by_text("Rename or merge").click()
    phone.field("Name").fill("ben")
    phone.tap("Rename")
    phone.sees("There is already a member called Ben")
    phone.field("Name").fill("Annie")
    phone.tap("Rename")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Annie")
    assert group.standings()["Annie"] == (1, 1, 0)


def test_a_deck_made_for_a_groups_game_goes_on_its_shelf_and_comes_off(phone, group):
    phone.open(f"{group.path}/new/solver").tap("Ana")
    phone.tap("Describe your own deck")
    phone.field("Attribute 1").fill("colour")
    phone.field("Values of attribute 1").fill("red, blue, green")
    phone.tap("Show the cards")
    phone.tap("Use this deck")
    expect(phone.control("Ana, seat 1")).to_be_visible()
    phone.tap("Start the game")
    phone.sees("Before round 1")
    assert [deck["id"] for deck in group.get("/decks")["items"]] == [phone.api("GET")["deck"]]
    phone.open(f"{group.path}/decks").tap(re.compile("off the shelf$"))
    phone.sees("The shelf is empty")
    phone.tap(re.compile("on the shelf$"))
    phone.sees("3 cards")


def test_a_phone_joins_a_table_in_play_from_the_board_once(phone, group):
    host = group.solver("Ana", "Ben", "Cai")
    phone.open(group.path).double_tap("Join this table")
    phone.tap("Ben")
    phone.sees("You are Ben")
    phone.open(f"{group.path}/games").tap_row("SOLVER")
    phone.tap("Open the game")
    phone.sees("You are Ben")
    assert (len(host.get("/devices")["items"]), host.session["host"]) == (2, host.device)


def test_the_board_outlasts_a_cut_in_the_wifi_and_asks_cheaply(phone, group):
    table = group.solver("Ana", "Ben")
    with phone.page.expect_response(lambda reply: "active_since" in reply.url and reply.status == 304):
        phone.open(group.path).sees("Round 1 is in play")
    with phone.cut_off():
        phone.sees("Still trying")
        phone.sees("Round 1 is in play")
        table.solve_at(2)
    phone.sees("Round 2 is next")
    assert not phone.holds_anywhere("Still trying")


def test_a_renewed_link_shuts_out_the_old_one_and_a_deleted_group_says_so(phone, new_phone, group):
    other = new_phone().open(f"group/{group.id}/{group.member_key}")
    other.sees("Nobody is playing yet")
    phone.open(group.path).tap("Share the group’s link")
    expect(phone.field("The group’s link")).to_have_value(re.compile(group.member_key))
    phone.tap("Renew the link")
    phone.confirm("Renew the link")
    expect(phone.field("The group’s link")).not_to_have_value(re.compile(group.member_key))
    link = phone.field("The group’s link").input_value()
    expect(phone.page).to_have_url(re.compile(link.split("/")[-1]))
    other.page.reload()
    other.sees("This link no longer works")
    other.scan(link).sees("Nobody is playing yet")
    # An old bookmark must not cost a phone the new key.
    other.open().sees("Your group")
    other.open(group.path).sees("Nobody is playing yet")
    phone.close_sheet()
    phone.tap("Menu")
    phone.field("Name of the group").fill("Fridays")
    phone.tap("Rename")
    phone.sees("Fridays")
    phone.menu("Delete this group")
    phone.confirm("Delete for good")
    phone.sees("Join a game")
    other.page.reload()
    other.sees("This group is not on the server")
    other.tap("Remove it from this phone")
    other.sees("Join a game")
    assert not other.holds_anywhere("Your group")


def test_the_owner_searches_a_live_list_and_gives_a_group_a_new_link(own_server, phone):
    group = Group(Client(own_server.url), "Ana", "Ben", "Zoë")
    table = group.solver("Ana", "Zoë", mode="competitive", title="Window table")
    for _ in range(21):
        group.client.post("/sessions", {"game": "unsolved", "players": [{"name": "Ben"}]})
    phone.open(f"owner/{own_server.owner_key}")
    games = phone.page.locator("li.panel")
    expect(games).to_have_count(20)
    phone.tap("Show older games")
    expect(games).to_have_count(22)
    assert not phone.holds_anywhere("A copy")
    Client(own_server.url).post("/imports", table.get("/export"))
    expect(games.filter(has_text="A copy of another game here")).to_have_count(1)
    phone.tap("Delete", games.first)
    phone.confirm("Delete for good")
    expect(games).to_have_count(22)
    phone.field("Search by title or player").fill("zoë window")
    expect(games).to_have_text([re.compile("Competitive.*Round 1 is in play.*Group: Thursdays")])
    table.solve_at(2)
    expect(games).to_contain_text("Zoë leads")
    phone.page.get_by_text("1 group").click()
    phone.tap_row("Thursdays")
    phone.tap("Share the group’s link")
    assert own_server.owner_key not in phone.page.url
    phone.tap("Renew the link")
    phone.confirm("Renew the link")
    key = phone.field("The group’s link").input_value().split("/")[-1]
    assert group.client.using(key).get(f"/groups/{group.id}")["name"] == "Thursdays"


def test_a_members_best_possible_score_fits_a_small_phone_in_german(new_phone, group):
    case = group.unsolved("Ana", "Ben", mode="cooperative")
    case.finish(a=4)
    case.patch("/chapters/1", right_answers=[4, 1, 1, 1, 1])
    phone = new_phone(locale="de").open(f"{group.path}/members")
    phone.tap_row("Ana")
    expect(phone.page.locator(".out-of")).to_contain_text(["16", "16"])
    assert phone.page.locator(".season").evaluate_all(
        "all => all.map((it) => it.scrollWidth - it.clientWidth)"
    ) == [0, 0]
