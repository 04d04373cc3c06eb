"""Unsolved on a phone."""

import re

from playwright.sync_api import expect

START = ("POST", "/chapters", {"number": 1})
TO_THE_QUESTIONS = ("PATCH", "/chapters/1", {"phase": "answering"})
FINISH = ("PATCH", "/chapters/1", {"phase": "scored"})


def answer(team, question, text):
    return "POST", "/chapters/1/guesses", {"team": team, "question": question, "text": text}


def clue(team, text, chapter=1, **tags):
    return "POST", f"/chapters/{chapter}/clues", {"team": team, "text": text, **tags}


def invented_clues(count, team="a"):
    """Clues of all lengths, most of them with a card and some with nothing."""
    things = [
        "Mud on the stairs",
        "Two cups, one saucer",
        "A ladder with a loose rung, leaning on the shed wall",
    ]
    things += [
        "Torn glove",
        "The clock has stopped at ten past four",
        "Bees",
        "An unpaid bill under the lamp",
    ]
    subjects = ["Beekeeper", "Her brother", "Orchard", None, "The lodger", "Kitchen"]
    cards = ["4", "6", "7", "12", "13", "15", "20", "22", "27", "31", "36", "48", None]
    return [
        clue(
            team,
            things[n % 7],
            card=cards[n % 13],
            subject=subjects[n % 6],
            questions=[[], [n % 5 + 1], [n % 4 + 1, 5]][n % 3],
        )
        for n in range(count)
    ]


def lock(team, on_paper=False):
    return "PUT", f"/chapters/1/locks/{team}", {"on_paper": on_paper}


def paper_mark(team, question, verdict, chapter=1):
    return "POST", f"/chapters/{chapter}/guesses", {"team": team, "question": question, "verdict": verdict}


def scored_chapter(number, **verdicts):
    """The moves of a chapter played on paper. Each team's verdicts go to question 1."""
    marks = [paper_mark(team, 1, verdict, number) for team, given in verdicts.items() for verdict in given]
    start = ("POST", "/chapters", {"number": number, "score_only": True})
    return [start, *marks, ("PATCH", f"/chapters/{number}", {"phase": "scored"})]


class Unsolved:
    def __init__(self, phone):
        self.phone = phone

    def display(self, *counts):
        for count in counts:
            self.phone.tap(f"Display {count or 'none'}")

    def card_numbers(self, label):
        return self.phone.page.get_by_role("list", name=label).get_by_role("listitem")

    def agree(self):
        """Goes ahead with whatever is being asked."""
        self.phone.wait_for_buttons()
        self.phone.page.get_by_role("dialog", name="Are you sure?").locator(".primary").click()

    def open_notes(self, whose="Our", cover=False):
        self.phone.tap(f"{whose} clues")
        if cover:
            self.phone.tap("Lift the cover")
        self.phone.wait_for_buttons()
        self.phone.sheet.locator("summary", has_text="Notes").click()

    def write_note(self, team, text):
        self.open_notes(f"{team}’s", cover=True)
        self.phone.field("Notes").fill(text)
        self.phone.sees(re.compile("^Saved$"))
        self.phone.tap("Put away")

    def add_clue(self, text, card=None, tags=()):
        """Writes on the open board, whose box has the caret. Each of `tags` is a chip to tap."""
        expect(self.phone.field("Clue")).to_be_focused()
        self.phone.page.keyboard.insert_text(text)
        if card:
            self.phone.field("Card number").click()
            self.phone.page.keyboard.insert_text(card)
        for tag in tags:
            self.phone.tap(tag, self.phone.page.get_by_role("group", name="New clue"))
        self.phone.tap("Add")

    def clues(self, heading=None):
        """The words of the clues on the board, or of those under one heading."""
        scope = (
            self.phone.sheet.get_by_role("region", name=heading, exact=True) if heading else self.phone.sheet
        )
        return scope.locator(".clue-text > span")

    def answer_box(self, question):
        """The box for a new answer."""
        return self.phone.sheet.locator("section").nth(question - 1).get_by_placeholder("answer")

    def type_answer(self, question, text):
        self.answer_box(question).fill(text)
        self.answer_box(question).press("Enter")

    def judge(self, text, verdict):
        self.phone.tap(verdict, self.phone.page.get_by_role("group", name=text))

    def type_box(self, name, *lists):
        self.phone.page.get_by_text("Another box").click()
        self.phone.field("Name of the box").fill(name)
        for number, typed in enumerate(lists, start=1):
            self.box_list(number).fill(typed)

    def box_list(self, number):
        return self.phone.page.get_by_role("textbox", name=f"Chapter {number} only", exact=True)

    def count_solution(self, *counts):
        """Steps each question's count up to these."""
        for index, count in enumerate(counts):
            stepper = self.phone.page.locator(".solution-count").nth(index)
            for _ in range(count - int(stepper.locator("output").inner_text())):
                self.phone.tap("One more", stepper)

    def mark_paper(self, verdict, *questions, team=None):
        for question in questions:
            where = f"{team}, question {question}" if team else f"Question {question}"
            self.phone.tap(f"{where}: add a {verdict} answer")

    @property
    def tally(self):
        return self.phone.page.get_by_role("status", name="Score")
