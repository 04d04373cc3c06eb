"""Puts back words that a sentence leaves out or moves, where only one meaning is possible."""

import re
from dataclasses import replace

from tableside.referee.english.descriptions import topic
from tableside.referee.english.scope import Reader
from tableside.referee.english.tokens import Rewrite, Token, fused, of_kind
from tableside.referee.english.words import word_test

_WORD = "(VALUE|KIND|NUMS)"


def _verb_again(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """ "Red cards must be even and black cards odd": both halves must have the same build."""
    verb, words = of_kind(tokens, "VERB")[0], of_kind(tokens, "VALUE", "KIND", "NUMS")
    plural = "plural" in tokens[-2].marks and "plural" not in tokens[-1].marks
    if not plural or verb.marks & {"not", "only", "may", "play"} or words[0].marks & {"only"}:
        return None
    topics = [topic(word_test(word, reader.vocabulary)) for word in words]
    if topics[:2] != topics[2:] or topics[0] == topics[1]:
        return None
    return [*tokens[:-1], replace(verb, start=tokens[-1].start, end=tokens[-1].start), tokens[-1]]


def _it_was(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """In "the same suit as the last card unless it was a king", only the last card is in the past."""
    ref, *link, it, verb = tokens
    past = [match.start() for match in re.finditer(r"\bwas", reader.text[: verb.end], re.IGNORECASE)]
    if ref.value.backs != (1,) or past != [verb.start] or "play" in verb.marks:
        return None
    return [ref, *link, replace(ref, start=it.start, end=it.end), verb]


def _or_stays(tokens: list[Token], _: Reader) -> list[Token] | None:
    """ "Increase or stay the same" """
    change = tokens[0]
    if change.value not in ("<", ">") or not all("verb" in word.marks for word in (change, tokens[-1])):
        return None
    return [fused("CMP", tokens, change.value + "=")]


def _denial_first(tokens: list[Token], _: Reader) -> list[Token] | None:
    """ "Two face cards cannot be played in a row" is "never two face cards in a row"."""
    place = [token.kind for token in tokens].index("VERB")
    verb = tokens[place]
    if not {"not", "modal"} <= verb.marks or "label" in tokens[0].marks or tokens[0].value.single is None:
        return None
    return [replace(verb, start=tokens[0].start), *tokens[:place], tokens[-1]]


def _in_one_of(tokens: list[Token], _: Reader) -> list[Token] | None:
    """ "Match the last card in exactly one of suit or rank" """
    *match, one_of, first, word, second = tokens
    if any("not" in token.marks for token in match) or not one_of.value:
        return None
    return [*match, first, replace(word, kind="OR"), second, fused("XOR", [second])]


SHORTHAND = [
    Rewrite("REF COMMA? UNLESS IT VERB (?=VALUE|KIND|NUMS)", _it_was),
    Rewrite("CMP OR SAME (?=STOP|END)", _or_stays),
    Rewrite(
        "<(BEGIN|STOP) NUMS (CARD (OF|WITH) SAME ATTR | (VALUE|KIND) CARD?) VERB (PLAYED|SEEN)? INROW"
        " (?=STOP|END)",
        _denial_first,
    ),
    Rewrite(
        "<(BEGIN|STOP) (EACH? (CARD|REF))? VERB? SAME REF IN ONEOF ATTR (AND|OR) ATTR (?=STOP|END)",
        _in_one_of,
    ),
    Rewrite("<(STOP) THEN (?=COMMA? EACH CARD VERB)", lambda tokens, _: [fused("LATER", tokens)]),
    Rewrite(
        f"<(BEGIN|STOP) {_WORD} CARD? VERB {_WORD} (COMMA? AND | COMMA) {_WORD} CARD? {_WORD} (?=STOP|END)",
        _verb_again,
    ),
]
