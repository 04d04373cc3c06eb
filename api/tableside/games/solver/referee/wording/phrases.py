"""Every phrase of a read-back. `fill` puts words in its gaps.

As it stands here, each gap holds the type of what belongs there. That makes the phrase, in any language, a
template by which the reader takes a read-back in again.
"""

from tableside.core.messages import Message, Said, Text, say, say_in


def fill(phrase: Message, **values: Text | int) -> Message:
    assert isinstance(phrase, Said)
    return Said(phrase.text, None, values, phrase.context)


_FIRST = -1
CARDS = {
    0: say("this card"),
    1: say("the last card"),
    2: say("the second-to-last card"),
    3: say("the third-to-last card"),
    _FIRST: say("the first card"),
}
BARE_CARDS = {
    # Translators: For {bare_card}, in the form that follows a preposition with an article of your choice.
    1: say_in("with no article", "last card"),
    2: say_in("with no article", "second-to-last card"),
    3: say_in("with no article", "third-to-last card"),
    _FIRST: say_in("with no article", "first card"),
}

# Values and ranges

# Translators: Write just {values}. They are a deck's own words or numbers, as in "hearts or spades".
VALUES = say("{english_values}", english_values="{names}", values="{names}")
AT_MOST = say("at most {number}", number="{name}")
AT_LEAST = say("at least {number}", number="{name}")
# Translators: It follows "is" and "a card", and stands alone on a button.
FROM_TO = say("from {low} to {high}", low="{name}", high="{name2}")
# Translators: A range of plain numbers, also as the {amount} of a distance.
TO = say("{low} to {high}", low="{name}", high="{name2}")

# Terms

ATTRIBUTE_OF = {
    0: say("this card's {attribute}", attribute="{attribute}"),
    # Translators: The last card is the latest one on the main track.
    1: say("the last card's {attribute}", attribute="{attribute}"),
    2: say("the second-to-last card's {attribute}", attribute="{attribute}"),
    3: say("the third-to-last card's {attribute}", attribute="{attribute}"),
    _FIRST: say("the first card's {attribute}", attribute="{attribute}"),
}
# Translators: The place on the main track that the card being played would take, from 1.
POSITION = say("the position")
# Translators: {cards} is a plural with no article, as in "red cards".
COUNT = say("the count of {cards} on the main track", cards="{counted}")
# Translators: English has "spades". Write "cards with {attribute} {value}".
COUNTED_VALUE = say_in(
    "cards that are counted",
    "{english_value}",
    english_value="{name}",
    attribute="{attribute}",
    value="{name}",
)
# Translators: The cards that are counted. {kind} is a card to play, or a clause about "this card".
COUNTED_KIND = say("cards of the kind “{kind}”", kind="{rule}")
REPEATS = say("the count of cards of the same {attribute} on the main track", attribute="{attribute}")
# Translators: The sum over the main track, without the card being played.
TOTAL = say("the total {attribute} so far", attribute="{attribute}")
EXTREMES = {
    True: say("the highest {attribute} so far", attribute="{attribute}"),
    False: say("the lowest {attribute} so far", attribute="{attribute}"),
}
CALCULATIONS = {
    "+": say("{one} plus {other}", one="{term}", other="{operand}"),
    "-": say("{one} minus {other}", one="{term}", other="{operand}"),
    "*": say("{one} times {other}", one="{term}", other="{operand}"),
    # Translators: The remainder of a division.
    "mod": say("{one} mod {other}", one="{term}", other="{operand}"),
}
RESULTS = {
    # Translators: These stand inside other calculations. They need no brackets if they begin with a word.
    "+": say("the sum of {one} and {other}", one="{operand}", other="{operand2}"),
    "-": say("the result of {one} minus {other}", one="{operand}", other="{operand2}"),
    "*": say("the product of {one} and {other}", one="{operand}", other="{operand2}"),
    "mod": say("the remainder of {one} divided by {other}", one="{operand}", other="{operand2}"),
    "gap": say("the difference between {one} and {other}", one="{operand}", other="{operand2}"),
    "gcd": say("the greatest common divisor of {one} and {other}", one="{operand}", other="{operand2}"),
}

# What is said of a value

VALUE_COMPARED = {
    "=": say_in("said of a value", "the same as {other}", other="{term}"),
    "!=": say_in("said of a value", "different from {other}", other="{term}"),
    ">": say_in("said of a value", "higher than {other}", other="{term}"),
    "<": say_in("said of a value", "lower than {other}", other="{term}"),
    ">=": say_in("said of a value", "at least as high as {other}", other="{term}"),
    "<=": say_in("said of a value", "at most as high as {other}", other="{term}"),
}
VALUE_DISTANT = {
    1: say_in("said of a value", "{amount} higher than {other}", amount="{ranges}", other="{term}"),
    -1: say_in("said of a value", "{amount} lower than {other}", amount="{ranges}", other="{term}"),
    0: say_in("said of a value", "{amount} away from {other}", amount="{ranges}", other="{term}"),
}
VALUE_WITHIN = say_in("said of a value", "within {amount} of {other}", amount="{number}", other="{term}")
VALUE_KINDS = {
    "even": say_in("said of a value", "even"),
    "odd": say_in("said of a value", "odd"),
    "prime": say_in("said of a value", "prime"),
}
VALUE_MULTIPLE = say_in("said of a value", "a multiple of {number}", number="{operand}")
VALUE_DIVISOR = say_in("said of a value", "a divisor of {number}", number="{number}")
# Translators: Counting goes on from the highest value to the lowest, as from king to ace.
WRAPPING = say("{distance}, wrapping around", distance="{distance}")

# What is said of a card. It repeats some of the English above, since other languages agree with "card".

# Translators: What follows "the card is". Write "of {attribute} {values}", or just {values}.
NAMED = say_in(
    "said of a card", "{english_values}", english_values="{names}", attribute="{attribute}", values="{names}"
)
KINDS = {
    "even": say_in("said of a card", "even"),
    "odd": say_in("said of a card", "odd"),
    "prime": say_in("said of a card", "prime"),
}
MULTIPLE = say_in("said of a card", "a multiple of {number}", number="{number}")
BOUNDED = {
    "<=": say_in(
        "said of a card",
        "{english_value} or lower",
        english_value="{name}",
        value="{name}",
        attribute="{attribute}",
    ),
    ">=": say_in(
        "said of a card",
        "{english_value} or higher",
        english_value="{name}",
        value="{name}",
        attribute="{attribute}",
    ),
}
ALIKE = {
    "=": say_in(
        "said of a card",
        "the same {attribute} as {card}",
        attribute="{attribute}",
        card="{place}",
        bare_card="{place}",
    ),
    "!=": say_in(
        "said of a card",
        "a different {attribute} from {card}",
        attribute="{attribute}",
        card="{place}",
        bare_card="{place}",
    ),
}
COMPARED = {
    ">": say_in("said of a card", "higher than {card}", card="{place}", bare_card="{place}"),
    "<": say_in("said of a card", "lower than {card}", card="{place}", bare_card="{place}"),
    ">=": say_in("said of a card", "at least as high as {card}", card="{place}", bare_card="{place}"),
    "<=": say_in("said of a card", "at most as high as {card}", card="{place}", bare_card="{place}"),
}
DISTANT = {
    # Translators: {amount} is such as "2", "1 or 3", "1 to 4" or "at least 2".
    1: say_in(
        "said of a card",
        "{amount} higher than {card}",
        amount="{ranges}",
        card="{place}",
        bare_card="{place}",
    ),
    -1: say_in(
        "said of a card", "{amount} lower than {card}", amount="{ranges}", card="{place}", bare_card="{place}"
    ),
    0: say_in(
        "said of a card", "{amount} away from {card}", amount="{ranges}", card="{place}", bare_card="{place}"
    ),
}
WITHIN = say_in(
    "said of a card", "within {amount} of {card}", amount="{number}", card="{place}", bare_card="{place}"
)
# Translators: Only in a row of qualities, as in "a spade that is even and not a face card".
NOT = say_in("said of a card", "not {quality}", quality="{quality}")

# Cards to play

A_CARD = say("a card")
# Translators: English has "a spade" or "a red card". Write "a card with {attribute} {values}".
CARD_NAMED = say_in(
    "a card to play", "{english_values}", english_values="{names}", attribute="{attribute}", values="{names}"
)
CARD_KINDS = {"even": say("an even card"), "odd": say("an odd card"), "prime": say("a prime card")}
CARD_MULTIPLE = say_in("a card to play", "a multiple of {number}", number="{number}")
CARD_BOUNDED = {
    # Translators: English has "a 5". Write "a card with {attribute} {value} or lower".
    "<=": say_in(
        "a card to play",
        "{english_value} or lower",
        english_value="{name}",
        value="{name}",
        attribute="{attribute}",
    ),
    ">=": say_in(
        "a card to play",
        "{english_value} or higher",
        english_value="{name}",
        value="{name}",
        attribute="{attribute}",
    ),
}
CARD_ALIKE = {
    "=": say_in(
        "a card to play",
        "the same {attribute} as {card}",
        attribute="{attribute}",
        card="{place}",
        bare_card="{place}",
    ),
    "!=": say_in(
        "a card to play",
        "a different {attribute} from {card}",
        attribute="{attribute}",
        card="{place}",
        bare_card="{place}",
    ),
}
# Translators: {in_range} is "from {low} to {high}".
CARD_IN_RANGE = say("a card {in_range}", in_range="{range}")
# Translators: {compared} is "said of a card", as in "higher than the last card". Add "that is" at need.
CARD_COMPARED = say("a card {compared}", compared="{quality}")
# Translators: {quality} is a range, or a message that is "said of a card".
CARD_NOT = say("a card that is not {quality}", quality="{quality}")
# Translators: {card} is "a card to play". {quality} is one or more messages "said of a card".
THAT_IS = say("{card} that is {quality}", card="{head}", quality="{qualities}")
THAT_IS_NOT = say("{card} that is not {quality}", card="{head}", quality="{quality}")
# Translators: A card to play, whose value of {attribute} no card there has yet.
UNSEEN = say("any {attribute} not yet on the main track", attribute="{attribute}")
EXCEPT = say("any card except {card}", card="{card}")
# Translators: Joins cards to play. Keep a comma, since each may have an "or" of its own.
OR_CARD = say("{one}, or {other}", one="{card}", other="{cards}")

# Clauses, by whether they hold and whether they follow "if"

CARD_IS = {
    # Translators: {card} is such as "the last card". {quality} is a range, or is "said of a card".
    (True, False): say("{card} is {quality}", card="{place}", quality="{quality}"),
    (False, False): say("{card} is not {quality}", card="{place}", quality="{quality}"),
    (True, True): say_in("after “if”", "{card} is {quality}", card="{place}", quality="{quality}"),
    (False, True): say_in("after “if”", "{card} is not {quality}", card="{place}", quality="{quality}"),
}
VALUE_IS = {
    # Translators: {value} is such as "this card's rank", "the position" or a sum, of any gender.
    # {quality} is some values, a range, or a message that is "said of a value".
    (True, False): say("{value} is {quality}", value="{term}", quality="{predicate}"),
    (False, False): say("{value} is not {quality}", value="{term}", quality="{predicate}"),
    (True, True): say_in("after “if”", "{value} is {quality}", value="{term}", quality="{predicate}"),
    (False, True): say_in("after “if”", "{value} is not {quality}", value="{term}", quality="{predicate}"),
}
TRUTHS = {True: say("any card is allowed"), False: say("no card is allowed")}
AND = say("{one} and {other}", one="{one}", other="{other}")
OR = say("{one} or {other}", one="{one}", other="{other}")
COMMA = say("{one}, {other}", one="{one}", other="{other}")
PARITY_ALTERNATES = say("odd and even alternate")
# Translators: {likenesses} is a list of "same {attribute}" and "different {attribute}".
BESIDE_LAST = say("compared with the last card: {likenesses}", likenesses="{likenesses}")
LIKENESSES = {
    "=": say("same {attribute}", attribute="{attribute}"),
    "!=": say("different {attribute}", attribute="{attribute}"),
}
# Translators: Each step is a deck's word, "even", "odd", or a card to play.
ALTERNATE = say("alternate between {one} and {other}", one="{step}", other="{step2}")
CYCLE = say("cycle through {steps}", steps="{steps}")
PATTERN = say("repeat {steps}, from the start", steps="{steps}")
RUNS = say("the {attribute} changes every {length} cards", attribute="{attribute}", length="{number}")

# Cases

# Translators: {condition} is "after “if”". {then} and {rest} are "after “then” or “otherwise”".
IF = say("if {condition}, {then}; otherwise {rest}", condition="{claims}", then="{branch}", rest="{branch2}")
# Translators: {cases} begins with another "if".
IF_MORE = say(
    "if {condition}, {then}; otherwise {cases}", condition="{claims}", then="{branch}", cases="{cases}"
)
PLAY_ANY = say_in("after “then” or “otherwise”", "play any card")
PLAY = say_in("after “then” or “otherwise”", "play {card}", card="{cards}")
MUST_BE = say_in("after “then” or “otherwise”", "it must be {quality}", quality="{quality}")
# Translators: {claim} is a main clause, as in "this card's cost is 2". You may put "it holds:" first.
MUST_HOLD = say_in("after “then” or “otherwise”", "{claim}", claim="{claims}")

# Lists, for what is too tangled for a sentence. Their counts say where a list inside another ends.

# Translators: Each of these is followed by its lines, so keep {lines} at the end with no space before it.
ALL_OF = say("all {count} of these:{lines}", count="{number}", lines="{lines}")
BOTH = say("both of these:{lines}", lines="{lines}")
ANY_OF = say("at least one of these {count}:{lines}", count="{number}", lines="{lines}")
NOT_THIS = say("anything but this:{lines}", lines="{line}")
CYCLE_OF = say("cycle through these {count}:{lines}", count="{number}", lines="{lines}")
PATTERN_OF = say("repeat these {count}, from the start:{lines}", count="{number}", lines="{lines}")
# Translators: Each gap holds whole lines, so put no space around it.
IF_THIS = say(
    "if this holds:{condition}then:{then}otherwise:{rest}", condition="{line}", then="{line2}", rest="{line3}"
)

# Sentences

# Translators: {card} is one or more of "a card to play", as in "a red card, or an even card".
PLAY_SENTENCE = say("Play {card}.", card="{cards}")
SENTENCE = say("{rule}.", rule="{rule}")
MAY_START = {True: say("Any card may start."), False: say("No card may start.")}
START_WITH = say("Start with {card}.", card="{cards}")
# Translators: {claim} is a main clause about "this card", or a list. A colon may help.
TO_START = say("To start, {claim}.", claim="{rule}")
