"""Games and decks."""

from tableside.core.guide import Guide
from tableside.core.table import Json
from tableside.sessions.services.access import Access
from tableside.web.call import Call
from tableside.web.deck_view import deck_view
from tableside.web.paging import page
from tableside.web.routing import Blueprint, access
from tableside_schemas import decks as schemas
from tableside_schemas.games import Game, GameList
from tableside_schemas.lists import PageQuery

blueprint = Blueprint(
    "decks",
    "The games and their cards. These routes keep no session state.",
    path_parameters={
        "game": {"schema": "GameId"},
        "deck_id": {"description": "A built-in deck, or an `id` from `createDeck`."},
    },
)
_MOST_DECKS = 20


@blueprint.get("/games", endpoint="listGames")
@access(Access.OPEN)
@blueprint.response(200, GameList)
def list_games(call: Call) -> Json:
    """List the games"""
    return page(game.guide for game in call.services.games.rules.values())


@blueprint.get("/games/<game>", endpoint="getGame")
@access(Access.OPEN)
@blueprint.response(200, Game)
def get_game(call: Call, game: str) -> Guide:
    """Read a game's modes, rules and settings"""
    return call.services.games.named(game).guide


@blueprint.get("/decks", endpoint="listDecks")
@access(Access.OPEN)
@blueprint.arguments(PageQuery, location="query")
@blueprint.response(200, schemas.DeckList)
@blueprint.doc(security=[{}, {"ownerKey": []}])
def list_decks(call: Call, limit: int, cursor: str = "0") -> Json:
    """List the built-in decks

    With the owner key, the stored ones follow, at most 20 a page.
    """
    start, end = int(cursor), int(cursor) + min(limit, _MOST_DECKS)
    built_in = list(call.services.games.decks.values())
    decks = built_in[start : end + 1]
    if call.services.gate.is_owner(call.bearer):
        decks += call.services.decks.stored(max(start - len(built_in), 0), end + 1 - start - len(decks))
    views = [deck_view(deck, call.language) for deck in decks[: end - start]]
    return page(views, end if len(decks) > end - start else None)


@blueprint.get("/decks/<deck_id>", endpoint="getDeck")
@access(Access.OPEN)
@blueprint.response(200, schemas.Deck)
def get_deck(call: Call, deck_id: str) -> Json:
    """Read a deck

    `listDecks` has the built-in ones.
    """
    return deck_view(call.services.decks.get(deck_id), call.language)
