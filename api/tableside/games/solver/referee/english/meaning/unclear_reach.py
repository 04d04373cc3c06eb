"""Refuses tests in a row where a word of one may reach into the next."""

from itertools import pairwise, zip_longest

from tableside.core.messages import say
from tableside.games.solver.referee.english.grammar.parser import Phrase
from tableside.games.solver.referee.english.meaning.items import Item, permissive
from tableside.games.solver.referee.english.meaning.joins import COMMA, Join
from tableside.games.solver.referee.english.meaning.relations import Relation
from tableside.games.solver.referee.english.meaning.scope import Scope
from tableside.games.solver.referee.english.refusals import BadParse, NotUnderstood
from tableside.games.solver.referee.english.tokens.token import Token, of_kind
from tableside.games.solver.referee.logic import formula as f

_A_STEP = 6  # A number up to this may as well be a distance.
IN_EVERY_CASE = say("If this holds in every case, give it a sentence of its own.")


def check_neighbours(items: list[Item], links: list[Phrase]) -> None:
    for item, link in zip_longest(items, links):
        both = "both" in item.marks | item.verbs and item.form == "words" and len(item.subject.backs) == 1
        if both and "and" not in item.phrase.last.marks and not (link and link.last.kind == "AND"):
            raise BadParse(say("Say which two cards are meant."), item.phrase.first.start)
    for link, (before, item) in zip(links, pairwise(items), strict=True):
        _check_number_beside(item, before)
        _check_number_beside(before, item)
        _check_bound(before, link, item)
        if _may_be_denied(before, link, item):
            raise BadParse(say("Say how far the “not” reaches: use brackets."), item.phrase.first.start)
        if "slash" in link.last.marks and before.form != item.form:
            raise BadParse(say("Write “or” here. The referee cannot divide."), link.last.start)


def _check_number_beside(item: Item, neighbour: Item) -> None:
    """ "Higher than the last card or 7", "3 or less than the last card", "a multiple of 2 but not 4" """
    word, other = item.phrase.last, neighbour.phrase.first
    if word.kind != "NUMS" or not word.value.listed or word.marks & {"article", "plural"}:
        return
    divides = of_kind(neighbour.phrase.words, "MULTIPLE", "DIVISOR")
    if divides and item.verbs == {"not"} and len(item.phrase.words) == 2:
        raise BadParse(say("Say whether this is a card's value, or a number to divide by."), word.start)
    alone = item.phrase.first is word or (other.kind == "CMP" and other.start > word.start)
    if alone and (item.form, neighbour.form) == ("words", "relation") and not neighbour.own_subject:
        raise BadParse(say("Say whether this is a card's value, or part of the comparison."), word.start)


def _check_bound(before: Item, link: Phrase, item: Item) -> None:
    """ "Higher, but no more than 3", "above 7 or equal" """
    word = item.phrase.last
    if _is_bound(before.phrase.last) and word is item.phrase.first and word.kind == "EQUAL":
        raise BadParse(say("Say what this is equal to."), word.start)
    if not _is_bound(word) or item.form != "words" or item.own_subject or link.last.kind == "OR":
        return
    compares = before.form == "relation" and of_kind(before.phrase.words, "CMP")
    if compares and not word.has_attribute and min(map(abs, word.value.spans[0])) <= _A_STEP:
        raise BadParse(say("Say “by” if this is a distance, or name the attribute."), word.start)


def _is_bound(word: Token) -> bool:
    return word.kind == "NUMS" and bool(word.value.bound)


def _may_be_denied(before: Item, link: Phrase, item: Item) -> bool:
    joined = link.last.kind
    # "No kings and only red cards"
    if before.negated and joined == "AND" and link.first is link.last and item.marks & {"only", "any"}:
        return True
    if "not" not in before.verbs:
        return False
    # "Never play a card that is higher and red"
    if before.tie == "THAT" and not (item.own_subject or item.verbs & {"play", "no"}):
        denials = sum("not" in word.marks for word in before.phrase.words)
        if joined != "OR" or denials > 1:
            return True
    # "Must not be red or must be even"
    afresh = "either" in before.verbs or ("must" in item.verbs and not item.own_subject)
    return joined == "OR" and afresh and not item.negated


def check_distances(items: list[Item], relations: list[Relation | None], scope: Scope) -> None:
    for (before, earlier), (item, relation) in pairwise(zip(items, relations, strict=True)):
        if _may_be_a_distance(before, earlier, item, relation):
            raise BadParse(
                say("Say whether this is about the distance, or about the card."), item.phrase.first.start
            )
    bounded = False
    for item, relation in zip(items, relations, strict=True):
        amount = _amount(relation)
        if not (relation and amount and amount.kind == "NUMS"):
            continue
        # "May rise by at most 2" does not say that it has to rise.
        if (
            relation.after
            and amount.value.bound
            and permissive(item.verbs)
            and relation.head.value in ("<", ">")
        ):
            raise BadParse(
                say("Say “must” if it has to move that way, or “must not” for a limit."), amount.start
            )
        # In "at least 2 higher or 3 lower", the "at least" may reach the 3.
        exactly = scope.reader.cue_at("EXACTLY", amount.start)
        if bounded and not (amount.value.bound or item.own_subject or exactly):
            raise BadParse(say("Say “exactly”, “at least” or “at most” here too."), amount.start)
        bounded = amount.value.bound


def _amount(relation: Relation | None) -> Token | None:
    return (relation.before or relation.after) if relation else None


def _may_be_a_distance(before: Item, earlier: Relation | None, item: Item, relation: Relation | None) -> bool:
    first, last = item.phrase.first, item.phrase.last
    if _amount(earlier) and first is last and first.kind == "CMP":
        return True  # "2 ranks higher or more"
    bound = before.form == "words" and _is_bound(before.phrase.last)
    if bound and not before.phrase.last.worded_as_a_card and relation and relation.before:
        return True  # "Less than 2 or more than 5 away"
    # "By less than 3 or more than 8"
    number = last.kind == "NUMS" and not last.worded_as_a_card
    afresh = item.own_subject or "finite" in item.verbs or "any" in item.marks
    measured = _amount(relation) and first.kind not in ("MULTIPLE", "DIVISOR")
    return bool(of_kind(before.phrase.words, "BY")) and number and not (afresh or measured)


def check_clauses(items: list[Item], joins: list[Join], scope: Scope) -> None:
    allowing = [item for item in items if "may" in item.verbs and permissive(item.verbs)]
    for join, item in zip(joins, items[1:], strict=True):
        if join.word == "AND" and "accept" in item.verbs and permissive(item.verbs) and not items[0].negated:
            raise BadParse(say("Use “or” if these cards will do as well."), item.phrase.first.start)
    if len(allowing) > 1 and any(join.word == "AND" for join in joins):
        raise NotUnderstood(
            say("Say “or” if either will do, and “must” if both are needed."), allowing[1].phrase.first.start
        )
    for join, item in zip(joins, items[1:], strict=True):
        # "Same suit, but the rank can be different" does not ask for a different rank.
        if join.word == "AND" and item in allowing and f.TRUE not in (item.formula, items[0].formula):
            detail = say("Say “must” if this is needed, use “or” if it will do instead, or leave it out.")
            raise NotUnderstood(detail, item.phrase.first.start)
        apart = item.phrase.first.marks & {"any", "no"} or (join.level == COMMA and not items[0].own_subject)
        sweeping = "always" in item.verbs or (
            item.own_subject and item.phrase.first.kind not in ("IT", "ITS") and apart
        )
        if (
            scope.role == "consequence"
            and join.word == "AND"
            and (sweeping or (join.level == COMMA and "no" in item.verbs))
        ):
            raise BadParse(IN_EVERY_CASE, item.phrase.first.start)
