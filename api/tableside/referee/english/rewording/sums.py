"""Arithmetic on two or three cards."""

from tableside.referee.english.rewording.paraphrase import Paraphrase as P

_OF = "[<attribute> of]"
_A_CARD = (
    f"({_OF} (<this>|<back>|yours|card before it) [<attribute>]|that of <last>|[its|previous|preceding|last"
    "|new|current] <attribute>)"
)
_THREE = "(three consecutive cards|three cards in a row|three consecutive <attribute>)"
_FEW = f"{_OF} last <number> (cards|<attribute>)"
_ADDENDS = (
    f"({_A_CARD} (and [of]|plus|+) ({_A_CARD}|{_FEW})|{_FEW} (and|plus) {_A_CARD}|[two] consecutive"
    " (cards|<attribute>))"
)
_ADDS_UP = (
    "((add|adds) [up] to|(sum|sums) [up] to|total|totals|come to|comes to|have a (sum|total) of|make|equal)"
)
_RESULT = "[that|their] (sum|total|result|answer) !(of|so far)"
_PRODUCT = "[that|their] (product|result|answer) !(of|so far)"
_MODAL = "[(<must>|<may>) [not|never]]"
_BY = "(when divided by|modulo|mod)"
_AS_A_CONDITION = "(if|when|whenever|after|only) [any] (two|three)"
_PRIME_TO = "(coprime|co prime|relatively prime)"
_NO_FACTOR = (
    "(gcd = 1|[they] [share|have] no common (factor|factors|divisor|divisors) [(greater than|other than|but"
    "|except|above) (1|one)])"
)

PARAPHRASES = [
    P("combined <attribute> &(of)", "sum"),
    P(
        "((current|new) and (previous|last)|(previous|last) and (current|new)) (cards|<attribute>)",
        "this card and the last card",
    ),
    P(
        "[any] two cards (in a row|next to each other|side by side)|any two (adjacent|consecutive) cards",
        "consecutive cards",
        unless=_AS_A_CONDITION,
    ),
    P(
        "(each|every|any) pair of (consecutive|adjacent|neighbouring|neighboring) {cards|<attribute>}",
        "consecutive $1",
    ),
    P(
        "<text> together with {<last>|last two cards} , (<this>|it) <must> (make|have|give) (an|a) {<kind>}"
        " (sum|total)",
        "the sum of this card and $1 must be $2",
    ),
    P(
        "<text> together with {<last>|last two cards} , (<this>|it) <must> (total|add up to|sum to)",
        "the sum of this card and $1 must be",
    ),
    P("{<attribute>} played &(<must>|is)", "$1"),
    P(
        f"<sentence> dividing {{{_A_CARD}}} by {{<number>}} [<must>] (leave|leaves|give|gives) a remainder"
        " of",
        "$1 mod $2 is",
    ),
    P("one card and next", "consecutive cards"),
    P("last three cards <open> including (new one|<this>) <close>", "this card and the last two cards"),
    P("{sum of <this>} with", "$1 and"),
    P("absolute <attribute> &(difference)"),
    P("{<must> [not]} {(be worth|make)} {<words>} when added [together] <end>", "$1 add up to $3"),
    P(f"{{<clause>}} together , {{{_ADDENDS}}} {{<must>}} (be worth|make)", "$1 $2 $3 add up to"),
    P(f"{{{_ADDENDS}}} together {{<must>}} (be worth|make)", "$1 $2 add up to"),
    P(
        f"<clause> adding {{{_A_CARD}}} (to|and) {{{_A_CARD}}} {{<must>}} (give|make|produce)",
        "the sum of $1 and $2 $3 be",
    ),
    P(
        f"<clause> multiplying {{{_A_CARD}}} (by|and) {{{_A_CARD}}} {{<must>}} (give|make|produce)",
        "the product of $1 and $2 $3 be",
    ),
    P(f"if adding {{{_A_CARD}}} (to|and) {{{_A_CARD}}} (gives|makes)", "if the sum of $1 and $2 is"),
    P(f"{{if|when}} {{{_FEW}}} (total|add up to|sum to|come to)", "$1 the sum of $2 is"),
    P(f"{{if|when}} {{{_FEW}}} have (an|a) {{<kind>}} {{sum|total}}", "$1 the sum of $2 is $3"),
    P(f"{{{_A_CARD} plus {_A_CARD}}} &((leaves|gives) [a] remainder)", "($1)"),
    P(
        f"@parity [of <this>] [<must>] (match|matches|equal|equals) @parity of sum of {_OF} last (two|2)"
        " (cards|<attribute>)",
        "rank plus the last rank plus the rank of the card 2 back is even",
    ),
    P(
        f"(any|every|each) {_THREE}|<this> and last two cards",
        "this card and the last two cards",
        unless=_AS_A_CONDITION,
    ),
    P(f"no {_THREE} <may>", "this card and the last two cards must not"),
    P(f"its {{sum|product|difference}} (with|from) &({_A_CARD})", "the $1 of this card and"),
    P(f"{{{_FEW}}} (put together|combined|added together)", "the sum of $1"),
    # "Add this to that. The total must be …"
    P(
        f"<sentence> [when|if] [you] add [up|together] {{{_A_CARD}}} (to|and) {{{_A_CARD}}} [together]",
        "add up $1 and $2",
    ),
    P(
        f"<sentence> [when|if] [you] multiply {{{_A_CARD}}} (by|and|with) {{{_A_CARD}}} [together]",
        "multiply $1 and $2",
    ),
    P(f"<sentence> add [up|together] {{{_FEW}}} [together]", "add up $1"),
    P("{add up <anything>} they (come|add up) to", "$1 the sum is"),
    P(
        f"{{add up {{<words>}} [<open> <phrase> <close>] (<stop>|:|,) <anything>}} {_RESULT}",
        "$1 the sum of $2",
        rounds=4,
    ),
    P(f"{{multiply {{<words>}} (<stop>|:|,) <anything>}} {_PRODUCT}", "$1 the product of $2", rounds=4),
    P(
        "<sentence> (add up|multiply) <words> {[<open> <phrase> <close>]} (<stop>|:|,) &([if] (sum|product)"
        " of)",
        "$1.",
    ),
    P("{(sum|total) of <words> <must>} (come|add up|amount) to", "$1 be"),
    P(f"{{sum of {_A_CARD} and}} of", "$1"),
    P(
        f"<clause> {{[if|iff]}} [<attribute> of] {{{_A_CARD}}} (plus|+) {{{_A_CARD}}} {{{_MODAL}}}"
        f" {_ADDS_UP}",
        "$1 the sum of $2 and $3 $4 be",
    ),
    P(
        f"{{<clause>|if|iff|when|whenever}} [<attribute> of] {{{_ADDENDS}}} {{{_MODAL}}} {_ADDS_UP} !(<last>"
        "|<attribute>)",
        "$1 the sum of $2 $3 be",
    ),
    P(
        f"<clause> {{{_ADDENDS}}} {{<must>}} have (an|a) {{<kind>}} {{sum|total|product|difference}}",
        "the $4 of $1 $2 be $3",
    ),
    P(
        f"<clause> {{{_ADDENDS}}} {{<must>}} have a {{sum|total|product|difference}} that is",
        "the $3 of $1 $2 be",
    ),
    # Remainders and factors.
    P(
        f"(have|has|with) same remainder (as {{{_A_CARD}}} {_BY} {{<number>}})",
        "be (the difference between this card and $1 is a multiple of $2)",
    ),
    P(
        f"<sentence> [<this>] [<attribute>] (is|<must> be) congruent to {{{_A_CARD}}} [<open>] (modulo|mod)"
        " {<number>} [<close>]",
        "the difference between this card and $1 is a multiple of $2",
    ),
    P(
        "<sentence> consecutive (<attribute>|cards) {are|<must> [not] be} congruent (modulo|mod) {<number>}",
        "the difference between this card and the last card $1 a multiple of $2",
    ),
    P(
        "<sentence> [<this>] [<attribute>] [<must>] (share|shares|have|has) a common (factor|divisor)"
        f" (greater than|above|other than) (1|one) with {{{_A_CARD}}}",
        "the greatest common divisor of this card and $1 is at least 2",
    ),
    P(
        f"{{{_PRIME_TO} [(with|to) {_A_CARD}]}} (<open> [ie] {_NO_FACTOR} <close>|, ie [,] {_NO_FACTOR})",
        "$1",
    ),
    P(
        f"<sentence> [<this>|each] [<attribute>] (is|<must> be) {_PRIME_TO} (with|to) {{{_A_CARD}}} <end>",
        "the greatest common divisor of this card and $1 is 1",
    ),
    P(
        "<sentence> (consecutive (<attribute>|cards)|<this> [<attribute>] and (<last>|previous|last)"
        f" [<attribute>]) (are|<must> be) {_PRIME_TO} <end>",
        "the greatest common divisor of this card and the last card is 1",
    ),
    P(
        "<sentence> [<this>] [<attribute>] [is|<must> be|play] [either] ((double|twice) or half|half or"
        f" (double|twice)) [of] {{{_A_CARD}}} <end>",
        "(this card is equal to 2 times $1) or ($1 is equal to 2 times this card)",
    ),
    P(
        "<sentence> (of ([two] (consecutive|neighbouring|neighboring|adjacent) (<attribute>|cards)|<this>"
        " <attribute> and <words>) , one [<attribute>]|one of two (<attribute>|cards)) <must> divide other"
        " [evenly|exactly]",
        "this card must be a multiple or a divisor of the last card",
    ),
    P(
        "<sentence> (consecutive|neighbouring|neighboring|adjacent) (<attribute>|cards) [<must>]"
        f" &(have|share) {_NO_FACTOR} <end>",
        "the greatest common divisor of this card and the last card is 1",
    ),
    # Steps.
    P(
        f"{{<must> be|is}} {{{_A_CARD}}} plus {{<number>}} [,] (modulo|mod) {{<digits>}}",
        "$1 $3 higher than $2 (mod $4)",
    ),
    P(
        "<sentence> [just] (count|go) {up|upward|upwards|down|downward|downwards} (by|in) {ones|twos|threes"
        "|fours|fives}",
        lambda way, step: f"go {way.lower().removesuffix('s').removesuffix('ward')} by {step[:-1]}",
    ),
    P(
        "(jump|move|moves|jumps) [by] {[at least|at most|more than|no more than] <number> [or more]"
        " [<attribute>]} [,] (up or down|in either direction) [,] [from (<last>|last <attribute>)]",
        "be $1 away from the last card",
    ),
    P(f"(equals|equal|is|be) {{{_A_CARD}}} (plus or minus|±|+/-) {{<number>}}", "is $2 away from $1"),
    P(
        f"{{{_A_CARD}}} (plus|+) {{<number>}} or {{{_A_CARD}}} (minus|-) {{<number>}}",
        "$2 higher or $4 lower than $1",
        twins=(1, 3),
    ),
    P("{<attribute>} (must be|are) (adjacent|consecutive) <pause>", "$1 must be 1 away from the last card"),
    P(
        "{<up>|<down>} than {<last>|previous} but not by more than {<number>}",
        "1 to $3 $1 than $2",
        unless="<may>",
    ),
    P("{by <rank> [(, <rank>|or <rank>|to <rank>)+]} (modulo|mod) {<digits>} <end>", "$1 (mod $2)"),
    P("+ {<digits>} or - {<digits>} from", "$1 higher or $2 lower than"),
    P("{<number> (to|and) <number>} {<attribute>} inclusive", "$1 $2"),
    P(
        "{by|within|be|are} {<number>} {<attribute>} {[apart|away|<up>|<down>]} or {more|less|fewer} <pause>",
        lambda *said: (
            None if said[0].lower() == "within" and said[4].lower() == "more" else "$1 $2 or $5 $3 $4"
        ),
    ),
    P("{divisible by <number> (but|and) not} by", "$1 divisible by"),
    P("<text> + {<digits>} or - {<digits>} <end>", "$1 higher or $2 lower"),
    P("{<attribute>} = {<last>|last|previous} (±|+/-) {<number>} <end>", "$1 is $3 away from the last card"),
    P(
        "{differ [from <last>]} by a multiple of {<number>} <end>",
        "be (the difference between this card and the last card is a multiple of $2)",
        beside="<text> [consecutive] (<attribute>|cards|card|<this>) <must> differ",
    ),
    P("{<number>} (steps|places) from &(<last>|(last|previous) (one|<attribute>))", "$1 away from"),
    P("<open> exactly , {<words>} <close>", "($1)"),
]
