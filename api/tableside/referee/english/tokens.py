"""Tokens, the ways a reading can fail, and rewriting of token sequences."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tableside.core.errors import Malformed
from tableside.core.messages import Text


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


class Rewrite:
    """A regular expression over token kinds, and what to put in place of a match (None: leave it).

    In a pattern, `<(A|B)` and `!<(A|B)` say what must or must not come just before.
    """

    def __init__(self, pattern: str, change: Change) -> None:
        def behind(match: re.Match[str]) -> str:
            looks = [f"(?<{'!' if match[1] else '='}_{kind.lower()}_)" for kind in match[2].split("|")]
            return "".join(looks) if match[1] else f"(?:{'|'.join(looks)})"

        pattern = re.sub(r"(!?)<\(([A-Z|]+)\)", behind, pattern)
        pattern = re.sub(r"[A-Z]+", lambda kind: f"(?:_{kind[0].lower()}_)", pattern)
        self._pattern = re.compile(pattern, re.VERBOSE)
        self._change = change

    def apply(self, tokens: list[Token], kinds: str, context: Any) -> list[Token]:
        result: list[Token] = []
        done = offset = 0
        while match := self._pattern.search(kinds, offset):
            first, last = (kinds.count("_", 0, place) // 2 - 1 for place in match.span())
            changed = self._change(tokens[first:last], context)
            offset = match.start() + 1 if changed is None else match.end()
            if changed is not None:
                result += [*tokens[done:first], *changed]
                done = last
        return [*result, *tokens[done:]] if done else tokens


def rewritten(tokens: list[Token], rewrites: Iterable[Rewrite], context: Any) -> list[Token]:
    """Patterns see BEGIN before the first token and END after the last."""
    kinds = ""
    for rewrite in rewrites:
        kinds = kinds or "".join(["_begin_", *(f"_{token.kind.lower()}_" for token in tokens), "_end_"])
        changed = rewrite.apply(tokens, kinds, context)
        if changed is not tokens:
            tokens, kinds = changed, ""
    return tokens
