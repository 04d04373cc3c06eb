"""Hints from the computer Master (H20)."""

from tableside.core.errors import Ruling
from tableside.core.game import objection
from tableside.core.messages import say
from tableside.core.table import Actor, Decision
from tableside.games.solver.rules.events import HintGiven
from tableside.games.solver.rules.match import MOST_HINTS, MatchTable, Round
from tableside.games.solver.rules.move import Move
from tableside.games.solver.rules.secret_rule import Judge, deck_to_judge, hint_mark, rule_to_judge
from tableside.games.solver.rules.turns import out_of_phase


def check_hint(table: MatchTable, round: Round) -> None:
    if round.master is not None:
        raise Ruling("H20", "wrong_phase", say("Only the computer gives hints. Ask your Master."))
    if not table.setup.house_rules["aids"]:
        raise Ruling("H20", "wrong_phase", say("This table plays without hints."))
    if round.outcome:
        raise out_of_phase(table, round)
    if len(round.hints) >= MOST_HINTS:
        raise Ruling("H20", "limit_reached", say("All {most} hints have been given.", most=MOST_HINTS))
    rule_to_judge(table, round)


def hints_left(table: MatchTable, round: Round) -> int:
    if round.master is not None or objection(check_hint, table, round):
        return 0
    return MOST_HINTS - len(round.hints)


def take_hint(table: MatchTable, actor: Actor, judge: Judge, number: int) -> Decision:
    """A rule always gets the same hints, so undoing one and asking again shows nothing new."""
    move = Move(table, actor, number)
    round = move.round
    check_hint(table, round)
    hints = judge.hints(deck_to_judge(table, round), rule_to_judge(move.table, move.round))
    move.record(HintGiven(number, hints[len(round.hints)]))
    move.facts.append(hint_mark(round, len(round.hints) + 1))
    return move.decision("hint_given")
