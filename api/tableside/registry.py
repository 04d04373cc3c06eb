"""The games that Tableside serves, one line each. No other shared code names a game."""

from pkgutil import resolve_name

from tableside.web.served_game import ServedGame

GAMES: tuple[ServedGame, ...] = (
    resolve_name("tableside.games.unsolved.game:UNSOLVED"),
    resolve_name("tableside.games.solver.game:SOLVER"),
)
