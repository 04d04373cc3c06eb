"""Puts a text's statements together as one rule, and refuses where they leave a case in doubt."""

from dataclasses import replace
from itertools import combinations, product

from tableside.core.messages import say
from tableside.games.solver.referee.english.meaning.later_clauses import check_later_clauses
from tableside.games.solver.referee.english.meaning.statement import Statement
from tableside.games.solver.referee.english.refusals import NotUnderstood
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.scene import inputs

_CONDITIONAL = ("ruling", "permit")
_OVERLAP = say("Two of these conditions overlap. Say which comes first, with “otherwise”.")


def assemble(statements: list[Statement], context: Context) -> tuple[f.Formula, f.Formula | None]:
    """The rule's body, and its start clause if it has one."""
    starts = [statement for statement in statements if statement.kind == "start"]
    if len(starts) > 1:
        raise NotUnderstood(say("Say only once how the main track starts."), starts[1].start)
    check_later_clauses(statements)
    tests: list[Statement] = []
    loose: list[Statement] = []  # Conditions that no "otherwise" completes.
    run: list[Statement] = []
    outer: list[list[Statement]] = []  # Runs that an "otherwise, if" has completed.

    def close(last: f.Formula, at: int) -> None:
        for cases in [run, *reversed(outer)]:
            last = _cases(cases, last, context)
        tests.append(Statement("test", last, start=at))
        run.clear()
        outer.clear()

    for place, statement in enumerate(statements):
        if statement.kind == "reverse":
            run.append(_reversed(run, statement, context))
        elif statement.kind in _CONDITIONAL:
            run.append(statement)
        elif statement.kind == "later" and place and statements[place - 1].kind == "start":
            tests.append(statement)
        elif statement.kind in ("otherwise", "later"):
            # "Reject all other cards" only confirms a test, and "accept all others" a ban.
            if not run and tests and statement.test == f.Truth(all(test.bans for test in tests)):
                continue
            by_position = all(inputs(case.condition) == {f.Position()} for case in run)
            if not run or (statement.condition == f.FALSE and not by_position):
                raise NotUnderstood(say("This needs a condition before it."), statement.start)
            if (
                statement.kind == "later"
                and statement.test == f.FALSE
                and any(1 in inputs(case.condition) and 0 not in inputs(case.condition) for case in run)
            ):
                raise NotUnderstood(
                    say("Say whether this holds in the same case, or in the others."), statement.start
                )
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
    body = _together(tests, loose + run, context)
    for statement in statements:
        if statement.excepted != f.FALSE and context.possible(f.And((body, statement.excepted))):
            raise NotUnderstood(say("Say what holds for the exception."), statement.start)
    if starts and starts[0].condition != f.TRUE:
        body = _free_at_first(body, starts[0].condition, context)
    return body, starts[0].test if starts else None


def _free_at_first(body: f.Formula, early: f.Formula, context: Context) -> f.Formula:
    """A rule that looks far enough back lets the first few cards be anything already."""
    assert isinstance(early, f.Among)
    lowered = f.lowered(body)
    grid = context.grid(lowered)
    missing = tuple(
        place for place, back in enumerate(grid.axes) if isinstance(back, int) and back >= early.spans[0][1]
    )
    if grid.fits and grid.table(lowered).any(axis=missing).all():
        return body
    return f.any_of([early, body])


def _implication(case: Statement) -> f.Formula:
    if case.test == f.FALSE:
        return f.negated(case.condition)
    return f.TRUE if case.test is None else f.If(case.condition, case.test, f.TRUE)


def _cases(cases: list[Statement], otherwise: f.Formula, context: Context) -> f.Formula:
    """Conditions that exclude each other read back as one chain."""
    for one, other in combinations((case for case in cases if case.test not in (None, f.FALSE)), 2):
        both = f.And((one.condition, other.condition))
        demands = f.And((both, _implication(one), _implication(other)))
        if not context.possible(both):
            continue
        # With an "otherwise", or one inside the other, only the first that holds may be meant.
        nested = not all(context.possible(f.And((case.condition, f.Not(both)))) for case in (one, other))
        in_turn = 0 not in inputs(both) and one.test != other.test and (nested or otherwise != f.TRUE)
        if in_turn or other.but or (one.may and other.may) or not context.possible(demands):
            raise NotUnderstood(_OVERLAP, other.start)
    result = otherwise
    covered: f.Formula = f.FALSE
    for case in reversed(cases):
        if context.possible(f.And((case.condition, covered))):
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


def _reversed(run: list[Statement], statement: Statement, context: Context) -> Statement:
    """ "After red play black, and vice versa". With two attributes it could mean more than one thing."""
    if len(run) == 1 and (test := run[0].test) and inputs(test) == {0} and inputs(run[0].condition) == {1}:
        swapped = f.moved(test, 1)
        if not context.possible(f.If(swapped, run[0].condition, f.Not(run[0].condition))):
            return replace(run[0], condition=swapped, test=f.negated(test))
    raise NotUnderstood(say("Spell out the other case."), statement.start)


def _together(tests: list[Statement], cases: list[Statement], context: Context) -> f.Formula:
    bare = [one for one in tests if one.bare]
    if len(bare) > 1 or (bare and bare[0].may and len(tests) + len(cases) > 1):
        raise NotUnderstood(say("Join these with “and” or “or”."), bare[-1].start)
    # "Accept hearts. Accept aces." lists what is allowed.
    if len(tests) + len(cases) > 1:
        cases = cases + [
            Statement("permit", None, one.test, start=one.start) for one in tests if one.may and one.test
        ]
        tests = [one for one in tests if not one.may]
    tests = [one for one in tests if one.test != f.TRUE]
    rulings = [case for case in cases if case.kind == "ruling"]
    permits = [case for case in cases if case.kind == "permit"]
    complete = not context.possible(f.Not(f.any_of(case.condition for case in cases)))
    for ruling in rulings:
        if ruling.may and not complete:
            raise NotUnderstood(
                say("Say what holds in the other cases, with “otherwise” or “only”."), ruling.start
            )
    general = f.all_of(one.test for one in tests if one.test)
    if len(tests) == len(cases) == len(rulings) == 1 and (
        excepted := _exception(general, rulings[0], context)
    ):
        return excepted
    required = f.all_of([general, _rulings(rulings, complete and not permits, context)])
    for ruling in rulings:
        if tests and _may_override(general, ruling, context):
            detail = say(
                "Say whether this replaces the rest of the rule (“otherwise”) or adds to it (brackets)."
            )
            raise NotUnderstood(detail, ruling.start)
    if len(tests) + len(rulings) > 1 and not context.possible(required):
        raise NotUnderstood(
            say("No card meets all of these statements at once."), (tests + rulings)[-1].start
        )
    if not permits:
        return required
    allowed = f.any_of(permit.condition for permit in permits)
    if not tests and not rulings:
        always = len(permits) == 1 and permits[0].always and inputs(allowed) == {0}
        if always or (0 not in inputs(allowed) and not complete):
            raise NotUnderstood(say("Say what holds in the other cases."), permits[0].start)
        return allowed
    bans_only = not tests and all(ruling.test == f.FALSE for ruling in rulings)
    overlap = context.possible(f.And((allowed, f.Not(required))))
    if all(permit.always for permit in permits) and (overlap or not bans_only):
        _check_clash([*tests, *rulings], permits, context)
        return f.any_of([allowed, required])
    if not overlap and (
        complete or 0 not in inputs(allowed) or not context.possible(f.And((f.Not(allowed), required)))
    ):
        return required
    if bans_only and overlap and 0 in inputs(allowed):
        # The later statement is the exception.
        shared = context.possible(f.And((allowed, required)))
        if shared and permits[-1].start < rulings[0].start:
            return f.all_of([allowed, required])
        if not shared and rulings[-1].start < permits[0].start:
            return f.any_of([allowed, required])
    raise NotUnderstood(
        say("Say whether these are the only cards allowed, or are always allowed."), permits[0].start
    )


def _check_clash(demands: list[Statement], permits: list[Statement], context: Context) -> None:
    """ "Always" cannot lift a "never", unless it is about only some of those cards. Nor can it undo a ban."""
    for demand, permit in product(demands, permits):
        barred = f.negated(_implication(demand))
        if not (demand.bans or demand.test == f.FALSE) or inputs(barred) != {0}:
            continue
        if context.possible(f.And((permit.condition, barred))) and (
            not context.possible(f.And((barred, f.Not(permit.condition))))
            or (
                demand.absolute
                and permit.absolute
                and context.possible(f.And((permit.condition, f.Not(barred))))
            )
        ):
            detail = say("Some cards are both always allowed and forbidden. Say which holds, with “except”.")
            raise NotUnderstood(detail, max(demand.start, permit.start))


def _exception(general: f.Formula, ruling: Statement, context: Context) -> f.Formula | None:
    """ "Go higher. After a king, play an ace" can only mean an exception."""
    if (
        ruling.test is None
        or ruling.test == f.FALSE
        or isinstance(general, f.And)
        or 0 in inputs(ruling.condition)
    ):
        return None
    # After "1 or 2 higher", "after a king comes an ace" may only say that values wrap around.
    steps = [node for node in f.nodes(general) if isinstance(node, f.Step)]
    if steps and isinstance(ruling.test, f.Among) and (general, steps[0].spans) != (steps[0], ((1, 1),)):
        return None
    clash = not context.possible(f.And((ruling.condition, ruling.test, general)))
    return f.If(ruling.condition, ruling.test, general) if clash else None


def _may_override(general: f.Formula, ruling: Statement, context: Context) -> bool:
    """It is brought in with "but", or the two together leave no card where it alone leaves some."""
    if ruling.test is None or ruling.test == f.FALSE:
        return False
    tests = [f.lowered(test) for test in (f.And((ruling.condition, ruling.test)), general)]
    grid = context.grid(*tests)
    if not (grid.fits and 0 in grid.axes):
        return ruling.but
    (one, other), axis = map(grid.table, tests), grid.axes.index(0)
    stuck = one.any(axis=axis) & ~(one & other).any(axis=axis)
    return ruling.but or bool(stuck.any() or not (one & other).any())


def _rulings(rulings: list[Statement], complete: bool, context: Context) -> f.Formula:
    """When the conditions split all cases between them, the last reads back as "otherwise"."""
    last = rulings[-1] if rulings else None
    others = f.any_of(ruling.condition for ruling in rulings[:-1])
    if complete and last and last.test and not context.possible(f.And((others, last.condition))):
        return _cases(rulings[:-1], last.test, context)
    return _cases(rulings, f.TRUE, context)
