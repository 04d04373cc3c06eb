"""A text that is being paraphrased, and that remembers where each of its characters came from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from tableside.games.solver.referee.english.refusals import Offer

# New words, or the span of some that are kept.
Part = str | tuple[int, int]
Edit = tuple[int, int, Sequence[Part]]
ClaimKind = Literal["fact", "worth", "bars", "example", "ties"]


@dataclass(frozen=True)
class Claim:
    """A remark that was taken out, and has to be true of the deck or of the rule."""

    kind: ClaimKind
    text: str
    start: int


@dataclass(frozen=True)
class Draft:
    """`origins` are places in the typed text. A new character has the complement of the place it replaces."""

    text: str
    origins: tuple[int, ...]
    claims: tuple[Claim, ...] = ()

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(text, tuple(range(len(text))))

    def origin(self, place: int) -> int:
        found = self.origins[min(place, len(self.origins) - 1)] if self.origins else 0
        return max(found, ~found)

    def is_new(self, place: int) -> bool:
        return place < len(self.origins) and self.origins[place] < 0

    def as_typed(self, offer: Offer) -> Offer:
        """The same changes to the typed text. None of them, if one touches new words."""
        changes = []
        for start, end, words in offer:
            before = start == end and words.startswith((" ", ")"))  # It goes on from the word before.
            if any(map(self.is_new, range(start - before, max(end, start + 1 - before)))):
                return []
            first = self.origin(start - before) + before
            changes.append((first, self.origin(end - 1) + 1 if end > start else first, words))
        return changes

    def joined(self, parts: Iterable[Part]) -> str:
        return "".join(part if isinstance(part, str) else self.text[slice(*part)] for part in parts)

    def edited(self, edits: Iterable[Edit]) -> Self:
        """Edits come in order, and do not overlap."""
        parts: list[Part] = []
        origins: list[int] = []
        done = 0
        for start, end, new in [*edits, (len(self.text), len(self.text), ())]:
            for part in ((done, start), *new):
                parts.append(part)
                if isinstance(part, str):
                    origins += [~self.origin(start)] * len(part)
                else:
                    origins += self.origins[slice(*part)]
            done = end
        return replace(self, text=self.joined(parts), origins=tuple(origins))
