from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, precondition, rule, run_state_machine_as_test

from tests.games.machine import CHOICE, GameMachine, pick
from tests.support.tables import solver

HOUSE_RULES = st.fixed_dictionaries(
    {
        "opening_card_counts": st.booleans(),
        "guess_cost": st.sampled_from(["no_draw", "discard"]),
        "points": st.sampled_from(["balanced", "equal", "manual"]),
    }
)
FEEDBACK = st.sampled_from(["none", "one", "solver"])
in_a_round = precondition(lambda self: self.now["round"])


class Solver(GameMachine):
    @initialize(
        players=st.integers(2, 4),
        mode=st.sampled_from(["casual", "competitive", "cooperative"]),
        deck=st.sampled_from([None, "standard-52"]),
        house_rules=HOUSE_RULES,
    )
    def sit_down(self, players, mode, deck, house_rules):
        self.table = solver(self.client, players, mode=mode, deck=deck, start=False, **house_rules)
        self.now = self.table.session
        self.rules = self.client.get("/rules/suggestions?deck=standard-52&seed=1")["items"]

    def unblock(self):
        for player in self.now["players"][:2]:
            self.attempt("PATCH", f"/players/{player['id']}", {"active": True}).ok()

    @in_a_round
    @rule(action=st.sampled_from(["draw", "pass"]), moves=st.sampled_from([16, 33, 48]))
    def hurry(self, action, moves):
        for _ in range(moves):
            onward = [one for one in self.enabled() if one["kind"] in ("place_main", "play_card", action)]
            if onward and self.now["round"]["phase"] != "final_guesses":
                self.now = self.table.tap(onward[0]).ok()
                self.seen.add(self.now["prompt"]["code"])

    @in_a_round
    @rule(choice=CHOICE)
    def write_the_rule(self, choice):
        self.attempt("PUT", f"{self.table.at}/secret", {"rule": pick(self.rules, choice)["rule"]})

    @in_a_round
    @rule(
        number=CHOICE,
        position=st.integers(1, 4),
        change=st.sampled_from([{"track": "error"}, {"card": "KH"}]),
    )
    def correct_a_card(self, number, position, change):
        self.attempt("PATCH", f"/rounds/{number % self.now['round']['number'] + 1}/cards/{position}", change)

    @in_a_round
    @rule(number=CHOICE, choice=CHOICE, feedback=FEEDBACK)
    def correct_a_guess(self, number, choice, feedback):
        at = f"/rounds/{number % self.now['round']['number'] + 1}/guesses"
        if guesses := self.table.get(at)["items"]:
            self.attempt(
                "PATCH", f"{at}/{pick(guesses, choice)['id']}", {"feedback": feedback, "overrule": True}
            )

    @in_a_round
    @rule(call=st.sampled_from(["void", "concede", "points"]), choice=CHOICE)
    def close_the_round(self, call, choice):
        points = {pick(self.now["players"], choice)["id"]: -3}
        self.attempt("PATCH", self.table.at, {call: points if call == "points" else True})

    @in_a_round
    @invariant()
    def cards_are_conserved(self):
        """Each hand is 8, less what was played and discarded, plus what the log says was drawn."""
        round = self.now["round"]
        standing = [item for item in self.table.get("/log?limit=1000")["items"] if not item["undone"]]
        began = max(at for at, item in enumerate(standing) if item["type"] == "round_started")
        draws = sum(
            item["type"] == "card_drawn" or bool((item["data"] or {}).get("drawn_by"))
            for item in standing[began:]
        )
        played = Counter(card["player"] for card in round["cards"] if card["player"]).total()
        missing = (
            8 * len(round["investigators"])
            - played
            + draws
            - sum(one["hand"] for one in round["investigators"])
        )
        if self.now["house_rules"]["guess_cost"] == "discard":
            assert len(round["guesses"]) - len(round["investigators"]) <= missing <= len(round["guesses"])
        else:
            assert missing == 0
        assert min(one["hand"] for one in round["investigators"]) >= 0
        assert round["counted"] <= 25

    @invariant()
    def totals_are_the_sum_of_the_rounds(self):
        scores, totals = self.table.get("/scores"), Counter()
        for part in scores["breakdown"]:
            totals.update({row["id"]: row["points"] for row in part["standings"]})
        assert all(row["points"] == totals[row["id"]] for row in scores["standings"])


@pytest.mark.long
def test_any_match_keeps_its_invariants(shared_app, database_kind, monkeypatch):
    # Hypothesis replays steps, so the computer has to pick the same rule each time.
    monkeypatch.setattr("tableside.games.solver.services.refereeing.secrets.randbits", lambda bits: 1)
    Solver.app, Solver.seen = shared_app, set()
    runs = 40 if database_kind == "sqlite" else 4
    run_state_machine_as_test(Solver, settings=settings(max_examples=runs, stateful_step_count=25))
    if database_kind == "sqlite":  # The short run need not get everywhere.
        assert Solver.seen >= {"open", "play", "act", "final_guess", "round_over"}
