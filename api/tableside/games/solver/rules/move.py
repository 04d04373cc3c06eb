"""Collects the events of one move, and decides whether it ends or reopens its round (S7, S8, H16 to H18)."""

from dataclasses import replace

from tableside.core.table import ANYONE, Actor, Decision, Right
from tableside.core.vault import Marked
from tableside.games.solver.rules.challenge_marks import marks_left_by
from tableside.games.solver.rules.events import OutcomeSet, RoundEvent, RuleRevealed, TurnPassed, evolve_round
from tableside.games.solver.rules.match import MatchTable, Outcome, Round, WrittenRule, counted_cards
from tableside.games.solver.rules.scoring import points_are_entered, solved
from tableside.games.solver.rules.secret_rule import hints_seen, rule_to_show, seen_mark
from tableside.games.solver.rules.turn_order import at_the_table, next_turn


class Move:
    """Collects a move's events and keeps `round` in step with them."""

    def __init__(self, table: MatchTable, actor: Actor, number: int) -> None:
        self.table = table
        self.actor = actor
        self.round = table.play.round(number)
        self.right: Right = ANYONE
        self.events: list[RoundEvent] = []
        self.facts: list[Marked] = []

    def record(self, event: RoundEvent) -> None:
        self.events.append(event)
        self.round = evolve_round(self.round, event)

    def pass_turn(self, after: str | None) -> None:
        self.record(
            TurnPassed(self.round.number, next_turn(self.table.setup, self.round, self.table.roster, after))
        )

    def decision(self, type: str, *, announced: bool = False) -> Decision:
        self.settle()
        self.facts += marks_left_by(self.table, self.round, self.events)
        shown = any(isinstance(event, RuleRevealed) for event in self.events)
        facts = (*self.facts, seen_mark(self.table, self.round)) if shown else tuple(self.facts)
        return Decision(type, events=tuple(self.events), facts=facts, right=self.right, announced=announced)

    def reveal(self, rule: WrittenRule) -> None:
        self.record(RuleRevealed(self.round.number, rule.text, rule.formula, rule.read_back))

    def settle(self) -> None:
        """End or reopen the round if its record now calls for that."""
        before, outcome = self.round.outcome, self._outcome()
        if outcome is None and self.round.turn.player not in (
            None,
            *at_the_table(self.round, self.table.roster),
        ):
            self.pass_turn(self.round.turn.player)
            outcome = self._outcome()
        scored = self.round.last_scored
        if outcome and scored and scored.ends_like(outcome) and points_are_entered(self.table.setup):
            outcome = replace(outcome, points=scored.points)
        if outcome != before:
            self.record(OutcomeSet(self.round.number, outcome))
            if outcome and outcome.result != "void":
                self._reveal_if_entitled()

    def _outcome(self) -> Outcome | None:
        table, round = self.table, self.round
        if round.void:
            return round.outcome
        if guess := round.winning_guess:
            return replace(solved(table.setup, round, guess), hints=hints_seen(table, round))
        superseded = round.number <= len(table.play.earlier)
        if round.conceded or superseded or (round.turn.phase == "spent" and not round.waiting_guess):
            return without_winners(table, round, void=False)
        master_left = round.master is not None and not table.roster.get(round.master).active
        if master_left or not at_the_table(round, table.roster):
            return without_winners(table, round, void=True)
        return None

    def _reveal_if_entitled(self) -> None:
        """Only the Master's device or the computer reveals, so another player's mis-tap cannot."""
        rule = rule_to_show(self.table, self.round)
        entitled = self.round.master is None or self.actor.holds(self.round.master_seats)
        if rule and entitled:
            self.reveal(rule)


def without_winners(table: MatchTable, round: Round, *, void: bool) -> Outcome:
    cards = counted_cards(table.setup, len(round.cards))
    return Outcome("void" if void else "unsolved", None, (), cards, {}, hints=hints_seen(table, round))
