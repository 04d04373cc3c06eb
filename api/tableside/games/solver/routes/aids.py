"""Help with thinking of a rule, apart from any session: trials, the composer and ideas."""

from tableside.core.deck import Deck
from tableside.core.errors import Malformed
from tableside.core.table import Json
from tableside.games.solver.routes.rules import solver_deck
from tableside.games.solver.rules.ideas import IDEAS
from tableside.games.solver.services.refereeing import Referee
from tableside.sessions.services.access import Access
from tableside.web.call import Call
from tableside.web.paging import page
from tableside.web.routing import Blueprint, Lane, access, lane, refusals
from tableside_schemas.solver import aids as schemas
from tableside_schemas.solver import formulas
from tableside_schemas.solver.rules import DeckQuery

blueprint = Blueprint("solver_aids")
_UNTRIED: Json = {"reading": None, "formula": None, "fits": 0, "misfits": [], "judged": 0}


@blueprint.post("/rules/trials", endpoint="tryRule", tags=["rules"])
@access(Access.OPEN)
@lane(Lane.REFEREE)
@refusals("deck_not_found", "card_not_found", "rule_not_understood", "rule_too_complex")
@blueprint.arguments(schemas.RuleAndPlays)
@blueprint.response(200, schemas.Trial)
def try_rule(
    call: Call, deck: str, plays: list[Json], rule: str | None = None, formula: object = None
) -> Json:
    """Try a rule on the cards that were played

    Each card is judged after the main track as it really lay.
    """
    referee, cards = Referee(call.language, for_a_table=False), solver_deck(call, deck)
    return referee.trial(referee.rule(cards, rule, formula), _pairs(cards, plays))


@blueprint.post("/rules/trial-batches", endpoint="tryRules", tags=["rules"])
@access(Access.OPEN)
@lane(Lane.REFEREE)
@refusals("deck_not_found", "card_not_found")
@blueprint.arguments(schemas.IdeasAndPlays)
@blueprint.response(200, schemas.TrialList)
def try_rules(call: Call, deck: str, plays: list[Json], ideas: list[Json]) -> Json:
    """Try several rules on the same cards

    It counts as one request against the rate limit. An idea that is no rule does not spoil the others.
    """
    referee, cards = Referee(call.language, for_a_table=False), solver_deck(call, deck)
    pairs = _pairs(cards, plays)

    def tried(idea: Json) -> Json:
        try:
            rule = referee.rule(cards, idea.get("rule"), idea.get("formula"))
            return {**referee.trial(rule, pairs), "problem": None}
        except Malformed as refusal:
            return {**_UNTRIED, "problem": refusal.detail}

    return page(map(tried, ideas))


@blueprint.get("/rules/composer", endpoint="getComposer", tags=["rules"])
@access(Access.OPEN)
@lane(Lane.REFEREE)
@refusals("deck_not_found")
@blueprint.arguments(DeckQuery, location="query")
@blueprint.response(200, formulas.Composer)
def get_composer(call: Call, deck: str) -> Json:
    """Read the menus that a formula can be built from by tapping

    Begin with the draft `{"rule": null}`. `outlineRule` says which menu fits each part of it.
    """
    return Referee(call.language, for_a_table=False).composer(solver_deck(call, deck))


@blueprint.post("/rules/outlines", endpoint="outlineRule", tags=["rules"])
@access(Access.OPEN)
@lane(Lane.REFEREE)
@refusals("deck_not_found", "rule_not_understood", "rule_too_complex")
@blueprint.arguments(formulas.DraftOfRule)
@blueprint.response(200, formulas.Outline)
def outline_rule(call: Call, deck: str, draft: Json) -> Json:
    """Show a draft of a formula as parts that can be changed"""
    return Referee(call.language, for_a_table=False).outline(solver_deck(call, deck), draft)


@blueprint.get("/rules/ideas", endpoint="listRuleIdeas", tags=["rules"])
@access(Access.OPEN)
@blueprint.response(200, schemas.RuleIdeaList)
def list_rule_ideas(call: Call) -> Json:
    """List ideas for a rule that suit any cards

    They are for a Master with no deck in the app. The referee cannot read them.
    """
    return page({"text": text, "difficulty": level} for level, ideas in IDEAS.items() for text in ideas)


def _pairs(deck: Deck, plays: list[Json]) -> list[tuple[str | None, str]]:
    return [
        (None if play.get("card") is None else deck.card(play["card"]).id, play["track"]) for play in plays
    ]
