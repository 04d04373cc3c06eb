"""SOLVER's part of the Session: what everyone may see of a match."""

from collections import Counter
from dataclasses import asdict
from itertools import islice

from tableside.core.game import objection
from tableside.core.messages import say
from tableside.core.table import Json
from tableside.games.solver.rules.challenge_marks import attempt_at, gives_the_rule_away, sealed
from tableside.games.solver.rules.dealing import check_may_deal, peeked, pile_is_empty, pile_size
from tableside.games.solver.rules.hints import hints_left
from tableside.games.solver.rules.log import ShownOutcome
from tableside.games.solver.rules.match import (
    CARD_LIMIT,
    Guess,
    MatchTable,
    Outcome,
    RefereeKind,
    Round,
    counted_cards,
    deck_of,
)
from tableside.games.solver.rules.prompts import between_rounds, deck_warnings, reveal_prompt
from tableside.games.solver.rules.rounds import check_may_start, next_master, possible_masters
from tableside.games.solver.rules.scoring import awaits_points, match_over, points_are_entered, takes_points
from tableside.games.solver.rules.secret_rule import (
    SEEN,
    can_reveal,
    hints_seen,
    referee_of,
    shown_text,
    written_rule,
)
from tableside.games.solver.rules.turns import plays_after_draw

_ROUNDS_OF_LABELS = 8
_MOST_LABELS = 60
_MOST_UNFINISHED = 3
_HIDDEN_GUESS = say("Hidden until the challenge is closed")


def view(table: MatchTable) -> Json:
    latest = table.play.latest
    return {
        "round": latest and round_view(table, latest),
        "next_round": _next_round(table),
        "unfinished_rounds": _unfinished_rounds(table),
        "late_reveal": _late_reveal(table),
        "warnings": deck_warnings(table),
    }


def _unfinished_rounds(table: MatchTable) -> list[Json]:
    """The earlier rounds that still wait for their points, or for their Master to reveal the rule."""
    if not (points_are_entered(table.setup) or table.vault.secrets):
        return []
    waiting = (
        round
        for round in reversed(table.play.earlier)
        if awaits_points(table.setup, round) or (not round.void and can_reveal(table, round))
    )
    return [
        {
            "id": round.id,
            "number": round.number,
            "master": round.master,
            "awaits_points": awaits_points(table.setup, round),
            "can_reveal": can_reveal(table, round),
        }
        for round in islice(waiting, _MOST_UNFINISHED)
    ]


def _late_reveal(table: MatchTable) -> Json | None:
    round = table.play.round(table.play.just_revealed) if table.play.just_revealed else None
    if round is None or round.revealed is None:
        return None
    return {"number": round.number, "rule": shown_text(table, round, round.revealed)}


def _next_round(table: MatchTable) -> Json | None:
    if table.play.in_play or match_over(table):
        return None
    rounds = table.play.rounds
    referees: list[RefereeKind] = [*(round.referee for round in rounds[-1:]), "master", "computer"]
    can_deal = not objection(check_may_deal, table) and not objection(check_may_start, table, "computer")
    return {
        "master": next_master(table),
        "masters": (masters := possible_masters(table)),
        "prompts": [
            {"master": master, "text": between_rounds(table, master)[1]} for master in (*masters, None)
        ],
        "referee": next((one for one in referees if not objection(check_may_start, table, one)), "master"),
        "difficulty": next((round.difficulty for round in reversed(rounds) if round.difficulty), "medium"),
        "can_deal": can_deal,
        "dealt": can_deal and bool(rounds and rounds[-1].deal),
    }


def round_view(table: MatchTable, round: Round) -> Json:
    winning, present = round.winning_guess, table.roster.active_ids
    last_counted = winning.after_card if winning else len(round.cards)
    waiting, referee = round.waiting_guess, referee_of(table, round)
    deck = deck_of(table, round)
    return {
        "id": round.id,
        "number": round.number,
        "phase": round.phase,
        "master": round.master,
        "turn": None if round.outcome else waiting.player if waiting else round.turn.player,
        "plays_after_draw": plays_after_draw(table, round),
        "referee": referee,
        "difficulty": round.difficulty,
        "deck": deck and deck.id,
        "labels": [] if deck else _labels(table, round),
        "challenge": _challenge_view(table, round),
        "dealt": round.deal is not None,
        "hand": round.deal and round.deal.hand,
        "pile": pile_size(table, round),
        "pile_empty": pile_is_empty(table, round),
        "peeked": peeked(table, round),
        "hints": [{"text": table.wording(deck, asdict(hint))} for hint in round.hints] if deck else [],
        "hints_left": hints_left(table, round),
        "hints_seen": hints_seen(table, round),
        "counted": counted_cards(table.setup, last_counted),
        "limit": CARD_LIMIT,
        "has_rule": written_rule(table, round) is not None,
        "rule_seen": table.vault.marked(round.id, SEEN),
        "cards": [
            {
                "position": position,
                "number": counted_cards(table.setup, position),
                "track": played.track,
                "card": played.card,
                "label": played.label,
                "player": played.player,
                "corrected": played.corrected,
                "counts": position <= last_counted,
            }
            for position, played in enumerate(round.cards, start=1)
        ],
        "investigators": [
            {"player": one.player, "hand": one.hand, "swapped": one.swapped, "active": one.player in present}
            for one in round.investigators
        ],
        "guesses": [guess_view(table, round, guess) for guess in round.guesses],
        "outcome": round.outcome and _outcome_view(table, round, round.outcome),
        "can_reveal": can_reveal(table, round),
        "reveal_prompt": round.outcome and reveal_prompt(table, round),
        "reveal_seats": round.master_seats or None,
        "judge_seats": None if referee == "master" else round.master_seats,
        "takes_points": takes_points(table.setup, round),
        "awaits_points": awaits_points(table.setup, round),
    }


def _challenge_view(table: MatchTable, round: Round) -> Json | None:
    if round.challenge is None:
        return None
    attempt = attempt_at(table, round.challenge.code)
    return {**asdict(round.challenge), **attempt._asdict(), "sealed": sealed(table, round)}


def _labels(table: MatchTable, round: Round) -> list[str]:
    """The card labels of the last few rounds: the most used first, and of equals the most recent."""
    rounds = (*table.play.earlier[max(round.number - _ROUNDS_OF_LABELS, 0) : round.number - 1], round)
    used = [card.label for one in reversed(rounds) for card in reversed(one.cards) if card.label]
    return [label for label, _ in Counter(used).most_common(_MOST_LABELS)] if used else []


def guess_view(table: MatchTable, round: Round, guess: Guess) -> Json:
    hidden, written = gives_the_rule_away(table, round, guess), guess.written
    return {
        "id": guess.id,
        "player": guess.player,
        "after_card": guess.after_card,
        "after_number": counted_cards(table.setup, guess.after_card),
        "text": _HIDDEN_GUESS if hidden else written and shown_text(table, round, written),
        "formula": None if hidden else guess.formula,
        "feedback": guess.feedback,
        "waiting": guess.feedback is None and not round.outcome,
    }


def _outcome_view(table: MatchTable, round: Round, outcome: Outcome) -> Json:
    revealed = round.revealed
    return {
        **asdict(ShownOutcome.of(outcome, table.roster)),
        "rule": revealed and shown_text(table, round, revealed),
        "formula": revealed and revealed.formula,
    }
