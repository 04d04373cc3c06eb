"""Finds a turn of speech in a text, and puts plainer words in its place."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from tableside.referee.english.context import Context
from tableside.referee.english.matching import Line, Match, Pattern
from tableside.referee.english.notation import ANY_WORD
from tableside.referee.english.pieces import Piece, pieces, words_of
from tableside.referee.english.rewording.draft import Claim, ClaimKind, Draft, Edit, Part
from tableside.referee.english.rewording.patterns import NOTATION
from tableside.referee.english.vocabulary import Named, Vocabulary

_LONGEST_DRAFT = 4000
_WORK_PER_CHARACTER = 4000
_SHAPES = re.compile("(?P<DIGITS>[0-9]+)|(?P<NTH>[0-9]+(?:st|nd|rd|th))|(?P<LETTERS>[rb]+)")
_THE = re.compile("the", re.IGNORECASE)
_TAKE_NO_ARTICLE = ("the ", "this ", "a ", "in ", "start ", "if ", "(")
_SPELLINGS = {
    "!": ".",
    "?": ".",
    "\n": ";",
    "{": "(",
    "}": ")",
    "..": "…",
    "...": "…",
    "....": "…",
    "→": "->",
}
_SPELLINGS |= {"e.g.": "eg", "e.g": "eg", "i.e.": "ie", "i.e": "ie", "etc.": "etc"}


@dataclass(frozen=True)
class Paraphrase:
    """`plainly` may be worked out from the kept words; None leaves the text alone.

    A remark that is taken out leaves a `claim` to check. `rounds` lets a paraphrase work on its own result.
    Words elsewhere in the text may be needed (`beside`), or give these another meaning (`unless`).
    `twins` are two kept parts that have to be the same words.
    """

    pattern: str
    plainly: str | Callable[..., str | None] = ""
    claim: tuple[ClaimKind, str] | None = None
    rounds: int = 1
    beside: str = ""
    unless: str = ""
    twins: tuple[int, int] | None = None

    def matches(self, line: Line) -> list[Match]:
        found = list(_finder(self.pattern).matches(line))
        if found and self.unless and _finder(self.unless).search(line):
            return []
        return found if not found or _finder(self.beside).search(line) else []

    def template(self, kept: list[str]) -> str | None:
        if self.twins and len({_stem(kept[place - 1]) for place in self.twins if kept[place - 1]}) > 1:
            return None
        return self.plainly if isinstance(self.plainly, str) else self.plainly(*kept)


def _stem(words: str) -> tuple[str, ...]:
    return tuple(word.removesuffix("s") for word in words_of(words) if word not in ("a", "an"))


@cache
def _finder(pattern: str) -> Pattern:
    return Pattern(NOTATION.parse(pattern))


class _Words:
    """A text as patterns see it. A name from the deck is one word, which says what it names."""

    def __init__(self, text: str, context: Context) -> None:
        context.budget.spend(len(text) * _WORK_PER_CHARACTER)
        self.text = text
        found = list(_tagged(pieces(text, context.vocabulary.quoted), text, context.vocabulary))
        self.pieces = [piece for _, piece in found]
        self.line = Line([frozenset({*names, ANY_WORD}) for names, _ in found], context.budget)

    def span(self, first: int, last: int, article: bool = True) -> tuple[int, int]:
        """From places among the words to places in the text."""
        if first == last:
            return 0, 0
        begin = self.pieces[first].start
        if article and "article" in self.pieces[first].marks:
            after = self.pieces[first - 1].end if first else 0
            begin = max((found.start() for found in _THE.finditer(self.text, after, begin)), default=begin)
        return begin, self.pieces[last - 1].end


def _tagged(found: list[Piece], text: str, vocabulary: Vocabulary) -> Iterator[tuple[list[str], Piece]]:
    words = tuple(piece.word for piece in found)
    place = 0
    while place < len(found):
        piece = found[place]
        lengths = range(min(vocabulary.longest, len(words) - place), 0, -1)
        name = next(filter(vocabulary.entries.__contains__, (words[place : place + n] for n in lengths)), ())
        if "quoted" in piece.marks:
            yield ["VALUE"], piece
        elif not name or (name == ("a",) and (text[piece.start] == "a" or text.isupper())):
            shape = _SHAPES.fullmatch(piece.word)
            yield [_SPELLINGS.get(piece.word, piece.word), (shape and shape.lastgroup) or ANY_WORD], piece
        else:
            meaning = vocabulary.entries[name].options[0]
            label = isinstance(meaning, Named) and meaning.feature.ordered and not meaning.group
            tag = "LABEL" if label else "VALUE" if isinstance(meaning, Named) else "ATTRIBUTE"
            spelled = "@" + "_".join(name).replace("color", "colour")
            whole = replace(piece, end=found[place + len(name) - 1].end)
            yield [tag, spelled, spelled.removesuffix("s")], whole
        place += len(name) or 1


def paraphrased(draft: Draft, paraphrases: Iterable[Paraphrase], context: Context) -> Draft:
    words = _Words(draft.text, context)
    for paraphrase in paraphrases:
        for _ in range(paraphrase.rounds):
            changed = _applied(paraphrase, draft, words)
            if changed is draft or len(changed.text) > _LONGEST_DRAFT:
                break
            draft, words = changed, _Words(changed.text, context)
    return draft


def _applied(paraphrase: Paraphrase, draft: Draft, words: _Words) -> Draft:
    edits: list[Edit] = []
    claims = list(draft.claims)
    for match in paraphrase.matches(words.line):
        kept = [words.span(*span) for span in match.kept]
        template = paraphrase.template([draft.joined([span]) for span in kept])
        if template is None:
            continue
        # A leading "the" stays, unless it moves with words that are kept or could not stand there.
        kept_first = any(first == match.start < last for first, last in match.kept)
        moves = kept_first or template.lower().startswith(_TAKE_NO_ARTICLE)
        start, end = _with_hyphens(draft.text, *words.span(match.start, match.end, article=moves))
        if edits and start < edits[-1][1]:
            start = edits[-1][1]
        owns = "possessive" in words.pieces[match.end - 1].marks
        ending = "'s " if owns and not template.endswith(tuple("123456789")) else " "
        edits.append((start, end, [" ", *_filled(template, kept), ending]))
        if paraphrase.claim:
            kind, text = paraphrase.claim
            claims.append(Claim(kind, draft.joined(_filled(text, kept)), draft.origin(start)))
    return replace(draft.edited(edits), claims=tuple(claims)) if edits else draft


def _filled(template: str, kept: list[tuple[int, int]]) -> list[Part]:
    parts = re.split(r"\$([1-9])", template)
    return [kept[int(part) - 1] if place % 2 else part for place, part in enumerate(parts)]


def _with_hyphens(text: str, start: int, end: int) -> tuple[int, int]:
    """A hyphen that joined these words to a neighbour would be left over as a minus."""
    before = re.fullmatch(r"[^\W\d]-", text[max(start - 2, 0) : start])
    after = re.fullmatch(r"-[^\W\d]", text[end : end + 2])
    return start - bool(before), end + bool(after)
