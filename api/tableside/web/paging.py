"""Gives every list in the API the shape {items, next}."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from tableside.core.table import Json

Item = TypeVar("Item")


def page(items: Iterable[object], next_cursor: int | None = None) -> Json:
    return {"items": list(items), "next": None if next_cursor is None else str(next_cursor)}


def page_of(items: Sequence[Item], show: Callable[[Item], object], limit: int, cursor: str = "0") -> Json:
    end = int(cursor) + limit
    return page(map(show, items[int(cursor) : end]), end if end < len(items) else None)
