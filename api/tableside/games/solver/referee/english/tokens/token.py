"""A word or a phrase of the text, as the later stages see it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Token:
    """`start` and `end` are places in the text. `marks` keeps small words and endings: "only", a plural."""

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


def fused(kind: str, tokens: Sequence[Token], value: Any = None, *marks: str) -> Token:
    """One token in the place of these. It keeps the marks of the first."""
    return Token(kind, tokens[0].start, tokens[-1].end, value, tokens[0].marks.union(marks))


def of_kind(tokens: Iterable[Token], *kinds: str) -> list[Token]:
    return [token for token in tokens if token.kind in kinds]
