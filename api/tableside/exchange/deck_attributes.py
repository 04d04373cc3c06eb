"""Builds one attribute of a deck: its values, how they are printed, and their groups."""

from collections.abc import Mapping, Sequence
from typing import Any

from tableside.core.deck import Attribute, Group, Value
from tableside.exchange.deck_values import Cell, checked_text, checked_word, invalid, read_values

MAX_VALUES = 64
MAX_GROUPS = 64


def build_attribute(
    name: str, description: Mapping[str, Any], cells: Sequence[Cell]
) -> tuple[Attribute, list[Value]]:
    """Also returns the value of each cell. With no values in `description`, the cells supply them."""
    place = f"Attribute “{name}”"
    listed = [Cell(value, place) for value in description.get("values") or ()]
    read = read_values(name, [*listed, *cells])
    declared, on_cards = read[: len(listed)], read[len(listed) :]

    values = list(dict.fromkeys(declared or on_cards))
    if not values:
        raise invalid(f"{place} has no values.")
    if len(values) > MAX_VALUES:
        raise invalid(f"{place} has {len(values)} different values; the most is {MAX_VALUES}.")
    for cell, value in zip(cells, on_cards, strict=True):
        if value not in values:
            raise invalid(f"{cell.place}: “{value}” is not among the values listed for “{name}”.")
    ordered = isinstance(values[0], int)
    if ordered:
        values.sort()

    labels = _labels(place, declared, description.get("labels") or ())
    printed = tuple(labels.get(value, str(value)) for value in values)
    groups = _groups(name, values, description.get("groups") or ())
    return Attribute(name, tuple(values), printed, ordered, groups), on_cards


def _labels(place: str, values: Sequence[Value], given: Sequence[str]) -> dict[Value, str]:
    if not given:
        return {}
    if len(given) != len(values):
        raise invalid(f"{place} needs one label for each value: it has {len(given)} for {len(values)}.")
    labels: dict[Value, str] = {}
    owners = {str(value).casefold(): value for value in values}
    for value, text in zip(values, given, strict=True):
        label = checked_text(text, place, f"the label of “{value}”")
        owner = owners.setdefault(label.casefold(), value)
        if owner != value:
            raise invalid(f"{place}: “{label}” would stand for both “{owner}” and “{value}”.")
        labels.setdefault(value, label)
    return labels


def _groups(attribute: str, values: Sequence[Value], given: Sequence[Mapping[str, Any]]) -> tuple[Group, ...]:
    place = f"Attribute “{attribute}”"
    if len(given) > MAX_GROUPS:
        raise invalid(f"{place} has {len(given)} groups; the most is {MAX_GROUPS}.")
    groups = tuple(_group(attribute, values, description) for description in given)
    for family in dict.fromkeys(group.family for group in groups if group.family):
        members = [value for group in groups if group.family == family for value in group.values]
        for value in values:
            if members.count(value) != 1:
                raise invalid(
                    f"{place}: each value belongs in exactly one group of the family “{family}”, "
                    f"and “{value}” is in {members.count(value)}."
                )
    return groups


def _group(attribute: str, values: Sequence[Value], description: Mapping[str, Any]) -> Group:
    name = checked_word(description.get("name", ""), f"Attribute “{attribute}”", "a group's name")
    place = f"Group “{name}”"
    cells = [Cell(value, place) for value in (*values, *(description.get("values") or ()))]
    read = read_values(attribute, cells)
    known, members = read[: len(values)], read[len(values) :]
    if not members:
        raise invalid(f"{place} has no values.")
    for member in members:
        if member not in known:
            raise invalid(f"{place}: “{member}” is not a value of “{attribute}”.")
    family = description.get("family")
    return Group(
        name,
        tuple(value for value in values if value in members),
        checked_word(family, place, "the family") if family else None,
    )
