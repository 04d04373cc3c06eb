"""Starting a chapter, naming its lead, and moving it on (U1, U7, U10, H7)."""

from tableside.core.errors import Ruling, bad_field
from tableside.core.phrasing import counted, listed
from tableside.core.table import Actor, Decision
from tableside.games.unsolved import teams
from tableside.games.unsolved.case import CaseTable, Chapter, teams_in
from tableside.games.unsolved.events import (
    ChapterStarted,
    Event,
    LeadPassed,
    PhaseReached,
    TeamLocked,
    evolve,
)
from tableside.games.unsolved.sheets import sheet


def check_may_start(table: CaseTable, number: int, score_only: bool) -> None:
    latest = table.play.latest
    if latest and number <= latest.number:
        raise Ruling(
            "H7", "chapter_out_of_order", f"Chapters only ascend, and chapter {latest.number} has begun."
        )
    if latest and table.play.in_play:
        raise Ruling("U1", "wrong_phase", f"Chapter {latest.number} has to be scored first.")
    if score_only:
        return
    if not table.roster.active:
        raise Ruling("U1", "too_few_players", "With no players, a chapter can only be scored.")
    teams.check_every_team_has_a_player(table.setup, table.roster)


def start_chapter(
    table: CaseTable, actor: Actor, number: int, lead: str | None = None, score_only: bool = False
) -> Decision:
    check_may_start(table, number, score_only)
    team_of = {player.id: player.team for player in table.roster.active if player.team}
    started = ChapterStarted(number, actor.new_id(), score_only, teams_in(table.setup.mode), team_of)
    events: list[Event] = [started]
    if score_only:
        events += [TeamLocked(number, team, on_paper=True) for team in started.teams]
        events.append(PhaseReached(number, "marking"))
        text = f"Chapter {number} is being scored from paper."
    else:
        lead = table.roster.active[0].id if lead is None else lead
        teams.check_may_lead(evolve(table.play, started).chapter(number), table.roster, lead)
        events.append(LeadPassed(number, lead))
        text = f"Chapter {number} began, with {table.roster.name(lead)} to lead."
    if skipped := range(table.play.next_number, number):
        text += f" Played elsewhere: chapter {listed(skipped)}."
    return Decision("chapter_started", text, tuple(events))


def update_chapter(
    table: CaseTable, actor: Actor, number: int, lead: str | None = None, phase: str | None = None
) -> Decision:
    chapter = table.play.chapter(number)
    if (lead is None) == (phase is None):
        raise bad_field("phase", "Give either a lead or a phase.")
    if lead is not None:
        return _name_lead(table, chapter, lead)
    if phase == "answering":
        return _skip_to_answers(chapter)
    if phase == "scored":
        check_may_finish(table, chapter)
        return Decision("chapter_scored", f"Chapter {number} was scored.", (PhaseReached(number, "scored"),))
    raise Ruling("H5", "wrong_phase", "Marking starts with the last lock, and only undo goes back a phase.")


def check_may_finish(table: CaseTable, chapter: Chapter) -> None:
    chapter.must_be("marking", "U10", "A chapter is scored once, after every team has locked its answers.")
    unmarked = sum(answer.verdict is None for answer in sheet(table, chapter))
    if unmarked:
        raise Ruling(
            "H1", "unmarked_answers", f"Every answer needs a verdict: {counted(unmarked, 'answer')} to go."
        )


def _name_lead(table: CaseTable, chapter: Chapter, lead: str) -> Decision:
    chapter.must_be("investigating", "U7", "The investigation is over, so nobody leads.")
    teams.check_may_lead(chapter, table.roster, lead)
    return Decision(
        "lead_named", f"{table.roster.name(lead)} took the lead.", (LeadPassed(chapter.number, lead),)
    )


def _skip_to_answers(chapter: Chapter) -> Decision:
    chapter.must_be("investigating", "U9", "The investigation is already over.")
    text = f"The table went on to the questions, with {counted(chapter.cards_left, 'card')} not logged."
    return Decision("rounds_skipped", text, (PhaseReached(chapter.number, "answering"),))
