"""Unsolved's words that several fields share."""

from tableside_schemas.fields import Choices

PHASES = Choices(
    ("investigating", "answering", "marking", "scored"),
    "ChapterPhase",
    "In order: the rounds are dealt, the teams answer, the answers get verdicts, the chapter is over.",
)
VERDICTS = Choices(
    ("right", "wrong", "void"), "Verdict", "An answer's mark: +2, -1, or 0 for one that the table set aside."
)
