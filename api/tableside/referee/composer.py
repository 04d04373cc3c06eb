"""Ready-made phrases from which the page lets a player tap a rule together."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, Literal

from tableside.core.deck import Deck
from tableside.referee.english.vocabulary import vocabulary_of
from tableside.referee.logic import formula as f
from tableside.referee.logic.features import Feature, attributes_of, features_of
from tableside.referee.logic.notation import to_json
from tableside.referee.logic.scene import picks
from tableside.referee.pool import patterns
from tableside.referee.wording.readback import Wording

Kind = Literal["card", "earlier", "pattern"]
Labelled = Iterator[tuple[str, f.Formula]]

_MAX_BOUNDS = 13
_ORDERS = {">": "higher", "<": "lower", ">=": "same or higher", "<=": "same or lower"}


@dataclass(frozen=True)
class Phrase:
    label: str
    text: str
    formula: dict[str, Any]


@dataclass(frozen=True)
class PhraseGroup:
    title: str
    kind: Kind
    phrases: tuple[Phrase, ...]


@lru_cache(maxsize=4)
def _groups(deck: Deck) -> tuple[PhraseGroup, ...]:
    wording, cards = Wording(vocabulary_of(deck)), len(deck.cards)
    groups = []

    def add(title: str, kind: Kind, tests: Iterable[tuple[str, f.Formula]]) -> None:
        found = tuple(Phrase(label, wording.test(test), to_json(test)) for label, test in tests)
        if found:
            groups.append(PhraseGroup(title[0].upper() + title[1:], kind, found))

    simple = {
        feature: [(label, test) for label, test in _values(feature) if 0 < picks(test, cards).sum() < cards]
        for feature in attributes_of(deck)
    }
    varied = [feature for feature in features_of(deck) if len(set(feature.of_card.tolist())) > 1]
    for feature, tests in simple.items():
        add(feature.name, "card", tests)
    for back, title in ((1, "Compared with the last card"), (2, "Compared with the card two back")):
        add(title, "card", (found for feature in varied for found in _comparisons(feature, back, deck)))
    for feature, tests in simple.items():
        add(
            f"The last card's {feature.name}", "earlier", ((label, f.moved(test, 1)) for label, test in tests)
        )
    add("Patterns", "pattern", (found for feature in varied for found in _patterns(feature, deck)))
    return tuple(groups)


def phrases(deck: Deck) -> list[PhraseGroup]:
    return list(_groups(deck))


def _values(feature: Feature) -> Labelled:
    prop = f.Prop(feature)
    yield from ((name, f.Among(prop, f.spans_of(values))) for name, values in feature.groups.items())
    if feature.ordered:
        yield from (("even", f.even(prop)), ("odd", f.Not(f.even(prop))), ("prime", f.Prime(prop)))
        yield "multiple of 3", f.Multiple(prop, f.Const(3))
    yield from ((label, f.Among(prop, f.spans_of([value]))) for value, label in feature.labels.items())
    if feature.ordered:
        inner = list(feature.labels.items())[1:-1]
        inner = inner[:: len(inner) // _MAX_BOUNDS + 1]
        yield from ((f"{label} or more", f.Among(prop, ((value, f.ENDLESS),))) for value, label in inner)
        yield from ((f"{label} or less", f.Among(prop, ((-f.ENDLESS, value),))) for value, label in inner)


def _title(feature: Feature, deck: Deck) -> str:
    twins = sum(other.name == feature.name for other in features_of(deck))
    return f"{feature.source} {feature.name}" if twins > 1 and feature.parent else feature.name


def _comparisons(feature: Feature, back: int, deck: Deck) -> Labelled:
    this, other, name = f.Prop(feature), f.Prop(feature, back), _title(feature, deck)
    yield f"same {name}", f.Compare("=", this, other)
    yield f"different {name}", f.Not(f.Compare("=", this, other))
    if feature.ordered:
        yield from ((f"{word} {name}", f.Compare(op, this, other)) for op, word in _ORDERS.items())
    if feature.ordered and back == 1:
        for reach in range(1, min(feature.lap // 2, 4)):
            yield f"{name} within {reach}", f.Step(this, other, 0, ((0, reach),))
            for way, word in ((1, "up"), (-1, "down")):
                amount = f"1 to {reach}" if reach > 1 else "1"
                yield (
                    f"{name} {word} {amount}, wrapping",
                    f.Step(this, other, way, ((1, reach),), feature.lap),
                )


def _patterns(feature: Feature, deck: Deck) -> Labelled:
    def label(step: f.Formula) -> str:
        return feature.labels[int(feature.of_card[picks(step, len(deck.cards)).argmax()])]

    for test in islice(patterns(feature, len(deck.cards)), 8):
        if isinstance(test, f.Runs):
            yield f"{_title(feature, deck)} in {'pairs' if test.length == 2 else 'threes'}", test
        elif isinstance(test, f.Cycle | f.Pattern):
            owner = f"{feature.source}: " if _title(feature, deck) != feature.name else ""
            yield owner + " → ".join(map(label, test.steps)), test
