"""What the table is told, as a message and its values. `tableside.translation` makes the sentence.

Write each message as one whole sentence with {named} values, so that a translator can reorder it.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NoReturn


class Message:
    """Not a dataclass, so that a JSON encoder has to ask for its sentence."""

    __slots__ = ()

    def __str__(self) -> NoReturn:
        raise TypeError("A message has no text until it is translated. Pass it as a value of another.")


class Said(Message):
    """`text` is the English, and the key in a catalogue. With a `plural`, `count` picks the form."""

    __slots__ = ("context", "last_written", "plural", "text", "values")

    def __init__(
        self, text: str, plural: str | None, values: Mapping[str, object], context: str = ""
    ) -> None:
        self.context = context
        self.text = text
        self.plural = plural
        self.values = values
        self.last_written: tuple[object, str] = (None, "")
        """The language that last wrote it, and the sentence. A message that is kept is then written once."""


class Listed(Message):
    """`style` is one of CLDR's list patterns."""

    __slots__ = ("items", "style")

    def __init__(self, items: Iterable[object], style: str) -> None:
        self.items = tuple(items)
        self.style = style


class Sentences(Message):
    __slots__ = ("between", "items")

    def __init__(self, items: Iterable["Text"], between: str = " ") -> None:
        self.between = between
        self.items = tuple(items)


class Capitalised(Message):
    __slots__ = ("item",)

    def __init__(self, item: "Text") -> None:
        self.item = item


class ByLanguage(Message):
    """For English that is already fixed, such as a stored sentence. Only other languages call `elsewhere`."""

    __slots__ = ("elsewhere", "english")

    def __init__(self, english: "Text", elsewhere: Callable[[], "Text"]) -> None:
        self.english = english
        self.elsewhere = elsewhere


Text = Message | str
"""A plain string is a person's own words, such as a name, and is never translated."""


def say(text: str, /, **values: object) -> Message:
    return Said(text, None, values) if values else _fixed(text)


@lru_cache(1024)
def _fixed(text: str) -> Said:
    """Shared, so that the labels of each Session are not written anew."""
    return Said(text, None, {})


def say_in(context: str, text: str, /, **values: object) -> Said:
    """For a word that English uses in two senses. `context` tells the translator which."""
    return Said(text, None, values, context)


def say_count(one: str, many: str, count: int, /, **values: object) -> Message:
    return Said(one, many, {"count": count, **values})


def listed(items: Iterable[object]) -> Message:
    """A, B and C."""
    return Listed(items, "standard")


def either(items: Iterable[object]) -> Message:
    """A, B or C."""
    return Listed(items, "or")


def capitalised(item: Text) -> Message:
    """For words that also stand inside a sentence."""
    return Capitalised(item)


def sentences(*items: Text | None) -> Message:
    """One after another, leaving out the missing ones."""
    said = [*filter(None, items)]
    return said[0] if len(said) == 1 and isinstance(said[0], Message) else Sentences(said)
