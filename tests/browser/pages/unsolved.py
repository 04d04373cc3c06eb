"""Unsolved on a phone."""

import re

START = ("POST", "/chapters", {"number": 1})
TO_THE_QUESTIONS = ("PATCH", "/chapters/1", {"phase": "answering"})
FINISH = ("PATCH", "/chapters/1", {"phase": "scored"})


def answer(team, question, text):
    return "POST", "/chapters/1/guesses", {"team": team, "question": question, "text": text}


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

    def open_notes(self, whose="Our"):
        self.phone.tap(f"{whose} notes")

    def write_note(self, team, text):
        self.phone.tap(f"{team}’s notes")
        self.phone.tap("Lift the cover")
        self.phone.field("Notes").fill(text)
        self.phone.sees(re.compile("^Saved$"))
        self.phone.tap("Put away")

    def answer_box(self, question):
        """The box for a new answer."""
        return self.phone.sheet.locator("section").nth(question - 1).get_by_placeholder("answer")

    def type_answer(self, question, text):
        self.answer_box(question).fill(text)
        self.answer_box(question).press("Enter")

    def judge(self, text, verdict):
        self.phone.tap(verdict, self.phone.page.get_by_role("group", name=text))

    def mark_paper(self, verdict, *questions, team=None):
        for question in questions:
            where = f"{team}, question {question}" if team else f"Question {question}"
            self.phone.tap(f"{where}: add a {verdict} answer")

    @property
    def tally(self):
        return self.phone.page.get_by_role("status", name="Score")
