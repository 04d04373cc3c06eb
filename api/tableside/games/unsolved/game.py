"""What Unsolved brings to the server."""

from dataclasses import replace

from tableside.games.unsolved.routes import chapters, clues, paper
from tableside.games.unsolved.rules import game
from tableside.games.unsolved.rules.boxes import build_box
from tableside.games.unsolved.rules.cards import DECK
from tableside.web.served_game import ServedGame
from tableside_schemas.unsolved.contract import CONTRACT

UNSOLVED = ServedGame(
    rules=replace(game.UNSOLVED, build_deck=build_box),
    contract=CONTRACT,
    blueprints=(chapters.blueprint, clues.blueprint, paper.blueprint),
    decks=(DECK,),
)
