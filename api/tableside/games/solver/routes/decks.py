"""The route that shows the deck which a file or the form would make."""

from typing import Any

from tableside.core.table import Json
from tableside.sessions.services.access import Access
from tableside.web.bodies import Parser, raw_body
from tableside.web.call import Call
from tableside.web.deck_files import is_a_file, json_or_file
from tableside.web.deck_view import deck_view
from tableside.web.routing import Blueprint, Lane, access, lane, refusals
from tableside_schemas.decks import DeckFileQuery
from tableside_schemas.solver import deck_previews as previews

blueprint = Blueprint("solver_decks")


@blueprint.post("/decks/previews", endpoint="previewDeck", tags=["decks"])
@access(Access.CREATOR)
@lane(Lane.SLOW)
@refusals("invalid_deck")
@blueprint.arguments(DeckFileQuery, location="query")
@blueprint.response(200, previews.DeckPreview)
@blueprint.doc(requestBody=json_or_file(previews.DeckChoices))
def create_preview(call: Call, **choices: Any) -> Json:
    """See the deck that a file or a form would make

    Nothing is stored. Send a CSV file or a workbook as for `createDeck`, or send JSON to make choices about
    its columns and rows too. Post the reply's `deck` to `createDeck` to keep it.
    """
    # Loaded when first needed, to save memory.
    from tableside.games.solver.decks.preview import preview_deck
    from tableside.games.solver.decks.table import file_table, form_table

    if is_a_file():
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
