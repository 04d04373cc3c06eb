"""The events of a case, and how each changes its state. Class and field names are the stored format."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice

from tableside.core.immutable import immutable
from tableside.games.unsolved.rules.case import Case, Chapter, Mark, Part, Phase, Round


@immutable
class ChapterStarted:
    chapter: int
    id: str
    score_only: bool
    teams: tuple[str, ...]
    team_of: Mapping[str, str]


@immutable
class ChapterJoined:
    chapter: int
    player: str
    team: str


@immutable
class LeadPassed:
    chapter: int
    lead: str


@immutable
class PhaseReached:
    chapter: int
    phase: Phase


@immutable
class RoundRecorded:
    """A round just ended, or the correction of an earlier one."""

    chapter: int
    round: Round


@immutable
class SlotNamed:
    """`slot` counts from 1. With no card, its number is forgotten."""

    chapter: int
    slot: int
    card: str | None


@immutable
class TeamLocked:
    chapter: int
    team: str
    on_paper: bool


@immutable
class TeamUnlocked:
    chapter: int
    team: str


@immutable
class AnswerMarked:
    chapter: int
    mark: Mark


@immutable
class MarkRemoved:
    chapter: int
    id: str


@immutable
class AnswerSplit:
    chapter: int
    id: str
    team: str
    question: int
    parts: tuple[Part, ...]


@immutable
class SolutionCounted:
    chapter: int
    right_answers: tuple[int, ...] | None


ChapterEvent = (
    ChapterJoined
    | LeadPassed
    | PhaseReached
    | RoundRecorded
    | SlotNamed
    | TeamLocked
    | TeamUnlocked
    | AnswerMarked
    | MarkRemoved
    | AnswerSplit
    | SolutionCounted
)
Event = ChapterStarted | ChapterEvent


def evolve(case: Case, event: Event) -> Case:
    if isinstance(event, ChapterStarted):
        new = Chapter(
            event.id, event.chapter, event.score_only, "investigating", event.teams, event.team_of, None
        )
        return Case((*case.chapters, new))
    changed = evolve_chapter(case.chapter(event.chapter), event)
    return Case(tuple(changed if old.number == changed.number else old for old in case.chapters))


def evolve_chapter(chapter: Chapter, event: ChapterEvent) -> Chapter:
    match event:
        case ChapterJoined():
            return replace(chapter, team_of={**chapter.team_of, event.player: event.team})
        case LeadPassed():
            return replace(chapter, lead=event.lead)
        case PhaseReached():
            return replace(chapter, phase=event.phase, lead=None)
        case RoundRecorded():
            number = event.round.number
            return replace(
                chapter, rounds=(*chapter.rounds[: number - 1], event.round, *chapter.rounds[number:])
            )
        case SlotNamed():
            slots = (
                event.card if slot == event.slot else card for slot, card in enumerate(chapter.slots, start=1)
            )
            rounds = tuple(
                played.with_slots(list(islice(slots, played.displayed))) for played in chapter.rounds
            )
            return replace(chapter, rounds=rounds)
        case TeamLocked():
            return replace(chapter, locks={**chapter.locks, event.team: event.on_paper})
        case TeamUnlocked():
            return replace(chapter, locks={t: paper for t, paper in chapter.locks.items() if t != event.team})
        case AnswerMarked():
            return replace(chapter, marks={**chapter.marks, event.mark.id: event.mark})
        case MarkRemoved():
            return replace(chapter, marks={id: mark for id, mark in chapter.marks.items() if id != event.id})
        case AnswerSplit():
            unmarked = evolve_chapter(chapter, MarkRemoved(event.chapter, event.id))
            return replace(unmarked, splits={**chapter.splits, event.id: event.parts})
        case SolutionCounted():
            return replace(chapter, right_answers=event.right_answers)
