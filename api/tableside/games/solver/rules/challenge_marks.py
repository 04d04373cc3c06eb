"""Counts a table's cards, guesses and hints in a challenge (H22), as marks that undo cannot take back."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tableside.core.messages import say
from tableside.core.vault import Marked
from tableside.games.solver.rules.events import CardPlaced, GuessRecorded, HintGiven
from tableside.games.solver.rules.match import Guess, MatchTable, Round

ENTERED, FINISHED, SOLVED, CLOSED = "entered", "finished", "solved", "closed"
RULE_IS_SEALED = say("The rule stays hidden until the organiser closes the challenge.")


class Attempt(NamedTuple):
    finished: bool
    solved: bool
    cards: int
    guesses: int
    hints: int


def mark(code: str, name: str) -> Marked:
    """Kept under the challenge and not the round, since undo can take a whole round back."""
    return Marked(f"challenge/{code}", name)


def marks_of(table: MatchTable, code: str) -> list[str]:
    """The kind of each mark."""
    wanted = mark(code, "").scope
    return [name.partition("/")[0] for scope, name in table.vault.marks if scope == wanted]


def attempt_at(table: MatchTable, code: str) -> Attempt:
    marks = marks_of(table, code)
    return Attempt(FINISHED in marks, SOLVED in marks, *map(marks.count, ("card", "guess", "hint")))


def knows_of_the_close(table: MatchTable, code: str) -> bool:
    return CLOSED in marks_of(table, code)


def sealed(table: MatchTable, round: Round) -> bool:
    """Whether the rule has to stay hidden, because other tables may still be playing it."""
    entered = round.challenge
    return entered is not None and entered.date is None and not knows_of_the_close(table, entered.code)


def gives_the_rule_away(table: MatchTable, round: Round, guess: Guess) -> bool:
    """A winning guess is the rule in other words, and other tables can see a game on a TV or in a group."""
    return guess.feedback == "solver" and sealed(table, round)


def marks_left_by(table: MatchTable, round: Round, events: Sequence[object]) -> Iterator[Marked]:
    """`round` is as these events leave it. Its first ending is final, and nothing counts after that."""
    if round.challenge is None or FINISHED in marks_of(table, code := round.challenge.code):
        return
    for event in events:
        match event:
            case CardPlaced():
                yield mark(code, f"card/{event.position}/{event.played.card}")
            case GuessRecorded():
                yield mark(code, f"guess/{event.guess.id}")
            case HintGiven():
                yield mark(code, f"hint/{len(round.hints)}")
    if round.outcome:
        yield mark(code, FINISHED)
    if round.winning_guess:
        yield mark(code, SOLVED)
