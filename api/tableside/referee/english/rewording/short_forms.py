"""Conditions, bans and lists that leave words out."""

from tableside.referee.english.rewording.paraphrase import Paraphrase as P

PARAPHRASES = [
    P(
        "{<clause> [never (put|play)] <cards> [<open> <phrase> <close>]} (go|goes) on"
        " &(<cards> [<open> <phrase> <close>] (, and|and|,|;) <cards> [<open> <phrase> <close>] (go|goes)"
        " on|<cards> <end>)",
        "$1 after",
        beside="(go|goes) on <phrase> (go|goes) on",
    ),
    P(
        "<text> (never|do not) (put|play|place) {<cards>} on {<cards>} or {<cards>} on {<cards>} <end>",
        "never play $1 after $2. Never play $3 after $4",
    ),
    P(
        "{<text> <cards> <must>} {be|have} {<words>} [,] and {<cards>} {(a|an) <kind> <attribute>} <end>",
        "$1 $2 $3. $4 must $2 $5",
        unless="<text> (a|an)",
    ),
    P("<text> (every|any|all) <attribute> (is|are) <good> (except|apart from|but)", "any card except"),
    P("{<words> <be> [always] <good>} , and so (are|is) {<phrase>} <end>", "$1. $2 are also allowed"),
    P("{or [play] <cards>} , which (is|are) always <good> <end>", "$1"),
    P("{<clause>} {<cards>} (means|mean) {next card <words>}", "$1 after $2, $3"),
    P(
        "<sentence> {(multiple|multiples) of <number>} and {(multiple|multiples) of <number>} are <bad>",
        "no $1. No $2",
    ),
    P("<sentence> only {<value> [cards]} <good> are", "$1 must be"),
    P("{(if|when|whenever) (a|an) <cards>} is (accepted|on top) , &(next card|play)", "$1 is played,"),
    P(
        "<sentence> (anything|any card) <may> (go|be played) on {<cards>} (;|.|,) on (other|all other)"
        " cards [,] [you need]",
        "after $1, any card is allowed; otherwise",
    ),
    P(
        "{<clause>} {<cards>} (means|mean) {<attribute> (flips|changes|switches|stays [same])}",
        "$1 after $2, $3",
    ),
    P(
        "{if <words> {<attribute>} <must> (match|be same) ;} otherwise they <must> differ <end>",
        "$1 otherwise the $2 must differ",
    ),
    P("{<text> only <cards> <be> <good>} , and they &(<must>)", "$1. Cards"),
    P(
        "{<sentence> (<cards>|every (<nth>|second|third|fourth|fifth) card)} &((change|changes|switch"
        "|switches|keep|keeps) [same] <attribute>|(match|matches) <attribute> of <last>)",
        "$1 must",
        beside="card|cards",
    ),
    P(
        "<text> {<cards> <must> be} {<kind>|<value>} , {<value>|<kind>} {<kind>|<value>} <end>",
        "$1 $2 and $3 cards $4",
    ),
    P(
        "{(<must>|<may>) not be} both {<trait> [<open> <phrase> <close>]} and {<trait>} <end>",
        "$1 (($2) and ($3))",
    ),
    P(
        "<text> (do not|never) repeat {<attribute>} or {<attribute>} of <last> <end>",
        "a different $1 and a different $2",
    ),
    P(
        "<text> {<cards>} {(<must>|<may>) not follow} {<cards>} [,] and vice versa <end>",
        "$1 $2 $3. $3 $2 $1",
    ),
    P("<sentence> {<cards>} <must> be preceded by", "$1 may only follow"),
    P(", except after {<cards>} <end>", "unless the last card is $1"),
    P(
        "<text> (do not|never) play {<cards> after <cards>} or {<cards> after <cards>} <end>",
        "never play $1. Never play $2",
    ),
    P(
        "if neither of last two cards (is|was) {<cards>} ,",
        "if the last card is not $1 and the card 2 back is not $1,",
    ),
    P(
        "<text> {<cards> only|only <cards>|no <cards>} (, and|, but|and|,) &(<cards> (<must>|<be>"
        "|not <good>))",
        "$1.",
        unless="<text> no <cards> (and|,) !(and|but)|<text> only <cards> (and|,) !(and|but)",
    ),
    P("<text> {<cards>} (without|no) {<cards>} <end>", "($1) and not ($2)"),
    P("<text> {both <trait> or both <trait>} <end>", "this card and the last card are $1"),
    P("{<word>} , {<cards>} wild <end>", "$1. $2 are wild", unless="if|when|after"),
    P("<text> not both {<trait>} and {<trait>} <end>", "not (($1) and ($2))"),
    P(
        "{if <last> is <cards> [,] play <words>} , {<rank> [to] <rank>} &((a|an) <trait>)",
        "$1; if the last card is $2, play",
    ),
    P(
        "{if <last> is <rank> [to] <rank> , play <words>} , [and] {<rank> [to] <rank>} &((a|an) <trait>)",
        "$1; if the last card is $2, play",
        rounds=3,
    ),
    P(
        "{same {<attribute>} [as <last>] (;|,) (if <words> ,|otherwise [,])} [play] {a different|opposite}"
        " (one|card|) <end>",
        "$1 play $3 $2",
    ),
    P(
        "{(if|when) last two cards (are|have) same <attribute> , <words> ;} if (different|not) ,",
        "$1 otherwise",
    ),
    P(
        "<text> {<cards>} must be {<up>|<down>} {than (<last>|card it follows)} , [and] {<cards>} {<up>"
        "|<down>} [than it] <end>",
        "$1 must be $2 $3. $4 must be $5 $3",
    ),
    P(
        "{<text> if <last> <words> ,|; if <words> ,|otherwise [,]} {add|subtract} {<number>} <pause>",
        lambda _, way, __: (
            "$1 play $3 " + ("higher" if way.lower() == "add" else "lower") + " than the last card"
        ),
    ),
    P("<text> only <bad> cards are {<phrase>} <end>", "$1 are rejected", unless="not|no"),
    P("{if} {<cards>} (was|has been) just played ,", "if the last card is $2,"),
]
