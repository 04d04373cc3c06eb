"""The games that Tableside serves. No other shared code names one."""

from tableside.games.solver.game import SOLVER
from tableside.games.unsolved.game import UNSOLVED

GAMES = (UNSOLVED, SOLVER)
