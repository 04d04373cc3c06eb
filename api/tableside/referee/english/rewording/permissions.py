"""Ways to say which cards are allowed."""

import re

from tableside.referee.english.rewording.paraphrase import Paraphrase as P

_OF_THESE = "of (these|following) [conditions|statements] [[<must>] (hold|holds|(be|is|are) true|apply)]"
_LEAD = "<text> [[a card is] <good> (if|when|iff)|card <must> (satisfy|meet)]"
_NEXT_TEST = "(; [and|or]|, [and|or] &(it|its|<this>|<attribute>))"
_TESTS = f"{{<words>}} {_NEXT_TEST} {{<words>}} [{_NEXT_TEST} {{<words>}}] [.] &(END)"
_CONDITION = "if|when|whenever|after|on|follow|follows|followed|unless|position|positions|every"

PARAPHRASES = [
    P(
        "{<words> (<be> [always] <good>|works)} [,] (and so|as) (are|is|does|do) {<words>} <end>",
        "$1. $2 are also allowed",
    ),
    P("{<be> (never|not) <good>} , and neither (are|is) {<words>} <end>", "$1. No $2", unless=_CONDITION),
    P(
        "[,|<stop>] [and] no other <card> [(is|are) <good>] <end>",
        ". All other cards are rejected",
        unless=f"{_CONDITION}|<bad>|not|never",
    ),
    P("<text> [only] [cards from] <number> [of four] @suit are <good> (:|, namely)", "only"),
    P("<text> (<good> {<attribute>} (are|:)|set of <good> {<attribute>} is)", "the $1$2 is"),
    P(
        "<sentence> {[only] <words>} {are <good>} {<open> <rank> (, <rank>|[,] (or|and) <rank>)+ <close>}",
        "$1 $3 $2",
    ),
    P("{(do not|never) play <trait> (, <trait>)+} , or", "$1 or"),
    P(", nor <may> it", " and must not"),
    P(
        "<sentence> {<phrase>} are only ((cards|ones) (that|which|) (<may> be played|[are] <good>)|<good>"
        " cards) <end>",
        "only $1",
    ),
    P(
        "<sentence> {<phrase>} are only (cards|ones) (that|which) (are <bad>|<may> not be played) <end>",
        "no $1",
    ),
    P(
        "{<value> (and|or) <value>} &(whose|with [a|an] (<attribute>|<kind>)|numbered|ranked"
        "|that (are|have))",
        lambda said: "(" + re.sub(" and ", " or ", said) + ")",
    ),
    P(
        "{<kind> (numbered|ranked|valued)} {<value> (and|or) <value>}",
        lambda _, said: "(" + re.sub(" and ", " or ", said) + ") that are $1",
    ),
    P("[,] [but] only {<value> cards} <good> are", ". $1 must be"),
    P("{<value>} and {<label> of <value>}", "$1 or ($2)"),
    P(
        "{<text> [accept|accepts|you <may> play] [all|any] <cards> [of any <attribute>]} , plus"
        " &([all] <cards> [of <value>] <end>)",
        "$1, or",
    ),
    P(
        f"{_LEAD} exactly one {_OF_THESE} : {{<words>}} (;|,|, or) {{<words>}} <end>",
        "($1) or ($2), but not both",
    ),
    P(
        f"{_LEAD} (at least one|any) {_OF_THESE} : {_TESTS}",
        lambda _, __, third: "($1) or ($2)" + " or ($3)" * bool(third),
    ),
    P(
        f"{_LEAD} (all|both|each) {_OF_THESE} : {_TESTS}",
        lambda _, __, third: "($1) and ($2)" + " and ($3)" * bool(third),
    ),
    P(
        "{<attribute> (is|<must> be)} in <open> {<cards>} <close>|<text> {<attribute>} in <open> {<cards>}"
        " <close>",
        "$1$3 $2$4",
    ),
    P("(belong|belongs) to one of [<number>] {<attribute>} :", "be"),
    # Cards that are named by more than describing words.
    P("<sentence> {only} {(multiple|multiples|divisors|factors) of <phrase>} are <good> <end>", "$1 $2"),
    P(
        "<text> (any card|cards|[every|any] <attribute>) {(outside|between|within|above|below) <words>}"
        " (is|are) <good> <end>",
        "the card must be $1",
    ),
    P("<text> (accept|accepts) (cards|<attribute>) &(outside)", "the card must be"),
]
