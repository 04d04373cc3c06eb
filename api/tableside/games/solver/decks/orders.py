"""Puts words in order: the orders that everybody knows, and the numbers that ordered words become."""

from collections.abc import Mapping, Sequence

from tableside.games.solver.decks.values import whole_number


def _order(steps: str) -> dict[str, int]:
    return {word: place for place, step in enumerate(steps.split(), start=1) for word in step.split("/")}


# Each of these words stands for a number. Sizes only have an order.
_NUMBERED = (
    _order("a/ace/one two three four five six seven eight nine t/ten j/jack q/queen k/king joker wild"),
    _order("ace two three four five six seven eight nine ten page knight queen king"),
    _order("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi"),
)
_KNOWN = (*_NUMBERED, _order("xs/tiny s/small m/medium l/large/big xl/huge"), _order("low medium/mid high"))


def is_known(word: str) -> bool:
    return any(word in order for order in _KNOWN)


def known_order(words: Sequence[str]) -> list[str] | None:
    """The words in a well-known order, if one has a place for each and they are not all numbers."""
    order = _order_of(words)
    return sorted(words, key=lambda word: _place(word, order) or 0) if order else None


def numbers_for(words: Sequence[str]) -> list[int]:
    """Rising numbers for words in order. Where it can, 9 stays 9 and a queen is 12."""
    order = _order_of(words)
    own = [_place(word, order if order and order in _NUMBERED else {}) for word in words]
    digits = [whole_number(word) for word in words]
    # Words before the first printed number count back from it.
    first = next((number - index for index, number in enumerate(digits) if number is not None), 1)
    last = 0 if own[0] is not None and own[0] > 0 else min(first, 1) - 1
    numbers = []
    for number in own:
        if number is None or number <= last:
            number = last + 1
            while number in digits:
                number += 1
        numbers.append(last := number)
    return numbers


def _order_of(words: Sequence[str]) -> Mapping[str, int] | None:
    for order in _KNOWN:
        places = {_place(word, order) for word in words}
        if None not in places and len(places) == len(words) > 2 and not order.keys().isdisjoint(words):
            return order
    return None


def _place(word: str, order: Mapping[str, int]) -> int | None:
    return order.get(word, whole_number(word))
