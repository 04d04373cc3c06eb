"""The notation in which a paraphrase says what it is about.

    (a|b)  a choice            {a}    words to keep, as $1, $2, …     &(a) !(a)  what does or does not follow
    [a]    optional            (a)+   one or more                     @suit      this word of the deck
    <a>    a class, as below

"The" is never written. A plain word never matches a word of the deck, so a deck may use any of them.
"""

import re
from collections.abc import Iterator
from functools import cache

_MANY = 30
_NUMBER_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|twenty|zero"

# A text is matched as its words, each with a space after it, between two ¶.
_EXPRESSIONS = {
    "sentence": r"(?<=[¶.;:] )",
    "text": r"(?<=¶ )",
    "clause": r"(?:(?<=[¶.;:,(] )|(?<= and )|(?<= but ))",
    "end": r"(?=[¶.;)] )",
    "pause": r"(?=[¶.;:,)] )",
    "stop": r"[.;] ",
    "open": r"\( ",
    "close": r"\) ",
    "word": r"(?:(?![¶.;:,()] )\S+ )",
    "words": rf"(?:(?![¶.;:,()] )\S+ ){{1,{_MANY}}}?",
    "phrase": rf"(?:(?![¶.;:()] )\S+ |\( (?:(?![¶()] )\S+ ){{1,{_MANY}}}\) ){{1,{2 * _MANY}}}?",
    "anything": r"(?:(?!¶ )\S+ ){0,80}?",
    "value": r"value§\S+ ",
    "attribute": r"attribute§\S+ ",
    "label": r"label§\S+ ",
    "digits": r"[0-9]+ ",
    "nth": r"[0-9]+(?:st|nd|rd|th) ",
    "rest": r"(?:(?!¶ )\S+ )+",
    "letters": r"[rb]+ ",
}
_CLASSES = {
    "number": f"<digits>|{_NUMBER_WORDS}",
    "rank": "<number>|<label>|twos|threes|fours|fives|sixes|sevens|eights|nines|tens",
    "kind": "even|odd|prime|composite|evens|odds|primes",
    "vague": "low|high|small|big|middle",
    "card": "card|cards",
    "trait": "<value>|<kind>|<rank>|<vague>|non",
    "cards": "[a|an|any] <trait> [(<trait>|or|and|, or|, <trait>|to|through|numbered|ranked|a|an)+] [<card>]",
    "be": "is|are|was|were|be",
    "must": "must|should|shall|(has|have|had|needs|need) to",
    "may": "may|can|could",
    "good": "accepted|allowed|valid|legal|playable|permitted|acceptable|correct|ok|okay|fine|good|right",
    "bad": "rejected|forbidden|illegal|invalid|wrong|incorrect|banned",
    "track": "main track",
    "on track": "(on|in|of) <track>",
    "last": "last card|card before it|[its] predecessor",
    "earlier": "<back>|first card",
    "this": "(this|new|your|current|next|played|candidate) card|card [played|being played|you play]"
    "|candidate",
    "back": "<last>|card [played|accepted] <number> [cards|places|positions|plays|steps|turns]"
    " (back|ago|earlier|before [it])|(second|third|next) [to] last card|card before <last>",
    "same": "same|equal",
    "up": "higher|greater|larger|bigger",
    "down": "lower|less|smaller",
}
_SYMBOL = re.compile(r"<[a-z ]+>|[&!]?\(|\)\+?|[][{}|]|[^][(){}| ]+")
_SYNTAX = {
    "(": "(?:", "[": "(?:", "{": "(", "&(": "(?=", "!(": "(?!", "|": "|",
    ")": ")", "]": ")?", "}": ")", ")+": f"){{1,{_MANY}}}",
}  # fmt: skip


def expression(pattern: str) -> str:
    return "".join(map(_translated, _SYMBOL.findall(pattern)))


@cache
def needs(pattern: str) -> list[set[str]]:
    """Sets of words. A text can only match if it has a word from each."""
    return _needs(iter(_SYMBOL.findall(pattern)))


def _needs(symbols: Iterator[str]) -> list[set[str]]:
    """Reads up to the closing bracket."""
    choices: list[list[set[str]]] = [[]]
    for symbol in symbols:
        if symbol in (")", ")+", "]", "}"):
            break
        if symbol == "|":
            choices.append([])
        elif symbol in _SYNTAX:
            inner = _needs(symbols)
            choices[-1] += [] if symbol in ("[", "!(") else inner
        elif not re.fullmatch("<[a-z ]+>|@.+", symbol):
            choices[-1].append({symbol})
        elif symbol[1:-1] in _CLASSES:
            choices[-1] += needs(_CLASSES[symbol[1:-1]])
    if len(choices) == 1 or not all(choices):
        return min(choices, key=len)
    return [set().union(*(min(choice, key=len) for choice in choices))]


def _translated(symbol: str) -> str:
    if symbol in _SYNTAX:
        return _SYNTAX[symbol]
    if re.fullmatch("<[a-z ]+>", symbol):
        name = symbol[1:-1]
        return f"(?:{_EXPRESSIONS.get(name) or expression(_CLASSES[name])})"
    if symbol[0] == "@":
        return rf"[a-z]+§{symbol[1:].replace('colour', 'colou?r')}s? "
    return re.escape(symbol) + " "
