"""Finds short ways to say a part of a rule, or a set of cards."""

import numpy as np

from tableside.core.deck import Deck
from tableside.referee.logic import formula as f
from tableside.referee.logic.features import MISSING, Flags, attributes_of, features_of
from tableside.referee.logic.grid import alike
from tableside.referee.logic.scene import evaluate, inputs

_MAX_KINDS = 4


def plainest(test: f.Formula, body: f.Formula, deck: Deck) -> f.Formula:
    """`test` may be a long list of cases that was worked out from the rule's `body`."""
    if not isinstance(test, f.And | f.Or | f.Not):
        return test
    props = list(dict.fromkeys(node for node in f.nodes(test) if isinstance(node, f.Prop)))
    if len(props) == 1 and inputs(test) == {props[0].back}:
        mask = evaluate(test, {props[0].back: np.arange(len(deck.cards))})
        return _values(props[0], mask) if mask.any() and not isinstance(test, f.Not) else test
    if len(props) == 2 and not isinstance(test, f.Not):
        later, earlier = sorted(props, key=lambda prop: prop.back)
        candidates: list[f.Formula] = [node for node in f.nodes(body) if isinstance(node, f.Cycle)]
        for feature in features_of(deck):
            if feature.source == later.feature.source:
                sides = f.Prop(feature, later.back), f.Prop(feature, earlier.back)
                tests = [f.Compare(op, *sides) for op in (("=", "<", ">") if feature.ordered else "=")]
                candidates = [*tests, f.different(*sides), *map(f.Not, tests), *candidates]
        for candidate in candidates:
            if alike(candidate, test, len(deck.cards)):
                return candidate
    return f.rebuild(test, lambda inner: plainest(inner, f.TRUE, deck))


def card_set(mask: Flags, deck: Deck) -> f.Formula | None:
    """A short test that picks just these cards, if there is one."""
    kinds: list[f.Formula] = []
    left = mask.copy()
    while left.any():
        if len(kinds) == _MAX_KINDS:
            return None
        test, covered = _widest_kind(int(left.argmax()), mask, deck)
        kinds.append(test)
        left &= ~covered
    return f.any_of(kinds)


def _widest_kind(card: int, mask: Flags, deck: Deck) -> tuple[f.Formula, Flags]:
    """Starts from one card, and lets each attribute in turn take every value that stays inside the mask."""
    features = attributes_of(deck)
    allowed = [feature.of_card == feature.of_card[card] for feature in features]
    for place, feature in enumerate(features):
        others = np.all([np.ones_like(mask), *allowed[:place], *allowed[place + 1 :]], axis=0)
        allowed[place] = ~np.isin(feature.of_card, feature.of_card[others & ~mask])
    tests = [
        _values(f.Prop(one), kept) for one, kept in zip(features, allowed, strict=True) if not kept.all()
    ]
    return f.all_of(tests), np.all(allowed, axis=0)


def _values(prop: f.Prop, mask: Flags) -> f.Formula:
    every = sorted(prop.feature.labels)
    values = sorted(set(prop.feature.of_card[mask].tolist()) & set(every))
    others = sorted(set(every) - set(values))
    takes_missing = MISSING in prop.feature.of_card[mask]
    if takes_missing or (len(others) == 1 and len(values) > 2 and not prop.feature.can_lack):
        return f.Not(f.Among(prop, f.spans_of(others))) if others else f.TRUE
    if prop.feature.ordered and len(values) > 2:
        if values == [value for value in every if value % 2 == values[0] % 2]:
            return f.odd(prop) if values[0] % 2 else f.even(prop)
        if not any(values[0] < other < values[-1] for other in others):
            return f.Among(prop, ((values[0], values[-1]),))
    return f.Among(prop, f.spans_of(values))
