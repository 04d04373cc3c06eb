"""Reads a rule in English as a formula. Nothing outside this package imports its modules."""

from tableside.games.solver.referee.english.reader import MAX_LENGTH, read
from tableside.games.solver.referee.english.tokens.deck_words import plain_meanings

__all__ = ["MAX_LENGTH", "plain_meanings", "read"]
