"""Each entry in the reader's data files has an example, which uses it."""

from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tableside.games.solver.referee.english.meaning.glosses import DEFINITIONS, GLOSSES
from tableside.games.solver.referee.english.meaning.things_in_common import THINGS_IN_COMMON
from tableside.games.solver.referee.english.meaning.track_phrases import TRACK_PHRASES
from tableside.games.solver.referee.english.paraphrasing.paraphrases import Paraphrase, all_paraphrases
from tableside.games.solver.referee.english.patterns.matching import Line, Pattern
from tableside.games.solver.referee.english.patterns.notation import Notation, phrases
from tableside.games.solver.referee.english.refusals import NotUnderstood
from tableside.games.solver.referee.english.tokens import lexicon, passes
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.deck_words import deck_words
from tableside.games.solver.referee.english.tokens.lexer import lex
from tableside.games.solver.referee.english.tokens.pieces import words_of
from tableside.games.solver.referee.english.tokens.rewriting import Rewrites
from tableside.games.solver.referee.logic.budget import Budget, never
from tests.games.solver.referee.pinned import DECKS, read

ROOT = Path(__file__).parents[4]
REWRITES = [*passes.WHOLE_TEXT, DEFINITIONS, GLOSSES, passes.VERBS, passes.IDIOMS, TRACK_PHRASES]
REWRITES += [THINGS_IN_COMMON, passes.SMALL_WORDS]


def context(entry):
    return Context(deck_words(DECKS[entry.deck]), Budget(never))


def as_stated(entry):
    return (read(entry.deck, entry.example) is None) == entry.refused


def acts(entry, place, acted):
    """`acted` collects the entries that change a text while it is read."""
    acted.clear()
    found = read(entry.deck, entry.example + " " * (2 + place % 70))  # A text that no cache holds.
    return any(one is entry for one in acted) and (found is None) == entry.refused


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
    assert [one.example for place, one in enumerate(rewrites.entries) if not acts(one, place, acted)] == []


def test_each_paraphrase_acts_on_its_example(monkeypatch):
    acted = []
    template = Paraphrase.template

    def noting(self, *rest):
        result = template(self, *rest)
        acted.extend([self] * (result is not None))
        return result

    monkeypatch.setattr(Paraphrase, "template", noting)
    assert [one.example for place, one in enumerate(all_paraphrases()) if not acts(one, place, acted)] == []


def test_the_data_ships_in_the_wheel(tmp_path):
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    data = [path for path in (ROOT / "api/tableside/referee").rglob("*") if path.suffix in (".yaml", ".lark")]
    assert len(data) > 20
    with ZipFile(wheel) as packed:
        assert {path.relative_to(ROOT / "api").as_posix() for path in data} <= set(packed.namelist())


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
