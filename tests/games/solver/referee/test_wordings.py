"""Model-written wordings, checked against their model-labelled meanings.

The held-out half and the hurried texts were not seen while the templates were written. Keep it so: mend
a misreading among them, but do not study the ones that are missed.
"""

import json
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from tableside.games.solver.referee import accepted, compare, rule_from
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52
from tests.games.solver.referee import core_wordings
from tests.games.solver.referee.grading import any_tracks, expected, laid_tracks
from tests.games.solver.referee.halves import wordings
from tests.games.solver.referee.reading import readings
from tests.games.solver.referee.wordings.case import lines

ALIKE_IN_PLAY = set(lines("alike_in_play.txt"))
MEANINGS = json.loads((Path(__file__).parent / "wordings" / "hurried" / "meanings.json").read_text("utf-8"))


@cache
def verdicts(back, meaning, tracks):
    case = core_wordings.Case(back, meaning, [])
    return [(track, expected(case, track)) for track in tracks(case)]


def share_understood(texts):
    """Each text comes with its readings, and a test of whether a rule is the right one."""
    outcomes, misread = Counter(), []
    for text, (certain, rules), is_right in texts:
        outcomes[right := any(map(is_right, rules[:3]))] += 1
        misread += [text] * (certain and not right)
    assert misread == []
    return outcomes[True] / outcomes.total()


def labelled(pairs):
    for case, text in pairs:
        right = verdicts(case.back, case.meaning, laid_tracks if text in ALIKE_IN_PLAY else any_tracks)
        yield (
            text,
            readings(text),
            lambda rule, right=right: all(accepted(rule, track) == cards for track, cards in right),
        )


def hurried(code):
    for line in lines(f"hurried/{code}.txt"):
        name, text = line.split(" | ", 1)
        meaning = MEANINGS.get(name) or MEANINGS[name.strip("*")]
        deck = SHAPES if meaning["deck"] == SHAPES.id else STANDARD_52
        right = rule_from(deck, meaning["formula"])
        yield (
            text,
            readings(text, deck, code),
            lambda rule, right=right: compare(right, rule).feedback == "solver",
        )


def test_every_core_wording_is_read_or_offered():
    assert (
        share_understood(labelled((case, text) for case in core_wordings.CASES for text in case.wordings))
        == 1
    )


def test_most_held_out_wordings_are_read_or_offered():
    assert share_understood(labelled(wordings("held out"))) >= 0.9


@pytest.mark.parametrize("code", ["en", "de", "es", "fr", "pt"])
def test_most_hurried_texts_are_read_or_offered(code):
    assert share_understood(hurried(code)) >= 0.85


@pytest.mark.long
@pytest.mark.parametrize(("half", "least"), [("seen", 0.95), ("long", 0.6)])
def test_the_other_wordings_are_never_misread(half, least):
    assert share_understood(labelled(wordings(half))) >= least
