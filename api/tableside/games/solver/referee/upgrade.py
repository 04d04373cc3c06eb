"""Keeps the meaning of a rule that was stored in format 1 or 2.

Where a rule looked back past the start of the track, those formats accepted a card only if some choice of the
missing cards allowed it. So "higher than the last card" refused an opening ace. The upgrade writes that out.
"""

from contextlib import suppress
from math import prod
from typing import Any

import numpy as np

from tableside.core.deck import Deck
from tableside.core.errors import Malformed
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import MISSING, Flags, attributes_of
from tableside.games.solver.referee.logic.grid import along
from tableside.games.solver.referee.logic.judge import Judge
from tableside.games.solver.referee.logic.notation import to_json
from tableside.games.solver.referee.logic.parsing import from_json
from tableside.games.solver.referee.logic.scene import Input, evaluate
from tableside.games.solver.referee.wording.summaries import values_test

_MOST_WORK = 300_000_000  # Those formats took no rule that needed more work.


def with_explicit_start(deck: Deck, formula: Any) -> Any:
    """A formula that means the same today, or that cannot be read, comes back as it is."""
    with suppress(Malformed):
        body, start = written = from_json(deck, formula)
        judge = Judge(len(deck.cards), body, start)
        if judge.depth > 1 and not judge.tallies:
            # The second and third card had the same check, which no start clause reaches.
            ever = _could_follow(judge, range(1, f.HORIZON + 1))
            seconds = judge.verdicts(np.arange(judge.cards, dtype=np.int16)[:, None], np.arange(judge.cards))
            if (seconds & ~ever).any():
                body = f.all_of([body, _card_set(ever, deck)])
                judge = Judge(judge.cards, body, start)
        if start is None and ((opening := _could_follow(judge, range(1))) != judge.opening).any():
            start = _card_set(opening, deck)
        if (body, start) != written:
            return to_json(*from_json(deck, to_json(body, start)))
    return formula


def _could_follow(judge: Judge, lengths: range) -> Flags:
    """The cards that the rule accepts after some track of one of these lengths, whatever its cards."""
    choices: dict[Input, Any] = {back: cards for back, cards in judge.examples.items() if back > 0}
    scene: dict[Input, Any] = dict.fromkeys(judge.tallies, 0)
    for tally in judge.tallies:
        if isinstance(tally, f.Extreme):
            values = tally.feature.placed
            choices[tally] = np.array([values[0] - 1, *values, values[-1] + 1])
    if 0 not in lengths:
        choices[f.FIRST] = judge.examples.get(f.FIRST, judge.examples[0][:1])
        choices[f.Position()] = np.array(lengths if f.Position() in judge.views else [0]) + 1
    scene[f.Position()] = 1
    if prod(map(len, choices.values())) * len(judge.examples[0]) * judge.size > _MOST_WORK:
        return np.ones(judge.cards, dtype=bool)
    scene |= {read: along(values, axis, len(choices)) for axis, (read, values) in enumerate(choices.items())}
    verdicts: dict[Any, bool] = {}
    kinds = list(zip(judge.labels[0], judge.labels.get(f.FIRST, judge.labels[0]), strict=True))
    for card, kind in enumerate(kinds):
        if kind not in verdicts:
            for tally in judge.tallies:
                if isinstance(tally, f.Repeats):
                    scene[tally] = MISSING if tally.feature.of_card[card] == MISSING else 0
            verdicts[kind] = bool(evaluate(judge.body, {f.FIRST: card, **scene, 0: card}).any())
    return np.array([verdicts[kind] for kind in kinds])


def _card_set(mask: Flags, deck: Deck) -> f.Formula:
    """A test that picks just these cards. Each kind is one card, widened an attribute at a time."""
    features, kinds, left = attributes_of(deck), [], mask.copy()
    while left.any():
        allowed = [feature.of_card == feature.of_card[left.argmax()] for feature in features]
        for place, feature in enumerate(features):
            others = np.all([np.ones_like(mask), *allowed[:place], *allowed[place + 1 :]], axis=0)
            allowed[place] = ~np.isin(feature.of_card, feature.of_card[others & ~mask])
        narrowed = ((one, kept) for one, kept in zip(features, allowed, strict=True) if not kept.all())
        kinds.append(f.all_of(values_test(f.Prop(one), kept) for one, kept in narrowed))
        left &= ~np.all(allowed, axis=0)
    return f.any_of(kinds)
