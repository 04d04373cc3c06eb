"""Checks and removes remarks that add nothing to a rule, such as "ace counts as 1" or "red (♥, ♦)"."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from tableside.referee.english.context import Context
from tableside.referee.english.tokens import NotUnderstood, Rewrite, Token, fused, of_kind, rewritten
from tableside.referee.english.vocabulary import Named
from tableside.referee.english.words import word_test
from tableside.referee.logic import formula as f
from tableside.referee.logic.features import Flags
from tableside.referee.logic.scene import picks


def _worth(tokens: list[Token], context: Context) -> list[Token] | None:
    """Values are the deck's, so a remark on them can only be checked."""
    named = of_kind(tokens, "NUM", "VAGUE")
    if len(named) % 2 or any("label" not in label.marks for label in named[::2]):
        return None
    if any(token.marks & {"not", "play", "must"} for token in tokens) or "label" in named[1].marks:
        return None
    for label, worth in zip(named[::2], named[1::2], strict=True):
        feature = next(one for one in context.vocabulary.ordered if f"of:{one.name}" in label.marks)
        ends = {"low": min(feature.labels), "high": max(feature.labels)}
        if ends.get(worth.value, worth.value) != label.value:
            detail = f"In this deck {feature.labels[label.value]} always counts as {label.value}."
            raise NotUnderstood(detail, worth.start)
    return []


def _worth_in_list(tokens: list[Token], context: Context) -> list[Token] | None:
    """In "(2, 3, J=11)" the jack is still a member of the list."""
    if len(of_kind(tokens, "NUM")) == 2 * len(of_kind(tokens, "EQUAL")):
        return None
    checked = Rewrite("NUM EQUAL NUM", lambda found, _: None if _worth(found, context) is None else found[:1])
    return rewritten(tokens, [checked], context)


def _turning_the_corner(tokens: list[Token], context: Context) -> list[Token] | None:
    """ "After king comes ace" says that values wrap around."""
    numbers = [token.value for token in of_kind(tokens, "NUM")]
    if of_kind(tokens, "FOLLOW") or tokens[-2].kind == "AFTER":
        numbers.reverse()
    ends = [[max(feature.labels), min(feature.labels)] for feature in context.vocabulary.ordered]
    if of_kind(tokens, "NEIGHBOURS", "WRAP"):
        numbers.sort(reverse=True)
    if numbers not in ends or any("not" in token.marks for token in tokens):
        return None
    return [fused("WRAP", tokens, all(wrap.value for wrap in of_kind(tokens, "WRAP")))]


def _modulo_lap(tokens: list[Token], context: Context) -> list[Token] | None:
    laps = [feature.lap for feature in context.vocabulary.ordered]
    if laps != [of_kind(tokens, "NUM")[-1].value]:
        return None
    return [*tokens[:-2] * (tokens[0].kind == "EQUAL"), fused("WRAP", tokens, True)]


def _past_the_top(tokens: list[Token], context: Context) -> list[Token] | None:
    return (
        tokens[:1] if [tokens[-1].value] == [max(one.labels) for one in context.vocabulary.ordered] else None
    )


def _dropped(*_: object) -> list[Token]:
    return []


def _without_also(tokens: list[Token], _: Context) -> list[Token]:
    if tokens[0].kind == "FIRST":
        detail = "What is said of the first card replaces the rule for it, so say all that it must be."
        raise NotUnderstood(detail, tokens[-1].start)
    if tokens[0].kind == "IF":
        raise NotUnderstood("Give this condition in full.", tokens[-1].start)
    return tokens[:-1]


def _starting(tokens: list[Token], _: Context) -> list[Token] | None:
    return [fused("START", tokens)] if "start" in tokens[0].marks else None


def _counting_from(tokens: list[Token], _: Context) -> list[Token] | None:
    """In "the position (starting at 1)", the 1 is no card."""
    number = tokens[-1]
    if "label" in number.marks:
        return None
    if number.value != 1:
        raise NotUnderstood("Positions count from 1.", number.start)
    return tokens[: -3 if tokens[-3].kind == "COMMA" else -2]


def _wrap(tokens: list[Token], _: Context) -> list[Token] | None:
    wraps = of_kind(tokens, "WRAP")
    if any("not" in verb.marks for verb in of_kind(tokens, "VERB")) or len({one.value for one in wraps}) > 1:
        return None
    return wraps[:1]


_EDGE = "<(BEGIN|STOP|COMMA|OPEN|THAT|WITH)"
_PAUSE = "(?=STOP|END|CLOSE|COMMA)"
_WORTH = "NUM ((VERB|EQUAL|COUNTS) (NUM|VAGUE) | VAGUE)"

REMARKS = [
    Rewrite("LEADIN (?=OPEN* (VERB OPEN+)? (IF OPEN*)? FIRST)", _dropped),
    Rewrite("LEADIN", _starting),
    Rewrite(
        "(POSITION|NTH) ((?!END|START) _[a-z]+_)* (OPEN|COMMA) START NUM (?=CLOSE|STOP|END|COMMA)",
        _counting_from,
    ),
    Rewrite("<(BEGIN) LEADIN+ | FILLER | YOU (?=VERB|START|ONLY)", _dropped),
    Rewrite("(FIRST CARD? | IF IT)? (VERB|BUT)+ ALSO (?!GOOD|VERB? PLAYED|VERB GOOD)", _without_also),
    Rewrite(f"COMMA? REMARK {_PAUSE}", _dropped),
    Rewrite("<(BEGIN|STOP) THERE (?=VERB)", _dropped),
    Rewrite("OPEN (NUM (EQUAL NUM)? COMMA? (AND|OR)?)+ CLOSE", _worth_in_list),
    Rewrite(f"(COMMA? (THAT|WITH) | {_EDGE}) {_WORTH} (COMMA? AND? {_WORTH})* {_PAUSE}", _worth),
    Rewrite(
        "(COMMA? WITH | <(STOP|COMMA|OPEN)) (AFTER NUM (GOES|COMMA) NUM | NUM (VERB? FOLLOW|AFTER) NUM"
        f" | NUM VERB? (FOLLOWED|WRAP TO?|ARROW) NUM | NUM AND NUM VERB NEIGHBOURS) {_PAUSE}",
        _turning_the_corner,
    ),
    Rewrite("WRAP FROM? NUM (TO|BACKTO|ARROW) NUM", _turning_the_corner),
    Rewrite("OPEN MOD NUM CLOSE | COMMA MOD NUM (?=STOP|END)", _modulo_lap),
    Rewrite("EQUAL LAST CARD? ATTR? (PLUS|DASH|MINUS) NUM MOD NUM (?=STOP|END)", _modulo_lap),
    Rewrite("WRAP (IN|AFTER|PAST) NUM (?=STOP|END|CLOSE)", _past_the_top),
    Rewrite("(<(STOP|OPEN|COMMA) ATTR VERB*)? WRAP (COMMA? WRAP | OPEN WRAP CLOSE)*", _wrap),
    Rewrite("OPEN (COMMA|STOP)* WRAP (COMMA|STOP)* CLOSE | (COMMA|STOP) WRAP", _wrap),
    Rewrite("COMMA? REGARDLESS ITS? ATTR ((OR|AND) ATTR)?", _dropped),
    Rewrite("OPEN (COMMA|STOP)* CLOSE", _dropped),
]


def _cards(word: Token, context: Context) -> Flags:
    return picks(word_test(word, context.vocabulary), context.vocabulary.cards)


def _gloss(tokens: list[Token], context: Context) -> list[Token] | None:
    """Drops a list in brackets that only spells out the word before it. Others are checked with the rule."""
    opening = [token.kind for token in tokens].index("OPEN")
    host, words = tokens[:opening], of_kind(tokens[opening:], "VALUE", "KIND", "NUMS")
    try:
        listed = np.any([_cards(word, context) for word in words], axis=0)
        if host[0].kind == "ATTR":
            # "Alternate colours (red, red, black, black)" says more than what the colours are.
            plain = all(one.kind == two.kind and one.value != two.value for one, two in pairwise(words))
            return host if listed.all() and plain else None
        meant = _cards(of_kind(host, "VALUE", "KIND", "NUMS")[0], context) ^ (host[0].kind == "NON")
    except NotUnderstood:
        return None
    return host if np.array_equal(listed, meant) else None


_WORD = "(ATTR? (VALUE|KIND|NUMS))"
_GLOSS = f"OPEN (THATIS COMMA?)? {_WORD} (COMMA? (AND|OR|THAN)? {_WORD})* CLOSE"
_MEANS = "(COMMA? AND? VAGUE CARD? (VERB|EQUAL) NUMS){1,2}"
_GLOSSES = [
    Rewrite(f"NON? (VALUE|KIND|NUMS) (CARD|ATTR)? {_GLOSS}", _gloss),
    Rewrite(f"!<(VALUE|KIND|NUMS) ATTR (OF ATTR)? {_GLOSS}", _gloss),
]


def without_glosses(tokens: list[Token], context: Context) -> list[Token]:
    """Low, high and number cards mean what a list in brackets says they mean."""
    meanings: dict[str, Token] = {}

    def define(found: list[Token], _: Context) -> list[Token]:
        word, numerals = found[0], of_kind(found, "NUMS")[0]
        meanings[word.value] = numerals
        return [word, *found[1:2]] if found[1].kind in ("CARD", "ATTR") else [word]

    def where(found: list[Token], _: Context) -> list[Token] | None:
        if any(verb.marks for verb in of_kind(found, "VERB")):
            return None
        meanings.update(
            zip((word.value for word in of_kind(found, "VAGUE")), of_kind(found, "NUMS"), strict=True)
        )
        return []

    def number_cards(found: list[Token], _: Context) -> list[Token] | None:
        generic = "generic" in found[0].marks and "possessive" not in found[1].marks
        return [replace(found[0], kind="VAGUE", value="number"), found[1]] if generic else None

    def kind_of_number(found: list[Token], _: Context) -> None:
        if "generic" in found[1].marks and ("ace",) in context.vocabulary.entries:
            raise NotUnderstood("Leave out this word, or list the values that you mean.", found[1].start)

    definitions = [
        Rewrite("KIND ATTR CARD (?!OPEN)", kind_of_number),
        Rewrite("!<(KIND|CMP|SAME|DIFFERENT|EQUAL) ATTR CARD", number_cards),
        Rewrite("VAGUE (CARD|ATTR)? OPEN ATTR? NUMS CLOSE", define),
        Rewrite("<(BEGIN|ONLY) VAGUE (CARD|ATTR) (ONLY? COLON | COMMA) NUMS (?=STOP|END)", define),
        Rewrite(
            f"COMMA THAT {_MEANS} (?=STOP|END) | OPEN {_MEANS} CLOSE",
            where,
        ),
    ]
    tokens = rewritten(tokens, definitions, context)
    faces = [
        option
        for token in of_kind(tokens, "VALUE")
        for option in token.value
        if option.values == option.feature.groups.get("face")
    ]
    spelled = [
        _defined(token, meanings, faces, context) if token.kind == "VAGUE" else token for token in tokens
    ]
    return rewritten(spelled, _GLOSSES, context)


def _defined(word: Token, meanings: dict[str, Token], faces: list[Named], context: Context) -> Token:
    other = {"low": "high", "high": "low"}.get(word.value)
    if numerals := meanings.get(word.value) or meanings.get(other or ""):
        test = word_test(numerals, context.vocabulary)
        if isinstance(test, f.Among) and isinstance(test.term, f.Prop):
            feature = test.term.feature
            values = frozenset(value for value in feature.labels if f.within(value, test.spans))
            # High is all that is not low, if low is about half.
            if word.value not in meanings and abs(2 * len(values) - len(feature.labels)) <= 1:
                values = frozenset(feature.labels) - values
            elif word.value not in meanings:
                values = frozenset()
            if values:
                return replace(word, kind="VALUE", value=(Named(feature, values, group=True),))
    if word.value == "number" and faces:
        feature = faces[0].feature
        return replace(
            word, kind="VALUE", value=(Named(feature, frozenset(feature.labels) - faces[0].values),)
        )
    if word.value == "number" and ("ace",) in context.vocabulary.entries:
        wordings = ["number cards (A-10)", "number cards (2-10)"]
        raise NotUnderstood("Say whether the ace counts as a number card.", word.start, wordings)
    raise NotUnderstood(
        f"Say which cards count as {word.value} cards, as in “{word.value} cards (1-5)”.", word.start
    )
