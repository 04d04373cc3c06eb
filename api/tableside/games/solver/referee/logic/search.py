"""Breadth-first search over the main tracks that a rule can produce.

Cards that no rule in play tells apart form one kind, and of the tracks that leave the
rules in the same state only the first is followed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import CHUNK_CELLS, Budget, TooComplex
from tableside.games.solver.referee.logic.features import Flags, Numbers
from tableside.games.solver.referee.logic.judge import Judge, Tracks, contribution, one_track, tallied
from tableside.games.solver.referee.logic.scene import classes, evaluate

_MAX_STATE_BYTES = 18_000_000
_BYTES_PER_STATE = 100
_WORK_PER_KEY = 300
_WORK_PER_BATCH = 200_000
_WORTH_GROUPING = 2048


class Supply(Enum):
    """How strictly a search keeps to the cards that the deck really has."""

    ENDLESS = auto()  # Any card may come again: finds every track, and some that cannot be laid.
    NEARBY = auto()  # The same, but no card comes twice among those that the rules look back at.
    SOME = auto()  # Only tracks that can be laid, but not all of them.
    EXACT = auto()  # All tracks that can be laid, and no others.


@dataclass(frozen=True)
class Batch:
    """Tracks of one length, with a column for each kind of card."""

    tracks: Tracks
    accepted: Flags
    available: Flags


class Search:
    """The first judge lays the tracks, going on from `prefix` without the `played` cards."""

    def __init__(
        self, judges: Sequence[Judge], prefix: Sequence[int] = (), played: Sequence[int] = ()
    ) -> None:
        self._judges = judges
        self._prefix = list(prefix)
        self._cards = cards = judges[0].cards
        self._depth = max(judge.depth for judge in judges)
        self._ceilings = _ceilings(judges)
        self._phases = _phases(judges, max(f.HORIZON, len(prefix)))
        rows: list[NDArray[Any]] = [labels for judge in judges for labels in judge.labels.values()]
        rows += [contribution(tally, cards) for tally in self._ceilings]
        if not prefix:
            rows += [judge.opening for judge in judges if judge.start is not None]
        self.kind_of, self.kinds = classes(rows, cards)
        self._unplayed = np.ones(cards, dtype=bool)
        self._unplayed[list(played)] = False
        self._stock = np.bincount(self.kind_of[self._unplayed], minlength=len(self.kinds))
        self._first = [judge.labels[f.FIRST] for judge in judges if f.FIRST in judge.labels]
        # A card must be remembered for what is asked of it now, and as it moves further back.
        self._remembered = {
            back: classes(
                (labels for judge in judges for slot, labels in judge.labels.items() if slot >= back), cards
            )[0]
            for back in range(1, self._depth + 1)
        }

    def batches(self, supply: Supply, budget: Budget) -> Iterator[Batch]:
        """Shorter tracks come first."""
        frontier = one_track(self._prefix)
        seen: dict[tuple[int, int], set[bytes]] = {}
        stored = 0
        rows = max(CHUNK_CELLS // max(len(self.kinds), 32), 1)
        while len(frontier):
            length = frontier.shape[1]
            frontier, groups = self._grouped(frontier, supply, budget)
            age = min(length + 1 - len(self._prefix), self._depth)
            known = seen.setdefault((self._phases[length + 1], age), set())
            longer = [np.empty((0, length + 1), dtype=np.int16)]
            for row in range(0, len(frontier), rows):
                batch = self._batch(frontier[row : row + rows], supply, budget)
                yield batch
                if length >= f.HORIZON:
                    continue
                for tracks in self._extended(
                    batch, None if groups is None else groups[row : row + rows], budget
                ):
                    keys = self._keys(tracks, supply, budget, ahead=0)
                    fresh = {key: place for place, key in enumerate(keys) if key not in known}
                    known.update(fresh)
                    longer.append(tracks[list(fresh.values())])
                    stored += len(fresh) * (_BYTES_PER_STATE + len(keys[0]) + 4 * length)
                    if stored > _MAX_STATE_BYTES:
                        raise TooComplex(budget.excuse)
            frontier = np.concatenate(longer)

    def laid(self, track: Sequence[int]) -> list[int] | None:
        """The track with a different physical card in each new place, if the deck has enough."""
        free = self._unplayed.copy()
        result = list(self._prefix)
        for card in track[len(result) :]:
            choices = np.flatnonzero(free & (self.kind_of == self.kind_of[card]))
            if not len(choices):
                return None
            result.append(int(choices[0]))
            free[choices[0]] = False
        return result

    def _batch(self, tracks: Tracks, supply: Supply, budget: Budget) -> Batch:
        budget.spend(_WORK_PER_BATCH + sum(judge.work(tracks) for judge in self._judges))
        new = tracks[:, len(self._prefix) :]
        if supply is Supply.ENDLESS:
            available = self._stock > 0
        else:
            stock = np.tile(self._stock, (len(tracks), 1))
            budget.spend(4 * stock.size)
            for column in new.T[::-1][: self._depth if supply is Supply.NEARBY else None]:
                stock[np.arange(len(tracks)), self.kind_of[column]] -= 1
            available = stock > 0
        return Batch(tracks, self._judges[0].verdicts(tracks, self.kinds), available)

    def _grouped(self, frontier: Tracks, supply: Supply, budget: Budget) -> tuple[Tracks, Numbers | None]:
        """Tracks that differ only in what the next card makes the rules forget lead to the same states."""
        if len(frontier) * len(self.kinds) < _WORTH_GROUPING or not self._depth:
            return frontier, None
        number: dict[bytes, int] = {}
        groups = np.array(
            [
                number.setdefault(key, len(number))
                for piece in _pieces(len(frontier))
                for key in self._keys(frontier[piece], supply, budget, ahead=1)
            ]
        )
        order = np.argsort(groups, kind="stable")
        return frontier[order], groups[order]

    def _extended(self, batch: Batch, groups: Numbers | None, budget: Budget) -> Iterator[Tracks]:
        rows, kinds = np.nonzero(batch.accepted & batch.available)
        budget.spend(12 * len(rows))
        if groups is not None:
            parent = np.full((groups[-1] - groups[0] + 1, len(self.kinds)), -1)
            parent[groups[rows] - groups[0], kinds] = rows
            places, kinds = np.nonzero(parent >= 0)
            rows = parent[places, kinds]
        for piece in _pieces(len(rows)):
            cards = self.kinds[kinds[piece], None].astype(np.int16)
            yield np.concatenate([batch.tracks[rows[piece]], cards], axis=1)

    def _keys(self, tracks: Tracks, supply: Supply, budget: Budget, ahead: int) -> list[bytes]:
        """The state after each track, or what will be left of it when one more card is `ahead`."""
        columns: list[NDArray[Any]] = [labels[tracks[:, :1]] for labels in self._first]
        for back in range(1, min(self._depth - ahead, tracks.shape[1]) + 1):
            labels = self.kind_of if supply is Supply.NEARBY else self._remembered[back + ahead]
            columns.append(labels[tracks[:, -back, None]])
        for tally, ceiling in self._ceilings.items():
            # The floor keeps a missing value apart from the others in 32 bits.
            columns.append(tallied(tally, tracks, self._cards).clip(-(2**31), ceiling))
        if supply is Supply.EXACT:
            columns.append(np.sort(self.kind_of[tracks], axis=1))
        if not columns:
            return [b""] * len(tracks)
        wide = any(isinstance(tally, f.Total | f.Extreme) for tally in self._ceilings)
        state = np.concatenate(columns, axis=1, dtype=np.int32 if wide else np.int16, casting="unsafe")
        budget.spend(len(state) * _WORK_PER_KEY + 12 * state.size)
        keys: list[bytes] = np.ascontiguousarray(state).view(f"V{state[0].nbytes}").ravel().tolist()
        return keys


def _pieces(rows: int) -> Iterator[slice]:
    return (slice(row, row + 4096) for row in range(0, rows, 4096))


def _ceilings(judges: Sequence[Judge]) -> dict[f.Tally, int]:
    """For each tally, a value above which the rules see no more change."""
    ceilings = {}
    for tally in dict.fromkeys(tally for judge in judges for tally in judge.tallies):
        ceilings[tally] = f.ENDLESS
        if isinstance(tally, f.Count | f.Repeats):
            counts = np.arange(judges[0].cards + f.HORIZON)
            seen = (
                evaluate(view, {tally: counts}) for judge in judges for view in judge.views.get(tally, ())
            )
            labels = classes(seen, len(counts))[0]
            ceilings[tally] = int(np.flatnonzero(labels != labels[-1]).max(initial=-1)) + 1
    return ceilings


def _phases(judges: Sequence[Judge], longest: int) -> list[int]:
    """For each track length, the shortest one from which the positions ahead look the same."""
    views = [view for judge in judges for view in judge.views.get(f.Position(), ())]
    if not views:
        return [0] * (longest + 2)
    positions = np.arange(1, longest + 3)
    looks = classes((evaluate(view, {f.Position(): positions}) for view in views), len(positions))[0].tolist()
    return [
        next(early for early in range(length + 1) if looks[early:][: len(looks) - length] == looks[length:])
        for length in range(len(looks))
    ]
