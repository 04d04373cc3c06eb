"""The decks that tables describe for SOLVER."""

from typing import Any

from flask import request

from tableside.core.deck import Deck
from tableside.exchange.deck_builder import build_deck
from tableside.exchange.deck_csv import read_deck_csv
from tableside.resources.bodies import Parser, raw_body
from tableside.resources.call import Call
from tableside.resources.routing import Blueprint, access, refusals
from tableside.services.access import Access
from tableside_schemas.decks import Deck as DeckSchema
from tableside_schemas.solver import decks as schemas

blueprint = Blueprint("solver_decks")
# Client generators know no text/csv, so the document names the other type that is accepted.
_DECK_FORMS = {
    "application/json": {"schema": schemas.NewDeck},
    "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
}


@blueprint.post("/decks", endpoint="createDeck", tags=["decks"])
@access(Access.CREATOR)
@refusals("invalid_deck")
@blueprint.arguments(schemas.DeckFileQuery, location="query")
@blueprint.response(201, DeckSchema)
@blueprint.doc(requestBody={"required": True, "content": _DECK_FORMS})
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
