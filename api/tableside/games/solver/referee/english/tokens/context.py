"""What every stage has at hand: the deck's words, and a budget that all work is paid from."""

from itertools import islice
from math import prod

from tableside.games.solver.referee.english.refusals import TOO_TANGLED
from tableside.games.solver.referee.english.tokens.deck_words import DeckWords
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Budget, TooComplex
from tableside.games.solver.referee.logic.grid import Grid

_MAX_NODES = 2000
_WORK_PER_NODE = 50_000


class Context:
    def __init__(self, deck: DeckWords, budget: Budget) -> None:
        self.deck = deck
        self.budget = budget

    def pay_for(self, test: f.Node) -> int:
        """Nested brackets can repeat a part many times over, so nodes are only counted up to a limit."""
        size = sum(1 for _ in islice(f.nodes(test), _MAX_NODES + 1))
        if size > _MAX_NODES:
            raise TooComplex(TOO_TANGLED)
        self.budget.spend(size * _WORK_PER_NODE)
        return size

    def grid(self, *tests: f.Formula) -> Grid:
        size = sum(map(self.pay_for, tests))
        grid = Grid(tests, self.deck.cards)
        self.budget.spend(size * (prod(grid.shape) * grid.fits + self.deck.cards * 100))
        return grid

    def possible(self, test: f.Formula) -> bool:
        """False only if nothing passes the test. A test too large to tabulate counts as possible."""
        test = f.lowered(test)
        grid = self.grid(test)
        return not grid.fits or bool(grid.table(test).any())

    def alike(self, one: f.Formula, other: f.Formula) -> bool:
        return one == other or not self.possible(f.If(one, f.Not(other), other))
