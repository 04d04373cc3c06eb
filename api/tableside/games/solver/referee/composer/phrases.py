"""Ready-made tests for a deck, each with a short label for its button."""

from collections.abc import Iterable, Iterator
from itertools import islice

from tableside.core.deck import Deck
from tableside.core.messages import Text, say
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature, features_of
from tableside.games.solver.referee.logic.pool import patterns
from tableside.games.solver.referee.logic.scene import picks
from tableside.games.solver.referee.wording.names import names_of

Labelled = Iterator[tuple[Text, f.Formula]]

COMPARED_WITH = {
    1: say("Compared with the last card"),
    2: say("Compared with the card two back"),
    3: say("Compared with the card three back"),
    f.FIRST: say("Compared with the first card"),
}


def telling(deck: Deck, tests: Iterable[tuple[Text, f.Formula]]) -> Labelled:
    """The tests that some cards pass and others fail."""
    cards = len(deck.cards)
    return ((label, test) for label, test in tests if 0 < picks(test, cards).sum() < cards)


def varied(deck: Deck) -> list[Feature]:
    return [feature for feature in features_of(deck) if len(set(feature.of_card.tolist())) > 1]


def kinds(feature: Feature) -> Labelled:
    prop = f.Prop(feature)
    yield from (
        (feature.word(name), f.Among(prop, f.spans_of(members))) for name, members in feature.groups.items()
    )
    if feature.numeric:
        yield from ((say("even"), f.even(prop)), (say("odd"), f.odd(prop)), (say("prime"), f.Prime(prop)))
        yield say("multiple of {number}", number=3), f.Multiple(prop, f.Const(3))


def values(feature: Feature) -> Labelled:
    return ((feature.label(value), f.Among(f.Prop(feature), f.spans_of([value]))) for value in feature.labels)


def comparisons(deck: Deck, back: int) -> Labelled:
    for feature in varied(deck):
        sides, name = (f.Prop(feature), f.Prop(feature, back)), names_of(deck).label(feature)
        # Translators: Buttons. {attribute} has no known gender, so a shape like "{attribute}: same" will do.
        yield say("same {attribute}", attribute=name), f.Compare("=", *sides)
        yield say("different {attribute}", attribute=name), f.different(*sides)
        if feature.ordered:
            yield say("higher {attribute}", attribute=name), f.Compare(">", *sides)
            yield say("lower {attribute}", attribute=name), f.Compare("<", *sides)
            yield say("same or higher {attribute}", attribute=name), f.Compare(">=", *sides)
            yield say("same or lower {attribute}", attribute=name), f.Compare("<=", *sides)


def repeating(deck: Deck) -> Labelled:
    cards = len(deck.cards)
    for feature in varied(deck):
        name = names_of(deck).label(feature)
        for test in islice(patterns(feature, cards), 8):
            if isinstance(test, f.Runs):
                pairs, threes = (
                    say("{attribute} in pairs", attribute=name),
                    say("{attribute} in threes", attribute=name),
                )
                yield pairs if test.length == 2 else threes, test
            elif isinstance(test, f.Cycle | f.Pattern):
                codes = [int(feature.of_card[picks(step, cards).argmax()]) for step in test.steps]
                label = _label(feature, codes[0])
                for code in codes[1:]:
                    label = say("{step} → {next}", step=label, next=_label(feature, code))
                if feature.kind == "parity" and not names_of(deck).only_number:
                    label = say("{attribute}: {steps}", attribute=feature.word(feature.source), steps=label)
                yield label, test


def _label(feature: Feature, code: int) -> Text:
    return feature.label(code) if feature.kind != "parity" else say("odd") if code else say("even")
