"""Words for a test or a term that may still have gaps, by the key that it has in JSON."""

from tableside.core.messages import Text, say
from tableside.games.solver.referee.logic.notation import CALCULATIONS, COMPARISONS, STEPS
from tableside.games.solver.referee.wording import phrases as p
from tableside.games.solver.referee.wording.phrases import fill

GAP = "…"

_FIXED = {
    "all": say("… and …"),
    "any": say("… or …"),
    "not": say("not …"),
    "if": say("if …, then …"),
    "cycle": say("a cycle that may start anywhere"),
    "pattern": say("a pattern that repeats from the start"),
    "runs": say("… changes every … cards"),
    "count": say("the count of … cards on the main track"),
    "repeats": say("the count of cards of the same … on the main track"),
    "total": say("the total … so far"),
    "highest": say("the highest … so far"),
    "lowest": say("the lowest … so far"),
}
NUMBER_KINDS = p.VALUE_KINDS


def sketch(key: str, one: Text = GAP, other: Text = GAP, by: Text | None = None) -> Text:
    if key in _FIXED:
        return _FIXED[key]
    if op := CALCULATIONS.get(key):
        return fill(p.CALCULATIONS.get(op, p.RESULTS[op]), one=one, other=other)
    if by or key == "away_from":
        other = fill(p.VALUE_DISTANT[STEPS[key]], amount=by or GAP, other=other)
    elif key in COMPARISONS:
        other = fill(p.VALUE_COMPARED[COMPARISONS[key]], other=other)
    elif key == "multiple_of":
        other = fill(p.VALUE_MULTIPLE, number=other)
    return fill(p.VALUE_IS[True, False], value=one, quality=other)


def sketch_range(low: Text | None, high: Text | None) -> Text:
    if low and high:
        return fill(p.FROM_TO, low=low, high=high)
    return say("{value} or more", value=low) if low else say("{value} or less", value=high or GAP)
