"""The routes that list the games, and that store and read decks."""

from typing import Any

from tableside.core.errors import bad_field
from tableside.core.guide import Guide
from tableside.core.messages import listed, say
from tableside.core.table import Json
from tableside.sessions.services.access import Access
from tableside.web.bodies import Parser, json_body, raw_body
from tableside.web.call import Call
from tableside.web.deck_files import is_a_file, json_or_file
from tableside.web.deck_view import deck_view
from tableside.web.openapi.schemas import reference
from tableside.web.paging import page
from tableside.web.routing import Blueprint, Lane, access, lane
from tableside_schemas import decks as schemas
from tableside_schemas.contract import CURRENT_CONTRACT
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


@blueprint.post("/decks", endpoint="createDeck")
@access(Access.CREATOR)
@lane(Lane.SLOW)
@blueprint.arguments(schemas.DeckFileQuery, location="query")
@blueprint.response(201, schemas.Deck)
@blueprint.doc(requestBody=json_or_file(reference("AnyNewDeck")))
def create_deck(call: Call, **choices: Any) -> Json:
    """Describe a deck, as JSON or as a file

    The body's `game` says whose deck it is, and each game has a schema. Send a CSV file or a workbook (.xlsx,
    .ods) with its own type or as `application/octet-stream`. A file that could be meant in two ways is
    refused: `previewDeck` takes it. Decks never change. They are unlisted, and reached by id.
    """
    games, about_the_file = call.services.games.rules, {}
    if is_a_file():
        read = next(game.read_deck_file for game in games.values() if game.read_deck_file)
        deck, about_the_file["header_row"] = read(raw_body(), choices)
    else:
        game, description = _description()
        build = games[game].build_deck
        assert build
        deck = build(description)
    call.services.decks.add(deck, call.repeatable(""))
    return deck_view(deck, call.language) | about_the_file


def _description() -> tuple[str, Any]:
    """A body with no `game` goes to the game whose schema does not ask for one."""
    bodies = {game.id: game.new_deck() for game in CURRENT_CONTRACT.get().games if game.new_deck}
    named = body.get("game") if isinstance(body := json_body(), dict) else None
    for game, schema in bodies.items():
        if named == game or (named is None and not schema.fields["game"].required):
            return game, Parser().parse(schema, location="json")
    raise bad_field("game", say("The games are {games}.", games=listed(bodies)))


@blueprint.get("/decks/<deck_id>", endpoint="getDeck")
@access(Access.OPEN)
@blueprint.response(200, schemas.Deck)
def get_deck(call: Call, deck_id: str) -> Json:
    """Read a deck

    `listDecks` has the built-in ones.
    """
    return deck_view(call.services.decks.get(deck_id), call.language)
