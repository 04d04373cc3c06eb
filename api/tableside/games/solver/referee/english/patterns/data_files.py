"""Loads the files in data/. Each has `entries`, and may give `names` to patterns that they share."""

from importlib.resources import files
from typing import Any, TypeVar

import msgspec

from tableside.games.solver.referee.english.patterns.matching import Pattern
from tableside.games.solver.referee.english.patterns.notation import Notation

_FOLDER = files("tableside.games.solver.referee.english") / "data"


class Entry(msgspec.Struct, kw_only=True, frozen=True, forbid_unknown_fields=True):
    """`example` is a text that uses this entry on the `deck`. A test checks that it is read, or `refused`."""

    match: Pattern
    example: str
    deck: str = "standard-52"
    refused: bool = False


E = TypeVar("E", bound=Entry)


def load(name: str, kind: type[E]) -> list[E]:
    """A file in a folder may also use the names in that folder's names.yaml."""
    folder, _, _ = name.rpartition("/")
    content = _content(name)
    notation = Notation((_content(f"{folder}/names")["names"] if folder else {}) | content.get("names", {}))

    def pattern(_: type, text: str) -> Pattern:
        return Pattern(notation.parse(text))

    return [msgspec.convert(entry, kind, dec_hook=pattern) for entry in content["entries"]]


def _content(name: str) -> Any:
    return msgspec.yaml.decode(_FOLDER.joinpath(f"{name}.yaml").read_bytes())
