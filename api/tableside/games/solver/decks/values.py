"""Checks and tidies the names and values of a deck, so that each has one spelling however it was typed."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from tableside.core.deck import Value
from tableside.core.errors import Malformed
from tableside.core.messages import Text, say

MAX_TEXT = 200
MAX_NUMBER = 9999

# Pasted text brings these along. The joiners stay, since emoji and some scripts need them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
# Three zeros may be thousands (1.000), so they do not count as decimals.
_WHOLE = re.compile(r"([-+−–]?)(\d+)(?:[.,](?:0{1,2}|0{4,}))?")
_EXPONENT = re.compile(r"-?\d(?:\.\d{1,15})?e[-+]\d{1,2}", re.IGNORECASE)
_NUMERIC = re.compile(r"[-+−–(]?[.,]?\d[\d.,'’ ]*(?:e[-+]?\d+)?[-)]?", re.IGNORECASE)
# What programs and people write among numbers where there is none.
_NO_NUMBER = re.compile(r"n/?a|nan|null|[-–—]")
_JOINT = re.compile(r"(?<=[^\W\d])[-_](?=[^\W\d])")


class Cell(NamedTuple):
    """A value as it was given. `place` says where, for messages: “Row 4”, “Card 2”."""

    value: Value | None
    place: Text


def invalid(detail: Text) -> Malformed:
    return Malformed("invalid_deck", detail)


def tidy(text: str) -> str:
    """A text that is far too long to be used is not normalised, which takes quadratic time."""
    if text.isascii():
        return " ".join(text.split())
    text = " ".join(_INVISIBLE.sub("", text).translate(_FULL_WIDTH).split())
    return unicodedata.normalize("NFC", text) if len(text) <= 2 * MAX_TEXT else text


def checked_text(given: Value, place: Text) -> str:
    text = tidy(str(given))
    if not text:
        raise invalid(say("{place}: a name or value is empty.", place=place))
    if _UNPRINTABLE.search(text):
        raise invalid(say("{place}: a name or value holds a character that cannot be printed.", place=place))
    if len(text) > MAX_TEXT:
        raise invalid(say("{place}: “{text}…” is longer than 200 characters.", place=place, text=text[:20]))
    return text


def checked_word(given: Value, place: Text) -> str:
    """Rules ignore letter case, so the words they can use are kept in lower case."""
    return checked_text(str(given).lower(), place)


def whole_number(text: str) -> int | None:
    if _EXPONENT.fullmatch(text):
        number = Decimal(text)
        return int(number) if number == int(number) else None
    match = _WHOLE.fullmatch(text) if len(text) <= MAX_TEXT else None
    if match is None:
        return None
    return int(match[2]) if match[1] in ("", "+") else -int(match[2])


def without_decimals(text: str) -> str:
    """Undoes a spreadsheet's 2.0 for 2, where the 2 is a name and not a number."""
    match = _WHOLE.fullmatch(text)
    return match[1] + match[2] if match else text


def read_values(attribute: str, cells: Sequence[Cell]) -> list[Value | None]:
    """Reads all mentions of one attribute together: they are numbers only if every one is."""
    first_places: dict[Value, Text] = {}
    for value, place in cells:
        if value is not None:
            first_places.setdefault(value, place)
    words = {value: checked_word(value, place) for value, place in first_places.items()}
    read: dict[Value | None, Value | None]
    if _are_numbers(given := set(words.values())):
        read = {value: _number(attribute, word, first_places[value]) for value, word in words.items()}
    else:
        # The shortest spelling stands for the others: “red” for “red.”, “light blue” for “light-blue”.
        longest_first = sorted(given, key=lambda word: (len(word), word), reverse=True)
        spellings = {_key(word): word for word in longest_first}
        read = {value: without_decimals(spellings[_key(word)]) for value, word in words.items()}
    return [read.get(cell.value) for cell in cells]


def value_key(value: Value) -> str:
    """Equal for all the spellings of one value."""
    return _key(without_decimals(tidy(str(value))))


def _key(word: str) -> str:
    return _JOINT.sub(" ", word.casefold()).rstrip(".") or word


def _are_numbers(words: set[str]) -> bool:
    given = {without_decimals(word) for word in words if not _NO_NUMBER.fullmatch(word)}
    # A “+2” beside a “2” is another card, not another spelling.
    return bool(given) and all(_NUMERIC.fullmatch(word) and f"+{word}" not in given for word in given)


def _number(attribute: str, word: str, place: Text) -> int | None:
    if _NO_NUMBER.fullmatch(word):
        return None
    number = whole_number(word)
    if number is None or abs(number) > MAX_NUMBER:
        raise invalid(
            say(
                "{place}: “{name}” holds numbers, and “{word}” is not a whole number "
                "from -9999 to 9999 in plain digits.",
                place=place,
                name=attribute,
                word=word,
            )
        )
    return number
