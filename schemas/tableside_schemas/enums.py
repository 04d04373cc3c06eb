"""The enums that several fields share, named so that a generated client has one type for each."""

from tableside_schemas import fields, scores, sessions, solver, unsolved

ENUMS: dict[str, tuple[tuple[str, ...], str]] = {
    "GameId": (fields.GAMES, "`unsolved` is Unsolved: Hunt for the Truth, and `solver` is SOLVER."),
    "ModeId": (fields.MODES, "`getGame` lists each game's modes."),
    "TeamId": (fields.TEAMS, "In a cooperative game of Unsolved, everyone is in team `a`."),
    "ChapterPhase": (
        unsolved.PHASES,
        "In order: the rounds are dealt, the teams answer, the answers get verdicts, the chapter is over.",
    ),
    "Verdict": (fields.VERDICTS, "An answer's mark: +2, -1, or 0 for one that the table set aside."),
    "RoundPhase": (
        solver.ROUND_PHASES,
        "`opening`: the Master's first card is due. `playing`: a card is due from `turn`. `acting`: they "
        "guess, draw or swap. `awaiting_master`: a guess waits for feedback. `final_guesses`: each "
        "Investigator has one last guess.",
    ),
    "Track": (fields.TRACKS, "`main` holds the cards that fit the rule, and `error` the others."),
    "Feedback": (fields.FEEDBACK, "How many parts of a guess match the rule. `solver` wins the round."),
    "Referee": (
        fields.REFEREES,
        "Who judges: a person, the app by the Master's written rule, or the app by its own.",
    ),
    "Difficulty": (fields.DIFFICULTIES, "How hard a rule is to find."),
    "OutcomeResult": (fields.RESULTS, "A `void` round scores nothing, and is not a turn as Master."),
    "ScoreUnit": (scores.UNITS, "SOLVER's Casual and Cooperative modes count wins."),
    "GuessCost": (sessions.GUESS_COSTS, "A guess costs the draw that was passed up, or also a card."),
    "PointsFormula": (sessions.POINTS_FORMULAS, "How Competitive is scored. `getGame` gives each formula."),
    "Equivalence": (sessions.EQUIVALENCES, "Whether a guess must match on any track, or only from this one."),
}
