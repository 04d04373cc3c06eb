"""Splits a text into words, numbers and marks. Letter case and accents make no difference."""

import re
import unicodedata
from typing import NamedTuple

_ACCENTS = re.compile("[\u0300-\u036f\ufe0e\ufe0f]")
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff\ufe0e\ufe0f])"
_TOKEN = re.compile(
    r'(?P<quoted>"(?:[^"]|"")+"|\[(?:[^][]|]])+]|“[^“”]+”|„[^„“]+“|«[^«»]+»)'
    rf"|(?P<joiner>(?<={_LETTER})-(?={_LETTER}{{2}})|(?<={_LETTER}{{2}})-(?={_LETTER})|['’`´_\"“”„«»])"
    rf"|\d+[A-Z]\b|\d+|{_LETTER}+|[<>!=]=|[-=]+>|&&|\|\||!(?=\w)|[.!?…]+|\S[\ufe0e\ufe0f]?|\n"
)
_SAME_MARK = {"≤": "<=", "≥": ">=", "≠": "!=", "==": "=", "–": "-", "—": "-", "−": "-", "×": "*", "\n": ";"}
_SAME_MARK |= (
    dict.fromkeys(("→", "=>", "-->", "⇒"), "->") | dict.fromkeys("[{", "(") | dict.fromkeys("]}", ")")
)
PAUSES = frozenset(".,;:()")


class Token(NamedTuple):
    """`word` is folded. A quoted token's `word` is all that stands between its marks, as it was typed."""

    word: str
    start: int
    end: int
    quoted: bool = False


def folded(word: str) -> str:
    if word.isascii():
        return word.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", word.casefold())).replace("œ", "oe")


def tokens_of(text: str, offset: int = 0) -> list[Token]:
    found = []
    for match in _TOKEN.finditer(text):
        word, start, end = match[0], offset + match.start(), offset + match.end()
        if match["quoted"]:
            found.append(Token(word[1:-1].replace(word[-1] * 2, word[-1]), start, end, quoted=True))
        elif not match["joiner"]:
            stop = word[0] in ".?…" or (
                word[0] == "!" and word != "!=" and not text[match.end() :][:1].isalnum()
            )
            found.append(Token("." if stop else _SAME_MARK.get(word) or folded(word), start, end))
    return found


def words_of(text: str) -> tuple[str, ...]:
    """The folded words, whether they are quoted or not."""
    return tuple(
        word for one in tokens_of(text) for word in (words_of(one.word) if one.quoted else (one.word,))
    )
