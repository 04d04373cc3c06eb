"""Wordings of rules that go by the position, the first card or the whole main track.

Model-written and model-labelled, without sight of the grammar.
"""

from tests.games.solver.referee.wordings.case import Case

CASES = [
    Case(
        0,
        lambda c, t: c.even == (len(t) % 2 == 1),
        [
            "The parity of the rank must match the parity of the card's position (the first card is "
            "position 1).",
            "The parity of the rank must match the parity of the card's position (first card = position 1).",
            "Rank plus 1-based position in the line must be even.",
            "Odd cards go in odd positions and even cards in even positions (the starter is position 1).",
            "Numbering the main line from 1, a card's rank has the same parity as its place.",
            "The 1st, 3rd, 5th... cards are odd numbers, and the 2nd, 4th, 6th... cards are even numbers.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 != 3),
        [
            "3 reds then 1 black, repeated from the start",
            "Drumbeat: three red cards, then one black card, repeating. The line starts on the first of the"
            " reds.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if len(t) % 2 else True,
        [
            "Every second card must match the suit of the card before it. The rest are free.",
            "Cards come in suited pairs: the 2nd matches the suit of the 1st, the 4th that of the 3rd, and "
            "so on. The first card of each pair is free.",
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
            "Colors alternate red, black, red, black. The first card must be red.",
            "The line starts with a red card, and the colour switches with every card after that.",
            "Odd-numbered positions are occupied by red cards and even-numbered positions by black cards.",
            "1st, 3rd, 5th... cards red; 2nd, 4th, 6th... cards black",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if len(t) % 2 else c.rank < t[-1].rank,
        [
            "Cards in even positions must be higher than the previous card, and cards in odd positions must"
            " be lower.",
            "The values zigzag: the second card is higher than the first, the third lower than the second, "
            "the fourth higher again, etc.",
            "Ranks zigzag: the 2nd card is higher than the 1st, the 3rd lower than the 2nd, and so on.",
            "Ranks go strictly up and down in turn, with the first step going up.",
            "Ranks zigzag: the second card is higher than the first, the third lower than the second, etc. "
            "Aces are low.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 3 == 2),
        [
            "The colors repeat the pattern black, black, red.",
            "BBR BBR BBR",
            "The line follows the repeating pattern black, black, red from position 1.",
            "Black, black, red, black, black, red, etc. (The first card is the start of the pattern.)",
            "Black, black, red, black, black, red... (starting from the first card)",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 < 2),
        [
            "Two red cards, then two black cards, and so on, starting with red.",
            "red red black black repeat",
            "Starting from the first card, the line goes two reds, two blacks, two reds, two blacks and so "
            "on.",
            "The mainline must spell out RRBB over and over, beginning at position 1.",
            "Colors repeat in the pattern red, red, black, black, beginning at the first card.",
            "Two reds, then two blacks, and so on (RRBBRRBB...). The line starts with the two reds.",
            "Two reds, then two blacks, over and over. The first two cards of the line are the reds.",
            "From the first card on, the colours follow the repeating pattern RRBB.",
            "Play two red cards, then two black cards, and so on. The line begins with the two reds.",
            "Two reds, then two blacks, then two reds, and so on. The line begins with the two reds.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 3 == 2),
        [
            "The sequence goes odd, odd, even, odd, odd, even, ...",
            "The sequence begins odd, odd, even and repeats that pattern forever.",
            "The sequence goes odd, odd, even and then repeats, starting from the first card.",
            "The numbers go odd, odd, even, over and over, starting with the first card.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "HHSS"[len(t) % 4],
        ["Repeating suit pattern: hearts, hearts, spades, spades."],
    ),
    Case(
        0,
        lambda c, t: len(t) != 4 or c.face,
        ["The fifth card has to be a face card. Every other position is unrestricted."],
    ),
    Case(
        1, lambda c, t: c.suit == t[0].suit, ["same suit as the first card", "Same suit as the starter card"]
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[0].rank,
        [
            "No card may be lower than the first card in the sequence.",
            "No card may rank lower than the first card of the mainline (aces are low).",
            "Rank is at least that of the first accepted card.",
            "Accepts any card ranked at or above the starting card.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == ("H" if len(t) < 3 else "C" if len(t) < 6 else "S"),
        ["Positions 1 to 3: hearts. Positions 4 to 6: clubs. Position 7 onwards: spades."],
    ),
    Case(
        0,
        lambda c, t: (c.rank + len(t) + 1) % 3 == 0,
        [
            "Rank plus position (1-indexed) must be divisible by 3.",
            "The rank plus the card's position (1 for the first card) must be divisible by 3.",
            "Rank plus position (1-based) is divisible by 3.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 7 if len(t) < 10 else c.rank > 7,
        [
            "While the main line has fewer than 10 cards, play 7 or lower; once it has 10 or more, play 8 "
            "or higher."
        ],
    ),
    Case(0, lambda c, t: abs(c.rank - len(t) - 1) <= 3, ["The rank is within 3 of the card's position."]),
    Case(
        0,
        lambda c, t: c.rank <= len(t) + 1,
        [
            "The nth card must have a rank of at most n.",
            "The nth card in the line may have a value of at most n (ace = 1).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even == (len(t) >= 3),
        ["The first 3 cards are odd; after that only even cards are allowed."],
    ),
    Case(
        0,
        lambda c, t: c.rank != len(t) + 1,
        [
            "A card's value may never be the same as its position number on the main line.",
            "A card's rank must not equal its position number in the mainline (counting from 1).",
            "The nth card of the sequence may not have value n.",
            "The n-th card of the line may not have rank n.",
            "A card's value may not equal its position in the sequence, counting the first card as 1.",
            "Rejects a card whose rank equals its position in the line, counting from 1.",
        ],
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
    Case(
        0,
        lambda c, t: c.rank > 7 if len(t) % 2 else c.rank < 7,
        ["above 7 in even positions, below 7 in odd positions"],
    ),
    Case(
        0,
        lambda c, t: c.face == (len(t) % 3 == 0),
        [
            "One face card, then two non-face cards, and repeat, beginning with the face card.",
            "The row opens with a court card, followed by two cards that are not courts, and continues "
            "likewise.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 6 >= 3),
        [
            "Three blacks followed by three reds, repeating. The first card is black.",
            "The line is built in blocks of three: three black cards first, then three red, and so forth.",
            "The layout consists of alternating runs of three black and three red cards, beginning with "
            "black.",
            "Three black cards are followed by three red, and so on alternately, the blacks coming first.",
        ],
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
        ["Suits come in pairs: cards 1 and 2 share a suit, cards 3 and 4 share a different suit, and so on."],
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
        [
            "Every later card must be the opposite colour to the starter card.",
            "color differs from first card's color",
        ],
    ),
    Case(
        0, lambda c, t: len(t) < 4 or not c.red, ["Anything goes for the first four cards, then only black."]
    ),
    Case(
        1,
        lambda c, t: any(c.suit == p.suit for p in t),
        ["The card's suit must already appear somewhere in the sequence."],
    ),
    Case(
        0,
        lambda c, t: c.even == (sum(p.red for p in t) % 2 == 0),
        [
            "If the number of red cards already in the main line is even, play an even card; otherwise play"
            " an odd card."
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
    Case(
        1,
        lambda c, t: c.red == t[0].red,
        [
            "Every card must be the same color as the starter card.",
            "The first card fixes the colour, and all later cards have to match that colour.",
            "Every card has to be the same colour as the starter card.",
            "Every card must be the same color as the first card in the line.",
            "Color matches the starter card.",
            "All cards must be the same colour as the starter card.",
            "A card is accepted iff its color matches that of the first card in the mainline.",
            "Look at the very first card. All the other cards must be that colour.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[0].suit and c.suit != t[-1].suit,
        [
            "The suit must differ from that of the first card and from that of the most recent card.",
            "Avoid the suit of the opening card as well as the suit of the latest card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank <= 7 if t[0].red else c.rank >= 8,
        ["If the starter card is red, all later cards must be low (A-7); otherwise they must be high (8-K)."],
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
        [
            "From the start of the line, the colours go red, red, black, over and over.",
            "repeating color pattern R, R, B from the first card",
        ],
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
        [
            "Non-face cards (A-10) and face cards (J, Q, K) alternate. The line opens with a non-face card.",
            "Non-face and face cards take turns, with a non-face card going first.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank >= t[-1].rank if t else c.rank <= 5,
        [
            "Each rank must be at least as high as the previous one. The first card must be 5 or lower.",
            "Open with a card from ace to five; from then on, ranks may never decrease.",
            "Each rank is at least as high as the previous one. The first card must be 5 or lower (A=1).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit != t[-1].suit if t else c.suit == "H",
        [
            "Each card must be of a different suit than the one before. The starting card has to be a heart.",
            "No card may repeat the suit of the card just before it. The first card must be a heart.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if len(t) % 2 == 1 else c.rank < t[-1].rank,
        [
            "Ranks zigzag: the second card is higher than the first, the third lower than the second, and "
            "so on.",
            "Values go alternately up and down, never staying equal. Any card starts, and the first move is"
            " up.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if len(t) % 2 == 1 else c.suit != t[-1].suit,
        [
            "Cards form same-suit pairs (1st and 2nd, 3rd and 4th, and so on), and each new pair must be in"
            " a different suit from the pair before."
        ],
    ),
    Case(
        0,
        lambda c, t: (c.rank <= 4, 5 <= c.rank <= 9, c.rank >= 10)[len(t) % 3],
        [
            "The sequence runs low (A-4), middle (5-9), high (10-K) and repeats. It starts with a low card.",
            "The cards run low (A-4), middle (5-9), high (10-K), and then repeat. The first card is low.",
        ],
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
            "The first card must be a face card. Every later card must match its predecessor in color or "
            "parity."
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red if len(t) < 2 else c.even != t[-1].even,
        ["The first two cards must be black. After that, each card must differ in parity from the last."],
    ),
    Case(
        0,
        lambda c, t: not c.red if len(t) % 2 == 0 else c.red,
        [
            "Cards in odd positions (1st, 3rd, 5th, ...) must be black, and cards in even positions must be"
            " red."
        ],
    ),
    Case(
        0,
        lambda c, t: c.even == ((len(t) + 1) % 2 == 0),
        [
            "The rank must have the same parity as the card's position in the line (the first card is "
            "position 1).",
            "Odd values go in odd-numbered places and even values in even-numbered places, counting from 1.",
            "The parity of the rank must match the parity of the card's 1-based position in the mainline.",
            "A card is accepted if and only if its rank has the same parity as its position in the mainline"
            " (positions start at 1).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.face if (len(t) + 1) % 3 == 0 else True,
        [
            "Every third card (3rd, 6th, 9th, ...) must be a face card. The rest can be anything.",
            "Every third card in the line (3rd, 6th, 9th...) has to be a face card. The rest can be "
            "anything.",
        ],
    ),
    Case(
        0,
        lambda c, t: (c.suit == "S") == ((len(t) + 1) % 4 == 0),
        [
            "Positions that are multiples of 4 must hold a spade, and spades are not allowed anywhere else.",
            "Positions 4, 8, 12, ... must hold spades, and spades are not allowed anywhere else.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red if len(t) < 5 else not c.red,
        [
            "The first five cards of the line must be red; from the sixth card onward, only black is "
            "accepted.",
            "The first five cards must be red and all later cards black.",
            "Red while the line has fewer than 5 cards, black from then on.",
            "The first five cards of the line are red, and from the sixth onwards they are all black.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank >= 8 if len(t) % 2 == 1 else True,
        ["Cards in even-numbered positions must be 8 or higher (ace low); odd positions are unrestricted."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red if len(t) % 2 == 1 else c.even == t[-1].even,
        [
            "At even positions, match the previous card's color; at odd positions, match its parity. The "
            "card in position 1 is free."
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) > 0 and all((len(t) + 1) % d for d in range(2, len(t) + 1))),
        ["Play red when the position number is prime (2nd, 3rd, 5th, 7th, ...) and black when it is not."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "H" if (len(t) + 1) % 5 == 0 else True,
        ["A heart cannot be played as the 5th, 10th, 15th, etc. card of the line."],
    ),
    Case(
        0,
        lambda c, t: all(x.rank != c.rank for x in t),
        [
            "No rank may appear in the line more than once.",
            "The card's value must be one that has not been accepted yet.",
            "No rank may appear on the mainline twice.",
            "A card is accepted provided that its value hasn't been accepted before.",
            "No rank may appear twice in the mainline.",
            "The card's rank must not have been accepted before.",
            "Once a rank has been accepted, it can't be used again.",
            "The value must be one that does not yet appear in the main line.",
            "Do not play a number that is already in the main line.",
            "Don't play a number that is already in the line.",
        ],
    ),
    Case(
        0,
        lambda c, t: sum(x.rank == c.rank for x in t) < 2,
        [
            "Each rank can be used at most twice in the whole mainline.",
            "Each rank can be used twice at most.",
            "At most two cards of any one rank in the sequence.",
            "Each rank can appear twice in the line, but not a third time.",
            "Each number may appear in the row at most twice.",
            "Each rank can show up twice in the line, tops.",
        ],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 2 == 0,
        [
            "The running total of all ranks, including the new card, must be even.",
            "The running total of all accepted values, including the new card, must stay even.",
            "The running total of ranks, including the new card, must be even.",
            "The running total of all accepted values, including the new card, must be even.",
            "A card is accepted iff the sum of all mainline ranks, including its own, is even.",
        ],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 5 != 0,
        [
            "Keep a running sum of the accepted values. A card is wrong if it would bring the sum to a "
            "multiple of 5, and right otherwise.",
            "After the card is added, the total of the whole line must not be divisible by five.",
            "Keep a running sum of the mainline; you may not bring it to a multiple of five.",
            "Reject a card if adding its rank to the sum of all accepted ranks gives a multiple of 5.",
            "Adding the card must not make the sum of all ranks in the line a multiple of 5.",
            "Cumulative rank sum (this card included) is never divisible by 5.",
            "Keep a cumulative sum of the ranks in the line. You can't play a card that makes it a multiple"
            " of 5.",
            "The running total of the row must never be a multiple of 5.",
            "The sum of all values on the main line, including the current card, must not be divisible by 5.",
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
        [
            "Counting the new card, the numbers of red and black cards in the line may differ by at most 2.",
            "After the card is added, the numbers of red and black cards in the line must differ by no more"
            " than two.",
            "After the play, the counts of red and black cards in the line must differ by at most 2.",
            "After each play, the numbers of red and black cards in the line may differ by two at most.",
            "Color balance: the counts of red and black cards in the line may never differ by more than 2.",
        ],
    ),
    Case(
        0,
        lambda c, t: sum(1 if x.red else -1 for x in [*t, c]) >= 0,
        [
            "Black cards must never outnumber red cards in the line.",
            "At no point may the black cards in the series outnumber the red.",
        ],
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
        [
            "Play a suit that has appeared the fewest times so far (if suits are tied, any of them will do).",
            "You must play the suit that has been accepted least often so far; if several tie, any of them.",
            "Rarest suit: play whichever of the four suits has the fewest cards in the line (ties are "
            "allowed).",
            "Each card must belong to the suit accepted least often so far (any tied suit is allowed).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even if sum(x.red for x in t) % 2 == 0 else not c.even,
        ["If an even number of red cards has been accepted so far, play an even rank; if not, an odd rank."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "S" or any(x.suit == "H" for x in t),
        [
            "Spades cannot be played until at least one heart is in the line. Other suits are always "
            "accepted.",
            "Spades cannot be played until at least one heart is in the line.",
            "Spades can't be played until there is at least one heart in the line. Other suits are "
            "unrestricted.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > max(x.rank for x in t),
        ["The card must be higher than every card accepted so far (ace low)."],
    ),
    Case(
        1,
        lambda c, t: c.rank * len(t) >= sum(x.rank for x in t),
        [
            "The rank must be at least the average rank of the cards already in the line. Any card may "
            "start.",
            "Rank must be at least the average rank of all previously accepted cards.",
            "The card's value must be no less than the average value of the cards already accepted.",
            "The new number is at least the average of all the numbers already in the row.",
        ],
    ),
    Case(
        0,
        lambda c, t: sum(x.suit == c.suit for x in t) < 5,
        ["A suit is closed once five cards of that suit have been accepted; any other card is playable."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[0].rank,
        ["The value must exceed that of the very first card in the line (A=1)."],
    ),
    Case(
        0,
        lambda c, t: c.red != t[-1].red if t else not c.red,
        [
            "Open with a black card and alternate colours from then on.",
            "The first card must be black; each later card must differ in color from the one before.",
            "Accepted cards must alternate in color. The first card must be black.",
        ],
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
        [
            "The opening card has to be a face card, and from there on each card must change suit.",
            "You have to lead off with a face card, and after that just keep changing suit.",
            "Start with a face card. From then on, never play the same suit twice running.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 4 == 3),
        ["Three blacks and then one red, repeated, counting from the start of the line."],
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
        [
            "Begin with a seven, then keep each value within two of the one before.",
            "The game opens with a seven; every later card differs from the last by at most 2 in value.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank == len(t) % 13 + 1,
        [
            "Start on an ace and count up one rank at a time, going back to ace after the king.",
            "Roll Call: the rank must equal the card's position in the line, starting over at Ace after 13.",
        ],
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
            "Ranks must alternate between even and odd. The line must start with an even card.",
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
        lambda c, t: (c.suit == "S") == ((len(t) + 1) % 3 == 0),
        [
            "Every third card is a spade, and spades are not allowed anywhere else.",
            "A card must be a spade if its position (from 1) is divisible by 3, and a non-spade otherwise.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.red if len(t) < 5 else c.red,
        [
            "Black for the first five cards, red from the sixth onwards.",
            "The first five cards have to be black, and everything after that has to be red.",
            "The first five cards have to be black, and after that it's all red.",
        ],
    ),
    Case(
        0,
        lambda c, t: (c.rank + len(t) + 1) % 3 != 0,
        [
            "The card's value plus its position in the line (starter = 1) must not be a multiple of 3.",
            "The card's number plus its place in the row (1st, 2nd, ...) is never a multiple of 3.",
        ],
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
        [
            "Face cards are barred from the first four positions; there is no other constraint.",
            "Face cards are banned until four cards have been accepted; there is no other restriction.",
            "Any card is legal, except that no face card may occupy one of the first four places.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.red if len(t) % 5 == 4 else not c.red,
        ["All the cards are black, except that each fifth one has to be red."],
    ),
    Case(
        0,
        lambda c, t: sum(x.suit == c.suit for x in t) < 4,
        [
            "The line may hold at most four cards of each suit.",
            "Once a suit has been accepted four times, it is closed.",
            "Each suit may be used at most four times.",
            "Accepted only if fewer than 4 cards of this suit have been accepted so far.",
            "The line may contain no more than four cards of any one suit.",
            "No suit can be used more than four times in the whole row.",
        ],
    ),
    Case(
        0,
        lambda c, t: not c.face or sum(x.face for x in t) < 3,
        [
            "Only three face cards are allowed in the whole sequence; other cards are unlimited.",
            "The line may contain no more than three face cards in total.",
            "Once three face cards have been accepted, further face cards are rejected.",
            "At most three face cards are accepted in the whole round; other cards are always fine.",
            "At most three face cards in the line",
            "No more than three face cards in the whole line",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even if sum(x.red for x in t) % 2 == 0 else not c.even,
        [
            "Count the red cards accepted so far. If the count is even, play an even card, and if it is "
            "odd, play an odd card.",
            "Count the red cards accepted so far. If the count is even (or zero) play even; if odd, play "
            "odd.",
        ],
    ),
    Case(
        0,
        lambda c, t: not any(x.rank == c.rank and x.suit == c.suit for x in t),
        [
            "The exact same card (rank and suit) must not already be on the mainline.",
            "No Twins: the exact same card (rank and suit) may not appear in the line twice.",
        ],
    ),
    Case(
        0,
        lambda c, t: sum(x.suit == c.suit for x in t) == min(sum(x.suit == s for x in t) for s in "SHDC"),
        [
            "Play whichever suit has appeared least often in the line so far; if several tie, any of them "
            "will do.",
            "The suit must be the least-played of the four suits so far (any of them, if tied).",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank != 13 or any(x.rank == 12 for x in t),
        [
            "Kings can't be played until a queen has been accepted.",
            "Everything is legal, except that a king requires a queen somewhere earlier on the mainline.",
            "You can't play a king until there's a queen somewhere in the line.",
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
        [
            "The total value of the mainline, new card included, must never go over 100.",
            "The total of all accepted ranks plus the card played must not exceed 100.",
            "A card is legal provided it doesn't take the line's total past 100 (A=1, J=11, Q=12, K=13).",
            "sum of all accepted ranks, including the new card, ≤ 100",
            "running total of ranks (including this card) <= 100",
        ],
    ),
    Case(
        0,
        lambda c, t: all(c.rank > x.rank for x in t if x.suit == c.suit),
        [
            "A card must be higher than every card of its own suit already accepted (aces low).",
            "A card must be higher than every card of its own suit accepted earlier (ace low).",
        ],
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
    Case(
        1,
        lambda c, t: c.suit != t[0].suit,
        [
            "The suit of the first card may not be played again.",
            "A card had to differ in suit from the starter card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= 5 if t[0].red else c.rank <= 9,
        ["If the first card of the line is red, ranks 5-13 are accepted; otherwise ranks 1-9 are."],
    ),
    Case(
        0,
        lambda c, t: c.red != t[-1].red if t else c.red,
        [
            "Alternate red and black, starting with red.",
            "The first card must be red. Each later card must differ in color from the one before.",
            "The colors alternate. The first card has to be red.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even != t[-1].even if t else not c.even,
        [
            "Ranks alternate odd, even, odd, even. The line must open with an odd card.",
            "Odd and even cards are played by turns, the first card being odd.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "HCDS"[len(t) % 4],
        [
            "Suits repeat in the order hearts, clubs, diamonds, spades. The first card must be a heart.",
            "The suits must run in rotation: hearts, clubs, diamonds, spades. The row is opened with a "
            "heart.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even == (len(t) % 3 == 0),
        ["Parity pattern even-odd-odd, repeated, starting from the first card."],
    ),
    Case(
        0,
        lambda c, t: c.suit != t[-1].suit if t else c.suit == "S",
        ["Start with a spade; after that, each card must differ in suit from the previous card."],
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
        0,
        lambda c, t: c.red == (len(t) % 2 == 1),
        [
            "Black cards in odd positions, red cards in even positions (1-indexed).",
            "The 1st, 3rd, 5th, ... cards must be black; the 2nd, 4th, 6th, ... must be red.",
            "Colors alternate. The line has to open with a black card.",
            "Black, red, black, red and so on, beginning with black.",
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
        lambda c, t: c.rank >= len(t) + 1,
        [
            "The rank must be greater than or equal to the card's position in the line (starting at 1).",
            "The nth card of the line must have a value of at least n (ace = 1).",
            "A card is accepted iff its rank is at least its position in the mainline (1-indexed).",
            "The rank of the n-th card of the sequence is at least n.",
        ],
    ),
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
        [
            "Rank mod 3 must equal position mod 3, with positions numbered from 1.",
            "rank mod 3 = position mod 3 (positions start at 1)",
        ],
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
    Case(
        0,
        lambda c, t: all((x.rank, x.suit) != (c.rank, c.suit) for x in t),
        [
            "A card is rejected if the identical card (same rank and suit) is already in the line.",
            "The same card (same value and suit) must not appear twice among the accepted cards.",
        ],
    ),
    Case(
        1,
        lambda c, t: any(x.suit == c.suit or x.rank == c.rank for x in t),
        [
            "The card's suit or its rank must already appear somewhere in the line. The first card is "
            "exempt.",
            "Every card after the first shares its suit or its rank with some earlier card in the line.",
        ],
    ),
    Case(
        0,
        lambda c, t: sum(x.red == c.red for x in t) <= sum(x.red != c.red for x in t),
        ["Play the color that has appeared less often so far; on a tie, either color is accepted."],
    ),
    Case(
        0,
        lambda c, t: c.red == (sum(x.rank for x in t) % 2 == 0),
        [
            "If the sum of the ranks already in the line is even, play red; if it is odd, play black.",
            "Add the values of all the cards already in the main line. If the total is even, play red; if "
            "odd, black.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.even == (sum(x.red for x in t) % 2 == 0),
        [
            "Play an even rank when the line holds an even number of red cards, otherwise an odd rank.",
            "Count the red cards already in the series: if the count is even, play even, and if odd, play "
            "odd.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank <= max(x.rank for x in t),
        ["The card may not be higher than the highest rank accepted so far."],
    ),
    Case(
        0,
        lambda c, t: sum(x.red for x in [*t, c]) >= sum(not x.red for x in [*t, c]),
        ["Black cards must never outnumber red cards in the line, counting the card being played."],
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
    Case(
        1,
        lambda c, t: c.rank != t[0].rank and c.suit != t[0].suit,
        ["Nothing that has the rank or the suit of the very first card is allowed afterwards."],
    ),
    Case(
        1,
        lambda c, t: c.rank <= t[0].rank,
        [
            "The opening card sets the ceiling: no later card may have a greater value (ace = 1).",
            "No card may outrank the first card of the row (Ace low).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even if t[0].red else not c.even,
        ["If the starter is red, all later cards must be even; if it is black, they must all be odd."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "DSHC"[len(t) % 4],
        ["Start with a diamond, then a spade, then a heart, then a club, and keep repeating that order."],
    ),
    Case(
        0,
        lambda c, t: c.face == (len(t) % 2 == 0),
        [
            "Face cards and non-face cards take turns. A face card goes first.",
            "The layout alternates between face and non-face cards, beginning with a face card.",
        ],
    ),
    Case(
        0,
        lambda c, t: not t or c.rank > t[-1].rank or t[-1].rank == 13,
        [
            "Each card is higher than the last (ace low) until a king, after which any card restarts the "
            "climb. The first card can be anything."
        ],
    ),
    Case(
        0,
        lambda c, t: not t or c.even == t[-1].even,
        ["Any card may start the line. From then on, each card has the same parity as the one before."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 6 if len(t) % 2 == 0 else c.rank >= 7,
        [
            "Alternate low (A-6) and high (7-K) cards. Begin with a low one.",
            "Low-high slots: odd positions need rank 1-6, and even positions need rank 7-13.",
        ],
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
        [
            "One red card followed by three black ones, repeated indefinitely; the starter is the red card.",
            "It starts with one red card, then three black ones, and that repeats over and over.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "H" if len(t) % 2 else c.rank > 6,
        [
            "The 1st, 3rd, 5th, etc. cards must be higher than 6 (ace low); the ones in between must be "
            "hearts."
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) > 0 and all((len(t) + 1) % k for k in range(2, len(t) + 1))),
        ["Cards in prime-numbered positions (2nd, 3rd, 5th, 7th, ...) are red; all the others are black."],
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
        lambda c, t: (len(t) + 1) % 4 != 0 or c.suit == "S",
        ["Every fourth card must be a spade; in between, play what you like."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= t[-1].rank if t else c.rank <= 3,
        ["Values must be non-decreasing. The first card must have a value of 3 or less."],
    ),
    Case(
        0,
        lambda c, t: len(t) % 2 == 0 or c.face,
        ["Cards at even positions must be royal (the first card is at position 1)."],
    ),
    Case(
        0,
        lambda c, t: c.red == (sum(x.face for x in t) % 2 == 0),
        [
            "If the number of royal cards accepted so far is even, the card must be red; else it must be "
            "black."
        ],
    ),
    Case(
        0,
        lambda c, t: c.suit == "CDHS"[len(t) % 4],
        ["Suits follow the repeating order clubs, diamonds, hearts, spades. The first card must be a club."],
    ),
    Case(
        0,
        lambda c, t: (c.face, c.red, c.suit == "S")[len(t) % 3],
        ["The sequence has period three: a face card, a red card, a spade. It opens with the face card."],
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
    Case(
        0,
        lambda c, t: c.even == (len(t) % 4 >= 2),
        [
            "Two odd, two even, repeat (starts with the two odd)",
            "The sequence began with two odd cards, continued with two even cards, and then repeated.",
        ],
    ),
    Case(
        0,
        lambda c, t: (len(t) + 1) % 3 != 0 or c.red,
        [
            "Every third card red, others unrestricted",
            "Every third card has to be red; the others can be anything.",
        ],
    ),
    Case(
        0,
        lambda c, t: c.rank == 2 * len(t) % 13 + 1,
        ["Start with an ace and count on in twos, going round the corner: A, 3, 5, 7, 9, J, K, 2, 4, ..."],
    ),
    Case(
        0,
        lambda c, t: (c.rank + len(t) + 1) % 2 == 1,
        ["The card's number plus its position in the row is odd."],
    ),
    Case(
        0,
        lambda c, t: c.red == (len(t) % 5 in (0, 1, 3)),
        ["colors repeat the block R R B R B, starting from the first card (R = red, B = black)"],
    ),
    Case(0, lambda c, t: c.suit != "H" or sum(x.suit == "H" for x in t) < 5, ["number of ♥ in the line ≤ 5"]),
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
        lambda c, t: c.suit == t[-1].suit if len(t) % 2 else not t or c.suit != t[-1].suit,
        ["Suit pairs: cards 1-2 share a suit, cards 3-4 share a suit, etc. Each new pair must change suit."],
    ),
    Case(
        0,
        lambda c, t: abs(c.rank - t[-1].rank) <= 3 if t else c.rank == 7,
        ["Short walk: the rank may change by at most 3. The line must start with a 7."],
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
        0,
        lambda c, t: (len(t) + 1) % 3 != 0 or not c.even,
        ["The third, sixth and ninth cards (and so on) had to be odd; the remainder were free."],
    ),
    Case(
        0,
        lambda c, t: c.rank != 1 or all(x.rank != 1 for x in t),
        ["Any card was correct, except that only one ace could appear in the sequence."],
    ),
    Case(
        0,
        lambda c, t: c.rank < t[-1].rank if t else c.rank == 13,
        ["Requires a king as the first card, then strictly decreasing ranks."],
    ),
    Case(
        1,
        lambda c, t: c.rank * len(t) > sum(x.rank for x in t),
        ["Accepts a card whose rank is above the average rank of the cards accepted so far."],
    ),
    Case(
        0,
        lambda c, t: c.red != t[-1].red if t else c.suit == "S",
        ["The series must begin with a spade. Thereafter, no two successive cards may be alike in color."],
    ),
    Case(
        0,
        lambda c, t: c.suit == "DDCC"[len(t) % 4],
        ["The line should go Diamond, Diamond, Club, Club and repeat, starting at the first card."],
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
        0,
        lambda c, t: sum(x.suit == c.suit for x in t) < 3,
        ["A card is accepted if and only if fewer than three cards of its suit have been accepted so far."],
    ),
    Case(
        0,
        lambda c, t: c.rank >= t[-1].rank if t else c.rank < 5,
        ["The values must be non-decreasing. The first card must have a value below 5."],
    ),
    Case(
        0,
        lambda c, t: (len(t) + 1) % 2 == 1 or c.rank > 6,
        ["Cards in even-numbered positions must have a value greater than 6 (the first card is position 1)."],
    ),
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
    Case(
        0,
        lambda c, t: c.face == ((len(t) + 1) % 4 == 0),
        ["Every fourth card must be a court card, and courts may not be played at any other time."],
    ),
    Case(
        0,
        lambda c, t: c.rank != 13 or any(x.rank == 1 for x in t),
        ["No King may be played until an Ace has appeared in the row."],
    ),
    Case(
        0,
        lambda c, t: c.rank <= 7 if len(t) % 2 == 0 else c.rank >= 8,
        ["odd positions: A-7; even positions: 8-K (1-indexed)"],
    ),
    Case(
        0,
        lambda c, t: (sum(x.rank for x in t) + c.rank) % 2 == 1,
        ["After each card is added, the total of all the numbers in the row is odd."],
    ),
    Case(
        0,
        lambda c, t: (c.rank >= 8) == (len(t) % 2 == 1),
        ["It goes low, high, low, high, where low is A-7 and high is 8-K. The first card is low."],
    ),
    Case(
        0,
        lambda c, t: abs(2 * (sum(x.red for x in t) + c.red) - len(t) - 1) <= 2,
        ["The number of reds and the number of blacks in the line can never be more than two apart."],
    ),
    Case(
        0,
        lambda c, t: len(t) == 0 or (c.suit == t[-1].suit) == (len(t) % 2 == 1),
        [
            "Suits come in pairs: cards 1 and 2 share a suit, cards 3 and 4 share a suit, and so on. Each "
            "pair must have a different suit from the pair before."
        ],
    ),
    Case(
        0,
        lambda c, t: c.red if len(t) + 1 in (2, 3, 5, 7) else len(t) >= 10 or not c.red,
        [
            "Among the first ten positions, positions 2, 3, 5 and 7 must be red and the rest black. Later "
            "positions are unrestricted."
        ],
    ),
    Case(
        0,
        lambda c, t: (len(t) + 1) % 5 != 0 or c.suit == "S",
        ["Every fifth card in the sequence had to be a spade, with no constraint on the remaining cards."],
    ),
    Case(
        0,
        lambda c, t: all(c.rank >= x.rank for x in t),
        ["High Score: the card must be at least as high as every card accepted so far."],
    ),
    Case(1, lambda c, t: c.even == t[0].even, ["Play a card that has the same parity as the starter."]),
    Case(
        0,
        lambda c, t: c.rank <= t[-1].rank if t else c.face,
        ["Open with a picture card, and thereafter play a card no higher than the last."],
    ),
    Case(
        0,
        lambda c, t: c.suit in ("SC" if len(t) % 2 == 0 else "H"),
        [
            "Play black cards in the odd-numbered places of the main line and hearts in the even-numbered "
            "places."
        ],
    ),
    Case(
        0,
        lambda c, t: c.red == t[-1].red if t else c.rank == 1,
        ["The first card is an ace, and every later card has the same color as its predecessor."],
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
        0,
        lambda c, t: (len(t) + 1) % 2 == 1 or c.face,
        ["Cards number 2, 4, 6 and so on in the line have to be picture cards."],
    ),
    Case(
        0,
        lambda c, t: c.suit != "H" or sum(x.suit == "H" for x in t) < 4,
        ["Once there are four hearts in the line, no more hearts are allowed."],
    ),
]
