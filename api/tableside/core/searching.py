"""Makes the key by which names are searched and sorted."""

import unicodedata

from tableside.core.roster import name_key


def search_key(text: str) -> str:
    """The text without case or accents, so that "emile" finds "Émile", which sorts before "Zoe"."""
    return "".join(
        char for char in unicodedata.normalize("NFD", name_key(text)) if not unicodedata.combining(char)
    )
