"""In the pseudo-language, nothing that a player reads has an English word."""

import json
import re
from random import Random

import pytest

from tableside.games.solver import referee
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52
from tableside.translation import ENGLISH, language
from tests.contract import examples
from tests.games.solver.referee import odd_decks
from tests.games.solver.referee.random_formulas import Formulas
from tests.games.solver.referee.ready_made import ready_made
from tests.languages.pseudo import CODE, english_in
from tests.support.contract import ROOT, operation_at
from tests.support.tables import NAMES, Phone

PRINTED = ("Unsolved: Hunt for the Truth", "SOLVER", "Solver!")
ENGLISH_REPLIES = {"getOpenApi", "exportSession", "listPlayLinks"}
ENGLISH_FIELDS = {"suggestRules": "rule", "getComposer": "name", "outlineRule": "menu"}
"""They are sent back, or name a menu."""


def strings(value, skipped=()):
    if isinstance(value, dict):
        value = [inner for key, inner in value.items() if key not in skipped]
    if isinstance(value, list):
        return [text for inner in value for text in strings(inner, skipped)]
    return [value] if isinstance(value, str) else []


class Reader:
    """Looks at each reply for words that no request has sent. Codes have no space and no capital."""

    def __init__(self):
        self.own, self.english, self.read = [*PRINTED, *NAMES], set(), 0

    def __call__(self, method, path, body, status, media_type, parsed):
        self.own += [*strings(body), path]
        name = operation_at(method, path.partition("?")[0])
        if status < 400 and (name in ENGLISH_REPLIES or "json" not in media_type):
            return
        skipped = ("data", "body", "title" if status >= 400 else ENGLISH_FIELDS.get(name))
        for text in strings(parsed, skipped):
            if " " in text or re.fullmatch(r"[A-Z][a-z]+\W?", text):
                self.read += 1
                self.english |= {(name, text)} if english_in(text, but=self.own) else set()


def test_in_the_calls_that_the_examples_make(speaking):
    reader = Reader()
    for calls in examples.TOURS:
        calls(speaking(CODE, reader))
    assert reader.english == set()
    assert reader.read > 1000


def test_in_a_log_of_format_1(speaking):
    for file in (ROOT / "tests/frozen/format-1").glob("a_*.json"):
        exported, client = json.loads(file.read_bytes()), speaking(CODE)
        table = Phone(client, client.post("/imports", exported))
        for item in table.get("/log")["items"]:
            assert english_in(item["text"], but=[*NAMES, *PRINTED]) == [], file


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/sessions", {"game": "solver", "players": "Ana"}),
        ("/sessions", {"game": "solver", "players": [{"name": 7}, {"name": " "}, 3], "what": 1}),
        ("/sessions", {"game": "solver", "players": [{"name": "Ana"}], "house_rules": []}),
        ("/sessions", []),
        ("/decks", {"attributes": [{"name": "x", "values": [[]], "ordered": "so"}]}),
        ("/rules/readings", {"deck": "unsolved", "rule": "x"}),
        (
            "/rules/readings",
            {"deck": "shapes", "formula": {"rule": {"value": {"attribute": "shape"}, "is": "even"}}},
        ),
        ("/rules/verdicts", {"deck": "shapes", "rule": "red", "main_track": ["x"]}),
        ("/imports", {}),
    ],
)
def test_in_a_refusal_of_bad_input(speaking, path, body):
    problem = speaking(CODE).send("POST", path, body).body
    texts = strings([problem["detail"], problem.get("errors")])
    assert english_in(" ".join(texts), but=[json.dumps(body)]) == []


def read_backs(deck):
    for formula, rule in Formulas(deck, Random(deck.id)).rules(40):
        hints = [referee.hint_text(deck, hint) for hint in referee.hints(rule)]
        yield [rule.reading, *hints, referee.outline(deck, formula)]


@pytest.mark.parametrize("deck", [STANDARD_52, SHAPES, odd_decks.NON_LATIN], ids=lambda deck: deck.id)
def test_in_the_referee_by_tapping(disguise, deck):
    said = json.loads(disguise.json([referee.composer(deck), *read_backs(deck)]))
    texts = strings(said, ("value", "keep", "name", "menu", "path", "formula", "text", "kind"))
    assert {text for text in texts if english_in(text)} == set()
    assert len(texts) > 500


def test_each_real_language_tells_apart_the_rules_that_english_does(file):
    """A translation that drops a "not", or has one word for two comparisons, would mislead a Master."""
    spoken = language(file.stem.replace("_", "-"))
    for deck in (STANDARD_52, SHAPES):
        tests = [rule.formula["rule"] for rule in ready_made(deck)]
        meanings = {}
        for test in (*tests, *({"not": test} for test in tests)):
            words = referee.rule_from(deck, {"rule": test}).reading
            english = ENGLISH.sentence(words)
            assert meanings.setdefault(spoken.sentence(words), english) == english
