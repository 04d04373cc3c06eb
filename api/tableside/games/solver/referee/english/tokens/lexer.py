"""Turns text into tokens. Every word must be known: none is skipped."""

import re

from tableside.core.messages import ByLanguage, either, say, sentences
from tableside.games.solver.referee.english.patterns.matching import Line
from tableside.games.solver.referee.english.refusals import NotUnderstood, each_instead
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.deck_words import DeckWord, DeckWords, Named
from tableside.games.solver.referee.english.tokens.lexicon import CUES, LEXICON, LONGEST_PHRASE
from tableside.games.solver.referee.english.tokens.pieces import Piece, pieces
from tableside.games.solver.referee.english.tokens.token import Token

_WORK_PER_CHARACTER = 8000
_WORK_PER_TEXT = 300_000
_NUMBER = re.compile(r"([0-9]{1,9})(st|nd|rd|th|s)?")
# "7S" may be sevens or one card, and a small letter may be the end of another word.
_CARD_ID = re.compile(r"([0-9]+|[JQK])S")
_PLAYING_CARD_GROUPS = ("red", "reds", "black", "blacks", "face", "faces", "court", "picture")
_GIVE_WAY = ("KIND", "THING", "TRACK")  # To any form of a deck's name.
_INITIALS = ("s", "h", "d", "c")
_TAKE_AN_ARTICLE = frozenset((
    "VALUE", "NUM", "KIND", "VAGUE", "ATTR", "CARD", "CMP", "SAME", "EQUAL", "DIFFERENT", "MULTIPLE",
    "DIVISOR", "RELATED", "NON", "THIS", "LAST", "FOLD", "POSITION", "ORDER", "REPEAT", "ALTERNATE",
    "RUNNING", "NEIGHBOURS", "BETWEEN", "OPEN", "FILLER",
))  # fmt: skip
_AFTER_AN_ACE = frozenset(
    ("COMMA", "OR", "AND", "TO", "THROUGH", "DASH", "STOP", "CLOSE", "EQUAL", "ARROW", "VERB")
)


def lex(text: str, context: Context) -> tuple[list[Token], list[Token]]:
    """The text's tokens, and its cues."""
    context.budget.spend(len(text) * _WORK_PER_CHARACTER + _WORK_PER_TEXT)
    found = pieces(text, context.deck.quoted)
    words = tuple(piece.word for piece in found)
    tokens = []
    place = 0
    while place < len(found):
        token, length = _next(found, words, place, context.deck, text)
        if token.kind == "NUM" and "hyphen" in token.marks:
            tokens.append(Token("DASH", token.start - 1, token.start))
        if token.kind == "ETC" and text[token.end :].lstrip()[:1].isupper():
            token = token.marked("stop")
        tokens.append(token)
        place += length
    return _without_articles(tokens, text, context.deck), _cues(found, context)


def _cues(found: list[Piece], context: Context) -> list[Token]:
    line = Line([frozenset({piece.word}) for piece in found], context.budget)
    return [
        Token(cue.kind, found[match.start].start, found[match.end - 1].end, found[match.start].word)
        for cue in CUES
        for match in cue.match.matches(line)
    ]


def _next(
    found: list[Piece], words: tuple[str, ...], place: int, deck: DeckWords, text: str
) -> tuple[Token, int]:
    """The longest phrase wins. At equal length the deck's own names come before keywords."""
    piece = found[place]
    if "quoted" in piece.marks:
        return _quoted(piece, deck), 1
    written = text[piece.start : piece.end]
    known = deck.entries.get((piece.word,))
    if not (known and known.exact) and (_CARD_ID.fullmatch(written) or (known and written in _INITIALS)):
        raise NotUnderstood(say("Write “{word}” out in words.", word=written), piece.start)
    for length in range(min(max(LONGEST_PHRASE, deck.longest), len(words) - place), 0, -1):
        phrase = words[place : place + length]
        entry, keyword = deck.entries.get(phrase), LEXICON.get(phrase)
        last = found[place + length - 1]
        if phrase == ("in", "sequence") and "article" not in last.marks:
            continue  # Only "in the sequence" is the main track.
        marks = piece.marks - {"possessive"} | last.marks & {"possessive"}
        if entry and keyword and keyword[0] == "NUM" and entry.kind == "VALUE":
            return _number_word(entry, keyword[1], piece, deck), length
        if entry and (not keyword or keyword[0] in _GIVE_WAY or (entry.exact and keyword[0] != "ARTICLE")):
            return _named(entry, piece.start, last.end, marks), length
        if keyword:
            return Token(keyword[0], piece.start, last.end, keyword[1], marks | keyword[2]), length
    if number := _NUMBER.fullmatch(piece.word):
        kind = "NUM" if number[2] in (None, "s") else "NTH"
        marks = piece.marks | ({"plural"} if number[2] == "s" else set())
        return Token(kind, piece.start, piece.end, int(number[1]), marks), 1
    before = LEXICON.get(words[max(place - 1, 0) : place], ("",))[0]
    raise _unknown(piece, written[:40].encode(errors="replace").decode(), before, deck)


def _number_word(entry: DeckWord, number: object, piece: Piece, deck: DeckWords) -> Token:
    """A deck that names a value "two" may still count with it. "Tens" may be that value, or a number."""
    token = _named(entry, piece.start, piece.end, piece.marks)
    if entry.exact or token.kind == "NUM" or not deck.ordered:
        return token.marked("numeral", f"numeral:{number}")
    named = entry.options[0]
    assert isinstance(named, Named)
    wordings = {named.feature.name: named.feature.labels[min(named.values)]}
    wordings |= {feature.name: str(number) for feature in deck.ordered}
    offers = [
        f"{lead}{name} is {value}" for lead in ("", "a card whose ") for name, value in wordings.items()
    ]
    detail = say("Say which is meant: {names}.", names=either(wordings))
    raise NotUnderstood(detail, piece.start, each_instead(piece.start, piece.end, offers))


def _unknown(piece: Piece, shown: str, kind_before: str, deck: DeckWords) -> NotUnderstood:
    if piece.word in _PLAYING_CARD_GROUPS:
        detail = say(
            "This deck has no “{word}”. List the values that you mean, or make the deck again with "
            "a group of that name among an attribute's “groups”.",
            word=shown,
        )
        return NotUnderstood(detail, piece.start)
    close = deck.close_to(piece.word)
    names = [feature.name for feature in deck.features if kind_before in ("SAME", "DIFFERENT", "ALTERNATE")]
    unknown = say("The referee does not know “{word}”.", word=shown)
    # A word of another language is no slip in spelling.
    detail = (
        ByLanguage(sentences(unknown, f"Did you mean “{close[0]}”?"), lambda: unknown) if close else unknown
    )
    return NotUnderstood(detail, piece.start, each_instead(piece.start, piece.end, [*close, *names]))


def _named(entry: DeckWord, start: int, end: int, marks: frozenset[str]) -> Token:
    """A label of an ordered attribute, such as queen, is a number."""
    only = entry.options[0]
    if len(entry.options) == 1 and isinstance(only, Named) and only.feature.ordered and not only.group:
        return Token(
            "NUM", start, end, min(only.values), marks | entry.marks | {"label", f"of:{only.feature.name}"}
        )
    return Token(entry.kind, start, end, entry.options, marks | entry.marks)


def _quoted(piece: Piece, deck: DeckWords) -> Token:
    options = deck.quoted.get(piece.word)
    if not options:
        raise NotUnderstood(
            say("Square brackets are for the name of an attribute. Use round ones here."), piece.start
        )
    kind = "VALUE" if isinstance(options[0], Named) else "ATTR"
    return _named(
        DeckWord(kind, tuple(options), frozenset(), exact=True), piece.start, piece.end, piece.marks
    )


def _without_articles(tokens: list[Token], text: str, deck: DeckWords) -> list[Token]:
    """An article becomes a mark on the next word, unless it is a value: A is also the ace."""
    ace = deck.entries.get(("a",))
    result: list[Token] = []
    article = False
    for place, token in enumerate(tokens):
        if token.kind != "ARTICLE":
            result.append(token.marked("article", "indefinite") if article else token)
            article = False
            continue
        before = result[-1].kind if result else "STOP"
        after = [later.kind for later in tokens[place + 1 : place + 3]]
        written = text[token.start : token.end]
        capital = written == "A" and before not in ("STOP", "COLON", "LEADIN") and not text.isupper()
        listed = (
            (article and written == "A")
            or (before == "NUM" and after[:1] not in (["VALUE"], ["KIND"], ["CARD"]))
            or after == ["NUM", "NUM"]
            or "hyphen" in token.marks
        )
        alone = not _TAKE_AN_ARTICLE.intersection(after[:1]) and (
            written == "A" or _AFTER_AN_ACE.issuperset(after[:1])
        )
        if ace and len(written) == 1 and (capital or listed or alone):
            result += [Token("DASH", token.start - 1, token.start)] * ("hyphen" in token.marks)
            result.append(_named(ace, token.start, token.end, token.marks))
            article = False
        elif _TAKE_AN_ARTICLE.intersection(after[:1]):
            article = True
        else:
            result.append(token)
    return result
