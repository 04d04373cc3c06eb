"""The routes that read, judge, compare, try, suggest and build a rule, apart from any session."""

from typing import get_args

from tableside.core.deck import Deck
from tableside.core.errors import Malformed
from tableside.core.table import Json
from tableside.games.solver.rules.ideas import IDEAS
from tableside.games.solver.rules.match import Difficulty
from tableside.games.solver.services.refereeing import Referee
from tableside.sessions.services.access import Access
from tableside.web.call import Call
from tableside.web.paging import page
from tableside.web.routing import Blueprint, Lane, access, lane, refusals
from tableside_schemas.solver import aids, formulas
from tableside_schemas.solver import rules as schemas

blueprint = Blueprint("rules", "SOLVER's automatic referee. These routes keep no session state.")
_SUGGESTIONS = 6
_UNTRIED: Json = {"reading": None, "formula": None, "fits": 0, "misfits": [], "judged": 0}


@blueprint.post("/rules/readings", endpoint="readRule")
@access(Access.OPEN)
@lane(Lane.REFEREE)
@refusals("deck_not_found", "rule_not_understood", "rule_too_complex")
@blueprint.arguments(schemas.RuleText)
@blueprint.response(200, schemas.Reading)
def read_rule(call: Call, deck: str, rule: str | None = None, formula: object = None) -> Json:
    """Read a rule back in plain words"""
    referee = _referee(call)
    return referee.reading(referee.rule(_deck(call, deck), rule, formula))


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
    referee = _referee(call)
    return {"accepted": referee.accepted(referee.rule(_deck(call, deck), rule, formula), main_track)}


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
    referee, cards = _referee(call), _deck(call, deck)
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
    referee, levels = _referee(call), (difficulty,) if difficulty else get_args(Difficulty)
    return page(
        {"rule": rule.text, "reading": rule.reading, "formula": rule.formula, "difficulty": level}
        for level in levels
        for rule in referee.suggestions(_deck(call, deck), level, seed, _SUGGESTIONS // len(levels))
    )


@blueprint.post("/rules/trials", endpoint="tryRule")
@access(Access.OPEN)
@lane(Lane.REFEREE)
@refusals("deck_not_found", "card_not_found", "rule_not_understood", "rule_too_complex")
@blueprint.arguments(aids.RuleAndPlays)
@blueprint.response(200, aids.Trial)
def try_rule(
    call: Call, deck: str, plays: list[Json], rule: str | None = None, formula: object = None
) -> Json:
    """Try a rule on the cards that were played

    Each card is judged after the main track as it really lay.
    """
    referee, cards = _referee(call), _deck(call, deck)
    return referee.trial(referee.rule(cards, rule, formula), _pairs(cards, plays))


@blueprint.post("/rules/trial-batches", endpoint="tryRules")
@access(Access.OPEN)
@lane(Lane.REFEREE)
@refusals("deck_not_found", "card_not_found")
@blueprint.arguments(aids.IdeasAndPlays)
@blueprint.response(200, aids.TrialList)
def try_rules(call: Call, deck: str, plays: list[Json], ideas: list[Json]) -> Json:
    """Try several rules on the same cards

    It counts as one request against the rate limit. An idea that is no rule does not spoil the others.
    """
    referee, cards = _referee(call), _deck(call, deck)
    pairs = _pairs(cards, plays)

    def tried(idea: Json) -> Json:
        try:
            rule = referee.rule(cards, idea.get("rule"), idea.get("formula"))
            return {**referee.trial(rule, pairs), "problem": None}
        except Malformed as refusal:
            return {**_UNTRIED, "problem": refusal.detail}

    return page(map(tried, ideas))


@blueprint.get("/rules/composer", endpoint="getComposer")
@access(Access.OPEN)
@lane(Lane.REFEREE)
@refusals("deck_not_found")
@blueprint.arguments(schemas.DeckQuery, location="query")
@blueprint.response(200, formulas.Composer)
def get_composer(call: Call, deck: str) -> Json:
    """Read the menus that a formula can be built from by tapping

    Begin with the draft `{"rule": null}`. `outlineRule` says which menu fits each part of it.
    """
    return _referee(call).composer(_deck(call, deck))


@blueprint.post("/rules/outlines", endpoint="outlineRule")
@access(Access.OPEN)
@lane(Lane.REFEREE)
@refusals("deck_not_found", "rule_not_understood", "rule_too_complex")
@blueprint.arguments(formulas.DraftOfRule)
@blueprint.response(200, formulas.Outline)
def outline_rule(call: Call, deck: str, draft: Json) -> Json:
    """Show a draft of a formula as parts that can be changed"""
    return _referee(call).outline(_deck(call, deck), draft)


@blueprint.get("/rules/ideas", endpoint="listRuleIdeas")
@access(Access.OPEN)
@blueprint.response(200, aids.RuleIdeaList)
def list_rule_ideas(call: Call) -> Json:
    """List ideas for a rule that suit any cards

    They are for a Master with no deck in the app. The referee cannot read them.
    """
    return page({"text": text, "difficulty": level} for level, ideas in IDEAS.items() for text in ideas)


def _pairs(deck: Deck, plays: list[Json]) -> list[tuple[str | None, str]]:
    return [
        (None if play.get("card") is None else deck.card(play["card"]).id, play["track"]) for play in plays
    ]


def _referee(call: Call) -> Referee:
    return Referee(call.language, for_a_table=False)


def _deck(call: Call, id: str) -> Deck:
    return call.services.decks.for_game(id, "solver")
