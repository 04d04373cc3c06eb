"""Reads tokens bracket by bracket and sentence by sentence, for one meaning that all parses share."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, TypeVar

from tableside.core.messages import say
from tableside.games.solver.referee.english.grammar.parser import Phrase, parses
from tableside.games.solver.referee.english.meaning.assembly import assemble
from tableside.games.solver.referee.english.meaning.cycles import with_cycles
from tableside.games.solver.referee.english.meaning.glosses import without_glosses
from tableside.games.solver.referee.english.meaning.openings import check_start
from tableside.games.solver.referee.english.meaning.scope import Reader, Scope, Subject
from tableside.games.solver.referee.english.meaning.sentences import read_sentence
from tableside.games.solver.referee.english.meaning.statement import Statement
from tableside.games.solver.referee.english.meaning.subjects import subject_of
from tableside.games.solver.referee.english.meaning.things_in_common import THINGS_IN_COMMON
from tableside.games.solver.referee.english.meaning.track_phrases import TRACK_PHRASES
from tableside.games.solver.referee.english.meaning.wrapping import wrapped
from tableside.games.solver.referee.english.refusals import BadParse, NotUnderstood
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.passes import IDIOMS, SMALL_WORDS, VERBS
from tableside.games.solver.referee.english.tokens.token import Token, fused, of_kind
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import TooComplex
from tableside.games.solver.referee.logic.scene import inputs

MAX_NESTING = 8
_MAX_SENTENCE = 120  # Tokens, with a bracket counted as one.
_WORK_PER_TOKEN = 150_000  # To give one parse its meaning.

T = TypeVar("T")
Reading = tuple[f.Formula, f.Formula | None]


def read_tokens(tokens: list[Token], cues: list[Token], context: Context) -> Reading:
    reader = _Reader(cues, context)
    body, start = reader.rule(_nested(without_glosses(tokens, context)), Scope(reader, role="text"), 0)
    read_from = inputs(body)
    looks_ahead = any(one == 0 or isinstance(one, f.Repeats) for one in read_from)
    if not looks_ahead and (
        len(read_from) > 1 or f.FIRST in read_from or any(isinstance(one, f.Tally) for one in read_from)
    ):
        raise NotUnderstood(say("This says nothing about the card being played. Call that “this card”."), 0)
    return body, start


def _nested(tokens: list[Token]) -> list[Token]:
    """Each bracket becomes one token that holds the tokens inside it."""
    levels: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind == "OPEN":
            levels.append([token])
            if len(levels) > MAX_NESTING + 1:
                raise TooComplex(say("Brackets can nest up to {limit} deep.", limit=MAX_NESTING))
        elif token.kind != "CLOSE":
            levels[-1].append(token)
        elif len(levels) == 1:
            raise NotUnderstood(say("This bracket was never opened."), token.start)
        else:
            inside = levels.pop()
            levels[-1].append(fused("GROUP", [inside[0], token], inside[1:]))
    if len(levels) > 1:
        raise NotUnderstood(say("This bracket is never closed."), levels[-1][0].start)
    return levels[0]


class _Reader(Reader):
    def __init__(self, cues: list[Token], context: Context) -> None:
        super().__init__(cues, context)
        self._done: dict[Hashable, Any] = {}

    def _once(self, key: Hashable, work: Callable[[], T]) -> T:
        """Many parses share a bracket. Without this, nested ones would be read again and again."""
        if key not in self._done:
            try:
                self._done[key] = work()
            except NotUnderstood as error:
                self._done[key] = error
        if isinstance(self._done[key], NotUnderstood):
            raise self._done[key]
        result: T = self._done[key]
        return result

    def bracketed(self, group: Token, scope: Scope) -> f.Formula:
        inner = replace(scope, role="rule") if scope.role == "text" else scope

        def work() -> f.Formula:
            body, start = self.rule(group.value, inner, group.start)
            if start is not None:
                raise BadParse(say("Say how the main track starts outside the brackets."), group.start)
            return body

        body = self._once((group.start, scope), work)
        self.pay_for(body)
        return body

    def calculated(self, group: Token, scope: Scope) -> f.Term:
        def meaning(parse: Phrase) -> f.Term:
            found = subject_of(parse.parts[0], scope).term
            if found is None:
                raise BadParse(say("A calculation is needed here."), group.start)
            return found

        def work() -> f.Term:
            tokens = self._prepared(group.value)
            if not of_kind(tokens, "PLUS", "MINUS", "TIMES", "MOD", "FOLD", "TERM"):
                raise BadParse(say("A calculation is needed here."), group.start)
            return self._agreed(tokens, "number", meaning, lambda one, other: one == other)

        return self._once((group.start, scope, "number"), work)

    def _prepared(self, tokens: list[Token]) -> list[Token]:
        def work() -> list[Token]:
            early = tokens
            for rewrites in (VERBS, THINGS_IN_COMMON, IDIOMS, TRACK_PHRASES):
                early = rewrites.apply(early, self)
            return SMALL_WORDS.apply(with_cycles(early, self), self)

        return self._once(id(tokens), work)

    def rule(self, tokens: list[Token], scope: Scope, at: int) -> tuple[f.Formula, f.Formula | None]:
        tokens = self._prepared(tokens)
        wraps = of_kind(tokens, "WRAP")
        if len({wrap.value for wrap in wraps}) > 1:
            raise NotUnderstood(say("Put brackets around the part that wraps around."), wraps[-1].start)
        statements: list[Statement] = []
        heading = False
        sentences = _sentences([token for token in tokens if token.kind != "WRAP"])
        for sentence, colon in sentences:
            if len(sentences) > 1 and not heading and [token.kind for token in sentence] == ["NUMS"]:
                raise NotUnderstood(
                    say("A number alone could be a heading or a value. Say which."), sentence[0].start
                )
            if statements and statements[-1].kind != "test" and sentence[0].kind in ("IT", "ITS"):
                raise NotUnderstood(
                    say("Join this to the sentence before with “and”, or say “every card”."),
                    sentence[0].start,
                )
            about = next((one.about for one in reversed(statements) if one.about), None)
            found = self._sentence(sentence, scope, about)
            if heading:
                found[:1] = self._under(statements.pop(), found[0])
            statements += found
            heading = colon
        if not statements:
            raise NotUnderstood(say("Write a rule, such as “a different colour from the last card”."), at)
        body, start = assemble(statements, self)
        self.pay_for(body)
        if scope.role == "text":
            check_start(body, start, statements[-1].start, self)
        return wrapped(body, wraps[0].start) if wraps and wraps[0].value else body, start

    def _under(self, heading: Statement, first: Statement) -> list[Statement]:
        """Before a colon stands a condition, or a title that agrees with what follows."""
        if heading.kind == "test" and heading.test and first.test:
            if first.kind == "test" and inputs(heading.test) and 0 not in inputs(heading.test):
                return [replace(first, kind="ruling", condition=heading.test)]
            said = f.If(first.condition, first.test, f.TRUE)
            if self.alike(said, heading.test):
                return [heading]
            if first.test != f.TRUE and not all(
                self.possible(f.And(pair))
                for pair in ((said, f.Not(heading.test)), (heading.test, f.Not(said)))
            ):
                return [replace(heading, bare=False), first]
        raise NotUnderstood(
            say("The referee cannot tell how this bears on the words before the colon."), first.start
        )

    def _sentence(self, tokens: list[Token], scope: Scope, about: Subject | None) -> list[Statement]:
        def agree(ones: list[Statement], others: list[Statement]) -> bool:
            return len(ones) == len(others) and all(
                (one.kind, one.may, one.test is None) == (other.kind, other.may, other.test is None)
                and self.alike(one.condition, other.condition)
                and self.alike(one.test or f.TRUE, other.test or f.TRUE)
                for one, other in zip(ones, others, strict=True)
            )

        return self._agreed(tokens, "sentence", lambda parse: read_sentence(parse, scope, about), agree)

    def _agreed(
        self, tokens: list[Token], start: str, meaning: Callable[[Phrase], T], agree: Callable[[T, T], bool]
    ) -> T:
        if len(tokens) > _MAX_SENTENCE:
            raise TooComplex(say("This sentence is too long for the referee. Split it up."))
        found: list[T] = []
        bad: list[BadParse] = []
        for parse in self._once(
            (tokens[0].start, tokens[-1].end, start), lambda: parses(tokens, start, self.budget)
        ):
            self.budget.spend(len(tokens) * _WORK_PER_TOKEN)
            try:
                found.append(meaning(parse))
            except BadParse as error:
                bad.append(error)
        if not found:
            raise max(bad, key=lambda error: error.start)
        if not all(agree(found[0], other) for other in found[1:]):
            raise NotUnderstood(
                say("This can be read in more than one way. Add brackets or commas."), tokens[0].start
            )
        return found[0]


def _sentences(tokens: list[Token]) -> list[tuple[list[Token], bool]]:
    """Each sentence, and whether a colon ends it."""
    sentences: list[tuple[list[Token], bool]] = []
    current: list[Token] = []
    for token in [*tokens, Token("STOP", 0, 0)]:
        if (
            token.kind == "COLON"
            and current
            and current[0].kind in ("IF", "AFTER", "IN", "OTHERWISE", "START")
        ):
            current.append(replace(token, kind="COMMA"))
        elif token.kind not in ("STOP", "COLON"):
            current.append(token)
        elif current:
            sentences.append(
                (
                    current[:-1] if current[-1].kind == "COMMA" and current[1:] else current,
                    token.kind == "COLON",
                )
            )
            current = []
    return sentences
