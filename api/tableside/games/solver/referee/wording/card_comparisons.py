"""The card being played beside an earlier one.

These repeat the English of `claims`, since other languages make the words agree with "card".
"""

from tableside.core.messages import Text, say_in
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.wording.claims import CARDS, is_within, wrapping

_BARE = {
    # Translators: For {bare_card}, in the form that follows a preposition with an article of your choice.
    1: say_in("with no article", "last card"),
    2: say_in("with no article", "second-to-last card"),
    3: say_in("with no article", "third-to-last card"),
    f.FIRST: say_in("with no article", "first card"),
}


def alike(op: str, attribute: Text, back: int) -> tuple[Text, Text]:
    """As a card to play, and as what is said of a card."""
    card, bare = CARDS[back], _BARE[back]
    if op == "=":
        return (
            say_in(
                "a card to play",
                "the same {attribute} as {card}",
                attribute=attribute,
                card=card,
                bare_card=bare,
            ),
            say_in(
                "said of a card",
                "the same {attribute} as {card}",
                attribute=attribute,
                card=card,
                bare_card=bare,
            ),
        )
    return (
        say_in(
            "a card to play",
            "a different {attribute} from {card}",
            attribute=attribute,
            card=card,
            bare_card=bare,
        ),
        say_in(
            "said of a card",
            "a different {attribute} from {card}",
            attribute=attribute,
            card=card,
            bare_card=bare,
        ),
    )


def ordered(op: str, back: int) -> Text:
    card, bare = CARDS[back], _BARE[back]
    match op:
        case ">":
            return say_in("said of a card", "higher than {card}", card=card, bare_card=bare)
        case "<":
            return say_in("said of a card", "lower than {card}", card=card, bare_card=bare)
        case ">=":
            return say_in("said of a card", "at least as high as {card}", card=card, bare_card=bare)
    return say_in("said of a card", "at most as high as {card}", card=card, bare_card=bare)


def distant(step: f.Step, amount: Text, back: int) -> Text:
    card, bare = CARDS[back], _BARE[back]
    if step.way > 0:
        # Translators: {amount} is such as "2", "1 or 3", "1 to 4" or "at least 2".
        said = say_in(
            "said of a card", "{amount} higher than {card}", amount=amount, card=card, bare_card=bare
        )
    elif step.way < 0:
        said = say_in(
            "said of a card", "{amount} lower than {card}", amount=amount, card=card, bare_card=bare
        )
    elif is_within(step):
        said = say_in(
            "said of a card", "within {amount} of {card}", amount=step.spans[0][1], card=card, bare_card=bare
        )
    else:
        said = say_in("said of a card", "{amount} away from {card}", amount=amount, card=card, bare_card=bare)
    return wrapping(said) if step.lap else said
