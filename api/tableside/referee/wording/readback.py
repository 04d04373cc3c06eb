"""Says a rule in plain words that read as the same rule."""

import re

from tableside.referee.english.pieces import folded
from tableside.referee.english.vocabulary import Named, Vocabulary
from tableside.referee.logic import formula as f
from tableside.referee.logic.features import Feature

_CARDS = {
    0: "this card",
    1: "the last card",
    2: "the second-to-last card",
    3: "the third-to-last card",
    f.FIRST: "the first card",
}
_ORDERS = {">": "higher than", "<": "lower than", ">=": "at least as high as", "<=": "at most as high as"}
_FLIPPED = {">": "<=", "<": ">=", ">=": "<", "<=": ">"}
_FOLDS = {"gap": "the difference between", "gcd": "the greatest common divisor of"}
_SIGNS = {"+": "plus", "-": "minus", "*": "times", "mod": "mod"}


def _listed(words: list[str]) -> str:
    return " or ".join([", ".join(words[:-1]), words[-1]]) if len(words) > 1 else words[0]


class Wording:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def sentence(self, test: f.Formula) -> str:
        return re.sub(r"^\(*[a-z]", lambda start: start[0].upper(), self.test(test)) + "."

    def opening(self, test: f.Formula) -> str:
        if isinstance(test, f.Truth):
            return "Any card may start." if test.value else "No card may start."
        first = f.moved(test, f.FIRST)
        return f"To start, {f'({self.test(first)})' if isinstance(first, f.If) else self.test(first)}."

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
            case f.Cycle((one, other)):
                return f"cards alternate between {self._step(one)} and {self._step(other)}, starting anywhere"
            case f.Cycle(steps):
                return f"cards cycle {', '.join(map(self._step, steps))}, starting anywhere"
            case f.Pattern(steps):
                return f"cards repeat {', '.join(map(self._step, steps))}, from the start"
            case f.Runs(feature, length):
                return f"the {self._name(feature)} changes every {length} cards"
            case f.Not(inner):
                return self._simple(inner, holds=False) or f"not ({self.test(inner)})"
        return self._simple(test, holds=True)

    def _clause(self, test: f.Formula) -> str:
        text = self.test(test)
        return (
            text
            if isinstance(test, f.And | f.Or) or (isinstance(test, f.Among) and "," not in text)
            else self._inner(test)
        )

    def _inner(self, test: f.Formula) -> str:
        """In brackets wherever its words could run into its neighbours'."""
        text = self.test(test)
        plain = not isinstance(test, f.And | f.Or | f.If | f.Cycle | f.Pattern | f.Runs)
        return text if plain and not any(word in text for word in (" or ", ",", "not (")) else f"({text})"

    def _step(self, test: f.Formula) -> str:
        """A word or two if there are such words."""
        word = self._word(test)
        if (
            not isinstance(test, f.Among)
            or not isinstance(test.term, f.Prop)
            or not test.term.feature.ordered
        ):
            return word or f"({self.test(test)})"
        if word:
            return f"{word} cards"
        short = len(self.vocabulary.ordered) == 1
        return f"({self._spans(test.spans, test.term.feature) if short else self.test(test)})"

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
            case f.Multiple(f.Const(value), of):
                return f"{self._term(of)} {verb} a divisor of {value}"
            case f.Multiple(term, f.Const(2)):
                return f"{self._term(term)} is {'even' if holds else 'odd'}"
            case f.Multiple(term, of):
                return f"{self._term(term)} {verb} a multiple of {self._term(of, nested=True)}"
            case f.Odd(term):
                return f"{self._term(term)} {verb} odd"
            case f.Compare("!=", left, right):
                return f"{self._term(left)} {verb} different from {self._term(right)}"
            case f.Prime(term):
                return f"{self._term(term)} {verb} prime"
            case f.Compare("=", left, right):
                likeness = "the same as" if holds else "different from"
                return f"{self._term(left)} is {likeness} {self._term(right)}"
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
        if not holds and len(spans) == 1 and (spans[0][0] == -f.ENDLESS or spans[0][1] == f.ENDLESS):
            low, high = spans[0]
            return self._among(
                term, ((high + 1, f.ENDLESS) if low == -f.ENDLESS else (-f.ENDLESS, low - 1),), True
            )
        if not isinstance(term, f.Prop):
            return f"{self._term(term)} {verb} {self._spans(spans, None)}"
        names = self._names(term.feature, spans)
        if not names:
            return f"{self._term(term)} {verb} {self._spans(spans, term.feature)}"
        if len(names) == 1 and self._unique(names[0]) and names[0] in term.feature.groups:
            noun = f"a {names[0]} card" if term.feature.ordered else names[0]
            return f"{_CARDS[term.back]} {verb} {noun}"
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

    def _name(self, feature: Feature) -> str:
        name = "parity" if feature.kind == "parity" else self.vocabulary.spelled(feature.name, feature)
        if feature.parent and len(self.vocabulary.quoted["[" + folded(feature.name)]) > 1:
            return f"{name} of {self._name(feature.parent)}"
        return name

    def _term(self, term: f.Term, nested: bool = False) -> str:
        match term:
            case f.Const(value):
                return str(value)
            case f.Prop(feature, back):
                return f"{_CARDS[back]}'s {self._name(feature)}"
            case f.Count(test):
                word = self._word(test)
                cards = f"{word} cards" if word else f"cards ({self.test(test)})"
                return f"the count of {cards} on the main track"
            case f.Repeats(feature):
                return f"the count of cards of the same {self._name(feature)} on the main track"
            case f.Total(feature):
                return f"the total {self._name(feature)} so far"
            case f.Extreme(feature, highest):
                return f"the {'highest' if highest else 'lowest'} {self._name(feature)} so far"
            case f.Arith(op, left, right):
                sides = self._term(left, nested=True), self._term(right, nested=True)
                text = (
                    f"{_FOLDS[op]} {' and '.join(sides)}" if op in _FOLDS else f" {_SIGNS[op]} ".join(sides)
                )
                return f"({text})" if nested else text
        return "the position"
