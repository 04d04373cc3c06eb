"""A chart parser over typed templates. It knows no language, and nothing of cards.

A parse has a cost: that of its templates, its doubts and the words that it skips. Parses of the same words
with the same meaning are merged.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, NamedTuple

from tableside.games.solver.referee.logic.budget import Budget

_REMARK = "{remark}"  # Words that parse as this can be skipped together, for half the cost of that parse.
_MARGIN = 3  # Parses of the same words that cost this much more than the best are dropped.

Build = Callable[[Any, list[Any]], Any]  # From the context and the holes: a meaning, None, a Maybe or a list.
Skips = Sequence[dict[int, int]]  # For each word, what it costs to skip from there to a later one.
_Found = tuple[
    int, int, int, int
]  # An Edge with its meaning's number. Plain tuples are much quicker to make.


class Maybe(NamedTuple):
    """A meaning that a construction is not sure of."""

    meaning: Any
    cost: int = 1


class Edge(NamedTuple):
    """A symbol that was found, up to the word `end`. `skipped` has a bit for each word that it left out."""

    cost: int
    end: int
    meaning: Any = None
    skipped: int = 0


Edges = dict[str, list[Edge]]


@dataclass(slots=True)
class Node:
    """Templates share a tree of their symbols: a word, a <class> of words, or a {type} that has a meaning."""

    next: dict[str, "Node"] = field(default_factory=dict)
    ends: list[tuple[int, str, Build | None]] = field(default_factory=list)
    """The cost of each template that ends here, and the symbol that it makes."""


class Builder:
    """Builds each of a text's meanings once, and numbers them, since numbers are quick to compare."""

    def __init__(self, context: object, budget: Budget) -> None:
        self.meanings: list[Any] = [None]
        self.budget = budget
        self._context = context
        self._numbers: dict[Hashable, int] = {None: 0}
        self._built: dict[Hashable, list[tuple[int, int]]] = {}

    def number(self, meaning: Hashable) -> int:
        if (number := self._numbers.setdefault(meaning, len(self.meanings))) == len(self.meanings):
            self.meanings.append(meaning)
        return number

    def built(self, build: Build, parts: tuple[int, ...]) -> list[tuple[int, int]]:
        """The meanings that the parts give, each after the cost of its doubts."""
        if (found := self._built.get((build, parts))) is None:
            result = build(self._context, [self.meanings[part] for part in parts])
            found = self._built[build, parts] = self._doubts(result, 0)
        return found

    def _doubts(self, result: Any, cost: int) -> list[tuple[int, int]]:
        if type(result) is Maybe:
            return self._doubts(result.meaning, cost + result.cost)
        if type(result) is list:
            return [found for one in result for found in self._doubts(one, cost)]
        return [] if result is None else [(cost, self.number(result))]


class Chart:
    """Parses from the last word to the first, so that all that can follow a symbol is known."""

    def __init__(self, root: Node, builder: Builder, most_cost: int, most_meanings: int) -> None:
        self._root, self._builder = root, builder
        self._most_cost, self._most_meanings = most_cost, most_meanings
        self._dearest_skip = most_cost * 3 // 4  # A dearer one inside a parse waits for a wider search.
        self._found: dict[int, dict[str, list[_Found]]] = {}  # By the word at which they start.
        self._skips: dict[int, dict[int, int]] = {}  # As Skips, with every way to join them.
        self._ahead: dict[int, dict[str, Any]] = {}  # What can come next at a word, if need be after a skip.
        self._agenda: list[list[tuple[Any, ...]]] = []  # By cost.
        self._work = 0
        self.crowded = False
        """Whether some meanings were dropped for lack of room."""

    def parses(self, words: Sequence[Edges], goals: Sequence[str], skips: Skips = ()) -> list[Edge]:
        """The meanings of the whole text, cheapest first. With no skips, every word must be accounted for."""
        size = len(words)
        self._found[size], self._skips[size], self._ahead[size] = {}, {size: 0}, {}
        for start in reversed(range(size)):
            self._builder.budget.spend(1)
            self._found[start] = self._edges_from(start, words[start])
            self._skips[start] = self._skips_from(start, skips[start]) if skips else {start: 0}
            self._ahead[start] = {}
            for at, cost in self._skips[start].items():
                if cost <= self._dearest_skip:
                    self._ahead[start] |= dict.fromkeys(self._found[at])
        whole = (
            (before + cost + self._skips[end][size], meaning, skipped | _bits(0, start) | _bits(end, size))
            for start, before in self._skips[0].items()
            for goal in goals
            for cost, end, meaning, skipped in self._found[start].get(goal, ())
            if size in self._skips[end]
        )
        best: dict[int, Edge] = {}
        for cost, meaning, skipped in sorted(whole, key=itemgetter(0)):
            if meaning not in best and len(best) < 4 * self._most_meanings:
                best[meaning] = Edge(cost, size, self._builder.meanings[meaning], skipped)
        return list(best.values())

    def _edges_from(self, start: int, word: Edges) -> dict[str, list[_Found]]:
        """Cheapest first, so that a meaning is built only if there is still room for it."""
        self._agenda = [[] for _ in range(self._most_cost + 1)]
        for symbol, edges in word.items():
            for cost, end, meaning, _ in edges:
                if cost <= self._most_cost:
                    self._agenda[cost].append((symbol, end, 0, None, (self._builder.number(meaning),)))
        found: dict[str, list[_Found]] = {}
        cells: dict[tuple[str, int], tuple[int, list[int]]] = {}
        for cost, waiting in enumerate(self._agenda):
            for symbol, end, skipped, build, parts in waiting:
                least, meanings = cells.get((symbol, end)) or (cost, [])
                if cost > least + _MARGIN or len(meanings) >= self._most_meanings:
                    self.crowded = True
                    continue
                if skipped:  # A long stretch then has many meanings, and each is slow to build.
                    self._work += (end - start) ** 2 // 20
                results = self._builder.built(build, parts) if build else ((0, parts[0] if parts else 0),)
                for doubt, meaning in results:
                    if not doubt and meaning not in meanings:
                        meanings.append(meaning)
                        cells[symbol, end] = least, meanings
                        found.setdefault(symbol, []).append((cost, end, meaning, skipped))
                        if node := self._root.next.get(symbol):
                            self._walk(node, end, cost, (meaning,) if symbol[0] == "{" else (), skipped)
                    elif doubt and cost + doubt <= self._most_cost:
                        self._agenda[cost + doubt].append((symbol, end, skipped, None, (meaning,)))
                if self._work > 10:
                    self._builder.budget.spend(self._work)
                    self._work = 0
        return found

    def _walk(self, node: Node, at: int, cost: int, parts: tuple[int, ...], skipped: int) -> None:
        """Follows every template that has matched so far."""
        self._work += 1
        room, ahead = self._most_cost - cost, self._ahead[at]
        for more, makes, build in node.ends:
            if more <= room:
                self._agenda[cost + more].append((makes, at, skipped, build, parts))
        for symbol in filter(ahead.__contains__, node.next):
            for more, end, meaning, left_out in ahead[symbol] or self._nearest(symbol, at):
                if more > room:
                    break
                longer = (*parts, meaning) if symbol[0] == "{" else parts
                self._walk(node.next[symbol], end, cost + more, longer, skipped | left_out)

    def _skips_from(self, start: int, given: dict[int, int]) -> dict[int, int]:
        remarks = [(end, (cost + 1) // 2) for cost, end, _, _ in self._found[start].get(_REMARK, ())]
        costs = {start: 0}
        for middle, first in (*given.items(), *remarks):
            for end, rest in self._skips[middle].items():
                if end not in costs or first + rest < costs[end]:
                    costs[end] = first + rest
        return costs

    def _nearest(self, symbol: str, at: int) -> list[_Found]:
        """The cheapest for each end and meaning. They are gathered only when a template asks for them."""
        edges = [
            (skip + cost, end, meaning, skipped | _bits(at, start))
            for start, skip in self._skips[at].items()
            if skip <= self._dearest_skip
            for cost, end, meaning, skipped in self._found[start].get(symbol, ())
        ]
        kept = {edge[1:3]: edge for edge in sorted(edges, reverse=True)}
        self._ahead[at][symbol] = nearest = sorted(kept.values())
        return nearest


def _bits(start: int, end: int) -> int:
    return (1 << end) - (1 << start)
