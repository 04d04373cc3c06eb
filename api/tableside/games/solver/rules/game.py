"""Gathers SOLVER's rules into the `Game` that shared code calls."""

from typing import get_args

from tableside.core.game import Game
from tableside.games.solver.rules import events, log, prompts, rounds, scoring, secret_rule, view
from tableside.games.solver.rules.audit import audit
from tableside.games.solver.rules.guide import GUIDE
from tableside.games.solver.rules.match import Match
from tableside.games.solver.rules.offers import offers

SOLVER = Game(
    guide=GUIDE,
    events=get_args(events.Event),
    before_play=Match(),
    evolve=events.evolve,
    team_for=rounds.team_for,
    check_players=rounds.check_players,
    after_roster_change=rounds.after_roster_change,
    log=log.LOG,
    effect_of_roster_change=log.effect_of_roster_change,
    view=view.view,
    prompt=prompts.prompt,
    offers=offers,
    scores=scoring.match_scores,
    breakdown=scoring.breakdown,
    results=scoring.results,
    scopes=lambda match: (round.id for round in match.rounds),
    guarded=secret_rule.guarded,
    secret_name=secret_rule.secret_name,
    audit=audit,
    progress=scoring.progress,
    leaving_warnings=rounds.leaving_warnings,
)
