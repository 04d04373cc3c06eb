"""The automatic referee with a clock on it. It is imported on first use, since numpy costs memory."""

import math
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, TypeVar

from tableside import limits
from tableside.core.deck import Deck
from tableside.core.errors import Malformed, Unavailable
from tableside.core.table import Json
from tableside.games.solver.match import Difficulty, Feedback

if TYPE_CHECKING:
    from tableside.referee import Rule, Stop

Plays = Sequence[tuple[str, str]]
Found = TypeVar("Found")

_QUICK_CPU_SECONDS = 0.01
_SPARE_SHARE = 1 / 3
"""The referee's cap on work takes the rest of a request's time."""
_quick_search = threading.Lock()
_long_search = threading.Lock()


class _ProvedLong(Exception):
    """A search has used up its time in the quick queue."""


class Referee:
    """Serves one request: all that it is asked shares one deadline."""

    def __init__(self) -> None:
        self._deadline = 0.0
        self._waited = 0.0
        self._rules: dict[str, Rule] = {}

    def _search(self, search: Callable[["Stop"], Found]) -> Found:
        """Searches take turns: side by side they would finish no sooner, and take memory and time from moves.

        One that proves long changes queues, so that quick ones never wait behind it. It starts over
        there, so that it holds no memory while it waits.
        """
        self._start_clock()
        with suppress(_ProvedLong):
            return self._in_turn(_quick_search, search, _QUICK_CPU_SECONDS)
        return self._in_turn(_long_search, search, math.inf)

    def _in_turn(self, queue: threading.Lock, search: Callable[["Stop"], Found], cpu_seconds: float) -> Found:
        """If waiting cost a search the time that it was due, the server is at fault and not the rule."""
        until, its_turn = time.thread_time() + cpu_seconds, False

        def stop() -> bool:
            nonlocal its_turn
            if time.thread_time() > until:
                raise _ProvedLong
            its_turn = its_turn or queue.acquire(blocking=False) or self._wait_for(queue)
            late = not its_turn or time.monotonic() > self._deadline
            if late and self._waited > _SPARE_SHARE * limits.REFEREE_SECONDS:
                raise Unavailable("server_busy", "The referee is busy with other tables. Try again.")
            return late

        try:
            return search(stop)
        finally:
            if its_turn:
                queue.release()

    def _start_clock(self) -> None:
        self._deadline = self._deadline or time.monotonic() + limits.REFEREE_SECONDS

    def _wait_for(self, turn: threading.Lock) -> bool:
        asked = time.monotonic()
        came = turn.acquire(timeout=max(self._deadline - asked, 0))
        self._waited += time.monotonic() - asked
        return came

    def read(self, deck: Deck, text: str) -> "Rule":
        from tableside.referee import read_rule

        if text not in self._rules:
            self._rules[text] = read_rule(deck, text)
        return self._rules[text]

    def check(self, deck: Deck, rule: str) -> None:
        self.read(deck, rule)

    def reading(self, deck: Deck, text: str) -> Json:
        """A busy referee does not refuse this: the Master's rule may already be saved."""
        from tableside.referee import rule_warnings

        rule = self.read(deck, text)
        try:
            warnings = self._search(lambda stop: rule_warnings(rule, stop))
        except Unavailable:
            warnings = ["The referee is busy with other tables, and has not checked this rule for dead ends."]
        return {"reading": rule.reading, "parts": rule.parts, "warnings": warnings}

    def accepts(self, deck: Deck, rule: str, main_track: Sequence[str], card: str) -> bool:
        from tableside.referee import accepts

        return accepts(self.read(deck, rule), main_track, card)

    def accepted(self, deck: Deck, rule: str, main_track: Sequence[str]) -> list[str]:
        from tableside.referee import accepted

        return accepted(self.read(deck, rule), main_track)

    def comparison(self, deck: Deck, rule: str, guess: str, plays: Plays | None) -> Json:
        from tableside.referee import compare

        self._start_clock()  # Reading counts toward the deadline, but does not make a search a long one.
        secret, guessed = self.read(deck, rule), self.read(deck, guess)
        return asdict(self._search(lambda stop: compare(secret, guessed, plays, stop)))

    def feedback(self, deck: Deck, rule: str, guess: str, plays: Plays | None) -> Feedback:
        self.read(deck, guess)
        try:
            feedback: Feedback = self.comparison(deck, rule, guess, plays)["feedback"]
        except Malformed:
            # The referee's own sentence could describe the secret rule.
            raise Malformed(
                "rule_too_complex", "That guess is too complex to judge exactly. Try a simpler one."
            ) from None
        return feedback

    def suggestions(self, deck: Deck, difficulty: Difficulty, seed: int | None, count: int) -> list[str]:
        from tableside.referee import suggest

        drawn = secrets.randbits(62) if seed is None else seed
        return [
            rule.text for rule in self._search(lambda stop: suggest(deck, difficulty, drawn, count, stop))
        ]

    def pick_rule(self, deck: Deck, difficulty: Difficulty) -> str | None:
        return next(iter(self.suggestions(deck, difficulty, None, 1)), None)

    def phrases(self, deck: Deck) -> list[Json]:
        from tableside.referee import phrases

        return [asdict(group) for group in phrases(deck)]

    def candidates(self, deck: Deck, plays: Plays) -> list[int]:
        from tableside.referee import candidates_left

        return self._search(lambda stop: candidates_left(deck, plays, stop))
