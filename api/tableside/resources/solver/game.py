"""What SOLVER brings to the server."""

from dataclasses import replace

from tableside.games.solver import game
from tableside.games.solver.decks import SHAPES, STANDARD_52
from tableside.resources.served_game import ServedGame
from tableside.resources.solver import aids, decks, rounds, rules
from tableside.services.refereeing import words_for
from tableside_schemas.solver.contract import CONTRACT

SOLVER = ServedGame(
    rules=replace(game.SOLVER, wording=words_for),
    contract=CONTRACT,
    blueprints=(rounds.blueprint, rules.blueprint, aids.blueprint, decks.blueprint),
    decks=(STANDARD_52, SHAPES),
)
