"""Wordings of rules that look at the last card.

Model-written and model-labelled, without sight of the grammar.
"""

from math import gcd

from tests.games.solver.referee.wordings.case import Case

CASES = [
    Case(
        1,
        lambda c, t: c.prime != t[-1].prime,
        [
            "Ranks alternate between prime and non-prime.",
            "A prime rank must be followed by a non-prime rank, and vice versa (ace is not prime).",
            "Exactly one of the current card and the previous card has a prime value.",
            "A prime rank must follow a non-prime rank, and vice versa.",
            "Exactly one of the played card and the previous card has a prime rank.",
            "A card is accepted iff exactly one of it and the last accepted card has a prime rank.",
            "Of any two neighboring cards, exactly one shows a prime number.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - 2) % 13 > (t[-1].rank - 2) % 13,
        ["Each card must outrank the one before it (aces high)."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.rank > t[-1].rank,
        [
            "Each card must be higher than the last card and of the opposite colour.",
            "Opposite color and higher rank than the previous card.",
            "Relative to the last card, the color must switch and the rank must go up.",
            "Alternating colors, strictly ascending ranks",
        ],
    ),
    Case(1, lambda c, t: c.rank == t[-1].rank, ["The new card must be equal in value to the previous card."]),
    Case(
        1,
        lambda c, t: c.face == t[-1].face,
        ["The card and the previous card must both be face cards or both be non-face cards."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.rank <= t[-1].rank,
        ["Colors alternate, and the rank never increases."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank,
        [
            "same or higher",
            "Non-decreasing ranks: each card's rank is greater than or equal to the previous card's rank.",
            "You can't go lower than the last card.",
            "Each card must be equal to or higher than the previous one. Any card may start the line.",
            "The ranks in the accepted sequence must be non-decreasing (ace low).",
            "Equal or beat the value of the last card, ace being 1.",
            "Ranks are non-decreasing: each card is >= the one before.",
            "Play a card of equal or higher value than the last accepted card.",
            "Values may never go down from one card to the next (ties are fine, ace is low).",
            "rank(current) ≥ rank(previous)",
            "Equal or beat the value of the last card (aces are low).",
            "A card is accepted if and only if its rank is not lower than that of the last accepted card.",
            "The next number has to be the same as the last one or bigger.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red or c.rank == t[-1].rank,
        [
            "Each card must either be the opposite color of the previous card or have the same rank as it.",
            "Change colour every time, unless you're playing the same rank as the last card, which is "
            "always OK.",
            "A card is correct if it differs from the last card in color or equals it in rank.",
            "Change color, unless you are repeating the previous rank, in which case any color will do.",
            "The colour must change, unless the card has the same number as the one before.",
        ],
    ),
    Case(
        1, lambda c, t: c.face or c.suit == t[-1].suit, ["Same suit as the previous card, or any face card."]
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red,
        [
            "Alternate red and black cards.",
            "Each card must be a different color from the card before it.",
            "red black red black etc",
            "No two consecutive cards may have the same colour.",
            "Colours must alternate. The first card must be black.",
            "Start with a red card, then alternate colors.",
            "Each card must be the opposite color from the card before it. Any card may start the line.",
            "Never put red on red or black on black.",
            "Red goes on black and black goes on red, just like in patience.",
            "Each card's colour is the opposite of its predecessor's.",
            "Each card must be the opposite color of the previous card.",
            "No two consecutive cards may share a color.",
            "Color differs from that of the last accepted card.",
            "Colors alternate between red and black. The first card may be either color.",
            "Alternating colors. If the mainline is empty, any card is accepted.",
            "Never put a card after one of the same colour.",
            "Each play must be opposite in color to the most recently accepted card.",
            "Play a card of the color opposite to the last one played.",
            "Red must be played upon black, and black upon red.",
            "Play a card of the opposite color to the last one.",
            "Never play red on red or black on black.",
            "Red and black cards had to alternate (e.g., 4♥, J♠, 9♦, 2♣).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red and c.suit != t[-1].suit,
        [
            "same colour, different suit",
            "The card must be the same color as the previous card but not the same suit.",
            "Play the other suit of the same color as the last card.",
            "Same colour as the last card, different suit.",
            "The card must come from the other suit of the previous card's color.",
            "Same color as the previous card but a different suit.",
            "The card must come from the other suit of the same color as the last card.",
            "Keep the colour but swap the suit.",
            "The next card is of the other suit of the same color as the last card.",
            "Same color as previous card, other suit",
            "Each card must be of the same colour as its predecessor, but not of the same suit.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit and c.rank > t[-1].rank,
        ["A higher card of the same suit as the previous card.", "same suit as last and bigger than last"],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red and c.rank != t[-1].rank,
        [
            "Keep the colour of the last card but change the number.",
            "Each card has to be the same color as the one before it, but not the same number.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.rank >= t[-1].rank,
        [
            "The rank must be at least that of the previous card, and the suit must change.",
            "Relative to the last accepted card, the suit is different and the rank is no lower (A=1).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even != t[-1].even,
        [
            "odd even alternating",
            "Cards must alternate between even and odd ranks.",
            "The parity of the rank (odd/even) must be opposite to that of the previous card.",
            "Alternate odd and even, beginning with an odd card.",
            "The parity (odd/even) of the rank must differ from that of the preceding card.",
            "Follow an odd card with an even one, and an even card with an odd one.",
            "Consecutive cards must differ in parity.",
            "An odd card has to be answered with an even one, and vice versa.",
            "Parity must differ from the previous card (odd after even, even after odd).",
            "The card's rank has the opposite parity to the last card's rank.",
            "Even and odd ranks alternate; any card can start the sequence.",
            "The parity of the rank must differ from that of the preceding card.",
            "Odd goes on even and even goes on odd.",
            "Odd and even cards take turns (it doesn't matter which starts).",
            "Successive cards had to differ in parity.",
            "A card is accepted if and only if its rank parity differs from the previous card's. Any card "
            "may start the line.",
            "Odd and even take turns (either can go first)",
        ],
    ),
    Case(1, lambda c, t: c.even and c.suit != t[-1].suit, ["even, and not the same suit as the last card"]),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.even != t[-1].even,
        [
            "Both colour and parity must alternate.",
            "opposite color and opposite parity to the last card",
            "Flip both colour and odd/even relative to the card on the end of the line.",
            "Successive cards are required to differ in both color and parity.",
            "Color and parity both flip from one card to the next.",
            "Change color every time, and also change between odd and even.",
            "Adjacent cards differ in both color and parity.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank <= 7) != (t[-1].rank <= 7),
        [
            "Alternate between low cards (A–7) and high cards (8–K).",
            "Low cards (Ace-7) and high cards (8-King) alternate.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank,
        [
            "smaller number than the one before",
            "The value of the card played must be less than the value of the last correct card.",
            "Each card is lower in rank than its predecessor.",
            "Every card must be strictly lower than its predecessor, ace being the lowest.",
            "The value of the current card must be strictly less than that of the previous card.",
            "Each card lower than the one before it",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank == 1 or c.rank > t[-1].rank,
        ["Play higher than the last card; an ace can always be played."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.rank < t[-1].rank,
        [
            "A card is correct if it is lower than the previous card or has the same colour as the previous"
            " card."
        ],
    ),
    Case(
        1,
        lambda c, t: not (c.red and t[-1].red),
        [
            "A red card may not be played on another red card.",
            "Red may not follow red; all other plays are legal.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank,
        [
            "higher than prev",
            "Each card must have a strictly higher rank than the previous card.",
            "Ranks are strictly increasing.",
            "Each card must have a strictly higher rank than the previous card (ace low, king high).",
            "Rank must be strictly higher than the previous card's rank (A=1, K=13).",
            "Strictly increasing ranks, ace low.",
            "rank > previous rank",
            "Ranks form a strictly increasing sequence.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.face != t[-1].face,
        [
            "Face cards and non-face cards must alternate.",
            "Alternate face cards (J, Q, K) with number cards (A-10).",
            "Of any two adjacent cards, exactly one must be a face card (J, Q, K).",
            "Face cards must follow non-face cards, and non-face cards must follow face cards.",
            "Exactly one of the new card and the previous card must be a face card.",
            "Face status (J/Q/K or not) must be different from the previous card's.",
            "Face cards and non-face cards alternate. Either kind may come first.",
            "Face cards alternate with non-face cards.",
            "If the previous card is a face card, only non-face cards (A-10) are accepted; otherwise only "
            "face cards are accepted.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red,
        [
            "same color as last one",
            "The card must match the colour of the most recently accepted card.",
            "Same color as the previous card.",
            "The new card's colour must match the colour of the top card of the mainline.",
            "Same color: the card must match the previous card's color. Any card may start the line.",
            "Same color as the card before",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].even,
        [
            "Each card has the same parity as its predecessor (both odd or both even).",
            "Same parity as the last card (both even or both odd).",
            "A card is accepted iff its rank has the same parity as that of the last accepted card.",
            "Each card must have the same parity (odd/even) as the previous card. The first card is "
            "unrestricted.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit,
        [
            "Follow suit.",
            "Play a card of the same suit as the last card played.",
            "Follow the suit of the last card.",
            "Returns True when the candidate and the previous card have the same suit.",
            "Same suit as previous card",
            "Each card had to be of the same suit as the preceding card.",
        ],
    ),
    Case(
        1,
        lambda c, t: not (c.face and t[-1].face),
        [
            "no two face cards in a row",
            "A face card may not be played directly on another face card.",
            "Two court cards in a row are not allowed; anything else goes.",
            "A picture card can't be laid directly on another picture card.",
            "The only thing the rule forbade was two face cards in a row.",
            "A face card cannot be played directly after another face card.",
            "No two face cards in a row.",
            "A picture card cannot come directly after another picture card.",
            "No back-to-back face cards.",
            "The current and previous cards must not both be royal.",
            "No face card is immediately followed by another.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even != t[-1].even and c.suit != t[-1].suit,
        ["Consecutive cards never share a suit and never share a parity."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red if t[-1].face else c.red != t[-1].red,
        [
            "Alternate colours, unless the last card is a face card, in which case the colour stays the "
            "same.",
            "Switch color each turn, unless the last card was a face card, in which case keep the same "
            "color.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even != t[-1].even if t[-1].red else c.suit != t[-1].suit,
        ["Previous card red: change parity. Previous card black: change suit."],
    ),
    Case(
        1,
        lambda c, t: c.red if t[-1].face else c.suit == "S" if t[-1].even else c.suit == "C",
        [
            "If the previous card is a face card, play red. Otherwise, if it is even, play a spade. "
            "Otherwise play a club.",
            "If the last card is a face card, play red; else if it is even, play a spade; else play a club.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].face,
        [
            "Play black after a face card and red after any other card.",
            "last card face -> black, otherwise red",
            "Black after a face card, red otherwise",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == ("D" if t[-1].red else "H"),
        ["last one red then diamond, last one black then heart"],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if t[-1].red else c.rank < t[-1].rank,
        [
            "If the previous card is red, the rank must go up; if it is black, the rank must go down.",
            "higher after red, lower after black",
            "Go higher after a red card and lower after a black card. Equal ranks are rejected.",
            "If the previous card was red the rank must increase, else it must decrease.",
            "Color sets direction: after a red card play a higher rank, and after a black card a lower rank.",
        ],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit != "C" or c.suit != "D",
        ["A diamond can never follow a club.", "no diamonds straight after clubs"],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if t[-1].rank > 8 else c.red != t[-1].red,
        [
            "If the top card of the main line is higher than 8, match its suit. If not, play the opposite "
            "colour."
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank if not t[-1].red else c.rank <= t[-1].rank,
        [
            "When the last card is black, play a card of equal or higher value. When it is red, play a card"
            " of equal or lower value."
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if c.suit == t[-1].suit else c.rank < t[-1].rank,
        [
            "If the card is the same suit as the previous card it must be higher; if it is a different suit"
            " it must be lower.",
            "If the card is in the same suit as the previous one it must be higher; if not, it must be "
            "lower.",
            "If you follow suit you must play higher; if you switch suit you must play lower (ace low).",
            "If the card has the same suit as the previous one it must be higher; otherwise it must be "
            "lower.",
            "A card of the same suit as the previous card must be higher; a card of another suit must be "
            "lower.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > 7 if t[-1].even else c.rank < 7,
        ["An even card has to be followed by a card above 7, an odd card by a card below 7."],
    ),
    Case(
        1,
        lambda c, t: c.red == (t[-1].rank <= 7),
        [
            "If the last card's rank is 7 or lower, play red. Otherwise, play black.",
            "Cards from ace to 7 must be followed by a red card, and cards from 8 to king by a black card.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.suit == t[-1].suit) == t[-1].even,
        ["If the previous card is even, follow suit; otherwise change suit."],
    ),
    Case(
        1,
        lambda c, t: c.suit in ("HS" if t[-1].even else "CD"),
        ["Hearts or spades if the last card was even, clubs or diamonds if it was odd."],
    ),
    Case(
        1,
        lambda c, t: c.red == (c.rank > t[-1].rank),
        [
            "If your card is higher than the last card it has to be red, otherwise it has to be black.",
            "The card must be red if it is higher than the previous card, and black if it is equal or lower.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if t[-1].rank < 7 else c.rank < t[-1].rank,
        ["If the previous rank is below 7 the next card must be higher than it, else lower than it."],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit != "H" or c.suit == "S",
        ["If the last card was a heart, you must play a spade; otherwise any card is OK."],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) != t[-1].even,
        [
            "If the last card is odd, keep the same color. If it's even, switch color.",
            "same colour after an odd card, different colour after an even one",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even if t[-1].suit in "SH" else c.rank < 8,
        [
            "In case the preceding card is a ♠ or a ♥, an even rank is required; in all other cases the "
            "rank has to be below 8."
        ],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].red,
        [
            "If the last card was red, play an even card. If the last card was black, play an odd card.",
            "even after red, odd after black",
            "Red cards are followed by even cards and black cards by odd cards.",
        ],
    ),
    Case(
        1,
        lambda c, t: not t[-1].red or c.even,
        ["Whenever the previous card is red, the card must be even (no restriction after a black card)."],
    ),
    Case(
        1,
        lambda c, t: (c.rank >= 7) == (not t[-1].red),
        ["If the last card is black, play a 7 or higher; if red, play a 6 or lower."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) == 2,
        [
            "+2 or -2 from the last card, no wrapping",
            "Adjacent cards had to be exactly two apart in value, in either direction.",
            "The absolute difference between the current and previous values must be exactly 2.",
        ],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in "DSHCD" and (not c.face),
        ["No face cards, and suits cycle diamonds > spades > hearts > clubs."],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in "CDHSC",
        ["Cycle through the suits in alphabetical order (clubs, diamonds, hearts, spades)."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 12),
        [
            "one up or one down from the last card, K and A are adjacent",
            "Play a card one rank above or one rank below the last card; king and ace count as adjacent.",
            "One rank up or one rank down from the last card, with king and ace counting as neighbours.",
            "Rank must be adjacent to the previous rank. King and Ace count as adjacent.",
            "One step up or one step down from the last rank; king and ace count as neighbours.",
            "The rank is adjacent to the previous rank, wrapping around between K and A.",
            "One rank up or down from previous card (K and A adjacent)",
            "Each card must be one rank above or below the last, Ace and King being regarded as adjacent.",
        ],
    ),
    Case(
        1,
        lambda c, t: 1 <= c.rank - t[-1].rank <= 4,
        ["Higher than the previous card, but by no more than 4."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 == 5,
        [
            "rank = previous rank + 5 (mod 13)",
            "Add five to the last card's value, subtracting 13 if you go past 13, and play that rank.",
            "The rank advances by five at each step, modulo 13.",
            "Add 5 to the last number, subtracting 13 if the result is more than 13.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 == 1,
        [
            "Each card is one rank higher than the last, with ace following king.",
            "count up by 1, wraps around",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) != 1,
        [
            "Neighbouring cards must not have consecutive ranks (ace and king don't count as consecutive).",
            "Neighbouring cards must never differ in value by exactly one.",
            "A card is refused only if its value is exactly one away from the last card's (K and A are 12 "
            "apart).",
            "It is never the case that the ranks of two adjacent cards differ by exactly 1.",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) % 2 == 1,
        ["The difference in rank between the card and the previous card is odd."],
    ),
    Case(
        1,
        lambda c, t: (t[-1].rank - c.rank) % 13 in (1, 2, 3, 4),
        [
            "Play a card 1 to 4 ranks below the last card, treating the ranks as a circle (king comes below"
            " ace)."
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) >= 4,
        [
            "at least 4 away from the last card",
            "The absolute difference between consecutive ranks must be greater than 3.",
            "Consecutive cards must be at least 4 ranks apart.",
            "Rejects any card whose rank differs from the previous rank by 3 or less.",
            "The values of the current and previous cards must differ by at least 4.",
            "At least 4 away from the last number",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank - 2,
        [
            "A card may not be more than 2 lower than the card before it.",
            "You can go up as far as you want or stay level, but you can't drop by more than two in value.",
            "The value may rise by any amount or stay put, but it may not drop by more than 2 (ace low).",
        ],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in "SHDCS",
        [
            "Suits must follow the order spades, hearts, diamonds, clubs, and then repeat.",
            "♠ → ♥ → ♦ → ♣ → ♠",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) == 1,
        [
            "The rank must be exactly one higher or one lower than the previous card (no wrap-around).",
            "Rank is exactly one above or one below the previous rank (no wrap-around).",
            "|rank - previous rank| = 1",
            "The absolute difference in rank between successive cards is exactly one.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in ((1, 2, 3) if t[-1].red else (10, 11, 12)),
        ["After a red card, go up by 1 to 3; after a black card, go down by 1 to 3. Ranks wrap around."],
    ),
    Case(
        1,
        lambda c, t: 3 <= abs(c.rank - t[-1].rank) <= 6,
        ["The gap between this card's rank and the previous card's rank is at least 3 and at most 6."],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in "HCDSH",
        [
            "The suits rotate: hearts, clubs, diamonds, spades, then back to hearts.",
            "Clubs follow hearts, diamonds follow clubs, spades follow diamonds and hearts follow spades.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit,
        [
            "The first card is always accepted. After that, each card's suit must be different from the "
            "last.",
            "The suit must differ from the previous card's suit.",
            "change suit every time",
            "Never play two cards of the same suit in a row.",
            "The suit must change with every card played.",
            "No two consecutive cards may share a suit. The first card can be anything.",
            "You may never follow suit.",
            "No two adjacent cards on the mainline may share a suit.",
            "The suit must change on every play.",
            "A card may not be of the same suit as the card immediately before it.",
            "You have to change suit on every play.",
            "Two neighbouring cards in the main line may not share a suit.",
            "Each card has to be a different suit from the one before it.",
            "No card may be of the same suit as that which it follows.",
            "Change suit every time.",
            "Cards that are next to each other cannot be from the same suit.",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 5,
        [
            "The rank must be within 5 of the previous card (if there is no previous card, anything is "
            "accepted).",
            "|rank - previous rank| ≤ 5",
        ],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in "SDCHS",
        ["Suits cycle in the order spades, diamonds, clubs, hearts. The starter card should be a spade."],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 4 == 0,
        [
            "The sum of the ranks of the new card and the last accepted card is divisible by 4.",
            "Each pair of consecutive cards must have a total that is divisible by four.",
            "Divisible sum: this rank and the previous rank must add up to a multiple of 4.",
            "Play a card whose value, added to that of the last card, makes a multiple of 4.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank > 12,
        [
            "adds up to more than 12 with the last card",
            "Current rank plus previous rank is greater than 12.",
            "The combined value of adjacent cards had to exceed twelve.",
            "rank + previous rank > 12",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == ((c.rank + t[-1].rank) % 2 == 0),
        [
            "If the sum of this card and the last card is even, the card must be red; otherwise it must be "
            "black."
        ],
    ),
    Case(
        1,
        lambda c, t: gcd(c.rank, t[-1].rank) == 1,
        [
            "Consecutive ranks must be coprime (no common factor other than 1).",
            "Consecutive ranks must be coprime (no common factor greater than 1).",
            "The rank must be coprime to the rank of the preceding card.",
            "Your number and the last number can't have a common factor other than 1.",
            "Rank is coprime with the previous rank (gcd = 1).",
            "Neighbouring ranks have no common factor greater than 1.",
            "Successive ranks are coprime.",
            "Your number and the last number must have no common factor bigger than 1.",
            "Neighbouring cards have no common factor other than 1.",
            "The ranks of consecutive cards are relatively prime.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 4 == 0,
        ["The difference from the previous rank is a multiple of 4 (zero included)."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank % 2 == 0,
        [
            "The product of this rank and the previous rank is even.",
            "The product of the card's value and the previous card's value must be even.",
            "The product of the values of any two consecutive cards is even.",
            "The product of the current and previous ranks is even.",
            "Multiplying the card's value by that of the last card must give an even number.",
            "The product of the ranks of any two adjacent cards is even.",
            "Each card's rank multiplied by the previous card's rank must be even.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank % t[-1].rank == 0 or t[-1].rank % c.rank == 0,
        [
            "The rank must be a multiple or a divisor of the previous card's rank.",
            "One of the two ranks (this card's and the last card's) must divide the other evenly.",
            "The rank must be a multiple or a divisor of the previous rank (an equal rank counts).",
            "Of two neighbouring cards, one value must divide the other exactly.",
            "The card's value must be a factor or a multiple of the previous card's value.",
            "Of two successive ranks, one has to divide the other.",
            "The rank must be a multiple or a factor of the previous rank.",
            "Of two consecutive cards, one rank must divide the other.",
            "The new value is a multiple or a divisor of the previous value (the same value counts).",
            "Each number is a factor or a multiple of the one before.",
            "The new number is a multiple or a divisor of the last number.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 2 == 1,
        [
            "The sum of the card and the previous card must be odd.",
            "this card + last card = odd number",
            "The ranks of the new card and the previous card must add up to an odd number.",
            "Add your card to the last one: the total has to be odd.",
            "When you add the new card to the one before it, the answer has to be odd.",
            "The card played and the one before it must together make an odd number (Jack 11, Queen 12, "
            "King 13).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank <= 14,
        [
            "The ranks of any two consecutive cards must add up to 14 or less.",
            "The card's value plus the previous card's value cannot exceed 14.",
            "Two adjacent cards may not add up to more than 14 (A=1, J=11, Q=12, K=13).",
            "The sum of the new rank and the previous rank stays below 15.",
            "Sum with previous card at most 14",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.rank != t[-1].rank,
        [
            "Each card must differ from the preceding card in both suit and rank.",
            "The card shares neither its suit nor its number with the last card.",
            "The new card must differ from the previous one in both suit and rank.",
            "Neighbouring cards may have neither the same suit nor the same value.",
            "The new card shares neither its suit nor its rank with the one before it.",
            "Both the number and the suit have to change from one card to the next.",
            "Both suit and rank must differ from the previous card.",
            "The card shares neither suit nor rank with the card before it.",
            "A card must match the last correct card in neither suit nor rank.",
            "Both the suit and the value have to change each time.",
            "Different suit AND different number from the last card",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank != t[-1].rank,
        [
            "Adjacent cards cannot have the same rank.",
            "different number from last card",
            "Any card will do so long as its rank is not the same as the last card's.",
            "Just don't repeat the number that was played immediately before.",
            "Adjacent cards must have different ranks.",
            "Any card is accepted as long as it does not repeat the previous card's rank.",
            "Just don't play the same number as the card at the end of the line.",
            "No repeated rank back to back",
            "No card may be played on another of equal rank.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank <= t[-1].rank,
        [
            "current rank <= previous rank",
            "Play a card no higher than the last one.",
            "The rank must be less than or equal to that of the last accepted card. Any first card is valid.",
            "Values may stay the same or go down, but they may never go up (ace = 1).",
            "The rank may not exceed the rank of the preceding card.",
            "current rank ≤ previous rank",
            "The ranks form a monotonically non-increasing sequence.",
            "rank <= previous rank",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.even == t[-1].even,
        [
            "The card must share at least one of these with the previous card: colour, parity.",
            "Must have at least one of color or parity in common with the preceding card.",
            "Each card must agree with its predecessor in colour, in parity, or in both.",
            "A card had to match the preceding card on at least one of two dimensions, color and parity.",
        ],
    ),
    Case(1, lambda c, t: not c.face and c.red != t[-1].red, ["Alternating colours, no face cards."]),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.rank == t[-1].rank,
        [
            "Play a card that has the same color or the same value as the last card.",
            "match the colour or the number of the previous card",
            "A card is accepted if it has the same color or the same number as the most recent card in the "
            "line.",
            "The card matches the last card in color or in number.",
            "A change of color is allowed only when the rank is the same as the previous card's.",
            "color = previous color OR rank = previous rank",
            "You can only switch colors by matching the rank of the last card.",
            "Play a card that agrees with the top card of the pile in color or in value.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == t[-1].rank,
        [
            "The card must match the previous card in either suit or rank.",
            "same number or same suit",
            "Match the last card in either suit or rank.",
            "The card played must follow suit or else have the same value as the last correct card.",
            "Match the top card in suit or in rank.",
            "A play is valid if it has the same suit or the same value as the most recently accepted card.",
            "Match the previous card by suit or by rank.",
            "The card must share its suit or its rank with the most recently accepted card.",
            "Legal if same suit OR same value as the last card.",
            "As in Uno, match the last card in suit or in rank.",
            "The new card shares its suit or its number with the card before it.",
            "Follow suit, or match the number of the last correct card.",
            "Match the last card in either suit or number.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) != (c.even == t[-1].even),
        [
            "The card must match the previous card in exactly one of color and parity.",
            "same colour as the last card or same parity as the last card, but not both",
            "Change either the colour or the parity of the last card, but not both.",
            "The card must agree with the previous card on exactly one of colour and parity.",
            "Keep the colour and switch parity, or keep the parity and switch colour.",
            "The card matches the previous card in exactly one of color and parity.",
            "Same color or same parity as the last card, but not both.",
            "The card agrees with the one before it in exactly one of two respects: color and parity.",
            "A card is accepted iff it matches the last accepted card in exactly one of color and parity.",
            "A card is accepted if and only if it shares exactly one of color and parity with the previous "
            "card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit != t[-1].suit and c.even == t[-1].even,
        [
            "Different suit from the previous card, but the same parity.",
            "Different suit, same parity, compared with the last card played.",
            "Parity lock: keep the previous card's parity but change its suit. Any card may start the line.",
            "same parity as previous card, different suit",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank > t[-1].rank,
        [
            "Either follow suit or play a higher card.",
            "higher than the last card or same suit as it",
            "Either follow suit or play a higher rank than the last card (both is fine).",
            "Accepted if it has the previous card's suit or outranks the previous card (ace low).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank <= 4 if t[-1].rank >= 10 else c.rank > t[-1].rank,
        ["If the last card is 10 or more, play a 4 or less; otherwise play a higher card than the last."],
    ),
    Case(
        1,
        lambda c, t: c.face or c.red != t[-1].red,
        ["The colour must change unless the card played is a face card, which is always legal."],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank if c.red else c.rank <= t[-1].rank,
        [
            "A red card must be at least as high as the previous card, while a black card must be no higher"
            " than the previous card."
        ],
    ),
    Case(
        1,
        lambda c, t: not t[-1].face or c.rank <= 5,
        ["A face card must be followed by a 5 or lower. Anything can follow the other cards."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].even,
        [
            "If the previous card is odd, the next must be red; if it is even, the next must be black.",
            "on an even card play black, on an odd card play red",
            "Red cards were correct after odd cards, whereas black cards were correct after even cards.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].prime,
        ["If the rank of the previous card is prime, the card must be red; if not, it must be black."],
    ),
    Case(
        1,
        lambda c, t: {"S": c.even, "H": not c.even, "D": c.face, "C": not c.face}[t[-1].suit],
        [
            "After a spade play an even card, after a heart an odd card, after a diamond a face card, and "
            "after a club a non-face card."
        ],
    ),
    Case(
        1,
        lambda c, t: c.face == (t[-1].red and t[-1].even),
        [
            "If the last card is both red and even then play a face card, else play a card that is not a "
            "face card."
        ],
    ),
    Case(
        1,
        lambda c, t: t[-1].rank == 13 or c.rank > t[-1].rank,
        [
            "Each card must be higher than the last, except that any card may follow a king.",
            "go higher unless the last card was a K",
            "Play a higher rank than the last card, unless the last card is a king, in which case anything "
            "goes.",
            "Ranks must strictly increase (ace low); after a King, any card is accepted.",
            "Keep going higher until someone plays a king; after a king you can play whatever you like.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank > 7) == t[-1].red,
        [
            "After a red card play a high card (8-K), and after a black card play a low card (A-7).",
            "if prev is red then >7 else <=7",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == ("H" if t[-1].rank <= 4 else "C" if t[-1].rank <= 9 else "S"),
        ["If the last card is A-4, play a heart; if it is 5-9, play a club; if it is 10-K, play a spade."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or abs(c.rank - t[-1].rank) == 1,
        [
            "Same suit as the previous card, or a rank that differs from it by exactly 1.",
            "Same suit as the last card, or a value exactly one away from it (K and A are not adjacent).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and abs(c.rank - t[-1].rank) <= 4,
        ["opposite colour to the last card and within 4 of it"],
    ),
    Case(
        1,
        lambda c, t: (t[-1].rank - c.rank) % 13 == 2,
        [
            "Go down by two each time (wrapping round, so a queen follows an ace).",
            "Each rank is exactly two lower than the one before, modulo 13 (so a king follows a 2).",
            "Count down in twos from the last card, going round the corner so that a 2 is followed by a "
            "king and an ace by a queen.",
            "Each rank is two lower than the one before, wrapping around (2 -> K, A -> Q).",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 3),
        [
            "The card's value must differ from the last card's value by 2 or 3.",
            "The value must differ from the previous value by exactly 2 or 3, in either direction.",
            "The current value must be the previous value plus or minus 2, or plus or minus 3.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 2, 3),
        [
            "The next card must be 1, 2 or 3 higher than the previous card; the ranks wrap around from king"
            " to ace.",
            "The card must be 1, 2 or 3 ranks above the previous card, with wrap-around (K -> A).",
            "Rank advances by 1 to 3 steps, modulo 13.",
            "Add 1, 2 or 3 to the last card's value, going round the corner from king to ace if needed.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.red == t[-1].red) == (abs(c.rank - t[-1].rank) <= 3),
        [
            "If the rank is within 3 of the previous rank, the colour must stay the same; otherwise it must"
            " change."
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank == t[-1].rank or abs(c.rank - t[-1].rank) > 5,
        ["same rank as the last card or more than 5 apart from it"],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 2,
        [
            "Each card's rank must be within two of the previous card's rank.",
            "|rank - previous rank| <= 2",
            "The rank must be within 2 of the previous card's rank (equal is allowed).",
            "Absolute rank difference from the last card is at most 2.",
            "A card is accepted iff its rank is within 2 of the last accepted rank (no wraparound).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank % 3 == t[-1].rank % 3,
        ["The rank has the same remainder mod 3 as the previous card's rank."],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank in (2, 3, 5, 7, 11, 13, 17, 19, 23),
        [
            "Adding the card's rank to the previous card's rank must give a prime number.",
            "The card's rank plus the previous card's rank must be a prime. Any card is valid as the first.",
            "Add your card's value to the last card's (J=11, Q=12, K=13): the result has to be prime.",
            "This card and the last card must sum to a prime (A=1, J=11, Q=12, K=13).",
            "Together with the previous card, the values must sum to a prime.",
            "Each pair of neighbouring cards adds up to a prime.",
            "Adding the new number to the last number gives a prime.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank <= 2 * t[-1].rank,
        [
            "at most double the last card",
            "A card can be worth at most double the card before it (ace = 1).",
            "A card can be worth at most double the card before it.",
            "Rank is at most double the previous rank.",
            "You may not play a value more than double the previous value.",
            "The card's value should be at most double the value of the most recent card.",
        ],
    ),
    Case(1, lambda c, t: c.rank * t[-1].rank < 40, ["rank times previous rank is under 40"]),
    Case(
        1,
        lambda c, t: 10 <= c.rank + t[-1].rank <= 16,
        [
            "The sum of the current and previous ranks must be between 10 and 16, inclusive.",
            "Together with the last card, the card must total at least 10 and at most 16.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank == 14,
        ["Each card and the one before it total exactly 14 (A=1, J=11, Q=12, K=13)."],
    ),
    Case(
        1,
        lambda c, t: c.red == (t[-1].rank % 3 == 0),
        [
            "red if the last card is a multiple of 3, black if it isn't",
            "A multiple of 3 is followed by a red card. Any other number is followed by a black card.",
            "Divide the value of the last card by 3. If there is no remainder, play red; otherwise play "
            "black.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].even and c.red != t[-1].red,
        [
            "Keep the parity of the previous card but switch its color.",
            "Each card has the same parity as the last card and a different colour. The opening card is "
            "free.",
            "Play a card of the same parity as the last card played but of opposite color.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank or c.suit == t[-1].suit,
        [
            "The card must either outrank the previous card (aces low) or be of the same suit.",
            "You can always follow suit. To change suit, you must play a higher value than the last card.",
            "The current card must either be greater in value than the previous card or share its suit (or "
            "both).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank and c.red != t[-1].red,
        ["Each card must be lower than the one before it and of the opposite color (ace = 1)."],
    ),
    Case(
        1,
        lambda c, t: (c.rank >= 8) != (t[-1].rank >= 8),
        [
            "Cards are either low (A-7) or high (8-K). Each card must be in the other group from the last "
            "one.",
            "High cards (8 and up) go on low cards (7 and under), and low cards go on high cards.",
            "Call A-7 low and 8-K high. Each card must be from the opposite group to the card before it.",
            "Call A-7 low and 8-K high. Each card must come from the other group than the card before.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.red or t[-1].red,
        [
            "At least one of any two neighboring cards must be red.",
            "A black card can never come straight after another black card.",
            "Of any two neighbouring cards, at least one must be red.",
            "Black on black is the only foul.",
            "Of any two adjacent cards, at least one has to be red.",
            "You can't put a black card on another black card.",
            "At least one of the current card and the previous card must be red.",
            "Two black cards can never sit side by side.",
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
        [
            "The suit must be the same as or higher than the last suit (clubs < diamonds < hearts < spades).",
            "With suits ordered clubs < diamonds < hearts < spades, the suit must be at least as high as "
            "the previous card's.",
            "Suit must be equal to or higher than the previous suit, where clubs < diamonds < hearts < "
            "spades.",
            "With suits ordered ♣ < ♦ < ♥ < ♠, the suit played must be at least as high as the last one.",
            "suit ≥ previous suit, where ♣ < ♦ < ♥ < ♠",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.suit in "HS") != (t[-1].suit in "HS"),
        [
            "The suits form two groups, hearts/spades and clubs/diamonds. Consecutive cards must come from "
            "different groups.",
            "Suit groups: alternate between hearts/spades and diamonds/clubs. Any card may start the line.",
            "Suits form two groups: hearts/spades and clubs/diamonds. Each card must come from the other "
            "group than the previous card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if c.red else c.rank < t[-1].rank,
        [
            "A red card must be higher than the card it follows; a black card must be lower (ace = 1).",
            "Go up in value by playing a red card or down by playing a black card. Equal values are "
            "rejected.",
            "A red card must be higher than the card it follows, whereas a black card must be lower. Aces "
            "are low.",
            "If the card being played is red its value must exceed the previous value; if not, it must be "
            "below it.",
            "A red card must be higher than the card it follows, a black card lower than it. Aces are low.",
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
        lambda c, t: c.suit == t[-1].suit or c.face,
        ["Follow the suit of the previous card. Face cards are wild and can be played at any time."],
    ),
    Case(
        1,
        lambda c, t: sum([c.red == t[-1].red, c.even == t[-1].even, c.face == t[-1].face]) >= 2,
        [
            "The card must agree with the previous card in at least two of these: color, parity, and "
            "whether or not it is a face card."
        ],
    ),
    Case(
        1,
        lambda c, t: c.even if t[-1].red else not c.even,
        [
            "If the last card is red, play an even card; if it is black, play an odd card.",
            "An even rank is required after a heart or diamond, and an odd rank after a club or spade.",
            "If the previous card is red, play an even card; otherwise play an odd card.",
            "After red: even rank. After black: odd rank.",
            "When the last card is red, an even card is required; when it is black, an odd one.",
            "prev red -> even rank; prev black -> odd rank",
            "A red card has to be followed by an even card, and a black card by an odd card.",
            "After a red card, play an even card; after a black card, play an odd card.",
        ],
    ),
    Case(
        1,
        lambda c, t: not c.red if t[-1].even else c.red,
        [
            "If the previous card's rank is even, the next card must be black. Otherwise, it must be red.",
            "Black on even, red on odd.",
            "If the previous card's value is even, play black. Otherwise play red.",
            "Evens are followed by black cards, odds by red cards.",
            "Black after an even card, red after an odd card",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= 7 if not t[-1].red else c.rank <= 6,
        [
            "After a black card, play 7 through king. After a red card, play ace through 6.",
            "Black calls for a 7 or above next, red for a 6 or below. Ace is one.",
            "IF last.color = black THEN rank >= 7 ELSE rank <= 6",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if t[-1].rank <= 7 else c.rank < t[-1].rank,
        [
            "If the last card is 7 or lower, play a higher card; otherwise play a lower one (ace = 1).",
            "The rank must go up after a low card (A-7) and down after a high card (8-K). Any card may "
            "start.",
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
            "Follow suit if the last card was even, and change suit if it was odd.",
            "An odd card forces a change of suit on the next play, whereas an even card forces the same "
            "suit.",
            "If the last accepted card has even rank, the suit must stay the same; otherwise it must change.",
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
            "change.",
            "If the previous card is a face card, the rank must be 5 or less; else the color must change.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank if t[-1].red else c.rank <= t[-1].rank,
        [
            "On a red card, play an equal or higher value. On a black card, play an equal or lower value.",
            "If the previous card is red, the rank may not decrease; if it is black, the rank may not "
            "increase.",
            "If the previous card is red, the rank must increase or stay equal; if it is black, the rank "
            "must decrease or stay equal.",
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
        lambda c, t: c.suit in "HS" if t[-1].rank < 7 else c.suit in "DC",
        [
            "If the previous rank is below 7, play hearts or spades; if it is 7 or more, play diamonds or "
            "clubs."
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
            "If the previous card is both red and even, the next card must be black; in every other case it"
            " must be red."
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
        lambda c, t: c.prime if t[-1].suit == "D" or t[-1].face else not c.prime,
        ["If the last card is a diamond or a face card, play a prime rank; otherwise play a non-prime rank."],
    ),
    Case(
        1,
        lambda c, t: c.suit == "H" if t[-1].rank % 3 == 0 else c.suit != "H",
        ["Play a heart if the previous value is divisible by three, and any other suit if it is not."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 3,
        [
            "The rank must be within 3 of the previous card's rank (no wrap-around). Any card can go first.",
            "Consecutive cards may differ in value by at most three (ace = 1, king = 13).",
            "Stay within three ranks of the previous card (ace is 1, no wrapping).",
            "The absolute difference between consecutive values may not exceed 3.",
            "Stay within three ranks of the previous card, up or down (equal is OK; A=1, no wrapping).",
            "|value - previous value| <= 3",
            "A card is accepted if and only if its rank differs from the previous card's rank by at most 3.",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) >= 5,
        [
            "The absolute difference between this card's rank and the last card's rank must be 5 or more.",
            "Jump at least five ranks, up or down, from the previous card.",
            "The value has to jump by at least five, up or down, from the last card.",
            "|rank - previous rank| > 4",
            "Consecutive cards must be five or more apart in value, with ace as 1 and king as 13.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 in (1, 2, 3, 4),
        [
            "The card must be one to four ranks higher than the last, wrapping around from king to ace.",
            "Count up 1, 2, 3 or 4 from the previous card. After the king, the count continues with the ace.",
            "Play one to four ranks above the previous card, wrapping round from king to ace.",
            "The rank must advance by 1, 2, 3 or 4 modulo 13.",
            "A card is accepted iff its rank is 1 to 4 above the last accepted rank, wrapping from K to A.",
            "A card is accepted if and only if its rank is 1 to 4 steps above the previous rank, wrapping "
            "from King to Ace.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == {"H": "C", "C": "D", "D": "S", "S": "H"}[t[-1].suit],
        [
            "Suits must follow the cycle hearts, clubs, diamonds, spades, hearts... The line may start on "
            "any suit.",
            "Play a club on a heart, a diamond on a club, a spade on a diamond and a heart on a spade.",
            "The suits go round in the order hearts, clubs, diamonds, spades and back to hearts.",
            "Suit follows the cycle H -> C -> D -> S -> H.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == {"C": "D", "D": "H", "H": "S", "S": "C"}[t[-1].suit],
        [
            "Each card takes the next suit in alphabetical order (clubs, diamonds, hearts, spades, then "
            "back to clubs)."
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 3, 5, 7, 11),
        [
            "The gap between the ranks of neighbouring cards must be a prime number.",
            "The absolute difference in rank between the card and its predecessor is a prime number.",
            "The absolute difference between this rank and the previous rank is a prime number.",
            "The gap in value between neighbouring cards must be a prime number (ace = 1).",
            "The difference between neighbouring cards (larger minus smaller) is a prime number.",
            "The distance between the new number and the last number is a prime.",
        ],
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
            "Picture the 13 ranks on a circle, with ace next to king. The card must be no more than two "
            "steps from the previous card (the same rank is allowed).",
            "Arrange the 13 ranks in a circle; the new card must be at most two steps from the previous one.",
            "Picture the 13 ranks on a circle. The new rank is at most two steps from the last, either way.",
            "Close By: the rank must be no more than 2 steps from the last card's. Ranks wrap around "
            "(K-A-2).",
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) == 1 or c.suit == t[-1].suit,
        ["The card must share the last card's suit or differ from it in rank by exactly one (no wrapping)."],
    ),
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 3 == 0,
        [
            "The difference between the new rank and the previous rank is a multiple of 3 (zero included).",
            "The difference from the previous card's value must be divisible by three (zero counts).",
            "The difference from the previous card's rank is a multiple of 3 (zero counts).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank % 3 == (t[-1].rank + 1) % 3,
        ["The remainder of the rank on division by 3 must cycle 0, 1, 2, 0, 1, 2, beginning anywhere."],
    ),
    Case(
        1,
        lambda c, t: 1 <= abs(c.rank - t[-1].rank) <= 4 and c.red != t[-1].red,
        [
            "Change color, and move up or down by between 1 and 4 ranks (inclusive, without wrapping).",
            "Play the opposite color, one to four ranks away from the previous card. Ranks don't wrap.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank > 7) != (t[-1].rank > 7),
        ["Alternate between cards above seven and cards of seven or below. Either kind may begin the line."],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank <= 15,
        [
            "The sum of any two adjacent cards must not exceed 15 (A = 1, J = 11, Q = 12, K = 13).",
            "Add your card's value to the value of the last card: the total has to be 15 or less.",
            "The combined value of the new card and the previous card can't be more than 15.",
            "Adjacent ranks must sum to less than sixteen.",
            "The combined value of the new card and the previous card may not exceed 15.",
            "Sum of any two adjacent ranks is 15 or less.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank < 50,
        [
            "Multiply the rank by the rank of the last card; the answer must be under 50.",
            "Multiplying the card's rank by the last card's rank must give less than 50.",
            "rank × previous rank < 50",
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
        lambda c, t: c.rank <= t[-1].rank or c.rank == 13,
        [
            "You can't go higher than the last card (ace low), except that a king may be played at any time.",
            "Play a card equal to or lower than the last (ace = 1), except that a king can be played any "
            "time.",
            "Accepts a card no higher than the top card of the main line. Kings are always accepted.",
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
        lambda c, t: c.suit == t[-1].suit or c.rank == 8,
        ["Follow suit, but eights are wild and can go on anything."],
    ),
    Case(
        1,
        lambda c, t: (c.suit == t[-1].suit) != (c.rank > t[-1].rank),
        [
            "The card must be the same suit as the last one or higher in value than it, but not both.",
            "Exactly one of the following holds: the card has the same suit as its predecessor; the card "
            "has a greater rank than its predecessor.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank and (not c.face),
        ["Any non-face card of lower value than the previous card is accepted."],
    ),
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
            "If the value of the previous card is prime, the current card must have the same suit; else it "
            "must have a different suit.",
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
        [
            "On a heart play even, on a diamond play odd, on a club play red and on a spade play black.",
            "Depends on the previous suit: hearts -> even, diamonds -> odd, clubs -> red, spades -> black.",
            "After ♥ play an even rank, after ♦ an odd rank, after ♣ a red card, after ♠ a black card.",
            "After a heart play even, after a diamond odd, after a club red, and after a spade black.",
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
        lambda c, t: c.even == t[-1].even if not t[-1].red else c.even != t[-1].even,
        ["A black card means the next card keeps the same parity, and a red card means the parity flips."],
    ),
    Case(
        1,
        lambda c, t: t[-1].red if c.face else True,
        ["You may only play a face card when the previous card is red. Other cards are always fine."],
    ),
    Case(
        1,
        lambda c, t: c.rank < 8 if t[-1].suit in "HC" else c.rank >= 8,
        [
            "Following a heart or a club the value must be under 8, and following any other suit it must be"
            " 8 or over."
        ],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) in (2, 5),
        ["The gap between this card's value and the previous one's must be exactly 2 or exactly 5."],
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
        lambda c, t: (c.rank + t[-1].rank) % 3 == 0,
        [
            "This card and the last one must add up to a multiple of three.",
            "(previous value + current value) mod 3 == 0",
            "Each pair of consecutive ranks adds up to a multiple of 3.",
            "(previous rank + current rank) % 3 == 0",
            "(current rank + previous rank) mod 3 = 0",
            "A card is accepted iff its rank plus the last accepted rank is divisible by 3.",
            "A card is accepted if and only if the sum of its rank and the previous rank is divisible by 3.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank > 30,
        [
            "Multiply the rank by the previous rank; the card is accepted when the answer is over 30.",
            "The product of each card's rank and the rank before it is greater than thirty.",
        ],
    ),
    Case(
        1,
        lambda c, t: 10 <= c.rank + t[-1].rank <= 18,
        [
            "The sum of the candidate's rank and the last accepted rank is at least 10 and at most 18.",
            "Added to the previous rank, the card's rank must give a total from 10 to 18 inclusive.",
            "This card plus the last one should come to at least 10 and at most 18 (ace 1, faces 11 to 13).",
            "The card played and the last card must together total not less than ten nor more than eighteen.",
            "The values of two adjacent cards had to sum to between 10 and 18, inclusive.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank >= 8) == (t[-1].rank >= 8),
        ["The card must be in the same half as the previous card (low = A-7, high = 8-K)."],
    ),
    Case(
        1,
        lambda c, t: c.rank == 1 or c.suit == t[-1].suit,
        ["Same suit as the previous card, except that aces can be played on anything."],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank or c.red != t[-1].red,
        [
            "A card is valid if it is lower than the previous card or differs from it in color.",
            "You have to go lower than the last card or switch colors (doing both is fine).",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank - 2) % 13 >= (t[-1].rank - 2) % 13,
        ["Rank must be equal to or above the previous rank, with aces high (2 lowest, A highest)."],
    ),
    Case(
        1,
        lambda c, t: c.red if t[-1].even else not c.red,
        [
            "If the last card's rank is even, the next card must be red. If it is odd, the next must be "
            "black.",
            "Previous even -> red; previous odd -> black.",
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
        lambda c, t: c.suit == "H" if t[-1].prime else c.suit != "H",
        ["When the previous rank is prime, a heart is required. Otherwise, any suit but hearts."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit if t[-1].red else c.even == t[-1].even,
        ["On a red card, match its suit. On a black card, match its parity."],
    ),
    Case(
        1,
        lambda c, t: c.red if t[-1].rank <= 4 else not c.red if t[-1].rank <= 9 else c.even,
        [
            "Previous rank 1-4: play red. 5-9: play black. 10-13: play an even card.",
            "Last card A-4: play red. Last card 5-9: play black. Last card 10-K: play an even card.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.face if t[-1].red and t[-1].even else not c.face,
        ["If the last card is both red and even, a face card must follow; otherwise a non-face card."],
    ),
    Case(
        1,
        lambda c, t: c.red == t[-1].red or c.rank > t[-1].rank,
        [
            "If the color changes from the previous card, the rank must increase.",
            "Either keep the color of the last card or play a higher rank (doing both is fine; ace low).",
            "You may only switch colours by going up in value, with ace as 1.",
            "The current card must have the same color as the previous card or a higher value.",
        ],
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
        1,
        lambda c, t: not c.face if t[-1].suit in "HC" else not c.red,
        ["When the last card is a heart or a club, play a non-face card. In all other cases play black."],
    ),
    Case(
        1,
        lambda c, t: c.rank == t[-1].rank % 13 + 1,
        [
            "Each card is exactly one rank higher than the last, wrapping from King to Ace.",
            "Count up by one: A, 2, 3, ..., K, then back to A. The line may start on any rank.",
            "The cards count up by one (after the King, start over at the Ace). Suit doesn't matter.",
            "Count up by ones (after king, go back to ace)",
        ],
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
        lambda c, t: 2 <= abs(c.rank - t[-1].rank) <= 5,
        [
            "The gap to the previous rank must be between 2 and 5 inclusive, in either direction.",
            "Medium steps: the absolute rank difference from the previous card must be 2 to 5.",
            "Each card must differ in rank from the previous card by at least 2 and at most 5.",
        ],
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
        [
            "Same suit as the last card, or a rank exactly 2 away from it.",
            "Same suit as the last card, or a value exactly two above or below it (no wrap-around).",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank >= t[-1].rank - 3,
        ["The rank may rise by any amount or stay the same, but may not drop by more than 3."],
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and abs(c.rank - t[-1].rank) <= 3,
        ["Opposite color to the previous card and no more than three ranks away from it."],
    ),
    Case(
        1,
        lambda c, t: (c.rank >= 7) != (t[-1].rank >= 7),
        ["Alternate between low (A-6) and high (7-K) cards. The opening card is unrestricted."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.even == t[-1].even,
        [
            "Match the suit or the parity of the previous card. The first card is always valid.",
            "Any card opens the line. Thereafter a card must share suit or parity with its predecessor.",
            "A card had to share at least one of two attributes, suit or parity, with the last correct card.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.rank + t[-1].rank) % 2 == 0,
        [
            "The sum of the card's rank and the previous card's rank must be even.",
            "Add your card to the last card. The answer has to be an even number.",
        ],
    ),
    Case(
        1, lambda c, t: c.rank % 4 == t[-1].rank % 4, ["The rank is congruent to the previous rank modulo 4."]
    ),
    Case(
        1,
        lambda c, t: c.red != t[-1].red and c.even == t[-1].even,
        ["Same parity as the previous card, but the other colour."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank or c.suit == "S",
        [
            "Beat the previous card's rank (aces low) or play a spade.",
            "Spades are always legal; any other card has to outrank the last one played, A lowest and K "
            "highest.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.face == t[-1].face or c.suit == t[-1].suit,
        ["To move from a face card to a non-face card, or the reverse, you must follow suit."],
    ),
    Case(
        1,
        lambda c, t: not (t[-1].suit == "H" and c.suit == "C"),
        ["The one thing you can't do is lay a club immediately after a heart."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank == t[-1].rank or c.rank == 8,
        [
            "Follow suit or match the rank of the top card; eights are wild and can always be played.",
            "You have to match the last card's suit or rank, but eights are always good.",
            "Wild Eights: match the suit or rank of the last card, or play any 8.",
        ],
    ),
    Case(
        1,
        lambda c, t: (c.suit == t[-1].suit) + (c.even == t[-1].even) + (c.face == t[-1].face) >= 2,
        ["Match the prior card on at least two of: suit, parity, being a face card or not."],
    ),
    Case(
        1,
        lambda c, t: c.even == t[-1].even or c.red == t[-1].red,
        ["Colour and parity can't both change in a single play."],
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
        [
            "On a red card play the same rank or lower; on a black card, the same rank or higher. Ace is "
            "low.",
            "If the previous card is red, the value must not increase; if it is black, it must not decrease.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit in "HD" if t[-1].rank > 7 else c.suit in "SC",
        [
            "If the last card is above 7 (ace = 1), the next must be a heart or diamond, else a spade or "
            "club.",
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
        lambda c, t: c.face if t[-1].rank == 1 else c.red != t[-1].red,
        ["If an ace was just played, play any face card; if not, play the opposite colour to the last card."],
    ),
    Case(
        1,
        lambda c, t: not c.red if t[-1].prime else c.even,
        ["Should the preceding card be prime, yours must be black; in all other cases it must be even."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank if c.suit == t[-1].suit else True,
        ["If you follow suit, you have to go higher than the last card (aces low). Off-suit plays are free."],
    ),
    Case(
        1,
        lambda c, t: c.suit == "C" if t[-1].face else c.suit != "C",
        [
            "Play a club if and only if the previous card is a court card.",
            "After a picture card, play a club; otherwise play anything but a club.",
        ],
    ),
    Case(
        1,
        lambda c, t: not c.face if t[-1].red and (not t[-1].even) else True,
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
        1,
        lambda c, t: c.even != t[-1].even if c.red == t[-1].red else c.even == t[-1].even,
        [
            "If your card has the same colour as the last, their parities must differ; if not, they must "
            "agree."
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == "H" if t[-1].rank % 3 == 0 else c.suit != t[-1].suit,
        ["If the previous rank is divisible by three then play a heart, else play a different suit from it."],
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
        lambda c, t: ("SHDC".index(c.suit) - "SHDC".index(t[-1].suit)) % 4 in (0, 1),
        ["Either repeat the last suit or advance one step in the loop spades, hearts, diamonds, clubs."],
    ),
    Case(
        1,
        lambda c, t: c.rank % 3 != t[-1].rank % 3,
        [
            "Divided by three, the card's rank must leave a different remainder than the last card's did.",
            "Neighbouring cards leave different remainders when divided by 3.",
            "The new number and the last number leave different remainders when divided by 3.",
        ],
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
        lambda c, t: 1 <= abs(c.rank - t[-1].rank) <= 3,
        ["Go up or down from the last card by one, two or three, without wrapping around."],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in ("HC", "CD", "DS", "SH"),
        ["Play the suits in rotation: hearts, clubs, diamonds, spades, and back to hearts."],
    ),
    Case(
        1,
        lambda c, t: c.rank + t[-1].rank >= 11,
        ["Play a card that makes eleven or more when added to the last card."],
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
        lambda c, t: not t[-1].face or c.rank < 5,
        ["If the previous card is royal, then the current card must have a value less than 5."],
    ),
    Case(
        1,
        lambda c, t: c.rank != t[-1].rank and c.suit != t[-1].suit,
        ["Adjacent cards agree in neither rank nor suit."],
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
    Case(1, lambda c, t: not (t[-1].suit == "S" and c.suit == "H"), ["No heart directly after a spade"]),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in ("SD", "DH", "HC", "CS"),
        ["Suit cycle: spades -> diamonds -> hearts -> clubs -> spades"],
    ),
    Case(
        1,
        lambda c, t: c.even or t[-1].even,
        ["Two odd numbers are never next to each other.", "No two consecutive cards are both odd."],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank if t[-1].rank >= 7 else c.rank > t[-1].rank,
        ["If the last number was 7 or more, the next is smaller; if it was under 7, the next is larger."],
    ),
    Case(
        1,
        lambda c, t: c.rank == (t[-1].rank // 2 if t[-1].even else t[-1].rank % 13 + 1),
        [
            "If the last number is even, halve it; if it is odd, add 1 (a king is followed by an ace).",
            "If the last number is even, halve it. If it is odd, add one (a king is followed by an ace).",
        ],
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
        1,
        lambda c, t: abs(c.rank - t[-1].rank) > 2,
        [
            "Your card has to be more than two ranks away from the last one (no wrapping).",
            "|rank - previous rank| > 2",
        ],
    ),
    Case(1, lambda c, t: c.rank + t[-1].rank != 13, ["Your card and the last one can't add up to thirteen."]),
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
    Case(
        1,
        lambda c, t: (c.rank - t[-1].rank) % 13 == 3,
        [
            "rank ≡ previous rank + 3 (mod 13)",
            "The rank of each card is that of its predecessor plus 3, modulo 13.",
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank and c.suit != t[-1].suit,
        [
            "Each card must be lower than the last, and of another suit. Ace ranks low.",
            "Each card had to be both lower in value than the preceding card and different from it in suit.",
        ],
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
            "A spade calls for an even card next, a heart for an odd, a diamond for a black, and a club for"
            " a red."
        ],
    ),
    Case(
        1,
        lambda c, t: (t[-1].rank - c.rank) % 13 in (1, 2),
        [
            "Each card must be one or two ranks below the last. The ranks turn the corner, so king follows "
            "on below ace."
        ],
    ),
    Case(
        1,
        lambda c, t: t[-1].suit + c.suit in ("SH", "HD", "DC", "CS"),
        [
            "The suits must succeed one another in the order spades, hearts, diamonds, clubs, and so round "
            "again."
        ],
    ),
    Case(
        1,
        lambda c, t: not c.face if t[-1].face else c.red != t[-1].red,
        ["Face break: after a face card, play any non-face card; after a non-face card, switch color."],
    ),
    Case(
        1,
        lambda c, t: c.suit == "D" if t[-1].rank >= 10 else not c.red,
        ["When the preceding card was a ten or higher, a diamond was required; otherwise, a black card was."],
    ),
    Case(
        1,
        lambda c, t: not (c.red == t[-1].red and c.even == t[-1].even),
        ["Rejects a card that has both the same color and the same parity as the last card."],
    ),
    Case(
        1,
        lambda c, t: c.prime if t[-1].suit in "HC" else not c.prime,
        ["Requires a prime rank after a heart or club, and a non-prime rank after a diamond or spade."],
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
            "The suit must either stay the same or move one step along the cycle clubs, diamonds, hearts, "
            "spades."
        ],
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
            "If the most recent card is a King, the next should be an Ace. Otherwise, it should have a "
            "higher value."
        ],
    ),
    Case(
        1,
        lambda c, t: c.rank == (t[-1].rank - 2) % 13 + 1,
        ["The value should go down by 1 each time, wrapping around (e.g., 3, 2, Ace, King, Queen)."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank % 3 == 0,
        ["Multiply the card's value by the most recent card's value. The result should be divisible by 3."],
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
        1, lambda c, t: c.rank + t[-1].rank >= 10, ["Your card and the last card must add up to ten or more."]
    ),
    Case(
        1, lambda c, t: t[-1].suit != "H" or c.suit == "C", ["Whenever a heart is played, a club comes next"]
    ),
    Case(1, lambda c, t: c.rank + t[-1].rank < 15, ["Two cards side by side must total less than 15"]),
    Case(
        1,
        lambda c, t: t[-1].red or c.rank < 9,
        ["If the previous card is black, then the value of the current card must be less than 9."],
    ),
    Case(
        1,
        lambda c, t: c.rank * t[-1].rank <= 60,
        ["The product of the current value and the previous value must not exceed 60."],
    ),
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
            "Following a club or a diamond the rank is 6 or less; following a heart or a spade it is 7 or "
            "more."
        ],
    ),
    Case(
        1,
        lambda c, t: c.suit == "CDHSC"["CDHS".index(t[-1].suit) + 1],
        ["Suits advance one step at a time through the cyclic order clubs, diamonds, hearts, spades."],
    ),
    Case(
        1,
        lambda c, t: c.suit == t[-1].suit or c.rank < t[-1].rank,
        ["Either follow suit or play a card of lower rank than the last."],
    ),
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
        lambda c, t: c.rank > 7 if t[-1].red else c.rank < 7,
        ["previous red -> rank > 7; previous black -> rank < 7"],
    ),
    Case(1, lambda c, t: c.red if t[-1].suit == "S" else c.even, ["if last card is ♠ then red, else even"]),
    Case(1, lambda c, t: t[-1].rank < 10 or c.rank <= 4, ["if previous rank >= 10, next rank must be <= 4"]),
    Case(
        1,
        lambda c, t: c.suit == "SDHCS"["SDHC".index(t[-1].suit) + 1],
        ["suit cycle ♠ → ♦ → ♥ → ♣ → ♠ (may start anywhere)"],
    ),
    Case(
        1,
        lambda c, t: c.even if t[-1].prime else c.prime,
        ["If the last number is prime, the new one is even. If not, the new one is prime."],
    ),
    Case(
        1,
        lambda c, t: c.rank > t[-1].rank or c.suit != t[-1].suit,
        ["You have to either beat the last card's rank or switch suits (doing both is fine)."],
    ),
    Case(
        1,
        lambda c, t: not (c.suit == "D" and t[-1].suit == "C"),
        ["You can't put a diamond right after a club."],
    ),
    Case(
        1,
        lambda c, t: c.rank < t[-1].rank if t[-1].rank > 7 else c.rank > t[-1].rank,
        ["If the last card was above a seven, go lower. Otherwise, go higher."],
    ),
    Case(
        1,
        lambda c, t: abs(c.rank - t[-1].rank) <= 1 or c.suit == t[-1].suit,
        ["Stay within one rank of the last card (no wraparound), or else stay in its suit."],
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
        1,
        lambda c, t: c.rank < t[-1].rank or (t[-1].rank == 1 and c.rank == 13),
        ["Downhill: each card must be lower than the last, but a King may be played on an Ace."],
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
        lambda c, t: c.rank + t[-1].rank != 14,
        ["Not Fourteen: the card and the last card must not add up to 14."],
    ),
    Case(
        1,
        lambda c, t: c.suit in ("CH" if t[-1].even else "SD"),
        ["If the last legal card is even, play a club or heart. If it is odd, play a spade or diamond."],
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
        1, lambda c, t: c.red == t[-1].face, ["A card is red if and only if its predecessor is a face card."]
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
        lambda c, t: not (t[-1].red and t[-1].even) or (not c.red and (not c.even)),
        ["If the previous card is red and even, then the next card is black and odd."],
    ),
    Case(
        1,
        lambda c, t: gcd(c.rank, t[-1].rank) > 1,
        ["The ranks of any two adjacent cards have a common factor greater than 1."],
    ),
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
]
