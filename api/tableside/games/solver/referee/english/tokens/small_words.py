"""The functions and messages that data/rewrites/verbs.yaml and small_words.yaml name."""

from dataclasses import replace
from itertools import combinations

from tableside.core.messages import say
from tableside.games.solver.referee.english.refusals import NotUnderstood
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.numbers import Numerals
from tableside.games.solver.referee.english.tokens.token import Token, fused, of_kind
from tableside.games.solver.referee.logic.formula import FIRST

NOT_ALL = say("“Not all” does not say which cards are allowed.")
EVEN_IF = say("“Even” here could mean “also”. Write “an even card” for the number.")
TWO_NEGATIVES = say("Two negatives in a row are hard to read with certainty.")
NOT_NEEDED = say("This only says what is not needed. Write “must not” to forbid it.")


def as_mark(tokens: list[Token], _: Context) -> list[Token]:
    """A small word such as "only" becomes a mark on the last token, which takes its place."""
    small = tokens[0]
    mark = "any" if small.kind == "EACH" else small.kind.lower()
    return [replace(tokens[-1], start=small.start).marked(mark, *small.marks - {"plural"})]


def one_verb(tokens: list[Token], _: Context) -> list[Token]:
    marks = {mark for token in tokens for mark in token.marks}
    marks |= {token.kind.lower() for token in of_kind(tokens, "ONLY", "EITHER", "BOTH")}
    negatives = sum("not" in token.marks for token in tokens)
    if negatives + bool(negatives and marks & {"only", "always"}) > 1:
        raise NotUnderstood(TWO_NEGATIVES, tokens[0].start)
    for one, other in combinations(dict.fromkeys(token.marks for token in tokens), 2):
        if ("not" in one and "must" in other) or ("need" in one and "not" in other):
            raise NotUnderstood(NOT_NEEDED, tokens[0].start)
    if any(not token.marks & {"not", "always"} or "play" in token.marks for token in of_kind(tokens, "VERB")):
        marks.add("finite")
    return [fused("VERB", tokens, None, *marks)]


def only_at_the_end(tokens: list[Token], _: Context) -> None:
    """In "kings after queens only", "only" may be about the queens."""
    link, *_cards, last, only = tokens
    without = (last.end, only.end, "")
    offers = [[(link.start, link.start, "only "), without], [without]]
    raise NotUnderstood(say("Say what the “only” is about."), only.start, offers)


def next_to(tokens: list[Token], _: Context) -> list[Token]:
    return [fused("NUMS", tokens, Numerals(((1, 1),), (1,))), fused("AWAY", tokens)]


def may_start(tokens: list[Token], _: Context) -> list[Token] | None:
    if any(good.value is False for good in of_kind(tokens, "GOOD")):
        return None
    if tokens[-1].kind == "REF" and tokens[-1].value.backs != (FIRST,):
        return None
    return [*of_kind(tokens, "CARD", "VERB"), fused("START", tokens[-1:])]


def between_neighbours(tokens: list[Token], _: Context) -> list[Token] | None:
    return [] if tokens[1].value.backs == (0, 1) else None


def ranked(tokens: list[Token], context: Context) -> list[Token] | None:
    return [replace(tokens[0], kind="THAT")] if len(context.deck.ordered) == 1 else None


def parity_of(tokens: list[Token], _: Context) -> list[Token] | None:
    derived, source = (tokens[0], tokens[2]) if len(tokens) == 3 else reversed(tokens)
    sources = {option.name for option in source.value}
    options = tuple(one for one in derived.value if one.kind != "attribute" and one.source in sources)
    return [fused("ATTR", tokens, options)] if options else None


def signed_step(tokens: list[Token], _: Context) -> list[Token] | None:
    """ "+2" and "±1" are steps from the last card."""
    amount: Numerals = tokens[1].value
    if tokens[1].worded_as_a_card:
        return None
    if amount.bound or amount.spans[0][0] < 0 or (len(amount.listed) > 1 and tokens[0].kind == "PLUS"):
        return None
    return [tokens[1], fused("CMP", tokens, ">" if tokens[0].kind == "PLUS" else "<>")]


def either_way(tokens: list[Token], _: Context) -> list[Token] | None:
    """A distance counts both ways already."""
    *kept, remark = tokens
    words = remark.value if remark.kind == "GROUP" else [remark]
    if len(words) != 1 or not (words[0].kind == "EITHERWAY" or words[0].value == "<>"):
        return None
    return kept[:-1] if kept[-1].kind == "COMMA" else kept


def aside(tokens: list[Token], _: Context) -> list[Token] | None:
    """A closing remark in brackets on how to start is a sentence of its own."""
    words = tokens[0].value
    frees = of_kind(words, "GOOD", "ANYTHING", "ANY", "IRRELEVANT")
    first_is_free = frees and words[0].kind == "REF" and words[0].value.backs == (FIRST,)
    return [fused("STOP", tokens), *words] if first_is_free or of_kind(words, "START") else None


def that_is(tokens: list[Token], _: Context) -> list[Token] | None:
    words = tokens[0].value
    if not words or words[0].kind not in ("THATIS", "EXAMPLE"):
        return None
    rest = words[2:] if words[1:2] and words[1].kind == "COMMA" else words[1:]
    return [fused("GROUP", tokens, rest, words[0].kind.lower())]
