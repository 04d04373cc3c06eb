"""Wordings of rules for the standard deck, to develop the rule language against.

Model-written and model-labelled without sight of the grammar. These are two thirds of one pool, split
by a seeded shuffle of whole cases within each feature; held_out.py has the rest.
"""

from math import gcd

from tests.referee.wordings.case import Case

CASES = [
    # Properties, sets and ranges
    Case(0, lambda c, t: c.red and 6 <= c.rank <= 10, ["Only red cards (♥/♦) with ranks 6-10."]),
    Case(0, lambda c, t: c.suit in "DS", ["Accept diamonds and spades, reject hearts and clubs."]),
    Case(0, lambda c, t: 5 <= c.rank <= 9, ["Only ranks between 5 and 9 inclusive.", "5 thru 9"]),
    Case(0, lambda c, t: c.rank == 1 or c.face, ["Face cards and aces are good, all other cards are bad."]),
    Case(0, lambda c, t: c.suit == "S" and 2 <= c.rank <= 9, ["Spades from 2 to 9."]),
    Case(0, lambda c, t: c.rank in (1, 4, 9), ["Only ranks that are perfect squares (A, 4, 9)."]),
    Case(0, lambda c, t: not c.red and c.face, ["Only black face cards (J, Q, K of spades or clubs)."]),
    Case(
        0,
        lambda c, t: c.rank != 1 and not c.face and not c.red,
        ["Black cards that are neither aces nor face cards."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 4 or c.rank >= 10,
        ["Cards must be either below 5 or above 9.", "A-4 or 10-K"],
    ),
    Case(0, lambda c, t: c.rank <= 9, ["nothing higher than a 9"]),
    Case(
        0,
        lambda c, t: c.red and c.rank <= 7,
        ["Red cards whose rank is less than or equal to 7.", "red and no more than 7"],
    ),
    Case(0, lambda c, t: not c.even and c.rank > 5, ["Odd ranks greater than 5 (7, 9, Jack, King)."]),
    Case(0, lambda c, t: c.suit == "D" and c.face, ["Only the jack, queen and king of diamonds."]),
    Case(0, lambda c, t: c.suit != "D" and c.even, ["Even cards, excluding diamonds."]),
    Case(0, lambda c, t: c.suit != "H" and c.rank > 4, ["not hearts, and higher than 4"]),
    Case(0, lambda c, t: c.face, ["Only face cards (Jack, Queen, King).", "J Q K"]),
    Case(0, lambda c, t: 3 <= c.rank <= 8, ["3 <= value <= 8", "bigger than 2 and smaller than 9"]),
    Case(0, lambda c, t: c.rank in (2, 4, 8), ["Only ranks that are 2, 4 or 8."]),
    Case(0, lambda c, t: c.suit == "S" or c.rank == 12, ["Any spade, or any queen."]),
    Case(0, lambda c, t: not 6 <= c.rank <= 8, ["anything other than 6, 7 or 8"]),
    Case(
        0,
        lambda c, t: c.red == c.even,
        ["(red and even) or (black and odd)", "Only even red cards and odd black cards are accepted."],
    ),
    Case(
        0,
        lambda c, t: not c.red and c.even,
        ["Accept a card when it is black and its number is even; reject it otherwise."],
    ),
    Case(
        0,
        lambda c, t: not c.face,
        ["No picture cards", "Any card that is not a jack, queen or king may be played."],
    ),
    Case(0, lambda c, t: not c.red and not c.even, ["Only black cards with an odd rank.", "odd + black"]),
    Case(
        0, lambda c, t: c.rank <= 6, ["under 7", "Cards ranked six or lower are correct, regardless of suit."]
    ),
    Case(
        0,
        lambda c, t: c.suit in "HC" and c.rank >= 9,
        ["The suit is hearts or clubs, and the rank is 9 or higher."],
    ),
    Case(0, lambda c, t: c.rank == 1, ["Only Aces (rank 1) are accepted."]),
    Case(
        0,
        lambda c, t: c.red,
        ["Only red cards may be played.", "any red card", "Card must be red (hearts or diamonds)."],
    ),
    Case(0, lambda c, t: c.rank >= 8, ["8+", "The value of the card must be strictly greater than seven."]),
    Case(
        0,
        lambda c, t: c.red and not c.face,
        ["red but not a face card", "All red cards are playable, except for the court cards."],
    ),
    Case(0, lambda c, t: not c.red or c.rank < 4, ["black or less than 4"]),
    Case(
        0,
        lambda c, t: (c.suit == "H" and c.rank < 7) or (c.suit == "S" and c.rank > 7),
        ["hearts below 7 or spades above 7"],
    ),
    Case(
        0,
        lambda c, t: not c.red,
        ["its black cards", "A card is accepted if and only if its color is black."],
    ),
    Case(
        0,
        lambda c, t: c.red == (c.rank <= 6),
        ["Either a red card of rank 6 or less, or a black card of rank 7 or more."],
    ),
    Case(0, lambda c, t: not c.prime, ["Only non-prime ranks (1, 4, 6, 8, 9, 10, 12) are accepted."]),
    Case(0, lambda c, t: not c.even, ["Odd cards only (ace counts as 1)", "I think it's odd ranks"]),
    Case(
        0,
        lambda c, t: not c.red and 4 <= c.rank <= 11,
        ["The dealer accepts black cards in the range 4 to jack."],
    ),
    Case(0, lambda c, t: c.suit != "S", ["Hearts, diamonds and clubs are in; spades are out."]),
    Case(0, lambda c, t: c.suit == "C", ["Rule: all accepted cards are clubs.", "is it clubs?"]),
    Case(0, lambda c, t: c.even and c.rank < 9, ["even numbers below nine"]),
    Case(
        0,
        lambda c, t: c.rank in (1, 2, 3, 5, 8, 13),
        ["The rank must be a Fibonacci number (1, 2, 3, 5, 8, 13)."],
    ),
    Case(
        0,
        lambda c, t: c.even,
        [
            "evens",
            "Only cards with an even rank (2, 4, 6, 8, 10, Q).",
            "The number on the card must be even, where J=11, Q=12 and K=13.",
        ],
    ),
    Case(0, lambda c, t: c != (12, "S"), ["Every card except the queen of spades."]),
    Case(0, lambda c, t: c.suit in "HS", ["hearts/spades", "Only cards of the suits hearts and spades."]),
    Case(0, lambda c, t: c.suit == "H", ["Every card in the sequence is a heart.", "just ♥️"]),
    Case(
        0, lambda c, t: c.rank >= 9, ["Cards with rank ≥ 9 are accepted. Suit does not matter.", "9 10 j q k"]
    ),
    Case(0, lambda c, t: not c.red and c.rank > 6, ["black cards over 6"]),
    Case(0, lambda c, t: c.rank not in (12, 13), ["Queens and kings can never be played."]),
    Case(
        0,
        lambda c, t: c.red != c.even,
        [
            "The card is either red or even, but not both.",
            "Red cards must be odd and black cards must be even.",
        ],
    ),
    Case(
        0,
        lambda c, t: not (not c.red and c.face),
        ["Any card is fine as long as it isn't a black face card."],
    ),
    Case(
        0,
        lambda c, t: c.red and not c.even,
        ["Only odd-valued cards from the red suits.", "has to be red n odd"],
    ),
    Case(0, lambda c, t: c.rank >= 5, ["The card's value may not be less than 5."]),
    # Comparisons with earlier cards
    Case(1, lambda c, t: c.prime != t[-1].prime, ["Ranks alternate between prime and non-prime."]),
    Case(
        1,
        lambda c, t: (c.rank - 2) % 13 > (t[-1].rank - 2) % 13,
        ["Each card must outrank the one before it (aces high)."],
    ),
    Case(
        2,
        lambda c, t: c.rank > t[-2].rank,
        ["The card must be higher than the card before the previous one."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.rank > t[-1].rank,
        ["Each card must be higher than the last card and of the opposite colour."],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-2].red,
        [
            "Each card must be the same color as the card two before it.",
            "same colour as the second to last card",
        ],
    ),
    Case(1, lambda c, t: c.rank == t[-1].rank, ["The new card must be equal in value to the previous card."]),
    Case(
        1,
        lambda c, t: c.face == t[-1].face,
        ["The card and the previous card must both be face cards or both be non-face cards."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.rank <= t[-1].rank,
        ["Colors alternate, and the rank never increases."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank,
        [
            "same or higher",
            "Non-decreasing ranks: each card's rank is greater than or equal to the previous card's rank.",
            "You can't go lower than the last card.",
        ],
    ),
    Case(
        3,
        lambda c, t: all(c.suit != p.suit for p in t[-3:]),
        ["The card's suit must not appear among the last three accepted cards."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red or c.rank == t[-1].rank,
        ["Each card must either be the opposite color of the previous card or have the same rank as it."],
    ),
    Case(
        2,
        lambda c, t: c.suit == t[-2].suit,
        ["The suit must match the suit of the card played two positions earlier."],
    ),
    Case(
        1, lambda c, t: c.face or c.suit == t[-1].suit, ["Same suit as the previous card, or any face card."]
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red,
        [
            "Alternate red and black cards.",
            "Each card must be a different color from the card before it.",
            "red black red black etc",
            "No two consecutive cards may have the same colour.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red and c.suit != t[-1].suit,
        [
            "same colour, different suit",
            "The card must be the same color as the previous card but not the same suit.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit and c.rank > t[-1].rank,
        ["A higher card of the same suit as the previous card.", "same suit as last and bigger than last"],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red and c.rank != t[-1].rank,
        ["Keep the colour of the last card but change the number."],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.rank >= t[-1].rank,
        ["The rank must be at least that of the previous card, and the suit must change."],
    ),
    Case(
        3,
        lambda c, t: all(c.rank != p.rank for p in t[-3:]),
        ["The rank may not equal the rank of any of the previous 3 cards."],
    ),
    Case(
        1,
        lambda c, t: c.even != t[-1].even,
        [
            "odd even alternating",
            "Cards must alternate between even and odd ranks.",
            "The parity of the rank (odd/even) must be opposite to that of the previous card.",
        ],
    ),
    Case(1, lambda c, t: c.even and c.suit != t[-1].suit, ["even, and not the same suit as the last card"]),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.even != t[-1].even,
        ["Both colour and parity must alternate.", "opposite color and opposite parity to the last card"],
    ),
    Case(
        1,
        lambda c, t: (c.rank <= 7) != (t[-1].rank <= 7),
        ["Alternate between low cards (A–7) and high cards (8–K)."],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank,
        [
            "smaller number than the one before",
            "The value of the card played must be less than the value of the last correct card.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.red != t[-1].red and c.even == t[-2].even,
        ["Different colour from the last card and same parity as the card before that."],
    ),
    Case(
        1,
        lambda c, t: c.rank == 1 or c.rank > t[-1].rank,
        ["Play higher than the last card; an ace can always be played."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.rank < t[-1].rank,
        [
            (
                "A card is correct if it is lower than the previous card or has the same colour as the "
                "previous card."
            )
        ],
    ),
    Case(1, lambda c, t: not (c.red and t[-1].red), ["A red card may not be played on another red card."]),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank,
        [
            "higher than prev",
            "Each card must have a strictly higher rank than the previous card.",
            "Ranks are strictly increasing.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.face != t[-1].face,
        [
            "Face cards and non-face cards must alternate.",
            "Alternate face cards (J, Q, K) with number cards (A-10).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red,
        ["same color as last one", "The card must match the colour of the most recently accepted card."],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].even,
        ["Each card has the same parity as its predecessor (both odd or both even)."],
    ),
    Case(
        2,
        lambda c, t: not c.red == t[-1].red == t[-2].red,
        ["Never three cards of the same colour in a row."],
    ),
    Case(2, lambda c, t: c.suit != t[-2].suit, ["different suit than 2 cards ago"]),
    Case(2, lambda c, t: c.even != t[-2].even, ["Opposite parity to the penultimate card of the main line."]),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit,
        ["Follow suit.", "Play a card of the same suit as the last card played."],
    ),
    Case(1, lambda c, t: not (c.face and t[-1].face), ["no two face cards in a row"]),
    Case(
        1,
        lambda c, t: c.even != t[-1].even and c.suit != t[-1].suit,
        ["Consecutive cards never share a suit and never share a parity."],
    ),
    # If, otherwise, unless
    Case(
        1,
        lambda c, t: c.red == t[-1].red if t[-1].face else c.red != t[-1].red,
        [
            (
                "Alternate colours, unless the last card is a face card, in which case the colour stays the"
                " same."
            )
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red or c.rank > 6,
        [
            "If a card is red, its rank must be above 6. Black cards are always accepted.",
            "red only if its over 6, any black",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even != t[-1].even if t[-1].red else c.suit != t[-1].suit,
        ["Previous card red: change parity. Previous card black: change suit."],
    ),
    Case(
        1,
        lambda c, t: c.red if t[-1].face else c.suit == "S" if t[-1].even else c.suit == "C",
        [
            (
                "If the previous card is a face card, play red. Otherwise, if it is even, play a spade. "
                "Otherwise play a club."
            )
        ],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].face,
        [
            "Play black after a face card and red after any other card.",
            "last card face -> black, otherwise red",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == ("D" if t[-1].red else "H"),
        ["last one red then diamond, last one black then heart"],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if t[-1].red else c.rank < t[-1].rank,
        [
            "If the previous card is red, the rank must go up; if it is black, the rank must go down.",
            "higher after red, lower after black",
        ],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit != "C" or c.suit != "D",
        ["A diamond can never follow a club.", "no diamonds straight after clubs"],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if t[-1].rank > 8 else c.red != t[-1].red,
        [
            (
                "If the top card of the main line is higher than 8, match its suit. If not, play the "
                "opposite colour."
            )
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank if not t[-1].red else c.rank <= t[-1].rank,
        [
            (
                "When the last card is black, play a card of equal or higher value. When it is red, play a "
                "card of equal or lower value."
            )
        ],
    ),
    Case(
        2,
        lambda c, t: c.even == (t[-1].red == t[-2].red),
        [
            (
                "If the two previous cards have the same colour, play an even card. If their colours "
                "differ, play an odd card."
            )
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if c.suit == t[-1].suit else c.rank < t[-1].rank,
        [
            (
                "If the card is the same suit as the previous card it must be higher; if it is a different "
                "suit it must be lower."
            )
        ],
    ),
    Case(
        2,
        lambda c, t: c.red == (t[-1].rank > t[-2].rank),
        ["Play red if the last card was higher than the one before it, and black otherwise."],
    ),
    Case(
        1,
        lambda c, t: c.rank > 7 if t[-1].even else c.rank < 7,
        ["An even card has to be followed by a card above 7, an odd card by a card below 7."],
    ),
    Case(
        1,
        lambda c, t: c.red == (t[-1].rank <= 7),
        [
            "If the last card's rank is 7 or lower, play red. Otherwise, play black.",
            "Cards from ace to 7 must be followed by a red card, and cards from 8 to king by a black card.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.suit == t[-1].suit) == t[-1].even,
        ["If the previous card is even, follow suit; otherwise change suit."],
    ),
    Case(
        1,
        lambda c, t: c.suit in ("HS" if t[-1].even else "CD"),
        ["Hearts or spades if the last card was even, clubs or diamonds if it was odd."],
    ),
    Case(
        1,
        lambda c, t: c.red == (c.rank > t[-1].rank),
        ["If your card is higher than the last card it has to be red, otherwise it has to be black."],
    ),
    Case(0, lambda c, t: not c.even if c.suit == "S" else c.even, ["odd if it's a spade, even otherwise"]),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if t[-1].rank < 7 else c.rank < t[-1].rank,
        ["If the previous rank is below 7 the next card must be higher than it, else lower than it."],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit != "H" or c.suit == "S",
        ["If the last card was a heart, you must play a spade; otherwise any card is OK."],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) != t[-1].even,
        [
            "If the last card is odd, keep the same color. If it's even, switch color.",
            "same colour after an odd card, different colour after an even one",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even if t[-1].suit in "SH" else c.rank < 8,
        [
            (
                "In case the preceding card is a ♠ or a ♥, an even rank is required; in all other cases the"
                " rank has to be below 8."
            )
        ],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].red,
        [
            "If the last card was red, play an even card. If the last card was black, play an odd card.",
            "even after red, odd after black",
            "Red cards are followed by even cards and black cards by odd cards.",
        ],
    ),
    Case(
        1,
        lambda c, t: not t[-1].red or c.even,
        ["Whenever the previous card is red, the card must be even (no restriction after a black card)."],
    ),
    Case(
        1,
        lambda c, t: (c.rank >= 7) == (not t[-1].red),
        ["If the last card is black, play a 7 or higher; if red, play a 6 or lower."],
    ),
    # Differences, wrap-around and cycles
    Case(1, lambda c, t: abs(c.rank - t[-1].rank) == 2, ["+2 or -2 from the last card, no wrapping"]),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in "DSHCD" and not c.face,
        ["No face cards, and suits cycle diamonds > spades > hearts > clubs."],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in "CDHSC",
        ["Cycle through the suits in alphabetical order (clubs, diamonds, hearts, spades)."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 12),
        ["one up or one down from the last card, K and A are adjacent"],
    ),
    Case(
        1,
        lambda c, t: 1 <= c.rank - t[-1].rank <= 4,
        ["Higher than the previous card, but by no more than 4."],
    ),
    Case(1, lambda c, t: (c.rank - t[-1].rank) % 13 == 5, ["rank = previous rank + 5 (mod 13)"]),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 == 1,
        [
            "Each card is one rank higher than the last, with ace following king.",
            "count up by 1, wraps around",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) != 1,
        ["Neighbouring cards must not have consecutive ranks (ace and king don't count as consecutive)."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) % 2 == 1,
        ["The difference in rank between the card and the previous card is odd."],
    ),
    Case(
        1,
        lambda c, t: (t[-1].rank - c.rank) % 13 in (1, 2, 3, 4),
        [
            (
                "Play a card 1 to 4 ranks below the last card, treating the ranks as a circle (king comes "
                "below ace)."
            )
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) >= 4,
        [
            "at least 4 away from the last card",
            "The absolute difference between consecutive ranks must be greater than 3.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank - 2,
        ["A card may not be more than 2 lower than the card before it."],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in "SHDCS",
        [
            "Suits must follow the order spades, hearts, diamonds, clubs, and then repeat.",
            "♠ → ♥ → ♦ → ♣ → ♠",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) == 1,
        ["The rank must be exactly one higher or one lower than the previous card (no wrap-around)."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in ((1, 2, 3) if t[-1].red else (10, 11, 12)),
        ["After a red card, go up by 1 to 3; after a black card, go down by 1 to 3. Ranks wrap around."],
    ),
    Case(
        1,
        lambda c, t: 3 <= abs(c.rank - t[-1].rank) <= 6,
        ["The gap between this card's rank and the previous card's rank is at least 3 and at most 6."],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in "HCDSH",
        [
            "The suits rotate: hearts, clubs, diamonds, spades, then back to hearts.",
            "Clubs follow hearts, diamonds follow clubs, spades follow diamonds and hearts follow spades.",
        ],
    ),
    # Repeating patterns and start clauses
    Case(1, lambda c, t: c.even != t[-1].even, ["Alternate odd and even, beginning with an odd card."]),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 2 == 1),
        [
            (
                "The parity of the rank must match the parity of the card's position (the first card is "
                "position 1)."
            )
        ],
    ),
    Case(0, lambda c, t: c.red == (len(t) % 4 != 3), ["3 reds then 1 black, repeated from the start"]),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if len(t) % 2 else True,
        ["Every second card must match the suit of the card before it. The rest are free."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank,
        ["Each card must be equal to or higher than the previous one. Any card may start the line."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red,
        [
            "Colours must alternate. The first card must be black.",
            "Start with a red card, then alternate colors.",
        ],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "S") == (len(t) % 4 == 3),
        ["Every 4th card is a spade, and no other card is."],
    ),
    Case(
        0,
        lambda c, t: len(t) % 3 != 2 or c.face,
        ["Every third card must be a face card; the others can be anything."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 2 == 0),
        [
            "Cards in odd positions must be red and cards in even positions must be black.",
            "The 1st, 3rd, 5th, ... cards are red; the 2nd, 4th, 6th, ... are black.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit,
        [
            (
                "The first card is always accepted. After that, each card's suit must be different from the"
                " last."
            )
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 5,
        [
            (
                "The rank must be within 5 of the previous card (if there is no previous card, anything is "
                "accepted)."
            )
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if len(t) % 2 else c.rank < t[-1].rank,
        [
            (
                "Cards in even positions must be higher than the previous card, and cards in odd positions "
                "must be lower."
            )
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 3 == 2),
        ["The colors repeat the pattern black, black, red.", "BBR BBR BBR"],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 < 2),
        ["Two red cards, then two black cards, and so on, starting with red.", "red red black black repeat"],
    ),
    Case(
        0, lambda c, t: c.even == (len(t) % 3 == 2), ["The sequence goes odd, odd, even, odd, odd, even, ..."]
    ),
    Case(
        0,
        lambda c, t: c.suit == "HHSS"[len(t) % 4],
        ["Repeating suit pattern: hearts, hearts, spades, spades."],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in "SDCHS",
        ["Suits cycle in the order spades, diamonds, clubs, hearts. The starter card should be a spade."],
    ),
    # Sums, products, multiples and divisors
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 4 == 0,
        ["The sum of the ranks of the new card and the last accepted card is divisible by 4."],
    ),
    Case(1, lambda c, t: c.rank + t[-1].rank > 12, ["adds up to more than 12 with the last card"]),
    Case(
        2,
        lambda c, t: c.rank < t[-1].rank + t[-2].rank,
        ["The rank must be less than the sum of the two preceding ranks."],
    ),
    Case(0, lambda c, t: c.rank % 4 != 0, ["The value must not be a multiple of 4."]),
    Case(
        1,
        lambda c, t: c.red == ((c.rank + t[-1].rank) % 2 == 0),
        [
            (
                "If the sum of this card and the last card is even, the card must be red; otherwise it must"
                " be black."
            )
        ],
    ),
    Case(
        1,
        lambda c, t: gcd(c.rank, t[-1].rank) == 1,
        ["Consecutive ranks must be coprime (no common factor other than 1)."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 4 == 0,
        ["The difference from the previous rank is a multiple of 4 (zero included)."],
    ),
    Case(
        2,
        lambda c, t: (c.rank + t[-1].rank + t[-2].rank) % 2 == 0,
        ["The sum of this card and the previous two cards must be even."],
    ),
    Case(0, lambda c, t: c.rank % 4 in (0, 1), ["Rank modulo 4 is 0 or 1."]),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank % 2 == 0,
        ["The product of this rank and the previous rank is even."],
    ),
    Case(
        1,
        lambda c, t: c.rank % t[-1].rank == 0 or t[-1].rank % c.rank == 0,
        [
            "The rank must be a multiple or a divisor of the previous card's rank.",
            "One of the two ranks (this card's and the last card's) must divide the other evenly.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 == 1,
        ["The rank leaves a remainder of 1 when divided by 3.", "rank % 3 == 1"],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 == 0 if c.red else c.even,
        ["Red cards must be multiples of 3 and black cards must be multiples of 2."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 == 0,
        ["divisible by 3", "Only cards whose rank is a multiple of three (3, 6, 9, Q)."],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 2 == 1,
        ["The sum of the card and the previous card must be odd.", "this card + last card = odd number"],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank <= 14,
        [
            "The ranks of any two consecutive cards must add up to 14 or less.",
            "The card's value plus the previous card's value cannot exceed 14.",
        ],
    ),
    # Absolute position
    Case(
        0,
        lambda c, t: len(t) != 4 or c.face,
        ["The fifth card has to be a face card. Every other position is unrestricted."],
    ),
    Case(1, lambda c, t: c.suit == t[0].suit, ["same suit as the first card"]),
    Case(1, lambda c, t: c.rank >= t[0].rank, ["No card may be lower than the first card in the sequence."]),
    Case(
        0,
        lambda c, t: c.suit == ("H" if len(t) < 3 else "C" if len(t) < 6 else "S"),
        ["Positions 1 to 3: hearts. Positions 4 to 6: clubs. Position 7 onwards: spades."],
    ),
    Case(
        0,
        lambda c, t: (c.rank + len(t) + 1) % 3 == 0,
        ["Rank plus position (1-indexed) must be divisible by 3."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 7 if len(t) < 10 else c.rank > 7,
        [
            (
                "While the main line has fewer than 10 cards, play 7 or lower; once it has 10 or more, play"
                " 8 or higher."
            )
        ],
    ),
    Case(0, lambda c, t: abs(c.rank - len(t) - 1) <= 3, ["The rank is within 3 of the card's position."]),
    Case(0, lambda c, t: c.rank <= len(t) + 1, ["The nth card must have a rank of at most n."]),
    Case(
        0,
        lambda c, t: c.even == (len(t) >= 3),
        ["The first 3 cards are odd; after that only even cards are allowed."],
    ),
    Case(
        0,
        lambda c, t: c.rank != len(t) + 1,
        ["A card's value may never be the same as its position number on the main line."],
    ),
    Case(
        0,
        lambda c, t: c.rank > len(t) + 1,
        ["The card's rank must be greater than its position in the sequence (counting from 1)."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) + 1 in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47)),
        ["If the card's position is a prime number it must be red, otherwise black."],
    ),
    Case(
        0, lambda c, t: c.rank >= len(t), ["The rank must be at least the number of cards already accepted."]
    ),
    # Counts, cards already seen and running totals
    Case(
        0,
        lambda c, t: sum(p.suit == c.suit for p in t) < 5,
        [
            "max 5 cards per suit",
            "A card is accepted only if fewer than five cards of its suit have been accepted so far.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= min(p.rank for p in t),
        ["The card must not be lower than the lowest card accepted so far."],
    ),
    Case(0, lambda c, t: sum(p.rank == c.rank for p in t) < 2, ["No rank may be used more than twice."]),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and all(c.rank != p.rank for p in t),
        ["Alternate colours and never reuse a rank."],
    ),
    Case(
        0,
        lambda c, t: (sum(p.rank for p in t) + c.rank) % 3 != 0,
        ["After the card is added, the sum of all the cards in the main line must not be divisible by 3."],
    ),
    Case(
        0,
        lambda c, t: all(sum(p.suit == c.suit for p in t) <= sum(p.suit == s for p in t) for s in "SHDC"),
        ["Play a suit that has appeared least often so far (ties are all allowed)."],
    ),
    Case(
        3,
        lambda c, t: c.red == (sum(p.red for p in t[-3:]) < 2),
        ["If at least two of the last three cards are red, play black; otherwise play red."],
    ),
    Case(1, lambda c, t: all(c.rank > p.rank for p in t), ["higher than every card so far"]),
    Case(
        0,
        lambda c, t: all(c.rank != p.rank for p in t),
        [
            "Each rank may appear only once in the main line.",
            "no repeat numbers ever",
            "The card's rank must not have been accepted before.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank > sum(p.suit == c.suit for p in t),
        ["The rank must exceed the number of cards of the same suit already on the main line."],
    ),
    Case(
        1,
        lambda c, t: c.rank * len(t) > sum(p.rank for p in t),
        ["The rank must be above the average rank of the cards already in the main line."],
    ),
    Case(
        0,
        lambda c, t: not c.face or any(p.rank == 1 for p in t),
        ["Face cards are not allowed until an ace has been accepted; all other cards are always fine."],
    ),
    Case(
        0,
        lambda c, t: c.red or all(c.rank != p.rank for p in t),
        ["either red, or a rank that hasn't been seen yet on the main line"],
    ),
    Case(
        0,
        lambda c, t: not any(p.rank == c.rank and p.red == c.red for p in t),
        ["No card may have both the same rank and the same colour as any earlier card."],
    ),
    Case(
        0,
        lambda c, t: sum(p.rank for p in t) + c.rank <= 100,
        [
            "running total can't go over 100",
            "The cumulative sum of the ranks, counting this card, is at most 100.",
        ],
    ),
]

# Texts that must get an error and never a reading, each with the reason.
REFUSED = {
    "black or odd and above 5": "ambiguous: and/or without brackets",
    "hearts and even or face cards": "ambiguous: and/or without brackets",
    "same suit or same rank and higher than 4": "ambiguous: and/or without brackets",
    "prime and red or black and even or a king": "ambiguous: and/or without brackets",
    "same as the last card": "ambiguous: the same in what?",
    "similar to the previous card": "ambiguous: similar in what?",
    "close to the last card's rank": "ambiguous: how close?",
    "middle cards": "ambiguous: which ranks?",
    "mostly red": "ambiguous: how often?",
    "usually higher than the last card": "ambiguous: how often?",
    "around 7": "ambiguous: how near?",
    "alternate": "ambiguous: alternate what?",
    "The suits go in my favourite order.": "ambiguous: which order?",
    "A higher suit than the previous card.": "ambiguous: suits have no order",
    "The colour changes every few cards.": "ambiguous: how many?",
    "same colour as a card a while back": "ambiguous: which card?",
    "red, or maybe even, not sure": "ambiguous: two guesses",
    "Only red cards (spades and clubs).": "contradictory: the gloss names black suits",
    "Odd ranks only (2, 4, 6, 8).": "contradictory: the gloss lists even ranks",
    "Prime ranks (2, 3, 5, 7, 9).": "contradictory: 9 is not prime",
    "Face cards (8, 9, 10).": "contradictory: the gloss lists no face card",
    "Multiples of 3 (3, 6, 10).": "contradictory: 10 is no multiple of 3",
    "Below 5 (5, 6, 7).": "contradictory: the gloss is outside the range",
    "Go higher than the last card; aces are 1 and aces are 14.": "contradictory: two values for the ace",
    "Alternate colours (red, red, red, red).": "contradictory: the example does not alternate",
    "The card must be played with the left hand.": "unknowable: how a card is played",
    "red if the player is wearing glasses, otherwise black": "unknowable: who plays",
    "Play the highest card in your hand.": "unknowable: hands are hidden",
    "Even cards before noon, odd cards after.": "unknowable: the time",
    "A card is accepted if it is played within five seconds.": "unknowable: the time",
    "Black cards, unless the dealer says otherwise.": "unknowable: the dealer's whim",
    "Same suit as the top card of the draw pile.": "unknowable: the draw pile is hidden",
    "Higher than the card that will be played after it.": "unknowable: the future",
    "Flip a coin: heads red, tails black.": "unknowable: chance",
    "Hearts, but only if you say please.": "unknowable: what is said",
    "Same colour as the last rejected card.": "unknowable: a rule sees only the main track",
    "Cards that look the same upside down.": "unknowable: the artwork",
    "green cards only": "not in the deck: green",
    "Jokers and red cards.": "not in the deck: jokers",
    "If the last card is red, then": "unfinished",
    "between 4 and": "unfinished",
}
