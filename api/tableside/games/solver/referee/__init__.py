"""SOLVER's automatic referee: reads rules, judges cards and answers guesses, on any deck."""

from tableside.games.solver.referee.cautions import rule_warnings
from tableside.games.solver.referee.comparison import Comparison, Counterexample, compare
from tableside.games.solver.referee.composer.menus import composer
from tableside.games.solver.referee.composer.outline import outline
from tableside.games.solver.referee.daily import rule_of_the_day
from tableside.games.solver.referee.hinting import hint_text, hints
from tableside.games.solver.referee.logic.budget import Stop
from tableside.games.solver.referee.par import par
from tableside.games.solver.referee.reader.answers import read_rule
from tableside.games.solver.referee.rule import (
    ANY_CARD,
    Rule,
    accepted,
    accepts,
    rule_from,
    stored_meaning,
)
from tableside.games.solver.referee.suggestions import suggest
from tableside.games.solver.referee.trials import Trial, refuted_at, trial

__all__ = [
    "ANY_CARD",
    "Comparison",
    "Counterexample",
    "Rule",
    "Stop",
    "Trial",
    "accepted",
    "accepts",
    "compare",
    "composer",
    "hint_text",
    "hints",
    "outline",
    "par",
    "read_rule",
    "refuted_at",
    "rule_from",
    "rule_of_the_day",
    "rule_warnings",
    "stored_meaning",
    "suggest",
    "trial",
]
