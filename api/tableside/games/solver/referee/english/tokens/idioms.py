"""The functions and messages that data/rewrites/word_idioms.yaml and idioms.yaml name."""

from dataclasses import replace

from tableside.core.messages import say
from tableside.games.solver.referee.english.refusals import NotUnderstood, each_instead
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.references import ONE_IS_UNCLEAR as ONE_IS_UNCLEAR
from tableside.games.solver.referee.english.tokens.references import Ref
from tableside.games.solver.referee.english.tokens.small_words import either_way as either_way
from tableside.games.solver.referee.english.tokens.token import Token, fused, of_kind
from tableside.games.solver.referee.logic.formula import MAX_BACK

POSITIONS_OR_VALUES = say("Say whether this is about positions or values.")
LESS_OR_EXCEPT = say("Write “less than”, or “except”.")
NEXT_OR_ALL = say("Say whether this is about the next card, or every card from then on.")
DIFFERENT_FROM_WHAT = say("Say what this is different from.")


def none_of(tokens: list[Token], _: Context) -> list[Token]:
    """ "Non-club/non-diamond" is neither of them. Across two attributes, the slash could be "or"."""
    values = of_kind(tokens, "VALUE")
    if len({option.feature.source for word in values for option in word.value}) > 1:
        raise NotUnderstood(say("Write “and” or “or” in place of this slash."), tokens[2].start)
    return [token for word in values for token in (tokens[0], word)]


def either_side(tokens: list[Token], _: Context) -> None:
    """ "Alternate above and below 7" leaves the 7 out."""
    number = tokens[-1].value
    sides = [f"(above {number}) and (at most {number})", f"(at least {number}) and (below {number})"]
    detail = say("Say on which side {number} itself counts.", number=number)
    raise NotUnderstood(detail, tokens[0].start, each_instead(tokens[0].start, tokens[-1].end, sides))


def the_two(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "The two ranks" are this card's and the last card's."""
    if tokens[0].marks != {"article"}:
        return None
    return [fused("REF", tokens[:1], Ref((0, 1))), *of_kind(tokens, "ATTR")]


def or_both(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "A, B, or both" is "A or B"."""
    said = tokens[: -3 if tokens[-3].kind == "COMMA" else -2]
    if of_kind(said, "OR"):
        return None if of_kind(said, "XOR") else said
    if len(of_kind(said, "COMMA")) != 1 or of_kind(said, "AND", "IF", "AFTER"):
        return None
    return [replace(word, kind="OR") if word.kind == "COMMA" else word for word in said]


def next_card(tokens: list[Token], _: Context) -> list[Token]:
    """ "It must be followed by" is "the next card must be"."""
    return [fused("REF", tokens[:1], Ref((0,)), "next"), tokens[1]]


def verdict_on_the_rest(tokens: list[Token], _: Context) -> list[Token]:
    return [tokens[1], fused("GOOD", tokens, "not" not in tokens[0].marks)]


def shared(tokens: list[Token], _: Context) -> list[Token]:
    """ "Share at least one property with the last card: same colour, or same parity" """
    names = [word for name in of_kind(tokens, "ATTR") for word in (replace(name, kind="OR"), name)]
    return [fused("SAME", tokens[:1]), *names[1:], *of_kind(tokens, "WITH", "REF")]


def after_several(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "After two red cards" is "if the last two cards are red"."""
    count = tokens[1].value.single
    if count is None or not 2 <= count <= (2 if of_kind(tokens, "SAME") else MAX_BACK):
        return None
    if not (of_kind(tokens, "INROW") or any("plural" in token.marks for token in tokens[2:])):
        return None
    if "label" in tokens[1].marks or "only" in tokens[0].marks:
        return None
    cards = fused("REF", tokens[1:2], Ref(tuple(range(1, count + 1)), quantifier="EACH"))
    verb = Token("VERB", cards.start, cards.end, None, frozenset({"finite"}))
    return [
        fused("IF", tokens[:1]),
        cards,
        verb,
        *of_kind(tokens[2:], "NON", "VALUE", "KIND", "SAME", "ATTR"),
    ]


def exactly_one(tokens: list[Token], _: Context) -> list[Token]:
    one_of, first, word, *rest = tokens
    return [first, replace(word, kind="OR"), *rest, *[fused("XOR", tokens[-1:])] * one_of.value]


def all_different(tokens: list[Token], _: Context) -> None:
    offers = [[(tokens[-1].end, tokens[-1].end, " from the last card")]]
    for feature in tokens[1].value or ():
        offers.append([(tokens[0].start, tokens[-1].end, f"never repeat a {feature.name} on the main track")])
    detail = say("Say whether this is about neighbours or the whole track.")
    raise NotUnderstood(detail, tokens[-1].start, offers)


def either_value(tokens: list[Token], _: Context) -> list[Token] | None:
    two = all(len(feature.labels) == 2 for feature in tokens[1].value)
    return [replace(tokens[0], kind="ANY"), tokens[1]] if two else None


def it_was(tokens: list[Token], _: Context) -> list[Token] | None:
    """In "the same suit as the last card unless it was a king", only the last card is in the past."""
    ref, *link, it, verb = tokens
    if ref.value.backs != (1,) or "past" not in verb.marks or "play" in verb.marks:
        return None
    return [ref, *link, replace(ref, start=it.start, end=it.end), verb]


def denial_first(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "Two face cards cannot be played in a row" is "never two face cards in a row"."""
    place = [token.kind for token in tokens].index("VERB")
    verb = tokens[place]
    if not {"not", "modal"} <= verb.marks or "label" in tokens[0].marks or tokens[0].value.single is None:
        return None
    return [replace(verb, start=tokens[0].start), *tokens[:place], tokens[-1]]


def verb_again(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "Red cards must be even and black cards odd": both halves must have the same build."""
    verb, words = of_kind(tokens, "VERB")[0], of_kind(tokens, "VALUE", "KIND", "NUMS")
    plural = "plural" in tokens[-2].marks and "plural" not in tokens[-1].marks
    if not plural or verb.marks & {"not", "only", "may", "play"} or words[0].marks & {"only"}:
        return None
    features = [word.value[0].feature if word.kind == "VALUE" else None for word in words]
    topics = [one.source if one and not one.ordered else "a number" for one in features]
    if topics[:2] != topics[2:] or topics[0] == topics[1]:
        return None
    return [*tokens[:-1], replace(verb, start=tokens[-1].start, end=tokens[-1].start), tokens[-1]]


def step(tokens: list[Token], _: Context) -> list[Token]:
    """ "Add 3" is "play 3 higher"."""
    verb, amount, *link = tokens
    return [fused("VERB", [verb], None, "play"), amount, replace(verb, kind="CMP"), *link]
