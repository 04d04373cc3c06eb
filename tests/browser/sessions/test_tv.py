"""The table view on a television."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages.tours import LONG_NAMES
from tests.support.client import Client
from tests.support.tables import SolverPhone, UnsolvedPhone

TV = {"width": 1280, "height": 720}
SMALLEST_NAME_PX = 20
_FITS = """() => {
    const page = document.documentElement;
    const filled = document.querySelector('.watch-table').getBoundingClientRect().bottom > 0.95 * innerHeight;
    return filled && page.scrollHeight <= innerHeight && page.scrollWidth <= innerWidth;
}"""


def seated(server, kind, count, **wish):
    client, teams = Client(server.url), wish.get("mode") == "teams"
    players = [
        {"name": name} | ({"team": "ab"[n % 2]} if teams else {}) for n, name in enumerate(LONG_NAMES[:count])
    ]
    return kind(client, client.post("/sessions", {"players": players, **wish}))


def a_full_round(server, pattern):
    table = seated(server, SolverPhone, 12, game="solver", mode="competitive", deck="standard-52")
    table.next_round()
    table.write_rule("a black card after a red one, unless the last two cards were both hearts")
    cards = table.client.get("/decks/standard-52")["cards"][::2]
    for number, card in enumerate(cards[:25]):
        track = "main" if pattern[number % len(pattern)] == "m" else "error"
        table.post("/rounds/1/cards", card=card["id"], track=track)
        if 0 < number < 24:
            table.post(
                "/rounds/1/guesses", feedback="one", text=f"only red cards, or any {number} after a spade"
            )
    return table


def is_legible(tv, name):
    tv.page.wait_for_function(_FITS)
    size = name.evaluate("name => parseFloat(getComputedStyle(name).fontSize)")
    assert size >= SMALLEST_NAME_PX


def test_a_tv_is_opened_with_the_code_that_the_host_sees_and_follows_a_rematch(phone, new_phone):
    phone.begin("solver", ["Ana", "Ben"])
    phone.tap("Invite phones")
    phone.sees("/tv")
    code = phone.page.locator(".tv-code").inner_text()
    tv = new_phone(viewport=TV)
    tv.page.goto(f"{tv.origin}/tv")
    expect(tv.field("TV code")).to_be_focused()
    tv.page.keyboard.type("aaaaaa\n")
    tv.sees("No game has that TV code")
    tv.field("TV code").clear()
    tv.page.keyboard.type(f"{code.lower()}\n")
    tv.is_prompted("Ana is due")
    tv.page.reload()
    tv.is_prompted("Ana is due")
    assert len(phone.api("GET", "/devices")["items"]) == 1
    rematch = phone.api("POST", "/rematch", {})
    phone.call("POST", f"/sessions/{rematch['session']['id']}/rounds", {}, rematch["token"])
    tv.is_prompted("think of a rule")


@pytest.mark.parametrize("pattern", ["mmmme", "meeeeee"])
def test_twelve_players_and_twenty_five_cards_fill_a_tv(shared_server, new_phone, pattern):
    table = a_full_round(shared_server, pattern)
    tv = new_phone(viewport=TV).scan(table.get("/invitation")["watch_url"])
    players = tv.page.get_by_role("region", name="Players").get_by_role("listitem")
    expect(players).to_have_count(12)
    expect(tv.page.locator(".played .pip")).to_have_count(25)
    tv.sees("any 23 after a spade")
    is_legible(tv, players.last.locator("b"))
    assert not tv.holds_anywhere("both hearts")
    expect(tv.page.locator(".won")).to_have_count(0)
    table.play("Solver!")
    expect(tv.page.locator(".won")).to_contain_text("solved round 1")
    table.patch("", deck="shapes")
    tv.sees("both hearts")
    expect(tv.page.locator(".played .pip")).to_have_count(25)
    is_legible(tv, players.last.locator("b"))


def test_two_teams_of_three_and_a_full_display_fill_a_tv(shared_server, new_phone):
    table = seated(shared_server, UnsolvedPhone, 6, game="unsolved", mode="teams")
    table.post("/chapters", number=1)
    table.display(2, 2, 2, 2, 2, 2)
    tv = new_phone(viewport=TV).scan(table.get("/invitation")["watch_url"])
    players = tv.page.locator(".watch-players li")
    expect(players).to_have_count(6)
    is_legible(tv, players.last.locator("b"))
