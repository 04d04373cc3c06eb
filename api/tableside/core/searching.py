"""Comparing names as people do when they search or sort."""

import unicodedata

from tableside.core.roster import name_key


def search_key(text: str) -> str:
    """The text without case or accents, so that "emile" finds "Émile", which sorts before "Zoe"."""
    return "".join(
        char for char in unicodedata.normalize("NFD", name_key(text)) if not unicodedata.combining(char)
    )
