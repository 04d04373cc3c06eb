"""Another box of the series, which differs only in the cards that belong to each chapter."""

import hashlib
from collections.abc import Sequence

from tableside.core.deck import DEFAULT_NAME, Deck
from tableside.core.errors import Malformed
from tableside.core.messages import Text, say
from tableside.core.table import Json
from tableside.games.unsolved.rules.cards import CHAPTERS, DECK, card_id, numbered_cards

_OWN_CARDS = 6
_LONGEST_NAME = 200


def build_box(description: Json) -> Deck:
    """Takes a request's `chapters`, or the `cards` of a deck in an export."""
    name = " ".join((description.get("name") or "").split()) or DEFAULT_NAME
    if len(name) > _LONGEST_NAME:
        raise _invalid(say("A deck's name has at most 200 characters."))
    lists = description.get("chapters")
    if lists is None:
        cards = description.get("cards", ())
        lists = [[card["id"] for card in cards if card["values"]["chapter"] == number] for number in CHAPTERS]
    chapter_of = _chapter_of(lists)
    id = hashlib.sha256(repr([DECK.game, name, sorted(chapter_of.items())]).encode()).hexdigest()[:24]
    return Deck(id, name, DECK.game, DECK.attributes, numbered_cards(chapter_of))


def _chapter_of(lists: Sequence[Sequence[int | str]]) -> dict[str, int]:
    if len(lists) != len(CHAPTERS):
        raise _invalid(say("A box has three chapters, and this one lists {count}.", count=len(lists)))
    chapter_of: dict[str, int] = {}
    for number, typed in zip(CHAPTERS, lists, strict=True):
        for card in (card_id(str(each)[:20]) for each in typed):
            if card not in DECK.by_id:
                raise _invalid(
                    say(
                        "Chapter {number} lists “{card}”, but the cards are numbered 1 to 48.",
                        number=number,
                        card=card,
                    )
                )
            if (first := chapter_of.get(card)) == number:
                raise _invalid(say("Chapter {number} lists card {card} twice.", number=number, card=card))
            if first:
                raise _invalid(
                    say(
                        "Card {card} is in both chapter {one} and chapter {other}.",
                        card=card,
                        one=first,
                        other=number,
                    )
                )
            chapter_of[card] = number
        if len(typed) != _OWN_CARDS:
            raise _invalid(
                say(
                    "Chapter {number} needs six card numbers, and has {count}.",
                    number=number,
                    count=len(typed),
                )
            )
    return chapter_of


def _invalid(detail: Text) -> Malformed:
    return Malformed("invalid_deck", detail)
