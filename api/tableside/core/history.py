"""The log as people and programs read it: typed data for each entry, and a sentence made from that data."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field, fields, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from tableside.core.deck import Deck
from tableside.core.immutable import immutable
from tableside.core.messages import Text
from tableside.core.seating import Seating
from tableside.core.table import Play, Setup, Table, Wording
from tableside.core.vault import About

Kind = TypeVar("Kind")


@immutable
class Change(Generic[Play]):
    """What one entry did."""

    happened: Sequence[object]
    before: Table[Play]
    after: Table[Play]
    seating_before: Seating
    seating: Seating
    holders: Callable[[Table[Play], Seating], Mapping[str, str]]
    move: "LogItem | None"
    """What an undo took back, or a redo brought back."""

    def all(self, kind: type[Kind]) -> list[Kind]:
        return [one for one in self.happened if isinstance(one, kind)]

    def first(self, kind: type[Kind]) -> Kind:
        return self.all(kind)[0]


@immutable
class Context:
    """What a sentence may need beside its data. `names` also has players whose joining was undone."""

    setup: Setup
    names: Mapping[str, str]
    decks: Mapping[str, Deck]
    wording: Wording
    secret_name: Callable[[About], Text]
    move: Text = ""


class LogData:
    """The `data` of one type of entry, which is the class's name in snake case. It never holds a secret."""

    __slots__ = ()
    __dataclass_fields__: ClassVar[dict[str, Any]]  # Tells mypy that every subclass is a dataclass.
    copied_from: ClassVar[type | None] = None
    """An event that has each of this class's fields. Data that takes more work overrides `of`."""

    @classmethod
    def of(cls, change: Change[Any]) -> Self | None:
        """Worked out from the events, so old entries have it too. None keeps the entry out of the listing."""
        event: object = change.first(cls.copied_from) if cls.copied_from else None
        return cls(*(getattr(event, one.name) for one in fields(cls)))

    def sentence(self, context: Context) -> Text:
        raise NotImplementedError


def by_type(*kinds: type[LogData]) -> dict[str, type[LogData]]:
    return {re.sub(r"\B([A-Z])", r"_\1", kind.__name__).lower(): kind for kind in kinds}


@immutable
class LogItem:
    """Items chain back to the first, so each snapshot has its whole history at no cost."""

    revision: int
    at: str
    type: str
    data: LogData
    is_move: bool
    showed_a_secret: bool
    move: "LogItem | None"
    before: "LogItem | None" = field(compare=False, repr=False)

    def sentence(self, context: Context) -> Text:
        return self.data.sentence(
            replace(context, move=self.move.sentence(context)) if self.move else context
        )


def items_after(latest: LogItem | None, revision: int) -> Iterator[LogItem]:
    """Newest first."""
    while latest and latest.revision > revision:
        yield latest
        latest = latest.before
