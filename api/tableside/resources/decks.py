"""Games and decks."""

from typing import Any

from flask import request

from tableside.core.deck import Deck
from tableside.core.guide import Guide
from tableside.core.table import Json
from tableside.exchange.deck_builder import build_deck
from tableside.exchange.deck_csv import read_deck_csv
from tableside.games.unsolved.cards import chapter_setup
from tableside.resources.bodies import Parser, raw_body
from tableside.resources.call import Call
from tableside.resources.operation import Resource
from tableside.resources.paging import page
from tableside.services.access import Access
from tableside.services.decks import BUILT_IN
from tableside.services.games import GAMES, game_named
from tableside_schemas import decks as schemas
from tableside_schemas.games import Game, GameList
from tableside_schemas.lists import PageQuery
from tableside_schemas.unsolved import ChapterSetup

resource = Resource("decks", "The games and their cards. These routes keep no session state.")
_MOST_DECKS = 20
# Client generators know no text/csv, so the document names the other type that is accepted.
_DECK_FORMS = {
    "application/json": {"schema": schemas.NewDeck},
    "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
}


@resource.operation("GET /games", "listGames", Access.OPEN, reply=GameList)
def list_games(call: Call) -> Json:
    """List the games"""
    return page(game.guide for game in GAMES.values())


@resource.operation("GET /games/<game>", "getGame", Access.OPEN, reply=Game)
def get_game(call: Call, game: str) -> Guide:
    """Read a game's modes, rules and settings"""
    return game_named(game).guide


@resource.operation(
    "GET /decks",
    "listDecks",
    Access.OPEN,
    query=PageQuery,
    reply=schemas.DeckList,
    doc={"security": [{}, {"ownerKey": []}]},
)
def list_decks(call: Call, limit: int, cursor: str = "0") -> Json:
    """List the built-in decks

    With the owner key, the stored ones follow, at most 20 a page.
    """
    start, end = int(cursor), int(cursor) + min(limit, _MOST_DECKS)
    decks = list(BUILT_IN.values())[start : end + 1]
    if call.services.gate.is_owner(call.bearer):
        decks += call.services.decks.stored(max(start - len(BUILT_IN), 0), end + 1 - start - len(decks))
    return page(decks[: end - start], end if len(decks) > end - start else None)


@resource.operation("GET /decks/<deck_id>", "getDeck", Access.OPEN, reply=schemas.Deck)
def get_deck(call: Call, deck_id: str) -> Deck:
    """Read a deck

    The built-in ones are `unsolved`, `standard-52` and `shapes`.
    """
    return call.services.decks.get(deck_id)


@resource.operation(
    "GET /decks/unsolved/chapters/<int:number>", "getChapterSetup", Access.OPEN, reply=ChapterSetup
)
def get_chapter_setup(call: Call, number: int) -> Json:
    """Read how to build a chapter of Unsolved"""
    return chapter_setup(number)


@resource.operation(
    "POST /decks",
    "createDeck",
    Access.CREATOR,
    query=schemas.DeckFileQuery,
    reply=schemas.Deck,
    status=201,
    doc={"requestBody": {"required": True, "content": _DECK_FORMS}},
    refusals="invalid_deck",
)
def create_deck(call: Call, name: str | None = None) -> Deck:
    """Describe a SOLVER deck, as JSON or as a CSV file

    Send a CSV file as `text/csv` or `application/octet-stream`. Decks never change. They are unlisted,
    and reached by id.
    """
    if request.mimetype in ("text/csv", "application/octet-stream"):
        deck = read_deck_csv(raw_body(), name)
    else:
        description: Any = Parser().parse(schemas.NewDeck(), location="json")
        deck = build_deck(description)
    call.services.decks.add(deck, call.repeatable(""))
    return deck
