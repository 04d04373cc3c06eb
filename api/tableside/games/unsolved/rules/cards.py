"""The 48 numbered cards, and how to build a chapter from them (U2, U3)."""

from collections.abc import Mapping
from functools import lru_cache

from tableside.core.deck import Attribute, BuiltInDeck, Card, Deck, by_english
from tableside.core.errors import NotFound, Ruling
from tableside.core.messages import listed, say, say_in
from tableside.core.table import Json

CARDS_IN_A_CHAPTER = 36
CHAPTERS = (1, 2, 3)
LAST_CHAPTER = CHAPTERS[-1]
_OWN = {1: (1, 13, 18, 33, 36, 44), 2: (2, 17, 19, 23, 38, 42), 3: (3, 5, 14, 26, 37, 47)}


def numbered_cards(chapter_of: Mapping[str, int]) -> tuple[Card, ...]:
    """A basic card has no chapter, and is in all three."""
    return tuple(Card(card, {"chapter": chapter_of.get(card)}) for card in map(str, range(1, 49)))


DECK = BuiltInDeck(
    id="unsolved",
    name="Unsolved picture cards",
    game="unsolved",
    attributes=(Attribute("chapter", CHAPTERS, tuple(map(str, CHAPTERS)), ordered=True),),
    cards=numbered_cards({str(card): number for number, cards in _OWN.items() for card in cards}),
    words=by_english(
        say_in("a deck's name", "Unsolved picture cards"), say_in("an attribute of cards", "chapter")
    ),
)


def card_id(typed: str) -> str:
    """A card's number as people type it, such as "04" or "#4", as its id."""
    number = typed.strip().lstrip("#").strip()
    return str(int(number)) if number.isdecimal() else typed


def in_chapter(box: Deck | None, card: str, number: int) -> bool:
    found = (box or DECK).by_id.get(card)
    return found is not None and found.values["chapter"] in (None, number)


def check_in_chapter(box: Deck | None, card: str, number: int) -> None:
    if not in_chapter(box, card, number):
        detail = say("Card {card} is not in chapter {number}.", card=card, number=number)
        raise Ruling("U2", "card_not_in_chapter", detail)


@lru_cache(maxsize=64)
def chapter_setup(box: Deck | None, number: int) -> Json:
    if number not in CHAPTERS:
        raise NotFound("chapter_not_found", say("A case has chapters 1 to {last}.", last=LAST_CHAPTER))
    cards = (box or DECK).cards
    own = {each: [card.id for card in cards if card.values["chapter"] == each] for each in (None, *CHAPTERS)}
    leave_out = [card.id for card in cards if not in_chapter(box, card.id, number)]
    if number == 1:
        gather = [
            say(
                "Without looking at the pictures, put {cards} into envelope {number}.",
                cards=listed(own[later]),
                number=later,
            )
            for later in (2, 3)
        ]
    else:
        gather = [
            say(
                "Make sure that the cards of chapter {number} are out: {cards}.",
                number=number - 1,
                cards=listed(own[number - 1]),
            ),
            say(
                "Take {cards} from envelope {number}. Leave the solution sheet inside, unread.",
                cards=listed(own[number]),
                number=number,
            ),
        ]
    return {
        "number": number,
        "basic": own[None],
        "own": own[number],
        "leave_out": leave_out,
        "steps": [
            *gather,
            say("Find the starting card: its back has another colour and shows a {number}.", number=number),
            say("Shuffle the other 35 face down, and lay the starting card on top."),
        ],
        "afterwards": say("Take out cards {cards}.", cards=listed(own[number])),
    }
