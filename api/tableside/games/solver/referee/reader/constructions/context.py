"""What constructions need to know about a deck."""

from dataclasses import replace
from functools import lru_cache
from random import Random

import numpy as np

from tableside.core.deck import Deck
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature, Flags, features_of
from tableside.games.solver.referee.logic.grid import alike
from tableside.games.solver.referee.logic.judge import checked_size
from tableside.games.solver.referee.logic.scene import Scene, evaluate, inputs

SIMPLE = (f.Among, f.Compare, f.Multiple, f.Odd, f.Prime, f.Step)
SWEEPING = (f.If, f.Cycle, f.Pattern, f.Runs)  # What stands beside one of these may be meant as a part of it.
_FEATURED = (f.Prop, f.Total, f.Extreme, f.Repeats)
_SAMPLE = 256

Reading = tuple[f.Formula, f.Formula | None]  # A rule, and its start clause if it has one.


class Context:
    """A text can leave its attribute unsaid, as "higher" and "the same" do. A stand-in holds its place."""

    def __init__(self, deck: Deck) -> None:
        self.features = features_of(deck)
        self.cards = len(deck.cards)
        self.everything = (1 << self.cards) - 1
        self.ordered = [one for one in self.features if one.ordered]
        zeros = np.zeros(self.cards, np.int64)
        self.any_attribute = Feature("", "attribute", "", False, {0: "", 1: ""}, zeros)
        self.any_number = replace(self.any_attribute, name="\0", ordered=True, numeric=True)
        self.number = self.ordered[0] if len(self.ordered) == 1 else self.any_number
        self.it, self.last = f.Prop(self.number), f.Prop(self.number, 1)
        self.reads = lru_cache(1024)(inputs)
        self._sampled = lru_cache(64)(self._sample)
        draws = Random(0).choices(range(self.cards), k=_SAMPLE * (f.MAX_BACK + 3))
        self._draws = np.array(draws, np.int64).reshape(-1, _SAMPLE)
        self.stand_ins = lru_cache(1024)(self._stand_ins)
        self.picks = lru_cache(1024)(self._picks)

    def _picks(self, test: f.Formula) -> int | None:
        """A bit for each card that passes, if the test is of one card alone."""
        back, *more = list(self.reads(test)) or [f.Position()]
        if more or not isinstance(back, int) or self.stand_ins(test):
            return None
        passes = _verdicts(test, {back: np.arange(self.cards)}, self.cards)
        return int.from_bytes(np.packbits(passes, bitorder="little").tobytes(), "little")

    def one_card(self, *tests: f.Formula) -> list[int] | None:
        """What each test picks, if all are of one and the same card."""
        if any(self.reads(test) != self.reads(tests[0]) for test in tests[1:]):
            return None
        picked = [self.picks(test) for test in tests]
        return None if None in picked else [one or 0 for one in picked]

    def same(self, one: Reading, other: Reading) -> bool:
        """Whether two rules mean the same. A sample tells most apart quickly."""
        close = one[1] == other[1] and self._sampled(one[0]) == self._sampled(other[0])
        return close and alike(one[0], other[0], self.cards)

    def is_idle(self, test: f.Formula) -> bool:
        """Whether it accepts every card or none. With a stand-in, that is not known yet."""
        uniform = not self.stand_ins(test) and not (sample := self._sampled(test)).strip(sample[:1])
        return uniform and alike(test, f.Truth(bool(sample[0])), self.cards)

    def _sample(self, test: f.Formula) -> bytes:
        scene = {
            read: self._draws[read] if isinstance(read, int) else self._draws[-2] % 6 + (read == f.Position())
            for read in self.reads(test)
        }
        return _verdicts(test, scene, _SAMPLE).tobytes()

    def _stand_ins(self, test: f.Node) -> set[Feature]:
        return {one.feature for one in f.nodes(test) if isinstance(one, _FEATURED) and not one.feature.source}

    def is_vague(self, test: f.Formula) -> bool:
        """Whether it says "the same" or "different" without saying in what."""
        return self.any_attribute in self.stand_ins(test)

    def filled(self, node: f.N, feature: Feature) -> f.N:
        """With the feature in place of any stand-in that it suits."""
        if not self.stand_ins(node):
            return node
        if isinstance(node, _FEATURED):
            return replace(node, feature=feature) if feature.ordered or not node.feature.ordered else node
        return f.rebuild(node, lambda child: self.filled(child, feature))


def _verdicts(test: f.Formula, scene: Scene, size: int) -> Flags:
    if any(isinstance(node, f.Prime) for node in f.nodes(test)):
        checked_size(test)  # The sieve for a huge number would take all memory.
    return np.full(size, evaluate(f.lowered(test), scene))


def shifted(node: f.N, backs: dict[int, int]) -> f.N:
    """What is said of the cards so far back, said of others."""
    if isinstance(node, f.Prop):
        return f.Prop(node.feature, backs.get(node.back, node.back))  # type: ignore[return-value]
    return f.rebuild(node, lambda child: shifted(child, backs))


def related(op: str, left: f.Term, right: f.Term) -> f.Formula:
    return f.different(left, right) if op == "!=" else f.Compare(op, left, right)


def subject(test: f.Formula) -> f.Term | None:
    """The term that a test is about, unless it is about several."""
    if isinstance(test, SIMPLE):
        return test.left if isinstance(test, f.Compare | f.Step) else test.term
    found = {subject(child) for child in f.children(test) if isinstance(child, f.Formula)}
    return found.pop() if len(found) == 1 and isinstance(test, f.Not | f.And | f.Or) else None


context_of = lru_cache(maxsize=16)(Context)
