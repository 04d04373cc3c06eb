"""SOLVER's rule language, apart from any session."""

from typing import get_args

from tableside.core.deck import Deck
from tableside.core.table import Json
from tableside.games.solver.match import Difficulty
from tableside.resources.call import Call
from tableside.resources.operation import Resource
from tableside.resources.paging import page
from tableside.services.access import Access
from tableside.services.refereeing import Referee
from tableside_schemas import rules as schemas

resource = Resource("rules", "SOLVER's automatic referee. These routes keep no session state.")
_SUGGESTIONS = 6


@resource.operation(
    "POST /rules/readings",
    "readRule",
    Access.OPEN,
    body=schemas.RuleText,
    reply=schemas.Reading,
    refusals="deck_not_found rule_not_understood rule_too_complex",
)
def read_rule(call: Call, deck: str, rule: str) -> Json:
    """Read a rule back in plain words"""
    referee = Referee()
    return referee.reading(referee.rule(_deck(call, deck), rule))


@resource.operation(
    "POST /rules/verdicts",
    "judgeCards",
    Access.OPEN,
    body=schemas.RuleAndTrack,
    reply=schemas.Verdicts,
    refusals="deck_not_found card_not_found rule_not_understood rule_too_complex",
)
def judge_cards(call: Call, deck: str, rule: str, main_track: list[str]) -> Json:
    """List the cards that a rule accepts after a track"""
    referee = Referee()
    return {"accepted": referee.accepted(referee.rule(_deck(call, deck), rule), main_track)}


@resource.operation(
    "POST /rules/comparisons",
    "compareRules",
    Access.OPEN,
    body=schemas.RuleAndGuess,
    reply=schemas.Comparison,
    refusals="deck_not_found card_not_found rule_not_understood rule_too_complex",
)
def compare_rules(call: Call, deck: str, rule: str, guess: str, plays: list[Json] | None = None) -> Json:
    """Compare a guess with a rule, exactly"""
    pairs = None if plays is None else [(play["card"], play["track"]) for play in plays]
    referee, cards = Referee(), _deck(call, deck)
    return referee.comparison(referee.rule(cards, rule), referee.rule(cards, guess), pairs)


@resource.operation(
    "GET /rules/suggestions",
    "suggestRules",
    Access.OPEN,
    query=schemas.SuggestionQuery,
    reply=schemas.SuggestionList,
    refusals="deck_not_found rule_too_complex",
)
def suggest_rules(
    call: Call, deck: str, difficulty: Difficulty | None = None, seed: int | None = None
) -> Json:
    """Suggest rules for a deck"""
    referee, levels = Referee(), (difficulty,) if difficulty else get_args(Difficulty)
    return page(
        {"rule": rule.text, "formula": rule.formula, "difficulty": level}
        for level in levels
        for rule in referee.suggestions(_deck(call, deck), level, seed, _SUGGESTIONS // len(levels))
    )


@resource.operation(
    "GET /rules/phrases",
    "listPhrases",
    Access.OPEN,
    query=schemas.DeckQuery,
    reply=schemas.PhraseGroupList,
    refusals="deck_not_found",
)
def list_phrases(call: Call, deck: str) -> Json:
    """List the phrases that a rule can be built from by tapping

    With A and B of kind `card` and E of kind `earlier`, these always read, also nested: `(A) and (B)`,
    `(A) or (B)`, `not (A)`, `if E then (A), otherwise (B)`. A `pattern` is a whole rule.
    """
    return page(Referee().phrases(_deck(call, deck)))


def _deck(call: Call, id: str) -> Deck:
    return call.services.decks.for_game(id, "solver")
