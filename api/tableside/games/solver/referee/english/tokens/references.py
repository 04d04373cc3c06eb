"""Joins the words that point at a card or a place: "the card two back", "every third card"."""

from dataclasses import dataclass, replace

from tableside.core.messages import say
from tableside.games.solver.referee.english.refusals import NotUnderstood
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.token import Token, fused, of_kind
from tableside.games.solver.referee.logic import formula as f

ONE_IS_UNCLEAR = say("“One” here could be a card or a number. Write “card” or “1”.")
TOO_FAR_BACK = say("A rule can look back 1 to {limit} cards.", limit=f.MAX_BACK)
WHICH_CARD = say("Say “this card” or “the last card”.")
WHICH_POSITIONS = say("Name the positions, or give each “every” a sentence of its own.")
WHICH_ONES = say("Say in full which cards are meant.")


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
        raise NotUnderstood(TOO_FAR_BACK, tokens[0].start)
    return [fused("REF", tokens, Ref(backs, relative))]


def pronoun(tokens: list[Token], context: Context) -> list[Token] | None:
    """ "A red one" is a card, unless the deck prints a 1, when it could be either."""
    word, one = tokens
    printed = any(feature.labels.get(1) == "1" for feature in context.deck.ordered)
    if "one" not in one.marks:
        return None
    if word.kind == "VALUE" and printed:
        raise NotUnderstood(ONE_IS_UNCLEAR, one.start)
    return [word, replace(one, kind="CARD")]


def current(tokens: list[Token], _: Context) -> list[Token] | None:
    """Beside "the next card", the current card is the last one."""
    if of_kind(tokens, "LAST", "BEFORE", "PREDECESSOR") or not any("next" in token.marks for token in tokens):
        return None
    return [replace(token, kind="LAST", value=1) if "current" in token.marks else token for token in tokens]


def places_back(tokens: list[Token], _: Context) -> list[Token] | None:
    number = of_kind(tokens, "NUM")[0]
    return None if number.value < 1 else _ref(tokens, number.value, relative=not of_kind(tokens, "BACK"))


def before_another(tokens: list[Token], _: Context) -> list[Token] | None:
    earlier, later = tokens[0].value, tokens[-1].value
    if not earlier.relative or len(later.backs) != 1 or later.backs[0] < 0 or "before" not in tokens[0].marks:
        return None
    return _ref(tokens, earlier.backs[0] + later.backs[0])


def before(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "The card before that" counts from the last card."""
    found = places_back(tokens, _) if of_kind(tokens, "NUM") else _ref(tokens, 1, relative=True)
    if found and tokens[-1].kind == "THAT":
        return _ref(tokens, found[0].value.backs[0] + 1) if found[0].value.backs == (1,) else None
    return found and [found[0].marked(*["before"] * (tokens[-1].kind == "BEFORE"))]


def last_few(tokens: list[Token], _: Context) -> list[Token] | None:
    count, word = of_kind(tokens, "NUM")[0], of_kind(tokens, "LAST")[0]
    if word.value != 1 or "label" in count.marks or count.value < 2:
        return None
    return _ref(tokens, *range(1, min(count.value, f.MAX_BACK + 1) + 1))


def last(tokens: list[Token], _: Context) -> list[Token] | None:
    if "plural" in tokens[-1].marks or "indefinite" in tokens[0].marks:
        return [fused("REF", tokens, EARLIER)]
    return _ref(tokens, tokens[0].value)


def quantified(tokens: list[Token], _: Context) -> list[Token] | None:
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


def those_before(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "The two cards before it" are both of them."""
    count = tokens[0]
    if "article" not in count.marks or "label" in count.marks or count.value < 2:
        return None
    return _ref(tokens, *range(1, min(count.value, f.MAX_BACK + 1) + 1))


def next_value(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "The next rank up" and "the next higher card" are one step away."""
    way = of_kind(tokens, "CMP")[0]
    if "next" not in tokens[0].marks or way.value not in ("<", ">"):
        return None
    if ("bare" not in way.marks) if way is tokens[-1] else ("verb" in way.marks):
        return None
    return [Token("NUM", tokens[0].start, tokens[0].end, 1), replace(way, marks=frozenset())]


def its_owner(tokens: list[Token], _: Context) -> list[Token]:
    """ "It" is only taken for the last card while no other earlier card has been named since."""
    named: tuple[int, ...] = (1,)
    result = []
    for token in tokens:
        if token.kind == "REF" and token.value.backs != (0,):
            named = token.value.backs
        result.append(token.marked("elsewhere") if token.kind == "IT" and named != (1,) else token)
    return result


def neighbours(tokens: list[Token], _: Context) -> list[Token] | None:
    counts = [token.value for token in of_kind(tokens, "NUM")]
    if counts not in ([], [2]):
        return None
    return [*of_kind(tokens, "VERB"), fused("REF", tokens[-2:], Ref((0, 1))), *of_kind(tokens, "ATTR")]


def _places(tokens: list[Token], test: f.Formula) -> list[Token]:
    return [fused("PLACE", tokens, test, "plural")]


def every_nth(tokens: list[Token], _: Context) -> list[Token] | None:
    return _places(tokens, f.beat(0, tokens[1].value)) if tokens[1].value > 1 else None


def first_few(tokens: list[Token], _: Context) -> list[Token]:
    return _places(tokens, f.Among(f.Position(), ((-f.ENDLESS, tokens[1].value),)))


def nth(tokens: list[Token], _: Context) -> list[Token] | None:
    places = [token.value or 1 for token in of_kind(tokens, "NTH", "FIRST")]
    if not of_kind(tokens, "ETC"):
        return None if places == [1] else _places(tokens, f.Among(f.Position(), f.spans_of(places)))
    period = places[-1] - places[-2] if len(places) > 2 else 0
    if period < max(places[0], 2) or places != list(range(places[0], places[-1] + 1, period)):
        return None
    return _places(tokens, f.beat(places[0], period))


def predecessor(tokens: list[Token], _: Context) -> list[Token]:
    return _ref(tokens, 1, relative=True)


def earlier_cards(tokens: list[Token], _: Context) -> list[Token]:
    return [fused("REF", tokens, EARLIER)]


def this_card(tokens: list[Token], _: Context) -> list[Token]:
    return _ref(tokens, 0)


def first_card(tokens: list[Token], _: Context) -> list[Token]:
    return _ref(tokens, f.FIRST)
