"""A move being put together, and how it may end or reopen its round (S7, S8, H16 to H18)."""

from dataclasses import replace

from tableside.core.phrasing import counted
from tableside.core.table import ANYONE, Actor, Decision, Right
from tableside.games.solver.events import OutcomeSet, RoundEvent, RuleRevealed, TurnPassed, evolve_round
from tableside.games.solver.match import MatchTable, Outcome, Round, counted_cards
from tableside.games.solver.order import at_the_table, next_turn
from tableside.games.solver.scoring import solved
from tableside.games.solver.secret_rule import seen_mark, written_rule


class Move:
    """Collects a move's events and keeps `round` in step with them."""

    def __init__(self, table: MatchTable, actor: Actor, number: int) -> None:
        self.table = table
        self.actor = actor
        self.round = table.play.round(number)
        self.right: Right = ANYONE
        self.events: list[RoundEvent] = []

    def record(self, event: RoundEvent) -> None:
        self.events.append(event)
        self.round = evolve_round(self.round, event)

    def pass_turn(self, after: str | None) -> None:
        self.record(
            TurnPassed(self.round.number, next_turn(self.table.setup, self.round, self.table.roster, after))
        )

    def decision(self, type: str, text: str, *, announced: bool = False) -> Decision:
        text = f"{text} {self.settle()}".strip()
        shown = any(isinstance(event, RuleRevealed) for event in self.events)
        facts = (seen_mark(self.table, self.round),) if shown else ()
        return Decision(type, text, tuple(self.events), facts, self.right, announced)

    def settle(self) -> str:
        """End or reopen the round if its record now calls for that, and say so."""
        before, outcome = self.round.outcome, self._outcome()
        if outcome is None and self.round.turn.player not in (
            None,
            *at_the_table(self.round, self.table.roster),
        ):
            self.pass_turn(self.round.turn.player)
            outcome = self._outcome()
        manual = self.table.setup.house_rules["points"] == "manual"
        if manual and outcome and outcome.result != "void":
            outcome = replace(outcome, points=self.round.last_points)
        if outcome == before:
            return ""
        self.record(OutcomeSet(self.round.number, outcome))
        if outcome is None:
            return "The round goes on."
        if outcome.result != "void":
            self._reveal_if_entitled()
        return how_it_ended(self.table, self.round.number, outcome)

    def _outcome(self) -> Outcome | None:
        table, round = self.table, self.round
        if round.void:
            return round.outcome
        if guess := round.winning_guess:
            return solved(table.setup, round, guess)
        superseded = round.number <= len(table.play.earlier)
        if round.conceded or superseded or (round.turn.phase == "spent" and not round.waiting_guess):
            return without_winners(table, round, void=False)
        master_left = round.master is not None and not table.roster.get(round.master).active
        if master_left or not at_the_table(round, table.roster):
            return without_winners(table, round, void=True)
        return None

    def _reveal_if_entitled(self) -> None:
        """Only the Master's device or the computer reveals, so another player's mis-tap cannot."""
        rule = written_rule(self.table, self.round)
        entitled = self.round.master is None or self.actor.holds(self.round.master_seats)
        if rule and entitled and self.round.revealed is None:
            self.record(RuleRevealed(self.round.number, rule))


def without_winners(table: MatchTable, round: Round, *, void: bool) -> Outcome:
    return Outcome("void" if void else "unsolved", None, (), counted_cards(table.setup, len(round.cards)), {})


def how_it_ended(table: MatchTable, number: int, outcome: Outcome) -> str:
    if outcome.solver:
        name = table.roster.name(outcome.solver)
        shown = " The rule had been shown before." if outcome.rule_was_shown else ""
        return f"{name} solved round {number} after {counted(outcome.cards, 'card')}.{shown}"
    return f"Round {number} is void." if outcome.result == "void" else f"Round {number} ended unsolved."
