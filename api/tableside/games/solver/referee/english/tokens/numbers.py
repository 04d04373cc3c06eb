"""Joins numbers with their bounds, ranges and lists: "at most 3", "4-10", "5, 6 or 7"."""

from dataclasses import dataclass, replace

from tableside.core.messages import say
from tableside.games.solver.referee.english.refusals import NotUnderstood
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.token import Token, fused, of_kind
from tableside.games.solver.referee.logic.formula import ENDLESS, Spans, merged, spans_of


@dataclass(frozen=True)
class Numerals:
    """`listed` has the numbers that were named one by one, in order."""

    spans: Spans
    listed: tuple[int, ...] = ()

    @property
    def single(self) -> int | None:
        return self.listed[0] if len(self.listed) == 1 and self.spans == ((self.listed[0],) * 2,) else None

    @property
    def bound(self) -> bool:
        return len(self.spans) == 1 and ENDLESS in (-self.spans[0][0], self.spans[0][1])


_OPPOSITE = {">": "<=", "<": ">=", ">=": "<", "<=": ">"}
_CARD_OR_COMPARISON = say("Say whether this is a card or part of the comparison: use brackets.")
_ARTICLES = frozenset(("article", "indefinite"))
MIRRORED = {">": "<", "<": ">", ">=": "<=", "<=": ">="}


def _numerals(tokens: list[Token], spans: Spans, listed: tuple[int, ...] = ()) -> list[Token]:
    marks = (mark for token in tokens for mark in token.marks if mark.startswith("of:"))
    return [fused("NUMS", tokens, Numerals(spans, listed), *marks)]


def _bounded(tokens: list[Token], op: str, number: int) -> list[Token] | None:
    low, high = {">": (1, 0), ">=": (0, 0), "<": (0, -1), "<=": (0, 0), "<>": (0, 0)}[op]
    span = (number + low, ENDLESS) if op[0] == ">" else (-ENDLESS, number + high)
    return None if op == "<>" else _numerals(tokens, (span,))


def negative(tokens: list[Token], _: Context) -> list[Token] | None:
    return [fused("NUM", tokens, -tokens[1].value)] if tokens[0].end == tokens[1].start else None


def number_range(tokens: list[Token], _: Context) -> list[Token]:
    low, high = (token.value for token in of_kind(tokens, "NUM"))
    if "strictly" in tokens[0].marks:
        low, high = low + 1, high - 1
    if low > high:
        raise NotUnderstood(say("A range must run from a lower value to a higher one."), tokens[0].start)
    return _numerals(tokens, ((low, high),))


def negated_comparative(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "No more than" is one comparison, whatever comes after it."""
    verb, comparative = tokens
    if "no" not in verb.marks or comparative.value == "<>" or "verb" in comparative.marks:
        return None
    return [fused("CMP", [replace(verb, marks=frozenset()), comparative], _OPPOSITE[comparative.value])]


def further_bound(tokens: list[Token], _: Context) -> list[Token] | None:
    """In "by at least 2 but not more than 5", both bounds are on the distance."""
    *before, verb, comparative = tokens
    return [*before, verb.marked("no"), comparative] if verb.marks == {"not"} else None


def bound_before(tokens: list[Token], _: Context) -> list[Token] | None:
    if "verb" in tokens[0].marks:
        return None
    return _bounded(tokens, "<=" if tokens[0].kind == "THROUGH" else tokens[0].value, tokens[-1].value)


def card_or_distance(tokens: list[Token], _: Context) -> None:
    """ "A king or one higher" """
    if tokens[0].marks & {"label", "indefinite", "plural"} and "label" not in tokens[-1].marks:
        raise NotUnderstood(_CARD_OR_COMPARISON, tokens[0].start)


def bound_after(tokens: list[Token], context: Context) -> list[Token] | None:
    op = tokens[-1].value if tokens[-1].kind == "CMP" else ">"
    if "verb" in tokens[-1].marks and tokens[-2].kind == "OR":
        return None  # "Up by 1 or down"
    ends = [(min if op == ">" else max)(feature.labels) for feature in context.deck.ordered]
    # In "a 7 or a higher card" and "an ace or higher", the comparison may be with the last card.
    if "indefinite" in tokens[-1].marks or ("label" in tokens[0].marks and ends == [tokens[0].value]):
        raise NotUnderstood(_CARD_OR_COMPARISON, tokens[0].start)
    return _bounded(tokens, op + "=", tokens[0].value) if op in ("<", ">") else None


def both_sides(tokens: list[Token], _: Context) -> list[Token] | None:
    low, first, name, second, high = tokens
    if first.value[0] != second.value[0] or "<>" in (first.value, second.value):
        return None
    ends = [_bounded(tokens, MIRRORED[first.value], low.value), _bounded(tokens, second.value, high.value)]
    lows, highs = zip(*(end[0].value.spans[0] for end in ends if end), strict=True)
    return [name, *_numerals(tokens, ((max(lows), min(highs)),))]


def single(tokens: list[Token], _: Context) -> list[Token]:
    return _numerals(tokens, ((tokens[0].value,) * 2,), (tokens[0].value,))


def _size(spans: Spans) -> int:
    return sum(high - low + 1 for low, high in spans)


def number_list(tokens: list[Token], _: Context) -> list[Token] | None:
    members = of_kind(tokens, "NUMS")
    if any(member.value.bound for member in members):
        return None
    # Without a word between them, numbers must be many to be a list: "3 7s" is not one.
    if len(tokens) == 2 and not all("label" in member.marks for member in members):
        return None
    spans = merged(span for member in members for span in member.value.spans)
    # "From 2 to 9 and from 5 to king" asks for both.
    ranges = any(not member.value.listed for member in members)
    if ranges and of_kind(tokens, "AND") and _size(spans) < sum(_size(one.value.spans) for one in members):
        return None
    listed = tuple(number for member in members for number in member.value.listed)
    loose = len(members) == 2 and all(
        "label" in member.marks or "plural" in member.marks for member in members
    )
    loose = loose or any("article" in member.marks for member in members[1:])
    marks = (
        ["commas"] * (not of_kind(tokens, "OR"))
        + ["loose"] * loose
        + ["count"] * ("label" not in members[-1].marks)
        + ["apart"]
        * (len(members) > 1 and members[-1].marks & _ARTICLES == {"article"} != members[0].marks & _ARTICLES)
        + ["and"] * bool(of_kind(tokens, "AND"))
        + [*members[-1].marks & {"plural"}]
    )
    return [_numerals(tokens, spans, listed)[0].marked(*marks)]


def two_bounds(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "At least 3 and at most 6" is one range."""
    one, other = tokens[0].value, tokens[-1].value
    lows, highs = zip(one.spans[0], other.spans[0], strict=True)
    if not (one.bound and other.bound and -ENDLESS < max(lows) <= min(highs) < ENDLESS):
        return None
    return _numerals(tokens, ((max(lows), min(highs)),))


def remainder_table(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "Divide the last card by 4. If the remainder is 1, …" """
    by = [token.kind for token in tokens].index("BY")
    remainder, rest = [*tokens[1:by], replace(tokens[by], kind="MOD"), tokens[by + 1]], tokens[by + 3 :]
    if not of_kind(rest, "REMAINDER") or of_kind(rest, "DIVIDE", "DIVIDED", "OPEN"):
        return None
    return [word for token in rest for word in (remainder if token.kind == "REMAINDER" else [token])]


def off_a_multiple(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "2 more than a multiple of 5" leaves a remainder of 2."""
    amount, way, step = tokens[0], tokens[1].value, tokens[-1].value.single
    offsets = amount.value.listed
    if amount.worded_as_a_card or not step or amount.value.spans != spans_of(offsets) or max(offsets) >= step:
        return None
    left = tuple((offset if way == ">" else -offset) % step for offset in offsets)
    remainders = _numerals([amount], spans_of(left), left)
    return [fused("REMAINDER", [amount]), *remainders, fused("DIVIDED", tokens[1:-1]), tokens[-1]]
