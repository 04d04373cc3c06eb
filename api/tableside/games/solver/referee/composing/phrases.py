"""Ready-made tests for a deck, each with a short label for its button."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, Literal

from tableside.core.deck import Deck
from tableside.core.messages import Text, capitalised, say
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature, attributes_of, features_of
from tableside.games.solver.referee.logic.notation import to_json
from tableside.games.solver.referee.logic.pool import patterns
from tableside.games.solver.referee.logic.scene import picks
from tableside.games.solver.referee.wording.claims import attribute_of
from tableside.games.solver.referee.wording.names import names_of
from tableside.games.solver.referee.wording.readback import Wording
from tableside.translation import ENGLISH

Kind = Literal["card", "earlier", "pattern"]
Labelled = Iterator[tuple[Text, f.Formula]]

COMPARED_WITH = {
    1: say("Compared with the last card"),
    2: say("Compared with the card two back"),
    3: say("Compared with the card three back"),
    f.FIRST: say("Compared with the first card"),
}
_MAX_BOUNDS = 13


@dataclass(frozen=True)
class Phrase:
    """`text` is always English, since it is meant to be sent back as part of a typed rule."""

    label: Text
    text: str
    formula: dict[str, Any]


@dataclass(frozen=True)
class PhraseGroup:
    title: Text
    kind: Kind
    phrases: tuple[Phrase, ...]


def phrases(deck: Deck) -> list[PhraseGroup]:
    return list(_groups(deck))


@lru_cache(maxsize=4)
def _groups(deck: Deck) -> tuple[PhraseGroup, ...]:
    wording, groups = Wording(deck), []

    def add(title: Text, kind: Kind, tests: Iterable[tuple[Text, f.Formula]]) -> None:
        found = [Phrase(label, ENGLISH.sentence(wording.claim(test)), to_json(test)) for label, test in tests]
        if found:
            groups.append(PhraseGroup(capitalised(title), kind, tuple(found)))

    for feature in attributes_of(deck):
        add(feature.title, "card", telling(deck, [*kinds(feature), *values(feature), *bounds(feature)]))
    for back in (1, 2):
        add(COMPARED_WITH[back], "card", [*comparisons(deck, back), *(distances(deck) if back == 1 else ())])
    for feature in attributes_of(deck):
        tests = telling(deck, [*kinds(feature), *values(feature), *bounds(feature)])
        add(attribute_of(1, feature.title), "earlier", ((label, f.moved(test, 1)) for label, test in tests))
    add(say("Patterns"), "pattern", repeating(deck))
    return tuple(groups)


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
    if feature.ordered:
        yield from ((say("even"), f.even(prop)), (say("odd"), f.odd(prop)), (say("prime"), f.Prime(prop)))
        yield say("multiple of {number}", number=3), f.Multiple(prop, f.Const(3))


def values(feature: Feature) -> Labelled:
    return ((feature.label(value), f.Among(f.Prop(feature), f.spans_of([value]))) for value in feature.labels)


def bounds(feature: Feature) -> Labelled:
    inner = [(value, feature.label(value)) for value in feature.labels][1:-1] if feature.ordered else []
    inner = inner[:: len(inner) // _MAX_BOUNDS + 1]
    for value, label in inner:
        yield say("{value} or more", value=label), f.Among(f.Prop(feature), ((value, f.ENDLESS),))
    for value, label in inner:
        yield say("{value} or less", value=label), f.Among(f.Prop(feature), ((-f.ENDLESS, value),))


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


def distances(deck: Deck) -> Labelled:
    for feature in varied(deck):
        sides, name = (f.Prop(feature), f.Prop(feature, 1)), feature.title
        for reach in range(1, min(feature.lap // 2, 4) if feature.ordered else 0):
            amount = say("{low} to {high}", low=1, high=reach) if reach > 1 else "1"
            up, down = (f.Step(*sides, way, ((1, reach),), feature.lap) for way in (1, -1))
            yield (
                say("{attribute} within {amount}", attribute=name, amount=reach),
                f.Step(*sides, 0, ((0, reach),)),
            )
            # Translators: Counting goes on from the highest value to the lowest, as from king to ace.
            yield say("{attribute} up {amount}, wrapping", attribute=name, amount=amount), up
            yield say("{attribute} down {amount}, wrapping", attribute=name, amount=amount), down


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
