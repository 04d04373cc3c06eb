"""SOLVER on a phone."""

import re

from playwright.sync_api import expect


def start(**options):
    return "POST", "/rounds", options


def rule(text, round=1):
    return "PUT", f"/rounds/{round}/secret", {"rule": text}


def card(track=None, round=1, **fields):
    return "POST", f"/rounds/{round}/cards", fields | ({"track": track} if track else {})


def action(kind, round=1):
    return "POST", f"/rounds/{round}/actions", {"type": kind}


def guess(feedback=None, round=1, **fields):
    return "POST", f"/rounds/{round}/guesses", fields | ({"feedback": feedback} if feedback else {})


def turns(count, round=1):
    """Plain turns: a card, then a draw."""
    tracks = ["error" if turn % 3 == 2 else "main" for turn in range(count)]
    return [move for track in tracks for move in (card(track, round), action("draw", round))]


def solved_round(number, plain_turns=0):
    opening = [start(), card("main", number), *turns(plain_turns, number)]
    return [*opening, card("error", number), guess("solver", number)]


class Solver:
    def __init__(self, phone):
        self.phone = phone

    def turn(self, track="Main track", then="Draw"):
        self.phone.tap(track)
        self.phone.tap(then)

    def guess(self, feedback):
        self.phone.tap("Guess")
        self.phone.tap(re.compile(f"^{re.escape(feedback)} "), self.phone.sheet)

    def name_card(self, *values):
        for value in values:
            self.phone.tap(value, self.phone.page.locator(".picker").last)

    def play_named(self, *values):
        self.name_card(*values)
        self.phone.tap(f"Play {' '.join(values)}")

    def type_rule(self, label, text):
        self.phone.field(label).fill(text)

    def ask_referee(self, text):
        self.phone.tap("Guess")
        self.phone.field("The guess").fill(text)
        self.phone.tap("Guess the rule")

    def open_card(self, position):
        self.phone.tap(re.compile(f"^Card {position},"))

    def track(self, name):
        return self.phone.page.locator(f".tracks .played.{name.split()[0].lower()}").filter(visible=True)

    def shows_tracks(self, main, error):
        """Each track's cards, by their numbers."""
        for name, numbers in (("Main track", main), ("Error track", error)):
            expect(self.track(name).locator(".caption")).to_have_text([f"#{number}" for number in numbers])

    @property
    def guesses(self):
        return self.phone.page.get_by_role("region", name="Guesses").get_by_role("listitem")

    @property
    def guess_box(self):
        return self.phone.sheet.get_by_role("textbox")

    @property
    def latest_answer(self):
        return self.phone.page.locator(".dock [aria-live] .answer")

    @property
    def peek_button(self):
        return self.phone.control(re.compile("old to peek$"))

    @property
    def glimpse(self):
        return self.phone.page.locator(".glimpse")

    def compose(self, *labels):
        for label in labels:
            self.phone.tap(label, self.phone.page.locator(".composer > :not([inert], .parts)"))

    def tap_part(self, label):
        self.phone.tap(label, self.phone.page.locator(".composer > .parts:not([inert])"))

    def reads_as(self, text):
        expect(self.phone.sheet.locator(".read-back")).to_contain_text(text)

    @property
    def verdict(self):
        return self.phone.sheet.locator(".sheet-foot .answer")

    def errors_after(self, number):
        return self.phone.page.get_by_role("list", name=f"Error track after card {number}", exact=True)
