"""Ways to compare a card with earlier ones."""

from tableside.referee.english.rewording.paraphrase import Paraphrase as P

_EITHER = "{<attribute>} (and|or|,|/) {<attribute>}"
_THINGS = (
    "(thing|property|properties|attribute|attributes|feature|features|trait|traits|of (these|following))"
)
_LAST_TWO = "[<attribute> of] last two (cards|<attribute>)"
_BETWEEN = (
    "((this card is {up} the last card) and (this card is {down} the card 2 back))"
    " or ((this card is {down} the last card) and (this card is {up} the card 2 back))"
)
_EACH = "$1 $2 than each of the last two cards"
_ONE_OF = "$1 (($2 than the last card) or ($2 than the card 2 back))"
_UP = ("higher", "greater", "larger", "bigger")
_SUBJECT = "<sentence> [<this>|each card] [<attribute>] [<must>] (is|be|lie|lies)"

PARAPHRASES = [
    P(
        f"(have|has|share|shares) at least one {_THINGS} (in common [with <last>]|with <last>)"
        f" (:|,|out of|among) {_EITHER}",
        "have the same $1 or $2 as the last card",
    ),
    P(
        f"(match <last> in exactly one of [two {_THINGS} :]|share exactly one {_THINGS} with"
        f" <last> :) {_EITHER} [<open> [but] not both <close>]",
        "match the last card in exactly one of $1 or $2",
    ),
    P("<open> [but] not both <close>", ", but not both"),
    P("<sentence> {[accept if card is]} {<words>} xor {<words>} <end>", "$1 ($2) or ($3), but not both"),
    P(
        "{{<attribute>} ((<must>|<may>) [not] be|is [not])} {<attribute>} of &(<earlier>)",
        "$1 the same as",
        twins=(2, 3),
    ),
    P(
        "{play|has|have|with|keep|keeps|repeat|repeats} {<attribute>} of {<earlier>} &(<pause>|while|and"
        "|but)",
        lambda verb, *_: f"{'$1' if verb.lower().startswith(('ha', 'wi')) else 'play'} the same $2 as $3",
    ),
    P(
        "any {<attribute>} (except|but|other than) ({<attribute>}|that) of {<earlier>}",
        "a different $1 from $3",
        twins=(1, 2),
    ),
    P(
        "(match|matches) {<attribute>} of {<earlier>} or {<attribute>} of !(<last>) {<earlier>} <end>",
        "be (the same $1 as $2) or (the same $3 as $4)",
    ),
    P(
        "(match|matches) {<attribute>} of either {<earlier>} or {<earlier>} <end>",
        "be (the same $1 as $2) or (the same $1 as $3)",
    ),
    P("{same @suit <anything>} any other @suit", "$1 a different suit"),
    P(
        "{<be>|<sentence>|play} {<up>|<down>} than (at least one|either|one) of last two"
        " (cards [<attribute>]|<attribute>) <end>",
        _ONE_OF,
    ),
    P(
        "{(differ|differs|different) from} that of {<earlier>} and from that of {<earlier>} <end>",
        "$1 $2, and must differ from $3",
    ),
    P(
        "{(if|when) last two cards (match in|have same|are same) <attribute> , <words> <stop>} (if|when)"
        " they (differ|do not) ,",
        "$1 otherwise",
    ),
    P("(come|be) from other @suit of <last> @colour", "be a different suit and the same colour"),
    P("while (changing|switching) {<attribute>} <end>", "and change $1"),
    P(
        "(if|when) you (change|switch) {<attribute>} [,] [you] &(<must>|play)",
        "if this card is a different $1 from the last card, you",
    ),
    P(
        "{(a different|same) <attribute>} (than|from|as) (but|and) &([a] (same|different) <attribute>"
        " (as|than|from))",
        "$1 and",
    ),
    P("{(opposite|same|different|a different) @parity (to|as|from|than) <last>} @rank", "$1"),
    P("<must> match {<last>} in neither {<attribute>} nor {<attribute>}", "must differ from $1 in $2 and $3"),
    P("{same @colour [as <last>] ,} other @suit <end>", "$1 and a different suit"),
    P(
        "<text> a card is accepted (if|iff) it matches {<last>} in exactly one of",
        "match $1 in exactly one of",
    ),
    P(
        "{{<attribute>} <must> (stay|remain|be) same ;} otherwise it <must> (change|differ) <end>",
        "$1 otherwise $2 must change",
    ),
    P("switch to another {<attribute>}", "change $1"),
    P("other {@suit} of same {@colour}", "a different $1 and the same $2"),
    P(
        "(a|an|) {<up>|<down>} [card] (in|of) {(same|a different|opposite|another) <attribute>"
        " [(as|than|from) <last>]}",
        "(($1) and ($2))",
        unless="(<up>|<down>|equal) or [a|an] (<up>|<down>)",
    ),
    P(
        "a card of {(equal|same|<up>|<down>) <attribute>} in {(same|a different|opposite|another)"
        " <attribute>}",
        "(($1) and ($2))",
    ),
    P(
        "{<sentence>|<be>|play} {<up>|<down>} than (maximum|max|larger|higher|greater) of {last two}"
        " (cards|<attribute>)",
        lambda _, way, __: _EACH if way.lower() in _UP else _ONE_OF,
        unless="no|not|never",
    ),
    P(
        "{<sentence>|<be>|play} {<up>|<down>} than (minimum|min|smaller|lower|lesser) of {last two}"
        " (cards|<attribute>)",
        lambda _, way, __: _ONE_OF if way.lower() in _UP else _EACH,
        unless="no|not|never",
    ),
    P("{last {two|three} cards <words> (than|from|as) [both of|either of]} them", "$1 the last $2 cards"),
    P("<text> (compared (to|with)|relative to) <last> ,"),
    P(", compared (to|with) <last> <end>"),
    P("{same <attribute>|<up>|<down>} as (before|on <last>)", "$1 as the last card"),
    P(
        "<text> exactly one of {<attribute>} (and|or) {<attribute>} <must> (be same as|match) [on] <last>",
        "match the last card in exactly one of $1 or $2",
    ),
    P(
        "(share|shares) at least one (attribute|property) <open> {<attribute> (, <attribute>)+ [,] or"
        " <attribute>|<attribute> or <attribute>} <close> with",
        "have the same $1 as",
    ),
    P("repeat {<attribute>} <end>", "keep the same $1"),
    P(
        "<text> (<track> (is|<must> be) in|sequence of @rank <must> be) {[strictly] [non] (ascending"
        "|descending|increasing|decreasing)} [order] [of @rank] <end>",
        "ranks must be $1",
    ),
    P(
        "<text> first card sets {<attribute>} (,|;|:) [and] (all|every) [later] <card> <must> (be [in|of]"
        "|have|match) (that [same] <attribute>|it) <end>",
        "the same $1 as the first card",
    ),
    P("every card after first [card] &(has|<must>|is)", "after that, each card"),
    P("{same @colour [as <last>] [,] but} other @suit", "$1 a different suit"),
    P("{if|when} {<attribute>} matches <last>", "$1 this card is the same $2"),
    P("{if|when} {<attribute>} differs from <last>", "$1 this card is a different $2"),
    P(
        "{if|unless} you (stay in|play|keep) same {<attribute>} [as <last>] [,]",
        lambda word, _: "$1 this card is the same $2 as the last card" + "," * (word.lower() == "if"),
    ),
    P("(if|when) you follow {<attribute>} [,]", "if this card is the same $1 as the last card,"),
    P(
        f"{_SUBJECT} between {_LAST_TWO} (, inclusive|<open> inclusive <close>|inclusive)",
        _BETWEEN.format(up="at least as high as", down="at most as high as"),
    ),
    P(f"{_SUBJECT} strictly between {_LAST_TWO}", _BETWEEN.format(up="higher than", down="lower than")),
    P(
        "<text> {<attribute>} [of cards] (form|forms|<must> form) (a|an) {[strictly] [non] (increasing"
        "|decreasing)} sequence",
        "$1 must be $2",
    ),
    P(
        "<text> alternate {<value> / <value>|<kind> / <kind>} and {<value> / <value>|<kind> / <kind>}"
        " [at same time] <end>",
        "alternate $1. Alternate $2",
    ),
    P(
        "{(shares|share|matches|match)} neither [its] {<attribute>} nor [its] {<attribute>} (with|of)",
        "must have a different $2 and a different $3 from",
    ),
    P("{after|on} every &(<trait>)", "$1 a"),
]
