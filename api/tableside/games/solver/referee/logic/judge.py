"""Gives one rule's verdicts after any main tracks. Cards are places in the deck."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tableside.core.messages import say
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import CHUNK_CELLS, TooComplex
from tableside.games.solver.referee.logic.features import MISSING, Flags, Numbers
from tableside.games.solver.referee.logic.scene import (
    LARGEST_PRIME_TEST,
    Input,
    classes,
    evaluate,
    outcomes,
    picks,
    views,
)

Tracks = NDArray[np.int16]  # One row for each track, all of one length.

_MAX_TALLIES = 24  # Each is an axis of a truth table, and numpy takes few axes.


def one_track(cards: list[int]) -> Tracks:
    return np.array([cards], dtype=np.int16)


class Judge:
    def __init__(self, cards: int, body: f.Formula, start: f.Formula | None = None) -> None:
        self.cards = cards
        self.body = f.lowered(body)
        self.start = start
        self.size = checked_size(self.body)
        checked_size(start or f.TRUE)
        self.views = views([self.body])
        self.tallies = [read for read in self.views if isinstance(read, f.Tally)]
        self.labels: dict[int, Numbers] = {}
        self.examples: dict[int, Numbers] = {}
        for back in {0, *(read for read in self.views if isinstance(read, int))}:
            self.labels[back], self.examples[back] = classes(self._told_apart(back), cards)
        self.depth = max(self.labels)
        if len(self.tallies) > _MAX_TALLIES:
            raise TooComplex(say("This rule looks at too many things about too many cards at once."))

    def _told_apart(self, back: int) -> list[NDArray[Any]]:
        everything = np.arange(self.cards)
        rows = [evaluate(view, {back: everything}) for view in self.views.get(back, ())]
        if back == 0:
            rows += [tally.feature.of_card for tally in self.tallies if isinstance(tally, f.Repeats)]
        return rows

    def work(self, tracks: Tracks) -> int:
        return len(tracks) * len(self.examples[0]) * self.size

    @cached_property
    def free_opening(self) -> Flags:
        """The cards that may open if the start clause is ignored."""
        return np.asarray(self._judged(one_track([]), self.examples[0])[0, self.labels[0]])

    @cached_property
    def opening(self) -> Flags:
        return self.free_opening if self.start is None else picks(self.start, self.cards)

    def verdicts(self, tracks: Tracks, cards: Numbers) -> Flags:
        """One row for each track, and one column for each of `cards`."""
        if tracks.shape[1] == 0:
            return np.broadcast_to(self.opening[cards], (len(tracks), len(cards)))
        if len(cards) < len(self.examples[0]):
            return self._judged(tracks, cards)
        return self._judged(tracks, self.examples[0])[:, self.labels[0][cards]]

    def _judged(self, tracks: Tracks, cards: Numbers) -> Flags:
        rows = max(CHUNK_CELLS // max(len(cards), 1), 1)
        result = np.empty((len(tracks), len(cards)), dtype=bool)
        for row in range(0, len(tracks), rows):
            result[row : row + rows] = self._block(tracks[row : row + rows], cards)
        return result

    def _block(self, tracks: Tracks, cards: Numbers) -> Any:
        """A test about a card that is not there yet cannot fail."""
        length = tracks.shape[1]
        scene: dict[Input, Any] = {0: cards, f.Position(): length + 1}
        scene |= {back: tracks[:, -back, None] for back in self.examples if 0 < back <= length}
        if length:
            scene[f.FIRST] = tracks[:, :1]
        for tally in self.tallies:
            if isinstance(tally, f.Repeats):
                counts = tallied(tally, tracks, self.cards)[:, value_places(tally)[cards]]
                scene[tally] = np.where(tally.feature.of_card[cards] == MISSING, MISSING, counts)
            elif length or not isinstance(tally, f.Extreme):
                scene[tally] = tallied(tally, tracks, self.cards)
        return evaluate(self.body, scene) if length >= max(self.depth, 1) else outcomes(self.body, scene)[1]


def value_places(tally: f.Repeats) -> Numbers:
    return np.unique(tally.feature.of_card, return_inverse=True)[1]


def contribution(tally: f.Tally, cards: int) -> NDArray[Any]:
    """What the tally takes from each card."""
    if isinstance(tally, f.Count):
        return picks(tally.test, cards)
    assert isinstance(tally, f.Repeats | f.Total | f.Extreme)
    return tally.feature.of_card if isinstance(tally, f.Repeats) else tally.feature.number_of_card


def tallied(tally: f.Tally, tracks: Tracks, cards: int) -> Numbers:
    """A row for each track. Repeats has a column for each value of its feature; other tallies have one."""
    if not isinstance(tally, f.Repeats):
        values = contribution(tally, cards).astype(np.int64)
        present = values != MISSING
        if not isinstance(tally, f.Extreme):
            return np.asarray((values * present)[tracks].sum(axis=1, keepdims=True))
        sign = 1 if tally.highest else -1
        best = np.where(present, sign * values, MISSING)[tracks].max(axis=1, keepdims=True, initial=MISSING)
        return np.where(best == MISSING, MISSING, sign * best)
    places = value_places(tally)
    width = int(places.max()) + 1
    cells = places[tracks] + width * np.arange(len(tracks))[:, None]
    return np.bincount(cells.ravel(), minlength=width * len(tracks)).reshape(-1, width).astype(np.int64)


def checked_size(body: f.Formula) -> int:
    size = 0
    for node in f.nodes(body):
        size += 4 if isinstance(node, f.Multiple | f.Odd | f.Step | f.Arith) else 1
        if isinstance(node, f.Count):
            checked_size(node.test)
        if (isinstance(node, f.Term) and f.magnitude(node) >= f.ENDLESS) or (
            isinstance(node, f.Prime) and f.magnitude(node.term) > LARGEST_PRIME_TEST
        ):
            raise TooComplex(say("The numbers in this rule grow too large for the referee."))
    return size
