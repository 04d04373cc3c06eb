"""Start clauses: "start with a spade", "the first card must be red"."""

from dataclasses import replace

from tableside.core.messages import say
from tableside.games.solver.referee.english.meaning.chains import Chain
from tableside.games.solver.referee.english.meaning.items import permissive
from tableside.games.solver.referee.english.meaning.statement import Statement
from tableside.games.solver.referee.english.refusals import BadParse, NotUnderstood
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.scene import inputs

_ALONE = say("Give the start a sentence of its own.")


def about_the_first_card(chain: Chain) -> Statement | None:
    if (inputs(chain.test) or set(chain.items[0].subject.backs)) != {f.FIRST}:
        return None
    _check_alone(chain)
    freely = any("any" in word.marks for item in chain.items for word in item.phrase.words)
    if "only" in chain.items[0].phrase.first.marks or (
        permissive(chain.marks) and chain.test != f.TRUE and not freely
    ):
        raise NotUnderstood(say("Say what the first card must be."), chain.items[0].phrase.first.start)
    return Statement("start", _as_this_card(chain.test), freed=chain.freed)


def the_first_few(cards: f.Formula) -> Statement | None:
    """ "The first two cards can be anything" """
    early = isinstance(cards, f.Among) and cards.term == f.Position() and cards.spans[0][0] == -f.ENDLESS
    return Statement("start", f.TRUE, cards) if early else None


def start_with(chains: list[Chain], marks: frozenset[str]) -> list[Statement]:
    """The first chain is the start clause. A second, after "then", is the rest of the rule."""
    start, *rest = chains
    at = start.items[0].phrase.first.start
    if not inputs(start.test) <= {0} or (start.test != f.TRUE and permissive(marks)):
        raise BadParse(say("Say which cards must start, by what is on them."), at)
    _check_alone(start)
    if rest and inputs(rest[0].test) == {0} and "only" not in rest[0].marks:
        raise BadParse(
            say("Say whether this goes for the second card or for all: use “repeat” or “only”."), at
        )
    test = f.negated(start.test) if "not" in marks else start.test
    return [Statement("start", test, freed=start.freed), *(Statement("test", chain.test) for chain in rest)]


def check_start(body: f.Formula, start: f.Formula | None, at: int, context: Context) -> None:
    """A start that lies outside a pattern is more likely one of its steps."""
    tests = body.tests if isinstance(body, f.And) else (body,)
    if inputs(body) != {f.FIRST} and any(inputs(test) == {f.FIRST} for test in tests):
        raise NotUnderstood(_ALONE, at)
    if start is None:
        return
    for test in tests:
        if isinstance(test, f.Pattern) and context.possible(f.And((start, f.Not(test.steps[0])))):
            raise NotUnderstood(say("A pattern with repeats starts at its first step."), at)
        if isinstance(test, f.Cycle) and not context.possible(f.And((start, f.any_of(test.steps)))):
            raise NotUnderstood(say("The first card is no step of this pattern."), at)


def _check_alone(chain: Chain) -> None:
    """In "start with a heart, and play no kings", the kings are not only barred from starting."""
    if chain.loose or any("no" in item.verbs for item in chain.items[1:]):
        raise NotUnderstood(_ALONE, chain.items[-1].phrase.first.start)


def _as_this_card(node: f.N) -> f.N:
    return replace(node, back=0) if isinstance(node, f.Prop) else f.rebuild(node, _as_this_card)
