"""The order in which rewrites are applied."""

from tableside.games.solver.referee.english.tokens import (
    deck_idioms,
    idioms,
    numbers,
    references,
    remarks,
    small_words,
)
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.lexer import lex
from tableside.games.solver.referee.english.tokens.rewriting import Rewrites
from tableside.games.solver.referee.english.tokens.token import Token

WHOLE_TEXT = [
    Rewrites("deck_idioms", deck_idioms),
    Rewrites("remarks", remarks),
    Rewrites("word_idioms", idioms),
    Rewrites("references", references),
    Rewrites("numbers", numbers),
]
# The rest work inside one bracket at a time, so the meaning stage calls them as it opens each.
VERBS = Rewrites("verbs", small_words)
IDIOMS = Rewrites("idioms", idioms)
SMALL_WORDS = Rewrites("small_words", small_words)


def tokens_of(text: str, context: Context) -> tuple[list[Token], list[Token]]:
    """The text's tokens, and its cues."""
    tokens, cues = lex(text, context)
    for rewrites in WHOLE_TEXT:
        tokens = rewrites.apply(tokens, context)
    return tokens, cues
