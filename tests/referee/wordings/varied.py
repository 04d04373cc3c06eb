"""Wordings in the style of many authors, with as much variety as could be found.

Model-written and model-labelled without sight of the grammar, then used to develop it.
"""

from math import gcd

from tests.referee.wordings.case import Case

CASES = [
    # Properties, sets and ranges
    Case(
        0,
        lambda c, t: not c.red,
        [
            "The dealer accepts black cards (clubs and spades) and turns down everything else.",
            "A card is correct exactly when its colour is black.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit != "D",
        [
            "Diamonds are always wrong; the other three suits are always right.",
            "Play whatever you like as long as it isn't a diamond.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit in "HC",
        ["Accept a card iff its suit is in {hearts, clubs}.", "Only ♥ and ♣ may go on the main line."],
    ),
    Case(
        0,
        lambda c, t: not c.even,
        [
            "Cards with an odd value are legal (A=1, J=11, Q=12, K=13).",
            "No even ranks. Remember that a queen counts as 12.",
        ],
    ),
    Case(
        0,
        lambda c, t: 4 <= c.rank <= 9,
        [
            "The value has to lie between four and nine, both ends included.",
            "Valid cards satisfy 4 <= rank <= 9.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 6,
        ["Low cards only: ace through six, in any suit.", "Anything above a 6 gets rejected (aces are low)."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 9,
        [
            "You need at least a nine. The ace counts as one.",
            "Nines, tens and picture cards are good, and nothing else is.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.face,
        [
            "Court cards (jack, queen, king) are never accepted.",
            "Every card from ace to ten is playable, regardless of suit.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.prime,
        [
            "The rank must be a prime number, i.e. 2, 3, 5, 7, J or K.",
            "Primes only (jacks are 11 and kings are 13; the ace is not prime).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 4, 9),
        ["A card is in if its value is a perfect square, and out if it is not."],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 2, 3, 5, 8, 13),
        ["Ranks must belong to the Fibonacci sequence (A, 2, 3, 5, 8, K)."],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 2, 4, 8),
        ["Only powers of two are allowed, counting the ace as 1 = 2^0."],
    ),
    Case(
        0,
        lambda c, t: c.red and not c.even,
        ["To be accepted, a card has to be both red and odd.", "Odd-numbered hearts and diamonds only."],
    ),
    Case(
        0,
        lambda c, t: not c.red or c.face,
        [
            "All black cards are fine, but the only red cards allowed are the face cards.",
            "The card is black, or a face card, or both.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red != c.even,
        [
            "A card must be either red or even, but not both.",
            "Red cards need to be odd, while black cards need to be even.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "S" or c.rank == 7,
        ["Any spade works, and so does any seven. Nothing else does."],
    ),
    Case(
        0,
        lambda c, t: c.rank not in (3, 8, 12),
        ["Threes, eights and queens are forbidden.", "Every rank is permitted apart from 3, 8 and Q."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 3 or c.rank >= 11,
        ["Stick to the extremes: A-3 or J-K.", "Reject ranks 4 to 10 inclusive and accept the rest."],
    ),
    Case(0, lambda c, t: not (c.red and c.face), ["Everything goes except red picture cards."]),
    Case(
        0,
        lambda c, t: c.suit != "C" and c.rank > 5,
        [
            "The card can't be a club, and its value must exceed five (ace = 1).",
            "Spades, hearts and diamonds from 6 up to king.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 8 if c.red else c.rank <= 7,
        [
            "High reds (8-K) and low blacks (A-7) are the correct cards.",
            "Play a red card worth 8 or more, or a black card worth 7 or less. Aces are worth 1.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even and not c.face,
        ["Even spot cards only, so 2, 4, 6, 8 and 10 but not the queen."],
    ),
    Case(
        0,
        lambda c, t: c.face or c.rank == 1,
        [
            "My rule was cards with a letter in the corner instead of a number (A, J, Q, K).",
            "Aces and face cards pass; the twos through tens all fail.",
        ],
    ),
    Case(0, lambda c, t: c.suit != "H" and not c.face, ["Neither hearts nor face cards may be played."]),
    Case(
        0,
        lambda c, t: c.suit != "H" and (c.suit, c.rank) != ("S", 12),
        ["Avoid all the hearts and the queen of spades. Every other card is safe."],
    ),
    Case(0, lambda c, t: not c.red and c.prime, ["The target concept is black cards of prime rank."]),
    Case(
        0,
        lambda c, t: c.rank in (4, 6, 8, 9, 10, 12),
        ["The card's number has to be composite (4, 6, 8, 9, 10 or queen)."],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "D" and c.even) or (c.suit == "S" and not c.even),
        ["Legal plays are the even diamonds and the odd spades."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "C" or c.rank < 5,
        ["Clubs are only allowed when they are below 5 (ace low); other suits have no restriction."],
    ),
    Case(
        0,
        lambda c, t: c.red and 3 <= c.rank <= 10,
        ["The card is a heart or a diamond, with a rank from 3 to 10.", "color = red AND rank in [3, 10]"],
    ),
    Case(
        0,
        lambda c, t: c.rank in (2, 5, 6, 10, 11),
        ["The secret set of ranks is {2, 5, 6, 10, J}. Suit is irrelevant."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 10,
        ["Accept only cards whose numerical value has two digits (A=1, J=11, Q=12, K=13)."],
    ),
    Case(
        0,
        lambda c, t: c.red and c.rank != 13,
        [
            "Red cards are accepted, with the exception of kings. Black cards never are.",
            "Any red card that is not a king.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.even and c.rank < 9,
        ["Students should discover that the value is always an odd number less than 9."],
    ),
    Case(
        0,
        lambda c, t: c.suit in "SH",
        ["The major suits (spades and hearts) are right, the minor suits are wrong."],
    ),
    Case(
        0,
        lambda c, t: c.rank != 7,
        ["Seven is the unlucky number here: it's the only rank that gets refused."],
    ),
    Case(
        0,
        lambda c, t: {"H": c.rank <= 5, "S": c.rank >= 9, "D": True, "C": False}[c.suit],
        ["Hearts from ace to 5, spades from 9 to king, any diamond, and no clubs at all."],
    ),
    Case(
        0,
        lambda c, t: c.prime or c.suit == "D",
        ["A card is valid when at least one of these holds: its rank is prime; it is a diamond."],
    ),
    Case(
        0,
        lambda c, t: not (not c.red and c.even),
        [
            "A card is wrong if it is black and even at the same time. All others are right.",
            "No even clubs and no even spades.",
        ],
    ),
    Case(0, lambda c, t: c.face and c.suit != "S", ["Jacks, queens and kings of any suit but spades."]),
    Case(
        0,
        lambda c, t: 5 < c.rank < 11,
        [
            "The rank is strictly greater than 5 and strictly less than 11.",
            "It has to beat a five without reaching a jack (aces low).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank in (2, 3, 4, 8, 9, 10),
        ["Values in the ranges 2–4 and 8–10 are accepted; all remaining values are not."],
    ),
    Case(
        0,
        lambda c, t: c.rank == 1 or (c.suit == "C" and c.rank <= 10),
        ["Play one of the four aces, or else a club that isn't a face card."],
    ),
    Case(
        0,
        lambda c, t: c.face == c.red,
        [
            "Face cards have to be red and non-face cards have to be black.",
            "Red J, Q, K or black A through 10.",
        ],
    ),
    Case(0, lambda c, t: c.suit == "H", ["Beginner rule: nothing but hearts."]),
    Case(
        0,
        lambda c, t: not c.prime and c.suit != "S",
        ["Returns True for cards that are not spades and whose rank is not prime."],
    ),
    Case(
        0,
        lambda c, t: c.even or c.rank == 13,
        ["Even cards are OK, and kings too; the other odd cards aren't."],
    ),
    Case(
        0,
        lambda c, t: not c.red and c.rank <= 8,
        ["Black cards no higher than an eight, with aces ranking lowest."],
    ),
    Case(
        0,
        lambda c, t: not ((c.rank == 11 and not c.red) or (c.rank == 2 and c.red)),
        ["The only illegal cards in the deck are the black jacks and the red deuces."],
    ),
    # Comparison with earlier cards
    Case(
        1,
        lambda c, t: c.red != t[-1].red,
        [
            "Never put a card after one of the same colour.",
            "Each play must be opposite in color to the most recently accepted card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit,
        [
            "You have to change suit on every play.",
            "Two neighbouring cards in the main line may not share a suit.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == t[-1].rank,
        [
            "As in Uno, match the last card in suit or in rank.",
            "The new card shares its suit or its number with the card before it.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank,
        [
            "Values may never go down from one card to the next (ties are fine, ace is low).",
            "rank(current) ≥ rank(previous)",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank,
        ["Every card must be strictly lower than its predecessor, ace being the lowest."],
    ),
    Case(
        1,
        lambda c, t: c.even != t[-1].even,
        [
            "The parity of the rank must differ from that of the preceding card.",
            "Odd goes on even and even goes on odd.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.rank != t[-1].rank,
        [
            "A card must match the last correct card in neither suit nor rank.",
            "Both the suit and the value have to change each time.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.rank > t[-1].rank,
        [
            "Either keep the color of the last card or play a higher rank (doing both is fine; ace low).",
            "You may only switch colours by going up in value, with ace as 1.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.even == t[-1].even,
        ["Same parity as the previous card, but the other colour."],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) != (c.even == t[-1].even),
        ["The card agrees with the one before it in exactly one of two respects: color and parity."],
    ),
    Case(
        2,
        lambda c, t: c.suit == t[-2].suit,
        [
            "Follow the suit of the second-to-last accepted card.",
            "Card n must have the same suit as card n-2.",
        ],
    ),
    Case(
        2, lambda c, t: c.red != t[-2].red, ["Look two cards back in the line and play the opposite color."]
    ),
    Case(
        2,
        lambda c, t: c.suit not in (t[-1].suit, t[-2].suit),
        [
            "The suit must be different from the suits of both of the last two cards.",
            "You can't use a suit that shows up in the two most recent correct plays.",
        ],
    ),
    Case(1, lambda c, t: c.red == t[0].red, ["All cards must be the same colour as the starter card."]),
    Case(
        1,
        lambda c, t: c.rank != t[0].rank and c.suit != t[0].suit,
        ["Nothing that has the rank or the suit of the very first card is allowed afterwards."],
    ),
    Case(
        1,
        lambda c, t: not (c.face and t[-1].face),
        ["A picture card cannot come directly after another picture card.", "No back-to-back face cards."],
    ),
    Case(1, lambda c, t: c.red or t[-1].red, ["Of any two adjacent cards, at least one has to be red."]),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank or c.suit == "S",
        [
            "Beat the previous card's rank (aces low) or play a spade.",
            "Spades are always legal; any other card has to outrank the last one "
            "played, A lowest and K highest.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank <= t[-1].rank or c.rank == 13,
        ["Play a card equal to or lower than the last (ace = 1), except that a king can be played any time."],
    ),
    Case(
        2,
        lambda c, t: min(t[-1].rank, t[-2].rank) <= c.rank <= max(t[-1].rank, t[-2].rank),
        ["The value must fall between the values of the last two cards, inclusive."],
    ),
    Case(
        2,
        lambda c, t: c.rank > min(t[-1].rank, t[-2].rank),
        ["Your card has to be higher than at least one of the previous two cards (ace low)."],
    ),
    Case(
        1,
        lambda c, t: c.prime != t[-1].prime,
        ["Exactly one of the played card and the previous card has a prime rank."],
    ),
    Case(
        1,
        lambda c, t: (c.rank >= 8) != (t[-1].rank >= 8),
        ["Call A-7 low and 8-K high. Each card must come from the other group than the card before."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red and c.suit != t[-1].suit,
        [
            "Keep the colour but swap the suit.",
            "The next card is of the other suit of the same color as the last card.",
        ],
    ),
    Case(
        3,
        lambda c, t: c.even == t[-3].even,
        ["A card has the same parity as the card three places before it."],
    ),
    Case(
        1,
        lambda c, t: "CDHS".index(c.suit) >= "CDHS".index(t[-1].suit),
        ["With suits ordered ♣ < ♦ < ♥ < ♠, the suit played must be at least as high as the last one."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red or c.rank == t[-1].rank,
        ["Change color, unless you are repeating the previous rank, in which case any color will do."],
    ),
    Case(
        1,
        lambda c, t: c.rank != t[-1].rank,
        ["Just don't play the same number as the card at the end of the line."],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.rank >= t[-1].rank,
        ["Relative to the last accepted card, the suit is different and the rank is no lower (A=1)."],
    ),
    Case(
        2,
        lambda c, t: c.rank not in (t[-1].rank, t[-2].rank) and c.red != t[-1].red,
        ["Switch colour each turn, and don't repeat the rank of either of the last two cards."],
    ),
    Case(
        1,
        lambda c, t: c.face == t[-1].face or c.suit == t[-1].suit,
        ["To move from a face card to a non-face card, or the reverse, you must follow suit."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if c.red else c.rank < t[-1].rank,
        ["A red card must be higher than the card it follows, a black card lower than it. Aces are low."],
    ),
    Case(
        1,
        lambda c, t: not (t[-1].suit == "H" and c.suit == "C"),
        ["The one thing you can't do is lay a club immediately after a heart."],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-1].red or c.red == t[-2].red,
        ["The color must match one or both of the two preceding cards."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= t[0].rank,
        ["The opening card sets the ceiling: no later card may have a greater value (ace = 1)."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == t[-1].rank or c.rank == 8,
        ["Follow suit or match the rank of the top card; eights are wild and can always be played."],
    ),
    Case(
        1,
        lambda c, t: (c.suit == t[-1].suit) + (c.even == t[-1].even) + (c.face == t[-1].face) >= 2,
        ["Match the prior card on at least two of: suit, parity, being a face card or not."],
    ),
    Case(
        3,
        lambda c, t: c.rank != max(x.rank for x in t[-3:]),
        ["The rank may not equal the highest rank among the last three cards (king high, ace low)."],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].even or c.red == t[-1].red,
        ["Colour and parity can't both change in a single play."],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-1].red and c.even == t[-2].even,
        ["Take your color from the last card and your parity from the one before that."],
    ),
    # If / otherwise
    Case(
        1,
        lambda c, t: c.even if t[-1].red else not c.even,
        [
            "When the last card is red, an even card is required; when it is black, an odd one.",
            "prev red -> even rank; prev black -> odd rank",
        ],
    ),
    Case(
        1,
        lambda c, t: not c.red if t[-1].even else c.red,
        [
            "If the previous card's value is even, play black. Otherwise play red.",
            "Evens are followed by black cards, odds by red cards.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank <= 5 if t[-1].face else True,
        [
            "After a face card you must play a five or lower (ace counts as 1).",
            "Whenever a jack, queen or king is accepted, the next card has to be A, 2, 3, 4 or 5.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank <= t[-1].rank if t[-1].red else c.rank >= t[-1].rank,
        ["On a red card play the same rank or lower; on a black card, the same rank or higher. Ace is low."],
    ),
    Case(
        1,
        lambda c, t: c.suit in "HD" if t[-1].rank > 7 else c.suit in "SC",
        [
            "If the last card is above 7 (ace = 1), the next must be a heart or diamond, else a spade or"
            " club.",
            "Following an 8 through king, red is right. Following an ace through 7, black is right.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red if t[-1].suit == "S" else True,
        ["A spade must be answered with a red card. After other suits, anything goes."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if t[-1].even else c.suit != t[-1].suit,
        [
            "Follow suit if the last card was even, and change suit if it was odd.",
            "An odd card forces a change of suit on the next play, whereas an even card forces the same"
            " suit.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.face if t[-1].rank == 1 else c.red != t[-1].red,
        ["If an ace was just played, play any face card; if not, play the opposite colour to the last card."],
    ),
    Case(
        1,
        lambda c, t: not c.red if t[-1].prime else c.even,
        ["Should the preceding card be prime, yours must be black; in all other cases it must be even."],
    ),
    Case(
        2,
        lambda c, t: c.face if t[-1].red == t[-2].red else not c.face,
        ["If the last two cards are the same color, play a face card. If they differ, play a non-face card."],
    ),
    Case(
        2,
        lambda c, t: c.red if t[-1].rank > t[-2].rank else not c.red,
        ["Play red when the last card was higher than the one before it (ace low), and black otherwise."],
    ),
    Case(
        1,
        lambda c, t: {"H": c.even, "D": not c.even, "C": c.red, "S": not c.red}[t[-1].suit],
        ["After a heart play even, after a diamond odd, after a club red, and after a spade black."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if c.suit == t[-1].suit else True,
        ["If you follow suit, you have to go higher than the last card (aces low). Off-suit plays are free."],
    ),
    Case(
        0,
        lambda c, t: c.rank < 8 if c.suit == "H" else c.even,
        ["If the card played is a heart, its value must be under 8 (A=1); otherwise its value must be even."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= 7 if not t[-1].red else c.rank <= 6,
        [
            "Black calls for a 7 or above next, red for a 6 or below. Ace is one.",
            "IF last.color = black THEN rank >= 7 ELSE rank <= 6",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == "C" if t[-1].face else c.suit != "C",
        ["Play a club if and only if the previous card is a court card."],
    ),
    Case(
        1,
        lambda c, t: c.red if t[-1].rank <= 4 else not c.red if t[-1].rank <= 9 else c.even,
        ["Last card A-4: play red. Last card 5-9: play black. Last card 10-K: play an even card."],
    ),
    Case(
        1,
        lambda c, t: not c.face if t[-1].red and not t[-1].even else True,
        ["If the most recent card is both red and odd, the next one may not be a face card."],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank if t[-1].rank >= 10 else c.rank > t[-1].rank,
        ["Go higher than the last card, unless it was a ten or above, in which case go lower. Ace is low."],
    ),
    Case(
        1,
        lambda c, t: c.even if t[-1].suit == "D" or t[-1].rank == 13 else not c.even,
        ["An even card must follow a diamond or a king; an odd card must follow anything else."],
    ),
    Case(
        2,
        lambda c, t: c.suit != t[-1].suit if t[-1].suit == t[-2].suit else True,
        ["When the two latest cards are of one suit, the next card has to be of some other suit."],
    ),
    Case(
        1,
        lambda c, t: c.even != t[-1].even if c.red == t[-1].red else c.even == t[-1].even,
        [
            "If your card has the same colour as the last, their parities must "
            "differ; if not, they must agree."
        ],
    ),
    Case(
        2,
        lambda c, t: c.rank <= 7 if t[-2].red else c.rank >= 8,
        ["Check the card before last. If it's red, play A-7, and if it's black, play 8-K."],
    ),
    Case(
        1,
        lambda c, t: c.suit == "H" if t[-1].rank % 3 == 0 else c.suit != t[-1].suit,
        ["If the previous rank is divisible by three then play a heart, else play a different suit from it."],
    ),
    Case(
        1,
        lambda c, t: c.even if t[0].red else not c.even,
        ["If the starter is red, all later cards must be even; if it is black, they must all be odd."],
    ),
    Case(
        1,
        lambda c, t: True if t[-1].face else c.red == t[-1].red,
        ["Anything may follow a face card, but any other card has to be followed by its own color."],
    ),
    Case(
        1,
        lambda c, t: t[-1].even if c.suit == "S" else True,
        ["A spade can be played only if the card before it is even. The other suits can always be played."],
    ),
    # Differences, wrap-around and cycles
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 3,
        [
            "Stay within three ranks of the previous card, up or down (equal is OK; A=1, no wrapping).",
            "|value - previous value| <= 3",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) >= 5,
        ["Consecutive cards must be five or more apart in value, with ace as 1 and king as 13."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 12),
        [
            "One step up or one step down from the last rank; king and ace count as neighbours.",
            "The rank is adjacent to the previous rank, wrapping around between K and A.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 2, 3),
        ["Add 1, 2 or 3 to the last card's value, going round the corner from king to ace if needed."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 == 4,
        ["Each rank is four more than the one before, modulo 13 (so a jack is followed by a 2)."],
    ),
    Case(
        1,
        lambda c, t: (t[-1].rank - c.rank) % 13 == 1,
        ["Count down one rank at a time. When you reach the ace, carry on with a king."],
    ),
    Case(
        1,
        lambda c, t: c.suit == {"C": "H", "H": "S", "S": "D", "D": "C"}[t[-1].suit],
        [
            "Suits rotate in the order clubs, hearts, spades, diamonds, then back to clubs.",
            "Each card takes the next suit in the cycle ♣ → ♥ → ♠ → ♦ → ♣.",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 4),
        ["The absolute difference between this rank and the last one is either 2 or 4."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 3, 5, 7, 11),
        ["The gap in value between neighbouring cards must be a prime number (ace = 1)."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) != 1,
        [
            "A card is refused only if its value is exactly one away from the last "
            "card's (K and A are 12 apart)."
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or abs(c.rank - t[-1].rank) == 2,
        ["Same suit as the last card, or a value exactly two above or below it (no wrap-around)."],
    ),
    Case(
        1,
        lambda c, t: min((c.rank - t[-1].rank) % 13, (t[-1].rank - c.rank) % 13) <= 2,
        ["Picture the 13 ranks on a circle. The new rank is at most two steps from the last, either way."],
    ),
    Case(
        2,
        lambda c, t: abs(c.rank - t[-1].rank) != abs(t[-1].rank - t[-2].rank),
        ["The size of the jump in rank, ignoring direction, can't be the same twice running."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank - 2,
        ["The value may rise by any amount or stay put, but it may not drop by more than 2 (ace low)."],
    ),
    Case(
        1,
        lambda c, t: 1 <= abs(c.rank - t[-1].rank) <= 4 and c.red != t[-1].red,
        ["Play the opposite color, one to four ranks away from the previous card. Ranks don't wrap."],
    ),
    Case(
        1,
        lambda c, t: ("SHDC".index(c.suit) - "SHDC".index(t[-1].suit)) % 4 in (0, 1),
        ["Either repeat the last suit or advance one step in the loop spades, hearts, diamonds, clubs."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 3 == 0,
        ["The difference from the previous card's rank is a multiple of 3 (zero counts)."],
    ),
    # Patterns and start clauses
    Case(
        0,
        lambda c, t: c.red == (len(t) % 2 == 1),
        [
            "Colors alternate. The line has to open with a black card.",
            "Black, red, black, red and so on, beginning with black.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 < 2),
        [
            "Two reds, then two blacks, over and over. The first two cards of the line are the reds.",
            "From the first card on, the colours follow the repeating pattern RRBB.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 3 == 2),
        ["The sequence goes odd, odd, even and then repeats, starting from the first card."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "DSHC"[len(t) % 4],
        ["Start with a diamond, then a spade, then a heart, then a club, and keep repeating that order."],
    ),
    Case(
        0,
        lambda c, t: c.face == (len(t) % 2 == 0),
        ["Face cards and non-face cards take turns. A face card goes first."],
    ),
    Case(
        0,
        lambda c, t: not t or c.rank > t[-1].rank or t[-1].rank == 13,
        [
            "Each card is higher than the last (ace low) until a king, after which any card restarts the"
            " climb. "
            "The first card can be anything."
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit != t[-1].suit if t else c.suit == "H",
        ["No card may repeat the suit of the card just before it. The first card must be a heart."],
    ),
    Case(
        0,
        lambda c, t: not t or c.even == t[-1].even,
        ["Any card may start the line. From then on, each card has the same parity as the one before."],
    ),
    Case(
        0,
        lambda c, t: abs(c.rank - t[-1].rank) <= 2 if t else c.rank == 7,
        ["The game opens with a seven; every later card differs from the last by at most 2 in value."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if len(t) % 2 else c.rank < t[-1].rank,
        [
            "Ranks zigzag: the second card is higher than the first, the third lower than the second, etc. "
            "Aces are low."
        ],
    ),
    Case(
        2,
        lambda c, t: not (c.red == t[-1].red == t[-2].red),
        [
            "There can never be three cards of one colour in a row.",
            "Runs of the same color are limited to a length of two.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 6 >= 3),
        ["The line is built in blocks of three: three black cards first, then three red, and so forth."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if len(t) % 2 else True,
        [
            "Cards come in suited pairs: the 2nd matches the suit of the 1st, the "
            "4th that of the 3rd, and so on. "
            "The first card of each pair is free."
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 6 if len(t) % 2 == 0 else c.rank >= 7,
        ["Alternate low (A-6) and high (7-K) cards. Begin with a low one."],
    ),
    Case(
        0,
        lambda c, t: c.red == t[-1].red or c.rank == t[-1].rank if t else not c.face,
        ["Match the previous card's color or its rank. When the table is empty, any non-face card is valid."],
    ),
    Case(
        0,
        lambda c, t: len(t) < 2 or c.suit != t[-2].suit,
        ["The first two cards are free. After that, the suit must differ from the suit two cards earlier."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 == 0),
        ["One red card followed by three black ones, repeated indefinitely; the starter is the red card."],
    ),
    # Sums, products and multiples
    Case(
        0,
        lambda c, t: c.rank % 3 == 0,
        [
            "Multiples of three only (the queen, being 12, qualifies).",
            "The card's value divides evenly by 3.",
        ],
    ),
    Case(0, lambda c, t: c.rank % 4 == 1, ["The rank leaves a remainder of 1 when divided by 4."]),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 2 == 1,
        ["Add your card to the last one: the total has to be odd."],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank <= 14,
        [
            "Two adjacent cards may not add up to more than 14 (A=1, J=11, Q=12, K=13).",
            "The sum of the new rank and the previous rank stays below 15.",
        ],
    ),
    Case(1, lambda c, t: (c.rank + t[-1].rank) % 3 == 0, ["(current rank + previous rank) mod 3 = 0"]),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank in (2, 3, 5, 7, 11, 13, 17, 19, 23),
        ["Together with the previous card, the values must sum to a prime."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank % 2 == 0,
        ["Multiplying the card's value by that of the last card must give an even number."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank > 30,
        ["The product of each card's rank and the rank before it is greater than thirty."],
    ),
    Case(
        1,
        lambda c, t: c.rank % t[-1].rank == 0 or t[-1].rank % c.rank == 0,
        ["The new value is a multiple or a divisor of the previous value (the same value counts)."],
    ),
    Case(
        1,
        lambda c, t: gcd(c.rank, t[-1].rank) == 1,
        [
            "Successive ranks are coprime.",
            "Your number and the last number must have no common factor bigger than 1.",
        ],
    ),
    Case(
        2,
        lambda c, t: (c.rank + t[-1].rank + t[-2].rank) % 2 == 0,
        ["The card played and the two cards before it must have an even total."],
    ),
    Case(
        2,
        lambda c, t: c.rank % 13 == (t[-1].rank + t[-2].rank) % 13,
        ["The rank equals the sum of the previous two ranks, less 13 if that sum is over 13."],
    ),
    Case(
        1,
        lambda c, t: 10 <= c.rank + t[-1].rank <= 18,
        ["This card plus the last one should come to at least 10 and at most 18 (ace 1, faces 11 to 13)."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= 2 * t[-1].rank,
        ["You may not play a value more than double the previous value."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 != 0 and c.rank % 5 != 0,
        ["Fizzbuzz rule: ranks divisible by 3 or by 5 are rejected, and the others accepted."],
    ),
    Case(
        0, lambda c, t: 12 % c.rank == 0, ["The value must be a factor of twelve (an ace is 1, a queen 12)."]
    ),
    Case(
        1,
        lambda c, t: c.rank % 3 != t[-1].rank % 3,
        ["Divided by three, the card's rank must leave a different remainder than the last card's did."],
    ),
    # Position
    Case(
        0,
        lambda c, t: c.even == (len(t) % 2 == 1),
        [
            "Odd cards go in odd positions and even cards in even positions (the starter is position 1).",
            "Numbering the main line from 1, a card's rank has the same parity as its place.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.face if (len(t) + 1) % 3 == 0 else True,
        ["Every third card in the line (3rd, 6th, 9th...) has to be a face card. The rest can be anything."],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "S") == ((len(t) + 1) % 4 == 0),
        ["Positions 4, 8, 12, ... must hold spades, and spades are not allowed anywhere else."],
    ),
    Case(
        0,
        lambda c, t: c.red if len(t) < 5 else not c.red,
        ["The first five cards of the line are red, and from the sixth onwards they are all black."],
    ),
    Case(
        0,
        lambda c, t: c.rank != len(t) + 1,
        ["A card's value may not equal its position in the sequence, counting the first card as 1."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "H" if len(t) % 2 else c.rank > 6,
        [
            "The 1st, 3rd, 5th, etc. cards must be higher than 6 (ace low); the "
            "ones in between must be hearts."
        ],
    ),
    Case(0, lambda c, t: (c.rank + len(t) + 1) % 3 == 0, ["Rank plus position (1-based) is divisible by 3."]),
    Case(
        0,
        lambda c, t: c.red == (len(t) > 0 and all((len(t) + 1) % k for k in range(2, len(t) + 1))),
        ["Cards in prime-numbered positions (2nd, 3rd, 5th, 7th, ...) are red; all the others are black."],
    ),
    Case(
        0,
        lambda c, t: not c.face or len(t) >= 4,
        ["Face cards are banned until four cards have been accepted; there is no other restriction."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= len(t) + 1,
        ["The nth card of the line must have a value of at least n (ace = 1)."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red if len(t) % 2 else c.red != t[-1].red,
        ["At even positions keep the last card's colour, at odd positions change it. The starter is no. 1."],
    ),
    Case(
        0,
        lambda c, t: c.rank == 1 if (len(t) + 1) % 5 == 0 else c.rank != 13,
        ["When the position, counted from 1, is a multiple of five, play an ace; elsewhere, any non-king."],
    ),
    # Counts, already seen and running totals
    Case(
        0,
        lambda c, t: all(x.rank != c.rank for x in t),
        [
            "Once a rank has been accepted, it can't be used again.",
            "The value must be one that does not yet appear in the main line.",
        ],
    ),
    Case(
        3,
        lambda c, t: all(x.suit != c.suit for x in t[-3:]),
        ["Play a suit that is absent from the last three accepted cards."],
    ),
    Case(
        0,
        lambda c, t: sum(x.suit == c.suit for x in t) < 4,
        ["The line may contain no more than four cards of any one suit."],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 2 == 0,
        ["The running total of all accepted values, including the new card, must be even."],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 5 != 0,
        [
            "Keep a cumulative sum of the ranks in the line. You can't play a card "
            "that makes it a multiple of 5."
        ],
    ),
    Case(
        0,
        lambda c, t: sum(x.rank for x in t) + c.rank <= 100,
        ["A card is legal provided it doesn't take the line's total past 100 (A=1, J=11, Q=12, K=13)."],
    ),
    Case(
        0,
        lambda c, t: abs(sum(1 if x.red else -1 for x in [*t, c])) <= 2,
        ["After each play, the numbers of red and black cards in the line may differ by two at most."],
    ),
    Case(
        0,
        lambda c, t: c.even if sum(x.red for x in t) % 2 == 0 else not c.even,
        ["Count the red cards accepted so far. If the count is even (or zero) play even; if odd, play odd."],
    ),
    Case(
        0,
        lambda c, t: not c.face or sum(x.face for x in t) < 3,
        ["At most three face cards are accepted in the whole round; other cards are always fine."],
    ),
    Case(
        0,
        lambda c, t: all(sum(x.suit == c.suit for x in t) <= sum(x.suit == s for x in t) for s in "SHDC"),
        ["You must play the suit that has been accepted least often so far; if several tie, any of them."],
    ),
    Case(
        0,
        lambda c, t: sum(x.rank == c.rank for x in t) < 2,
        ["Each rank can appear twice in the line, but not a third time."],
    ),
    Case(
        1,
        lambda c, t: c.rank * len(t) >= sum(x.rank for x in t),
        ["The card's value must be no less than the average value of the cards already accepted."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "S" or any(x.suit == "H" for x in t),
        [
            "Spades can't be played until there is at least one heart in the line. "
            "Other suits are unrestricted."
        ],
    ),
    Case(
        4,
        lambda c, t: all(x.rank != c.rank for x in t[-4:]),
        ["A rank seen among the four most recent mainline cards is not allowed."],
    ),
    Case(
        3,
        lambda c, t: c.red != (sum(x.red for x in t[-3:]) >= 2),
        ["Find the majority colour of the last three cards and play the other one."],
    ),
    Case(
        0,
        lambda c, t: not c.red if sum(x.rank for x in t) % 2 else c.red,
        ["If the values already in the line add up to an odd number, play black; otherwise play red."],
    ),
    Case(
        0,
        lambda c, t: all((x.rank, x.red) != (c.rank, c.red) for x in t),
        ["No two accepted cards may have both the same rank and the same color."],
    ),
    Case(
        0,
        lambda c, t: all(c.rank > x.rank for x in t if x.suit == c.suit),
        ["A card must be higher than every card of its own suit accepted earlier (ace low)."],
    ),
]
