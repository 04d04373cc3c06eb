"""Evens out punctuation, contractions and names from program code."""

import re
from collections.abc import Callable

from tableside.games.solver.referee.english.paraphrasing.draft import Draft, Part
from tableside.games.solver.referee.english.tokens.deck_words import DeckWords
from tableside.games.solver.referee.english.tokens.pieces import folded, words_of

_TWO_NUMBERS = re.compile(r" ?([0-9]+|[AJQK]|ace|jack) ?, ?([0-9]+|[AJQK]|jack|queen|king) ?", re.IGNORECASE)
_OWNERS = {"prev": "last", "previous": "last", "last": "last", "top": "last"}
_OWNERS |= dict.fromkeys(("card", "current", "curr", "cur", "new", "next"), "this")
_OWNER = "|".join(_OWNERS)

_Change = Callable[[re.Match[str]], list[Part] | None]


def tidied(draft: Draft, deck: DeckWords) -> Draft:
    def round_brackets(match: re.Match[str]) -> list[Part] | None:
        interval = _TWO_NUMBERS.fullmatch(match[1]) and "closed" not in draft.text  # Or a list of two.
        return None if interval or "[" + folded(match[1]) in deck.quoted else ["(", match.span(1), ")"]

    def attribute_of(match: re.Match[str]) -> list[Part] | None:
        entry = deck.entries.get(words_of(match["name"]))
        owner = _OWNERS[match["owner"].lower()]
        return [f"the {owner} card's ", match.span("name")] if entry and entry.kind == "ATTR" else None

    changes: list[tuple[str, _Change]] = [
        (r"\[([^\[\]]+)\]", round_brackets),
        (rf"\b(?P<name>[a-z]+)\((?P<owner>{_OWNER})(?:[_ ]card)?\)", attribute_of),
        (rf"\b(?P<owner>{_OWNER})(?:_card)?[._](?P<name>[a-z]+)\b", attribute_of),
        (r"(?<=[a-z])_(?=[a-z])", lambda _: [" "]),
        (r"(?<!\w)['‘]([\w -]+)['’](?!\w)", lambda match: [match.span(1)]),
        (r"∈", lambda _: [" in "]),
        (r"#(?=[0-9])", lambda _: [""]),
        (r"(?<=[0-9])\.\.(?=[0-9])", lambda _: [" to "]),
        (r" [–—] ([^–—.;]+) [–—] ", lambda match: [" (", match.span(1), ") "]),
        (r"\b(?:[a-z]+n['’]?t|cannot|(?:it|they|that|there)['’](?:s|re))\b", _spelled_out),
        # Moved into a sentence, a capital A would be an ace.
        (r"(?:^|(?<=[.;:!?)]))\s*A(?= [a-z])(?! (?:to|through|thru|or|and|is|counts)\b)", lambda _: [" a"]),
    ]
    for pattern, change in changes:
        found = ((match, change(match)) for match in re.finditer(pattern, draft.text, re.IGNORECASE))
        draft = draft.edited([(*match.span(), new) for match, new in found if new is not None])
    return draft


def _spelled_out(match: re.Match[str]) -> list[Part] | None:
    words = words_of(match[0])
    return [" ".join(words)] if len(words) > 1 else None
