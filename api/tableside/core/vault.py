"""Stores secrets, and records when one was shown. Undo changes neither."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any

from tableside.core.immutable import immutable

WITHHELD = "withheld"
"""The mark on a scope whose secrets an export left out."""


@immutable
class Secret:
    """`scope` is the id of a round or chapter, not its number, so one started again begins empty."""

    scope: str
    key: str
    text: str
    version: int = 0
    team: str | None = None
    question: int | None = None
    data: Mapping[str, Any] | None = None
    """What a game keeps beside the text, such as a rule's formula."""


@immutable
class SecretErased:
    scope: str
    key: str


@immutable
class Marked:
    scope: str
    mark: str


@immutable
class About:
    """Says in public which secret is meant: the number of its round or chapter, and its team if any."""

    number: int
    team: str | None = None


@immutable
class Guarded:
    """A scope holds a secret that only these seats may read. `abandoned`: its round was voided."""

    scope: str
    seats: tuple[str, ...]
    about: About
    abandoned: bool = False


@immutable
class Vault:
    secrets: Mapping[str, Mapping[str, Secret]] = field(default_factory=dict)
    marks: frozenset[tuple[str, str]] = frozenset()

    def within(self, scope: str) -> Mapping[str, Secret]:
        return self.secrets.get(scope, {})

    def marked(self, scope: str, mark: str) -> bool:
        return (scope, mark) in self.marks

    def evolve(self, fact: Secret | SecretErased | Marked) -> "Vault":
        if isinstance(fact, Marked):
            return replace(self, marks=self.marks | {(fact.scope, fact.mark)})
        within = dict(self.within(fact.scope))
        if isinstance(fact, Secret):
            within[fact.key] = fact
        else:
            within.pop(fact.key, None)
        return replace(self, secrets={**self.secrets, fact.scope: within})
