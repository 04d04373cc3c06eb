"""Wordings in the style of forums, course work and papers.

Model-written and model-labelled without sight of the grammar, then used to develop it.
"""

from math import gcd

from tests.referee.wordings.case import Case

CASES = [
    # Properties, sets and ranges
    Case(
        0,
        lambda c, t: not c.red and not c.even,
        [
            "Only black cards with an odd value get onto the mainline.",
            "Accept iff the card is a club or a spade and its rank is not divisible by two.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit != "D",
        ["Anything goes except diamonds.", "My first rule as dealer was a gentle one: never play a diamond."],
    ),
    Case(
        0,
        lambda c, t: 4 <= c.rank <= 9,
        [
            "The rank must lie in the closed interval [4, 9].",
            "Nothing lower than a four and nothing higher than a nine.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.face or c.rank == 1,
        [
            "Court cards and aces are good, everything else is bad.",
            "Returns True for J, Q, K and A of any suit.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.prime and c.red,
        [
            "A card is legal when it is red and has a prime rank (2, 3, 5, 7, 11, 13).",
            "Prime-numbered hearts and diamonds only, with jack counting as 11 and king as 13.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit in "HC",
        [
            "The suit of the card must belong to the set {hearts, clubs}.",
            "Hearts and clubs were fine, but spades and diamonds always got knocked back.",
        ],
    ),
    Case(0, lambda c, t: c.rank in (1, 4, 9), ["The card's value has to be a perfect square (ace = 1)."]),
    Case(
        0,
        lambda c, t: c.rank in (1, 2, 3, 5, 8, 13),
        [
            "Fibonacci ranks only: A, 2, 3, 5, 8, K.",
            "A card is accepted if and only if its value appears in the Fibonacci sequence.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 2, 4, 8),
        ["Ranks that are powers of two are accepted, the ace included."],
    ),
    Case(
        0,
        lambda c, t: not (c.face and not c.red),
        [
            "Reject black picture cards; accept the rest.",
            "You can play whatever you like so long as it isn't a black jack, black queen or black king.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red != c.face,
        ["The card is either red or a face card, but not both.", "is_red XOR is_face"],
    ),
    Case(
        0,
        lambda c, t: c.suit == "S" or c.rank <= 3,
        [
            "Any spade is correct, and so is any ace, two or three.",
            "Valid cards are spades, or cards of any suit with a value of at most 3.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 7 if c.red else c.rank <= 6,
        [
            "Red cards have to be seven or above and black cards six or below (aces are low).",
            "Accepted: red 7 through K, black A through 6.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank not in (6, 7, 8),
        ["No sixes, sevens or eights.", "Every rank outside the range 6-8 inclusive is permitted."],
    ),
    Case(
        0,
        lambda c, t: c.even and not c.face,
        [
            "Even cards are in, apart from queens.",
            "The hidden rule admits exactly the non-face cards of even rank.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank > 8 and c.suit != "C",
        [
            "The card must rank above 8 (ace is 1) and must not be a club.",
            "Nines, tens, jacks, queens and kings, in any suit but clubs.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank < 6,
        [
            "Low cards only, where low means ace to five.",
            "Rule 3: the numeric value of the card is strictly less than 6.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.prime,
        ["Cards whose rank is a prime number are rejected, and all others are accepted."],
    ),
    Case(
        0,
        lambda c, t: c.rank in (4, 6, 8, 9, 10, 12),
        ["The value must be a composite number (so the ace doesn't qualify)."],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "H" and c.even) or (c.suit == "S" and not c.even),
        [
            "Play either an even heart or an odd spade.",
            "The target concept is (hearts AND even) OR (spades AND odd).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit != "H" and not (c.suit == "S" and c.rank == 12),
        [
            "All cards are legal other than the hearts and the queen of spades.",
            "Steer clear of hearts and of the queen of spades and you can't go wrong.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 4 or c.rank >= 10,
        [
            "The value is 4 or less, or else 10 or more.",
            "It turned out that only the ends of each suit worked: ace to four and ten to king.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red and 2 <= c.rank <= 10,
        ["Black number cards (2 to 10) are the only correct plays."],
    ),
    Case(
        0, lambda c, t: c.rank >= 10, ["With A=1, J=11, Q=12 and K=13, the card must have a two-digit value."]
    ),
    Case(
        0,
        lambda c, t: not c.red and not c.face,
        [
            "A legal card is neither red nor a court card.",
            "# reject if the card is red or is a J/Q/K, accept otherwise",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == c.even,
        [
            "Evens must be red and odds must be black.",
            "A card is accepted exactly when it is both red and even, or both black and odd.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "D" or c.rank == 13,
        ["Diamonds are always right, kings are always right, and nothing else ever is."],
    ),
    Case(
        0,
        lambda c, t: 3 < c.rank < 11 and not c.even,
        [
            "Odd ranks strictly between 3 and 11.",
            "The card must be a five, a seven or a nine; suit is irrelevant.",
        ],
    ),
    Case(0, lambda c, t: c.suit == "C" and c.rank <= 10, ["Clubs up to and including the ten, ace low."]),
    Case(
        0,
        lambda c, t: c.prime or c.face,
        [
            "The dealer says yes to primes and to face cards, and no to everything else.",
            "A card satisfies the rule if it is a face card, has a prime value, or both.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank not in (1, 11),
        ["Aces and jacks are banned.", "Any card will do unless it's an ace or a jack."],
    ),
    Case(
        0,
        lambda c, t: c.suit in "SD" and 5 <= c.rank <= 11,
        [
            "Spades or diamonds, and in either case from the five up to the jack.",
            "suit in {spades, diamonds} and 5 <= rank <= 11",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red or c.rank == 7,
        ["Black cards are wrong, with the exception of the two black sevens; red cards are all right."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= {"C": 4, "D": 7, "H": 10, "S": 13}[c.suit],
        ["Each suit has a maximum value: 4 for clubs, 7 for diamonds, 10 for hearts and 13 for spades."],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 10, 11, 12, 13),
        ["Treating aces as high, the card must be at least a ten."],
    ),
    Case(
        0,
        lambda c, t: not c.even and c.suit != "S",
        [
            "Odd-valued cards from any suit other than spades.",
            "To be accepted a card must meet two conditions: (a) its rank is odd; (b) it is not a spade.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.face if c.suit == "H" else True,
        ["The only hearts allowed are the picture cards; the other three suits are unrestricted."],
    ),
    Case(0, lambda c, t: c.rank in (2, 10, 12) and c.red, ["Just the red twos, red tens and red queens."]),
    Case(
        0, lambda c, t: abs(c.rank - 7) <= 2, ["The card's value must be no more than two away from seven."]
    ),
    Case(
        0,
        lambda c, t: c.suit in "SC" or not c.even,
        ["A card is only refused when it is red and even at the same time."],
    ),
    Case(0, lambda c, t: c.prime and c.rank != 2, ["Odd primes only (jacks are 11, kings are 13)."]),
    Case(
        0,
        lambda c, t: c.suit == "H",
        ["As a baseline we use the simplest rule in our suite, which accepts only hearts."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 8 and c.even and not c.red,
        ["The card has to be black, even, and no bigger than eight."],
    ),
    Case(
        0,
        lambda c, t: not (c.suit == "D" and c.rank >= 9),
        ["High diamonds (nine through king) are illegal; the remaining 47 cards are legal."],
    ),
    Case(
        0,
        lambda c, t: c.rank == 12 or (c.suit == "C" and not c.face),
        ["Put down a queen, or else a club that is not a face card."],
    ),
    Case(
        0,
        lambda c, t: c.red + c.even + c.face >= 2,
        ["At least two of the following must hold: the card is red, it is even, it is a face card."],
    ),
    # Comparison with earlier cards
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit,
        ["You may never follow suit.", "No two adjacent cards on the mainline may share a suit."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red,
        [
            "Red goes on black and black goes on red, just like in patience.",
            "Each card's colour is the opposite of its predecessor's.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank,
        [
            "The ranks in the accepted sequence must be non-decreasing (ace low).",
            "Equal or beat the value of the last card, ace being 1.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == t[-1].rank,
        [
            "Match the top card in suit or in rank.",
            "A play is valid if it has the same suit or the same value as the most recently accepted card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.rank != t[-1].rank,
        [
            "The new card shares neither its suit nor its rank with the one before it.",
            "Both the number and the suit have to change from one card to the next.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even != t[-1].even,
        [
            "Consecutive cards must differ in parity.",
            "An odd card has to be answered with an even one, and vice versa.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) != (c.even == t[-1].even),
        [
            "The card must agree with the previous card on exactly one of colour and parity.",
            "Keep the colour and switch parity, or keep the parity and switch colour.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-2].red,
        [
            "Play the same colour as the card before last.",
            "The color of card n must equal the color of card n-2.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.suit not in (t[-1].suit, t[-2].suit),
        [
            "Your suit has to differ from the suits of both of the last two accepted cards.",
            "A suit is off limits if either of the two most recent mainline cards belongs to it.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank or c.suit == t[-1].suit,
        [
            "Either go lower than the previous card or stay in its suit (aces low).",
            "Accept when the rank is smaller than the last card's rank or the suits are the same.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank and c.red != t[-1].red,
        ["Each card must outrank the last one and be of the other colour; ace is the lowest."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red and c.suit != t[-1].suit,
        [
            "Same colour as the last card, different suit.",
            "The card must come from the other suit of the previous card's color.",
        ],
    ),
    Case(
        1,
        lambda c, t: not (c.face and t[-1].face),
        [
            "A picture card can't be laid directly on another picture card.",
            "The only thing the rule forbade was two face cards in a row.",
        ],
    ),
    Case(1, lambda c, t: c.red == t[0].red, ["Every card has to be the same colour as the starter card."]),
    Case(
        1,
        lambda c, t: c.rank > t[0].rank,
        ["The value must exceed that of the very first card in the line (A=1)."],
    ),
    Case(
        3,
        lambda c, t: c.suit != t[-3].suit,
        ["The suit must not match that of the card three places earlier in the sequence."],
    ),
    Case(
        2,
        lambda c, t: min(t[-1].rank, t[-2].rank) <= c.rank <= max(t[-1].rank, t[-2].rank),
        [
            "The rank must fall between the ranks of the two preceding cards, endpoints included.",
            "Play a value no lower than the smaller of the last two cards and no higher than the larger.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.prime != t[-1].prime,
        ["Exactly one of the current card and the previous card has a prime value."],
    ),
    Case(
        1,
        lambda c, t: c.red or t[-1].red,
        ["Of any two neighbouring cards, at least one must be red.", "Black on black is the only foul."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= t[-1].rank or c.rank == 13,
        ["You can't go higher than the last card (ace low), except that a king may be played at any time."],
    ),
    Case(
        1,
        lambda c, t: "CDHS".index(c.suit) >= "CDHS".index(t[-1].suit),
        [
            "With suits ordered clubs < diamonds < hearts < spades, the suit must be at least as high as "
            "the previous card's."
        ],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].even and c.suit != t[-1].suit,
        [
            "Preserve the parity of the preceding card while changing the suit.",
            "parity(current) == parity(previous) and suit(current) != suit(previous)",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank >= 8) != (t[-1].rank >= 8),
        ["Call A-7 low and 8-K high. Each card must be from the opposite group to the card before it."],
    ),
    Case(
        2,
        lambda c, t: c.rank > t[-2].rank,
        ["The card has to be strictly higher than the second-to-last accepted card, with aces low."],
    ),
    Case(
        2,
        lambda c, t: c.suit == t[-1].suit or c.suit == t[-2].suit,
        ["The suit must match at least one of the previous two cards."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red or c.rank == t[-1].rank,
        [
            "Change colour every time, unless you're playing the same rank as the last card, which is "
            "always OK.",
            "A card is correct if it differs from the last card in color or equals it in rank.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.face != t[-1].face,
        ["Face cards must follow non-face cards, and non-face cards must follow face cards."],
    ),
    Case(
        3,
        lambda c, t: all(c.rank != x.rank for x in t[-3:]),
        ["The rank may not be the same as that of any of the three most recently accepted cards."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.even != t[-1].even,
        [
            "Flip both colour and odd/even relative to the card on the end of the line.",
            "Successive cards are required to differ in both color and parity.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.rank < max(t[-1].rank, t[-2].rank),
        ["The card's value must be lower than at least one of the last two cards' values."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == 8,
        ["Follow suit, but eights are wild and can go on anything."],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-1].red or c.even == t[-2].even,
        ["Match either the colour of the last card or the parity of the one before that."],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[0].suit and c.suit != t[-1].suit,
        ["Avoid the suit of the opening card as well as the suit of the latest card."],
    ),
    Case(
        1,
        lambda c, t: (c.suit == t[-1].suit) != (c.rank > t[-1].rank),
        ["The card must be the same suit as the last one or higher in value than it, but not both."],
    ),
    Case(
        1,
        lambda c, t: c.rank != t[-1].rank,
        ["Just don't repeat the number that was played immediately before."],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank and not c.face,
        ["Any non-face card of lower value than the previous card is accepted."],
    ),
    Case(
        2,
        lambda c, t: not (c.red == t[-1].red == t[-2].red),
        [
            "Three consecutive cards may never all be the same colour.",
            "A card is rejected only if it would make a run of three reds or three blacks.",
        ],
    ),
    # If / otherwise
    Case(
        1,
        lambda c, t: c.even if t[-1].red else c.face,
        [
            "After a red card play an even card; after a black one play a court card.",
            "If the previous card is red, the next must be even. Otherwise it must be a J, Q or K.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == "C" if t[-1].face else True,
        [
            "Whenever a face card is accepted, the very next card has to be a club.",
            "Jacks, queens and kings can only be followed by clubs; there are no other restrictions.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank if t[-1].even else c.rank > t[-1].rank,
        [
            "Go down from an even card and up from an odd card (ace is 1, ties not allowed).",
            "When the last value is even, the new value must be smaller; when it's odd, larger.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red if t[-1].rank <= 6 else not c.red,
        [
            "If the last card was ace through six, play red, and if it was seven through king, play black.",
            "Previous rank <= 6 requires a red card, else a black card is required.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if t[-1].prime else c.suit != t[-1].suit,
        [
            "You must follow suit after a prime, and you must change suit after anything else.",
            "The suit stays the same if and only if the preceding card's rank is prime.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= 9 if t[-1].suit == "S" else True,
        ["A spade must be followed by a card worth nine or more (ace is worth one)."],
    ),
    Case(
        1,
        lambda c, t: {"H": c.even, "D": not c.even, "C": c.red, "S": not c.red}[t[-1].suit],
        ["On a heart play even, on a diamond play odd, on a club play red and on a spade play black."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if c.red else c.rank < t[-1].rank,
        [
            "A red card must be higher than the card it follows, whereas a black card must be lower. "
            "Aces are low.",
            "If the card being played is red its value must exceed the previous value; if not, it must be "
            "below it.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.face if t[-1].red == t[-2].red else not c.face,
        [
            "If the last two cards are the same colour, play a face card; if they differ, play a non-face "
            "card."
        ],
    ),
    Case(
        1,
        lambda c, t: True if t[-1].rank == 1 else c.red != t[-1].red,
        [
            "Anything can go on an ace; on other cards you need the opposite colour.",
            "Unless the previous card is an ace, the color must change.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit in "HS" if t[-1].even else c.suit in "DC",
        ["Even cards are followed by hearts or spades, odd cards by diamonds or clubs."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= 5 if t[-1].rank >= 10 else c.rank > t[-1].rank,
        [
            "Keep climbing strictly in value, but when the last card is 10 or more you must drop to 5 or "
            "less (ace = 1)."
        ],
    ),
    Case(
        1,
        lambda c, t: not c.even if t[-1].red and t[-1].face else True,
        ["In the event that the last card is a red face card, only odd cards are legal."],
    ),
    Case(
        1,
        lambda c, t: c.suit != "H" if t[-1].suit == "D" else True,
        [
            "Hearts can't come straight after diamonds.",
            "The transition from a diamond to a heart is forbidden; all other transitions are allowed.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if c.suit == t[-1].suit else c.rank < t[-1].rank,
        ["If you follow suit you must play higher; if you switch suit you must play lower (ace low)."],
    ),
    Case(
        1,
        lambda c, t: c.red if t[-1].face else (c.suit == "S" if t[-1].even else c.suit == "C"),
        ["If the last card is a face card, play red; else if it is even, play a spade; else play a club."],
    ),
    Case(
        2,
        lambda c, t: c.red if t[-2].even else not c.red,
        ["Look at the card two back: if it is even the new card must be red, and otherwise black."],
    ),
    Case(
        0,
        lambda c, t: c.prime if c.suit == "C" else c.rank > 7,
        ["If the card is a club, its rank must be prime; otherwise its rank must be greater than 7."],
    ),
    Case(
        2,
        lambda c, t: c.even if not t[-1].even and not t[-2].even else True,
        [
            "Two odd cards in succession force an even card next.",
            "If both of the last two cards are odd, play an even card; at other times play anything.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].even if not t[-1].red else c.even != t[-1].even,
        ["A black card means the next card keeps the same parity, and a red card means the parity flips."],
    ),
    Case(
        1,
        lambda c, t: t[-1].red if c.face else True,
        ["You may only play a face card when the previous card is red. Other cards are always fine."],
    ),
    Case(
        2,
        lambda c, t: not c.red if t[-1].rank > t[-2].rank else c.red,
        ["If the last card was higher in value than the one before it, play black; otherwise play red."],
    ),
    Case(
        1,
        lambda c, t: c.rank < 8 if t[-1].suit in "HC" else c.rank >= 8,
        [
            "Following a heart or a club the value must be under 8, and following any other suit it must "
            "be 8 or over."
        ],
    ),
    # Differences, wrap-around and cycles
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 3,
        [
            "Stay within three ranks of the previous card (ace is 1, no wrapping).",
            "The absolute difference between consecutive values may not exceed 3.",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) >= 5,
        [
            "The value has to jump by at least five, up or down, from the last card.",
            "|rank - previous rank| > 4",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 12),
        ["One rank up or one rank down from the last card, with king and ace counting as neighbours."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 2, 3, 4),
        [
            "Play one to four ranks above the previous card, wrapping round from king to ace.",
            "The rank must advance by 1, 2, 3 or 4 modulo 13.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == {"H": "C", "C": "D", "D": "S", "S": "H"}[t[-1].suit],
        [
            "The suits go round in the order hearts, clubs, diamonds, spades and back to hearts.",
            "Suit follows the cycle H -> C -> D -> S -> H.",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 5),
        ["The gap between this card's value and the previous one's must be exactly 2 or exactly 5."],
    ),
    Case(
        1,
        lambda c, t: (t[-1].rank - c.rank) % 13 == 2,
        [
            "Count down in twos from the last card, going round the corner so that a 2 is followed by a "
            "king and an ace by a queen."
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 3, 5, 7, 11),
        ["The absolute difference in rank between the card and its predecessor is a prime number."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) != 1,
        ["Neighbouring cards must never differ in value by exactly one."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or abs(c.rank - t[-1].rank) == 1,
        ["Same suit as the last card, or a value exactly one away from it (K and A are not adjacent)."],
    ),
    Case(
        1,
        lambda c, t: min((c.rank - t[-1].rank) % 13, (t[-1].rank - c.rank) % 13) <= 2,
        ["Arrange the 13 ranks in a circle; the new card must be at most two steps from the previous one."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank - 2,
        ["You can go up as far as you want or stay level, but you can't drop by more than two in value."],
    ),
    Case(
        2,
        lambda c, t: abs(c.rank - t[-1].rank) != abs(t[-1].rank - t[-2].rank),
        [
            "The absolute rank difference from the last card must not equal the absolute rank difference "
            "between the last two cards."
        ],
    ),
    Case(
        1,
        lambda c, t: "CDHS".index(c.suit) in [("CDHS".index(t[-1].suit) + k) % 4 for k in (0, 1)],
        ["Either keep the suit or move on to the next one in the cycle clubs, diamonds, hearts, spades."],
    ),
    Case(
        1,
        lambda c, t: 2 <= abs(c.rank - t[-1].rank) <= 6 and c.red != t[-1].red,
        ["Switch colour and move between 2 and 6 ranks inclusive in either direction, without wrapping."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 == 5,
        ["Add five to the last card's value, subtracting 13 if you go past 13, and play that rank."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 3 == 0,
        ["The difference from the previous card's value must be divisible by three (zero counts)."],
    ),
    # Patterns and start clauses
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 < 2),
        [
            "Starting from the first card, the line goes two reds, two blacks, two reds, two blacks and so"
            " on.",
            "The mainline must spell out RRBB over and over, beginning at position 1.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red != t[-1].red if t else not c.red,
        [
            "Open with a black card and alternate colours from then on.",
            "The first card must be black; each later card must differ in color from the one before.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 3 == 2),
        ["The sequence begins odd, odd, even and repeats that pattern forever."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= t[-1].rank if t else True,
        [
            "Any card may start. After that, values must never increase.",
            "If the mainline is empty, accept; otherwise require rank <= the last card's rank.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "SDCH"[len(t) % 4],
        ["The first card is a spade, then a diamond, then a club, then a heart, and then it starts over."],
    ),
    Case(
        0,
        lambda c, t: c.suit != t[-1].suit if t else c.face,
        ["The opening card has to be a face card, and from there on each card must change suit."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 == 3),
        ["Three blacks and then one red, repeated, counting from the start of the line."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if len(t) % 2 else c.rank < t[-1].rank,
        [
            "The values zigzag: the second card is higher than the first, the third lower than the second, "
            "the fourth higher again, etc."
        ],
    ),
    Case(
        0,
        lambda c, t: c.face == (len(t) % 2 == 1),
        ["Non-face and face cards take turns, with a non-face card going first."],
    ),
    Case(
        0,
        lambda c, t: c.red if len(t) < 3 else c.even,
        ["The first three cards must be red; every card after those must be even, in either colour."],
    ),
    Case(
        0,
        lambda c, t: c.suit == t[-1].suit if len(t) % 2 else True,
        [
            "Cards come in suited pairs: the 2nd matches the suit of the 1st, the 4th matches the 3rd, and "
            "so on. The first card of each pair is free."
        ],
    ),
    Case(
        0,
        lambda c, t: abs(c.rank - t[-1].rank) <= 2 if t else c.rank == 7,
        ["Begin with a seven, then keep each value within two of the one before."],
    ),
    Case(
        0,
        lambda c, t: c.rank == len(t) % 13 + 1,
        ["Start on an ace and count up one rank at a time, going back to ace after the king."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 8 if len(t) % 3 == 0 else c.rank <= 7,
        ["From the first card on, the repeating pattern is high, low, low (high is 8-K, low is A-7)."],
    ),
    Case(
        0,
        lambda c, t: c.even != t[-1].even if t else c.even,
        [
            "Parity alternates, and the first card is even.",
            "We eventually saw that it went even, odd, even, odd, starting with an even card.",
        ],
    ),
    Case(
        0,
        lambda c, t: len(t) < 2 or c.even == t[-2].even,
        [
            "The first two cards are unconstrained; subsequently a card must have the parity of the card "
            "two positions before it."
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) // 3 % 2 == 0),
        ["Colours come in alternating blocks of three, and the line opens with three reds."],
    ),
    # Sums, products and multiples
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 3 == 0,
        [
            "This card and the last one must add up to a multiple of three.",
            "(previous value + current value) mod 3 == 0",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank <= 15,
        [
            "The combined value of the new card and the previous card can't be more than 15.",
            "Adjacent ranks must sum to less than sixteen.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank in (2, 3, 5, 7, 11, 13, 17, 19, 23),
        ["Add your card's value to the last card's (J=11, Q=12, K=13): the result has to be prime."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank % 2 == 0,
        ["The product of the values of any two consecutive cards is even."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 == 0,
        ["Multiples of three only, so queens count.", "The rank must be evenly divisible by 3."],
    ),
    Case(
        1,
        lambda c, t: c.rank % t[-1].rank == 0 or t[-1].rank % c.rank == 0,
        [
            "The card's value must be a factor or a multiple of the previous card's value.",
            "Of two successive ranks, one has to divide the other.",
        ],
    ),
    Case(
        1,
        lambda c, t: gcd(c.rank, t[-1].rank) == 1,
        [
            "The rank must be coprime to the rank of the preceding card.",
            "Your number and the last number can't have a common factor other than 1.",
        ],
    ),
    Case(
        2,
        lambda c, t: (c.rank + t[-1].rank + t[-2].rank) % 2 == 1,
        ["Together with the two cards before it, the card must make an odd total."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 4 in (1, 2),
        ["Dividing the card's value by four must leave a remainder of 1 or 2."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank > 30,
        ["Multiply the rank by the previous rank; the card is accepted when the answer is over 30."],
    ),
    Case(
        1,
        lambda c, t: 10 <= c.rank + t[-1].rank <= 18,
        ["The sum of the candidate's rank and the last accepted rank is at least 10 and at most 18."],
    ),
    Case(
        2,
        lambda c, t: c.rank % 10 == (t[-1].rank + t[-2].rank) % 10,
        ["The card's value must end in the same digit as the sum of the previous two cards' values."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 4 != 0 and c.rank % 5 != 0,
        ["The value may be a multiple of neither four nor five."],
    ),
    Case(
        1, lambda c, t: c.rank <= 2 * t[-1].rank, ["A card can be worth at most double the card before it."]
    ),
    Case(
        2,
        lambda c, t: c.red == ((t[-1].rank + t[-2].rank) % 2 == 0),
        ["Sum the last two cards: an even total calls for red, an odd total calls for black."],
    ),
    # Position
    Case(
        0,
        lambda c, t: c.face if (len(t) + 1) % 4 == 0 else True,
        [
            "Every fourth card in the line must be a picture card; the others can be anything.",
            "Positions 4, 8, 12, ... (counting from 1) accept only face cards.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red if len(t) % 2 == 0 else c.rank <= 6,
        [
            "Cards in odd positions must be red and cards in even positions must have a value of 6 or less "
            "(the first card is position 1)."
        ],
    ),
    Case(
        0,
        lambda c, t: c.even == ((len(t) + 1) % 2 == 0),
        ["The parity of the rank must match the parity of the card's 1-based position in the mainline."],
    ),
    Case(0, lambda c, t: c.rank != len(t) + 1, ["The nth card of the sequence may not have value n."]),
    Case(
        0,
        lambda c, t: (c.suit == "S") == ((len(t) + 1) % 3 == 0),
        [
            "Every third card is a spade, and spades are not allowed anywhere else.",
            "A card must be a spade if its position (from 1) is divisible by 3, and a non-spade otherwise.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red if len(t) < 5 else c.red,
        ["Black for the first five cards, red from the sixth onwards."],
    ),
    Case(
        0,
        lambda c, t: (c.rank + len(t) + 1) % 3 != 0,
        ["The card's value plus its position in the line (starter = 1) must not be a multiple of 3."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "H" if len(t) % 2 == 1 else True,
        ["No hearts in the 2nd, 4th, 6th or any other even-numbered slot."],
    ),
    Case(
        0,
        lambda c, t: c.rank > len(t) % 10,
        ["The rank must be greater than the number of cards already on the mainline, taken mod 10."],
    ),
    Case(
        0,
        lambda c, t: not c.face or len(t) >= 4,
        ["Face cards are barred from the first four positions; there is no other constraint."],
    ),
    Case(
        0,
        lambda c, t: c.red if len(t) % 5 == 4 else not c.red,
        ["All the cards are black, except that each fifth one has to be red."],
    ),
    # Counts, already seen and running totals
    Case(
        0,
        lambda c, t: all(x.rank != c.rank for x in t),
        [
            "No rank may appear on the mainline twice.",
            "A card is accepted provided that its value hasn't been accepted before.",
        ],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 2 == 0,
        ["The running total of all accepted values, including the new card, must stay even."],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 5 != 0,
        [
            "Keep a running sum of the mainline; you may not bring it to a multiple of five.",
            "Reject a card if adding its rank to the sum of all accepted ranks gives a multiple of 5.",
        ],
    ),
    Case(
        0,
        lambda c, t: sum(x.suit == c.suit for x in t) < 4,
        [
            "The line may hold at most four cards of each suit.",
            "Once a suit has been accepted four times, it is closed.",
        ],
    ),
    Case(
        0,
        lambda c, t: abs(sum(1 if x.red else -1 for x in [*t, c])) <= 2,
        [
            "After the card is added, the numbers of red and black cards in the line must differ by no more "
            "than two."
        ],
    ),
    Case(
        0,
        lambda c, t: not c.face or sum(x.face for x in t) < 3,
        ["Only three face cards are allowed in the whole sequence; other cards are unlimited."],
    ),
    Case(
        0,
        lambda c, t: c.even if sum(x.red for x in t) % 2 == 0 else not c.even,
        [
            "Count the red cards accepted so far. If the count is even, play an even card, and if it is odd, "
            "play an odd card."
        ],
    ),
    Case(
        0,
        lambda c, t: not any(x.rank == c.rank and x.suit == c.suit for x in t),
        ["The exact same card (rank and suit) must not already be on the mainline."],
    ),
    Case(
        0,
        lambda c, t: sum(x.suit == c.suit for x in t) == min(sum(x.suit == s for x in t) for s in "SHDC"),
        [
            "Play whichever suit has appeared least often in the line so far; if several tie, any of them "
            "will do."
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank != 13 or any(x.rank == 12 for x in t),
        [
            "Kings can't be played until a queen has been accepted.",
            "Everything is legal, except that a king requires a queen somewhere earlier on the mainline.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red if sum(x.red for x in t) > sum(not x.red for x in t) else True,
        ["Whenever the reds already in the line outnumber the blacks, the next card must be black."],
    ),
    Case(
        0,
        lambda c, t: sum(x.rank for x in t) + c.rank <= 100,
        ["The total value of the mainline, new card included, must never go over 100."],
    ),
    Case(0, lambda c, t: sum(x.rank == c.rank for x in t) < 2, ["Each rank can be used twice at most."]),
    Case(
        0,
        lambda c, t: all(c.rank > x.rank for x in t if x.suit == c.suit),
        ["A card must be higher than every card of its own suit already accepted (aces low)."],
    ),
    Case(
        1,
        lambda c, t: c.red or any(x.rank == c.rank for x in t),
        ["Red cards are always accepted, but a black card only if its rank is already in the line."],
    ),
    Case(
        0,
        lambda c, t: c.red if sum(x.rank for x in t) % 3 == 0 else not c.red,
        ["If the values accepted so far total a multiple of 3, play red; otherwise play black."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "C" or not any(x.rank == 1 for x in t),
        ["As soon as any ace is on the mainline, clubs are illegal for the rest of the round."],
    ),
]
