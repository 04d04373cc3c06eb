"""The named patterns that paraphrases use. A plain word never matches a word of the deck."""

from tableside.referee.english.notation import Notation

_NUMBER_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|twenty|zero"

_CLASSES = {
    "sentence": "<(BEGIN|.|;|:)",
    "text": "<(BEGIN)",
    "clause": r"<(BEGIN|.|;|:|,|\(|and|but)",
    "end": r"&(END|.|;|\))",
    "pause": r"&(END|.|;|:|,|\))",
    "stop": ".|;",
    "open": r"\(",
    "close": r"\)",
    "word": r"!(.|;|:|,|\(|\)) _",
    "words": "(<word>)+?",
    "phrase": r"(<word>|,|\( (!(\(|\)) _)+ \))+?",
    "anything": "|(_)+?",
    "value": "VALUE",
    "attribute": "ATTRIBUTE",
    "label": "LABEL",
    "digits": "DIGITS",
    "nth": "NTH",
    "letters": "LETTERS",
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
NOTATION = Notation(_CLASSES)
