"""Guesses and their feedback (S5, S7, H17, H19)."""

from dataclasses import replace
from typing import Any

from tableside.core.errors import Malformed, Unavailable, bad_field
from tableside.core.table import Actor, Decision
from tableside.games.solver.ending import Move
from tableside.games.solver.events import GuessRecorded
from tableside.games.solver.match import FEEDBACK_CARDS, Feedback, Guess, MatchTable, Round, counted_cards
from tableside.games.solver.refereeing import by_hand, check_overrule, claim_the_call
from tableside.games.solver.secret_rule import Judge, deck_to_judge, rule_to_judge, rule_was_shown
from tableside.games.solver.tracks import check_correctable, plays_so_far
from tableside.games.solver.turns import check_action, end_turn, guess_cost


def make_guess(
    table: MatchTable,
    actor: Actor,
    judge: Judge,
    number: int,
    feedback: Feedback | None = None,
    text: str | None = None,
    overrule: bool = False,
) -> Decision:
    move = Move(table, actor, number)
    round = move.round
    check_action(table, round, "guess")
    if by_hand(move) and feedback is None and not text:
        raise bad_field("feedback", "Say which feedback the Master gave.")
    investigator = round.to_move
    guess = Guess(
        actor.new_id(),
        investigator.player,
        len(round.cards),
        text or None,
        None,
        rule_was_shown=rule_was_shown(table, round),
    )
    guess = _answered(move, judge, guess, feedback, overrule)
    move.record(GuessRecorded(number, guess))
    end_turn(move, replace(investigator, hand=investigator.hand - guess_cost(table, round)))
    answer = f"got {FEEDBACK_CARDS[guess.feedback]}" if guess.feedback else "waits for the Master"
    return move.decision("guess_made", _sentence(f"{table.roster.name(guess.player)} guessed, and {answer}"))


def correct_guess(
    table: MatchTable,
    actor: Actor,
    judge: Judge,
    number: int,
    guess_id: str,
    overrule: bool = False,
    **changes: Any,
) -> Decision:
    move = Move(table, actor, number)
    old = move.round.guess(guess_id)
    if not changes:
        raise bad_field("feedback", "Give a feedback or a text.")
    check_correctable(move.round)
    new = replace(old, text=changes.get("text", old.text) or None)
    reworded = new.text != old.text and not old.by_master
    if reworded and not by_hand(move):
        if old.feedback:
            claim_the_call(move, "reword a guess that the referee has answered")  # It would be a free guess.
        new = replace(new, rule_was_shown=rule_was_shown(table, move.round))
    if "feedback" in changes or reworded:
        new = _answered(move, judge, new, changes.get("feedback"), overrule)
    move.record(GuessRecorded(number, new))
    whose = f"{table.roster.name(old.player)}'s guess after card {counted_cards(table.setup, old.after_card)}"
    if new.feedback is None or new.feedback == old.feedback:
        return move.decision("guess_corrected", f"{whose} was written down.")
    card = FEEDBACK_CARDS[new.feedback]
    if old.feedback is None:
        return move.decision("feedback_given", _sentence(f"{whose} got {card}"))
    return move.decision(
        "guess_corrected", _sentence(f"Round {number}: {whose} was corrected to {card}"), announced=True
    )


def plays_to_compare_from(table: MatchTable, round: Round, guess: Guess) -> list[tuple[str, str]] | None:
    """H19: under `from_here`, a guess has to hold only from the cards that lay there."""
    from_here = table.setup.house_rules["equivalence"] == "from_here"
    return plays_so_far(round.cards[: guess.after_card]) if from_here else None


def _answered(move: Move, judge: Judge, guess: Guess, given: Feedback | None, overrule: bool) -> Guess:
    if by_hand(move):
        return replace(guess, feedback=given or guess.feedback)
    if given is None:
        return replace(guess, feedback=_judged(move, judge, guess) or guess.feedback)
    claim_the_call(move, "give feedback")
    judged = _judged(move, judge, guess)
    if judged and judged != given:
        check_overrule(f"this guess gets “{FEEDBACK_CARDS[judged]}”", overrule)
    return replace(guess, feedback=given, by_master=judged != given)


def _judged(move: Move, judge: Judge, guess: Guess) -> Feedback | None:
    """None hands the call to the Master. With no Master to ask, the guess is refused at no cost."""
    table, round = move.table, move.round
    deck, rule = deck_to_judge(table), rule_to_judge(table, round)
    try:
        if guess.text is None:
            raise bad_field("text", "Write the guess, so that the computer can judge it.")
        return judge.feedback(deck, rule, guess.text, plays_to_compare_from(table, round, guess))
    except (Malformed, Unavailable):
        if round.master is None:
            raise
        return None


def _sentence(text: str) -> str:
    return text if text.endswith("!") else f"{text}."
