"""SOLVER's words that several fields share."""

from tableside_schemas.fields import Choices

ROUND_PHASES = Choices(
    ("opening", "playing", "acting", "awaiting_master", "final_guesses", "over"),
    "RoundPhase",
    "`opening`: the Master's first card is due. `playing`: a card is due from `turn`. `acting`: they "
    "guess, draw or swap. `awaiting_master`: a guess waits for feedback. `final_guesses`: each "
    "Investigator has one last guess.",
)
TRACKS = Choices(
    ("main", "error"), "Track", "`main` holds the cards that fit the rule, and `error` the others."
)
FEEDBACK = Choices(
    ("none", "one", "two_plus", "solver"),
    "Feedback",
    "How many parts of a guess match the rule. `solver` wins the round.",
)
REFEREES = Choices(
    ("master", "assisted", "computer"),
    "Referee",
    "Who judges: a person, the app by the Master's written rule, or the app by its own.",
)
DIFFICULTIES = Choices(("easy", "medium", "hard"), "Difficulty", "How hard a rule is to find.")
RESULTS = Choices(
    ("solved", "unsolved", "void"),
    "OutcomeResult",
    "A `void` round scores nothing, and is not a turn as Master.",
)
GUESS_COSTS = Choices(
    ("no_draw", "discard"), "GuessCost", "A guess costs the draw that was passed up, or also a card."
)
POINTS_FORMULAS = Choices(
    ("balanced", "equal", "manual"),
    "PointsFormula",
    "How Competitive is scored. `getGame` gives each formula.",
)
EQUIVALENCES = Choices(
    ("always", "from_here"), "Equivalence", "Whether a guess must match on any track, or only from this one."
)
