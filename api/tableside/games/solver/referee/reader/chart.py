"""A chart parser over typed templates. It knows no language, and nothing of cards.

A parse has a cost: that of its templates, its doubts and the words that it skips. Parses of the same words
with the same meaning are merged.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush
from itertools import count
from typing import Any, NamedTuple

REMARK = "{remark}"
"""Words that parse as this can be skipped together, for half the cost of that parse."""
_MARGIN = 5  # Parses of the same words that cost this much more than the best are dropped.
_LONGEST_SKIP = 14


class Maybe(NamedTuple):
    """A meaning that a construction is not sure of."""

    meaning: Any
    cost: int = 1


class Template(NamedTuple):
    """`build` gets the meaning of each hole by name. It returns a meaning, None, a Maybe or a list."""

    makes: str
    build: Callable[..., Any] | None
    holes: tuple[str, ...]
    cost: int


@dataclass(slots=True)
class Node:
    """Templates share a tree of their symbols: a word, a <class> of words, or a {type} that has a meaning."""

    next: dict[str, "Node"] = field(default_factory=dict)
    ends: list[Template] = field(default_factory=list)


class Edge(NamedTuple):
    """A symbol that was found, up to the word `end`. `skipped` has a bit for each word that it left out."""

    end: int
    cost: int
    meaning: Any
    skipped: int = 0


Edges = dict[str, list[Edge]]


class Builder:
    """Builds a meaning once, though the same parts meet again after other skips and in each wider search."""

    def __init__(self, context: object) -> None:
        self._context = context
        self._built: dict[Hashable, Any] = {}

    def __call__(self, template: Any, parts: tuple[Any, ...]) -> Any:
        key = (template.build, template.holes, parts)
        if (meaning := self._built.get(key, self)) is self:
            holes = dict(zip(template.holes, parts, strict=True))
            holes.pop("", None)
            meaning = self._built[key] = template.build(self._context, **holes)
        return meaning


class Chart:
    """`skips` is the cost of skipping each word. With none, every word must be accounted for."""

    def __init__(
        self,
        root: Node,
        build: Builder,
        spend: Callable[[int], None],
        most_cost: int,
        most_meanings: int,
        skips: Sequence[int] | None = None,
    ) -> None:
        self._root, self._build, self._spend, self._skips = root, build, spend, skips
        self._most_cost, self._most_meanings = most_cost, most_meanings
        self._ahead: dict[int, Edges] = {}  # What can come next at a word, if need be after a skip.
        self._agenda: list[tuple[Any, ...]] = []
        self._order = count()
        self.crowded = False
        """Whether some meanings were dropped for lack of room."""

    def parses(self, words: Sequence[Edges], goal: str) -> list[Edge]:
        """The parses of the whole text, cheapest first. It works from the last word to the first."""
        size = len(words)
        self._ahead[size] = {}
        # The cheapest way to skip from each word to the end, and the goals that begin at or after it.
        tails, goals = {size: Edge(size, 0, None)}, {size: []}  # type: dict[int, Edge], dict[int, list[Edge]]
        for start in reversed(range(size)):
            here = self._edges_from(start, words[start])
            hops = self._hops(start, here)
            goals[start] = [_then(edge, tails[edge.end]) for edge in here.get(goal, ()) if edge.end in tails]
            if hops:
                tails[start] = min((_then(hop, tails[hop.end]) for hop in hops), key=_cost)
                goals[start] += [_then(later, hop) for hop in hops for later in goals[hop.end]]
                goals[start] = _cheapest(goals[start], 4 * self._most_meanings)
            self._ahead[start] = self._with_skips(here, hops)
        return sorted(goals[0], key=_cost)

    def _edges_from(self, start: int, word: Edges) -> Edges:
        """Cheapest first, so that a meaning is built only if there is still room for it."""
        self._agenda = agenda = [
            (edge.cost, next(self._order), symbol, edge.end, edge.skipped, None, edge.meaning)
            for symbol, edges in word.items()
            for edge in edges
            if edge.cost <= self._most_cost or symbol == REMARK
        ]
        heapify(agenda)
        found: Edges = {}
        cells: dict[tuple[str, int], tuple[int, list[Hashable]]] = {}
        began = next(self._order)
        while agenda:
            cost, order, symbol, end, skipped, template, meaning = heappop(agenda)
            if not order % 64:
                now = next(self._order)
                self._spend(now - began)
                began = now
            least, meanings = cells.get((symbol, end)) or (cost, [])
            if cost > least + _MARGIN or len(meanings) >= self._most_meanings:
                self.crowded = True
                continue
            if template:
                # With skipped words, a long stretch has many meanings, and each is slow to build.
                began -= (end - start) ** 2 // 20 if self._skips else 0
                meaning = self._build(template, meaning)
                if meaning is None or type(meaning) in (list, Maybe):
                    self._postpone(meaning, cost, symbol, end, skipped)
                    continue
            if meaning not in meanings:
                meanings.append(meaning)
                cells[symbol, end] = least, meanings
                found.setdefault(symbol, []).append(Edge(end, cost, meaning, skipped))
                if node := self._root.next.get(symbol):
                    self._walk(node, end, cost, (meaning,) if symbol[0] == "{" else (), skipped)
        self._spend(next(self._order) - began)
        return found

    def _postpone(self, results: Any, cost: int, symbol: str, end: int, skipped: int) -> None:
        for result in results if type(results) is list else [results]:
            meaning, doubt = result if type(result) is Maybe else (result, 0)
            if meaning is not None and cost + doubt <= self._most_cost:
                heappush(self._agenda, (cost + doubt, next(self._order), symbol, end, skipped, None, meaning))

    def _walk(self, node: Node, at: int, cost: int, parts: tuple[Any, ...], skipped: int) -> None:
        """Follows every template that has matched so far."""
        for template in node.ends:
            if (total := cost + template.cost) <= self._most_cost:
                lazy = template if template.build else None
                meaning = parts if lazy or not parts else parts[0]
                heappush(self._agenda, (total, next(self._order), template.makes, at, skipped, lazy, meaning))
        ahead, children = self._ahead[at], node.next
        for symbol in children if len(children) < len(ahead) else ahead:
            if symbol in children and symbol in ahead:
                for end, more, meaning, left_out in ahead[symbol]:
                    if cost + more <= self._most_cost:
                        longer = (*parts, meaning) if symbol[0] == "{" else parts
                        self._walk(children[symbol], end, cost + more, longer, skipped | left_out)

    def _hops(self, start: int, here: Edges) -> list[Edge]:
        if self._skips is None:
            return []
        ends = [
            (start + 1, self._skips[start]),
            *((edge.end, (edge.cost + 1) // 2) for edge in here.get(REMARK, ())),
        ]
        return [Edge(end, cost, None, (1 << end) - (1 << start)) for end, cost in ends]

    def _with_skips(self, here: Edges, hops: list[Edge]) -> Edges:
        """An edge is out of reach once the words before it cost too much to skip."""
        for hop in hops:
            for symbol, edges in self._ahead[hop.end].items():
                room = min(self._most_cost, _LONGEST_SKIP + edges[0].cost) - hop.cost
                if later := [_then(edge, hop) for edge in edges if edge.cost <= room]:
                    here[symbol] = _nearest(here[symbol] + later) if symbol in here else later
        return here


def _cost(edge: Edge) -> int:
    return edge.cost


def _then(edge: Edge, hop: Edge) -> Edge:
    return Edge(edge.end, edge.cost + hop.cost, edge.meaning, edge.skipped | hop.skipped)


def _cheapest(edges: list[Edge], most: int) -> list[Edge]:
    """One for each meaning."""
    best: dict[Hashable, Edge] = {}
    for edge in sorted(edges, key=_cost):
        best.setdefault(edge.meaning, edge)
        if len(best) == most:
            break
    return list(best.values())


def _nearest(edges: list[Edge]) -> list[Edge]:
    """For each end, the few cheapest meanings."""
    kept: list[Edge] = []
    by_end: dict[int, list[Edge]] = {}
    for edge in sorted(edges, key=_cost):
        rivals = by_end.setdefault(edge.end, [])
        close = not rivals or (len(rivals) < 3 and edge.cost <= rivals[0].cost + _MARGIN)
        if close and all(edge.meaning != rival.meaning for rival in rivals):
            rivals.append(edge)
            kept.append(edge)
    return kept
