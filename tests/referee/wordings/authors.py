"""Wordings in the style of fifteen collections, each in one style.

Model-written and model-labelled without sight of the grammar, then used to develop it.
"""

from math import gcd

from tests.referee.wordings.case import Case

CASES = [
    # Author 1: the leaflet in a game box
    Case(0, lambda c, t: not c.red, ["Play only spades and clubs."]),
    Case(0, lambda c, t: not c.face, ["Play any card but a picture card."]),
    Case(0, lambda c, t: 4 <= c.rank <= 9, ["Play a card from four through nine, in any suit."]),
    Case(0, lambda c, t: c.suit == "H" or c.rank == 1, ["Play a heart or an ace."]),
    Case(0, lambda c, t: c.red != c.even, ["Play either an odd red card or an even black card."]),
    Case(0, lambda c, t: c.suit != "D" and c.rank != 13, ["Never play a diamond, and never play a king."]),
    Case(1, lambda c, t: c.red != t[-1].red, ["Play a card of the color opposite to the last one played."]),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == t[-1].rank,
        ["Follow suit, or match the number of the last correct card."],
    ),
    Case(1, lambda c, t: c.rank >= t[-1].rank, ["Equal or beat the value of the last card (aces are low)."]),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.even != t[-1].even,
        ["Change color every time, and also change between odd and even."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= 8 if t[-1].red else c.rank <= 7,
        ["On a red card, play an eight or higher; on a black card, play a seven or lower. Aces are low."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].even,
        ["If the last legal card was even, play red. If it was odd, play black."],
    ),
    Case(
        1,
        lambda c, t: c.suit == "C" if t[-1].face else c.suit != "C",
        ["After a picture card, play a club; otherwise play anything but a club."],
    ),
    Case(
        1,
        lambda c, t: 1 <= abs(c.rank - t[-1].rank) <= 3,
        ["Go up or down from the last card by one, two or three, without wrapping around."],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in ("HC", "CD", "DS", "SH"),
        ["Play the suits in rotation: hearts, clubs, diamonds, spades, and back to hearts."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 < 2),
        ["Play two red cards, then two black cards, and so on. The line begins with the two reds."],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank >= 11,
        ["Play a card that makes eleven or more when added to the last card."],
    ),
    Case(
        0,
        lambda c, t: (len(t) + 1) % 4 != 0 or c.suit == "S",
        ["Every fourth card must be a spade; in between, play what you like."],
    ),
    Case(
        0,
        lambda c, t: all(x.rank != c.rank for x in t),
        ["Do not play a number that is already in the main line."],
    ),
    Case(
        2, lambda c, t: not c.red == t[-1].red == t[-2].red, ["Never make three of the same color in a row."]
    ),
    # Author 2: a science teacher's handout
    Case(0, lambda c, t: c.even, ["Only even cards are accepted (2, 4, 6, 8, 10, Queen)."]),
    Case(0, lambda c, t: c.suit != "C", ["All suits are accepted except clubs."]),
    Case(0, lambda c, t: c.rank < 6, ["Only cards below 6 are accepted (the Ace counts as 1)."]),
    Case(
        0, lambda c, t: c.red and not c.face, ["Red cards are accepted, as long as they are not face cards."]
    ),
    Case(0, lambda c, t: c.rank in (2, 5, 8, 11), ["Only 2s, 5s, 8s and Jacks are accepted."]),
    Case(
        0,
        lambda c, t: c.face or c.suit == "D",
        ["Face cards of any suit are accepted, and so are all diamonds. Everything else is rejected."],
    ),
    Case(
        1, lambda c, t: c.suit != t[-1].suit, ["Each card has to be a different suit from the one before it."]
    ),
    Case(
        1,
        lambda c, t: c.even != t[-1].even,
        ["Odd and even cards take turns (it doesn't matter which starts)."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red and c.rank != t[-1].rank,
        ["Each card has to be the same color as the one before it, but not the same number."],
    ),
    Case(
        1,
        lambda c, t: (c.rank <= 7) != (t[-1].rank <= 7),
        ["Low cards (Ace-7) and high cards (8-King) alternate."],
    ),
    Case(
        1,
        lambda c, t: c.even if t[-1].red else not c.even,
        ["A red card has to be followed by an even card, and a black card by an odd card."],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit != "H" or not c.red,
        ["Whenever a heart is played, the next card has to be black."],
    ),
    Case(
        1,
        lambda c, t: c.red if t[-1].rank > 6 else not c.red,
        ["If the card before is bigger than 6, the next one is red. If not, the next one is black."],
    ),
    Case(
        1,
        lambda c, t: c.rank == t[-1].rank % 13 + 1,
        ["The cards count up by one (after the King, start over at the Ace). Suit doesn't matter."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 3 == 2),
        ["Black, black, red, black, black, red, etc. (The first card is the start of the pattern.)"],
    ),
    Case(
        0,
        lambda c, t: c.red != t[-1].red if t else c.red,
        ["The colors alternate. The first card has to be red."],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 2 == 1,
        ["When you add the new card to the one before it, the answer has to be odd."],
    ),
    Case(0, lambda c, t: c.rank % 3 == 0, ["Only numbers in the 3 times table are accepted (Queen = 12)."]),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 2 == 1),
        ["The 1st, 3rd, 5th... cards are odd numbers, and the 2nd, 4th, 6th... cards are even numbers."],
    ),
    Case(
        0,
        lambda c, t: sum(x.suit == c.suit for x in t) < 4,
        ["No suit can be used more than four times in the whole row."],
    ),
    # Author 3: an AI course assignment
    Case(0, lambda c, t: c.prime, ["The value of the current card must be prime."]),
    Case(
        0,
        lambda c, t: c.suit in "SD" and c.rank > 4,
        ["The current card must be a spade or a diamond, and its value must exceed 4."],
    ),
    Case(
        0, lambda c, t: not (c.face and c.red), ["The current card must not be both royal (J, Q, K) and red."]
    ),
    Case(
        0, lambda c, t: not c.even or c.rank > 9, ["The current card's value must be odd or greater than 9."]
    ),
    Case(
        0,
        lambda c, t: not 6 <= c.rank <= 8,
        ["The value of the current card must lie outside the range 6-8."],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank,
        ["The value of the current card must be strictly less than that of the previous card."],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-2].red,
        ["The current card must have the same color as the card before the previous one."],
    ),
    Case(
        2,
        lambda c, t: c.suit not in (t[-1].suit, t[-2].suit),
        ["The suit of the current card must differ from the suits of both of the two previous cards."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank or c.suit == t[-1].suit,
        [
            "The current card must either be greater in value than the previous card or share its "
            "suit (or both)."
        ],
    ),
    Case(
        1,
        lambda c, t: not (c.face and t[-1].face),
        ["The current and previous cards must not both be royal."],
    ),
    Case(
        2,
        lambda c, t: c.even if t[-1].red == t[-2].red else not c.even,
        [
            "If the two previous cards have the same color, the current card must be even; else "
            "it must be odd."
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank <= t[-1].rank if t[-1].red else c.rank >= t[-1].rank,
        ["If the previous card is red, the value must not increase; if it is black, it must not decrease."],
    ),
    Case(
        1,
        lambda c, t: not t[-1].face or c.rank < 5,
        ["If the previous card is royal, then the current card must have a value less than 5."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) >= 4,
        ["The values of the current and previous cards must differ by at least 4."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 3),
        ["The current value must be the previous value plus or minus 2, or plus or minus 3."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= t[-1].rank if t else c.rank <= 3,
        ["Values must be non-decreasing. The first card must have a value of 3 or less."],
    ),
    Case(
        2,
        lambda c, t: c.rank + t[-1].rank + t[-2].rank < 24,
        ["The values of the current card and the two previous cards must sum to less than 24."],
    ),
    Case(
        0,
        lambda c, t: len(t) % 2 == 0 or c.face,
        ["Cards at even positions must be royal (the first card is at position 1)."],
    ),
    Case(
        0,
        lambda c, t: all((x.rank, x.suit) != (c.rank, c.suit) for x in t),
        ["The same card (same value and suit) must not appear twice among the accepted cards."],
    ),
    Case(
        0,
        lambda c, t: c.red == (sum(x.face for x in t) % 2 == 0),
        [
            "If the number of royal cards accepted so far is even, the card must be red; else it "
            "must be black."
        ],
    ),
    # Author 4: a benchmark rule library, "accepted iff"
    Case(0, lambda c, t: c.suit == "S", ["A card is accepted iff its suit is spades."]),
    Case(0, lambda c, t: c.red and c.rank <= 7, ["A card is accepted iff it is red and its rank is <= 7."]),
    Case(
        0,
        lambda c, t: c.rank in (1, 4, 9),
        ["A card is accepted iff its rank is a perfect square (1, 4, 9)."],
    ),
    Case(
        0,
        lambda c, t: c.face != (not c.red),
        ["A card is accepted iff it is a face card or black, but not both."],
    ),
    Case(
        0,
        lambda c, t: 5 <= c.rank <= 10 and c.suit != "H",
        ["A card is accepted iff its rank is between 5 and 10 inclusive and it is not a heart."],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "H" and c.even) or (c.suit == "C" and not c.even),
        ["A card is accepted iff it is a heart of even rank or a club of odd rank."],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 2, 3, 5, 8, 13),
        ["A card is accepted iff its rank is a Fibonacci number (A, 2, 3, 5, 8, K)."],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].even,
        ["A card is accepted iff its rank has the same parity as that of the last accepted card."],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) != (c.even == t[-1].even),
        ["A card is accepted iff it matches the last accepted card in exactly one of color and parity."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[0].red,
        ["A card is accepted iff its color matches that of the first card in the mainline."],
    ),
    Case(
        1,
        lambda c, t: c.prime != t[-1].prime,
        ["A card is accepted iff exactly one of it and the last accepted card has a prime rank."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if t[-1].even else c.suit != t[-1].suit,
        ["If the last accepted card has even rank, the suit must stay the same; otherwise it must change."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 9 if c.red else c.rank <= 5,
        ["Red cards are accepted iff rank >= 9; black cards are accepted iff rank <= 5."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 2,
        ["A card is accepted iff its rank is within 2 of the last accepted rank (no wraparound)."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 2, 3, 4),
        ["A card is accepted iff its rank is 1 to 4 above the last accepted rank, wrapping from K to A."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "CDHS"[len(t) % 4],
        ["Suits follow the repeating order clubs, diamonds, hearts, spades. The first card must be a club."],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 3 == 0,
        ["A card is accepted iff its rank plus the last accepted rank is divisible by 3."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= len(t) + 1,
        ["A card is accepted iff its rank is at least its position in the mainline (1-indexed)."],
    ),
    Case(
        0,
        lambda c, t: all(x.rank != c.rank for x in t[-3:]),
        ["A card is accepted iff its rank does not occur among the last 3 accepted cards."],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 2 == 0,
        ["A card is accepted iff the sum of all mainline ranks, including its own, is even."],
    ),
    # Author 5: a paper on inductive learning
    Case(
        0, lambda c, t: not c.red and not c.even, ["The sequence consists solely of black cards of odd rank."]
    ),
    Case(0, lambda c, t: c.rank <= 10, ["No card in the sequence has a rank exceeding ten."]),
    Case(0, lambda c, t: c.face or c.prime, ["Every card is either a face card or of prime rank."]),
    Case(
        0, lambda c, t: c.suit in "HS", ["The layout is restricted to the major suits (hearts and spades)."]
    ),
    Case(1, lambda c, t: c.face != t[-1].face, ["Face cards alternate with non-face cards."]),
    Case(
        1,
        lambda c, t: c.rank != t[-1].rank and c.suit != t[-1].suit,
        ["Adjacent cards agree in neither rank nor suit."],
    ),
    Case(1, lambda c, t: c.rank <= t[-1].rank, ["The ranks form a monotonically non-increasing sequence."]),
    Case(
        3, lambda c, t: c.suit == t[-3].suit, ["Each card repeats the suit of the card three places earlier."]
    ),
    Case(
        2,
        lambda c, t: min(t[-1].rank, t[-2].rank) < c.rank < max(t[-1].rank, t[-2].rank),
        ["The rank of each card lies strictly between the ranks of its two immediate predecessors."],
    ),
    Case(
        1,
        lambda c, t: c.suit in ("SH" if t[-1].even else "DC"),
        ["An even card is succeeded by a spade or a heart, an odd card by a diamond or a club."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if c.red == t[-1].red else c.rank < t[-1].rank,
        ["The rank rises when a card has the same color as its predecessor, and falls when it does not."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red if t[-1].prime else c.red == t[-1].red,
        ["The color changes after a card of prime rank and is preserved after any other card."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) == 1,
        ["The absolute difference in rank between successive cards is exactly one."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 == 5,
        ["The rank advances by five at each step, modulo 13."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 6 >= 3),
        ["The layout consists of alternating runs of three black and three red cards, beginning with black."],
    ),
    Case(
        0,
        lambda c, t: (c.face, c.red, c.suit == "S")[len(t) % 3],
        ["The sequence has period three: a face card, a red card, a spade. It opens with the face card."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank % 2 == 0,
        ["The product of the ranks of any two adjacent cards is even."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 2 == 0),
        ["Odd-numbered positions are occupied by red cards and even-numbered positions by black cards."],
    ),
    Case(
        0,
        lambda c, t: len(t) < 3 or any(x.even != c.even for x in t[-3:]),
        ["A run of cards of equal parity never exceeds three in length."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= max(x.rank for x in t),
        ["Each card is at least as high in rank as every card preceding it."],
    ),
    # Author 6: terse labels in a program's menu
    Case(0, lambda c, t: c.red, ["Red cards only"]),
    Case(0, lambda c, t: c.rank not in (1, 13), ["No aces or kings"]),
    Case(0, lambda c, t: c.rank >= 7, ["Sevens and up (ace low)"]),
    Case(0, lambda c, t: c.face and not c.red, ["Black face cards only"]),
    Case(0, lambda c, t: c.suit == "C" or c.even, ["Any club, or any even rank"]),
    Case(0, lambda c, t: not c.prime, ["Non-prime ranks (ace is not prime)"]),
    Case(0, lambda c, t: c.rank <= 3 or c.rank >= 11, ["Ranks A-3 or J-K"]),
    Case(1, lambda c, t: c.suit == t[-1].suit, ["Same suit as previous card"]),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.rank > t[-1].rank,
        ["Alternating colors, strictly ascending ranks"],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red and c.suit != t[-1].suit,
        ["Same color as previous card, other suit"],
    ),
    Case(1, lambda c, t: c.rank != t[-1].rank, ["No repeated rank back to back"]),
    Case(1, lambda c, t: c.red != t[-1].face, ["Black after a face card, red otherwise"]),
    Case(1, lambda c, t: not (t[-1].suit == "S" and c.suit == "H"), ["No heart directly after a spade"]),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 12),
        ["One rank up or down from previous card (K and A adjacent)"],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in ("SD", "DH", "HC", "CS"),
        ["Suit cycle: spades -> diamonds -> hearts -> clubs -> spades"],
    ),
    Case(
        0, lambda c, t: c.even == (len(t) % 4 >= 2), ["Two odd, two even, repeat (starts with the two odd)"]
    ),
    Case(0, lambda c, t: c.rank % 4 == 0, ["Multiples of 4"]),
    Case(1, lambda c, t: c.rank + t[-1].rank <= 14, ["Sum with previous card at most 14"]),
    Case(0, lambda c, t: (len(t) + 1) % 3 != 0 or c.red, ["Every third card red, others unrestricted"]),
    Case(0, lambda c, t: not c.face or sum(x.face for x in t) < 3, ["At most three face cards in the line"]),
    # Author 7: a British maths club sheet
    Case(0, lambda c, t: 12 % c.rank == 0, ["The number on the card is a factor of 12."]),
    Case(0, lambda c, t: c.rank in (1, 3, 6, 10), ["The number on the card is a triangular number."]),
    Case(0, lambda c, t: c.prime and not c.red, ["The card is black and shows a prime number."]),
    Case(
        0, lambda c, t: c.rank >= 10, ["The card's value has two digits (jack = 11, queen = 12, king = 13)."]
    ),
    Case(0, lambda c, t: c.even and not c.face, ["The card is even, but it is not a court card."]),
    Case(
        1,
        lambda c, t: c.red != t[-1].red or c.rank == t[-1].rank,
        ["The colour must change, unless the card has the same number as the one before."],
    ),
    Case(
        1,
        lambda c, t: c.rank % 3 != t[-1].rank % 3,
        ["Neighbouring cards leave different remainders when divided by 3."],
    ),
    Case(1, lambda c, t: c.even or t[-1].even, ["Two odd numbers are never next to each other."]),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank if t[-1].rank >= 7 else c.rank > t[-1].rank,
        ["If the last number was 7 or more, the next is smaller; if it was under 7, the next is larger."],
    ),
    Case(
        1,
        lambda c, t: c.red == (t[-1].rank % 3 == 0),
        ["A multiple of 3 is followed by a red card. Any other number is followed by a black card."],
    ),
    Case(
        1,
        lambda c, t: c.rank == (t[-1].rank // 2 if t[-1].even else t[-1].rank % 13 + 1),
        ["If the last number is even, halve it; if it is odd, add 1 (a king is followed by an ace)."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 3, 5, 7, 11),
        ["The difference between neighbouring cards (larger minus smaller) is a prime number."],
    ),
    Case(
        0,
        lambda c, t: c.rank == (2 * len(t)) % 13 + 1,
        ["Start with an ace and count on in twos, going round the corner: A, 3, 5, 7, 9, J, K, 2, 4, ..."],
    ),
    Case(
        1,
        lambda c, t: gcd(c.rank, t[-1].rank) == 1,
        ["Neighbouring cards have no common factor other than 1."],
    ),
    Case(
        1,
        lambda c, t: c.rank % t[-1].rank == 0 or t[-1].rank % c.rank == 0,
        ["Each number is a factor or a multiple of the one before."],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank in (2, 3, 5, 7, 11, 13, 17, 19, 23),
        ["Each pair of neighbouring cards adds up to a prime."],
    ),
    Case(
        0,
        lambda c, t: (c.rank + len(t) + 1) % 2 == 1,
        ["The card's number plus its position in the row is odd."],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 5 != 0,
        ["The running total of the row must never be a multiple of 5."],
    ),
    Case(
        0,
        lambda c, t: c.rank > 2 and c.rank < 11 and c.rank != 7,
        ["The number is more than 2 and less than 11, but is not 7."],
    ),
    Case(
        0,
        lambda c, t: sum(x.rank == c.rank for x in t) < 2,
        ["Each number may appear in the row at most twice."],
    ),
    # Author 8: a hobbyist's web page
    Case(
        0,
        lambda c, t: not (c.suit == "S" and c.face),
        ["Anything goes, except the jack, queen and king of spades."],
    ),
    Case(
        0,
        lambda c, t: c.red or c.rank == 7,
        ["Red cards are good, and so are the black sevens. Nothing else is."],
    ),
    Case(0, lambda c, t: 2 <= c.rank <= 6, ["Only deuces through sixes are good."]),
    Case(0, lambda c, t: c.face or c.rank == 1, ["You need an ace or a face card."]),
    Case(
        0,
        lambda c, t: c.suit != "H" and not (c.suit == "S" and c.rank == 12),
        ["Hearts and the queen of spades are wrong; every other card is right."],
    ),
    Case(0, lambda c, t: not (c.red and c.even), ["You can play anything that isn't an even red card."]),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == t[-1].rank or c.rank == 8,
        ["You have to match the last card's suit or rank, but eights are always good."],
    ),
    Case(1, lambda c, t: c.red or t[-1].red, ["You can't put a black card on another black card."]),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank or c.red != t[-1].red,
        ["You have to go lower than the last card or switch colors (doing both is fine)."],
    ),
    Case(
        2,
        lambda c, t: c.rank > t[-2].rank,
        ["Your card has to outrank the one two cards back, with aces low."],
    ),
    Case(
        1,
        lambda c, t: t[-1].face or c.rank > t[-1].rank,
        ["You have to go higher than the last card, unless it's a face card, in which case anything goes."],
    ),
    Case(
        1,
        lambda c, t: c.face if t[-1].rank == 1 else c.suit != t[-1].suit,
        ["If the last card is an ace, you need a face card. Otherwise you just have to change suit."],
    ),
    Case(
        2,
        lambda c, t: not (t[-1].red and t[-2].red) or c.suit == "S",
        ["Any time the last two cards are both red, you have to play a spade."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) > 2,
        ["Your card has to be more than two ranks away from the last one (no wrapping)."],
    ),
    Case(
        0,
        lambda c, t: c.suit != t[-1].suit if t else c.face,
        ["You have to lead off with a face card, and after that just keep changing suit."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 == 0),
        ["It starts with one red card, then three black ones, and that repeats over and over."],
    ),
    Case(1, lambda c, t: c.rank + t[-1].rank != 13, ["Your card and the last one can't add up to thirteen."]),
    Case(
        0,
        lambda c, t: not c.red if len(t) < 5 else c.red,
        ["The first five cards have to be black, and everything after that has to be red."],
    ),
    Case(
        0,
        lambda c, t: c.rank != 13 or any(x.rank == 12 for x in t),
        ["You can't play a king until there's a queen somewhere in the line."],
    ),
    Case(
        0,
        lambda c, t: all(x.suit != c.suit for x in t[-3:]),
        ["You can't use a suit that shows up in the last three cards."],
    ),
    # Author 9: a technical report with symbols
    Case(0, lambda c, t: c.rank in (3, 7, 11, 12), ["rank ∈ {3, 7, J, Q}"]),
    Case(0, lambda c, t: 3 < c.rank <= 9, ["3 < rank ≤ 9"]),
    Case(0, lambda c, t: c.suit in "HC", ["suit is ♥ or ♣"]),
    Case(0, lambda c, t: not c.red and c.rank >= 6, ["color = black AND rank ≥ 6"]),
    Case(0, lambda c, t: c.suit == "D" or c.rank < 4, ["suit = ♦ OR rank < 4"]),
    Case(0, lambda c, t: c.suit != "S" and not c.even, ["suit ≠ ♠ AND rank is odd"]),
    Case(1, lambda c, t: c.rank > t[-1].rank, ["rank > previous rank"]),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.rank == t[-1].rank,
        ["color = previous color OR rank = previous rank"],
    ),
    Case(2, lambda c, t: c.suit != t[-2].suit, ["suit of card n ≠ suit of card n-2"]),
    Case(
        1,
        lambda c, t: "CDHS".index(c.suit) >= "CDHS".index(t[-1].suit),
        ["suit ≥ previous suit, where ♣ < ♦ < ♥ < ♠"],
    ),
    Case(
        1,
        lambda c, t: c.rank > 6 if not t[-1].red else c.even,
        ["IF previous card is black THEN rank > 6 ELSE rank is even"],
    ),
    Case(
        1,
        lambda c, t: c.suit in ("HD" if t[-1].rank <= 5 else "S"),
        ["previous rank ≤ 5 → play ♥ or ♦; previous rank > 5 → play ♠"],
    ),
    Case(1, lambda c, t: abs(c.rank - t[-1].rank) <= 5, ["|rank - previous rank| ≤ 5"]),
    Case(1, lambda c, t: (c.rank - t[-1].rank) % 13 == 3, ["rank ≡ previous rank + 3 (mod 13)"]),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 5 in (0, 1, 3)),
        ["colors repeat the block R R B R B, starting from the first card (R = red, B = black)"],
    ),
    Case(0, lambda c, t: c.rank % 3 == 1, ["rank mod 3 = 1"]),
    Case(1, lambda c, t: c.rank * t[-1].rank < 50, ["rank × previous rank < 50"]),
    Case(
        0, lambda c, t: c.rank % 3 == (len(t) + 1) % 3, ["rank mod 3 = position mod 3 (positions start at 1)"]
    ),
    Case(
        0,
        lambda c, t: sum(x.rank for x in t) + c.rank <= 100,
        ["sum of all accepted ranks, including the new card, ≤ 100"],
    ),
    Case(0, lambda c, t: c.suit != "H" or sum(x.suit == "H" for x in t) < 5, ["number of ♥ in the line ≤ 5"]),
    # Author 10: an old compendium of card games
    Case(0, lambda c, t: c.face, ["None but court cards may be played."]),
    Case(0, lambda c, t: c.rank not in (2, 3, 11), ["Any card may be played save a two, a three or a jack."]),
    Case(
        0,
        lambda c, t: c.red and c.rank > 5,
        ["The card must be of a red suit and higher than a five, ace counting low."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 6 if c.suit == "S" else c.suit == "D",
        ["All diamonds are playable, together with the spades from ace to six, and no others."],
    ),
    Case(0, lambda c, t: not c.face and c.suit != "C", ["Neither a court card nor a club may be played."]),
    Case(1, lambda c, t: c.suit != t[-1].suit, ["No card may be of the same suit as that which it follows."]),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.even == t[-1].even,
        ["Each card must agree with its predecessor in colour, in parity, or in both."],
    ),
    Case(1, lambda c, t: c.red != t[-1].red, ["Red must be played upon black, and black upon red."]),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank and c.suit != t[-1].suit,
        ["Each card must be lower than the last, and of another suit. Ace ranks low."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if not t[-1].red else c.even,
        ["If the last card is black, the player must follow suit; if red, he must play an even card."],
    ),
    Case(1, lambda c, t: t[-1].rank != 12 or c.red, ["A queen must always be followed by a red card."]),
    Case(
        1,
        lambda c, t: {"S": c.even, "H": not c.even, "D": not c.red, "C": c.red}[t[-1].suit],
        [
            "A spade calls for an even card next, a heart for an odd, a diamond for a black, and "
            "a club for a red."
        ],
    ),
    Case(
        1,
        lambda c, t: (t[-1].rank - c.rank) % 13 in (1, 2),
        [
            "Each card must be one or two ranks below the last. The ranks turn the corner, so "
            "king follows on below ace."
        ],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in ("SH", "HD", "DC", "CS"),
        [
            "The suits must succeed one another in the order spades, hearts, diamonds, clubs, and "
            "so round again."
        ],
    ),
    Case(
        0,
        lambda c, t: c.face == (len(t) % 3 == 0),
        [
            "The row opens with a court card, followed by two cards that are not courts, and "
            "continues likewise."
        ],
    ),
    Case(
        0,
        lambda c, t: c.even != t[-1].even if t else not c.even,
        ["Odd and even cards are played by turns, the first card being odd."],
    ),
    Case(
        1,
        lambda c, t: 10 <= c.rank + t[-1].rank <= 18,
        ["The card played and the last card must together total not less than ten nor more than eighteen."],
    ),
    Case(
        0,
        lambda c, t: c.face == ((len(t) + 1) % 5 == 0),
        ["Every fifth card must be a court card, and court cards may be played at no other time."],
    ),
    Case(
        0,
        lambda c, t: not c.face or all(x.rank != c.rank for x in t),
        ["A court card may not be played if another of its rank already lies in the row."],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 10, 11, 12, 13),
        ["Only the honours (ace, king, queen, jack and ten) are admitted."],
    ),
    # Author 11: a second benchmark, with a title before each rule
    Case(0, lambda c, t: c.rank <= 7, ["Low cards: the rank must be 7 or lower (Ace = 1)."]),
    Case(
        0,
        lambda c, t: c.red and c.prime,
        ["Red primes: the card must be a heart or diamond with a prime rank."],
    ),
    Case(0, lambda c, t: 5 <= c.rank <= 9, ["Middle ranks: only ranks 5 through 9 are valid."]),
    Case(0, lambda c, t: c.suit != "D", ["No diamonds: hearts, clubs and spades are all valid."]),
    Case(0, lambda c, t: c.rank in (1, 2, 4, 8), ["Powers of two: the rank must be 1, 2, 4 or 8."]),
    Case(
        0,
        lambda c, t: c.red == c.face,
        ["Split deck: face cards must be red and all other cards must be black."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red,
        ["Same color: the card must match the previous card's color. Any card may start the line."],
    ),
    Case(
        1,
        lambda c, t: (c.suit in "HS") != (t[-1].suit in "HS"),
        ["Suit groups: alternate between hearts/spades and diamonds/clubs. Any card may start the line."],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.even == t[-1].even,
        ["Parity lock: keep the previous card's parity but change its suit. Any card may start the line."],
    ),
    Case(
        2,
        lambda c, t: c.rank > min(t[-1].rank, t[-2].rank),
        ["Rising floor: the rank must be higher than the lower of the previous two ranks."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if t[-1].red else c.rank < t[-1].rank,
        ["Color sets direction: after a red card play a higher rank, and after a black card a lower rank."],
    ),
    Case(
        1,
        lambda c, t: not c.face if t[-1].face else c.red != t[-1].red,
        ["Face break: after a face card, play any non-face card; after a non-face card, switch color."],
    ),
    Case(
        2,
        lambda c, t: c.rank < t[-1].rank if t[-1].rank > t[-2].rank else c.rank > t[-1].rank,
        ["Zigzag: if the last card was higher than the one before it, go lower; otherwise go higher."],
    ),
    Case(
        1,
        lambda c, t: 2 <= abs(c.rank - t[-1].rank) <= 5,
        ["Medium steps: the absolute rank difference from the previous card must be 2 to 5."],
    ),
    Case(
        0,
        lambda c, t: c.suit == t[-1].suit if len(t) % 2 else not t or c.suit != t[-1].suit,
        ["Suit pairs: cards 1-2 share a suit, cards 3-4 share a suit, etc. Each new pair must change suit."],
    ),
    Case(
        0,
        lambda c, t: abs(c.rank - t[-1].rank) <= 3 if t else c.rank == 7,
        ["Short walk: the rank may change by at most 3. The line must start with a 7."],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 4 == 0,
        ["Divisible sum: this rank and the previous rank must add up to a multiple of 4."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 6 if len(t) % 2 == 0 else c.rank >= 7,
        ["Low-high slots: odd positions need rank 1-6, and even positions need rank 7-13."],
    ),
    Case(
        0,
        lambda c, t: abs(sum(1 if x.red else -1 for x in [*t, c])) <= 2,
        ["Color balance: the counts of red and black cards in the line may never differ by more than 2."],
    ),
    Case(
        0,
        lambda c, t: all(sum(x.suit == c.suit for x in t) <= sum(x.suit == s for x in t) for s in "SHDC"),
        [
            "Rarest suit: play whichever of the four suits has the fewest cards in the line (ties "
            "are allowed)."
        ],
    ),
    # Author 12: a psychology paper's table of target rules
    Case(0, lambda c, t: not c.even, ["Odd-numbered cards were correct, regardless of suit."]),
    Case(
        0, lambda c, t: c.rank > 8, ["Any card with a value above eight was correct (aces counted as one)."]
    ),
    Case(
        0, lambda c, t: c.suit in "DC", ["Diamonds and clubs were correct; hearts and spades were incorrect."]
    ),
    Case(0, lambda c, t: c.even and not c.red, ["A card was correct only when it was both black and even."]),
    Case(
        0, lambda c, t: c.red or c.rank < 5, ["A card was correct if it was red, lower than five, or both."]
    ),
    Case(
        0, lambda c, t: not (c.suit == "H" and not c.even), ["All cards other than odd hearts were correct."]
    ),
    Case(1, lambda c, t: c.even != t[-1].even, ["Successive cards had to differ in parity."]),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.even == t[-1].even,
        ["A card had to share at least one of two attributes, suit or parity, with the last correct card."],
    ),
    Case(1, lambda c, t: c.suit != t[0].suit, ["A card had to differ in suit from the starter card."]),
    Case(
        2,
        lambda c, t: c.red != t[-2].red,
        ["A card had to be opposite in color to the second-to-last correct card."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].even,
        ["Red cards were correct after odd cards, whereas black cards were correct after even cards."],
    ),
    Case(
        1,
        lambda c, t: c.suit == "D" if t[-1].rank >= 10 else not c.red,
        ["When the preceding card was a ten or higher, a diamond was required; otherwise, a black card was."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "S" or c.even,
        ["If a card was a spade, it had to be even; the other suits were unconstrained."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) == 2,
        ["Adjacent cards had to be exactly two apart in value, in either direction."],
    ),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 3 != 2),
        ["Cards had to follow the repeating pattern even-even-odd from the first card onward."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "HS"[len(t) % 2],
        ["Hearts and spades alternated, with a heart coming first."],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank > 12,
        ["The combined value of adjacent cards had to exceed twelve."],
    ),
    Case(
        0,
        lambda c, t: (len(t) + 1) % 3 != 0 or not c.even,
        ["The third, sixth and ninth cards (and so on) had to be odd; the remainder were free."],
    ),
    Case(
        2,
        lambda c, t: not c.suit == t[-1].suit == t[-2].suit,
        ["No more than two consecutive cards could be of the same suit."],
    ),
    Case(
        0,
        lambda c, t: c.rank != 1 or all(x.rank != 1 for x in t),
        ["Any card was correct, except that only one ace could appear in the sequence."],
    ),
    # Author 13: docstrings in an Eleusis program
    Case(0, lambda c, t: c.suit == "H" and not c.face, ["Accepts hearts that are not face cards."]),
    Case(0, lambda c, t: c.rank not in (4, 5, 6, 7), ["Rejects ranks 4 to 7; accepts the rest."]),
    Case(
        0,
        lambda c, t: c.rank == 13 or (c.red and not c.even),
        ["Accepts all kings, plus odd-ranked red cards."],
    ),
    Case(0, lambda c, t: c.rank in (4, 6, 8, 9, 10, 12), ["Accepts cards whose rank is a composite number."]),
    Case(0, lambda c, t: c.even and c.rank < 9, ["Accepts even ranks under 9."]),
    Case(
        0,
        lambda c, t: c.rank >= 8 if c.suit == "C" else c.suit == "H" and c.rank <= 7,
        ["Accepts high clubs (8-K) and low hearts (A-7)."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= t[-1].rank or c.rank == 13,
        ["Accepts a card no higher than the top card of the main line. Kings are always accepted."],
    ),
    Case(
        1,
        lambda c, t: not (c.red == t[-1].red and c.even == t[-1].even),
        ["Rejects a card that has both the same color and the same parity as the last card."],
    ),
    Case(
        2,
        lambda c, t: c.suit in (t[-1].suit, t[-2].suit),
        ["Accepts a card whose suit matches either of the last two cards."],
    ),
    Case(1, lambda c, t: c.rank >= t[0].rank, ["Accepts any card ranked at or above the starting card."]),
    Case(
        1,
        lambda c, t: c.prime if t[-1].suit in "HC" else not c.prime,
        ["Requires a prime rank after a heart or club, and a non-prime rank after a diamond or spade."],
    ),
    Case(
        2,
        lambda c, t: c.red == ((t[-1].rank + t[-2].rank) % 2 == 0),
        ["Requires red if the last two ranks have an even sum, black otherwise."],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit or c.rank > t[-1].rank,
        ["If the card is the same suit as the last card, requires a higher rank. Accepts any other suit."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (0, 1, 2, 3, 10, 11, 12),
        ["Accepts ranks at most 3 steps from the last card, treating the ranks as a circle (K next to A)."],
    ),
    Case(
        0,
        lambda c, t: c.rank < t[-1].rank if t else c.rank == 13,
        ["Requires a king as the first card, then strictly decreasing ranks."],
    ),
    Case(0, lambda c, t: c.rank % 2 == 0 or c.rank % 5 == 0, ["Accepts ranks divisible by 2 or by 5."]),
    Case(
        2,
        lambda c, t: c.rank % 10 == (t[-1].rank + t[-2].rank) % 10,
        ["Accepts a card whose rank ends in the same digit as the sum of the last two ranks."],
    ),
    Case(
        0,
        lambda c, t: c.rank != len(t) + 1,
        ["Rejects a card whose rank equals its position in the line, counting from 1."],
    ),
    Case(
        3,
        lambda c, t: c.red == (sum(x.red for x in t[-3:]) < 2),
        ["Requires the color that is in the minority among the last three cards."],
    ),
    Case(
        1,
        lambda c, t: c.rank * len(t) > sum(x.rank for x in t),
        ["Accepts a card whose rank is above the average rank of the cards accepted so far."],
    ),
    # Author 14: a philosophy-of-science seminar handout
    Case(
        0,
        lambda c, t: not c.red and not c.face,
        ["A card is legal just in case it is black and not a face card."],
    ),
    Case(0, lambda c, t: c.rank != 9, ["Every card is legal, with the exception of the nines."]),
    Case(
        0,
        lambda c, t: c.red == (c.rank < 7),
        ["The legal cards are the red ones below seven and the black ones from seven up."],
    ),
    Case(
        0,
        lambda c, t: not c.even and not c.prime,
        ["A card is legal when its value is neither even nor prime."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "C" or c.face,
        ["A club is illegal unless it is a face card; all else is legal."],
    ),
    Case(
        1,
        lambda c, t: (c.suit == t[-1].suit) != (c.rank == t[-1].rank),
        ["A card must resemble the last legal card in suit or in value, but not in both."],
    ),
    Case(
        1,
        lambda c, t: (c.rank > t[-1].rank) == c.red and c.rank != t[-1].rank,
        ["A legal card is either red and higher than the preceding card, or black and lower than it."],
    ),
    Case(
        1, lambda c, t: c.prime or t[-1].prime, ["Of any two successive cards, at least one must be prime."]
    ),
    Case(
        2, lambda c, t: c.even == t[-2].even, ["A card must have the same parity as the last card but one."]
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red if t[-1].rank <= 6 else c.red != t[-1].red,
        ["If the preceding card is a six or lower, keep to its color; if it is higher, change color."],
    ),
    Case(
        1,
        lambda c, t: not (t[-1].red and t[-1].even) or c.rank > 7,
        ["Should the preceding card be both red and even, the next must be higher than seven."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) % 3 == 0,
        ["The gap between successive values must be a multiple of three (a gap of zero counts)."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or t[-1].suit + c.suit in ("CD", "DH", "HS", "SC"),
        [
            "The suit must either stay the same or move one step along the cycle clubs, diamonds, "
            "hearts, spades."
        ],
    ),
    Case(
        0,
        lambda c, t: (c.rank <= 4, 5 <= c.rank <= 9, c.rank >= 10)[len(t) % 3],
        ["The cards run low (A-4), middle (5-9), high (10-K), and then repeat. The first card is low."],
    ),
    Case(
        0,
        lambda c, t: c.red != t[-1].red if t else c.suit == "S",
        ["The series must begin with a spade. Thereafter, no two successive cards may be alike in color."],
    ),
    Case(
        2,
        lambda c, t: (c.rank + t[-1].rank + t[-2].rank) % 2 == 1,
        ["Any three successive cards must have an odd total."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 != 0,
        ["A card is legal provided that its value is not divisible by three."],
    ),
    Case(
        0,
        lambda c, t: not c.face or len(t) >= 4,
        ["Any card is legal, except that no face card may occupy one of the first four places."],
    ),
    Case(
        0,
        lambda c, t: sum(1 if x.red else -1 for x in [*t, c]) >= 0,
        ["At no point may the black cards in the series outnumber the red."],
    ),
    Case(
        0,
        lambda c, t: c.even == (sum(x.red for x in t) % 2 == 0),
        ["Count the red cards already in the series: if the count is even, play even, and if odd, play odd."],
    ),
    # Author 15: an introductory programming exercise
    Case(
        0, lambda c, t: c.suit in "HD" and not c.even, ["The card should be an odd-valued Heart or Diamond."]
    ),
    Case(
        0,
        lambda c, t: 8 <= c.rank <= 12,
        ["The card's value should be no lower than 8 and no higher than a Queen."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "S" or c.face,
        ["The card should be a Spade, or else a Jack, Queen or King."],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 5, 10),
        ["The card should be an Ace, a 5 or a 10 (i.e., value 1, 5 or 10)."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "H" and c.rank < 10,
        ["The card should have a single-digit value (Ace to 9) and should not be a Heart."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank and c.red == t[-1].red,
        ["The card should be the same color as the most recent card, with an equal or greater value."],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.even != t[-1].even,
        ["Both the suit and the parity (odd/even) should be different from the most recent card."],
    ),
    Case(
        1,
        lambda c, t: (c.rank > 6) == (t[-1].rank > 6),
        ["The card should be in the same group as the most recent card. The groups are 1-6 and 7-13."],
    ),
    Case(
        2,
        lambda c, t: c.rank not in (t[-1].rank, t[-2].rank),
        ["The card's value should not equal the value of either of the two most recent cards."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= 7 if t[-1].even else c.rank >= 8,
        ["If the most recent card is even, the next value should be 1-7. Otherwise, it should be 8-13."],
    ),
    Case(
        1,
        lambda c, t: c.suit != "D" if t[-1].suit == "C" else True,
        ["If the most recent card is a Club, the next card should not be a Diamond."],
    ),
    Case(
        1,
        lambda c, t: c.rank == 1 if t[-1].rank == 13 else c.rank > t[-1].rank,
        [
            "If the most recent card is a King, the next should be an Ace. Otherwise, it should "
            "have a higher value."
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank == (t[-1].rank - 2) % 13 + 1,
        ["The value should go down by 1 each time, wrapping around (e.g., 3, 2, Ace, King, Queen)."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "DDCC"[len(t) % 4],
        ["The line should go Diamond, Diamond, Club, Club and repeat, starting at the first card."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= 2 * t[-1].rank,
        ["The card's value should be at most double the value of the most recent card."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank % 3 == 0,
        ["Multiply the card's value by the most recent card's value. The result should be divisible by 3."],
    ),
    Case(
        0,
        lambda c, t: len(t) % 2 == 1 or not c.red,
        ["Cards in odd positions (1st, 3rd, 5th, ...) should be black. The other cards can be anything."],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 3 == 0,
        ["Keep a running total of the values. After the card is added, the total should be a multiple of 3."],
    ),
    Case(
        3,
        lambda c, t: c.face or any(x.face for x in t[-3:]),
        ["Any four cards in a row should include at least one face card."],
    ),
    Case(
        0, lambda c, t: not c.red or c.rank >= 5, ["The card should not be a red card with a value below 5."]
    ),
]
