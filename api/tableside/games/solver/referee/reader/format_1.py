"""Reads the rules that the computer picked in format 1, which stored only their text.

Those were read-backs too, in which every clause has a subject and brackets settle the grouping.
"""

from functools import cache
from typing import Any

from tableside.core.deck import Deck
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Budget, never
from tableside.games.solver.referee.logic.notation import to_json
from tableside.games.solver.referee.reader.chart import Builder, Chart
from tableside.games.solver.referee.reader.constructions.context import context_of
from tableside.games.solver.referee.reader.read_backs import Row, grammar_from
from tableside.games.solver.referee.reader.reading import MAX_LENGTH, WORK
from tableside.games.solver.referee.reader.templates import Grammar
from tableside.games.solver.referee.reader.vocabulary import vocabulary_of
from tableside.translation import ENGLISH

_NAMES = ("{value}", "{adjective}")
_ROWS: list[Row] = [
    ("claim", "( {old} )", None),
    (
        "attribute",
        "parity of {attribute}",
        lambda c, number: next(
            (one for one in c.features if one.kind == "parity" and one.parent == number), None
        ),
    ),
    ("step", "( {old} )", None),
    ("step", "( {ranges} )", None),
    ("step", "{value} cards", None),
    ("step", "non {step}", lambda c, step: f.Not(step)),
    ("old", "{claims}", None),
    ("old", "if {claims} then {claims2} otherwise {old}", lambda c, *tests: f.If(*tests)),
    ("old", "cards alternate between {step} and {step2} starting anywhere", lambda c, *steps: f.Cycle(steps)),
    ("old", "cards cycle {steps} starting anywhere", lambda c, steps: f.Cycle(steps)),
    ("old", "cards repeat {steps} from the start", lambda c, steps: f.Pattern(steps)),
    (
        "old",
        "the {attribute} changes every {number} cards",
        lambda c, feature, length: f.Runs(feature, length),
    ),
]


@cache
def _grammar() -> Grammar:
    grammar = grammar_from(ENGLISH, _ROWS)
    grammar.words |= set(".,;")
    return grammar


def computers_rule(deck: Deck, text: str) -> dict[str, Any] | None:
    """Its formula, if the text has that form and only one meaning."""
    context, vocabulary = context_of(deck), vocabulary_of(deck, _grammar(), ENGLISH)
    if not 0 < len(text) <= MAX_LENGTH:
        return None
    words = vocabulary.look_up(list(vocabulary.tokens(text)))
    if words.unknown or not words.tokens:
        return None
    for edges in words.edges:
        # Two values always had a comma between them, so "light blue" is never "light" and "blue".
        end = max((edge.end for symbol in _NAMES for edge in edges.get(symbol, ())), default=0)
        edges |= {
            symbol: [edge for edge in edges[symbol] if edge.end == end]
            for symbol in _NAMES
            if symbol in edges
        }
    free = [0 if token.word in (".", ",", ";") and not token.quoted else 1 for token in words.tokens]
    chart = Chart(_grammar().root, Builder(context), Budget(never, WORK).spend, 0, 8, free)
    rules: list[Any] = [parse.meaning for parse in chart.parses(words.edges, "{old}") if not parse.cost]
    rules = [rule for rule in rules if not context.stand_ins(rule)]
    return (
        to_json(rules[0])
        if rules and all(context.same((rules[0], None), (one, None)) for one in rules)
        else None
    )
