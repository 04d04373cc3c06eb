"""Ideas for a Master whose cards the app does not know. They are ours, and not the box's suggestion guide."""

from collections.abc import Mapping

from tableside.core.messages import Text, say
from tableside.games.solver.rules.match import Difficulty

IDEAS: Mapping[Difficulty, tuple[Text, ...]] = {
    "easy": (
        say("Pick something that about half of the cards show. Only those cards fit."),
        say("Pick one feature, such as colour or shape. It must differ from the last card's."),
        say("Pick one feature, and two of its kinds. A card must be one of the two."),
        say("Split the cards into two families in your head. The families take turns."),
    ),
    "medium": (
        say("Pick two features. A card must match the last card in at least one of them."),
        say("Pick two features. A card must differ from the last card in both."),
        say("Pick something that can be counted on a card. The count is odd, then even, then odd again."),
        say("Split the cards into three families, which follow each other in a fixed circle."),
        say("Pick two things that a card can show. A card fits if it shows one of them, but not both."),
    ),
    "hard": (
        say("Pick two features. A card must match the last card in exactly one of them."),
        say("Split the cards into two families. Two cards of one are followed by two of the other."),
        say("Pick one feature. It must differ from that of both of the last two cards."),
        say("Pick two features. One of them, on the last card, decides what the other must be on the next."),
        say("Pick something that can be counted on a card. The count goes up, then down, then up again."),
    ),
}
