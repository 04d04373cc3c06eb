"""The decks that tables describe for SOLVER."""

from typing import Any

from flask import request

from tableside.core.messages import say
from tableside.core.table import Json
from tableside.games.solver.decks.builder import build_deck
from tableside.sessions.services.access import Access
from tableside.web.bodies import Parser, raw_body
from tableside.web.call import Call
from tableside.web.deck_view import deck_view
from tableside.web.problems import with_status
from tableside.web.routing import Blueprint, Lane, access, lane, refusals
from tableside_schemas.decks import Deck as DeckSchema
from tableside_schemas.decks import DeckFileQuery
from tableside_schemas.solver import deck_previews as previews
from tableside_schemas.solver import decks as schemas

blueprint = Blueprint("solver_decks")
_FILE_TYPES = (
    "application/octet-stream",
    "text/csv",
    "application/csv",
    "text/tab-separated-values",
    "application/vnd.ms-excel",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "application/vnd.oasis.opendocument.spreadsheet",
)


def _json_or_file(schema: type) -> Json:
    """Client generators know only one of the types of file, so the document names that one."""
    file = {"schema": {"type": "string", "format": "binary"}}
    return {"required": True, "content": {"application/json": {"schema": schema}, _FILE_TYPES[0]: file}}


def _is_a_file() -> bool:
    if request.mimetype in _FILE_TYPES:
        return True
    if request.is_json or not raw_body():
        return False
    detail = say(
        "Send a deck's file as the whole body, with Content-Type: text/csv or application/octet-stream. "
        "Send JSON with application/json."
    )
    raise with_status(415, "unsupported_media_type", detail)


@blueprint.post("/decks", endpoint="createDeck", tags=["decks"])
@access(Access.CREATOR)
@lane(Lane.SLOW)
@refusals("invalid_deck")
@blueprint.arguments(DeckFileQuery, location="query")
@blueprint.response(201, DeckSchema)
@blueprint.doc(requestBody=_json_or_file(schemas.NewDeck))
def create_deck(call: Call, **choices: Any) -> Json:
    """Describe a SOLVER deck, as JSON or as a file

    Send a CSV file or a workbook (.xlsx, .ods) with its own type or as `application/octet-stream`. A file
    that could be meant in two ways is refused: `previewDeck` takes it. Decks never change. They are
    unlisted, and reached by id.
    """
    if _is_a_file():
        from tableside.games.solver.decks.preview import read_deck_file  # Loaded when needed, to save memory.

        deck, header_row = read_deck_file(raw_body(), choices)
    else:
        description: Any = Parser().parse(schemas.NewDeck(), location="json")
        deck, header_row = build_deck(description), None
    call.services.decks.add(deck, call.repeatable(""))
    return deck_view(deck, call.language) | ({} if header_row is None else {"header_row": header_row})


@blueprint.post("/decks/previews", endpoint="previewDeck", tags=["decks"])
@access(Access.CREATOR)
@lane(Lane.SLOW)
@refusals("invalid_deck")
@blueprint.arguments(DeckFileQuery, location="query")
@blueprint.response(200, previews.DeckPreview)
@blueprint.doc(requestBody=_json_or_file(previews.DeckChoices))
def create_preview(call: Call, **choices: Any) -> Json:
    """See the deck that a file or a form would make

    Nothing is stored. Send a CSV file or a workbook as for `createDeck`, or send JSON to make choices about
    its columns and rows too. Post the reply's `deck` to `createDeck` to keep it.
    """
    from tableside.games.solver.decks.preview import preview_deck  # Loaded when needed, to save memory.
    from tableside.games.solver.decks.table import file_table, form_table

    if _is_a_file():
        choices["file"] = raw_body()
    else:
        choices |= Parser().parse(previews.DeckChoices(), location="json")
    form = choices.get("form")
    table = form_table(form) if form else file_table(choices["file"], choices)
    preview = preview_deck(table, choices)
    deck, description = preview.deck, preview.description
    return {
        **vars(preview),
        "deck": description | {"name": deck.title} if description and deck else description,
        "result": deck and deck_view(deck, call.language),
        "separator": table.separator,
        "sheets": table.sheets,
        "warnings": [*filter(None, [preview.problem]), *preview.doubts, *preview.notes],
    }
