"""One hidden rule for many tables (H22). Each table plays it as an ordinary round against the computer."""

from collections.abc import Iterable
from dataclasses import replace

from tableside.core.deck import Deck
from tableside.core.errors import Ruling
from tableside.core.immutable import immutable
from tableside.core.messages import Text, listed, say
from tableside.core.table import Actor, Decision, DeckChanged, Json
from tableside.games.solver.rules.challenge_marks import (
    CLOSED,
    ENTERED,
    FINISHED,
    attempt_at,
    knows_of_the_close,
    mark,
    marks_of,
)
from tableside.games.solver.rules.events import RoundConceded, evolve
from tableside.games.solver.rules.match import Difficulty, EnteredChallenge, MatchTable, Round, WrittenRule
from tableside.games.solver.rules.move import Move
from tableside.games.solver.rules.rounds import check_may_start, start_computer_round
from tableside.games.solver.rules.secret_rule import Judge, written_rule


@immutable
class Challenge:
    """`pile` is the seed of every dealt round's pile. Only a daily puzzle has a `date`."""

    code: str
    deck: str
    rule: WrittenRule
    pile: str
    title: str | None = None
    difficulty: Difficulty | None = None
    date: str | None = None
    closed: bool = False


def closed_already() -> Ruling:
    return Ruling("H22", "challenge_closed", say("This challenge is closed."))


def enter(
    table: MatchTable, actor: Actor, judge: Judge, challenge: Challenge, deck: Deck, dealt: bool
) -> Decision:
    """The table takes up the challenge's deck in the same move."""
    if challenge.closed:
        raise closed_already()
    if marks_of(table, challenge.code):
        raise Ruling("H22", "already_entered", say("This table has already entered that challenge."))
    changes = () if table.deck and table.deck.id == deck.id else (DeckChanged(deck.id),)
    for change in changes:
        table = replace(
            table, deck=deck, decks={**table.decks, deck.id: deck}, play=evolve(table.play, change)
        )
    check_may_start(table, "computer")
    started = start_computer_round(
        table,
        actor,
        judge,
        challenge.rule,
        challenge.difficulty,
        challenge.pile if dealt else None,
        EnteredChallenge(challenge.code, challenge.date),
    )
    facts = (*started.facts, mark(challenge.code, ENTERED))
    return replace(started, events=(*changes, *started.events), facts=facts)


def close(table: MatchTable, actor: Actor, code: str) -> Decision:
    """Ends the table's round if it is still in play, and shows it the rule."""
    if knows_of_the_close(table, code):
        return Decision("challenge_noted")
    facts = (mark(code, FINISHED), mark(code, CLOSED))
    round = _round_of(table, code)
    rule = written_rule(table, round) if round else None
    if round is None or rule is None:  # Its start was undone. After a redo, the table can reveal the rule.
        return Decision("challenge_noted", facts=facts)
    move = Move(table, actor, round.number)
    if not round.outcome:
        move.record(RoundConceded(round.number))
        move.settle()
    move.reveal(rule)
    decision = move.decision("challenge_closed", announced=True)
    return replace(decision, facts=(*decision.facts, *facts))


def board(tables: Iterable[MatchTable], code: str) -> list[Json]:
    """Solvers by cards, then hints, then guesses. Then come those who still play, and last the rest."""
    rows = [_row(table, code) for table in tables if ENTERED in marks_of(table, code)]
    scores = sorted(_score(row) for row in rows if row["solved"])
    for row in rows:
        row["rank"] = scores.index(_score(row)) + 1 if row["solved"] else None
    return sorted(rows, key=lambda row: (not row["solved"], row["rank"], row["finished"]))


def _round_of(table: MatchTable, code: str) -> Round | None:
    return next((one for one in table.play.rounds if one.challenge and one.challenge.code == code), None)


def _row(table: MatchTable, code: str) -> Json:
    round = _round_of(table, code)
    return {"title": _name(table), "round": round.id if round else None, **attempt_at(table, code)._asdict()}


def _score(row: Json) -> tuple[int, int, int]:
    return row["cards"], row["hints"], row["guesses"]


def _name(table: MatchTable) -> Text:
    return table.setup.title or listed(player.name for player in table.roster.active or table.roster.players)
