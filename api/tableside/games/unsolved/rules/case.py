"""The state of a case: its chapters, their rounds, locks and marks."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import Literal

from tableside.core.errors import NotFound, Ruling
from tableside.core.immutable import immutable
from tableside.core.messages import Text, say
from tableside.core.table import Table
from tableside.games.unsolved.rules.cards import CARDS_IN_A_CHAPTER

Phase = Literal["investigating", "answering", "marking", "scored"]
Verdict = Literal["right", "wrong", "void"]
DISPLAY_LIMIT = 12
QUESTIONS = 5
MOST_RIGHT_ANSWERS = 50


@immutable
class Round:
    number: int
    lead: str
    players: tuple[str, ...]
    dealt: int
    displayed: int
    cards: tuple[str, ...]
    places: tuple[int, ...] = ()
    """Where `cards` lie among the displayed ones, from 0, if only some of those are named."""

    @property
    def slots(self) -> tuple[str | None, ...]:
        named = dict(zip(self.places, self.cards, strict=True) if self.places else enumerate(self.cards))
        # An import may claim any number, and is audited only after its events have been applied.
        return tuple(map(named.get, range(min(self.displayed, DISPLAY_LIMIT))))

    def with_slots(self, slots: Sequence[str | None]) -> "Round":
        places = () if all(slots) else tuple(place for place, card in enumerate(slots) if card)
        return replace(self, cards=tuple(filter(None, slots)), places=places)


@immutable
class Mark:
    """The verdict on one answer. A typed answer's text stays in the vault, under the same id."""

    id: str
    team: str
    question: int
    verdict: Verdict
    on_paper: bool


@immutable
class Part:
    """A piece of a split answer. It holds only a place in the frozen text, so no word can be added."""

    id: str
    start: int
    end: int


@immutable
class Chapter:
    """`team_of` is this chapter's own, so that a later change of team leaves it alone (H6)."""

    id: str
    number: int
    score_only: bool
    phase: Phase
    teams: tuple[str, ...]
    team_of: Mapping[str, str]
    lead: str | None
    locks: Mapping[str, bool] = field(default_factory=dict)
    """Each locked team, and whether it answered on paper."""
    rounds: tuple[Round, ...] = ()
    marks: Mapping[str, Mark] = field(default_factory=dict)
    splits: Mapping[str, tuple[Part, ...]] = field(default_factory=dict)
    """By the id of the answer that was split, which may itself be a part."""
    right_answers: tuple[int, ...] | None = None
    """How many the solution lists for each question. A spoiler."""

    @property
    def cards_left(self) -> int:
        return CARDS_IN_A_CHAPTER - sum(played.dealt for played in self.rounds)

    @property
    def on_display(self) -> int:
        return sum(played.displayed for played in self.rounds)

    @property
    def slots(self) -> tuple[str | None, ...]:
        """The cards on display, in the order they were laid. None stands for one that is not named."""
        return tuple(card for played in self.rounds for card in played.slots)

    @property
    def round_number(self) -> int:
        """The round in play, or else the last one played."""
        return len(self.rounds) + (self.phase == "investigating")

    @property
    def answers_open(self) -> bool:
        """Every team has locked, so the envelope may be opened and all answers read."""
        return self.phase in ("marking", "scored")

    def members(self, team: str) -> tuple[str, ...]:
        if team not in self.teams:
            raise NotFound("team_not_found", say("This game has no such team."))
        return tuple(sorted(player for player, own in self.team_of.items() if own == team))

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise NotFound(
                "round_not_found",
                say(
                    "Chapter {number} has no finished round {other_number}.",
                    number=self.number,
                    other_number=number,
                ),
            )
        return self.rounds[number - 1]

    def team_name(self, team: str) -> Text:
        return team_name(team, self.teams)

    def must_be_open(self, detail: Text | None = None) -> None:
        if not self.answers_open:
            shut = say("The envelope stays shut until every team has locked its answers.")
            raise Ruling("U10", "wrong_phase", detail or shut)

    def must_be(self, phase: Phase, rule: str, detail: Text) -> None:
        if self.phase != phase:
            raise Ruling(rule, "wrong_phase", detail)


@immutable
class Case:
    chapters: tuple[Chapter, ...] = ()

    @property
    def latest(self) -> Chapter | None:
        return self.chapters[-1] if self.chapters else None

    @property
    def in_play(self) -> Chapter | None:
        return self.latest if self.latest and self.latest.phase != "scored" else None

    @property
    def next_number(self) -> int:
        return self.latest.number + 1 if self.latest else 1

    def chapter(self, number: int) -> Chapter:
        for chapter in self.chapters:
            if chapter.number == number:
                return chapter
        raise NotFound("chapter_not_found", say("Chapter {number} has not been started here.", number=number))


CaseTable = Table[Case]


def teams_in(mode: str) -> tuple[str, ...]:
    return ("a", "b") if mode == "teams" else ("a",)


def team_name(team: str, teams: tuple[str, ...]) -> Text:
    return say("Team {letter}", letter=team.upper()) if len(teams) > 1 else say("The team")
