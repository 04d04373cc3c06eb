"""A rule's meaning as a tree of terms and tests."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeVar, dataclass_transform

from tableside.games.solver.referee.logic.features import Feature

FIRST = -1  # In place of a number of cards back: the card that opened the main track.
MAX_BACK = 3
HORIZON = 25  # The longest main track that equivalence looks at.
ENDLESS = 10**15

Spans = tuple[tuple[int, int], ...]


class Node:
    __slots__ = ("_below", "_hash")
    _below: tuple["Node", ...]
    _hash: int


N = TypeVar("N", bound=Node)


def _hash_once(node: Node) -> int:
    if (found := getattr(node, "_hash", None)) is None:
        object.__setattr__(node, "_hash", found := hash(tuple(vars(node).values())))
    return found


@dataclass_transform(frozen_default=True)
def _node(kind: type[N]) -> type[N]:
    """A frozen dataclass that keeps its hash, since whole trees are the keys of many caches."""
    kind.__hash__ = _hash_once  # type: ignore[assignment,method-assign]
    return dataclass(frozen=True)(kind)


class Term(Node):
    """A whole number."""


class Tally(Term):
    """A number that depends on the whole main track, without the card being played."""


class Formula(Node):
    """Something true or false."""


@_node
class Const(Term):
    value: int


@_node
class Prop(Term):
    """A feature of the card `back` places before the one being played."""

    feature: Feature
    back: int = 0


@_node
class Position(Term):
    """Where the card would lie on the main track, from 1."""


@_node
class Arith(Term):
    """`op` is +, -, *, mod, gcd, or gap for the size of the difference."""

    op: str
    left: Term
    right: Term


@_node
class Count(Tally):
    test: Formula


@_node
class Repeats(Tally):
    """How many cards share this feature with the card being played."""

    feature: Feature


@_node
class Total(Tally):
    feature: Feature


@_node
class Extreme(Tally):
    """The feature's highest value, or its lowest."""

    feature: Feature
    highest: bool


@_node
class Truth(Formula):
    value: bool


@_node
class Among(Formula):
    term: Term
    spans: Spans


@_node
class Compare(Formula):
    """`op` is =, <, >, <= or >=, or != where a value can be missing: see `different`."""

    op: str
    left: Term
    right: Term


@_node
class Multiple(Formula):
    term: Term
    of: Term


@_node
class Odd(Formula):
    """Only for a number that can be missing: see `odd`."""

    term: Term


@_node
class Prime(Formula):
    term: Term


@_node
class Step(Formula):
    """`left` is `spans` above (way 1), below (-1) or away from (0) `right`. It wraps if it has a `lap`."""

    left: Term
    right: Term
    way: int
    spans: Spans
    lap: int = 0


@_node
class Not(Formula):
    test: Formula


@_node
class And(Formula):
    tests: tuple[Formula, ...]


@_node
class Or(Formula):
    tests: tuple[Formula, ...]


@_node
class If(Formula):
    condition: Formula
    then: Formula
    otherwise: Formula


@_node
class Cycle(Formula):
    """Steps that share no card, each following the one before. It may start anywhere."""

    steps: tuple[Formula, ...]


@_node
class Pattern(Formula):
    """Steps that repeat from position 1."""

    steps: tuple[Formula, ...]


@_node
class Runs(Formula):
    """The feature stays for `length` cards, and then changes."""

    feature: Feature
    length: int


TRUE, FALSE = Truth(True), Truth(False)


def children(node: Node) -> list[Node]:
    """A tally's own test is about other cards, so it is not a child."""
    found: list[Node] = []
    for value in () if isinstance(node, Tally) else vars(node).values():
        if isinstance(value, Node):
            found.append(value)
        elif isinstance(value, tuple):
            found += [item for item in value if isinstance(item, Node)]
    return found


def nodes(node: Node) -> tuple[Node, ...]:
    """Each node comes before its children. They are kept, since larger formulas share their parts."""
    if (below := getattr(node, "_below", None)) is None:
        object.__setattr__(node, "_below", below := sum(map(nodes, children(node)), ()))
    return node, *below


def rebuild(node: N, change: Callable[[Any], Node]) -> N:
    """The same node with each child changed."""
    if isinstance(node, Tally):
        return node
    fields = dict(vars(node))
    for name, value in fields.items():
        if isinstance(value, Node):
            fields[name] = change(value)
        elif isinstance(value, tuple) and value and isinstance(value[0], Node):
            fields[name] = tuple(map(change, value))
    return type(node)(**fields)


def moved(node: N, back: int) -> N:
    """What is said of the card being played, said of an earlier card."""
    if isinstance(node, Prop) and node.back == 0:
        return replace(node, back=back)
    return rebuild(node, lambda child: moved(child, back))


def lowered(test: Formula) -> Formula:
    """Cycles, patterns and runs spelled out as simple tests."""
    match test:
        case Cycle(steps):
            return any_of(And((moved(steps[at - 1], 1), step)) for at, step in enumerate(steps))
        case Pattern(steps):
            return any_of(And((beat(at + 1, len(steps)), step)) for at, step in enumerate(steps))
        case Runs(feature, length):
            sides = Prop(feature), Prop(feature, 1)
            return If(beat(1, length), different(*sides), Compare("=", *sides))
        case Not() | And() | Or() | If():
            return rebuild(test, lowered)
    return test


def beat(place: int, period: int) -> Formula:
    return Among(Arith("mod", Position(), Const(period)), spans_of([place % period]))


def all_of(tests: Iterable[Formula]) -> Formula:
    return _joined(And, tests, TRUE)


def any_of(tests: Iterable[Formula]) -> Formula:
    """Names of one attribute become one list."""
    result = _joined(Or, tests, FALSE)
    if (
        isinstance(result, Or)
        and isinstance(first := result.tests[0], Among)
        and isinstance(first.term, Prop)
    ):
        lists = [test.spans for test in result.tests if isinstance(test, Among) and test.term == first.term]
        if len(lists) == len(result.tests) and not first.term.feature.ordered:
            return Among(first.term, merged(span for spans in lists for span in spans))
    return result


def _joined(kind: type[And] | type[Or], tests: Iterable[Formula], neutral: Truth) -> Formula:
    flat = (part for test in tests for part in (test.tests if isinstance(test, kind) else (test,)))
    kept = tuple(dict.fromkeys(test for test in flat if test != neutral))
    if negated(neutral) in kept:
        return negated(neutral)
    return kind(kept) if len(kept) > 1 else kept[0] if kept else neutral


def negated(test: Formula) -> Formula:
    if isinstance(test, Truth):
        return Truth(not test.value)
    return test.test if isinstance(test, Not) else Not(test)


def even(term: Term) -> Formula:
    return Multiple(term, Const(2))


def odd(term: Term) -> Formula:
    """A missing number is neither even nor odd. Where none can be missing, one form serves for "not even"."""
    return Odd(term) if can_lack(term) else Not(even(term))


def different(left: Term, right: Term) -> Formula:
    """A missing value is neither the same as another nor different from it."""
    return Compare("!=", left, right) if can_lack(left) or can_lack(right) else Not(Compare("=", left, right))


def can_lack(term: Term) -> bool:
    """Whether some card of the deck leaves the term without a value."""
    if isinstance(term, Arith):
        return can_lack(term.left) or can_lack(term.right)
    return isinstance(term, Prop | Repeats | Extreme) and term.feature.can_lack


def spans_of(values: Iterable[int]) -> Spans:
    return merged((value, value) for value in values)


def merged(spans: Iterable[tuple[int, int]]) -> Spans:
    result: list[tuple[int, int]] = []
    for low, high in sorted(spans):
        if result and low <= result[-1][1] + 1:
            result[-1] = (result[-1][0], max(high, result[-1][1]))
        else:
            result.append((low, high))
    return tuple(result)


def within(value: int, spans: Spans) -> bool:
    return any(low <= value <= high for low, high in spans)


def magnitude(term: Term) -> int:
    """A bound on the term's size, on a track as long as the largest deck."""
    match term:
        case Const(value):
            return abs(value)
        case Prop(feature) | Extreme(feature):
            return max(-feature.placed[0], feature.placed[-1]) + 1
        case Total(feature):
            return 512 * magnitude(Prop(feature))
        case Arith("*", left, right):
            return max(magnitude(left), 1) * max(magnitude(right), 1)
        case Arith(_, left, right):
            return magnitude(left) + magnitude(right)
    return 513
