"""Makes one column of a table into an attribute, in the order and with the groups that a person chose."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tableside.core.deck import Value
from tableside.games.solver.decks.orders import known_order, numbers_for
from tableside.games.solver.decks.values import Cell, read_values, tidy, value_key, without_decimals


@dataclass
class Column:
    """`number` counts from 1. `use` is attribute, copies, id or left_out. `values` are as printed."""

    number: int
    name: str
    use: str
    values: list[str] = field(default_factory=list)
    numeric: bool = False
    ordered: bool = False
    groups: Sequence[Mapping[str, Any]] = ()


def describe_column(
    column: Column, cells: Sequence[Cell], order: Sequence[str] | None
) -> tuple[dict[str, Any], list[Value | None]]:
    """The attribute for `build_deck`, and each card's value. Fills in the column's values.

    With no `order`, a well-known one is used if it fits. An empty one leaves the words unordered.
    """
    read = read_values(column.name, cells)
    # The first spelling is the one to print: “A”, and not “a”.
    typed = {
        value: without_decimals(tidy(str(cell.value)))
        for value, cell in zip(read[::-1], cells[::-1], strict=True)
    }
    values = [value for value in dict.fromkeys(read) if value is not None]
    column.numeric = any(isinstance(value, int) for value in values)
    words = [] if column.numeric else [str(value) for value in values]
    if order is None:
        order = known_order(words)
    column.ordered = column.numeric or bool(order and words)
    attribute: dict[str, Any] = {"name": column.name}
    stored: dict[Value | None, Value]
    if order and words:
        places = {value_key(word): place for place, word in enumerate(order)}
        words.sort(key=lambda word: places.get(value_key(word), len(order)))
        stored = dict(zip(words, numbers_for(words), strict=True))
        column.values = attribute["labels"] = [typed[word] for word in words]
    else:
        stored = {value: value for value in (sorted(values) if column.numeric else values)}
        column.values = [str(value) for value in stored]
    attribute["values"] = list(stored.values())
    by_key = {value_key(str(word)): value for word, value in stored.items()}
    # A group's value may be in a row that has since been left out.
    groups = [
        {**group, "values": [by_key[key] for key in map(value_key, group["values"]) if key in by_key]}
        for group in column.groups
    ]
    if groups:
        attribute["groups"] = groups
    return attribute, [stored.get(value) for value in read]
