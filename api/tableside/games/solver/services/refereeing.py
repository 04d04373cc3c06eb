"""Runs the automatic referee within a request's time limit, and has the tables take turns at it.

The referee is imported on first use, since numpy costs memory.
"""

import math
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from tableside import limits
from tableside.clock import cpu_seconds
from tableside.core.deck import Deck
from tableside.core.errors import Malformed, Unavailable
from tableside.core.messages import Text, say
from tableside.core.table import Json
from tableside.games.solver.rules.match import Difficulty, Feedback, Hint, WrittenRule
from tableside.games.solver.rules.secret_rule import unreadable_secret
from tableside.translation import ENGLISH, Language
from tableside.waiting import about_to_wait
from tableside_schemas.fields import LONGEST_TEXT

if TYPE_CHECKING:
    from tableside.games.solver.referee import Rule, Stop

Plays = Sequence[tuple[str, str]]
Found = TypeVar("Found")

_WAITING_SHARE = 2 / 3
"""How long a request may wait for its turns, as a share of the time that it may work."""


class _Queues:
    """Jobs take turns: side by side they would finish no sooner, and take memory and time from moves."""

    def __init__(self, quick_cpu_seconds: float) -> None:
        self.quick_cpu_seconds = quick_cpu_seconds
        self.quick = threading.Lock()
        self.long = threading.Lock()


_SEARCHES = _Queues(0.01)
_READINGS = _Queues(0.2)


class _ProvedLong(Exception):
    """A job has used up its time in the quick queue."""


class Referee:
    """Serves one request: all that it is asked shares one limit.

    The limit is on processor time, so that a busy server does not call a plain rule too complex. Work that is
    not `for_a_table` stays out of the tables' queues. The server gives it a few threads of its own.
    """

    def __init__(self, language: Language = ENGLISH, for_a_table: bool = True) -> None:
        self._language = language
        self._for_a_table = for_a_table
        self._worked = 0.0
        self._waited = 0.0

    def _search(self, search: Callable[["Stop"], Found]) -> Found:
        return self._timed(_SEARCHES, search)

    def _reading(self, read: Callable[["Stop"], Found]) -> Found:
        return self._timed(_READINGS, read)

    def _timed(self, queues: _Queues, job: Callable[["Stop"], Found]) -> Found:
        """A job that proves long changes queues, so that quick ones never wait behind it.

        It starts over there, so that it holds no memory while it waits.
        """
        about_to_wait()
        if self._worked > limits.REFEREE_SECONDS:
            raise Malformed("rule_too_complex", say("The referee has run out of time for this request."))
        started = cpu_seconds()

        def late() -> bool:
            return self._worked + cpu_seconds() - started > limits.REFEREE_SECONDS

        try:
            if not self._for_a_table:
                return job(late)
            with suppress(_ProvedLong):
                return self._in_turn(queues.quick, job, late, queues.quick_cpu_seconds)
            return self._in_turn(queues.long, job, late, math.inf)
        finally:
            self._worked += cpu_seconds() - started

    def _in_turn(
        self, queue: threading.Lock, job: Callable[["Stop"], Found], late: "Stop", seconds: float
    ) -> Found:
        """The job takes its turn when it first asks whether to stop, so a cached answer needs none."""
        until, its_turn = cpu_seconds() + seconds, False

        def stop() -> bool:
            nonlocal its_turn
            if cpu_seconds() > until:
                raise _ProvedLong
            its_turn = its_turn or queue.acquire(blocking=False) or self._wait_for(queue)
            if not its_turn:
                raise Unavailable("server_busy", say("The referee is busy with other tables. Try again."))
            return late()

        try:
            return job(stop)
        finally:
            if its_turn:
                queue.release()

    def _wait_for(self, turn: threading.Lock) -> bool:
        asked = time.monotonic()
        came = turn.acquire(timeout=max(_WAITING_SHARE * limits.REFEREE_SECONDS - self._waited, 0))
        self._waited += time.monotonic() - asked
        return came

    def rule(self, deck: Deck, text: str | None = None, formula: object = None) -> "Rule":
        """From the formula if there is one. A text may be in the request's language or in English."""
        about_to_wait()
        from tableside.games.solver.referee import read_rule, rule_from

        if formula is not None:
            return self._reading(lambda stop: rule_from(deck, formula, stop))
        return self._reading(lambda stop: read_rule(deck, text or "", stop, self._language))

    def read_text(self, deck: Deck, text: str) -> WrittenRule:
        return WrittenRule(text, self.rule(deck, text).formula)

    def read_formula(self, deck: Deck, formula: object) -> WrittenRule:
        return _read_back(self.rule(deck, formula=formula))

    def reading(self, rule: "Rule") -> Json:
        """A busy referee does not refuse this: the Master's rule may already be saved."""
        from tableside.games.solver.referee import rule_warnings

        warnings: Sequence[Text]
        try:
            warnings = self._search(lambda stop: rule_warnings(rule, stop))
        except (Malformed, Unavailable):
            warnings = [
                say("The referee is busy with other tables, and has not checked this rule for dead ends.")
            ]
        return {"reading": rule.reading, "formula": rule.formula, "parts": rule.parts, "warnings": warnings}

    def accepts(self, deck: Deck, rule: WrittenRule, main_track: Sequence[str], card: str) -> bool:
        about_to_wait()
        from tableside.games.solver.referee import accepts, stored_meaning

        with _secret():
            meaning = stored_meaning(deck, rule.formula)
        return accepts(meaning, main_track, card)

    def accepted(self, rule: "Rule", main_track: Sequence[str]) -> list[str]:
        from tableside.games.solver.referee import accepted

        return accepted(rule, main_track)

    def comparison(self, rule: "Rule", guess: "Rule", plays: Plays | None) -> Json:
        from tableside.games.solver.referee import compare

        found = self._search(lambda stop: compare(rule, guess, plays, stop))
        matched = [{"rule": rule.parts[one], "guess": guess.parts[other]} for one, other in found.matched]
        return {**asdict(found), "matched": matched}

    def feedback(self, deck: Deck, rule: WrittenRule, guess: WrittenRule, plays: Plays | None) -> Feedback:
        from tableside.games.solver.referee import compare

        with _secret():
            secret = self.rule(deck, formula=rule.formula or {})
        guessed = self.rule(deck, guess.text, guess.formula)
        try:
            return self._search(lambda stop: compare(secret, guessed, plays, stop)).feedback
        except Malformed:
            # The referee's own sentence could describe the secret rule.
            raise Malformed(
                "rule_too_complex", say("That guess is too complex to judge exactly. Try a simpler one.")
            ) from None

    def suggestions(
        self, deck: Deck, difficulty: Difficulty, seed: int | None, count: int, used: Sequence[object] = ()
    ) -> list["Rule"]:
        from tableside.games.solver.referee import suggest

        drawn = secrets.randbits(62) if seed is None else seed
        return self._search(lambda stop: suggest(deck, difficulty, drawn, count, stop, used))

    def pick_rule(
        self, deck: Deck, difficulty: Difficulty, used: Sequence[object] = ()
    ) -> WrittenRule | None:
        """One of the `used` formulas returns only if no other rule is left."""
        found = self.suggestions(deck, difficulty, None, 1, used) or self.suggestions(
            deck, difficulty, None, 1
        )
        return next(map(_read_back, found), None)

    def hints(self, deck: Deck, rule: WrittenRule) -> list[Hint]:
        from tableside.games.solver.referee import hints

        with _secret():
            return msgspec.convert(hints(self.rule(deck, formula=rule.formula or {})), list[Hint])

    def trial(self, rule: "Rule", plays: Sequence[tuple[str | None, str]]) -> Json:
        from tableside.games.solver.referee import trial

        def tried(stop: "Stop") -> Json:
            return {**asdict(trial(rule, plays, stop)), "reading": rule.reading, "formula": rule.formula}

        return self._search(tried)

    def refuted_at(self, guess: "Rule", plays: Sequence[tuple[str | None, str]], rule: "Rule") -> int | None:
        from tableside.games.solver.referee import refuted_at

        return self._search(lambda stop: refuted_at(guess, plays, rule, stop))

    def par(self, rule: "Rule", pile: Sequence[str], hand_size: int, most: int) -> int | None:
        from tableside.games.solver.referee import par

        return self._search(lambda stop: par(rule, pile, hand_size, most, stop))

    def composer(self, deck: Deck) -> Json:
        from tableside.games.solver.referee import composer

        return composer(deck)

    def outline(self, deck: Deck, draft: object) -> Json:
        from tableside.games.solver.referee import outline

        return self._reading(lambda stop: outline(deck, draft, stop))


def words_for(deck: Deck, data: Mapping[str, Any]) -> Text:
    """A hint, or a rule that was stored with its read-back."""
    if data["kind"] == "rule":
        return _rule_words(deck, msgspec.json.encode(data["formula"])) or data["text"]
    about_to_wait()
    from tableside.games.solver.referee import hint_text

    return hint_text(deck, dict(data))


@lru_cache(maxsize=256)
def _rule_words(deck: Deck, formula: bytes) -> Text | None:
    """Each revision shows the same guesses again. Only an import can bring a wrong formula."""
    about_to_wait()
    from tableside.games.solver.referee import stored_meaning

    with suppress(Malformed):
        return stored_meaning(deck, msgspec.json.decode(formula)).reading
    return None


@contextmanager
def _secret() -> Iterator[None]:
    """A stored rule was checked when it was written. Only an import can bring a wrong one."""
    try:
        yield
    except Malformed:
        raise unreadable_secret() from None


def _read_back(rule: "Rule") -> WrittenRule:
    """On a deck of very long names the words are cut short. The formula is whole."""
    text = rule.text if len(rule.text) <= LONGEST_TEXT else f"{rule.text[: LONGEST_TEXT - 1]}…"
    return WrittenRule(text, rule.formula, read_back=True)
