"""Trials of a rule, and ideas for one."""

from tableside_schemas.fields import LONGEST_TEXT, Body, Lenient, given_id, integer, many, one_of, string
from tableside_schemas.lists import Page
from tableside_schemas.solver.enums import DIFFICULTIES, TRACKS
from tableside_schemas.solver.formulas import formula
from tableside_schemas.solver.rules import LONGEST_TRACK, RuleText

_MOST_IDEAS = 20
_MOST_PLAYS_IN_A_BATCH = 26
_PLAYS = "Both tracks, in the order of play."


class TriedPlay(Body):
    card = given_id("Null if nobody named it.", null=True)
    track = one_of(TRACKS)


class RuleAndPlays(RuleText):
    plays = many(TriedPlay, _PLAYS, most=LONGEST_TRACK)


class Idea(Body):
    exactly_one = (("rule", "formula"),)
    rule = string("Give this or `formula`, which is quicker.", most=LONGEST_TEXT, required=False)
    formula = formula("In place of `rule`.", required=False)


class IdeasAndPlays(Body):
    deck = given_id()
    plays = many(TriedPlay, _PLAYS, most=_MOST_PLAYS_IN_A_BATCH)
    ideas = many(Idea, most=_MOST_IDEAS)


class _Tried(Lenient):
    fits = integer("How many plays the rule explains.")
    misfits = many(integer(), "The positions, from 1, of the plays that it gets wrong.")
    judged = integer("How many plays could be tried. One that depends on an unnamed card cannot.")


class Trial(_Tried):
    reading = string()
    formula = formula()


class TrialOfIdea(_Tried):
    reading = string(null=True)
    formula = formula(null=True)
    problem = string("Why the idea could not be tried.", null=True)


class TrialList(Page):
    items = many(TrialOfIdea, "In the order of `ideas`.")


class RuleIdea(Lenient):
    text = string()
    difficulty = one_of(DIFFICULTIES)


class RuleIdeaList(Page):
    items = many(RuleIdea)
