"""What SOLVER brings to the server."""

from dataclasses import replace

from tableside.games.solver.decks.builder import build_deck
from tableside.games.solver.decks.preview import read_deck_file
from tableside.games.solver.routes import aids, challenges, decks, rounds, rules
from tableside.games.solver.rules import game
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52
from tableside.games.solver.services.refereeing import words_for
from tableside.games.solver.upgrade import upgrade
from tableside.web.served_game import ServedGame
from tableside_schemas.solver.contract import CONTRACT

SOLVER = ServedGame(
    rules=replace(
        game.SOLVER, wording=words_for, build_deck=build_deck, read_deck_file=read_deck_file, upgrade=upgrade
    ),
    contract=CONTRACT,
    blueprints=(rounds.blueprint, challenges.blueprint, rules.blueprint, aids.blueprint, decks.blueprint),
    decks=(STANDARD_52, SHAPES),
)
