"""SOLVER's rule language, apart from any session."""

from collections.abc import Sequence
from typing import ClassVar

from tableside_schemas.fields import (
    LONGEST_TEXT,
    Body,
    Lenient,
    flag,
    given_id,
    many,
    nested,
    one_of,
    query_integer,
    string,
    strings,
)
from tableside_schemas.lists import Page
from tableside_schemas.solver.enums import DIFFICULTIES, FEEDBACK, TRACKS
from tableside_schemas.solver.formulas import formula

LONGEST_TRACK = 512


class RuleText(Body):
    exactly_one: ClassVar[Sequence[tuple[str, str]]] = (("rule", "formula"),)
    deck = given_id()
    rule = string("Give this or `formula`.", most=LONGEST_TEXT, required=False)
    formula = formula("In place of `rule`.", required=False)


class Reading(Lenient):
    reading = string("The rule in plain words, which read as the same rule.")
    formula = formula("The whole meaning, with the start clause.")
    parts = strings("Its simple tests, which feedback counts.")
    warnings = strings()


class RuleAndTrack(RuleText):
    main_track = many(given_id(), "Card ids, oldest first.", most=LONGEST_TRACK)


class Verdicts(Lenient):
    accepted = strings("Every card of the deck that could come next, played or not.")


class Play(Body):
    card = given_id()
    track = one_of(TRACKS)


class RuleAndGuess(RuleText):
    exactly_one = (("rule", "formula"), ("guess", "guess_formula"))
    guess = string("Give this or `guess_formula`.", most=LONGEST_TEXT, required=False)
    guess_formula = formula("In place of `guess`.", required=False)
    plays = many(
        Play,
        "The cards so far. Giving them asks for `from_here` equivalence.",
        most=LONGEST_TRACK,
        required=False,
    )


class Counterexample(Lenient):
    main_track = strings()
    card = string("After that track, the rule and the guess disagree on this card.")
    rule_accepts = flag()
    playable = flag("False if the search for one that the deck can really lay ran out of budget.")


class MatchedPart(Lenient):
    rule = string("A part of the rule.")
    guess = string("The part of the guess that counted for it.")


class Comparison(Lenient):
    feedback = one_of(FEEDBACK)
    matched = many(MatchedPart, "The parts that counted. Empty for `none` and `solver`.")
    counterexample = nested(Counterexample, "A shortest one. Null if the two are equivalent.", null=True)


class DeckQuery(Lenient):
    deck = given_id("A SOLVER deck.")


class SuggestionQuery(DeckQuery):
    difficulty = one_of(DIFFICULTIES, "By default, some of each.", required=False)
    seed = query_integer("The same seed gives the same rules. By default, random.", (-(2**63), 2**63 - 1))


class Suggestion(Lenient):
    rule = string("In English, as it could be typed.")
    reading = string("The same in the reply's language.")
    formula = formula()
    difficulty = one_of(DIFFICULTIES)


class SuggestionList(Page):
    items = many(Suggestion)
