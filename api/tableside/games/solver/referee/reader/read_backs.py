"""Takes a read-back in again, in any language that has a catalogue.

The templates are the read-back's own phrases, without their punctuation. They accept more than is ever said,
so a parse counts only if its read-back is the typed text, word for word.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from tableside.core.deck import Deck
from tableside.core.messages import Text, either
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Budget
from tableside.games.solver.referee.reader.chart import Builder, Chart
from tableside.games.solver.referee.reader.constructions import numbers
from tableside.games.solver.referee.reader.constructions.cases import Reading
from tableside.games.solver.referee.reader.constructions.context import Context, context_of, related
from tableside.games.solver.referee.reader.templates import Grammar
from tableside.games.solver.referee.reader.vocabulary import vocabulary_of
from tableside.games.solver.referee.wording import phrases as p
from tableside.games.solver.referee.wording.names import COURTS
from tableside.games.solver.referee.wording.phrases import fill
from tableside.games.solver.referee.wording.readback import BULLET, MOST_IN_A_ROW, Wording
from tableside.games.solver.referee.wording.tokens import PAUSES, words_of
from tableside.translation import ENGLISH, Language

# What it makes, its words, and its meaning from the deck and the holes in the order of their names.
Row = tuple[str, Text, Callable[..., Any] | None]
_KINDS = {"even": f.even, "odd": f.odd, "prime": f.Prime}


def read_back_in(deck: Deck, text: str, language: Language, budget: Budget) -> Reading | None:
    grammar = _grammar(language)
    vocabulary = vocabulary_of(deck, grammar, language)
    tokens = [token for token in vocabulary.tokens(text) if token.quoted or token.word not in PAUSES]
    if not tokens or not vocabulary.knows(tokens):
        return None
    parses = Chart(grammar.root, Builder(context_of(deck)), budget.spend, 0, 24).parses(
        vocabulary.look_up(tokens).edges, "{text}"
    )
    readings: list[Any] = [parse.meaning for parse in parses]
    said = [
        (language.sentence(Wording(deck).reading(*one)), one)
        for one in readings
        if not context_of(deck).stand_ins(one[0])
    ]
    typed = _spelled(text)
    # A comma may be left out, but one that is added could change the meaning.
    matches = [
        *(reading for words, reading in said if words.split() == text.split()),
        *(reading for words, reading in said if _spelled(words) == typed),
        *(
            reading
            for words, reading in said
            if [one for one in _spelled(words) if one not in PAUSES] == typed
        ),
    ]
    return matches[0] if matches else None


def _spelled(text: str) -> list[str]:
    return list(words_of(" ".join(text.split()).rstrip(".")))


@lru_cache(maxsize=16)
def _grammar(language: Language) -> Grammar:
    return grammar_from(language, [])


def grammar_from(language: Language, more: list[Row]) -> Grammar:
    """Of all punctuation, only the brackets in the rows of `more` count."""
    grammar = Grammar()
    for makes, text, meaning in more:
        grammar.add("{" + makes + "}", re.sub("[()]", r"'\g<0>'", str(text)), meaning and _by_name(meaning))
    rows = [*_values(language), *_terms(), *_predicates(), *_qualities(), *_clauses(), *_rules()]
    if language is ENGLISH:
        grammar.lists |= {"endings": ["s"], "small words": ["a"]}
        grammar.deck_words = {label: [(0, word + "~")] for label, word in COURTS.items()}
        rows += _english()
    for makes, phrase, meaning in rows:
        pieces = re.split(r"(\{\w+})", language.sentence(phrase))
        words = (
            piece if piece[:1] == "{" else " ".join(w for w in words_of(piece) if w not in PAUSES)
            for piece in pieces
        )
        grammar.add("{" + makes + "}", " ".join(words), meaning and _by_name(meaning))
    return grammar


def _by_name(meaning: Callable[..., Any]) -> Callable[..., Any]:
    """A translation may put the holes in any order."""
    return lambda context, **holes: meaning(context, *(holes[name] for name in sorted(holes)))


def _union(one: f.Among, other: f.Among) -> f.Formula | None:
    return f.Among(one.term, f.merged(one.spans + other.spans)) if one.term == other.term else None


def _span(name: f.Among, low: int, high: int) -> f.Formula | None:
    return f.Among(name.term, ((low, high),)) if low < high else None


def _code(name: f.Among) -> int:
    return name.spans[0][0]


def _values(language: Language) -> Iterator[Row]:
    yield "number", "- {number}", lambda c, number: -number
    yield "name", "{number}", numbers.just
    yield from (("name", hole, None) for hole in ("{value}", "{adjective}"))
    yield from (
        ("range", phrase, lambda c, a, b: _span(a, _code(a), _code(b))) for phrase in (p.FROM_TO, p.TO)
    )
    yield "range", p.AT_MOST, lambda c, name: _span(name, -f.ENDLESS, _code(name))
    yield "range", p.AT_LEAST, lambda c, name: _span(name, _code(name), f.ENDLESS)
    yield "range", "{name}", None
    # The word for "or" can depend on the next one, as in the Spanish "siete u ocho".
    links = {language.sentence(either(("#", last))).removesuffix(last)[1:] for last in ("siete", "ocho")}
    for item in ("name", "range"):
        yield from ((f"{item}s", hole, None) for hole in (f"{{{item}}}", f"{{{item}list}}"))
        for text in (
            f"{{{item}}} {{{item}list}}",
            *(f"{{{item}}}{link}{{{item}2}}" for link in sorted(links)),
        ):
            yield f"{item}list", text, lambda c, one, other: _sorted_union(c, one, other)
    for back, phrase in (*p.CARDS.items(), *p.BARE_CARDS.items()):
        yield "place", phrase, lambda c, back=back: back


def _sorted_union(context: Context, one: f.Among, other: f.Among) -> f.Formula | None:
    """A bare number takes the attribute of a name beside it."""
    if isinstance(other.term, f.Prop) and one.term == context.it and other.term.feature.ordered:
        one = replace(one, term=other.term)
    elif isinstance(one.term, f.Prop) and other.term == context.it and one.term.feature.ordered:
        other = replace(other, term=one.term)
    return _union(one, other)


def _terms() -> Iterator[Row]:
    yield "term", "{operand}", None
    yield "operand", "{number}", numbers.constant
    yield "operand", p.POSITION, numbers.position
    for back, phrase in p.ATTRIBUTE_OF.items():
        yield "operand", phrase, lambda c, feature, back=back: f.Prop(feature, back)
    yield "operand", p.COUNT, lambda c, test: f.Count(test)
    yield "counted", p.COUNTED_VALUE, lambda c, *holes: holes[-1]
    yield "counted", p.COUNTED_KIND, None
    yield "operand", p.REPEATS, lambda c, feature: f.Repeats(feature)
    yield "operand", p.TOTAL, lambda c, feature: f.Total(feature)
    for highest, phrase in p.EXTREMES.items():
        yield "operand", phrase, lambda c, feature, highest=highest: f.Extreme(feature, highest)
    for op, phrase in p.CALCULATIONS.items():
        yield "term", phrase, lambda c, right, left, op=op: f.Arith(op, left, right)
    for op, phrase in p.RESULTS.items():
        yield "operand", phrase, lambda c, left, right, op=op: f.Arith(op, left, right)


def _among(term: f.Term, values: f.Among, context: Context) -> f.Formula | None:
    feature = term.feature if isinstance(term, f.Prop) else context.number
    fits = values.term == f.Prop(feature) or (values.term == context.it and feature.ordered)
    return f.Among(term, values.spans) if fits else None


def _step(left: f.Term, right: f.Term, way: int, spans: f.Spans, wraps: bool = False) -> f.Formula | None:
    if wraps and not (isinstance(left, f.Prop) and left.feature.ordered):
        return None
    return f.Step(left, right, way, spans, left.feature.lap if wraps and isinstance(left, f.Prop) else 0)


def _predicates() -> Iterator[Row]:
    """A predicate is a function that takes its subject first, with its other arguments."""
    yield "predicate", "{ranges}", lambda c, values: (_among, values, c)
    yield "predicate", p.VALUE_MULTIPLE, lambda c, of: (f.Multiple, of)
    yield "predicate", p.VALUE_DIVISOR, lambda c, number: (lambda term: f.Multiple(f.Const(number), term),)
    for kind, phrase in p.VALUE_KINDS.items():
        yield "predicate", phrase, lambda c, kind=kind: (_KINDS[kind],)
    for op, phrase in p.VALUE_COMPARED.items():
        yield "predicate", phrase, lambda c, term, op=op: (partial(related, op), term)
    for way, phrase in p.VALUE_DISTANT.items():
        yield (
            "distance",
            phrase,
            lambda c, by, term, way=way: (_step, term, way, by.spans) if by.term == c.it else None,
        )
    yield "distance", p.VALUE_WITHIN, lambda c, number, term: (_step, term, 0, ((0, number),))
    yield "predicate", "{distance}", None
    yield "predicate", p.WRAPPING, lambda c, distance: (*distance, True)


def _qualities() -> Iterator[Row]:
    """Each is said of a card, and also as the head of a card to play."""
    for makes, named, kinds, multiple, bounded, alike in (
        ("quality", p.NAMED, p.KINDS, p.MULTIPLE, p.BOUNDED, p.ALIKE),
        ("head", p.CARD_NAMED, p.CARD_KINDS, p.CARD_MULTIPLE, p.CARD_BOUNDED, p.CARD_ALIKE),
    ):
        yield makes, named, lambda c, *holes: holes[-1]
        yield makes, multiple, lambda c, number: f.Multiple(c.it, f.Const(number))
        for kind, phrase in kinds.items():
            yield makes, phrase, lambda c, kind=kind: _KINDS[kind](c.it)
        for order, phrase in bounded.items():
            yield makes, phrase, lambda c, *holes, order=order: numbers.bounded(c, order, rank=holes[-1])
        for op, phrase in alike.items():
            yield makes, phrase, lambda c, one, back, op=op: related(op, f.Prop(one), f.Prop(one, back))
    yield "quality", p.FROM_TO, lambda c, a, b: _span(a, _code(a), _code(b))
    for op, phrase in p.COMPARED.items():
        yield "quality", phrase, lambda c, back, op=op: f.Compare(op, c.it, f.Prop(c.number, back))
    for way, phrase in p.DISTANT.items():
        yield "far", phrase, lambda c, back, by, way=way: _step(c.it, f.Prop(c.number, back), way, by.spans)
    yield "far", p.WITHIN, lambda c, number, back: _step(c.it, f.Prop(c.number, back), 0, ((0, number),))
    yield "quality", "{far}", None
    yield "quality", fill(p.WRAPPING, distance="{far}"), lambda c, step: replace(step, lap=c.number.lap)
    yield "quality", p.NOT, lambda c, test: f.Not(test)
    yield "qualities", "{quality}", None
    yield "qualities", fill(p.AND, one="{quality}", other="{qualities}"), lambda c, b, a: f.all_of((a, b))
    yield "head", p.A_CARD, lambda c: f.TRUE
    yield from (("card", phrase, None) for phrase in ("{head}", p.CARD_IN_RANGE, p.CARD_COMPARED))
    yield "card", p.CARD_NOT, lambda c, test: f.Not(test)
    yield "card", p.THAT_IS, lambda c, head, rest: f.all_of((head, rest))
    yield "card", p.THAT_IS_NOT, lambda c, head, test: f.all_of((head, f.Not(test)))
    yield "cards", "{card}", None
    yield "cards", p.OR_CARD, lambda c, one, rest: _in_a_row(f.Or, one, rest)
    yield "cards", p.EXCEPT, lambda c, test: f.Not(test)
    yield "cards", p.UNSEEN, lambda c, feature: f.Not(f.Among(f.Repeats(feature), ((1, f.ENDLESS),)))


def _english() -> Iterator[Row]:
    """English inflects a deck's words, and puts adjectives before them."""
    yield from (("name", text, None) for text in ("a {name}", "an {name}", "{name} card", "{name} cards"))
    yield from (("word", text, None) for text in ("{value}", "{adjective}"))
    yield "word", "{number}", numbers.just
    yield from (("word", kind, lambda c, kind=kind: _KINDS[kind](c.it)) for kind in _KINDS)
    yield from (("words", text, None) for text in ("{word}", "{word} card"))
    yield "words", "{word} {words}", lambda c, one, rest: _in_a_row(f.And, one, rest)
    yield from (("head", text, None) for text in ("a {words}", "an {words}"))


def _in_a_row(join: type[f.And | f.Or], one: f.Formula, rest: f.Formula) -> f.Formula | None:
    tests = (one, *(rest.tests if isinstance(rest, join) else (rest,)))
    return join(tests) if len(tests) <= MOST_IN_A_ROW else None


def _holding(test: f.Formula | None, holds: bool) -> f.Formula | None:
    return test if holds or test is None else f.Not(test)


def _clauses() -> Iterator[Row]:
    for (holds, _), phrase in p.CARD_IS.items():
        yield "claim", phrase, lambda c, back, test, holds=holds: _holding(f.moved(test, back), holds)
    for (holds, _), phrase in p.VALUE_IS.items():
        yield "claim", phrase, lambda c, said, term, holds=holds: _holding(said[0](term, *said[1:]), holds)
    for join, phrase in ((f.And, p.AND), (f.Or, p.OR)):
        row = fill(phrase, one="{claim}", other="{claims}")
        yield "claims", row, lambda c, one, rest, join=join: _in_a_row(join, one, rest)
    yield from (("claims", "{claim}", None), ("clause", "{claims}", None), ("clause", p.BESIDE_LAST, None))
    yield from (
        ("clause", phrase, lambda c, value=value: f.Truth(value)) for value, phrase in p.TRUTHS.items()
    )
    for op, phrase in p.LIKENESSES.items():
        yield "likeness", phrase, lambda c, one, op=op: related(op, f.Prop(one), f.Prop(one, 1))
    yield "likenesses", "{likeness}", None
    yield "likenesses", "{likeness} {likenesses}", lambda c, one, rest: f.all_of((one, rest))
    yield from (("step", hole, None) for hole in ("{value}", "{adjective}", "{card}"))
    yield from (("step", phrase, lambda c, kind=kind: _KINDS[kind](c.it)) for kind, phrase in p.KINDS.items())
    yield "steps", "{step}", lambda c, step: (step,)
    yield "steps", "{step} {steps}", lambda c, step, rest: (step, *rest) if len(rest) < f.HORIZON else None
    yield "clause", p.ALTERNATE, lambda c, *steps: f.Cycle(steps)
    yield "clause", p.CYCLE, lambda c, steps: f.Cycle(steps)
    yield "clause", p.PATTERN, lambda c, steps: f.Pattern(steps)
    yield "clause", p.RUNS, lambda c, feature, length: f.Runs(feature, length)


def _alternating_parity(context: Context) -> f.Formula | None:
    parity = next((one for one in context.features if one.kind == "parity"), None)
    return f.different(f.Prop(parity), f.Prop(parity, 1)) if parity else None


def _rules() -> Iterator[Row]:
    yield "branch", p.PLAY_ANY, lambda c: f.TRUE
    yield from (
        ("branch", phrase, None) for phrase in (p.PLAY, p.MUST_BE, fill(p.MUST_HOLD, claim="{clause}"))
    )
    yield "cases", p.IF, lambda c, then, rest, condition: f.If(condition, then, rest)
    yield "cases", p.IF_MORE, lambda c, then, rest, condition: f.If(condition, then, rest)
    yield from (("rule", hole, None) for hole in ("{cards}", "{clause}", "{cases}"))
    yield "rule", p.PARITY_ALTERNATES, _alternating_parity
    yield "line", BULLET + " {rule}", None
    yield "lines", "{line}", lambda c, line: (line,)
    yield "lines", "{line} {lines}", lambda c, line, rest: (line, *rest)
    for kind, phrase in (
        (f.And, p.ALL_OF),
        (f.Or, p.ANY_OF),
        (f.Cycle, p.CYCLE_OF),
        (f.Pattern, p.PATTERN_OF),
    ):
        yield "rule", phrase, lambda c, lines, count, kind=kind: kind(lines) if len(lines) == count else None
    yield "rule", p.BOTH, lambda c, lines: f.And(lines) if len(lines) == 2 else None
    yield "rule", p.NOT_THIS, lambda c, test: f.Not(test)
    yield "rule", p.IF_THIS, lambda c, *tests: f.If(*tests)
    yield from (("body", phrase, None) for phrase in (p.PLAY_SENTENCE, p.SENTENCE))
    yield from (("start", phrase, None) for phrase in (p.START_WITH, p.TO_START))
    yield from (
        ("start", phrase, lambda c, value=value: f.Truth(value)) for value, phrase in p.MAY_START.items()
    )
    yield "text", "{body}", lambda c, body: (body, None)
    yield "text", "{body} {start}", lambda c, *tests: tests
