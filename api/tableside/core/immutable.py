"""The decorator for the values that make up a game's state and its log."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(cls: type[Kind]) -> type[Kind]:
    """A dataclass that the type checker keeps frozen. One that checks at run time is far slower to make."""
    return dataclass(slots=True, unsafe_hash=True)(cls)
