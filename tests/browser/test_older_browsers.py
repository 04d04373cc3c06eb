"""What each release left in a browser opens whole.

Each folder holds the localStorage of that release's own page, and its server's database. The page could
read but not write, so it has queued moves and half-typed text in three games, Just score and a new game.
"""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.pages.unsolved import Unsolved
from tests.support.contract import ROOT
from tests.support.server import Server

API = re.compile("/api/v1/")
ALL_SENT = "() => !Object.keys(localStorage).some((key) => /outbox:|unsent-result:/.test(key))"


@pytest.mark.parametrize("release", [1, 2])
def test_a_releases_games_drafts_and_unsent_moves_open_whole(new_phone, tmp_path, release):
    frozen = ROOT / "tests" / "frozen" / f"browser-{release}"
    storage = json.loads((frozen / "storage.json").read_text(encoding="utf-8"))
    saved = [json.loads(value) for key, value in storage.items() if key.startswith("tableside:session:")]
    games = {each["session"]["title"]: f"play/{each['id']}" for each in saved}
    shutil.copy(frozen / "tableside.db", tmp_path)
    with Server(tmp_path) as server:
        phone = new_phone(server)
        phone.page.goto(f"{phone.origin}/icons/icon.svg")
        phone.page.evaluate("(storage) => void Object.assign(localStorage, storage)", storage)
        phone.page.route(API, lambda route: route.abort())
        for title, address in games.items():
            expect(phone.open(address).page.get_by_role("heading", level=1)).to_have_text(title)
            phone.sees("Not saved, retrying")
        phone.open().page.unroute(API)
        phone.page.reload()
        phone.page.wait_for_function(ALL_SENT)

        _the_case_has_its_answers_and_notes(phone.open(games["Answers"]), release)
        phone.open(games["Marks"])
        expect(Unsolved(phone).tally.locator(".points")).to_have_text("4")
        _the_round_has_its_card_and_drafts(phone.open(games["Round"]), release)
        phone.open("score")
        expect(Unsolved(phone).tally.locator(".points")).to_have_text("-1")
        expect(phone.open("new/solver").field("Player 1")).to_have_value("Zoe")
        if release == 2:
            (kept,) = (
                each
                for each in phone.call("GET", "/sessions", token=server.owner_key)["items"]
                if not each["title"]
            )
            assert kept["scores"]["standings"][0]["points"] == 6


def _the_case_has_its_answers_and_notes(phone, release):
    assert phone.api("GET", "/chapters/1/notes/a")["text"] == "mud\ntwo cups"
    answers = phone.api("GET", "/chapters/1/guesses")["items"]
    assert {each["question"]: each["text"] for each in answers} == {1: "the miller", 3: "a spade"}
    assert len(answers) == 2
    phone.tap("The team: type answers")
    expect(Unsolved(phone).answer_box(2)).to_have_value("the gard")
    phone.close_sheet()
    if release == 2:
        (clue,) = phone.api("GET", "/clues")["items"]
        assert (clue["text"], clue["card"], clue["questions"]) == ("Bees", "4", [4])
        phone.tap("Our clues")
        expect(phone.field("Clue")).to_have_value("A torn gl")
        phone.close_sheet()


def _the_round_has_its_card_and_drafts(phone, release):
    assert [card["track"] for card in phone.api("GET")["round"]["cards"]] == ["main", "error"]
    phone.tap(re.compile("^Write the rule"))
    phone.tap("Lift the cover")
    expect(phone.field("The rule")).to_have_value("only red ca")
    phone.close_sheet()
    if release == 2:
        phone.tap("Your notes")
        phone.tap("Ben", phone.sheet)
        expect(phone.field("Notes")).to_have_value("never two stars")
