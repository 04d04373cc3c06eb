"""The members' link and the organiser's, and what the page shows after a group has changed."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages.groups import card
from tests.support.client import Client
from tests.support.groups import Group
from tests.support.tables import UnsolvedPhone

LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff" * 2


@pytest.fixture
def group(shared_server):
    made = Group(Client(shared_server.url), "Ana", "Anna", "Ben", LONG_NAME)
    made.path, made.shared = (f"group/{made.id}/{key}" for key in (made.client.token, made.member_key))
    return made


def test_only_the_organiser_takes_a_game_out_and_their_key_stays_out_of_the_address(phone, new_phone, group):
    group.solver("Ana", "Ben").solve_at(2)
    member = new_phone().open(f"{group.shared}/games")
    member.tap_row("SOLVER")
    member.sees("Open the game")
    assert not member.holds_anywhere("Take it out")
    member.close_sheet()
    member.tap("Share the group’s link")
    expect(member.field("The group’s link")).to_be_visible()
    assert not any(map(member.holds_anywhere, ("Renew", group.client.token)))

    phone.open(f"{group.path}/games")
    expect(phone.page).to_have_url(re.compile(f"{group.shared}/games$"))
    phone.page.reload()
    phone.tap_row("SOLVER")
    phone.tap("Take it out of the group")
    phone.confirm("Take it out")
    phone.sees("No games yet")
    phone.tap("Share the group’s link")
    expect(phone.field("The organiser’s link")).to_have_value(re.compile(f"{group.path}$"))


def test_an_organiser_whose_renewal_got_no_reply_is_not_locked_out_and_rematches_in_the_group(phone, group):
    phone.open(f"{group.path}/new/solver").tap("Ana")
    phone.tap("Ben")
    phone.tap("Start the game")
    phone.sees("Before round 1")
    game = phone.page.url
    phone.open(group.path).tap("Share the group’s link")
    phone.page.route(
        "**/key",
        lambda route: (
            route.fetch(url=phone.server.url + route.request.url.removeprefix(phone.origin)),
            route.abort(),
        ),
        times=1,
    )
    phone.tap("Renew the link")
    with phone.page.expect_event("requestfailed"):
        phone.confirm("Renew the link")
    group.send("GET").refused(401, "unknown_token")
    phone.page.reload()
    phone.tap("Share the group’s link")
    key = phone.field("The organiser’s link").input_value().rpartition("/")[2]
    phone.close_sheet()
    phone.scan(game).menu("Rematch")
    phone.confirm("Start the rematch")
    expect(phone.page).not_to_have_url(game)
    assert len(group.client.using(key).get(f"/groups/{group.id}/sessions")["items"]) == 2


def test_a_link_can_be_pasted_where_there_is_no_address_bar(phone, group, shared_server):
    for path, shown in ((group.shared, "Thursdays"), (f"owner/{shared_server.owner_key}", "Forget the key")):
        phone.open().tap_row("Join a game")
        phone.field("Code").fill(f"Here it is: {phone.origin}/#/{path} ")
        phone.tap("Open")
        phone.sees(shown)


def test_a_case_stays_open_after_its_rematch_even_a_deleted_one(phone, group):
    case = group.unsolved("Ana", "Ben", title="The orchard")
    rematch = UnsolvedPhone(case.client, case.post("/rematch"))
    phone.open(group.path).sees("Open cases")
    rematch.send("DELETE").ok()
    phone.page.reload()
    expect(card(phone, "The orchard")).to_have_count(1)


def test_a_merged_member_gets_one_seat_and_a_deleted_group_no_warning(phone, group):
    phone.open(f"{group.path}/new/solver").tap("Anna")
    phone.tap("Ben")
    phone.tap("Start the game")
    phone.sees("Before round 1")
    game = phone.page.url
    phone.open(f"{group.path}/new/unsolved").tap("Anna")
    group.send("PATCH", f"/members/{group.member('Anna')}", {"same_as": group.member("Ana")}).ok()
    phone.scan(game).menu("Players and phones")
    phone.page.get_by_text("Add a member of the group").click()
    expect(phone.sheet.locator("details .chip")).to_have_text([f"Add {LONG_NAME}"])
    phone.close_sheet()
    phone.open(f"{group.path}/new/unsolved")
    expect(phone.control("Ana, seat 1")).to_be_visible()

    phone.open(group.path).menu("Delete this group")
    phone.confirm("Delete for good")
    phone.sees("Join a game")
    phone.scan(game).menu("Make a group of these players")
    phone.sees("Keep the organiser’s link safe")


def test_a_long_name_leaves_the_numbers_in_view(phone, group):
    group.solver(LONG_NAME, "Ben", mode="competitive").solve_at(2)
    table = phone.open(f"{group.shared}/standings").page.get_by_role("region", name="Standings", exact=True)
    assert table.evaluate("table => table.scrollWidth <= table.clientWidth")
