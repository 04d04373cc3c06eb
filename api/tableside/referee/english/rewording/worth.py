"""Remarks on what cards are worth. Values are the deck's, so these are checked and taken out."""

from tableside.referee.english.rewording.draft import ClaimKind
from tableside.referee.english.rewording.paraphrase import Paraphrase as P

_IS = "[always] (=|is|are|be|being|as|(count|counts|counted|counting|ranking|@rank|treated) [as]|<be> worth)"
_WORTH = "<label> = (<number>|low|high)"
_WORTHS = f"{_WORTH} [([,] [and] {_WORTH})+]"
_GOES_ON = "&(<pause>|and|but)"
_FACES = "(@face cards|<label> , <label> [,] [and] <label>)"
_CHECKED: tuple[ClaimKind, str] = ("worth", "any card ($2)")

PARAPHRASES = [
    P(f"{{<label>}} {{{_IS} <number>}} <open> {{<kind>}} <close>", "$1 $2", ("fact", "($1) and ($3)")),
    P("{<open>|<sentence>|,} (count|counting|treat|treating|with|where) &(<label> (<number>|as|=))", "$1"),
    P("<open> {<label>} {<digits>} &(, <label> <digits>)", "($1 = $2"),
    P(
        f"{{<open>|<sentence>|,}} [with|where] {{<label>}} ({_IS} [always]|&(low|high)) {{<number>|low"
        f"|high}} [only] {_GOES_ON}",
        "$1 $2 = $3",
    ),
    P(f"{{<open>|<sentence>|,}} [with] {{<label>}} [{_IS}] [always] lowest {_GOES_ON}", "$1 $2 = low"),
    P(
        f"{{{_WORTH} [,] [and]}} {{<label>}} !(=) [{_IS}] {{<number>|low|high}} {_GOES_ON}",
        "$1 $2 = $3",
        rounds=3,
    ),
    P(f"{{{_WORTH} [,] [and]}} {{<label>}} [{_IS}] highest {_GOES_ON}", "$1 $2 = high"),
    P("{<digits>} = {<label>}", "$2 = $1"),
    P(
        f"(<open>|<stop>) [but] {{{_FACES}}} (count [as]|are) 11 , 12 [,] [and] 13 [respectively] (<close>"
        "|<end>)",
        "",
        ("fact", "(face cards ($1)) and (face cards (11, 12, 13))"),
    ),
    P(f"{{<word>|<stop>}} <open> [<attribute> (are|:)] {{{_WORTHS}}} <close>", "$1", _CHECKED),
    P(f"{{<open>}} {{{_WORTHS}}} (,|;) !(<rank>)", "$1", _CHECKED),
    P(f"{{<word>|<close>}} (,|<stop>) {{{_WORTHS}}} &(END|<stop>)", "$1", _CHECKED),
    P(f"{{<text>}} {{{_WORTHS}}} (,|<stop>) !(<label> =)", "", _CHECKED),
]
