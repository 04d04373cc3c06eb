"""Works out what each comma and conjunction means, and how loosely it binds."""

from dataclasses import dataclass, replace
from itertools import pairwise

from tableside.core.messages import say
from tableside.games.solver.referee.english.grammar.parser import Phrase
from tableside.games.solver.referee.english.meaning.items import Item
from tableside.games.solver.referee.english.meaning.scope import Scope
from tableside.games.solver.referee.english.refusals import BadParse
from tableside.games.solver.referee.english.tokens.token import of_kind
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.scene import inputs

WORDS, CLAUSES, COMMA, EXCEPT = range(4)
_OF_A_NOUN = frozenset(("plural", "any", "indefinite"))


@dataclass(frozen=True)
class Join:
    word: str  # "AND", "OR", "EXCEPT", or "" for a comma alone
    level: int
    start: int


def read_joins(links: list[Phrase], items: list[Item], scope: Scope) -> list[Join]:
    joins = []
    governed = False
    for link, (before, item) in zip(links, pairwise(items), strict=True):
        kind = link.last.kind
        sweeping = before.formula == f.TRUE or ("no" in before.verbs and before.form == "words")
        if kind == "BUT" and sweeping and item.form == "words" and not (item.verbs or "only" in item.marks):
            kind = "EXCEPT"  # "Everything is allowed but nines", "no reds but sevens"
        elif kind == "BUT" and _may_be_excepted(before, item):
            if "any" not in before.marks or not _names_cards(item):
                raise BadParse(say("Write “except” or “and” in place of this “but”."), link.last.start)
            kind = "EXCEPT"  # "All even cards but 8"
        word = {"COMMA": "", "BUT": "AND", "NOR": "AND"}.get(kind, kind)
        # In "must not be red or have an even rank", the "must not" reaches both.
        governed = governed or ("not" in before.verbs and bool(before.verbs & {"modal", "no"}))
        governed = governed and not (
            item.negated or item.own_subject or (word != "OR" and "modal" in item.verbs)
        )
        clause = item.stands_alone or ("finite" in item.verbs and not governed)
        level = CLAUSES if clause else WORDS
        if kind == "EXCEPT":
            level = EXCEPT
        elif kind == "BUT" or (link.first.kind == "COMMA" and (word or "finite" in item.verbs or clause)):
            level = COMMA
        if governed and level == COMMA and word == "OR" and "finite" in item.verbs:
            raise BadParse(say("Say how far the “not” reaches: use brackets."), item.phrase.first.start)
        joins.append(Join(word, level, link.last.start))
    # Commas that lead up to a conjunction make a list with it.
    for place in reversed(range(len(joins) - 1)):
        join, closing, ending = joins[place], joins[place + 1], links[place + 1].last.kind
        if join.word or closing.word not in ("AND", "OR") or ending == "BUT":
            continue
        members = items[place : place + 3]
        alike = len({item.topics for item in members}) == 1 or all(item.is_noun for item in members)
        listed = join.level == WORDS and (alike or closing.word == "AND" or ending == "COMMA")
        if listed or closing.level == COMMA:
            joins[place] = replace(join, word=closing.word)
            joins[place + 1] = replace(closing, level=min(closing.level, join.level))
    return [
        join if join.word else _lone_comma(join, before, after, scope)
        for join, (before, after) in zip(joins, pairwise(items), strict=True)
    ]


def _may_be_excepted(before: Item, item: Item) -> bool:
    """Between two kinds of card, "but" may mean "except"."""
    bare = not (item.verbs or item.own_subject or "only" in item.marks)
    if not bare or item.form != "words" or before.form not in ("words", "relation"):
        return False
    if before.form == "relation":
        return "any" in before.marks and not of_kind(item.phrase.words, "ATTR")
    return "any" in before.marks or _names_cards(item)


def _names_cards(item: Item) -> bool:
    first = item.phrase.first
    return bool(item.marks & {"plural", "article"}) or (first.kind == "NUMS" and bool(first.value.listed))


def _lone_comma(join: Join, before: Item, after: Item, scope: Scope) -> Join:
    forms = {before.form, after.form}
    clause = bool(after.verbs or after.own_subject or (before.negated and "only" in after.marks))
    named = before.is_noun and not before.verbs and "only" not in before.marks
    if scope.role != "condition" and inputs(before.formula) and 0 not in inputs(before.formula):
        raise BadParse(say("If this is a condition, start with “if”."), before.phrase.first.start)
    if named and "modal" in after.verbs and not after.own_subject:
        raise BadParse(say("Leave out this comma, or put “and” after it."), join.start)
    if forms == {"words"} and before.topics == after.topics and not clause:
        if len(after.topics) == 1 and not scope.reader.possible(f.And((before.test, after.test))):
            return replace(join, word="OR")
        if (
            scope.role == "text"
            and after.phrase.first.kind == "NUMS"
            and after.phrase.first.value.bound
            and before.phrase.first.kind == "KIND"
        ):
            return replace(join, word="AND")
    elif forms == {"words"} and not clause and all(item.marks & _OF_A_NOUN for item in (before, after)):
        # In "a diamond, a queen or a king", the "or" has gone into the list of numbers.
        last = after.phrase.last
        if last.kind == "NUMS" and len(last.value.listed) > 1 and "commas" not in last.marks:
            return replace(join, word="OR")
    elif (forms == {"relation"} and scope.role == "consequence") or (
        scope.role in ("text", "rule") and (forms != {"words", "set phrase"} or after.verbs or before.verbs)
    ):
        return replace(join, word="AND", level=COMMA if clause else WORDS)
    raise BadParse(say("Put “and” or “or” after this comma."), join.start)
