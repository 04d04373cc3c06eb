"""The English that does not depend on the deck: many phrases for each kind of token.

In a phrase, (a|b) is a choice and [a] is optional. "The" is never written.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

_TRACK = "([main] (track|line|row|pile)|mainline|sequence|table|layout|chain)"
_PLAYED = "(played|accepted|placed|laid|correct|valid|legal)"
_LAST = "(last|previous|prev|preceding|prior|latest|most recent|top)"
_UP = "(increase|increases)"
_DOWN = "(decrease|decreases)"
_GOES = "[goes|going|went|count|counts|move|moves]"
_HOW = "[legally|correctly|successfully|validly]"
_MORE = "(higher|greater|larger|bigger|more|above|over)"
_LESS = "(lower|less|smaller|fewer|lesser|below|under)"
_EQUAL = "(equal|equals|same)"
_GOOD = "(accepted|allowed|valid|legal|playable|permitted|acceptable|correct|ok|okay|fine|good)"
_WRAP = "(wrap|wraps|wrapping|wrapped|wraparound|loop|loops|looping) [back] [around|round]"

# Kind, value, marks and phrases.
_TABLE: list[tuple[str, Any, str, str]] = [
    ("COMMA", None, "", ","),
    ("STOP", None, "", ".|;|!|?|\n|•"),
    ("COLON", None, "", ":"),
    ("ARROW", None, "", "->|-->|=>|→|⇒|➔|➜|⟶"),
    ("ETC", None, "", "...|..|....|…|etc|etc.|[and] so (on|forth)"),
    ("DASH", None, "", "-"),
    ("AND", None, "", "and|&|&&|as well as|and also|∧"),
    ("OR", None, "", "or|/|and / or|∨"),
    ("NOR", None, "", "nor"),
    ("BUT", None, "", "but|whereas|however"),
    ("EXCEPT", None, "", "except [for]|excluding|other than|apart from|with exception of|besides"),
    ("XOR", None, "", "[but|and] (not|never) both"),
    ("IF", None, "", "if|when|whenever|in case"),
    ("ONLYIF", None, "", "[but] only (if|when)"),
    ("IFF", None, "", "if and only if|iff|exactly when"),
    ("IFF", None, "loose", "(as|so) long as|provided [that]"),
    ("UNLESS", None, "", "unless|except (if|when)"),
    ("THEN", None, "", "then|and then"),
    ("LATER", None, "", "after that|afterwards|thereafter|from then on|subsequently"),
    ("OTHERWISE", None, "", "otherwise|else|or else|in (all|any) other (cases|case)"),
    ("OTHERWISE", None, "exception", "in which case"),
    ("REST", None, "", "[all|any|every] other (card|cards|position|positions)|[all] others|rest [of cards]"),
    ("REST", None, "", "(everything|anything) else|[all] remaining cards"),
    ("VICEVERSA", None, "", "[and] vice versa|and other way (round|around)"),
    ("AFTER", None, "", "[straight|directly|immediately|right] after|following|on top of"),
    ("FOLLOW", None, "", "[directly|immediately] (follow|follows)|(come|comes) [directly|right] after"),
    ("FOLLOWED", None, "", "[directly|immediately] followed (by|with)"),
    ("START", None, "", f"(start|starts|begin|begins|open|opens) [{_TRACK}|game|round] [with|on|at|from]"),
    ("START", None, "", "(starting|beginning|opening) (with|on|at|from)|(go|come|be played) first"),
    ("START", None, "empty", f"(if|when) (there is no (previous|last) card|{_TRACK} is empty)"),
    # Verbs. A run of them becomes one token.
    ("VERB", None, "", "is|are|be|was|were|has|have|had|being|been|lies|lie|shows|show"),
    ("VERB", None, "", "(belong|belongs) to|(is|was|be) among cards"),
    ("VERB", None, "modal must", "must|should|shall|will|(has|have|need|needs|got|ought|required) to"),
    ("VERB", None, "modal must", "need|needs|requires|require"),
    ("VERB", None, "modal", "do|does|did"),
    ("VERB", None, "modal may", "may|can|could|(is|are) (allowed|permitted) to"),
    ("VERB", None, "modal may not", "(is|are) not (allowed|permitted) to"),
    ("VERB", None, "play", "play|plays|place|put [down]|lay [down]|use|go"),
    ("VERB", None, "play accept", "[dealer|master|rule] (accept|accepts|allow|allows)"),
    ("VERB", None, "play not", "[dealer|master|rule] (reject|rejects|forbid|refuse|avoid|exclude)"),
    ("VERB", None, "not", "not"),
    ("VERB", None, "not no", "no|never|neither|without"),
    ("VERB", None, "always", "always"),
    ("YOU", None, "", "you|player|players"),
    ("THERE", None, "", "there"),
    ("ALSO", None, "", "also"),
    ("NOTHING", None, "", "nothing|none"),
    ("NON", None, "", "non"),
    ("ONLY", None, "", "only|just|exclusively|solely|nothing but"),
    ("EITHER", None, "", "either"),
    ("BOTH", None, "", "both [of]"),
    ("ANY", None, "", "any [of|one of]"),
    ("EACH", None, "", "(each|every|all) [of]"),
    ("PER", None, "", "per"),
    ("ANYTHING", None, "", "anything [goes]|everything|whatever|no (restriction|restrictions|constraint)"),
    ("GOOD", True, "", f"{_GOOD}|unrestricted|free|works|work"),
    ("GOOD", True, "always", "wild"),
    ("GOOD", False, "", "rejected|forbidden|banned|illegal|invalid|wrong|incorrect|bad|out|excluded"),
    ("GOOD", False, "", "prohibited|disallowed|refused|unplayable"),
    ("PLAYED", None, "", "played|placed|laid [down]|added"),
    ("REQUIRED", None, "", "(is|are) (required|needed)"),
    # Small words that join.
    ("THAT", None, "", "that|which|whose|where|having"),
    ("RANKED", None, "", "ranked|numbered|valued"),
    ("WITH", None, "", "with"),
    ("OF", None, "", "of"),
    ("IN", None, "", "in|at|for|among"),
    ("IN", None, "on", "on|onto"),
    ("TO", None, "", "to"),
    ("THAN", None, "", "than|as|(compared|relative) (to|with)|(in comparison|with respect) to|versus|vs"),
    ("FROM", None, "", "from"),
    ("THROUGH", None, "", "through|thru|up to|up through"),
    ("BETWEEN", None, "", "between|[in|within] range [of|from]"),
    ("BETWEEN", None, "strictly", "strictly between"),
    ("INCLUSIVE", None, "", "inclusive|inclusively|both included"),
    ("BY", None, "", "by|in steps of"),
    ("FILLER", None, "", "strictly|exactly|precisely|simply|numerically|please|itself|evenly"),
    ("LEADIN", None, "", "[my|secret|hidden] (rule|guess) (:|is [that|:])|is (it|rule)"),
    ("LEADIN", None, "", "i (think|guess) [rule is|it is|its]"),
    # Cards.
    ("ARTICLE", None, "", "a|an"),
    ("CARD", None, "", "card|another [card]"),
    ("CARD", None, "plural", "cards"),
    ("IT", None, "", "it|they|them"),
    ("ITS", None, "", "its|their"),
    ("THIS", None, "", "this|current|new|your|candidate|newly played|incoming"),
    ("THIS", None, "", "card (being played|to be played|you play)"),
    ("THIS", None, "next", "next|subsequent|successive|following card"),
    ("LAST", 1, "", f"[immediately] {_LAST} {_HOW} [{_PLAYED}]"),
    ("LAST", 1, "", f"[card] (most recently|previously|just|last) {_HOW} {_PLAYED}"),
    ("LAST", 1, "", "card played last|that card"),
    ("LAST", 2, "", f"(second|2nd) ([to|from] last|previous|most recent) [{_PLAYED}]"),
    ("LAST", 2, "", f"(next to last|penultimate) [{_PLAYED}]|last but one|last card but one"),
    ("LAST", 3, "", f"(third|3rd) ([to|from] last|previous|most recent) [{_PLAYED}]"),
    ("PREDECESSOR", None, "", "[its] predecessor|(card|one) (preceding|that precedes|that preceded) it"),
    ("PREDECESSOR", None, "", "(card|one) (it follows|it is played on|on its left|to its left)"),
    ("BACK", None, "", "back|ago"),
    ("BEFORE", None, "", "[just|immediately|directly|right] before|earlier|(that came|which came) before"),
    ("PLACES", None, "", "places|turns|turn|steps|step|plays|points|point|spots|moves"),
    ("FIRST", None, "", "[very] first|1st|starting|starter|opening|initial"),
    ("NEIGHBOURS", None, "", "consecutive|adjacent|neighbouring|neighboring"),
    ("INROW", None, "", "in a row|in succession|consecutively|back to back|running|next to each other"),
    ("EACHTIME", None, "", "[with|on|at] (each|every) (time|turn|step|play)"),
    ("EACHTIME", None, "", "(with|on) (each|every) [new] card|from (one card to next|card to card)"),
    ("POSITION", None, "", "position [number]"),
    ("POSITION", None, "plural", "positions"),
    ("ONTRACK", None, "", f"(on|in|of|to|onto) {_TRACK}"),
    ("SOFAR", None, "", "so far|already|yet|previously|until now|up to now|ever"),
    ("SEEN", None, "", "seen|used|appeared|appear|appears|occurred|occur|occurs|present"),
    ("TIMES", None, "", "times|*|×|multiplied by"),
    ("TWICE", 1, "", "once"),
    ("TWICE", 2, "", "twice"),
    ("TWICE", 3, "", "thrice"),
    # Comparing.
    ("SAME", None, "", "same|identical|matching|match|matches|share|shares|sharing|matched|unchanged"),
    ("SAME", None, "verb", "(keep|keeps|stay|stays|remain|remains) [same]"),
    ("EQUAL", None, "", "equal|equals|=|=="),
    ("DIFFERENT", None, "", "different|differ|differs|differing|unlike"),
    ("DIFFERENT", None, "sign", "!=|≠|unequal"),
    ("DIFFERENT", None, "two", "opposite|other"),
    ("DIFFERENT", None, "verb", "change|changes|changing|switch|switches|switching|swap|changed"),
    ("ALTERNATE", None, "", "alternate|alternates|alternating|alternately|alternation of|take turns"),
    ("CMP", ">", "", f"{_MORE}|exceed|exceeds|exceeding|outrank|outranks|beat|beats"),
    ("CMP", "<", "", _LESS),
    ("CMP", ">", "sign", ">"),
    ("CMP", "<", "sign", "<"),
    ("CMP", ">=", "", ">=|≥|at least|minimum [of]|min"),
    ("CMP", ">=", "", f"{_MORE} [than] or {_EQUAL}|{_EQUAL} [to|as] or {_MORE}"),
    ("CMP", "<=", "", "<=|=<|≤|at most|maximum [of]|max"),
    ("CMP", "<=", "", f"{_LESS} [than] or {_EQUAL}|{_EQUAL} [to|as] or {_LESS}"),
    ("CMP", ">=", "", "at least as (high|large|big|great)|at or above"),
    ("CMP", "<=", "", "at most as (high|large|big|great)|at least as (low|small)|at or below"),
    ("CMP", "<>", "", f"{_MORE} [than] (or|/) {_LESS}|{_LESS} [than] (or|/) {_MORE}"),
    ("CMP", "<>", "", f"{_GOES} (up (or|/) down|down or up)|{_UP} or {_DOWN}"),
    ("CMP", ">", "verb", f"{_GOES} up|upward|upwards|ascend|ascends|rise|rises"),
    ("CMP", ">", "verb", f"{_UP}|increased|[in] [strictly] (increasing|ascending|rising) [order]"),
    ("CMP", "<", "verb", f"{_GOES} down|downward|downwards|descend|descends"),
    ("CMP", "<", "verb", f"{_DOWN}|decreased|[in] [strictly] (decreasing|descending|falling) [order]"),
    ("CMP", ">=", "verb", "[in] (non decreasing|nondecreasing) [order]"),
    ("CMP", "<=", "verb", "[in] (non increasing|nonincreasing) [order]"),
    ("ONWARDS", None, "", "onwards|onward"),
    ("WITHIN", None, "", "within [+/-|±|plus or minus]"),
    ("PLUSMINUS", None, "", "+/-|±|plus or minus"),
    ("AWAY", None, "", "away|apart"),
    ("EITHERWAY", None, "", "in either direction|either (way|direction)|in absolute value"),
    ("WRAP", True, "", f"[with|and] [it|they] {_WRAP} [[is] allowed]|cyclically|circular|circularly"),
    ("WRAP", True, "", "(turn|turns|turning|go|going) [around|round] corner|(around|round) corner"),
    ("WRAP", False, "", f"([with] no|without|not) {_WRAP} [allowed]|(do|does) not {_WRAP}"),
    # Arithmetic.
    ("KIND", "even", "", "even [numbered|valued|ranked]"),
    ("KIND", "odd", "", "(odd|uneven) [numbered|valued|ranked]"),
    ("KIND", "prime", "", "prime [numbered|valued|ranked]"),
    ("KIND", "composite", "", "composite"),
    ("KIND", "square", "", "perfect square|square"),
    ("KIND", "fibonacci", "", "fibonacci|in fibonacci sequence"),
    ("KIND", "power", "", "power of (2|two)"),
    ("KIND", "even", "plural", "evens"),
    ("KIND", "odd", "plural", "odds"),
    ("KIND", "prime", "plural", "primes"),
    ("KIND", "square", "plural", "[perfect] squares"),
    ("KIND", "power", "plural", "powers of (2|two)"),
    ("VAGUE", "low", "", "low|small"),
    ("VAGUE", "high", "", "high|big|large"),
    ("VAGUE", "number", "plural", "(pip|spot|numeric|numbered) cards"),
    ("VAGUE", "number", "", "(pip|spot|numeric|numbered) card"),
    ("MULTIPLE", None, "", "multiple of|divisible by"),
    ("MULTIPLE", None, "plural", "multiples of"),
    ("DIVISOR", None, "", "(divisor|factor|divisors|factors) of|(divides|divide) [into]"),
    ("RELATED", None, "", "multiple or [a] (divisor|factor) of|(divisor|factor) or [a] multiple of"),
    ("PLUS", None, "", "+|plus|added to"),
    ("MINUS", None, "", "minus"),
    ("MOD", None, "", "mod|modulo|%"),
    ("REMAINDER", None, "", "[leaves|leave|leaving|gives|give] [a] remainder [of]"),
    ("DIVIDED", None, "", "[when] divided by"),
    ("FOLD", "+", "", "sum|total"),
    ("FOLD", "*", "", "product"),
    ("FOLD", "gap", "", "[absolute] (difference|gap|distance)"),
    ("ADDUP", None, "", "(add|adds|sum|sums) [up] to"),
    ("RUNNING", None, "", "(running|cumulative) (total|sum)"),
    ("INCLUDING", None, "", "(including|counting) (this|new|current) (card|one)"),
    ("COUNT", None, "", "count of"),
    # Patterns.
    ("REPEAT", None, "", "repeat|repeats|repeating|repeated|reuse|reused|over and over"),
    ("ORDER", None, "", "sequence|order"),
    ("ORDER", None, "pattern", "pattern"),
    ("ORDER", None, "cycle", "cycle|cycles|cycling|cyclic|rotate|rotates|rotating|rotation"),
    ("GOES", None, "", "goes|come|comes|run|runs|proceed|proceeds"),
    ("BACKTO", None, "", "[and] [then] back to"),
    ("RUNS", 2, "", "in (pairs|twos|doubles)"),
    ("RUNS", 3, "", "in (threes|triples|triplets)"),
    ("RUNSOF", None, "", "in (groups|runs|blocks|sets) of"),
    # Remarks that say what the referee does anyway.
    ("REMARK", None, "", "if (there is one|any|it exists|one exists)|from (start|beginning)"),
    ("LEADIN", None, "start", "to start ,"),
    ("ANYWHERE", None, "", "(starting|beginning) anywhere"),
    ("REMARK", None, "", "only some cards may start"),
    ("REMARK", None, "", "1 (indexed|based)|(counting|counted) from (1|one)|first card is position 1"),
    ("REGARDLESS", None, "", "(regardless|irrespective|independent) of|no matter|ignoring"),
    ("IRRELEVANT", None, "", "(does|do) not matter|(is|are) (irrelevant|ignored)"),
    ("COUNTS", None, "", "(counts|count|counted|counting|treated) as|is worth"),
    ("OPEN", None, "", "(|{"),
    ("CLOSE", None, "", ")|}"),
    ("THATIS", None, "", "i.e.|i.e|ie|meaning|namely"),
    ("EXAMPLE", None, "", "e.g.|e.g|eg|for example|such as|like"),
]  # fmt: skip

NUMERALS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
]
ORDINALS = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]

Meaning = tuple[str, Any, frozenset[str]]


@cache
def phrase_book() -> dict[tuple[str, ...], Meaning]:
    book: dict[tuple[str, ...], Meaning] = {("||",): ("OR", None, frozenset())}
    for kind, value, marks, pattern in _TABLE:
        literal = kind in ("OPEN", "CLOSE")
        phrases = (
            pattern.split("|") if literal else _choices(iter(re.findall(r"[][()|]|[^][()| ]+", pattern)))
        )
        for phrase in phrases:
            book[tuple(filter(None, phrase.split(" ")))] = (kind, value, frozenset(marks.split()))
    for number, word in enumerate(NUMERALS):
        book[(word,)] = ("NUM", number, frozenset({word} & {"one"}))
        book[("sixes" if word == "six" else word + "s",)] = ("NUM", number, frozenset({"plural"}))
    book["ones",] = ("NUM", 1, frozenset({"one", "plural"}))
    for number, word in enumerate(ORDINALS, start=2):
        book[(word,)] = ("NTH", number, frozenset())
    return book


def _choices(pattern: Iterator[str]) -> list[str]:
    """Every phrase up to the closing bracket."""
    finished: list[str] = []
    growing = [""]
    for piece in pattern:
        if piece in ")]":
            break
        if piece == "|":
            finished, growing = finished + growing, [""]
        else:
            endings = [piece] if piece not in "([" else _choices(pattern) + [""] * (piece == "[")
            growing = [f"{start} {ending}" for start in growing for ending in endings]
    return finished + growing
