"""The orders of words that everybody knows, and the numbers that some of those words stand for."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from tableside.games.solver.decks.values import whole_number


def _order(steps: str) -> dict[str, int]:
    return {word: place for place, step in enumerate(steps.split(), start=1) for word in step.split("/")}


_NUMBERED = (
    _order("a/ace/one two three four five six seven eight nine t/ten j/jack q/queen k/king"),
    _order("ace two three four five six seven eight nine ten page knight queen king"),
    _order("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi"),
)
_KNOWN = (*_NUMBERED, _order("xs/tiny s/small m/medium l/large/big xl/huge"), _order("low medium/mid high"))


def proposed_order(words: Sequence[str]) -> list[str]:
    """The words that digits or one well-known order put in a row, if that is most of them."""
    places = max((_places(words, order) for order in ({}, *_KNOWN)), key=len)
    enough = len(places) > max(2, len(words) / 2)
    return sorted(places, key=places.__getitem__) if enough else []


def own_numbers(words: Sequence[str]) -> list[int] | None:
    """What each word counts as, such as 12 for a queen, if all have a number and they rise in this order."""
    for order in _NUMBERED:
        numbers = list(_places(words, order).values())
        if len(numbers) == len(words):
            if words[-1] in ("a", "ace") and len(words) > 1:
                numbers[-1] = max(order.values()) + 1
            if all(low < high for low, high in pairwise(numbers)):
                return numbers
    return None


def _places(words: Sequence[str], order: Mapping[str, int]) -> dict[str, int]:
    """Empty if two words claim one place. A “+2” is an action, and not the number."""
    found = ((word, order.get(word, whole_number(word))) for word in words if not word.startswith("+"))
    places = {word: place for word, place in found if place is not None}
    return places if len(set(places.values())) == len(places) else {}
