"""Set phrases about the main track as a whole: counts, totals, quotas, streaks and runs."""

import sys
from itertools import product

from tableside.core.messages import say
from tableside.games.solver.referee.english.meaning.scope import Reader, Scope
from tableside.games.solver.referee.english.meaning.single_words import attribute, numbered, word_test
from tableside.games.solver.referee.english.refusals import NotUnderstood, each_inserted
from tableside.games.solver.referee.english.tokens.numbers import Numerals
from tableside.games.solver.referee.english.tokens.references import EARLIER, TOO_FAR_BACK, Ref
from tableside.games.solver.referee.english.tokens.rewriting import Rewrites
from tableside.games.solver.referee.english.tokens.token import Token, fused, of_kind
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.logic.scene import inputs

TRACK_PHRASES = Rewrites("track_phrases", sys.modules[__name__])

_FEW_VALUES = 6
_LENGTH = f.Arith("-", f.Position(), f.Const(1))


def _denials(tokens: list[Token]) -> list[Token]:
    return [verb for verb in of_kind(tokens, "VERB") if "not" in verb.marks]


def _description(tokens: list[Token], reader: Reader) -> f.Formula:
    tests = []
    for place, token in enumerate(tokens):
        if token.kind == "GROUP":
            tests.append(reader.bracketed(token, Scope(reader)))
        elif place and tokens[place - 1].kind == "MULTIPLE":
            if not token.value.single:
                raise NotUnderstood(say("One number is needed here."), token.start)
            tests.append(f.Multiple(f.Prop(numbered(reader.deck, token.start)), f.Const(token.value.single)))
        elif token.kind in ("VALUE", "KIND", "NUMS"):
            test = word_test(token, reader.deck)
            tests.append(f.Not(test) if place and tokens[place - 1].kind == "NON" else test)
    return f.all_of(tests)


def count_of(tokens: list[Token], reader: Reader) -> list[Token] | None:
    if (tokens[0].kind == "ATTR" and "generic" not in tokens[0].marks) or _denials(tokens):
        return None
    if of_kind(tokens, "SAME", "ITS"):
        return [fused("TERM", tokens, f.Repeats(attribute(of_kind(tokens[1:], "ATTR")[0])))]
    test = _description(tokens, reader)
    if not inputs(test) <= {0} or not any("plural" in token.marks for token in tokens[1:]):
        return None
    return [fused("TERM", tokens, _LENGTH if test == f.TRUE else f.Count(test))]


def total(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """A running total counts the card being played. A total so far does not."""
    if tokens[0].value not in (None, "+") or any(ref.value.backs for ref in of_kind(tokens, "REF")):
        return None
    if _denials(tokens) or (tokens[0].kind == "FOLD" and not of_kind(tokens, "SOFAR", "ONTRACK", "REF")):
        return None
    named = [attribute(word) for word in of_kind(tokens, "ATTR")]
    if not all(feature.ordered for feature in named):
        return None
    feature = numbered(reader.deck, tokens[0].start, named)
    running = tokens[0].kind == "RUNNING" and not of_kind(tokens, "INCLUDING")
    if running or of_kind(tokens, "INCLUDING"):
        return [
            fused("TERM", tokens, f.Arith("+", f.Total(feature), f.Prop(feature)), *["running"] * running)
        ]
    return [fused("TERM", tokens, f.Total(feature))]


def _so_far(tokens: list[Token], reader: Reader) -> Feature | None:
    """The number that a phrase about the whole main track is about."""
    named = [attribute(word) for word in of_kind(tokens, "ATTR")]
    if _denials(tokens) or any(ref.value.backs for ref in of_kind(tokens, "REF")):
        return None
    if not of_kind(tokens, "SOFAR", "ONTRACK", "REF") or not all(feature.ordered for feature in named):
        return None
    return numbered(reader.deck, tokens[0].start, named)


def extreme(tokens: list[Token], reader: Reader) -> list[Token] | None:
    feature = _so_far(tokens, reader)
    return [fused("TERM", tokens, f.Extreme(feature, tokens[0].value))] if feature else None


def beyond_all(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """To be higher than every card so far is to be higher than the highest."""
    if tokens[-1].value != Ref((), quantifier="EACH") or tokens[0].value == "<>":
        return None
    bound = f.Extreme(numbered(reader.deck, tokens[0].start), tokens[0].value[0] == ">")
    return [*tokens[:-1], fused("TERM", tokens[-1:], bound)]


def average(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """Multiplied out, so that it stays in whole numbers. The empty track has no average to meet."""
    place = [token.kind for token in tokens].index("AVERAGE")
    feature, op = _so_far(tokens[place:], reader), of_kind(tokens, "CMP")[0].value
    if feature is None or op == "<>":
        return None
    test = f.Compare(op, f.Arith("*", f.Prop(feature), _LENGTH), f.Total(feature))
    return [fused("TEST", tokens, test if op[1:] else f.Or((f.Among(f.Position(), ((1, 1),)), test)))]


def quota(tokens: list[Token], _: Reader) -> list[Token] | None:
    """The card being played is one of those counted."""
    amount: Numerals = of_kind(tokens, "NUMS")[0].value
    only = amount.single is not None and any("only" in token.marks for token in tokens)
    low, high = amount.spans[0]
    if amount.single is not None and (only or _denials(tokens)):
        low, high = (-f.ENDLESS, high) if only else (low, f.ENDLESS)
    elif not amount.bound:
        return None
    repeats = f.Repeats(attribute(of_kind(tokens, "ATTR")[0]))
    if high == f.ENDLESS:
        return [*_denials(tokens), fused("TEST", tokens, f.Among(repeats, ((low - 1, high),)), "forbidden")]
    return None if _denials(tokens) else [fused("TEST", tokens, f.Among(repeats, ((low, high - 1),)))]


def repeat(tokens: list[Token], _: Reader) -> list[Token] | None:
    word = of_kind(tokens, "ATTR")[0]
    feature = attribute(word)
    if not _denials(tokens) or any(times.value.single != 2 for times in of_kind(tokens, "NUMS")):
        return None
    if of_kind(tokens, "INROW", "EACHTIME"):
        return [*_denials(tokens), fused("SAME", tokens), word]
    the_last = "article" in word.marks and "indefinite" not in word.marks  # "Do not repeat the rank"
    if (the_last or len(feature.labels) <= _FEW_VALUES) and not of_kind(tokens, "SOFAR", "ONTRACK"):
        raise _in_a_row_or_ever(tokens)
    return [*_denials(tokens), fused("TEST", tokens, f.Among(f.Repeats(feature), ((1, f.ENDLESS),)))]


def streak(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """A streak of a given length is only ever forbidden, and "at most" forbids the next longer one."""
    count = of_kind(tokens, "NUMS")[0]
    low, high = count.value.spans[0]
    length = high + 1 if low == -f.ENDLESS else low
    if len(count.value.spans) > 1 or not (count.value.bound or low == high) or length < 2:
        return None
    if length > f.MAX_BACK + 1:
        raise NotUnderstood(TOO_FAR_BACK, count.start)
    if of_kind(tokens, "SAME"):
        feature = attribute(of_kind(tokens, "ATTR")[0])
        whole = f.all_of(f.Compare("=", f.Prop(feature), f.Prop(feature, back)) for back in range(1, length))
    else:
        test = _description([token for token in tokens if token is not count], reader)
        if test == f.TRUE:
            any_two = count.value.single == 2 and "only" not in count.marks
            return [fused("REF", tokens, Ref((0, 1)))] if any_two else None
        whole = f.all_of(f.moved(test, back) for back in range(length))
    if low == -f.ENDLESS:
        return [*_denials(tokens), fused("TEST", tokens, f.Not(whole))]
    return [*_denials(tokens), fused("TEST", tokens, whole, "forbidden")]


def runs(tokens: list[Token], _: Reader) -> list[Token] | None:
    sizes = [
        token.value if token.kind == "RUNS" else token.value.single
        for token in of_kind(tokens, "RUNS", "NUMS")
    ]
    feature = attribute(of_kind(tokens, "ATTR")[0])
    unclear = _denials(tokens) or (of_kind(tokens, "ALTERNATE") and len(feature.labels) != 2)
    if unclear or sizes[0] is None or not 2 <= sizes[0] <= f.HORIZON:
        return None
    return [fused("TEST", tokens, f.Runs(feature, sizes[0]))]


def this_then_the_other(tokens: list[Token], _: Reader) -> list[Token] | None:
    """ "Two of one colour, then two of the other" """
    length, one, again = (count.value.single for count in of_kind(tokens, "NUMS"))
    feature, *others = map(attribute, of_kind(tokens, "ATTR"))
    if one != 1 or length != again or not 2 <= (length or 0) <= f.HORIZON or others not in ([], [feature]):
        return None
    return [fused("TEST", tokens, f.Runs(feature, length))]


def ration(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """ "At most three face cards in all" """
    low, high = tokens[0].value.spans[0]
    if low != -f.ENDLESS:
        return None
    test = _description(tokens[1:], reader)
    return [fused("TEST", tokens, f.If(test, f.Among(f.Count(test), ((low, high - 1),)), f.TRUE))]


def track_length(tokens: list[Token], _: Reader) -> list[Token]:
    return [fused("TERM", tokens[:1], _LENGTH), fused("VERB", tokens[:1], None, "finite"), tokens[1]]


def some_of(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """ "At least two of the last three cards are red" """
    amount, backs = tokens[0].value, tokens[2].value.backs
    if not amount.bound or len(backs) < 2 or _denials(tokens):
        return None
    test = _description(tokens[4:], reader)
    cases = [
        f.all_of(
            f.moved(test if holds else f.negated(test), back) for holds, back in zip(case, backs, strict=True)
        )
        for case in product((True, False), repeat=len(backs))
        if f.within(sum(case), amount.spans)
    ]
    return [fused("TEST", tokens, f.any_of(cases))]


def seen(tokens: list[Token], _: Reader) -> list[Token]:
    if refs := of_kind(tokens, "REF"):
        return [fused("SAME", tokens), fused("REF", refs, Ref(refs[0].value.backs, quantifier="ANY"))]
    return [fused("SAME", tokens), fused("REF", tokens, Ref(EARLIER.backs, quantifier="ANY"))]


def same_twice(tokens: list[Token], _: Reader) -> list[Token] | None:
    if tokens[3].value.single != 2:
        return None
    if not of_kind(tokens, "ONTRACK"):
        raise _in_a_row_or_ever(tokens)
    return [tokens[0], fused("TEST", tokens[1:], f.Among(f.Repeats(attribute(tokens[2])), ((1, f.ENDLESS),)))]


def _in_a_row_or_ever(tokens: list[Token]) -> NotUnderstood:
    detail = say("Say whether this is about two cards in a row, or the whole main track.")
    offers = each_inserted(tokens[-1].end, [" in a row", " on the main track"])
    return NotUnderstood(detail, of_kind(tokens, "ATTR")[0].start, offers)
