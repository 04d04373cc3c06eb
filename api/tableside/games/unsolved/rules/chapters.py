"""Starting a chapter, naming its lead, and moving it on (U1, U7, U10, H7)."""

from collections.abc import Iterable, Sequence
from types import EllipsisType

from tableside.core.errors import Ruling, bad_field
from tableside.core.messages import say, say_count
from tableside.core.table import Actor, Decision
from tableside.games.unsolved.rules import teams
from tableside.games.unsolved.rules.case import CaseTable, Chapter, teams_in
from tableside.games.unsolved.rules.events import (
    ChapterStarted,
    Event,
    LeadPassed,
    PhaseReached,
    SolutionCounted,
    TeamLocked,
    evolve,
)
from tableside.games.unsolved.rules.restart import carried_over
from tableside.games.unsolved.rules.sheets import sheet


def check_may_start(table: CaseTable, number: int, score_only: bool) -> None:
    latest = table.play.latest
    if latest and number <= latest.number:
        raise Ruling(
            "H7",
            "chapter_out_of_order",
            say("Chapters only ascend, and chapter {number} has begun.", number=latest.number),
        )
    if latest and table.play.in_play:
        raise Ruling(
            "U1", "wrong_phase", say("Chapter {number} has to be scored first.", number=latest.number)
        )
    if score_only:
        return
    if not table.roster.active:
        raise Ruling("U1", "too_few_players", say("With no players, a chapter can only be scored."))
    teams.check_every_team_has_a_player(table.setup, table.roster)


def start_chapter(
    table: CaseTable,
    actor: Actor,
    number: int,
    lead: str | None = None,
    score_only: bool = False,
    history: Iterable[object] = (),
) -> Decision:
    check_may_start(table, number, score_only)
    team_of = {player.id: player.team for player in table.roster.active if player.team}
    started = ChapterStarted(number, actor.new_id(), score_only, teams_in(table.setup.mode), team_of)
    events: list[Event] = [started]
    if score_only:
        events += [TeamLocked(number, team, on_paper=True) for team in started.teams]
        events.append(PhaseReached(number, "marking"))
    else:
        lead = table.roster.active[0].id if lead is None else lead
        teams.check_may_lead(evolve(table.play, started).chapter(number), table.roster, lead)
        events.append(LeadPassed(number, lead))
    return Decision("chapter_started", tuple(events), tuple(carried_over(table, started, history)))


def update_chapter(
    table: CaseTable,
    actor: Actor,
    number: int,
    lead: str | None = None,
    phase: str | None = None,
    right_answers: Sequence[int] | EllipsisType | None = ...,
) -> Decision:
    chapter = table.play.chapter(number)
    counted: tuple[Event, ...] = ()
    if right_answers is not ...:
        chapter.must_be_open()
        counted = (SolutionCounted(number, tuple(right_answers) if right_answers else None),)
        if lead is None and phase is None:
            return Decision("solution_counted", counted)
    if (lead is None) == (phase is None):
        raise bad_field("phase", say("Give either a lead or a phase."))
    if lead is not None:
        return _name_lead(table, chapter, lead)
    if phase == "answering":
        return _skip_to_answers(chapter)
    if phase == "scored":
        check_may_finish(table, chapter)
        return Decision("chapter_scored", (*counted, PhaseReached(number, "scored")))
    raise Ruling(
        "H5", "wrong_phase", say("Marking starts with the last lock, and only undo goes back a phase.")
    )


def check_may_finish(table: CaseTable, chapter: Chapter) -> None:
    chapter.must_be(
        "marking", "U10", say("A chapter is scored once, after every team has locked its answers.")
    )
    unmarked = sum(answer.verdict is None for answer in sheet(table, chapter))
    if unmarked:
        raise Ruling(
            "H1",
            "unmarked_answers",
            say_count(
                "Every answer needs a verdict: {count} answer to go.",
                "Every answer needs a verdict: {count} answers to go.",
                unmarked,
            ),
        )


def _name_lead(table: CaseTable, chapter: Chapter, lead: str) -> Decision:
    chapter.must_be("investigating", "U7", say("The investigation is over, so nobody leads."))
    teams.check_may_lead(chapter, table.roster, lead)
    return Decision("lead_named", (LeadPassed(chapter.number, lead),))


def _skip_to_answers(chapter: Chapter) -> Decision:
    chapter.must_be("investigating", "U9", say("The investigation is already over."))
    return Decision("rounds_skipped", (PhaseReached(chapter.number, "answering"),))
