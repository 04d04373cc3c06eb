"""The meaning of tests in a row, which may borrow a subject or a card to compare with from each other."""

from dataclasses import dataclass, replace
from itertools import pairwise

from tableside.core.messages import say
from tableside.games.solver.referee.english.grammar.parser import Phrase
from tableside.games.solver.referee.english.meaning.descriptions import check_gloss
from tableside.games.solver.referee.english.meaning.grouping import Grouping
from tableside.games.solver.referee.english.meaning.items import Item, permissive, read_item, relation_in
from tableside.games.solver.referee.english.meaning.joins import COMMA, read_joins
from tableside.games.solver.referee.english.meaning.relations import Relation
from tableside.games.solver.referee.english.meaning.scope import Scope, Subject
from tableside.games.solver.referee.english.meaning.unclear_reach import (
    check_clauses,
    check_distances,
    check_neighbours,
)
from tableside.games.solver.referee.english.refusals import CANNOT_FOLLOW, BadParse, NotUnderstood
from tableside.games.solver.referee.english.tokens.token import Token
from tableside.games.solver.referee.logic import formula as f


@dataclass(frozen=True)
class Chain:
    """A `loose` chain has clauses, so a condition behind it might be about the last one alone."""

    test: f.Formula
    items: tuple[Item, ...]
    loose: bool = False
    unaimed: tuple[Token, ...] = ()  # Comparisons and number words that do not say what they are about.

    @property
    def marks(self) -> frozenset[str]:
        """The marks that bear on its main verb."""
        first = self.items[0]
        return first.verbs | first.phrase.first.marks | (first.phrase.last.marks & {"always"})

    @property
    def verbless(self) -> bool:
        lead = self.items[0]
        return not (lead.verbs or lead.own_subject or lead.form == "bracket" or self.test == f.TRUE)

    @property
    def freed(self) -> tuple[Token, ...]:
        """The attributes in "any suit"."""
        words = (word for item in self.items for word in item.phrase.words)
        return tuple(word for word in words if word.kind == "ATTR" and "any" in word.marks)

    @property
    def bare(self) -> bool:
        """Only names of kinds of card, with no word on what is asked of them."""
        return all(item.is_noun and not item.verbs and "only" not in item.marks for item in self.items)


def demanded(chain: Chain) -> f.Formula:
    """The test of a branch. "The suit may change" does not say that it must."""
    for item in chain.items:
        word = item.phrase.last
        if permissive(item.verbs) and word.kind == "DIFFERENT" and "verb" in word.marks:
            raise NotUnderstood(say("Say “must change”, or “any card is allowed”."), word.start)
    return chain.test


def read_chain(phrase: Phrase, scope: Scope, verb: Token | None = None) -> Chain:
    phrases, links = phrase.phrases("item", "thing"), phrase.phrases("join")
    items: list[Item] = []
    relations = [relation_in(one, scope) for one in phrases]
    targets = _targets(phrases, relations, scope)
    for place, (one, target) in enumerate(zip(phrases, targets, strict=True)):
        inherited = replace(scope, subject=items[-1].subject) if items else scope
        item = read_item(one, inherited, target, None if items else verb)
        if items and links[place - 1].last.kind == "NOR":
            if item.negated or not items[-1].negated:
                raise BadParse(say("“Nor” needs “neither” or “not” before it."), links[place - 1].last.start)
            item = replace(item, test=item.formula, head=f.TRUE, negated=True)
        if items and item.form == "verdict":
            raise BadParse(CANNOT_FOLLOW, one.first.start)
        items.append(item)
    check_neighbours(items, links)
    check_distances(items, relations, scope)
    joins = read_joins(links, items, scope)
    check_clauses(items, joins, scope)
    test = Grouping(items, joins, scope).between(0, len(items))
    loose = [
        item
        for join, item in zip(joins, items[1:], strict=True)
        if join.word == "AND" and not item.own_subject and item.form in ("words", "relation")
    ]
    if loose and not scope.reader.possible(test):
        raise BadParse(say("No card is all of these. Put “or” between them?"), loose[0].phrase.first.start)
    listed = all(item.form == "words" for item in items) and all(
        "slash" in word.marks for link in links for word in link.tokens("OR")
    )
    if listed and links and scope.role != "things":
        _check_listing(items, test, scope)
    denials = [item for item in items if item.form == "words" and isinstance(item.formula, f.Not)]
    if (
        len(denials) > 1
        and not any(item.own_subject for item in items[1:])
        and not scope.reader.possible(f.Not(test))
    ):
        raise NotUnderstood(
            say("Every card meets this. Write “neither … nor” to bar both."), phrase.first.start
        )
    for word in phrase.tokens("XOR"):
        if not isinstance(test, f.Or) or len(test.tests) != 2:
            raise BadParse(say("“Not both” needs two tests with “or” between them."), word.start)
        test = f.And((test, f.Not(f.And(test.tests))))
    for gloss in phrase.tokens("GROUP"):
        check_gloss(test, gloss, replace(scope, subject=items[-1].subject))
    apart = (
        join.level == COMMA or item.verbs & {"play", "modal"} or item.formula == f.TRUE
        for join, item in zip(joins, items[1:], strict=True)
    )
    unaimed = tuple(
        relation.head.marked(*["amount"] * bool(relation.before or relation.after))
        for relation, target in zip(relations, targets, strict=True)
        if relation and relation.takes_target and not (relation.target or target)
    )
    unaimed += tuple(word for one in phrases for word in _pronouns(one))
    lead = items[0]
    if lead.form == "words" and lead.phrase.last.kind in ("KIND", "NUMS") and len(lead.topics) == 1:
        named = (lead.own_subject and lead.phrase.first.kind != "IT") or "play" in lead.verbs
        unaimed += () if named or lead.marks & {"article", "plural", "label"} else (lead.phrase.last,)
    return Chain(test, tuple(items), any(apart), unaimed)


def _pronouns(phrase: Phrase) -> list[Token]:
    """The "it" of "higher than it"."""
    inner = [word for part in phrase.parts if isinstance(part, Phrase) for word in _pronouns(part)]
    return phrase.tokens("IT") if phrase.name == "operand" else inner


def _check_listing(items: list[Item], test: f.Formula, scope: Scope) -> None:
    """Nobody lists a kind of card twice, or lists every kind, to say which are allowed."""
    repeats = len({item.formula for item in items}) < len(items)
    if repeats or not scope.reader.possible(f.Not(test)):
        detail = say(
            "If these steps follow each other, start with “repeat”. If any of them will do, use “or”."
        )
        raise NotUnderstood(detail, items[0].phrase.first.start)


def _targets(phrases: list[Phrase], relations: list[Relation | None], scope: Scope) -> list[Subject | None]:
    """In "same suit or same rank as the card 2 back", the card named once is meant for both."""
    named = [
        (place, relation, replace(relation.target, features=()))
        for place, relation in enumerate(relations)
        if relation and relation.target and relation.target.term is None
    ]
    for (_, _, one), (_, second, two) in pairwise(named):
        if two.relative and not one.relative:
            raise BadParse(say("Say which card is meant, as in “the card 2 back”."), second.head.start)
    targets: list[Subject | None] = []
    for place, relation in enumerate(relations):
        later = [one for one in named if one[0] > place]
        earlier = [one for one in named if one[0] < place]
        if not (relation and relation.target is None and relation.takes_target and named):
            targets.append(None)
            continue
        _, other, target = later[0] if later else earlier[-1]
        unlike = later and other.likeness != relation.likeness and target.backs != (1,)
        if unlike or len({one[2].backs for one in named}) > 1:
            for phrase in phrases:
                read_item(phrase, scope, target)  # A parse that makes no sense anyway casts no doubt.
            raise NotUnderstood(say("Say which card this is compared with."), relation.head.start)
        targets.append(target)
    return targets
