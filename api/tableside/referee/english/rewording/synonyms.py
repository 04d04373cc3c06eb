"""Other words for the track, its cards, and what a rule says of them."""

from tableside.referee.english.pieces import words_of
from tableside.referee.english.rewording.paraphrase import Paraphrase as P

_LINE = "([main|correct] (line|row|track|pile|chain)|mainline|main sequence|layout|history)"
_DOWN = "(accepted|played|placed|laid [down]|correct|valid|legal|good|put down)"
_LAST = "(last|previous|prev|preceding|preceeding|prior|latest|top|most (recent|recently))"
_NOT_JUST_ALLOWED = "<bad>|wild|(not|never) <good>|if|when|after"
_STATED = "(<be>|<may>|<must>|never|always)"
_OTHER = "[all|any|every] (other|remaining) [<number>]"
_SAID_OF = f"&({_STATED}|calls|call|by|<good>|<end>)"


def _last_few(count: str) -> str:
    return f"the last {count.split()[-1]}"


PARAPHRASES = [
    # Side by side, these two are two cards, but which?
    P(
        f"{{(if|when|whenever) {{{_LAST}}} (card|one) <words> (and|but|or)}} {{{_LAST}}} (card|one)",
        lambda _, one, other: None if words_of(one) == words_of(other) else "$1 the earlier card",
    ),
    P("{on|onto} table", "$1 main track"),
    P(
        "{(on|in|of|to|onto|along)} {[accepted] sequence} !(<value>|<kind>|<rank>|:|of)",
        lambda _, words: None if words.lower() == "sequence" else "$1 the main track",
    ),
    P("in a row", "consecutively"),
    P(f"{_LINE} [of {_DOWN} cards] !(of <number>)", "main track"),
    P("consecutively|in succession", "in a row"),
    P("(on|in) board|per game|in (a|any one) game", "on the main track"),
    P("{one|every|each|all|any} <track> &(card|cards|position|positions|<attribute>)", "$1"),
    P("{<kind> [numbered]} <track> &(position|positions)", "$1"),
    P("(a|every|each) <good> card &(is|has|<must>)", "the card"),
    P(f"{{<number>}} {_LAST} [{_DOWN}] [<track>] &(cards|<attribute>)", _last_few),
    P("{two|three} &(cards (preceding|before) it)", _last_few),
    P("{last (two|three) cards} (preceding|before) it", "$1"),
    P(
        f"{_LAST} {{<number>}} [{_DOWN}] [<track>] cards [[that were] {_DOWN}|<on track>]",
        "the last $1 cards",
    ),
    P(
        f"[my] {_LAST} [{_DOWN}] [<track>] (card|one !(<up>|<down>)) [[that|i] [was] {_DOWN} !(<pause>)"
        "|played|<on track>]",
        "last card",
    ),
    P("card on top|precedent card|that last card", "last card"),
    P("{second|third} card from (end|top) [<on track>]", "$1-to-last card"),
    P(
        "card before last [card]|(its|card before it) predecessor predecessor|its predecessor predecessor",
        "the card 2 back",
    ),
    P("(card|one) (that|which) (came|comes|was played) before [it]|one before it", "card before it"),
    P("(starter|starting|opening|initial|[very] first) card|opener|starter", "first card"),
    P("{(consecutive|adjacent) cards <words>} distinct", "$1 different"),
    P("(disagree|disagrees) [with]", "differ"),
    P("(preserve|preserves|retain|retains|maintain|maintains)", "keep"),
    P("stick (with|to) &(same|<attribute> of)", "keep"),
    P(
        "(ties|equals|equal|tie|match|matches) or (beats|beat)|(beats|beat) or (ties|tie|equals|equal)",
        "is at least as high as",
    ),
    P("{<rank> or} better", "$1 higher"),
    P("from {<rank>} (upward|upwards|up) &(<pause>|<must>|<be>)", "$1 or higher"),
    P("from {<rank>} (downward|downwards|down) &(<pause>|<must>|<be>)", "$1 or lower"),
    P("{<card>|<kind> <attribute>|<trait>} (get|gets|make it) (onto|on|into) <track>", "$1 are accepted"),
    P("admits|permits", "accepts"),
    P("{<must> [not]|<may> [not]|never} come &(after|straight after|right after)", "$1 be played"),
    P("{otherwise|else} (any card|anything) (is|may be|can be) <end>", "$1 any card is allowed"),
    P(
        "(<stop>|, and) nothing else [ever] [is [<good>]|does] <end>",
        ". All other cards are rejected",
        unless="if|when|after|<bad>|not|never",
    ),
    P("play freely", "play any card"),
    P("in event that|on condition that", "if"),
    P("(any card|anything) will do &(unless|(so|as) long as|if|provided)", "any card is allowed"),
    P("(belong|belongs) to set &(<open>)|(be|is) (in|a member of|an element of) set &(<open>)", "be"),
    P(
        "(lie|lies|be|is|fall|falls) in [closed] (interval|range) <open> {<rank>} , {<rank>} <close>",
        "be from $1 to $2",
        beside="closed|inclusive",
    ),
    P("(appear|appears) in fibonacci (sequence|series)", "is fibonacci"),
    P("(have|has) two digits", "be from 10 to 99"),
    P("are required to", "must"),
    P("{<be>|only} <good> (plays|moves)", "$1 allowed cards"),
    P("{from|of|to} two &(<value> @suit)", "$1"),
    P("{except [for]|exception of|plus} two &(<value> <rank>)", "$1"),
    P("(keep climbing|climb|climbs) [strictly] [in <attribute>] <pause>", "go up"),
    P("(one <attribute>|by one) at a time", "by one"),
    P("card on end <on track>|card at end <on track>", "last card"),
    P("card n [-] {1|2|3}", "the card $1 back", unless="+"),
    P("card n !(+|-)", "this card", beside="<back>"),
    P("there is no (restriction|constraint) <end>", "any card is allowed", beside="if|when|after|otherwise"),
    P("{<cards>} <must> (follow|come next) <end>", "play $1", beside="<sentence> (if|when|whenever)"),
    P("{has|have} <last> {<attribute>} &(<pause>|or|and)", "$1 the same $2"),
    P("(1|one) based &(position)"),
    P("diff &(<attribute>|from|than) !(<attribute> is)", "different"),
    P("<attribute> diff|diff &(<|<=|>|>=|=|of|is|<digits>)", "difference"),
    P("<sentence> (each|every|a) (play|move) &(<must>)", "each card"),
    P("{no|never|two} back to back &(<cards>)", "$1 consecutive"),
    P("<clause> yours &(<must>)", "this card"),
    P("(agree|agrees) in neither {<attribute>} nor {<attribute>}", "differ in $1 and $2"),
    P("monotonically &(non)"),
    P("keep to its {<attribute>}", "keep the same $1", beside="<last>"),
    P("deuces", "twos"),
    P("treys", "threes"),
    P("(odd / even|even / odd) (status|ness|@parity)|oddness|evenness", "parity"),
    P(
        "{<trait> [cards]|<close>} {[always]} (pass|passes|get through|satisfy rule) &(<pause>|<open>)",
        "$1 are $2 accepted",
    ),
    P("{<trait> [cards]} [all] (fail|fails) <pause>", "$1 are rejected"),
    P("(go|goes|belong|belongs) (on|in|to) <track> <pause>", "are accepted"),
    P("{<be>} (turned down|sent to sideline)", "$1 rejected"),
    P("belonging to", "of"),
    P("save &([for] <trait>)", "except"),
    P("without regard (to|for)", "regardless of"),
    P(
        "{<value>|<kind>} (ones|one) &(<pause>|below|above|under|over|<be>)",
        "$1 cards",
        unless="<trait> <trait>",
    ),
    P("[a] single digit (<attribute>|<card>)", "cards from 1 to 9"),
    P("{<be>} one of :", "$1"),
    P("{(multiple|multiples) of <number> (or|and)} of", "$1"),
    P("{divisible by <number> or} by", "$1"),
    P("that (divide|divides) [evenly] by", "divisible by"),
    P("{but (not|never)|or} in both", "$1 both"),
    P(
        "{as|than|from} {<attribute>} [played] {<number> (cards|places|positions) (back|earlier)}",
        "$1 the card $3",
    ),
    P("triangular [@number] [<attribute>] {<open> <phrase> <close>}", "$1"),
    P("(honours|honors|extremes|extreme <attribute>) {[only]} {<open> <phrase> <close>}", "$1 $2"),
    P("{<up>|<down>|more} then &(<rank>|<last>|<attribute>)", "$1 than"),
    P("nonface|nonfaces", "non-face"),
    P("nonprime|nonprimes", "non-prime"),
    P("slot &(<digits>|<on track>)|{its|card} (place|index) &(<on track>)", "$1 position"),
    P("slots", "positions"),
    P("{two|three|any|of|between} successive &(cards|<attribute>)", "$1 consecutive"),
    P("(successive|neighbour|neighbor) &(cards|<attribute> (are|<must>))", "consecutive"),
    P("(medium|mid|middling) &(<open>|cards|<attribute>|is|means|=|,)", "middle"),
    P("(agree|agrees) with", "match"),
    P("inferior to", "lower than"),
    P("superior to", "higher than"),
    P("outranked|exceeded", "was higher than"),
    P("(advance|advances|climb|climbs|grow|grows) &(by)", "increases"),
    P("(drop|drops|fall|falls) &(by)", "decreases"),
    P("{stay|stays|remain|remains} (level|equal|constant|unchanged)", "$1 the same"),
    P("(stay|stays|remain|remains) &(<kind>|<value>|below|above|under|within|between|at or)", "be"),
    P("(fall|falls|come|comes) &([strictly] between|in same|within|in range|outside)", "be"),
    P("(come|comes) from &(a|an|same|other|different|one)", "be"),
    P("{(position|positions) [<phrase>] <must> [not]} (hold|contain|carry|bear) &(a|an|<trait>)", "$1 be"),
    P("{positions [<on track>]} (are (occupied|filled) by|accept|take|require|get)", "$1 must be"),
    P("(demand|demands|forces|force) &(a|an|<trait>|same)", "calls for"),
    P("(answered|covered|succeeded|topped) (with|by)", "followed by"),
    P("(turns|turn) down", "reject"),
    P("(get|gets) &(<good>|<bad>)", "are"),
    P("(go|goes) (to|on|in) (sideline|side main track|error main track)", "are rejected"),
    P("(count|counts) as &(<good>|<bad>)", "are"),
    P("welcome|admitted|admissible|eligible", "allowed"),
    P("unconstrained|arbitrary|exempt", "free"),
    P("{card|it} (fits|succeeds|passes|qualifies|works|counts) &(if|when|only|iff)", "$1 is accepted"),
    P("will do <pause>", "is allowed"),
    P("{(anything|everything) else} (goes|is|are) <end>", "$1 is allowed"),
    P("(anything|everything) goes &(except|but)", "anything"),
    P(
        "{rest|others|<trait> [cards]} (are|is) not <end>",
        "$1 are not allowed",
        beside="<good>",
        unless=_NOT_JUST_ALLOWED,
    ),
    P("are <good> cards <end>", "are allowed"),
    P("{<be>} unlimited", "$1 allowed"),
    P("never (are|is) <end>", "are never allowed", beside="<good>", unless=_NOT_JUST_ALLOWED),
    P("(what|whatever|anything|any card) you (like|want|wish|please)", "any card"),
    P("something (that is|which is)", "a card that is"),
    P("something &(<up>|<down>|<value>|<kind>|of|from|with|above|below)", "a card that is"),
    P(
        "{play|by|with|or|,|is|be|than} one &(of [any] (same|equal|different|other|opposite|<up>|<down>)"
        "|that|whose|with|played)",
        "$1 a card",
    ),
    P("ones &(of|that|with|in between)", "cards"),
    P("(serve|serves|be used|act) as", "be"),
    P("those &(of|on)", "that"),
    P("{<be>} (showing|present|visible) (on|in|among)", "$1 seen in"),
    P(
        f"{{<clause>}} {_OTHER} (plays|play|combination|combinations) [are all] {_SAID_OF}",
        "$1 all other cards",
    ),
    P(
        "{<text> [only|accept|accepts|reject|rejects] {<cards>} <anything> <clause>} [cards of]"
        f" {_OTHER} {{<attribute>}} [are all] {_SAID_OF}",
        "$1 all other cards",
        ("fact", "the $3 is $2"),
    ),
    P(
        "{after|following|on|reject|accept|rejects|accepts} [all|any] (other|remaining) [<number>] @suit",
        "$1 all other cards",
    ),
    P("(rest|remainder) of (deck|pack)", "rest"),
    P("{<card>} in (deck|pack)", "$1"),
    P(
        "(looped|looping|in a loop|again and again|[and] round again|which [then] repeats|repeatedly)"
        " <pause>",
        "repeating",
    ),
    P(
        "{repeats|repeated|repeating} [that pattern] (indefinitely|forever|throughout|all way along"
        "|like this)",
        "$1",
    ),
    P(
        "[,] [and] [then] (keep (repeating|going|switching like that) [(this|that) [pattern|order]]"
        "|continue thus|(begin|begins) again|repeated) <end>",
        ", repeating",
    ),
    P("<stop> [then] repeat <end>", ", repeating"),
    P(
        "[,|;] [and] [then] [this] (it|pattern|sequence|cycle [of <number>]|order) (repeats|restarts|starts"
        " (over|again)) [from (start|beginning) [<on track>]] <end>",
        ", repeating",
    ),
    P("motif|template", "pattern"),
    P("{@suit|@colour} (turn|go round|loop) &(in)", "$1 cycle"),
    P("{, then <trait>} again <end>", "$1, and so on"),
    P("[a] two digit {<attribute>}", "a $1 from 10 to 99"),
    P("(both (ends|endpoints|bounds)|endpoints|ends|bounds) (included|inclusive)", "inclusive"),
    P("on division by", "when divided by"),
    P("(leave|leaves) &(same|a different)", "have"),
    P("with no &(<cards> (<good>|<end>))", "and no"),
    P("{no <cards>} <good> <end>", "$1"),
    P("{<cards>} {<be>} {<good>} (too|as well) <end>", "$1 $2 also $3"),
    P("it is (obligatory|mandatory|required|necessary) to &(play|put|place)"),
    P("it is (<bad>|not <good>|not possible) to &(play|put|place)", "never"),
]
