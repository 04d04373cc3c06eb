"""Start clauses: "start with a spade", "the first card must be red"."""

from dataclasses import replace

from tableside.referee.language.assembly import Statement
from tableside.referee.language.chains import Chain, permissive
from tableside.referee.language.tokens import NotUnderstood, Unfit
from tableside.referee.logic import formula as f
from tableside.referee.logic.scene import inputs


def about_the_first_card(chain: Chain) -> Statement | None:
    if (inputs(chain.test) or set(chain.items[0].subject.backs)) != {f.FIRST}:
        return None
    _check_alone(chain)
    return Statement("start", _as_this_card(chain.test))


def start_with(chains: list[Chain], marks: frozenset[str]) -> list[Statement]:
    """The first chain is the start clause. A second, after "then", is the rest of the rule."""
    start, *rest = chains
    at = start.items[0].phrase.first.start
    if not inputs(start.test) <= {0} or (start.test != f.TRUE and permissive(marks)):
        raise Unfit("Say which cards must start, by what is on them.", at)
    _check_alone(start)
    if rest and inputs(rest[0].test) == {0} and "only" not in rest[0].marks:
        raise Unfit("Say whether this goes for the second card or for all: use “repeat” or “only”.", at)
    test = f.negated(start.test) if "not" in marks else start.test
    return [Statement("start", test), *(Statement("test", chain.test) for chain in rest)]


def _check_alone(chain: Chain) -> None:
    """In "start with a heart, and play no kings", the kings are not only barred from starting."""
    if chain.loose or any("no" in item.verbs for item in chain.items[1:]):
        raise NotUnderstood("Give the start a sentence of its own.", chain.items[-1].phrase.first.start)


def _as_this_card(node: f.N) -> f.N:
    return replace(node, back=0) if isinstance(node, f.Prop) else f.rebuild(node, _as_this_card)
