"""How the cases of a rule are laid out: conditions, exceptions, and the card that they are about."""

import re

from tableside.referee.english.rewording.paraphrase import Paraphrase as P

_DECIDES = "(decides|determines|dictates|selects|picks|sets|controls|governs|imposes)"
_OUTCOME = "[next|required|allowed] [<attribute>|what comes next|card] [of <this>]"
_DECIDER = "([<attribute> of] <back> [<attribute>]|(previous|last) <attribute>)"
_BY_THE_LAST = (
    f"([<attribute> of] <last> [<attribute>]|(previous|last) <attribute>) {_DECIDES} [{_OUTCOME}|constraint]"
)
_LOOKED_AT = "(<back>|(second|next) to last card|last two cards) [<on track>]"
_VERB = (
    "(<be>|<must>|<may>|need|needs|require|requires|go|goes|alternate|alternates|change|changes|take"
    "|calls for)"
)
_BAND = "(<cards>|a <rank>)"

PARAPHRASES = [
    # Which card decides.
    P(f"<text> look at {{{_LOOKED_AT}}} (<stop>|:) if (it|they)", "if $1"),
    P(f"<text> look at {{{_LOOKED_AT}}} (<stop>|:) if their {{<attribute>}} match", "if $1 have the same $2"),
    P(
        "<text> look {<number> cards back} and {play (same|opposite|a different) <attribute>}",
        "$2 as the card $1",
    ),
    P(
        f"<text> ({_OUTCOME} (is (determined|decided|set|dictated) by|depends on)) {{{_DECIDER}}} (:|<stop>)",
        "$1 decides:",
    ),
    P(f"<text> {{{_DECIDER}}} {_DECIDES} {_OUTCOME} (:|<stop>) if it", "if $1"),
    P(
        f"<text> {{{_BY_THE_LAST} (:|<stop>) [<anything> (,|;)]}} [and|while|whereas] {{{_BAND}}}"
        " (->|=|means|gives|requires|calls for|&(<value> <pause>))",
        "$1 after $2, play",
        rounds=8,
    ),
    P(f"<text> {_BY_THE_LAST} (:|<stop>) &(after|if <last>|<words> after)"),
    P("{calls for <cards> (,|;) [and]} {<cards>} for", "$1 $2 calls for", rounds=4),
    P("{calls for <cards>|call for <cards>} next", "$1"),
    P("{<cards>} (force|forces) <this> to", "after $1, this card must"),
    P("[a|an] {<trait>} predecessor (requires|calls for)", "after $1, play"),
    # Conditions.
    P("(if|when) (you|they|it) (do|does|are|is) not [,] <pause>", "otherwise"),
    P("[,] and (if|when) (you|they|it) (do|does|are|is) not [,] &(it|play|you)", "; otherwise"),
    P("{if <last> is not <phrase> ;} if it is ,", "$1 otherwise"),
    P("(if|when) it (was|is) anything else [,]", "otherwise"),
    P("(where|should) &(<last> (is|be)|<attribute> of <last> (is|be)|it is)", "if"),
    P(
        "{<clause> if <words>} &(any <trait>)",
        lambda said: None if re.search(r"\b(?:or|and|not|is|was)$", said) else "$1,",
    ),
    P("{<cards>} goes &(after|on)", "$1"),
    P("[you <must>] follow it with", "play"),
    P(
        "{(followed by|calls for|call for|after) <phrase> (<stop>|,) [and]} (any other card|all other"
        " cards) (<must> be followed by|calls for|call for|by)",
        "$1 otherwise play",
    ),
    P(
        "{<stop>|,} all other cards are <good> only (if|when) (they|it|their) {are|is|have|<attribute>}",
        lambda _, word: (
            "; otherwise the card "
            + ("must be" if word in ("are", "is") else "must have" if word == "have" else "$2")
        ),
    ),
    P("<clause> for {<cards>} [,] &(<attribute> <must>|it <must>)", "if this card is $1,"),
    P("{<good> (if|when|provided that) <words>} , or (if|when|that)", "$1, or"),
    P("<open> (no restriction|anything goes) otherwise <close>", "; otherwise anything"),
    P("{,|;|in which case} {any <attribute>|either <attribute>} is <good> <end>", "$1 play $2"),
    P("(if|when) you play {<cards>} [,] it &(<must> (be|have) !(followed))", "if this card is $1, it"),
    P("<clause> to play {<cards>} [,] you <must>", "if this card is $1, it must"),
    P(
        "<clause> [while] a card of {(same|different|a different|other|opposite) <attribute>"
        " [(as|from|than) <last>]} <must>",
        "if this card is $1, it must",
    ),
    P("{after <cards> (card|<value>)|after (a|an) <value>} &((a|an|any) <trait>)", "$1, play"),
    P("(in|for) (other|all other|any other) (case|cases|situation) [,] [there is]", "otherwise"),
    P(
        "{<text> <words>} [,] or else &(<words> <end>)",
        lambda said: None if " if " in f" {said.lower()} " else "$1, or",
    ),
    # Exceptions.
    P("{unless <words>} (,|;) then", "$1, in which case"),
    P("except [right|just] after {<cards>} , (when|where)", "unless the last card is $1, in which case"),
    P("{are wild} and <may> ((be played|go) (on anything|[at] any time|anywhere)|always be played)", "$1"),
    P(", with {<cards>} wild", ". $1 are wild"),
    P(
        ", but [right|just] after {<cards>} [,] you <must> play",
        ", unless the last card is $1, in which case play",
    ),
    P(", but {(any card|anything) <may> (be played after|follow)}", ". $1"),
    P("once {<cards>} is (reached|played) , {any card <may> be played} [next]", "after $1, $2"),
    P("{<cards>} <may> be played on (anything|any card) <end>", "$1 are always allowed"),
    P(", (except that|and|but) &(<cards> are (wild|always allowed))", "."),
    P(
        f"{{{_VERB} <phrase>}} , while &(<cards> {_VERB}|[<words>] (<must>|<may>|alternates|changes))",
        "$1;",
        unless="(if|when|after) <phrase> , while !(if|when|after)",
    ),
]
