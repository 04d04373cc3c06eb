"""Wordings in the style of the descriptions in programs.

Model-written and model-labelled without sight of the grammar, then used to develop it.
"""

from math import gcd

from tests.referee.wordings.case import Case

CASES = [
    # Properties, sets, ranges
    Case(
        0,
        lambda c, t: c.red,
        [
            "Only red cards (hearts or diamonds) are accepted.",
            "Returns True if the card is red, False otherwise.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red,
        [
            "Card must be black (♠ or ♣).",
            "Accepts every black card, regardless of rank or of what was played before.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even,
        ["Even ranks only (2, 4, 6, 8, 10, Q).", "A card is valid iff its rank is even (rank % 2 == 0)."],
    ),
    Case(
        0,
        lambda c, t: not c.even,
        [
            "The card's value must be odd. Ace counts as 1, Jack as 11 and King as 13.",
            "Accept odd-ranked cards; reject even-ranked cards.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.prime,
        [
            "Rank must be a prime number (2, 3, 5, 7, 11, 13).",
            "Only prime-valued cards are legal. The ace is not considered prime.",
        ],
    ),
    Case(0, lambda c, t: not c.prime, ["Non-prime ranks only: A, 4, 6, 8, 9, 10, Q."]),
    Case(
        0,
        lambda c, t: c.face,
        ["Only face cards (J, Q, K) may be played.", "The card is a court card, i.e. a jack, queen or king."],
    ),
    Case(
        0,
        lambda c, t: not c.face,
        ["No face cards.", "Jacks, queens and kings are rejected; everything else is accepted."],
    ),
    Case(0, lambda c, t: c.suit == "S", ["Spades only, any rank.", "Checks that the card's suit is spades."]),
    Case(
        0,
        lambda c, t: c.suit != "D",
        ["Any suit except diamonds.", "A card is accepted unless it is a diamond."],
    ),
    Case(
        0,
        lambda c, t: c.suit in "HC",
        ["Suit must be hearts or clubs.", "The suit of the card belongs to the set {Hearts, Clubs}."],
    ),
    Case(0, lambda c, t: c.suit in "SD", ["Spades and diamonds are allowed, hearts and clubs are not."]),
    Case(0, lambda c, t: c.rank <= 7, ["Low cards only (A-7).", "Rank is at most 7, with aces low."]),
    Case(
        0,
        lambda c, t: c.rank >= 8,
        ["Only high cards (rank >= 8) are accepted.", "The card must be an 8 or higher (Ace = 1)."],
    ),
    Case(
        0,
        lambda c, t: 5 <= c.rank <= 9,
        ["Rank between 5 and 9 inclusive.", "Accepts cards whose value lies in the range [5, 9]."],
    ),
    Case(
        0,
        lambda c, t: 3 < c.rank < 11,
        ["The rank must be strictly greater than 3 and strictly less than 11.", "Valid when 3 < rank < 11."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 3 or c.rank >= 11,
        [
            "Extreme ranks only: ace to 3, or jack to king.",
            "Cards ranked 4 through 10 are rejected. All others are accepted.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 2, 3, 5, 8, 13),
        [
            "Rank is a Fibonacci number (1, 2, 3, 5, 8, 13).",
            "Only cards whose value appears in the Fibonacci sequence are accepted.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 4, 9),
        ["The rank must be a perfect square.", "Square ranks only (A, 4, 9), in any suit."],
    ),
    Case(0, lambda c, t: c.rank in (1, 2, 4, 8), ["Card value is a power of two (1, 2, 4 or 8)."]),
    Case(
        0,
        lambda c, t: c.rank in (2, 5, 9, 12),
        ["Allowed ranks: 2, 5, 9, Q.", "Only twos, fives, nines and queens are playable."],
    ),
    Case(
        0,
        lambda c, t: c.rank not in (7, 13),
        ["Every card is legal except sevens and kings.", "The card is neither a 7 nor a King."],
    ),
    Case(0, lambda c, t: c.face or c.rank == 1, ["Aces and face cards only."]),
    Case(0, lambda c, t: 2 <= c.rank <= 10, ["Number cards only (2-10); no aces, no face cards."]),
    Case(
        0,
        lambda c, t: c.red and c.even,
        [
            "Card must be red AND have an even rank.",
            "Even-valued hearts and diamonds are the only cards accepted.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red and c.face,
        ["Black face cards only.", "Accepts the J, Q and K of spades and clubs and nothing else."],
    ),
    Case(
        0,
        lambda c, t: c.red or c.face,
        [
            "The card is red or a face card (or both).",
            "A play is legal if at least one of the following holds: the card is red; it is a face card.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red != c.even,
        ["Red XOR even.", "Exactly one of these must be true: the card is red, the rank is even."],
    ),
    Case(
        0,
        lambda c, t: c.red == c.even,
        ["Red cards must be even and black cards must be odd.", "Accept (red and even) or (black and odd)."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 6 if c.red else c.rank >= 7,
        [
            "Low red cards (1-6) or high black cards (7-13).",
            "Red cards are accepted up to rank 6, black cards from rank 7 upward.",
        ],
    ),
    Case(0, lambda c, t: c.suit == "H" and c.rank < 10, ["Hearts with a rank below 10 (ace low)."]),
    Case(
        0,
        lambda c, t: c.suit == "C" or c.prime,
        ["Any club, or any card with a prime rank.", "True when the suit is clubs or the rank is prime."],
    ),
    Case(
        0,
        lambda c, t: not (c.red and c.face),
        ["Everything but red face cards.", "A card is rejected only if it is both red and a face card."],
    ),
    Case(
        0,
        lambda c, t: not c.even and not c.face,
        ["Odd cards that are not face cards (A, 3, 5, 7, 9).", "Rank must be odd and less than 10."],
    ),
    Case(0, lambda c, t: not c.red and c.prime, ["The card must be a spade or club whose rank is prime."]),
    Case(
        0,
        lambda c, t: c.suit != "S" and c.rank > 4,
        [
            "Non-spades with value greater than 4 (A=1).",
            "Two conditions must both hold: the suit is not spades, and the rank is 5-13.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red or c.rank == 1,
        [
            "All red cards are accepted, plus the two black aces.",
            "Black cards are rejected unless they are aces; red cards always pass.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red and (c.rank, c.suit) != (12, "S"),
        ["Any black card other than the queen of spades."],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "H" and not c.even) or (c.suit == "S" and c.even),
        [
            "Odd hearts or even spades.",
            "Hearts are valid with odd ranks and spades with even ranks. Diamonds and clubs are never valid.",
        ],
    ),
    Case(
        0,
        lambda c, t: {"H": c.rank <= 4, "D": 5 <= c.rank <= 7, "C": 8 <= c.rank <= 10, "S": c.face}[c.suit],
        ["Each suit has its own allowed range: hearts A-4, diamonds 5-7, clubs 8-10, spades J-K."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 10,
        [
            "The card's numeric value has two digits (10, J=11, Q=12, K=13).",
            "Tens and face cards are accepted; all lower ranks, including the ace, are not.",
        ],
    ),
    Case(0, lambda c, t: c.rank in (4, 6, 8, 9, 10, 12), ["Composite ranks only (4, 6, 8, 9, 10, 12)."]),
    Case(
        0,
        lambda c, t: c.red and 4 <= c.rank <= 10,
        ["Red cards from 4 to 10, inclusive.", "Color: red. Rank: 4-10."],
    ),
    Case(0, lambda c, t: c.even or c.rank > 10, ["The rank is even or greater than 10 (A=1, K=13)."]),
    Case(
        0,
        lambda c, t: c.suit != "H" and not c.face,
        [
            "No hearts and no face cards.",
            "Reject the card if it is a heart or a face card; accept it otherwise.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.face == (not c.red),
        [
            "Face cards must be black, and all other cards must be red.",
            "The card is black if and only if it is a face card.",
        ],
    ),
    Case(0, lambda c, t: c.suit == "D" and c.even, ["Only diamonds of even rank satisfy the rule."]),
    Case(0, lambda c, t: c.prime and not c.even, ["Odd primes only (3, 5, 7, J, K). Suit is ignored."]),
    Case(0, lambda c, t: c.suit == "S" or c.rank == 12, ["Card is a spade or a queen of any suit."]),
    Case(
        0,
        lambda c, t: not c.red and c.rank <= 9,
        ["Black suit, rank no higher than 9 (aces are low).", "card.color == black and card.rank <= 9"],
    ),
    Case(0, lambda c, t: c.rank in (1, 3, 6, 10), ["Triangular-number ranks (1, 3, 6, 10) are accepted."]),
    Case(
        0,
        lambda c, t: c.suit in "HS" and c.rank >= 6,
        ["The card has to be a heart or a spade, and its rank has to be at least 6 (Ace = 1)."],
    ),
    Case(0, lambda c, t: 2 <= c.rank <= 5 or 9 <= c.rank <= 12, ["Rank in 2..5 or 9..12 (inclusive)."]),
    Case(
        0,
        lambda c, t: c.even and c.suit != "C",
        ["Only even cards are accepted, and they must not be clubs."],
    ),
    Case(0, lambda c, t: c.rank != 1, ["Aces are the only cards that cannot be played."]),
    Case(
        0,
        lambda c, t: sum((c.red, c.even, c.face)) >= 2,
        ["The card must have at least two of these three properties: red, even rank, face card."],
    ),
    Case(0, lambda c, t: c.rank in (1, 13), ["Only the lowest and highest ranks (Ace and King) pass."]),
    # Comparison with earlier cards
    Case(
        1,
        lambda c, t: c.red != t[-1].red,
        [
            "Each card must be the opposite color of the previous card.",
            "No two consecutive cards may share a color.",
            "Color differs from that of the last accepted card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red,
        [
            "Same color as the previous card.",
            "The new card's colour must match the colour of the top card of the mainline.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit,
        [
            "Follow the suit of the last card.",
            "Returns True when the candidate and the previous card have the same suit.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit,
        [
            "The suit must change on every play.",
            "A card may not be of the same suit as the card immediately before it.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank,
        [
            "Rank must be strictly higher than the previous card's rank (A=1, K=13).",
            "Strictly increasing ranks, ace low.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank,
        [
            "Ranks are non-decreasing: each card is >= the one before.",
            "Play a card of equal or higher value than the last accepted card.",
        ],
    ),
    Case(1, lambda c, t: c.rank < t[-1].rank, ["Each card is lower in rank than its predecessor."]),
    Case(
        1,
        lambda c, t: c.rank <= t[-1].rank,
        ["The rank may not exceed the rank of the preceding card.", "current rank ≤ previous rank"],
    ),
    Case(
        1,
        lambda c, t: c.rank != t[-1].rank,
        [
            "Adjacent cards must have different ranks.",
            "Any card is accepted as long as it does not repeat the previous card's rank.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even != t[-1].even,
        [
            "Parity must differ from the previous card (odd after even, even after odd).",
            "The card's rank has the opposite parity to the last card's rank.",
        ],
    ),
    Case(1, lambda c, t: c.even == t[-1].even, ["Same parity as the last card (both even or both odd)."]),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == t[-1].rank,
        [
            "Match the previous card by suit or by rank.",
            "The card must share its suit or its rank with the most recently accepted card.",
            "Legal if same suit OR same value as the last card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.rank == t[-1].rank,
        [
            "The card matches the last card in color or in number.",
            "A change of color is allowed only when the rank is the same as the previous card's.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.rank != t[-1].rank,
        [
            "Both suit and rank must differ from the previous card.",
            "The card shares neither suit nor rank with the card before it.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.rank > t[-1].rank,
        [
            "Opposite color and higher rank than the previous card.",
            "Relative to the last card, the color must switch and the rank must go up.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank > t[-1].rank,
        [
            "Either follow suit or play a higher rank than the last card (both is fine).",
            "Accepted if it has the previous card's suit or outranks the previous card (ace low).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red and c.suit != t[-1].suit,
        [
            "Same color as the previous card but a different suit.",
            "The card must come from the other suit of the same color as the last card.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) != (c.even == t[-1].even),
        [
            "The card matches the previous card in exactly one of color and parity.",
            "Same color or same parity as the last card, but not both.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.even != t[-1].even,
        ["Color and parity both flip from one card to the next."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.even == t[-1].even,
        ["Must have at least one of color or parity in common with the preceding card."],
    ),
    Case(
        1,
        lambda c, t: c.face != t[-1].face,
        [
            "Exactly one of the new card and the previous card must be a face card.",
            "Face status (J/Q/K or not) must be different from the previous card's.",
        ],
    ),
    Case(
        1,
        lambda c, t: not (c.face and t[-1].face),
        ["A face card cannot be played directly after another face card.", "No two face cards in a row."],
    ),
    Case(1, lambda c, t: not (c.red and t[-1].red), ["Red may not follow red; all other plays are legal."]),
    Case(
        1, lambda c, t: c.prime != t[-1].prime, ["A prime rank must follow a non-prime rank, and vice versa."]
    ),
    Case(
        1,
        lambda c, t: (c.rank >= 8) == (t[-1].rank >= 8),
        ["The card must be in the same half as the previous card (low = A-7, high = 8-K)."],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-2].red,
        [
            "Same color as the card two positions back.",
            "The color must match that of the second-to-last accepted card.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.suit not in (t[-1].suit, t[-2].suit),
        [
            "The suit must differ from the suits of both of the last two cards.",
            "A card is rejected if its suit appears among the previous two accepted cards.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.rank > t[-2].rank,
        ["Rank is greater than the rank of the card before the previous one."],
    ),
    Case(
        2,
        lambda c, t: min(t[-1].rank, t[-2].rank) <= c.rank <= max(t[-1].rank, t[-2].rank),
        ["The rank must lie between the ranks of the last two cards, inclusive."],
    ),
    Case(
        2,
        lambda c, t: c.rank > min(t[-1].rank, t[-2].rank),
        ["Must be higher than at least one of the two most recent cards."],
    ),
    Case(3, lambda c, t: c.suit == t[-3].suit, ["Card n must have the same suit as card n-3."]),
    Case(
        1,
        lambda c, t: c.red == t[0].red,
        [
            "Every card must be the same color as the first card in the line.",
            "Color matches the starter card.",
        ],
    ),
    Case(1, lambda c, t: c.suit != t[0].suit, ["The suit of the first card may not be played again."]),
    Case(1, lambda c, t: c.rank >= t[0].rank, ["Rank is at least that of the first accepted card."]),
    Case(
        1,
        lambda c, t: "CDHS".index(c.suit) >= "CDHS".index(t[-1].suit),
        ["Suit must be equal to or higher than the previous suit, where clubs < diamonds < hearts < spades."],
    ),
    Case(
        1,
        lambda c, t: c.rank == 1 or c.suit == t[-1].suit,
        ["Same suit as the previous card, except that aces can be played on anything."],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.even == t[-1].even,
        ["Different suit, same parity, compared with the last card played."],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank or c.red != t[-1].red,
        ["A card is valid if it is lower than the previous card or differs from it in color."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - 2) % 13 >= (t[-1].rank - 2) % 13,
        ["Rank must be equal to or above the previous rank, with aces high (2 lowest, A highest)."],
    ),
    Case(2, lambda c, t: c.even != t[-2].even, ["Parity is opposite to that of the card two plays ago."]),
    Case(
        3,
        lambda c, t: all(c.rank != x.rank for x in t[-3:]),
        ["The rank must not match any of the last three accepted cards."],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-1].red and c.suit != t[-2].suit,
        ["Same color as the last card, and a different suit from the second-to-last card."],
    ),
    # If / otherwise
    Case(
        1,
        lambda c, t: c.even if t[-1].red else not c.even,
        [
            "If the previous card is red, play an even card; otherwise play an odd card.",
            "After red: even rank. After black: odd rank.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red if t[-1].even else not c.red,
        [
            "If the last card's rank is even, the next card must be red. If it is odd, the next must be"
            " black.",
            "Previous even -> red; previous odd -> black.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if t[-1].red else c.rank < t[-1].rank,
        [
            "Go higher after a red card and lower after a black card. Equal ranks are rejected.",
            "If the previous card was red the rank must increase, else it must decrease.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank if not c.red else c.rank <= t[-1].rank,
        ["A black card must be >= the previous rank; a red card must be <= the previous rank."],
    ),
    Case(
        1,
        lambda c, t: not c.red if t[-1].face else c.red,
        [
            "Face cards must be followed by a black card, all other cards by a red card.",
            "Play black when the last card is a J, Q or K; otherwise play red.",
        ],
    ),
    Case(
        1,
        lambda c, t: not t[-1].face or c.suit == t[-1].suit,
        [
            "If the previous card is a face card, the next card must have the same suit.",
            "After a face card you must follow suit. After any other card there is no restriction.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= 8 if t[-1].rank <= 7 else c.rank <= 7,
        ["If the last card is low (1-7), the next must be high (8-13), and vice versa."],
    ),
    Case(
        1,
        lambda c, t: c.suit in "HS" if t[-1].rank > 6 else c.suit in "DC",
        [
            "If the previous rank is above 6, play a heart or spade; if not, play a diamond or club.",
            "Last card 7-K: hearts or spades. Last card A-6: diamonds or clubs.",
        ],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit != "S" or c.red,
        [
            "A spade must be followed by a red card.",
            "Whenever the last accepted card is a spade, only red cards are legal; otherwise any card is.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red if t[-1].even else c.red != t[-1].red,
        [
            "Keep the color after an even card, switch color after an odd card.",
            "If the previous rank is even the colors must match; otherwise they must differ.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if c.suit == t[-1].suit else c.rank < t[-1].rank,
        ["If the card has the same suit as the previous one it must be higher; otherwise it must be lower."],
    ),
    Case(
        1,
        lambda c, t: c.suit == "H" if t[-1].prime else c.suit != "H",
        ["When the previous rank is prime, a heart is required. Otherwise, any suit but hearts."],
    ),
    Case(
        1,
        lambda c, t: {"H": c.even, "D": not c.even, "C": c.red, "S": not c.red}[t[-1].suit],
        [
            "Depends on the previous suit: hearts -> even, diamonds -> odd, clubs -> red, spades -> black.",
            "After ♥ play an even rank, after ♦ an odd rank, after ♣ a red card, after ♠ a black card.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.prime if c.red else c.rank > 8,
        ["If the card is red its rank must be prime; if it is black its rank must be greater than 8."],
    ),
    Case(
        0,
        lambda c, t: not c.face or c.suit == "D",
        ["If the card is a face card, it must be a diamond. Other cards are unrestricted."],
    ),
    Case(
        2,
        lambda c, t: c.red != t[-1].red if t[-1].red == t[-2].red else c.red == t[-1].red,
        ["If the last two cards have the same color, change color; otherwise repeat the last card's color."],
    ),
    Case(
        2,
        lambda c, t: c.even if t[-1].suit == t[-2].suit else not c.even,
        ["Play an even card if the previous two cards share a suit, and an odd card if they do not."],
    ),
    Case(
        2,
        lambda c, t: c.red if t[-1].rank > t[-2].rank else not c.red,
        ["If the last card was higher than the one before it, play red. Otherwise play black."],
    ),
    Case(
        1,
        lambda c, t: t[-1].rank == 13 or c.rank > t[-1].rank,
        [
            "Play a higher rank than the last card, unless the last card is a king, in which case anything"
            " goes.",
            "Ranks must strictly increase (ace low); after a King, any card is accepted.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if t[-1].red else c.even == t[-1].even,
        ["On a red card, match its suit. On a black card, match its parity."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= 5 if t[-1].face else c.red != t[-1].red,
        ["If the previous card is a face card, the rank must be 5 or less; else the color must change."],
    ),
    Case(
        1,
        lambda c, t: c.red if t[-1].rank <= 4 else not c.red if t[-1].rank <= 9 else c.even,
        ["Previous rank 1-4: play red. 5-9: play black. 10-13: play an even card."],
    ),
    Case(
        1,
        lambda c, t: c.face if t[-1].red and t[-1].even else not c.face,
        ["If the last card is both red and even, a face card must follow; otherwise a non-face card."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.rank > t[-1].rank,
        ["If the color changes from the previous card, the rank must increase."],
    ),
    Case(
        1,
        lambda c, t: c.rank < 7 if not t[-1].red else c.rank >= 7,
        [
            "A black card is followed by a rank below 7, a red card by a rank of 7 or more (A=1).",
            "If prev is black then rank < 7, else rank >= 7.",
        ],
    ),
    Case(1, lambda c, t: t[-1].rank != 1 or not c.red, ["Only a black card may follow an ace."]),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit if not t[-1].even else c.rank <= t[-1].rank,
        ["Following an odd card the suit must change; following an even card the rank must not go up."],
    ),
    Case(
        2,
        lambda c, t: not c.even if t[-2].red else c.even,
        ["If the card two back is red, the rank must be odd; otherwise it must be even."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= 5 if t[0].red else c.rank <= 9,
        ["If the first card of the line is red, ranks 5-13 are accepted; otherwise ranks 1-9 are."],
    ),
    Case(
        1,
        lambda c, t: not c.face if t[-1].suit in "HC" else not c.red,
        ["When the last card is a heart or a club, play a non-face card. In all other cases play black."],
    ),
    Case(
        1,
        lambda c, t: c.red == (c.rank > t[-1].rank),
        ["The card must be red if it is higher than the previous card, and black if it is equal or lower."],
    ),
    Case(
        2,
        lambda c, t: not (t[-1].red and t[-2].red) or c.suit == "C",
        ["If the two most recent cards are both red, the next card has to be a club."],
    ),
    # Differences, wrap-around, cycles
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) == 1,
        [
            "Rank is exactly one above or one below the previous rank (no wrap-around).",
            "|rank - previous rank| = 1",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 2,
        [
            "The rank must be within 2 of the previous card's rank (equal is allowed).",
            "Absolute rank difference from the last card is at most 2.",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) >= 4,
        [
            "Consecutive cards must be at least 4 ranks apart.",
            "Rejects any card whose rank differs from the previous rank by 3 or less.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank == t[-1].rank % 13 + 1,
        [
            "Each card is exactly one rank higher than the last, wrapping from King to Ace.",
            "Count up by one: A, 2, 3, ..., K, then back to A. The line may start on any rank.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 2, 3),
        [
            "The card must be 1, 2 or 3 ranks above the previous card, with wrap-around (K -> A).",
            "Rank advances by 1 to 3 steps, modulo 13.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 12),
        ["Rank must be adjacent to the previous rank. King and Ace count as adjacent."],
    ),
    Case(
        1,
        lambda c, t: (t[-1].rank - c.rank) % 13 == 2,
        ["Each rank is two lower than the one before, wrapping around (2 -> K, A -> Q)."],
    ),
    Case(
        1,
        lambda c, t: c.suit == "SHDC"[("SHDC".index(t[-1].suit) + 1) % 4],
        [
            "Suits follow the cycle spades -> hearts -> diamonds -> clubs -> spades.",
            "The suit must be the successor of the previous suit in the cyclic order ♠, ♥, ♦, ♣.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == "CDHS"[("CDHS".index(t[-1].suit) + 1) % 4],
        [
            "Suit rotation: clubs, diamonds, hearts, spades, then clubs again. Any suit may start.",
            "Diamonds follow clubs, hearts follow diamonds, spades follow hearts, and clubs follow spades.",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 3, 5, 7, 11),
        ["The absolute difference between this rank and the previous rank is a prime number."],
    ),
    Case(
        1,
        lambda c, t: 2 <= abs(c.rank - t[-1].rank) <= 5,
        ["The gap to the previous rank must be between 2 and 5 inclusive, in either direction."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 2 == 1,
        ["The difference in rank from the last card must be odd."],
    ),
    Case(
        1,
        lambda c, t: min((c.rank - t[-1].rank) % 13, (t[-1].rank - c.rank) % 13) <= 3,
        ["Circular distance to the previous rank is at most 3 (ranks wrap, so K and A are 1 apart)."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or abs(c.rank - t[-1].rank) == 2,
        ["Same suit as the last card, or a rank exactly 2 away from it."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank - 3,
        ["The rank may rise by any amount or stay the same, but may not drop by more than 3."],
    ),
    Case(
        2,
        lambda c, t: abs(c.rank - t[-1].rank) != abs(t[-1].rank - t[-2].rank),
        ["The absolute rank difference must not equal the absolute difference between the last two cards."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and abs(c.rank - t[-1].rank) <= 3,
        ["Opposite color to the previous card and no more than three ranks away from it."],
    ),
    # Patterns and start clauses
    Case(
        1,
        lambda c, t: c.red != t[-1].red,
        [
            "Colors alternate between red and black. The first card may be either color.",
            "Alternating colors. If the mainline is empty, any card is accepted.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red != t[-1].red if t else c.red,
        [
            "Alternate red and black, starting with red.",
            "The first card must be red. Each later card must differ in color from the one before.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even != t[-1].even if t else not c.even,
        ["Ranks alternate odd, even, odd, even. The line must open with an odd card."],
    ),
    Case(
        1,
        lambda c, t: c.even != t[-1].even,
        ["Even and odd ranks alternate; any card can start the sequence."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 < 2),
        [
            "Colors repeat in the pattern red, red, black, black, beginning at the first card.",
            "Two reds, then two blacks, and so on (RRBBRRBB...). The line starts with the two reds.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 3 == 2),
        ["The line follows the repeating pattern black, black, red from position 1."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "HCDS"[len(t) % 4],
        ["Suits repeat in the order hearts, clubs, diamonds, spades. The first card must be a heart."],
    ),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 3 == 0),
        ["Parity pattern even-odd-odd, repeated, starting from the first card."],
    ),
    Case(
        1,
        lambda c, t: c.face != t[-1].face,
        ["Face cards and non-face cards alternate. Either kind may come first."],
    ),
    Case(
        1,
        lambda c, t: (c.rank >= 7) != (t[-1].rank >= 7),
        ["Alternate between low (A-6) and high (7-K) cards. The opening card is unrestricted."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if len(t) % 2 else c.rank < t[-1].rank,
        [
            "Ranks zigzag: the 2nd card is higher than the 1st, the 3rd lower than the 2nd, and so on.",
            "Ranks go strictly up and down in turn, with the first step going up.",
        ],
    ),
    Case(
        2,
        lambda c, t: not (c.red == t[-1].red == t[-2].red),
        [
            "Never three cards of the same color in a row.",
            "Runs of one color are limited to two cards. The first two cards are always accepted.",
        ],
    ),
    Case(
        2,
        lambda c, t: not (c.even == t[-1].even == t[-2].even),
        ["No three consecutive cards may all have the same parity."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= t[-1].rank if t else c.rank <= 5,
        ["Each rank is at least as high as the previous one. The first card must be 5 or lower (A=1)."],
    ),
    Case(
        0,
        lambda c, t: c.suit != t[-1].suit if t else c.suit == "S",
        ["Start with a spade; after that, each card must differ in suit from the previous card."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.even == t[-1].even,
        [
            "Match the suit or the parity of the previous card. The first card is always valid.",
            "Any card opens the line. Thereafter a card must share suit or parity with its predecessor.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if len(t) % 2 else c.suit != t[-1].suit,
        ["Suits come in pairs (cards 1-2, 3-4, ...), and each pair has a different suit from the last pair."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) // 3 % 2 == 1),
        ["Colors alternate in blocks of three, starting with three black cards."],
    ),
    Case(
        0,
        lambda c, t: abs(c.rank - t[-1].rank) <= 4 if t else not c.face,
        ["Rank differs from the previous card by at most 4. The first card must be a non-face card."],
    ),
    Case(
        2,
        lambda c, t: c.suit == t[-2].suit,
        ["The first two cards are free. From the third on, the suit must equal the suit two cards earlier."],
    ),
    # Sums, products, multiples
    Case(
        0, lambda c, t: c.rank % 3 == 0, ["Rank is divisible by 3.", "Multiples of three only (3, 6, 9, Q)."]
    ),
    Case(0, lambda c, t: c.rank % 4 != 0, ["The card's value must not be a multiple of 4."]),
    Case(
        0,
        lambda c, t: c.rank % 3 == 1,
        [
            "Rank mod 3 equals 1.",
            "Accepts ranks that leave a remainder of 1 when divided by 3 (A, 4, 7, 10, K).",
        ],
    ),
    Case(0, lambda c, t: c.rank % 2 == 0 or c.rank % 5 == 0, ["The rank is a multiple of 2 or of 5."]),
    Case(0, lambda c, t: 12 % c.rank == 0, ["The rank must be a divisor of 12."]),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 2 == 0,
        ["The sum of the card's rank and the previous card's rank must be even."],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 3 == 0,
        [
            "Each pair of consecutive ranks adds up to a multiple of 3.",
            "(previous rank + current rank) % 3 == 0",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank in (2, 3, 5, 7, 11, 13, 17, 19, 23),
        ["This card and the last card must sum to a prime (A=1, J=11, Q=12, K=13)."],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank <= 15,
        [
            "The combined value of the new card and the previous card may not exceed 15.",
            "Sum of any two adjacent ranks is 15 or less.",
        ],
    ),
    Case(1, lambda c, t: c.rank + t[-1].rank > 12, ["Current rank plus previous rank is greater than 12."]),
    Case(
        1,
        lambda c, t: 10 <= c.rank + t[-1].rank <= 18,
        ["Added to the previous rank, the card's rank must give a total from 10 to 18 inclusive."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank % 2 == 0,
        ["The product of the current and previous ranks is even."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank < 50,
        ["Multiplying the card's rank by the last card's rank must give less than 50."],
    ),
    Case(
        1,
        lambda c, t: c.rank % t[-1].rank == 0 or t[-1].rank % c.rank == 0,
        [
            "The rank must be a multiple or a factor of the previous rank.",
            "Of two consecutive cards, one rank must divide the other.",
        ],
    ),
    Case(
        1,
        lambda c, t: gcd(c.rank, t[-1].rank) == 1,
        [
            "Rank is coprime with the previous rank (gcd = 1).",
            "Neighbouring ranks have no common factor greater than 1.",
        ],
    ),
    Case(
        1, lambda c, t: c.rank % 4 == t[-1].rank % 4, ["The rank is congruent to the previous rank modulo 4."]
    ),
    Case(
        2,
        lambda c, t: (c.rank + t[-1].rank + t[-2].rank) % 2 == 1,
        ["The ranks of the new card and the two cards before it must have an odd sum."],
    ),
    Case(
        2,
        lambda c, t: c.rank == (t[-1].rank + t[-2].rank - 1) % 13 + 1,
        ["Rank equals the sum of the previous two ranks, subtracting 13 if that sum is over 13."],
    ),
    Case(
        2,
        lambda c, t: c.rank < t[-1].rank + t[-2].rank,
        ["The card's value is less than the sum of the last two accepted cards' values."],
    ),
    Case(1, lambda c, t: c.rank <= 2 * t[-1].rank, ["Rank is at most double the previous rank."]),
    # Position
    Case(
        0,
        lambda c, t: c.red == (len(t) % 2 == 1),
        [
            "Black cards in odd positions, red cards in even positions (1-indexed).",
            "The 1st, 3rd, 5th, ... cards must be black; the 2nd, 4th, 6th, ... must be red.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 2 == 1),
        [
            "The parity of the rank must match the parity of the card's position (first card = position 1).",
            "Rank plus 1-based position in the line must be even.",
        ],
    ),
    Case(
        0,
        lambda c, t: (len(t) + 1) % 3 != 0 or c.face,
        ["Every third card (positions 3, 6, 9, ...) must be a face card; other positions are free."],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "H") == ((len(t) + 1) % 4 == 0),
        ["Hearts are required at positions 4, 8, 12, ... and forbidden everywhere else."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 7 if len(t) % 2 == 0 else c.rank > 7,
        ["Counting from 1, odd positions take ranks A-7 and even positions take ranks 8-K."],
    ),
    Case(
        0,
        lambda c, t: c.red if len(t) < 5 else not c.red,
        [
            "The first five cards must be red and all later cards black.",
            "Red while the line has fewer than 5 cards, black from then on.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank >= len(t) + 1,
        ["The rank must be greater than or equal to the card's position in the line (starting at 1)."],
    ),
    Case(0, lambda c, t: c.rank != len(t) + 1, ["The n-th card of the line may not have rank n."]),
    Case(
        0,
        lambda c, t: c.suit in "SH" if len(t) % 2 == 0 else c.suit in "DC",
        ["Even indices (0-based) require a spade or heart; odd indices require a diamond or club."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red if len(t) % 2 else c.even == t[-1].even,
        ["At even positions match the previous color; at odd positions match the previous parity (1-based)."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 == (len(t) + 1) % 3,
        ["Rank mod 3 must equal position mod 3, with positions numbered from 1."],
    ),
    Case(
        0,
        lambda c, t: not c.face or len(t) >= 3,
        ["Face cards are not allowed in the first three positions."],
    ),
    Case(
        0,
        lambda c, t: c.prime if len(t) % 2 == 0 else not c.face,
        ["If the number of cards already accepted is even, play a prime; otherwise play a non-face card."],
    ),
    Case(
        0,
        lambda c, t: len(t) + 1 not in (2, 4, 7) or not c.red,
        ["The second, fourth and seventh cards must be black. Any card is fine elsewhere."],
    ),
    # Counts, already seen, running totals
    Case(
        0,
        lambda c, t: all(x.rank != c.rank for x in t),
        ["No rank may appear twice in the mainline.", "The card's rank must not have been accepted before."],
    ),
    Case(
        0,
        lambda c, t: all((x.rank, x.suit) != (c.rank, c.suit) for x in t),
        ["A card is rejected if the identical card (same rank and suit) is already in the line."],
    ),
    Case(
        1,
        lambda c, t: any(x.suit == c.suit or x.rank == c.rank for x in t),
        ["The card's suit or its rank must already appear somewhere in the line. The first card is exempt."],
    ),
    Case(
        0,
        lambda c, t: sum(x.suit == c.suit for x in t) < 4,
        [
            "Each suit may be used at most four times.",
            "Accepted only if fewer than 4 cards of this suit have been accepted so far.",
        ],
    ),
    Case(
        0,
        lambda c, t: sum(x.rank == c.rank for x in t) < 2,
        ["At most two cards of any one rank in the sequence."],
    ),
    Case(
        0,
        lambda c, t: not c.face or sum(x.face for x in t) < 3,
        [
            "The line may contain no more than three face cards in total.",
            "Once three face cards have been accepted, further face cards are rejected.",
        ],
    ),
    Case(
        0,
        lambda c, t: abs(sum(1 if x.red else -1 for x in [*t, c])) <= 2,
        ["After the play, the counts of red and black cards in the line must differ by at most 2."],
    ),
    Case(
        0,
        lambda c, t: sum(x.red == c.red for x in t) <= sum(x.red != c.red for x in t),
        ["Play the color that has appeared less often so far; on a tie, either color is accepted."],
    ),
    Case(
        0,
        lambda c, t: sum(x.suit == c.suit for x in t) == min(sum(x.suit == s for x in t) for s in "SHDC"),
        ["The suit must be the least-played of the four suits so far (any of them, if tied)."],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 2 == 0,
        ["The running total of ranks, including the new card, must be even."],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 5 != 0,
        [
            "Adding the card must not make the sum of all ranks in the line a multiple of 5.",
            "Cumulative rank sum (this card included) is never divisible by 5.",
        ],
    ),
    Case(
        0,
        lambda c, t: sum(x.rank for x in t) + c.rank <= 100,
        ["The total of all accepted ranks plus the card played must not exceed 100."],
    ),
    Case(
        0,
        lambda c, t: c.red == (sum(x.rank for x in t) % 2 == 0),
        ["If the sum of the ranks already in the line is even, play red; if it is odd, play black."],
    ),
    Case(
        0,
        lambda c, t: c.even == (sum(x.red for x in t) % 2 == 0),
        ["Play an even rank when the line holds an even number of red cards, otherwise an odd rank."],
    ),
    Case(
        1,
        lambda c, t: c.rank * len(t) >= sum(x.rank for x in t),
        ["Rank must be at least the average rank of all previously accepted cards."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= max(x.rank for x in t),
        ["The card may not be higher than the highest rank accepted so far."],
    ),
    Case(
        3,
        lambda c, t: c.red == (sum(x.red for x in t[-3:]) >= 2),
        ["The color must be the majority color of the last three accepted cards."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "S" or any(x.suit == "H" for x in t),
        ["Spades cannot be played until at least one heart is in the line."],
    ),
    Case(
        0,
        lambda c, t: sum(x.red for x in [*t, c]) >= sum(not x.red for x in [*t, c]),
        ["Black cards must never outnumber red cards in the line, counting the card being played."],
    ),
    Case(
        3,
        lambda c, t: sum(x.face for x in t[-3:]) + c.face <= 1,
        ["Among the new card and the three before it, at most one may be a face card."],
    ),
    Case(
        0,
        lambda c, t: c.rank > sum(x.suit == c.suit for x in t),
        ["The rank must be greater than the number of cards of the same suit already accepted."],
    ),
    Case(
        0,
        lambda c, t: all(c.rank > x.rank for x in [y for y in t if y.suit == c.suit][-1:]),
        ["Must be higher than the most recent card of the same suit. The first card of each suit is free."],
    ),
]
