"""Any simple test as a clause that names its attributes: "this card's cost is at least 2"."""

from collections.abc import Callable, Sequence

from tableside.core.messages import Text, either, say, say_in
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.wording.names import Name, Names

CARDS = {
    0: say("this card"),
    1: say("the last card"),
    2: say("the second-to-last card"),
    3: say("the third-to-last card"),
    f.FIRST: say("the first card"),
}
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
    typed, bare = either(name.typed for name in names), either(name.bare for name in names)
    # Translators: Write just {values}. They are a deck's own words or numbers, as in "hearts or spades".
    return say("{english_values}", english_values=typed, values=bare)


def comparison(op: str, other: Text) -> Text:
    match op:
        case "=":
            return say_in("said of a value", "the same as {other}", other=other)
        case "!=":
            return say_in("said of a value", "different from {other}", other=other)
        case ">":
            return say_in("said of a value", "higher than {other}", other=other)
        case "<":
            return say_in("said of a value", "lower than {other}", other=other)
        case ">=":
            return say_in("said of a value", "at least as high as {other}", other=other)
    return say_in("said of a value", "at most as high as {other}", other=other)


def is_within(step: f.Step) -> bool:
    low, high = step.spans[0]
    return len(step.spans) == 1 and low <= 0 <= high < f.ENDLESS


def wrapping(distance: Text) -> Text:
    # Translators: Counting goes on from the highest value to the lowest, as from king to ace.
    return say("{distance}, wrapping around", distance=distance)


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
        value = self.term(subject)
        if after_if and holds:
            return say_in("after “if”", "{value} is {quality}", value=value, quality=quality)
        if after_if:
            return say_in("after “if”", "{value} is not {quality}", value=value, quality=quality)
        if holds:
            # Translators: {value} is such as "this card's rank", "the position" or a sum, of any gender.
            # {quality} is some values, a range, or a message that is "said of a value".
            return say("{value} is {quality}", value=value, quality=quality)
        return say("{value} is not {quality}", value=value, quality=quality)

    def _split(self, test: f.Formula) -> tuple[f.Term, Text]:
        match test:
            case f.Among(term, spans):
                feature = term.feature if isinstance(term, f.Prop) else None
                names = self._names.values(feature, spans) if feature else []
                return term, one_of(names) if names else self.numbers(spans, feature)
            case f.Multiple(f.Const(value), of):
                return of, say_in("said of a value", "a divisor of {number}", number=value)
            case f.Multiple(term, f.Const(2)):
                return term, say_in("said of a value", "even")
            case f.Multiple(term, of):
                return term, say_in(
                    "said of a value", "a multiple of {number}", number=self.term(of, nested=True)
                )
            case f.Odd(term):
                return term, say_in("said of a value", "odd")
            case f.Prime(term):
                return term, say_in("said of a value", "prime")
            case f.Compare(op, left, right):
                return left, comparison(op, self.term(right))
            case f.Step(left, right):
                return left, self.distance(test, self.term(right))
        raise TypeError(test)

    def distance(self, step: f.Step, other: Text) -> Text:
        amount, high = self.numbers(step.spans, None), step.spans[0][1]
        if step.way > 0:
            said = say_in("said of a value", "{amount} higher than {other}", amount=amount, other=other)
        elif step.way < 0:
            said = say_in("said of a value", "{amount} lower than {other}", amount=amount, other=other)
        elif is_within(step):
            said = say_in("said of a value", "within {amount} of {other}", amount=high, other=other)
        else:
            said = say_in("said of a value", "{amount} away from {other}", amount=amount, other=other)
        return wrapping(said) if step.lap else said

    def numbers(self, spans: f.Spans, feature: Feature | None) -> Text:
        return either(self.span(low, high, feature) for low, high in pieces(spans, feature))

    def span(self, low: int, high: int, feature: Feature | None) -> Text:
        least, most = (one_of([self._names.number(feature, end)]) for end in (low, high))
        if low == high:
            return least
        if low == -f.ENDLESS:
            return say("at most {number}", number=most)
        if high == f.ENDLESS:
            return say("at least {number}", number=least)
        if feature:
            # Translators: It follows "is" and "a card", and stands alone on a button.
            return say("from {low} to {high}", low=least, high=most)
        # Translators: A range of plain numbers, also as the {amount} of a distance.
        return say("{low} to {high}", low=least, high=most)

    def term(self, term: f.Term, nested: bool = False) -> Text:
        match term:
            case f.Const(value):
                return str(value)
            case f.Prop(feature, back):
                return attribute_of(back, self._names.attribute(feature))
            case f.Count(test):
                # Translators: {cards} is a plural with no article, as in "red cards".
                return say("the count of {cards} on the main track", cards=self._counted(test))
            case f.Repeats(feature):
                name = self._names.attribute(feature)
                return say("the count of cards of the same {attribute} on the main track", attribute=name)
            case f.Total(feature):
                # Translators: The sum over the main track, without the card being played.
                return say("the total {attribute} so far", attribute=self._names.attribute(feature))
            case f.Extreme(feature, True):
                return say("the highest {attribute} so far", attribute=self._names.attribute(feature))
            case f.Extreme(feature):
                return say("the lowest {attribute} so far", attribute=self._names.attribute(feature))
            case f.Arith(op, left, right):
                said = calculation(op, self.term(left, nested=True), self.term(right, nested=True))
                return bracketed(said) if nested else said
        # Translators: The place on the main track that the card being played would take, from 1.
        return say("the position")


def attribute_of(back: int, attribute: Text) -> Text:
    match back:
        case 0:
            return say("this card's {attribute}", attribute=attribute)
        case 1:
            # Translators: The last card is the latest one on the main track.
            return say("the last card's {attribute}", attribute=attribute)
        case 2:
            return say("the second-to-last card's {attribute}", attribute=attribute)
        case 3:
            return say("the third-to-last card's {attribute}", attribute=attribute)
    return say("the first card's {attribute}", attribute=attribute)


def calculation(op: str, one: Text, other: Text) -> Text:
    match op:
        case "+":
            return say("{one} plus {other}", one=one, other=other)
        case "-":
            return say("{one} minus {other}", one=one, other=other)
        case "*":
            return say("{one} times {other}", one=one, other=other)
        case "mod":
            # Translators: The remainder of a division.
            return say("{one} mod {other}", one=one, other=other)
        case "gap":
            return say("the difference between {one} and {other}", one=one, other=other)
    return say("the greatest common divisor of {one} and {other}", one=one, other=other)


def bracketed(words: Text) -> Text:
    return say("({words})", words=words)
