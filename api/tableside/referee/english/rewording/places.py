"""Positions on the main track: lists of them, pairs, and patterns that are spelled out."""

import re

from tableside.referee.english.phrase_book import phrase_book
from tableside.referee.english.pieces import words_of
from tableside.referee.english.rewording.paraphrase import Paraphrase as P

_GOING_ON = "[,] (…|etc|and so (on|forth))"
_ELSEWHERE = "((anywhere|everywhere) else|elsewhere|(at|in) (any|all) other (time|times|position|positions))"
_OTHERS = "((cards|those) in between|others|other cards|other positions|rest)"
_SECOND, _FIRST, _THIRD, _FOURTH = (
    f"({one})" for one in ("2nd|second", "1st|first", "3rd|third", "4th|fourth")
)
_POSITION = "[its|<this>|card] [1 based] position [@number] [<on track>]"
_IN_PAIRS = (
    "(<attribute> [<must>] (come|comes|appear|repeat|repeats|go|are played|be played) in (pairs|twos"
    "|doubles)|cards [<must>] (come|are played) in [<attribute>] pairs [of same <attribute>])"
)
_PAIRED = (
    "((cards|<track>) (are|is) (grouped|split|divided|built|read|made [up]|played) (in|into|of|as)"
    "|cards (come in|form)|split <track> into) "
    "[consecutive] [non overlapping] (pairs|twos)"
)
_FIRST_PAIRS = f"(1|1st) [and|&|+] (2|2nd) , [cards] (3|3rd) [and|&|+] (4|4th) [, 5 6] {_GOING_ON}"
_SHARE = "([<must>] (share|have|are|be|match in) [a|same]|same)"


def _ordinals(listed: str) -> str:
    return "the " + re.sub("[0-9]+", r"\g<0>th", listed) + " and so on cards"


def _from_then_on(_: str, count: str, start: str) -> str | None:
    """Only if it takes up just where the first cards end."""
    numbers = [
        phrase_book().get(words_of(word)) or (None, int(re.sub(r"\D", "", word) or 0))
        for word in (count, start)
    ]
    return (
        "$1; after that," if isinstance(numbers[0][1], int) and numbers[0][1] + 1 == numbers[1][1] else None
    )


def _colours(letters: str) -> str | None:
    steps = [{"r": "red", "b": "black"}[letter] for letter in letters.lower() if letter in "rb"]
    return ", ".join(steps) if len(steps) > 2 else None


PARAPHRASES = [
    P("<open> r = @red , b = @black <close>"),
    # On other decks, B may be blue.
    P("{<letters> [(<letters>|, <letters>)+]}", _colours, ("fact", "black spades")),
    P("{<trait> [cards]} (alternate|alternates) with", "alternate between $1 and"),
    P("<text> {<open> <words> [, <words>] <close>} alternate with", "alternate between $1 and"),
    P("{<must> alternate|alternate} (along|on|in) <track>", "$1"),
    P("{, then back to <trait>} [again] <end>", "$1, repeating"),
    P("a pair of", "two"),
    P("{pattern|sequence|cycle} <open> {<trait> (, <trait>|<trait>)+} <close>", "$1 $2"),
    P("(continue|continues|follow|follows) {<attribute>} pattern", "repeats"),
    P(
        "<text> <track> (goes|runs|follows|repeats|<must> (read|go|follow|spell out)) [[<attribute>]"
        " pattern|a (block of <number>|<number> card [<attribute>] pattern) :]",
        "repeat",
    ),
    P("[in] [a] <number> (card|step) {cycle|pattern} [that repeats] &(:)", "in the $1"),
    P("{repeat|repeats} in blocks of <number> :", "$1"),
    P("{<number> <trait> [cards]} are &(followed by <number>)", "$1"),
    P(
        "{<number> [cards] of} same {<attribute> [,] then <number> [cards] of} (other|another|a different)",
        "$1 one $2 the other",
    ),
    P("{<number> [cards] of one <attribute> [,] then <number> [cards] of} another", "$1 a different"),
    P("{<attribute> alternate} in (blocks|groups|runs) of {<number>} <end>", "$1 every $2 cards"),
    # The nth card.
    P("<text> (nth|n th) card [<on track>] {<phrase>} (when|if) n is", "this card $1 if the position is"),
    P(
        "<text> (nth|n th) card [<on track>] {(<must>|<may>) [not]} have [a] {<attribute>} [of] n <end>",
        "this card's $2 $1 equal the position",
    ),
    P("<text> (nth|n th) card [<on track>] {<phrase>} n <end>", "this card $1 the position"),
    P(
        "@parity [of [<this>] <attribute>] [<must>] (match|matches|equal|equals|(be|is) same as) @parity of"
        f" {_POSITION}",
        "rank plus the position is even",
    ),
    P(
        f"[<attribute>] [<must>] (have|has) same @parity as (card position [<on track>]|{_POSITION})",
        "rank plus the position is even",
    ),
    P("{<kind> <attribute>|<cards>} (go|goes) in &(<kind> [numbered] (positions|places))", "$1 in"),
    P(f"positions {{<digits> (, <digits>)+}} {_GOING_ON}", _ordinals),
    P(
        "{(prime|even|odd) [@number|[numbered] positions]} <open> (<nth>|<digits>|,)+ (…|etc) <close>",
        "$1",
        beside="position|positions",
    ),
    P(
        "{every card|all cards|cards} after (that|those|them) &(<must>|is|are)",
        "after that, cards",
        beside="first <number> cards",
    ),
    P(
        "{first {<number>} cards <words>} (;|,|.) [and] from {<word>} [card] (on|onward|onwards) [,]"
        " [they are|they <must> be]",
        _from_then_on,
    ),
    P("all (later|subsequent) (cards|positions)", "after that, cards", unless="if"),
    P("{<cards>} (at|in) (all|any) other (position|positions) <end>", "otherwise $1"),
    P("<clause> (elsewhere|at [all|any] other (time|times)|rest of time) [,]", "otherwise"),
    P("{<kind> [numbered]} places [<on track>]", "$1 positions"),
    P("{(at|in) <kind> [numbered] positions} &(<rank>|match)", "$1,"),
    P("<clause> {(even|odd) [numbered] positions} [by] &([a|an] (<vague>|<rank>|<value>))", "$1 must be"),
    P(
        "<text> every (other|second) card , (starting|beginning) with (second|2nd) [card] ,",
        "cards in even positions",
    ),
    P("<text> every other card , (starting|beginning) with first [card] ,", "cards in odd positions"),
    P(
        f"(<stop>|,) [and|with] ({_OTHERS} (<may> be (anything|any <attribute>)|are free|do not matter"
        f"|are unrestricted)|no (restriction|restrictions|limits) on {_OTHERS}|anything goes in between"
        "|any card is <good> in other positions) <end>",
        "; otherwise anything",
    ),
    P(
        "{(every|positions|<nth>) <words> (<must> be|is) {<cards>}} [,] and ({<cards>} (<may>|<must>"
        f"|are) not [be] (played|<good>) {_ELSEWHERE}|no other card (is|<may> be)) <end>",
        "$1; otherwise not $2",
        twins=(2, 3),
    ),
    P("{on|in|at} {<kind> [numbered]} (turns|plays|moves)", "in $2 positions"),
    P(
        "<stop> in between , (play any card|anything goes) <end>",
        "; otherwise anything",
        beside="<text> every",
    ),
    # Pairs, counted from the start.
    P(f"{{<text> {_PAIRED}}} <open> [cards|positions] {_FIRST_PAIRS} <close>", "$1"),
    P(f"<text> {_PAIRED} [from start] (<stop>|:|, [and]) &([<words>] (each|a|every) (pair|group))"),
    P(
        "<clause> (within|in) each pair [of cards] [,] second [card] {<phrase>} first [card] <end>",
        "in even positions, this card $1 the last card",
    ),
    P(
        "(both|two) cards (in|of) (a|each) pair {(<must>|<may>) [not] (be|have) [of]} same {<attribute>}",
        "in even positions, this card $1 the same $2",
    ),
    P(
        "(each|every) pair <must> (contain|have) one {<trait>} [card] and one {<trait>} [card]"
        " [, in (either|any) order] <end>",
        "in even positions, ((this card is $1) and (the last card is $2)) or ((this card is $2) and"
        " (the last card is $1))",
    ),
    P(
        "<attribute> in each pair [<must>] (sum|add up) to",
        "in even positions, this card and the last card must add up to",
    ),
    P(
        f"<text> {_IN_PAIRS} : (card|cards) 1 and 2 {_SHARE} {{<attribute>}} , (card|cards) 3 and 4 {_SHARE}"
        " <attribute> "
        f"<open> different from 1 and 2 <close> {_GOING_ON}",
        "$1 comes in pairs",
    ),
    P(
        f"<text> {_IN_PAIRS} : (card|cards) 1 and 2 {_SHARE} {{<attribute>}} , (card|cards) 3 and 4 {_SHARE}"
        f" <attribute> {_GOING_ON}",
        "in even positions, play the same $1.",
    ),
    P(
        f"<text> (cards come in pairs of same {{<attribute>}}|{{<attribute>}} come in pairs) : {_SECOND}"
        f" [card] matches [<attribute> of] {_FIRST} , {_FOURTH} matches {_THIRD} {_GOING_ON}",
        "in even positions, play the same $1$2.",
    ),
    P(
        "[,] [and] each [new] pair <must> (have|use|be [of]) a different {<attribute>} (from|than|to)"
        " (pair [just] before [it]|(last|previous) pair)",
        ". In odd positions, play a different $1",
    ),
    P(
        "{{<attribute>} <words> in pairs} . in odd positions , play a different {<attribute>}",
        "$1",
        twins=(2, 3),
    ),
    P(
        "<text> cards [<must>] (come|be played|are played) in pairs of same {<attribute>} <end>",
        "in even positions, play the same $1",
    ),
    P(
        "second card of (each|every) pair <must> (match|have same) {<attribute>} (of|as) first [card]",
        "in even positions, play the same $1 as the last card",
    ),
    P(
        "{in even positions <phrase>} (<stop>)+ (first card of (each|a|every) pair (<may> be anything"
        "|is free)|a new pair <may> (begin|start) with any card|[there is] no constraint between pairs)",
        "$1",
    ),
    P(
        "<text> [card] [<attribute>] (zigzag|zig zag|<must> alternately rise and fall|<must> go up , down ,"
        f" up , down {_GOING_ON}) (:|<open>) {_SECOND} [card] [is] <up> than {_FIRST} , {_THIRD} [card] [is]"
        f" <down> than {_SECOND} "
        f"[, {_FOURTH} [is] <up> again] {_GOING_ON} [<close>]",
        "in even positions, go up; in odd positions, go down",
    ),
]
