"""Sentences about the first card. They are worded so freely that they are known by the words they use."""

from tableside.referee.english.rewording.paraphrase import Paraphrase as P

_OPENING = (
    "(first|start|starts|begin|begins|open|opens|empty|initially|no last card|no card has been [accepted"
    "|played] [yet]|position 1)"
)
_IDLE = (
    "<card>|<track>|<be>|<may>|<good>|game|round|play|played|used|go|come|comes|as|a|an|to|on|with|for|of"
    "|when|if|it|there"
    "|at|in|accepts|accept|true|you|we|by|sequence|:|,"
)
_FREE = (
    "(any|all|every) [kind|type|one]|anything|everything|(does not matter|do not mind) which [comes]|free"
    "|unrestricted|vacuously|always|wild"
    "|no (constraint|constraints|restriction|restrictions|condition|conditions|requirement)"
)
_SAME_RULE = "([same|this|that] (rule|restriction|condition|constraint|requirement)|it)"
_FITTING = (
    "(any|a) [such|<good>|qualifying|matching] card ((that|which) (meets|satisfies|fits|follows|obeys)"
    f"|meeting|satisfying|fitting) {_SAME_RULE}"
    "|(any|a) (such|<good>|qualifying|matching) card|(any|a) card (in|from) (this|that) (range|set)"
    "|(any|one) of (these|those) [<number>] [cards]"
)
_FROM_ONE = (
    "([counting] first card (is|being|counts as|as|has|occupies|=) [in|at] [position|place|slot|card] (1|one)"
    "|[with] positions ([are|being] (counted|numbered)|start) (from|at) (1|one)|first position is (1|one)"
    "|1 for first card|from 1|1 (indexed|based)|(counting|counted|starting) from (1|one))"
)
_STARTS = "(start|open|begin|go first|be [played] first [card]) [<track>]"
_ANYTHING = "((anything|any card|every card) (is <good>|goes))"
_EVERY_NTH = "(every|each) (<nth>|other|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth)"
_COUNTED = f"position|positions|place|places|slot|nth|index|{_EVERY_NTH}"
_ANY_START = "any card may start"


def _all_of(*needed: str, allowed: str) -> str:
    """Words that include each of the needed ones, in any order, and no others."""
    word = f"({'|'.join(needed)}|{allowed})"
    return " ".join(f"&([{word}+] ({one}))" for one in needed) + f" {word}+"


_ANY_VALUE_OPENS = _all_of(
    _OPENING, "(any|either|(does not matter|do not mind) which) <attribute>", allowed=_IDLE
)

PARAPHRASES = [
    P(f"{{<stop>}} {_FROM_ONE} <end>", "$1", beside=_COUNTED),
    P(f"<open> {_FROM_ONE} <close>|, {_FROM_ONE} <end>|<text> {_FROM_ONE} ,", beside=_COUNTED),
    P(
        "<text> [starting|beginning] from (start|beginning|first card [on]) [<on track>] (:|,)",
        unless=_EVERY_NTH,
    ),
    P(
        "[,] (starting|beginning|counted|counting) (from|with|at) (first card|position 1|start)"
        " [<on track>] <pause>",
        ", from the start",
        unless=_EVERY_NTH,
    ),
    P("{from (start|beginning)} <on track>", "$1"),
    P(
        "<stop> (<track>|it|cycle|you) <may> (start|begin) (anywhere|at any point) [in cycle] <end>",
        ", starting anywhere",
    ),
    # The rule holds for the first card too, as it does when nothing is said.
    P(
        f"{{<stop>}} (({_FITTING}) <may> {_STARTS}|first card (is|<may> be|<must> be) ({_FITTING})) <end>",
        "$1",
    ),
    P(f"{{<stop>}} <track> [<may>] (start|starts|open|opens|begin|begins) with ({_FITTING}) <end>", "$1"),
    P(
        "{<stop>} (first card [<must>] [also] (follows|follow|obeys|obey|meets|meet|satisfy|satisfies)"
        f" {_SAME_RULE}"
        f"|{_SAME_RULE} [also] applies to first card) [too|as well] <end>",
        "$1",
    ),
    P(f"{{<stop>}} {_all_of(_OPENING, _FREE, allowed=_IDLE)} <end>", f"$1 {_ANY_START}"),
    P(
        f"(<stop>|<open>) &([<words>] {{any|either|which}} {{<attribute>}}) {_ANY_VALUE_OPENS} (<close>"
        "|<end>)",
        ". start with $1 $2",
    ),
    # Alternation may start with either, so this adds nothing.
    P(
        f"(<stop>|,) {_all_of(_OPENING, 'either [kind|type|one|group]', allowed=_IDLE)} <end>",
        beside="alternate|alternates|alternating|take turns|other group",
    ),
    P("start with which", "start with any"),
    P(f"<open> {_all_of(_OPENING, _FREE, allowed=_IDLE)} <close> <end>", f". {_ANY_START}"),
    P(
        "{<word>} , [and] &((first card|<track>) (<must>|is|starts|opens|begins))",
        "$1.",
        unless="if|when|unless|or",
    ),
    P(
        "{<sentence>} (first card (is|<must> be)|start with) {<cards>} {, then <cards> , then <phrase>"
        " repeating} <end>",
        "$1 $2 $3. Start with $2",
    ),
    P(", with {<cards>} (going|coming|played) first <end>", ". Start with $1"),
    P("<stop> {<cards>} (goes|comes) first <end>", ". Start with $1"),
    P("<stop> it (starts|begins|opens) with", ". Start with"),
    P(
        "{(start|begin|open) with <words>} [,] (and|then) {<phrase>} (from then on|after that|thereafter)"
        " <end>",
        "$1. $2",
    ),
    P(
        "{(start|begin|open) with <words>} , then keep {each <attribute>} &(within|above|below)",
        "$1. $2 must be",
    ),
    P(
        "{first card <must> <words>} [,] and (from there on|from then on|after that|thereafter) [,]",
        "$1. After that,",
    ),
    P(
        "<sentence> first card (is|<must> be) {<cards>} , then &(alternate|go|<attribute>|each|every)",
        "start with $1, then",
    ),
    P("{<sentence> first card (is|<must> be) <cards>} [,] and &(each|every|<attribute>)", "$1."),
    P("<text> after first card , &(each|every|all)", f"{_ANY_START}."),
    P("first card <open> position 1 <close>", "first card"),
    P(", [you] <may> start with any [card|one] <end>", f". {_ANY_START}"),
    P("{first card} , which (<may> be anything|is free) <end>", f"$1. {_ANY_START}"),
    P(
        "<sentence> first {<number>} [cards] (<may> be (anything|any cards)|are (free|unrestricted|[always]"
        " <good>)) <end>",
        "the first $1 cards may be anything",
    ),
    P(
        f"<sentence> {_ANYTHING} until (<track> (has|holds|contains)|there are) {{<number>}} cards <end>",
        "the first $1 cards may be anything",
    ),
    P(
        "<sentence> (while|if|when) (<track> (has|holds|contains)|there are) fewer than {<number>}"
        f" [cards] , {_ANYTHING} <end>",
        "the first $1 cards may be anything",
    ),
    P(
        "<stop> any {two|three} cards <may> (start|open|begin) [<track>] <end>",
        ". The first $1 cards may be anything",
    ),
    P(f"<sentence> {_ANYTHING} for first {{<number>}} cards <end>", "the first $1 cards may be anything"),
    P("<sentence> <track> [<must>] (start|starts|open|opens|begin|begins) (with|on)", "start with"),
    P("(<sentence>|{…}) <track> <may> (start|open|begin) (with|on) &(any)", "$1 Start with"),
    P("<sentence> first card (is|<may> be) (any|a random)", "start with any"),
    P(
        "{<stop>} first card <must> (also be {<words>}|be {<words>} (too|as well)) <end>",
        "$1",
        ("bars", "not ($2$3)"),
    ),
    P("<sentence> {any <cards>} <may> be first card <end>", "$1 may start"),
    P(
        "{start with|<open> starts with} (two|three) {<cards>} <end>",
        "$1 a $2",
        beside="(two|three) <cards> , [then] (two|three) <cards>",
        unless="(two|three) <cards> , [then] (two|three) <cards> , [then] (one|two|three)",
    ),
]
