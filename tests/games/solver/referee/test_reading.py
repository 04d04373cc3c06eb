"""What is read, what is only offered, the reader's limits, and its files of templates."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from tableside.core.errors import Malformed
from tableside.games.solver.referee import compare
from tableside.games.solver.referee.reader.templates import Grammar, grammar_of
from tableside.games.solver.rules.decks import SHAPES
from tableside.translation import ENGLISH, codes
from tests.games.solver.referee import core_wordings
from tests.games.solver.referee.reading import assert_same_rule, refusal, rule
from tests.games.solver.referee.wordings.case import lines

MANUAL = (Path(__file__).parents[4] / "docs" / "rule-language.md").read_text(encoding="utf-8")


def manual_examples(heading):
    section = MANUAL.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = (line.split("|")[2] for line in section.splitlines() if line.startswith("|"))
    return [text for row in rows for text in re.findall(r"`(.+?)`", row)]


def test_the_manual_shows_what_is_read_and_what_is_offered():
    assert len([rule(text) for text in manual_examples("What you can write")]) > 30
    assert all(refusal(text).extra["suggestions"] for text in manual_examples("What is offered"))


def test_doubtful_texts_are_never_read_without_asking():
    for text in ["", *lines("traps.txt"), *core_wordings.REFUSED]:
        error = refusal(text)
        assert error.code == "rule_not_understood", text
        assert len(error.extra["suggestions"]) <= 5


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("a multiple of 3 or an ace", "A multiple of 3, or an ace."),
        ("above 3 but below jack", "A card from 4 to 10."),
        ("no face cards and only red cards", "A red card that is not a face card."),
        (
            "After a spade an even card is illegal.",
            "If the last card is a spade, play an odd card; otherwise play any card.",
        ),
    ],
)
def test_texts_that_only_look_doubtful_are_read(text, reading):
    assert rule(text).text == reading


@pytest.mark.parametrize(
    ("code", "text"),
    [("en", "Next rank = last rank + 2 mod 13"), ("es", "despues de roja par despues de negra impar")],
)
def test_a_text_whose_parts_could_be_cut_elsewhere_is_only_offered(code, text):
    assert len(refusal(text, code=code).extra["suggestions"]) > 1


@pytest.mark.parametrize(
    ("text", "attribute"),
    [("pointy shapes", "shape"), ("something to do with colour", "colour"), ("uno", None)],
)
def test_a_text_that_names_no_rule_gets_the_deck_s_words(text, attribute):
    error = refusal(text, SHAPES)
    assert "Shape: circle, square, triangle, star." in ENGLISH.sentence(error.detail)
    named = error.extra.get("attribute")
    assert (error.extra["suggestions"], named and ENGLISH.sentence(named)) == ([], attribute)


@pytest.mark.parametrize(
    "text",
    [
        "the running total must go up",
        "rank mod 4 is the same as the last card",
        "suit differs from the last card by 2",
        "never higher or red",
        "above 10 and below 3 or red",
        "never repeat a rank and suit on the main track",
    ],
)
def test_a_text_that_could_compare_or_deny_something_else_is_only_offered(text):
    assert refusal(text).extra["suggestions"]


def test_the_words_that_an_offer_leaves_out_are_given_as_typed():
    problem = refusal("red on Tuesdays").extra
    assert (problem["suggestions"][0], problem["unread"], problem["column"]) == (
        "A red card.",
        ["on", "Tuesdays"],
        5,
    )


@pytest.mark.parametrize(
    "text",
    [
        "red " * 501,
        "red on " * 60,
        " times ".join(["rank", *["999999999"] * 3]) + " is even",
        "rank times 999999999 is prime",
        "rank" + "%2" * 400 + " is 1",
        " or ".join(f"(rank plus the position is a multiple of {number})" for number in range(2, 20)),
    ],
    ids=["length", "words", "numbers", "primes", "depth", "parts"],
)
def test_limits(text):
    assert refusal(text).code == "rule_too_complex"


def test_brackets_nest():
    assert rule("not (" * 8 + "red" + ")" * 8) == rule("red")


def test_any_text_gives_a_reading_that_reads_back_or_a_clear_error():
    random = Random(0)
    sources = [re.findall(r"[\w']+|\S", text) for case in core_wordings.CASES for text in case.wordings]
    noise = [*"()[]\"'.,;:-+%<>=…→♠\n\0\u202e\ud800İß①", "0", "-1", "99999999999", "0th", "the", "a"]
    read = 0
    for _ in range(200):
        words, other = list(random.choice(sources)), random.choice(sources)
        place, cut = random.randrange(len(words) + 1), random.randrange(len(other))
        words[place : place + random.randrange(2)] = random.choice(
            [[], other[cut : cut + 2], other[cut:], [random.choice(noise)], ["and", "(", *other, ")"]]
        )
        text = " ".join(words)
        try:
            found = rule(text)
        except Malformed as error:
            assert ENGLISH.sentence(error.detail).encode().endswith((b".", b"?")), text
            assert error.code == "rule_too_complex" or 1 <= error.extra["column"] <= max(len(text), 1), text
            for suggestion in error.extra.get("suggestions", ()):
                assert rule(suggestion).text == suggestion
        else:
            read += 1
            assert_same_rule(found, rule(ENGLISH.sentence(found.reading)))
    assert read > 5


def test_threads_share_the_referee():
    texts = [text + " " for text in manual_examples("What you can write")]
    secret = rule("alternate colours")
    with ThreadPoolExecutor(8) as threads:
        results = list(threads.map(lambda text: compare(secret, rule(text)), texts))
    assert results == [compare(secret, rule(text.strip())) for text in texts]


@pytest.mark.parametrize("template", ["rule: either\n    {rule}", "rule: anything\n    {rule}"])
def test_a_template_that_does_not_fit_its_construction_fails_when_it_is_loaded(template):
    with pytest.raises(TypeError):
        Grammar().load(template)


@pytest.mark.parametrize("code", codes())
def test_every_class_and_type_in_a_template_has_words_in_every_language(code):
    nodes = [grammar_of(code).root]
    for node in nodes:
        nodes += node.next.values()
    used = {symbol for node in nodes for symbol in node.next if re.fullmatch(r"<.+>|\{.+}", symbol)}
    made = {makes for node in nodes for _, makes, _ in node.ends}
    assert used - made <= {"{number}", "{numeral}", "{value}"}  # The vocabulary makes these.
