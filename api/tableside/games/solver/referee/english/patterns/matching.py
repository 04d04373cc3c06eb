"""Finds a pattern among words or tokens. It never tries a fork twice at one place, so it cannot run away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any

from tableside.games.solver.referee.english.patterns import notation as n
from tableside.games.solver.referee.logic.budget import Budget

_WORK_PER_STEP = 700
_STEPS_BETWEEN_CHECKS = 1000

Span = tuple[int, int]
_Edges = tuple[tuple[int, int], ...]  # Where kept parts start and end, the latest last.
_Step = tuple[str, Any]


class Line:
    """What patterns are matched against. Each word comes as all the names that it answers to."""

    def __init__(self, words: Sequence[frozenset[str]], budget: Budget) -> None:
        budget.spend(len(words) * _WORK_PER_STEP)
        self.words = [
            *(names | {n.ANY_WORD} for names in words),
            frozenset({"END"}),
            frozenset({"BEGIN"}),
        ]  # BEGIN is at place -1.
        self.length = len(words)
        self.names = frozenset().union(*self.words)
        self.budget = budget


@dataclass(frozen=True)
class Match:
    """A kept part that was optional and is missing has an empty span."""

    start: int
    end: int
    kept: list[Span]


class Pattern:
    def __init__(self, node: n.Node) -> None:
        self.node = node
        self._needs = sorted(set(n.needs(node)), key=len)

    @cached_property
    def _program(self) -> tuple[list[_Step], int]:
        """Compiled on first use, since few patterns can match any one text."""
        kept = count()
        return [*_compiled(self.node, kept), ("done", None)], next(kept)

    def search(self, line: Line, start: int = 0) -> Match | None:
        """The first match from this place on."""
        if any(map(line.names.isdisjoint, self._needs)):
            return None
        program, parts = self._program
        found = _run(program, line, range(start, line.length + 1))
        if found is None:
            return None
        edges = dict(found[2])
        return Match(*found[:2], [(edges.get(2 * at, 0), edges.get(2 * at + 1, 0)) for at in range(parts)])

    def matches(self, line: Line) -> Iterator[Match]:
        start = 0
        while match := self.search(line, start):
            if match.end > match.start:
                yield match
            start = max(match.end, match.start + 1)


def _compiled(node: n.Node, kept: Iterator[int]) -> list[_Step]:
    """A fork lists how far on each way starts, the last one first."""
    match node:
        case n.Word(spellings):
            return [("word", spellings)]
        case n.Series(parts):
            return [step for part in parts for step in _compiled(part, kept)]
        case n.Choice(options):
            ways = [_compiled(option, kept) for option in options]
            size = sum(len(way) + 1 for way in ways)
            steps: list[_Step] = []
            starts: list[int] = []
            for way in ways:
                starts.insert(0, len(steps) + 1)
                steps += [*way, ("jump", size - len(steps) - len(way))]
            return [("fork", starts), *steps]
        case n.Repeat(part, fewest):
            steps = _compiled(part, kept)
            return [*steps, ("fork", (-len(steps), 1) if fewest else (1, -len(steps)))]
        case n.Keep(part):
            number = next(kept)
            return [("edge", 2 * number), *_compiled(part, kept), ("edge", 2 * number + 1)]
        case n.Look(n.Word(spellings), behind, wanted):
            return [("peek", (spellings, behind, wanted))]
    assert not node.behind, "Only one word can be looked back at."
    return [("look", ([*_compiled(node.part, kept), ("done", None)], node.wanted))]


def _run(program: list[_Step], line: Line, starts: range) -> tuple[int, int, _Edges] | None:
    words, tried, steps = line.words, set(), 1
    for start in starts:
        pending: list[tuple[int, int, _Edges]] = [(0, start, ())]
        while pending:
            at, place, edges = pending.pop()
            action, detail = program[at]
            steps += 1
            if steps == _STEPS_BETWEEN_CHECKS:
                line.budget.spend(steps * _WORK_PER_STEP)
                steps = 0
            if action == "word":
                if place <= line.length and not detail.isdisjoint(words[place]):
                    pending.append((at + 1, place + 1, edges))
            elif action == "fork":
                if (fork := place * len(program) + at) not in tried:
                    tried.add(fork)
                    pending += [(at + way, place, edges) for way in detail]
            elif action == "jump":
                pending.append((at + detail, place, edges))
            elif action == "edge":
                pending.append((at + 1, place, (*edges, (detail, place))))
            elif action == "peek":
                spellings, behind, wanted = detail
                if spellings.isdisjoint(words[place - behind]) != wanted:
                    pending.append((at + 1, place, edges))
            elif action == "look":
                ahead = _run(detail[0], line, range(place, place + 1))
                if bool(ahead) == detail[1]:
                    pending.append((at + 1, place, edges + ahead[2] if ahead else edges))
            else:
                line.budget.spend(steps * _WORK_PER_STEP)
                return start, place, edges
    line.budget.spend(steps * _WORK_PER_STEP)
    return None
