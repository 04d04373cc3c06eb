"""Wordings of rules that look two or more cards back.

Model-written and model-labelled, without sight of the grammar.
"""

from tests.games.solver.referee.wordings.case import Case

CASES = [
    Case(
        2,
        lambda c, t: c.rank > t[-2].rank,
        [
            "The card must be higher than the card before the previous one.",
            "The card has to be strictly higher than the second-to-last accepted card, with aces low.",
            "Rank is greater than the rank of the card before the previous one.",
            "Your card has to outrank the one two cards back, with aces low.",
            "rank > rank of second-to-last card",
        ],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-2].red,
        [
            "Each card must be the same color as the card two before it.",
            "same colour as the second to last card",
            "Play the same colour as the card before last.",
            "The color of card n must equal the color of card n-2.",
            "Same color as the card two positions back.",
            "The color must match that of the second-to-last accepted card.",
            "The current card must have the same color as the card before the previous one.",
            "A card is accepted if and only if its color matches the card two positions earlier.",
        ],
    ),
    Case(
        3,
        lambda c, t: all(c.suit != p.suit for p in t[-3:]),
        ["The card's suit must not appear among the last three accepted cards."],
    ),
    Case(
        2,
        lambda c, t: c.suit == t[-2].suit,
        [
            "The suit must match the suit of the card played two positions earlier.",
            "The suit must match the suit of the card two places earlier. The first two cards are "
            "unrestricted.",
            "Play the same suit as the second-to-last accepted card.",
            "The first two cards are free. From the third on, the suit must equal the suit two cards "
            "earlier.",
            "Follow the suit of the second-to-last accepted card.",
            "Card n must have the same suit as card n-2.",
            "Echo: the suit must match the card played before the last one.",
        ],
    ),
    Case(
        3,
        lambda c, t: all(c.rank != p.rank for p in t[-3:]),
        ["The rank may not equal the rank of any of the previous 3 cards."],
    ),
    Case(
        2,
        lambda c, t: c.red != t[-1].red and c.even == t[-2].even,
        [
            "Different colour from the last card and same parity as the card before that.",
            "The color must differ from the last card, and the parity must match the second-to-last card.",
        ],
    ),
    Case(
        2,
        lambda c, t: not c.red == t[-1].red == t[-2].red,
        [
            "Never three cards of the same colour in a row.",
            "Three consecutive cards may never all be the same colour.",
            "A card is rejected only if it would make a run of three reds or three blacks.",
            "Never three cards of the same color in a row.",
            "Runs of one color are limited to two cards. The first two cards are always accepted.",
            "There can never be three cards of one colour in a row.",
            "Runs of the same color are limited to a length of two.",
            "Never make three of the same color in a row.",
            "No more than two cards of one color in a row.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.suit != t[-2].suit,
        [
            "different suit than 2 cards ago",
            "suit of card n ≠ suit of card n-2",
            "The suit of the current card must differ from the suit of the card before the previous card.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.even != t[-2].even,
        [
            "Opposite parity to the penultimate card of the main line.",
            "Parity is opposite to that of the card two plays ago.",
            "The parity of a card had to be opposite to that of the card accepted two turns earlier.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.even == (t[-1].red == t[-2].red),
        [
            "If the two previous cards have the same colour, play an even card. If their colours differ, "
            "play an odd card."
        ],
    ),
    Case(
        2,
        lambda c, t: c.red == (t[-1].rank > t[-2].rank),
        ["Play red if the last card was higher than the one before it, and black otherwise."],
    ),
    Case(
        2,
        lambda c, t: c.rank < t[-1].rank + t[-2].rank,
        [
            "The rank must be less than the sum of the two preceding ranks.",
            "The value played must be less than the sum of the previous two values.",
            "The card's value is less than the sum of the last two accepted cards' values.",
            "The rank of each card is less than the sum of the ranks of the two cards before it.",
        ],
    ),
    Case(
        2,
        lambda c, t: (c.rank + t[-1].rank + t[-2].rank) % 2 == 0,
        [
            "The sum of this card and the previous two cards must be even.",
            "The card played and the two cards before it must have an even total.",
            "The sum of the values of the current card and the two previous cards must be even.",
        ],
    ),
    Case(
        3,
        lambda c, t: c.red == (sum(p.red for p in t[-3:]) < 2),
        ["If at least two of the last three cards are red, play black; otherwise play red."],
    ),
    Case(
        2,
        lambda c, t: c.rank > min(t[-1].rank, t[-2].rank),
        [
            "higher than at least one of the previous two cards",
            "The card must be higher than at least one of the last two cards (ace low).",
            "Its value must exceed the smaller of the two preceding values. Any two cards may open the line.",
            "Must be higher than at least one of the two most recent cards.",
            "Your card has to be higher than at least one of the previous two cards (ace low).",
            "Rising floor: the rank must be higher than the lower of the previous two ranks.",
            "The current card must be higher than at least one of the two previous cards.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.suit not in (t[-1].suit, t[-2].suit),
        [
            "The suit must be different from the suits of both of the previous two cards.",
            "cant be the same suit as either of the last 2 cards",
            "The suit has to be different from the suits of both of the last two cards.",
            "You may not play a suit that appears among the two most recently accepted cards.",
            "Your suit has to differ from the suits of both of the last two accepted cards.",
            "A suit is off limits if either of the two most recent mainline cards belongs to it.",
            "The suit must differ from the suits of both of the last two cards.",
            "A card is rejected if its suit appears among the previous two accepted cards.",
            "The suit must be different from the suits of both of the last two cards.",
            "You can't use a suit that shows up in the two most recent correct plays.",
            "The suit of the current card must differ from the suits of both of the two previous cards.",
            "Play a suit different from that of either of the two preceding cards.",
        ],
    ),
    Case(3, lambda c, t: c.red == t[-3].red, ["same color as three cards back"]),
    Case(
        2,
        lambda c, t: not c.suit == t[-1].suit == t[-2].suit,
        [
            "No more than two consecutive cards of the same suit.",
            "No more than two consecutive cards could be of the same suit.",
            "The same suit could not occur three times in succession.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.red != t[-2].red,
        [
            "The color of card n must be different from the color of card n-2.",
            "The card's color must be the opposite of the color of the card before the previous one.",
            "Look two cards back in the line and play the opposite color.",
            "A card had to be opposite in color to the second-to-last correct card.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.suit in (t[-1].suit, t[-2].suit),
        [
            "The card has the same suit as at least one of the last two cards.",
            "Accepts a card whose suit matches either of the last two cards.",
            "Your card has to share a suit with one of the last two cards.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.red != t[-1].red if t[-1].red == t[-2].red else True,
        [
            "If the last two cards are the same color, the next card must be the other color; otherwise "
            "anything can be played.",
            "If the last two cards are the same color, the next must be the other color.",
            "After two reds in a row play black, and after two blacks in a row play red. Otherwise play "
            "freely.",
        ],
    ),
    Case(2, lambda c, t: c.red == t[-2].even, ["if the card two back is even, red, if not, black"]),
    Case(
        2,
        lambda c, t: abs(c.rank - t[-2].rank) <= 3,
        ["The rank is no more than three away from that of the card two places back."],
    ),
    Case(
        2,
        lambda c, t: c.red == (t[-1].rank + t[-2].rank > 14),
        ["Add the two previous cards together. If the total is over 14 play red, otherwise play black."],
    ),
    Case(
        2,
        lambda c, t: min(t[-1].rank, t[-2].rank) <= c.rank <= max(t[-1].rank, t[-2].rank),
        [
            "The rank must lie between the ranks of the previous two cards (endpoints included).",
            "The rank must fall between the ranks of the two preceding cards, endpoints included.",
            "Play a value no lower than the smaller of the last two cards and no higher than the larger.",
            "The rank must lie between the ranks of the last two cards, inclusive.",
            "The value must fall between the values of the last two cards, inclusive.",
            "The new number lies between the last two numbers, endpoints included.",
        ],
    ),
    Case(
        3,
        lambda c, t: c.even == t[-3].even,
        [
            "Each card has the same parity as the card three positions before it. The first three are free.",
            "A card has the same parity as the card three places before it.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-1].red or c.red == t[-2].red,
        [
            "The card must share its color with at least one of the two cards before it.",
            "The color must match one or both of the two preceding cards.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.even if t[-1].red == t[-2].red else not c.even,
        [
            "When the previous two cards match in color, play an even rank; when they differ, play an odd "
            "rank.",
            "If the two previous cards have the same color, the current card must be even; else it must be "
            "odd.",
            "If the previous two cards have the same color, the current card must be even; else it must be "
            "odd.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.red if t[-1].rank > t[-2].rank else not c.red,
        [
            "If the last card was higher than the one before it, play a red card. Otherwise play a black "
            "card.",
            "If the last card was higher than the one before it, play red. Otherwise play black.",
            "Play red when the last card was higher than the one before it (ace low), and black otherwise.",
            "If the last card is higher than the one before it, play red; otherwise play black.",
        ],
    ),
    Case(
        2,
        lambda c, t: abs(c.rank - t[-1].rank) != abs(t[-1].rank - t[-2].rank),
        [
            "The absolute difference in rank between consecutive cards must never be the same twice in a "
            "row.",
            "The absolute rank difference from the last card must not equal the absolute rank difference "
            "between the last two cards.",
            "The absolute rank difference must not equal the absolute difference between the last two cards.",
            "The size of the jump in rank, ignoring direction, can't be the same twice running.",
        ],
    ),
    Case(
        2,
        lambda c, t: abs(c.rank - t[-2].rank) <= 4,
        ["The rank can be no more than 4 away from the rank of the card two back."],
    ),
    Case(
        2,
        lambda c, t: not c.even == t[-1].even == t[-2].even,
        [
            "There may never be three odd cards in a row or three even cards in a row.",
            "No three consecutive cards may all have the same parity.",
        ],
    ),
    Case(
        2,
        lambda c, t: (c.rank + t[-1].rank + t[-2].rank) % 3 == 0,
        ["The card and the two cards before it must sum to a multiple of 3. The first two cards are free."],
    ),
    Case(
        2,
        lambda c, t: c.rank % 10 == (t[-1].rank + t[-2].rank) % 10,
        [
            "The last digit of the card's value must equal the last digit of the sum of the previous two "
            "values.",
            "The card's value must end in the same digit as the sum of the previous two cards' values.",
            "Accepts a card whose rank ends in the same digit as the sum of the last two ranks.",
        ],
    ),
    Case(
        0,
        lambda c, t: all(x.rank != c.rank for x in t[-4:]),
        [
            "The rank must not match any of the last four accepted cards (or all of them, if there are "
            "fewer).",
            "Each card must have a rank not seen in the last four accepted cards.",
        ],
    ),
    Case(
        3,
        lambda c, t: c.red != (sum(x.red for x in t[-3:]) >= 2),
        [
            "The card must be the opposite color to the majority of the last three cards.",
            "Find the majority colour of the last three cards and play the other one.",
        ],
    ),
    Case(
        3,
        lambda c, t: len({x.suit for x in [*t[-3:], c]}) >= 3,
        ["The new card and the three cards before it must contain at least three different suits."],
    ),
    Case(
        3,
        lambda c, t: c.suit != t[-3].suit,
        ["The suit must not match that of the card three places earlier in the sequence."],
    ),
    Case(
        2,
        lambda c, t: c.suit == t[-1].suit or c.suit == t[-2].suit,
        ["The suit must match at least one of the previous two cards."],
    ),
    Case(
        3,
        lambda c, t: all(c.rank != x.rank for x in t[-3:]),
        [
            "The rank may not be the same as that of any of the three most recently accepted cards.",
            "The rank must not match any of the last three accepted cards.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.rank < max(t[-1].rank, t[-2].rank),
        ["The card's value must be lower than at least one of the last two cards' values."],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-1].red or c.even == t[-2].even,
        ["Match either the colour of the last card or the parity of the one before that."],
    ),
    Case(
        2,
        lambda c, t: c.face if t[-1].red == t[-2].red else not c.face,
        [
            "If the last two cards are the same colour, play a face card; if they differ, play a non-face "
            "card.",
            "If the last two cards are the same color, play a face card. If they differ, play a non-face "
            "card.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.red if t[-2].even else not c.red,
        ["Look at the card two back: if it is even the new card must be red, and otherwise black."],
    ),
    Case(
        2,
        lambda c, t: c.even if not t[-1].even and (not t[-2].even) else True,
        [
            "Two odd cards in succession force an even card next.",
            "If both of the last two cards are odd, play an even card; at other times play anything.",
        ],
    ),
    Case(
        2,
        lambda c, t: not c.red if t[-1].rank > t[-2].rank else c.red,
        ["If the last card was higher in value than the one before it, play black; otherwise play red."],
    ),
    Case(
        2,
        lambda c, t: (c.rank + t[-1].rank + t[-2].rank) % 2 == 1,
        [
            "Together with the two cards before it, the card must make an odd total.",
            "The ranks of the new card and the two cards before it must have an odd sum.",
            "Any three successive cards must have an odd total.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.red == ((t[-1].rank + t[-2].rank) % 2 == 0),
        [
            "Sum the last two cards: an even total calls for red, an odd total calls for black.",
            "Requires red if the last two ranks have an even sum, black otherwise.",
        ],
    ),
    Case(
        3,
        lambda c, t: c.suit == t[-3].suit,
        [
            "Card n must have the same suit as card n-3.",
            "Each card repeats the suit of the card three places earlier.",
            "Each card has the suit of the card three places before it.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-1].red and c.suit != t[-2].suit,
        ["Same color as the last card, and a different suit from the second-to-last card."],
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
        lambda c, t: not c.even if t[-2].red else c.even,
        ["If the card two back is red, the rank must be odd; otherwise it must be even."],
    ),
    Case(
        2,
        lambda c, t: not (t[-1].red and t[-2].red) or c.suit == "C",
        ["If the two most recent cards are both red, the next card has to be a club."],
    ),
    Case(
        2,
        lambda c, t: c.rank == (t[-1].rank + t[-2].rank - 1) % 13 + 1,
        ["Rank equals the sum of the previous two ranks, subtracting 13 if that sum is over 13."],
    ),
    Case(
        3,
        lambda c, t: c.red == (sum(x.red for x in t[-3:]) >= 2),
        ["The color must be the majority color of the last three accepted cards."],
    ),
    Case(
        3,
        lambda c, t: sum(x.face for x in t[-3:]) + c.face <= 1,
        ["Among the new card and the three before it, at most one may be a face card."],
    ),
    Case(
        2,
        lambda c, t: c.rank not in (t[-1].rank, t[-2].rank) and c.red != t[-1].red,
        ["Switch colour each turn, and don't repeat the rank of either of the last two cards."],
    ),
    Case(
        3,
        lambda c, t: c.rank != max(x.rank for x in t[-3:]),
        ["The rank may not equal the highest rank among the last three cards (king high, ace low)."],
    ),
    Case(
        2,
        lambda c, t: c.red == t[-1].red and c.even == t[-2].even,
        ["Take your color from the last card and your parity from the one before that."],
    ),
    Case(
        2,
        lambda c, t: c.suit != t[-1].suit if t[-1].suit == t[-2].suit else True,
        ["When the two latest cards are of one suit, the next card has to be of some other suit."],
    ),
    Case(
        2,
        lambda c, t: c.rank <= 7 if t[-2].red else c.rank >= 8,
        ["Check the card before last. If it's red, play A-7, and if it's black, play 8-K."],
    ),
    Case(
        2,
        lambda c, t: c.rank % 13 == (t[-1].rank + t[-2].rank) % 13,
        ["The rank equals the sum of the previous two ranks, less 13 if that sum is over 13."],
    ),
    Case(
        3,
        lambda c, t: all(x.suit != c.suit for x in t[-3:]),
        ["Play a suit that is absent from the last three accepted cards."],
    ),
    Case(
        4,
        lambda c, t: all(x.rank != c.rank for x in t[-4:]),
        ["A rank seen among the four most recent mainline cards is not allowed."],
    ),
    Case(
        2,
        lambda c, t: c.rank + t[-1].rank + t[-2].rank < 24,
        ["The values of the current card and the two previous cards must sum to less than 24."],
    ),
    Case(
        0,
        lambda c, t: all(x.rank != c.rank for x in t[-3:]),
        ["A card is accepted iff its rank does not occur among the last 3 accepted cards."],
    ),
    Case(
        2,
        lambda c, t: min(t[-1].rank, t[-2].rank) < c.rank < max(t[-1].rank, t[-2].rank),
        ["The rank of each card lies strictly between the ranks of its two immediate predecessors."],
    ),
    Case(
        2,
        lambda c, t: not (t[-1].red and t[-2].red) or c.suit == "S",
        [
            "Any time the last two cards are both red, you have to play a spade.",
            "When the last two cards are both red, you have to play a spade.",
        ],
    ),
    Case(
        0,
        lambda c, t: all(x.suit != c.suit for x in t[-3:]),
        [
            "You can't use a suit that shows up in the last three cards.",
            "A suit may not be repeated until at least three other cards have intervened.",
        ],
    ),
    Case(
        2,
        lambda c, t: c.rank < t[-1].rank if t[-1].rank > t[-2].rank else c.rank > t[-1].rank,
        ["Zigzag: if the last card was higher than the one before it, go lower; otherwise go higher."],
    ),
    Case(
        3,
        lambda c, t: c.red == (sum(x.red for x in t[-3:]) < 2),
        ["Requires the color that is in the minority among the last three cards."],
    ),
    Case(
        2, lambda c, t: c.even == t[-2].even, ["A card must have the same parity as the last card but one."]
    ),
    Case(
        2,
        lambda c, t: c.rank not in (t[-1].rank, t[-2].rank),
        [
            "The card's value should not equal the value of either of the two most recent cards.",
            "No card has the same rank as either of its two immediate predecessors.",
        ],
    ),
    Case(
        3,
        lambda c, t: c.face or any(x.face for x in t[-3:]),
        ["Any four cards in a row should include at least one face card."],
    ),
    Case(
        0,
        lambda c, t: all(x.suit != c.suit for x in t[-2:]),
        ["A card is accepted if and only if its suit does not appear among the last two accepted cards."],
    ),
    Case(
        2,
        lambda c, t: c.red + t[-1].red + t[-2].red == 1,
        ["Among the current card and the two previous cards, exactly one must be red."],
    ),
    Case(
        2,
        lambda c, t: (c.rank - t[-1].rank) * (t[-1].rank - t[-2].rank) < 0,
        ["Ranks alternately rise and fall, so that an increase is followed by a decrease and vice versa."],
    ),
    Case(
        2,
        lambda c, t: c.rank + t[-1].rank + t[-2].rank <= 21,
        ["Add your card to the last two and don't go over 21 (ace is 1, jack 11, queen 12, king 13)."],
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
        0,
        lambda c, t: not c.face or not any(x.face for x in t[-3:]),
        ["Do not play a picture card if there is one among the last three cards."],
    ),
    Case(2, lambda c, t: c.even or t[-1].even or t[-2].even, ["We cannot have three odd numbers in a row."]),
]
