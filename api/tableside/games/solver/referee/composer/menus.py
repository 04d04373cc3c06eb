"""The choices for each kind of place in a draft. A draft is a formula in which null marks a gap."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from tableside.core.deck import Deck
from tableside.core.messages import Text, capitalised, say
from tableside.games.solver.referee.composer import phrases
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature, attributes_of, features_of
from tableside.games.solver.referee.logic.notation import (
    CALCULATIONS,
    COMPARISONS,
    STEPS,
    feature_json,
    fragment,
)
from tableside.games.solver.referee.wording.names import names_of
from tableside.games.solver.referee.wording.phrases import ATTRIBUTE_OF, CARDS, fill
from tableside.games.solver.referee.wording.sketches import GAP, NUMBER_KINDS, sketch, sketch_range

Choice = dict[str, Any]

_MOST_AT_THE_TOP = 3  # Attributes that get a choice of their own when the composer opens.
_MOST_VALUES = 20  # A longer list of values waits one tap further in.
_ANY_NUMBER = {"label": say("Another number"), "number": True}
_POSITION = {"position": True}
_RANGES: list[Choice] = [
    {"label": sketch_range(GAP, None), "value": {"from": None}},
    {"label": sketch_range(None, GAP), "value": {"to": None}},
    {"label": sketch_range(GAP, GAP), "value": {"from": None, "to": None}},
]


@lru_cache(maxsize=4)
def composer(deck: Deck) -> dict[str, Any]:
    """`outline` says which menu fits each part of a draft."""
    this_card, last_card = _by_attribute(deck, 0), _by_attribute(deck, 1)
    compared = _compared(deck, 1)
    any_card = _put(say("any card"), {"always": True})
    cases = _put(sketch("if"), {"if": None, "then": None, "else": None})
    rest = [_compared(deck, back) for back in (2, 3, f.FIRST)]
    rest += [_position(), _whole_track(deck), _sums(deck), _own_test(), any_card]
    more = _group(say("More"), [_group(CARDS[1], last_card), *rest, _put(say("no card"), {"always": False})])
    small = [_put(str(number), number) for number in range(11)] + [_ANY_NUMBER]
    features = [_put(names_of(deck).label(one), feature_json(one)) for one in features_of(deck)]
    menus = {
        "test": [*_few(CARDS[0], this_card), compared, cases, _patterns(deck), more],
        "condition": [
            *_few(CARDS[1], last_card),
            _group(CARDS[0], this_card),
            compared,
            _group(say("More"), rest),
        ],
        "card": [*this_card, any_card],
        "join": [
            _put(sketch("all"), {"all": [None, None]}, "all", 0),
            _put(sketch("any"), {"any": [None, None]}, "any", 0),
            _put(sketch("not"), {"not": None}, "not"),
            _put(say("only in some cases"), {"if": None, "then": None, "else": None}, "then"),
        ],
        "term": _terms(deck, list(features_of(deck)), small),
        "number": _terms(deck, _numbers(deck), small),
        "kind of number": [_put(label, kind) for kind, label in NUMBER_KINDS.items()],
        "attribute": features,
        "ordered attribute": [_put(one.title, feature_json(one)) for one in _numbers(deck)],
        "amount": small,
        "amounts": [*small, *_RANGES],
    }
    for one in features_of(deck):
        values = [
            _put(one.label(code), one.names.get(code, one.unplaced.get(code, code) if one.ordered else label))
            for code, label in one.labels.items()
        ]
        if one.ordered:
            menus[f"end of {one.name}"] = values[: len(one.placed)] + [_ANY_NUMBER] * one.numeric
        if one.kind != "parity":
            groups = [_put(one.word(name), name) for name in one.groups]
            menus[f"values of {one.name}"] = [*groups, *(_RANGES if one.ordered else ()), *values]
    return {"menus": [{"name": name, "choices": _filled(choices)} for name, choices in menus.items()]}


def _put(label: Text, value: object, *keep: str | int) -> Choice:
    return {"label": label, "value": value, **({"keep": list(keep)} if keep else {})}


def _group(label: Text, choices: Iterable[Choice]) -> Choice:
    return {"label": capitalised(label), "choices": _filled(choices)}


def _filled(choices: Iterable[Choice]) -> list[Choice]:
    return [choice for choice in choices if choice.get("choices") != []]


def _few(label: Text, choices: list[Choice]) -> list[Choice]:
    return choices if len(choices) <= _MOST_AT_THE_TOP else [_group(label, choices)]


def _ready(tests: phrases.Labelled, back: int = 0) -> list[Choice]:
    return [_put(label, fragment(f.moved(test, back) if back else test)) for label, test in tests]


def _numbers(deck: Deck) -> list[Feature]:
    return [feature for feature in attributes_of(deck) if feature.ordered]


def _by_attribute(deck: Deck, back: int) -> list[Choice]:
    groups = []
    for feature in attributes_of(deck):
        value = fragment(f.Prop(feature, back))
        choices = _ready(phrases.telling(deck, phrases.kinds(feature)), back)
        if feature.ordered:
            choices += [_put(span["label"], {"value": value, "in": [span["value"]]}) for span in _RANGES]
        if len(feature.labels) <= _MOST_VALUES:
            choices += _ready(phrases.values(feature), back)
            # Translators: The card has one of two or more values, which the player picks next.
            choices.append(_put(say("one of two or more"), {"value": value, "in": [None, None]}))
        else:
            choices.append(_put(say("one or more values"), {"value": value, "in": [None]}))
        groups.append(
            _group(fill(ATTRIBUTE_OF[back], attribute=feature.title) if back else feature.title, choices)
        )
    return groups


def _compared(deck: Deck, back: int) -> Choice:
    choices = _ready(phrases.comparisons(deck, back))
    for feature in _numbers(deck):
        this, other, name = fragment(f.Prop(feature)), fragment(f.Prop(feature, back)), feature.title
        within = {"value": this, "away_from": other, "by": [{"from": 0, "to": None}]}
        steps = [
            _put(sketch(key, name, CARDS[back], GAP), {"value": this, key: other, "by": [None]})
            for key in STEPS
        ]
        # Translators: At most {amount} higher or lower than an earlier card.
        choices.append(_put(say("{attribute} within {amount}", attribute=name, amount=GAP), within))
        choices.append(_group(say("{attribute} at a distance", attribute=name), steps))
    return _group(phrases.COMPARED_WITH[back], choices)


def _patterns(deck: Deck) -> Choice:
    own = [_put(sketch(key), {key: [None, None]}) for key in ("cycle", "pattern")]
    runs = _put(sketch("runs"), {"runs": None, "length": None})
    return _group(say("Patterns"), [*_ready(phrases.repeating(deck)), *own, runs])


def _position() -> Choice:
    def at(test: dict[str, Any]) -> dict[str, Any]:
        return {"if": {"value": _POSITION, **test}, "then": None}

    choices = [
        _put(say("even and odd positions"), at({"is": "even"}) | {"else": None}),
        _put(say("one card in every …"), at({"multiple_of": None})),
        _put(say("at certain positions"), at({"in": [None]})),
    ]
    return _group(say("Position"), choices)


def _whole_track(deck: Deck) -> Choice:
    choices = []
    for feature in attributes_of(deck):
        this, name = feature_json(feature), feature.title
        repeats = {"value": {"repeats": this}}
        choices.append(
            _put(say("never repeat: {attribute}", attribute=name), {"not": repeats | {"in": [{"from": 1}]}})
        )
        choices.append(
            _put(say("a limit for each {attribute}", attribute=name), repeats | {"lower_than": None})
        )
        if feature.ordered:
            choices += [
                _put(
                    say("highest {attribute} so far", attribute=name),
                    {"value": this, "higher_than": {"highest": this}},
                ),
                _put(
                    say("lowest {attribute} so far", attribute=name),
                    {"value": this, "lower_than": {"lowest": this}},
                ),
            ]
        if feature.numeric:
            total = {"value": {"plus": [{"total": this}, this]}, "multiple_of": None}
            choices.append(_put(say("running total of {attribute}", attribute=name), total))
    return _group(say("The whole track"), choices)


def _sums(deck: Deck) -> Choice:
    choices = []
    for feature in (one for one in attributes_of(deck) if one.numeric):
        sides = [fragment(f.Prop(feature, back)) for back in (0, 1)]
        for key in ("plus", "difference", "times", "gcd"):
            label = sketch(key, *(fill(ATTRIBUTE_OF[back], attribute=feature.title) for back in (0, 1)))
            choices.append(_group(label, _tests_of({key: sides})))
    return _group(say("Sums and products"), choices)


def _tests_of(value: object) -> list[Choice]:
    kinds = [
        _put(sketch("is", GAP, label), {"value": value, "is": kind}) for kind, label in NUMBER_KINDS.items()
    ]
    compared = [_put(sketch(key), {"value": value, key: None}) for key in ("multiple_of", *COMPARISONS)]
    return [*kinds, _put(sketch("in"), {"value": value, "in": [None]}), *compared]


def _own_test() -> Choice:
    steps = [_put(sketch(key, by=GAP), {"value": None, key: None, "by": [None]}) for key in STEPS]
    return _group(say("Any other test"), [*_tests_of(None), *steps])


def _terms(deck: Deck, features: list[Feature], small: list[Choice]) -> list[Choice]:
    def of_card(back: int) -> list[Choice]:
        return [
            _put(fill(ATTRIBUTE_OF[back], attribute=names_of(deck).label(one)), fragment(f.Prop(one, back)))
            for one in features
        ]

    total = ["total"] if any(one.numeric for one in features) else []
    tallies = ("count", "repeats", *total, *(("highest", "lowest") if _numbers(deck) else ()))
    return [
        *_few(CARDS[0], of_card(0)),
        *_few(CARDS[1], of_card(1)),
        _group(say("An earlier card"), [*of_card(2), *of_card(3), *of_card(f.FIRST)]),
        _group(say("A number"), small),
        _put(say("the position"), _POSITION),
        _group(say("The whole track"), [_put(sketch(key), {key: None}) for key in tallies]),
        _group(
            say("A calculation"), [_put(sketch(key), {key: [None, None]}, key, 0) for key in CALCULATIONS]
        ),
    ]
