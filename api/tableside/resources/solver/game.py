"""What SOLVER brings to the server."""

from tableside.games.solver import game
from tableside.games.solver.decks import SHAPES, STANDARD_52
from tableside.resources.served_game import ServedGame
from tableside.resources.solver import decks, rounds, rules
from tableside_schemas.solver.contract import CONTRACT

SOLVER = ServedGame(
    rules=game.SOLVER,
    contract=CONTRACT,
    blueprints=(rounds.blueprint, rules.blueprint, decks.blueprint),
    decks=(STANDARD_52, SHAPES),
)
