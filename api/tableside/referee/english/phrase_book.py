"""Spells out the table of wordings as one entry for each phrase."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from tableside.referee.english.wording import PHRASES

_NUMERALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_TENS = "thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "second third fourth fifth sixth seventh eighth ninth tenth"

Meaning = tuple[str, Any, frozenset[str]]


@cache
def phrase_book() -> dict[tuple[str, ...], Meaning]:
    book: dict[tuple[str, ...], Meaning] = {
        ("||",): ("OR", None, frozenset()),
        ("|",): ("BAR", None, frozenset()),
    }
    for kind, value, marks, pattern in PHRASES:
        literal = kind in ("OPEN", "CLOSE")
        phrases = (
            pattern.split("|") if literal else _choices(iter(re.findall(r"[][()|]|[^][()| ]+", pattern)))
        )
        for phrase in phrases:
            book[tuple(filter(None, phrase.split(" ")))] = (kind, value, frozenset(marks.split()))
    for number, word in enumerate(_NUMERALS.split()):
        book[(word,)] = ("NUM", number, frozenset({word} & {"one"}))
        book[("sixes" if word == "six" else word + "s",)] = ("NUM", number, frozenset({"plural"}))
    for tens, word in enumerate(_TENS.split(), start=3):
        book[(word,)] = ("NUM", 10 * tens, frozenset())
    book["ones",] = ("NUM", 1, frozenset({"one", "plural"}))
    for number, word in enumerate(_ORDINALS.split(), start=2):
        book[(word,)] = ("NTH", number, frozenset())
    return book


def _choices(pattern: Iterator[str]) -> list[str]:
    """Every phrase up to the closing bracket."""
    finished: list[str] = []
    growing = [""]
    for piece in pattern:
        if piece in ")]":
            break
        if piece == "|":
            finished, growing = finished + growing, [""]
        else:
            endings = [piece] if piece not in "([" else _choices(pattern) + [""] * (piece == "[")
            growing = [f"{start} {ending}" for start in growing for ending in endings]
    return finished + growing
