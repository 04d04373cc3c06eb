"""The meaning of describing words in a row, such as "odd red cards", and the check of a gloss on them."""

from dataclasses import dataclass, replace

import numpy as np

from tableside.core.messages import say
from tableside.games.solver.referee.english.grammar.parser import Phrase
from tableside.games.solver.referee.english.meaning.scope import Scope, Subject
from tableside.games.solver.referee.english.meaning.single_words import attribute, word_test
from tableside.games.solver.referee.english.refusals import BadParse, NotUnderstood
from tableside.games.solver.referee.english.tokens.token import Token
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.logic.scene import evaluate, inputs

_NOUNS = ("CARD", "ATTR", "POSITION")


@dataclass(frozen=True)
class Description:
    """`topics` names what each word is about. `named` is an attribute that no word has taken up."""

    test: f.Formula
    topics: tuple[str, ...]
    named: Subject | None = None


def topic(test: f.Formula) -> str:
    names = {node.feature.source for node in f.nodes(test) if isinstance(node, f.Prop)}
    return "|".join(sorted(names))


def describe(phrase: Phrase, subject: Subject, scope: Scope, negated: bool) -> Description:
    """A subject of several cards is described card by card."""
    if len(subject.backs) == 1:
        return _describe(
            phrase.tokens(*_NOUNS, "VALUE", "KIND", "NUMS", "PLACE", "GROUP", "NON"), subject, scope
        )
    if not subject.backs or (negated and subject.quantifier != "ANY" and 0 not in subject.backs):
        raise BadParse(say("Say which of these cards is meant."), phrase.first.start)
    each = [describe(phrase, replace(subject, backs=(back,)), scope, negated) for back in subject.backs]
    join = f.any_of if subject.quantifier == "ANY" else f.all_of
    return Description(join(one.test for one in each), each[0].topics, each[0].named)


def _describe(words: list[Token], subject: Subject, scope: Scope) -> Description:
    tests: list[f.Formula] = []
    idle = [word for word in words if word.kind in ("ATTR", "POSITION") and "any" not in word.marks]
    for place, word in enumerate(words):
        before = words[place - 1] if place else None
        if word.kind == "GROUP" and tests:
            check_gloss(f.all_of(tests), word, replace(scope, subject=subject))
        elif word.kind == "GROUP":
            if place + 1 < len(words):
                raise BadParse(say("Put “and” or “or” after the bracket."), words[place + 1].start)
            tests.append(scope.reader.bracketed(word, replace(scope, subject=subject)))
        elif word.kind == "NON":
            if place + 1 == len(words) or words[place + 1].kind not in ("VALUE", "KIND"):
                raise BadParse(say("“Non” needs a word such as “prime” after it."), word.start)
        elif word.kind not in _NOUNS:
            if tests and "indefinite" in word.marks and word.kind != "PLACE":
                raise BadParse(say("Put a comma, “and” or “or” before this card."), word.start)
            _check_count(words, place, scope.role == "things")
            beside = [noun for noun in words[place + 1 : place + 2] + words[:place][-1:] if noun in idle]
            test, used = _word(word, beside, subject, scope)
            idle = [noun for noun in idle if noun not in used]
            tests.append(f.Not(test) if before and before.kind == "NON" else test)
    if len({f.Position() in inputs(test) for test in tests}) > 1:
        raise BadParse(say("Put “must be” between the position and the card."), words[0].start)
    if idle and (tests or len(idle) > 1):
        raise BadParse(say("The referee cannot tell what is said about this."), idle[-1].start)
    if len(tests) > 1 and not scope.reader.possible(f.all_of(tests)):
        raise BadParse(say("No card is all of these. Put “or” between them?"), words[0].start)
    named = None
    if idle and idle[0].kind == "POSITION":
        named = Subject(term=f.Position())
    elif idle and not (subject.term is not None and "generic" in idle[0].marks):
        named = replace(subject, features=(attribute(idle[0]),), either=False, term=None)
    return Description(f.all_of(tests), tuple(map(topic, tests)), named)


def _check_count(words: list[Token], place: int, subject_of_clause: bool) -> None:
    """ "Two red cards" is not a red two."""
    word, before, after = words[place], words[:place], words[place + 1 : place + 2]
    if word.kind != "NUMS":
        return
    plain = not word.value.bound and not word.has_attribute
    if (
        subject_of_clause
        and plain
        and before
        and before[-1].kind == "CARD"
        and "article" not in before[-1].marks
    ):
        raise BadParse(say("Say whether this number is a position or is printed on the card."), word.start)
    others = [other for other in before if other.kind == "NUMS"]
    named = bool(before) and before[-1].kind in ("ATTR", "POSITION")
    counts = (
        after
        and after[0].kind != "GROUP"
        and not named
        and ("label" not in word.marks or "count" in word.marks)
    )
    if (counts and not (word.value.bound and after[0].kind == "NUMS")) or any(
        not (other.value.bound and word.value.bound) for other in others
    ):
        raise BadParse(
            say("The referee cannot tell whether this number counts cards or is printed on one."), word.start
        )
    if "loose" in word.marks and any(other.kind in ("VALUE", "KIND") for other in before):
        raise NotUnderstood(
            say("Say whether the word before this list is about all of it: use brackets."), word.start
        )


def _word(word: Token, beside: list[Token], subject: Subject, scope: Scope) -> tuple[f.Formula, list[Token]]:
    """The word's test, and the nouns beside it that name what it is about."""
    if word.kind == "PLACE":
        return word.value, []
    deck = scope.reader.deck
    if word.kind != "VALUE" and (places := [noun for noun in beside if noun.kind == "POSITION"]):
        if subject.backs != (0,):
            raise BadParse(say("A rule can only use the position of the card being played."), word.start)
        return word_test(word, deck, term=f.Position()), places
    nouns = [noun for noun in beside if noun.kind == "ATTR"]
    if subject.term is not None:
        generic = [noun for noun in nouns if "generic" in noun.marks]
        return word_test(word, deck, term=subject.term), generic
    if len(subject.features) > 1:
        raise BadParse(say("Describe one attribute at a time."), word.start)
    printed = any(feature.labels.get(1) == "1" for feature in deck.ordered)
    if "one" in word.marks and word.value.single and not (printed or nouns or subject.features):
        raise BadParse(say("“One” here could be a card or a number. Name the value instead."), word.start)
    hints: list[Feature] = [noun.value[0] for noun in nouns if len(noun.value) == 1]
    test = word_test(word, deck, subject.backs[0], [*hints, *subject.features])
    return test, [noun for noun in nouns if any(option.source == topic(test) for option in noun.value)]


def check_gloss(meant: f.Formula, group: Token, scope: Scope) -> None:
    """Words in brackets must say the same as those before them, at least about the attribute they name."""
    cards = scope.reader.deck.cards
    gloss = scope.reader.bracketed(group, replace(scope, role="things"))
    example = "example" in group.marks
    if (
        not scope.reader.possible(f.And((gloss, f.Not(meant))))
        if example
        else scope.reader.alike(meant, gloss)
    ):
        return
    features = {node.feature for node in f.nodes(gloss) if isinstance(node, f.Prop)}
    if len(features) == 1 and len(inputs(gloss) | inputs(meant)) == 1:
        scene, values = dict.fromkeys(inputs(gloss), np.arange(cards)), features.pop().of_card
        allowed, listed = (
            set(values[np.broadcast_to(evaluate(test, scene), cards)]) for test in (meant, gloss)
        )
        if listed == allowed or (example and listed <= allowed):
            return
    raise BadParse(say("The words in brackets do not say the same as the words before them."), group.start)
