"""What everyone may see of a match, and what happens next."""

from tableside.core.game import objection
from tableside.core.phrasing import counted, listed
from tableside.core.table import Json, Setup
from tableside.games.solver.ending import how_it_ended
from tableside.games.solver.match import (
    CARD_LIMIT,
    HAND,
    Guess,
    MatchTable,
    Outcome,
    RefereeKind,
    Round,
    counted_cards,
)
from tableside.games.solver.order import at_the_table
from tableside.games.solver.rounds import check_may_start, next_master, possible_masters
from tableside.games.solver.scoring import (
    awaits_points,
    match_over,
    match_scores,
    round_awaiting_points,
    takes_points,
)
from tableside.games.solver.secret_rule import SEEN, referee_of, written_rule


def view(table: MatchTable) -> Json:
    latest = table.play.latest
    return {
        "round": latest and round_view(table, latest),
        "next_round": _next_round(table),
        "warnings": _warnings(table),
    }


def _next_round(table: MatchTable) -> Json | None:
    if table.play.in_play or match_over(table):
        return None
    rounds = table.play.rounds
    referees: list[RefereeKind] = [*(round.referee for round in rounds[-1:]), "master", "computer"]
    return {
        "master": next_master(table),
        "masters": (masters := possible_masters(table)),
        "prompts": [
            {"master": master, "text": _between_rounds(table, _next_up(table, master))[1]}
            for master in (*masters, None)
        ],
        "referee": next((one for one in referees if not objection(check_may_start, table, one)), "master"),
        "difficulty": next((round.difficulty for round in reversed(rounds) if round.difficulty), "medium"),
    }


def round_view(table: MatchTable, round: Round) -> Json:
    winning, present = round.winning_guess, at_the_table(round, table.roster)
    last_counted = winning.after_card if winning else len(round.cards)
    waiting, referee = round.waiting_guess, referee_of(table, round)
    return {
        "id": round.id,
        "number": round.number,
        "phase": round.phase,
        "master": round.master,
        "turn": None if round.outcome else waiting.player if waiting else round.turn.player,
        "referee": referee,
        "difficulty": round.difficulty,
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
        "guesses": [guess_view(table.setup, guess) for guess in round.guesses],
        "outcome": round.outcome and _outcome_view(table, round.outcome, round.revealed),
        "can_reveal": _can_reveal(table, round),
        "reveal_seats": round.master_seats or None,
        "judge_seats": None if referee == "master" else round.master_seats,
        "takes_points": takes_points(table.setup, round),
        "awaits_points": awaits_points(table.setup, round),
    }


def guess_view(setup: Setup, guess: Guess) -> Json:
    return {
        "id": guess.id,
        "player": guess.player,
        "after_card": guess.after_card,
        "after_number": counted_cards(setup, guess.after_card),
        "text": guess.text,
        "feedback": guess.feedback,
    }


def prompt(table: MatchTable) -> tuple[str, str]:
    round = table.play.latest
    if round is None or round.outcome:
        alone = table.deck and len(table.roster.active) == 1
        computer = table.setup.mode != "competitive" and (alone or (round and round.master is None))
        return _between_rounds(table, _next_up(table, None if computer else next_master(table)))
    master = table.roster.name(round.master) if round.master else None
    if guess := round.waiting_guess:
        return "awaiting_master", f"{master}: answer {table.roster.name(guess.player)}'s guess."
    if round.turn.player:
        return _turn(table, round, table.roster.name(round.turn.player))
    referee = referee_of(table, round)
    if referee == "master":
        return "open", f"{master or 'Master'}: think of a rule, then turn up the opening card and place it."
    if master and written_rule(table, round) is None:
        return "write_rule", f"{master}: write or pick the secret rule."
    return "open", "Turn up the opening card and name it."


def _can_reveal(table: MatchTable, round: Round) -> bool:
    return bool(round.outcome) and round.revealed is None and written_rule(table, round) is not None


def _telling(table: MatchTable, round: Round) -> str:
    """S7 and S8: a round ends with its rule out in the open."""
    if round.master is None or round.void or round.revealed is not None:
        return ""
    name = table.roster.name(round.master)
    return f"{name}: reveal the rule." if _can_reveal(table, round) else f"{name}: tell everyone the rule."


def _turn(table: MatchTable, round: Round, name: str) -> tuple[str, str]:
    if round.phase == "final_guesses":
        return "final_guess", f"{name}: your final guess."
    if round.phase == "playing":
        return (
            "play",
            f"{name}: play card {counted_cards(table.setup, len(round.cards) + 1)} of {CARD_LIMIT}.",
        )
    if round.turn.must_draw:
        return "must_draw", f"{name} has no cards, and draws, by a house rule."
    return "act", f"{name}: guess, draw or swap."


def _between_rounds(table: MatchTable, next_up: str) -> tuple[str, str]:
    round = table.play.latest
    if round is None or round.outcome is None:
        return "start_round", f"Deal {HAND} cards to each Investigator. {next_up}"
    ended = f"{how_it_ended(table, round.number, round.outcome)} {_telling(table, round)}".strip()
    unpaid, over = round_awaiting_points(table), match_over(table)
    if unpaid and (over or unpaid is round):
        return "round_over", f"{ended} Enter the points of round {unpaid.number}."
    return ("match_over", f"{ended} {_winners(table)}") if over else ("round_over", f"{ended} {next_up}")


def _next_up(table: MatchTable, master: str | None) -> str:
    """None is the computer."""
    if len(table.roster.active) < (2 if master else 1):
        return "Add a player to start a round."
    return (
        f"{table.roster.name(master)} is due to be Master." if master else "The computer can be your Master."
    )


def _winners(table: MatchTable) -> str:
    scores = match_scores(table)
    names = listed(table.roster.name(player) for player in scores["winners"])
    verb = "wins" if len(scores["winners"]) == 1 else "share"
    return f"{names} {verb} the match with {counted(scores['standings'][0]['points'], 'point')}."


def _outcome_view(table: MatchTable, outcome: Outcome, revealed: str | None) -> Json:
    return {
        "result": outcome.result,
        "solver": outcome.solver,
        "winners": outcome.winners,
        "cards": outcome.cards,
        "points": [
            {"player": p.id, "points": outcome.points[p.id]} for p in table.roster.among(outcome.points)
        ],
        "rule": revealed,
        "rule_was_shown": outcome.rule_was_shown,
    }


def _warnings(table: MatchTable) -> list[str]:
    if table.deck is None:
        return []
    round, size = table.play.in_play, len(table.deck.cards)
    hands = len(round.investigators) if round else max(len(table.roster.active) - 1, 1)
    if size < (needed := hands * HAND + 1):
        return [
            f"The deck is too small to deal: it has {size} cards, and this table needs {needed} to begin."
        ]
    if counted_cards(table.setup, size) < CARD_LIMIT:
        return [f"The deck has only {size} cards, so it runs out before card {CARD_LIMIT}. Pass when it has."]
    return []
