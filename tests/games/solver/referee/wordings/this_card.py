"""Wordings of rules that look only at the card being played.

Model-written and model-labelled, without sight of the grammar.
"""

from tests.games.solver.referee.wordings.case import Case

CASES = [
    Case(0, lambda c, t: c.red and 6 <= c.rank <= 10, ["Only red cards (♥/♦) with ranks 6-10."]),
    Case(0, lambda c, t: c.suit in "DS", ["Accept diamonds and spades, reject hearts and clubs."]),
    Case(
        0,
        lambda c, t: 5 <= c.rank <= 9,
        [
            "Only ranks between 5 and 9 inclusive.",
            "5 thru 9",
            "Rank between 5 and 9 inclusive.",
            "Accepts cards whose value lies in the range [5, 9].",
            "Middle ranks: only ranks 5 through 9 are valid.",
        ],
    ),
    Case(0, lambda c, t: c.rank == 1 or c.face, ["Face cards and aces are good, all other cards are bad."]),
    Case(0, lambda c, t: c.suit == "S" and 2 <= c.rank <= 9, ["Spades from 2 to 9."]),
    Case(
        0,
        lambda c, t: c.rank in (1, 4, 9),
        [
            "Only ranks that are perfect squares (A, 4, 9).",
            "The rank must be a perfect square (ace, four or nine).",
            "The card's value has to be a perfect square (ace = 1).",
            "The rank must be a perfect square.",
            "Square ranks only (A, 4, 9), in any suit.",
            "A card is in if its value is a perfect square, and out if it is not.",
            "A card is accepted iff its rank is a perfect square (1, 4, 9).",
            "A card is accepted if and only if its rank is a perfect square.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red and c.face,
        [
            "Only black face cards (J, Q, K of spades or clubs).",
            "Only the jacks, queens and kings of the black suits are correct.",
            "Black face cards only.",
            "Accepts the J, Q and K of spades and clubs and nothing else.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank != 1 and (not c.face) and (not c.red),
        ["Black cards that are neither aces nor face cards."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 4 or c.rank >= 10,
        [
            "Cards must be either below 5 or above 9.",
            "A-4 or 10-K",
            "The value is 4 or less, or else 10 or more.",
            "It turned out that only the ends of each suit worked: ace to four and ten to king.",
        ],
    ),
    Case(0, lambda c, t: c.rank <= 9, ["nothing higher than a 9"]),
    Case(
        0,
        lambda c, t: c.red and c.rank <= 7,
        [
            "Red cards whose rank is less than or equal to 7.",
            "red and no more than 7",
            "A card is accepted iff it is red and its rank is <= 7.",
            "A card is accepted if and only if it is red and its rank is at most 7.",
        ],
    ),
    Case(0, lambda c, t: not c.even and c.rank > 5, ["Odd ranks greater than 5 (7, 9, Jack, King)."]),
    Case(0, lambda c, t: c.suit == "D" and c.face, ["Only the jack, queen and king of diamonds."]),
    Case(0, lambda c, t: c.suit != "D" and c.even, ["Even cards, excluding diamonds."]),
    Case(0, lambda c, t: c.suit != "H" and c.rank > 4, ["not hearts, and higher than 4"]),
    Case(
        0,
        lambda c, t: c.face,
        [
            "Only face cards (Jack, Queen, King).",
            "J Q K",
            "Only face cards (J, Q, K) may be played.",
            "The card is a court card, i.e. a jack, queen or king.",
            "None but court cards may be played.",
            "Royal Family: only Jacks, Queens and Kings are allowed.",
        ],
    ),
    Case(0, lambda c, t: 3 <= c.rank <= 8, ["3 <= value <= 8", "bigger than 2 and smaller than 9"]),
    Case(0, lambda c, t: c.rank in (2, 4, 8), ["Only ranks that are 2, 4 or 8."]),
    Case(
        0,
        lambda c, t: c.suit == "S" or c.rank == 12,
        ["Any spade, or any queen.", "Card is a spade or a queen of any suit."],
    ),
    Case(
        0,
        lambda c, t: not 6 <= c.rank <= 8,
        [
            "anything other than 6, 7 or 8",
            "The value of the current card must lie outside the range 6-8.",
            "Sixes, sevens and eights are out; everything else is fine.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == c.even,
        [
            "(red and even) or (black and odd)",
            "Only even red cards and odd black cards are accepted.",
            "Evens must be red and odds must be black.",
            "A card is accepted exactly when it is both red and even, or both black and odd.",
            "Red cards must be even and black cards must be odd.",
            "Accept (red and even) or (black and odd).",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red and c.even,
        [
            "Accept a card when it is black and its number is even; reject it otherwise.",
            "Even black cards only (queen = 12)",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.face,
        [
            "No picture cards",
            "Any card that is not a jack, queen or king may be played.",
            "No picture cards (jacks, queens or kings) are allowed.",
            "Anything from ace through ten is fine, in any suit.",
            "No face cards.",
            "Jacks, queens and kings are rejected; everything else is accepted.",
            "Court cards (jack, queen, king) are never accepted.",
            "Every card from ace to ten is playable, regardless of suit.",
            "Play any card but a picture card.",
            "Play anything except a picture card.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red and (not c.even),
        [
            "Only black cards with an odd rank.",
            "odd + black",
            "Only black cards with an odd value get onto the mainline.",
            "Accept iff the card is a club or a spade and its rank is not divisible by two.",
            "The sequence consists solely of black cards of odd rank.",
            "Dark Odds: the card must be an odd Club or an odd Spade.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 6,
        [
            "under 7",
            "Cards ranked six or lower are correct, regardless of suit.",
            "Only low cards (ace to six) can be added to the line.",
            "The card's value may not exceed 6 (ace = 1).",
            "Low cards only: ace through six, in any suit.",
            "Anything above a 6 gets rejected (aces are low).",
            "Small Fry: the card must be an Ace, 2, 3, 4, 5 or 6.",
        ],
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
        [
            "Only red cards may be played.",
            "any red card",
            "Card must be red (hearts or diamonds).",
            "Only red cards (hearts or diamonds) are accepted.",
            "Returns True if the card is red, False otherwise.",
            "Red cards only",
            "Cards from the two red suits were correct, regardless of their value.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 8,
        [
            "8+",
            "The value of the card must be strictly greater than seven.",
            "Only high cards (rank >= 8) are accepted.",
            "The card must be an 8 or higher (Ace = 1).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red and (not c.face),
        [
            "red but not a face card",
            "All red cards are playable, except for the court cards.",
            "Red cards are accepted, as long as they are not face cards.",
            "The current card must be red and must not be a face card.",
        ],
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
        [
            "its black cards",
            "A card is accepted if and only if its color is black.",
            "Only cards from the two black suits (clubs and spades) are accepted.",
            "Any black card is correct, whatever its value; any red card is wrong.",
            "Card must be black (♠ or ♣).",
            "Accepts every black card, regardless of rank or of what was played before.",
            "The dealer accepts black cards (clubs and spades) and turns down everything else.",
            "A card is correct exactly when its colour is black.",
            "Play only spades and clubs.",
            "Only black cards are good.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (c.rank <= 6),
        ["Either a red card of rank 6 or less, or a black card of rank 7 or more."],
    ),
    Case(
        0,
        lambda c, t: not c.prime,
        [
            "Only non-prime ranks (1, 4, 6, 8, 9, 10, 12) are accepted.",
            "A card is accepted exactly when its rank is not prime (A, 4, 6, 8, 9, 10, Q).",
            "Cards whose rank is a prime number are rejected, and all others are accepted.",
            "Non-prime ranks only: A, 4, 6, 8, 9, 10, Q.",
            "Non-prime ranks (ace is not prime)",
            "Only cards whose rank is not prime (Ace counts as 1 and is not prime).",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.even,
        [
            "Odd cards only (ace counts as 1)",
            "I think it's odd ranks",
            "Only cards with an odd rank (A, 3, 5, 7, 9, J, K) may be played.",
            "Play odd cards only, counting the ace as 1, the jack as 11 and the king as 13.",
            "The card's value must be odd. Ace counts as 1, Jack as 11 and King as 13.",
            "Accept odd-ranked cards; reject even-ranked cards.",
            "Cards with an odd value are legal (A=1, J=11, Q=12, K=13).",
            "No even ranks. Remember that a queen counts as 12.",
            "Odd-numbered cards were correct, regardless of suit.",
            "Play odd cards only (aces, jacks and kings count as odd).",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red and 4 <= c.rank <= 11,
        ["The dealer accepts black cards in the range 4 to jack."],
    ),
    Case(0, lambda c, t: c.suit != "S", ["Hearts, diamonds and clubs are in; spades are out."]),
    Case(0, lambda c, t: c.suit == "C", ["Rule: all accepted cards are clubs.", "is it clubs?"]),
    Case(0, lambda c, t: c.even and c.rank < 9, ["even numbers below nine", "Accepts even ranks under 9."]),
    Case(
        0,
        lambda c, t: c.rank in (1, 2, 3, 5, 8, 13),
        [
            "The rank must be a Fibonacci number (1, 2, 3, 5, 8, 13).",
            "Only cards whose value is a Fibonacci number (1, 2, 3, 5, 8, 13) are accepted.",
            "The playable ranks are ace, two, three, five, eight and king.",
            "Fibonacci ranks only: A, 2, 3, 5, 8, K.",
            "A card is accepted if and only if its value appears in the Fibonacci sequence.",
            "Rank is a Fibonacci number (1, 2, 3, 5, 8, 13).",
            "Only cards whose value appears in the Fibonacci sequence are accepted.",
            "Ranks must belong to the Fibonacci sequence (A, 2, 3, 5, 8, K).",
            "A card is accepted iff its rank is a Fibonacci number (A, 2, 3, 5, 8, K).",
            "Legal cards are those whose rank is a Fibonacci number.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even,
        [
            "evens",
            "Only cards with an even rank (2, 4, 6, 8, 10, Q).",
            "The number on the card must be even, where J=11, Q=12 and K=13.",
            "Even ranks only (2, 4, 6, 8, 10, Q).",
            "A card is valid iff its rank is even (rank % 2 == 0).",
            "Only even cards are accepted (2, 4, 6, 8, 10, Queen).",
            "Only cards with an even rank (2, 4, 6, 8, 10, 12).",
        ],
    ),
    Case(0, lambda c, t: c != (12, "S"), ["Every card except the queen of spades."]),
    Case(
        0,
        lambda c, t: c.suit in "HS",
        [
            "hearts/spades",
            "Only cards of the suits hearts and spades.",
            "The layout is restricted to the major suits (hearts and spades).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "H",
        [
            "Every card in the sequence is a heart.",
            "just ♥️",
            "As a baseline we use the simplest rule in our suite, which accepts only hearts.",
            "Beginner rule: nothing but hearts.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 9,
        [
            "Cards with rank ≥ 9 are accepted. Suit does not matter.",
            "9 10 j q k",
            "Play a nine or higher. Aces are low.",
            "A card is valid if and only if its rank is at least 9 (9, 10, J, Q, K).",
            "You need at least a nine. The ace counts as one.",
            "Nines, tens and picture cards are good, and nothing else is.",
            "rank >= 9",
        ],
    ),
    Case(0, lambda c, t: not c.red and c.rank > 6, ["black cards over 6"]),
    Case(0, lambda c, t: c.rank not in (12, 13), ["Queens and kings can never be played."]),
    Case(
        0,
        lambda c, t: c.red != c.even,
        [
            "The card is either red or even, but not both.",
            "Red cards must be odd and black cards must be even.",
            "The card must be either red or even, but not both.",
            "Red XOR even.",
            "Exactly one of these must be true: the card is red, the rank is even.",
            "A card must be either red or even, but not both.",
            "Red cards need to be odd, while black cards need to be even.",
            "Play either an odd red card or an even black card.",
            "Red cards are always odd and black cards are always even.",
        ],
    ),
    Case(
        0,
        lambda c, t: not (not c.red and c.face),
        ["Any card is fine as long as it isn't a black face card."],
    ),
    Case(
        0,
        lambda c, t: c.red and (not c.even),
        [
            "Only odd-valued cards from the red suits.",
            "has to be red n odd",
            "To be accepted, a card has to be both red and odd.",
            "Odd-numbered hearts and diamonds only.",
            "color = red AND rank is odd",
        ],
    ),
    Case(0, lambda c, t: c.rank >= 5, ["The card's value may not be less than 5."]),
    Case(
        0,
        lambda c, t: not c.red or c.rank > 6,
        [
            "If a card is red, its rank must be above 6. Black cards are always accepted.",
            "red only if its over 6, any black",
        ],
    ),
    Case(0, lambda c, t: not c.even if c.suit == "S" else c.even, ["odd if it's a spade, even otherwise"]),
    Case(
        0,
        lambda c, t: c.rank % 4 != 0,
        ["The value must not be a multiple of 4.", "The card's value must not be a multiple of 4."],
    ),
    Case(0, lambda c, t: c.rank % 4 in (0, 1), ["Rank modulo 4 is 0 or 1."]),
    Case(
        0,
        lambda c, t: c.rank % 3 == 1,
        [
            "The rank leaves a remainder of 1 when divided by 3.",
            "rank % 3 == 1",
            "Rank mod 3 equals 1.",
            "Accepts ranks that leave a remainder of 1 when divided by 3 (A, 4, 7, 10, K).",
            "rank mod 3 = 1",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 == 0 if c.red else c.even,
        ["Red cards must be multiples of 3 and black cards must be multiples of 2."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 == 0,
        [
            "divisible by 3",
            "Only cards whose rank is a multiple of three (3, 6, 9, Q).",
            "The card's value must be a multiple of three (3, 6, 9 or queen).",
            "Only ranks that divide evenly by 3 are accepted (J = 11, Q = 12, K = 13).",
            "Multiples of three only, so queens count.",
            "The rank must be evenly divisible by 3.",
            "Rank is divisible by 3.",
            "Multiples of three only (3, 6, 9, Q).",
            "Multiples of three only (the queen, being 12, qualifies).",
            "The card's value divides evenly by 3.",
            "Only numbers in the 3 times table are accepted (Queen = 12).",
            "Multiples of three (3, 6, 9, Q)",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 5,
        [
            "Only cards with a value of 5 or below (Ace = 1).",
            "ace to five",
            "Nothing higher than a Five may be played, Ace counting low.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "S",
        [
            "Spades only",
            "The card's suit must be spades (♠).",
            "Spades only, any rank.",
            "Checks that the card's suit is spades.",
            "A card is accepted iff its suit is spades.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red and c.even,
        [
            "even reds",
            "The card must be both red and even.",
            "The card must be both red and even (the queen counts as 12).",
            "Only even-ranked hearts and diamonds are accepted.",
            "Card must be red AND have an even rank.",
            "Even-valued hearts and diamonds are the only cards accepted.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit != "S" and (not c.face),
        ["No spades and no face cards.", "I'll take anything that isn't a spade or a face card."],
    ),
    Case(
        0,
        lambda c, t: 2 <= c.rank <= 10,
        [
            "Number cards only (2–10); no aces or face cards.",
            "Number cards only (2-10); no aces, no face cards.",
            "Just the cards from 2 to 10, so no aces and no faces.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == c.face,
        [
            "red face cards or black non-face cards",
            "Picture cards have to be red, while all the other cards have to be black.",
            "The accepted cards are the red face cards together with the black non-face cards.",
            "Split deck: face cards must be red and all other cards must be black.",
            "Play a red picture card, or a black card that is not a picture.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "C" or c.even,
        [
            "clubs or evens",
            "A card is legal if it is a club or if its rank is even.",
            "Any club, or any even rank",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 13),
        [
            "aces & kings",
            "The card is either an Ace or a King, of any suit.",
            "Only the lowest and highest ranks (Ace and King) pass.",
            "Extremes: only Aces and Kings are allowed.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 7,
        [
            "7 or less",
            "Only low cards (Ace through 7).",
            "rank<8",
            "Low cards only (A-7).",
            "Rank is at most 7, with aces low.",
            "Low cards: the rank must be 7 or lower (Ace = 1).",
        ],
    ),
    Case(0, lambda c, t: c.suit in "HS" and c.even, ["Only even-ranked hearts and even-ranked spades."]),
    Case(
        0,
        lambda c, t: c.suit in "HC",
        [
            "The suit has to be one of hearts, clubs.",
            "Hearts and clubs are accepted; spades and diamonds are rejected.",
            "The suit of the card has to be either clubs or hearts.",
            "The suit of the card must belong to the set {hearts, clubs}.",
            "Hearts and clubs were fine, but spades and diamonds always got knocked back.",
            "Suit must be hearts or clubs.",
            "The suit of the card belongs to the set {Hearts, Clubs}.",
            "Accept a card iff its suit is in {hearts, clubs}.",
            "Only ♥ and ♣ may go on the main line.",
            "suit is ♥ or ♣",
            "Hearts and clubs are right; spades and diamonds are wrong.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 10,
        [
            "ten and up (aces are low)",
            "Only cards of rank at least 10 (10, J, Q, K).",
            "The card's value must have two digits (10, J = 11, Q = 12, K = 13).",
            "With A=1, J=11, Q=12 and K=13, the card must have a two-digit value.",
            "The card's numeric value has two digits (10, J=11, Q=12, K=13).",
            "Tens and face cards are accepted; all lower ranks, including the ace, are not.",
            "Accept only cards whose numerical value has two digits (A=1, J=11, Q=12, K=13).",
            "The card's value has two digits (jack = 11, queen = 12, king = 13).",
            "The card's value has two digits (J = 11, Q = 12, K = 13).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.prime or c.face,
        [
            "prime or picture card",
            "The dealer says yes to primes and to face cards, and no to everything else.",
            "A card satisfies the rule if it is a face card, has a prime value, or both.",
        ],
    ),
    Case(0, lambda c, t: c.suit == "H" and (not c.even), ["Only hearts with an odd value are allowed."]),
    Case(0, lambda c, t: c.rank in (3, 7, 11), ["Rank is in {3, 7, 11}.", "3s, 7s and jacks"]),
    Case(
        0,
        lambda c, t: not c.even and (not c.face),
        [
            "Only odd-ranked cards that are not face cards (A, 3, 5, 7, 9).",
            "Odd cards that are not face cards (A, 3, 5, 7, 9).",
            "Rank must be odd and less than 10.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank != 7,
        ["everything but sevens", "Seven is the unlucky number here: it's the only rank that gets refused."],
    ),
    Case(
        0,
        lambda c, t: c.prime and c.red,
        [
            "Only red cards whose rank is a prime number (2, 3, 5, 7, J, K).",
            "A card is legal when it is red and has a prime rank (2, 3, 5, 7, 11, 13).",
            "Prime-numbered hearts and diamonds only, with jack counting as 11 and king as 13.",
        ],
    ),
    Case(0, lambda c, t: c.suit == "D" and c.rank >= 6, ["suit = diamonds AND rank >= 6"]),
    Case(
        0,
        lambda c, t: c.red or c.face,
        [
            "The card must be red or a face card (or both).",
            "A card is accepted if it is red or a face card (or both).",
            "All red cards are playable, but a black card is playable only if it is a jack, queen or king.",
            "The card is red or a face card (or both).",
            "A play is legal if at least one of the following holds: the card is red; it is a face card.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit != "C",
        [
            "Clubs are always rejected; everything else is accepted.",
            "not a club",
            "All suits are accepted except clubs.",
            "A card is accepted if and only if its suit is not clubs.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.prime,
        [
            "prime numbers",
            "The rank of the card must be prime: 2, 3, 5, 7, 11 or 13.",
            "The value of the card must be a prime number (2, 3, 5, 7, 11 or 13).",
            "Primes only. Jacks and kings count as primes, but aces do not.",
            "Rank must be a prime number (2, 3, 5, 7, 11, 13).",
            "Only prime-valued cards are legal. The ace is not considered prime.",
            "The rank must be a prime number, i.e. 2, 3, 5, 7, J or K.",
            "Primes only (jacks are 11 and kings are 13; the ace is not prime).",
            "The value of the current card must be prime.",
            "A card is accepted if and only if its rank is a prime number (2, 3, 5, 7, 11, 13).",
        ],
    ),
    Case(0, lambda c, t: not c.red or c.rank == 1, ["All black cards, plus the red aces."]),
    Case(0, lambda c, t: c.suit in "CD", ["Play a club or a diamond.", "neither hearts nor spades"]),
    Case(
        0,
        lambda c, t: c.suit != "D",
        [
            "no diamonds",
            "Any suit except diamonds is legal.",
            "Every suit is playable except diamonds.",
            "The card must be a heart, a club or a spade. Its rank does not matter.",
            "Anything goes except diamonds.",
            "My first rule as dealer was a gentle one: never play a diamond.",
            "Any suit except diamonds.",
            "A card is accepted unless it is a diamond.",
            "Diamonds are always wrong; the other three suits are always right.",
            "Play whatever you like as long as it isn't a diamond.",
            "No diamonds: hearts, clubs and spades are all valid.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "H" if c.face else not c.red,
        ["Face cards must be hearts; all other cards must be black."],
    ),
    Case(
        0,
        lambda c, t: 12 % c.rank == 0,
        [
            "The rank must be a divisor of 12 (1, 2, 3, 4, 6, 12).",
            "factors of twelve",
            "The value of the card has to be a factor of 12 (ace = 1, queen = 12).",
            "The rank must be a divisor of 12.",
            "The value must be a factor of twelve (an ace is 1, a queen 12).",
            "The number on the card is a factor of 12.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.face or c.rank == 1,
        [
            "Only court cards and aces are accepted.",
            "The card must show a letter (A, J, Q or K) rather than a number.",
            "Court cards and aces are good, everything else is bad.",
            "Returns True for J, Q, K and A of any suit.",
            "Aces and face cards only.",
            "My rule was cards with a letter in the corner instead of a number (A, J, Q, K).",
            "Aces and face cards pass; the twos through tens all fail.",
            "You need an ace or a face card.",
            "Cards with a letter on them (A, J, Q, K)",
        ],
    ),
    Case(
        0,
        lambda c, t: 4 <= c.rank <= 9,
        [
            "The rank must lie between 4 and 9, inclusive.",
            "Cards higher than three but lower than ten are correct.",
            "The rank must lie in the closed interval [4, 9].",
            "Nothing lower than a four and nothing higher than a nine.",
            "The value has to lie between four and nine, both ends included.",
            "Valid cards satisfy 4 <= rank <= 9.",
            "Play a card from four through nine, in any suit.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 3 or c.rank >= 11,
        [
            "Only the three lowest ranks (A, 2, 3) and the three highest ranks (J, Q, K) are accepted.",
            "Cards from 4 to 10 are rejected, and all the others are accepted.",
            "Extreme ranks only: ace to 3, or jack to king.",
            "Cards ranked 4 through 10 are rejected. All others are accepted.",
            "Stick to the extremes: A-3 or J-K.",
            "Reject ranks 4 to 10 inclusive and accept the rest.",
            "Ranks A-3 or J-K",
            "rank ≤ 3 or rank ≥ 11",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 8 if c.red else c.rank <= 7,
        [
            "Accept high red cards (8 through king) and low black cards (ace through 7).",
            "Hearts and diamonds have to be above seven; clubs and spades have to be seven or below.",
            "High reds (8-K) and low blacks (A-7) are the correct cards.",
            "Play a red card worth 8 or more, or a black card worth 7 or less. Aces are worth 1.",
            "Red cards must be high (Eight to King) and black cards low (Ace to Seven).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 2, 4, 8),
        [
            "The value on the card is a power of two, with the ace counting as 1.",
            "Ranks that are powers of two are accepted, the ace included.",
            "Card value is a power of two (1, 2, 4 or 8).",
            "Only powers of two are allowed, counting the ace as 1 = 2^0.",
            "Powers of two: the rank must be 1, 2, 4 or 8.",
            "The number on the card is a power of two (1, 2, 4 or 8).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank in (4, 6, 8, 9, 10, 12),
        [
            "Cards must have a composite value (the ace is neither prime nor composite).",
            "The value must be a composite number (so the ace doesn't qualify).",
            "Composite ranks only (4, 6, 8, 9, 10, 12).",
            "The card's number has to be composite (4, 6, 8, 9, 10 or queen).",
            "Accepts cards whose rank is a composite number.",
            "The number on the card is composite.",
        ],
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
        [
            "The card must be a heart with a rank below 10 (ace = 1).",
            "Hearts with a rank below 10 (ace low).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit != "C" and (not c.face),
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
            "A card is rejected only when it is a jack, queen or king of hearts or diamonds, and then "
            "always.",
            "Everything but red face cards.",
            "A card is rejected only if it is both red and a face card.",
            "Everything goes except red picture cards.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even and (not c.face),
        [
            "Only even number cards (2, 4, 6, 8, 10) are accepted; face cards are always rejected.",
            "Even cards are in, apart from queens.",
            "The hidden rule admits exactly the non-face cards of even rank.",
            "Even spot cards only, so 2, 4, 6, 8 and 10 but not the queen.",
            "The card is even, but it is not a court card.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.prime and (not c.red),
        [
            "The card must belong to a black suit and have a prime rank (J = 11, K = 13).",
            "The card is black and shows a prime number.",
            "The card is black and its number is prime.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "D" or c.prime,
        ["A card is good if at least one of these is true: it is a diamond, or its rank is prime."],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "H" and c.even) or (c.suit == "S" and (not c.even)),
        [
            "Only even hearts and odd spades are accepted.",
            "Hearts must have an even rank and spades an odd rank. Clubs and diamonds are never accepted.",
            "Play either an even heart or an odd spade.",
            "The target concept is (hearts AND even) OR (spades AND odd).",
        ],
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
            "No sixes, sevens or eights.",
            "Every rank outside the range 6-8 inclusive is permitted.",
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
    Case(
        0,
        lambda c, t: c.prime and (not c.even),
        [
            "Only odd primes are accepted (3, 5, 7, jack, king).",
            "Odd primes only (3, 5, 7, J, K). Suit is ignored.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 3, 6, 10),
        [
            "The card's value is a triangular number: 1, 3, 6 or 10.",
            "Triangular-number ranks (1, 3, 6, 10) are accepted.",
            "The number on the card is a triangular number.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank != 1 and (not c.face),
        ["Only number cards from 2 to 10 count as correct (no aces and no court cards)."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "H" or c.rank < 5,
        ["Unless it is a heart, the card must be lower than 5 (ace = 1)."],
    ),
    Case(
        0,
        lambda c, t: not c.red and (not c.even) and (not c.face),
        ["Three conditions must all hold: the card is black, its rank is odd, and it is not a face card."],
    ),
    Case(
        0,
        lambda c, t: c.rank > 6 if c.suit == "C" else not c.even,
        ["If the card is a club, its rank must be greater than 6; otherwise its rank must be odd."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 4 == 1,
        [
            "The rank must leave a remainder of 1 when divided by 4.",
            "The rank leaves a remainder of 1 when divided by 4.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 != 0 and c.rank % 5 != 0,
        [
            "Multiples of 3 and multiples of 5 are rejected; every other value is accepted.",
            "Fizzbuzz rule: ranks divisible by 3 or by 5 are rejected, and the others accepted.",
        ],
    ),
    Case(
        0,
        lambda c, t: not (c.face and (not c.red)),
        [
            "Reject black picture cards; accept the rest.",
            "You can play whatever you like so long as it isn't a black jack, black queen or black king.",
            "The current card must not be a black royal card.",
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
            "Only cards below 6 are accepted (the Ace counts as 1).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit != "H" and (not (c.suit == "S" and c.rank == 12)),
        [
            "All cards are legal other than the hearts and the queen of spades.",
            "Steer clear of hearts and of the queen of spades and you can't go wrong.",
            "Hearts and the queen of spades are wrong; every other card is right.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red and 2 <= c.rank <= 10,
        ["Black number cards (2 to 10) are the only correct plays."],
    ),
    Case(
        0,
        lambda c, t: not c.red and (not c.face),
        [
            "A legal card is neither red nor a court card.",
            "# reject if the card is red or is a J/Q/K, accept otherwise",
            "A card is legal just in case it is black and not a face card.",
            "The sequence consists solely of black non-face cards.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "D" or c.rank == 13,
        ["Diamonds are always right, kings are always right, and nothing else ever is."],
    ),
    Case(
        0,
        lambda c, t: 3 < c.rank < 11 and (not c.even),
        [
            "Odd ranks strictly between 3 and 11.",
            "The card must be a five, a seven or a nine; suit is irrelevant.",
        ],
    ),
    Case(0, lambda c, t: c.suit == "C" and c.rank <= 10, ["Clubs up to and including the ten, ace low."]),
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
        [
            "Black cards are wrong, with the exception of the two black sevens; red cards are all right.",
            "Red cards are good, and so are the black sevens. Nothing else is.",
            "Red cards work. Black cards don't, unless they're sevens.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank <= {"C": 4, "D": 7, "H": 10, "S": 13}[c.suit],
        ["Each suit has a maximum value: 4 for clubs, 7 for diamonds, 10 for hearts and 13 for spades."],
    ),
    Case(
        0,
        lambda c, t: c.rank in (1, 10, 11, 12, 13),
        [
            "Treating aces as high, the card must be at least a ten.",
            "Only the honours (ace, king, queen, jack and ten) are admitted.",
        ],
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
        0,
        lambda c, t: abs(c.rank - 7) <= 2,
        [
            "The card's value must be no more than two away from seven.",
            "The number on the card is within 2 of 7.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit in "SC" or not c.even,
        ["A card is only refused when it is red and even at the same time."],
    ),
    Case(0, lambda c, t: c.prime and c.rank != 2, ["Odd primes only (jacks are 11, kings are 13)."]),
    Case(
        0,
        lambda c, t: c.rank <= 8 and c.even and (not c.red),
        ["The card has to be black, even, and no bigger than eight."],
    ),
    Case(
        0,
        lambda c, t: not (c.suit == "D" and c.rank >= 9),
        ["High diamonds (nine through king) are illegal; the remaining 47 cards are legal."],
    ),
    Case(
        0,
        lambda c, t: c.rank == 12 or (c.suit == "C" and (not c.face)),
        ["Put down a queen, or else a club that is not a face card."],
    ),
    Case(
        0,
        lambda c, t: c.red + c.even + c.face >= 2,
        [
            "At least two of the following must hold: the card is red, it is even, it is a face card.",
            "A card is legal exactly when it has at least two of these properties: red, even, face card.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.prime if c.suit == "C" else c.rank > 7,
        ["If the card is a club, its rank must be prime; otherwise its rank must be greater than 7."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 4 in (1, 2),
        ["Dividing the card's value by four must leave a remainder of 1 or 2."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 4 != 0 and c.rank % 5 != 0,
        ["The value may be a multiple of neither four nor five."],
    ),
    Case(
        0,
        lambda c, t: c.suit in "SD",
        [
            "Spades and diamonds are allowed, hearts and clubs are not.",
            "We can only put down spades and diamonds.",
        ],
    ),
    Case(
        0,
        lambda c, t: 3 < c.rank < 11,
        [
            "The rank must be strictly greater than 3 and strictly less than 11.",
            "Valid when 3 < rank < 11.",
            "The value of the current card must be strictly between 3 and 11.",
        ],
    ),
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
    Case(
        0,
        lambda c, t: c.rank <= 6 if c.red else c.rank >= 7,
        [
            "Low red cards (1-6) or high black cards (7-13).",
            "Red cards are accepted up to rank 6, black cards from rank 7 upward.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "C" or c.prime,
        ["Any club, or any card with a prime rank.", "True when the suit is clubs or the rank is prime."],
    ),
    Case(
        0,
        lambda c, t: not c.red and c.prime,
        [
            "The card must be a spade or club whose rank is prime.",
            "The target concept is black cards of prime rank.",
        ],
    ),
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
            "Any red card is good, and so is any ace.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red and (c.rank, c.suit) != (12, "S"),
        ["Any black card other than the queen of spades."],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "H" and (not c.even)) or (c.suit == "S" and c.even),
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
        lambda c, t: c.red and 4 <= c.rank <= 10,
        ["Red cards from 4 to 10, inclusive.", "Color: red. Rank: 4-10."],
    ),
    Case(0, lambda c, t: c.even or c.rank > 10, ["The rank is even or greater than 10 (A=1, K=13)."]),
    Case(
        0,
        lambda c, t: c.suit != "H" and (not c.face),
        [
            "No hearts and no face cards.",
            "Reject the card if it is a heart or a face card; accept it otherwise.",
            "Neither hearts nor face cards may be played.",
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
    Case(
        0,
        lambda c, t: not c.red and c.rank <= 9,
        ["Black suit, rank no higher than 9 (aces are low).", "card.color == black and card.rank <= 9"],
    ),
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
        0,
        lambda c, t: c.rank % 2 == 0 or c.rank % 5 == 0,
        ["The rank is a multiple of 2 or of 5.", "Accepts ranks divisible by 2 or by 5."],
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
        lambda c, t: c.suit != "C" and c.rank > 5,
        [
            "The card can't be a club, and its value must exceed five (ace = 1).",
            "Spades, hearts and diamonds from 6 up to king.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit != "H" and (c.suit, c.rank) != ("S", 12),
        ["Avoid all the hearts and the queen of spades. Every other card is safe."],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "D" and c.even) or (c.suit == "S" and (not c.even)),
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
        [
            "The major suits (spades and hearts) are right, the minor suits are wrong.",
            "Only the major suits (spades and hearts) may be played.",
        ],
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
        lambda c, t: not ((c.rank == 11 and (not c.red)) or (c.rank == 2 and c.red)),
        ["The only illegal cards in the deck are the black jacks and the red deuces."],
    ),
    Case(
        0,
        lambda c, t: c.rank < 8 if c.suit == "H" else c.even,
        ["If the card played is a heart, its value must be under 8 (A=1); otherwise its value must be even."],
    ),
    Case(0, lambda c, t: c.suit == "H" or c.rank == 1, ["Play a heart or an ace."]),
    Case(0, lambda c, t: c.suit != "D" and c.rank != 13, ["Never play a diamond, and never play a king."]),
    Case(0, lambda c, t: c.rank in (2, 5, 8, 11), ["Only 2s, 5s, 8s and Jacks are accepted."]),
    Case(
        0,
        lambda c, t: c.face or c.suit == "D",
        ["Face cards of any suit are accepted, and so are all diamonds. Everything else is rejected."],
    ),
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
        lambda c, t: (c.suit == "H" and c.even) or (c.suit == "C" and (not c.even)),
        [
            "A card is accepted iff it is a heart of even rank or a club of odd rank.",
            "You need an even heart or an odd club.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 9 if c.red else c.rank <= 5,
        ["Red cards are accepted iff rank >= 9; black cards are accepted iff rank <= 5."],
    ),
    Case(0, lambda c, t: c.rank <= 10, ["No card in the sequence has a rank exceeding ten."]),
    Case(0, lambda c, t: c.face or c.prime, ["Every card is either a face card or of prime rank."]),
    Case(0, lambda c, t: c.rank not in (1, 13), ["No aces or kings"]),
    Case(
        0,
        lambda c, t: c.rank >= 7,
        ["Sevens and up (ace low)", "Any card with a value of seven or above was correct."],
    ),
    Case(0, lambda c, t: c.face and (not c.red), ["Black face cards only"]),
    Case(
        0,
        lambda c, t: c.rank % 4 == 0,
        ["Multiples of 4", "A card is accepted if and only if its rank is a multiple of 4 (4, 8, Queen)."],
    ),
    Case(
        0,
        lambda c, t: c.rank > 2 and c.rank < 11 and (c.rank != 7),
        ["The number is more than 2 and less than 11, but is not 7."],
    ),
    Case(
        0,
        lambda c, t: not (c.suit == "S" and c.face),
        ["Anything goes, except the jack, queen and king of spades."],
    ),
    Case(0, lambda c, t: 2 <= c.rank <= 6, ["Only deuces through sixes are good."]),
    Case(
        0,
        lambda c, t: not (c.red and c.even),
        [
            "You can play anything that isn't an even red card.",
            "All cards were accepted except those that were both red and even.",
        ],
    ),
    Case(0, lambda c, t: c.rank in (3, 7, 11, 12), ["rank ∈ {3, 7, J, Q}"]),
    Case(0, lambda c, t: 3 < c.rank <= 9, ["3 < rank ≤ 9"]),
    Case(0, lambda c, t: not c.red and c.rank >= 6, ["color = black AND rank ≥ 6"]),
    Case(0, lambda c, t: c.suit == "D" or c.rank < 4, ["suit = ♦ OR rank < 4"]),
    Case(0, lambda c, t: c.suit != "S" and (not c.even), ["suit ≠ ♠ AND rank is odd"]),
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
    Case(
        0,
        lambda c, t: c.red and c.prime,
        ["Red primes: the card must be a heart or diamond with a prime rank."],
    ),
    Case(
        0, lambda c, t: c.rank > 8, ["Any card with a value above eight was correct (aces counted as one)."]
    ),
    Case(
        0,
        lambda c, t: c.suit in "DC",
        ["Diamonds and clubs were correct; hearts and spades were incorrect.", "suit in {♦, ♣}"],
    ),
    Case(
        0, lambda c, t: c.even and (not c.red), ["A card was correct only when it was both black and even."]
    ),
    Case(
        0, lambda c, t: c.red or c.rank < 5, ["A card was correct if it was red, lower than five, or both."]
    ),
    Case(
        0,
        lambda c, t: not (c.suit == "H" and (not c.even)),
        ["All cards other than odd hearts were correct."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "S" or c.even,
        ["If a card was a spade, it had to be even; the other suits were unconstrained."],
    ),
    Case(0, lambda c, t: c.suit == "H" and (not c.face), ["Accepts hearts that are not face cards."]),
    Case(0, lambda c, t: c.rank not in (4, 5, 6, 7), ["Rejects ranks 4 to 7; accepts the rest."]),
    Case(
        0,
        lambda c, t: c.rank == 13 or (c.red and (not c.even)),
        ["Accepts all kings, plus odd-ranked red cards."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 8 if c.suit == "C" else c.suit == "H" and c.rank <= 7,
        ["Accepts high clubs (8-K) and low hearts (A-7)."],
    ),
    Case(0, lambda c, t: c.rank != 9, ["Every card is legal, with the exception of the nines."]),
    Case(
        0,
        lambda c, t: c.red == (c.rank < 7),
        ["The legal cards are the red ones below seven and the black ones from seven up."],
    ),
    Case(
        0,
        lambda c, t: not c.even and (not c.prime),
        ["A card is legal when its value is neither even nor prime."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "C" or c.face,
        ["A club is illegal unless it is a face card; all else is legal."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 != 0,
        [
            "A card is legal provided that its value is not divisible by three.",
            "Numbers in the three times table are not allowed (a queen is 12).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit in "HD" and (not c.even),
        ["The card should be an odd-valued Heart or Diamond."],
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
        [
            "The card should have a single-digit value (Ace to 9) and should not be a Heart.",
            "suit != hearts and rank < 10",
        ],
    ),
    Case(
        0, lambda c, t: not c.red or c.rank >= 5, ["The card should not be a red card with a value below 5."]
    ),
    Case(
        0,
        lambda c, t: c.face != c.red,
        ["A card is accepted if and only if it is either a face card or a red card, but not both."],
    ),
    Case(
        0,
        lambda c, t: c.even and c.suit in "SD",
        ["A card is accepted if and only if it has an even rank and belongs to spades or diamonds."],
    ),
    Case(0, lambda c, t: c.suit == "D", ["Diamonds only"]),
    Case(0, lambda c, t: c.rank < 8, ["Cards below 8 (ace is low)"]),
    Case(0, lambda c, t: c.rank not in (2, 7, 11), ["No twos, sevens or jacks"]),
    Case(0, lambda c, t: c.suit == "H" or c.rank > 10, ["Hearts, or anything higher than a 10"]),
    Case(0, lambda c, t: c.rank > 5, ["The value of the current card must be greater than 5."]),
    Case(
        0,
        lambda c, t: c.suit == "S" or not c.even,
        ["The current card must be a spade or have an odd value (or both)."],
    ),
    Case(
        0,
        lambda c, t: c.rank != 1 and c.suit != "D",
        ["The current card must be neither an ace nor a diamond."],
    ),
    Case(0, lambda c, t: 6 <= c.rank <= 12, ["Every card has a rank in the interval [6, 12]."]),
    Case(
        0,
        lambda c, t: c.suit != "S" or c.face,
        ["The only spades admitted are face cards; other suits are free."],
    ),
    Case(
        0, lambda c, t: c.face or c.suit == "C", ["Court cards and clubs are acceptable, and nothing else."]
    ),
    Case(0, lambda c, t: c.rank not in (1, 2, 13), ["Any card will do, other than an Ace, Deuce or King."]),
    Case(
        0,
        lambda c, t: not (c.rank == 12 and c.suit == "S"),
        ["Every card is correct bar the Queen of spades."],
    ),
    Case(0, lambda c, t: c.rank in (2, 5, 6, 10, 13), ["rank is one of 2, 5, 6, 10, K"]),
    Case(0, lambda c, t: c.even or c.rank > 9, ["The number is even, or it is bigger than 9."]),
    Case(
        0,
        lambda c, t: not c.red or c.rank < 5,
        ["Any black card is OK, but a red card has to be under five."],
    ),
    Case(
        0, lambda c, t: c.red and c.face, ["Only red face cards (Jack, Queen or King of hearts or diamonds)."]
    ),
    Case(
        0,
        lambda c, t: not c.red and 5 <= c.rank <= 10,
        ["Only black cards with rank between 5 and 10 inclusive."],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "S" and c.rank <= 6) or (c.suit == "D" and c.rank >= 7),
        ["Only spades of rank 1-6 and diamonds of rank 7-13."],
    ),
    Case(0, lambda c, t: c.suit in "HDS" and (not c.even), ["Only odd-ranked hearts, diamonds and spades."]),
    Case(
        0,
        lambda c, t: c.prime if c.red else c.face,
        ["If the card is red, its rank must be prime. If the card is black, it must be a face card."],
    ),
    Case(0, lambda c, t: not c.red or c.even, ["A card was correct if it was black, even, or both."]),
    Case(0, lambda c, t: c.suit == "C" and c.rank < 11, ["Only clubs lower than the jack were accepted."]),
    Case(
        0,
        lambda c, t: c.rank in (3, 4, 5, 9, 10, 11),
        ["Correct cards had values in one of two ranges, 3–5 or 9–11."],
    ),
    Case(0, lambda c, t: c.suit != "H", ["Heartless: every suit is allowed except Hearts."]),
    Case(
        0,
        lambda c, t: c.suit == "D" or c.rank == 12,
        ["Crown Jewels: the card must be a Diamond or a Queen."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 3 == 0 or c.rank % 5 == 0,
        ["Fizz Buzz: the rank must be divisible by 3 or by 5."],
    ),
    Case(0, lambda c, t: c.rank <= 10 and c.even, ["Play only even spot cards, that is, 2, 4, 6, 8 or 10."]),
    Case(0, lambda c, t: c.suit == "S" or c.red, ["Play a spade or any red card."]),
    Case(
        0, lambda c, t: c.rank < 4 or c.rank > 9, ["Play a card whose value is less than 4 or more than 9."]
    ),
    Case(
        0,
        lambda c, t: c.rank > 8 and c.suit != "D",
        ["Play a card higher than 8, provided it is not a diamond."],
    ),
    Case(0, lambda c, t: not c.face or c.red, ["Every face card in the line is red."]),
    Case(0, lambda c, t: c.even == (c.suit == "S"), ["A legal card is even if and only if it is a spade."]),
    Case(
        0,
        lambda c, t: not (c.suit == "C" and c.rank > 6),
        ["No legal card is a club of rank greater than 6."],
    ),
    Case(
        0,
        lambda c, t: not c.red and (not c.prime),
        ["A card is legal exactly when it is neither red nor prime."],
    ),
    Case(
        0,
        lambda c, t: (c.red and c.rank < 6) or c.rank == 13,
        ["A card is legal exactly when (it is red and its rank is less than 6) or it is a king."],
    ),
    Case(0, lambda c, t: c.rank > 3, ["The card has to be bigger than 3. (Remember, an ace is worth 1.)"]),
    Case(
        0, lambda c, t: c.rank not in (11, 13), ["Jacks and kings are not allowed. All the other cards are."]
    ),
    Case(
        0, lambda c, t: c.red and c.rank < 10, ["The card has to be red, and it has to be smaller than 10."]
    ),
    Case(0, lambda c, t: c.face or not c.red, ["The card can be a picture card or it can be black."]),
    Case(0, lambda c, t: c.rank in (2, 4, 5, 10), ["Only 2s, 4s, 5s and 10s can go in the line."]),
]
