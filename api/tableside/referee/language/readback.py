"""Says a rule in plain words that read as the same rule."""

import numpy as np

from tableside.referee.language.vocabulary import Named, Vocabulary
from tableside.referee.logic import formula as f
from tableside.referee.logic.features import Feature, Flags
from tableside.referee.logic.scene import evaluate, inputs

_CARDS = {0: "this card", 1: "the last card", f.FIRST: "the first card"}
_ORDERS = {">": "higher than", "<": "lower than", ">=": "at least as high as", "<=": "at most as high as"}
_FLIPPED = {">": "<=", "<": ">=", ">=": "<", "<=": ">"}
_SIGNS = {"+": "plus", "-": "minus", "*": "times", "mod": "mod"}
_MAX_KINDS = 4


def _listed(words: list[str]) -> str:
    return " or ".join([", ".join(words[:-1]), words[-1]]) if len(words) > 1 else words[0]


class Wording:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def sentence(self, test: f.Formula) -> str:
        text = self.test(test)
        return f"{text[0].upper()}{text[1:]}."

    def opening(self, test: f.Formula) -> str:
        if isinstance(test, f.Truth):
            return "Any card may start." if test.value else "No card may start."
        return f"Start with a card where {self._inner(test, f.Formula)}."

    def test(self, test: f.Formula) -> str:
        match test:
            case f.Truth(value):
                return "any card is allowed" if value else "no card is allowed"
            case f.And(tests) | f.Or(tests):
                return (" and " if isinstance(test, f.And) else " or ").join(map(self._inner, tests))
            case f.If(condition, then, otherwise):
                rest = (
                    self.test(otherwise) if isinstance(otherwise, f.If | f.Truth) else self._clause(otherwise)
                )
                return f"if {self._clause(condition)}, then {self._clause(then)}; otherwise {rest}"
            case f.Cycle(steps):
                return f"cards cycle {', '.join(map(self._step, steps))}, starting anywhere"
            case f.Pattern(steps):
                return f"cards repeat the pattern {', '.join(map(self._step, steps))}, from the start"
            case f.Runs(feature, length):
                return f"the {self._name(feature)} changes every {length} cards"
            case f.Not(inner):
                return self._simple(inner, holds=False) or f"not ({self.test(inner)})"
        return self._simple(test, holds=True)

    def _clause(self, test: f.Formula) -> str:
        return self.test(test) if isinstance(test, f.And | f.Or) else self._inner(test)

    def _inner(self, test: f.Formula, *compound: type[f.Formula]) -> str:
        """In brackets wherever its words could run into its neighbours'."""
        text = self.test(test)
        plain = not isinstance(test, (f.And, f.Or, f.If, f.Cycle, f.Pattern, f.Runs, *compound))
        return text if plain and not any(word in text for word in (" or ", ",", "not (")) else f"({text})"

    def _step(self, test: f.Formula) -> str:
        """A word or two if there are such words."""
        words = [self._word(one) for one in (test.tests if isinstance(test, f.And) else (test,))]
        return words[0] if len(words) == 1 and words[0] else f"({self.test(test)})"

    def _word(self, test: f.Formula) -> str:
        holds = not isinstance(test, f.Not)
        inner = test.test if isinstance(test, f.Not) else test
        if isinstance(inner, f.Among) and isinstance(inner.term, f.Prop):
            names = self._names(inner.term.feature, inner.spans)
            if len(names) == 1 and self._unique(names[0]):
                return names[0] if holds else f"non-{names[0]}"
        if len(self.vocabulary.ordered) == 1 and inner == f.even(f.Prop(self.vocabulary.ordered[0])):
            return "even" if holds else "odd"
        return ""

    def _unique(self, name: str) -> bool:
        entry = self.vocabulary.entries.get(tuple(name.split(" ")))
        return entry is not None and len(entry.options) == 1

    def _simple(self, test: f.Formula, holds: bool) -> str:
        verb = "is" if holds else "is not"
        match test:
            case f.Among(term, spans):
                return self._among(term, spans, holds)
            case f.Multiple(term, f.Const(2)):
                return f"{self._term(term)} is {'even' if holds else 'odd'}"
            case f.Multiple(term, of):
                return f"{self._term(term)} {verb} a multiple of {self._term(of)}"
            case f.Prime(term):
                return f"{self._term(term)} {verb} prime"
            case f.Compare("=", left, right):
                return f"{self._term(left)} is {'the same as' if holds else 'different from'} {self._term(right)}"
            case f.Compare(op, left, right):
                return f"{self._term(left)} is {_ORDERS[op if holds else _FLIPPED[op]]} {self._term(right)}"
            case f.Step(left, right, way, spans, lap):
                way_words = {1: "higher than", -1: "lower than", 0: "away from"}[way]
                amount = self._spans(spans, None)
                if not way and len(spans) == 1 and spans[0][0] <= 0 and spans[0][1] < f.ENDLESS:
                    amount, way_words = f"within {spans[0][1]}", "of"
                wrap = ", wrapping around" if lap else ""
                return f"{self._term(left)} {verb} {amount} {way_words} {self._term(right)}{wrap}"
        return ""

    def _among(self, term: f.Term, spans: f.Spans, holds: bool) -> str:
        verb = "is" if holds else "is not"
        if not isinstance(term, f.Prop):
            return f"{self._term(term)} {verb} {self._spans(spans, None)}"
        names = self._names(term.feature, spans)
        if not names:
            return f"{self._term(term)} {verb} {self._spans(spans, term.feature)}"
        if len(names) == 1 and self._unique(names[0]) and names[0] in term.feature.groups:
            noun = f"a {names[0]} card" if term.feature.ordered else names[0]
            return f"{self._card(term.back)} {verb} {noun}"
        return f"{self._term(term)} {verb} {_listed(names)}"

    def _names(self, feature: Feature, spans: f.Spans) -> list[str]:
        """Empty for numbers that no group names."""
        values = frozenset(value for value in feature.labels if f.within(value, spans))
        for name, members in feature.groups.items():
            if members == values and spans == f.spans_of(values):
                return [self.vocabulary.spelled(name, Named(feature, values, group=True))]
        return [
            self.vocabulary.spelled(name, Named(feature, frozenset({value})))
            for value, name in feature.names.items()
            if value in values
        ]

    def _spans(self, spans: f.Spans, feature: Feature | None) -> str:
        def number(value: int) -> str:
            return self.vocabulary.numeral(feature, value) if feature else str(value)

        words = []
        for low, high in spans:
            if low == -f.ENDLESS or high == f.ENDLESS:
                words.append(f"at most {number(high)}" if low == -f.ENDLESS else f"at least {number(low)}")
            elif (
                high - low > 2
                or (feature and not {low, high} <= set(feature.labels))
                or (feature and high - low == 2 and low + 1 not in feature.labels)
            ):
                words.append(f"from {number(low)} to {number(high)}" if feature else f"{low} to {high}")
            else:
                words += map(number, range(low, high + 1))
        return _listed(words)

    def _card(self, back: int) -> str:
        return _CARDS.get(back, f"the card {back} back")

    def _name(self, feature: Feature) -> str:
        name = "parity" if feature.kind == "parity" else self.vocabulary.spelled(feature.name, feature)
        if feature.parent and len(self.vocabulary.quoted["[" + feature.name]) > 1:
            return f"{name} of {self._name(feature.parent)}"
        return name

    def _term(self, term: f.Term, nested: bool = False) -> str:
        match term:
            case f.Const(value):
                return str(value)
            case f.Prop(feature, back) if back in _CARDS:
                return f"{self._card(back)}'s {self._name(feature)}"
            case f.Prop(feature, back):
                return f"the {self._name(feature)} of {self._card(back)}"
            case f.Count(test):
                word = self._word(test)
                return f"the count of {f'{word} cards' if word else f'cards ({self.test(test)})'} on the main track"
            case f.Repeats(feature):
                return f"the count of cards of the same {self._name(feature)} on the main track"
            case f.Total(feature):
                return f"the total {self._name(feature)} so far"
            case f.Arith(op, left, right):
                sides = self._term(left, nested=True), self._term(right, nested=True)
                text = (
                    f"the difference between {sides[0]} and {sides[1]}"
                    if op == "gap"
                    else f" {_SIGNS[op]} ".join(sides)
                )
                return f"({text})" if nested else text
        return "the position"

    def tidy(self, test: f.Formula) -> f.Formula:
        """A test on one attribute of one card, as a plain list of values."""
        props = {node for node in f.nodes(test) if isinstance(node, f.Prop)}
        if len(props) != 1 or len(inputs(test)) != 1 or not isinstance(test, f.And | f.Or):
            return test
        prop = props.pop()
        mask = evaluate(test, {prop.back: np.arange(self.vocabulary.cards)})
        return _values(prop, mask) if mask.any() else test

    def cards(self, mask: Flags) -> f.Formula | None:
        """A short test that picks just these cards, if there is one."""
        kinds: list[f.Formula] = []
        left = mask.copy()
        while left.any():
            if len(kinds) == _MAX_KINDS:
                return None
            test, covered = self._widest_kind(int(left.argmax()), mask)
            kinds.append(test)
            left &= ~covered
        return f.any_of(kinds)

    def _widest_kind(self, card: int, mask: Flags) -> tuple[f.Formula, Flags]:
        """Starts from one card, and lets each attribute in turn take every value that stays inside the mask."""
        features = self.vocabulary.attributes
        allowed = [feature.of_card == feature.of_card[card] for feature in features]
        for place, feature in enumerate(features):
            others = np.all([np.ones_like(mask), *allowed[:place], *allowed[place + 1 :]], axis=0)
            allowed[place] = ~np.isin(feature.of_card, feature.of_card[others & ~mask])
        tests = [
            _values(f.Prop(one), kept) for one, kept in zip(features, allowed, strict=True) if not kept.all()
        ]
        return f.all_of(tests), np.all(allowed, axis=0)


def _values(prop: f.Prop, mask: Flags) -> f.Formula:
    values = set(prop.feature.of_card[mask].tolist()) & set(prop.feature.labels)
    others = set(prop.feature.labels) - values
    if (
        prop.feature.ordered
        and values == {value for value in prop.feature.labels if value % 2 == min(values) % 2}
        and len(values) > 2
    ):
        return f.Not(f.even(prop)) if min(values) % 2 else f.even(prop)
    if len(others) == 1 and len(values) > 2:
        return f.Not(f.Among(prop, f.spans_of(others)))
    return f.Among(prop, f.spans_of(values))
