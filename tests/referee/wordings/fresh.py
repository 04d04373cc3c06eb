"""Wordings in the style of fifteen more collections, held out to measure the rule language.

Model-written and model-labelled without sight of the grammar. Do not develop against its refusals.
"""

from math import gcd

from tests.referee.wordings.case import Case

CASES = [
    # Author 1: a rules leaflet for family play
    Case(0, lambda c, t: not c.red, ["Only black cards are good."]),
    Case(0, lambda c, t: not c.face, ["Play anything except a picture card."]),
    Case(0, lambda c, t: c.suit in "HC", ["Hearts and clubs are right; spades and diamonds are wrong."]),
    Case(0, lambda c, t: 4 <= c.rank <= 9, ["Play a card from four through nine, in any suit."]),
    Case(0, lambda c, t: c.red or c.rank == 1, ["Any red card is good, and so is any ace."]),
    Case(0, lambda c, t: not c.even, ["Play odd cards only (aces, jacks and kings count as odd)."]),
    Case(
        1,
        lambda c, t: c.red != t[-1].red,
        ["Play a card of the opposite color to the last one.", "Never play red on red or black on black."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == t[-1].rank,
        ["Match the last card in either suit or number."],
    ),
    Case(1, lambda c, t: c.suit != t[-1].suit, ["Change suit every time."]),
    Case(
        1,
        lambda c, t: c.even if t[-1].red else not c.even,
        ["After a red card, play an even card; after a black card, play an odd card."],
    ),
    Case(
        1,
        lambda c, t: not t[-1].face or c.suit == "S",
        ["A picture card must be followed by a spade. Otherwise anything goes."],
    ),
    Case(
        1,
        lambda c, t: c.red if t[-1].rank <= 7 else not c.red,
        ["If the last card is seven or under, play red. If it is eight or over, play black."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (1, 2),
        ["Go up or down by one or two from the last card (no turning the corner from king to ace)."],
    ),
    Case(
        1,
        lambda c, t: c.suit == "SHDCS"["SHDC".index(t[-1].suit) + 1],
        ["The suits go round in the order spades, hearts, diamonds, clubs, and back to spades."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 < 2),
        ["Two reds, then two blacks, then two reds, and so on. The line begins with the two reds."],
    ),
    Case(
        1, lambda c, t: c.rank + t[-1].rank >= 10, ["Your card and the last card must add up to ten or more."]
    ),
    Case(
        0,
        lambda c, t: (len(t) + 1) % 3 != 0 or c.red,
        ["Every third card has to be red; the others can be anything."],
    ),
    Case(
        0, lambda c, t: all(x.rank != c.rank for x in t), ["Don't play a number that is already in the line."]
    ),
    Case(
        2,
        lambda c, t: not (c.red == t[-1].red == t[-2].red),
        ["No more than two cards of one color in a row."],
    ),
    # Author 2: a benchmark library, one full sentence per rule
    Case(
        0,
        lambda c, t: c.prime,
        ["A card is accepted if and only if its rank is a prime number (2, 3, 5, 7, 11, 13)."],
    ),
    Case(
        0,
        lambda c, t: c.red and c.rank <= 7,
        ["A card is accepted if and only if it is red and its rank is at most 7."],
    ),
    Case(0, lambda c, t: c.suit != "C", ["A card is accepted if and only if its suit is not clubs."]),
    Case(
        0,
        lambda c, t: c.face != c.red,
        ["A card is accepted if and only if it is either a face card or a red card, but not both."],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 4, 9),
        ["A card is accepted if and only if its rank is a perfect square."],
    ),
    Case(
        0,
        lambda c, t: c.even and c.suit in "SD",
        ["A card is accepted if and only if it has an even rank and belongs to spades or diamonds."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank,
        ["A card is accepted if and only if its rank is not lower than that of the last accepted card."],
    ),
    Case(
        1,
        lambda c, t: c.even != t[-1].even,
        [
            "A card is accepted if and only if its rank parity differs from the previous card's. Any "
            "card may start the line."
        ],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) != (c.even == t[-1].even),
        [
            "A card is accepted if and only if it shares exactly one of color and parity with the "
            "previous card."
        ],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-2].red,
        ["A card is accepted if and only if its color matches the card two positions earlier."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank if t[-1].red else c.rank <= t[-1].rank,
        [
            "If the previous card is red, the rank must increase or stay equal; if it is black, the "
            "rank must decrease or stay equal."
        ],
    ),
    Case(
        1,
        lambda c, t: c.face != t[-1].face,
        [
            "If the previous card is a face card, only non-face cards (A-10) are accepted; otherwise "
            "only face cards are accepted."
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 3,
        ["A card is accepted if and only if its rank differs from the previous card's rank by at most 3."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 2, 3, 4),
        [
            "A card is accepted if and only if its rank is 1 to 4 steps above the previous rank, "
            "wrapping from King to Ace."
        ],
    ),
    Case(
        0,
        lambda c, t: c.red != t[-1].red if t else not c.red,
        ["Accepted cards must alternate in color. The first card must be black."],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 3 == 0,
        ["A card is accepted if and only if the sum of its rank and the previous rank is divisible by 3."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 4 == 0,
        ["A card is accepted if and only if its rank is a multiple of 4 (4, 8, Queen)."],
    ),
    Case(
        0,
        lambda c, t: c.even == ((len(t) + 1) % 2 == 0),
        [
            "A card is accepted if and only if its rank has the same parity as its position in the "
            "mainline (positions start at 1)."
        ],
    ),
    Case(
        0,
        lambda c, t: sum(x.suit == c.suit for x in t) < 3,
        ["A card is accepted if and only if fewer than three cards of its suit have been accepted so far."],
    ),
    Case(
        0,
        lambda c, t: all(x.suit != c.suit for x in t[-2:]),
        ["A card is accepted if and only if its suit does not appear among the last two accepted cards."],
    ),
    # Author 3: a science teacher's handout, short notes
    Case(0, lambda c, t: c.suit == "D", ["Diamonds only"]),
    Case(0, lambda c, t: c.rank < 8, ["Cards below 8 (ace is low)"]),
    Case(0, lambda c, t: not c.red and c.even, ["Even black cards only (queen = 12)"]),
    Case(0, lambda c, t: c.rank not in (2, 7, 11), ["No twos, sevens or jacks"]),
    Case(0, lambda c, t: c.face or c.rank == 1, ["Cards with a letter on them (A, J, Q, K)"]),
    Case(0, lambda c, t: c.suit == "H" or c.rank > 10, ["Hearts, or anything higher than a 10"]),
    Case(1, lambda c, t: c.red == t[-1].red, ["Same color as the card before"]),
    Case(1, lambda c, t: c.rank < t[-1].rank, ["Each card lower than the one before it"]),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.rank != t[-1].rank,
        ["Different suit AND different number from the last card"],
    ),
    Case(1, lambda c, t: c.suit == t[0].suit, ["Same suit as the starter card"]),
    Case(
        1,
        lambda c, t: not c.red if t[-1].even else c.red,
        ["Black after an even card, red after an odd card"],
    ),
    Case(
        1, lambda c, t: t[-1].suit != "H" or c.suit == "C", ["Whenever a heart is played, a club comes next"]
    ),
    Case(1, lambda c, t: c.rank == t[-1].rank % 13 + 1, ["Count up by ones (after king, go back to ace)"]),
    Case(1, lambda c, t: abs(c.rank - t[-1].rank) >= 4, ["At least 4 away from the last number"]),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 3 == 2),
        ["Black, black, red, black, black, red... (starting from the first card)"],
    ),
    Case(1, lambda c, t: c.even != t[-1].even, ["Odd and even take turns (either can go first)"]),
    Case(0, lambda c, t: c.rank % 3 == 0, ["Multiples of three (3, 6, 9, Q)"]),
    Case(1, lambda c, t: c.rank + t[-1].rank < 15, ["Two cards side by side must total less than 15"]),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 2 == 0),
        ["1st, 3rd, 5th... cards red; 2nd, 4th, 6th... cards black"],
    ),
    Case(
        0,
        lambda c, t: not c.face or sum(x.face for x in t) < 3,
        ["No more than three face cards in the whole line"],
    ),
    # Author 4: an AI course assignment
    Case(0, lambda c, t: c.rank > 5, ["The value of the current card must be greater than 5."]),
    Case(0, lambda c, t: not (c.face and not c.red), ["The current card must not be a black royal card."]),
    Case(
        0,
        lambda c, t: c.suit == "S" or not c.even,
        ["The current card must be a spade or have an odd value (or both)."],
    ),
    Case(
        0, lambda c, t: 3 < c.rank < 11, ["The value of the current card must be strictly between 3 and 11."]
    ),
    Case(0, lambda c, t: c.red and not c.face, ["The current card must be red and must not be a face card."]),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.rank > t[-1].rank,
        ["The current card must have the same color as the previous card or a higher value."],
    ),
    Case(
        2,
        lambda c, t: c.suit != t[-2].suit,
        ["The suit of the current card must differ from the suit of the card before the previous card."],
    ),
    Case(
        2,
        lambda c, t: c.rank > min(t[-1].rank, t[-2].rank),
        ["The current card must be higher than at least one of the two previous cards."],
    ),
    Case(
        1,
        lambda c, t: c.red or t[-1].red,
        ["At least one of the current card and the previous card must be red."],
    ),
    Case(
        2,
        lambda c, t: c.even if t[-1].red == t[-2].red else not c.even,
        [
            "If the previous two cards have the same color, the current card must be even; else it must "
            "be odd."
        ],
    ),
    Case(
        1,
        lambda c, t: t[-1].red or c.rank < 9,
        ["If the previous card is black, then the value of the current card must be less than 9."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if t[-1].prime else c.suit != t[-1].suit,
        [
            "If the value of the previous card is prime, the current card must have the same suit; else "
            "it must have a different suit."
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) == 2,
        ["The absolute difference between the current and previous values must be exactly 2."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= t[-1].rank if t else c.rank < 5,
        ["The values must be non-decreasing. The first card must have a value below 5."],
    ),
    Case(
        2,
        lambda c, t: (c.rank + t[-1].rank + t[-2].rank) % 2 == 0,
        ["The sum of the values of the current card and the two previous cards must be even."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank <= 60,
        ["The product of the current value and the previous value must not exceed 60."],
    ),
    Case(
        0,
        lambda c, t: (len(t) + 1) % 2 == 1 or c.rank > 6,
        ["Cards in even-numbered positions must have a value greater than 6 (the first card is position 1)."],
    ),
    Case(
        2,
        lambda c, t: c.red + t[-1].red + t[-2].red == 1,
        ["Among the current card and the two previous cards, exactly one must be red."],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 5 != 0,
        ["The sum of all values on the main line, including the current card, must not be divisible by 5."],
    ),
    Case(
        0,
        lambda c, t: c.rank != 1 and c.suit != "D",
        ["The current card must be neither an ace nor a diamond."],
    ),
    # Author 5: a research paper on sequence induction
    Case(0, lambda c, t: not c.red and not c.face, ["The sequence consists solely of black non-face cards."]),
    Case(
        0,
        lambda c, t: c.rank in (1, 2, 3, 5, 8, 13),
        ["Legal cards are those whose rank is a Fibonacci number."],
    ),
    Case(0, lambda c, t: c.red != c.even, ["Red cards are always odd and black cards are always even."]),
    Case(0, lambda c, t: 6 <= c.rank <= 12, ["Every card has a rank in the interval [6, 12]."]),
    Case(
        0,
        lambda c, t: c.suit != "S" or c.face,
        ["The only spades admitted are face cards; other suits are free."],
    ),
    Case(1, lambda c, t: c.rank > t[-1].rank, ["Ranks form a strictly increasing sequence."]),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.even != t[-1].even,
        ["Adjacent cards differ in both color and parity."],
    ),
    Case(
        3, lambda c, t: c.suit == t[-3].suit, ["Each card has the suit of the card three places before it."]
    ),
    Case(1, lambda c, t: not (c.face and t[-1].face), ["No face card is immediately followed by another."]),
    Case(
        1,
        lambda c, t: c.red == t[-1].red if not t[-1].even else c.red != t[-1].red,
        ["An odd card is followed by a card of the same color, an even card by one of the other color."],
    ),
    Case(
        1,
        lambda c, t: c.red if c.rank > t[-1].rank else not c.red,
        ["If a card is higher than its predecessor it must be red, and otherwise it must be black."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= 6 if t[-1].suit in "CD" else c.rank >= 7,
        [
            "Following a club or a diamond the rank is 6 or less; following a heart or a spade it is 7 "
            "or more."
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 == 3,
        ["The rank of each card is that of its predecessor plus 3, modulo 13."],
    ),
    Case(
        1,
        lambda c, t: c.suit == "CDHSC"["CDHS".index(t[-1].suit) + 1],
        ["Suits advance one step at a time through the cyclic order clubs, diamonds, hearts, spades."],
    ),
    Case(
        0,
        lambda c, t: c.face == (len(t) % 2 == 0),
        ["The layout alternates between face and non-face cards, beginning with a face card."],
    ),
    Case(
        2,
        lambda c, t: (c.rank - t[-1].rank) * (t[-1].rank - t[-2].rank) < 0,
        ["Ranks alternately rise and fall, so that an increase is followed by a decrease and vice versa."],
    ),
    Case(
        1, lambda c, t: gcd(c.rank, t[-1].rank) == 1, ["The ranks of consecutive cards are relatively prime."]
    ),
    Case(0, lambda c, t: c.rank >= len(t) + 1, ["The rank of the n-th card of the sequence is at least n."]),
    Case(
        0,
        lambda c, t: len(t) < 3 or not all(x.even == c.even for x in t[-3:]),
        ["Runs of cards of equal parity have length at most three."],
    ),
    Case(
        0,
        lambda c, t: not any(x.rank == c.rank and x.red == c.red for x in t),
        ["No combination of rank and color occurs twice in the sequence."],
    ),
    # Author 6: a British compendium of card games
    Case(
        0, lambda c, t: c.face or c.suit == "C", ["Court cards and clubs are acceptable, and nothing else."]
    ),
    Case(0, lambda c, t: c.rank not in (1, 2, 13), ["Any card will do, other than an Ace, Deuce or King."]),
    Case(
        0,
        lambda c, t: c.rank >= 8 if c.red else c.rank <= 7,
        ["Red cards must be high (Eight to King) and black cards low (Ace to Seven)."],
    ),
    Case(0, lambda c, t: c.suit in "SH", ["Only the major suits (spades and hearts) may be played."]),
    Case(0, lambda c, t: c.rank <= 5, ["Nothing higher than a Five may be played, Ace counting low."]),
    Case(
        0,
        lambda c, t: not (c.rank == 12 and c.suit == "S"),
        ["Every card is correct bar the Queen of spades."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank < t[-1].rank,
        ["Either follow suit or play a card of lower rank than the last."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red and c.suit != t[-1].suit,
        ["Each card must be of the same colour as its predecessor, but not of the same suit."],
    ),
    Case(1, lambda c, t: c.rank != t[-1].rank, ["No card may be played on another of equal rank."]),
    Case(1, lambda c, t: c.rank <= t[0].rank, ["No card may outrank the first card of the row (Ace low)."]),
    Case(
        1,
        lambda c, t: c.red != t[-1].red or c.face,
        ["Change colour each time, except that a court card may be played on anything."],
    ),
    Case(
        1,
        lambda c, t: c.suit == "H" if t[-1].face else not c.red,
        ["On a court card play a heart; on any other card play a black one."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if t[-1].even else c.red != t[-1].red,
        ["If the last card was even, follow suit; if odd, change colour."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 12),
        ["Each card must be one rank above or below the last, Ace and King being regarded as adjacent."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "HCDS"[len(t) % 4],
        ["The suits must run in rotation: hearts, clubs, diamonds, spades. The row is opened with a heart."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 6 >= 3),
        ["Three black cards are followed by three red, and so on alternately, the blacks coming first."],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 2 == 1,
        [
            "The card played and the one before it must together make an odd number (Jack 11, Queen 12, "
            "King 13)."
        ],
    ),
    Case(
        0,
        lambda c, t: c.face == ((len(t) + 1) % 4 == 0),
        ["Every fourth card must be a court card, and courts may not be played at any other time."],
    ),
    Case(
        0,
        lambda c, t: all(x.suit != c.suit for x in t[-3:]),
        ["A suit may not be repeated until at least three other cards have intervened."],
    ),
    Case(
        0,
        lambda c, t: c.rank != 13 or any(x.rank == 1 for x in t),
        ["No King may be played until an Ace has appeared in the row."],
    ),
    # Author 7: one-line descriptions in a program, with symbols
    Case(0, lambda c, t: c.rank >= 9, ["rank >= 9"]),
    Case(0, lambda c, t: c.suit in "DC", ["suit in {♦, ♣}"]),
    Case(0, lambda c, t: c.red and not c.even, ["color = red AND rank is odd"]),
    Case(0, lambda c, t: c.rank <= 3 or c.rank >= 11, ["rank ≤ 3 or rank ≥ 11"]),
    Case(0, lambda c, t: c.rank in (2, 5, 6, 10, 13), ["rank is one of 2, 5, 6, 10, K"]),
    Case(0, lambda c, t: c.suit != "H" and c.rank < 10, ["suit != hearts and rank < 10"]),
    Case(1, lambda c, t: c.rank <= t[-1].rank, ["rank <= previous rank"]),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.even == t[-1].even,
        ["same parity as previous card, different suit"],
    ),
    Case(2, lambda c, t: c.rank > t[-2].rank, ["rank > rank of second-to-last card"]),
    Case(1, lambda c, t: c.red != t[0].red, ["color differs from first card's color"]),
    Case(
        1,
        lambda c, t: c.rank > 7 if t[-1].red else c.rank < 7,
        ["previous red -> rank > 7; previous black -> rank < 7"],
    ),
    Case(1, lambda c, t: c.red if t[-1].suit == "S" else c.even, ["if last card is ♠ then red, else even"]),
    Case(1, lambda c, t: t[-1].rank < 10 or c.rank <= 4, ["if previous rank >= 10, next rank must be <= 4"]),
    Case(1, lambda c, t: abs(c.rank - t[-1].rank) > 2, ["|rank - previous rank| > 2"]),
    Case(
        1,
        lambda c, t: c.suit == "SDHCS"["SDHC".index(t[-1].suit) + 1],
        ["suit cycle ♠ → ♦ → ♥ → ♣ → ♠ (may start anywhere)"],
    ),
    Case(0, lambda c, t: c.red == (len(t) % 3 != 2), ["repeating color pattern R, R, B from the first card"]),
    Case(0, lambda c, t: c.rank % 3 == 1, ["rank mod 3 = 1"]),
    Case(1, lambda c, t: c.rank + t[-1].rank > 12, ["rank + previous rank > 12"]),
    Case(
        0,
        lambda c, t: c.rank <= 7 if len(t) % 2 == 0 else c.rank >= 8,
        ["odd positions: A-7; even positions: 8-K (1-indexed)"],
    ),
    Case(
        0,
        lambda c, t: sum(x.rank for x in t) + c.rank <= 100,
        ["running total of ranks (including this card) <= 100"],
    ),
    # Author 8: a maths circle worksheet
    Case(0, lambda c, t: c.rank in (4, 6, 8, 9, 10, 12), ["The number on the card is composite."]),
    Case(
        0, lambda c, t: c.rank in (1, 2, 4, 8), ["The number on the card is a power of two (1, 2, 4 or 8)."]
    ),
    Case(0, lambda c, t: c.rank >= 10, ["The card's value has two digits (J = 11, Q = 12, K = 13)."]),
    Case(0, lambda c, t: c.prime and not c.red, ["The card is black and its number is prime."]),
    Case(0, lambda c, t: c.even or c.rank > 9, ["The number is even, or it is bigger than 9."]),
    Case(
        1,
        lambda c, t: c.prime != t[-1].prime,
        ["Of any two neighboring cards, exactly one shows a prime number."],
    ),
    Case(
        1,
        lambda c, t: c.rank % 3 != t[-1].rank % 3,
        ["The new number and the last number leave different remainders when divided by 3."],
    ),
    Case(
        2,
        lambda c, t: min(t[-1].rank, t[-2].rank) <= c.rank <= max(t[-1].rank, t[-2].rank),
        ["The new number lies between the last two numbers, endpoints included."],
    ),
    Case(
        1,
        lambda c, t: c.even if t[-1].prime else c.prime,
        ["If the last number is prime, the new one is even. If not, the new one is prime."],
    ),
    Case(
        1,
        lambda c, t: c.rank == (t[-1].rank // 2 if t[-1].even else t[-1].rank % 13 + 1),
        ["If the last number is even, halve it. If it is odd, add one (a king is followed by an ace)."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 3, 5, 7, 11),
        ["The distance between the new number and the last number is a prime."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 == 5,
        ["Add 5 to the last number, subtracting 13 if the result is more than 13."],
    ),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 3 == 2),
        ["The numbers go odd, odd, even, over and over, starting with the first card."],
    ),
    Case(0, lambda c, t: 12 % c.rank == 0, ["The number on the card is a factor of 12."]),
    Case(
        1,
        lambda c, t: c.rank % t[-1].rank == 0 or t[-1].rank % c.rank == 0,
        ["The new number is a multiple or a divisor of the last number."],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank in (2, 3, 5, 7, 11, 13, 17, 19, 23),
        ["Adding the new number to the last number gives a prime."],
    ),
    Case(
        0,
        lambda c, t: (c.rank + len(t) + 1) % 3 != 0,
        ["The card's number plus its place in the row (1st, 2nd, ...) is never a multiple of 3."],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 2 == 1,
        ["After each card is added, the total of all the numbers in the row is odd."],
    ),
    Case(
        1,
        lambda c, t: c.rank * len(t) >= sum(x.rank for x in t),
        ["The new number is at least the average of all the numbers already in the row."],
    ),
    Case(0, lambda c, t: abs(c.rank - 7) <= 2, ["The number on the card is within 2 of 7."]),
    # Author 9: a hobbyist's page of rules used at game nights
    Case(
        0,
        lambda c, t: c.suit != "S" and not c.face,
        ["I'll take anything that isn't a spade or a face card."],
    ),
    Case(0, lambda c, t: c.red or c.rank == 7, ["Red cards work. Black cards don't, unless they're sevens."]),
    Case(
        0, lambda c, t: not 6 <= c.rank <= 8, ["Sixes, sevens and eights are out; everything else is fine."]
    ),
    Case(
        0,
        lambda c, t: (c.suit == "H" and c.even) or (c.suit == "C" and not c.even),
        ["You need an even heart or an odd club."],
    ),
    Case(0, lambda c, t: 2 <= c.rank <= 10, ["Just the cards from 2 to 10, so no aces and no faces."]),
    Case(
        0,
        lambda c, t: not c.red or c.rank < 5,
        ["Any black card is OK, but a red card has to be under five."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.rank == t[-1].rank,
        ["You can only switch colors by matching the rank of the last card."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank or c.suit != t[-1].suit,
        ["You have to either beat the last card's rank or switch suits (doing both is fine)."],
    ),
    Case(
        2,
        lambda c, t: c.suit in (t[-1].suit, t[-2].suit),
        ["Your card has to share a suit with one of the last two cards."],
    ),
    Case(
        1,
        lambda c, t: not (c.suit == "D" and t[-1].suit == "C"),
        ["You can't put a diamond right after a club."],
    ),
    Case(
        1,
        lambda c, t: t[-1].rank == 13 or c.rank > t[-1].rank,
        ["Keep going higher until someone plays a king; after a king you can play whatever you like."],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank if t[-1].rank > 7 else c.rank > t[-1].rank,
        ["If the last card was above a seven, go lower. Otherwise, go higher."],
    ),
    Case(
        2,
        lambda c, t: not (t[-1].red and t[-2].red) or c.suit == "S",
        ["When the last two cards are both red, you have to play a spade."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 1 or c.suit == t[-1].suit,
        ["Stay within one rank of the last card (no wraparound), or else stay in its suit."],
    ),
    Case(
        0,
        lambda c, t: c.suit != t[-1].suit if t else c.face,
        ["Start with a face card. From then on, never play the same suit twice running."],
    ),
    Case(
        0,
        lambda c, t: (c.rank >= 8) == (len(t) % 2 == 1),
        ["It goes low, high, low, high, where low is A-7 and high is 8-K. The first card is low."],
    ),
    Case(
        2,
        lambda c, t: c.rank + t[-1].rank + t[-2].rank <= 21,
        ["Add your card to the last two and don't go over 21 (ace is 1, jack 11, queen 12, king 13)."],
    ),
    Case(
        0,
        lambda c, t: not c.red if len(t) < 5 else c.red,
        ["The first five cards have to be black, and after that it's all red."],
    ),
    Case(
        0,
        lambda c, t: sum(x.rank == c.rank for x in t) < 2,
        ["Each rank can show up twice in the line, tops."],
    ),
    Case(
        0,
        lambda c, t: abs(2 * (sum(x.red for x in t) + c.red) - len(t) - 1) <= 2,
        ["The number of reds and the number of blacks in the line can never be more than two apart."],
    ),
    # Author 10: a second benchmark library, "Only ..." and "Each card ..."
    Case(
        0, lambda c, t: c.red and c.face, ["Only red face cards (Jack, Queen or King of hearts or diamonds)."]
    ),
    Case(0, lambda c, t: c.even, ["Only cards with an even rank (2, 4, 6, 8, 10, 12)."]),
    Case(
        0,
        lambda c, t: not c.red and 5 <= c.rank <= 10,
        ["Only black cards with rank between 5 and 10 inclusive."],
    ),
    Case(
        0,
        lambda c, t: not c.prime,
        ["Only cards whose rank is not prime (Ace counts as 1 and is not prime)."],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "S" and c.rank <= 6) or (c.suit == "D" and c.rank >= 7),
        ["Only spades of rank 1-6 and diamonds of rank 7-13."],
    ),
    Case(0, lambda c, t: c.suit in "HDS" and not c.even, ["Only odd-ranked hearts, diamonds and spades."]),
    Case(
        1,
        lambda c, t: c.even == t[-1].even,
        [
            "Each card must have the same parity (odd/even) as the previous card. The first card is "
            "unrestricted."
        ],
    ),
    Case(
        1,
        lambda c, t: (c.suit in "HS") != (t[-1].suit in "HS"),
        [
            "Suits form two groups: hearts/spades and clubs/diamonds. Each card must come from the "
            "other group than the previous card."
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank <= 7) == (t[-1].rank <= 7),
        ["Each card must be in the same half of the ranks (1-7 or 8-13) as the previous card."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.rank >= t[-1].rank,
        ["Each card must be of a different color from the previous card and of equal or higher rank."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if t[-1].face else c.red != t[-1].red,
        ["After a face card, the suit must stay the same. After a non-face card, the color must change."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if c.suit == t[-1].suit else c.rank < t[-1].rank,
        [
            "A card of the same suit as the previous card must be higher; a card of another suit must "
            "be lower."
        ],
    ),
    Case(
        0,
        lambda c, t: c.prime if c.red else c.face,
        ["If the card is red, its rank must be prime. If the card is black, it must be a face card."],
    ),
    Case(
        1,
        lambda c, t: 2 <= abs(c.rank - t[-1].rank) <= 5,
        ["Each card must differ in rank from the previous card by at least 2 and at most 5."],
    ),
    Case(
        0,
        lambda c, t: len(t) == 0 or (c.suit == t[-1].suit) == (len(t) % 2 == 1),
        [
            "Suits come in pairs: cards 1 and 2 share a suit, cards 3 and 4 share a suit, and so on. "
            "Each pair must have a different suit from the pair before."
        ],
    ),
    Case(
        0,
        lambda c, t: c.even != t[-1].even if t else c.even,
        ["Ranks must alternate between even and odd. The line must start with an even card."],
    ),
    Case(
        1,
        lambda c, t: (c.rank * t[-1].rank) % 2 == 0,
        ["Each card's rank multiplied by the previous card's rank must be even."],
    ),
    Case(
        0,
        lambda c, t: c.red if len(t) + 1 in (2, 3, 5, 7) else (len(t) >= 10 or not c.red),
        [
            "Among the first ten positions, positions 2, 3, 5 and 7 must be red and the rest black. "
            "Later positions are unrestricted."
        ],
    ),
    Case(
        0,
        lambda c, t: all(x.rank != c.rank for x in t[-4:]),
        ["Each card must have a rank not seen in the last four accepted cards."],
    ),
    Case(
        0,
        lambda c, t: all(sum(x.suit == c.suit for x in t) <= sum(x.suit == s for x in t) for s in "SHDC"),
        ["Each card must belong to the suit accepted least often so far (any tied suit is allowed)."],
    ),
    # Author 11: a psychology paper describing its materials
    Case(0, lambda c, t: c.red, ["Cards from the two red suits were correct, regardless of their value."]),
    Case(0, lambda c, t: c.rank >= 7, ["Any card with a value of seven or above was correct."]),
    Case(0, lambda c, t: not c.red or c.even, ["A card was correct if it was black, even, or both."]),
    Case(0, lambda c, t: c.suit == "C" and c.rank < 11, ["Only clubs lower than the jack were accepted."]),
    Case(
        0,
        lambda c, t: not (c.red and c.even),
        ["All cards were accepted except those that were both red and even."],
    ),
    Case(
        0,
        lambda c, t: c.rank in (3, 4, 5, 9, 10, 11),
        ["Correct cards had values in one of two ranges, 3–5 or 9–11."],
    ),
    Case(
        1, lambda c, t: c.suit == t[-1].suit, ["Each card had to be of the same suit as the preceding card."]
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.even == t[-1].even,
        ["A card had to match the preceding card on at least one of two dimensions, color and parity."],
    ),
    Case(
        2,
        lambda c, t: c.even != t[-2].even,
        ["The parity of a card had to be opposite to that of the card accepted two turns earlier."],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank and c.suit != t[-1].suit,
        ["Each card had to be both lower in value than the preceding card and different from it in suit."],
    ),
    Case(
        1,
        lambda c, t: c.suit == ("D" if t[-1].even else "C"),
        ["Even cards had to be followed by diamonds, and odd cards by clubs."],
    ),
    Case(
        1,
        lambda c, t: not t[-1].red or not c.face,
        [
            "When the preceding card was red, face cards were rejected; in all other cases any card was "
            "accepted."
        ],
    ),
    Case(
        1,
        lambda c, t: c.even == (t[-1].rank > 6),
        ["If the preceding value exceeded six, an even card was required; if not, an odd card was required."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) == 3,
        ["Successive cards had to be separated by exactly three in value, in either direction."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) % 2 == 0,
        ["The difference between successive values had to be an even number (zero included)."],
    ),
    Case(
        1, lambda c, t: c.red != t[-1].red, ["Red and black cards had to alternate (e.g., 4♥, J♠, 9♦, 2♣)."]
    ),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 4 >= 2),
        ["The sequence began with two odd cards, continued with two even cards, and then repeated."],
    ),
    Case(
        1,
        lambda c, t: 10 <= c.rank + t[-1].rank <= 18,
        ["The values of two adjacent cards had to sum to between 10 and 18, inclusive."],
    ),
    Case(
        0,
        lambda c, t: (len(t) + 1) % 5 != 0 or c.suit == "S",
        ["Every fifth card in the sequence had to be a spade, with no constraint on the remaining cards."],
    ),
    Case(
        2,
        lambda c, t: not (c.suit == t[-1].suit == t[-2].suit),
        ["The same suit could not occur three times in succession."],
    ),
    # Author 12: a solitaire app's reveal screen, title then description
    Case(0, lambda c, t: c.face, ["Royal Family: only Jacks, Queens and Kings are allowed."]),
    Case(0, lambda c, t: c.suit != "H", ["Heartless: every suit is allowed except Hearts."]),
    Case(0, lambda c, t: c.rank <= 6, ["Small Fry: the card must be an Ace, 2, 3, 4, 5 or 6."]),
    Case(0, lambda c, t: c.rank in (1, 13), ["Extremes: only Aces and Kings are allowed."]),
    Case(
        0, lambda c, t: not c.red and not c.even, ["Dark Odds: the card must be an odd Club or an odd Spade."]
    ),
    Case(
        0,
        lambda c, t: c.suit == "D" or c.rank == 12,
        ["Crown Jewels: the card must be a Diamond or a Queen."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == t[-1].rank or c.rank == 8,
        ["Wild Eights: match the suit or rank of the last card, or play any 8."],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank or (t[-1].rank == 1 and c.rank == 13),
        ["Downhill: each card must be lower than the last, but a King may be played on an Ace."],
    ),
    Case(
        2,
        lambda c, t: c.suit == t[-2].suit,
        ["Echo: the suit must match the card played before the last one."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.rank != t[-1].rank,
        ["Strangers: the card may share neither color nor rank with the last card."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if not t[-1].red else c.rank < t[-1].rank,
        ["Elevator: play higher after a black card and lower after a red card."],
    ),
    Case(
        1, lambda c, t: t[-1].rank != 1 or c.face, ["Escort: an Ace must always be followed by a face card."]
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 == 12,
        ["Countdown: each card is exactly one lower than the last, with King following Ace."],
    ),
    Case(
        1,
        lambda c, t: min((c.rank - t[-1].rank) % 13, (t[-1].rank - c.rank) % 13) <= 2,
        ["Close By: the rank must be no more than 2 steps from the last card's. Ranks wrap around (K-A-2)."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 != 3),
        [
            "Drumbeat: three red cards, then one black card, repeating. The line starts on the first of "
            "the reds."
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank != 14,
        ["Not Fourteen: the card and the last card must not add up to 14."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 == 0 or c.rank % 5 == 0,
        ["Fizz Buzz: the rank must be divisible by 3 or by 5."],
    ),
    Case(
        0,
        lambda c, t: c.rank == len(t) % 13 + 1,
        ["Roll Call: the rank must equal the card's position in the line, starting over at Ace after 13."],
    ),
    Case(
        0,
        lambda c, t: all(c.rank >= x.rank for x in t),
        ["High Score: the card must be at least as high as every card accepted so far."],
    ),
    Case(
        0,
        lambda c, t: not any(x.rank == c.rank and x.suit == c.suit for x in t),
        ["No Twins: the exact same card (rank and suit) may not appear in the line twice."],
    ),
    # Author 13: a magazine column, addressed to the dealer's players
    Case(0, lambda c, t: c.rank <= 10 and c.even, ["Play only even spot cards, that is, 2, 4, 6, 8 or 10."]),
    Case(0, lambda c, t: c.suit == "S" or c.red, ["Play a spade or any red card."]),
    Case(
        0, lambda c, t: c.red == c.face, ["Play a red picture card, or a black card that is not a picture."]
    ),
    Case(
        0, lambda c, t: c.rank < 4 or c.rank > 9, ["Play a card whose value is less than 4 or more than 9."]
    ),
    Case(
        0,
        lambda c, t: c.rank > 8 and c.suit != "D",
        ["Play a card higher than 8, provided it is not a diamond."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.rank == t[-1].rank,
        ["Play a card that agrees with the top card of the pile in color or in value."],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].even and c.red != t[-1].red,
        ["Play a card of the same parity as the last card played but of opposite color."],
    ),
    Case(
        2,
        lambda c, t: c.suit not in (t[-1].suit, t[-2].suit),
        ["Play a suit different from that of either of the two preceding cards."],
    ),
    Case(1, lambda c, t: c.even == t[0].even, ["Play a card that has the same parity as the starter."]),
    Case(
        1,
        lambda c, t: c.suit in ("CH" if t[-1].even else "SD"),
        ["If the last legal card is even, play a club or heart. If it is odd, play a spade or diamond."],
    ),
    Case(
        2,
        lambda c, t: c.red if t[-1].rank > t[-2].rank else not c.red,
        ["If the last card is higher than the one before it, play red; otherwise play black."],
    ),
    Case(
        2,
        lambda c, t: c.rank <= 7 if t[-1].suit == t[-2].suit else c.rank >= 8,
        [
            "If the last two cards are alike in suit, play ace through 7. If they are unlike, play 8 "
            "through king."
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == {"S": "H", "H": "C", "C": "D", "D": "S"}[t[-1].suit],
        ["Play a heart on a spade, a club on a heart, a diamond on a club and a spade on a diamond."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (2, 3),
        ["Play a card two or three higher than the last. The values are cyclic: queen, king, ace, deuce."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= t[-1].rank if t else c.face,
        ["Open with a picture card, and thereafter play a card no higher than the last."],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 4 == 0,
        ["Play a card whose value, added to that of the last card, makes a multiple of 4."],
    ),
    Case(
        1,
        lambda c, t: c.red == (t[-1].rank % 3 == 0),
        ["Divide the value of the last card by 3. If there is no remainder, play red; otherwise play black."],
    ),
    Case(
        0,
        lambda c, t: c.suit in ("SC" if len(t) % 2 == 0 else "H"),
        [
            "Play black cards in the odd-numbered places of the main line and hearts in the "
            "even-numbered places."
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (sum(x.rank for x in t) % 2 == 0),
        [
            "Add the values of all the cards already in the main line. If the total is even, play red; "
            "if odd, black."
        ],
    ),
    Case(
        0,
        lambda c, t: not c.face or not any(x.face for x in t[-3:]),
        ["Do not play a picture card if there is one among the last three cards."],
    ),
    # Author 14: a logic course's exercise sheet
    Case(0, lambda c, t: not c.face or c.red, ["Every face card in the line is red."]),
    Case(0, lambda c, t: c.even == (c.suit == "S"), ["A legal card is even if and only if it is a spade."]),
    Case(
        0,
        lambda c, t: not (c.suit == "C" and c.rank > 6),
        ["No legal card is a club of rank greater than 6."],
    ),
    Case(
        0,
        lambda c, t: c.red + c.even + c.face >= 2,
        ["A card is legal exactly when it has at least two of these properties: red, even, face card."],
    ),
    Case(
        0,
        lambda c, t: not c.red and not c.prime,
        ["A card is legal exactly when it is neither red nor prime."],
    ),
    Case(
        0,
        lambda c, t: (c.red and c.rank < 6) or c.rank == 13,
        ["A card is legal exactly when (it is red and its rank is less than 6) or it is a king."],
    ),
    Case(
        1,
        lambda c, t: (c.suit == t[-1].suit) != (c.rank > t[-1].rank),
        [
            "Exactly one of the following holds: the card has the same suit as its predecessor; the "
            "card has a greater rank than its predecessor."
        ],
    ),
    Case(1, lambda c, t: c.even or t[-1].even, ["No two consecutive cards are both odd."]),
    Case(
        1, lambda c, t: c.red == t[-1].face, ["A card is red if and only if its predecessor is a face card."]
    ),
    Case(
        2,
        lambda c, t: c.rank not in (t[-1].rank, t[-2].rank),
        ["No card has the same rank as either of its two immediate predecessors."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red or c.rank > t[-1].rank,
        ["If a card has the same color as its predecessor, then it has a greater rank."],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit == "D" or not c.red,
        ["Unless the previous card is a diamond, the next card must be black."],
    ),
    Case(
        1,
        lambda c, t: not (t[-1].red and t[-1].even) or (not c.red and not c.even),
        ["If the previous card is red and even, then the next card is black and odd."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) != 1,
        ["It is never the case that the ranks of two adjacent cards differ by exactly 1."],
    ),
    Case(
        0,
        lambda c, t: c.red == t[-1].red if t else c.rank == 1,
        ["The first card is an ace, and every later card has the same color as its predecessor."],
    ),
    Case(
        2,
        lambda c, t: c.rank < t[-1].rank + t[-2].rank,
        ["The rank of each card is less than the sum of the ranks of the two cards before it."],
    ),
    Case(
        1,
        lambda c, t: gcd(c.rank, t[-1].rank) > 1,
        ["The ranks of any two adjacent cards have a common factor greater than 1."],
    ),
    Case(
        0,
        lambda c, t: (not c.red) == ((len(t) + 1) % 3 == 0),
        ["For every n ≥ 1, the nth card is black if and only if n is divisible by 3."],
    ),
    Case(
        0,
        lambda c, t: 2 * (sum(not x.red for x in t) + (not c.red)) <= len(t) + 1,
        ["At no point does the line contain more black cards than red cards."],
    ),
    Case(
        1,
        lambda c, t: any(x.suit == c.suit or x.rank == c.rank for x in t),
        ["Every card after the first shares its suit or its rank with some earlier card in the line."],
    ),
    # Author 15: a primary-school activity pack
    Case(0, lambda c, t: c.suit in "SD", ["We can only put down spades and diamonds."]),
    Case(0, lambda c, t: c.rank > 3, ["The card has to be bigger than 3. (Remember, an ace is worth 1.)"]),
    Case(
        0, lambda c, t: c.rank not in (11, 13), ["Jacks and kings are not allowed. All the other cards are."]
    ),
    Case(
        0, lambda c, t: c.red and c.rank < 10, ["The card has to be red, and it has to be smaller than 10."]
    ),
    Case(0, lambda c, t: c.face or not c.red, ["The card can be a picture card or it can be black."]),
    Case(0, lambda c, t: c.rank in (2, 4, 5, 10), ["Only 2s, 4s, 5s and 10s can go in the line."]),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank,
        ["The next number has to be the same as the last one or bigger."],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit,
        ["Cards that are next to each other cannot be from the same suit."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[0].red,
        ["Look at the very first card. All the other cards must be that colour."],
    ),
    Case(1, lambda c, t: c.red or t[-1].red, ["Two black cards can never sit side by side."]),
    Case(
        1,
        lambda c, t: c.rank > 5 if t[-1].red else c.rank <= 5,
        ["Is the last card red? Then put down a card bigger than 5. Is it black? Then put down 5 or less."],
    ),
    Case(
        1,
        lambda c, t: t[-1].even or c.suit == "H",
        ["After an odd number we need a heart. After an even number, any card will do."],
    ),
    Case(
        1,
        lambda c, t: c.rank == (t[-1].rank + 1) % 13 + 1,
        ["Count on in twos from the last card. When you get past the king, carry on from the ace."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "DSH"[len(t) % 3],
        ["The pattern is diamond, spade, heart, diamond, spade, heart. We start with a diamond."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 3 == 0),
        ["First comes one red card, then two black cards. Keep repeating this."],
    ),
    Case(
        0, lambda c, t: c.rank % 3 != 0, ["Numbers in the three times table are not allowed (a queen is 12)."]
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 2 == 0,
        ["Add your card to the last card. The answer has to be an even number."],
    ),
    Case(
        0,
        lambda c, t: (len(t) + 1) % 2 == 1 or c.face,
        ["Cards number 2, 4, 6 and so on in the line have to be picture cards."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "H" or sum(x.suit == "H" for x in t) < 4,
        ["Once there are four hearts in the line, no more hearts are allowed."],
    ),
    Case(2, lambda c, t: c.even or t[-1].even or t[-2].even, ["We cannot have three odd numbers in a row."]),
]
