"""The automatic referee with a clock on it. It is imported on first use, since numpy costs memory."""

import math
import secrets
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from tableside import limits
from tableside.core.deck import Deck
from tableside.core.errors import Malformed, Unavailable
from tableside.core.messages import Text, say
from tableside.core.table import Json
from tableside.games.solver.rules.match import Difficulty, Feedback, Hint, WrittenRule
from tableside.games.solver.rules.secret_rule import unreadable_secret
from tableside_schemas.fields import LONGEST_TEXT

if TYPE_CHECKING:
    from tableside.games.solver.referee import Rule, Stop

Plays = Sequence[tuple[str, str]]
Found = TypeVar("Found")

_SPARE_SHARE = 1 / 3
"""The referee's cap on work takes the rest of a request's time."""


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
    """Serves one request: all that it is asked shares one deadline."""

    def __init__(self) -> None:
        self._deadline = 0.0
        self._waited = 0.0
        self._reading_seconds = 0.0

    def _search(self, search: Callable[["Stop"], Found]) -> Found:
        return self._queued(_SEARCHES, search, lambda: time.monotonic() > self._deadline)

    def _reading(self, read: Callable[["Stop"], Found]) -> Found:
        """Counted in processor time, so that a busy server does not call a plain text too complex."""
        started = time.thread_time()
        until = started + limits.REFEREE_SECONDS - self._reading_seconds
        try:
            return self._queued(_READINGS, read, lambda: time.thread_time() > until)
        finally:
            self._reading_seconds += time.thread_time() - started

    def _queued(self, queues: _Queues, job: Callable[["Stop"], Found], late: "Stop") -> Found:
        """A job that proves long changes queues, so that quick ones never wait behind it.

        It starts over there, so that it holds no memory while it waits.
        """
        self._deadline = self._deadline or time.monotonic() + limits.REFEREE_SECONDS
        with suppress(_ProvedLong):
            return self._in_turn(queues.quick, job, late, queues.quick_cpu_seconds)
        return self._in_turn(queues.long, job, late, math.inf)

    def _in_turn(
        self, queue: threading.Lock, job: Callable[["Stop"], Found], late: "Stop", cpu_seconds: float
    ) -> Found:
        """If waiting cost a job the time that it was due, the server is at fault and not the rule."""
        until, its_turn = time.thread_time() + cpu_seconds, False

        def stop() -> bool:
            nonlocal its_turn
            if time.thread_time() > until:
                raise _ProvedLong
            its_turn = its_turn or queue.acquire(blocking=False) or self._wait_for(queue)
            over = its_turn and late()
            if not its_turn or (over and self._waited > _SPARE_SHARE * limits.REFEREE_SECONDS):
                raise Unavailable("server_busy", say("The referee is busy with other tables. Try again."))
            return over

        try:
            return job(stop)
        finally:
            if its_turn:
                queue.release()

    def _wait_for(self, turn: threading.Lock) -> bool:
        asked = time.monotonic()
        came = turn.acquire(timeout=max(self._deadline - asked, 0))
        self._waited += time.monotonic() - asked
        return came

    def rule(self, deck: Deck, text: str | None = None, formula: object = None) -> "Rule":
        """From the formula if there is one. Only a text goes through the reader."""
        from tableside.games.solver.referee import read_rule, rule_from

        if formula is not None:
            return self._reading(lambda stop: rule_from(deck, formula, stop))
        return self._reading(lambda stop: read_rule(deck, text or "", stop))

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
        except Unavailable:
            warnings = [
                say("The referee is busy with other tables, and has not checked this rule for dead ends.")
            ]
        return {"reading": rule.reading, "formula": rule.formula, "parts": rule.parts, "warnings": warnings}

    def accepts(self, deck: Deck, rule: WrittenRule, main_track: Sequence[str], card: str) -> bool:
        from tableside.games.solver.referee import accepts

        return accepts(_secret(deck, rule), main_track, card)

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

        secret, guessed = _secret(deck, rule), self.rule(deck, guess.text, guess.formula)
        try:
            return self._search(lambda stop: compare(secret, guessed, plays, stop)).feedback
        except Malformed:
            # The referee's own sentence could describe the secret rule.
            raise Malformed(
                "rule_too_complex", say("That guess is too complex to judge exactly. Try a simpler one.")
            ) from None

    def suggestions(self, deck: Deck, difficulty: Difficulty, seed: int | None, count: int) -> list["Rule"]:
        from tableside.games.solver.referee import suggest

        drawn = secrets.randbits(62) if seed is None else seed
        return self._search(lambda stop: suggest(deck, difficulty, drawn, count, stop))

    def pick_rule(self, deck: Deck, difficulty: Difficulty) -> WrittenRule | None:
        return next(map(_read_back, self.suggestions(deck, difficulty, None, 1)), None)

    def hints(self, deck: Deck, rule: WrittenRule) -> list[Hint]:
        from tableside.games.solver.referee import hints

        return msgspec.convert(hints(_secret(deck, rule)), list[Hint])

    def trial(self, rule: "Rule", plays: Sequence[tuple[str | None, str]]) -> Json:
        from tableside.games.solver.referee import trial

        return {"reading": rule.reading, "formula": rule.formula, **asdict(trial(rule, plays))}

    def refuted_at(self, guess: "Rule", plays: Sequence[tuple[str | None, str]], rule: "Rule") -> int | None:
        from tableside.games.solver.referee import refuted_at

        return refuted_at(guess, plays, rule)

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
    from tableside.games.solver.referee import hint_text

    return hint_text(deck, dict(data))


@lru_cache(maxsize=256)
def _rule_words(deck: Deck, formula: bytes) -> Text | None:
    """Each revision shows the same guesses again. Only an import can bring a wrong formula."""
    from tableside.games.solver.referee import rule_from

    with suppress(Malformed):
        return rule_from(deck, msgspec.json.decode(formula)).reading
    return None


def _secret(deck: Deck, rule: WrittenRule) -> "Rule":
    """A stored formula was checked before, so it waits in no queue. Only an import can bring a wrong one."""
    from tableside.games.solver.referee import rule_from

    try:
        return rule_from(deck, rule.formula)
    except Malformed:
        raise unreadable_secret() from None


def _read_back(rule: "Rule") -> WrittenRule:
    """On a deck of very long names the words are cut short. The formula is whole."""
    text = rule.text if len(rule.text) <= LONGEST_TEXT else f"{rule.text[: LONGEST_TEXT - 1]}…"
    return WrittenRule(text, rule.formula, read_back=True)
