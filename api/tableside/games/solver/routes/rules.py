"""SOLVER's rule language, apart from any session."""

from typing import get_args

from tableside.core.deck import Deck
from tableside.core.table import Json
from tableside.games.solver.rules.match import Difficulty
from tableside.games.solver.services.refereeing import Referee
from tableside.sessions.services.access import Access
from tableside.web.call import Call
from tableside.web.paging import page
from tableside.web.routing import Blueprint, Lane, access, lane, refusals
from tableside_schemas.solver import rules as schemas

blueprint = Blueprint("rules", "SOLVER's automatic referee. These routes keep no session state.")
_SUGGESTIONS = 6


@blueprint.post("/rules/readings", endpoint="readRule")
@access(Access.OPEN)
@lane(Lane.REFEREE)
@refusals("deck_not_found", "rule_not_understood", "rule_too_complex")
@blueprint.arguments(schemas.RuleText)
@blueprint.response(200, schemas.Reading)
def read_rule(call: Call, deck: str, rule: str | None = None, formula: object = None) -> Json:
    """Read a rule back in plain words"""
    referee = Referee(call.language, for_a_table=False)
    return referee.reading(referee.rule(solver_deck(call, deck), rule, formula))


@blueprint.post("/rules/verdicts", endpoint="judgeCards")
@access(Access.OPEN)
@lane(Lane.REFEREE)
@refusals("deck_not_found", "card_not_found", "rule_not_understood", "rule_too_complex")
@blueprint.arguments(schemas.RuleAndTrack)
@blueprint.response(200, schemas.Verdicts)
def judge_cards(
    call: Call, deck: str, main_track: list[str], rule: str | None = None, formula: object = None
) -> Json:
    """List the cards that a rule accepts after a track"""
    referee = Referee(call.language, for_a_table=False)
    return {"accepted": referee.accepted(referee.rule(solver_deck(call, deck), rule, formula), main_track)}


@blueprint.post("/rules/comparisons", endpoint="compareRules")
@access(Access.OPEN)
@lane(Lane.SLOW)
@refusals("deck_not_found", "card_not_found", "rule_not_understood", "rule_too_complex")
@blueprint.arguments(schemas.RuleAndGuess)
@blueprint.response(200, schemas.Comparison)
def compare_rules(
    call: Call,
    deck: str,
    rule: str | None = None,
    formula: object = None,
    guess: str | None = None,
    guess_formula: object = None,
    plays: list[Json] | None = None,
) -> Json:
    """Compare a guess with a rule, exactly"""
    pairs = None if plays is None else [(play["card"], play["track"]) for play in plays]
    referee, cards = Referee(call.language, for_a_table=False), solver_deck(call, deck)
    return referee.comparison(
        referee.rule(cards, rule, formula), referee.rule(cards, guess, guess_formula), pairs
    )


@blueprint.get("/rules/suggestions", endpoint="suggestRules")
@access(Access.OPEN)
@lane(Lane.SLOW)
@refusals("deck_not_found", "rule_too_complex")
@blueprint.arguments(schemas.SuggestionQuery, location="query")
@blueprint.response(200, schemas.SuggestionList)
def suggest_rules(
    call: Call, deck: str, difficulty: Difficulty | None = None, seed: int | None = None
) -> Json:
    """Suggest rules for a deck"""
    referee, levels = (
        Referee(call.language, for_a_table=False),
        (difficulty,) if difficulty else get_args(Difficulty),
    )
    return page(
        {"rule": rule.text, "reading": rule.reading, "formula": rule.formula, "difficulty": level}
        for level in levels
        for rule in referee.suggestions(solver_deck(call, deck), level, seed, _SUGGESTIONS // len(levels))
    )


def solver_deck(call: Call, id: str) -> Deck:
    return call.services.decks.for_game(id, "solver")
