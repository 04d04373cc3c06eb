"""Notices leave a small phone its buttons, and go when they are no longer true."""

from playwright.sync_api import expect

from tests.browser.pages import unsolved
from tests.browser.pages.phone import SMALL


def test_several_pieces_of_news_take_the_room_of_one_until_they_are_asked_for(new_phone):
    phone = new_phone(viewport=SMALL).begin("solver", ["Ana", "Ben", "Cai", "Dee"]).claim("Ana")
    code = phone.api("GET", "/invitation")["join_code"]
    for player in phone.api("GET")["players"][1:]:
        guest = phone.call("POST", "/joins", {"code": code})
        phone.call(
            "PUT", f"/sessions/{guest['session']['id']}/players/{player['id']}/device", {}, guest["token"]
        )
    expect(phone.notices.last).to_contain_text("Dee")
    assert phone.page.locator(".notices").bounding_box()["height"] < 70
    phone.tap("Show earlier news")
    expect(phone.control("Dismiss")).to_have_count(3)
    expect(phone.notices.first).to_contain_text("Ben")


def test_the_refusal_to_take_over_goes_with_its_button(phone, new_phone):
    ben = new_phone().join(phone.begin("unsolved", ["Ana", "Ben"]), "Ben")
    ben.fast_forward(unsolved.START)
    ben.menu("Players and phones")
    ben.tap("Take over as host")
    ben.sees("once the host has been away")
    ben.close_sheet()
    expect(ben.notices).to_have_count(0, timeout=10_000)  # Sooner than news fades by itself.
