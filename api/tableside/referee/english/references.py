"""Joins the words that point at a card or a place: "the card two back", "every third card"."""

from dataclasses import dataclass, replace

from tableside.referee.english.context import Context
from tableside.referee.english.tokens import NotUnderstood, Rewrite, Token, fused, of_kind
from tableside.referee.logic import formula as f


@dataclass(frozen=True)
class Ref:
    """Cards by how far back they lie. A `relative` one counts from the card being spoken of.

    Of several cards, `quantifier` is EACH or ANY if the text says which.
    """

    backs: tuple[int, ...]
    relative: bool = False
    quantifier: str | None = None


EARLIER = Ref(())  # Every card on the main track.


def _ref(tokens: list[Token], *backs: int, relative: bool = False) -> list[Token]:
    if not backs or max(backs) > f.MAX_BACK:
        raise NotUnderstood(f"A rule can look back 1 to {f.MAX_BACK} cards.", tokens[0].start)
    return [fused("REF", tokens, Ref(backs, relative))]


def _pronoun(tokens: list[Token], context: Context) -> list[Token] | None:
    """ "A red one" is a card, unless the deck prints a 1, when it could be either."""
    word, one = tokens
    printed = any(feature.labels.get(1) == "1" for feature in context.vocabulary.ordered)
    if "one" not in one.marks:
        return None
    if word.kind == "VALUE" and printed:
        raise NotUnderstood("“One” here could be a card or a number. Write “card” or “1”.", one.start)
    return [word, replace(one, kind="CARD")]


def _which_ones(tokens: list[Token], _: Context) -> None:
    """After "red kings", "black ones" are kings too."""
    if "one" in tokens[-1].marks:
        raise NotUnderstood("Say in full which cards are meant.", tokens[-1].start)


def _current(tokens: list[Token], _: Context) -> list[Token] | None:
    """Beside "the next card", the current card is the last one."""
    if of_kind(tokens, "LAST", "BEFORE", "PREDECESSOR") or not any("next" in token.marks for token in tokens):
        return None
    return [replace(token, kind="LAST", value=1) if "current" in token.marks else token for token in tokens]


def _that_card(tokens: list[Token], _: Context) -> None:
    if "that" in tokens[0].marks:
        raise NotUnderstood("Say “this card” or “the last card”.", tokens[0].start)


def _the_one(tokens: list[Token], _: Context) -> list[Token] | None:
    return [replace(tokens[0], kind="CARD")] if {"one", "article"} <= tokens[0].marks else None


def _places_back(tokens: list[Token], _: Context) -> list[Token] | None:
    number = of_kind(tokens, "NUM")[0]
    return None if number.value < 1 else _ref(tokens, number.value, relative=not of_kind(tokens, "BACK"))


def _before_another(tokens: list[Token], _: Context) -> list[Token] | None:
    earlier, later = tokens[0].value, tokens[-1].value
    if not earlier.relative or len(later.backs) != 1 or later.backs[0] < 0 or "before" not in tokens[0].marks:
        return None
    return _ref(tokens, earlier.backs[0] + later.backs[0])


def _before(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "The card before that" counts from the last card."""
    found = _places_back(tokens, _) if of_kind(tokens, "NUM") else _ref(tokens, 1, relative=True)
    if found and tokens[-1].kind == "THAT":
        return _ref(tokens, found[0].value.backs[0] + 1) if found[0].value.backs == (1,) else None
    return found and [found[0].marked(*["before"] * (tokens[-1].kind == "BEFORE"))]


def _last_few(tokens: list[Token], _: Context) -> list[Token] | None:
    count, last = of_kind(tokens, "NUM")[0], of_kind(tokens, "LAST")[0]
    if last.value != 1 or "label" in count.marks or count.value < 2:
        return None
    return _ref(tokens, *range(1, min(count.value, f.MAX_BACK + 1) + 1))


def _last(tokens: list[Token], _: Context) -> list[Token] | None:
    if "plural" in tokens[-1].marks or "indefinite" in tokens[0].marks:
        return [fused("REF", tokens, EARLIER)]
    return _ref(tokens, tokens[0].value)


def _quantified(tokens: list[Token], _: Context) -> list[Token] | None:
    ref = tokens[-1].value
    quantifier = "ANY" if tokens[0].kind in ("ANY", "EITHER", "NUM") else "EACH"
    if tokens[0].kind == "NUM" and tokens[0].value != 1:
        return None
    if ref.backs == (0,):
        return [tokens[-1]]
    if len(ref.backs) == 1:
        # "Any previous card" is not the last card.
        plain = tokens[0].kind in ("ANY", "EACH") and ref.backs == (1,)
        return [fused("REF", tokens, replace(EARLIER, quantifier=quantifier))] if plain else None
    return [fused("REF", tokens, replace(ref, quantifier=quantifier))]


def _those_before(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "The two cards before it" are both of them."""
    count = tokens[0]
    if "article" not in count.marks or "label" in count.marks or count.value < 2:
        return None
    return _ref(tokens, *range(1, min(count.value, f.MAX_BACK + 1) + 1))


def _next_value(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "The next rank up" and "the next higher card" are one step away."""
    way = of_kind(tokens, "CMP")[0]
    if "next" not in tokens[0].marks or way.value not in ("<", ">"):
        return None
    if ("bare" not in way.marks) if way is tokens[-1] else ("verb" in way.marks):
        return None
    return [Token("NUM", tokens[0].start, tokens[0].end, 1), replace(way, marks=frozenset())]


def _its_owner(tokens: list[Token], _: Context) -> list[Token]:
    """ "It" is only taken for the last card while no other earlier card has been named since."""
    named: tuple[int, ...] = (1,)
    result = []
    for token in tokens:
        if token.kind == "REF" and token.value.backs != (0,):
            named = token.value.backs
        result.append(token.marked("elsewhere") if token.kind == "IT" and named != (1,) else token)
    return result


def _neighbours(tokens: list[Token], _: Context) -> list[Token] | None:
    counts = [token.value for token in of_kind(tokens, "NUM")]
    if counts not in ([], [2]):
        return None
    return [*of_kind(tokens, "VERB"), fused("REF", tokens[-2:], Ref((0, 1))), *of_kind(tokens, "ATTR")]


def _places(tokens: list[Token], test: f.Formula) -> list[Token]:
    return [fused("PLACE", tokens, test, "plural")]


def _every_nth(tokens: list[Token], _: Context) -> list[Token] | None:
    return _places(tokens, f.beat(0, tokens[1].value)) if tokens[1].value > 1 else None


def _first_few(tokens: list[Token], _: Context) -> list[Token]:
    return _places(tokens, f.Among(f.Position(), ((-f.ENDLESS, tokens[1].value),)))


def _nth(tokens: list[Token], _: Context) -> list[Token] | None:
    places = [token.value or 1 for token in of_kind(tokens, "NTH", "FIRST")]
    if not of_kind(tokens, "ETC"):
        return None if places == [1] else _places(tokens, f.Among(f.Position(), f.spans_of(places)))
    period = places[-1] - places[-2] if len(places) > 2 else 0
    if period < max(places[0], 2) or places != list(range(places[0], places[-1] + 1, period)):
        return None
    return _places(tokens, f.beat(places[0], period))


_ORDINAL = "(NTH|FIRST)"
_DONE = "(PLAYED|GOOD)"

REFERENCES = [
    Rewrite("<(BEGIN) ((?!END) _[a-z]+_)+", _current),
    Rewrite("<(BEGIN|STOP|COMMA|AND|BUT) LAST", _that_card),
    Rewrite("(VALUE|KIND) (VALUE|KIND|NUM) ((?!END) _[a-z]+_)+? (VALUE|KIND) NUM", _which_ones),
    Rewrite(
        "(LAST|THIS|FIRST|VALUE|KIND|VAGUE|NTH) NUM (?!CMP|PLACES|ATTR|BACK|CARD|DASH|TO|OR NUM)", _pronoun
    ),
    Rewrite("THIS (ATTR CMP | CMP (ATTR|CARD))", _next_value),
    Rewrite("!<(CARD|PLAYED|GOOD) NUM (CARD PLAYED?)? BEFORE IT?", _those_before),
    Rewrite("<(LAST) NUM (?=CMP)", _the_one),
    Rewrite(f"NUM (?={_DONE}? (BEFORE|NUM))", _the_one),
    Rewrite(f"(CARD {_DONE}?)? NUM (CARD|PLACES|POSITION)? BACK", _places_back),
    Rewrite(f"(CARD {_DONE}? NUM? | NUM) (CARD|PLACES|POSITION)? BEFORE (IT | THAT (?!VERB))?", _before),
    Rewrite("PREDECESSOR", lambda tokens, _: _ref(tokens, 1, relative=True)),
    Rewrite(
        f"(LAST NUM {_DONE}? | NUM LAST) (CARD PLAYED? | (?=ATTR)) | LAST NUM (?=STOP|END|CLOSE|COMMA)",
        _last_few,
    ),
    Rewrite(
        "<(ANY|EACH) (BEFORE CARD | CARD (SOFAR (PLAYED|GOOD|ONTRACK) | (PLAYED|GOOD)? SOFAR))",
        lambda tokens, _: [fused("REF", tokens, EARLIER)],
    ),
    Rewrite("LAST (CARD PLAYED?)?", _last),
    Rewrite(
        "THIS CARD PLAYED? | THIS (?!ORDER|REPEAT) | !<(VERB) PLAYED CARD | CARD PLAYED (?!IN|AFTER)",
        lambda tokens, _: _ref(tokens, 0),
    ),
    Rewrite("(VERB? (ANY|EACH)? NUM)? NEIGHBOURS (CARD|ATTR)", _neighbours),
    Rewrite("EACH NTH (CARD|POSITION)", _every_nth),
    Rewrite("FIRST NUM (CARD|POSITION)", _first_few),
    Rewrite(f"{_ORDINAL} (COMMA? AND? {_ORDINAL})* (COMMA? ETC (CARD|POSITION)? | CARD | POSITION)", _nth),
    Rewrite(f"FIRST ({_DONE}? CARD PLAYED?)?", lambda tokens, _: _ref(tokens, f.FIRST)),
    Rewrite("REF REF", _before_another),
    Rewrite("(EACH | BOTH | ANY | EITHER OF? | !<(CMP|ONLY) NUM OF) REF", _quantified),
    Rewrite("<(BEGIN) ((?!END) _[a-z]+_)+", _its_owner),
]
