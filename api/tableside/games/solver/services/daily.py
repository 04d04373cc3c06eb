"""The daily puzzle: a challenge that follows from its date alone, so that nothing has to be stored."""

from datetime import date
from functools import lru_cache

from tableside.games.solver.rules.challenges import Challenge
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52
from tableside.games.solver.rules.match import WrittenRule

_PREFIX = "DAY"


def day_of(code: str) -> date | None:
    """None unless the code is a daily puzzle's, such as DAY20270102."""
    try:
        day = date.fromisoformat(code.removeprefix(_PREFIX))
    except ValueError:
        return None
    return day if code == _code(day) else None


@lru_cache(maxsize=8)
def puzzle(day: date) -> Challenge:
    """It has no time limit, which could make two machines disagree. The work is small and fixed."""
    from tableside.games.solver.referee import rule_of_the_day  # Loaded when first needed, to save memory.

    deck, difficulty, picked = rule_of_the_day(day.toordinal(), (SHAPES, STANDARD_52))
    rule = WrittenRule(picked.text, picked.formula, read_back=True)
    return Challenge(_code(day), deck.id, rule, pile=_code(day), difficulty=difficulty, date=day.isoformat())


def _code(day: date) -> str:
    return _PREFIX + day.isoformat().replace("-", "")
