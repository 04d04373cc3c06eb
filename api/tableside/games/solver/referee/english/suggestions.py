"""Turns what a refusal offers into whole texts that can be read, so that one tap settles it."""

import re
from collections.abc import Callable, Hashable
from contextlib import suppress

from tableside.games.solver.referee.english.refusals import NotUnderstood, Offer
from tableside.games.solver.referee.logic.budget import TooComplex

_MAX_TRIED = 16
_MAX_SHOWN = 6
_ARTICLE = re.compile(r"\b(?:the|an?) $", re.IGNORECASE)


def suggestions(text: str, offers: list[Offer], read: Callable[[str], Hashable]) -> list[str]:
    """One text for each meaning. Running out of budget only cuts the list short."""
    found: dict[Hashable, str] = {}
    with suppress(TooComplex):
        for offer in offers[:_MAX_TRIED]:
            with suppress(NotUnderstood):
                changed = _changed(text, offer)
                found.setdefault(read(changed), changed)
    return list(found.values())[:_MAX_SHOWN]


def _changed(text: str, offer: Offer) -> str:
    for start, end, words in reversed(offer):
        before = _ARTICLE.sub("", text[:start]) if words.startswith(("the ", "this ", "a ")) else text[:start]
        text = before + words + text[end:]
    return text
