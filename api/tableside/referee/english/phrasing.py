"""Folds small words into the words they shade, so that the grammar sees few kinds of token."""

from dataclasses import replace
from itertools import combinations

from tableside.referee.english.numbers import Numerals
from tableside.referee.english.references import Ref
from tableside.referee.english.scope import Reader
from tableside.referee.english.tokens import Change, NotUnderstood, Rewrite, Token, fused, of_kind
from tableside.referee.logic.formula import FIRST


def _as(*kinds: str, marks: tuple[str, ...] = ()) -> Change:
    return lambda tokens, _: [fused(kind, tokens, None, *marks) for kind in kinds]


def _keep(*kinds: str) -> Change:
    return lambda tokens, _: of_kind(tokens, *kinds)


def _shade(mark: str) -> Change:
    """The last token takes the mark, and the place, of those before it."""
    return lambda tokens, _: [
        replace(tokens[-1], start=tokens[0].start).marked(mark, *tokens[0].marks - {"plural"})
    ]


def _times(tokens: list[Token], _: object) -> list[Token]:
    return [replace(tokens[0], kind="NUM"), replace(tokens[0], kind="TIMES")]


def _verbs(tokens: list[Token], _: Reader) -> list[Token]:
    marks = {mark for token in tokens for mark in token.marks}
    marks |= {token.kind.lower() for token in of_kind(tokens, "ONLY", "EITHER", "BOTH")}
    negatives = sum("not" in token.marks for token in tokens)
    if negatives + bool(negatives and marks & {"only", "always"}) > 1:
        raise NotUnderstood("Two negatives in a row are hard to read with certainty.", tokens[0].start)
    for one, other in combinations(tokens, 2):
        if ("not" in one.marks and "must" in other.marks) or ("need" in one.marks and "not" in other.marks):
            detail = "This only says what is not needed. Write “must not” to forbid it."
            raise NotUnderstood(detail, tokens[0].start)
    if any(not token.marks & {"not", "always"} or "play" in token.marks for token in of_kind(tokens, "VERB")):
        marks.add("finite")
    return [fused("VERB", tokens, None, *marks)]


def _if_not(tokens: list[Token], _: Reader) -> list[Token] | None:
    return [fused("OTHERWISE", tokens)] if "not" in tokens[-1].marks else None


def _required(tokens: list[Token], _: Reader) -> list[Token] | None:
    """ "A red card must be played" only asks for a red card."""
    return [] if "must" in tokens[0].marks and not tokens[0].marks & {"not", "only"} else None


def _equals_value(tokens: list[Token], _: Reader) -> list[Token] | None:
    if "verb" in tokens[0].marks or "two" in tokens[0].marks:
        return None
    return [fused("VERB", tokens, None, *["not"] * (tokens[0].kind == "DIFFERENT"))]


def _verb_on_it(tokens: list[Token], _: Reader) -> list[Token] | None:
    return [tokens[0], replace(tokens[1], kind="CARD")] if "play" in tokens[0].marks else None


def _start_verb(tokens: list[Token], _: Reader) -> list[Token]:
    return [fused("START", tokens)]


def _valid_start(tokens: list[Token], _: Reader) -> list[Token] | None:
    """ "Any valid card may start" only says that the rule holds for the first card too."""
    return [] if tokens[1].value and not tokens[-2].marks & {"not"} else None


def _accepted_cards(tokens: list[Token], _: Reader) -> list[Token] | None:
    return [fused("CARD", tokens, None, "any")] if tokens[0].value else None


def _is_in(tokens: list[Token], reader: Reader) -> list[Token] | None:
    written = reader.text[tokens[0].start : tokens[0].end]
    return [fused("GOOD", tokens, True)] if written.lower() == "in" else None


def _printed_on(tokens: list[Token], _: Reader) -> list[Token] | None:
    return [replace(tokens[0], kind="OF")] if "on" in tokens[0].marks else None


def _of(tokens: list[Token], _: Reader) -> list[Token] | None:
    """To be "of the same suit" is to be the same suit."""
    return None if "on" in tokens[0].marks else []


def _next_to(tokens: list[Token], _: Reader) -> list[Token]:
    return [fused("NUMS", tokens, Numerals(((1, 1),), (1,))), fused("AWAY", tokens)]


def _always_followed(tokens: list[Token], _: Reader) -> list[Token] | None:
    """What must follow every card is what every card must be."""
    return [tokens[1]] if "any" in tokens[0].marks else None


def _opens(tokens: list[Token], _: Reader) -> list[Token] | None:
    """Other ways to say "may start"."""
    if any(good.value is False for good in of_kind(tokens, "GOOD")):
        return None
    if tokens[-1].kind == "REF" and tokens[-1].value.backs != (FIRST,):
        return None
    return [*of_kind(tokens, "CARD", "VERB"), fused("START", tokens[-1:])]


def _between_neighbours(tokens: list[Token], _: Reader) -> list[Token] | None:
    return [] if tokens[1].value.backs == (0, 1) else None


def _not_all(tokens: list[Token], _: Reader) -> None:
    if "not" in tokens[0].marks and "play" not in tokens[0].marks:
        raise NotUnderstood("“Not all” does not say which cards are allowed.", tokens[0].start)


def _even_if(tokens: list[Token], _: Reader) -> None:
    if tokens[0].value == "even":
        raise NotUnderstood(
            "“Even” here could mean “also”. Write “an even card” for the number.", tokens[0].start
        )


def _give_or_take(tokens: list[Token], _: Reader) -> list[Token]:
    """ "The last rank plus or minus 1" is 1 away from it."""
    return [tokens[-1], replace(tokens[-2], kind="AWAY"), *tokens[:-2]]


def _both_cards(tokens: list[Token], _: object) -> list[Token]:
    """ "(both odd or both even)" is about this card and the last."""
    return [
        fused("REF", tokens[:1], Ref((0, 1))),
        fused("VERB", tokens[:1]),
        *tokens[1:3],
        tokens[4].marked("both"),
    ]


def _its(tokens: list[Token], _: Reader) -> list[Token]:
    return [replace(tokens[0], kind="IT"), replace(tokens[0], kind="VERB")]


def _ranked(tokens: list[Token], reader: Reader) -> list[Token] | None:
    return [replace(tokens[0], kind="THAT")] if len(reader.vocabulary.ordered) == 1 else None


def _parity_of(tokens: list[Token], _: Reader) -> list[Token] | None:
    derived, source = (tokens[0], tokens[2]) if len(tokens) == 3 else reversed(tokens)
    sources = {option.name for option in source.value}
    options = tuple(one for one in derived.value if one.kind != "attribute" and one.source in sources)
    return [fused("ATTR", tokens, options)] if options else None


def _any_but(tokens: list[Token], _: Reader) -> list[Token] | None:
    return [tokens[0], replace(tokens[-1], kind="EXCEPT")] if "any" in tokens[0].marks else None


def _either_way(tokens: list[Token], _: Reader) -> list[Token] | None:
    """A distance counts both ways already."""
    remark = of_kind(tokens, "GROUP", "EITHERWAY", "CMP")[-1]
    words = remark.value if remark.kind == "GROUP" else [remark]
    if len(words) != 1 or not (words[0].kind == "EITHERWAY" or words[0].value == "<>"):
        return None
    kept = tokens[: tokens.index(remark)]
    return kept[:-1] if kept[-1].kind == "COMMA" else kept


def _signed_step(tokens: list[Token], _: Reader) -> list[Token] | None:
    """ "+2" and "±1" are steps from the last card."""
    amount: Numerals = tokens[1].value
    if tokens[1].worded_as_a_card:
        return None
    if amount.bound or amount.spans[0][0] < 0 or (len(amount.listed) > 1 and tokens[0].kind == "PLUS"):
        return None
    return [tokens[1], fused("CMP", tokens, ">" if tokens[0].kind == "PLUS" else "<>")]


def _aside(tokens: list[Token], _: Reader) -> list[Token] | None:
    """A closing remark in brackets on how to start is a sentence of its own."""
    words = tokens[0].value
    first = (
        words[0].value.backs
        if words and words[0].kind == "REF" and of_kind(words, "GOOD", "ANYTHING", "ANY", "IRRELEVANT")
        else ()
    )
    return [fused("STOP", tokens), *words] if of_kind(words, "START") or first == (FIRST,) else None


def _that_is(tokens: list[Token], _: Reader) -> list[Token] | None:
    words = tokens[0].value
    if not words or words[0].kind not in ("THATIS", "EXAMPLE"):
        return None
    rest = words[2:] if words[1:2] and words[1].kind == "COMMA" else words[1:]
    return [fused("GROUP", tokens, rest, words[0].kind.lower())]


_SHADES = "(ONLY|EITHER|BOTH|VERB)"

EARLY = [
    Rewrite("TWICE", _times),
    Rewrite("<(OPEN) BOTH (VALUE|KIND) OR BOTH (VALUE|KIND) (?=CLOSE)", _both_cards),
    Rewrite("<(BEGIN|STOP) ITS (?=VALUE|KIND|NUM)", _its),
    Rewrite("<(IF|ONLYIF|UNLESS) ITS (?=VALUE|KIND|NUM|CMP)", _its),
]

ASIDES = [Rewrite("!<(BEGIN|STOP) GROUP (?=STOP|END)", _aside), Rewrite("GROUP", _that_is)]

VERBS = [
    Rewrite("ONLY (?=STOP|END)", _keep()),
    Rewrite("NOTHING", _as("VERB", "CARD", marks=("not", "no"))),
    Rewrite("SAME VERB ATTR NOR", lambda tokens, _: [tokens[1], tokens[0], *tokens[2:]]),
    Rewrite("ATTR OF? ATTR", _parity_of),
    Rewrite("ANYTHING", _as("CARD", marks=("any",))),
    Rewrite(
        "(EQUAL|DIFFERENT) (TO|FROM|THAN)? (?=(NUMS|VALUE|KIND) (?!PLUS|MINUS|DASH|TIMES|MOD|CMP))",
        _equals_value,
    ),
    Rewrite(f"{_SHADES}* VERB {_SHADES}*", _verbs),
    Rewrite("VERB EACH", _not_all),
    Rewrite("<(VALUE|KIND|NUMS|CARD|ATTR|REF) KIND (?=IF|AFTER)", _even_if),
    Rewrite("ONLY (?!END|STOP) _[a-z]+_", _shade("only")),
    Rewrite("IF IT? VERB (?=COMMA|THEN)", _if_not),
    Rewrite("<(VERB) COLON", _keep()),
]

LATE = [
    Rewrite("<(STOP) ANY GOOD CARD VERB START (?=STOP|END)", _valid_start),
    Rewrite("<(BEGIN|STOP) BUT COMMA? (?!END|STOP) _[a-z]+_", _shade("but")),
    Rewrite("<(BEGIN|STOP) AND COMMA?", _keep()),
    Rewrite("ONTRACK | REQUIRED | <(ATTR|DIFFERENT|ALTERNATE|REF|CMP|NUMS) EACHTIME", _keep()),
    Rewrite(
        "(DIFFERENT|WITHIN|AWAY|FOLD) ((?!STOP)_[a-z]+_)*? COMMA? (GROUP|EITHERWAY|CMP) (?=STOP|END)",
        _either_way,
    ),
    Rewrite("(ANY|EACH) (?!END|STOP) _[a-z]+_", _shade("any")),
    Rewrite("EITHER (?!END|STOP) _[a-z]+_", _shade("either")),
    Rewrite("BOTH (?!END|STOP) _[a-z]+_", _shade("both")),
    Rewrite("(CARD|ATTR) COMMA? BUT (?!VERB|IT)", _any_but),
    Rewrite("VERB IT", _verb_on_it),
    Rewrite("<(BEGIN|STOP|COMMA|AND|BUT) VERB START (?!STOP|END)", _start_verb),
    Rewrite("VERB PLAYED (?=STOP|END|COMMA|AFTER|IF|OTHERWISE)", _required),
    Rewrite("<(VERB|CMP) (PLAYED|GOES) (?=CMP)", _keep()),
    Rewrite("RANKED", _ranked),
    Rewrite("<(VERB) IN (?=STOP|END|COMMA|IF|IFF|ONLYIF|UNLESS)", _is_in),
    Rewrite("<(BEGIN|STOP) GOOD CARD (?=VERB)", _accepted_cards),
    Rewrite("<(ATTR) IN (?=CARD|REF)", _printed_on),
    Rewrite(
        "<(BEGIN|VERB|AND|OR|BUT|COMMA) (OF|FROM|IN) (?=SAME|DIFFERENT|EQUAL|CMP|ATTR|VALUE ATTR|KIND ATTR)",
        _of,
    ),
    Rewrite("<(VERB) NEIGHBOURS (?=(IN ATTR)? (TO|WITH))", _next_to),
    Rewrite("(THAN|TO) (?=OR)", _keep()),
    Rewrite("<(BEGIN|STOP) CARD VERB FOLLOWED", _always_followed),
    Rewrite("CARD (VERB (GOOD|PLAYED)?)? START | VERB (GOOD|PLAYED) THAN? REF", _opens),
    Rewrite("<(ALTERNATE|DIFFERENT) BETWEEN REF", _between_neighbours),
    Rewrite("<(VERB) IN (?=NUMS)", _of),
    Rewrite("<(BEGIN|STOP|VERB|COMMA) FOLLOW (?=ATTR)", _as("SAME", marks=("verb",))),
    Rewrite("COMMA? BUT (?=BY)", _keep()),
    Rewrite("<(VERB) REF ATTR? PLUSMINUS NUMS", _give_or_take),
    Rewrite("<(BEGIN|STOP|VERB|COMMA|OR|THEN) (PLUS|PLUSMINUS) NUMS", _signed_step),
    Rewrite("<(VALUE|KIND) PLUS (?=VALUE|KIND)", _as("AND")),
    Rewrite("DASH", _as("MINUS")),
]
