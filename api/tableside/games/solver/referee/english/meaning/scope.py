"""What a phrase is about, and what it may take from the text around it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from math import inf

from tableside.core.messages import say
from tableside.games.solver.referee.english.meaning.single_words import has_no_order, numbered
from tableside.games.solver.referee.english.refusals import BadParse
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.token import Token, of_kind
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature

_WORK_PER_CUE = 50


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
    """Reads what is inside a bracket, and finds the cues of data/cues.yaml."""

    def __init__(self, cues: list[Token], context: Context) -> None:
        super().__init__(context.deck, context.budget)
        self._cues = cues

    def cue(self, kind: str, start: int = 0, end: float = inf) -> Token | None:
        """The first cue of this kind between two places."""
        self.budget.spend(len(self._cues) * _WORK_PER_CUE)
        return next((cue for cue in of_kind(self._cues, kind) if start <= cue.start and cue.end <= end), None)

    def cue_at(self, kind: str, start: int) -> Token | None:
        cue = self.cue(kind, start)
        return cue if cue and cue.start == start else None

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
        raise BadParse(say("One number is needed here."), start)
    if subject.features and not subject.features[0].ordered:
        raise BadParse(has_no_order(subject.features[0]), start)
    feature = numbered(scope.reader.deck, start, subject.features + hints)
    return [f.Prop(feature, back) for back in subject.backs]


def term(subject: Subject, scope: Scope, start: int, hints: tuple[Feature, ...] = ()) -> f.Term:
    found = terms(subject, scope, start, hints)
    if len(found) != 1:
        raise BadParse(say("One number is needed here."), start)
    return found[0]
