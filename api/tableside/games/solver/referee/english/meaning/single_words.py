"""What one describing word, such as "red", "prime" or "4 to 10", says about a card or a number."""

from collections.abc import Sequence
from math import isqrt

from tableside.core.messages import Text, either, say, sentences
from tableside.games.solver.referee.english.refusals import BadParse, each_inserted, each_instead
from tableside.games.solver.referee.english.tokens.deck_words import DeckWords, Named
from tableside.games.solver.referee.english.tokens.numbers import Numerals
from tableside.games.solver.referee.english.tokens.token import Token
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature

_MAX_LISTED = 10_000
_HOW_TO_ORDER = say(
    "To order an attribute, make the deck again and put its values in order, or give them as numbers."
)


def word_test(
    word: Token, deck: DeckWords, back: int = 0, hints: Sequence[Feature] = (), term: f.Term | None = None
) -> f.Formula:
    """`hints` are attributes named nearby, nearest first. Numbers are about the `term`, if there is one."""
    if word.kind == "VALUE":
        if term is not None:
            raise BadParse(say("This word describes a card, and here a number is needed."), word.start)
        named = _chosen(word, hints)
        return f.Among(f.Prop(named.feature, back), f.spans_of(named.values))
    if term is None:
        if word.kind == "NUMS" and (named_numbers := _as_names(word, deck, back, hints)):
            return named_numbers
        labelled = [feature for feature in deck.ordered if f"of:{feature.name}" in word.marks]
        term = f.Prop(numbered(deck, word.start, [*labelled, *hints]), back)
    if word.kind == "KIND":
        return kind_test(word, term)
    a_card = "loose" in word.marks or word.has_attribute
    if a_card and not isinstance(term, f.Prop | f.Extreme):
        raise BadParse(say("This names a card, and here a number is needed."), word.start)
    numerals: Numerals = word.value
    if (
        isinstance(term, f.Arith)
        and term.op == "gap"
        and any(-f.ENDLESS < end < 0 for span in numerals.spans for end in span)
    ):
        raise BadParse(
            say("A difference is never negative. Use “minus”, or “higher” and “lower”."), word.start
        )
    every = (
        isinstance(term, f.Prop)
        and set(numerals.listed) == set(term.feature.labels)
        and "commas" in word.marks
    )
    if every or len(set(numerals.listed)) < len(numerals.listed):
        raise BadParse(say("If these numbers follow each other, start with “repeat”."), word.start)
    if isinstance(term, f.Prop):
        by_label = f"of:{term.feature.name}" in word.marks
        if by_label and not any(f.within(value, numerals.spans) for value in term.feature.labels):
            raise BadParse(say("No card in this deck has such a {name}.", name=term.feature.name), word.start)
        for number in numerals.listed:
            if number not in term.feature.labels:
                detail = say("No card in this deck has the {name} {n}.", name=term.feature.name, n=number)
                raise BadParse(detail, word.start)
    return f.Among(term, numerals.spans)


def numbered(deck: DeckWords, start: int, hints: Sequence[Feature] = ()) -> Feature:
    """The attribute that a number or a comparison is about."""
    for feature in hints:
        if feature.ordered:
            return feature
    if len(deck.ordered) == 1:
        return deck.ordered[0]
    if not deck.ordered:
        raise BadParse(sentences(say("The cards in this deck have no numbers."), _HOW_TO_ORDER), start)
    names = [feature.name for feature in deck.ordered]
    offers = each_inserted(start, [f"{lead}{name} is " for lead in ("", "a card whose ") for name in names])
    raise BadParse(say("Say which number is meant: {names}.", names=either(names)), start, offers)


def has_no_order(feature: Feature) -> Text:
    return sentences(say("The {name} is not a number and has no order.", name=feature.name), _HOW_TO_ORDER)


def attribute(word: Token, hints: Sequence[Feature] = ()) -> Feature:
    options: tuple[Feature, ...] = tuple(one for one in word.value if not one.parent) or word.value
    for hint in hints:
        options = tuple(option for option in options if option.source == hint.source) or options
    if len(options) > 1:
        names = [option.source for option in options]
        wordings = [f"{one.name} of {one.source}" if one.parent else one.name for one in options]
        offers = each_instead(word.start, word.end, wordings)
        raise BadParse(say("Say which is meant: {names}.", names=either(names)), word.start, offers)
    return options[0]


def _chosen(word: Token, hints: Sequence[Feature]) -> Named:
    options: tuple[Named, ...] = word.value
    for hint in hints:
        options = tuple(option for option in options if option.feature.source == hint.source) or options
    if len(options) > 1:
        names = list(dict.fromkeys(option.feature.name for option in options))
        detail = say("More than one thing has this name. Say which is meant: {names}.", names=either(names))
        raise BadParse(detail, word.start, each_inserted(word.end, [f" {name}" for name in names]))
    return options[0]


def _as_names(word: Token, deck: DeckWords, back: int, hints: Sequence[Feature]) -> f.Formula | None:
    """In an attribute that mixes words and digits, the digits are names."""
    numerals: Numerals = word.value
    if numerals.spans != f.spans_of(numerals.listed) or "label" in word.marks:
        return None
    wanted = set(map(str, numerals.listed))
    candidates = hints[:1] or ([] if deck.ordered else deck.attributes)
    fitting = [feature for feature in candidates if wanted <= set(feature.names.values())]
    if len(fitting) != 1:
        return None
    values = (value for value, name in fitting[0].names.items() if name in wanted)
    return f.Among(f.Prop(fitting[0], back), f.spans_of(values))


def kind_test(word: Token, term: f.Term) -> f.Formula:
    match word.value:
        case "even":
            return f.even(term)
        case "odd":
            return f.odd(term)
        case "prime":
            return f.Prime(term)
        case "composite":
            return f.And((f.Not(f.Prime(term)), f.Among(term, ((2, f.ENDLESS),))))
    limit = f.magnitude(term)
    if limit > _MAX_LISTED:
        raise BadParse(say("This number can grow too large to test in that way."), word.start)
    if word.value == "square":
        values = [root * root for root in range(isqrt(limit) + 1)]
    elif word.value == "power":
        values = [1 << power for power in range(limit.bit_length())]
    else:
        values = [0, 1]
        while values[-1] < limit:
            values.append(values[-1] + values[-2])
    if isinstance(term, f.Prop):
        values = [value for value in values if value in term.feature.labels] or values
    return f.Among(term, f.spans_of(values))
