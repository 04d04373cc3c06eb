"""Asides that add nothing to a rule. Those that say something about cards leave a claim to check."""

from tableside.referee.english.rewording.paraphrase import Paraphrase as P

_NAMES = "<attribute> [(and|or|/|, <attribute> (and|or)) <attribute>]"
_IDLE = (
    "(<be> (irrelevant|ignored|unimportant|immaterial|free|not (important|relevant|considered|checked))"
    "|ignored"
    "|irrelevant|(does|do) not (matter|count)|(plays|play) no (role|part)|(has|have) no (effect|bearing"
    "|influence)"
    "|makes no difference|<may> be anything)"
)
_EARLIER = (
    "((previous|earlier|prior|preceding) cards|<last>|<track>|what came before [it]|what was played before"
    "|<track> of play)"
)
_TIES = "(ties|a tie|equal [@rank|@value|@number]|equality|same @rank|same @value)"
_NEXT_TO = "(neighbours|neighbors|adjacent|consecutive|connected|next to each other)"
_ENDS = "{<label>} (and|/|,) {<label>}"
_FOR_EXAMPLE = "(eg|for (example|instance)|so|thus|hence)"
_CIRCLE = (
    "[imagine|picture|arrange|treating|treat|think of] [<number>] <attribute> [are] [arranged] (in|on|as"
    "|form) a (circle|ring|loop|wheel)"
)
_ASIDE = "(,|<open>|<stop>)"


PARAPHRASES = [
    # What does not matter.
    P(f"{{<sentence>|<open>}} [card] {_NAMES} {_IDLE} <pause> [,]", "$1", unless="<cards> : <attribute>"),
    P(f", [and] {_NAMES} (ignored|irrelevant) <end>"),
    P(f"{{<open> <words>}} [,] [and] {_NAMES} {_IDLE} <end>", "$1"),
    P(
        f"[,] (whatever|no matter|regardless of) ([its|their] {_NAMES} [or [of] {_EARLIER}]|{_EARLIER})"
        " <pause>"
    ),
    P(f"<sentence> [<attribute> and] {_EARLIER} {_IDLE} <end> !(. if|; if)"),
    P(
        f"{{<stop>}} (rule does not depend on {_EARLIER}|rejected cards ({_IDLE}|are not taken into"
        " account)) <end>",
        "$1",
    ),
    P(f", and {_NAMES} {_IDLE} <end>"),
    P(
        "[,] (in|of) (any|either|all four) (@suit|@colour) &(<pause>|<open>|<must>) !(, [or|and] [a|an]"
        " <rank>)|<open> (any|either) <attribute> <close>"
    ),
    P("{<stop>} (all|any|every|either) <attribute> <be> <good> <end>", "$1"),
    P(
        "{<stop>} [there (is|are)] no (other|further) (restriction|restrictions|constraint|constraints"
        "|rules|conditions) [apply|applies] <end>",
        "$1",
    ),
    P("{<clause> <words> (is|be) (a|an) <words>} , {(a|an) <words>} , or both <end>", "$1 or $2"),
    P("{or <words>} ([,] or [if it is] both <end>|<open> (or both|both is <good> [too]) <close>)", "$1"),
    P(
        "{or <phrase>} ((;|,) (either|one) (is allowed|is enough)|<open> (either|one) (is allowed"
        "|is enough) <close>)",
        "$1",
    ),
    P("[,] (going|counting) [either] up or down <end>", ", in either direction"),
    # What kinds of card there are.
    P(
        "{<open>|<stop>|,} [and] {<rank>} [= <digits>] (is|are|counts as|count as) {[not] [a|an] <kind>}"
        " [<attribute>] <end>",
        "$1",
        ("fact", "($2) and ($3)"),
    ),
    P(
        "<open> [with] {<kind>} (are|being|=|:) {<rank> (, <rank>|[,] (and|or) <rank>)+} <close>",
        "",
        ("fact", "$1 ($2)"),
    ),
    P(
        f"{{ascending|increasing|descending|decreasing}} {{[order|<attribute>]}} (, {_TIES} [<be>] <good>"
        f" <end>|<open> {_TIES} [<be>] <good> <close>)",
        lambda way, _: "non-increasing" if way.lower().startswith("de") else "non-decreasing",
    ),
    P(
        "{<up>|<down>} {[<attribute>|card] [than (<last>|[last|previous] <attribute>)]} <open>"
        f" ({_TIES} [<be>] <good>|or equal) <close>",
        "$1 or equal $2",
        unless="no|not|never|or|<number>|<bad>|reject|rejects|avoid|except|unless|but|otherwise|else"
        "|(<up>|<down>) <anything> (<up>|<down>)",
    ),
    P(
        f"{{<open>|,|<stop>}} {_TIES} [<be>] (<good>|included) <pause>",
        "$1",
        ("ties", "the same rank as the last card"),
    ),
    P(
        f"{{<open>|,|<stop>}} {_TIES} ([<be>] (<bad>|not <good>)|(do|does) not count) <pause>",
        "$1",
        ("bars", "the same rank as the last card"),
    ),
    P("{(multiple of|divisible by) <number>} <open> (zero|0) (counts|included) <close>", "$1"),
    P(
        "{{<kind>|<value>} [<card>|<attribute>] [only]} (,|<open>) {<label>} included (<close>|<end>)",
        "$1",
        ("fact", "($2) and ($3)"),
    ),
    P("<open> no {<cards>} , no {<cards>} <close>", "", ("bars", "($1) or ($2)")),
    P("<open> no {<cards>} (and|or) no {<cards>} <close>", "", ("bars", "($1) or ($2)")),
    P(
        f"{{<open>|,}} [a|an] {_TIES} (counts|is <good>) <end>",
        "$1",
        ("ties", "the same rank as the last card"),
    ),
    P("<open> [so] {<cards>} (does|do) not (qualify|count) <close>", "", ("bars", "$1")),
    P("<open> {<label>} is (neither|not) {<kind>} [nor <kind>] <close>", "", ("fact", "($1) and not ($2)")),
    P("{<number> [<attribute>] <open>} inclusive , &(without|no|wrapping)", "$1"),
    # Whether values wrap around.
    P(
        f"[with] {_ENDS} (are|count as|counting as|are considered|are treated as) {_NEXT_TO}",
        "$1 and $2 are adjacent",
    ),
    P("<open> {<label>} (and {<label>} adjacent|next to {<label>}) <close>", "($1 and $2$3 are adjacent)"),
    P("{or <words>} <open> doing both is <good> <close>", "$1"),
    P("{<label>} is (next|adjacent) to {<label>}", "$1 and $2 are adjacent"),
    P(f"{{{_ASIDE}}} {_ENDS} (are not|do not count as) {_NEXT_TO} <end>", "$1 no wrapping from $2 to $3"),
    P(f"{{no (wrap|wrapping|wraparound) [around]}} between {_ENDS}", "$1 from $2 to $3"),
    P(f"{{(wrap|wraps|wrapping) [around|round]}} between {_ENDS}", "$1 ($2 and $3 are adjacent)"),
    P("with <attribute> &(turning|wrapping)"),
    P("[there is] no (wrap|wrapping|wraparound) [around] <end>", "no wrapping"),
    P(f"{{{_ASIDE}}} {_ENDS} do not connect <end>", "$1 no wrapping from $2 to $3"),
    P("{wrap|wraps|wrapping} [around|round] at (end|ends|top|bottom)", "$1"),
    P(
        "(counting cyclically|(treating|with) <attribute> as (circular|cyclic|a (circle|cycle|ring|loop))"
        "|<attribute> (being treated as circular|running in a circle))",
        "wrapping around",
    ),
    P(
        f"<text> {_CIRCLE} [, with <label> (next to <label>|and <label> are adjacent)] (<stop>|, [and])"
        " {<phrase>} <end>",
        "$1, wrapping around",
    ),
    P(
        "[,] [and] (going back|go back|continuing|looping back|wrapping [back]) to {<label>} after {<label>}",
        ", $1 follows $2",
    ),
    P(
        "[,] [and] (continuing|going|looping|turning corner) from {<label>} [back] [round|around] to"
        " {<label>}",
        ", $2 follows $1",
    ),
    P("[,] [and] {<label>} (loops|wraps|goes) [back] [round|around] to {<label>} <end>", ", $2 follows $1"),
    P(", and &(<label> and <label> are adjacent)", ","),
    P("{in either direction} {<open> no wrapping <close>}", "$2"),
    P(
        "after [a|an] {<label>} [,] (start|go|begin) (again|over|back) (from|at|to|with) [a|an] {<label>}",
        "$2 follows $1",
        unless="two|three|four|five|2|3|4|5",
    ),
    P("{after [a|an] <label> comes [a|an] <label>} again", "$1"),
    P(
        "{<stop>|<open>|,} [a|an] {<label>} (goes|<may> (go|be played)) (on|after) [a|an] {<label>} <end>",
        "$1 wrapping from $3 to $2",
    ),
    # Examples.
    P("so that", "so", beside="wrap|wraps|wrapping|corner"),
    P("(<open>|,) (so|thus|hence) {<rank> (, <rank>|[,] (and|or) <rank>)+} (<close>|<end>)", "($1)"),
    P(f"<open> {_FOR_EXAMPLE} [,|:] {{<phrase>}} <close>", "", ("example", "$1")),
    P(
        f"(,|<stop>) {_FOR_EXAMPLE} [,|:] !(on|that|forth|long|far|are|is|play|you) {{<phrase>}} <end>",
        "",
        ("example", "$1"),
    ),
    P(
        "<open> {<rank> (is|<may> be) followed by <rank> (or <rank>|, <rank>)+} <close>",
        "",
        ("example", "$1"),
    ),
    P(
        "{corner|around|wrapping|wraps} <open> {<rank> ((,|->) <rank>)+ [[,] …]} <close>",
        "$1",
        ("example", "$2"),
    ),
]
