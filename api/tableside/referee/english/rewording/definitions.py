"""Names that a rule gives to some cards: low and high, major suits, groups."""

import re

from tableside.referee.english.rewording.paraphrase import Paraphrase as P

_RANGE = (
    "[<attribute>] [<=|>=|≤|≥|<|>|above|below|over|under] (<rank>|a) [(<rank>|to|through|,|-|or (less|lower"
    "|under|below|more|higher|over|above))+]"
)
_MEANS = "(means|mean|is|are|being|=|:)"
_SUITS = "<value> (,|and|or|/) <value>"
_GROUP = "(group|band|set|class|category|half|bracket|tier|range|team|family)"
_GROUPS = "(groups|bands|sets|classes|categories|halves|brackets|tiers|ranges|teams|families)"
_MEMBERS = f"({_SUITS}|(<rank>|a) [to|through|-] <rank>)"
_NAMED = f"([<vague>] <open> {_MEMBERS} <close>|{_MEMBERS})"
_SPLIT = (
    "(<attribute>|cards|deck) ((are|is) (split|divided|grouped|sorted|partitioned) into|(form|fall into))"
    f" [[<number>] {_GROUPS} [:|,]]"
)
_PAIRS = {
    "major": "hearts or spades",
    "minor": "clubs or diamonds",
    "point": "diamonds or spades",
    "round": "clubs or hearts",
}
_BRIDGE = "(major|minor|pointed|pointy|rounded|majors|minors)"
_ONE_GROUP = re.compile(r"[^\W_]+ ?(?:/|-|,| and | or | to | through ) ?[^\W_]+|\S ?(?:/|,| and ) ?\S")


def _suits(name: str) -> str:
    return f"({_PAIRS[name.lower().removeprefix('the ')[:5]]})"


def _alike(kind: str) -> str:
    both = (f"((this card {verb} {kind}) and (the last card {verb} {kind}))" for verb in ("is", "is not"))
    return f"({' or '.join(both)})"


def _by_group(listed: str, likeness: str) -> str | None:
    """The same group as the last card's is one of so many cases."""
    inside = re.findall(r"[({]([^(){}]+)[)}]", listed)
    members = inside if len(inside) > 1 else _ONE_GROUP.findall(listed)
    if len(members) < 2 or (likeness.lower().endswith(("other", "opposite")) and len(members) > 2):
        return None
    members = [re.sub("/| and ", " or ", member) for member in members]
    verb = "is" if likeness.lower().endswith("same") else "is not"
    cases = " or ".join(f"((the last card is {one}) and (this card {verb} {one}))" for one in members)
    return f"({cases})"


_BY_GROUP = (
    f"[<must>] [be] [in|from|of] [a] {{same|different|other|opposite}} ({_GROUP}|{_GROUPS}) [(as|than|from)"
    " (<last>|card before it)] <end>"
)
_WHO = "[and] (each card|every card|[a] <this>|consecutive cards) [<must> be]"

PARAPHRASES = [
    P(f"{{{_BRIDGE}}} [@suit] [cards]", _suits),
    P("(be|belong to) one of &(<open>)", "be"),
    P(f"{{<open> <value> or <value> <close>}} , {{{_SUITS}}} ,", "$1", ("fact", "$1 ($2)")),
    P("{<value> (@suit|cards)} {only} {<open> <phrase> <close>}", "only $1 $3"),
    P(
        "<open> {<value>} {<value>} <close>",
        lambda one, other: "($1, $2)" if len(one) == len(other) == 1 else None,
    ),
    # Low and high.
    P(f"{{<vague>}} {{<value>|<kind>}} [<card>] {{<open> {_RANGE} <close>}}", "$1 $3 $2 cards"),
    P(f"{{<vague> <card>}} , {{{_RANGE}}} ,", "$1 ($2)"),
    P(f"{{<vague> <card>}} only {{<open> {_RANGE} <close>}}", "only $1 $2"),
    P(f"{{<vague>}} [<card>] {_MEANS} {{{_RANGE}}} &(<pause>|and)", "$1 is $2"),
    P("{<word>} {where <vague> is}", "$1, $2"),
    P(
        f"<stop> [here] {{<vague> is {_RANGE} [(,|;|and|, and) <vague> is {_RANGE}]}} <end>",
        lambda said: f"({said.replace(';', ',')})",
    ),
    P(
        "<text> [accepts|accept] [only] (<vague> cards|extremes|extreme <attribute>) [only] [are <good>"
        "|work] (:|, meaning|, ie) &(<rank>|a)"
    ),
    P("(pip|spot|@number|numbered) cards {only} {<open> <phrase> <close>}", "only number cards $2"),
    P(
        "(@number|pip|spot|numbered) cards &(from <rank> (to|through) <rank>|between <rank> and <rank>)",
        "cards",
    ),
    P(
        "{<kind>} (@number|pip|spot) cards <open> {<rank> (, <rank>|[,] (and|or) <rank>)+} <close>",
        "$2",
        ("fact", "($1) and ($2)"),
    ),
    P(
        "{(lowest|highest) <attribute>|<number> (lowest|highest) <attribute>} <open> {<rank> (, <rank>"
        "|[,] (and|or) <rank>)+} <close>",
        "$2",
    ),
    # Groups.
    P(
        f"<text> {{{_SUITS}}} (form|are) {_GROUP} <word> (;|,|.|and) {{{_SUITS}}} (form|are) {_GROUP} <word>"
        " <end>",
        "suits form two groups: ($1), ($2)",
    ),
    P(
        f"<text> <attribute> (are|is) [either] &(<vague> <open>|<open>) {{{_NAMED}"
        f" ([,] [and|or] {_NAMED})+}}",
        "cards form groups: $1",
    ),
    P(f"{{{_SPLIT}}} {{{_SUITS}}} , and {{{_SUITS}}}", "$1 ($2), ($3)"),
    P(f"[cards <must>] alternate [between] [two] {_GROUPS} <end>", "each card must be in the other group"),
    P(f"{{{_WHO}}} (<may>|<must>) not be in same {_GROUP} as", "$1 must be in a different group from"),
    P(
        f"<text> {_SPLIT} {{[<open>] {_NAMED} ([,] [and|or] {_NAMED})+ [<close>]}} (<stop>|,) {_WHO}"
        f" {_BY_GROUP}",
        _by_group,
    ),
    # Kinds of card that are told apart by a test.
    P(
        "(same (type|kind|class) (<open> @face (or|/) (non|not) @face <close> as <last>|as <last> <open>"
        " @face (or|/) (non|not) @face <close>)|same @face / non @face status as <last>)",
        _alike("a face card"),
    ),
    P(
        "<text> <this> and <last> [<attribute>] are [either] both {<trait>} or both (not|non) <trait> <end>",
        _alike("$1"),
    ),
    P("(alphabetical|alphabetic|bridge) &(order (:|<open>))"),
    P("alphabetically &(<open>)"),
    P("{order|cycle|sequence} <open> {<value> (, <value>|-> <value>)+ […]} <close>", "$1 $2"),
]
