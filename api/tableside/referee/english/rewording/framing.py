"""Words that introduce a rule, or say how a program applies it, and words that change nothing."""

from tableside.referee.english.rewording.paraphrase import Paraphrase as P

_GRADE = (
    "([very] (easy|hard)|medium|moderate|intermediate|difficult|simple|tricky|advanced|beginner|expert|basic)"
)
_GAME = "(uno|crazy eights|solitaire|klondike|patience|mao)"
_RULE = "[my|our|this] [first|secret|hidden|god|dealer|target] (rule|concept [to be learned])"
_JUDGE = f"({_RULE}|dealer|god|nature|[this] function)"
_JUDGES = "(accepts|rejects|allows|admits|forbids|requires|turns down)"
_RETURNS = "[[this] (function|rule)] (returns|return|evaluates to)"
_TESTS = "(conditions|requirements|criteria|tests)"

PARAPHRASES = [
    P(
        f"<text> (<open> {_GRADE} <close>|{_GRADE} [rule] (:|-)|(rule|level) [#] <digits> (:|.|-)|<digits>"
        " <close>)",
        rounds=2,
    ),
    P(f"<open> {_GRADE} <close> [.] &(END)"),
    P(f"<clause> (as in|like|just like|similar to) {_GAME} (:|,)"),
    P(f", (as in|like) {_GAME} <end>|<open> ((as in|like) {_GAME}|{_GAME} (style|rule|rules)) <close>"),
    P(f"<text> {_RULE} [as dealer] (is|was|says|states|requires) [simply] (that|:)"),
    P(f"<text> {_RULE} (is|was|:) !(<good>|<bad>)"),
    P(f"<sentence> [a] {_JUDGE} [that|which] &([only] {_JUDGES})"),
    P(f"<sentence> {_RETURNS} (true|valid) {{[only]}} (if|iff|when|whenever)", "a card is accepted $1 if"),
    P(f"<sentence> {_RETURNS} (false|invalid) (if|iff|when|whenever)", "a card is rejected if"),
    P(f"<sentence> {_RETURNS} true [only] for", "accept"),
    P(f"<sentence> {_RETURNS} false for", "reject"),
    P("<text> true (if|iff|when)", "a card is accepted if"),
    P("<text> (true|valid) for", "accept"),
    P(
        f"<clause> ({_JUDGE}|i|we|he|she) {{[only|also|will also]}} (want|wants|like|likes|take|takes|need"
        "|needs|expects) &(a|an|<trait>|something)",
        "$1 accept",
    ),
    P("<text> (two|three|both) (conditions|requirements) [are required|must [all|both] hold|apply] :"),
    P(
        f"[,|;] [and] ([{_RETURNS}] {{true|false}} otherwise|(else|otherwise) [{_RETURNS}] {{true|false}})"
        " <end>",
        lambda *said: "; otherwise " + ("accept" if "".join(said).lower() == "true" else "reject"),
    ),
    P("<text> (checks|check|tests|test|ensures|ensure|verifies|enforces|requires) (that|if|whether)"),
    P("<sentence> [a|your] (play|move) is &([only] (<good>|<bad>))", "a card is"),
    P(
        "<sentence> a <good> (card|play|move) is (one|a card|any card) (that|which)",
        "a card is accepted if it",
    ),
    P("<sentence> <good> (plays|moves|cards) (are|include)", "accept"),
    P(
        f"<sentence> [a] card (satisfies|meets|obeys|follows|fits) {_RULE} &(if|when|iff|only|exactly)",
        "a card is accepted",
    ),
    P("<sentence> [<good>] <card> [<must>] (satisfy|satisfies) !(<number>|both|all)"),
    P(
        "<text> [to be <good> [,]] [a] card <must> (meet|satisfy|pass) (both|all) [of] [these|following]"
        f" [{_TESTS}] :"
    ),
    P(f"<text> [to be <good> [,]] [a] card <must> (meet|satisfy|pass) (two|three) {_TESTS} :"),
    P("<clause> (note [that|:]|remember [that|:]|of course [,]|as usual [,]|when @number are involved [,])"),
    P(
        "<clause> {[<attribute>]} (normally|ordinarily|in general) [,] &(<phrase> (but|except|unless"
        "|however))",
        "$1",
    ),
    P("{<label> <be>} usually &(<number>)", "$1"),
    P("<text> (#|/ /)"),
    P(
        "<text> (anything goes|any card is <good>|(everything|anything) is <good>) [,] (except that|but)"
        " &([<words>] (not|never))"
    ),
    P("<sentence> just &(do not|never)"),
    P("very &(next|last)|exact &(same)"),
    P(
        "<text> (sequence|layout|line|mainline) (consists (solely|only|entirely) of|(is|was) (restricted"
        "|limited) to)",
        "only",
    ),
    P("<sentence> any time &(<last>|last|previous|you)", "whenever"),
    P(
        "(directly|immediately) !(above|below|over|under|beneath|<up>|<down>)|legally|correctly"
        "|successfully|really|actually|simply|merely"
    ),
    P(
        "(whole|entire|full) &([main] (line|row|track|sequence|mainline|game))|immediate &(predecessor)"
        "|(anywhere|somewhere) &((in|on) !(cycle))"
    ),
    P("(fixed|strict|exact|simple|very) &(sequence|order|pattern|cycle|same|multiple|<value>)"),
    P("{any card|anything} (at all|whatsoever)", "$1"),
    P("{(otherwise|else|in which case|unless) <phrase>} instead <end>", "$1"),
    P(
        "<text> {<words>} (<stop>|, but) {(if|when|after) <phrase>} instead <end>",
        "$2; otherwise $1",
        unless="and|<may>|otherwise|else|unless|<text> (if|when|after)",
    ),
    P("(now|currently|still) !(<pause>)|own &(<attribute>)|considered &(<kind>|adjacent|a|an)"),
    P("{(both|and) [<words>]} at (once|same time) <end>", "$1"),
    P("{<must>|are} all &(be|different|differ)", "$1"),
    P("a single &(<value>|<kind>)", "one"),
]
