"""Decides whether the Master may overrule the automatic referee on a card or a guess (H19)."""

from tableside.core.errors import Ruling
from tableside.core.messages import Text, say, sentences
from tableside.core.table import Right
from tableside.games.solver.rules.move import Move
from tableside.games.solver.rules.secret_rule import must_be_master, referee_of


def by_hand(move: Move) -> bool:
    return referee_of(move.table, move.round) == "master"


def claim_the_call(move: Move) -> None:
    """Refuses anyone but the Master. Call it before judging, since the referee's verdict is a clue."""
    if move.round.master is None:
        raise Ruling(
            "H19", "computer_decides", say("The computer is Master, so nobody else can make that call.")
        )
    must_be_master(move.round, move.actor, say("Only the Master's device can make that call."))
    move.right = Right(seats=move.round.master_seats)


def check_overrule(verdict: Text, overrule: bool) -> None:
    if not overrule:
        raise Ruling("H19", "differs_from_referee", sentences(verdict, say("You can overrule that.")))
