"""What a phrase is about, and what it may take from the text around it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from tableside.referee.english.context import Context
from tableside.referee.english.tokens import Token, Unfit
from tableside.referee.english.words import numbered
from tableside.referee.logic import formula as f
from tableside.referee.logic.features import Feature


@dataclass(frozen=True)
class Subject:
    """Some features of some cards, or else a number (`term`).

    `owned` says that the text names the card, and `either` that any one of the features will do.
    """

    backs: tuple[int, ...] = (0,)
    features: tuple[Feature, ...] = ()
    either: bool = False
    quantifier: str | None = None
    relative: bool = False
    owned: bool = False
    term: f.Term | None = None


THIS_CARD = Subject()
LAST_CARD = Subject((1,), owned=True)


class Reader(Context, ABC):
    text: str

    @abstractmethod
    def bracketed(self, group: Token, scope: "Scope") -> f.Formula: ...

    @abstractmethod
    def calculated(self, group: Token, scope: "Scope") -> f.Term: ...


@dataclass(frozen=True)
class Scope:
    """`role` is "text", "rule" in brackets, "condition", "consequence", or "things" for kinds of card."""

    reader: Reader = field(compare=False)
    subject: Subject = THIS_CARD
    role: str = "rule"


def terms(subject: Subject, scope: Scope, start: int, hints: tuple[Feature, ...] = ()) -> list[f.Term]:
    """The subject as numbers, one for each of its cards."""
    if subject.term is not None:
        return [subject.term]
    if len(subject.features) > 1 or not subject.backs:
        raise Unfit("One number is needed here.", start)
    if subject.features and not subject.features[0].ordered:
        raise Unfit(f"The {subject.features[0].name} is not a number and has no order.", start)
    feature = numbered(scope.reader.vocabulary, start, subject.features + hints)
    return [f.Prop(feature, back) for back in subject.backs]


def term(subject: Subject, scope: Scope, start: int, hints: tuple[Feature, ...] = ()) -> f.Term:
    found = terms(subject, scope, start, hints)
    if len(found) != 1:
        raise Unfit("One number is needed here.", start)
    return found[0]
