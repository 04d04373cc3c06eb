"""Refuses a statement that may take part of its meaning from another."""

from itertools import pairwise

from tableside.core.messages import say
from tableside.games.solver.referee.english.meaning.statement import Statement
from tableside.games.solver.referee.english.refusals import NotUnderstood
from tableside.games.solver.referee.english.tokens.token import Token
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.scene import inputs

_IN_FULL = say("Say in full what is meant here.")


def check_later_clauses(statements: list[Statement]) -> None:
    _check_aims(statements)
    _check_freed(statements)
    for before, branch in pairwise(statements):
        if before.kind == "ruling" and before.test and branch.kind != "test":
            _check_branch(before, before.test, branch)


def _check_branch(before: Statement, asked: f.Formula, branch: Statement) -> None:
    if branch.bare and before.bans:
        raise NotUnderstood(say("Say whether these cards are needed or forbidden."), branch.start)
    if before.only and branch.kind == "otherwise" and not isinstance(branch.test, f.Truth):
        raise NotUnderstood(say("Leave out the “only”, or say in which case this holds."), branch.start)
    of_others = inputs(asked) and 0 not in inputs(asked)
    shortened = isinstance(asked, f.And) and any(word.kind == "CMP" for word in branch.unaimed)
    if branch.bare and (of_others or (shortened and not isinstance(branch.test, f.And))):
        raise NotUnderstood(_IN_FULL, branch.start)
    # "If it is a red king, …; if black, …"
    if word := branch.terse:
        divides = word.kind == "NUMS" and isinstance(before.condition, f.Multiple)
        if divides or isinstance(before.condition, f.And):
            raise NotUnderstood(_IN_FULL, word.start)
    # "Every second card is red, starting with a red card"
    if branch.kind == "start" and inputs(before.condition) == {f.Position()} and branch.test == asked:
        raise NotUnderstood(say("Name the positions, as in “in odd positions”."), branch.start)


def _check_aims(statements: list[Statement]) -> None:
    """A short second branch may borrow from the first: "the sum is even, else odd", "above 7, else below"."""
    said: list[f.Node] = []
    cards: set[int] = set()  # The earlier cards that the latest condition is about.
    for statement in statements:
        if statement.kind not in ("otherwise", "later"):
            cards = {one for one in inputs(statement.condition) if isinstance(one, int) and one}
        for word in statement.unaimed:
            if cards and 1 not in cards and word.kind not in ("KIND", "NUMS"):
                raise NotUnderstood(say("Say which card this is compared with."), word.start)
            if any(_may_borrow_from(word, node) for node in said):
                raise NotUnderstood(_IN_FULL, word.start)
        if statement.kind == "ruling" and statement.test:
            said += f.nodes(statement.test)


def _check_freed(statements: list[Statement]) -> None:
    """ "The first card may be any suit" lifts the rule, but only if the rule is about suits alone."""
    asked = {
        node.feature.source
        for statement in statements
        if statement.kind == "test" and statement.test
        for node in f.nodes(statement.test)
        if isinstance(node, f.Runs | f.Repeats) or (isinstance(node, f.Prop) and node.back == 0)
    }
    for statement in statements:
        freed = {feature.source for word in statement.freed for feature in word.value}
        if freed and statement.test in (None, f.TRUE) and not asked <= freed:
            detail = say("Say “any card”, or say what else the card must be then.")
            raise NotUnderstood(detail, statement.freed[0].start)


def _may_borrow_from(word: Token, node: f.Node) -> bool:
    if word.kind in ("KIND", "NUMS"):
        return isinstance(node, f.Arith | f.Tally) or (
            word.kind == "NUMS" and isinstance(node, f.Step | f.Multiple)
        )
    named = isinstance(node, f.Among) and isinstance(node.term, f.Prop) and not node.term.feature.ordered
    if named and "two" in word.marks:  # "Play red, otherwise the other colour"
        return True
    if isinstance(node, f.Compare | f.Step) and 1 not in inputs(node):
        return True
    if word.kind != "CMP" or "amount" in word.marks:
        return False
    bound = isinstance(node, f.Among) and f.ENDLESS in (-node.spans[0][0], node.spans[-1][1])
    return isinstance(node, f.Step) or (bound and "verb" not in word.marks)
