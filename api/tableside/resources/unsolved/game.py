"""What Unsolved brings to the server."""

from tableside.games.unsolved import game
from tableside.games.unsolved.cards import DECK
from tableside.resources.served_game import ServedGame
from tableside.resources.unsolved import chapters, clues, paper
from tableside_schemas.unsolved.contract import CONTRACT

UNSOLVED = ServedGame(
    rules=game.UNSOLVED,
    contract=CONTRACT,
    blueprints=(chapters.blueprint, clues.blueprint, paper.blueprint),
    decks=(DECK,),
)
