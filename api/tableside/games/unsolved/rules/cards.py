"""The 48 numbered cards, and how to build a chapter from them (U2, U3)."""

from tableside.core.deck import Attribute, BuiltInDeck, Card, by_english
from tableside.core.errors import NotFound, Ruling
from tableside.core.messages import listed, say, say_in
from tableside.core.table import Json

CARDS_IN_A_CHAPTER = 36
OWN = {
    1: ("1", "13", "18", "33", "36", "44"),
    2: ("2", "17", "19", "23", "38", "42"),
    3: ("3", "5", "14", "26", "37", "47"),
}
LAST_CHAPTER = max(OWN)
_CHAPTER_OF = {card: number for number, cards in OWN.items() for card in cards}
_ALL = tuple(str(number) for number in range(1, 49))
BASIC = tuple(card for card in _ALL if card not in _CHAPTER_OF)

DECK = BuiltInDeck(
    id="unsolved",
    name="Unsolved picture cards",
    game="unsolved",
    attributes=(Attribute("chapter", tuple(OWN), tuple(map(str, OWN)), ordered=True),),
    cards=tuple(Card(card, {"chapter": _CHAPTER_OF.get(card)}) for card in _ALL),
    words=by_english(
        say_in("a deck's name", "Unsolved picture cards"), say_in("an attribute of cards", "chapter")
    ),
)


def card_id(typed: str) -> str:
    """A card's number as people type it, such as "04" or "#4", as its id."""
    number = typed.strip().lstrip("#").strip()
    return str(int(number)) if number.isdecimal() else typed


def in_chapter(card: str, number: int) -> bool:
    return card in BASIC or card in OWN[number]


def check_in_chapter(card: str, number: int) -> None:
    if not in_chapter(card, number):
        detail = say("Card {card} is not in chapter {number}.", card=card, number=number)
        raise Ruling("U2", "card_not_in_chapter", detail)


def chapter_setup(number: int) -> Json:
    if number not in OWN:
        raise NotFound("chapter_not_found", say("A case has chapters 1 to {last}.", last=LAST_CHAPTER))
    return _SETUPS[number]


def _setup(number: int) -> Json:
    leave_out = [card for card in _ALL if not in_chapter(card, number)]
    if number == 1:
        gather = [
            say(
                "Without looking at the pictures, put {cards} into envelope {number}.",
                cards=listed(OWN[later]),
                number=later,
            )
            for later in (2, 3)
        ]
    else:
        gather = [
            say(
                "Make sure that the cards of chapter {number} are out: {cards}.",
                number=number - 1,
                cards=listed(OWN[number - 1]),
            ),
            say(
                "Take {cards} from envelope {number}. Leave the solution sheet inside, unread.",
                cards=listed(OWN[number]),
                number=number,
            ),
        ]
    return {
        "number": number,
        "basic": BASIC,
        "own": OWN[number],
        "leave_out": leave_out,
        "steps": [
            *gather,
            say("Find the starting card: its back has another colour and shows a {number}.", number=number),
            say("Shuffle the other 35 face down, and lay the starting card on top."),
        ],
        "afterwards": say("Take out cards {cards}.", cards=listed(OWN[number])),
    }


_SETUPS = {number: _setup(number) for number in OWN}
