"""Winners, points and the end of a match (S7 to S9, H14, H15)."""

from collections.abc import Iterable, Iterator, Mapping

from tableside.core.game import Progress, Result
from tableside.core.messages import say
from tableside.core.ranks import ranked
from tableside.core.roster import Player, Roster
from tableside.core.table import Json, Setup
from tableside.games.solver.rules.match import (
    CARD_LIMIT,
    Guess,
    MatchTable,
    Outcome,
    Round,
    Tally,
    counted_cards,
)


def solved(setup: Setup, round: Round, guess: Guess) -> Outcome:
    cards = counted_cards(setup, guess.after_card)
    solvers = [one.player for one in round.investigators] if setup.mode == "cooperative" else [guess.player]
    points = {}
    if setup.mode == "competitive" and setup.house_rules["points"] != "manual" and round.master:
        for_speed = CARD_LIMIT + 1 - cards
        for_master = min(cards, for_speed) if setup.house_rules["points"] == "balanced" else for_speed
        points = {guess.player: for_speed, round.master: for_master}
    return Outcome(
        "solved", guess.player, (*solvers, *round.master_seats), cards, points, guess.rule_was_shown
    )


def match_over(table: MatchTable) -> bool:
    """It stays over when everyone goes home, but an empty table that has played nothing can still fill."""
    if table.setup.mode != "competitive" or table.play.in_play:
        return False
    turns, laps = table.play.tally.turns_as_master, int(table.setup.house_rules["laps"])
    return bool(turns) and all(turns.get(player.id, 0) >= laps for player in table.roster.active)


def progress(table: MatchTable) -> Progress:
    latest = table.play.latest
    if latest and not latest.outcome:
        return Progress(latest.number, in_play=True)
    return Progress(None if match_over(table) else latest.number + 1 if latest else 1)


def takes_points(setup: Setup, round: Round) -> bool:
    """H14: only a solved round earns points. A stored unsolved one may have some, which can be put right."""
    outcome = round.outcome
    return bool(points_are_entered(setup) and outcome and (outcome.solver or outcome.points))


def points_are_entered(setup: Setup) -> bool:
    return setup.mode == "competitive" and setup.house_rules["points"] == "manual"


def awaits_points(setup: Setup, round: Round) -> bool:
    return takes_points(setup, round) and not (round.outcome and round.outcome.points)


def round_awaiting_points(table: MatchTable) -> Round | None:
    """The latest one. While there is one, the standings are incomplete and name no winner."""
    rounds = reversed(table.play.rounds) if points_are_entered(table.setup) else ()
    return next((round for round in rounds if awaits_points(table.setup, round)), None)


def match_scores(table: MatchTable) -> Json:
    tally = table.play.tally
    totals = _totals(table.setup, tally)
    over = match_over(table)
    final = over and not round_awaiting_points(table)
    contested = final if over else any(totals.values())
    standings = ranked(_rows(table.roster.players, totals), contested=contested, final=final)
    competitive = table.setup.mode == "competitive"
    return {
        **standings,
        "unit": "points" if competitive else "wins",
        "counted": tally.rounds,
        "unofficial": competitive,
    }


def breakdown(table: MatchTable) -> list[Json]:
    return [_round_scores(table, round, round.outcome) for round in table.play.rounds if round.outcome]


def results(table: MatchTable) -> Iterator[Result]:
    for round in table.play.rounds:
        outcome = None if round.void else round.outcome
        scored = (
            {row["id"]: row for row in _round_scores(table, round, outcome)["standings"]} if outcome else {}
        )
        for player in _took_part(table.roster, round):
            yield Result(
                number=round.number,
                scope=round.id,
                player=player.id,
                name=player.name,
                role=say("Master") if player.id == round.master else say("Investigator"),
                status=round.outcome.result if round.outcome else "in play",
                points=scored[player.id]["points"] if outcome else None,
                rank=scored[player.id]["rank"] if outcome else None,
                winner=outcome is not None and player.id in outcome.winners,
                started=player.id == (round.master or round.investigators[0].player),
                finished=outcome is not None,
                rule_was_shown=outcome is not None and outcome.rule_was_shown,
            )


def _round_scores(table: MatchTable, round: Round, outcome: Outcome) -> Json:
    rows = _rows(_took_part(table.roster, round), _totals(table.setup, Tally().plus(round)))
    standings = ranked(rows, contested=False, final=True)
    return {**standings, "winners": outcome.winners, "number": round.number, "result": outcome.result}


def _took_part(roster: Roster, round: Round) -> list[Player]:
    return roster.among({round.master, *(one.player for one in round.investigators)})


def _totals(setup: Setup, tally: Tally) -> Mapping[str, int]:
    """Competitive keeps points; the other modes keep wins."""
    return tally.points if setup.mode == "competitive" else tally.wins


def _rows(players: Iterable[Player], totals: Mapping[str, int]) -> list[Json]:
    return [{"id": player.id, "name": player.name, "points": totals.get(player.id, 0)} for player in players]
