r"""The one notation in which the reader's data says what words it is about.

    (a|b)  a choice          {a}    words to keep, as $1, $2, …    &(a)  a follows      !(a)   it does not
    [a]    optional          (a)+   one or more                    <(a)  a came before  !<(a)  it did not
    <a>    a named pattern   (a)+?  as few as will do              _     any word       \(     a real bracket

BEGIN stands before the first word, and END after the last.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

ANY_WORD = "_"
_SYMBOL = re.compile(r"(?s)(?:\\.)+|<[a-z ]+>|(?:!?<|[&!])?\(|\)(?:\+\??)?|[][{}|]|[^][(){}|\s]+")


@dataclass(frozen=True)
class Word:
    """One word, which is any of these."""

    spellings: frozenset[str]


@dataclass(frozen=True)
class Series:
    parts: tuple["Node", ...]


@dataclass(frozen=True)
class Choice:
    """The first option that leads to a match wins."""

    options: tuple["Node", ...]


@dataclass(frozen=True)
class Repeat:
    part: "Node"
    fewest: bool


@dataclass(frozen=True)
class Keep:
    part: "Node"


@dataclass(frozen=True)
class Look:
    """Takes up no words. Looking `behind` sees one word."""

    part: "Node"
    behind: bool
    wanted: bool


Node = Word | Series | Choice | Repeat | Keep | Look


class Notation:
    """Parses patterns that may use these named ones."""

    def __init__(self, named: Mapping[str, str]) -> None:
        self._named = named
        self._parsed: dict[str, Node] = {}

    def parse(self, pattern: str) -> Node:
        if pattern not in self._parsed:
            symbols = iter([*_SYMBOL.findall(pattern), ")"])
            self._parsed[pattern], _ = self._choice(symbols)
            if next(symbols, None):
                raise ValueError(f"A bracket is never opened: {pattern}")
        return self._parsed[pattern]

    def _choice(self, symbols: Iterator[str]) -> tuple[Node, str]:
        """Everything up to a closing bracket, and that bracket."""
        options: list[list[Node]] = [[]]
        for symbol in symbols:
            if symbol[0] in ")]}":
                return _one_of([one[0] if len(one) == 1 else Series(tuple(one)) for one in options]), symbol
            if symbol == "|":
                options.append([])
            else:
                options[-1].append(self._part(symbol, symbols))
        raise ValueError("A bracket is never closed.")

    def _part(self, symbol: str, symbols: Iterator[str]) -> Node:
        if re.fullmatch("<[a-z ]+>", symbol):
            return self.parse(self._named[symbol[1:-1]])
        if symbol[0] == "\\" or symbol[-1] not in "([{":
            return Word(frozenset({symbol.replace("\\", "")}))
        inside, closing = self._choice(symbols)
        if symbol == "[":
            return Choice((inside, Series(())))
        if symbol == "{":
            return Keep(inside)
        if symbol != "(":
            return Look(inside, behind="<" in symbol, wanted="!" not in symbol)
        return Repeat(inside, fewest="?" in closing) if "+" in closing else inside


def _one_of(options: list[Node]) -> Node:
    """Single words side by side become one test, which is quicker to match."""
    merged: list[Node] = []
    for option in options:
        if merged and isinstance(option, Word) and isinstance(merged[-1], Word):
            merged[-1] = Word(merged[-1].spellings | option.spellings)
        else:
            merged.append(option)
    return merged[0] if len(merged) == 1 else Choice(tuple(merged))


def phrases(node: Node) -> list[tuple[str, ...]]:
    """Every phrase that a pattern of words and choices stands for."""
    if isinstance(node, Word):
        return [(word,) for word in sorted(node.spellings)]
    if isinstance(node, Choice):
        return [phrase for option in node.options for phrase in phrases(option)]
    assert isinstance(node, Series)
    return [sum(parts, ()) for parts in product(*map(phrases, node.parts))]


def needs(node: Node) -> list[frozenset[str]]:
    """Sets of words. A text can only match if it has a word from each."""
    match node:
        case Word(spellings):
            return [spellings]
        case Series(parts):
            return [words for part in parts for words in needs(part)]
        case Choice(options):
            each = [needs(option) for option in options]
            return [frozenset().union(*(min(one, key=len) for one in each))] if all(each) else []
        case Look(wanted=False):
            return []
    return needs(node.part)
