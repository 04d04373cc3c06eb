"""Two teams write and mark at once, through lost Wi-Fi, lost replies, refusals and reloads."""

import random
import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.pages import unsolved
from tests.browser.pages.unsolved import Unsolved

WRITES = re.compile("/chapters/1/")
SETTLED = "(key) => JSON.parse(localStorage[key] ?? '[]').every((entry) => entry.refusal)"


class CarelessPlayer:
    """One team's phone. It remembers all that was entered on it."""

    def __init__(self, phone, team, dice):
        self.phone, self.team, self.dice = phone, team, dice
        self.name, self.game = f"Team {team.upper()}", Unsolved(phone)
        self.texts, self.marks, self.mishaps = [], Counter(), Counter()
        self.network = "fine"
        phone.page.route(WRITES, self._carry)

    def _carry(self, route):
        if route.request.method == "GET" or self.network == "fine":
            return route.fallback()
        if self.network == "lost reply":
            route.fetch(url=route.request.url.replace(self.phone.origin, self.phone.server.url))
        return route.abort()

    def stumble(self, reopen):
        mishap = self.dice.choice(["fine", "cut", "lost reply", "reload"])
        self.mishaps[mishap] += 1
        if mishap == "reload":
            self.phone.page.reload()
            reopen(self)
        else:
            self.network = mishap

    def text(self, kind, padding=0):
        self.texts.append(f"{kind} {self.team}{len(self.texts)}{'!' * padding}")
        return self.texts[-1]

    def open_board(self):
        self.game.open_notes(f"{self.name}’s")

    def write(self):
        kind = self.dice.choice(["clue", "clue", "overlong clue", "note"])
        if kind == "note":
            notes = self.phone.field("Notes")
            notes.press("Control+End")
            self.phone.page.keyboard.insert_text(f"\n{self.text(kind)}")
        else:
            self.phone.field("Clue").fill(self.text(kind, 500 if kind == "overlong clue" else 0))
            self.phone.page.keyboard.press("Enter")

    def open_sheet(self):
        self.phone.tap(f"{self.name}: type answers")

    def answer(self):
        self.game.type_answer(self.dice.randint(1, 5), self.text("answer"))

    def mark(self):
        question, verdict = self.dice.randint(1, 5), self.dice.choice(["right", "wrong"])
        self.marks[question, verdict] += 1
        tap = self.dice.choice([self.phone.tap, self.phone.double_tap])
        tap(f"{self.name}, question {question}: add a {verdict} answer")

    def settle(self):
        self.network = "fine"
        self.phone.page.wait_for_function(SETTLED, arg=f"tableside:outbox:{self.phone.saved['id']}")

    def saved(self):
        """The texts and the paper marks that the server has."""
        get = self.phone.api
        answers = get("GET", f"/chapters/1/guesses?team={self.team}")["items"]
        texts = [each["text"] for each in get("GET", f"/clues?team={self.team}")["items"] + answers]
        texts += get("GET", f"/chapters/1/notes/{self.team}")["text"].split("\n")
        marks = Counter((each["question"], each["verdict"]) for each in answers if not each["text"])
        return list(filter(None, texts)), marks

    def shown_as_not_saved(self):
        self.phone.tap(re.compile("not saved$"))
        # The marking screen has panels too.
        expect(self.phone.page.get_by_role("heading", level=1)).to_have_text("Not saved")
        items = self.phone.page.locator("main .panel")
        expect(items.first).to_be_visible()
        texts = []
        for item in items.all():
            if self.phone.control("Lift the cover", item).count():
                self.phone.tap("Lift the cover", item)
            texts.append(item.get_by_role("textbox").first.input_value())
        return texts


def test_every_item_counts_once_or_is_shown_as_not_saved(phone, new_phone):
    dice = random.Random(20)
    ben = new_phone().join(phone.begin("unsolved", ["Ana", "Ben"], mode="teams"), "Ben")
    players = CarelessPlayer(phone, "a", dice), CarelessPlayer(ben, "b", dice)

    def take_turns(reopen, act, rounds):
        for player in players:
            reopen(player)
        for player in players * rounds:
            player.stumble(reopen)
            act(player)

    phone.fast_forward(unsolved.START)
    take_turns(CarelessPlayer.open_board, CarelessPlayer.write, 7)
    phone.api(*unsolved.TO_THE_QUESTIONS)
    for player in players:
        player.phone.close_sheet()
    take_turns(CarelessPlayer.open_sheet, CarelessPlayer.answer, 4)
    for player in players:  # One more answer each misses the lock for certain.
        player.settle()
        player.network = "cut"
        player.answer()
        player.phone.close_sheet()
        player.phone.api(*unsolved.lock(player.team, on_paper=True))
    take_turns(lambda player: None, CarelessPlayer.mark, 6)

    for player in players:
        player.settle()
        texts, marks = player.saved()
        refused = player.shown_as_not_saved()
        assert sorted(texts + refused) == sorted(player.texts)
        assert refused == [text for text in player.texts if "overlong" in text] + player.texts[-1:]
        assert marks == player.marks
        assert len(player.mishaps) == 4
