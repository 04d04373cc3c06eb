"""The games that Tableside referees."""

from typing import Any

from tableside.core.errors import NotFound
from tableside.core.game import Game
from tableside.games.solver.game import SOLVER
from tableside.games.unsolved.game import UNSOLVED

GAMES: dict[str, Game[Any]] = {"unsolved": UNSOLVED, "solver": SOLVER}


def game_named(name: str) -> Game[Any]:
    if name not in GAMES:
        raise NotFound("game_not_found", "The games are unsolved and solver.")
    return GAMES[name]
