"""SOLVER's automatic referee: reads rules in plain English, judges cards and answers guesses, on any deck."""

from tableside.referee.cautions import rule_warnings
from tableside.referee.comparison import Comparison, Counterexample, compare
from tableside.referee.composer import Phrase, PhraseGroup, phrases
from tableside.referee.logic.budget import Stop
from tableside.referee.rule import ANY_CARD, Rule, accepted, accepts, read_rule, rule_from
from tableside.referee.suggestions import candidates_left, suggest

__all__ = [
    "ANY_CARD",
    "Comparison",
    "Counterexample",
    "Phrase",
    "PhraseGroup",
    "Rule",
    "Stop",
    "accepted",
    "accepts",
    "candidates_left",
    "compare",
    "phrases",
    "read_rule",
    "rule_from",
    "rule_warnings",
    "suggest",
]
