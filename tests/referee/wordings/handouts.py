"""Wordings in the style of game instructions, handouts and rule libraries.

Model-written and model-labelled without sight of the grammar, then used to develop it.
"""

from math import gcd

from tests.referee.wordings.case import Case

CASES = [
    # Properties, sets, ranges
    Case(
        0,
        lambda c, t: not c.red,
        [
            "Only cards from the two black suits (clubs and spades) are accepted.",
            "Any black card is correct, whatever its value; any red card is wrong.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit != "D",
        [
            "Every suit is playable except diamonds.",
            "The card must be a heart, a club or a spade. Its rank does not matter.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit in "HC",
        [
            "Hearts and clubs are accepted; spades and diamonds are rejected.",
            "The suit of the card has to be either clubs or hearts.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.even,
        [
            "Only cards with an odd rank (A, 3, 5, 7, 9, J, K) may be played.",
            "Play odd cards only, counting the ace as 1, the jack as 11 and the king as 13.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.prime,
        [
            "The value of the card must be a prime number (2, 3, 5, 7, 11 or 13).",
            "Primes only. Jacks and kings count as primes, but aces do not.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.prime,
        ["A card is accepted exactly when its rank is not prime (A, 4, 6, 8, 9, 10, Q)."],
    ),
    Case(
        0,
        lambda c, t: not c.face,
        [
            "No picture cards (jacks, queens or kings) are allowed.",
            "Anything from ace through ten is fine, in any suit.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.face or c.rank == 1,
        [
            "Only court cards and aces are accepted.",
            "The card must show a letter (A, J, Q or K) rather than a number.",
        ],
    ),
    Case(
        0,
        lambda c, t: 4 <= c.rank <= 9,
        [
            "The rank must lie between 4 and 9, inclusive.",
            "Cards higher than three but lower than ten are correct.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 6,
        [
            "Only low cards (ace to six) can be added to the line.",
            "The card's value may not exceed 6 (ace = 1).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 9,
        [
            "Play a nine or higher. Aces are low.",
            "A card is valid if and only if its rank is at least 9 (9, 10, J, Q, K).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 3 or c.rank >= 11,
        [
            "Only the three lowest ranks (A, 2, 3) and the three highest ranks (J, Q, K) are accepted.",
            "Cards from 4 to 10 are rejected, and all the others are accepted.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red and c.even,
        [
            "The card must be both red and even (the queen counts as 12).",
            "Only even-ranked hearts and diamonds are accepted.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red and c.face,
        ["Only the jacks, queens and kings of the black suits are correct."],
    ),
    Case(
        0,
        lambda c, t: c.red or c.face,
        [
            "A card is accepted if it is red or a face card (or both).",
            "All red cards are playable, but a black card is playable only if it is a jack, queen or king.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red != c.even,
        [
            "Red cards must be odd and black cards must be even.",
            "The card must be either red or even, but not both.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 8 if c.red else c.rank <= 7,
        [
            "Accept high red cards (8 through king) and low black cards (ace through 7).",
            "Hearts and diamonds have to be above seven; clubs and spades have to be seven or below.",
        ],
    ),
    Case(0, lambda c, t: c.rank in (1, 4, 9), ["The rank must be a perfect square (ace, four or nine)."]),
    Case(
        0,
        lambda c, t: c.rank in (1, 2, 3, 5, 8, 13),
        [
            "Only cards whose value is a Fibonacci number (1, 2, 3, 5, 8, 13) are accepted.",
            "The playable ranks are ace, two, three, five, eight and king.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 2, 4, 8),
        ["The value on the card is a power of two, with the ace counting as 1."],
    ),
    Case(
        0,
        lambda c, t: c.rank in (4, 6, 8, 9, 10, 12),
        ["Cards must have a composite value (the ace is neither prime nor composite)."],
    ),
    Case(
        0,
        lambda c, t: c.rank not in (2, 7, 12),
        [
            "Twos, sevens and queens are never accepted; everything else is.",
            "Any card other than a 2, a 7 or a queen may be played.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "S" or c.rank == 1,
        [
            "Play a spade, or an ace of any suit.",
            "Spades are always right. In the other three suits, only the ace is right.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "H" and c.rank < 10,
        ["The card must be a heart with a rank below 10 (ace = 1)."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "C" and not c.face,
        [
            "The card can be neither a club nor a face card.",
            "Only non-face cards (A-10) in spades, hearts or diamonds are accepted.",
        ],
    ),
    Case(
        0,
        lambda c, t: not (c.red and c.face),
        [
            "All cards are legal apart from red face cards.",
            "A card is rejected only when it is a jack, queen or king of hearts or diamonds, and then"
            " always.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even and not c.face,
        ["Only even number cards (2, 4, 6, 8, 10) are accepted; face cards are always rejected."],
    ),
    Case(
        0,
        lambda c, t: c.prime and not c.red,
        ["The card must belong to a black suit and have a prime rank (J = 11, K = 13)."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "D" or c.prime,
        ["A card is good if at least one of these is true: it is a diamond, or its rank is prime."],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "H" and c.even) or (c.suit == "S" and not c.even),
        [
            "Only even hearts and odd spades are accepted.",
            "Hearts must have an even rank and spades an odd rank. Clubs and diamonds are never accepted.",
        ],
    ),
    Case(
        0, lambda c, t: c.rank >= 10, ["The card's value must have two digits (10, J = 11, Q = 12, K = 13)."]
    ),
    Case(
        0,
        lambda c, t: c.red and 5 <= c.rank <= 10,
        [
            "Accepted cards are red and have a rank in the range 5-10.",
            "Play a heart or a diamond no lower than five and no higher than ten.",
        ],
    ),
    Case(
        0,
        lambda c, t: not (c.rank == 12 and c.suit == "S") and c.suit != "H",
        ["Hearts and the queen of spades are forbidden. Any other card may be played."],
    ),
    Case(
        0,
        lambda c, t: not c.even and c.rank > 4,
        [
            "The rank has to be an odd number greater than 4.",
            "Fives, sevens, nines, jacks and kings are in; all other cards are out.",
        ],
    ),
    Case(
        0,
        lambda c, t: 2 <= c.rank <= 4 or 8 <= c.rank <= 10,
        ["The rank must fall in one of two ranges: 2 to 4 or 8 to 10."],
    ),
    Case(
        0,
        lambda c, t: c.rank not in (6, 7, 8),
        [
            "Middle cards (6, 7 and 8) cannot be played.",
            "The card's value must be less than 6 or greater than 8.",
        ],
    ),
    Case(
        0,
        lambda c, t: (c.red and c.rank == 13) or (not c.red and c.rank <= 5),
        ["Red kings are accepted, and so are black cards from ace to five. Nothing else is."],
    ),
    Case(
        0,
        lambda c, t: c.face == (c.suit == "C"),
        ["Clubs must be face cards, and cards of the other suits must not be face cards."],
    ),
    Case(
        0,
        lambda c, t: not c.red and c.rank != 13,
        [
            "Black cards are correct unless they are kings. Red cards are never correct.",
            "Any club or spade, with the exception of the two black kings.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank <= {"C": 3, "D": 6, "H": 9, "S": 12}[c.suit],
        ["Each suit has its own maximum rank: 3 for clubs, 6 for diamonds, 9 for hearts and 12 for spades."],
    ),
    Case(
        0,
        lambda c, t: c.even or c.face,
        ["Even ranks and face cards are accepted, so only A, 3, 5, 7 and 9 are rejected."],
    ),
    Case(
        0,
        lambda c, t: c.suit in "SD" and c.rank <= 8,
        ["The card must be a spade or a diamond, and its rank must be 8 or less (aces low)."],
    ),
    Case(0, lambda c, t: c.prime and not c.even, ["Only odd primes are accepted (3, 5, 7, jack, king)."]),
    Case(
        0,
        lambda c, t: c.red == c.face,
        [
            "Picture cards have to be red, while all the other cards have to be black.",
            "The accepted cards are the red face cards together with the black non-face cards.",
        ],
    ),
    Case(
        0, lambda c, t: c.rank in (1, 3, 6, 10), ["The card's value is a triangular number: 1, 3, 6 or 10."]
    ),
    Case(
        0,
        lambda c, t: c.rank != 1 and not c.face,
        ["Only number cards from 2 to 10 count as correct (no aces and no court cards)."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "H" or c.rank < 5,
        ["Unless it is a heart, the card must be lower than 5 (ace = 1)."],
    ),
    Case(
        0,
        lambda c, t: not c.red and not c.even and not c.face,
        ["Three conditions must all hold: the card is black, its rank is odd, and it is not a face card."],
    ),
    # Comparison with earlier cards
    Case(
        1,
        lambda c, t: c.red != t[-1].red,
        [
            "Each card must be the opposite color from the card before it. Any card may start the line.",
            "Never put red on red or black on black.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit,
        [
            "The suit must change with every card played.",
            "No two consecutive cards may share a suit. The first card can be anything.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank,
        ["Each card must have a strictly higher rank than the previous card (ace low, king high)."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= t[-1].rank,
        [
            "The rank must be less than or equal to that of the last accepted card. Any first card is valid.",
            "Values may stay the same or go down, but they may never go up (ace = 1).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == t[-1].rank,
        [
            "Match the last card in either suit or rank.",
            "The card played must follow suit or else have the same value as the last correct card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.rank == t[-1].rank,
        [
            "A card is accepted if it has the same color or the same number as the most recent card in "
            "the line."
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.rank != t[-1].rank,
        [
            "The new card must differ from the previous one in both suit and rank.",
            "Neighbouring cards may have neither the same suit nor the same value.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even != t[-1].even,
        [
            "The parity (odd/even) of the rank must differ from that of the preceding card.",
            "Follow an odd card with an even one, and an even card with an odd one.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].even and c.red != t[-1].red,
        [
            "Keep the parity of the previous card but switch its color.",
            "Each card has the same parity as the last card and a different colour. The opening card is"
            " free.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) != (c.even == t[-1].even),
        [
            "The card must match the previous card in exactly one of color and parity.",
            "Change either the colour or the parity of the last card, but not both.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red and c.suit != t[-1].suit,
        ["Play the other suit of the same color as the last card."],
    ),
    Case(
        1,
        lambda c, t: c.face != t[-1].face,
        ["Of any two adjacent cards, exactly one must be a face card (J, Q, K)."],
    ),
    Case(
        1,
        lambda c, t: not (c.face and t[-1].face),
        [
            "A face card may not be played directly on another face card.",
            "Two court cards in a row are not allowed; anything else goes.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank or c.suit == t[-1].suit,
        [
            "The card must either outrank the previous card (aces low) or be of the same suit.",
            "You can always follow suit. To change suit, you must play a higher value than the last card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank and c.red != t[-1].red,
        ["Each card must be lower than the one before it and of the opposite color (ace = 1)."],
    ),
    Case(
        2,
        lambda c, t: c.suit == t[-2].suit,
        [
            "The suit must match the suit of the card two places earlier. The first two cards are"
            " unrestricted.",
            "Play the same suit as the second-to-last accepted card.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.red != t[-2].red,
        ["The card's color must be the opposite of the color of the card before the previous one."],
    ),
    Case(
        2,
        lambda c, t: c.suit not in (t[-1].suit, t[-2].suit),
        [
            "The suit has to be different from the suits of both of the last two cards.",
            "You may not play a suit that appears among the two most recently accepted cards.",
        ],
    ),
    Case(
        2,
        lambda c, t: min(t[-1].rank, t[-2].rank) <= c.rank <= max(t[-1].rank, t[-2].rank),
        ["The rank must lie between the ranks of the previous two cards (endpoints included)."],
    ),
    Case(
        2,
        lambda c, t: c.rank > min(t[-1].rank, t[-2].rank),
        [
            "The card must be higher than at least one of the last two cards (ace low).",
            "Its value must exceed the smaller of the two preceding values. Any two cards may open the line.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[0].red,
        [
            "Every card must be the same color as the starter card.",
            "The first card fixes the colour, and all later cards have to match that colour.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[0].rank,
        ["No card may rank lower than the first card of the mainline (aces are low)."],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[0].suit and c.suit != t[-1].suit,
        ["The suit must differ from that of the first card and from that of the most recent card."],
    ),
    Case(
        3,
        lambda c, t: c.even == t[-3].even,
        ["Each card has the same parity as the card three positions before it. The first three are free."],
    ),
    Case(
        1,
        lambda c, t: c.prime != t[-1].prime,
        ["A prime rank must be followed by a non-prime rank, and vice versa (ace is not prime)."],
    ),
    Case(
        1,
        lambda c, t: (c.rank >= 8) != (t[-1].rank >= 8),
        [
            "Cards are either low (A-7) or high (8-K). Each card must be in the other group from the last"
            " one.",
            "High cards (8 and up) go on low cards (7 and under), and low cards go on high cards.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red or t[-1].red,
        [
            "At least one of any two neighboring cards must be red.",
            "A black card can never come straight after another black card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank or c.rank == 1,
        ["Play a card at least as high as the last one, or play an ace (value 1), which is always accepted."],
    ),
    Case(
        1,
        lambda c, t: "CDHS".index(c.suit) >= "CDHS".index(t[-1].suit),
        ["The suit must be the same as or higher than the last suit (clubs < diamonds < hearts < spades)."],
    ),
    Case(
        1,
        lambda c, t: (c.suit in "HS") != (t[-1].suit in "HS"),
        [
            "The suits form two groups, hearts/spades and clubs/diamonds. Consecutive cards must come from "
            "different groups."
        ],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-1].red or c.red == t[-2].red,
        ["The card must share its color with at least one of the two cards before it."],
    ),
    Case(
        2,
        lambda c, t: c.red != t[-1].red and c.even == t[-2].even,
        ["The color must differ from the last card, and the parity must match the second-to-last card."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if c.red else c.rank < t[-1].rank,
        [
            "A red card must be higher than the card it follows; a black card must be lower (ace = 1).",
            "Go up in value by playing a red card or down by playing a black card. Equal values are"
            " rejected.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red or c.even != t[-1].even,
        [
            "A card is rejected if it has both the same color and the same parity as the previous card; "
            "otherwise it is accepted."
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank != t[-1].rank,
        ["Any card will do so long as its rank is not the same as the last card's."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.face,
        ["Follow the suit of the previous card. Face cards are wild and can be played at any time."],
    ),
    Case(
        1,
        lambda c, t: sum([c.red == t[-1].red, c.even == t[-1].even, c.face == t[-1].face]) >= 2,
        [
            "The card must agree with the previous card in at least two of these: color, parity, and whether "
            "or not it is a face card."
        ],
    ),
    # If / otherwise
    Case(
        1,
        lambda c, t: c.even if t[-1].red else not c.even,
        [
            "If the last card is red, play an even card; if it is black, play an odd card.",
            "An even rank is required after a heart or diamond, and an odd rank after a club or spade.",
        ],
    ),
    Case(
        1,
        lambda c, t: not c.red if t[-1].even else c.red,
        [
            "If the previous card's rank is even, the next card must be black. Otherwise, it must be red.",
            "Black on even, red on odd.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= 7 if not t[-1].red else c.rank <= 6,
        ["After a black card, play 7 through king. After a red card, play ace through 6."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if t[-1].rank <= 7 else c.rank < t[-1].rank,
        [
            "If the last card is 7 or lower, play a higher card; otherwise play a lower one (ace = 1).",
            "The rank must go up after a low card (A-7) and down after a high card (8-K). Any card may"
            " start.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == "S" if t[-1].face else True,
        [
            "Whenever a face card is played, the next card has to be a spade.",
            "If the previous card is a jack, queen or king, only spades are accepted; otherwise any card is.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if t[-1].even else c.suit != t[-1].suit,
        [
            "Follow suit when the last card is even, and change suit when it is odd.",
            "If the preceding rank is odd, the suit must change; if not, the suit must stay the same.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red if t[-1].prime else not c.red,
        ["If the last accepted card has a prime value (2, 3, 5, 7, J, K), play red; else play black."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= 5 if t[-1].face else c.red != t[-1].red,
        [
            "After a face card, the rank must be 5 or less (ace = 1). After any other card, the color must "
            "change."
        ],
    ),
    Case(
        1,
        lambda c, t: {"S": c.even, "H": not c.even, "D": c.face, "C": not c.face}[t[-1].suit],
        [
            "After a spade play an even card, after a heart an odd card, after a diamond a face card, and"
            " after "
            "a club a non-face card."
        ],
    ),
    Case(
        2,
        lambda c, t: c.red != t[-1].red if t[-1].red == t[-2].red else True,
        [
            "If the last two cards are the same color, the next must be the other color.",
            "After two reds in a row play black, and after two blacks in a row play red. Otherwise play "
            "freely.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.even if t[-1].red == t[-2].red else not c.even,
        [
            "When the previous two cards match in color, play an even rank; when they differ, play an "
            "odd rank."
        ],
    ),
    Case(
        2,
        lambda c, t: c.red if t[-1].rank > t[-2].rank else not c.red,
        ["If the last card was higher than the one before it, play a red card. Otherwise play a black card."],
    ),
    Case(
        0,
        lambda c, t: c.rank > 6 if c.suit == "C" else not c.even,
        ["If the card is a club, its rank must be greater than 6; otherwise its rank must be odd."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank if t[-1].red else c.rank <= t[-1].rank,
        [
            "On a red card, play an equal or higher value. On a black card, play an equal or lower value.",
            "If the previous card is red, the rank may not decrease; if it is black, the rank may not "
            "increase.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != "C" if t[-1].suit == "H" else True,
        [
            "If the last card was a heart, you may not play a club.",
            "Anything goes, except that a club cannot immediately follow a heart.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if c.suit == t[-1].suit else c.rank < t[-1].rank,
        ["If the card is in the same suit as the previous one it must be higher; if not, it must be lower."],
    ),
    Case(
        1,
        lambda c, t: c.suit in "HS" if t[-1].rank < 7 else c.suit in "DC",
        [
            "If the previous rank is below 7, play hearts or spades; if it is 7 or more, play diamonds "
            "or clubs."
        ],
    ),
    Case(
        1,
        lambda c, t: c.face if t[-1].rank == 1 else not c.face,
        ["A face card must be played after an ace. At all other times, a non-face card must be played."],
    ),
    Case(
        1,
        lambda c, t: (
            c.suit == "D" if t[-1].rank <= 4 else c.suit == "C" if t[-1].rank <= 9 else c.suit == "H"
        ),
        ["If the last card is A-4, play a diamond; if it is 5-9, play a club; otherwise play a heart."],
    ),
    Case(
        1,
        lambda c, t: not c.red if t[-1].red and t[-1].even else c.red,
        [
            "If the previous card is both red and even, the next card must be black; in every other case it "
            "must be red."
        ],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].even if t[-1].red else c.even != t[-1].even,
        ["A red card must be followed by a card of the same parity, a black card by one of opposite parity."],
    ),
    Case(
        1,
        lambda c, t: c.rank == t[-1].rank or c.red if t[-1].suit == "S" else True,
        ["When the last card is a spade, the next one must be red or have the same rank as that spade."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= 7 if t[0].red else c.rank >= 8,
        ["If the starter card is red, all later cards must be low (A-7); otherwise they must be high (8-K)."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red if t[-1].face else c.red != t[-1].red,
        ["Switch color each turn, unless the last card was a face card, in which case keep the same color."],
    ),
    Case(
        1,
        lambda c, t: c.prime if t[-1].suit == "D" or t[-1].face else not c.prime,
        ["If the last card is a diamond or a face card, play a prime rank; otherwise play a non-prime rank."],
    ),
    Case(
        1,
        lambda c, t: c.suit == "H" if t[-1].rank % 3 == 0 else c.suit != "H",
        ["Play a heart if the previous value is divisible by three, and any other suit if it is not."],
    ),
    # Differences, wrap-around, cycles
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 3,
        [
            "The rank must be within 3 of the previous card's rank (no wrap-around). Any card can go first.",
            "Consecutive cards may differ in value by at most three (ace = 1, king = 13).",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) >= 5,
        [
            "The absolute difference between this card's rank and the last card's rank must be 5 or more.",
            "Jump at least five ranks, up or down, from the previous card.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 12),
        ["Play a card one rank above or one rank below the last card; king and ace count as adjacent."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 2, 3, 4),
        [
            "The card must be one to four ranks higher than the last, wrapping around from king to ace.",
            "Count up 1, 2, 3 or 4 from the previous card. After the king, the count continues with the ace.",
        ],
    ),
    Case(
        1,
        lambda c, t: (t[-1].rank - c.rank) % 13 == 2,
        ["Each rank is exactly two lower than the one before, modulo 13 (so a king follows a 2)."],
    ),
    Case(
        1,
        lambda c, t: c.suit == {"H": "C", "C": "D", "D": "S", "S": "H"}[t[-1].suit],
        [
            "Suits must follow the cycle hearts, clubs, diamonds, spades, hearts... The line may start on"
            " any "
            "suit.",
            "Play a club on a heart, a diamond on a club, a spade on a diamond and a heart on a spade.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == {"C": "D", "D": "H", "H": "S", "S": "C"}[t[-1].suit],
        [
            "Each card takes the next suit in alphabetical order (clubs, diamonds, hearts, spades, then back "
            "to clubs)."
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 3),
        ["The value must differ from the previous value by exactly 2 or 3, in either direction."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 3, 5, 7, 11),
        ["The gap between the ranks of neighbouring cards must be a prime number."],
    ),
    Case(
        1,
        lambda c, t: c.rank - t[-1].rank >= -2,
        ["The rank may rise by any amount or stay the same, but it cannot drop by more than 2."],
    ),
    Case(
        1,
        lambda c, t: min((c.rank - t[-1].rank) % 13, (t[-1].rank - c.rank) % 13) <= 2,
        [
            "Picture the 13 ranks on a circle, with ace next to king. The card must be no more than two"
            " steps "
            "from the previous card (the same rank is allowed)."
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) == 1 or c.suit == t[-1].suit,
        ["The card must share the last card's suit or differ from it in rank by exactly one (no wrapping)."],
    ),
    Case(
        2,
        lambda c, t: abs(c.rank - t[-1].rank) != abs(t[-1].rank - t[-2].rank),
        ["The absolute difference in rank between consecutive cards must never be the same twice in a row."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 3 == 0,
        ["The difference between the new rank and the previous rank is a multiple of 3 (zero included)."],
    ),
    Case(
        1,
        lambda c, t: c.rank % 3 == (t[-1].rank + 1) % 3,
        ["The remainder of the rank on division by 3 must cycle 0, 1, 2, 0, 1, 2, beginning anywhere."],
    ),
    Case(
        2,
        lambda c, t: abs(c.rank - t[-2].rank) <= 4,
        ["The rank can be no more than 4 away from the rank of the card two back."],
    ),
    Case(
        1,
        lambda c, t: 1 <= abs(c.rank - t[-1].rank) <= 4 and c.red != t[-1].red,
        ["Change color, and move up or down by between 1 and 4 ranks (inclusive, without wrapping)."],
    ),
    # Patterns and start clauses
    Case(
        0,
        lambda c, t: c.red == (len(t) % 2 == 0),
        [
            "Colors alternate red, black, red, black. The first card must be red.",
            "The line starts with a red card, and the colour switches with every card after that.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 2 == 0),
        ["Even and odd ranks take turns, beginning with an even card."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 >= 2),
        [
            "Two black cards, then two red cards, and so on. The line begins with the two black cards.",
            "Starting from the first card, colors repeat the pattern black, black, red, red.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 3 != 2),
        ["From the start of the line, the colours go red, red, black, over and over."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "SHDC"[len(t) % 4],
        ["The suits repeat in the order spades, hearts, diamonds, clubs. The first card must be a spade."],
    ),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 6 >= 3),
        ["Cards come in blocks of three: three odd, then three even, and so on, starting with odd."],
    ),
    Case(
        0,
        lambda c, t: c.face == (len(t) % 2 == 1),
        ["Non-face cards (A-10) and face cards (J, Q, K) alternate. The line opens with a non-face card."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= t[-1].rank if t else c.rank <= 5,
        [
            "Each rank must be at least as high as the previous one. The first card must be 5 or lower.",
            "Open with a card from ace to five; from then on, ranks may never decrease.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit != t[-1].suit if t else c.suit == "H",
        ["Each card must be of a different suit than the one before. The starting card has to be a heart."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if len(t) % 2 == 1 else c.rank < t[-1].rank,
        [
            "Ranks zigzag: the second card is higher than the first, the third lower than the second, and"
            " so on.",
            "Values go alternately up and down, never staying equal. Any card starts, and the first "
            "move is up.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if len(t) % 2 == 1 else c.suit != t[-1].suit,
        [
            "Cards form same-suit pairs (1st and 2nd, 3rd and 4th, and so on), and each new pair must be in"
            " a "
            "different suit from the pair before."
        ],
    ),
    Case(
        0,
        lambda c, t: (c.rank <= 4, 5 <= c.rank <= 9, c.rank >= 10)[len(t) % 3],
        ["The sequence runs low (A-4), middle (5-9), high (10-K) and repeats. It starts with a low card."],
    ),
    Case(
        2,
        lambda c, t: not (c.even == t[-1].even == t[-2].even),
        ["There may never be three odd cards in a row or three even cards in a row."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "CH"[len(t) % 2],
        ["Only clubs and hearts are used, and they must alternate. A club goes first."],
    ),
    Case(
        0,
        lambda c, t: c.red == t[-1].red or c.even == t[-1].even if t else c.face,
        [
            "The first card must be a face card. Every later card must match its predecessor in color "
            "or parity."
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank > 7) != (t[-1].rank > 7),
        ["Alternate between cards above seven and cards of seven or below. Either kind may begin the line."],
    ),
    Case(
        0,
        lambda c, t: not c.red if len(t) < 2 else c.even != t[-1].even,
        ["The first two cards must be black. After that, each card must differ in parity from the last."],
    ),
    # Sums, products, multiples
    Case(
        0,
        lambda c, t: c.rank % 3 == 0,
        [
            "The card's value must be a multiple of three (3, 6, 9 or queen).",
            "Only ranks that divide evenly by 3 are accepted (J = 11, Q = 12, K = 13).",
        ],
    ),
    Case(0, lambda c, t: c.rank % 4 == 1, ["The rank must leave a remainder of 1 when divided by 4."]),
    Case(
        0,
        lambda c, t: 12 % c.rank == 0,
        ["The value of the card has to be a factor of 12 (ace = 1, queen = 12)."],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 2 == 1,
        ["The ranks of the new card and the previous card must add up to an odd number."],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank <= 15,
        [
            "The sum of any two adjacent cards must not exceed 15 (A = 1, J = 11, Q = 12, K = 13).",
            "Add your card's value to the value of the last card: the total has to be 15 or less.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank in (2, 3, 5, 7, 11, 13, 17, 19, 23),
        ["The card's rank plus the previous card's rank must be a prime. Any card is valid as the first."],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 4 == 0,
        ["Each pair of consecutive cards must have a total that is divisible by four."],
    ),
    Case(
        1,
        lambda c, t: 10 <= c.rank + t[-1].rank <= 16,
        ["Together with the last card, the card must total at least 10 and at most 16."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank % 2 == 0,
        ["The product of the card's value and the previous card's value must be even."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank < 50,
        ["Multiply the rank by the rank of the last card; the answer must be under 50."],
    ),
    Case(
        1,
        lambda c, t: c.rank % t[-1].rank == 0 or t[-1].rank % c.rank == 0,
        [
            "The rank must be a multiple or a divisor of the previous rank (an equal rank counts).",
            "Of two neighbouring cards, one value must divide the other exactly.",
        ],
    ),
    Case(
        1,
        lambda c, t: gcd(c.rank, t[-1].rank) == 1,
        ["Consecutive ranks must be coprime (no common factor greater than 1)."],
    ),
    Case(
        2,
        lambda c, t: (c.rank + t[-1].rank + t[-2].rank) % 3 == 0,
        ["The card and the two cards before it must sum to a multiple of 3. The first two cards are free."],
    ),
    Case(
        2,
        lambda c, t: c.rank < t[-1].rank + t[-2].rank,
        ["The value played must be less than the sum of the previous two values."],
    ),
    Case(
        2,
        lambda c, t: c.rank % 10 == (t[-1].rank + t[-2].rank) % 10,
        [
            "The last digit of the card's value must equal the last digit of the sum of the previous "
            "two values."
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank <= 2 * t[-1].rank,
        ["A card can be worth at most double the card before it (ace = 1)."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 != 0 and c.rank % 5 != 0,
        ["Multiples of 3 and multiples of 5 are rejected; every other value is accepted."],
    ),
    # Position
    Case(
        0,
        lambda c, t: not c.red if len(t) % 2 == 0 else c.red,
        [
            "Cards in odd positions (1st, 3rd, 5th, ...) must be black, and cards in even positions "
            "must be red."
        ],
    ),
    Case(
        0,
        lambda c, t: c.even == ((len(t) + 1) % 2 == 0),
        [
            "The rank must have the same parity as the card's position in the line (the first card is "
            "position 1).",
            "Odd values go in odd-numbered places and even values in even-numbered places, counting from 1.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.face if (len(t) + 1) % 3 == 0 else True,
        ["Every third card (3rd, 6th, 9th, ...) must be a face card. The rest can be anything."],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "S") == ((len(t) + 1) % 4 == 0),
        ["Positions that are multiples of 4 must hold a spade, and spades are not allowed anywhere else."],
    ),
    Case(
        0,
        lambda c, t: c.red if len(t) < 5 else not c.red,
        ["The first five cards of the line must be red; from the sixth card onward, only black is accepted."],
    ),
    Case(
        0,
        lambda c, t: c.rank != len(t) + 1,
        ["A card's rank must not equal its position number in the mainline (counting from 1)."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 8 if len(t) % 2 == 1 else True,
        ["Cards in even-numbered positions must be 8 or higher (ace low); odd positions are unrestricted."],
    ),
    Case(
        0,
        lambda c, t: (c.rank + len(t) + 1) % 3 == 0,
        ["The rank plus the card's position (1 for the first card) must be divisible by 3."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red if len(t) % 2 == 1 else c.even == t[-1].even,
        [
            "At even positions, match the previous card's color; at odd positions, match its parity. The"
            " card "
            "in position 1 is free."
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) > 0 and all((len(t) + 1) % d for d in range(2, len(t) + 1))),
        ["Play red when the position number is prime (2nd, 3rd, 5th, 7th, ...) and black when it is not."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= len(t) + 1,
        ["The nth card in the line may have a value of at most n (ace = 1)."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "H" if (len(t) + 1) % 5 == 0 else True,
        ["A heart cannot be played as the 5th, 10th, 15th, etc. card of the line."],
    ),
    # Counts, already seen, running totals
    Case(
        0,
        lambda c, t: all(x.rank != c.rank for x in t),
        [
            "No rank may appear in the line more than once.",
            "The card's value must be one that has not been accepted yet.",
        ],
    ),
    Case(
        0,
        lambda c, t: sum(x.rank == c.rank for x in t) < 2,
        ["Each rank can be used at most twice in the whole mainline."],
    ),
    Case(
        0,
        lambda c, t: all(x.rank != c.rank for x in t[-4:]),
        ["The rank must not match any of the last four accepted cards (or all of them, if there are fewer)."],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 2 == 0,
        ["The running total of all ranks, including the new card, must be even."],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 5 != 0,
        [
            "Keep a running sum of the accepted values. A card is wrong if it would bring the sum to a"
            " multiple "
            "of 5, and right otherwise.",
            "After the card is added, the total of the whole line must not be divisible by five.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red if sum(x.rank for x in t) % 2 == 0 else not c.red,
        ["If the ranks already in the line add up to an even number, play red; otherwise play black."],
    ),
    Case(
        0,
        lambda c, t: abs(sum(1 if x.red else -1 for x in [*t, c])) <= 2,
        ["Counting the new card, the numbers of red and black cards in the line may differ by at most 2."],
    ),
    Case(
        0,
        lambda c, t: sum(1 if x.red else -1 for x in [*t, c]) >= 0,
        ["Black cards must never outnumber red cards in the line."],
    ),
    Case(
        0,
        lambda c, t: sum(x.face for x in [*t, c]) <= 3,
        ["The line may contain no more than three face cards in total."],
    ),
    Case(
        0,
        lambda c, t: not c.face or sum(x.face for x in t) < 2,
        ["Once two face cards have been accepted, no further face cards can be played."],
    ),
    Case(
        0,
        lambda c, t: all(sum(x.suit == c.suit for x in t) <= sum(x.suit == s for x in t) for s in "SHDC"),
        ["Play a suit that has appeared the fewest times so far (if suits are tied, any of them will do)."],
    ),
    Case(
        1,
        lambda c, t: c.even if sum(x.red for x in t) % 2 == 0 else not c.even,
        ["If an even number of red cards has been accepted so far, play an even rank; if not, an odd rank."],
    ),
    Case(
        3,
        lambda c, t: c.red != (sum(x.red for x in t[-3:]) >= 2),
        ["The card must be the opposite color to the majority of the last three cards."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "S" or any(x.suit == "H" for x in t),
        ["Spades cannot be played until at least one heart is in the line. Other suits are always accepted."],
    ),
    Case(
        1,
        lambda c, t: c.rank > max(x.rank for x in t),
        ["The card must be higher than every card accepted so far (ace low)."],
    ),
    Case(
        3,
        lambda c, t: len({x.suit for x in [*t[-3:], c]}) >= 3,
        ["The new card and the three cards before it must contain at least three different suits."],
    ),
    Case(
        1,
        lambda c, t: c.rank * len(t) >= sum(x.rank for x in t),
        ["The rank must be at least the average rank of the cards already in the line. Any card may start."],
    ),
    Case(
        0,
        lambda c, t: sum(x.suit == c.suit for x in t) < 5,
        ["A suit is closed once five cards of that suit have been accepted; any other card is playable."],
    ),
]
