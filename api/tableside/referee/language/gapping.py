"""Puts back a verb that is said only once: "red cards must be even and black cards odd"."""

from dataclasses import replace

from tableside.referee.language.descriptions import topic
from tableside.referee.language.scope import Reader
from tableside.referee.language.tokens import Rewrite, Token, of_kind
from tableside.referee.language.words import word_test

_WORD = "(VALUE|KIND|NUMS)"


def _verb_again(tokens: list[Token], reader: Reader) -> list[Token] | None:
    """Only where both halves have the same build, so that the second can be nothing else."""
    verb, words = of_kind(tokens, "VERB")[0], of_kind(tokens, "VALUE", "KIND", "NUMS")
    plural = "plural" in tokens[-2].marks and "plural" not in tokens[-1].marks
    if not plural or verb.marks & {"not", "only", "may", "play"} or words[0].marks & {"only"}:
        return None
    topics = [topic(word_test(word, reader.vocabulary)) for word in words]
    if topics[:2] != topics[2:] or topics[0] == topics[1]:
        return None
    return [*tokens[:-1], replace(verb, start=tokens[-1].start, end=tokens[-1].start), tokens[-1]]


GAPPING = [
    Rewrite(
        f"<(BEGIN|STOP) {_WORD} CARD? VERB {_WORD} (COMMA? AND | COMMA) {_WORD} CARD? {_WORD} (?=STOP|END)",
        _verb_again,
    )
]
