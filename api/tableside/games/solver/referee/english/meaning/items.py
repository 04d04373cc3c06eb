"""The meaning of one test in a sentence, with what its neighbours need to know about its wording."""

from dataclasses import dataclass, replace

from tableside.core.messages import say
from tableside.games.solver.referee.english.grammar.parser import Phrase
from tableside.games.solver.referee.english.meaning.descriptions import check_gloss, describe, topic
from tableside.games.solver.referee.english.meaning.relations import Relation, relation_of, relation_test
from tableside.games.solver.referee.english.meaning.scope import THIS_CARD, Scope, Subject
from tableside.games.solver.referee.english.meaning.subjects import SUBJECTS, label, subject_of
from tableside.games.solver.referee.english.refusals import (
    CANNOT_FOLLOW,
    BadParse,
    NotUnderstood,
    each_inserted,
)
from tableside.games.solver.referee.english.tokens.small_words import NOT_NEEDED, TWO_NEGATIVES
from tableside.games.solver.referee.english.tokens.token import Token
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.scene import inputs


@dataclass(frozen=True)
class Item:
    """It says `head` and `test`, which may be `negated`. The head is "red" in "red cards that are even"."""

    phrase: Phrase
    test: f.Formula
    subject: Subject
    form: str  # "words", "relation", "verdict", "set phrase" or "bracket"
    topics: tuple[str, ...] = ()
    verbs: frozenset[str] = frozenset()
    negated: bool = False
    own_subject: bool = False
    head: f.Formula = f.TRUE
    tie: str | None = None

    @property
    def formula(self) -> f.Formula:
        return f.all_of([self.head, f.negated(self.test) if self.negated else self.test])

    @property
    def marks(self) -> frozenset[str]:
        """The marks on the words that it starts with."""
        lists = [
            words for part in self.phrase.phrases("described") for words in part.phrases("words", "nouns")
        ]
        tokens = [token for words in lists for token in words.parts if isinstance(token, Token)]
        tokens += [word for part in self.phrase.phrases("relation") for word in part.tokens("MULTIPLE")]
        return frozenset(mark for token in [self.phrase.first, *tokens] for mark in token.marks)

    @property
    def is_noun(self) -> bool:
        return bool(self.marks & {"plural", "any"}) and not self.own_subject

    @property
    def stands_alone(self) -> bool:
        """It has a subject, or is a bracket that holds more than describing words."""
        inside = self.phrase.last.value if self.form == "bracket" and self.phrase.last.kind == "GROUP" else []
        return self.own_subject or any(
            word.kind in ("VERB", "DIFFERENT", "ORDER", "REPEAT", "GROUP") for word in inside
        )


def permissive(marks: frozenset[str]) -> bool:
    """Whether a verb only says what is allowed."""
    return bool(marks & {"may", "accept"}) and not marks & {"not", "only"}


def relation_in(phrase: Phrase, scope: Scope) -> Relation | None:
    """The comparison that an item ends with."""
    inner = phrase.phrases("item", "described", "relation")
    found = relation_in(inner[-1], scope) if inner else None
    return found or (relation_of(phrase, scope) if phrase.name == "relation" else None)


def read_item(phrase: Phrase, scope: Scope, target: Subject | None = None, verb: Token | None = None) -> Item:
    """`target` is for a comparison that names none. `verb` stands before the item."""
    parts = [part for part in phrase.parts if label(part) not in ("VERB", "IT")]
    glossed = len(parts) > 1 and label(parts[-1]) == "GROUP"
    gloss = parts.pop() if glossed else None
    verbs = ([verb] if verb else []) + phrase.tokens("VERB")
    marks = frozenset(mark for one in verbs for mark in one.marks)
    if {"both", "not"} <= marks and scope.reader.cue("BOTH_NOT", verbs[-1].start, verbs[-1].end):
        raise BadParse(say("Say this of each card in turn."), verbs[-1].start)
    if sum("not" in one.marks for one in verbs) > 1:
        raise BadParse(TWO_NEGATIVES, verbs[-1].start)
    if len(verbs) > 1 and "no" in verbs[0].marks and verbs[1].marks & {"need", "duty"}:
        raise BadParse(NOT_NEEDED, verbs[1].start)
    own = label(parts[0]) in SUBJECTS
    subject = subject_of(parts[0], scope) if own else THIS_CARD if "play" in marks else scope.subject
    if own:
        _check_subject(phrase, subject, scope)
    if own and subject.relative and scope.subject.backs != (0,) and not scope.subject.relative:
        # "If the last card is red and the one before it is black"
        if not scope.subject.owned or (scope.subject.backs, subject.backs) not in (
            ((1,), (1,)),
            ((2,), (1,)),
        ):
            raise BadParse(say("Say which card is meant, as in “the card 2 back”."), phrase.first.start)
        subject = replace(subject, backs=(scope.subject.backs[0] + 1,), relative=False)
    item = _predicate(parts[-1], subject, scope, target, marks)
    if len(subject.backs) > 1 and item.form == "words" and _may_be_a_sum(phrase, subject, marks):
        raise BadParse(say("Say “add up to”, or say this of each card in turn."), phrase.last.start)
    listed = own and item.form == "words" and item.topics and not item.tie
    if listed and subject.features and {feature.source for feature in subject.features} != set(item.topics):
        raise BadParse(say("This is not a {name}.", name=subject.features[0].name), phrase.last.start)
    if (
        own
        and item.form == "set phrase"
        and ((subject.backs, subject.term) != ((0,), None) or not _mentions(item.test, subject))
    ):
        raise BadParse(say("The referee cannot tell what this is about."), phrase.first.start)
    if own and "play" in marks and subject.features and item.form == "words" and not subject.owned:
        raise BadParse(say("If these steps follow each other, start with “repeat”."), phrase.last.start)
    if "not" in marks:
        if item.negated and item.head == f.TRUE and item.tie is None:
            raise BadParse(TWO_NEGATIVES, verbs[-1].start)
        item = replace(item, test=item.formula, head=f.TRUE, negated=True)
    item = replace(item, phrase=phrase, verbs=marks, own_subject=own or bool(phrase.tokens("IT")))
    if isinstance(gloss, Token):
        # After "no multiples of 3", a list spells out what is barred.
        barred = "no" in marks and item.form == "relation" and inputs(item.test) == {0}
        check_gloss(item.test if barred else item.formula, gloss, replace(scope, subject=subject))
    return item


def _may_be_a_sum(phrase: Phrase, subject: Subject, verbs: frozenset[str]) -> bool:
    """ "This card and the last must make 13" """
    number = phrase.last.kind == "NUMS" and not phrase.last.marks & {"label", "plural"}
    one_each = phrase.last.kind == "NUMS" and "and" in phrase.last.marks
    return "make" in verbs or one_each or (number and 0 in subject.backs and "both" not in verbs)


def _mentions(test: f.Formula, subject: Subject) -> bool:
    """Of set phrases, only a comparison with the average is said of an attribute."""
    totals = {node.feature for node in f.nodes(test) if isinstance(node, f.Total)}
    return totals.issuperset(subject.features)


def _check_subject(phrase: Phrase, subject: Subject, scope: Scope) -> None:
    first, rest = phrase.parts[0], phrase.parts[1:]
    if label(first) == "VERB" and not phrase.first.marks & {"not"}:
        raise BadParse(CANNOT_FOLLOW, phrase.first.start)
    lead = phrase.first
    if (
        "next" in lead.marks
        and len(phrase.words) > 2
        and phrase.last.kind in ("ATTR", "CARD")
        and phrase.words[1].kind in ("KIND", "VALUE")
    ):
        raise BadParse(say("The referee cannot tell which is the next of these."), lead.start)
    bare = not subject.owned and phrase.first.kind != "ITS"
    if bare and scope.subject.backs != (0,) and scope.subject.owned:
        name = subject.features[0].name
        offers = each_inserted(phrase.first.start, ["this card's ", "the last card's "])
        raise NotUnderstood(say("Say whose {name} is meant.", name=name), phrase.first.start, offers)
    if (subject.term is not None and not inputs(subject.term)) or not rest:
        raise BadParse(say("This says nothing about a card."), phrase.first.start)


def _predicate(
    part: Phrase | Token, subject: Subject, scope: Scope, target: Subject | None, verbs: frozenset[str]
) -> Item:
    negated = "not" in verbs
    if isinstance(part, Token):
        if "forbidden" in part.marks and not negated:
            raise BadParse(say("The referee cannot tell what is asked of these cards."), part.start)
        return Item(Phrase("item", (part,)), part.value, THIS_CARD, "set phrase", ("set phrase",))
    if part.name == "verdict":
        irrelevant = part.first.kind == "IRRELEVANT"
        if irrelevant and subject.backs == (f.FIRST,):
            return Item(part, f.TRUE, subject, "verdict")
        if irrelevant != bool(subject.features) or subject.term or subject.backs not in ((0,), (f.FIRST,)):
            raise BadParse(CANNOT_FOLLOW, part.first.start)
        return Item(part, f.Truth(part.first.value is not False), subject, "verdict")
    if part.name == "relation":
        relation = relation_of(part, scope)
        aimed = relation.target is not None
        if not aimed and relation.takes_target:
            relation = replace(relation, target=target)
        if subject is scope.subject and subject.term is not None and relation.named:
            subject = THIS_CARD
        if subject is scope.subject and not relation.likeness:
            subject = replace(subject, features=tuple(one for one in subject.features if one.ordered))
        test = relation_test(relation, subject, scope, negated)
        item = Item(part, test, subject, "relation", ("relation",))
        # In "the last card of the same suit" and "within 2 of 7", what follows is not about this card.
        if part.phrases("item") and (aimed or not (relation.likeness or relation.head.kind == "CMP")):
            raise BadParse(CANNOT_FOLLOW, part.phrases("item")[0].first.start)
        return _tied(part, item, scope, target, negated) if part.phrases("item") else item
    words = part.phrases("words", "nouns")[0]
    found = describe(words, subject, scope, negated)
    form = "bracket" if len(words.parts) == 1 and words.first.kind == "GROUP" else "words"
    item = Item(part, found.test, found.named or subject, form, found.topics)
    if len(part.parts) > 1:
        return _tied(part, item, scope, target, negated)
    anything = any("any" in noun.marks for noun in words.tokens("CARD", "ATTR")) or verbs & {"play", "no"}
    if found.named or not (found.topics or anything):
        raise BadParse(say("The rule seems unfinished here."), words.last.start)
    return item


def _names_values(phrase: Phrase) -> bool:
    word = phrase.first
    return (
        word is phrase.last
        and word.kind == "VALUE"
        and "article" not in word.marks
        and not word.value[0].group
    )


def _tied(phrase: Phrase, first: Item, scope: Scope, target: Subject | None, negated: bool) -> Item:
    """Words and what follows them: "red cards" "that are even"."""
    last = phrase.parts[-1]
    assert isinstance(last, Phrase)
    ties = phrase.tokens("THAT", "WITH", "OF", "FROM", "IN")
    inner = replace(scope, subject=replace(first.subject, owned=False))
    if last.name == "relation":
        rest = _predicate(
            last, replace(first.subject, owned=False), scope, target, frozenset({"not"} if negated else ())
        )
    else:
        rest = read_item(last, inner, target)
    start = last.first.start
    ending = [
        word.kind for words in phrase.phrases("words") for word in words.parts[-2:] if isinstance(word, Token)
    ]
    if ending == ["KIND", "ATTR"] and last.name == "relation" and last.first.kind in ("CMP", "AWAY"):
        raise BadParse(say("Say whether this describes the card or the distance."), phrase.first.start)
    # "Face cards match the suit" is a sentence about face cards, not a kind of card.
    if first.topics and not ties and scope.reader.cue_at("FINITE", start):
        raise BadParse(say("Put “must” or “that” before this."), start)
    numbers = [word for words in phrase.phrases("words") for word in words.tokens("NUMS")]
    if numbers and "apart" in numbers[-1].marks:  # "Any king or the queen of hearts"
        raise NotUnderstood(say("Say which of these cards this is about: use brackets."), start)
    # "Two of hearts" is a card. "One of the red cards" and "two of the same suit" are counts.
    card = rest.form == "words" and (not ties or ties[0].kind != "OF" or _names_values(last))
    if numbers and not card and "label" not in numbers[-1].marks:
        raise BadParse(say("The referee cannot tell what this number is for."), numbers[-1].start)
    if (
        rest.form in ("verdict", "set phrase")
        or "play" in rest.verbs
        or rest.subject.backs != first.subject.backs
    ):
        raise BadParse(CANNOT_FOLLOW, start)
    if rest.verbs & {"may", "must"} or (first.form == "relation" and ties and ties[0].kind in ("FROM", "IN")):
        raise BadParse(CANNOT_FOLLOW, start)
    if ties and "on" in ties[0].marks and inputs(rest.formula) != {f.Position()}:
        raise BadParse(CANNOT_FOLLOW, start)
    if first.topics and first.subject.term is None and inputs(rest.formula) == {f.Position()}:
        raise BadParse(say("Say what is played at the other positions."), start)
    if (
        (
            not first.topics
            and first.subject.features
            and rest.form == "words"
            and first.subject is not scope.subject
        )
        and topic(rest.formula) != first.subject.features[0].source
        and not rest.tie
    ):
        raise BadParse(say("This is not a {name}.", name=first.subject.features[0].name), start)
    tie = ties[0].kind if ties else "THAT"
    head = f.all_of([first.test, rest.head])
    return replace(rest, head=head, topics=first.topics + rest.topics, tie=tie)
