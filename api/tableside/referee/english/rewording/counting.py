"""Counts, totals and streaks on the main track."""

from tableside.referee.english.rewording.paraphrase import Paraphrase as P

_LAID = "(accepted|played|laid [down]|down)"
_THERE = (
    f"([already|currently] <on track> [so far|already]|[already] {_LAID} [so far|already|<on track>]|so far)"
)
_HAVE_BEEN = f"((have|has) [already] been {_LAID} [so far|already|<on track>]|(are|is) {_THERE})"
_TWO = "(any two (consecutive|adjacent|neighbouring|neighboring) cards|<this> and <last>|<last> and <this>)"
_KIND = "[non] (<value>|<kind>|<label>) [cards]"
_BOUND = "(fewer than|less than|more than|at least|at most|no more than) <number>"
_AT_MOST = "(only|at most|no more than|max|[a] maximum [of])"
_ITS = "(of|with) (its|this|that|same) {<attribute>}"
_ALL = f"(all|all of) [<attribute> of] ([{_LAID}|<track>] (cards|<attribute>) [{_THERE}])"
_WITH_IT = (
    "((including|incl [.]|counting|plus) (<this>|that card|new one|this one)|[first card and] <this>"
    " included|with <this> added)"
)
_TOTAL = "(sum|total)"


PARAPHRASES = [
    P(
        f"there are more {{{_KIND}}} than {{{_KIND}}} {_THERE}",
        "the count of $1 cards on the main track is higher than the count of $2 cards on the main track",
    ),
    P("{count of <trait>} cards cards", "$1 cards"),
    P(
        f"{{{_BOUND}}} cards {_ITS} {_HAVE_BEEN}",
        "the count of cards of the same $2 on the main track is $1",
    ),
    P(
        f"{{if|when|unless}} there (are|is) {{{_BOUND}}} {{{_KIND}}} {_THERE}",
        "$1 the count of $3 on the main track is $2",
    ),
    P(
        f"<text> count {{{_KIND}}} {_THERE} (<stop>|:) if (that|this|) (count|@number|it)",
        "if the count of $1 on the main track",
    ),
    P(
        f"<text> {_AT_MOST} {{<number> {_KIND}}} (<be> <good>|<may> be (played|accepted)|[total])"
        " (<on track>|in (total|all))",
        "at most $1 in total",
    ),
    P(
        f"<text> <track> <may> (hold|contain|have) {_AT_MOST} {{<number> {_KIND}}} [in (total|all)]",
        "at most $1 in total",
    ),
    P(
        "{at most <words> in total} (<stop>|,) (all other cards|other cards|non <trait> cards|<value>"
        " cards) are [always] (<good>|free|unrestricted) <end>",
        "$1",
    ),
    P(
        f"{{{_AT_MOST} <number>}} [{_LAID}] cards (of any [one]|per|of each) {{<attribute>}}",
        "$1 cards of each $2",
    ),
    P("{<number> times} at most", "at most $1"),
    P(
        "<text> (all|every|each) {<attribute>} [<on track>] (<must> be|is|are) (distinct|unique) <end>",
        "never repeat a $1 on the main track",
    ),
    P(
        f"{{if|when}} [there is|there are] {{(an|a) <kind>}} @number of {{{_KIND}}} {_HAVE_BEEN}",
        "$1 the count of $3 on the main track is $2 number",
    ),
    P(
        "{if|when} <track> (has|holds|contains) {(an|a) <kind>} @number of cards",
        "$1 the count of cards on the main track is $2 number",
    ),
    P(
        f"<text> once a {{<attribute>}} has been {_LAID} , (you <may> not (use|play) (it|that <attribute>)"
        " again|it <may> not be (used|played) again)",
        "never repeat a $1 that is on the main track",
    ),
    P("{never repeat a <attribute>} that is on <track>", "$1 on the main track"),
    P("{<must>} appear at least once (in|among)", "$1 appear in"),
    P(f"every {_LAID} card [played] so far|all [earlier] cards [{_LAID}] before it", "every card so far"),
    P(
        "{appear|occur|be (played|used|accepted|seen)} <on track> &(more than|twice|<number> times|at most)",
        "$1",
    ),
    P("{once|twice} at most", "at most $1"),
    P("<text> <track> <may> (hold|contain|have) &((at most|no more than) <number> cards of (each|any))"),
    P(f"{{if|when}} (<attribute>|cards) {_THERE} (add up to|sum to|total)", "$1 the total so far is"),
    P(
        f"{{if|when|whenever}} {{{_KIND}}} [{_THERE}] outnumber {{{_KIND}}} [{_THERE}] ,",
        "$1 the count of $2 on the main track is higher than the count of $3 on the main track,",
    ),
    P(
        f"<text> once {{<number>}} {{{_KIND}}} {_HAVE_BEEN} , no (more|further) {{{_KIND}}}"
        " [<may> be (played|accepted)|are <good>] <end>",
        lambda _, one, other: "at most $1 $2 in total" if one.lower() == other.lower() else None,
    ),
    P(
        f"{{<must> not|<may> not}} be (played|accepted) until (a|an|at least one) {{{_KIND}}} {_HAVE_BEEN}",
        "may only be played if the count of cards ($2) on the main track is at least 1",
    ),
    P(
        "{<number>} consecutive cards {<may>|<must>} (never|not) all (be|have) [of] same {<attribute>}",
        "never $1 cards of the same $3 in a row",
    ),
    P(
        "no {two|three|four} consecutive cards <may> all (be|have) [of] same {<attribute>}",
        "never $1 cards of the same $2 in a row",
    ),
    P(
        "{if|when} <track> (has|holds|contains) {(an|a) <kind>} @number of {<cards>} &(<pause>)",
        "$1 the count of $3 on the main track is $2 number",
    ),
    P("<text> {two|three} consecutive {<cards>} are (not <good>|<bad>) <end>", "never $1 $2 in a row"),
    P("<text> no {<attribute>} twice in a row <end>", "never the same $1 twice in a row"),
    P("<text> no consecutive {<cards>} <end>", "never two $1 in a row"),
    P("<text> each {<attribute>} [only] once [only] <end>", "at most one card of each $1"),
    P(
        "<text> {no|never} {<number>} [cards] in a row of same {<attribute>} <end>",
        "never $2 cards of the same $3 in a row",
    ),
    P(
        "<text> there (<may>|<must>) (never|not) be {<number>} cards of (one|a|same) {<attribute>} in a row"
        " <end>",
        "never $1 cards of the same $2 in a row",
    ),
    P(
        "<text> two {<cards> [<attribute>]} are never (next to each other|adjacent) <end>",
        "never two $1 in a row",
    ),
    # Totals.
    P(
        f"<text> keep a running {_TOTAL} [of ([all] [{_LAID}|card] (cards|<attribute>) [{_THERE}]|{_ALL})]"
        f" <stop> (it|[running] {_TOTAL})",
        "the running total",
    ),
    P(
        f"(running|cumulative) {_TOTAL} of ([all] [{_LAID}|<track>] (cards|<attribute>) [{_THERE}]|<track>)",
        "running total",
    ),
    P(f"{_TOTAL} of [all] ({_LAID}|<track>) (cards|<attribute>) [{_THERE}] !(of)", "total so far"),
    P(f"{_TOTAL} [<attribute>] of ({_ALL}|<track>|every <attribute> <on track>)", "total so far"),
    P(f"cumulative [<attribute>] {_TOTAL}", "running total"),
    P(
        f"(running {_TOTAL}|total so far) (, {_WITH_IT} ,|<open> {_WITH_IT} <close>|{_WITH_IT})",
        "running total including this card",
    ),
    P("<text> (after <this> is (added|played)|with <this> added) , total so far", "the running total"),
    P("<text> keep running total", "the running total must be"),
    P("<text> total so far &((<may>|<must>) (never|not))", "the running total", unless="already"),
    P(
        f"{_TOTAL} of [all] (previously {_LAID}|previous|earlier) (cards|<attribute>) [{_THERE}] !(of)",
        "total so far",
    ),
    P(
        "[a] <this> is {<bad>} if it would (make|bring) total so far [to]",
        "a card is $1 if the running total including this card is",
    ),
    P(
        "<sentence> (you <may> not play a card that|<this> <must> not) (bring|brings|take|takes|make|makes)"
        f" [running] {_TOTAL} [so far] [to]",
        "the running total must not be",
    ),
    # Streaks.
    P(
        "{at most <number>} (consecutive cards|cards in a row) <may> (share|have|be [of]) (a|same)"
        " {<attribute>}",
        "$1 cards of the same $2 in a row",
    ),
    P(
        "<text> {there (<may>|<must>) (not|never) be|no more than|never|no} {<number> <trait>} [cards]"
        " [in a row] or {<number> <trait>} [cards] in a row <end>",
        lambda no, *_: (
            "no $2 cards in a row. No $3 cards in a row"
            if "there" in no.lower()
            else "$1 $2 cards in a row. $1 $3 cards in a row"
        ),
    ),
    P("<text> {<number> <trait> [cards] in a row} (are|is) (not <good>|<bad>)", "never $1"),
    P("{<attribute>} (that was just played|just played)", "$1 of the last card"),
    P(
        "{not|never} (make|play|have) {<number>} [cards] of (one|a|same) {<attribute>} in a row",
        "$1 play $2 cards of the same $3 in a row",
    ),
    P(
        f"<text> ((of|in|among) {_TWO} [,] at least one|at least one of {_TWO}) (<must> (be|have)|is|has)"
        " {<cards> [<attribute>]} <end>",
        "(this card is $1) or (the last card is $1)",
    ),
    P(
        f"<text> ((of|in|among) {_TWO} [,] exactly one|exactly one of {_TWO}) (<must> (be|have)|is|has)"
        " {<cards> [<attribute>] [<open> <phrase> <close>]} <end>",
        "(this card is $1) or (the last card is $1), but not both",
    ),
]
