"""Builds one attribute of a deck: its values, how they are printed, and their groups."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from tableside.core.deck import Attribute, Group, Value
from tableside.core.messages import Text, say
from tableside.games.solver.decks.values import (
    Cell,
    checked_text,
    checked_word,
    invalid,
    read_values,
    value_key,
    whole_number,
)

MAX_VALUES = 512
MAX_GROUPS = 64


def build_attribute(
    name: str, description: Mapping[str, Any], cells: Sequence[Cell]
) -> tuple[Attribute, list[Value | None]]:
    """Also returns the value of each cell. With no values in `description`, the cells supply them."""
    place = say("Attribute “{name}”", name=name)
    # An export's deck has passed no schema, so its lists may be of any length.
    given_groups = description.get("groups") or ()
    lists = (each.get("values") or () for each in (description, *given_groups))
    if len(given_groups) > MAX_GROUPS or max(map(len, lists)) > MAX_VALUES:
        raise invalid(say("{place} can list up to 512 values and 64 groups.", place=place))
    listed = [Cell(value, place) for value in description.get("values") or ()]
    read = read_values(name, [*listed, *cells])
    declared, on_cards = read[: len(listed)], read[len(listed) :]

    values = [value for value in dict.fromkeys(declared or on_cards) if value is not None]
    if not values:
        raise invalid(say("{place} has no values.", place=place))
    for cell, value in zip(cells, on_cards, strict=True):
        if value is not None and value not in values:
            raise _not_a_value(cell.place, value, name)
    ordered = isinstance(values[0], int)
    if ordered:
        values.sort()

    labels = _labels(place, declared, description.get("labels") or ())
    printed = tuple(labels.get(value, str(value)) for value in values)
    known = {value_key(value): value for value in values}
    groups = tuple(_group(place, name, known, each) for each in given_groups)
    _check_families(place, values, groups)
    words_only, unplaced = bool(description.get("words_only")), len(description.get("unplaced") or ())
    last = tuple(values[len(values) - unplaced :])
    if (words_only or unplaced) and not (
        ordered and unplaced < len(values) and set(last) == set(description.get("unplaced") or ())
    ):
        raise invalid(
            say(
                "{place}: words_only and unplaced need whole numbers, of which the unplaced are the highest.",
                place=place,
            )
        )
    return Attribute(name, tuple(values), printed, ordered, groups, words_only, last), on_cards


def _labels(place: Text, values: Sequence[Value | None], given: Sequence[str]) -> dict[Value | None, str]:
    if not given:
        return {}
    if len(given) != len(values):
        raise invalid(
            say(
                "{place} needs one label for each value: it has {labels} for {values}.",
                place=place,
                labels=len(given),
                values=len(values),
            )
        )
    labels: dict[Value | None, str] = {}
    owners = {str(value).casefold(): value for value in values}
    for value, text in zip(values, given, strict=True):
        label = checked_text(text, place)
        if (owner := owners.setdefault(label.casefold(), value)) != value:
            raise invalid(
                say(
                    "{place}: “{label}” would stand for both “{one}” and “{other}”.",
                    place=place,
                    label=label,
                    one=owner,
                    other=value,
                )
            )
        labels.setdefault(value, label)
    return labels


def _check_families(place: Text, values: Sequence[Value], groups: Sequence[Group]) -> None:
    for family in dict.fromkeys(group.family for group in groups if group.family):
        members = Counter(value for group in groups if group.family == family for value in group.values)
        for value in values:
            if members[value] != 1:
                raise invalid(
                    say(
                        "{place}: each value belongs in exactly one group of the family “{family}”, "
                        "and “{value}” is in {count}.",
                        place=place,
                        family=family,
                        value=value,
                        count=members[value],
                    )
                )


def _group(within: Text, attribute: str, known: Mapping[str, Value], description: Mapping[str, Any]) -> Group:
    name = checked_word(description.get("name", ""), within)
    place = say("Group “{name}”", name=name)
    members = set()
    for given in description.get("values") or ():
        key = value_key(given)
        member = known.get(key, known.get(str(whole_number(key))))
        if member is None:
            raise _not_a_value(place, given, attribute)
        members.add(member)
    if not members:
        raise invalid(say("{place} has no values.", place=place))
    family = description.get("family")
    values = tuple(value for value in known.values() if value in members)
    return Group(name, values, checked_word(family, place) if family else None)


def _not_a_value(place: Text, value: Value, name: str) -> Exception:
    return invalid(say("{place}: “{value}” is not a value of “{name}”.", place=place, value=value, name=name))
