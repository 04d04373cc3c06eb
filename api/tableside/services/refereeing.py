"""The automatic referee with a clock on it. It is imported on first use, since numpy costs memory."""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from tableside import limits
from tableside.core.deck import Deck
from tableside.core.errors import Malformed
from tableside.core.table import Json
from tableside.games.solver.match import Difficulty, Feedback

if TYPE_CHECKING:
    from tableside.referee import Rule

Plays = Sequence[tuple[str, str]]


class Referee:
    """Serves one request: all that it is asked shares one deadline."""

    def __init__(self) -> None:
        self._deadline = 0.0
        self._rules: dict[str, Rule] = {}

    @property
    def stop(self) -> Callable[[], bool]:
        self._deadline = self._deadline or time.monotonic() + limits.REFEREE_SECONDS
        return lambda: time.monotonic() > self._deadline

    def read(self, deck: Deck, text: str) -> "Rule":
        from tableside.referee import read_rule

        if text not in self._rules:
            self._rules[text] = read_rule(deck, text)
        return self._rules[text]

    def check(self, deck: Deck, rule: str) -> None:
        self.read(deck, rule)

    def reading(self, deck: Deck, text: str) -> Json:
        from tableside.referee import rule_warnings

        rule = self.read(deck, text)
        return {"reading": rule.reading, "parts": rule.parts, "warnings": rule_warnings(rule, self.stop)}

    def accepts(self, deck: Deck, rule: str, main_track: Sequence[str], card: str) -> bool:
        from tableside.referee import accepts

        return accepts(self.read(deck, rule), main_track, card)

    def accepted(self, deck: Deck, rule: str, main_track: Sequence[str]) -> list[str]:
        from tableside.referee import accepted

        return accepted(self.read(deck, rule), main_track)

    def comparison(self, deck: Deck, rule: str, guess: str, plays: Plays | None) -> Json:
        from tableside.referee import compare

        return asdict(compare(self.read(deck, rule), self.read(deck, guess), plays, self.stop))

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

        return suggest(deck, difficulty, secrets.randbits(62) if seed is None else seed, count, self.stop)

    def pick_rule(self, deck: Deck, difficulty: Difficulty) -> str | None:
        return next(iter(self.suggestions(deck, difficulty, None, 1)), None)

    def phrases(self, deck: Deck) -> list[Json]:
        from tableside.referee import phrases

        return [asdict(group) for group in phrases(deck)]

    def candidates(self, deck: Deck, plays: Plays) -> list[int]:
        from tableside.referee import candidates_left

        return candidates_left(deck, plays, self.stop)
