"""Gathers Unsolved's rules, schemas, routes and decks for the registry."""

from typing import get_args

from tableside.core.game import Game
from tableside.games.unsolved.routes import chapters, clues, paper
from tableside.games.unsolved.rules import events, log, scoring, teams, view
from tableside.games.unsolved.rules.audit import audit
from tableside.games.unsolved.rules.boxes import build_box
from tableside.games.unsolved.rules.cards import DECK
from tableside.games.unsolved.rules.case import Case
from tableside.games.unsolved.rules.guide import GUIDE
from tableside.games.unsolved.rules.offers import offers
from tableside.web.served_game import ServedGame
from tableside_schemas.unsolved.contract import CONTRACT

_RULES = Game(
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
    build_deck=build_box,
)
UNSOLVED = ServedGame(
    rules=_RULES,
    contract=CONTRACT,
    blueprints=(chapters.blueprint, clues.blueprint, paper.blueprint),
    decks=(DECK,),
)
