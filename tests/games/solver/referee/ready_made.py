"""The simple tests that the computer builds its rules from, each as a rule of its own."""

from tableside.games.solver.referee.logic.pool import pool_of
from tableside.games.solver.referee.logic.scene import inputs
from tableside.games.solver.referee.rule import rule_of


def ready_made(deck):
    return [rule_of(deck, test) for test in pool_of(deck).tests if 0 in inputs(test)]
