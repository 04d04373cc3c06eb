"""The English that does not depend on the deck, from data/lexicon.yaml and data/cues.yaml."""

from tableside.games.solver.referee.english.patterns.data_files import Entry, load
from tableside.games.solver.referee.english.patterns.notation import phrases

_NUMERALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_TENS = "thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "second third fourth fifth sixth seventh eighth ninth tenth"

Keyword = tuple[str, bool | int | str | None, frozenset[str]]
"""A token's kind, value and marks."""


class Phrases(Entry, frozen=True):
    kind: str
    value: bool | int | str | None = None
    marks: str = ""
    like: str = ""


ENTRIES = load("lexicon", Phrases)
CUES = load("cues", Phrases)


def _spelled_out() -> dict[tuple[str, ...], Keyword]:
    found: dict[tuple[str, ...], Keyword] = {
        phrase: (entry.kind, entry.value, frozenset(entry.marks.split()))
        for entry in ENTRIES
        for phrase in phrases(entry.match.node)
    }
    for number, word in enumerate(_NUMERALS.split()):
        marks = frozenset({word} & {"one"})
        found[word,] = ("NUM", number, marks)
        found["sixes" if word == "six" else word + "s",] = ("NUM", number, marks | {"plural"})
    for tens, word in enumerate(_TENS.split(), start=3):
        found[word,] = ("NUM", 10 * tens, frozenset())
    for number, word in enumerate(_ORDINALS.split(), start=2):
        found[word,] = ("NTH", number, frozenset())
    return found


LEXICON = _spelled_out()
LONGEST_PHRASE = max(map(len, LEXICON))
SYNONYMS = {word: entry.like for entry in ENTRIES if entry.like for (word,) in phrases(entry.match.node)}
