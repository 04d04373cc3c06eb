"""Gives every way in which the grammar can parse some tokens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from typing import Any

import lark
from lark.grammar import Terminal
from lark.lexer import Lexer
from lark.parsers import earley
from lark.parsers.earley_forest import SymbolNode, TokenNode

from tableside.core.messages import say
from tableside.games.solver.referee.english.refusals import TOO_TANGLED, BadParse, NoParse
from tableside.games.solver.referee.english.tokens.token import Token, of_kind
from tableside.games.solver.referee.logic.budget import WORK_CAP, Budget, TooComplex, never

_SHORT = 16
_MAX_PARSES = 400
_WORK_PER_ITEM = 25_000
_WORK_PER_ROW = 5000


@dataclass(frozen=True, eq=False)
class Phrase:
    """A node of a parse, named after its rule in the grammar."""

    name: str
    parts: tuple["Phrase | Token", ...]

    @property
    def first(self) -> Token:
        part = self.parts[0]
        return part if isinstance(part, Token) else part.first

    @property
    def last(self) -> Token:
        part = self.parts[-1]
        return part if isinstance(part, Token) else part.last

    @property
    def words(self) -> list[Token]:
        """Its tokens, at any depth."""
        return [word for part in self.parts for word in ([part] if isinstance(part, Token) else part.words)]

    def tokens(self, *kinds: str) -> list[Token]:
        return of_kind((part for part in self.parts if isinstance(part, Token)), *kinds)

    def phrases(self, *names: str) -> list["Phrase"]:
        return [part for part in self.parts if isinstance(part, Phrase) and part.name in names]


class _Kinds(Lexer):
    """Tokens are made beforehand. Lark gets their kinds, and their places to find them by."""

    def __init__(self, kinds: Sequence[str]) -> None:
        self.kinds = kinds

    def lex(self, *_: Any) -> Iterator[lark.Token]:
        return (lark.Token(kind, str(place)) for place, kind in enumerate(self.kinds))


@cache
def _engine() -> Any:
    grammar = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
    return lark.Lark(grammar, start=["sentence", "number"], lexer=_Kinds, ambiguity="explicit").parser.parser


@cache
def _rules_starting(kind: str) -> dict[Any, list[Any]]:
    """For each symbol, its own rules that can start with this kind of token."""
    engine, token = _engine(), Terminal(kind)
    return {
        symbol: [rule for rule in rules if rule.origin == symbol and token in engine.FIRST[rule.expansion[0]]]
        for symbol, rules in engine.predictions.items()
    }


class _Lookahead(earley.Parser):
    """Lark's Earley parser for one text, made faster by predicting only what fits the next token."""

    def __init__(self, kinds: Sequence[str], budget: Budget) -> None:
        vars(self).update(vars(_engine()))
        self.kinds = [*kinds, "END"]
        self.budget = budget
        self.Tree = None  # Lark would spell out every parse, however many there are.
        self.predictions = _rules_starting(self.kinds[0])

    def predict_and_complete(self, place: int, to_scan: Any, columns: Any, *rest: Any) -> None:
        self.predictions = _rules_starting(self.kinds[place])
        super().predict_and_complete(place, to_scan, columns, *rest)  # type: ignore[no-untyped-call]
        self.budget.spend((len(columns[place]) + len(to_scan)) * _WORK_PER_ITEM)


# A token's place, or the name of a phrase and the shapes of its parts.
_Shape = int | tuple[str, tuple["_Shape", ...]]


def _shapes(kinds: tuple[str, ...], start: str, budget: Budget) -> list[_Shape]:
    forest = _Lookahead(kinds, budget).parse(_Kinds(kinds), start)  # type: ignore[no-untyped-call]
    return [shape for (shape,) in _unpacked(forest, {}, budget)]


@lru_cache(maxsize=256)
def _short_shapes(kinds: tuple[str, ...], start: str) -> tuple[list[_Shape], int]:
    """Short sentences come in few shapes. The work is kept too, so that a cache never decides a refusal."""
    budget = Budget(never, excuse=TOO_TANGLED)
    return _shapes(kinds, start, budget), WORK_CAP - budget.left


def _unpacked(
    node: Any, done: dict[int, list[tuple[_Shape, ...]]], budget: Budget
) -> list[tuple[_Shape, ...]]:
    """Each way to read a node of Lark's forest as a row of parts. They are counted before they are made."""
    if not isinstance(node, SymbolNode):
        return [(int(node.token),)] if isinstance(node, TokenNode) else [()]
    if id(node) not in done:
        rows: list[tuple[_Shape, ...]] = []
        for way in node.children:
            left, right = _unpacked(way.left, done, budget), _unpacked(way.right, done, budget)
            if len(rows) + len(left) * len(right) > _MAX_PARSES:
                raise TooComplex(
                    say("This sentence can be read in too many ways. Split it up, or add brackets.")
                )
            budget.spend(len(left) * len(right) * _WORK_PER_ROW)
            name = str(way.rule.alias or way.rule.origin.name)
            inline = node.is_intermediate or name.startswith("_")
            rows += [one + two if inline else ((name, one + two),) for one, two in product(left, right)]
        done[id(node)] = rows
    return done[id(node)]


def _phrase(shape: _Shape, tokens: Sequence[Token]) -> Phrase | Token:
    if isinstance(shape, int):
        return tokens[shape]
    return Phrase(shape[0], tuple(_phrase(part, tokens) for part in shape[1]))


def parses(tokens: Sequence[Token], start: str, budget: Budget) -> list[Phrase]:
    kinds = tuple(token.kind for token in tokens)
    try:
        shapes, work = (
            _short_shapes(kinds, start) if len(kinds) <= _SHORT else (_shapes(kinds, start, budget), 0)
        )
    except lark.UnexpectedToken as error:
        token = tokens[int(error.token)]
        raise NoParse(token.start, token.end) from None
    except lark.UnexpectedEOF:
        raise BadParse(say("The rule seems unfinished here."), tokens[-1].start) from None
    budget.spend(work + len(shapes) * len(tokens) * _WORK_PER_ROW)
    return [parse for shape in shapes if isinstance(parse := _phrase(shape, tokens), Phrase)]
