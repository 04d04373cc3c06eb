"""Par: the cards that a simple program needs."""

from random import Random

from tableside.games.solver.referee import par, read_rule, suggest
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52


def test_par_follows_from_the_pile_and_harder_rules_need_more_cards():
    def pars(level):
        rules = suggest(SHAPES, level, 0, 4)
        return [par(rule, Random(0).sample(list(SHAPES.by_id), 80), 8, 25) for rule in rules]

    easy, hard = pars("easy"), pars("hard")
    assert easy == pars("easy")
    assert sum(easy) < sum(hard)


def test_there_is_no_par_if_the_program_runs_out_of_cards():
    rule, pile = read_rule(STANDARD_52, "red and even"), Random(0).sample(list(STANDARD_52.by_id), 52)
    needed = par(rule, pile, 8, 25)
    assert par(rule, pile, 8, needed) == needed
    assert par(rule, pile, 8, needed - 1) is None
    assert par(rule, pile[:3], 2, 25) is None
