"""Applies the files in data/paraphrases, which put plainer words in the place of a turn of speech."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

import msgspec

from tableside.games.solver.referee.english.paraphrasing import computed
from tableside.games.solver.referee.english.paraphrasing.draft import Claim, ClaimKind, Draft, Edit, Part
from tableside.games.solver.referee.english.paraphrasing.typography import tidied
from tableside.games.solver.referee.english.patterns.data_files import Entry, load
from tableside.games.solver.referee.english.patterns.matching import Line, Match, Pattern
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.deck_words import DeckWords, Named
from tableside.games.solver.referee.english.tokens.lexicon import SYNONYMS
from tableside.games.solver.referee.english.tokens.pieces import Piece, pieces, words_of

# Each expects the words that those before it leave.
FILES: tuple[str, ...] = ("framing", "synonyms", "worth", "remarks", "starting", "definitions", "counting")
FILES += ("sums", "places", "comparing", "clauses", "short_forms", "permissions")

_LONGEST_DRAFT = 4000
_WORK_PER_CHARACTER = 4000
_SHAPES = re.compile("(?P<DIGITS>[0-9]+)|(?P<NTH>[0-9]+(?:st|nd|rd|th))|(?P<LETTERS>[rb]+)")
_THE = re.compile("the", re.IGNORECASE)
_TAKE_NO_ARTICLE = ("the ", "this ", "a ", "in ", "start ", "if ", "(")
_SPELLINGS = SYNONYMS | {"!": ".", "?": ".", "\n": ";", "{": "(", "}": ")", "→": "->", "etc.": "etc"}
_SPELLINGS |= {"..": "…", "...": "…", "....": "…", "e.g.": "eg", "e.g": "eg", "i.e.": "ie", "i.e": "ie"}


class Case(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    part: int
    has: Pattern
    say: str | None = None


class Remark(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: ClaimKind
    text: str


class Paraphrase(Entry, frozen=True):
    """data/paraphrases/names.yaml says what the fields mean."""

    say: str = ""
    cases: tuple[Case, ...] = ()
    by: str = ""
    claim: Remark | None = None
    rounds: int = 1
    beside: Pattern | None = None
    unless: Pattern | None = None
    twins: tuple[int, ...] = ()

    def matches(self, line: Line) -> list[Match]:
        found = list(self.match.matches(line))
        if found and self.unless and self.unless.search(line):
            return []
        return [] if found and self.beside and not self.beside.search(line) else found

    def template(self, match: Match, line: Line, kept: list[str]) -> str | None:
        if len({_stem(kept[place - 1]) for place in self.twins if kept[place - 1]}) > 1:
            return None
        for case in self.cases:
            start, end = [(match.start, match.end), *match.kept][case.part]
            if case.has.search(Line(line.words[start:end], line.budget)):
                return case.say
        template: str | None = getattr(computed, self.by)(*kept) if self.by else self.say
        return template


@cache
def all_paraphrases() -> list[Paraphrase]:
    return [entry for name in FILES for entry in load(f"paraphrases/{name}", Paraphrase)]


def _stem(words: str) -> tuple[str, ...]:
    return tuple(word.removesuffix("s") for word in words_of(words) if word not in ("a", "an"))


class _Words:
    """A text as patterns see it. A name from the deck is one word, which says what it names."""

    def __init__(self, text: str, context: Context) -> None:
        context.budget.spend(len(text) * _WORK_PER_CHARACTER)
        self.text = text
        found = list(_tagged(pieces(text, context.deck.quoted), text, context.deck))
        self.pieces = [piece for _, piece in found]
        self.line = Line([frozenset(names) for names, _ in found], context.budget)

    def span(self, first: int, last: int, article: bool = True) -> tuple[int, int]:
        """From places among the words to places in the text."""
        if first == last:
            return 0, 0
        begin = self.pieces[first].start
        if article and "article" in self.pieces[first].marks:
            after = self.pieces[first - 1].end if first else 0
            begin = max((found.start() for found in _THE.finditer(self.text, after, begin)), default=begin)
        return begin, self.pieces[last - 1].end


def _tagged(found: list[Piece], text: str, deck: DeckWords) -> Iterator[tuple[list[str], Piece]]:
    words = tuple(piece.word for piece in found)
    place = 0
    while place < len(found):
        piece = found[place]
        lengths = range(min(deck.longest, len(words) - place), 0, -1)
        name = next(filter(deck.entries.__contains__, (words[place : place + n] for n in lengths)), ())
        if "quoted" in piece.marks:
            yield ["VALUE"], piece
        elif not name or (name == ("a",) and (text[piece.start] == "a" or text.isupper())):
            shape = _SHAPES.fullmatch(piece.word)
            yield [piece.word, _SPELLINGS.get(piece.word, ""), (shape and shape.lastgroup) or ""], piece
        else:
            meaning = deck.entries[name].options[0]
            label = isinstance(meaning, Named) and meaning.feature.ordered and not meaning.group
            tag = "LABEL" if label else "VALUE" if isinstance(meaning, Named) else "ATTRIBUTE"
            spelled = "@" + "_".join(name).replace("color", "colour")
            whole = replace(piece, end=found[place + len(name) - 1].end)
            yield [tag, spelled, spelled.removesuffix("s")], whole
        place += len(name) or 1


def paraphrased(text: str, paraphrases: Iterable[Paraphrase], context: Context) -> Draft:
    draft = tidied(Draft.of(text), context.deck)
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
        template = paraphrase.template(match, words.line, [draft.joined([span]) for span in kept])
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
            claimed = draft.joined(_filled(paraphrase.claim.text, kept))
            claims.append(Claim(paraphrase.claim.kind, claimed, draft.origin(start)))
    return replace(draft.edited(edits), claims=tuple(claims)) if edits else draft


def _filled(template: str, kept: list[tuple[int, int]]) -> list[Part]:
    parts = re.split(r"\$([1-9])", template)
    return [kept[int(part) - 1] if place % 2 else part for place, part in enumerate(parts)]


def _with_hyphens(text: str, start: int, end: int) -> tuple[int, int]:
    """A hyphen that joined these words to a neighbour would be left over as a minus."""
    before = re.fullmatch(r"[^\W\d]-", text[max(start - 2, 0) : start])
    after = re.fullmatch(r"-[^\W\d]", text[end : end + 2])
    return start - bool(before), end + bool(after)
