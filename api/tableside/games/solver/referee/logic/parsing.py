"""Reads a formula from JSON that anyone may have sent, and checks it against the deck and the limits."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

import numpy as np

from tableside.core.deck import Deck
from tableside.core.errors import Malformed
from tableside.core.messages import Message, either, say
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature, features_of
from tableside.games.solver.referee.logic.judge import checked_size
from tableside.games.solver.referee.logic.notation import CALCULATIONS, COMPARISONS, STEPS
from tableside.games.solver.referee.logic.scene import picks

MAX_NODES = 800
MAX_DEPTH = 96
MAX_LISTED = 2048
LARGEST_NUMBER = 10**9

Path = tuple[str | int, ...]

# The key that says what an object is, and the keys that may stand beside it.
TESTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("all", "any", "not", "always", "cycle", "pattern", "test"), ()),
    "if": ("then", "else"),
    "runs": ("length",),
    **dict.fromkeys(("in", "is", "multiple_of", *COMPARISONS), ("value",)),
    **dict.fromkeys(STEPS, ("value", "by", "wrap")),
}
_FEATURES = dict.fromkeys(("attribute", "parity_of"), ())
TERMS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(_FEATURES, ("back", "first")),
    **dict.fromkeys(("position", "count", "repeats", "total", "highest", "lowest", "term"), ()),
    **dict.fromkeys(CALCULATIONS, ()),
}


class BadFormula(Malformed):
    """`cause` is the sentence without the place, for a player who cannot see the JSON."""

    def __init__(self, cause: Message, path: Path, code: str = "rule_not_understood") -> None:
        place = ".".join(map(str, ("formula", *path)))
        super().__init__(
            code, say("{cause} (At {place}.)", cause=cause, place=place), errors={place: [cause]}
        )
        self.cause = cause


@dataclass(frozen=True)
class Place:
    """Some JSON, and where it stands. `one_card` is set where only the card's own values may be tested."""

    json: Any
    path: Path = ()
    depth: int = 0
    one_card: bool = False

    def __getitem__(self, key: str | int) -> "Place":
        if isinstance(key, str) and key not in self.json:
            raise self.refusal(say("“{key}” is missing.", key=key))
        return Place(self.json[key], (*self.path, key), self.depth, self.one_card)

    @property
    def shown(self) -> str:
        """Short, and safe to encode."""
        if isinstance(self.json, str):
            return self.json[:60].encode(errors="replace").decode()
        return (
            str(self.json) if isinstance(self.json, int | float) and abs(self.json) <= LARGEST_NUMBER else "…"
        )

    def refusal(self, cause: Message) -> BadFormula:
        return BadFormula(cause, self.path)

    def past_limit(self, cause: Message) -> BadFormula:
        return BadFormula(cause, self.path, "rule_too_complex")

    def only(self, keys: Collection[str]) -> None:
        if not isinstance(self.json, dict):
            raise self.refusal(say("An object is needed here."))
        for key in self.json:
            if key not in keys:
                raise self.refusal(say("“{key}” does not belong here.", key=Place(key).shown))

    def kind(self, kinds: dict[str, Any]) -> str:
        kind = next((key for key in kinds if key in self.json), None) if isinstance(self.json, dict) else None
        if kind is None:
            raise self.refusal(say("An object with one of these keys is needed: {keys}.", keys=either(kinds)))
        self.only((kind, *kinds[kind]))
        return kind

    def items(self, least: int, most: int) -> list["Place"]:
        if not isinstance(self.json, list) or not least <= len(self.json) <= most:
            raise self.refusal(
                say("A list of {least} to {most} items is needed here.", least=least, most=most)
            )
        return [self[index] for index in range(len(self.json))]

    def number(self, least: int = -LARGEST_NUMBER, most: int = LARGEST_NUMBER) -> int:
        if type(self.json) not in (int, float) or not least <= self.json <= most or self.json % 1:
            raise self.refusal(
                say("A whole number from {least} to {most} is needed here.", least=least, most=most)
            )
        return int(self.json)

    def flag(self, key: str) -> bool:
        if not isinstance(value := self.json.get(key, False), bool):
            raise self[key].refusal(say("Either true or false is needed here."))
        return value


def from_json(deck: Deck, json: object) -> tuple[f.Formula, f.Formula | None]:
    """The rule's body, and its start clause if it has one."""
    whole = Place(json)
    whole.only(("rule", "start", "tests", "terms"))
    parser = Parser(deck, whole)
    body, start = parser.rule()
    for key in whole.json.keys() & {"tests", "terms"}:
        for entry in whole[key].items(0, MAX_NODES):
            if entry.path not in parser.used:
                raise entry.refusal(say("Nothing refers to this entry."))
    return body, start


class Parser:
    def __init__(self, deck: Deck, whole: Place) -> None:
        self.used: set[Path] = set()
        self._deck = deck
        self._whole = whole
        self._nodes = self._listed = 0

    def rule(self) -> tuple[f.Formula, f.Formula | None]:
        body = self.test(self._whole["rule"])
        if self._whole.json.get("start") is None:
            return body, None
        return body, self.test(replace(self._whole["start"], one_card=True))

    def test(self, at: Place) -> f.Formula:
        at, kind = self.entered(at), at.kind(TESTS)
        match kind:
            case "test":
                return self.test(self.referred(at, kind))
            case "always":
                return f.Truth(at.flag(kind))
            case "all" | "any":
                tests = [self.test(item) for item in at[kind].items(1, MAX_NODES)]
                return f.all_of(tests) if kind == "all" else f.any_of(tests)
            case "not":
                return f.negated(self.test(at[kind]))
            case "if":
                condition, then = self.test(at["if"]), self.test(at["then"])
                return f.If(condition, then, self.test(at["else"]) if "else" in at.json else f.TRUE)
            case "cycle" | "pattern":
                return self._steps(_on_the_track(at)[kind], kind)
            case "runs":
                return f.Runs(self.feature(_on_the_track(at)[kind]), at["length"].number(2, f.HORIZON))
            case "in":
                return self._among(at)
            case "same_as" | "different_from":
                return self._likeness(at, kind)
        return self._number_test(at, kind)

    def term(self, at: Place) -> f.Term:
        at = self.entered(at)
        if isinstance(at.json, int | float):
            return f.Const(at.number())
        match kind := at.kind(TERMS):
            case "term":
                return self.term(self.referred(at, kind))
            case "attribute" | "parity_of":
                return f.Prop(self._named(at[kind], kind), _back(at))
            case "position":
                if not _on_the_track(at).flag(kind):
                    raise at[kind].refusal(say("This can only be true."))
                return f.Position()
            case "count":
                return f.Count(self.test(replace(_on_the_track(at)[kind], one_card=True)))
            case "repeats":
                return f.Repeats(self.feature(_on_the_track(at)[kind]))
            case "total" | "highest" | "lowest":
                feature = _ordered(self.feature(_on_the_track(at)[kind]), at[kind])
                if kind == "total":
                    _for_arithmetic(f.Prop(feature), at[kind])
                return f.Total(feature) if kind == "total" else f.Extreme(feature, kind == "highest")
        operands = at[kind].items(2, 2 if kind == "difference" else MAX_DEPTH)
        # The operands are combined from the left, so the first lies deepest.
        operands = [
            replace(one, depth=one.depth + len(operands) - max(place, 1) - 1)
            for place, one in enumerate(operands)
        ]
        terms = [_for_arithmetic(self._number(one), one) for one in operands]
        return reduce(lambda left, right: f.Arith(CALCULATIONS[kind], left, right), terms)

    def feature(self, at: Place) -> Feature:
        kind = at.kind(_FEATURES)
        return self._named(at[kind], kind)

    def entered(self, at: Place) -> Place:
        self._nodes += 1
        if self._nodes > MAX_NODES:
            raise at.past_limit(say("A rule can have up to {most} tests and terms.", most=MAX_NODES))
        if at.depth >= MAX_DEPTH:
            raise at.past_limit(say("A rule can nest up to {most} deep.", most=MAX_DEPTH))
        return replace(at, depth=at.depth + 1)

    def referred(self, at: Place, kind: str) -> Place:
        entries = self._whole.json.get(kind + "s")
        if not entries or not isinstance(entries, list):
            raise at.refusal(say("The formula has no list “{key}”.", key=kind + "s"))
        entry = self._whole[kind + "s"][at[kind].number(0, len(entries) - 1)]
        self.used.add(entry.path)
        return replace(at, json=entry.json, path=entry.path)

    def _named(self, at: Place, kind: str) -> Feature:
        parity = kind == "parity_of"
        known = {
            one.source if parity else one.name: one
            for one in features_of(self._deck)
            if (one.kind == "parity") == parity
        }
        if isinstance(at.json, str) and at.json in known:
            return known[at.json]
        if parity:
            raise at.refusal(say("This deck has no number called “{name}”.", name=at.shown))
        raise at.refusal(
            say("This deck has no attribute “{name}”. Use {names}.", name=at.shown, names=either(known))
        )

    def _number(self, at: Place) -> f.Term:
        term = self.term(at)
        if isinstance(term, f.Prop):
            _ordered(term.feature, at)
        return term

    def _steps(self, at: Place, kind: str) -> f.Formula:
        steps = tuple(self.test(replace(step, one_card=True)) for step in at.items(2, f.HORIZON))
        checked_size(f.And(steps))
        cards = np.array([picks(step, len(self._deck.cards)) for step in steps])
        if not cards.any(axis=1).all() or (cards == cards[0]).all():
            raise at.refusal(say("A pattern needs two different steps, and cards for each."))
        if kind == "pattern":
            return f.Pattern(steps)
        if cards.sum(axis=0).max() > 1:
            raise at.refusal(say("Two steps of this cycle share a card. Use a repeating pattern instead."))
        return f.Cycle(steps)

    def _among(self, at: Place) -> f.Formula:
        term = self.term(at["value"])
        if not isinstance(term, f.Prop):
            return f.Among(term, self._spans(at["in"], None))
        if term.feature.kind == "parity":
            raise at.refusal(say("A parity can only be compared. Test the number for even or odd."))
        source = term.feature.parent or term.feature
        return f.Among(f.Prop(source, term.back), self._spans(at["in"], term.feature))

    def _likeness(self, at: Place, kind: str) -> f.Formula:
        sides = left, right = self.term(at["value"]), self.term(at[kind])
        kinds = {
            one.feature if isinstance(one, f.Prop) and not one.feature.ordered else None for one in sides
        }
        if len(kinds) > 1:
            raise at.refusal(say("This compares two different attributes."))
        _check_comparable(left, right, at)
        return f.Compare("=", left, right) if kind == "same_as" else f.different(left, right)

    def _number_test(self, at: Place, kind: str) -> f.Formula:
        left = self._number(at["value"])
        if kind == "is":
            for name, test in (("even", f.even), ("odd", f.odd), ("prime", f.Prime)):
                if at.json[kind] == name:
                    return test(_for_arithmetic(left, at["value"]))
            raise at[kind].refusal(say("This can be “even”, “odd” or “prime”."))
        right = self._number(at[kind])
        if kind == "multiple_of":
            return f.Multiple(_for_arithmetic(left, at["value"]), _for_arithmetic(right, at[kind]))
        _check_comparable(left, right, at)
        if kind in COMPARISONS and "by" not in at.json and not at.flag("wrap"):
            return f.Compare(COMPARISONS[kind], left, right)
        step = f.Step(left, right, STEPS[kind], self._spans(at["by"], None))
        if not at.flag("wrap"):
            return step
        if not isinstance(left, f.Prop) or not isinstance(right, f.Prop):
            raise at.refusal(say("Only a distance between two cards can wrap around."))
        return replace(step, lap=left.feature.lap)

    def _spans(self, at: Place, feature: Feature | None) -> f.Spans:
        spans: list[tuple[int, int]] = []
        for item in at.items(1, MAX_LISTED):
            spans += (found := _item(item, feature))
            self.count_listed(item, len(found))
        if (whole := f.merged(spans)) != ((-f.ENDLESS, f.ENDLESS),):
            return whole
        return (-f.ENDLESS, 0), (1, f.ENDLESS)  # A range has an end, or it could not be written again.

    def count_listed(self, at: Place, values: int) -> None:
        self._listed += values
        if self._listed > MAX_LISTED:
            raise at.past_limit(say("A rule can list up to {most} values.", most=MAX_LISTED))


def _item(at: Place, feature: Feature | None) -> f.Spans:
    if isinstance(at.json, dict) and (feature is None or feature.ordered):
        at.only(("from", "to"))
        if not at.json:
            raise at.refusal(say("A range needs “from”, “to” or both."))
        low = at["from"].number() if "from" in at.json else -f.ENDLESS
        high = at["to"].number() if "to" in at.json else f.ENDLESS
        if high < low:
            raise at.refusal(say("This range ends before it begins."))
        return ((low, high),)
    if feature is None:
        return f.spans_of([at.number()])
    if isinstance(at.json, str) and at.json in feature.named:
        return f.spans_of(feature.named[at.json])
    if feature.ordered and type(at.json) in (int, float):
        code = next((code for code, value in feature.unplaced.items() if value == at.json), at.json)
        if code in feature.labels:
            return f.spans_of([int(code)])
    raise at.refusal(
        say(
            "“{attribute}” has no value “{value}” in this deck.",
            attribute=feature.title,
            value=at.shown,
        )
    )


def _back(at: Place) -> int:
    if at.flag("first"):
        at.only((*_FEATURES, "first"))
    back = f.FIRST if at.flag("first") else at["back"].number(0) if "back" in at.json else 0
    if back > f.MAX_BACK:
        raise at["back"].past_limit(say("A rule can look back 1 to {most} cards.", most=f.MAX_BACK))
    if back:
        _on_the_track(at)
    return back


def _on_the_track(at: Place) -> Place:
    if at.one_card:
        raise at.refusal(say("A start clause, a step or a count can only describe one card."))
    return at


def _ordered_words(term: f.Term) -> Feature | None:
    """The term's feature, if its values are words in an order, such as small, medium and large."""
    if isinstance(term, f.Prop | f.Extreme) and term.feature.ordered and not term.feature.numeric:
        return term.feature
    return None


def _for_arithmetic(term: f.Term, at: Place) -> f.Term:
    if feature := _ordered_words(term):
        raise _no_number(feature, at)
    return term


def _check_comparable(left: f.Term, right: f.Term, at: Place) -> None:
    """Words in an order compare with each other, and with no number."""
    if _ordered_words(left) != _ordered_words(right):
        _for_arithmetic(left, at)
        _for_arithmetic(right, at)


def _ordered(feature: Feature, at: Place) -> Feature:
    if not feature.ordered:
        raise _no_number(feature, at)
    return feature


def _no_number(feature: Feature, at: Place) -> BadFormula:
    return at.refusal(say("A number is needed here, and “{attribute}” is not one.", attribute=feature.title))
