"""Shows a draft as labelled parts, each with its place in the JSON, its menu and its edits."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from tableside.core.deck import Deck
from tableside.core.errors import Malformed
from tableside.core.messages import Text, either, say
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Budget, Stop, never
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.logic.notation import CALCULATIONS, STEPS
from tableside.games.solver.referee.logic.parsing import (
    MAX_LISTED,
    MAX_NODES,
    TERMS,
    TESTS,
    BadFormula,
    Parser,
    Place,
)
from tableside.games.solver.referee.rule import rule_of
from tableside.games.solver.referee.wording.readback import Wording
from tableside.games.solver.referee.wording.sketches import GAP, NUMBER_KINDS, sketch, sketch_range

Json = dict[str, Any]

_REMOVE = say("Remove")


def outline(deck: Deck, draft: object, stop: Stop = never) -> Json:
    """A draft of the wrong shape is refused. One with gaps, or with a `problem`, has no formula yet."""
    whole = Place(draft)
    whole.only(("rule", "start", "tests", "terms"))
    outliner = _Outliner(deck, whole, stop)
    parts, edits = [_clearable(outliner.test(whole["rule"]))], []
    if "start" in whole.json:
        start = outliner.test(replace(whole["start"], one_card=True))
        parts.append(_removable(start) | {"role": say("To start")})
    else:
        edits.append(_set(say("Say how to start"), ("start",), None))
    found = {"parts": parts, "edits": edits, "formula": None, "reading": None, "problem": None}
    if outliner.has_gaps:
        return found
    try:
        rule = rule_of(deck, *Parser(deck, whole).rule(), stop)
    except Malformed as refusal:
        return found | {"problem": refusal.cause if isinstance(refusal, BadFormula) else refusal.detail}
    return found | {"formula": rule.formula, "reading": rule.reading}


class _Outliner:
    def __init__(self, deck: Deck, whole: Place, stop: Stop) -> None:
        self.has_gaps = False
        self._parser = partial(Parser, deck, whole)
        self._walk = self._parser()  # Keeps the walk within the limits on a formula.
        self._wording = Wording(deck)
        self._budget = Budget(stop, excuse=say("This rule is too large for the referee to take apart."))

    def test(self, at: Place, menu: str = "test") -> Json:
        at, menu = self._entered(at), "card" if at.one_card else menu
        if at.json is None:
            return self._part(at, menu, GAP)
        match kind := at.kind(TESTS):
            case "test":
                return self.test(self._walk.referred(at, kind), menu) | {"path": list(at.path)}
            case "all" | "any":
                parts, edits = _listed(at, kind, lambda item: self.test(item, menu), collapses=True)
            case "not":
                parts = [_clearable(self.test(at[kind], menu))]
                edits = [_set(say("Remove “not”"), at.path, at.json[kind])]
            case "if":
                parts, edits = self._cases(at)
            case "cycle" | "pattern":
                parts, edits = _listed(
                    at, kind, lambda step: self.test(replace(step, one_card=True)), least=2
                )
            case _:
                return self._simple(at, kind, menu) | {"joins": True}
        return self._part(at, menu, sketch(kind), parts, edits) | {"joins": True, "simple": False}

    def _cases(self, at: Place) -> tuple[list[Json], list[Json]]:
        condition, then = self.test(at["if"], "condition"), _clearable(self.test(at["then"]))
        condition["edits"].append(_set(_REMOVE, at.path, at.json["then"]))
        parts = [condition | {"role": say("if")}, then | {"role": say("then")}]
        if "else" not in at.json:
            return parts, [_set(say("Add “otherwise”"), (*at.path, "else"), None)]
        return [*parts, _removable(self.test(at["else"])) | {"role": say("otherwise")}], []

    def _simple(self, at: Place, kind: str, menu: str) -> Json:
        parts: list[Json] = []
        edits: list[Json] = []
        label: Text = GAP
        if kind == "runs":
            parts, label = (
                [self._attribute(at[kind], "attribute"), self._number(at["length"], None)],
                sketch(kind),
            )
        elif kind != "always":
            terms = "term" if kind in ("in", "same_as", "different_from") else "number"
            subject = self.term(at["value"], terms)
            if kind == "in":
                others, edits = self._values(at, kind, self._feature_of(at["value"]))
            elif kind == "is":
                others = [self._part(at[kind], "kind of number", NUMBER_KINDS.get(_word(at[kind]), GAP))]
            else:
                others = [self.term(at[kind], terms)]
            by, edits = self._distance(at) if kind in STEPS else ([], edits)
            label = sketch(kind, subject["label"], _labels(others), _labels(by) if by else None)
            parts = [subject, *by, *others]
        with suppress(Malformed):
            label = self._wording.phrase(self._parser().test(at))
        return self._part(at, menu, label, parts, edits)

    def _distance(self, at: Place) -> tuple[list[Json], list[Json]]:
        if "by" not in at.json:
            return [], [_set(say("Say by how much"), (*at.path, "by"), [None])]
        parts, edits = self._values(at, "by", None)
        label = say("Do not wrap around") if at.flag("wrap") else say("Wrap around")
        return parts, [*edits, _set(label, (*at.path, "wrap"), not at.flag("wrap"))]

    def term(self, at: Place, menu: str) -> Json:
        at = self._entered(at)
        parts: list[Json] = []
        edits: list[Json] = []
        label: Text = GAP
        kind = at.kind(TERMS) if isinstance(at.json, dict) else ""
        if kind == "term":
            return self.term(self._walk.referred(at, kind), menu) | {"path": list(at.path)}
        if kind in CALCULATIONS:
            parts, edits = _listed(at, kind, lambda item: self.term(item, "number"), collapses=True)
            label = sketch(kind, parts[0]["label"], parts[-1]["label"])
            edits = [] if kind == "difference" else edits
        elif kind == "count":
            parts, label = [self.test(replace(at[kind], one_card=True))], sketch(kind)
        elif kind in ("repeats", "total", "highest", "lowest"):
            attributes = "attribute" if kind == "repeats" else "ordered attribute"
            parts, label = [self._attribute(at[kind], attributes)], sketch(kind)
        with suppress(Malformed):
            label = self._wording.claims.term(self._parser().term(at))
        return self._part(at, menu, label, parts, edits)

    def _feature_of(self, at: Place) -> Feature | None:
        with suppress(Malformed):
            term = self._parser().term(at)
            return term.feature if isinstance(term, f.Prop) and term.feature.kind != "parity" else None
        return None

    def _attribute(self, at: Place, menu: str) -> Json:
        return self._part(
            at, menu, GAP if at.json is None else self._wording.names.label(self._walk.feature(at))
        )

    def _values(self, at: Place, key: str, feature: Feature | None) -> tuple[list[Json], list[Json]]:
        self._walk.count_listed(at, len(at[key].items(1, MAX_LISTED)))
        return _listed(at, key, lambda item: self._value(item, feature))

    def _value(self, at: Place, feature: Feature | None) -> Json:
        menu = f"values of {feature.name}" if feature else "amounts"
        if isinstance(at.json, str):
            labels = {name: feature.label(code) for code, name in feature.names.items()} if feature else {}
            return self._part(at, menu, labels.get(at.json) or (feature.word if feature else str)(_word(at)))
        if not isinstance(at.json, dict):
            return self._number(at, feature) | {"menu": menu}
        at.only(("from", "to"))
        ends = {key: self._number(at[key], feature) for key in ("from", "to") if key in at.json}
        low, high = (ends[key]["label"] if key in ends else None for key in ("from", "to"))
        return self._part(at, menu, sketch_range(low, high), list(ends.values()))

    def _number(self, at: Place, feature: Feature | None) -> Json:
        if feature and feature.ordered:
            return self._part(
                at, f"end of {feature.name}", GAP if at.json is None else feature.label(at.number())
            )
        return self._part(at, "amount", GAP if at.json is None else str(at.number()))

    def _entered(self, at: Place) -> Place:
        self._budget.spend(0)
        return self._walk.entered(at)

    def _part(
        self,
        at: Place,
        menu: str,
        label: Text,
        parts: list[Json] | None = None,
        edits: list[Json] | None = None,
    ) -> Json:
        self.has_gaps |= at.json is None
        place = {"path": list(at.path), "role": None, "label": label, "gap": at.json is None, "menu": menu}
        return place | {"joins": False, "simple": True, "parts": parts or [], "edits": edits or []}


def _listed(
    at: Place, key: str, part_of: Callable[[Place], Json], least: int = 1, collapses: bool = False
) -> tuple[list[Json], list[Json]]:
    """If the list `collapses`, removing one of two items leaves the other in the place of the whole."""
    items = at[key].items(1, max(MAX_NODES, MAX_LISTED))
    parts = list(map(part_of, items))
    for place, part in enumerate(parts):
        if collapses and len(items) == 2:
            part["edits"].append(_set(_REMOVE, at.path, items[1 - place].json))
        elif len(items) > least:
            _removable(part)
        else:
            _clearable(part)
    return parts, [_set(say("Add another"), (*at.path, key, len(items)), None)]


def _set(label: Text, path: tuple[str | int, ...], value: object) -> Json:
    return {"label": label, "path": list(path), "value": value}


def _removable(part: Json) -> Json:
    part["edits"].append({"label": _REMOVE, "path": part["path"], "remove": True})
    return part


def _clearable(part: Json) -> Json:
    part["edits"] += [] if part["gap"] else [_set(_REMOVE, part["path"], None)]
    return part


def _labels(parts: list[Json]) -> Text:
    return either(part["label"] for part in parts)


def _word(at: Place) -> str:
    return at.shown if isinstance(at.json, str) else GAP
