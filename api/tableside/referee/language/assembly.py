"""Puts a text's statements together as one rule, and refuses where they leave a case in doubt."""

from dataclasses import dataclass, field, replace
from itertools import combinations

from tableside.referee.language.scope import Subject
from tableside.referee.language.tokens import NotUnderstood, Token
from tableside.referee.logic import formula as f
from tableside.referee.logic.grid import Grid, possible
from tableside.referee.logic.scene import inputs

_CONDITIONAL = ("ruling", "permit")
_OVERLAP = "Two of these conditions overlap. Say which comes first, with “otherwise”."


@dataclass(frozen=True)
class Statement:
    """One of these kinds:

    test       `test` must hold; `bare` if it only names kinds of card
    ruling     `test` must hold if `condition` does; `may` if it only says what is allowed then
    permit     a card is fine if `condition` holds; `always` if whatever else the rule says
    otherwise  `test` must hold if no condition before it does; with no test, more rulings follow
    later      like otherwise, or like a test if it follows the start
    start      `test` decides the first card
    reverse    the ruling before it also holds the other way round
    """

    kind: str
    test: f.Formula | None = None
    condition: f.Formula = f.TRUE
    may: bool = False
    always: bool = False
    bare: bool = False
    but: bool = False  # It follows "but" or "however".
    start: int = field(default=0, compare=False)
    unaimed: tuple[Token, ...] = field(default=(), compare=False)
    about: Subject | None = field(default=None, compare=False)


def assemble(statements: list[Statement], cards: int) -> tuple[f.Formula, f.Formula | None]:
    """The rule's body, and its start clause if it has one."""
    starts = [statement for statement in statements if statement.kind == "start"]
    if len(starts) > 1:
        raise NotUnderstood("Say only once how the main track starts.", starts[1].start)
    _check_aims(statements)
    tests: list[Statement] = []
    loose: list[Statement] = []  # Conditions that no "otherwise" completes.
    run: list[Statement] = []
    outer: list[list[Statement]] = []  # Runs that an "otherwise, if" has completed.

    def close(last: f.Formula, at: int) -> None:
        for cases in [run, *reversed(outer)]:
            last = _cases(cases, last, cards)
        tests.append(Statement("test", last, start=at))
        run.clear()
        outer.clear()

    for place, statement in enumerate(statements):
        if statement.kind == "reverse":
            run.append(_reversed(run, statement, cards))
        elif statement.kind in _CONDITIONAL:
            run.append(statement)
        elif statement.kind == "later" and place and statements[place - 1].kind == "start":
            tests.append(statement)
        elif statement.kind in ("otherwise", "later"):
            if not run and tests and statement.test == f.FALSE:
                continue  # "Reject all other cards" only confirms a test.
            by_position = all(inputs(case.condition) == {f.Position()} for case in run)
            if not run or (statement.condition == f.FALSE and not by_position):
                raise NotUnderstood("This needs a condition before it.", statement.start)
            if statement.test is None:
                outer.append(run.copy())
                run.clear()
            else:
                close(statement.test, statement.start)
        else:
            if outer:
                close(f.TRUE, statement.start)
            loose += run
            run.clear()
            tests += [statement] * (statement.kind == "test")
    if outer:
        close(f.TRUE, 0)
    return _together(tests, loose + run, cards), starts[0].test if starts else None


def _check_aims(statements: list[Statement]) -> None:
    """A short second branch may lean on the first: "the sum is even, else odd", "above 7, else below"."""
    said: list[f.Node] = []
    cards: set[int] = set()  # The earlier cards that the latest condition is about.
    for statement in statements:
        if statement.kind not in ("otherwise", "later"):
            cards = {one for one in inputs(statement.condition) if isinstance(one, int) and one}
        for word in statement.unaimed:
            if cards and 1 not in cards and word.kind not in ("KIND", "NUMS"):
                raise NotUnderstood("Say which card this is compared with.", word.start)
            if any(_may_lean_on(word, node) for node in said):
                raise NotUnderstood("Say in full what is meant here.", word.start)
        if statement.kind == "ruling" and statement.test:
            said += f.nodes(statement.test)


def _may_lean_on(word: Token, node: f.Node) -> bool:
    if word.kind in ("KIND", "NUMS"):
        return isinstance(node, f.Arith | f.Tally) or (word.kind == "NUMS" and isinstance(node, f.Step))
    if isinstance(node, f.Compare | f.Step) and 1 not in inputs(node):
        return True
    if word.kind != "CMP" or "amount" in word.marks:
        return False
    bound = isinstance(node, f.Among) and f.ENDLESS in (-node.spans[0][0], node.spans[-1][1])
    return isinstance(node, f.Step) or (bound and "verb" not in word.marks)


def _implication(case: Statement) -> f.Formula:
    if case.test == f.FALSE:
        return f.negated(case.condition)
    return f.TRUE if case.test is None else f.If(case.condition, case.test, f.TRUE)


def _cases(cases: list[Statement], otherwise: f.Formula, cards: int) -> f.Formula:
    """Conditions that exclude each other read back as one chain."""
    for one, other in combinations((case for case in cases if case.test not in (None, f.FALSE)), 2):
        both = f.And((one.condition, other.condition))
        demands = f.And((both, _implication(one), _implication(other)))
        if possible(both, cards) and ((one.may and other.may) or not possible(demands, cards)):
            raise NotUnderstood(_OVERLAP, other.start)
    result = otherwise
    covered: f.Formula = f.FALSE
    for case in reversed(cases):
        if possible(f.And((case.condition, covered)), cards):
            permits = [case for case in cases if case.test is None]
            if permits and len(permits) < len(cases) and any(case.always for case in permits):
                raise NotUnderstood(_OVERLAP, case.start)
            rest = _choice(f.any_of(case.condition for case in cases), f.TRUE, otherwise)
            return f.all_of([*map(_implication, cases), rest])
        covered = f.any_of([covered, case.condition])
        result = _choice(case.condition, case.test or f.TRUE, result)
    return result


def _choice(condition: f.Formula, then: f.Formula, otherwise: f.Formula) -> f.Formula:
    if then == f.FALSE:
        return f.all_of([f.negated(condition), otherwise])
    if then == f.TRUE and isinstance(otherwise, f.Truth):
        return f.any_of([condition, otherwise])
    return f.If(condition, then, otherwise)


def _reversed(run: list[Statement], statement: Statement, cards: int) -> Statement:
    """ "After red play black, and vice versa". With two attributes it could mean more than one thing."""
    if len(run) == 1 and (test := run[0].test) and inputs(test) == {0} and inputs(run[0].condition) == {1}:
        swapped = f.moved(test, 1)
        if not possible(f.If(swapped, run[0].condition, f.Not(run[0].condition)), cards):
            return replace(run[0], condition=swapped, test=f.negated(test))
    raise NotUnderstood("Spell out the other case.", statement.start)


def _together(tests: list[Statement], cases: list[Statement], cards: int) -> f.Formula:
    bare = [one for one in tests if one.bare]
    if len(bare) > 1 or (bare and bare[0].may and len(tests) + len(cases) > 1):
        raise NotUnderstood("Join these with “and” or “or”.", bare[-1].start)
    # "Accept hearts. Accept aces." lists what is allowed.
    if len(tests) + len(cases) > 1:
        cases = cases + [
            Statement("permit", None, one.test, start=one.start) for one in tests if one.may and one.test
        ]
        tests = [one for one in tests if not one.may]
    tests = [one for one in tests if one.test != f.TRUE]
    rulings = [case for case in cases if case.kind == "ruling"]
    permits = [case for case in cases if case.kind == "permit"]
    complete = not possible(f.Not(f.any_of(case.condition for case in cases)), cards)
    for ruling in rulings:
        if ruling.may and not complete:
            raise NotUnderstood(
                "Say what holds in the other cases, with “otherwise” or “only”.", ruling.start
            )
    general = f.all_of(one.test for one in tests if one.test)
    if len(tests) == len(cases) == len(rulings) == 1 and (excepted := _exception(general, rulings[0], cards)):
        return excepted
    required = f.all_of([general, _rulings(rulings, complete and not permits, cards)])
    for ruling in rulings:
        if tests and _may_override(general, ruling, cards):
            detail = "Say whether this replaces the rest of the rule (“otherwise”) or adds to it (brackets)."
            raise NotUnderstood(detail, ruling.start)
    if len(tests) + len(rulings) > 1 and not possible(required, cards):
        raise NotUnderstood("No card meets all of these statements at once.", (tests + rulings)[-1].start)
    if not permits:
        return required
    allowed = f.any_of(permit.condition for permit in permits)
    if not tests and not rulings:
        return allowed
    bans_only = not tests and all(ruling.test == f.FALSE for ruling in rulings)
    overlap = possible(f.And((allowed, f.Not(required))), cards)
    if all(permit.always for permit in permits) and (overlap or not bans_only):
        return f.any_of([allowed, required])
    if not overlap and (
        complete or 0 not in inputs(allowed) or not possible(f.And((f.Not(allowed), required)), cards)
    ):
        return required
    if bans_only and overlap and 0 in inputs(allowed):
        return f.all_of([allowed, required])
    raise NotUnderstood(
        "Say whether these are the only cards allowed, or are always allowed.", permits[0].start
    )


def _exception(general: f.Formula, ruling: Statement, cards: int) -> f.Formula | None:
    """ "Go higher. After a king, play an ace" can only mean an exception."""
    if (
        ruling.test is None
        or ruling.test == f.FALSE
        or isinstance(general, f.And)
        or 0 in inputs(ruling.condition)
    ):
        return None
    clash = not possible(f.And((ruling.condition, ruling.test, general)), cards)
    return f.If(ruling.condition, ruling.test, general) if clash else None


def _may_override(general: f.Formula, ruling: Statement, cards: int) -> bool:
    """It is brought in with "but", or the two together leave no card where each alone leaves some."""
    if ruling.test is None or ruling.test == f.FALSE:
        return False
    tests = [f.lowered(test) for test in (f.And((ruling.condition, ruling.test)), general)]
    grid = Grid(tests, cards)
    if not (grid.fits and 0 in grid.axes):
        return ruling.but
    (one, other), axis = map(grid.table, tests), grid.axes.index(0)
    stuck = one.any(axis=axis) & other.any(axis=axis) & ~(one & other).any(axis=axis)
    return ruling.but or bool(stuck.any() or not (one & other).any())


def _rulings(rulings: list[Statement], complete: bool, cards: int) -> f.Formula:
    """When the conditions split all cases between them, the last reads back as "otherwise"."""
    last = rulings[-1] if rulings else None
    others = f.any_of(ruling.condition for ruling in rulings[:-1])
    if complete and last and last.test and not possible(f.And((others, last.condition)), cards):
        return _cases(rulings[:-1], last.test, cards)
    return _cases(rulings, f.TRUE, cards)
