"""Makes one column of a table into an attribute, in the order and with the groups that a person chose."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from tableside.core.deck import Value
from tableside.games.solver.decks.orders import own_numbers, proposed_order
from tableside.games.solver.decks.values import (
    Cell,
    read_values,
    value_key,
    whole_number,
    without_decimals,
)


@dataclass
class Column:
    """`number` counts from 1. `use` is attribute, copies, id or left_out. `values` are as printed."""

    number: int
    name: str
    use: str
    values: list[str] = field(default_factory=list)
    numeric: bool = False
    ordered: bool = False
    unplaced: list[str] = field(default_factory=list)
    counts_as: dict[str, int] = field(default_factory=dict)


def describe_column(
    column: Column, cells: Sequence[Cell], choice: Mapping[str, Any]
) -> tuple[dict[str, Any], list[Value | None]]:
    """The attribute for `build_deck`, and each card's value. Fills in the rest of `column`."""
    read = read_values(column.name, cells)
    values = [value for value in dict.fromkeys(read) if value is not None]
    column.numeric = any(isinstance(value, int) for value in values)
    placed = [] if column.numeric else _in_order([str(value) for value in values], choice)
    column.ordered = column.numeric or bool(placed)
    attribute: dict[str, Any] = {"name": column.name}
    stored: dict[Value | None, Value] = {
        each: each for each in (sorted(values) if column.numeric else values)
    }
    column.values = [str(value) for value in stored]
    if placed:
        words = [*placed, *(word for word in column.values if word not in placed)]
        own = own_numbers(placed) or []
        # The other words get codes that cannot be taken for a number that is printed on a card.
        free = count(max([0, *own, *filter(None, map(whole_number, words))]) + 1)
        numbers = [*own, *(next(free) for _ in words[len(own) :])]
        stored = dict(zip(words, numbers, strict=True))
        # The first spelling is the one to print: “A”, and not “a”.
        typed = dict(zip(read[::-1], (str(cell.value) for cell in cells[::-1]), strict=True))
        column.values = [without_decimals(typed[word]) for word in words]
        column.unplaced = column.values[len(placed) :]
        column.counts_as = {
            label: number for label, number in zip(column.values, own, strict=False) if label != str(number)
        }
        attribute |= {"labels": column.values, "words_only": not own, "unplaced": numbers[len(placed) :]}
    attribute["values"] = list(stored.values())
    by_key = {value_key(str(word)): value for word, value in stored.items()}
    # A group's value may be in a row that has since been left out.
    attribute["groups"] = [
        {**group, "values": [by_key[key] for key in map(value_key, group["values"]) if key in by_key]}
        for group in choice.get("groups", ())
    ]
    return attribute, [stored.get(value) for value in read]


def _in_order(words: list[str], choice: Mapping[str, Any]) -> list[str]:
    """The words that have a place in the order, lowest first. Empty if there is no order."""
    if "order" not in choice:
        words = proposed_order(words)
    elif not choice["order"]:
        return []
    places = {value_key(word): place for place, word in enumerate(choice.get("order", ()))}
    unplaced = set(map(value_key, choice.get("unplaced", ())))
    placed = [word for word in words if value_key(word) not in unplaced]
    return sorted(placed, key=lambda word: places.get(value_key(word), len(places)))
