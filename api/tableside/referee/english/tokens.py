"""Tokens, the ways a reading can fail, and rewriting of token sequences."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tableside.core.errors import Malformed
from tableside.core.messages import Text
from tableside.referee.english.matching import Line, Pattern
from tableside.referee.english.notation import ANY_WORD, Notation


@dataclass(frozen=True)
class Token:
    """`marks` keeps the small words and endings that shade a word, such as "only" or a plural."""

    kind: str
    start: int
    end: int
    value: Any = None
    marks: frozenset[str] = frozenset()

    def marked(self, *marks: str) -> "Token":
        return replace(self, marks=self.marks.union(marks))

    @property
    def has_attribute(self) -> bool:
        """A number that came from a deck's word, such as "king", and so belongs to that word's attribute."""
        return any(mark.startswith("of:") for mark in self.marks)

    @property
    def worded_as_a_card(self) -> bool:
        """A number that is no distance: "king", "the 7" or "sevens"."""
        return bool(self.marks & {"label", "article", "plural"})


class NotUnderstood(Malformed):
    """`start` is a place in the text, from 0."""

    def __init__(self, detail: Text, start: int, suggestions: Iterable[str] = ()) -> None:
        self.start, self.suggestions = start, list(suggestions)
        super().__init__("rule_not_understood", detail, column=start + 1, suggestions=self.suggestions)


class Unfit(NotUnderstood):
    """One way to parse the text makes no sense. Another may."""


def fused(kind: str, tokens: Sequence[Token], value: Any = None, *marks: str) -> Token:
    return Token(kind, tokens[0].start, tokens[-1].end, value, tokens[0].marks.union(marks))


def of_kind(tokens: Iterable[Token], *kinds: str) -> list[Token]:
    return [token for token in tokens if token.kind in kinds]


Change = Callable[[list[Token], Any], Sequence[Token] | None]


_NOTATION = Notation({})


def converted(pattern: str) -> str:
    """Postfix counts and look-aheads, in the reader's notation."""
    levels: list[list[str]] = [[]]
    pattern = pattern.replace("_[a-z]+_", "_")
    for symbol in re.findall(r"\(\?[=!]|!?<\(|[A-Z_]+|[*+]\??|\{1,\d\}|\S", pattern):
        if "(" in symbol:
            levels.append([{"(?=": "&(", "(?!": "!("}.get(symbol, symbol)])
        elif symbol == ")":
            opening, *inside = levels.pop()
            levels[-1].append(opening + " ".join(inside).replace(" | ", "|") + ")")
        elif symbol[0] in "?*+{":
            last = levels[-1].pop()
            bare = last[1:-1] if last[0] == "(" else last
            if symbol[0] == "{":
                more = int(symbol[3]) - 1
                levels[-1].append(last + f" [{last}" * more + "]" * more)
            elif symbol == "*?":
                levels[-1].append(f"(|({bare})+?)")
            else:
                levels[-1].append({"?": f"[{bare}]", "*": f"[({bare})+]"}.get(symbol, f"({bare}){symbol}"))
        else:
            levels[-1].append(symbol)
    return " ".join(levels[0]).replace(" | ", "|")


class Rewrite:
    """A pattern of token kinds, and what to put in place of a match (None: leave it)."""

    def __init__(self, pattern: str, change: Change) -> None:
        self.text = converted(pattern)
        self._pattern = Pattern(_NOTATION.parse(self.text))
        self._change = change

    def apply(self, tokens: list[Token], line: Line, context: Any) -> list[Token]:
        result: list[Token] = []
        done = offset = 0
        while match := self._pattern.search(line, offset):
            changed = self._change(tokens[match.start : match.end], context)
            offset = match.start + 1 if changed is None else match.end
            if changed is not None:
                result += [*tokens[done : match.start], *changed]
                done = match.end
        return [*result, *tokens[done:]] if done else tokens


def rewritten(tokens: list[Token], rewrites: Iterable[Rewrite], context: Any) -> list[Token]:
    line = None
    for rewrite in rewrites:
        line = line or Line([frozenset({token.kind, ANY_WORD}) for token in tokens], context.budget)
        changed = rewrite.apply(tokens, line, context)
        if changed is not tokens:
            tokens, line = changed, None
    return tokens
