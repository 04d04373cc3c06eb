"""Seeded random formulas as JSON, and their meaning by an interpreter that owes nothing to the referee."""

import operator
from functools import reduce
from math import gcd

from tableside.core.errors import Malformed
from tableside.games.solver.referee import rule_from

COMPARISONS = {
    "same_as": operator.eq,
    "different_from": operator.ne,
    "higher_than": operator.gt,
    "lower_than": operator.lt,
    "at_least": operator.ge,
    "at_most": operator.le,
}
CALCULATIONS = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "mod": lambda left, right: left % right if right else left,
    "gcd": gcd,
    "difference": lambda left, right: abs(left - right),
}
CARDS = [{"back": 1}, {"back": 1}, {"back": 1}, {"back": 2}, {"back": 3}, {"first": True}]


class Formulas:
    def __init__(self, deck, random):
        self.deck, self.random = deck, random
        self.numbers = [one for one in deck.attributes if one.ordered]
        self.features = [{"attribute": one.name} for one in deck.attributes]
        self.features += [{"parity_of": one.name} for one in self.numbers]
        families = {group.family for one in deck.attributes for group in one.groups if group.family}
        self.features += [{"attribute": family} for family in sorted(families)]

    def rules(self, count):
        """Formulas that the referee takes, each with its rule."""
        for _ in range(count * 5):
            formula = {"rule": self.test(2)}
            if self.random.random() < 0.2:
                formula["start"] = self.of_card({})
            try:
                rule = rule_from(self.deck, formula)
            except Malformed:
                continue
            yield formula, rule
            if not (count := count - 1):
                return
        raise AssertionError("Too many formulas were refused.")

    def test(self, depth):
        choose = self.random.choice
        if depth and self.random.random() < 0.6:
            a, b, c = (self.test(depth - 1) for _ in range(3))
            earlier = self.of_card(choose(CARDS))
            joined = [{"all": [a, b]}, {"any": [a, b]}, {"all": [a, b, c]}, {"any": [a, b, c]}, {"not": a}]
            return choose([*joined, {"if": a, "then": b}, {"if": choose([a, earlier]), "then": b, "else": c}])
        kinds = [lambda: self.of_card({})] * 3 + [self.likeness, self.of_track]
        return choose(kinds + [self.of_numbers] * 2 * bool(self.numbers))()

    def of_card(self, card):
        one = self.random.choice(self.deck.attributes)
        value = {"attribute": one.name, **card}
        listed = self.random.sample(one.values, min(self.random.choice([1, 1, 2, 3]), len(one.values) - 1))
        tests = [{"in": listed}, *({"in": [group.name]} for group in one.groups)]
        if one.ordered:
            low, high = sorted(self.random.sample(one.values, 2))
            tests += [{"in": [span]} for span in ({"from": high}, {"to": low}, {"from": low, "to": high})]
            tests += [{"is": self.random.choice(["even", "odd", "prime"])}, {"multiple_of": 3}]
        test = {"value": value, **self.random.choice(tests)}
        return {"not": test} if self.random.random() < 0.2 else test

    def likeness(self):
        feature, key = self.random.choice(self.features), self.random.choice(["same_as", "different_from"])
        return {"value": feature, key: feature | self.random.choice(CARDS)}

    def of_numbers(self):
        choose = self.random.choice
        this = {"attribute": choose(self.numbers).name}
        other, order = this | choose(CARDS), choose(list(COMPARISONS))
        by = choose([[1], [1, 2], [{"from": 0, "to": 2}], [{"from": 2}], [{"from": 1, "to": 4}]])
        step = {"value": this, choose(["higher_than", "lower_than", "away_from"]): other, "by": by}
        worked = {choose(["plus", "minus", "times", "gcd", "difference"]): [this, other]}
        return choose(
            [
                {"value": this, order: other},
                {"value": this, order: {choose(["highest", "lowest"]): this}},
                step,
                step | {"wrap": True},
                {"value": worked, **choose([{"is": "even"}, {"is": "odd"}, {"in": [{"from": 3}]}])},
                {"value": {"mod": [this, 3]}, "in": [1]},
                {"value": {"plus": [{"total": this}, this]}, "multiple_of": 3},
            ]
        )

    def of_track(self):
        choose = self.random.choice
        one = choose(self.deck.attributes)
        steps = [
            {"value": {"attribute": one.name}, "in": [value]}
            for value in self.random.sample(one.values, min(choose([2, 3]), len(one.values)))
        ]
        return choose(
            [
                {"cycle": steps},
                {"pattern": [steps[0], *steps]},
                {"runs": choose(self.features), "length": choose([2, 3])},
                {"value": {"repeats": choose(self.features)}, "in": [choose([{"to": 1}, {"from": 1}, 0])]},
                {"value": {"count": self.of_card({})}, "in": [{"to": 2}]},
                {"value": {"position": True}, "is": choose(["even", "odd"])},
            ]
        )


class Meaning:
    """For main tracks of three cards or more, so that no card is missing before the start."""

    def __init__(self, deck, track, card):
        self.deck, self.track, self.card = deck, track, card

    def holds(self, test):
        match test:
            case {"all": tests}:
                return all(map(self.holds, tests))
            case {"any": tests}:
                return any(map(self.holds, tests))
            case {"not": inner}:
                return not self.holds(inner)
            case {"if": condition}:
                branch = test.get("then" if self.holds(condition) else "else")
                return branch is None or self.holds(branch)
            case {"cycle": steps}:
                last = self.of(self.track[-1])
                return any(last.holds(steps[at - 1]) and self.holds(step) for at, step in enumerate(steps))
            case {"pattern": steps}:
                return self.holds(steps[len(self.track) % len(steps)])
            case {"runs": feature, "length": length}:
                key = "same_as" if len(self.track) % length else "different_from"
                return self.holds({"value": feature, key: feature | {"back": 1}})
        value = self.value(test["value"])
        return value is not None and self.passes(value, test)

    def passes(self, value, test):
        if "in" in test:
            return self.listed(value, test["in"])
        if "is" in test:
            prime = value > 1 and all(value % factor for factor in range(2, value))
            return {"even": value % 2 == 0, "odd": value % 2 == 1, "prime": prime}[test["is"]]
        (key,) = test.keys() - {"value", "by", "wrap"}
        if (other := self.value(test[key])) is None:
            return False
        if "by" not in test:
            return value % other == 0 if key == "multiple_of" else COMPARISONS[key](value, other)
        up, down = value - other, other - value
        away = abs(up)
        if test.get("wrap"):
            values = next(
                one.values for one in self.deck.attributes if one.name == test["value"]["attribute"]
            )
            up, down = (way % (values[-1] - values[0] + 1) for way in (up, down))
            away = min(up, down)
        return self.listed({"higher_than": up, "lower_than": down, "away_from": away}[key], test["by"])

    def listed(self, value, items):
        groups = {group.name: group.values for one in self.deck.attributes for group in one.groups}
        return any(
            item.get("from", value) <= value <= item.get("to", value)
            if isinstance(item, dict)
            else value in groups.get(item, [item])
            for item in items
        )

    def value(self, term):
        if isinstance(term, int):
            return term
        if "attribute" in term or "parity_of" in term:
            back = term.get("back")
            return self.feature(
                self.track[0] if "first" in term else self.track[-back] if back else self.card, term
            )
        ((key, inner),) = term.items()
        if key == "position":
            return len(self.track) + 1
        if key == "count":
            return sum(self.of(card).holds(inner) for card in self.track)
        if key in CALCULATIONS:
            values = list(map(self.value, inner))
            return None if None in values else reduce(CALCULATIONS[key], values)
        seen = [value for card in self.track if (value := self.feature(card, inner)) is not None]
        if key == "repeats":
            return None if self.value(inner) is None else seen.count(self.value(inner))
        return sum(seen) if key == "total" else {"highest": max, "lowest": min}[key](seen, default=None)

    def feature(self, card, term):
        if "parity_of" in term:
            return None if (value := card.values[term["parity_of"]]) is None else value % 2
        for one in self.deck.attributes:
            for group in one.groups:
                if group.family == term["attribute"] and card.values[one.name] in group.values:
                    return group.name
        return card.values.get(term["attribute"])

    def of(self, card):
        return Meaning(self.deck, self.track, card)


def spots(value):
    """Each place in some JSON, as its holder and its key."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from spots(value[key])
