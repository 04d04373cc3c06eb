"""Wordings of rules for the standard deck, kept aside to measure the rule language.

Model-written and model-labelled without sight of the grammar. These are one third of the pool that
development.py comes from. Fitting the grammar to them would spoil the rate that they measure.
"""

from tests.referee.wordings.case import Case

CASES = [
    # Properties, sets and ranges
    Case(0, lambda c, t: c.rank <= 5, ["Only cards with a value of 5 or below (Ace = 1).", "ace to five"]),
    Case(0, lambda c, t: c.suit == "S", ["Spades only", "The card's suit must be spades (♠)."]),
    Case(0, lambda c, t: c.red and c.even, ["even reds", "The card must be both red and even."]),
    Case(0, lambda c, t: c.suit != "S" and not c.face, ["No spades and no face cards."]),
    Case(0, lambda c, t: 2 <= c.rank <= 10, ["Number cards only (2–10); no aces or face cards."]),
    Case(0, lambda c, t: c.red == c.face, ["red face cards or black non-face cards"]),
    Case(
        0,
        lambda c, t: c.suit == "C" or c.even,
        ["clubs or evens", "A card is legal if it is a club or if its rank is even."],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 13),
        ["aces & kings", "The card is either an Ace or a King, of any suit."],
    ),
    Case(0, lambda c, t: c.rank <= 7, ["7 or less", "Only low cards (Ace through 7).", "rank<8"]),
    Case(0, lambda c, t: c.suit in "HS" and c.even, ["Only even-ranked hearts and even-ranked spades."]),
    Case(0, lambda c, t: c.suit in "HC", ["The suit has to be one of hearts, clubs."]),
    Case(
        0,
        lambda c, t: c.rank >= 10,
        ["ten and up (aces are low)", "Only cards of rank at least 10 (10, J, Q, K)."],
    ),
    Case(0, lambda c, t: c.prime or c.face, ["prime or picture card"]),
    Case(0, lambda c, t: c.suit == "H" and not c.even, ["Only hearts with an odd value are allowed."]),
    Case(0, lambda c, t: c.rank in (3, 7, 11), ["Rank is in {3, 7, 11}.", "3s, 7s and jacks"]),
    Case(
        0,
        lambda c, t: not c.even and not c.face,
        ["Only odd-ranked cards that are not face cards (A, 3, 5, 7, 9)."],
    ),
    Case(0, lambda c, t: c.rank != 7, ["everything but sevens"]),
    Case(
        0, lambda c, t: c.prime and c.red, ["Only red cards whose rank is a prime number (2, 3, 5, 7, J, K)."]
    ),
    Case(0, lambda c, t: c.suit == "D" and c.rank >= 6, ["suit = diamonds AND rank >= 6"]),
    Case(0, lambda c, t: c.red or c.face, ["The card must be red or a face card (or both)."]),
    Case(
        0,
        lambda c, t: c.suit != "C",
        ["Clubs are always rejected; everything else is accepted.", "not a club"],
    ),
    Case(
        0,
        lambda c, t: c.prime,
        ["prime numbers", "The rank of the card must be prime: 2, 3, 5, 7, 11 or 13."],
    ),
    Case(0, lambda c, t: not c.red or c.rank == 1, ["All black cards, plus the red aces."]),
    Case(0, lambda c, t: c.suit in "CD", ["Play a club or a diamond.", "neither hearts nor spades"]),
    Case(0, lambda c, t: c.suit != "D", ["no diamonds", "Any suit except diamonds is legal."]),
    # Comparisons with earlier cards
    Case(
        2,
        lambda c, t: c.rank > min(t[-1].rank, t[-2].rank),
        ["higher than at least one of the previous two cards"],
    ),
    Case(
        2,
        lambda c, t: c.suit not in (t[-1].suit, t[-2].suit),
        [
            "The suit must be different from the suits of both of the previous two cards.",
            "cant be the same suit as either of the last 2 cards",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.rank != t[-1].rank,
        [
            "Each card must differ from the preceding card in both suit and rank.",
            "The card shares neither its suit nor its number with the last card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank != t[-1].rank,
        ["Adjacent cards cannot have the same rank.", "different number from last card"],
    ),
    Case(3, lambda c, t: c.red == t[-3].red, ["same color as three cards back"]),
    Case(
        1,
        lambda c, t: c.rank <= t[-1].rank,
        ["current rank <= previous rank", "Play a card no higher than the last one."],
    ),
    Case(
        2,
        lambda c, t: not c.suit == t[-1].suit == t[-2].suit,
        ["No more than two consecutive cards of the same suit."],
    ),
    Case(
        2,
        lambda c, t: c.red != t[-2].red,
        ["The color of card n must be different from the color of card n-2."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.even == t[-1].even,
        ["The card must share at least one of these with the previous card: colour, parity."],
    ),
    Case(1, lambda c, t: not c.face and c.red != t[-1].red, ["Alternating colours, no face cards."]),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit,
        [
            "The suit must differ from the previous card's suit.",
            "change suit every time",
            "Never play two cards of the same suit in a row.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.rank == t[-1].rank,
        [
            "Play a card that has the same color or the same value as the last card.",
            "match the colour or the number of the previous card",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == t[-1].rank,
        ["The card must match the previous card in either suit or rank.", "same number or same suit"],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) != (c.even == t[-1].even),
        [
            "The card must match the previous card in exactly one of color and parity.",
            "same colour as the last card or same parity as the last card, but not both",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.even == t[-1].even,
        ["Different suit from the previous card, but the same parity."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank > t[-1].rank,
        ["Either follow suit or play a higher card.", "higher than the last card or same suit as it"],
    ),
    Case(
        2,
        lambda c, t: c.suit in (t[-1].suit, t[-2].suit),
        ["The card has the same suit as at least one of the last two cards."],
    ),
    # If, otherwise, unless
    Case(
        1,
        lambda c, t: c.rank <= 4 if t[-1].rank >= 10 else c.rank > t[-1].rank,
        ["If the last card is 10 or more, play a 4 or less; otherwise play a higher card than the last."],
    ),
    Case(
        1,
        lambda c, t: c.face or c.red != t[-1].red,
        ["The colour must change unless the card played is a face card, which is always legal."],
    ),
    Case(
        2,
        lambda c, t: c.red != t[-1].red if t[-1].red == t[-2].red else True,
        [
            (
                "If the last two cards are the same color, the next card must be the other color; otherwise"
                " anything can be played."
            )
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank if c.red else c.rank <= t[-1].rank,
        [
            (
                "A red card must be at least as high as the previous card, while a black card must be no "
                "higher than the previous card."
            )
        ],
    ),
    Case(2, lambda c, t: c.red == t[-2].even, ["if the card two back is even, red, if not, black"]),
    Case(
        1,
        lambda c, t: not t[-1].face or c.rank <= 5,
        ["A face card must be followed by a 5 or lower. Anything can follow the other cards."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].even,
        [
            "If the previous card is odd, the next must be red; if it is even, the next must be black.",
            "on an even card play black, on an odd card play red",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].prime,
        ["If the rank of the previous card is prime, the card must be red; if not, it must be black."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "H" if c.face else not c.red,
        ["Face cards must be hearts; all other cards must be black."],
    ),
    Case(
        1,
        lambda c, t: {"S": c.even, "H": not c.even, "D": c.face, "C": not c.face}[t[-1].suit],
        [
            (
                "After a spade play an even card, after a heart an odd card, after a diamond a face card, "
                "and after a club a non-face card."
            )
        ],
    ),
    Case(
        1,
        lambda c, t: c.face == (t[-1].red and t[-1].even),
        [
            (
                "If the last card is both red and even then play a face card, else play a card that is not "
                "a face card."
            )
        ],
    ),
    Case(
        1,
        lambda c, t: t[-1].rank == 13 or c.rank > t[-1].rank,
        [
            "Each card must be higher than the last, except that any card may follow a king.",
            "go higher unless the last card was a K",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank > 7) == t[-1].red,
        [
            "After a red card play a high card (8-K), and after a black card play a low card (A-7).",
            "if prev is red then >7 else <=7",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == ("H" if t[-1].rank <= 4 else "C" if t[-1].rank <= 9 else "S"),
        ["If the last card is A-4, play a heart; if it is 5-9, play a club; if it is 10-K, play a spade."],
    ),
    # Differences, wrap-around and cycles
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or abs(c.rank - t[-1].rank) == 1,
        ["Same suit as the previous card, or a rank that differs from it by exactly 1."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and abs(c.rank - t[-1].rank) <= 4,
        ["opposite colour to the last card and within 4 of it"],
    ),
    Case(
        1,
        lambda c, t: (t[-1].rank - c.rank) % 13 == 2,
        ["Go down by two each time (wrapping round, so a queen follows an ace)."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 3),
        ["The card's value must differ from the last card's value by 2 or 3."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 2, 3),
        [
            (
                "The next card must be 1, 2 or 3 higher than the previous card; the ranks wrap around from "
                "king to ace."
            )
        ],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) == (abs(c.rank - t[-1].rank) <= 3),
        [
            (
                "If the rank is within 3 of the previous rank, the colour must stay the same; otherwise it "
                "must change."
            )
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank == t[-1].rank or abs(c.rank - t[-1].rank) > 5,
        ["same rank as the last card or more than 5 apart from it"],
    ),
    Case(
        2,
        lambda c, t: abs(c.rank - t[-2].rank) <= 3,
        ["The rank is no more than three away from that of the card two places back."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 2,
        ["Each card's rank must be within two of the previous card's rank.", "|rank - previous rank| <= 2"],
    ),
    # Repeating patterns and start clauses
    Case(
        0,
        lambda c, t: c.rank > 7 if len(t) % 2 else c.rank < 7,
        ["above 7 in even positions, below 7 in odd positions"],
    ),
    Case(
        0,
        lambda c, t: c.face == (len(t) % 3 == 0),
        ["One face card, then two non-face cards, and repeat, beginning with the face card."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 6 >= 3),
        ["Three blacks followed by three reds, repeating. The first card is black."],
    ),
    Case(
        0,
        lambda c, t: c.red if len(t) % 3 == 2 else not c.red and c.rank < 11,
        ["If the position is a multiple of 3, play red; otherwise play a black card below jack."],
    ),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 4 < 2),
        ["Starting from the first card, play two evens, then two odds, over and over."],
    ),
    Case(
        1,
        lambda c, t: (c.suit == t[-1].suit) == (len(t) % 2 == 1),
        [
            (
                "Suits come in pairs: cards 1 and 2 share a suit, cards 3 and 4 share a different suit, and"
                " so on."
            )
        ],
    ),
    Case(1, lambda c, t: (c.even == t[-1].even) == (len(t) % 2 == 1), ["parity changes every 2 cards"]),
    Case(
        0,
        lambda c, t: c.rank >= 8 if len(t) % 3 == 2 else c.rank <= 7,
        ["The pattern is low, low, high, repeating, where low means A-7 and high means 8-K."],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) == (len(t) % 3 != 0),
        ["The colour switches after every three cards.", "colors come in groups of exactly 3"],
    ),
    # Sums, products, multiples and divisors
    Case(
        1,
        lambda c, t: c.rank % 3 == t[-1].rank % 3,
        ["The rank has the same remainder mod 3 as the previous card's rank."],
    ),
    Case(
        0,
        lambda c, t: 12 % c.rank == 0,
        ["The rank must be a divisor of 12 (1, 2, 3, 4, 6, 12).", "factors of twelve"],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank in (2, 3, 5, 7, 11, 13, 17, 19, 23),
        ["Adding the card's rank to the previous card's rank must give a prime number."],
    ),
    Case(1, lambda c, t: c.rank <= 2 * t[-1].rank, ["at most double the last card"]),
    Case(
        2,
        lambda c, t: c.red == (t[-1].rank + t[-2].rank > 14),
        ["Add the two previous cards together. If the total is over 14 play red, otherwise play black."],
    ),
    Case(1, lambda c, t: c.rank * t[-1].rank < 40, ["rank times previous rank is under 40"]),
    Case(
        1,
        lambda c, t: 10 <= c.rank + t[-1].rank <= 16,
        ["The sum of the current and previous ranks must be between 10 and 16, inclusive."],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank == 14,
        ["Each card and the one before it total exactly 14 (A=1, J=11, Q=12, K=13)."],
    ),
    Case(
        1,
        lambda c, t: c.red == (t[-1].rank % 3 == 0),
        ["red if the last card is a multiple of 3, black if it isn't"],
    ),
    # Absolute position
    Case(
        0,
        lambda c, t: c.red == (len(t) < 5),
        [
            "The first five cards must be red, and all later cards must be black.",
            "red for cards 1-5, black from card 6 on",
        ],
    ),
    Case(0, lambda c, t: len(t) < 6 or not c.face, ["no face cards after the 6th card"]),
    Case(
        0,
        lambda c, t: c.rank == len(t) + 1,
        ["rank equals position", "The card in position n must have rank n."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[0].red,
        ["Every later card must be the opposite colour to the starter card."],
    ),
    Case(
        0, lambda c, t: len(t) < 4 or not c.red, ["Anything goes for the first four cards, then only black."]
    ),
    # Counts, cards already seen and running totals
    Case(
        1,
        lambda c, t: any(c.suit == p.suit for p in t),
        ["The card's suit must already appear somewhere in the sequence."],
    ),
    Case(
        0,
        lambda c, t: c.even == (sum(p.red for p in t) % 2 == 0),
        [
            (
                "If the number of red cards already in the main line is even, play an even card; otherwise "
                "play an odd card."
            )
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit != "S" or sum(p.suit == "S" for p in t) < 2,
        ["only two spades allowed in total, other suits are unlimited"],
    ),
    Case(
        0,
        lambda c, t: c.red == (sum(p.rank for p in t) % 2 == 0),
        ["If the sum of all previously accepted ranks is even, play red; if it is odd, play black."],
    ),
    Case(
        0,
        lambda c, t: c.red != (2 * sum(p.red for p in t) > len(t)),
        ["If more red cards than black cards have been accepted so far, play black. Otherwise play red."],
    ),
    Case(
        0,
        lambda c, t: c.red != any(p.rank == 13 for p in t),
        ["Play red while there is no king on the main track. Once there is one, play black."],
    ),
    Case(
        0,
        lambda c, t: not c.face or sum(p.face for p in t) < 3,
        ["The main line may contain at most three face cards in total."],
    ),
    Case(
        0,
        lambda c, t: abs(2 * (sum(p.red for p in t) + c.red) - len(t) - 1) <= 2,
        ["The numbers of red and black cards in the line may never differ by more than 2."],
    ),
    Case(
        0,
        lambda c, t: (sum(p.rank for p in t) + c.rank) % 2 == 0,
        ["The running total of all ranks, including the new card, must be even."],
    ),
]
