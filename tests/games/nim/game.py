"""Gathers Nim's rules, schemas, route and deck for the registry."""

from tableside.games.nim.routes import blueprint
from tableside.games.nim.rules import DECK, RULES
from tableside.games.nim.schemas import CONTRACT

from tableside.web.served_game import ServedGame

NIM = ServedGame(RULES, CONTRACT, [blueprint], [DECK])
