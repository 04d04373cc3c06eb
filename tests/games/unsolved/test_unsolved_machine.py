import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, precondition, rule, run_state_machine_as_test

from tests.games.machine import CHOICE, GameMachine, pick
from tests.support.tables import unsolved

TEAM = st.sampled_from("ab")
VERDICT = st.sampled_from(["right", "wrong", "void"])
in_a_chapter = precondition(lambda self: self.now["chapter"])


class Unsolved(GameMachine):
    @initialize(seats=st.sampled_from([0, 1, 3, 5, 6, "ab", "aab", "ababa", "abbaab"]))
    def sit_down(self, seats):
        self.table = unsolved(self.client, seats, start=None)
        self.now = self.table.session

    def answers(self):
        return self.table.get(f"{self.table.at}/guesses")["items"]

    def unblock(self):
        for answer in self.answers():
            self.attempt("PATCH", f"{self.table.at}/guesses/{answer['id']}", {"verdict": "wrong"}).ok()

    @in_a_chapter
    @rule(displayed=st.integers(0, 1))
    def investigate_to_the_end(self, displayed):
        while self.now["chapter"]["phase"] == "investigating":
            self.table.display(min(displayed, 12 - self.now["chapter"]["display"]["count"]))
            self.now = self.table.session

    @in_a_chapter
    @rule(number=st.integers(0, 4), cards=st.lists(st.sampled_from(["1", "2", "4", "6", "7"]), max_size=3))
    def name_cards(self, number, cards):
        at = f"{self.table.at}/rounds"
        self.attempt(*(("PATCH", f"{at}/{number}") if number else ("POST", at)), {"cards": cards})

    @in_a_chapter
    @rule(team=TEAM, question=st.integers(1, 5), verdict=VERDICT)
    def answer(self, team, question, verdict):
        given = {"verdict": verdict} if self.now["chapter"]["phase"] == "marking" else {"text": "a guess"}
        self.attempt("POST", f"{self.table.at}/guesses", {"team": team, "question": question, **given})

    @in_a_chapter
    @rule(choice=CHOICE, change=st.none() | st.just({"text": "reworded"}) | st.builds(dict, verdict=VERDICT))
    def change_an_answer(self, choice, change):
        if answers := self.answers():
            self.attempt(
                "PATCH" if change else "DELETE",
                f"{self.table.at}/guesses/{pick(answers, choice)['id']}",
                change,
            )

    @in_a_chapter
    @rule(team=TEAM)
    def take_notes(self, team):
        self.attempt("PUT", f"{self.table.at}/notes/{team}", {"text": "a note"})

    @in_a_chapter
    @rule(team=TEAM, slot=st.integers(1, 3), card=st.sampled_from([None, "1", "2", "4", "6"]))
    def name_a_slot_and_write_a_clue(self, team, slot, card):
        self.attempt("PUT", f"/displays/{self.now['chapter']['number']}/slots/{slot}", {"card": card})
        self.attempt("POST", f"{self.table.at}/clues", {"team": team, "text": "a clue", "card": card})

    @in_a_chapter
    @invariant()
    def cards_are_conserved(self):
        chapter, rounds = self.now["chapter"], self.table.get(f"{self.table.at}/rounds")["items"]
        assert sum(played["dealt"] for played in rounds) + chapter["cards_left"] == 36
        assert sum(played["displayed"] for played in rounds) == chapter["display"]["count"] <= 12
        assert all(played["displayed"] <= played["dealt"] for played in rounds)

    @in_a_chapter
    @invariant()
    def points_follow_the_verdicts(self):
        for standing in self.now["chapter"]["scores"]["standings"]:
            verdicts = [answer["verdict"] for answer in self.answers() if answer["team"] == standing["id"]]
            assert standing["points"] == 2 * verdicts.count("right") - verdicts.count("wrong")


@pytest.mark.long
def test_any_case_keeps_its_invariants(shared_app, database_kind):
    Unsolved.app, Unsolved.seen = shared_app, set()
    runs = 40 if database_kind == "sqlite" else 4
    run_state_machine_as_test(Unsolved, settings=settings(max_examples=runs, stateful_step_count=30))
    if database_kind == "sqlite":  # The short run need not get everywhere.
        assert Unsolved.seen >= {"investigate", "answer", "mark", "chapter_scored"}
