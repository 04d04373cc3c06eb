"""Takes a read-back in again, in any language that has a catalogue.

The templates are the read-back's own phrases, without their punctuation. They accept more than is ever said,
so a parse counts only if its read-back is the typed text, word for word.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

from tableside.core.deck import Deck
from tableside.core.messages import either
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.reader.chart import Builder, Chart
from tableside.games.solver.referee.reader.constructions import cards, numbers, track
from tableside.games.solver.referee.reader.constructions.comparisons import about, wrapped
from tableside.games.solver.referee.reader.constructions.context import Context, Reading, context_of, related
from tableside.games.solver.referee.reader.templates import Grammar
from tableside.games.solver.referee.reader.vocabulary import vocabulary_of
from tableside.games.solver.referee.wording import phrases as p
from tableside.games.solver.referee.wording.names import COURTS
from tableside.games.solver.referee.wording.phrases import fill
from tableside.games.solver.referee.wording.readback import BULLET, MOST_IN_A_ROW, Wording
from tableside.games.solver.referee.wording.tokens import PAUSES, words_of
from tableside.translation import ENGLISH, Language

Row = tuple[str, Any, Callable[..., Any] | None]
"""What it makes, its phrases, and its meaning from the deck and the holes in the order of their names.

The phrases are one, a list, or a dict. A dict's key is given to the meaning before the holes.
"""


def read_back_in(deck: Deck, text: str, language: Language, builder: Builder) -> Reading | None:
    grammar, context = read_back_grammar(language), context_of(deck)
    vocabulary = vocabulary_of(deck, grammar, language)
    tokens = [token for token in vocabulary.tokens(text) if token.quoted or token.word not in PAUSES]
    if not all(map(vocabulary.knows, tokens)):
        return None
    parses = Chart(grammar.root, builder, 0, 24).parses(vocabulary.look_up(tokens).edges, ["{text}"])
    readings = (parse.meaning for parse in parses if not context.stand_ins(parse.meaning[0]))
    said = [(language.sentence(Wording(deck).reading(*one)), one) for one in readings]
    # A comma may be left out, but one that is added could change the meaning.
    matches = [
        *(reading for words, reading in said if words.split() == text.split()),
        *(reading for words, reading in said if _spelled(words) == _spelled(text)),
        *(reading for words, reading in said if _unpunctuated(words) == _spelled(text)),
    ]
    # French puts these marks around any value, so they need not be quoting a name of the deck's.
    if not matches and (bare := re.sub("[«»]", " ", text)) != text:
        return read_back_in(deck, bare, language, builder)
    return matches[0] if matches else None


def _spelled(text: str) -> list[str]:
    return list(words_of(" ".join(text.split()).rstrip(".")))


def _unpunctuated(text: str) -> list[str]:
    return [word for word in words_of(text) if word not in PAUSES]


@lru_cache(maxsize=16)
def read_back_grammar(language: Language) -> Grammar:
    grammar = Grammar()
    rows = [*_values(language), *_terms(), *_predicates(), *_qualities(), *_clauses(), *_rules()]
    if language is ENGLISH:
        grammar.lists |= {"endings": {"s"}, "small words": {"a"}}
        grammar.deck_words |= {label: [(0, (word + "~",))] for label, word in COURTS.items()}
        rows += _english()
    for makes, phrases, meaning in rows:
        each = phrases if isinstance(phrases, list) else [phrases]
        for *key, phrase in phrases.items() if isinstance(phrases, dict) else zip(each):
            pieces = re.split(r"(\{\w+})", language.sentence(phrase))
            words = (piece if piece[:1] == "{" else " ".join(_unpunctuated(piece)) for piece in pieces)
            grammar.add("{" + makes + "}", " ".join(words), (meaning, *key) if meaning else (), by_name=True)
    return grammar


def _values(language: Language) -> Iterator[Row]:
    yield "number", "- {number}", lambda c, number: -number
    yield "name", ["{number}", "{value}", "{adjective}"], numbers.just
    yield "range", [p.FROM_TO, p.TO], lambda c, *ends: numbers.between(c, "closed", *ends)
    yield "range", {"<=": p.AT_MOST, ">=": p.AT_LEAST}, numbers.bounded
    yield "range", "{name}", None
    # The word for "or" can depend on the next one, as in the Spanish "siete u ocho".
    links = {language.sentence(either(("#", last))).removesuffix(last)[1:] for last in ("siete", "ocho")}
    for item in ("name", "range"):
        one, other, more = (f"{{{item}{suffix}}}" for suffix in ("", "2", "list"))
        yield f"{item}s", [one, more], None
        yield f"{item}list", [one + more, *(one + link + other for link in sorted(links))], numbers.union
    yield from (("place", phrases, cards.given) for phrases in (p.CARDS, p.BARE_CARDS))


def _terms() -> Iterator[Row]:
    yield "term", "{operand}", None
    yield "term", p.CALCULATIONS, lambda c, op, right, left: f.Arith(op, left, right)
    yield "operand", "{number}", lambda c, number: f.Const(number)
    yield "operand", p.POSITION, numbers.position
    yield "operand", p.ATTRIBUTE_OF, numbers.value_of
    yield "operand", p.COUNT, lambda c, test: f.Count(test)
    yield "counted", [p.COUNTED_VALUE, p.COUNTED_KIND], lambda c, *holes: holes[-1]
    yield "operand", {f.Repeats: p.REPEATS, f.Total: p.TOTAL}, _node
    yield "operand", p.EXTREMES, lambda c, highest, feature: f.Extreme(feature, highest)
    yield "operand", p.RESULTS, lambda c, op, left, right: f.Arith(op, left, right)


def _node(context: Context, kind: Callable[..., f.Node], *parts: Any) -> f.Node:
    return kind(*parts)


def _step(context: Context, way: int, by: f.Among, right: f.Term, left: f.Term) -> f.Formula | None:
    return f.Step(left, right, way, by.spans) if by.term == context.it else None


def _predicates() -> Iterator[Row]:
    """A predicate is a function of its subject."""
    yield "predicate", "{ranges}", lambda c, values: lambda it: about(c, it, values)
    yield "predicate", p.VALUE_MULTIPLE, lambda c, of: lambda it: f.Multiple(it, of)
    yield "predicate", p.VALUE_DIVISOR, lambda c, number: partial(f.Multiple, f.Const(number))
    yield "predicate", p.VALUE_KINDS, lambda c, kind: numbers.KINDS[kind]
    yield "predicate", p.VALUE_COMPARED, lambda c, op, term: lambda it: related(op, it, term)
    yield "distance", p.VALUE_DISTANT, lambda c, way, by, term: partial(_step, c, way, by, term)
    yield "distance", p.VALUE_WITHIN, lambda c, most, term: lambda it: f.Step(it, term, 0, ((0, most),))
    yield "predicate", "{distance}", None
    yield "predicate", p.WRAPPING, lambda c, distance: lambda it: (step := distance(it)) and wrapped(c, step)


def _qualities() -> Iterator[Row]:
    """Each is said of a card, and also as the head of a card to play."""
    for makes, named, kinds, multiple, bounded, alike in (
        ("quality", p.NAMED, p.KINDS, p.MULTIPLE, p.BOUNDED, p.ALIKE),
        ("head", p.CARD_NAMED, p.CARD_KINDS, p.CARD_MULTIPLE, p.CARD_BOUNDED, p.CARD_ALIKE),
    ):
        yield makes, named, lambda c, *holes: holes[-1]
        yield makes, multiple, lambda c, number: f.Multiple(c.it, f.Const(number))
        yield makes, kinds, numbers.number_kind
        yield makes, bounded, lambda c, order, *holes: numbers.bounded(c, order, holes[-1])
        yield makes, alike, lambda c, op, one, back: related(op, f.Prop(one), f.Prop(one, back))
    yield "quality", {"closed": p.FROM_TO}, numbers.between
    yield "quality", p.COMPARED, lambda c, op, back: f.Compare(op, c.it, f.Prop(c.number, back))
    yield "far", p.DISTANT, lambda c, way, back, by: f.Step(c.it, f.Prop(c.number, back), way, by.spans)
    yield "far", p.WITHIN, lambda c, most, back: f.Step(c.it, f.Prop(c.number, back), 0, ((0, most),))
    yield "quality", "{far}", None
    yield "quality", fill(p.WRAPPING, distance="{far}"), wrapped
    yield "quality", {f.Not: p.NOT}, _node
    yield "qualities", "{quality}", None
    yield "qualities", fill(p.AND, one="{quality}", other="{qualities}"), lambda c, b, a: f.all_of((a, b))
    yield "head", p.A_CARD, cards.anything
    yield "card", ["{head}", p.CARD_IN_RANGE, p.CARD_COMPARED], None
    yield "card", {f.Not: p.CARD_NOT}, _node
    yield "card", {"and": p.THAT_IS}, cards.grouped
    yield "card", p.THAT_IS_NOT, lambda c, head, test: f.all_of((head, f.Not(test)))
    yield "cards", "{card}", None
    yield "cards", {f.Or: p.OR_CARD}, _in_a_row
    yield "cards", {f.Not: p.EXCEPT}, _node
    yield "cards", p.UNSEEN, lambda c, feature: f.Not(f.Among(f.Repeats(feature), ((1, f.ENDLESS),)))


def _english() -> Iterator[Row]:
    """English inflects a deck's words, and puts adjectives before them."""
    yield "name", ["a {name}", "an {name}", "{name} card", "{name} cards"], None
    yield "word", ["{number}", "{value}", "{adjective}"], numbers.just
    yield "word", {kind: kind for kind in numbers.KINDS}, numbers.number_kind
    yield "words", ["{word}", "{word} card"], None
    yield "words", {f.And: "{word} {words}"}, _in_a_row
    yield "head", ["a {words}", "an {words}"], None


def _in_a_row(context: Context, join: type[f.And | f.Or], one: f.Formula, rest: Any) -> f.Formula | None:
    tests = (one, *(rest.tests if isinstance(rest, join) else (rest,)))
    return join(tests) if len(tests) <= MOST_IN_A_ROW else None


def _holding(test: f.Formula | None, holds: bool) -> f.Formula | None:
    return test if holds or test is None else f.Not(test)


def _clauses() -> Iterator[Row]:
    yield "claim", p.CARD_IS, lambda c, form, back, test: _holding(f.moved(test, back), form[0])
    yield "claim", p.VALUE_IS, lambda c, form, predicate, term: _holding(predicate(term), form[0])
    links = {f.And: p.AND, f.Or: p.OR}
    yield "claims", {join: fill(links[join], one="{claim}", other="{claims}") for join in links}, _in_a_row
    yield "claims", "{claim}", None
    yield "clause", ["{claims}", p.BESIDE_LAST], None
    yield "clause", p.TRUTHS, lambda c, value: f.Truth(value)
    yield "likeness", p.LIKENESSES, lambda c, op, one: related(op, f.Prop(one), f.Prop(one, 1))
    yield "likenesses", ["{likeness}", "{likeness} {likenesses}"], lambda c, *tests: f.all_of(tests)
    yield "step", ["{value}", "{adjective}", "{card}"], None
    yield "step", p.KINDS, numbers.number_kind
    yield "steps", ["{step}", "{step} {steps}"], track.steps_of
    yield "clause", p.ALTERNATE, lambda c, *steps: f.Cycle(steps)
    yield "clause", {f.Cycle: p.CYCLE, f.Pattern: p.PATTERN, f.Runs: p.RUNS}, _node


def _alternating_parity(context: Context) -> list[f.Formula]:
    return [f.different(f.Prop(one), f.Prop(one, 1)) for one in context.features if one.kind == "parity"]


def _rules() -> Iterator[Row]:
    yield "branch", p.PLAY_ANY, cards.anything
    yield "branch", [p.PLAY, p.MUST_BE, fill(p.MUST_HOLD, claim="{clause}")], None
    yield "cases", [p.IF, p.IF_MORE], lambda c, then, rest, condition: f.If(condition, then, rest)
    yield "rule", ["{cards}", "{clause}", "{cases}"], None
    yield "rule", p.PARITY_ALTERNATES, _alternating_parity
    yield "line", BULLET + " {rule}", None
    yield "lines", ["{line}", "{line} {lines}"], numbers.in_order
    lists = {f.And: p.ALL_OF, f.Or: p.ANY_OF, f.Cycle: p.CYCLE_OF, f.Pattern: p.PATTERN_OF}
    yield "rule", lists, lambda c, kind, lines, count: kind(lines) if len(lines) == count else None
    yield "rule", p.BOTH, lambda c, lines: f.And(lines) if len(lines) == 2 else None
    yield "rule", {f.Not: p.NOT_THIS, f.If: p.IF_THIS}, _node
    yield "body", [p.PLAY_SENTENCE, p.SENTENCE], None
    yield "start", [p.START_WITH, p.TO_START], None
    yield "start", p.MAY_START, lambda c, value: f.Truth(value)
    yield "text", ["{body}", "{body} {start}"], lambda c, body, start=None: (body, start)
