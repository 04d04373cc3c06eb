"""Constructions turn the meanings of a template's holes into a larger one. All languages share them.

Each takes the deck's `Context`, then any values from its heading in a language's file, then the holes.
It returns None if they make no sense together, and a `Maybe` for a reading that must not be certain.
"""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any

from tableside.games.solver.referee.reader.constructions import cards, cases, comparisons, numbers, track

CONSTRUCTIONS: dict[object, Callable[..., Any]] = {
    name: function
    for module in (cards, cases, comparisons, numbers, track)
    for name, function in getmembers(module, isfunction)
    if function.__module__ == module.__name__
}
