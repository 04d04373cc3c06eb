"""Finds whole words in what a team wrote: the pieces of an answer, and the subjects that a clue names."""

import re
from collections.abc import Iterable, Sequence

from tableside.core.searching import search_key

Span = tuple[int, int]

# Thai, Japanese and Chinese have no spaces, so each of their characters counts as a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_MARKS = "\u0300-\u036f\u0900-\u0963\u0966-\u0dff"  # Accents and Indian vowel signs, which \w lacks.
_LETTER = rf"(?:[^\W{_UNSPACED}]|[{_MARKS}])"
_WORD = re.compile(rf"{_LETTER}+|[^\s\w]|\w")
_INSIDE_A_WORD = re.compile(rf"(?<={_LETTER}){_LETTER}")
# "X or Y" is two answers too (H1). The Spanish "o" is left out, since it is "the" in Portuguese.
_JOINT = re.compile(
    r"(?<!\d),|,(?!\d)|[;&+\n、\uff0c]|(?<![^\s,])(?:and|und|et|e|(?<!\bil )y|or|oder|ou)(?=[\s,])", re.I
)


def pieces(text: str) -> list[Span]:
    """What lies between the commas and each "and", in any of our languages."""
    # A lone capital among small letters is a name, as in "vitamin E", which no piece may lose.
    joints = (joint for joint in _JOINT.finditer(text) if joint[0] not in ("E", "Y") or text.isupper())
    edges = [0, *(edge for joint in joints for edge in joint.span()), len(text)]
    spans = []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        piece = text[start:end]
        if any(map(str.isalnum, piece)):
            spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans


def place(wanted: Sequence[str], text: str) -> list[Span] | None:
    """Where each wanted piece lies in the text, with no overlap and no word cut in two."""
    in_order = _place(wanted, text, in_order=True)
    return in_order or _place(sorted(wanted, key=len, reverse=True), text, in_order=False)


def _place(wanted: Sequence[str], text: str, *, in_order: bool) -> list[Span] | None:
    taken: list[Span] = []
    for piece in wanted:
        start = text.find(piece, taken[-1][1] if taken and in_order else 0)
        while start >= 0 and not _is_free(text, start, start + len(piece), taken):
            start = text.find(piece, start + 1)
        if start < 0:
            return None
        taken.append((start, start + len(piece)))
    return sorted(taken)


def _is_free(text: str, start: int, end: int, taken: Sequence[Span]) -> bool:
    whole = not (_INSIDE_A_WORD.match(text, start) or _INSIDE_A_WORD.match(text, end))
    return whole and all(end <= first or last <= start for first, last in taken)


class Subjects:
    """Letter case and accents do not count, and each subject keeps its first spelling."""

    def __init__(self, subjects: Iterable[str]) -> None:
        self._spelling: dict[tuple[str, ...], str] = {}
        self._lengths: dict[str, set[int]] = {}
        for subject in subjects:
            if words := _words(subject):
                self._spelling.setdefault(words, subject)
                self._lengths.setdefault(words[0], set()).add(len(words))

    def named_in(self, text: str) -> list[str]:
        words = _words(text) if self._spelling else ()
        runs = (
            words[at : at + length]
            for at, word in enumerate(words)
            for length in sorted(self._lengths.get(word, ()))
        )
        return list(dict.fromkeys(self._spelling[run] for run in runs if run in self._spelling))


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(search_key(text).replace("\u2019", "'")))
