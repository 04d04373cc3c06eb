"""The ways in which a stage of the reader refuses a text."""

from collections.abc import Iterable

from tableside.core.messages import Text, say

CANNOT_FOLLOW = say("The referee cannot follow the rule here.")
TOO_TANGLED = say("This rule is too long or too tangled for the referee to read.")

Change = tuple[int, int, str]
"""New words for the text between two places."""
Offer = list[Change]
"""Changes, in order, that may make the text plain. The player sees the result only if it can be read."""


class NotUnderstood(Exception):
    """`start` is a place in the text, from 0."""

    def __init__(self, detail: Text, start: int, offers: Iterable[Offer] = ()) -> None:
        self.detail, self.start, self.offers = detail, start, list(offers)


class BadParse(NotUnderstood):
    """One way to parse the text makes no sense. Another may."""


class NoParse(BadParse):
    """The grammar has no place for the words from `start` to `end`."""

    def __init__(self, start: int, end: int) -> None:
        super().__init__(CANNOT_FOLLOW, start)
        self.end = end


def each_instead(start: int, end: int, wordings: Iterable[str]) -> list[Offer]:
    return [[(start, end, wording)] for wording in wordings]


def each_inserted(place: int, wordings: Iterable[str]) -> list[Offer]:
    return each_instead(place, place, wordings)
