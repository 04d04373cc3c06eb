"""An evening of Unsolved at which everyone joins in the wrong order, and phones and the Wi-Fi fail.

Ann hosts Ann, Cy and Eve against Bob and Dee. Eve never scans the code.
"""

import json
import re

from playwright.sync_api import expect

from tests.browser.pages import unsolved
from tests.browser.pages.phone import SMALL
from tests.browser.pages.unsolved import Unsolved


def test_nobody_reads_a_rivals_clue_and_every_word_and_mark_counts_once(new_phone):
    ann, bob, cy, dee = (new_phone(viewport=SMALL) for _ in range(4))
    link = _they_arrive(ann, bob, cy, dee)
    _both_teams_write_with_no_wifi({ann: "aardvark", cy: "anchovy"}, {bob: "bilberry", dee: "bramble"}, 1)
    assert _clues(dee, 1) == ["bassoon", "bilberry", "bramble"]
    assert _clues(cy, 1) == ["aardvark", "anchovy"]
    _both_teams_mark_with_no_wifi(ann, bob, cy, dee)
    dee.close()  # Her battery dies.
    spare = _two_swap_teams_and_dee_borrows_a_phone(ann, bob, cy, new_phone(viewport=SMALL).scan(link))
    _both_teams_write_with_no_wifi({ann: "almond", bob: "apricot"}, {cy: "basil", spare: "beetroot"}, 2)
    assert _clues(bob, 2) == ["almond", "apricot"]
    assert _clues(spare, 2) == ["banjo", "basil", "beetroot"]


def _they_arrive(ann, bob, cy, dee):
    ann.set_up("Unsolved", ["Ann", "Bob", "Cy", "Dee", "Eve"], mode="Two teams")
    ann.tap("Start the game")
    ann.tap("Invite phones")
    ann.sees("Tap your name")
    with ann.counting_taps() as hosting:
        ann.tap("I am Ann")
        expect(ann.page.get_by_role("img", name="QR code")).to_be_visible()
    link = ann.api("GET", "/invitation")["join_url"]
    ann.close_sheet()
    for phone, name in ((cy, "Cy"), (bob, "Bob")):
        with phone.scan(link).counting_taps() as joining:
            phone.tap(name)
            phone.sees(f"You are {name}")
        assert (hosting.count, joining.count) == (1, 1)
    ann.catch_up()
    ann.sees("You are Ann (host)")
    ann.tap("Start chapter 1")
    _write(bob, "bassoon")
    expect(ann.control(re.compile("^Team B"))).to_have_count(0)
    dee.scan(link).tap("Ask for Dee’s seat")
    bob.sees("It would open the clues, notes and answers of Team B.")
    dee.sees("Stop asking")
    expect(cy.page.get_by_text("asks for")).to_have_count(0)
    bob.tap("Give it to Phone 4")
    dee.sees("You are Dee")
    cy.sees("This opened the clues, notes and answers of Team B.")
    return link


def _write(phone, text):
    phone.tap("Write a clue")
    Unsolved(phone).add_clue(text)
    phone.tap("Put away")


def _clues(phone, chapter):
    return sorted(clue["text"] for clue in phone.api("GET", f"/clues?chapter={chapter}")["items"])


def _both_teams_write_with_no_wifi(team_a, team_b, chapter):
    """Each team maps its phones to what they write."""
    writers = team_a | team_b
    for phone, text in writers.items():
        phone.is_prompted("Round 1")
        phone.context.set_offline(True)
        _write(phone, text)
    for phone in writers:
        phone.context.set_offline(False)
    for team, rivals in ((team_a, team_b), (team_b, team_a)):
        for phone in team:
            phone.tap("Write a clue")
            for text in team.values():
                expect(Unsolved(phone).clues().filter(has_text=text)).to_have_count(1)
            stored = json.dumps(phone.page.evaluate("({...localStorage})"))
            for text in rivals.values():
                assert not (phone.holds_anywhere(text) or text in stored or text in _clues(phone, chapter))
            phone.tap("Put away")


def _both_teams_mark_with_no_wifi(ann, bob, cy, dee):
    ann.fast_forward(unsolved.TO_THE_QUESTIONS, unsolved.lock("a", on_paper=True))
    bob.fast_forward(unsolved.lock("b", on_paper=True))
    for phone in (cy, dee):
        phone.is_prompted("Open envelope 1")
    with cy.cut_off(), dee.cut_off():
        Unsolved(cy).mark_paper("right", 1, 2, 3, team="Team A")
        Unsolved(dee).mark_paper("right", 1, 4, team="Team B")
        Unsolved(dee).mark_paper("wrong", 5, team="Team B")
    expect(Unsolved(ann).tally.locator(".points")).to_have_text(["6", "3"])
    ann.tap("Finish marking")
    bob.shows_scores("Chapter 1", {"Team A": 6, "Team B": 3})


def _two_swap_teams_and_dee_borrows_a_phone(ann, bob, cy, spare):
    ann.tap("Set up chapter 2")
    ann.tap("Change the teams")
    for name, team, back in (("Cy", "B", "A"), ("Bob", "A", "B")):
        ann.tap(f"Move {name} to Team {team}")
        expect(ann.control(f"Move {name} to Team {back}")).to_be_visible()
    ann.tap("Start chapter 2")
    bob.sees("You are Bob")
    cy.is_prompted("Round 1")
    _write(cy, "banjo")
    spare.tap("Ask for Dee’s seat")
    cy.tap("Give it to Phone 5")
    spare.sees("You are Dee")
    return spare
