"""What constructions need to know about a deck."""

from dataclasses import replace
from functools import lru_cache
from random import Random

import numpy as np

from tableside.core.deck import Deck
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature, features_of
from tableside.games.solver.referee.logic.grid import alike
from tableside.games.solver.referee.logic.scene import evaluate, inputs

SIMPLE = (f.Among, f.Compare, f.Multiple, f.Odd, f.Prime, f.Step)
_SAMPLE = 256


class Context:
    """A text can leave its attribute unsaid, as "higher" and "the same" do. A stand-in holds its place."""

    def __init__(self, deck: Deck) -> None:
        self.features = features_of(deck)
        self.cards = len(deck.cards)
        self.everything = (1 << self.cards) - 1
        self.ordered = [one for one in self.features if one.ordered]
        blank = Feature("", "attribute", "", False, {0: "", 1: ""}, np.zeros(self.cards, np.int64))
        self.any_attribute = blank
        self.any_number = replace(blank, name="\0", ordered=True, numeric=True)
        self.number = self.ordered[0] if len(self.ordered) == 1 else self.any_number
        self.it, self.last = f.Prop(self.number), f.Prop(self.number, 1)
        self.reads = lru_cache(1024)(inputs)
        self._sampled = lru_cache(64)(self._sample)
        random = Random(0)
        self._draws = np.array(
            [random.choices(range(self.cards), k=_SAMPLE) for _ in range(f.MAX_BACK + 3)], np.int64
        )
        self.stand_ins = lru_cache(1024)(self._stand_ins)
        self.picks = lru_cache(1024)(self._picks)

    def _picks(self, test: f.Formula) -> int | None:
        """A bit for each card that passes, if the test is of one card alone."""
        back, *more = list(self.reads(test)) or [f.Position()]
        if more or not isinstance(back, int) or self.stand_ins(test):
            return None
        passes = np.broadcast_to(evaluate(f.lowered(test), {back: np.arange(self.cards)}), self.cards)
        return int.from_bytes(np.packbits(passes, bitorder="little").tobytes(), "little")

    def one_card(self, *tests: f.Formula) -> list[int] | None:
        """What each test picks, if all are of one and the same card."""
        if any(self.reads(test) != self.reads(tests[0]) for test in tests[1:]):
            return None
        picked = [self.picks(test) for test in tests]
        return None if None in picked else [one or 0 for one in picked]

    def same(self, one: tuple[f.Formula, object], other: tuple[f.Formula, object]) -> bool:
        """Whether two rules, each with its start clause, mean the same. A sample tells most apart quickly."""
        close = one[1] == other[1] and self._sampled(one[0]) == self._sampled(other[0])
        return close and alike(one[0], other[0], self.cards)

    def is_idle(self, test: f.Formula) -> bool:
        """Whether it accepts every card or none."""
        return len(set(self._sampled(test))) == 1 and any(
            alike(test, one, self.cards) for one in (f.TRUE, f.FALSE)
        )

    def _sample(self, test: f.Formula) -> bytes:
        scene = {read: self._draws[read if isinstance(read, int) else -2] for read in self.reads(test)}
        scene |= {
            read: draws % 6 + isinstance(read, f.Position)
            for read, draws in scene.items()
            if not isinstance(read, int)
        }
        return np.broadcast_to(evaluate(f.lowered(test), scene), _SAMPLE).tobytes()

    def _stand_ins(self, test: f.Node) -> set[Feature]:
        used = {
            node.feature
            for node in f.nodes(test)
            if isinstance(node, f.Prop | f.Total | f.Extreme | f.Repeats)
        }
        return {one for one in used if not one.source}

    def is_vague(self, test: f.Formula) -> bool:
        """Whether it says "the same" or "different" without saying in what."""
        return self.any_attribute in self.stand_ins(test)

    def filled(self, node: f.N, feature: Feature) -> f.N:
        """With the feature in place of any stand-in that it suits."""
        if isinstance(node, f.Prop | f.Total | f.Extreme | f.Repeats):
            suits = not node.feature.source and (feature.ordered or not node.feature.ordered)
            return replace(node, feature=feature) if suits else node
        return f.rebuild(node, lambda child: self.filled(child, feature))


def related(op: str, left: f.Term, right: f.Term) -> f.Formula:
    return f.different(left, right) if op == "!=" else f.Compare(op, left, right)


def subject(test: f.Formula) -> f.Term | None:
    """The term that a test is about, unless it is about several."""
    if isinstance(test, SIMPLE):
        return test.left if isinstance(test, f.Compare | f.Step) else test.term
    found = {subject(child) for child in f.children(test) if isinstance(child, f.Formula)}
    return found.pop() if len(found) == 1 and isinstance(test, f.Not | f.And | f.Or) else None


@lru_cache(maxsize=16)
def context_of(deck: Deck) -> Context:
    return Context(deck)
