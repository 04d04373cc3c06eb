"""Guesses and their feedback (S5, S7, H17, H19)."""

from dataclasses import replace
from typing import Any

from tableside.core.errors import Malformed, Unavailable, bad_field
from tableside.core.messages import say
from tableside.core.table import Actor, Decision
from tableside.games.solver.rules.dealing import take_from_hand
from tableside.games.solver.rules.events import GuessRecorded
from tableside.games.solver.rules.match import FEEDBACK_CARDS, Feedback, Guess, MatchTable, Round, WrittenRule
from tableside.games.solver.rules.move import Move
from tableside.games.solver.rules.overruling import by_hand, check_overrule, claim_the_call
from tableside.games.solver.rules.secret_rule import Judge, deck_to_judge, rule_to_judge, rule_was_shown
from tableside.games.solver.rules.tracks import check_correctable, plays_so_far
from tableside.games.solver.rules.turns import check_action, end_turn, guess_cost


def make_guess(
    table: MatchTable,
    actor: Actor,
    judge: Judge,
    number: int,
    feedback: Feedback | None = None,
    overrule: bool = False,
    discard: str | None = None,
    **wording: Any,
) -> Decision:
    move = Move(table, actor, number)
    round = move.round
    check_action(table, round, "guess")
    if guess_cost(table, round):
        take_from_hand(move, discard, to_the_pile=True)
    written = _written(move, judge, **wording)
    if by_hand(move) and feedback is None and written is None:
        raise bad_field("feedback", say("Say which feedback the Master gave."))
    investigator, shown = round.to_move, rule_was_shown(table, round)
    guess = Guess(actor.new_id(), investigator.player, len(round.cards), None, None, rule_was_shown=shown)
    move.record(GuessRecorded(number, _answered(move, judge, guess.saying(written), feedback, overrule)))
    end_turn(move, replace(investigator, hand=investigator.hand - guess_cost(table, round)))
    return move.decision("guess_made")


def correct_guess(
    table: MatchTable,
    actor: Actor,
    judge: Judge,
    number: int,
    guess_id: str,
    feedback: Feedback | None = None,
    overrule: bool = False,
    **wording: Any,
) -> Decision:
    move = Move(table, actor, number)
    new = old = move.round.guess(guess_id)
    if "discard" in wording:
        raise bad_field("discard", say("Only a new guess costs a card."))
    if feedback is None and not wording:
        raise bad_field("feedback", say("Give a feedback or a text."))
    check_correctable(move.round)
    written = _written(move, judge, **wording) if wording else old.written
    reworded = (written and written.text) != old.text
    if reworded:
        new = old.saying(written)
    judged_again = reworded and not old.by_master and not by_hand(move)
    if judged_again:
        if old.feedback:
            claim_the_call(move)  # It would be a free guess.
        new = replace(new, rule_was_shown=rule_was_shown(table, move.round))
    if feedback or judged_again:
        new = _answered(move, judge, new, feedback, overrule)
    move.record(GuessRecorded(number, new))
    if old.feedback is None and new.feedback:
        return move.decision("feedback_given")
    return move.decision("guess_corrected", announced=new.feedback != old.feedback)


def plays_to_compare_from(table: MatchTable, round: Round, guess: Guess) -> list[tuple[str, str]] | None:
    """H19: under `from_here`, a guess has to hold only from the cards that lay there.

    H22: a challenge judges all its tables alike, whatever their settings.
    """
    from_here = table.setup.house_rules["equivalence"] == "from_here"
    return plays_so_far(round.cards[: guess.after_card]) if from_here and not round.challenge else None


def _written(move: Move, judge: Judge, text: str | None = None, formula: object = None) -> WrittenRule | None:
    if formula is not None:
        return judge.read_formula(deck_to_judge(move.table, move.round), formula)
    return WrittenRule(text) if text else None


def _answered(move: Move, judge: Judge, guess: Guess, given: Feedback | None, overrule: bool) -> Guess:
    if by_hand(move):
        return replace(guess, feedback=given or guess.feedback)
    if given:
        claim_the_call(move)
    guess, judged = _judged(move, judge, guess)
    if given is None:
        return replace(guess, feedback=judged or guess.feedback)
    if judged and judged != given:
        verdict = say("By your written rule, this guess gets “{feedback}”.", feedback=FEEDBACK_CARDS[judged])
        check_overrule(verdict, overrule)
    return replace(guess, feedback=given, by_master=judged != given)


def _judged(move: Move, judge: Judge, guess: Guess) -> tuple[Guess, Feedback | None]:
    """The guess with its formula, and its feedback.

    None hands the call to the Master. With no Master to ask, the guess is refused at no cost.
    """
    table, round, written = move.table, move.round, guess.written
    deck, rule = deck_to_judge(table, round), rule_to_judge(move.table, move.round)
    try:
        if written is None:
            raise bad_field("text", say("Write the guess, so that the computer can judge it."))
        if written.formula is None:
            written = judge.read_text(deck, written.text)
            guess = guess.saying(written)
        return guess, judge.feedback(deck, rule, written, plays_to_compare_from(table, round, guess))
    except (Malformed, Unavailable):
        if round.master is None:
            raise
        return guess, None
