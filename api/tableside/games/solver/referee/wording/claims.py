"""Any simple test as a clause that names its attributes: "this card's cost is at least 2"."""

from collections.abc import Callable, Sequence

from tableside.core.messages import Text, either
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.wording import phrases as p
from tableside.games.solver.referee.wording.names import Name, Names
from tableside.games.solver.referee.wording.phrases import fill

_OPPOSITES = {">": "<=", "<": ">=", ">=": "<", "<=": ">"}


def undenied(test: f.Formula) -> tuple[f.Formula, bool]:
    """The test without its "not", and whether it holds. An opposite takes its place where that is exact."""
    match test:
        case f.Not(f.Multiple(term, f.Const(2))) if not f.can_lack(term):
            return f.Odd(term), True
        case f.Not(f.Compare(op, left, right)) if not f.can_lack(left) and not f.can_lack(right):
            return f.Compare(_OPPOSITES.get(op, "!="), left, right), True
        case f.Not(f.Among(term, ((low, high),))) if not f.can_lack(term) and (low == -f.ENDLESS) != (
            high == f.ENDLESS
        ):
            return f.Among(
                term, ((high + 1, f.ENDLESS) if low == -f.ENDLESS else (-f.ENDLESS, low - 1),)
            ), True
        case f.Not(inner):
            return inner, False
    return test, True


def one_of(names: Sequence[Name]) -> Text:
    return fill(
        p.VALUES,
        english_values=listed_or([name.typed for name in names]),
        values=listed_or([name.bare for name in names]),
    )


def listed_or(items: Sequence[Text]) -> Text:
    return items[0] if len(items) == 1 else either(items)


def number_kind(test: f.Formula) -> str | None:
    if isinstance(test, f.Multiple):
        return "even" if test.of == f.Const(2) else None
    return "odd" if isinstance(test, f.Odd) else "prime" if isinstance(test, f.Prime) else None


def is_within(step: f.Step) -> bool:
    low, high = step.spans[0]
    return len(step.spans) == 1 and low <= 0 <= high < f.ENDLESS


def wrapping(step: f.Step, distance: Text) -> Text:
    return fill(p.WRAPPING, distance=distance) if step.lap else distance


def pieces(spans: f.Spans, feature: Feature | None) -> list[tuple[int, int]]:
    """A short span is said as its values."""
    found = []
    for low, high in spans:
        short = high - low <= 2 and (
            not feature or all(one in feature.labels for one in range(low, high + 1))
        )
        found += [(one, one) for one in range(low, high + 1)] if short else [(low, high)]
    return found


class Claims:
    """`counted` says the cards that pass a test, which may be any formula."""

    def __init__(self, names: Names, counted: Callable[[f.Formula], Text]) -> None:
        self._names = names
        self._counted = counted

    def claim(self, test: f.Formula, holds: bool, after_if: bool = False) -> Text:
        subject, quality = self._split(test)
        return fill(p.VALUE_IS[holds, after_if], value=self.term(subject), quality=quality)

    def _split(self, test: f.Formula) -> tuple[f.Term, Text]:
        match test:
            case f.Among(term, spans):
                feature = term.feature if isinstance(term, f.Prop) else None
                names = self._names.values(feature, spans) if feature else []
                return term, one_of(names) if names else self.numbers(spans, feature)
            case f.Multiple(f.Const(value), of):
                return of, fill(p.VALUE_DIVISOR, number=value)
            case f.Multiple(term) | f.Odd(term) | f.Prime(term) if kind := number_kind(test):
                return term, p.VALUE_KINDS[kind]
            case f.Multiple(term, of):
                return term, fill(p.VALUE_MULTIPLE, number=self.term(of, nested=True))
            case f.Compare(op, left, right):
                return left, fill(p.VALUE_COMPARED[op], other=self.term(right))
            case f.Step(left, right, way, spans):
                within = not way and is_within(test)
                amount = spans[0][1] if within else self.numbers(spans, None)
                phrase = p.VALUE_WITHIN if within else p.VALUE_DISTANT[way]
                return left, wrapping(test, fill(phrase, amount=amount, other=self.term(right)))
        raise TypeError(test)

    def numbers(self, spans: f.Spans, feature: Feature | None) -> Text:
        return listed_or([self.span(low, high, feature) for low, high in pieces(spans, feature)])

    def span(self, low: int, high: int, feature: Feature | None) -> Text:
        least, most = (one_of([self._names.number(feature, end)]) for end in (low, high))
        if low == high:
            return least
        if low == -f.ENDLESS:
            return fill(p.AT_MOST, number=most)
        if high == f.ENDLESS:
            return fill(p.AT_LEAST, number=least)
        return fill(p.FROM_TO if feature else p.TO, low=least, high=most)

    def term(self, term: f.Term, nested: bool = False) -> Text:
        match term:
            case f.Const(value):
                return str(value)
            case f.Prop(feature, back):
                return fill(p.ATTRIBUTE_OF[back], attribute=self._names.attribute(feature))
            case f.Count(test):
                return fill(p.COUNT, cards=self._counted(test))
            case f.Repeats(feature):
                return fill(p.REPEATS, attribute=self._names.attribute(feature))
            case f.Total(feature):
                return fill(p.TOTAL, attribute=self._names.attribute(feature))
            case f.Extreme(feature, highest):
                return fill(p.EXTREMES[highest], attribute=self._names.attribute(feature))
            case f.Arith(op, left, right):
                # Only a row of one sign, such as "a plus b plus c", is clear without brackets.
                in_a_row = not nested and op in p.CALCULATIONS
                one = self.term(left, nested=not (in_a_row and isinstance(left, f.Arith) and left.op == op))
                phrase = p.CALCULATIONS[op] if in_a_row else p.RESULTS[op]
                return fill(phrase, one=one, other=self.term(right, nested=True))
        return p.POSITION
