"""Each entry in the reader's data files has an example, which uses it."""

import pytest

from tableside.referee.english.meaning.glosses import DEFINITIONS, GLOSSES
from tableside.referee.english.meaning.things_in_common import THINGS_IN_COMMON
from tableside.referee.english.meaning.track_phrases import TRACK_PHRASES
from tableside.referee.english.paraphrasing.paraphrases import all_paraphrases, paraphrased
from tableside.referee.english.patterns.matching import Line, Pattern
from tableside.referee.english.patterns.notation import Notation, phrases
from tableside.referee.english.refusals import NotUnderstood
from tableside.referee.english.tokens import lexicon, passes
from tableside.referee.english.tokens.context import Context
from tableside.referee.english.tokens.deck_words import deck_words
from tableside.referee.english.tokens.lexer import lex
from tableside.referee.english.tokens.pieces import words_of
from tableside.referee.english.tokens.rewriting import Rewrites
from tableside.referee.logic.budget import Budget, never
from tests.referee.pinned import DECKS, read

REWRITES = [*passes.WHOLE_TEXT, DEFINITIONS, GLOSSES, passes.VERBS, passes.IDIOMS, TRACK_PHRASES]
REWRITES += [THINGS_IN_COMMON, passes.SMALL_WORDS]


def context(entry):
    return Context(deck_words(DECKS[entry.deck]), Budget(never))


def as_stated(entry):
    return (read(entry.deck, entry.example) is None) == entry.refused


def test_each_entry_of_the_lexicon_makes_a_token_of_its_example():
    def used(entry):
        tokens, cues = lex(entry.example, context(entry))
        typed = [words_of(entry.example[one.start : one.end]) for one in tokens if one.kind == entry.kind]
        if entry.kind == "ARTICLE":
            return any("indefinite" in token.marks for token in tokens)
        return any(cue.kind == entry.kind for cue in cues) or set(typed) & set(phrases(entry.match.node))

    entries = [*lexicon.ENTRIES, *lexicon.CUES]
    assert [entry.example for entry in entries if not (used(entry) and as_stated(entry))] == []


@pytest.mark.parametrize("rewrites", REWRITES, ids=lambda rewrites: rewrites.name)
def test_each_rewrite_acts_on_its_example(rewrites, monkeypatch):
    acted = []
    changed = Rewrites._changed

    def noting(self, entry, *rest):
        try:
            result = changed(self, entry, *rest)
        except NotUnderstood:
            acted.append(entry)
            raise
        acted.extend([entry] * (result is not None))
        return result

    monkeypatch.setattr(Rewrites, "_changed", noting)
    for place, entry in enumerate(rewrites.entries):
        acted.clear()
        # The spaces make it a text that no cache has seen.
        found = read(entry.deck, entry.example + " " * (place + 2))
        assert (any(one is entry for one in acted), found is None) == (True, entry.refused), entry.example


def test_each_paraphrase_changes_its_example():
    def used(place, entry):
        before = paraphrased(entry.example, all_paraphrases()[:place], context(entry))
        return before != paraphrased(entry.example, all_paraphrases()[: place + 1], context(entry))

    entries = enumerate(all_paraphrases())
    assert [entry.example for place, entry in entries if not (used(place, entry) and as_stated(entry))] == []


@pytest.mark.parametrize(
    ("pattern", "text", "found"),
    [
        ("a [b] c", "a c a b c", ["a c", "a b c"]),
        ("(a|b)+", "a b c b", ["a b", "b"]),
        ("a (_)+? b", "a x b x b", ["a x b"]),
        ("<(a) _ &(c)", "x c a y c", ["y"]),
        ("!<(a|BEGIN) b !(END)", "b a b b b", ["b"]),
        (r"\( <letter> \)", "( a ) ( c )", ["( a )"]),
        ("((a|a a)+)+ b", "a " * 500 + "c b", []),
    ],
)
def test_the_notation(pattern, text, found):
    words = text.split()
    line = Line([frozenset({word}) for word in words], Budget(never))
    matches = Pattern(Notation({"letter": "a|b"}).parse(pattern)).matches(line)
    assert [" ".join(words[match.start : match.end]) for match in matches] == found
