"""The games that Tableside serves. No other shared code names one."""

from tableside.resources.solver.game import SOLVER
from tableside.resources.unsolved.game import UNSOLVED

GAMES = (UNSOLVED, SOLVER)
