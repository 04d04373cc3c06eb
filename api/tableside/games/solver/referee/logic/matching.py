"""Pairs the parts of a guess with those of the secret rule, as a human Master would."""

from collections.abc import Sequence
from itertools import product

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Budget
from tableside.games.solver.referee.logic.features import Flags
from tableside.games.solver.referee.logic.grid import Grid
from tableside.games.solver.referee.logic.parts import Part
from tableside.games.solver.referee.logic.scene import attributes_read, inputs

_SHORT_LIST = 4


def paired(
    secret: Sequence[Part], guess: Sequence[Part], cards: int, budget: Budget
) -> list[tuple[int, int]]:
    """As many pairs as possible of a place in `secret` and one in `guess`, with no part used twice."""
    partners = [
        [place for place, other in enumerate(secret) if _same(one, other)]
        + [place for place, other in enumerate(secret) if _near(one, other, cards, budget)]
        for one in guess
    ]
    taken: dict[int, int] = {}

    def seated(guessed: int, tried: set[int]) -> bool:
        for place in sorted(partners[guessed], key=taken.__contains__):
            if place not in tried:
                tried.add(place)
                if place not in taken or seated(taken[place], tried):
                    taken[place] = guessed
                    return True
        return False

    for guessed in sorted(range(len(guess)), key=lambda at: not any(_same(guess[at], one) for one in secret)):
        seated(guessed, set())
    return sorted(taken.items())


def _same(one: Part, other: Part) -> bool:
    return one.picks == other.picks or (one.picks == other.opposite and (one.either_way or other.either_way))


def _near(one: Part, other: Part, cards: int, budget: Budget) -> bool:
    """On one attribute, one picks only cards that the other picks, or two short lists share a value."""
    attributes = attributes_read(one.test)
    if (
        len(attributes) > 1
        or attributes != attributes_read(other.test)
        or inputs(one.test) != inputs(other.test)
    ):
        return False
    grid = Grid([one.test, other.test, *one.written, *other.written], cards, budget)
    if not grid.fits:
        return False
    return any(
        (this <= that).all()
        or (that <= this).all()
        or ((this & that).any() and _short_list(one, this, grid) and _short_list(other, that, grid))
        for this, that in product(_sides(one, grid), _sides(other, grid))
    )


def _sides(part: Part, grid: Grid) -> list[Flags]:
    """A condition that names cards stands for those, or "after a king" would be near "after a 7"."""
    table = grid.table(part.test)
    if not part.either_way:
        return [table]
    named = [one for one in part.written if isinstance(one, f.Among) and _either(grid.table(one), table)]
    return [grid.table(one) for one in named] or [table, ~table]


def _either(one: Flags, other: Flags) -> bool:
    return bool((one == other).all() or (one != other).all())


def _short_list(part: Part, table: Flags, grid: Grid) -> bool:
    """Whether it picks just a few values that were named, together or one at a time."""
    lists = [one for one in part.written if isinstance(one, f.Among) and (grid.table(one) <= table).all()]
    spans = f.merged(span for one in lists for span in one.spans)
    few = sum(high - low + 1 for low, high in spans) <= _SHORT_LIST
    return few and bool((grid.table(f.any_of(lists)) == table).all())
