"""Points for a sheet, a chapter and a case (U10, H1, H2)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from tableside.core.errors import bad_field
from tableside.core.game import Progress, Result
from tableside.core.messages import Text, say
from tableside.core.ranks import best_in_all, ranked
from tableside.core.table import Json
from tableside.games.unsolved.rules.cards import LAST_CHAPTER
from tableside.games.unsolved.rules.case import CaseTable, Chapter, team_name, teams_in

POINTS = {"right": 2, "wrong": -1, "void": 0}


def score_sheets(sheets: Sequence[Json], right_answers: Sequence[int] | None = None) -> Json:
    """Score a chapter that was played without the app."""
    verdicts = {sheet["team"]: [guess["verdict"] for guess in sheet["guesses"]] for sheet in sheets}
    if len(verdicts) != len(sheets):
        raise bad_field("sheets", say("Each team has one sheet."))
    return _scores(verdicts, [right_answers], final=True)


def chapter_scores(chapter: Chapter) -> Json:
    verdicts = _verdicts(chapter.teams, [chapter])
    return _scores(verdicts, _counted([chapter]), final=chapter.phase == "scored")


def case_scores(table: CaseTable) -> Json:
    """The rulebook scores chapters only, so their sum is marked unofficial."""
    chapters = table.play.chapters
    verdicts = _verdicts(teams_in(table.setup.mode), chapters)
    return _scores(verdicts, _counted(chapters), final=case_closed(table), unofficial=True)


def best_score(right_answers: Sequence[int] | None) -> int | None:
    """Every right answer of the solution. Anyone may see this sum, since it tells of no single question."""
    return None if right_answers is None else sum(right_answers) * POINTS["right"]


def case_closed(table: CaseTable) -> bool:
    latest = table.play.latest
    return latest is not None and latest.number == LAST_CHAPTER and latest.phase == "scored"


def progress(table: CaseTable) -> Progress:
    if chapter := table.play.in_play:
        return Progress(chapter.number, in_play=True)
    return Progress(None if case_closed(table) else table.play.next_number)


def breakdown(table: CaseTable) -> list[Json]:
    return [
        {"number": chapter.number, "result": None, **chapter_scores(chapter)}
        for chapter in table.play.chapters
        if chapter.answers_open
    ]


def results(table: CaseTable) -> Iterator[Result]:
    for chapter in table.play.chapters:
        scores = chapter_scores(chapter)
        first_lead = chapter.rounds[0].lead if chapter.rounds else chapter.lead
        for standing in sorted(scores["standings"], key=lambda row: row["id"]):
            team = standing["id"]
            people: dict[str, Text] = {
                player.id: player.name for player in table.roster.among(chapter.members(team))
            }
            for player, name in (people or {team: standing["name"]}).items():
                yield Result(
                    number=chapter.number,
                    scope=chapter.id,
                    player=player,
                    name=name,
                    role=standing["name"],
                    status=chapter.phase,
                    points=standing["points"] if scores["counted"] else None,
                    rank=standing["rank"] if scores["counted"] else None,
                    winner=scores["final"] and team in scores["winners"],
                    started=player == first_lead,
                    finished=scores["final"] and bool(people),
                    contested=len(chapter.teams) > 1,
                    best_score=best_score(chapter.right_answers),
                )


def _counted(chapters: Iterable[Chapter]) -> list[Sequence[int] | None]:
    """The `right_answers` of each chapter that has a score."""
    return [chapter.right_answers for chapter in chapters if chapter.phase == "scored" or chapter.marks]


def _verdicts(teams: Sequence[str], chapters: Iterable[Chapter]) -> dict[str, list[str]]:
    verdicts: dict[str, list[str]] = {team: [] for team in teams}
    for chapter in chapters:
        for mark in chapter.marks.values():
            verdicts[mark.team].append(mark.verdict)
    return verdicts


def _scores(
    verdicts: Mapping[str, list[str]],
    counted: Sequence[Sequence[int] | None],
    *,
    final: bool,
    unofficial: bool = False,
) -> Json:
    rows = []
    for team, given in verdicts.items():
        tally = {verdict: given.count(verdict) for verdict in POINTS}
        points = sum(POINTS[verdict] for verdict in given)
        won = f"{tally['right']} × {POINTS['right']}" if tally["right"] else ""
        lost = f"− {tally['wrong']} × {-POINTS['wrong']}" if tally["wrong"] else ""
        working = f"{won} {lost}".strip() or "0"
        name = team_name(team, tuple(verdicts))
        rows.append({"id": team, "name": name, "points": points, "working": working, **tally})
    totals = ranked(rows, contested=bool(counted), final=final)
    best = best_in_all(map(best_score, counted))
    return {**totals, "unit": "points", "counted": len(counted), "unofficial": unofficial, "best_score": best}
