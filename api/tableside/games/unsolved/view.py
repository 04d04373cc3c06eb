"""What everyone may see of a case, and what happens next."""

from collections.abc import Iterator

from tableside.core.phrasing import counted, listed
from tableside.core.table import Json
from tableside.core.vault import Guarded
from tableside.games.unsolved.cards import chapter_setup
from tableside.games.unsolved.case import DISPLAY_LIMIT, CaseTable, Chapter
from tableside.games.unsolved.investigation import deal, rounds_in_all
from tableside.games.unsolved.scoring import case_closed, case_scores, chapter_scores
from tableside.games.unsolved.sheets import DRAFT, FROZEN


def view(table: CaseTable) -> Json:
    latest = table.play.latest
    return {"chapter": latest and chapter_view(table, latest)}


def chapter_view(table: CaseTable, chapter: Chapter) -> Json:
    played_here = {other.number for other in table.play.chapters}
    return {
        "id": chapter.id,
        "number": chapter.number,
        "phase": chapter.phase,
        "score_only": chapter.score_only,
        "skipped": [number for number in range(1, chapter.number) if number not in played_here],
        "setup": chapter_setup(chapter.number),
        "teams": [
            {
                "id": team,
                "name": chapter.team_name(team),
                "players": [p.id for p in table.roster.among(chapter.members(team))],
            }
            for team in chapter.teams
        ],
        "round": len(chapter.rounds) + (chapter.phase == "investigating"),
        "rounds": rounds_in_all(chapter, table.roster),
        "lead": chapter.lead,
        "deal": deal(chapter, table.roster),
        "cards_left": chapter.cards_left,
        "display": display_view(chapter),
        "locked": sorted(chapter.locks),
        "on_paper": sorted(team for team, on_paper in chapter.locks.items() if on_paper),
        "frozen": chapter.answers_open or table.vault.marked(chapter.id, FROZEN),
        "scores": chapter_scores(chapter),
    }


def display_view(chapter: Chapter) -> Json:
    cards = [card for played in chapter.rounds for card in played.cards]
    return {"chapter": chapter.number, "count": chapter.on_display, "limit": DISPLAY_LIMIT, "cards": cards}


def prompt(table: CaseTable) -> tuple[str, str]:
    chapter = table.play.latest
    if chapter is None:
        return "start_chapter", "Build the deck, then start the chapter."
    if chapter.lead:
        return "investigate", (
            f"Round {len(chapter.rounds) + 1} of {rounds_in_all(chapter, table.roster)}, "
            f"{table.roster.name(chapter.lead)} leads, deal {deal(chapter, table.roster)}, "
            f"display {chapter.on_display} of {DISPLAY_LIMIT}."
        )
    if chapter.phase == "answering":
        waiting = listed(chapter.team_name(team) for team in chapter.teams if team not in chapter.locks)
        if table.vault.marked(chapter.id, FROZEN):
            return "answer", f"{waiting}: the answers are frozen, so lock them again to go on."
        return "answer", f"{waiting}: answer the five questions, then lock. The envelope stays shut."
    if chapter.phase == "marking":
        return "mark", f"Open envelope {chapter.number}, and mark each answer."
    if case_closed(table):
        return "case_closed", f"{_result(chapter)} {_case_result(table)}"
    return "chapter_scored", f"{_result(chapter)} {chapter_setup(chapter.number)['afterwards']}"


def guarded(table: CaseTable) -> Iterator[Guarded]:
    if chapter := table.play.in_play:
        for secret in table.vault.within(chapter.id).values():
            opened = secret.question and chapter.answers_open and not secret.key.startswith(DRAFT)
            if secret.team and secret.text and not opened:
                yield Guarded(chapter.id, chapter.members(secret.team))


def _result(chapter: Chapter) -> str:
    scores = chapter_scores(chapter)
    best = scores["standings"][0]
    points = counted(best["points"], "point")
    if len(chapter.teams) == 1:
        return f"Chapter {chapter.number} scored {points}."
    if len(scores["winners"]) > 1:
        return f"Chapter {chapter.number} is a tie at {points}."
    return f"{best['name']} wins chapter {chapter.number} with {points}."


def _case_result(table: CaseTable) -> str:
    scores = case_scores(table)
    best = scores["standings"][0]
    points = counted(best["points"], "point")
    if scores["counted"] == 1:
        return "The case is closed."
    if len(scores["standings"]) == 1:
        return f"The case is closed, with {points} in all."
    if len(scores["winners"]) > 1:
        return f"The case is closed, and is a tie at {points}."
    return f"The case is closed, and {best['name']} wins it with {points}."
