"""Who plays, who is Master, and the calls that open and close a round (S1, S9, H14 to H16, H18)."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tableside.core.deck import Deck
from tableside.core.errors import Conflict, Ruling, bad_field, limit_reached
from tableside.core.messages import Text, say, say_count
from tableside.core.roster import Roster
from tableside.core.table import Actor, Decision, Right, Setup
from tableside.core.vault import Secret
from tableside.games.solver.rules.challenge_marks import RULE_IS_SEALED, sealed
from tableside.games.solver.rules.dealing import PILE, check_may_deal, new_seed, shuffled
from tableside.games.solver.rules.events import HandDealt, OutcomeSet, RoundConceded, RoundStarted, evolve
from tableside.games.solver.rules.match import (
    HAND,
    Deal,
    Difficulty,
    EnteredChallenge,
    Investigator,
    MatchTable,
    RefereeKind,
    Round,
    WrittenRule,
    deck_of,
)
from tableside.games.solver.rules.move import Move, without_winners
from tableside.games.solver.rules.scoring import match_over, points_are_entered, takes_points
from tableside.games.solver.rules.secret_rule import (
    Judge,
    as_secret,
    deck_to_judge,
    must_be_master,
    written_rule,
)
from tableside.games.solver.rules.tracks import play_card
from tableside.games.solver.rules.turn_order import at_the_table
from tableside.games.solver.rules.turns import to_player

MOST_PLAYERS = 12
MOST_ROUNDS = 1000


def team_for(setup: Setup, roster: Roster, asked: str | None) -> None:
    if asked is not None:
        raise Ruling("S1", "wrong_team", say("SOLVER has no teams."))


def check_players(setup: Setup, roster: Roster) -> None:
    _check_at_most_twelve(roster)
    _check_enough_players(roster, computer=setup.mode != "competitive")


def after_roster_change(table: MatchTable, roster: Roster, actor: Actor) -> tuple[object, ...]:
    _check_at_most_twelve(roster)
    if len(roster.active) > len(table.roster.active):
        _check_match_goes_on(table)
    if table.play.in_play is None:
        return ()
    # The host changes the roster in nobody's name, so this never reveals a Master's rule.
    move = Move(replace(table, roster=roster), replace(actor, seats=frozenset()), table.play.in_play.number)
    move.settle()
    return tuple(move.events)


def leaving_warnings(table: MatchTable) -> dict[str, Text]:
    """H15 and H16: whose leaving would void the round in play, or end the match."""
    round = table.play.in_play
    warnings: dict[str, Text] = {}
    if round:
        present = at_the_table(round, table.roster)
        for player in (*round.master_seats, *(present if len(present) == 1 else ())):
            warnings[player] = to_player(
                round,
                say("Without its only player, round {number} is void.", number=round.number),
                say(
                    "Without {name}, round {number} is void.",
                    name=table.roster.name(player),
                    number=round.number,
                ),
            )
    if table.setup.mode == "competitive" and table.play.tally.rounds:
        due = possible_masters(table)
        if len(due) == 1:
            warnings[due[0]] = say(
                "{name} is the last to be Master, so without them the match ends.",
                name=table.roster.name(due[0]),
            )
    return warnings


def possible_masters(table: MatchTable) -> list[str]:
    """H15: in Competitive, only those who have a turn as Master left."""
    if table.setup.mode != "competitive":
        return [player.id for player in table.roster.active]
    turns, laps = table.play.tally.turns_as_master, int(table.setup.house_rules["laps"])
    return [player.id for player in table.roster.active if turns.get(player.id, 0) < laps]


def next_master(table: MatchTable) -> str | None:
    """The first seat, then clockwise. In Competitive, nobody takes a second turn before all had one."""
    last = next((round for round in reversed(table.play.rounds) if round.master), None)
    candidates = [player.id for player in table.roster.left_of(last.master if last else None)]
    if last and last.void and last.master in candidates:
        return last.master
    if table.setup.mode == "competitive":
        turns = table.play.tally.turns_as_master
        candidates.sort(key=lambda player: turns.get(player, 0))
    return candidates[0] if candidates else None


def check_may_start(table: MatchTable, referee: RefereeKind) -> None:
    if table.play.in_play:
        raise Ruling(
            "S7", "wrong_phase", say("Round {number} is still in play.", number=table.play.in_play.number)
        )
    _check_match_goes_on(table)
    if table.play.latest and table.play.latest.number >= MOST_ROUNDS:
        raise limit_reached(say("A game holds at most {most} rounds. Start a new one.", most=MOST_ROUNDS))
    if referee == "computer" and table.setup.mode == "competitive":
        raise Ruling("H16", "human_master_needed", say("In Competitive the players take turns as Master."))
    if referee != "master":
        deck_to_judge(table)
    _check_enough_players(table.roster, computer=referee == "computer")


def start_round(
    table: MatchTable,
    actor: Actor,
    judge: Judge,
    master: str | None = None,
    referee: RefereeKind | None = None,
    difficulty: Difficulty | None = None,
    dealt: bool = False,
) -> Decision:
    referee = referee or ("computer" if dealt else "master")
    if dealt and referee != "computer":
        raise bad_field("dealt", say("The app deals cards only when the computer is Master."))
    check_may_start(table, referee)
    if referee != "computer":
        master = next_master(table) if master is None else _checked_master(table, master)
        return Decision("round_started", (_started(table, actor, master, referee, difficulty),))
    if master is not None:
        raise bad_field("master", say("The computer is the Master of this round."))
    difficulty = difficulty or "medium"
    rule = computers_rule(judge, deck_to_judge(table), difficulty, _computer_rules(table))
    return start_computer_round(table, actor, judge, rule, difficulty, new_seed(actor) if dealt else None)


def computers_rule(
    judge: Judge, deck: Deck, difficulty: Difficulty, used: Sequence[object] = ()
) -> WrittenRule:
    rule = judge.pick_rule(deck, difficulty, used)
    if rule is None:
        raise Ruling(
            "H19", "no_rule_found", say("The computer found no rule of that difficulty that suits this deck.")
        )
    return rule


def _computer_rules(table: MatchTable) -> list[object]:
    rules = (round.revealed or written_rule(table, round) for round in table.play.rounds if not round.master)
    return [rule.formula for rule in rules if rule]


def start_computer_round(
    table: MatchTable,
    actor: Actor,
    judge: Judge,
    rule: WrittenRule,
    difficulty: Difficulty | None,
    pile: str | None,
    challenge: EnteredChallenge | None = None,
) -> Decision:
    """With the seed of a `pile`, the app deals the hand and turns up the opening card (S1, S3)."""
    started = replace(_started(table, actor, None, "computer", difficulty), challenge=challenge)
    secret = as_secret(started.id, rule)
    if pile is None:
        return Decision("round_started", (started,), (secret,))
    check_may_deal(table)
    seed = Secret(started.id, PILE, pile)
    *hand, opening = shuffled(deck_to_judge(table), seed)[: HAND + 1]
    begun = replace(table, play=evolve(table.play, started), vault=table.vault.evolve(secret))
    opened = play_card(begun, actor, judge, started.round, card=opening)
    events = (started, HandDealt(started.round, Deal(tuple(hand))), *opened.events)
    return Decision("round_started", events, (secret, seed, *opened.facts))


def _started(
    table: MatchTable, actor: Actor, master: str | None, referee: RefereeKind, difficulty: Difficulty | None
) -> RoundStarted:
    investigators = tuple(
        Investigator(player.id, HAND) for player in table.roster.active if player.id != master
    )
    return RoundStarted(
        len(table.play.rounds) + 1, actor.new_id(), master, referee, difficulty, investigators
    )


def update_round(
    table: MatchTable,
    actor: Actor,
    number: int,
    void: bool = False,
    concede: bool = False,
    reveal: bool = False,
    points: Mapping[str, int] | None = None,
) -> Decision:
    move = Move(table, actor, number)
    if [void, concede, reveal, points is not None].count(True) != 1:
        raise bad_field("void", say("Give exactly one of void, concede, reveal, points and deck."))
    if reveal:
        return _reveal(move)
    if points is not None:
        return _enter_points(move, points)
    if move.round.outcome:
        raise Ruling("H16", "wrong_phase", say("Round {number} is already over.", number=number))
    if concede:
        move.record(RoundConceded(number))
        return move.decision("round_conceded", announced=True)
    move.record(OutcomeSet(number, without_winners(table, move.round, void=True)))
    return move.decision("round_voided", announced=True)


def check_takes_deck(table: MatchTable, round: Round) -> None:
    """A round that began without a deck can be given one, so that its cards can be named from then on."""
    if round.outcome or deck_of(table, round):
        raise Conflict("wrong_phase", say("Only a round that is in play without a deck can be given one."))


def _rule_to_reveal(table: MatchTable, round: Round) -> WrittenRule:
    if not round.outcome:
        raise Ruling("H18", "wrong_phase", say("The rule is revealed when the round is over."))
    if round.revealed is not None:
        raise Ruling("H18", "wrong_phase", say("The rule has already been revealed."))
    if sealed(table, round):
        raise Ruling("H22", "wrong_phase", RULE_IS_SEALED)
    rule = written_rule(table, round)
    if rule is None:
        raise Ruling("S2", "rule_needed", say("No rule was written down, so the Master says it aloud."))
    return rule


def _reveal(move: Move) -> Decision:
    round = move.round
    if round.master:
        must_be_master(round, move.actor, say("Only the Master's device can reveal the rule."))
        move.right = Right(seats=round.master_seats)
    move.reveal(_rule_to_reveal(move.table, round))
    return move.decision("rule_revealed", announced=True)


def _enter_points(move: Move, points: Mapping[str, int]) -> Decision:
    table, round = move.table, move.round
    if not points_are_entered(table.setup):
        raise Ruling(
            "H14", "points_not_manual", say("Only a Competitive table that chose so enters its own points.")
        )
    if not round.outcome or not takes_points(table.setup, round):
        raise Ruling("H14", "wrong_phase", say("Points are entered only for a round that was solved."))
    if not points:
        raise bad_field("points", say("Give at least one player's points."))
    for player in points:
        if player not in (round.master, *(one.player for one in round.investigators)):
            raise Ruling(
                "H16",
                "not_in_round",
                say("{name} was not in round {number}.", name=table.roster.name(player), number=round.number),
            )
    move.record(OutcomeSet(round.number, replace(round.outcome, points={**round.outcome.points, **points})))
    return move.decision("points_entered", announced=True)


def _checked_master(table: MatchTable, master: str) -> str:
    player = table.roster.get(master)
    if not player.active:
        raise Ruling("H16", "player_left", say("{name} has left, and cannot be Master.", name=player.name))
    laps = int(table.setup.house_rules["laps"])
    if master not in possible_masters(table):
        raise Ruling(
            "H15",
            "master_turns_used",
            say_count(
                "{name} has had {count} turn as Master.",
                "{name} has had {count} turns as Master.",
                laps,
                name=player.name,
            ),
        )
    return master


def _check_match_goes_on(table: MatchTable) -> None:
    if match_over(table):
        raise Ruling(
            "H15", "match_over", say("Everyone has had their turns as Master, so the match is over.")
        )


def _check_enough_players(roster: Roster, *, computer: bool) -> None:
    if computer and not roster.active:
        raise Ruling("H16", "too_few_players", say("SOLVER needs at least one player."))
    if not computer and len(roster.active) < 2:
        raise Ruling("H16", "too_few_players", say("SOLVER needs a Master and at least one Investigator."))


def _check_at_most_twelve(roster: Roster) -> None:
    if len(roster.active) > MOST_PLAYERS:
        raise Ruling(
            "H16", "too_many_players", say("SOLVER is played by at most {most} here.", most=MOST_PLAYERS)
        )
