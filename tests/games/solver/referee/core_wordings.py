"""The kinds of wording that the rule language must read, each with its meaning on the standard deck."""

from tests.games.solver.referee.wordings.case import Case

NEXT_SUIT = {"C": "D", "D": "H", "H": "S", "S": "C"}

CASES = [
    Case(
        0,
        lambda c, t: not c.red,
        [
            "black",
            "BLACK CARDS ONLY!",
            "no reds",
            "anything but hearts and diamonds",
            "♠ or ♣",
            "All cards have to be black (spades, clubs).",
            "Clubs and spades are accepted; red cards are not allowed.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.even,
        [
            "odd",
            "odd numbers",
            "The value has to be odd (A, 3, 5, 7, 9, J, K).",
            "rank is not divisible by two",
            "Only cards with an odd-numbered rank can be placed.",
        ],
    ),
    Case(
        0,
        lambda c, t: 4 <= c.rank <= 10,
        [
            "4 to 10",
            "4-10",
            "from four through ten",
            "rank >= 4 and rank ≤ 10",
            "above 3 but below jack",
            "Any card whose rank lies between 4 and 10 (inclusive) is allowed.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank in (2, 12),
        ["twos and queens", "2s or Qs", "Just Twos (rank 2) and Queens (rank 12)."],
    ),
    Case(
        0,
        lambda c, t: c.rank % 5 == 0 or c.rank % 6 == 0,
        ["multiples of 5 or 6", "Ranks which are a multiple of five or six (5, 6, 10, 12)."],
    ),
    Case(
        0,
        lambda c, t: c.red and c.face,
        ["red picture cards", "court cards that are red", "red and higher than 10"],
    ),
    Case(
        0,
        lambda c, t: not c.red and c.rank in (2, 3, 5, 7, 11, 13),
        ["black primes", "Black cards with a rank that is a prime number."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "H" or c.rank <= 3,
        ["hearts, or 3 and under", "either a heart or at most 3"],
    ),
    Case(
        0,
        lambda c, t: c.red == (c.rank >= 8),
        [
            "red if 8 or more, otherwise black",
            "Red cards need to be 8 or higher; black cards need to be 7 or lower.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red,
        [
            "alternate colours",
            "colors alternate",
            "never the same color twice in a row",
            "after red play black, otherwise red",
            "The colour has to change with every card. You can start with anything.",
            "The new card's colour must be the opposite of the preceding card’s colour.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].even,
        [
            "same parity as last",
            "odd follows odd and even follows even",
            "this rank plus the last rank is even",
        ],
    ),
    Case(1, lambda c, t: c.face != t[-1].face, ["alternate between picture cards and non-picture cards"]),
    Case(
        1,
        lambda c, t: c.rank <= t[-1].rank,
        [
            "never higher than the card before",
            "equal or lower",
            "ranks never go up",
            "Every card needs a rank lower than or equal to the one before it. Start with a king.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == t[-1].rank,
        [
            "match suit or rank",
            "same suit or same number as the previous card",
            "It has to share its suit or its rank with the prior card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red and c.even != t[-1].even,
        ["same colour as the last card but different parity"],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 3,
        [
            "within 3 of the last card",
            "The rank differs from the previous rank by at most three (up or down).",
            "the difference between this rank and the last rank is 3 or less",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 2),
        [
            "1 or 2 higher than the last card, wrapping around",
            "one or two above the previous rank; after king comes ace",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == NEXT_SUIT[t[-1].suit],
        [
            "suits cycle clubs, diamonds, hearts, spades",
            "Suits go in the order clubs -> diamonds -> hearts -> spades -> clubs ...",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].even,
        [
            "if the last card is even play red, else black",
            "red after even, black after odd",
            "When the previous rank was even, the next card has to be red; when odd, black.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank if t[-1].face else c.rank > t[-1].rank,
        [
            "If the last card was a face card, go lower. Otherwise go higher.",
        ],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit != "S" or c.red,
        ["a spade must be followed by a red card", "after a spade play red; otherwise anything goes"],
    ),
    Case(
        1,
        lambda c, t: t[-1].rank == 1 or c.rank < t[-1].rank,
        ["lower than the last card unless the last card is an ace"],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 3 == 0,
        ["The sum of this card's rank and the last card's rank is a multiple of 3."],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) == (len(t) % 2 == 1),
        ["colours come in pairs", "the colour changes every two cards"],
    ),
    Case(
        2,
        lambda c, t: c.even == t[-2].even,
        [
            "same parity as two cards back",
            "The parity has to match that of the card two places earlier (if there is one).",
        ],
    ),
    Case(
        2,
        lambda c, t: c.rank not in (t[-1].rank, t[-2].rank),
        ["a different rank from each of the last two cards"],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 3 != 2),
        ["repeat red, red, black", "Colours follow the pattern red → red → black → red → …"],
    ),
    Case(
        0, lambda c, t: c.rank >= len(t) + 1, ["the rank is at least the card's position on the main track"]
    ),
    Case(
        0,
        lambda c, t: all(c.rank != p.rank for p in t),
        ["never repeat a rank", "a rank that is not yet on the main track"],
    ),
    Case(0, lambda c, t: sum(p.suit == c.suit for p in t) < 3, ["at most three cards of each suit"]),
]

# Each gets an error that names the cause, never a reading.
REFUSED = {
    "red and even or spades": "two readings",
    "rde cards": "unknown word; suggest red",
    "red except on Tuesdays": "unknown words that change the meaning",
    "even cards (3, 5, 7)": "the gloss contradicts the rule",
    "higher than": "unfinished",
    "": "empty",
}
