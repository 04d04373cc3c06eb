"""Gives every way in which the grammar can parse some tokens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import product
from math import prod
from typing import Any

import lark
from lark.lexer import Lexer

from tableside.referee.language.tokens import Token, Unfit, of_kind
from tableside.referee.logic.budget import TooComplex

_MAX_PARSES = 400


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

    def tokens(self, *kinds: str) -> list[Token]:
        return of_kind((part for part in self.parts if isinstance(part, Token)), *kinds)

    def phrases(self, *names: str) -> list["Phrase"]:
        return [part for part in self.parts if isinstance(part, Phrase) and part.name in names]


class _Numbered(Lexer):
    """Tokens are made beforehand. Lark gets their kinds, and their places to find them by."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, kinds: Any) -> Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(kind, str(place)) for place, kind in enumerate(kinds.split()))


@cache
def _parser() -> lark.Lark:
    grammar = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
    return lark.Lark(grammar, start=["sentence", "number"], lexer=_Numbered, ambiguity="explicit")


def parses(tokens: Sequence[Token], start: str, text: str) -> list[Phrase]:
    try:
        forest = _parser().parse(" ".join(token.kind for token in tokens), start=start)
    except lark.UnexpectedToken as error:
        token = tokens[int(error.token)]
        shown = text[token.start : token.end][:40]
        raise Unfit(f"The referee cannot follow the rule at “{shown}”.", token.start) from None
    except lark.UnexpectedEOF:
        raise Unfit("The rule seems unfinished here.", tokens[-1].start) from None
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
