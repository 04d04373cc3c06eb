"""The shape of a wording test: some ways to say one rule, and what that rule means."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple


class Card(NamedTuple):
    """A playing card. Ranks run from 1 (ace) to 13 (king); a suit is its initial, one of SHDC."""

    rank: int
    suit: str

    @property
    def red(self) -> bool:
        return self.suit in ("H", "D")

    @property
    def even(self) -> bool:
        return self.rank % 2 == 0

    @property
    def face(self) -> bool:
        return self.rank >= 11

    @property
    def prime(self) -> bool:
        return self.rank in (2, 3, 5, 7, 11, 13)


class Case(NamedTuple):
    """`meaning(card, track)` says whether the card may follow the main track.

    It holds for tracks of at least `back` cards, so it is silent on how such a rule starts.
    """

    back: int
    meaning: Callable[[Card, Sequence[Card]], bool]
    wordings: list[str]


def lines(name: str) -> list[str]:
    """The texts in a file beside this one."""
    text = (Path(__file__).parent / name).read_text(encoding="utf-8")
    return [line.strip() for line in text.splitlines() if line and not line.startswith("# ")]
