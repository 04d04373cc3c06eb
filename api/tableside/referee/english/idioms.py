"""Turns of speech, each rewritten as a plainer wording that the grammar knows."""

from dataclasses import replace

from tableside.referee.english.references import Ref
from tableside.referee.english.scope import Reader
from tableside.referee.english.tokens import Change, NotUnderstood, Rewrite, Token, fused, of_kind
from tableside.referee.logic.formula import MAX_BACK


def _into(*plan: int | slice | str, needs: str = "", unless: str = "") -> Change:
    """The plan lists matched tokens to keep, and kinds of new ones. Marks may be needed, or rule it out."""

    def change(tokens: list[Token], _: object) -> list[Token] | None:
        marks = {mark for token in tokens for mark in token.marks}
        if not marks.issuperset(needs.split()) or marks.intersection(unless.split()):
            return None
        result = []
        for step in plan:
            if isinstance(step, str):
                kind, *shades = step.split()
                result.append(Token(kind, tokens[0].start, tokens[-1].end, None, frozenset(shades)))
            else:
                result += tokens[step] if isinstance(step, slice) else [tokens[step]]
        return result

    return change


def _that_was_played(tokens: list[Token], _: object) -> list[Token] | None:
    return None if tokens[-1].value is False or "not" in tokens[-2].marks else tokens[:2]


def _the_two(tokens: list[Token], _: object) -> list[Token] | None:
    """ "The two ranks" are this card's and the last card's."""
    if tokens[0].value != 2 or tokens[0].marks != {"article"} or "plural" not in tokens[1].marks:
        return None
    return [fused("REF", tokens[:1], Ref((0, 1))), *of_kind(tokens, "ATTR")]


def _verdict_heading(tokens: list[Token], _: Reader) -> list[Token]:
    return [fused("VERB", tokens, None, "finite", "play", "accept" if tokens[0].value else "not")]


def _both_ways(tokens: list[Token], _: Reader) -> list[Token] | None:
    inside = tokens[1].value
    return (
        tokens[:1]
        if len(inside) == 1 and (inside[0].kind == "EITHERWAY" or inside[0].value == "<>")
        else None
    )


def _which_are(tokens: list[Token], _: Reader) -> list[Token] | None:
    """ ", except for aces, which are always allowed" is a sentence of its own."""
    words = of_kind(tokens, "VALUE", "KIND", "NUMS", "CARD")
    return [fused("STOP", tokens[:1]), *words, *tokens[-2:]] if "always" in tokens[-2].marks else None


def _anything_follows(tokens: list[Token], _: Reader) -> list[Token] | None:
    """ "Any card may follow a king" is "any card after a king"."""
    anything = tokens[0].kind == "ANY" or "any" in tokens[0].marks
    if not anything or tokens[-2].marks & {"not", "only", "must"} or "only" in tokens[-1].marks:
        return None
    return [*tokens[:-2], replace(tokens[-1], kind="AFTER")]


def _next_card(tokens: list[Token], _: Reader) -> list[Token]:
    """ "It must be followed by" is "the next card must be"."""
    return [fused("REF", tokens[:1], Ref((0,)), "next"), tokens[1]]


def _reject_the_rest(tokens: list[Token], _: Reader) -> list[Token] | None:
    return (
        [tokens[1], fused("GOOD", tokens, "not" not in tokens[0].marks)]
        if "play" in tokens[0].marks
        else None
    )


def _shared(tokens: list[Token], _: Reader) -> list[Token]:
    """ "Share at least one property with the last card: same colour, or same parity" """
    names = [word for name in of_kind(tokens, "ATTR") for word in (replace(name, kind="OR"), name)]
    return [fused("SAME", tokens[:1]), *names[1:], *of_kind(tokens, "WITH", "REF")]


def _remainder(tokens: list[Token], _: object) -> list[Token]:
    """ "The remainder when the rank is divided by 4" """
    return [
        *of_kind(tokens, "CARD", "REF", "ATTR", "OF", "POSITION"),
        replace(tokens[-2], kind="MOD"),
        tokens[-1],
    ]


def _remainder_table(tokens: list[Token], _: object) -> list[Token] | None:
    """ "Divide the last card by 4. If the remainder is 1, …" """
    by = [token.kind for token in tokens].index("BY")
    remainder, rest = _remainder(tokens[: by + 2], _), tokens[by + 3 :]
    if not of_kind(rest, "REMAINDER") or of_kind(rest, "DIVIDE", "DIVIDED", "OPEN"):
        return None
    return [word for token in rest for word in (remainder if token.kind == "REMAINDER" else [token])]


def _higher_one(tokens: list[Token], _: object) -> list[Token] | None:
    """ "A higher one" is a card."""
    word, one = tokens
    if "one" not in one.marks or word.value not in ("<", ">") or "verb" in word.marks:
        return None
    if "article" not in word.marks:
        raise NotUnderstood("“One” here could be a card or a number. Write “card” or “1”.", one.start)
    return [word, replace(one, kind="CARD")]


def _one_of(tokens: list[Token], _: object) -> list[Token] | None:
    return [] if "one" in tokens[0].marks else None


def _absolute(tokens: list[Token], _: object) -> list[Token]:
    inside = [token for token in tokens if token.kind not in ("BAR", "OPEN", "CLOSE")]
    sides = [replace(token, kind="AND") if token.kind in ("DASH", "MINUS") else token for token in inside]
    return [fused("FOLD", tokens[:1], "gap"), fused("BETWEEN", tokens[:1]), *sides]


def _after_several(tokens: list[Token], _: Reader) -> list[Token] | None:
    """ "After two red cards" is "if the last two cards are red"."""
    count = tokens[1].value.single
    if count is None or not 2 <= count <= (2 if of_kind(tokens, "SAME") else MAX_BACK):
        return None
    if not (of_kind(tokens, "INROW") or any("plural" in token.marks for token in tokens[2:])):
        return None
    if "label" in tokens[1].marks or "only" in tokens[0].marks:
        return None
    cards = fused("REF", tokens[1:2], Ref(tuple(range(1, count + 1)), quantifier="EACH"))
    words = of_kind(tokens[2:], "NON", "VALUE", "KIND", "SAME", "ATTR")
    return [
        fused("IF", tokens[:1]),
        cards,
        Token("VERB", cards.start, cards.end, None, frozenset({"finite"})),
        *words,
    ]


def _all_but(tokens: list[Token], _: Reader) -> list[Token] | None:
    """ "All cards except kings are allowed" """
    allowed = tokens[-1].value is not False and "not" not in tokens[-2].marks
    return tokens[:-2] if allowed and "must" not in tokens[-2].marks else None


def _exactly_one(tokens: list[Token], _: Reader) -> list[Token]:
    return [
        tokens[1],
        replace(tokens[2], kind="OR"),
        *tokens[3:],
        *[fused("XOR", tokens[-1:])] * tokens[0].value,
    ]


def _all_different(tokens: list[Token], _: Reader) -> None:
    if "plural" in tokens[1].marks and "verb" not in tokens[-1].marks and "not" not in tokens[-2].marks:
        wordings = ["a different rank from the last card", "never repeat a rank"]
        raise NotUnderstood(
            "Say whether this is about neighbours or the whole track.", tokens[-1].start, wordings
        )


def _another(tokens: list[Token], _: object) -> None:
    """ "Play a diamond, otherwise another suit" """
    raise NotUnderstood("Say what this is different from.", tokens[-1].start)


def _or_both(tokens: list[Token], _: object) -> list[Token] | None:
    """ "A, B, or both" is "A or B"."""
    said = tokens[: -3 if tokens[-3].kind == "COMMA" else -2]
    if of_kind(said, "OR"):
        return None if of_kind(said, "XOR") else said
    if len(of_kind(said, "COMMA")) != 1 or of_kind(said, "AND", "IF", "AFTER"):
        return None
    return [replace(word, kind="OR") if word.kind == "COMMA" else word for word in said]


def _place_or_value(tokens: list[Token], _: object) -> None:
    """ "Even-numbered cards in the line" """
    raise NotUnderstood("Say whether this is about positions or values.", tokens[0].start)


def _either_value(tokens: list[Token], _: Reader) -> list[Token] | None:
    two = all(len(feature.labels) == 2 for feature in tokens[1].value)
    return [replace(tokens[0], kind="ANY"), tokens[1]] if two else None


_REST, _BUT_LAST = slice(1, None), slice(None, -1)
_NEW = "<(BEGIN|STOP)"
_CLAUSE = "<(BEGIN|STOP|COMMA|AND)"
_PAUSE = "(?=STOP|END|COMMA)"
_WORD = "(VALUE|KIND|NUMS)"
_PERMISSION = f"({_WORD}+ CARD? VERB (GOOD|PLAYED) | CARD VERB FOLLOW {_WORD}+ CARD?)"
_GOING_ON = "ATTR? VERB? (ALTERNATE|DIFFERENT|CMP|REPEAT)"
_SIDE = "(CARD|REF|ATTR|OF|POSITION){1,4}"

BEFORE_REFERENCES = [
    Rewrite("CMP NUM (?!PLACES|ATTR|BACK|CARD|CMP|AWAY)", _higher_one),
    Rewrite("<(VERB) NUM OF (?=(NUM|VALUE) (COMMA|OR|AND))", _one_of),
    Rewrite(
        "ONEOF (?=LAST)", lambda tokens, _: None if tokens[0].value else [replace(tokens[0], kind="ANY")]
    ),
    Rewrite("<(VERB) ALSO", _into("VERB always")),
    Rewrite("<(VERB) (GOOD|PLAYED) ANYTIME", _into("VERB always", 0)),
    Rewrite("STOP (?=EXCEPT|UNLESS)", _into("COMMA")),
    Rewrite("OPEN EXCEPT (VALUE|KIND|NUM|CARD|AND|OR|COMMA)+ CLOSE (?=STOP|END)", _into(slice(1, -1))),
    Rewrite(f"{_CLAUSE} EACH? KIND CARD ONTRACK (?=VERB)", _place_or_value),
    Rewrite("NEIGHBOUR", _into("NEIGHBOURS", "CARD plural")),
    Rewrite(
        "VALUE ((?!SAME|END) _[a-z]+_)* (OTHERWISE|STOP) ((?!SAME|END|VALUE) _[a-z]+_)* ANOTHER (?=ATTR)",
        _another,
    ),
    Rewrite("ANOTHER (?=ATTR)", _into("DIFFERENT")),
    Rewrite("ANOTHER (?=VALUE|KIND|CARD)", _into()),
    Rewrite(
        "COMMA THATIS ((?!STOP|END|OPEN|CLOSE|IF|OTHERWISE) _[a-z]+_)+ (?=STOP|END)",
        _into("OPEN", _REST, "CLOSE"),
    ),
    Rewrite("LAST CARD THAT VERB (GOOD|PLAYED) (?=STOP|END|VERB)", _that_was_played),
    Rewrite("<(BEGIN|STOP|OF) NUM (CARD|ATTR) (?=VERB|ADDUP)", _the_two),
    Rewrite("OPEN (REPEAT|ETC) CLOSE", _into("COMMA", 1)),
    Rewrite(f"{_NEW} ((?!STOP|END) _[a-z]+_)+? COMMA? OR BOTH (?=STOP|END)", _or_both),
    Rewrite(
        "!<(BEGIN|STOP|VERB|OTHERWISE|THEN) (COMMA OF?|OF|IN) ANY ATTR (?=STOP|END|COMMA|OR|VERB)"
        " (?!(COMMA (AND|OR)? | OR) NUM)",
        _into(),
    ),
    Rewrite("COMMA PLUS (?=ANY|EACH) | COMMA? ALONGWITH", _into("COMMA", "OR")),
    Rewrite("<(NUM) PLACES (?=STOP|END)", _into(needs="points")),
]

BEFORE_NUMBERS = [
    Rewrite(f"BAR ({_SIDE} (DASH|MINUS) {_SIDE} BAR | OPEN {_SIDE} (DASH|MINUS) {_SIDE} CLOSE)", _absolute),
    Rewrite(f"{_NEW} DIVIDE {_SIDE} BY NUM (STOP|COLON|COMMA) ((?!END) _[a-z]+_)+", _remainder_table),
    Rewrite(f"REMAINDER IF? {_SIDE} VERB? DIVIDED NUM", _remainder),
    Rewrite("OUTSIDE (?=NUM (TO|DASH|THROUGH))", _into("VERB not")),
]

IDIOMS = [
    Rewrite(
        "SOMEOF (WITH REF)? COLON (SAME? ATTR COMMA)* SAME? ATTR COMMA? OR SAME? ATTR (?=STOP|END)", _shared
    ),
    Rewrite("DIVIDE (?=NUMS|REF|ATTR)", _into("DIVISOR")),
    Rewrite(
        f"COMMA (BUT | EXCEPT THAT?) (?=(ANY|EACH)? {_PERMISSION} (STOP|END))",
        _into("STOP"),
    ),
    Rewrite(f"COMMA? EXCEPT {_WORD}+ CARD? COMMA THAT VERB (GOOD|PLAYED) (?=STOP|END)", _which_are),
    Rewrite(f"{_NEW} ANY? CARD VERB FOLLOW", _anything_follows),
    Rewrite("<(COMMA|THEN) IT VERB FOLLOWED", _next_card),
    Rewrite(
        f"<(IF) VERB {_WORD}+ CARD? (?=COMMA)",
        _into(_REST, "VERB finite", "PLAYED", needs="play", unless="not"),
    ),
    Rewrite("CMP (VALUE|KIND) CARD", _into(1, 2, 0, needs="article")),
    Rewrite("IF ((?!STOP|END|COMMA|THEN|IF) _[a-z]+_)+ OR IF", _into(_BUT_LAST, unless="play must")),
    Rewrite("<(BEGIN|STOP|COMMA|AND) VERB REST (?=STOP|END)", _reject_the_rest),
    Rewrite(f"<(COMMA) WHILE (?=({_WORD}|CARD|IN|POSITION|PLACE)+ VERB)", _into("AND")),
    Rewrite(f"{_CLAUSE} PLACE (?={_WORD}|NON)", _into(0, "VERB finite")),
    Rewrite("<(VALUE|KIND|NUMS|CARD) PLACE", _into("IN", 0)),
    Rewrite(f"{_NEW} WHILE", _into("IF")),
    Rewrite(f"START {_WORD}+ CARD? COMMA? AND (?={_GOING_ON})", _into(_BUT_LAST, "THEN")),
    Rewrite(f"{_NEW} IFF", _into("IF", needs="loose")),
    Rewrite(f"{_NEW} GOOD CARD? COLON", _verdict_heading),
    Rewrite("<(BEGIN|STOP|COMMA) VERB (?=IF|IFF|ONLYIF|UNLESS|OTHERWISE)", _into(0, "CARD", needs="play")),
    Rewrite("<(OTHERWISE) COMMA? VERB (?=STOP|END)", _into(-1, "CARD", needs="play")),
    Rewrite("<(WITHIN) NUMS GROUP (?=OF)", _both_ways),
    Rewrite(
        f"{_CLAUSE} (EACH|ANY)? CARD (THAT? FOLLOW | PLAYED? AFTER) (?={_WORD}+ CARD? VERB)",
        _into("AFTER", unless="only"),
    ),
    Rewrite(f"{_CLAUSE} AFTER {_WORD}+ CARD? GOES", _into(_BUT_LAST, "COMMA")),
    Rewrite(
        f"{_CLAUSE} AFTER NUMS (NON? (VALUE|KIND) CARD? | CARD (OF|WITH) SAME ATTR) INROW?", _after_several
    ),
    Rewrite(
        f"<(VALUE|KIND|NUMS|CARD) VERB {_WORD}+ CARD? REF {_PAUSE}",
        _into("FOLLOWED", slice(1, -1), needs="requires next", unless="not only"),
    ),
    Rewrite(
        f"{_NEW} (EACH|ANY)? CARD EXCEPT ({_WORD}|CARD|AND|OR|COMMA)+ VERB (GOOD|PLAYED) (?=STOP|END)",
        _all_but,
    ),
    Rewrite(f"{_NEW} ORDER (?=VERB? CMP)", _into()),
    Rewrite("SAME (?=CMP|DIFFERENT|ALTERNATE)", _into(needs="verb")),
    Rewrite("SAME (?=NUMS)", _into("VERB finite", needs="verb")),
    Rewrite("VERB VERB", _into(0, needs="must finite", unless="not only play may")),
    Rewrite("DIFFERENT (?=BETWEEN (VALUE|KIND))", _into("ALTERNATE", needs="verb")),
    Rewrite("REPEAT (?=ATTR OF REF | REF ATTR)", _into("SAME")),
    Rewrite("ATTR (OR|AND) (BY|IN) ATTR", _into(0, 1, 3)),
    Rewrite("<(REF) BY (?=ATTR)", _into("IN")),
    Rewrite("<(VERB) ITS? ATTR ((OR|AND) ITS? ATTR)? INCOMMON", _into("SAME", _BUT_LAST)),
    Rewrite(
        "ONEOF ATTR (AND|OR) ATTR VERB? (SAME|DIFFERENT) ((THAN|FROM|WITH)? REF)? (?=STOP|END)", _exactly_one
    ),
    Rewrite("NUMS (ATTR|PLACES)? EXCEPT (?=REF)", _into(_BUT_LAST, "AWAY", "FROM", needs="apart")),
    Rewrite("<(FOLD) BETWEEN CARD (?=VERB)", _into(needs="plural")),
    Rewrite("<(VERB) FOLD (?=NUMS|KIND)", _into("ADDUP", needs="sum")),
    Rewrite(
        "<(VERB) (REF ATTR? (PLUS|MINUS|DASH) NUMS | NUMS TIMES REF) (?!VERB)",
        _into("EQUAL", "TO", slice(None)),
    ),
    Rewrite(
        "<(VALUE|KIND|CARD) VERB (?=IN (KIND POSITION|PLACE))", _into(needs="play", unless="not only may")
    ),
    Rewrite("EACH (ATTR|CARD) ONTRACK? VERB DIFFERENT (?=ATTR? (STOP|END))", _all_different),
    Rewrite("EITHER ATTR (?=STOP|END)", _either_value),
]
