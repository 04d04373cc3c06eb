"""Cuts text into words, numbers, symbols and quoted names."""

import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass

_PIECE = re.compile(
    r"""
    "(?:[^"]|"")+" | \[(?:[^\]]|\]\]){1,200}\]
    | [0-9]+\.[0-9]+ | [0-9]+(?:(?:st|nd|rd|th|s)(?![^\W\d_]))?
    | (?:e\.g|i\.e|etc)\b\.?
    | [^\W\d_]+(?:'[^\W\d_]*)?
    | \#s? | \.\.+ | -+> | =+> | =/= | [<>!=]= | =< | && | \|\| | \+/- | \n | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
_PLAIN = str.maketrans("’‘`´“”–—−‑\ufe0f\ufe0e\u200b\ufeff", "''''\"\"----    ")
_SHORT = {"can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not", "it's": "it is"}
_SHORT |= {"they're": "they are", "that's": "that is", "there's": "there is", "you're": "you are"}
_SHORT |= {f"{word}'s": f"{word} is" for word in ("everything", "anything", "nothing", "what")}
_SHORT |= {f"{verb}nt": f"{verb} not" for verb in ("is", "are", "do", "does", "must", "was", "should")}
_SHORT |= {f"non{word}{ending}": f"non {word}" for word in ("face", "prime") for ending in ("", "s")}


@dataclass(frozen=True)
class Piece:
    word: str
    start: int
    end: int
    marks: frozenset[str]


def pieces(text: str, names: Container[str] = ()) -> list[Piece]:
    """Words are in lower case. "The" and a hyphen inside a word become marks on what follows.

    Quotation marks only count around one of the `names`.
    """

    def name(match: re.Match[str]) -> str:
        return folded(
            match[0][0] + text[match.start() + 1 : match.end() - 1].replace(match[0][-1] * 2, match[0][-1])
        )

    def unquoted(match: re.Match[str]) -> str:
        return match[0].replace('"', " ") if match[0][0] == '"' and name(match) not in names else match[0]

    plain = _PIECE.sub(unquoted, text.translate(_PLAIN))
    found = []
    marks: set[str] = set()
    for match in _PIECE.finditer(plain):
        start, end = match.span()
        word = folded(match[0])
        if word[0] in '"[' and len(word) > 2:
            found.append(Piece(name(match), start, end, frozenset({*marks, "quoted"})))
        elif word == "the" or (
            word == "-" and plain[start - 1 : start].isalnum() and plain[end:][:1].isalnum()
        ):
            marks.add("article" if word == "the" else "hyphen")
            continue
        else:
            denies = (
                word == "!" and not plain[start - 1 : start].isalnum() and re.match(r"[\w(]", plain[end:])
            )
            words = "not" if denies else _SHORT.get(word, re.sub(r"n't$", " not", word))
            if possessive := re.fullmatch(r"(.+)'s?", words):
                words = possessive[1]
                marks.add("possessive")
            for part in words.split(" "):
                found.append(Piece(part, start, end, frozenset(marks)))
        marks = set()
    return found


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower()


def words_of(text: str) -> tuple[str, ...]:
    return tuple(piece.word for piece in pieces(text))
