"""Turns a description of a deck into a deck, or says what is wrong with it."""

import hashlib
import json
import math
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple
from itertools import count, product
from typing import Any, NamedTuple

from tableside.core.deck import DEFAULT_NAME, Attribute, Card, Deck, Value
from tableside.core.messages import Text, listed, say
from tableside.games.solver.decks.attributes import build_attribute
from tableside.games.solver.decks.values import (
    MAX_TEXT,
    Cell,
    checked_text,
    checked_word,
    invalid,
    tidy,
    whole_number,
)

MIN_CARDS = 2
MAX_CARDS = 512
MAX_ATTRIBUTES = 8

_ID_LENGTH = 24
_MAX_STEM = MAX_TEXT - len(f"_{MAX_CARDS}")


class _Design(NamedTuple):
    """One card face, and how many cards carry it."""

    id: str | None
    values: tuple[Value | None, ...]
    copies: int


def build_deck(description: Mapping[str, Any], places: Sequence[Text] | None = None) -> Deck:
    """Takes the listed `cards`, or else makes every combination of the `attributes`.

    `places` names each listed card in messages, where “Card 3” would not help.
    """
    name = checked_text(tidy(description.get("name") or "") or DEFAULT_NAME, say("The deck"))
    copies = _copies(description.get("copies"), say("The deck"), default=1)
    declared, given = description.get("attributes") or (), description.get("cards")
    if given is None:
        attributes = tuple(build_attribute(key, each, ())[0] for key, each in _by_name(declared).items())
        choices = [attribute.values for attribute in attributes]
        _check_size(math.prod(map(len, choices)) * copies)
        designs = [_Design(None, values, copies) for values in product(*choices)]
    else:
        attributes, designs = _read_cards(declared, given, places, copies)
    _check_names_differ(attributes)
    cards = tuple(_cards(attributes, designs))
    # The last two fields count only where they are used, so that a stored deck keeps its id when imported.
    hashed = [astuple(each)[: None if each.words_only or each.unplaced else -2] for each in attributes]
    content = json.dumps([name, hashed, [(each.id, each.values) for each in cards]])
    return Deck(hashlib.sha256(content.encode()).hexdigest()[:_ID_LENGTH], name, "solver", attributes, cards)


def _read_cards(
    declared: Sequence[Mapping[str, Any]],
    given: Sequence[Mapping[str, Any]],
    places: Sequence[Text] | None,
    default_copies: int,
) -> tuple[tuple[Attribute, ...], list[_Design]]:
    if len(given) > MAX_CARDS:
        _check_size(len(given))
    places = places or [say("Card {number}", number=number) for number in range(1, len(given) + 1)]
    placed = list(zip(given, places, strict=True))
    copies = [_copies(card.get("copies"), place, default_copies) for card, place in placed]
    _check_size(sum(copies))
    described = _by_name(declared or [{"name": name} for name in given[0].get("values", ())])
    rows = [_cells(card.get("values", {}), list(described), place) for card, place in placed]
    built = [build_attribute(name, each, [row[name] for row in rows]) for name, each in described.items()]
    attributes, columns = zip(*built, strict=True)
    return attributes, list(map(_Design, _given_ids(placed), zip(*columns, strict=True), copies))


def _by_name(declared: Sequence[Mapping[str, Any]]) -> dict[str, Mapping[str, Any]]:
    if not 1 <= len(declared) <= MAX_ATTRIBUTES:
        raise invalid(say("A deck has 1 to 8 attributes, and this one has {count}.", count=len(declared)))
    described: dict[str, Mapping[str, Any]] = {}
    for number, description in enumerate(declared, start=1):
        name = checked_word(description.get("name", ""), say("Attribute {number}", number=number))
        if name in described:
            raise invalid(say("Two attributes are called “{name}”.", name=name))
        described[name] = description
    return described


def _cells(values: Mapping[str, Value | None], names: Sequence[str], place: Text) -> dict[str, Cell]:
    cells = {
        key if key in names else checked_word(key, place): Cell(value, place) for key, value in values.items()
    }
    if len(values) != len(names) or cells.keys() != set(names):
        raise invalid(
            say(
                "{place} needs just one value, or null, for each of {names}.",
                place=place,
                names=listed(names),
            )
        )
    return cells


def _copies(given: Value | None, place: Text, default: int) -> int:
    if given is None:
        return default
    text = checked_text(given, place)
    copies = whole_number(text)
    if copies is None or not 1 <= copies <= MAX_CARDS:
        raise invalid(
            say("{place}: copies must be a whole number from 1 to 512, not “{text}”.", place=place, text=text)
        )
    return copies


def _check_size(size: int) -> None:
    if not MIN_CARDS <= size <= MAX_CARDS:
        raise invalid(say("A deck has 2 to 512 cards, and this one would have {count}.", count=size))


def _check_names_differ(attributes: Sequence[Attribute]) -> None:
    """A rule could not tell two things of one name apart."""
    names = {attribute.name for attribute in attributes}
    for attribute in attributes:
        words = {str(word).lower() for word in (*attribute.values, *attribute.labels)}
        for group in attribute.groups:
            _take_name(words, group.name, attribute)
        for family in dict.fromkeys(group.family for group in attribute.groups if group.family):
            _take_name(names, family, attribute)


def _take_name(taken: set[str], name: str, attribute: Attribute) -> None:
    if name in taken:
        raise invalid(
            say(
                "The groups of “{attribute}” cannot use “{name}”, which is taken.",
                attribute=attribute.name,
                name=name,
            )
        )
    taken.add(name)


def _given_ids(placed: Iterable[tuple[Mapping[str, Any], Text]]) -> list[str | None]:
    ids: list[str | None] = []
    owners: dict[str, Text] = {}
    for card, place in placed:
        id = None if card.get("id") is None else checked_text(card["id"], place)
        if id is not None and owners.setdefault(id, place) != place:
            raise invalid(
                say("{one} and {other} have the same id, “{id}”.", one=owners[id], other=place, id=id)
            )
        ids.append(id)
    return ids


def _cards(attributes: Sequence[Attribute], designs: Sequence[_Design]) -> Iterator[Card]:
    names = [attribute.name for attribute in attributes]
    taken = {design.id for design in designs if design.id}
    for id, values, copies in designs:
        stem = id or _slug(value for value in values if value is not None)
        for copy in range(copies):
            card_id = id if id and copy == 0 else _free_id(stem[:_MAX_STEM].rstrip(), taken)
            taken.add(card_id)
            yield Card(card_id, dict(zip(names, values, strict=True)))


def _free_id(stem: str, taken: set[str]) -> str:
    if stem not in taken:
        return stem
    return next(card_id for number in count(2) if (card_id := f"{stem}_{number}") not in taken)


def _slug(values: Iterable[Value]) -> str:
    """Keeps the letters, digits and symbols (♠) of any script."""
    text = " ".join(
        f"minus {-value}" if isinstance(value, int) and value < 0 else str(value) for value in values
    )
    kept = (each if unicodedata.category(each).startswith(("L", "M", "N", "So")) else " " for each in text)
    return "-".join("".join(kept).split()) or "card"
