"""Words for a test or a term that may still have gaps, by the key that it has in JSON."""

from tableside.core.messages import Text, say, say_in
from tableside.games.solver.referee.logic.notation import CALCULATIONS, COMPARISONS
from tableside.games.solver.referee.wording.claims import calculation, comparison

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
NUMBER_KINDS = {
    "even": say_in("said of a value", "even"),
    "odd": say_in("said of a value", "odd"),
    "prime": say_in("said of a value", "prime"),
}


def sketch(key: str, one: Text = GAP, other: Text = GAP, by: Text | None = None) -> Text:
    if key in _FIXED:
        return _FIXED[key]
    if key in CALCULATIONS:
        return calculation(CALCULATIONS[key], one, other)
    if key == "away_from":
        other = say_in("said of a value", "{amount} away from {other}", amount=by or GAP, other=other)
    elif by and key == "higher_than":
        other = say_in("said of a value", "{amount} higher than {other}", amount=by, other=other)
    elif by:
        other = say_in("said of a value", "{amount} lower than {other}", amount=by, other=other)
    elif key in COMPARISONS:
        other = comparison(COMPARISONS[key], other)
    elif key == "multiple_of":
        other = say_in("said of a value", "a multiple of {number}", number=other)
    return say("{value} is {quality}", value=one, quality=other)


def sketch_range(low: Text | None, high: Text | None) -> Text:
    if low and high:
        return say("from {low} to {high}", low=low, high=high)
    return say("{value} or more", value=low) if low else say("{value} or less", value=high or GAP)
