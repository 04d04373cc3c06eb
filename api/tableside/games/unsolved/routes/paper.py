"""The routes that set up and score a chapter which is played without the app."""

from tableside.core.table import Json
from tableside.games.unsolved.rules.cards import DECK, chapter_setup
from tableside.games.unsolved.rules.scoring import score_sheets
from tableside.sessions.services.access import Access
from tableside.web.call import Call
from tableside.web.routing import Blueprint, access, counted, refusals
from tableside_schemas.scores import Scores
from tableside_schemas.unsolved.boxes import BoxQuery
from tableside_schemas.unsolved.chapters import ChapterSetup
from tableside_schemas.unsolved.sheets import ScoreSheets

blueprint = Blueprint("unsolved_paper", path_parameters={"number": counted("The chapter.")})


@blueprint.get("/decks/unsolved/chapters/<int:number>", endpoint="getChapterSetup", tags=["decks"])
@access(Access.OPEN)
@refusals("deck_not_found")
@blueprint.arguments(BoxQuery, location="query")
@blueprint.response(200, ChapterSetup)
def get_chapter_setup(call: Call, number: int, deck: str = DECK.id) -> Json:
    """Read how to build a chapter of Unsolved"""
    return chapter_setup(call.services.decks.for_game(deck, DECK.game), number)


@blueprint.post("/scores", endpoint="scoreSheets", tags=["records"])
@access(Access.OPEN)
@blueprint.arguments(ScoreSheets)
@blueprint.response(200, Scores)
def just_score(call: Call, sheets: list[Json], right_answers: list[int] | None = None) -> Json:
    """Score a chapter of Unsolved that was played without the app

    Nothing is stored.
    """
    return score_sheets(sheets, right_answers)
