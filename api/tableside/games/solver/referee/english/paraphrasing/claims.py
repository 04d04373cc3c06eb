"""Checks the remarks that paraphrases took out. One that the reading does not bear out casts doubt on it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise

from tableside.core.messages import say
from tableside.games.solver.referee.english.paraphrasing.draft import Claim
from tableside.games.solver.referee.english.refusals import NotUnderstood
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.scene import inputs

_MAY = r"(?:(?:can|may|could) (?:be )?|is |are )?"
_FORWARDS = re.compile(rf"\s{_MAY}(?:followed by|leads to|goes to)\s", re.IGNORECASE)
_BACKWARDS = re.compile(rf"\s{_MAY}(?:(?:played |go |goes |comes? )?(?:on|after)|follows?)\s", re.IGNORECASE)
_AFTER = re.compile(r"\s*after (.+?)(?:,? (?:you (?:can|may) )?play|,| comes) (.+)", re.IGNORECASE)
_VERDICT = re.compile(
    r"(.+?) (?:all )?(?:(?:is|are) (not )?(?:accepted|allowed|valid|legal|ok)|(?:is|are) (rejected)|pass)\s*",
    re.IGNORECASE,
)
_NEIGHBOUR = re.compile(r"(.+) (?:is|lies) (?:one |1 )?(above|below) (.+)", re.IGNORECASE)
_STEPS = re.compile(r",? then |,|-+>|→|\s-\s")
_GOING_ON = re.compile(r"(?:,? ?(?:\.\.++|…|etc\.?+|and so on)){1,4}+\s*$", re.IGNORECASE)

Read = Callable[[str], f.Formula]


def check(claim: Claim, body: f.Formula, read: Read, context: Context) -> None:
    try:
        holds = _holds(claim, body, read, context)
    except NotUnderstood as error:
        detail = (
            error.detail
            if claim.kind == "worth"
            else say("The referee cannot check this remark. Leave it out.")
        )
        raise NotUnderstood(detail, claim.start) from None
    if not holds:
        of_rule = say("This remark does not fit the rest of the rule, as the referee reads it.")
        of_deck = say("This remark does not fit this deck.")
        raise NotUnderstood(of_deck if claim.kind == "fact" else of_rule, claim.start)


def _holds(claim: Claim, body: f.Formula, read: Read, context: Context) -> bool:
    if claim.kind == "example":
        found = [_VERDICT.fullmatch(one) for one in claim.text.split(" but ")]
        if all(found):
            return all(_is_judged(verdict, body, read, context) for verdict in found if verdict)
        if not claim.text.lower().startswith("no"):
            with suppress(NotUnderstood):
                return all(context.possible(f.And((body, play))) for play in _plays(claim.text, body, read))
        return not context.possible(f.And((body, f.Not(read(claim.text)))))
    test = read(claim.text)
    if claim.kind == "ties":
        compared = [one for one in _simple_tests(body) if {0, 1} <= inputs(one)]
        of_ranks = any(
            isinstance(node, f.Prop) and node.feature.ordered for node in f.nodes(f.all_of(compared))
        )
        return of_ranks and all(context.possible(f.And((one, test))) for one in (body, *compared))
    if claim.kind == "bars":
        return not context.possible(f.And((body, test)))
    return context.possible(test)


def _simple_tests(test: f.Formula) -> list[f.Formula]:
    """What a rule asks for in any of its cases."""
    if isinstance(test, f.If):
        return _simple_tests(test.then) + _simple_tests(test.otherwise)
    if isinstance(test, f.And | f.Or):
        return [one for part in test.tests for one in _simple_tests(part)]
    return [test]


def _is_judged(verdict: re.Match[str], body: f.Formula, read: Read, context: Context) -> bool:
    """ "The 4♠ is accepted" """
    wanted = f.Not(body) if verdict[2] or verdict[3] else body
    named = read(verdict[1].replace(" and ", " or "))
    return all(context.possible(f.And((wanted, one))) for one in _each(named))


def _plays(text: str, body: f.Formula, read: Read) -> Iterator[f.Formula]:
    """Each card that an example names, after the card before it."""
    for texts in _sequences(_GOING_ON.sub("", text)):
        steps = [read(step) for step in texts if step.strip()]
        if not steps or any(inputs(step) != {0} for step in steps):
            raise NotUnderstood(say("An example names cards."), 0)
        yield from _each(steps[0]) if len(steps) == 1 or inputs(body) == {0} else ()
        for place, (before, step) in enumerate(pairwise(steps), start=2):
            there = f.Among(f.Position(), ((place, place),)) if len(steps) > 2 else f.TRUE
            yield from (f.And((f.moved(before, 1), there, one)) for one in _each(step))


def _sequences(text: str) -> list[list[str]]:
    if after := _AFTER.fullmatch(text):
        return [list(after.groups())]
    arrows = [_STEPS.split(pair) for pair in text.split(",")]
    if len(arrows) > 1 and "then" not in text and all(len(pair) == 2 for pair in arrows):
        return arrows
    if beside := _NEIGHBOUR.fullmatch(text):
        return [[beside[3], beside[1]]]
    for link, way in ((_FORWARDS, 1), (_BACKWARDS, -1)):
        if found := link.findall(text):
            pairs = re.split(",|;| and ", text) if len(found) > 1 else [text]
            return [link.split(pair)[::way] for pair in pairs]
    return [_STEPS.split(text)]


def _each(step: f.Formula) -> list[f.Formula]:
    """Of "K, A or 2", every one has to be allowed."""
    if isinstance(step, f.Among) and isinstance(step.term, f.Prop):
        values = [value for value in step.term.feature.labels if f.within(value, step.spans)]
        return [f.Among(step.term, f.spans_of([value])) for value in values]
    return [step]
