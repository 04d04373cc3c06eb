"""Reads the rules that the computer picked in format 1, which stored only their text.

Those were read-backs too, in which every clause has a subject and brackets settle the grouping.
"""

from functools import cache
from typing import Any

from tableside.core.deck import Deck
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Budget, never
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.logic.notation import to_json
from tableside.games.solver.referee.reader.chart import Builder, Chart
from tableside.games.solver.referee.reader.constructions.context import Context, context_of
from tableside.games.solver.referee.reader.constructions.numbers import in_order
from tableside.games.solver.referee.reader.read_backs import read_back_grammar
from tableside.games.solver.referee.reader.reading import MAX_LENGTH, WORK
from tableside.games.solver.referee.reader.templates import Grammar
from tableside.games.solver.referee.reader.vocabulary import vocabulary_of
from tableside.translation import ENGLISH

_NAMES = ("{value}", "{adjective}")


def _parity_of(context: Context, number: Feature) -> list[Feature]:
    return [one for one in context.features if one.kind == "parity" and one.parent == number]


@cache
def _grammar() -> Grammar:
    grammar = read_back_grammar.__wrapped__(ENGLISH)  # A copy of its own.
    grammar.words |= set(".,;")
    for makes, text, *how in (
        ("{claim}", "'(' {old} ')'"),
        ("{attribute}", "parity of {attribute}", _parity_of),
        ("{step}", "'(' ({old}|{ranges}) ')' | {value} cards"),
        ("{step}", "non {step}", lambda c, step: f.Not(step)),
        ("{old}", "{claims}"),
        ("{old}", "if {claims} then {claims} otherwise {old}", lambda c, *tests: f.If(*tests)),
        ("{two}", "{step} and {step}", in_order),
        (
            "{old}",
            "cards (cycle {steps}|alternate between {two}) starting anywhere",
            lambda c, steps: f.Cycle(steps),
        ),
        ("{old}", "cards repeat {steps} from the start", lambda c, steps: f.Pattern(steps)),
        ("{old}", "the {attribute} changes every {number} cards", lambda c, *parts: f.Runs(*parts)),
    ):
        grammar.add(makes, text, tuple(how))
    return grammar


def computers_rule(deck: Deck, text: str) -> dict[str, Any] | None:
    """Its formula, if the text has that form and only one meaning."""
    context, vocabulary = context_of(deck), vocabulary_of(deck, _grammar(), ENGLISH)
    if len(text) > MAX_LENGTH or not all(map(vocabulary.knows, tokens := list(vocabulary.tokens(text)))):
        return None
    words = vocabulary.look_up(tokens).edges
    for edges in words:
        # Two values always had a comma between them, so "light blue" is never "light" and "blue".
        end = max((edge.end for symbol in _NAMES for edge in edges.get(symbol, ())), default=0)
        edges |= {symbol: [edge for edge in edges.get(symbol, ()) if edge.end == end] for symbol in _NAMES}
    skips = [{at + 1: int(one.quoted or one.word not in (".", ",", ";"))} for at, one in enumerate(tokens)]
    chart = Chart(_grammar().root, Builder(context, Budget(never, WORK)), 0, 8)
    parses = chart.parses(words, ["{old}"], skips)
    rules = [(one.meaning, None) for one in parses if not one.cost and not context.stand_ins(one.meaning)]
    return to_json(*rules[0]) if rules and all(context.same(rules[0], one) for one in rules) else None
