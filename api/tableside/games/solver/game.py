"""Gathers SOLVER's rules, schemas, routes and decks for the registry."""

from collections.abc import Mapping
from typing import Any, get_args

from tableside.core.deck import Deck
from tableside.core.game import Game
from tableside.games.solver.decks.builder import build_deck
from tableside.games.solver.routes import challenges, decks, rules
from tableside.games.solver.routes import rounds as round_routes
from tableside.games.solver.rules import events, log, prompts, rounds, scoring, secret_rule, view
from tableside.games.solver.rules.audit import audit
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52
from tableside.games.solver.rules.guide import GUIDE
from tableside.games.solver.rules.match import Match
from tableside.games.solver.rules.offers import offers
from tableside.games.solver.services.refereeing import words_for
from tableside.games.solver.upgrade import upgrade
from tableside.web.served_game import ServedGame
from tableside_schemas.solver.contract import CONTRACT


def _read_deck_file(data: bytes, choices: Mapping[str, Any]) -> tuple[Deck, int]:
    from tableside.games.solver.decks.preview import read_deck_file  # Loaded when needed, to save memory.

    return read_deck_file(data, choices)


_RULES = Game(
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
    wording=words_for,
    build_deck=build_deck,
    read_deck_file=_read_deck_file,
    upgrade=upgrade,
)
SOLVER = ServedGame(
    rules=_RULES,
    contract=CONTRACT,
    blueprints=(round_routes.blueprint, challenges.blueprint, rules.blueprint, decks.blueprint),
    decks=(STANDARD_52, SHAPES),
)
