"""Unsolved, as the rest of Tableside sees it."""

from typing import get_args

from tableside.core.game import Game
from tableside.games.unsolved.rules import events, log, scoring, teams, view
from tableside.games.unsolved.rules.audit import audit
from tableside.games.unsolved.rules.case import Case
from tableside.games.unsolved.rules.guide import GUIDE
from tableside.games.unsolved.rules.offers import offers

UNSOLVED = Game(
    guide=GUIDE,
    events=get_args(events.Event),
    before_play=Case(),
    evolve=events.evolve,
    team_for=teams.team_for,
    check_players=teams.check_players,
    after_roster_change=teams.after_roster_change,
    log=log.LOG,
    effect_of_roster_change=log.effect_of_roster_change,
    view=view.view,
    prompt=view.prompt,
    offers=offers,
    scores=scoring.case_scores,
    breakdown=scoring.breakdown,
    results=scoring.results,
    scopes=lambda case: (chapter.id for chapter in case.chapters),
    guarded=view.guarded,
    secret_name=teams.secret_name,
    audit=audit,
    progress=scoring.progress,
    sides=teams.sides,
)
