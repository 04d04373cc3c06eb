"""The meaning of tests in a row, which may borrow a subject or a card to compare with from each other."""

from dataclasses import dataclass, replace

from tableside.referee.language.descriptions import check_gloss
from tableside.referee.language.grouping import Grouping
from tableside.referee.language.items import Item, read_item, relation_in
from tableside.referee.language.joins import COMMA, read_joins
from tableside.referee.language.parser import Phrase
from tableside.referee.language.scope import Scope, Subject
from tableside.referee.language.tokens import NotUnderstood, Token, Unfit
from tableside.referee.logic import formula as f
from tableside.referee.logic.grid import possible


@dataclass(frozen=True)
class Chain:
    """A `loose` chain has clauses, so a condition behind it might be about the last one alone."""

    test: f.Formula
    items: tuple[Item, ...]
    loose: bool = False

    @property
    def bare(self) -> bool:
        """Only names of kinds of card, with no word on what is asked of them."""
        return all(item.is_noun and not item.verbs and "only" not in item.marks for item in self.items)


def read_chain(phrase: Phrase, scope: Scope, verb: Token | None = None) -> Chain:
    phrases, links = phrase.phrases("item", "thing"), phrase.phrases("join")
    items: list[Item] = []
    for place, (one, target) in enumerate(zip(phrases, _targets(phrases, scope), strict=True)):
        inherited = replace(scope, subject=items[-1].subject) if items else scope
        item = read_item(one, inherited, target, None if items else verb)
        if items and links[place - 1].last.kind == "NOR":
            if item.negated or not items[-1].negated:
                raise Unfit("“Nor” needs “neither” or “not” before it.", links[place - 1].last.start)
            item = replace(item, test=item.formula, head=f.TRUE, negated=True)
        if items and item.form == "verdict":
            raise Unfit("The referee cannot follow the rule here.", one.first.start)
        number = one.first is one.last and one.first.kind == "NUMS" and one.first.value.listed
        if number and items and items[-1].form == "relation" and not one.first.marks & {"article", "plural"}:
            raise Unfit("Say whether this is a card's value, or something to compare with.", one.first.start)
        items.append(item)
    joins = read_joins(links, items, scope)
    test = Grouping(items, joins, scope).between(0, len(items))
    loose = [
        item
        for join, item in zip(joins, items[1:], strict=True)
        if join.word == "AND" and not item.own_subject and item.form in ("words", "relation")
    ]
    if loose and not possible(test, scope.reader.vocabulary.cards):
        raise Unfit("No card is all of these. Put “or” between them?", loose[0].phrase.first.start)
    for word in phrase.tokens("XOR"):
        if not isinstance(test, f.Or) or len(test.tests) != 2:
            raise Unfit("“Not both” needs two tests with “or” between them.", word.start)
        test = f.And((test, f.Not(f.And(test.tests))))
    for gloss in phrase.tokens("GROUP"):
        check_gloss(test, gloss, replace(scope, subject=items[-1].subject))
    apart = (
        join.level == COMMA or item.verbs & {"play", "modal"} or item.formula == f.TRUE
        for join, item in zip(joins, items[1:], strict=True)
    )
    return Chain(test, tuple(items), loose=any(apart))


def _targets(phrases: list[Phrase], scope: Scope) -> list[Subject | None]:
    """In "same suit or same rank as the card 2 back", the card named once is meant for both."""
    relations = [relation_in(phrase, scope) for phrase in phrases]
    named = [
        (place, relation, replace(relation.target, features=()))
        for place, relation in enumerate(relations)
        if relation and relation.target and relation.target.term is None
    ]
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
            raise NotUnderstood("Say which card this is compared with.", relation.head.start)
        targets.append(target)
    return targets
