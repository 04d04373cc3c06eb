"""Building and changing rules as the page does: with only the menus and the outline."""

import json
from contextlib import suppress
from copy import deepcopy
from functools import cache, reduce
from operator import getitem
from random import Random

import pytest

from tableside.core.errors import Malformed
from tableside.games.solver.referee import composer, outline, read_rule, rule_from, suggest
from tableside.games.solver.referee.logic.notation import to_json
from tableside.games.solver.referee.logic.pool import pool_of
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52
from tableside.translation import ENGLISH
from tableside_schemas.solver.formulas import Composer, Outline
from tests.games.solver.referee import odd_decks
from tests.games.solver.referee.random_formulas import Formulas, spots
from tests.games.solver.referee.test_reading import manual_examples

ABSENT = object()


def sent(reply):
    return json.loads(ENGLISH.json(reply))


@cache
def menus(deck):
    return {menu["name"]: menu["choices"] for menu in sent(Composer().dump(composer(deck)))["menus"]}


def leaves(choices):
    return [
        leaf
        for choice in choices
        for leaf in (leaves(choice["choices"]) if "choices" in choice else [choice])
    ]


def every(parts):
    return [one for part in parts for one in (part, *every(part["parts"]))]


class Draft:
    def __init__(self, deck, formula=None):
        self.deck, self.json = deck, deepcopy(formula) or {"rule": None}

    @property
    def outline(self):
        return sent(outline(self.deck, self.json))

    @property
    def parts(self):
        return every(self.outline["parts"])

    def edit(self, path, value=None, remove=False, **_):
        holder = reduce(getitem, path[:-1], self.json)
        if remove:
            del holder[path[-1]]
        elif path[-1] == len(holder):
            holder.append(deepcopy(value))
        else:
            holder[path[-1]] = deepcopy(value)

    def choose(self, part, choice):
        old = reduce(getitem, part["path"], self.json)
        self.edit(part["path"], choice["value"])
        if "keep" in choice:
            self.edit(part["path"] + choice["keep"], old)

    def tap(self, *labels, on=None, menu=None):
        part = next(part for part in self.parts if (part["label"] == on if on else part["gap"]))
        choice = {"choices": menus(self.deck)[menu or part["menu"]]}
        for label in labels:
            choice = next(one for one in choice["choices"] if one["label"] == label)
        self.choose(part, choice)

    def build(self, target):
        """Makes each addition that the target has, and fills each gap with the choice most like it."""
        while self.json != target:
            found = outline(self.deck, self.json)
            parts = every(found["parts"])
            edits = found["edits"] + [edit for part in parts for edit in part["edits"]]
            if gap := next((part for part in parts if part["gap"]), None):
                wanted = at(target, gap["path"])
                offered = leaves(menus(self.deck)[gap["menu"]])
                if wanted is ABSENT:
                    self.edit(**gap["edits"][-1])
                elif isinstance(wanted, int) and any("number" in choice for choice in offered):
                    self.edit(gap["path"], wanted)
                else:
                    offered += menus(self.deck)["join"] * (gap["menu"] in ("test", "condition", "card"))
                    fitting = [one for one in offered if "value" in one and leads_to(one["value"], wanted)]
                    assert fitting, f"No choice in “{gap['menu']}” leads to {wanted}"
                    self.choose(gap, max(fitting, key=lambda one: len(str(one["value"]).replace("None", ""))))
            else:
                self.edit(
                    **next(
                        e for e in edits if at(self.json, e["path"]) is ABSENT is not at(target, e["path"])
                    )
                )


def at(value, path):
    with suppress(LookupError, TypeError):
        return reduce(getitem, path, value)
    return ABSENT


def leads_to(value, wanted):
    """Whether filling gaps, adding items, and using the edits that add or remove a key can make it so."""
    if isinstance(value, dict) and isinstance(wanted, dict):
        return value.keys() ^ wanted.keys() <= {"else", "wrap"} and all(
            leads_to(one, wanted.get(key, ABSENT)) for key, one in value.items()
        )
    if isinstance(value, list) and isinstance(wanted, list):
        return len(value) <= len(wanted) and all(map(leads_to, value, wanted))
    return value is None or value == wanted


@pytest.mark.parametrize("deck", [*odd_decks.ALL, odd_decks.JOKERS], ids=lambda deck: deck.id)
def test_the_composer_opens_on_a_few_choices_and_reaches_every_rule_of_the_pool(deck):
    assert len(menus(deck)["test"]) <= 7
    pool = pool_of(deck)
    joined = [rule.body for level in ("easy", "medium", "hard") for rule in suggest(deck, level, 0, 5)]
    for formula in [*pool.tests, *joined]:
        Draft(deck).build(to_json(formula))


def test_the_composer_reaches_every_example_of_the_rule_language():
    for text in manual_examples("What you can write"):
        formula, draft = read_rule(STANDARD_52, text).formula, Draft(STANDARD_52)
        draft.build(formula)
        assert draft.outline["formula"] == formula


def test_the_same_colour_as_the_last_card_takes_two_taps():
    for deck in (STANDARD_52, SHAPES):
        draft = Draft(deck)
        draft.tap("Compared with the last card", "same colour")
        assert draft.outline["formula"] == read_rule(deck, "same colour as the last card").formula


def test_a_typed_rule_is_changed_by_tapping():
    draft = Draft(STANDARD_52, read_rule(STANDARD_52, "spades, or 5 to 9").formula)
    draft.tap("Q", on="9")
    draft.tap("… and …", on="a spade", menu="join")
    assert draft.outline["formula"] is None
    draft.tap("Rank", "even")
    assert draft.outline["reading"] == "An even spade, or a card from 5 to queen."
    draft.edit(**next(part for part in draft.parts if part["label"] == "a spade")["edits"][-1])
    assert draft.outline["reading"] == "An even card, or a card from 5 to queen."


def test_a_whole_draft_that_is_no_rule_says_why():
    draft = Draft(STANDARD_52)
    draft.tap("Patterns", "a cycle that may start anywhere")
    draft.tap("Suit", "red")
    draft.tap("Rank", "even")
    assert (
        draft.outline["problem"] == "Two steps of this cycle share a card. Use a repeating pattern instead."
    )


@pytest.mark.parametrize("deck", [odd_decks.JOKERS, odd_decks.KEYWORDS], ids=lambda deck: deck.id)
def test_any_taps_leave_a_draft_that_can_be_shown(deck):
    random = Random(0)
    for _, rule in Formulas(deck, random).rules(25):
        draft = Draft(deck, rule.formula)
        assert sent(Outline().dump(outline(deck, draft.json))) == draft.outline
        for _ in range(8):
            part = random.choice(draft.parts)
            assert part["edits"] or not part["joins"]
            choices = leaves(menus(deck)[random.choice([part["menu"], *["join"] * part["joins"]])])
            if part["edits"] and random.random() < 0.4:
                draft.edit(**random.choice(part["edits"]))
            elif choices := [choice for choice in choices if "value" in choice]:
                draft.choose(part, random.choice(choices))
        if formula := draft.outline["formula"]:
            assert rule_from(deck, formula).formula == formula


def test_any_json_as_a_draft_is_shown_or_refused():
    random = Random(0)
    formulas, refused = Formulas(STANDARD_52, random), 0
    for _ in range(400):
        draft = deepcopy({"rule": formulas.test(1)})
        holder, key = random.choice(list(spots(draft)))
        holder[key] = random.choice([None, True, 1.5, 10**400, "red", [], {}, [[]], {"test": 0}, {"to": []}])
        try:
            assert sent(outline(STANDARD_52, draft))["parts"]
        except Malformed:
            refused += 1
    assert 100 < refused < 400
