"""Set phrases about the main track as a whole: counts, totals, quotas, streaks and runs."""

from itertools import product

from tableside.referee.english.numbers import Numerals
from tableside.referee.english.references import EARLIER, Ref
from tableside.referee.english.scope import Reader, Scope
from tableside.referee.english.tokens import NotUnderstood, Rewrite, Token, fused, of_kind
from tableside.referee.english.words import attribute, numbered, word_test
from tableside.referee.logic import formula as f
from tableside.referee.logic.features import Feature
from tableside.referee.logic.scene import inputs

_FEW_VALUES = 6
_LENGTH = f.Arith("-", f.Position(), f.Const(1))


def _denials(tokens: list[Token]) -> list[Token]:
    return [verb for verb in of_kind(tokens, "VERB") if "not" in verb.marks]


def _description(tokens: list[Token], reader: Reader) -> f.Formula:
    tests = []
    for place, token in enumerate(tokens):
        if token.kind == "GROUP":
            tests.append(reader.bracketed(token, Scope(reader)))
        elif token.kind in ("VALUE", "KIND", "NUMS"):
            test = word_test(token, reader.vocabulary)
            tests.append(f.Not(test) if place and tokens[place - 1].kind == "NON" else test)
    return f.all_of(tests)


def _count(tokens: list[Token], reader: Reader) -> list[Token] | None:
    if (tokens[0].kind == "ATTR" and "generic" not in tokens[0].marks) or _denials(tokens):
        return None
    if of_kind(tokens, "SAME", "ITS"):
        return [fused("TERM", tokens, f.Repeats(attribute(of_kind(tokens[1:], "ATTR")[0])))]
    test = _description(tokens, reader)
    if not inputs(test) <= {0} or not any("plural" in token.marks for token in tokens[1:]):
        return None
    return [fused("TERM", tokens, _LENGTH if test == f.TRUE else f.Count(test))]


def _total(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """A running total counts the card being played. A total so far does not."""
    if tokens[0].value not in (None, "+") or any(ref.value.backs for ref in of_kind(tokens, "REF")):
        return None
    if _denials(tokens) or (tokens[0].kind == "FOLD" and not of_kind(tokens, "SOFAR", "ONTRACK", "REF")):
        return None
    named = [attribute(word) for word in of_kind(tokens, "ATTR")]
    if not all(feature.ordered for feature in named):
        return None
    feature = numbered(reader.vocabulary, tokens[0].start, named)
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
    return numbered(reader.vocabulary, tokens[0].start, named)


def _extreme(tokens: list[Token], reader: Reader) -> list[Token] | None:
    feature = _so_far(tokens, reader)
    return [fused("TERM", tokens, f.Extreme(feature, tokens[0].value))] if feature else None


def _beyond_all(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """To be higher than every card so far is to be higher than the highest."""
    if tokens[-1].value != Ref((), quantifier="EACH") or tokens[0].value == "<>":
        return None
    extreme = f.Extreme(numbered(reader.vocabulary, tokens[0].start), tokens[0].value[0] == ">")
    return [*tokens[:-1], fused("TERM", tokens[-1:], extreme)]


def _average(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """Multiplied out, so that it stays in whole numbers. The empty track has no average to meet."""
    place = [token.kind for token in tokens].index("AVERAGE")
    feature, op = _so_far(tokens[place:], reader), of_kind(tokens, "CMP")[0].value
    if feature is None or op == "<>":
        return None
    test = f.Compare(op, f.Arith("*", f.Prop(feature), _LENGTH), f.Total(feature))
    return [fused("TEST", tokens, test if op[1:] else f.Or((f.Among(f.Position(), ((1, 1),)), test)))]


def _quota(tokens: list[Token], _: Reader) -> list[Token] | None:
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


def _repeat(tokens: list[Token], _: Reader) -> list[Token] | None:
    word = of_kind(tokens, "ATTR")[0]
    feature = attribute(word)
    if not _denials(tokens) or any(times.value.single != 2 for times in of_kind(tokens, "NUMS")):
        return None
    if of_kind(tokens, "INROW", "EACHTIME"):
        return [*_denials(tokens), fused("SAME", tokens), word]
    the_last = "article" in word.marks and "indefinite" not in word.marks  # "Do not repeat the rank"
    if (the_last or len(feature.labels) <= _FEW_VALUES) and not of_kind(tokens, "SOFAR", "ONTRACK"):
        wordings = [
            f"a different {feature.name} from the last card",
            f"a {feature.name} that is not yet on the main track",
        ]
        raise NotUnderstood(f"This could mean {wordings[0]}, or {wordings[1]}.", word.start, wordings)
    return [*_denials(tokens), fused("TEST", tokens, f.Among(f.Repeats(feature), ((1, f.ENDLESS),)))]


def _streak(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """A streak of a given length is only ever forbidden, and "at most" forbids the next longer one."""
    count = of_kind(tokens, "NUMS")[0]
    low, high = count.value.spans[0]
    length = high + 1 if low == -f.ENDLESS else low
    if len(count.value.spans) > 1 or not (count.value.bound or low == high) or length < 2:
        return None
    if length > f.MAX_BACK + 1:
        raise NotUnderstood(f"A rule can look back 1 to {f.MAX_BACK} cards.", count.start)
    if of_kind(tokens, "SAME"):
        feature = attribute(of_kind(tokens, "ATTR")[0])
        streak = f.all_of(f.Compare("=", f.Prop(feature), f.Prop(feature, back)) for back in range(1, length))
    else:
        test = _description([token for token in tokens if token is not count], reader)
        if test == f.TRUE:
            any_two = count.value.single == 2 and "only" not in count.marks
            return [fused("REF", tokens, Ref((0, 1)))] if any_two else None
        streak = f.all_of(f.moved(test, back) for back in range(length))
    if low == -f.ENDLESS:
        return [*_denials(tokens), fused("TEST", tokens, f.Not(streak))]
    return [*_denials(tokens), fused("TEST", tokens, streak, "forbidden")]


def _runs(tokens: list[Token], _: Reader) -> list[Token] | None:
    sizes = [
        token.value if token.kind == "RUNS" else token.value.single
        for token in of_kind(tokens, "RUNS", "NUMS")
    ]
    feature = attribute(of_kind(tokens, "ATTR")[0])
    unclear = _denials(tokens) or (of_kind(tokens, "ALTERNATE") and len(feature.labels) != 2)
    if unclear or sizes[0] is None or not 2 <= sizes[0] <= f.HORIZON:
        return None
    return [fused("TEST", tokens, f.Runs(feature, sizes[0]))]


def _this_then_the_other(tokens: list[Token], _: Reader) -> list[Token] | None:
    """ "Two of one colour, then two of the other" """
    length, one, again = (count.value.single for count in of_kind(tokens, "NUMS"))
    feature, *others = map(attribute, of_kind(tokens, "ATTR"))
    if one != 1 or length != again or not 2 <= (length or 0) <= f.HORIZON or others not in ([], [feature]):
        return None
    return [fused("TEST", tokens, f.Runs(feature, length))]


def _ration(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """ "At most three face cards in all" """
    low, high = tokens[0].value.spans[0]
    if low != -f.ENDLESS:
        return None
    test = _description(tokens[1:], reader)
    return [fused("TEST", tokens, f.If(test, f.Among(f.Count(test), ((low, high - 1),)), f.TRUE))]


def _length(tokens: list[Token], _: Reader) -> list[Token]:
    return [fused("TERM", tokens[:1], _LENGTH), fused("VERB", tokens[:1], None, "finite"), tokens[1]]


def _some_of(tokens: list[Token], reader: Reader) -> list[Token] | None:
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


def _seen(tokens: list[Token], _: Reader) -> list[Token]:
    if refs := of_kind(tokens, "REF"):
        return [fused("SAME", tokens), fused("REF", refs, Ref(refs[0].value.backs, quantifier="ANY"))]
    return [fused("SAME", tokens), fused("REF", tokens, Ref(EARLIER.backs, quantifier="ANY"))]


_PAST = "((THAT? VERB)? (SOFAR|PLAYED|GOOD|SEEN)* (SOFAR|ONTRACK|BEFORE|PLAYED|GOOD) (SOFAR|ONTRACK)*)"
_OF_THE_TRACK = f"(ATTR|CARD)? ((OF|IN) EACH? (ATTR OF EACH?)? (CARD|ATTR|REF))? {_PAST}?"
_WORDS = "(NON? (VALUE|KIND|NUMS)){1,3}"
_ALIKE = "(CARD? (OF|WITH)? SAME ATTR CARD?)"
_LAID = "(SEEN|PLAYED|GOOD|ONTRACK)"
_CHANGE = "(DIFFERENT|ALTERNATE)"
_CLAUSE = "<(BEGIN|STOP|COLON|COMMA|AND|BUT|VERB)"

HISTORY = [
    Rewrite(
        f"(COUNT | ATTR OF) (CARD (OF|WITH) (SAME|ITS) ATTR | {_WORDS} CARD? | CARD GROUP?) {_PAST}", _count
    ),
    Rewrite(
        f"(FOLD|RUNNING) ATTR? (OF EACH? (ATTR OF EACH?)? (CARD|ATTR|REF))? {_PAST}?"
        " (COMMA INCLUDING COMMA | COMMA? INCLUDING)?",
        _total,
    ),
    Rewrite(f"EXTREME {_OF_THE_TRACK}", _extreme),
    Rewrite("CMP (THAN|TO)? REF", _beyond_all),
    Rewrite(f"CMP (THAN|TO)? AVERAGE {_OF_THE_TRACK}", _average),
    Rewrite("NUMS CARD? (OF EACH|PER) ATTR (ONTRACK)?", _quota),
    Rewrite(
        f"{_CLAUSE} (VERB|EACH|SAME)? ATTR VERB (SEEN|PLAYED|GOOD)? NUMS TIMES ONTRACK?"
        " (?=STOP|END|COMMA|AND)",
        _quota,
    ),
    Rewrite("LENGTH NUMS CARD", _length),
    Rewrite("<(IF) NUMS OF REF VERB NON? (VALUE|KIND) CARD? (?=COMMA|THEN)", _some_of),
    Rewrite(
        f"{_CLAUSE} ((CARD (OF|WITH))? SAME ATTR (VERB (PLAYED|SEEN))? NUMS TIMES"
        f" | NUMS ({_ALIKE} | {_WORDS} (CARD|ATTR)? | CARD)) INROW",
        _streak,
    ),
    Rewrite(
        f"{_CLAUSE} (NUMS NEIGHBOURS {_WORDS} (CARD|ATTR)? (?!COMMA? (OR|AND|NOR) {_WORDS}) | NUMS CARD"
        " INROW VERB? (OF|WITH)? SAME ATTR)",
        _streak,
    ),
    Rewrite(f"{_CLAUSE} (ATTR VERB? (GOES|SEEN|REPEAT|PLAYED)? (RUNS | RUNSOF NUMS CARD?))", _runs),
    Rewrite(f"{_CLAUSE} (ATTR VERB? {_CHANGE} | {_CHANGE} ATTR) AFTER? EACH NUMS CARD", _runs),
    Rewrite(
        "(VERB REPEAT SAME? ATTR | VERB? EACH? ATTR VERB REPEAT)"
        " ((NUMS TIMES)? INROW | EACHTIME | SOFAR | ONTRACK)? (?=STOP|END|COMMA|AND|BUT|OR)",
        _repeat,
    ),
    Rewrite(f"{_CLAUSE} NUMS NON? (VALUE|KIND|NUMS) CARD? INALL", _ration),
    Rewrite(
        f"{_CLAUSE} NUMS CARD? OF NUMS ATTR COMMA? (THEN|FOLLOWED) NUMS CARD? OF DIFFERENT ATTR?"
        " (COMMA? AND? (ETC|REPEAT))? (?=STOP|END)",
        _this_then_the_other,
    ),
    Rewrite("SEEN IN REF", _seen),
    Rewrite(
        f"<(VERB) (SOFAR VERB? {_LAID} | {_LAID} (SOFAR|BEFORE) | SEEN | ONTRACK) (SOFAR|ONTRACK|BEFORE)*",
        _seen,
    ),
]
