"""The routes that write and list a team's clues."""

from typing import Any

from tableside.core.table import Json
from tableside.games.unsolved.routes.chapters import CHAPTER
from tableside.games.unsolved.rules import clues
from tableside.sessions.services.access import Access
from tableside.sessions.services.writes import Written
from tableside.web.call import Call
from tableside.web.paging import page
from tableside.web.routing import SESSION, Blueprint, access, counted, refusals
from tableside_schemas.unsolved import clues as schemas

blueprint = Blueprint(
    "unsolved_clues",
    game="unsolved",
    path_parameters={"number": counted("The chapter."), "clue_id": {"description": "The `id` of a clue."}},
)
TAGS = ["unsolved"]


@blueprint.get(f"{SESSION}/clues", endpoint="listClues", tags=TAGS)
@access(Access.SEAT)
@blueprint.arguments(schemas.ClueQuery, location="query")
@blueprint.response(200, schemas.ClueList)
def list_clues(
    call: Call, chapter: int | None = None, card: str | None = None, team: str | None = None
) -> Json:
    """List the clues that the caller may read

    Its own teams' in the chapter in play, and every team's in a chapter that is scored. They come by
    chapter, in the order they were written.
    """
    return page(call.read(clues.read_clues, chapter, card, team))


@blueprint.post(f"{CHAPTER}/clues", endpoint="addClue", tags=TAGS)
@access(Access.SEAT)
@refusals("card_not_in_chapter")
@blueprint.arguments(schemas.NewClue)
@blueprint.response(201, schemas.WrittenClue)
def add_clue(call: Call, number: int, **clue: Any) -> Written:
    """Write a clue

    It needs the team's seat, and is not a move.
    """
    return call.play(clues.add_clue, number, **clue)


@blueprint.patch(f"{CHAPTER}/clues/<clue_id>", endpoint="updateClue", tags=TAGS)
@access(Access.SEAT)
@refusals("card_not_in_chapter", "reworded_meanwhile")
@blueprint.arguments(schemas.ClueChange)
@blueprint.response(200, schemas.WrittenClue)
def update_clue(call: Call, number: int, clue_id: str, **changes: Any) -> Written:
    """Change a clue

    Only its team can. A field that is left out stays as it is.
    """
    return call.play(clues.change_clue, number, clue_id, **changes)


@blueprint.delete(f"{CHAPTER}/clues/<clue_id>", endpoint="removeClue", tags=TAGS)
@access(Access.SEAT)
@blueprint.response(200, schemas.WrittenClue)
def remove_clue(call: Call, number: int, clue_id: str) -> Written:
    """Remove a clue

    Only its team can.
    """
    return call.play(clues.remove_clue, number, clue_id)
