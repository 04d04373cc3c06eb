"""Gives every way in which the grammar can parse some tokens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from math import prod
from typing import Any

import lark
from lark.grammar import Terminal
from lark.lexer import Lexer
from lark.parsers import earley

from tableside.referee.english.tokens import Token, Unfit, of_kind
from tableside.referee.logic.budget import WORK_CAP, Budget, TooComplex, never

TOO_TANGLED = "This rule is too long or too tangled for the referee to read."

_SHORT = 16
_MAX_PARSES = 400
_WORK_PER_ITEM = 25_000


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
        self.predictions = _rules_starting(self.kinds[0])

    def predict_and_complete(self, place: int, to_scan: Any, columns: Any, *rest: Any) -> None:
        self.predictions = _rules_starting(self.kinds[place])
        super().predict_and_complete(place, to_scan, columns, *rest)  # type: ignore[no-untyped-call]
        self.budget.spend((len(columns[place]) + len(to_scan)) * _WORK_PER_ITEM)


def _forest(kinds: tuple[str, ...], start: str) -> tuple[Any, int]:
    """All parses, and the work that they took."""
    budget = Budget(never, excuse=TOO_TANGLED)
    forest = _Lookahead(kinds, budget).parse(_Kinds(kinds), start)  # type: ignore[no-untyped-call]
    return forest, WORK_CAP - budget.left


# Short sentences come in few shapes.
_short_forest = lru_cache(maxsize=256)(_forest)


def parses(tokens: Sequence[Token], start: str, text: str, budget: Budget) -> list[Phrase]:
    kinds = tuple(token.kind for token in tokens)
    try:
        forest, work = (_short_forest if len(kinds) <= _SHORT else _forest)(kinds, start)
    except lark.UnexpectedToken as error:
        token = tokens[int(error.token)]
        shown = text[token.start : token.end][:40]
        raise Unfit(f"The referee cannot follow the rule at “{shown}”.", token.start) from None
    except lark.UnexpectedEOF:
        raise Unfit("The rule seems unfinished here.", tokens[-1].start) from None
    budget.spend(work)
    return [parse for parse in _unpacked(forest, tokens, {}) if isinstance(parse, Phrase)]


def _unpacked(
    node: Any, tokens: Sequence[Token], done: dict[int, list[Phrase | Token]]
) -> list[Phrase | Token]:
    if isinstance(node, lark.Token):
        return [tokens[int(node)]]
    if id(node) not in done:
        choices = [_unpacked(child, tokens, done) for child in node.children]
        ambiguous = node.data == "_ambig"
        if (sum if ambiguous else prod)(map(len, choices)) > _MAX_PARSES:
            raise TooComplex("This sentence can be read in too many ways. Split it up, or add brackets.")
        if ambiguous:
            done[id(node)] = [parse for choice in choices for parse in choice]
        else:
            done[id(node)] = [Phrase(str(node.data), parts) for parts in product(*choices)]
    return done[id(node)]
